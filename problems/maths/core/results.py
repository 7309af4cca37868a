"""What a calculation comes to, written as its own numbers are."""

from fractions import Fraction

from problems.maths.core import tree as t


def value_of(node: t.Node) -> Fraction:
    """The value of a tree that is known to have one."""
    value = t.evaluate(node)
    if value is None:
        raise ArithmeticError(node)
    return value


def in_decimals(node: t.Node) -> bool:
    """Whether results are better written as decimals, because `node` is."""
    return any(map(t.is_decimal, t.walk(node)))


def result_of(node: t.Node) -> t.Node:
    """The value of `node`, as a decimal or a fraction to match it."""
    fractions = any(isinstance(part, t.Frac | t.Mixed) for part in t.walk(node))
    return t.number(value_of(node), decimal=in_decimals(node) or not fractions)
