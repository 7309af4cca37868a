"""Listing the factors and the multiples of a number."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.factors.divisors import counting, factor_pairs, factors_of, listed
from problems.maths.working.drafts import Draft, Route, ask, shown
from problems.maths.working.sums import plus, times, work_out

_MOST_MULTIPLES = 12

_PAIRS_MEET = _(
    "As the small number of a pair grows, its partner shrinks. "
    "Once they meet, the pairs only repeat, so we know that none is missing."
)
_EQUAL_GROUPS = _(
    "A multiple of {n} is the total in some whole number of groups of {n}. "
    "Each multiple has another group, so it is {n} more than the last."
)


def factors(number: t.Node) -> Iterator[Route]:
    n = counting(number)
    last = all_factors(n, _("Each number in your pairs is a factor. What are all the factors of {n}?")).because(
        _(
            "Both numbers in a pair go into {n} exactly, so both are factors. "
            "We try the small numbers in order until the pairs repeat, so none is missed."
        )
    )
    yield Route([*_pairs(n), last], last.reason)


def in_pairs(number: t.Node) -> Iterator[Route]:
    """A key may write a pair as a product, as a point, or as two numbers of a list."""
    n = counting(number)
    pairs = [(t.number(small), t.number(large)) for small, large in factor_pairs(n)]
    for items in (
        [v.Number(t.Mul(*pair)) for pair in pairs],
        [v.Point(pair) for pair in pairs],
        [v.Number(each) for pair in pairs for each in pair],
    ):
        last = ask(
            "all_factor_pairs",
            _("No other number makes a new pair. What are all the factor pairs of {n}?"),
            _("Start with the pair that has 1 in it, and then write each pair that you found. What is your list?"),
            _("The factor pairs of {n} are {pairs}."),
            v.Several(tuple(items)),
            n=n,
            pairs=", ".join(shown(t.Mul(*pair)) for pair in pairs),
        ).because(_PAIRS_MEET)
        yield Route([*_pairs(n), last], last.reason)


def how_many_factors(number: t.Node) -> Iterator[Route]:
    n = counting(number)
    last = ask(
        "count_factors",
        _("Count the numbers in your list. How many factors does {n} have?"),
        _("The factors are {factors}. How many numbers is that?"),
        _("The number of factors of {n} is {answer}."),
        len(factors_of(n)),
        n=n,
        factors=listed(factors_of(n)),
    ).because(_("The list has every factor of {n} with no repeats, so its length tells how many there are."))
    yield Route([all_factors(n), last], last.reason)


def all_factors(n: int, question: str = _("What are all the factors of {n}? Include 1 and {n}.")) -> Draft:
    nudge = _("Try 1, 2, 3 and so on. Keep each one that divides {n} exactly, and its partner too. What is your list?")
    reason = _("The factors of {n} are {answer}.")
    return ask("all_factors", question, nudge, reason, listed(factors_of(n)), n=n).because(
        _(
            "The factors of {n} are the numbers that go into it exactly. "
            "With all of them in view, we can answer the question without missing any."
        )
    )


def multiples(number: t.Node, how_many: t.Node) -> Iterator[Route]:
    n, count = counting(number), counting(how_many, _MOST_MULTIPLES)
    if count < 3:
        return
    second = work_out(times(n, 2), _("The multiples of {n} start with {n} × 1. Next comes {sum}. What is that?"), n=n)
    third = work_out(plus(2 * n, n), _("Add {n} again to get the next multiple. What is {sum}?"), n=n)
    last = ask(
        "first_multiples",
        _("Keep going in the same way. What are the first {count} multiples of {n}?"),
        _("Start at {n} and count by {n}s until you have {count} numbers. What is your list?"),
        _("The first {count} multiples of {n} are {answer}."),
        listed(n * each for each in range(1, count + 1)),
        n=n,
        count=count,
    )
    yield Route([step.because(_EQUAL_GROUPS, n=n) for step in (second, third, last)], last.reason)


def one_multiple(number: t.Node, position: t.Node) -> Iterator[Route]:
    n, count = counting(number), counting(position)
    if count < 3:
        return
    second = work_out(times(n, 2), _("The multiples of {n} start with {n} × 1. Next comes {sum}. What is that?"), n=n)
    last = work_out(times(n, count), _("So multiple number {count} is {sum}. What is that?"), count=count)
    purpose = _(
        "Each multiple has another group of {n}, so multiple number {count} has {count} groups. "
        "Multiplying gets there without listing them all."
    )
    yield Route([second.because(_EQUAL_GROUPS), last.because(purpose, n=n)], last.reason)


def _pairs(n: int) -> list[Draft]:
    pairs = factor_pairs(n)
    steps: list[Draft] = []
    for small, large in pairs[1:] or pairs:
        if not steps and small > 1:
            lead = _("Factors come in pairs. One pair is 1 × {n}.")
        elif small > 1:
            lead = _("The next number that goes into {n} is {small}.")
        else:
            lead = _("Factors come in pairs. Try 2, 3 and so on: none of them makes a pair for {n}.")
        step = ask(
            "factor_pair",
            (lead, _("What number times {b} makes {a}?")),
            _("Count up in jumps of {b} until you reach {a}. How many jumps does it take?"),
            _("{pair} = {n}, so both are factors."),
            large,
            n=n,
            small=small,
            a=n,
            b=small,
            pair=times(small, large),
        ).because(
            _(
                "When a number goes in exactly, the number of times it goes in is a factor too. "
                "So trying the small numbers in order also finds the big factors."
            )
        )
        steps.append(step.establishing(times(small, large), t.number(n)))
    return steps
