"""Speed from a distance and the times of day at which the trip starts and ends."""

from collections.abc import Iterator
from functools import cache, partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.conversions.units import in_units
from problems.maths.topics.elapsed_time.reading import dial_for, start_and_length
from problems.maths.topics.elapsed_time.steps import Dial, duration
from problems.maths.topics.speed import steps
from problems.maths.topics.speed.steps import Units
from problems.maths.working.counts import asked, counts_in
from problems.maths.working.drafts import Line, Route, decimal, told
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task


def in_words(statement: Statement) -> Iterator[Task]:
    clocks = [each.value for each in statement.amounts if isinstance(each.value, v.Clock)]
    if len(clocks) != 2 or not (statement.key and statement.cues.within("asks_speed", asked(statement))):
        return
    match counts_in(statement):
        case (length,) if length.unit and length.measures("length"):
            dial = dial_for(clocks)
            yield Task(_kind(dial, length.unit.symbol), (length.number, *start_and_length(clocks[0], clocks[1], dial)))


def _routes(dial: Dial, unit: str, length: t.Node, start: t.Node, minutes: t.Node) -> Iterator[Route]:
    for timing in duration(dial, "min", start, minutes):
        yield from (
            told([*timing.steps, *rest.steps]) for rest in steps.speed(Units(unit, "h", unit, "min"), length, minutes)
        )


def _posed(dial: Dial, unit: str, length: t.Node, start: t.Node, minutes: t.Node) -> Line:
    times = {"start": dial.at(int(value_of(start))), "end": dial.at(int(value_of(t.Add(start, minutes))))}
    wording = _("A train leaves at {start}, goes {length} and arrives at {end}. What is its average speed?")
    return Line(wording, {**times, "length": in_units(length, unit)})


@cache
def _kind(dial: Dial, unit: str) -> Kind:
    return Kind(
        "speed_between_two_times",
        partial(_routes, dial, unit),
        partial(_posed, dial, unit),
        ("speed",),
        variant=lambda random, _length, start, minutes: (
            decimal(value_of(minutes) * random.randint(2, 6) / 5),
            start,
            minutes,
        ),
    )
