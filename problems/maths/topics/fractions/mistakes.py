"""Fractions and mixed numbers."""

from fractions import Fraction
from math import lcm

from problems.maths.core import tree as t
from problems.maths.working.mistakes.parts import fraction, fractions, mixed, over, sign, simplified, whole
from problems.maths.working.mistakes.rule import Mistakes, gives, part_rule


def _whole_and_fraction(node: t.Node, *kinds: type[t.Binary]) -> tuple[int, int, int] | None:
    """n, a and b, if `node` joins n and a/b, in either order, by one of these operations."""
    if isinstance(node, kinds):
        for one, other in ((node.left, node.right), (node.right, node.left)):
            if (n := whole(one)) and (parts := fraction(other)):
                return n, *parts
    return None


@part_rule
def added_across(node: t.Node) -> Mistakes:
    if not isinstance(node, t.Add | t.Sub) or not (first := mixed(node.left)) or not (second := mixed(node.right)):
        return
    wholes, top, bottom = (x + sign(node) * y for x, y in zip(first, second, strict=True))
    if bottom:
        part = over(abs(top), abs(bottom))
        result = t.Add(t.number(wholes), part) if wholes else part
        mistake = gives(result, "no", first=over(1, first[2]), second=over(1, second[2]))
        yield mistake.asking("alike") if first[2] == second[2] else mistake


@part_rule
def numerators_not_scaled(node: t.Node) -> Mistakes:
    if not isinstance(node, t.Add | t.Sub) or not (first := mixed(node.left)) or not (second := mixed(node.right)):
        return
    (m, a, b), (n, c, d) = first, second
    for common in (lcm(b, d), b * d, max(b, d)) if b != d else ():
        top, bottom = (a, b) if b < d else (c, d)
        part, wholes = over(a + sign(node) * c, common), m + sign(node) * n
        result = t.Add(t.number(wholes), part) if wholes else part
        yield gives(result, "no", before=over(top, bottom), after=over(top, common))


@part_rule
def kept_denominator(node: t.Node) -> Mistakes:
    if parts := fractions(node, t.Mul, t.Div):
        a, b, c, d = parts
        common = lcm(b, d)
        first, second = a * common // b, c * common // d
        if isinstance(node, t.Mul):
            yield gives(over(first * second, common), b * d, first=b, second=d)
        elif second and first % second == 0:
            yield gives(over(first // second, common), Fraction(d, c), divisor=over(c, d)).asking("dividing")


@part_rule
def whole_times_both(node: t.Node) -> Mistakes:
    if parts := _whole_and_fraction(node, t.Mul):
        n, a, b = parts
        yield gives(over(n * a, n * b), "yes", before=over(a, b), after=over(n * a, n * b))


@part_rule
def divided_without_flipping(node: t.Node) -> Mistakes:
    if isinstance(node, t.Div) and (mixed(node.left) or mixed(node.right)) and (size := t.evaluate(node.right)):
        mistake = gives(t.Mul(node.left, node.right), 1 / size, divisor=t.ungroup(node.right))
        yield mistake.asking("by_counting") if isinstance(node.left, t.Num) and size.numerator == 1 else mistake


@part_rule
def flipped_wrong_fraction(node: t.Node) -> Mistakes:
    if isinstance(node, t.Div) and (mixed(node.left) or mixed(node.right)):
        yield gives(t.Div(node.right, node.left), t.ungroup(node.right), "second", division=node)


@part_rule
def flipped_both_fractions(node: t.Node) -> Mistakes:
    if isinstance(node, t.Div) and fractions(node, t.Div):
        yield gives(t.Div(t.number(1), t.Mul(node.left, node.right)), t.ungroup(node.right), division=node)


@part_rule
def divided_and_dropped_remainders(node: t.Node) -> Mistakes:
    if (parts := fractions(node, t.Div)) and all(parts):
        a, b, c, d = parts
        yield gives(over(max(a, c) // min(a, c), max(b, d) // min(b, d)), Fraction(d, c), divisor=over(c, d))


@part_rule
def cross_multiplied(node: t.Node) -> Mistakes:
    if parts := fractions(node, t.Mul):
        a, b, c, d = parts
        for result in (over(a * d, b * c), over(b * c, a * d), a * d + b * c, int(f"{a * d}{b * c}")):
            yield gives(result, a * c, a=a, c=c)


@part_rule
def whole_times_bottom(node: t.Node) -> Mistakes:
    if parts := _whole_and_fraction(node, t.Mul):
        n, a, b = parts
        yield gives(over(a, n * b), "more", n=n, fraction=over(a, b))


@part_rule
def whole_joined_to_top(node: t.Node) -> Mistakes:
    if parts := _whole_and_fraction(node, t.Add, t.Sub):
        n, a, b = parts
        top = abs(n + sign(node) * a)
        for bottom in (b, b + sign(node)):
            yield gives(over(top, bottom), over(n * b, b), n=n, bottom=b)


@part_rule
def mixed_without_regrouping(node: t.Node) -> Mistakes:
    if not isinstance(node, t.Sub) or not (second := mixed(node.right)):
        return
    first = (wholes, 0, second[2]) if (wholes := whole(node.left)) else mixed(node.left)
    if first and first[0] and (short := Fraction(*second[1:]) - Fraction(*first[1:])) > 0:
        yield gives(first[0] - second[0] + short, first[2], piece=over(1, first[2]))


@part_rule
def borrowed_ten_for_a_whole(node: t.Node) -> Mistakes:
    if isinstance(node, t.Sub) and (first := mixed(node.left)) and (second := mixed(node.right)) and first[0]:
        common = lcm(first[2], second[2])
        if (top := first[1] * common // first[2] - second[1] * common // second[2]) < 0:
            yield gives(first[0] - 1 - second[0] + Fraction(top + 10, common), common, piece=over(1, common))


@part_rule
def mixed_parts_apart(node: t.Node) -> Mistakes:
    if not isinstance(node, t.Mul | t.Div):
        return
    for one, other in ((node.left, node.right), (node.right, node.left)):
        if isinstance(one, t.Mixed) and one.bottom:
            wholes, part = t.number(one.whole), over(one.top, one.bottom)
            improper = over(one.whole * one.bottom + one.top, one.bottom)
            if isinstance(other, t.Mixed) and one is node.left:
                apart = t.Add(
                    type(node)(wholes, t.number(other.whole)), type(node)(part, over(other.top, other.bottom))
                )
                yield gives(apart, improper, mixed=one)
            elif whole(other):
                yield gives(t.Add(type(node)(wholes, other), part), improper, mixed=one)


@part_rule
def cancelled_one_term(node: t.Node) -> Mistakes:
    if isinstance(node, t.Frac | t.Div) and isinstance(top := t.ungroup(node.left), t.Add | t.Sub):
        left, right = (t.Div(term, node.right) for term in t.children(top))
        for parts, missed in (((left, top.right), right), ((top.left, right), left)):
            yield gives(type(top)(*parts), simplified(missed), top=top, term=missed.left, bottom=node.right)
