"""Naming the property of operations that an equation shows."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.checking.compare import same_tree
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Route, Term, ask

_MEANINGS = {
    Term.COMMUTATIVE: _("The numbers changed places. That is the commutative property."),
    Term.ASSOCIATIVE: _("The order is the same, but the grouping changed. That is the associative property."),
    Term.DISTRIBUTIVE: _("One number multiplies each part of a sum or difference. That is the distributive property."),
    Term.IDENTITY: _("Adding 0 or multiplying by 1 changes nothing. That is the identity property."),
    Term.INVERSE: _("A number and its inverse undo each other. That is the inverse property."),
}


def shown_by(equation: t.Node) -> Term | None:
    if not isinstance(equation, t.Equation) or not same_tree(equation.left, equation.right):
        return None
    left, right = (t.transform(side, _bare) for side in t.children(equation))
    return _from(left, right) or _from(right, left)


def routes(equation: t.Equation) -> Iterator[Route]:
    name = shown_by(equation)
    if name is None:
        return
    last = ask(
        "name_the_property",
        _("Which property is that: commutative, associative, distributive, identity or inverse?"),
        (
            _("Commutative swaps the order. Associative moves the parentheses. Distributive multiplies each part."),
            _("Identity leaves a number as it is. Inverse undoes it. Which one is {equation}?"),
        ),
        _MEANINGS[name],
        name,
        equation=equation,
    ).because(
        _(
            "Each property names a kind of change that keeps the value the same. "
            "What changes from side to side tells us which property it is."
        )
    )
    yield Route([_noticing(name, equation), last], last.reason)


def _bare(node: t.Node) -> t.Node:
    return t.Mul(node.left, node.right) if isinstance(node, t.Mul) else t.ungroup(node)


def _from(before: t.Node, after: t.Node) -> Term | None:
    if not isinstance(before, t.Add | t.Mul):
        return None
    neutral = t.number(0 if isinstance(before, t.Add) else 1)
    if set(t.children(before)) == {after, neutral}:
        return Term.IDENTITY
    if after == neutral:
        return Term.INVERSE
    if isinstance(before, t.Mul) and isinstance(after, t.Add | t.Sub):
        return Term.DISTRIBUTIVE if any(isinstance(side, t.Add | t.Sub) for side in t.children(before)) else None
    if before == after or type(before) is not type(after):
        return None
    if _leaves(before) == _leaves(after):
        return Term.ASSOCIATIVE
    return Term.COMMUTATIVE if _is_reordered(before, after) else None


def _leaves(node: t.Node) -> list[t.Node]:
    if isinstance(node, t.Add | t.Mul):
        return [*_leaves(node.left), *_leaves(node.right)]
    return [node]


def _is_reordered(before: t.Node, after: t.Node) -> bool:
    return sorted(_leaves(before), key=repr) == sorted(_leaves(after), key=repr)


def _noticing(name: Term, equation: t.Equation) -> Draft:
    longer = max(t.children(equation), key=lambda side: len(list(t.walk(side))))
    if name in (Term.COMMUTATIVE, Term.ASSOCIATIVE):
        return ask(
            "same_order",
            _("Read each side from left to right. Do the numbers come in the same order?"),
            _("Leave out the parentheses, and compare {left} with {right}. Is the order the same?"),
            _("The order is the same on both sides.") if name is Term.ASSOCIATIVE else _("The order has changed."),
            Term.YES if name is Term.ASSOCIATIVE else Term.NO,
            left=equation.left,
            right=equation.right,
        ).because(
            _(
                "Swapping numbers and regrouping them are different properties that look alike. "
                "Checking the order tells them apart."
            )
        )
    if name is Term.DISTRIBUTIVE:
        product = next(side for side in map(t.ungroup, t.children(equation)) if isinstance(side, t.Mul))
        outside = next(
            (side for side in t.children(product) if not isinstance(t.ungroup(side), t.Add | t.Sub)), product.left
        )
        return ask(
            "shared_factor",
            _("Look at {product}. What multiplies everything in the parentheses?"),
            _("What stands just outside the parentheses in {product}?"),
            _("{answer} multiplies each part in the parentheses."),
            t.ungroup(outside),
            product=product,
        ).because(
            _(
                "Following what stands outside the parentheses shows how the sides are related, and this is "
                "the clue to the property."
            )
        )
    return ask(
        "changes_or_not",
        _("Look at {sum}. Is the result the same as one of the numbers that you started with?"),
        _("Look at both sides of {equation}. Does one number stand on both sides?"),
        _("The number stayed as it was.") if name is Term.IDENTITY else _("The two numbers undid each other."),
        Term.YES if name is Term.IDENTITY else Term.NO,
        sum=longer,
        equation=equation,
    ).because(
        _(
            "Some properties leave a number as it is, and others undo it. "
            "Comparing the result with the starting numbers tells them apart."
        )
    )
