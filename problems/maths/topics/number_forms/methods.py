"""A student's own ways of simplifying: by any factor that the top and the bottom share."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.fractions.steps import parts_of
from problems.maths.topics.number_forms import simplifying
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.rewriting import alike
from problems.maths.working.sums import fraction, times, value_of
from problems.maths.working.topic import Following, Quantity, Rewrite, Status

_FACTOR_VERBS = ("common_factor", "simplify", "divide")


def by_a_factor(part: t.Node, left: t.Node, _right: t.Node) -> Rewrite | None:
    """The top or the bottom, divided by a factor of both."""
    if not isinstance(part, t.Frac) or not t.is_literal(part) or not isinstance(left, t.Div):
        return None
    number, factor = map(value_of, t.children(left))
    top, bottom = parts_of(part)
    shared = factor.denominator == 1 and factor > 1 and not gcd(top, bottom) % factor
    return Rewrite() if shared and number in (top, bottom) else None


def factor_in(move: Move) -> Fraction | None:
    """The number that `move` would divide everything by."""
    if move.verb == "both_even":
        return Fraction(2)
    if move.verb == "goes_evenly" and move.amounts[2:]:  # "4 goes into 12 and 16"
        return value_of(move.amounts[0])
    return value_of(move.amounts[-1]) if move.verb in _FACTOR_VERBS and move.amounts else None


def misfit(factor: Fraction, *numbers: int) -> Following | None:
    """Why `factor` will not simplify these numbers, if it will not."""
    if factor <= 1 or factor.denominator > 1:
        return Following(Status.ASIDE, remark=Line(_("That would not make the numbers any simpler."), {}))
    missed = next((number for number in numbers if number % factor), None)
    if missed is None:
        return None
    remark = Line(_("{bottom} does not go into {chosen} exactly."), {"bottom": factor, "chosen": missed})
    return Following(Status.WRONG, remark=remark)


def follow(move: Move, written: t.Node) -> Following | None:
    factor = factor_in(move)
    if factor is None:
        return Following(Status.RIGHT) if move.verb in _FACTOR_VERBS else None
    return misfit(factor, *parts_of(written)) or Following(Status.RIGHT, simplifying.divided_by(written, int(factor)))


def follow_group(move: Move, part: t.Node, group: t.Node) -> Following | None:
    return follow(move, fraction(value_of(part), value_of(group))) if move.verb != "divide" else None


def follow_conversion(move: Move, written: t.Node) -> Following | None:
    """Dividing the top by the bottom, or by 100 for a percent, is a start on any other form."""
    amounts = [value_of(amount) for amount in move.amounts]
    if isinstance(written, t.Percent | t.Frac) and move.verb == "divide":
        bottom = 100 if isinstance(written, t.Percent) else parts_of(written)[1]
        return Following(Status.RIGHT) if amounts[-1:] in ([], [bottom]) else None
    return None


def follow_to_percent(move: Move, written: t.Node) -> Following | None:
    if move.verb == "multiply" and [value_of(amount) for amount in move.amounts] == [100]:
        return Following(Status.RIGHT)
    return follow_conversion(move, written)


def wholes_in(fact: t.Equation, written: t.Node) -> Rewrite | None:
    """ "4 goes into 7 once", on the way from 7/4 to a mixed number."""
    if not isinstance(written, t.Frac) or not t.is_literal(written):
        return None
    top, bottom = parts_of(written)
    return Rewrite() if alike(fact.left, times(bottom, top // bottom)) else None


def one_piece(fact: t.Equation, written: t.Node) -> Rewrite | None:
    """ "1/8 is 12.5%", on the way to 3/8."""
    is_a_fraction = isinstance(written, t.Frac) and t.is_literal(written)
    return Rewrite() if is_a_fraction and value_of(fact.left) * parts_of(written)[1] == 1 else None


def quantities(written: t.Node) -> Iterator[Quantity]:
    """The same number in any form is on the way."""
    yield Quantity(decimal(value_of(written)))
    if isinstance(written, t.Mixed):
        yield from (Quantity(decimal(top)) for top in (written.whole * written.bottom, parts_of(written)[0]))
    elif value_of(written) > 1:
        yield from (Quantity(decimal(each)) for each in divmod(value_of(written), 1))
