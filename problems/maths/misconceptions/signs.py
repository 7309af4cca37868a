"""Negative numbers."""

from problems.maths import tree as t
from problems.maths.misconceptions.parts import negative
from problems.maths.misconceptions.problem import Problem
from problems.maths.misconceptions.rule import Mistakes, gives, part_rule, rule


@part_rule
def double_negative(node: t.Node) -> Mistakes:
    if isinstance(node, t.Sub) and negative(node.right):
        yield gives(t.Sub(node.left, t.unsigned(node.right)), "more", size=t.unsigned(node.right))


@part_rule
def added_sizes_kept_sign(node: t.Node) -> Mistakes:
    if isinstance(node, t.Add) and negative(node.left) != negative(node.right):
        below, above = (node.left, node.right) if negative(node.left) else (node.right, node.left)
        if t.is_literal(below) and t.is_literal(above):
            yield gives(t.Neg(t.Add(t.unsigned(below), above)), "right", start=t.ungroup(below), move=above)


@rule
def ignored_sign(problem: Problem) -> Mistakes:
    if problem.task and (signed := [part for part in t.walk(problem.task) if isinstance(part, t.Neg)]):
        dropped = t.transform(problem.task, lambda part: part.operand if isinstance(part, t.Neg) else part)
        yield gives(dropped, "no", negative=signed[0], size=signed[0].operand)


@rule
def sign_of_result(problem: Problem) -> Mistakes:
    if problem.key_tree and (size := problem.key_size):
        yield gives(t.unsigned(problem.key_tree) if size < 0 else t.Neg(problem.key_tree))


@part_rule
def sign_rule_on_sum(node: t.Node) -> Mistakes:
    if isinstance(node, t.Add) and negative(node.left) and negative(node.right):
        first, second = t.unsigned(node.left), t.unsigned(node.right)
        for result in (t.Sub(first, second), t.Sub(second, first)):
            yield gives(result, "more", first=first, second=second)
