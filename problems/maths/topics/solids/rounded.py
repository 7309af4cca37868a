"""Cylinders, cones and spheres. Multiplying by π comes last, so that the numbers stay simple until then."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import solids
from problems.maths.core.figures.canvas import UNKNOWN
from problems.maths.topics.circles.pi import times_pi
from problems.maths.topics.circles.steps import halving, over_pi
from problems.maths.topics.solids.prisms import HEIGHT_IS, SURFACE_IS, VOLUME_IS
from problems.maths.working.drafts import Draft, Drawing, Route, shown
from problems.maths.working.formulas import filled, find, found, in_turn
from problems.maths.working.sums import value_of

_BY_PI = _("Now multiply {size} by π.")
_ROUND_LAYERS = _("A circle covers π squares on its radius, and {size} counts just one of them in each layer.")
_PI_SAVED = _(
    "The formula has a factor of π because the solid is round, and we save it for last to keep the numbers simple."
)
_BOTH_HAVE_PI = _(
    "The surface is the flat and curved parts together. "
    "Each is a number times π, so we can add the numbers first and multiply by π just once."
)


def from_diameter(
    routes: Callable[..., Iterator[Route]], diameter: t.Node, *rest: t.Node, pi: t.Node
) -> Iterator[Route]:
    radius = halving(diameter)
    return (in_turn(radius, *route.steps) for route in routes(found(radius), *rest, pi=pi))


def cylinder(radius: t.Node, height: t.Node, *, pi: t.Node) -> Iterator[Route]:
    lead = _("A cylinder is a stack of circles. Its volume is π × radius² × height.")
    steps = _stacked(radius, height, lead, partial(solids.cylinder, shown(height), radius=shown(radius)))
    yield in_turn(*steps, times_pi(found(steps[-1]), pi, _BY_PI, VOLUME_IS, _ROUND_LAYERS))


def cone(radius: t.Node, height: t.Node, *, pi: t.Node) -> Iterator[Route]:
    lead = _("A cone holds one third of the cylinder around it. That cylinder's volume is π × radius² × height.")
    steps = _stacked(radius, height, lead, partial(solids.cone, shown(height), radius=shown(radius)))
    question = _("The cone holds only one third as much. What is one third of {whole}?")
    third = find(
        filled("a ÷ 3", found(steps[-1])), question, _("One third is {sum} = {answer}."), whole=steps[-1].answer
    ).because(
        _(
            "A cone narrows to a point, so it holds less than its cylinder. "
            "It takes exactly 3 cones full of water to fill a cylinder with the same base and height."
        )
    )
    yield in_turn(*steps, third, times_pi(found(third), pi, _BY_PI, VOLUME_IS, _ROUND_LAYERS))


def _stacked(radius: t.Node, height: t.Node, lead: str, figure: Drawing) -> list[Draft]:
    square = _squared(radius, lead, figure).because(
        _(
            "Each layer of a cylinder is a circle, and a circle covers π squares built on its radius. "
            "So the radius squared starts us toward the size of one layer."
        )
    )
    question = _("Multiply that by the height, {height}. What do you get?")
    reason = _("Times the height, that is {sum} = {answer}.")
    why = _(
        "A cylinder has one matching layer for each unit of height, so multiplying by {height} counts them all. "
        "We can multiply in any order, so π waits until the end."
    )
    return [square, find(t.Mul(found(square), height), question, reason, height=height).because(why)]


def _squared(radius: t.Node, lead: str, figure: Drawing) -> Draft:
    question = (lead, _("What is the radius squared?"))
    return find(t.Mul(radius, radius), question, _("The radius squared is {sum} = {answer}."), figure)


def cylinder_height(radius: t.Node, volume: t.Node, *, pi: t.Node) -> Iterator[Route]:
    lead = _("A cylinder's volume is π × radius² × height, so first divide it by π.")
    rest = over_pi(
        volume,
        pi,
        lead,
        _("The radius squared times the height is {sum} = {answer}."),
        _(
            "The height is multiplied by π and by the radius squared to make the volume, so we undo those one at a "
            "time."
        ),
    )
    figure = partial(solids.cylinder, UNKNOWN, radius=shown(radius))
    square = find(
        t.Mul(radius, radius), _("What is the radius squared?"), _("The radius squared is {sum} = {answer}."), figure
    ).because(
        _(
            "With π gone, the height is still multiplied by the radius squared. "
            "We need this number so that we can undo it too."
        )
    )
    question = _("So {square} times the height makes {rest}. What is the height?")
    why = _(
        "With π left out, each layer counts as {square} and the whole stack as {rest}. "
        "Dividing shows how many layers there are, which is the height."
    )
    yield in_turn(
        rest,
        square,
        find(t.Div(found(rest), found(square)), question, HEIGHT_IS, square=square.answer, rest=rest.answer).because(
            why
        ),
    )


def sphere(radius: t.Node, *, pi: t.Node) -> Iterator[Route]:
    cubed = find(
        filled("a × a × a", radius),
        _("A sphere's volume is 4/3 × π × radius³. What is the radius cubed?"),
        _("The radius cubed is {sum} = {answer}."),
        partial(solids.sphere, radius=shown(radius)),
    ).because(
        _(
            "Volume is measured in cubes, so we picture a cube with the radius as its edge. "
            "Every sphere holds the same number of those cubes, 4/3 × π."
        )
    )
    question = _("To take 4/3 of that, multiply by 4 and divide by 3. What do you get?")
    scaled = find(filled("a × 4 ÷ 3", found(cubed)), question, _("Four thirds of it is {sum} = {answer}.")).because(
        _(
            "A sphere fills 2/3 of the cylinder that just fits around it, and this cylinder holds 2 × π × radius³. "
            "Taking 2/3 of 2 is where the 4/3 comes from."
        )
    )
    yield in_turn(cubed, scaled, times_pi(found(scaled), pi, _BY_PI, VOLUME_IS, _PI_SAVED))


def hemisphere(radius: t.Node, *, pi: t.Node) -> Iterator[Route]:
    for route in sphere(radius, pi=pi):
        cubed, whole = replace(route.steps[0], figure=None), route.steps[1]
        question = _("A hemisphere is half of a sphere, so halve that. What do you get?")
        half = find(filled("a ÷ 2", found(whole)), question, _("For half of a sphere, {sum} = {answer}.")).because(
            _(
                "The formula measures a whole sphere, and we have only half of one. "
                "Dividing by 2 before we multiply by π gives the same result with easier numbers."
            )
        )
        yield in_turn(cubed, whole, half, times_pi(found(half), pi, _BY_PI, VOLUME_IS, _PI_SAVED))


def sphere_surface(radius: t.Node, *, pi: t.Node) -> Iterator[Route]:
    square = _squared(
        radius, _("A sphere's surface area is 4 × π × radius²."), partial(solids.sphere, radius=shown(radius))
    ).because(
        _(
            "We measure a sphere's surface by comparing it with a flat circle of the same radius. "
            "The area of this circle is π times the radius squared."
        )
    )
    four = find(filled("4 × a", found(square)), _("What is {sum}?"), _("Four times that is {sum} = {answer}.")).because(
        _(
            "The peel of a ball, laid flat, exactly covers 4 circles with the ball's radius. "
            "This is where the 4 comes from."
        )
    )
    yield in_turn(square, four, times_pi(found(four), pi, _BY_PI, SURFACE_IS, _PI_SAVED))


def cone_surface(radius: t.Node, slant: t.Node, *, pi: t.Node) -> Iterator[Route]:
    lead = _("A cone's base is π × radius², and its curved side is π × radius × slant height. Leave π for last.")
    base = find(
        t.Mul(radius, radius), (lead, _("What is the radius squared?")), _("The base makes π times {sum} = {answer}.")
    ).because(
        _(
            "The flat base is part of the outside, and it is a circle. "
            "A circle covers π squares built on its radius, so we start with one of those squares."
        )
    )
    side = find(
        t.Mul(radius, slant),
        _("What is the radius times the slant height?"),
        _("The side makes π times {sum} = {answer}."),
    ).because(
        _(
            "The curved side cuts into thin triangles as tall as the slant height. "
            "Their area is this height times half the rim, and half the rim is π times the radius."
        )
    )
    both = find(
        t.Add(found(base), found(side)),
        _("Add the base and the side. What is {sum}?"),
        _("Together that is {sum} = {answer}."),
    ).because(_BOTH_HAVE_PI)
    if value_of(slant) > value_of(radius):
        yield in_turn(base, side, both, times_pi(found(both), pi, _BY_PI, SURFACE_IS, _PI_SAVED))


def cylinder_surface(radius: t.Node, height: t.Node, *, pi: t.Node) -> Iterator[Route]:
    ends = find(
        filled("2 × a × a", radius),
        _("The two ends are circles, each π × radius². Leave π for last. What is 2 × radius²?"),
        _("The ends make π times {sum} = {answer}."),
        partial(solids.cylinder, shown(height), radius=shown(radius)),
    ).because(
        _(
            "The outside includes a top and a bottom, which is where the 2 comes from. "
            "Each is a circle, covering π squares built on the radius."
        )
    )
    side = find(
        filled("2 × a × b", radius, height),
        _("The side unrolls into a rectangle, π × diameter long. What is the diameter times the height?"),
        _("The side makes π times {sum} = {answer}."),
    ).because(
        _(
            "Like the label on a can, the side unrolls into a rectangle as tall as the cylinder. "
            "Its length wraps around the circle, which takes π diameters, each 2 times the radius."
        )
    )
    both = find(
        t.Add(found(ends), found(side)),
        _("Add the ends and the side. What is {sum}?"),
        _("Together that is {sum} = {answer}."),
    ).because(_BOTH_HAVE_PI)
    yield in_turn(ends, side, both, times_pi(found(both), pi, _BY_PI, SURFACE_IS, _PI_SAVED))
