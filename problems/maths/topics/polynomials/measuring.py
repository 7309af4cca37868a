"""The area or the perimeter of a shape whose sides are expressions."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.expressions.terms import has_sum, is_polynomial
from problems.maths.working.counts import asked
from problems.maths.working.drafts import Route, ask
from problems.maths.working.registry import routes_for
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained
from problems.maths.working.topic import Kind, Task

_TWO = t.number(2)


def _enclosed(side: t.Node) -> t.Node:
    return t.Group(side) if has_sum(side) else side


def _area(*sides: t.Node) -> t.Node:
    if len(sides) == 1:
        return t.Pow(t.Group(sides[0]), _TWO)
    first, second = sorted(sides, key=has_sum)
    return t.Mul(_enclosed(first), t.Group(second), implicit=True)


def _perimeter(*sides: t.Node) -> t.Node:
    if len(sides) == 3:
        return chained(t.Add, map(_enclosed, sides))
    return chained(t.Add, (t.Mul(t.number(4 // len(sides)), t.Group(side), implicit=True) for side in sides))


_MEASURES = {
    "area": (_area, _("The area is the length times the width."), _("Write an expression for its area.")),
    "perimeter": (
        _perimeter,
        _("The perimeter is the sum of all the sides."),
        _("Write an expression for its perimeter."),
    ),
}
_SHAPES = {
    "square": (1, _("A square has sides of {a}.")),
    "rectangle": (2, _("A rectangle has a length of {a} and a width of {b}.")),
    "triangle": (3, _("A triangle has sides of {a}, {b} and {c}.")),
}


def _routes(measure: str, *sides: t.Node) -> Iterator[Route]:
    formula, meaning, _asked = _MEASURES[measure]
    line = formula(*sides)
    first = ask(
        "measure_in_symbols",
        (meaning, _("How do you write that with these sides, before simplifying?")),
        (meaning, _("Put each side in parentheses. What do you get?")),
        _("In symbols, that is {answer}."),
        line,
    ).because(
        _(
            "A side with a letter in it is still a length, so the usual rule for the shape works. Writing it out "
            "first gives us an expression to simplify."
        )
    )
    return (Route([first.leading_to(line), *rest.steps], rest.working) for rest in routes_for(line))


_KINDS = {
    (shape, measure): Kind(f"{shape}_{measure}_in_letters", partial(_routes, measure), (told, wanted), line=formula)
    for shape, (_count, told) in _SHAPES.items()
    for measure, (formula, _meaning, wanted) in _MEASURES.items()
    if (shape, measure) != ("triangle", "area")
}


def in_words(statement: Statement) -> Iterator[Task]:
    measures = [name for name in _MEASURES if statement.says(name)]
    shapes = [name for name in _SHAPES if statement.says(name)] if len(measures) == 1 else []
    if (
        len(shapes) != 1
        or statement.reads("measure_is_given")
        or not statement.cues.within(measures[0], asked(statement))
    ):
        return
    sides = [t.ungroup(tree) for amount in statement.amounts if (tree := v.tree_of(amount.value))]
    are_lengths = all(is_polynomial(side) or t.is_literal(side) for side in sides) and any(map(t.variables, sides))
    kind = _KINDS.get((shapes[0], measures[0]))
    if kind and are_lengths and len(sides) == len(statement.amounts) == _SHAPES[shapes[0]][0]:
        yield Task(kind, tuple(sides))
