"""Mistakes with letters: opening parentheses, joining terms, and putting in numbers."""

from fractions import Fraction
from itertools import combinations

from problems.maths.core import tree as t
from problems.maths.core.polynomial import degree, from_polynomial, polynomial
from problems.maths.topics.expressions.substitution import hidden_product, values_in
from problems.maths.topics.expressions.terms import letter_part
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.parts import bracketed_sum, negative, simplified, total, whole
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, part_rule, rule, swap

_TERMS: dict[type[t.Node], Term] = {t.Add: Term.ADD, t.Sub: Term.SUBTRACT, t.Mul: Term.MULTIPLY}


def _letter(node: t.Node) -> t.Var:
    return t.Var(min(t.variables(node)))


@part_rule
def partial_distribution(node: t.Node) -> Mistakes:
    if isinstance(node, t.Mul):
        for factor, group in ((node.left, node.right), (node.right, node.left)):
            if (inner := bracketed_sum(group)) and not bracketed_sum(factor):
                first, *rest = t.terms(inner)
                last = t.unsigned(rest[-1])
                result = total([t.Mul(factor, first), *rest])
                yield gives(result, simplified(t.Mul(factor, last)), factor=factor, term=last)


@part_rule
def joined_before_multiplying(node: t.Node) -> Mistakes:
    match node:
        case t.Add(t.Num() as first, t.Mul(t.Num() as factor, group)) | t.Sub(
            t.Num() as first, t.Mul(t.Num() as factor, group)
        ) if bracketed_sum(group) and t.variables(group):
            joined = type(node)(first, factor)
            yield gives(t.Mul(t.Group(joined), group), "no", sum=joined, factor=factor)


@part_rule
def sign_not_distributed(node: t.Node) -> Mistakes:
    if isinstance(node, t.Sub | t.Neg):
        taken = t.children(node)[-1]
        factor, group = (taken.left, taken.right) if isinstance(taken, t.Mul) else (t.number(1), taken)
    elif isinstance(node, t.Mul) and negative(node.left):
        factor, group = t.unsigned(node.left), node.right
    else:
        return
    if inner := bracketed_sum(group):
        first, *rest = t.terms(inner)
        opened = t.Mul(factor, total([t.Neg(first), *rest]))
        result = t.Add(node.left, opened) if isinstance(node, t.Sub) else opened
        yield gives(result, simplified(t.Mul(t.Neg(factor), rest[-1])), factor=t.Neg(factor), term=rest[-1])


@part_rule
def multiplied_matching_terms(node: t.Node) -> Mistakes:
    if isinstance(node, t.Mul) and (first := bracketed_sum(node.left)) and (second := bracketed_sum(node.right)):
        ours, theirs = t.terms(first), t.terms(second)
        products: list[t.Node] = [t.Mul(a, b) for a, b in zip(ours, theirs, strict=False)]
        yield gives(total(products), len(ours) * len(theirs))


@rule
def combined_unlike_terms(problem: Problem) -> Mistakes:
    is_statement = isinstance(problem.task, t.Equation | t.Inequality)
    tree = problem.task if is_statement else problem.key_tree
    if tree is None:
        return
    for side in t.children(tree) if isinstance(tree, t.Equation | t.Inequality) else [tree]:
        if len(terms := polynomial(side) or {}) > 1:
            ordered = sorted(terms, key=degree, reverse=True)
            joined = tuple(sorted({name: power for term in reversed(ordered) for name, power in term}.items()))
            if size := sum(terms.values(), Fraction(0)):
                lump = from_polynomial({joined: size})
                first, second = _unlike_pair(problem.task) or _unlike_pair(side) or map(letter_part, ordered[:2])
                yield gives(swap(tree, side, lump), "no", first=first, second=second)


def _unlike_pair(tree: t.Node | None) -> tuple[t.Node, t.Node] | None:
    """Two terms of one sum, as they are written, whose letter parts differ."""
    for part in t.walk(tree) if tree else ():
        single = [(t.unsigned(each), set(found)) for each in t.terms(part) if len(found := polynomial(each) or {}) == 1]
        for (first, letters), (second, others) in combinations(single, 2):
            if letters != others:
                return first, second
    return None


@part_rule
def like_terms_multiplied(node: t.Node) -> Mistakes:
    if isinstance(node, t.Add) and len(terms := polynomial(node) or {}) == 1 and t.variables(node):
        ((monomial, size),) = terms.items()
        if monomial:
            squared = tuple((name, 2 * power) for name, power in monomial)
            for result in (from_polynomial({squared: size}), t.Mul(node.left, node.right)):
                yield gives(result, "no", letter=letter_part(monomial))


@rule
def letter_dropped(problem: Problem) -> Mistakes:
    task, key = problem.task, problem.key_tree
    if (
        isinstance(task, t.Sub)
        and key
        and t.variables(key)
        and len(terms := polynomial(key) or {}) == 1
        and () not in terms
    ):
        first, taken = (polynomial(side) or {} for side in t.children(task))
        for size in (*terms.values(), *(first.values() if isinstance(task.right, t.Var) else ())):
            yield gives(size, *taken.values(), task=task, letter=_letter(key))


@rule
def side_by_side_as_digits(problem: Problem) -> Mistakes:
    task = problem.task
    if isinstance(task, t.Equation) and len(t.variables(task)) == 1 and (term := hidden_product(task)):
        for digit in range(10):
            misread = _side_by_side(task, {_letter(task).name: t.number(digit)}, joined=True)
            if polynomial(misread) == {}:
                yield gives(digit, Term.MULTIPLY, term=term)
    elif problem.kind == "substitution" and (term := hidden_product(problem.parts[0])):
        yield gives(
            _side_by_side(problem.parts[0], values_in(problem.parts[1:]), joined=True), Term.MULTIPLY, term=term
        )


@rule
def side_by_side_as_sum(problem: Problem) -> Mistakes:
    if problem.kind == "substitution" and (term := hidden_product(problem.parts[0])):
        yield gives(
            _side_by_side(problem.parts[0], values_in(problem.parts[1:]), joined=False), Term.MULTIPLY, term=term
        )


def _side_by_side(task: t.Node, values: dict[str, t.Node], *, joined: bool) -> t.Node:
    """`task` with its values put in, and each unwritten × read as digits `joined`, or else as +."""

    def misread(node: t.Node) -> t.Node:
        if not isinstance(node, t.Mul) or not node.implicit:
            return node
        if not joined:
            return t.Add(node.left, node.right)
        a, b = whole(node.left), whole(node.right)
        return node if a is None or b is None else t.number(int(f"{a}{b}"))

    return t.transform(t.substitute(task, values), misread)


@rule
def words_as_wrong_operation(problem: Problem) -> Mistakes:
    key = problem.key_tree
    if problem.task or not isinstance(key, t.Add | t.Sub | t.Mul | t.Div | t.Frac) or not t.variables(key):
        return
    if all(isinstance(side, t.Var | t.Num) for side in t.children(key)):
        for kind in (t.Add, t.Sub, t.Mul, t.Div):
            yield gives(kind(key.left, key.right), _TERMS.get(type(key), Term.DIVIDE), letter=_letter(key))
