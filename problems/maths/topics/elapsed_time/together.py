"""The time of day at which things that repeat next happen together."""

from collections.abc import Iterator
from functools import cache, partial
from math import lcm
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.elapsed_time import steps
from problems.maths.topics.elapsed_time.reading import dial_for, minutes_in, since_midnight, values_in
from problems.maths.topics.elapsed_time.steps import HOUR, Dial
from problems.maths.topics.factors import common
from problems.maths.working.drafts import Line, Route, Term, shown, told
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("repeating", "coinciding"):
        return
    values = values_in(statement)
    clocks = [value for value in values if isinstance(value, v.Clock)]
    # Of "every 6, 8 and 12 minutes", only the last has its unit.
    gaps = [minutes for value in values if (minutes := minutes_in(value) or _bare(value))]
    if len(clocks) == 1 and len(gaps) in (2, 3) and isinstance(statement.key, v.Clock):
        parts = tuple(map(t.number, (since_midnight(clocks[0]), *gaps)))
        yield from (
            Task(_kind(dial), parts) for dial in dict.fromkeys(map(dial_for, (clocks, [*clocks, statement.key])))
        )


def _bare(value: v.Value) -> int:
    return int(v.rational(value) or 0) if isinstance(value, v.Number) and not value.unit else 0


def _routes(dial: Dial, start: t.Node, *gaps: t.Node) -> Iterator[Route]:
    wait = lcm(*(int(value_of(gap)) for gap in gaps))
    lead = Line(_("So they are together again after {wait} minutes."), {"wait": wait})
    for route in common.from_a_story(common.multiple_by_listing, Term.MULTIPLE, *gaps):
        if wait <= HOUR:
            yield told([*route.steps, steps.time_after(dial, int(value_of(start)), wait).led_by(lead)])
        for first, *rest in (each.steps for each in steps.moved(dial, 1, start, t.number(wait))):
            yield told([*route.steps, first.led_by(lead), *rest])


def _posed(dial: Dial, start: t.Node, *gaps: t.Node) -> Line:
    wording = _(
        "Some buses leave together at {start}. Each route repeats every so many minutes: {gaps}. "
        "When do they next leave together?"
    )
    return Line(wording, {"start": dial.at(int(value_of(start))), "gaps": ", ".join(map(shown, gaps))})


def _another(random: Random, _start: t.Node, *gaps: t.Node) -> tuple[t.Node, ...]:
    return tuple(
        map(t.number, (random.randint(6, 10) * HOUR, *sorted(random.sample((6, 8, 10, 12, 15, 20), len(gaps)))))
    )


@cache
def _kind(dial: Dial) -> Kind:
    return Kind(
        "together_again",
        partial(_routes, dial),
        partial(_posed, dial),
        ("common_factors_and_multiples",),
        variant=_another,
    )
