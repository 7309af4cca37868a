"""The kinds of problem on chance."""

from collections.abc import Iterator
from functools import cache, partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.probability import steps
from problems.maths.working.formulas import line_of, values_of, worked
from problems.maths.working.sums import chained, result_of, value_of
from problems.maths.working.topic import Kind, Quantity

_SIMPLE, _COMPOUND = ("probability",), ("compound_probability",)
BAGS = {
    2: _("A bag has {a} red and {b} blue marbles."),
    3: _("A bag has {a} red, {b} blue and {c} green marbles."),
    4: _("A bag has {a} red, {b} blue, {c} green and {d} yellow marbles."),
}
_SOME_RED = _("A bag has {b} marbles. {a} of them are red.")
_RED = _("What is the probability of picking red?")
_NOT_RED = _("What is the probability of picking one that is not red?")

OUT_OF = Kind("chance", steps.out_of, (_SOME_RED, _RED), _SIMPLE, quantities=values_of("b - a", in_all="b"))
REST_OUT_OF = Kind(
    "chance_of_not", steps.rest_out_of, (_SOME_RED, _NOT_RED), _SIMPLE, quantities=values_of("a/b", in_all="b")
)
OF_NUMBERS = Kind(
    "chance",
    steps.of_numbers,
    _("A spinner has equal sections numbered 1 to {a}. What is the probability of one of these: {given}?"),
    _SIMPLE,
    quantities=values_of(in_all="a"),
)
PAIRS_OF_DICE = Kind(
    "sum_of_dice",
    steps.sum_of_dice,
    _("Two dice are rolled. What is the probability that the sum is {a}?"),
    _COMPOUND,
    quantities=values_of(in_all="36"),
)
TOSSES = Kind(
    "several_tosses",
    steps.tosses,
    _("{a} coins are tossed. What is the probability that from {b} to {c} of them show heads?"),
    _COMPOUND,
    quantities=values_of(in_all="2^a"),
    variant=lambda random, *_parts: tuple(map(t.number, (random.randint(2, 4), 1, 2))),
)
COMPLEMENT = Kind(
    "complement",
    steps.complement,
    _("The probability of rain is {a}. What is the probability that it does not rain?"),
    _SIMPLE,
)
EXPECTED = Kind(
    "expected_count",
    steps.expected,
    _("The probability of winning a game is {a}. How many wins would you expect in {b} games?"),
    _SIMPLE,
    t.Mul,
)
INDEPENDENT = Kind(
    "independent_events",
    steps.independent,
    _("Two independent events have probabilities {a} and {b}. What is the probability that both happen?"),
    _COMPOUND,
    t.Mul,
)
COUNTING = Kind(
    "counting_choices",
    steps.counting,
    _("You pick one thing from each list. The lists are this long: {numbers}. How many combinations are there?"),
    _COMPOUND,
    lambda *choices: chained(t.Mul, choices),
)
EXPERIMENT = Kind(
    "experimental_chance",
    steps.of_trials,
    _("A player scored on {a} of {b} tries. What is the experimental probability of scoring?"),
    _SIMPLE,
)
EXPERIMENT_REST = Kind(
    "experimental_chance_of_not",
    partial(steps.of_trials, happened=False),
    _("A player scored on {a} of {b} tries. What is the experimental probability of not scoring?"),
    _SIMPLE,
)
FROM_A_SAMPLE = Kind(
    "prediction_from_a_sample",
    steps.from_a_sample,
    _("In a sample of {b} students, {a} walk to school. Predict how many of {c} students walk to school."),
    _SIMPLE,
    line_of("a ÷ b × c"),
    values_of("c ÷ b", "a × c"),
)


def _of_groups(*counts: t.Node) -> Iterator[Quantity]:
    total = result_of(chained(t.Add, counts))
    yield Quantity(total, "in_all")
    yield from (Quantity(t.number(value_of(t.Div(count, total)))) for count in counts)


@cache
def from_a_bag(groups: int, wanted: int) -> Kind:
    """`wanted` is how many of the groups count, from the first; 0 for all but the first."""
    asked = (_NOT_RED, _RED, _("What is the probability of picking red or blue?"))[wanted]
    routes = partial(steps.of_groups, wanted) if wanted else steps.of_the_rest
    return Kind("chance" if wanted else "chance_of_not", routes, (BAGS[groups], asked), _SIMPLE, quantities=_of_groups)


def _without_replacing(first: t.Node, second: t.Node, total: t.Node) -> t.Node:
    return t.Mul(t.Frac(first, total), t.Frac(second, worked("a - 1", total)))


@cache
def two_draws(*, same: bool, replaced: bool) -> Kind:
    how = _("Two are picked, with replacement.") if replaced else _("Two are picked, without replacement.")
    name = f"{'same' if same else 'different'}_{'replaced' if replaced else 'kept'}"
    if same:
        return Kind(
            name,
            lambda first, total: steps.two_draws(first, None, total, replaced=replaced),
            (_SOME_RED, how, _("What is the probability that both are red?")),
            _COMPOUND,
            line_of("(a/b) × (a/b)")
            if replaced
            else lambda first, total: _without_replacing(first, worked("a - 1", first), total),
        )
    return Kind(
        name,
        partial(steps.two_draws, replaced=replaced),
        (
            _("A bag has {c} marbles. {a} of them are red and {b} are blue."),
            how,
            _("What is the probability of red and then blue?"),
        ),
        _COMPOUND,
        line_of("(a/c) × (b/c)") if replaced else _without_replacing,
    )
