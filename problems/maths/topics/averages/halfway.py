"""The number halfway between two others."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

HALFWAY = Staged(
    "halfway_between",
    _("What number is halfway between {a} and {b}?"),
    Stage(
        "b - a",
        _("the gap"),
        _("Picture a number line. How far is it from {a} to {b}?"),
        because=_("Halfway means the same distance from both ends, so we start with the whole distance."),
    ),
    Stage(
        "u ÷ 2",
        _("half of the gap"),
        _("What is half of that distance?"),
        because=_("The middle splits the gap into two equal parts. This is the size of each."),
    ),
    Stage(
        "a + v",
        _("the middle"),
        _("Start at {a} and go up by {v}. Where do you land?"),
        because=_("{v} is only how far the middle is from each end. Moving that far from one end finds the number."),
    ),
    quantities=values_of("a + b"),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if len(statement.numbers) == 2 and statement.key and statement.reads("halfway"):
        yield HALFWAY.task(*sorted(statement.numbers, key=value_of))
