"""The greatest common factor and the least common multiple: by listing, or from prime factors."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import gcd, lcm
from operator import and_, or_

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.factors.divisors import counting, factors_of, is_prime, listed, prime_factors
from problems.maths.topics.factors.listing import all_factors
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, shown
from problems.maths.working.sums import over, times, work_out

_LARGEST_TO_LIST = 100
_MOST_JUMPS = 12

_SPLITTING = _(
    "The story splits each amount into equal groups with nothing left, so we need a number that goes into all of them."
)
_REPEATING = _("In the story each amount repeats until they line up, so we need a number that all of them go into.")


def factor_by_listing(*numbers: t.Node) -> Iterator[Route]:
    sizes = _different(numbers)
    small, *others = sizes
    if small <= _LARGEST_TO_LIST:
        last = ask(
            "greatest_common_factor_last",
            _("Go through the factors of {small}, biggest first. Which is the first that also goes into {big}?"),
            _("Divide {big} by each factor of {small}. Which is the biggest that leaves no remainder?"),
            _("{answer} is the biggest number that divides into each of them."),
            gcd(*sizes),
            small=small,
            big=_joined(others),
        ).because(
            _(
                "A common factor has to go into every number, so it must be in the list for {small}. "
                "Starting from the biggest means the first that works is the greatest."
            )
        )
        yield Route([all_factors(small), last], last.reason)
    else:
        yield from factor_by_primes(*numbers)


def multiplied_up(*numbers: t.Node) -> Draft:
    """The last step for one who has divided by a common factor, and then found another in what is left."""
    return ask(
        "common_factors_multiplied",
        _("Keep dividing until only 1 goes into them all. Multiply the numbers that you divided by. What do you get?"),
        _("Each number that you divided by is inside all of {numbers}, so their product is too. What is that product?"),
        _("{answer} is the biggest number that divides into each of them."),
        gcd(*map(counting, numbers)),
        numbers=_joined(_different(numbers)),
    ).because(_("Each division takes out a piece that all the numbers share. Together they make the greatest one."))


def factor_by_primes(*numbers: t.Node) -> Iterator[Route]:
    sizes = _different(numbers)
    last = ask(
        "shared_primes",
        _("We have {lines}. Multiply the primes that they all share. What do you get?"),
        _("They all have {product} in them. What does that make?")
        if gcd(*sizes) > 1
        else _("They share no prime. Which number is a factor of every number?"),
        _("{answer} is the biggest number that divides into each of them."),
        gcd(*sizes),
        lines=_in_primes(sizes),
        product=times(*_combined(and_, sizes) or [1]),
    ).because(
        _(
            "A common factor can be built only from primes that every number has. "
            "Using all the shared primes makes it as big as it can be."
        )
    )
    yield Route([*map(_primes_of, _composite(sizes)), last], last.reason)


def multiple_by_listing(*numbers: t.Node) -> Iterator[Route]:
    sizes = _different(numbers)
    if lcm(*sizes) // sizes[-1] > _MOST_JUMPS:
        yield from multiple_by_primes(*numbers)
    else:
        steps = along_the_multiples(sizes[-1], sizes)
        yield Route(steps, steps[-1].reason)


def along_the_multiples(big: int, sizes: Sequence[int]) -> list[Draft]:
    """List those of one of the numbers, and find the first that the others go into."""
    others, jumps = [size for size in sizes if size != big], lcm(*sizes) // big
    # The list runs past the answer, so that its end does not point to it.
    count = max(4, jumps + 2 - jumps % 2)
    counted = ask(
        "first_multiples",
        _("Start with the biggest number. What are the first {count} multiples of {n}?"),
        _("Start at {n} and count by {n}s until you have {count} numbers. What is your list?"),
        _("The first {count} multiples of {n} are {answer}."),
        listed(big * each for each in range(1, count + 1)),
        n=big,
        count=count,
    ).because(
        _(
            "A common multiple has to be a multiple of {n}, so it turns up when we count by {n}s. "
            "We list a few to have some to test."
        )
    )
    last = ask(
        "least_common_multiple",
        _("Go along the multiples of {big}. Which is the first that is also a multiple of {others}?"),
        _("Divide each multiple of {big} by {others}. Which is the first that leaves no remainder?"),
        _("{answer} is the smallest number that each of them goes into."),
        lcm(*sizes),
        big=big,
        others=_joined(others),
    ).because(
        _(
            "Everything in the list is already a multiple of {big}, so we only have to test {others}. "
            "Going in order means the first that works is the least."
        )
    )
    return [counted, last]


def multiple_by_primes(*numbers: t.Node) -> Iterator[Route]:
    sizes = _different(numbers)
    needed = times(*_combined(or_, sizes))
    gather = ask(
        "primes_needed",
        _("We have {lines}. Take each prime as often as any one number has it. Which multiplication is that?"),
        _("Start with the primes of {big}. Put in any that are still missing. Which multiplication do you get?"),
        _("Each number fits inside {answer}."),
        needed,
        lines=_in_primes(sizes),
        big=sizes[-1],
    ).because(
        _(
            "A multiple of a number has to contain all of its primes. "
            "Taking just enough of each prime for every number keeps the common multiple as small as possible."
        )
    )
    last = work_out(needed, _("So what is {sum}?")).because(
        _("These primes cover every number with none to spare, so their product is the least common multiple.")
    )
    yield Route([*map(_primes_of, _composite(sizes)), gather, last], last.reason)


def from_a_story(routes: Callable[..., Iterator[Route]], wanted: Term, *numbers: t.Node) -> Iterator[Route]:
    first = ask(
        "factor_or_multiple",
        _("Think about the numbers {numbers}. Do we need a factor of them, or a multiple?"),
        _("A factor splits things into equal groups. A multiple comes from repeating them. Which fits the story?"),
        _("We split each amount equally, so we need the greatest common factor.")
        if wanted is Term.FACTOR
        else _("Each amount repeats until they match, so we need the least common multiple."),
        wanted,
        numbers=_joined([counting(number) for number in numbers]),
    ).because(_SPLITTING if wanted is Term.FACTOR else _REPEATING)
    return (Route([first, *each.steps], each.working) for each in routes(*numbers))


def _different(numbers: tuple[t.Node, ...]) -> list[int]:
    sizes = sorted(set(map(counting, numbers)))
    if len(sizes) < 2 or sizes[0] == 1:
        raise ArithmeticError(numbers)
    return sizes


def _joined(sizes: list[int]) -> Line | int:
    *first, last = sizes
    return Line(_("{first} and {last}"), {"first": listed(first), "last": last}) if first else last


def _composite(sizes: list[int]) -> list[int]:
    return [n for n in sizes if not is_prime(n)]


def _combined(join: Callable[[Counter[int], Counter[int]], Counter[int]], sizes: list[int]) -> list[int]:
    return sorted(reduce(join, (Counter(prime_factors(n)) for n in sizes)).elements())


def _in_primes(sizes: list[int]) -> str:
    return ", ".join(str(n) if is_prime(n) else f"{n} = {shown(times(*prime_factors(n)))}" for n in sizes)


def _primes_of(n: int) -> Draft:
    first, *rest = prime_factors(n)
    step = ask(
        "in_primes",
        _("Write {n} as primes multiplied together. What do you get?"),
        _("Start with {n} = {split}. Split each number until all are prime. What do you get?"),
        _("{n} = {answer}."),
        times(first, *rest),
        n=n,
        split=times(first, n // first),
    ).because(
        _(
            "Primes are the building blocks of {n}. "
            "Breaking each number into its blocks shows which ones the numbers share."
        )
    )
    return step.establishing(times(first, *rest), t.number(n))


def all_common_factors(*numbers: t.Node) -> Iterator[Route]:
    small, *others = sizes = _different(numbers)
    last = ask(
        "all_common_factors",
        _("Go through the factors of {small}. Which of them also go into {big}?"),
        _("Divide {big} by each factor of {small}. Which ones leave no remainder?"),
        _("The common factors are {answer}."),
        listed(factors_of(gcd(*sizes))),
        small=small,
        big=_joined(others),
    ).because(
        _(
            "A common factor has to go into every number, so all of them are in the list for {small}. "
            "We only have to test those."
        )
    )
    yield Route([all_factors(small), last], last.reason)


def taken_out(first: t.Node, second: t.Node) -> Iterator[Route]:
    """36 + 48 as 12(3 + 4)."""
    sizes = [counting(first), counting(second)]
    factor = gcd(*sizes)
    question = _("{n} is {factor} times what number?")
    purpose = _(
        "Both numbers are made of groups of {factor}, their greatest common factor. "
        "Counting the groups in each lets us put all the groups together."
    )
    each = [work_out(over(n, factor), question, n=n, factor=factor).because(purpose) for n in sizes]
    last = ask(
        "factor_outside",
        _("Write {factor} outside parentheses, with the sum of those two numbers inside. What do you get?"),
        _("For example, 10 + 35 is 5(2 + 7). How do you write {sum} in that way?"),
        "{sum} = {answer}.",
        t.Mul(t.number(factor), t.Group(t.Add(*(t.number(n // factor) for n in sizes))), implicit=True),
        factor=factor,
        sum=t.Add(first, second),
    ).because(
        _(
            "Adding groups of {factor} to groups of {factor} just makes more groups of {factor}. "
            "The parentheses count all the groups, so the value stays the same."
        )
    )
    if factor > 1:
        yield from (Route([*found.steps, *each, last], last.reason) for found in factor_by_listing(first, second))
