"""Similar figures. The parts are a side of the first, its match on the second, and another side of the first."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures.canvas import UNKNOWN
from problems.maths.core.figures.shapes import similar_triangles
from problems.maths.working.drafts import Draft, Route, Term, ask, shown
from problems.maths.working.formulas import find, found, in_turn
from problems.maths.working.sums import value_of

_SAME_SHAPE = _("Similar figures have the same shape, so every length changes in the same way.")
_SHADOWS = _("Each thing and its shadow make a triangle, and the two triangles are similar.")
_ONE_SCALE = _(
    "One figure is a scaled copy of the other, so every length changes by the same factor. "
    "We know both {a} and its match, {b}, so this pair shows the factor."
)
_SAME_SUN = _(
    "The sun's rays hit both things at the same slant, so heights and shadows change by the same factor. "
    "The matching pair we know, {a} and {b}, shows the factor."
)
_TIMES_AS_LONG = _(
    "The scale factor tells how many times as long the new side is as the old one. "
    "Dividing {b} by {a} undoes the multiplying and shows it."
)


def missing_side(side: t.Node, match: t.Node, other: t.Node, *, lead: str = _SAME_SHAPE) -> Iterator[Route]:
    grows = value_of(match) > value_of(side)
    figure = partial(
        similar_triangles, [shown(side), shown(other)], [shown(match), UNKNOWN], grows=grows, upright=lead == _SHADOWS
    )
    divides = not grows and value_of(t.Div(side, match)).denominator == 1
    if divides:
        question = (lead, _("A length of {a} becomes {b}. What is it divided by?"))
        factor = find(
            t.Div(side, match), question, _("Every length is divided by {sum} = {answer}."), figure, a=side, b=match
        )
    else:
        question = (lead, _("A length of {a} becomes {b}. What is it multiplied by?"))
        factor = find(t.Div(match, side), question, _("The scale factor is {sum} = {answer}."), figure, a=side, b=match)
    scaled = (t.Div if divides else t.Mul)(other, found(factor))
    last = find(
        scaled, _("Do the same to {c}. What does it become?"), _("The missing length is {sum} = {answer}."), c=other
    ).because(
        _(
            "A shape only stays the same if all its lengths are scaled alike. "
            "So {c} has to change by the same factor as the pair we know."
        )
    )
    yield in_turn(factor.because(_SAME_SUN if lead == _SHADOWS else _ONE_SCALE), last)


def from_shadows(shadow: t.Node, match: t.Node, height: t.Node) -> Iterator[Route]:
    return missing_side(shadow, match, height, lead=_SHADOWS)


def scale_factor(side: t.Node, match: t.Node) -> Iterator[Route]:
    factor = t.Div(match, side)
    yield in_turn(
        _undo(side, match),
        find(factor, _("So what is {sum}?"), _("The scale factor is {sum} = {answer}.")).because(
            _TIMES_AS_LONG, a=side, b=match
        ),
    )


def _undo(side: t.Node, match: t.Node) -> Draft:
    return ask(
        "undo_scaling",
        _("{a} times the scale factor makes {b}. Which operation finds the scale factor?"),
        _("Which operation undoes multiplying?"),
        _("The scale factor is the new length divided by the old one."),
        Term.DIVIDE,
        accepts=[t.Div(match, side)],
        a=side,
        b=match,
    ).because(_TIMES_AS_LONG)
