"""The curved surface of a cylinder or a cone, without its flat faces."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.circles.pi import times_pi, with_pi
from problems.maths.topics.circles.steps import doubling
from problems.maths.topics.measures.areas import AREA_IS
from problems.maths.topics.measures.dimensions import dimensions
from problems.maths.working.drafts import Route
from problems.maths.working.formulas import find, found, in_turn, line_of
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Kind, Task

_TIMES_PI = _("Now bring in π, which we left for last.")
_PI_PUT_BACK = _("The way around the solid has π in it. We left it out to keep the numbers simple until now.")


def in_words(statement: Statement) -> Iterator[Task]:
    read = dimensions(statement.question) if statement.says("curved_surface") else None
    for kind, shape, slots in _SETTINGS:
        if read and read.shape == shape and (parts := read.parts(slots)):
            yield from with_pi(statement, Task(kind, parts))


def _label(diameter: t.Node, height: t.Node, *, pi: t.Node) -> Iterator[Route]:
    question = _("The side unrolls into a rectangle, π × diameter long. What is the diameter times the height?")
    side = find(t.Mul(diameter, height), question, _("The side makes π times {sum} = {answer}.")).because(
        _("Like the label on a can, the side unrolls into a rectangle that is as long as the way around the circle.")
    )
    yield in_turn(side, times_pi(found(side), pi, _TIMES_PI, AREA_IS, _PI_PUT_BACK))


def _label_from_radius(radius: t.Node, height: t.Node, *, pi: t.Node) -> Iterator[Route]:
    diameter = doubling(radius)
    return (in_turn(diameter, *route.steps) for route in _label(found(diameter), height, pi=pi))


def _of_a_cone(radius: t.Node, slant: t.Node, *, pi: t.Node) -> Iterator[Route]:
    question = _("A cone's curved side is π × radius × slant height."), _("What is the radius times the slant height?")
    side = find(t.Mul(radius, slant), question, _("The side makes π times {sum} = {answer}.")).because(
        _(
            "The curved side cuts into thin triangles as tall as the slant height. "
            "Their area is this height times half the rim, and half the rim is π times the radius."
        )
    )
    yield in_turn(side, times_pi(found(side), pi, _TIMES_PI, AREA_IS, _PI_PUT_BACK))


_SETTINGS = (
    (
        Kind(
            "cylinder_curved_surface",
            _label_from_radius,
            _("A cylinder has radius {a} and height {b}. What is its curved surface area?"),
            line=line_of("2 × π × a × b"),
        ),
        "cylinder",
        ("radius", "height length"),
    ),
    (
        Kind(
            "cylinder_curved_surface_from_diameter",
            _label,
            _("A cylinder has diameter {a} and height {b}. What is its curved surface area?"),
            line=line_of("π × a × b"),
        ),
        "cylinder",
        ("diameter", "height length"),
    ),
    (
        Kind(
            "cone_curved_surface",
            _of_a_cone,
            _("A cone has radius {a} and slant height {b}. What is its curved surface area?"),
            line=line_of("π × a × b"),
        ),
        "cone",
        ("radius", "slant"),
    ),
)
