"""Which operation, and in which order."""

from dataclasses import replace

from problems.maths.core import tree as t
from problems.maths.topics.order_of_operations.steps import TERMS, has_several, which_first
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.parts import bracketed_sum, fractions, simplified, whole
from problems.maths.working.mistakes.probes import wrong_size
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistake, Mistakes, gives, part_rule, rule

_Operation = type[t.Binary]
_ADDING: tuple[_Operation, ...] = (t.Add, t.Sub)
_MULTIPLYING: tuple[_Operation, ...] = (t.Mul, t.Div)
_MISTAKEN_FOR: dict[_Operation, tuple[_Operation, ...]] = {
    t.Add: (t.Sub, t.Mul),
    t.Sub: (t.Add,),
    t.Mul: (t.Add, t.Div),
    t.Div: (t.Mul, t.Sub),
}


def _row(node: t.Node, *, through_brackets: bool = False) -> tuple[list[t.Node], list[_Operation]]:
    """The numbers of a calculation as they stand on the page, and the operations between them."""
    node = t.ungroup(node) if through_brackets else node
    if not isinstance(node, _ADDING + _MULTIPLYING):
        return [node], []
    (left, before), (right, after) = (_row(side, through_brackets=through_brackets) for side in t.children(node))
    return left + right, [*before, type(node), *after]


def _worked(numbers: list[t.Node], operations: list[_Operation], *rounds: tuple[_Operation, ...]) -> t.Node:
    """The tree that does each round's operations in turn, from the left."""
    numbers, operations = list(numbers), list(operations)
    for kinds in rounds:
        while (at := next((at for at, kind in enumerate(operations) if kind in kinds), None)) is not None:
            numbers[at : at + 2] = [operations.pop(at)(numbers[at], numbers[at + 1])]
    return numbers[0]


def _out_of_order(task: t.Node, *rounds: tuple[_Operation, ...]) -> Mistake:
    replies = [reply for step in which_first(task) for reply in (step.answer, *step.accepts)]
    return gives(_worked(*_row(task), *rounds), *replies, task=task)


def _has_brackets(node: t.Node) -> bool:
    return any(isinstance(part, t.Group) and not t.is_literal(part) for part in t.walk(node))


def _calculation(problem: Problem) -> t.Node | None:
    return problem.task if problem.task and has_several(problem.task) else None


@rule
def left_to_right(problem: Problem) -> Mistakes:
    if (task := _calculation(problem)) and not _has_brackets(task):
        yield _out_of_order(task, _ADDING + _MULTIPLYING)


@rule
def ignored_brackets(problem: Problem) -> Mistakes:
    if (task := _calculation(problem)) and _has_brackets(task):
        inside = next(part.operand for part in t.walk(task) if isinstance(part, t.Group) and not t.is_literal(part))
        opened = t.transform(task, _power_on_last)
        row = _row(opened, through_brackets=True)
        for rounds in ((_MULTIPLYING, _ADDING), (_MULTIPLYING + _ADDING,)):
            yield gives(_worked(*row, *rounds), simplified(inside), inside=inside)


def _power_on_last(node: t.Node) -> t.Node:
    if isinstance(node, t.Pow) and (inner := bracketed_sum(node.left)):
        return replace(inner, right=t.Pow(inner.right, node.right))
    return node


@rule
def operations_in_strict_order(problem: Problem) -> Mistakes:
    if task := _calculation(problem):
        yield _out_of_order(task, (t.Mul,), (t.Div,), (t.Add,), (t.Sub,))


@rule
def added_before_multiplying(problem: Problem) -> Mistakes:
    if task := _calculation(problem):
        yield _out_of_order(task, _ADDING, _MULTIPLYING)


@rule
def swapped_operation(problem: Problem) -> Mistakes:
    task = problem.task if problem.task and t.evaluate(problem.task) is not None else None
    if isinstance(task, t.Binary) and len(_row(task, through_brackets=True)[1]) == 1:
        for kind in _MISTAKEN_FOR[type(task)]:
            # A product of fractions that comes out as their quotient was cross-multiplied.
            if not (kind is t.Div and fractions(task, t.Mul)):
                mistake = gives(kind(task.left, task.right), TERMS[type(task)], task, task=task)
                if problem.bare and _starts_below_zero(task):
                    way = Term.RIGHT if isinstance(task, t.Add) else Term.LEFT
                    yield gives(mistake.result, way, task=task, start=task.left).asking("below_zero")
                else:
                    yield mistake.asking("bare") if problem.bare else mistake
    elif task and set((row := _row(task))[1]) == set(_ADDING):
        taken = row[0][row[1].index(t.Sub) + 1]
        yield gives(_worked(row[0], [t.Add] * len(row[1]), _ADDING), Term.SUBTRACT, amount=taken).asking("several")


def _starts_below_zero(task: t.Binary) -> bool:
    """One who gets 1 for -2 - 3 has read the sign, and does not know which way it goes."""
    return isinstance(task, t.Add | t.Sub) and isinstance(task.left, t.Neg) and isinstance(task.right, t.Num)


@rule
def reversed_order(problem: Problem) -> Mistakes:
    key = problem.key_tree
    written = key.right if isinstance(key, t.Equation) else key
    for node in (problem.task, written if written and t.variables(written) else None):
        if isinstance(node, t.Sub | t.Div) or (isinstance(node, t.Frac) and not t.is_literal(node)):
            turned = type(node)(node.right, node.left)
            if isinstance(node, t.Div) and not problem.bare and (size := problem.key_size) and size > 0:
                yield wrong_size(turned, size, than=t.number(1)).asking("story")
                continue
            yield gives(replace(key, right=turned) if isinstance(key, t.Equation) else turned, "no")


@part_rule
def zero_changes_nothing(node: t.Node) -> Mistakes:
    if isinstance(node, t.Mul) and 0 in (whole(node.left), whole(node.right)):
        yield gives(t.Add(node.left, node.right), 0, count=whole(node.left) or whole(node.right) or 2)
