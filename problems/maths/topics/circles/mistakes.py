"""Mistakes with circles, and with the solids that are made from them."""

from problems.language.pack import gettext_noop as _
from problems.maths.topics.circles.pi import wrong_multiple
from problems.maths.working.formulas import wrong_formula
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, rule
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "radius_and_diameter": Wording(
        "Radius and diameter confused",
        "Used the diameter as the radius, or the radius as the diameter.",
        _("It looks like the radius and the diameter got mixed up."),
        _("A radius goes from the center to the edge. How many of them fit along the diameter?"),
        note="radius_diameter",
    ),
    "circle_formulas_swapped": Wording(
        "Circle formulas swapped",
        "Found the circumference for the area, or the area for the circumference.",
        _("It looks like the formulas for area and circumference got mixed up."),
        _("Does the problem ask about the distance around the shape, or the space inside it?"),
        rule=_("The distance around is π times the diameter, and the area is π times the radius squared."),
    ),
    "whole_circle_for_a_sector": Wording(
        "Whole circle for a sector",
        "Found the area or the circumference of the whole circle, and took no fraction of it.",
        _("That is for the whole circle, and a sector is only a slice of it."),
        _("How many degrees are in a full turn?"),
        rule=_("A sector has the same fraction of its circle as its angle has of a full turn."),
    ),
    "straight_edges_left_out": Wording(
        "Straight edges of a sector left out",
        "Gave the length of the arc as the perimeter of the sector.",
        _("That is the length of the curved edge alone."),
        _("Trace all the way around the sector. How many straight edges does it have?"),
        stops_short=True,
        rule=_("The perimeter of a sector is its arc and two radius lengths."),
    ),
    "radii_subtracted_first": Wording(
        "Radii subtracted first",
        "Found the area of a ring as that of a circle whose radius is the ring's width.",
        _("It looks like you subtracted one radius from the other before squaring."),
        _("A ring is a big circle with a hole in it. How many circles do we need the area of?"),
        rule=_("The area of a ring is the area of the outer circle minus the area of the inner one."),
    ),
}


@rule
def radius_and_diameter(problem: Problem) -> Mistakes:
    multiples = {
        "circumference": "a",
        "circumference_from_diameter": "2 × a",
        "circle_area": "(2 × a)^2",
        "circle_area_from_diameter": "a × a",
        "semicircle_area_from_diameter": "a × a ÷ 2",
        "cylinder_volume_from_diameter": "a × a × b",
        "cone_volume_from_diameter": "a × a × b ÷ 3",
        "sphere_volume_from_diameter": "4 × a^3 ÷ 3",
    }
    yield from wrong_multiple(problem, multiples, 2)
    yield from wrong_formula(problem, {"radius": "2 × a", "diameter": "a ÷ 2"}, 2)


@rule
def circle_formulas_swapped(problem: Problem) -> Mistakes:
    yield from wrong_multiple(problem, {"circle_area": "2 × a", "circle_area_from_diameter": "a"}, "inside")
    yield from wrong_multiple(problem, {"circumference": "a × a", "circumference_from_diameter": "(a ÷ 2)^2"}, "around")
    yield from wrong_multiple(problem, {"sector_area": "2 × a × b ÷ 360"}, "inside")
    yield from wrong_multiple(problem, {"arc_length": "a × a × b ÷ 360"}, "around")


@rule
def whole_circle_for_a_sector(problem: Problem) -> Mistakes:
    wholes = {
        "sector_area": "a × a",
        "sector_area_from_diameter": "(a ÷ 2)^2",
        "arc_length": "2 × a",
        "arc_length_from_diameter": "a",
    }
    return wrong_multiple(problem, wholes, 360)


@rule
def straight_edges_left_out(problem: Problem) -> Mistakes:
    arcs = {"sector_perimeter": "2 × a × b ÷ 360", "sector_perimeter_from_diameter": "a × b ÷ 360"}
    return wrong_multiple(problem, arcs, 2)


@rule
def radii_subtracted_first(problem: Problem) -> Mistakes:
    return wrong_multiple(problem, {"ring_area": "(a - b)^2"}, 2)
