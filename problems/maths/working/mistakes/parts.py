"""Small readings of a tree that many rules share."""

from fractions import Fraction

from problems.maths.core import tree as t
from problems.maths.core.polynomial import from_polynomial, polynomial
from problems.maths.working.drafts import in_decimals


def whole(node: t.Node) -> int | None:
    """The value of a written whole number without a sign."""
    node = t.ungroup(node)
    return int(node.value) if isinstance(node, t.Num) and not node.places else None


def fraction(node: t.Node) -> tuple[int, int] | None:
    """The top and bottom of a written fraction, as they were written."""
    node = t.ungroup(node)
    if isinstance(node, t.Frac) and (top := whole(node.left)) is not None and (bottom := whole(node.right)):
        return top, bottom
    return None


def mixed(node: t.Node) -> tuple[int, int, int] | None:
    """The wholes, top and bottom of a mixed number or a fraction."""
    node = t.ungroup(node)
    if isinstance(node, t.Mixed):
        return (node.whole, node.top, node.bottom) if node.bottom else None
    return (0, *parts) if (parts := fraction(node)) else None


def fractions(node: t.Node, *kinds: type[t.Binary]) -> tuple[int, int, int, int] | None:
    """a, b, c and d, if `node` joins a/b and c/d by one of these operations."""
    if isinstance(node, kinds) and (first := fraction(node.left)) and (second := fraction(node.right)):
        return *first, *second
    return None


def numerals(node: t.Node, *kinds: type[t.Binary]) -> tuple[t.Num, t.Num] | None:
    """The two sides, if `node` joins two written whole numbers or decimals by one of these operations."""
    if isinstance(node, kinds) and isinstance(node.left, t.Num) and isinstance(node.right, t.Num):
        return None if node.left.repeating or node.right.repeating else (node.left, node.right)
    return None


def over(top: int, bottom: int) -> t.Node:
    """top/bottom, not reduced."""
    return t.Frac(t.number(top), t.number(bottom))


def decimal(value: Fraction) -> t.Node:
    return t.number(value, decimal=True)


def simplified(node: t.Node) -> t.Node:
    """`node` worked out, as far as that can be done."""
    terms = polynomial(node)
    return node if terms is None else from_polynomial(terms, decimal=in_decimals(node))


def negative(node: t.Node) -> bool:
    return isinstance(t.ungroup(node), t.Neg)


def sign(node: t.Node) -> int:
    """-1 for a subtraction, else 1."""
    return -1 if isinstance(node, t.Sub) else 1


def bracketed_sum(node: t.Node) -> t.Add | t.Sub | None:
    inner = t.ungroup(node)
    return inner if isinstance(node, t.Group) and isinstance(inner, t.Add | t.Sub) else None


def total(terms: list[t.Node]) -> t.Node:
    return terms[0] if len(terms) == 1 else t.Add(total(terms[:-1]), terms[-1])
