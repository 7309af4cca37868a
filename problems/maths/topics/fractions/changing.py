"""An amount increased or decreased by a fraction of itself."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_CHANGE = Stage(
    "b × a",
    _("the change"),
    _("First find the change. What is {b} of {a}?"),
    because=_("The {b} is a share of the amount, so we need its size before we can add it or take it away."),
)
_NEW = _("the new amount")
_KINDS = {
    "increased": Staged(
        "increase_by_a_fraction",
        _("Increase {a} by {b}."),
        _CHANGE,
        Stage(
            "a + u",
            _NEW,
            _("{a} goes up by that much. What is the new amount?"),
            because=_("An increase comes on top of what was there."),
        ),
    ),
    "decreased": Staged(
        "decrease_by_a_fraction",
        _("Decrease {a} by {b}."),
        _CHANGE,
        Stage(
            "a - u",
            _NEW,
            _("{a} goes down by that much. What is the new amount?"),
            because=_("A decrease comes out of what was there."),
        ),
    ),
}


def in_words(statement: Statement) -> Iterator[Task]:
    """Only the key shows that the fraction is a share of the amount."""
    match sorted(statement.numbers, key=lambda number: isinstance(number, t.Frac)):
        case [t.Num() as amount, t.Frac() as share] if statement.key:
            yield from (kind.task(amount, share) for name, kind in _KINDS.items() if statement.reads(name))
