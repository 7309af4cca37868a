"""The pieces of work that students do while factoring, and the moves that they name."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.expressions.terms import divided, has_sum, is_polynomial, split
from problems.maths.topics.factoring import shapes, steps
from problems.maths.working.claims import ROW, Move
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Following, Quantity, Rewrite, Status


def quantities(line: t.Node) -> Iterator[Quantity]:
    terms = shapes.in_order(line)
    outside = shapes.leading_factor(terms)
    rest = [divided(term, outside) for term in terms]
    if outside != shapes.ONE:
        yield from map(Quantity, (outside, t.unsigned(outside)))
        yield from map(Quantity, rest)
    if shapes.is_trinomial(rest):
        yield from (Quantity(decimal(each)) for each in shapes.pair_for(rest))


def towards_the_pair(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """2 × 3 = 6, 1 × 6 = 6 or 2 + 3 = 5, said of x^2 + 5x + 6; and 2 × 3 = 6, said of 2x^2 + 5x + 3."""
    if not isinstance(part, t.Add | t.Sub) or not isinstance(left, t.Mul | t.Add | t.Sub) or t.variables(left):
        return None
    if len(t.terms(part)) != 3 or not is_polynomial(part) or not shapes.is_trinomial(terms := shapes.in_order(part)):
        return None
    a, b, c = (split(term)[0] for term in terms)
    if isinstance(left, t.Mul):
        return Rewrite() if t.evaluate(right) == a * c else None
    added = sorted(t.evaluate(term) or Fraction(0) for term in t.terms(left))
    return Rewrite() if t.evaluate(right) == b and tuple(added) == shapes.pair_for(terms) else None


def _tried_pair(said: Sequence[t.Node], terms: Sequence[t.Node]) -> Following | None:
    """ "2 and 6", for x^2 + 7x + 12. The right pair is heard as the two values that it is."""
    if len(said) != 2 or not all(map(t.is_literal, said)) or not shapes.is_trinomial(terms):
        return None
    (first, second), (a, b, c) = map(value_of, said), (split(term)[0] for term in terms)
    if first * second == -a * c and min(first, second) < 0:
        remark = _("Check the signs: they multiply to {product}, and we need {wanted}.")
        return Following(Status.WRONG, remark=Line(remark, {"product": first * second, "wanted": a * c}))
    if first * second != a * c or first + second == b:
        return None
    remark = _("They multiply to {product}, but they add up to {sum}, and we need {wanted}.")
    return Following(Status.WRONG, remark=Line(remark, {"product": a * c, "sum": first + second, "wanted": b}))


def follow(move: Move, line: t.Node) -> Following | None:
    sums = [factor for factor in shapes.factors_of(line) if has_sum(factor)]
    terms = shapes.in_order(sums[0]) if sums else [line]
    if move.verb == ROW:
        return _tried_pair(move.amounts, terms)
    if move.verb == "seek_pair" and shapes.is_trinomial(terms):
        a, b, c = (split(term)[0] for term in terms)
        return Following(Status.RIGHT) if [*map(t.evaluate, move.amounts[-2:])] == [a * c, b] else None
    if move.verb == "group":
        return Following(Status.RIGHT) if len(terms) == 4 or shapes.is_trinomial(terms) else None
    if move.verb not in ("take_out", "common_factor", "divide") or len(move.amounts) != 1 or has_sum(move.amounts[0]):
        return None
    said, greatest = t.unsigned(move.amounts[0]), shapes.common_factor(terms)
    if split(said) == split(greatest):
        return Following(Status.RIGHT, steps.next_stage(line)[1:] if greatest != shapes.ONE else [])
    if split(shapes.common_factor([said, greatest])) == split(said):
        remark = _("Yes, {said} goes into every term. Something bigger does too.")
        return Following(Status.RIGHT, remark=Line(remark, {"said": said}))
    remark = _("{said} does not go into every term, so it cannot come out.")
    return Following(Status.WRONG, remark=Line(remark, {"said": said})) if move.verb != "divide" else None
