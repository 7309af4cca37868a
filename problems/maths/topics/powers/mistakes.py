"""Exponents."""

from problems.maths.core import tree as t
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.parts import bracketed_sum, fraction, negative, whole
from problems.maths.working.mistakes.rule import Mistakes, gives, part_rule
from problems.maths.working.sums import MOST_FACTORS, repeated


@part_rule
def power_as_product(node: t.Node) -> Mistakes:
    if not isinstance(node, t.Pow):
        return
    result, base, count = t.Mul(node.left, node.right), t.ungroup(node.left), whole(node.right)
    if count == 0 or negative(node.right):
        yield gives(result, Term.DIVIDE, base=base).asking("below_one")
    elif parts := fraction(t.ungroup(node.right)):
        yield gives(result, parts[1], power=node).asking("a_root")
    else:
        written_out = [repeated(node.left, count)] if count and count <= MOST_FACTORS else []
        yield gives(result, node.right, *written_out, power=node, base=base)


@part_rule
def base_and_exponent_swapped(node: t.Node) -> Mistakes:
    if isinstance(node, t.Pow) and whole(node.left) and (whole(node.right) or 0) > 1:
        yield gives(t.Pow(node.right, node.left), node.left, power=node)


@part_rule
def zero_exponent(node: t.Node) -> Mistakes:
    if isinstance(node, t.Pow) and whole(node.right) == 0:
        yield gives(node.left, Term.DIVIDE, base=node.left)


@part_rule
def negative_exponent(node: t.Node) -> Mistakes:
    if isinstance(node, t.Pow) and isinstance(t.ungroup(node.right), t.Neg):
        power = t.Pow(node.left, t.unsigned(node.right))
        for result in (t.Neg(power), t.Neg(t.Div(t.number(1), power))):
            yield gives(result, Term.DIVIDE, base=node.left)


@part_rule
def power_of_the_product(node: t.Node) -> Mistakes:
    if isinstance(node, t.Mul) and isinstance(power := node.right, t.Pow):
        yield gives(t.Pow(t.Mul(node.left, power.left), power.right), power.left, whole=node)


@part_rule
def power_on_one_factor(node: t.Node) -> Mistakes:
    if isinstance(node, t.Pow) and isinstance(base := t.ungroup(node.left), t.Mul | t.Frac):
        if isinstance(base, t.Frac):
            yield gives(t.Frac(t.Pow(base.left, node.right), base.right), node.right, base=node.left)
        else:
            for front in (base.left, t.Mul(base.left, node.right)):
                yield gives(t.Mul(front, t.Pow(base.right, node.right)), node.right, base=node.left)


@part_rule
def power_over_a_sum(node: t.Node) -> Mistakes:
    if isinstance(node, t.Pow) and (inner := bracketed_sum(node.left)):
        for kind in (type(inner), t.Add):
            yield gives(kind(t.Pow(inner.left, node.right), t.Pow(inner.right, node.right)), node.right, base=node.left)
