"""The ways that students divide: long division, partial quotients, and scaling both numbers."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.whole_numbers.dividing import rounds
from problems.maths.topics.whole_numbers.pieces import (
    Pair,
    bare_digits,
    either_way,
    is_just_above,
    is_piece,
    operands,
    rescaled,
)
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.sums import minus, over, result_of, times
from problems.maths.working.topic import Rewrite

_MOST_PLACES = 4
_SCALES = (10, 100, 1000)


def _division(part: t.Node) -> Pair | None:
    """The two numbers of a division. The first may still be to work out, as in (756 - 600) ÷ 6."""
    if isinstance(part, t.Div) and operands(t.ungroup(part.left), t.Sub):
        part = t.Div(result_of(part.left), part.right)
    return None if t.is_literal(part) else operands(part, t.Div)


def long_division(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """A digit of the answer, multiplied back or taken away."""
    numbers = _division(part)
    if not numbers or numbers[1].denominator > 1 or not t.is_literal(right):
        return None
    a, b = numbers[0], int(numbers[1])
    places = t.decimal_places(a / b)
    found = rounds(a, b, -(_MOST_PLACES if places is None else places))
    for each in found:
        # With no digit before it, the digit of the ones is a partial quotient like any other.
        if each is found[0] and each.power == 0:
            continue
        used = Fraction(each.digit * b)
        if operands(left, t.Div) == (used, numbers[1]) or operands(left, t.Sub) == (Fraction(each.held), used):
            return Rewrite()
    return None


def partial_quotient(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """756 ÷ 6 from 6 × 100 = 600, and 594 ÷ 6 from it too."""
    numbers, used = _division(part), operands(left, t.Div)
    if not numbers or not used or used[1] != numbers[1] or not isinstance(right, t.Num):
        return None
    (a, b), taken, count = numbers, used[0], right.value
    if taken == a:
        return Rewrite(right)
    if b.denominator > 1 and count in _SCALES and taken.denominator == 1:
        return None  # 0.3 × 10 makes the divisor whole.
    if count.denominator > 1 and not is_piece(count, a / b):
        return None
    if taken > a and is_just_above(count, a / b):
        why = Line(_("That is a little too much, so we take the extra groups away."), {})
        return Rewrite(t.Sub(right, t.Div(t.Group(minus(taken, a)), decimal(b))), why)
    # A trial that goes over, or a line of the times table, still narrows the search.
    if taken > a or (count < 10 and 10 * taken < a):
        return Rewrite() if count <= 10 or taken <= 2 * a else None
    why = Line(_("That shares out {taken} of the {a}. What is left has still to be shared."), {"taken": taken, "a": a})
    return Rewrite(t.Add(right, t.Div(t.Group(minus(a, taken)), decimal(b))), why)


def scaling(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """7.2 ÷ 0.3 from 72 ÷ 3 or from 0.3 × 10, and 96 ÷ 8 from 96 ÷ 2."""
    numbers = operands(part, t.Div) if isinstance(part, t.Div) else None
    if not numbers or not isinstance(right, t.Num):
        return None
    a, b = numbers
    both = Line(_("Do the same to the other number, and the answer does not change."), {})
    if used := operands(left, t.Div):
        u, v = used
        if (bare_digits(u), bare_digits(v)) == (bare_digits(a), bare_digits(b)):
            return Rewrite(rescaled(right, a / b / right.value))
        shared = v > 1 and v.denominator == 1 and not b % v and not a % v
        if shared and u == a:
            return Rewrite(t.Div(right, decimal(b / v)), both)
        if shared and u == b and v < b:
            return Rewrite(t.Div(t.Group(over(a, v)), right), both)
    used = operands(left, t.Mul)
    for number, scale in either_way(used) if used and b.denominator > 1 else ():
        if scale in _SCALES and number == b:
            return Rewrite(t.Div(t.Group(times(a, scale)), right), both)
        if scale in _SCALES and number == a:
            return Rewrite(t.Div(right, t.Group(times(b, scale))), both)
    return None
