"""Estimating how many animals there are, from how many of a second catch have tags."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.working.counts import counts_in
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

_A_FAIR_SAMPLE = _(
    "The tagged ones have mixed in with the rest, so the catch should be like the whole group. "
    "Both have about the same number for each one that is tagged."
)
RECAPTURE = Staged(
    "capture_recapture",
    _("{a} fish are tagged. Later {b} are caught, and {c} of them have tags. Estimate how many fish there are."),
    Stage(
        "b ÷ c",
        _("how many there are for each tagged one"),
        _("The catch of {b} has {c} with tags. How many were caught for each tagged one?"),
        because=_A_FAIR_SAMPLE,
    ),
    Stage(
        "a × u",
        _("the size of the whole group"),
        _("We expect {u} for each of the {a} that were tagged. How many is that?"),
        because=_A_FAIR_SAMPLE,
    ),
    quantities=values_of("c ÷ b", "a ÷ c", "a × b"),
)


def in_words(statement: Statement) -> Iterator[Task]:
    """The key is the same with the two big numbers swapped, so the catch is the one told beside its tagged ones."""
    counts = counts_in(statement) if statement.says("tagging") else ()
    if len(counts) != 3:
        return
    first, second, third = counts
    opens_with_the_catch = second.follows and not third.follows and third.size > min(first.size, second.size)
    tagged, *catch = (third, first, second) if opens_with_the_catch else counts
    yield RECAPTURE.task(tagged.number, *sorted((each.number for each in catch), key=value_of, reverse=True))
