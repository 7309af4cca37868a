"""How strong a mixture is, when both of its parts are known."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.counts import counts_in
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_PURE = _("Percents of different amounts cannot be added or averaged, but the pure parts themselves can be added.")
STRENGTH = Staged(
    "strength_of_a_mixture",
    _("{a} liters at {b} are mixed with {c} liters at {d}. What percent of the mixture is pure?"),
    Stage(
        "b × a",
        _("the pure part of the first"),
        _("The first part is {a} at {b}. How much of it is pure?"),
        because=_PURE,
    ),
    Stage(
        "d × c", _("the pure part of the second"), _("The second is {c} at {d}. How much of it is pure?"), because=_PURE
    ),
    Stage(
        "u + v", _("the pure part of the mixture"), because=_("Mixing does not make or destroy any of the pure part.")
    ),
    Stage("a + c", _("the size of the whole mixture"), because=_("The percent is of everything that was mixed.")),
    Stage(
        "w ÷ z × 100",
        _("the percent that is pure"),
        _("So {w} out of {z} is pure. What percent is that?"),
        because=_("Dividing gives the share that is pure, and a percent counts that share in hundredths."),
    ),
)


def in_words(statement: Statement) -> Iterator[Task]:
    numbers = [each.number for each in counts_in(statement)] if statement.key and statement.says("blending") else []
    rates = [each for each in numbers if isinstance(each, t.Percent)]
    amounts = [each for each in numbers if not isinstance(each, t.Percent)]
    if len(rates) == len(amounts) == 2:
        yield STRENGTH.task(amounts[0], rates[0], amounts[1], rates[1])
