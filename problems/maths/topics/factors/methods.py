"""What a student meets and says on the way: factor pairs, lists, multiples, and tests of divisibility."""

from collections.abc import Iterator
from math import lcm, prod

from problems.maths.core import tree as t
from problems.maths.topics.factors.divisors import LONGEST, counting, factors_of, is_prime
from problems.maths.working.claims import Move
from problems.maths.working.rewriting import alike
from problems.maths.working.sums import chained
from problems.maths.working.topic import Following, Quantity, Rewrite, Status

_MOST_MULTIPLES = 24


def factors_met(*numbers: t.Node) -> Iterator[Quantity]:
    return (Quantity(t.number(factor)) for number in numbers for factor in factors_of(counting(number)))


def multiples_met(*numbers: t.Node) -> Iterator[Quantity]:
    sizes = [counting(number) for number in numbers]
    yield from factors_met(*numbers)
    for size in sizes:
        count = min(lcm(*sizes) // size, _MOST_MULTIPLES)
        yield from (Quantity(t.number(size * each)) for each in range(2, count + 1))


def digits_met(number: t.Node, *_others: t.Node) -> Iterator[Quantity]:
    digits = [int(digit) for digit in str(counting(number, LONGEST))]
    yield Quantity(t.number(sum(digits)), "digit_sum")
    yield Quantity(t.number(digits[-1]), "last_digit")


def factor_pair(fact: t.Equation, *numbers: t.Node) -> Rewrite | None:
    """A product or a quotient that splits one of `numbers`, or one of their factors."""
    if isinstance(fact.left, t.Mul):
        split = prod(map(counting, t.factors(fact.left)))
    elif isinstance(fact.left, t.Div | t.Frac):
        split = counting(fact.right) * counting(fact.left.right)
    else:
        return None
    return Rewrite() if any(not counting(number) % split for number in numbers) else None


def trial(fact: t.Equation, number: t.Node, *others: t.Node) -> Rewrite | None:
    """A factor pair, a division that is tried, or the sum of the digits."""
    digits = [t.number(int(digit)) for digit in str(counting(number, LONGEST))]
    divides_it = isinstance(fact.left, t.Div | t.Frac) and fact.left.left == number
    if divides_it or (len(digits) > 1 and alike(fact.left, chained(t.Add, digits))):
        return Rewrite()
    return factor_pair(fact, number, *others)


def search(fact: t.Equation, number: t.Node) -> Rewrite | None:
    """One factor pair settles that a number is not prime."""
    return branch(fact, number) or trial(fact, number)


def branch(fact: t.Equation, product: t.Node) -> Rewrite | None:
    """One branch of a factor tree: the product so far, with one of its numbers split."""
    if isinstance(fact.left, t.Div | t.Frac):
        fact = t.Equation(t.Mul(fact.left.right, fact.right), fact.left.left)
    ends, pieces = t.factors(product), t.factors(fact.left)
    if len(pieces) < 2 or not all(isinstance(piece, t.Num) and counting(piece) > 1 for piece in pieces):
        return None
    if t.evaluate(fact.right) == t.evaluate(product):
        return Rewrite(fact.left)
    if fact.right not in ends:
        return None
    at = ends.index(fact.right)
    return Rewrite(chained(t.Mul, [*ends[:at], *pieces, *ends[at + 1 :]]))


def follow(move: Move, *numbers: t.Node) -> Following | None:
    """Claims about what goes into what. Each is checked as it stands, and helps if it is about one of `numbers`."""
    amounts = [counting(amount, LONGEST) for amount in move.amounts]
    match move.verb, amounts:
        case "goes_evenly", [divisor, *each] if each:
            holds = not any(number % divisor for number in each)
        case "is_divisible", [number, divisor]:
            holds = not number % divisor
        case "does_not_go", [divisor, number]:
            holds = bool(number % divisor)
        case "is_prime", [number] if t.number(number) not in numbers:
            holds = is_prime(counting(move.amounts[0]))
        case "common_factor", [divisor] if len(numbers) > 1:
            holds = not any(counting(number, LONGEST) % divisor for number in numbers)
            return Following(Status.RIGHT if holds else Status.WRONG, is_statement=True)
        case "factors_are", [number, *listed] if listed:
            holds = not any(number % each for each in listed)
        case "multiples_are", [number, *listed] if listed:
            holds = not any(each % number for each in listed)
        case _:
            return None
    if not holds:
        return Following(Status.WRONG, is_statement=True)
    helps = any(not counting(given, LONGEST) % each for given in numbers for each in amounts[:2] if each > 1)
    return Following(Status.RIGHT if helps else Status.ASIDE, is_statement=True)
