"""The ways that students multiply: partial products, areas, round numbers, doubling and halving, and columns."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.whole_numbers.pieces import (
    Pair,
    bare_digits,
    either_way,
    is_piece,
    is_rounder,
    operands,
    rescaled,
    stands_for,
)
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.rewriting import joined
from problems.maths.working.sums import (
    times,
    value_of,
)
from problems.maths.working.topic import Rewrite

_EASY_COUNTS = (2, 5, 10)
_ROUND, _SHARES = (10, 100, 1000), {5, 25, 50, 125, 250, 500}


def _pairings(part: t.Node, left: t.Node, right: t.Node) -> Iterator[tuple[Pair, Pair]]:
    """The factors of the line and those of the fact, in each order. 26 + 26 is 2 × 26."""
    terms = t.terms(left)
    if len(terms) > 1 and len(set(terms)) == 1:
        left = t.Mul(decimal(len(terms)), terms[0])
    numbers, used = operands(part, t.Mul), operands(left, t.Mul)
    if numbers and used and t.is_literal(right):
        yield from ((ours, theirs) for ours in either_way(numbers) for theirs in either_way(used))


def partial_product(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """34 × 26 from 34 × 6, 34 × 30, or the 30 × 20 of an area model."""
    pairings = list(_pairings(part, left, right))
    for (a, b), (u, v) in pairings:
        if u == a and v in (10, 100) and v / b in (2, 4):
            return Rewrite(t.Div(right, decimal(v / b)))
        if u == a and stands_for(v, b):
            return _with_groups_to_go(right, a, v, b)
    for (a, b), (u, v) in pairings:
        if is_piece(u, a) and is_piece(v, b):
            why = Line(_("That is one box of the area model."), {})
            return Rewrite(joined([right, _groups(u, b - v), _groups(b, a - u)]), why)
    return None


def without_zeros_or_points(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """2.4 × 0.35 from 24 × 35, and 60 × 700 from 6 × 7."""
    for (a, b), (u, v) in _pairings(part, left, right):
        if (bare_digits(a), bare_digits(b)) == (bare_digits(u), bare_digits(v)):
            why = Line(_("Those are the right digits. Now we fix their place value."), {})
            return Rewrite(rescaled(right, a * b / (u * v)), why)
    return None


def in_columns(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """A row or a digit of the written method, or adding what was carried to it."""
    for (a, b), (u, v) in _pairings(part, left, right):
        if max(bare_digits(a), bare_digits(b)) > 10 and _is_among_digits(u, a) and _is_among_digits(v, b):
            return Rewrite()
    numbers = operands(part, t.Mul)
    if not numbers or not isinstance(left, t.Add) or not t.is_literal(right):
        return None
    added = sorted(value_of(side) for side in t.children(left))
    return Rewrite() if any(added in _carried(a, b) for a, b in either_way(numbers)) else None


def by_factors(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """Doubling and halving: 16 × 25 from 25 × 4 or from 16 ÷ 2. Failing that, an easy number of groups."""
    for (a, b), (u, v) in _pairings(part, left, right):
        if u == a and 1 < v < b:
            if v.denominator == 1 and not b % v:
                return Rewrite(t.Mul(right, decimal(b / v)))
            if v in _EASY_COUNTS or v == a or is_rounder(v, b):
                return _with_groups_to_go(right, a, v, b)
    numbers, used = operands(part, t.Mul), operands(left, t.Div)
    if not numbers or not used or not t.is_literal(right):
        return None
    for a, b in either_way(numbers):
        if used[0] == a and b * used[1] == 1:
            return Rewrite(right)
        if used == (a, Fraction(2)) and not bare_digits(a) % 2:
            why = Line(_("You halved one number, so we double the other."), {})
            return Rewrite(t.Mul(right, t.Group(times(b, 2))), why)
        if used[0] == a and used[1] > 1 and b * used[1] in _ROUND:
            fields = {"b": b, "round": b * used[1], "by": used[1]}
            why = Line(_("{b} is {round} ÷ {by}, so now we multiply by {round}."), fields)
            return Rewrite(t.Mul(right, decimal(b * used[1])), why)
    return None


def as_a_share_of_a_round_number(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """ "25 is a quarter of 100" is the reason for quartering the other number."""
    numbers = operands(part, t.Mul)
    is_a_share = isinstance(left, t.Mul | t.Div) and any(t.evaluate(side) in _ROUND for side in t.children(left))
    return Rewrite() if numbers and is_a_share and t.evaluate(right) in set(numbers) & _SHARES else None


def _with_groups_to_go(result: t.Node, group: Fraction, done: Fraction, wanted: Fraction) -> Rewrite:
    if done == wanted:
        return Rewrite(result)
    rest = abs(wanted - done)
    operation: type[t.Binary]
    if done < wanted:
        operation, why = t.Add, _("That uses {done} of the {wanted}, with {rest} still to go.")
    else:
        operation, why = t.Sub, _("{done} is {rest} more than {wanted}, so we take the extra away.")
    fields = {"done": done, "wanted": wanted, "rest": rest}
    return Rewrite(operation(result, _groups(group, rest)), Line(why, fields))


def _groups(group: Fraction, count: Fraction) -> t.Node:
    return decimal(group) if count == 1 else times(group, count)


def _is_among_digits(used: Fraction, number: Fraction) -> bool:
    return str(bare_digits(used)) in str(bare_digits(number))


def _carried(long: Fraction, short: Fraction) -> Iterator[list[Fraction]]:
    """Each product of two digits that something is carried to, after that carry."""
    for multiplier in map(int, str(bare_digits(short))):
        carry = 0
        for digit in map(int, reversed(str(bare_digits(long)))):
            if carry:
                yield sorted(map(Fraction, (carry, digit * multiplier)))
            carry = (digit * multiplier + carry) // 10
