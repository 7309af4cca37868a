"""Telling a prime from a composite number, and breaking a number into primes."""

from collections import Counter
from collections.abc import Iterator
from math import isqrt

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.factors.divisibility import left_over
from problems.maths.topics.factors.divisors import counting, factors_of, is_prime, listed, prime_factors
from problems.maths.topics.factors.listing import all_factors
from problems.maths.working.drafts import Draft, Line, Route, Term, ask
from problems.maths.working.sums import chained, over, times, work_out

_FEW_ENOUGH_TO_LIST = 12

_WIDEST = 30  # A stretch to look for primes in.

_RULING_OUT = _(
    "A single factor besides 1 and {n} is enough to show that {n} is not prime, and small factors are the "
    "quickest to find."
)
_WHAT_IS_LEFT = _(
    "A number with an extra factor cannot be prime, and neither can 1. "
    "Once those are ruled out, whatever is left is prime."
)
_BLOCKS = _(
    "Primes are the building blocks of {n}, and we take them out in turn. "
    "Small ones are the easiest to test, and going in order misses none."
)
_STILL_TO_SPLIT = _(
    "{prime} is a prime factor of {n}. Dividing takes it out and shows what is left, which holds all the other primes."
)
_TRYING_PRIMES = _(
    "If {n} can be split into smaller factors, some small prime goes into it exactly. "
    "So we try primes in order, and the remainder tells whether {d} does."
)


def is_it(number: t.Node, *, question: str, if_prime: Term, if_composite: Term) -> Iterator[Route]:
    """`number` is a product once the student has found a factor pair."""
    n = counting(number)
    if n == 1:
        return
    smallest = prime_factors(n)[0]
    last = ask(
        "prime_last",
        (_("A prime has only two factors, 1 and itself. A composite number has more."), question),
        (_("The factors of {n} are {factors}."), question),
        _("The only factors of {n} are 1 and itself, so it is prime.")
        if is_prime(n)
        else _("{n} = {product}, so it is composite."),
        if_prime if is_prime(n) else if_composite,
        n=n,
        factors=listed(factors_of(n)),
        product=times(smallest, n // smallest),
    ).because(
        _(
            "Prime and composite tell whether a number can be made by multiplying smaller whole numbers. "
            "So it all depends on whether {n} has a factor besides 1 and itself."
        )
    )
    search = [all_factors(n)] if n <= _FEW_ENOUGH_TO_LIST else _trials(n)
    yield Route([last] if isinstance(number, t.Mul) else [*search, last], last.reason)


def which_is_prime(*numbers: t.Node) -> Iterator[Route]:
    sizes = [counting(number) for number in numbers]
    primes = [n for n in sizes if is_prime(n)]
    if len(primes) != 1:
        return
    question = _("What is the smallest number above 1 that goes into {n}?")
    steps = [_smallest_prime(n, question).because(_RULING_OUT) for n in sizes if n > 1 and not is_prime(n)]
    steps[:1] = [step.led_by(Line(_("Let's rule some out."), {})) for step in steps[:1]]
    last = ask(
        "the_prime",
        _("A prime has only two factors, 1 and itself. Which number in the list is like that?"),
        _("Cross out 1, and each number that we found a factor for. Which number is left?"),
        _("The only factors of {n} are 1 and itself, so it is prime."),
        primes[0],
        n=primes[0],
    ).because(_WHAT_IS_LEFT)
    yield Route([*steps, last], last.reason)


def primes_between(low: t.Node, high: t.Node) -> Iterator[Route]:
    """Even numbers and those that end in 5 go at a glance. Each other composite is asked for its factor."""
    first, last = counting(low), counting(high)
    left = [n for n in range(first + 1, last) if n in (2, 5) or (n % 2 and n % 5)] if last - first <= _WIDEST else []
    primes = [n for n in left if is_prime(n)]
    sifting = ask(
        "sift_the_numbers",
        _("Cross out the multiples of 2 and of 5, but not 2 or 5. How many numbers between {low} and {high} are left?"),
        _("Keep those that end in 1, 3, 7 or 9, and also 2 and 5 if they are there. How many is that?"),
        _("That leaves {answer} numbers to test."),
        len(left),
        low=low,
        high=high,
    ).because(
        _(
            "A bigger multiple of 2 or 5 cannot be prime, and its last digit gives it away. "
            "Crossing those out leaves far fewer numbers to test."
        )
    )
    question = _("What is the smallest number above 1 that goes into {n}?")
    steps = [sifting, *(_smallest_prime(n, question).because(_RULING_OUT) for n in left if n > 1 and not is_prime(n))]
    listing = ask(
        "the_primes",
        _("A prime has only two factors, 1 and itself. Which numbers are still left?"),
        _("Leave out each number that we found a factor for. Which numbers are still left?"),
        _("No factor was found for {answer}."),
        v.Several(tuple(v.Number(t.number(n)) for n in primes)) if len(primes) != 1 else primes[0],
    ).because(_WHAT_IS_LEFT)
    if primes:
        yield Route([*steps, listing], listing.reason)


def factorization(product: t.Node, *, in_powers: bool = False) -> Iterator[Route]:
    """From a number, or from the product that a student has split it into."""
    n, ends = counting(product), [counting(end) for end in t.factors(product)]
    primes = prime_factors(n)
    if len(primes) < 2:
        return
    powers = (t.Pow(t.number(p), t.number(count)) if count > 1 else t.number(p) for p, count in Counter(primes).items())
    last = ask(
        "product_of_primes",
        _("Now only primes are left. Write all of them with × between them. What do you get?"),
        _("Collect each prime that you divided by, and each one that was left. How do you write them multiplied?"),
        _("{n} = {answer}."),
        chained(t.Mul, powers) if in_powers else times(*primes),
        n=n,
    ).because(
        _(
            "Primes cannot be split any further, and each split keeps the product the same. "
            "So all the primes multiplied together build {n} again."
        )
    )
    yield Route([*(step for end in dict.fromkeys(ends) for step in _splitting(end)), last], last.reason)


def _splitting(left: int) -> Iterator[Draft]:
    primes = prime_factors(left)
    for before, prime in zip([None, *primes], primes[:-1], strict=False):
        if prime != before:
            yield _smallest_prime(left, _("What is the smallest prime number that goes into {n}?")).because(_BLOCKS)
        question = _("{prime} goes in again. What is {sum}?") if prime == before else _("What is {sum}?")
        yield work_out(over(left, prime), question, prime=prime).because(_STILL_TO_SPLIT, n=left)
        left //= prime


def _smallest_prime(n: int, question: str) -> Draft:
    prime = prime_factors(n)[0]
    return ask(
        f"smallest_prime_in_{n}",
        question,
        _("Divide {n} by 2, then 3, then 5, then 7, and so on. Which is the first that leaves no remainder?"),
        _("{answer} goes into {n} exactly."),
        prime,
        n=n,
    )


def _trials(n: int) -> list[Draft]:
    """Each prime in turn, until one goes in or they pass the square root."""
    steps: list[Draft] = []
    for prime in filter(is_prime, range(2, isqrt(n) + 1)):
        lead = _("Now try {d}.") if steps else _("Let's look for a factor, starting with {d}.")
        steps.append(left_over(n, prime, lead).because(_TRYING_PRIMES))
        if not n % prime:
            break
    return steps
