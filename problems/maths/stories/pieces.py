"""Whether a calculation is a piece of a story's whole calculation, however that is multiplied out or regrouped.

5 × 6 is a piece of (5 - 3) × 6, and 30 - 6 of 30 - (6 + 13). The story's numbers are treated as letters, so that no
piece fits by a chance of its value.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import islice, product

from problems.maths.core import tree as t

_Product = frozenset[tuple[Fraction, int]]  # Each number, with its power.
_Sum = dict[_Product, int]
_MOST_READINGS, _MOST_TERMS = 16, 64


def is_piece(calculation: t.Node, whole: t.Node, found: Mapping[Fraction, t.Node]) -> bool:
    """`found` has the student's earlier results, each with the calculation that gave it."""
    wholes = [whole, *(part.right for part in t.walk(whole) if isinstance(part, t.Div))]
    sums = [each for part in wholes for each in islice(_expansions(part, {}), 1)]
    pieces = islice(_expansions(calculation, found), _MOST_READINGS)
    return any(_lies_in(piece, total) for piece in pieces if _is_worth_finding(piece) for total in sums)


def rates_in(whole: t.Node) -> set[Fraction | None]:
    """What `whole` scales by: a number or a sum that only multiplies, one that divides, and the one over the other."""
    rates: set[Fraction | None] = set()
    for term in (term for total in islice(_expansions(whole, {}), 1) for term in total if len(term) > 1):
        tops, bottoms = ([number for number, power in term if power * sign > 0] for sign in (1, -1))
        rates.update((top / bottom for top, bottom in product(tops, bottoms)), bottoms or tops)
    factors = (side for part in t.walk(whole) if isinstance(part, t.Mul) for side in map(t.ungroup, t.children(part)))
    return rates | {t.evaluate(side) for side in factors if isinstance(side, t.Add | t.Sub)}


def _expansions(node: t.Node, found: Mapping[Fraction, t.Node]) -> Iterator[_Sum]:
    """A number may be the story's own, or a result that happens to equal it."""
    node, size = t.ungroup(node), t.evaluate(node)
    if not size:
        return
    if t.is_literal(node) or not isinstance(node, t.Add | t.Sub | t.Mul | t.Div | t.Frac):
        if size in found:
            yield from _expansions(found[size], {other: way for other, way in found.items() if other != size})
        yield {_alone(size): 1}
        if isinstance(node, t.Frac):
            yield from _expansions(t.Div(node.left, node.right), found)
        return
    sides = (list(islice(_expansions(side, found), _MOST_READINGS)) for side in t.children(node))
    for left, right in product(*sides):
        if isinstance(node, t.Add | t.Sub):
            sign = 1 if isinstance(node, t.Add) else -1
            yield _collected([*left.items(), *((term, sign * count) for term, count in right.items())])
        elif len(left) * len(right) <= _MOST_TERMS:
            by = right if isinstance(node, t.Mul) else _inverse(right, t.evaluate(node.right) or Fraction(1))
            yield _collected([(_times(a, b), m * n) for a, m in left.items() for b, n in by.items()])


def _alone(size: Fraction) -> _Product:
    return frozenset() if size == 1 else frozenset({(size, 1)})


def _inverse(total: _Sum, size: Fraction) -> _Sum:
    """A sum that divides is taken as one number."""
    term = next(iter(total)) if list(total.values()) == [1] else _alone(size)
    return {_flipped(term): 1}


def _flipped(term: _Product) -> _Product:
    return frozenset((number, -power) for number, power in term)


def _times(a: _Product, b: _Product) -> _Product:
    powers = defaultdict[Fraction, int](int, a)
    for number, power in b:
        powers[number] += power
    return frozenset(pair for pair in powers.items() if pair[1])


def _collected(terms: list[tuple[_Product, int]]) -> _Sum:
    counts = defaultdict[_Product, int](int)
    for term, count in terms:
        counts[term] += count
    return {term: count for term, count in counts.items() if count}


def _is_worth_finding(piece: _Sum) -> bool:
    return len(piece) > 1 or sum(abs(power) for term in piece for _, power in term) > 1


def _lies_in(piece: _Sum, total: _Sum) -> bool:
    """Whether the terms of `piece`, all times the same further numbers, are among those of `total`."""
    first = next(iter(piece))
    if len(piece) == 1 and any(_is_factor(_flipped(first), term) for term in total):
        return True  # A rate may be found either way up.
    for term in filter(lambda each: _is_factor(first, each), total):
        rest, sign = _times(term, _flipped(first)), 1 if total[term] * piece[first] > 0 else -1
        if all(_is_within(sign * count, total.get(_times(each, rest), 0)) for each, count in piece.items()):
            return True
    return False


def _is_factor(part: _Product, term: _Product) -> bool:
    powers = dict(term)
    return all(_is_within(power, powers.get(number, 0)) for number, power in part)


def _is_within(some: int, every: int) -> bool:
    return some * every > 0 and abs(some) <= abs(every)
