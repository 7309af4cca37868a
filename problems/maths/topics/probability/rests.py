"""Chances that are found by taking others from 1."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

_KNOWN = _("the chances that we know"), _("Start with the outcomes whose chances we know. What do those add up to?")

# What the steps are for.
_OR_NOT = _(
    "The question is about it not happening. "
    "It either happens or it does not, so those chances add up to 1, which means certain."
)
_LEFT = Stage(
    "1 - u",
    _("the chance that is left"),
    _("Exactly one of the outcomes happens, so all their chances make one whole. How much of that is left?"),
    because=_(
        "It is certain that one of the outcomes happens, and certain is a probability of 1. "
        "Whatever the known chances do not use belongs to the rest."
    ),
)
_SHARED = Stage(
    "v ÷ 2",
    _("the chance of each"),
    _("Two outcomes share {v} equally. What is the chance of each?"),
    because=_("Equally likely outcomes have the same chance, so each of the two gets half of the {v} that is left."),
)
_TWO = _("Two colors on a spinner have probabilities of {a} and {b}.")
_THREE = _("Three colors on a spinner have probabilities of {a}, {b} and {c}.")
_LAST = _("What is the probability of the only other color?")
_EQUAL = _("The other two are equally likely. What is the probability of each?")
# By how many chances are given, and whether two outcomes share the rest.
THE_REST = {
    (count, shared): Staged(
        "chance_that_is_left",
        (told, _EQUAL if shared else _LAST),
        Stage(
            known,
            *_KNOWN,
            because=_(
                "These outcomes cannot happen together, so their chances add. "
                "The sum shows how much of the whole is already taken."
            ),
        ),
        _LEFT,
        *[_SHARED] * shared,
    )
    for count, told, known in ((2, _TWO, "a + b"), (3, _THREE, "a + b + c"))
    for shared in (False, True)
}

_FAILING, _NOT = _("the chance that it does not happen"), _("The chance that it happens is {a}. What is {it}?")
EXPECTED_NOT = Staged(
    "expected_failures",
    _("An event has a probability of {a}. In {b} tries, how many times would you expect it not to happen?"),
    Stage("1 - a", _FAILING, _NOT, because=_OR_NOT),
    Stage(
        "u × b",
        _("how many to expect"),
        _("So we expect {u} of the {b}. How many is that?"),
        because=_(
            "A probability tells what share of the tries to expect in the long run. "
            "Multiplying finds this share of the {b}."
        ),
    ),
    quantities=values_of("a × b"),
)
NEITHER = Staged(
    "chance_of_neither",
    _("Two independent events have probabilities of {a} and {b}. What is the probability that neither happens?"),
    Stage("1 - a", _FAILING, _NOT, because=_OR_NOT),
    Stage("1 - b", _FAILING, _("The other has a chance of {b}. What is {it}?"), because=_OR_NOT),
    Stage(
        "u × v",
        _("the chance of neither"),
        _("We need both of those. What is the chance of {u} and then {v}?"),
        because=_(
            "The first fails {u} of the time, and the second fails in {v} of those cases. "
            "A share of a share is found by multiplying."
        ),
    ),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.says("probability") and statement.key):
        return
    numbers = statement.numbers
    chances = [number for number in numbers if 0 < value_of(number) < 1]
    if len(numbers) == len(chances) == 2 and statement.says("independently"):
        yield NEITHER.task(*chances)
    elif len(numbers) == len(chances) and (kind := THE_REST.get((len(chances), statement.says("equally_likely")))):
        yield kind.task(*chances)
    elif len(numbers) == 2 and len(chances) == 1 and statement.says("expect", "not"):
        yield EXPECTED_NOT.task(chances[0], max(numbers, key=value_of))
