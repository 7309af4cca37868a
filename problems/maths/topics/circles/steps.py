"""Around and across a circle, and the space inside it."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures.canvas import UNKNOWN
from problems.maths.core.figures.shapes import circle, semicircle
from problems.maths.topics.circles.pi import ABOUT_PI, NEAR_PI, PI, times_pi
from problems.maths.topics.measures.areas import AREA_IS
from problems.maths.working.drafts import Draft, Drawing, Route, ask, shown
from problems.maths.working.formulas import filled, find, found, in_turn

_CIRCUMFERENCE_IS = _("The circumference is {sum} = {answer}.")
_TWO_RADII = _("A diameter runs from the edge to the center and on to the other edge, so it is 2 radius lengths.")
_PI_DIAMETERS = _("It takes π diameters to reach around any circle, big or small.")
_SHARE_OF_PI = _(
    "A whole circle covers π squares on its radius, so our share of the circle is π times our share of one square."
)


def halving(diameter: t.Node, figure: Drawing | None = None) -> Draft:
    return find(
        filled("a ÷ 2", diameter),
        _("The diameter goes all the way across, and the radius only from the center to the edge. What is the radius?"),
        _("The radius is {sum} = {answer}."),
        figure or partial(circle, radius=UNKNOWN, diameter=shown(diameter)),
    ).because(
        _(
            "The formula we need is built on the radius, but we are given the diameter. "
            "The center is halfway across, so the radius is the diameter divided by 2."
        )
    )


def doubling(radius: t.Node) -> Draft:
    return find(
        filled("2 × a", radius),
        _("The radius goes from the center to the edge, and the diameter all the way across. What is the diameter?"),
        _("The diameter is {sum} = {answer}."),
        partial(circle, radius=shown(radius), diameter=UNKNOWN),
    ).because(_TWO_RADII)


def radius_from_diameter(diameter: t.Node) -> Iterator[Route]:
    yield in_turn(_two_radii(partial(circle, radius=UNKNOWN, diameter=shown(diameter))), _half(diameter))


def diameter_from_radius(radius: t.Node) -> Iterator[Route]:
    both = find(filled("2 × a", radius), _("So what is the diameter?"), _("The diameter is {sum} = {answer}.")).because(
        _TWO_RADII
    )
    yield in_turn(_two_radii(partial(circle, radius=shown(radius), diameter=UNKNOWN)), both)


def _half(diameter: t.Node) -> Draft:
    question = _("The radius is half of the diameter. What is it?")
    return find(filled("a ÷ 2", diameter), question, _("The radius is {sum} = {answer}.")).because(
        _("The center of a circle is exactly halfway across. A radius stops there, so it is the diameter divided by 2.")
    )


def _two_radii(figure: Drawing) -> Draft:
    return ask(
        "two_radii",
        _("A radius goes from the center to the edge. How many of them fit along the diameter?"),
        _("Go from one edge to the center, then on to the other edge. How many radius lengths is that?"),
        _("A diameter is {answer} radius lengths."),
        2,
        figure=figure,
    ).because(
        _(
            "The radius and the diameter measure the same circle, and always compare in the same way. "
            "Seeing how lets us get either one from the other."
        )
    )


def circumference(radius: t.Node, *, pi: t.Node) -> Iterator[Route]:
    diameter = doubling(radius).because(
        (_TWO_RADII, _("We need it because π counts the diameters that fit around a circle."))
    )
    lead = _("The circumference is π times the diameter.")
    yield in_turn(diameter, times_pi(found(diameter), pi, lead, _CIRCUMFERENCE_IS, _PI_DIAMETERS))


def circumference_from_diameter(diameter: t.Node, *, pi: t.Node) -> Iterator[Route]:
    number = _diameters_around(pi, partial(circle, diameter=shown(diameter)))
    yield in_turn(
        number,
        times_pi(diameter, pi, _("The circumference is π times the diameter."), _CIRCUMFERENCE_IS, _PI_DIAMETERS),
    )


def _diameters_around(pi: t.Node, figure: Drawing) -> Draft:
    return ask(
        "diameters_around",
        _("The circumference is the distance around. Which special number times the diameter gives it?"),
        _("It is a little more than 3, and it has a Greek letter for a name. Which number is it?"),
        _("The distance around any circle is π diameters."),
        pi,
        accepts=[PI, ABOUT_PI],
        figure=figure,
    ).because(
        _(
            "All circles have the same shape, so the distance around is always the same number of diameters. "
            "This number is the link between across and around."
        )
    )


def squaring(radius: t.Node, figure: Drawing | None = None) -> Draft:
    return find(
        t.Mul(radius, radius),
        _("A circle's area is π times the radius squared. The radius is {radius}. What is the radius squared?"),
        _("The radius squared is {sum} = {answer}."),
        figure,
        radius=radius,
    ).because(
        _(
            "Area is measured in squares, so we picture a square with the radius as its side. "
            "Any whole circle covers exactly π of those squares."
        )
    )


def area(radius: t.Node, *, pi: t.Node) -> Iterator[Route]:
    square = squaring(radius, partial(circle, radius=shown(radius)))
    yield in_turn(
        square,
        times_pi(
            found(square),
            pi,
            _("Now multiply {size} by π."),
            AREA_IS,
            _("The square on the radius has an area of {size}, and a circle covers π of those squares."),
        ),
    )


def area_from_diameter(diameter: t.Node, *, pi: t.Node) -> Iterator[Route]:
    radius = halving(diameter)
    yield from (in_turn(radius, *rest.steps) for rest in area(found(radius), pi=pi))


def semicircle_area(radius: t.Node, *, pi: t.Node) -> Iterator[Route]:
    square = squaring(radius, partial(semicircle, radius=shown(radius)))
    half = find(
        filled("a ÷ 2", found(square)),
        _("A semicircle is half of a circle, so halve that. What do you get?"),
        _("For half of a circle, {sum} = {answer}."),
    ).because(
        _(
            "The formula measures a whole circle, and we have only half of one. "
            "Dividing by 2 before we multiply by π gives the same result with easier numbers."
        )
    )
    yield in_turn(square, half, times_pi(found(half), pi, _("Now multiply {size} by π."), AREA_IS, _SHARE_OF_PI))


def semicircle_from_diameter(diameter: t.Node, *, pi: t.Node) -> Iterator[Route]:
    radius = halving(diameter, partial(semicircle, radius=UNKNOWN, diameter=shown(diameter)))
    yield from (in_turn(radius, *rest.steps) for rest in semicircle_area(found(radius), pi=pi))


def quarter_area(radius: t.Node, *, pi: t.Node) -> Iterator[Route]:
    square = squaring(radius)
    question = _("We have only one fourth of the circle. What is one fourth of that?")
    part = find(filled("a ÷ 4", found(square)), question, _("For one fourth of a circle, {sum} = {answer}.")).because(
        _(
            "The formula measures a whole circle, which is 4 pieces like ours. "
            "Dividing by 4 before we multiply by π gives the same result with easier numbers."
        )
    )
    yield in_turn(square, part, times_pi(found(part), pi, _("Now multiply {size} by π."), AREA_IS, _SHARE_OF_PI))


def around_a_semicircle(radius: t.Node, *, pi: t.Node) -> Iterator[Route]:
    straight = find(
        filled("2 × a", radius),
        _("The way around a semicircle has a curved part and a straight part. How long is the straight part?"),
        _("The diameter is {sum} = {answer}."),
        partial(semicircle, radius=shown(radius)),
    ).because(
        _(
            "The flat edge is part of the way around too. "
            "It runs through the center from edge to edge, so it is 2 radius lengths."
        )
    )
    yield in_turn(straight, *_with_the_curve(radius, found(straight), pi))


def around_a_semicircle_from_diameter(diameter: t.Node, *, pi: t.Node) -> Iterator[Route]:
    radius = halving(diameter, partial(semicircle, radius=UNKNOWN, diameter=shown(diameter)))
    yield in_turn(radius, *_with_the_curve(found(radius), diameter, pi))


def _with_the_curve(radius: t.Node, diameter: t.Node, pi: t.Node) -> list[Draft]:
    lead = _("The curved part is half of a circumference, which is π times the radius.")
    curve = times_pi(
        radius,
        pi,
        lead,
        _("The curved part is {sum} = {answer}."),
        _("A whole circle is π diameters around, so half of it is π times half the diameter, which is the radius."),
    )
    both = t.Add(found(curve), diameter)
    question, nudge = (
        _("Now add the straight part. How far is it all the way around?"),
        _("Add the diameter to the curved part. What do you get?"),
    )
    purpose = _(
        "The curve alone does not bring you back to the start. "
        "A trip all the way around also crosses the flat edge, which is the diameter."
    )
    if pi == PI:
        return [
            curve,
            ask("curve_and_diameter", question, nudge, _("All the way around is {answer}."), both).because(purpose),
        ]
    return [curve, find(both, question, _("All the way around is {sum} = {answer}.")).because(purpose)]


def diameter_from_circumference(around: t.Node, *, pi: t.Node) -> Iterator[Route]:
    lead = _("So the diameter is the circumference divided by π.")
    diameter = over_pi(
        around,
        pi,
        lead,
        _("The diameter is {sum} = {answer}."),
        _("The distance around is π diameters, so dividing it by π leaves just one diameter."),
    )
    yield in_turn(_diameters_around(pi, partial(circle, diameter=UNKNOWN)), diameter)


def radius_from_circumference(around: t.Node, *, pi: t.Node) -> Iterator[Route]:
    for route in diameter_from_circumference(around, pi=pi):
        yield in_turn(*route.steps, _half(found(route.steps[-1])))


def radius_from_area(inside: t.Node, *, pi: t.Node) -> Iterator[Route]:
    lead = _("The area is π times the radius squared, so divide it by π.")
    square = over_pi(
        inside,
        pi,
        lead,
        _("The radius squared is {sum} = {answer}."),
        _("A circle covers π squares on its radius, so dividing by π leaves the area of just one square."),
    )
    question = _("Which number times itself makes {square}?")
    why = _(
        "The square on the radius has an area of {square}, and we want its side. "
        "A square root undoes multiplying a number by itself."
    )
    yield in_turn(
        square,
        find(t.Root(found(square)), question, _("The radius is {sum} = {answer}."), square=square.answer).because(why),
    )


def diameter_from_area(inside: t.Node, *, pi: t.Node) -> Iterator[Route]:
    return (in_turn(*route.steps, doubling(found(route.steps[-1]))) for route in radius_from_area(inside, pi=pi))


def area_from_circumference(around: t.Node, *, pi: t.Node) -> Iterator[Route]:
    for route in radius_from_circumference(around, pi=pi):
        yield from (in_turn(*route.steps, *rest.steps) for rest in area(found(route.steps[-1]), pi=pi))


def circumference_from_area(inside: t.Node, *, pi: t.Node) -> Iterator[Route]:
    for route in radius_from_area(inside, pi=pi):
        yield from (in_turn(*route.steps, *rest.steps) for rest in circumference(found(route.steps[-1]), pi=pi))


def over_pi(size: t.Node, pi: t.Node, lead: str, reason: str, purpose: str) -> Draft:
    if isinstance(size, t.Mul) and size.right == PI:
        nudge = _("Dividing by π undoes multiplying by π. Which number is left?")
        return ask("over_pi", (lead, _("What is {sum}?")), nudge, reason, size.left, sum=t.Div(size, PI)).because(
            purpose
        )
    return find(t.Div(size, pi), (lead, _("Use {pi} for π. What is {sum}?")), reason, pi=pi).because((purpose, NEAR_PI))
