"""An equation whose letter is under one square root."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.equations.balance import is_linear, is_solved
from problems.maths.working.drafts import Route, ask, told
from problems.maths.working.mistakes.rule import swap
from problems.maths.working.registry import routes_for
from problems.maths.working.topic import Kind, as_written

_STAND_IN = t.Var("r")


def root_in(line: t.Node) -> t.Root | None:
    """If it holds the only letter of an equation, and can be got by itself."""
    roots = [part for part in t.walk(line) if isinstance(part, t.Root) and t.variables(part)]
    letters = [part for part in t.walk(line) if isinstance(part, t.Var)]
    is_alone = isinstance(line, t.Equation) and len(roots) == len(letters) == 1 and roots[0].index == 2
    return roots[0] if is_alone and is_linear(swap(line, roots[0], _STAND_IN)) else None


def _size_of(root: t.Node, line: t.Node) -> Fraction:
    gaps = [t.evaluate(t.Sub(*t.children(swap(line, root, t.number(trial))))) for trial in (0, 1)]
    if gaps[0] is None or gaps[1] is None:
        raise ArithmeticError(line)
    return gaps[0] / (gaps[0] - gaps[1])


def _routes(line: t.Node) -> Iterator[Route]:
    root = root_in(line)
    if root is None or (size := _size_of(root, line)) < 0:
        return
    alone, squared = t.Equation(root, t.number(size)), t.Equation(t.ungroup(root.operand), t.number(size**2))
    isolating = ask(
        "root_by_itself",
        _("First get {root} by itself on one side. What is the new equation?"),
        _("Treat {root} as one unknown number, and undo what is done to it. What does it equal?"),
        _("With the root by itself, {answer}."),
        alone,
        accepts=[alone.right],
        root=root,
    ).because(
        _(
            "Squaring only removes a root cleanly when the root is alone on its side. So we first undo whatever is "
            "done to {root}."
        )
    )
    squaring = ask(
        "square_both_sides",
        _("Squaring undoes a square root. Square both sides of {alone}. What is the new equation?"),
        _("The left side becomes just {inside}. The right side becomes {size} × {size}. What is the new equation?"),
        _("Squaring both sides gives {answer}."),
        squared,
        alone=alone,
        inside=squared.left,
        size=alone.right,
    ).because(
        _(
            "The unknown is stuck under the root, and a square root times itself gives back what is inside. The sides "
            "are equal, so their squares are equal too."
        )
    )
    steps = [] if root in t.children(line) else [isolating.leading_to(alone)]
    if not is_solved(squared):
        yield from (told([*steps, squaring.leading_to(squared), *rest.steps]) for rest in routes_for(squared))
        return
    undoing = ask(
        "undo_a_root",
        _("The square root of {inside} is {size}. So {inside} is {size} times which number?"),
        _("A square root is the number that gets multiplied by itself. What do you multiply {size} by?"),
        _("{inside} is {size} × {size}."),
        alone.right,
        inside=squared.left,
        size=alone.right,
    ).because(
        _(
            "We know the root, and we want the number under it. A square root is like the side of a square, and the "
            "number under it is the area."
        )
    )
    yield told([*steps, undoing, squaring])


def _variant(random: Random, line: t.Node) -> tuple[t.Node]:
    letter, size, more = t.Var(min(t.variables(line))), random.randint(3, 9), random.randint(2, 8)
    return (t.Equation(t.Root(t.Add(letter, t.number(more))), t.number(size)),)


KIND = Kind("root_equation", _routes, _("Solve {a}."), line=as_written, variant=_variant)
