"""A number to be written in another form, which the problem's words name."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import gcd

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.fractions.steps import parts_of
from problems.maths.topics.number_forms import methods, repeating, simplifying, steps
from problems.maths.working.groups import Share, asks_for_the_rest, counted, share_asked
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task, as_written

_CONVERTING = ("percent_conversion",)


def _if_a_fraction(number: t.Node) -> tuple[str, ...]:
    return ("mixed_numbers",) if isinstance(t.unsigned(number), t.Frac) else _CONVERTING


SIMPLEST = Kind(
    "simplest_form",
    simplifying.simplest_form,
    _("Write {a} in its simplest form."),
    ("equivalent_fractions",),
    line=as_written,
    follow=methods.follow,
)
OF_A_GROUP = Kind(
    "fraction_of_group",
    partial(simplifying.of_a_group, simplified=False),
    _("A jar has {b} beads, and {a} of them are red. What fraction of the beads are red?"),
    ("equivalent_fractions",),
    follow=methods.follow_group,
)
SIMPLEST_OF_A_GROUP = replace(
    OF_A_GROUP,
    routes=partial(simplifying.of_a_group, simplified=True),
    wording=_("A jar has {b} beads, and {a} of them are red. What fraction are red, in simplest form?"),
)
_converting = partial(Kind, skills=_CONVERTING, quantities=methods.quantities, follow=methods.follow_conversion)
MIXED = _converting(
    "to_mixed", steps.to_mixed, _("Write {a} as a mixed number."), skills=_if_a_fraction, uses=methods.wholes_in
)
IMPROPER = _converting(
    "to_improper", steps.from_mixed, _("Write {a} as an improper fraction."), skills=("mixed_numbers",)
)
FRACTION = _converting("to_fraction", steps.to_fraction, _("Write {a} as a fraction."))
REPEATING = Kind(
    "repeating_to_fraction", repeating.to_fraction, FRACTION.wording, ("rational_numbers",), variant=repeating.another
)
DECIMAL = _converting("to_decimal", steps.to_decimal, _("Write {a} as a decimal."), uses=methods.one_piece)
PERCENT = _converting(
    "to_percent",
    steps.to_percent,
    _("Write {a} as a percent."),
    follow=methods.follow_to_percent,
    uses=methods.one_piece,
)


def in_words(statement: Statement) -> Iterator[Task]:
    is_of_a_group = statement.says("as_fraction") and not statement.says("shared_out")
    if is_of_a_group and (share := share_asked(statement)) and _counts_things(share):
        simplest = statement.says("simplest")
        yield counted(SIMPLEST_OF_A_GROUP if simplest else OF_A_GROUP, share.part, share.whole)
    number = _given(statement)
    if number is None or t.evaluate(number) is None:
        return
    if isinstance(number, t.Num) and number.repeating and statement.says("as_fraction"):
        yield Task(REPEATING, (number,))
        return
    form = type(t.unsigned(number))
    wanted = (
        (PERCENT, "as_percent", (t.Num, t.Frac, t.Mixed)),
        (DECIMAL, "as_decimal", (t.Percent, t.Frac, t.Mixed)),
        (MIXED, "as_mixed", (t.Num, t.Frac, t.Percent)),
        (IMPROPER, "as_fraction", (t.Mixed,)),
        (FRACTION, "as_fraction", (t.Num, t.Percent)),
        (SIMPLEST, "simplest", (t.Frac,)),
    )
    for kind, words, starts in wanted:
        if form in starts and statement.says(words):
            yield Task(kind, (number,))


def in_symbols(line: t.Node) -> Iterator[Task]:
    """A fraction that can be simplified, such as the 9/12 that a student has reached from 18/24."""
    is_fraction = t.is_literal(line) and isinstance(t.unsigned(line), t.Frac) and t.evaluate(line)
    if is_fraction and gcd(*parts_of(line)) > 1:
        yield Task(SIMPLEST, (line,))


def _counts_things(share: Share) -> bool:
    return all(value_of(each).denominator == 1 for each in (share.part, share.whole))


def _given(statement: Statement) -> t.Node | None:
    task, numbers = statement.question.task, statement.numbers
    if not statement.amounts and statement.says("decimal_in_words"):
        return None
    if task is not None:
        return t.ungroup(task) if t.is_literal(task) else None
    if len(numbers) == 1:
        return numbers[0] if not asks_for_the_rest(statement) else None
    share = share_asked(statement) if statement.says("as_decimal") else None
    written = t.Frac(share.part, share.whole) if share else None
    return written if written and t.is_literal(written) else None
