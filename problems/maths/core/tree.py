"""Expression trees that remember how they were written, and their exact values.

A `Num` is never negative: -3 is `Neg(Num(3))`, and 5 - (-3) is `Sub(Num(5), Group(Neg(Num(3))))`. A slash makes a
`Frac`, which binds tighter than ÷ and ×, so 2/3 ÷ 4/5 is `Div(Frac, Frac)`.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from decimal import Decimal
from fractions import Fraction

from problems.maths.core import limits


@dataclass(frozen=True)
class Node:
    """Any part of an expression, equation or inequality."""


@dataclass(frozen=True)
class Num(Node):
    """A whole number or a decimal. `text` is its digits as written ("0.50", "0.333..."), with a decimal point."""

    value: Fraction
    text: str

    def __hash__(self) -> int:
        return hash(self.text)  # A fraction's hash is slow.

    @property
    def repeating(self) -> bool:
        return self.text.endswith("...")

    def padded(self, places: int) -> "Num":
        """With zeros added, up to that many decimal places."""
        wholes, _, tail = self.text.partition(".")
        return Num(self.value, f"{wholes}.{tail.ljust(places, '0')}")

    @property
    def places(self) -> int:
        return len(self.text.removesuffix("...").partition(".")[2])


@dataclass(frozen=True)
class Mixed(Node):
    whole: int
    top: int
    bottom: int


@dataclass(frozen=True)
class Var(Node):
    name: str


@dataclass(frozen=True)
class Pi(Node):
    pass


@dataclass(frozen=True)
class Unary(Node):
    operand: Node


class Neg(Unary):
    pass


class Group(Unary):
    """Brackets that the writer put there."""


class Abs(Unary):
    pass


class Percent(Unary):
    pass


class PlusMinus(Unary):
    """±a. It has no one value; reading turns it into two."""


@dataclass(frozen=True)
class Root(Unary):
    index: int = 2


@dataclass(frozen=True)
class Binary(Node):
    left: Node
    right: Node


class Add(Binary):
    pass


class Sub(Binary):
    pass


@dataclass(frozen=True)
class Mul(Binary):
    implicit: bool = False


class Div(Binary):
    """a ÷ b."""


class Frac(Binary):
    """a/b, not reduced."""


class Pow(Binary):
    pass


class Equation(Binary):
    pass


@dataclass(frozen=True)
class Inequality(Binary):
    sign: str  # one of < ≤ > ≥ ≠


def number(value: Fraction | int, *, decimal: bool = False) -> Node:
    """The simplest tree for `value`: a whole number or a fraction, or with `decimal` its decimal if that ends."""
    value = Fraction(value)
    if value < 0:
        return Neg(number(-value, decimal=decimal))
    if value.denominator == 1:
        return Num(value, str(value.numerator))
    if decimal and (places := decimal_places(value)) is not None:
        digits = Decimal(int(value * 10**places)).as_tuple().digits
        return Num(value, f"{Decimal((0, digits, -places)):f}")
    return Frac(number(value.numerator), number(value.denominator))


def mixed(value: Fraction) -> Node:
    if value < 0:
        return Neg(mixed(-value))
    return Mixed(value // 1, value.numerator % value.denominator, value.denominator)


def decimal_places(value: Fraction) -> int | None:
    """How many places the decimal of `value` has, or None if it never ends."""
    bottom, places = value.denominator, 0
    while (shared := math.gcd(bottom, 10)) > 1:
        bottom, places = bottom // shared, places + 1
    return places if bottom == 1 else None


def children(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Binary):
        return node.left, node.right
    return (node.operand,) if isinstance(node, Unary) else ()


def walk(node: Node) -> Iterator[Node]:
    """`node` and everything under it, parents first, left to right."""
    waiting = [node]
    while waiting:
        yield (current := waiting.pop())
        if not isinstance(current, Num):
            waiting += children(current)[::-1]


def transform(node: Node, change: Callable[[Node], Node]) -> Node:
    """Rebuild `node` from the leaves up, passing each part through `change`."""
    parts = {field.name: getattr(node, field.name) for field in fields(node)}
    rebuilt = {name: transform(part, change) for name, part in parts.items() if isinstance(part, Node)}
    return change(replace(node, **rebuilt) if rebuilt else node)


def substitute(node: Node, values: Mapping[str, Node]) -> Node:
    return transform(node, lambda part: values.get(part.name, part) if isinstance(part, Var) else part)


def cases(node: Node) -> tuple[Node, ...]:
    """`node` with each ± as a plus, and then as a minus; or just itself, if it has none."""
    plus = transform(node, lambda part: part.operand if isinstance(part, PlusMinus) else part)
    minus = transform(node, lambda part: Neg(part.operand) if isinstance(part, PlusMinus) else part)
    return (node,) if plus == minus else (plus, minus)


def ungroup(node: Node) -> Node:
    """`node` without the brackets around it."""
    while isinstance(node, Group):
        node = node.operand
    return node


def unsigned(node: Node) -> Node:
    """`node` without the brackets around it or a minus sign before it."""
    node = ungroup(node)
    return ungroup(node.operand) if isinstance(node, Neg) else node


def variables(node: Node) -> frozenset[str]:
    if isinstance(node, Num):
        return frozenset()
    return frozenset(part.name for part in walk(node) if isinstance(part, Var))


def terms(node: Node) -> list[Node]:
    """The parts of a sum; one that is subtracted comes back inside a `Neg`."""
    if isinstance(node, Add):
        return [*terms(node.left), node.right]
    return [*terms(node.left), Neg(node.right)] if isinstance(node, Sub) else [node]


def factors(node: Node) -> list[Node]:
    """The parts of a product."""
    return [*factors(node.left), *factors(node.right)] if isinstance(node, Mul) else [node]


def is_decimal(node: Node | None) -> bool:
    """A percent counts as one."""
    return isinstance(node, Percent) or (isinstance(node, Num) and node.places > 0)


def is_literal(node: Node) -> bool:
    """Whether `node` is one written number (-3, 0.5, 6/8, 1 1/2, 20%) and not a calculation."""
    match unsigned(node):
        case Num() | Mixed():
            return True
        case Frac(top, bottom):
            return all(isinstance(part, Num) and not part.places for part in (unsigned(top), unsigned(bottom)))
        case Percent(operand):
            return is_literal(operand)
    return False


def evaluate(node: Node, values: Mapping[str, Fraction] | None = None) -> Fraction | None:
    """The exact value, or None if there is none: a letter, π, an inexact root, ÷ 0, an equation, or past the limits."""
    if isinstance(node, Num):
        return node.value
    match node:
        case Mixed(whole, top, bottom):
            return whole + Fraction(top, bottom) if bottom else None
        case Var(name):
            return values.get(name) if values else None
        case Unary(operand):
            inner = evaluate(operand, values)
            return None if inner is None else _apply_unary(node, inner)
        case Binary(left, right):
            if (a := evaluate(left, values)) is None or (b := evaluate(right, values)) is None:
                return None
            result = _apply_binary(node, a, b)
            return result if result is not None and _bits(result) <= limits.MAX_RESULT_BITS else None
    return None


def _apply_unary(node: Unary, value: Fraction) -> Fraction | None:
    match node:
        case Neg():
            return -value
        case Group():
            return value
        case Abs():
            return abs(value)
        case Percent():
            return value / 100
        case Root(index=index):
            return _root(value, index)
    return None


def _apply_binary(node: Binary, a: Fraction, b: Fraction) -> Fraction | None:
    match node:
        case Add():
            return a + b
        case Sub():
            return a - b
        case Mul():
            return a * b
        case Div() | Frac():
            return a / b if b else None
        case Pow():
            return _power(a, b)
    return None


def _power(base: Fraction, exponent: Fraction) -> Fraction | None:
    size = abs(exponent.numerator)
    if size > limits.MAX_EXPONENT or (_bits(base) - 1) * size > limits.MAX_RESULT_BITS or (not base and exponent <= 0):
        return None
    root = _root(base, exponent.denominator)
    return None if root is None else root**exponent.numerator


def _root(value: Fraction, index: int) -> Fraction | None:
    if index == 1:
        return value
    if not 1 < index <= limits.MAX_EXPONENT or (value < 0 and index % 2 == 0):
        return None
    top, bottom = (
        math.isqrt(whole) if index == 2 else round(whole ** (1 / index))
        for whole in (abs(value.numerator), value.denominator)
    )
    root = Fraction(top if value >= 0 else -top, bottom)
    return root if root**index == value else None


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())
