"""Negative numbers."""

from problems.maths.core import tree as t
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.parts import negative
from problems.maths.working.mistakes.probes import put_in
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistake, Mistakes, gives, on_every_part, part_rule, rule


@rule
def double_negative(problem: Problem) -> Mistakes:
    """In a story it is a distance across zero, and no debt is taken away."""
    match problem.task:
        case t.Sub(high, low) if not problem.bare and negative(low) and not negative(high):
            yield gives(t.Sub(high, t.unsigned(low)), t.unsigned(low), low=t.ungroup(low), high=high).asking(
                "on_a_line"
            )
        case _:
            yield from on_every_part(_subtracted_its_size, problem)


def _subtracted_its_size(node: t.Node) -> Mistakes:
    if isinstance(node, t.Sub) and negative(node.right):
        yield gives(t.Sub(node.left, t.unsigned(node.right)), "more", size=t.unsigned(node.right))


@part_rule
def added_sizes_kept_sign(node: t.Node) -> Mistakes:
    if isinstance(node, t.Add) and negative(node.left) != negative(node.right):
        below, above = (node.left, node.right) if negative(node.left) else (node.right, node.left)
        if t.is_literal(below) and t.is_literal(above):
            yield gives(t.Neg(t.Add(t.unsigned(below), above)), Term.RIGHT, start=t.ungroup(below), move=above)


@rule
def ignored_sign(problem: Problem) -> Mistakes:
    if problem.task and (signed := [part for part in t.walk(problem.task) if isinstance(part, t.Neg)]):
        dropped = t.transform(problem.task, lambda part: part.operand if isinstance(part, t.Neg) else part)
        if product := _sign_of_product(dropped, problem.task):
            yield product
        elif t.is_literal(signed[0]):
            yield gives(dropped, Term.LEFT, Term.NEGATIVE, negative=signed[0])
        elif isinstance(power := signed[0].operand, t.Pow) and not t.variables(power):
            yield gives(dropped, Term.NEGATIVE, negative=signed[0], size=power, base=power.left).asking("power")
        else:
            yield gives(dropped, "no", negative=signed[0], size=signed[0].operand).asking("letters")


@rule
def sign_of_result(problem: Problem) -> Mistakes:
    if problem.kind == "reciprocal" or not problem.key_tree or not (size := problem.key_size):
        return
    result, task = t.unsigned(problem.key_tree) if size < 0 else t.Neg(problem.key_tree), problem.task
    sign = Term.NEGATIVE if size < 0 else Term.POSITIVE
    if product := _sign_of_product(result, task):
        yield product
    elif isinstance(task, t.Add | t.Sub) and _on_plain_numbers(task):
        way = "left" if negative(task.right) == isinstance(task, t.Add) else "right"
        yield gives(result, sign, start=t.ungroup(task.left), size=t.unsigned(task.right)).asking(way)
    elif isinstance(task, t.Equation) and len(t.variables(task)) == 1:
        yield put_in(result, task.left if t.variables(task.left) else task.right).asking("equation")
    else:
        yield gives(result, sign)


def _on_plain_numbers(task: t.Node) -> bool:
    return all(map(t.is_literal, t.children(task)))


def _sign_of_product(result: t.Node, task: t.Node | None) -> Mistake | None:
    if not isinstance(task, t.Mul | t.Div) or not _on_plain_numbers(task):
        return None
    sign = Term.POSITIVE if negative(task.left) == negative(task.right) else Term.NEGATIVE
    return gives(result, sign, first=t.ungroup(task.left)).asking("flips" if negative(task.right) else "keeps")


@part_rule
def sign_rule_on_sum(node: t.Node) -> Mistakes:
    if isinstance(node, t.Add) and negative(node.left) and negative(node.right):
        first, second = t.unsigned(node.left), t.unsigned(node.right)
        for result in (t.Sub(first, second), t.Sub(second, first)):
            yield gives(result, "more", first=first, second=second)


@rule
def reciprocal_for_opposite(problem: Problem) -> Mistakes:
    if problem.kind == "opposite":
        size = problem.sizes[0]
        for result in (1 / size, -1 / size):
            yield gives(result, 0)
