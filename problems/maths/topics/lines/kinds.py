"""The kinds of problem on straight lines."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.lines import equations, points, slopes
from problems.maths.topics.lines.line import X, Y, slope_between, straight
from problems.maths.working.drafts import Line, Route
from problems.maths.working.formulas import values_of, worked
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Quantity

_SLOPE, _EQUATIONS, _RELATED = ("slope",), ("line_equations",), ("parallel_perpendicular",)


def _of_two_points(*ends: t.Node) -> Iterator[Quantity]:
    """The points may be taken in either order, and a distance has no sign."""
    for called, formula in (("rise", "d - b"), ("run", "c - a")):
        yield from (Quantity(worked(way, *ends), called) for way in (formula, f"0 - ({formula})"))


def _on_the_way_from_two_points(*ends: t.Node) -> Iterator[Quantity]:
    yield from _of_two_points(*ends)
    if value_of(ends[0]) != value_of(ends[2]):
        yield from _on_the_way(t.number(slope_between(*ends)), *ends[2:])


def _on_the_way(slope: t.Node, x: t.Node, y: t.Node) -> Iterator[Quantity]:
    return values_of("a × b", slope_is="a", intercept_is="c - a × b")(slope, x, y)


def _related_values(equation: t.Node, x: t.Node, y: t.Node, *, perpendicular: bool) -> Iterator[Quantity]:
    given = straight(equation).slope
    yield Quantity(t.number(given), "slope_is")
    yield from _on_the_way(t.number(-1 / given if perpendicular else given), x, y)


SLOPE_BETWEEN = Kind(
    "slope_between",
    slopes.between,
    _("What is the slope of the line through ({a}, {b}) and ({c}, {d})?"),
    _SLOPE,
    quantities=_of_two_points,
)
RISE_AND_RUN = Kind(
    "rise_and_run", slopes.from_rise_and_run, _("A line has a rise of {a} and a run of {b}. What is its slope?"), _SLOPE
)
SLOPE_OF_EQUATION = Kind("slope_of_equation", slopes.of_equation, _("What is the slope of the line {a}?"), _SLOPE)
SLOPE_AND_INTERCEPT = Kind(
    "slope_and_intercept", slopes.with_intercept, _("Find the slope and the y-intercept of {a}."), _EQUATIONS
)
REWRITING = Kind(
    "slope_intercept_form", slopes.in_slope_intercept_form, _("Write {a} in slope-intercept form."), _EQUATIONS
)
OTHER_COORDINATE = {
    letter: Kind("other_coordinate", partial(points.other_coordinate, letter), wording, _EQUATIONS)
    for letter, wording in (
        ("x", _("The point ({b}, k) is on the line {a}. What is k?")),
        ("y", _("The point (k, {b}) is on the line {a}. What is k?")),
    )
}
HEIGHT_FROM_SLOPE = Staged(
    "y_from_slope",
    _("The line through ({b}, {c}) and ({d}, k) has slope {a}. What is k?"),
    Stage(
        "d - b",
        _("the run"),
        _("From the point we know to the other one, x goes from {b} to {d}. What is the run?"),
        because=_("The slope links the run with the rise. We know both x values, so the run is the one we can find."),
    ),
    Stage(
        "a × u",
        _("the rise"),
        _("For each 1 of run, y changes by {a}. What is the rise?"),
        because=_("Slope is rise divided by run, so the rise is the slope times the run."),
    ),
    Stage(
        "c + v",
        _("the missing coordinate"),
        _("So y starts at {c} and changes by {v}. Where does it end?"),
        because=_("The rise is only the change in y. The coordinate we want is the starting y with that change."),
    ),
    skills=_SLOPE,
)
X_INTERCEPT = Kind("x_intercept", partial(points.intercept, "x"), _("What is the x-intercept of {a}?"), _EQUATIONS)
Y_INTERCEPT = Kind("y_intercept", partial(points.intercept, "y"), _("What is the y-intercept of {a}?"), _EQUATIONS)
INTERCEPTS = Kind("intercepts", points.both_intercepts, _("Find both intercepts of {a}."), _EQUATIONS)
LIES_ON = Kind("point_on_line", points.lies_on, _("Is the point ({b}, {c}) on the line {a}?"), _EQUATIONS)
FROM_INTERCEPT = Kind(
    "line_from_intercept",
    equations.from_intercept,
    _("Write the equation of the line with slope {a} and y-intercept {b}."),
    _EQUATIONS,
    quantities=values_of(slope_is="a", intercept_is="b"),
)
THROUGH_POINT = Kind(
    "line_through_point",
    equations.through_point,
    _("Write the equation of the line with slope {a} through ({b}, {c})."),
    _EQUATIONS,
    equations.with_b,
    _on_the_way,
)
INTERCEPT_FROM_SLOPE = replace(
    THROUGH_POINT,
    name="intercept_from_slope",
    routes=equations.intercept_from_slope,
    wording=_("A line with slope {a} passes through ({b}, {c}). What is its y-intercept?"),
)
POINT_SLOPE = Kind(
    "point_slope_form",
    equations.in_point_slope_form,
    _("Write the equation of the line with slope {a} through ({b}, {c}) in point-slope form."),
    _EQUATIONS,
)
THROUGH_TWO_POINTS = Kind(
    "line_through_two_points",
    equations.through_two_points,
    _("Write the equation of the line through ({a}, {b}) and ({c}, {d})."),
    _EQUATIONS,
    quantities=_on_the_way_from_two_points,
)
INTERCEPT_FROM_POINTS = replace(
    THROUGH_TWO_POINTS,
    name="intercept_from_two_points",
    routes=equations.intercept_from_points,
    wording=_("What is the y-intercept of the line through ({a}, {b}) and ({c}, {d})?"),
)


def _with_any_two(kind: Kind) -> Kind:
    def routes(*ends: t.Node) -> Iterator[Route]:
        remark = Line(_("Each x and its y make a point."), {})
        return (replace(each, steps=[each.steps[0].led_by(remark), *each.steps[1:]]) for each in kind.routes(*ends))

    # The student may have taken two other points, so no rise or run of theirs is held against them.
    return replace(
        kind, routes=routes, quantities=lambda *ends: (replace(each, called="") for each in kind.quantities(*ends))
    )


FROM_A_TABLE = {"write_equation": _with_any_two(THROUGH_TWO_POINTS), "slope": _with_any_two(SLOPE_BETWEEN)}
ALONG_AN_AXIS = {
    name: Kind(f"{name}_line", partial(equations.along_an_axis, letter), wording, _EQUATIONS)
    for name, letter, wording in (
        ("horizontal", Y, _("Write the equation of the horizontal line through ({a}, {b}).")),
        ("vertical", X, _("Write the equation of the vertical line through ({a}, {b}).")),
    )
}
RELATED_SLOPE = {
    name: Kind(
        f"{name}_slope",
        partial(slopes.of_related, perpendicular=name == "perpendicular"),
        wording,
        _RELATED,
        quantities=lambda equation: [Quantity(t.number(straight(equation).slope), "given_slope_is")],
    )
    for name, wording in (
        ("parallel", _("What is the slope of a line parallel to {a}?")),
        ("perpendicular", _("What is the slope of a line perpendicular to {a}?")),
    )
}
RELATED_LINE = {
    name: Kind(
        f"{name}_line",
        partial(equations.related_through, perpendicular=name == "perpendicular"),
        wording,
        _RELATED,
        quantities=partial(_related_values, perpendicular=name == "perpendicular"),
    )
    for name, wording in (
        ("parallel", _("Write the equation of the line parallel to {a} through ({b}, {c}).")),
        ("perpendicular", _("Write the equation of the line perpendicular to {a} through ({b}, {c}).")),
    )
}
