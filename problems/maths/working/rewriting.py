"""Using a true equality to write a line again. Whatever the method, the line keeps its value."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, reduce

from problems.maths.checking.compare import same_tree
from problems.maths.core import tree as t
from problems.maths.core.write import write
from problems.maths.working.registry import topics
from problems.maths.working.sums import result_of
from problems.maths.working.topic import Rewrite

_TABLE = frozenset(map(str, range(10)))


@lru_cache(maxsize=512)
def rewritten(line: t.Node, fact: t.Equation) -> Rewrite | None:
    """The whole of `line` with `fact` used, or None if no method that we know has a use for it."""
    every = list(parts_of(line))
    # Nobody works the 6 ÷ 3 of a longer line by a method, so a fact that fits one does so by chance.
    hard = [part for part in every if part is line or not _is_a_table_fact(part)]
    hard = [part for part in hard if not (_reaches_outside(fact, part, line) or _reaches_inside(fact, part))]
    forms, methods = list(forms_of(fact)), [(method, hard) for topic in topics() for method in topic.methods]
    for method, parts in ((_as_it_stands, every), (_in_another_order, every), *methods):
        for left, right in forms:
            for part in parts:
                with suppress(ArithmeticError):
                    rewrite = method(part, left, right)
                    if rewrite and rewrite.part is None:
                        return rewrite
                    if rewrite and rewrite.part and same_tree(part, rewrite.part):
                        # Of one part among several, "20 still to go" would be heard as said of the whole.
                        why = None if part in t.terms(line) and part is not line else rewrite.why
                        return Rewrite(replaced(line, part, rewrite.part), why)
    return None


def _reaches_inside(fact: t.Equation, part: t.Node) -> bool:
    """The 90 of (240 - 90) ÷ 7.5 is no chunk of the 150 that is to be divided."""
    difference = t.ungroup(part.left) if isinstance(part, t.Div) else None
    is_divided = isinstance(fact.left, t.Div | t.Frac)
    return is_divided and isinstance(difference, t.Sub) and t.children(fact.left)[0] == difference.right


def parts_of(line: t.Node | None) -> Iterator[t.Node]:
    """Every operation and number in `line`, but not the top and bottom of a written fraction."""
    if line is None:
        return
    if not isinstance(line, t.Group | t.Equation | t.Inequality):
        yield line
    if isinstance(line, t.Group) or not t.is_literal(line):
        yield from (part for child in t.children(line) for part in parts_of(child))


def numbers_of(line: t.Node | None) -> list[t.Node]:
    return [part for part in parts_of(line) if t.is_literal(part)]


def forms_of(fact: t.Equation) -> Iterator[tuple[t.Node, t.Node]]:
    """6 × 100 = 600 says 600 ÷ 6 = 100 too, and 278 + 22 = 300 says 300 - 278 = 22."""
    left, right = t.ungroup(fact.left), t.ungroup(fact.right)
    yield left, right
    if not t.is_literal(right):
        return
    if isinstance(left, t.Mul) and isinstance(left.left, t.Frac) and t.evaluate(left.left.left) == 1:
        yield t.Div(left.right, left.left.right), right  # Half of 72 is 72 ÷ 2.
    if isinstance(left, t.Add | t.Mul) and all(map(t.is_literal, t.children(left))):
        inverse = t.Sub if isinstance(left, t.Add) else t.Div
        yield from ((inverse(right, a), b) for a, b in (t.children(left), t.children(left)[::-1]))
        if isinstance(left, t.Mul) and left.left == left.right:
            yield t.Root(right), left.left
    elif isinstance(left, t.Pow) and t.evaluate(left.right) in (2, 3):
        yield t.Root(right, int(t.evaluate(left.right) or 2)), left.left


def alike(a: t.Node, b: t.Node) -> bool:
    """Whether these are one calculation, but for brackets, the order of a sum or product, and how × is written."""
    return _shape(a) == _shape(b)


def replaced(line: t.Node, part: t.Node, new: t.Node) -> t.Node:
    """`line` with `new` for the first `part`, less any brackets that then hold a plain number."""
    if line == part:
        return new
    if isinstance(line, t.Unary):
        inner = replaced(line.operand, part, new)
        return inner if isinstance(line, t.Group) and t.is_literal(inner) else replace(line, operand=inner)
    if not isinstance(line, t.Binary) or t.is_literal(line):
        return line
    left = replaced(line.left, part, new)
    right = line.right if left != line.left else replaced(line.right, part, new)
    if isinstance(line, t.Add) and isinstance(right, t.Add | t.Sub) and right != line.right:
        return joined([left, *t.terms(right)])
    if isinstance(line, t.Mul) and not t.variables(right):
        return t.Mul(left, right, line.implicit and isinstance(right, t.Group))
    return replace(line, left=left, right=right)


def joined(terms: list[t.Node]) -> t.Node:
    """The sum of `terms`, with a negative one subtracted."""
    total = terms[0]
    for term in terms[1:]:
        total = t.Sub(total, term.operand) if isinstance(term, t.Neg) else t.Add(total, term)
    return total


def _reaches_outside(fact: t.Equation, part: t.Node, line: t.Node) -> bool:
    """4 × 2 could begin 24 ÷ 4, but in 24 ÷ 4 × 2 it is the line's own 2 that they have used."""
    inside, anywhere, used = ({*map(t.evaluate, numbers_of(whole))} for whole in (part, line, fact.left))
    return len(used) > 1 and used <= anywhere and not used <= inside


def _is_a_table_fact(part: t.Node) -> bool:
    is_operation = isinstance(part, t.Add | t.Sub | t.Mul | t.Div)
    return is_operation and all(isinstance(side, t.Num) and side.text in _TABLE for side in t.children(part))


def _as_it_stands(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    return Rewrite(right) if alike(part, left) and not alike(left, right) else None


def _in_another_order(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """Some of the terms of a sum, or of the factors of a product, taken first."""
    if isinstance(part, t.Add | t.Sub) and isinstance(left, t.Add | t.Sub):
        terms = t.terms(part)
        taken_together: list[t.Node] = [t.Neg(term) for term in t.terms(left)]
        return _gathered(terms, t.terms(left), right, t.Add) or _gathered(terms, taken_together, t.Neg(right), t.Add)
    if isinstance(part, t.Mul) and isinstance(left, t.Mul):
        return _gathered(t.factors(part), t.factors(left), right, t.Mul)
    if isinstance(part, t.Div) and isinstance(part.left, t.Mul) and isinstance(left, t.Div | t.Frac):
        shared = alike(part.right, left.right)
        return _gathered(t.factors(part.left), [left.left], right, t.Mul) if shared else None
    return None


def _gathered(pieces: list[t.Node], used: list[t.Node], result: t.Node, operation: type[t.Binary]) -> Rewrite | None:
    wanted, kept = Counter(map(_shape, used)), list[t.Node]()
    for piece in pieces:
        if not wanted[_shape(piece)]:
            kept.append(piece)
            continue
        if wanted.total() == len(used):
            kept.append(result)
        wanted[_shape(piece)] -= 1
    if wanted.total():
        return None
    return Rewrite(joined(kept) if operation is t.Add else reduce(t.Mul, kept))


@lru_cache(maxsize=1024)
def _shape(node: t.Node) -> str:
    node = t.ungroup(node)
    match node:
        case t.Num():
            return write(result_of(node))
        case t.Add() | t.Sub():
            return f"sum({sorted(map(_shape, t.terms(node)))})"
        case t.Mul():
            factors = [inner for factor in t.factors(node) for inner in t.factors(t.ungroup(factor))]
            signs = sum(isinstance(factor, t.Neg) for factor in factors)
            product = f"product({sorted(_shape(t.unsigned(factor)) for factor in factors)})"
            return "-" * signs + product
        case t.Neg(operand):
            return f"-{_shape(operand)}"
        case t.Pow(base, t.Num(value)) if 1 < value < 9 and value.denominator == 1:
            return _shape(reduce(t.Mul, [base] * int(value)))
        case t.Div() | t.Frac():
            top = t.ungroup(node.left)
            return "-" * isinstance(top, t.Neg) + f"over({_shape(t.unsigned(top))}, {_shape(node.right)})"
        case t.Binary() | t.Unary():
            return f"{type(node).__name__}{getattr(node, 'index', '')}({list(map(_shape, t.children(node)))})"
    return write(node)
