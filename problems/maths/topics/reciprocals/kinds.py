"""The reciprocal of a number."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Route, ask
from problems.maths.working.statement import Statement
from problems.maths.working.sums import fraction, value_of
from problems.maths.working.topic import Kind, Task


def as_fraction(number: t.Node) -> Draft:
    """The step that writes a whole number, a decimal or a mixed number as one fraction."""
    size, digits = value_of(number), t.unsigned(number)
    if isinstance(digits, t.Mixed):
        bottom = digits.bottom
    else:
        bottom = 10**digits.places if isinstance(digits, t.Num) else size.denominator
    written = fraction(size * bottom, bottom)
    step = ask(
        "as_one_fraction",
        _("Write {number} as a fraction: ?/{bottom}. What number goes on top?"),
        _("What is {sum}?"),
        _("{number} = {written}."),
        size * bottom,
        accepts=[written, t.number(size)] if size.denominator > 1 else [written],
        number=t.ungroup(number),
        bottom=bottom,
        written=written,
        sum=t.Mul(number, t.number(bottom)),
    ).because(
        _(
            "A reciprocal comes from swapping a top and a bottom, so {number} needs to have both. "
            "Writing it as a single fraction does not change its value."
        )
    )
    return step.establishing(number, written)


def _routes(number: t.Node) -> Iterator[Route]:
    size = value_of(number)
    meaning = ask(
        "reciprocal_meaning",
        _("A reciprocal undoes multiplying. What do a number and its reciprocal multiply to make?"),
        _("2 and 1/2 are reciprocals. What is half of 2?"),
        _("A number times its reciprocal makes {answer}."),
        1,
    ).because(
        _(
            "Multiplying by a number and then by its reciprocal leaves things as they were. "
            "Knowing what the pair makes together tells us what to aim for."
        )
    )
    steps = [meaning] if isinstance(t.unsigned(number), t.Frac) else [as_fraction(number)]
    written = steps[0].fact.right if steps[0].fact else t.ungroup(number)
    last = ask(
        "reciprocal",
        _("To make 1, swap the top and the bottom of {written}. Keep its sign. What is the reciprocal?")
        if size < 0
        else _("To make 1, swap the top and the bottom of {written}. What is the reciprocal?"),
        _("Fill in the blank: {written} × ? = 1. Which fraction fits?"),
        _("{product} = 1, so the reciprocal is {answer}."),
        t.number(1 / size),
        written=written,
        product=t.Mul(written, t.number(1 / size)),
    ).because(
        _(
            "When a fraction is multiplied by its flip, the same numbers end up on the top and on the bottom. "
            "They cancel, so the flip undoes {written}."
        )
    )
    yield Route([*steps, last], last.reason)


RECIPROCAL = Kind("reciprocal", _routes, _("What is the reciprocal of {a}?"), ("reciprocals",))


def in_words(statement: Statement) -> Iterator[Task]:
    if len(statement.numbers) == 1 and statement.reads("reciprocal_of"):
        yield Task(RECIPROCAL, statement.numbers)
