"""A calculation that is known to be right, as a plan whose quantities have the story's names."""

from problems.maths.core import tree as t
from problems.maths.stories.chart import join
from problems.maths.stories.plan import Plan
from problems.maths.stories.quantities import Quantity
from problems.maths.stories.stages import plan_of
from problems.maths.stories.story import Story
from problems.maths.stories.terms import Operation, Term, given

_OPERATIONS: dict[type[t.Node], Operation] = {t.Add: t.Add, t.Sub: t.Sub, t.Mul: t.Mul, t.Div: t.Div, t.Frac: t.Div}


def is_arithmetic(node: t.Node) -> bool:
    """Whether it only adds, subtracts, multiplies and divides written numbers."""
    node = t.ungroup(node)
    return t.is_literal(node) or (type(node) in _OPERATIONS and all(map(is_arithmetic, t.children(node))))


def named_plan(calculation: t.Node, story: Story) -> Plan | None:
    """A step that the words say nothing of is left `UNNAMED`."""
    if not is_arithmetic(calculation) or t.is_literal(calculation) or t.evaluate(calculation) is None:
        return None
    leaves = [given(quantity, place) for place, quantity in enumerate(story.quantities)]
    return plan_of(_term(calculation, leaves, story), story)


def _term(node: t.Node, leaves: list[Term], story: Story) -> Term:
    node = t.ungroup(node)
    if t.is_literal(node) and not _divides_two_numbers(node, leaves):
        return _leaf(node, leaves)
    operation = _OPERATIONS[type(node)]
    a, b = (_term(part, leaves, story) for part in t.children(node))
    return join(operation, a, b, story)


def _divides_two_numbers(node: t.Node, leaves: list[Term]) -> bool:
    """48/6, where the story has 48 and 6 and no such fraction."""
    stated = {leaf.given.number for leaf in leaves if leaf.given}
    return isinstance(node, t.Frac) and node not in stated and node.left in stated and t.evaluate(node.left) != 1


def _leaf(number: t.Node, leaves: list[Term]) -> Term:
    """Of equal numbers in the story, each is taken in turn."""
    leaf = next((each for each in leaves if each.given and each.given.number == number), None)
    if leaf is None:
        return given(Quantity(number, implied=True), len(leaves))
    leaves.append(leaves.pop(leaves.index(leaf)))
    return leaf
