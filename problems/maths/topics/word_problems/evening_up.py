"""One gives to another until they have the same."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.working.counts import asked, counts_in
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

EVENING_UP = Staged(
    "evening_up",
    _("One child has {a} cards and another has {b}. How many must change hands for both to have the same?"),
    Stage(
        "a - b",
        _("the gap at the start"),
        _("How many more is {a} than {b}?"),
        because=_(
            "They already match up to {b}. "
            "Only the extra makes them unequal, so it is the only part that needs sharing."
        ),
    ),
    Stage(
        "u ÷ 2",
        _("how many to hand over"),
        _("Each one that is handed over lowers one share and raises the other. How many close a gap of {u}?"),
        easier=_("The extra {u} have to be shared equally between the two. What is half of {u}?"),
        because=_(
            "Handing over all {u} would just swap who has more. "
            "Giving half of the extra and keeping half leaves them equal."
        ),
    ),
    quantities=values_of("a + b", "(a + b) ÷ 2"),
)


def in_words(statement: Statement) -> Iterator[Task]:
    is_told = statement.says("handing_over") and statement.cues.within("evenly", asked(statement))
    if statement.key and is_told and len(counts := counts_in(statement)) == 2:
        yield EVENING_UP.task(*(count.number for count in sorted(counts, key=lambda count: -count.size)))
