"""Writing the equation of a line."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.figures.plane import coordinate_plane
from problems.maths.topics.coordinates.points import spots, written
from problems.maths.topics.lines import slopes
from problems.maths.topics.lines.line import X, Y, in_x
from problems.maths.working.drafts import Draft, Route, ask, in_decimals
from problems.maths.working.formulas import find, found, in_turn
from problems.maths.working.sums import value_of

_EQUATION_IS = _("The equation is {answer}.")
B = t.Var("b")
_ONE_STAYS = _(
    "On a horizontal or vertical line, one coordinate never changes while the other can be anything. "
    "The one that stays fixed is all the equation needs."
)


def from_intercept(slope: t.Node, intercept: t.Node) -> Iterator[Route]:
    steps = [
        ask(
            "value_of_m",
            _("A line's equation is y = mx + b. Which number goes in place of m?"),
            _("m stands for the slope. What is the slope?"),
            _("The slope gives m = {answer}."),
            slope,
        ).because(
            _(
                "In y = mx + b, each step to the right in x changes y by m. "
                "So m is the place for the number that tells how steep the line is."
            )
        ),
        ask(
            "value_of_b",
            _("Which number goes in place of b?"),
            _("b is the y where the line crosses the y-axis. What is it?"),
            _("The y-intercept gives b = {answer}."),
            intercept,
        ).because(slopes.B_AT_THE_AXIS),
    ]
    yield in_turn(*steps, _written(slope, intercept))


def with_b(slope: t.Node, x: t.Node, y: t.Node) -> t.Node:
    return t.Equation(y, t.Add(t.Mul(slope, x), B))


def through_point(slope: t.Node, x: t.Node, y: t.Node) -> Iterator[Route]:
    product = find(
        t.Mul(slope, x),
        _("The point {point} must fit y = mx + b. That gives {line}. What is {sum}?"),
        _("With the point put in, mx is {sum} = {answer}."),
        point=v.Point((x, y)),
        line=with_b(slope, x, y),
    ).because(
        _(
            "We know the slope but not b. "
            "A point on the line makes its equation true, so putting in its x and y leaves b as the only unknown."
        )
    )
    intercept = find(
        t.Sub(y, found(product)),
        _("So {line}. What is b?"),
        _("So b is {sum} = {answer}."),
        line=t.Equation(y, t.Add(found(product), B)),
    ).because(
        _(
            "Many lines have this slope, and b picks out the one through our point. "
            "It is whatever must be added to mx to reach the point's y."
        )
    )
    yield in_turn(product, intercept, _written(slope, found(intercept)))


def in_point_slope_form(slope: t.Node, x: t.Node, y: t.Node) -> Iterator[Route]:
    left, right = (_less(letter, value) for letter, value in ((Y, y), (X, x)))
    sides = [
        ask(
            f"point_slope_{letter}",
            _("Point-slope form is y - y₁ = m(x - x₁), for the point (x₁, y₁). What is {letter} - {letter}₁ here?"),
            _("The point's {letter} is {value}. How do you write {letter} minus that?"),
            _("With the point put in, {letter} - {letter}₁ is {answer}."),
            side,
            letter=letter,
            value=value,
        ).because(
            _(
                "This form compares any point on the line with the point we know. "
                "Subtracting the known {letter} measures how much {letter} changes from there."
            )
        )
        for letter, side, value in (("y", left, y), ("x", right, x))
    ]
    question = _("Now put those together with the slope. What is the equation?")
    nudge = _("Write the y part, then =, then the slope, then the x part in parentheses. What do you get?")
    equation = t.Equation(left, t.Mul(slope, t.Group(right), implicit=True))
    why = _(
        "Anywhere on a line, the change in y is the slope times the change in x. "
        "The equation says exactly this, measured from the point we know."
    )
    yield in_turn(*sides, ask("write_the_line", question, nudge, _EQUATION_IS, v.Relation(equation)).because(why))


def _less(letter: t.Node, value: t.Node) -> t.Node:
    return t.Add(letter, t.unsigned(value)) if value_of(value) < 0 else t.Sub(letter, value)


def through_two_points(*ends: t.Node) -> Iterator[Route]:
    x, y, other_x, other_y = ends
    if value_of(x) == value_of(other_x) or value_of(y) == value_of(other_y):
        yield from _level_or_upright(*ends)
        return
    for route in slopes.between(*ends):
        yield from (in_turn(*route.steps, *rest.steps) for rest in through_point(found(route.steps[-1]), x, y))


def intercept_from_points(*ends: t.Node) -> Iterator[Route]:
    if all(value_of(ends[at]) != value_of(ends[at + 2]) for at in (0, 1)):
        yield from _as_far_as_b(through_two_points(*ends))


def intercept_from_slope(slope: t.Node, x: t.Node, y: t.Node) -> Iterator[Route]:
    return _as_far_as_b(through_point(slope, x, y))


def _as_far_as_b(routes: Iterator[Route]) -> Iterator[Route]:
    """As a number, or else as a point."""
    for route in routes:
        steps = route.steps[:-1]
        yield in_turn(*steps)
        yield in_turn(*steps, written(t.number(0), found(steps[-1])))


def _level_or_upright(*ends: t.Node) -> Iterator[Route]:
    letter, value = (X, ends[0]) if value_of(ends[0]) == value_of(ends[2]) else (Y, ends[1])
    shared = ask(
        "same_coordinate",
        _("Look at the two points. Which coordinate is the same in both, x or y?"),
        _("The first number of a point is x, and the second is y. Which one does not change?"),
        _("Both points have the same {answer}."),
        letter,
        figure=partial(coordinate_plane, spots(ends), joined=True),
    ).because(_ONE_STAYS)
    if ends[:2] != ends[2:]:
        yield in_turn(shared, _constant(letter, value))


def along_an_axis(letter: t.Var, x: t.Node, y: t.Node) -> Iterator[Route]:
    shared = ask(
        "same_coordinate",
        _("Picture walking along this line. Which coordinate stays the same, x or y?"),
        _("On a horizontal line you never go up or down. Does x or y stay the same?")
        if letter == Y
        else _("On a vertical line you never go left or right. Does x or y stay the same?"),
        _("Every point on the line has the same {answer}."),
        letter,
        figure=partial(coordinate_plane, spots((x, y))),
    ).because(_ONE_STAYS)
    yield in_turn(shared, _constant(letter, y if letter == Y else x))


def _constant(letter: t.Var, value: t.Node) -> Draft:
    question = _("So the equation only says what {letter} is. What is the equation?")
    nudge = _("Write {letter}, then =, then the point's {letter}. What do you get?")
    return ask(
        "write_the_line", question, nudge, _EQUATION_IS, v.Number(value, name=letter.name), letter=letter
    ).because(
        _(
            "An equation says what is true of every point on the line. "
            "Here they all share one {letter}, and the other coordinate can be anything, so it is left out."
        )
    )


def related_through(equation: t.Node, x: t.Node, y: t.Node, *, perpendicular: bool) -> Iterator[Route]:
    steps = slopes.related(equation, perpendicular=perpendicular)
    return (in_turn(*steps, *rest.steps) for rest in through_point(found(steps[-1]), x, y))


def _written(slope: t.Node, intercept: t.Node) -> Draft:
    right = in_x(value_of(slope), value_of(intercept), decimal=in_decimals(t.Add(slope, intercept)))
    return ask(
        "write_the_line",
        _("Now put m and b into y = mx + b. What is the equation?"),
        _("Keep y and x as letters. Use {m} for m and {b} for b. What do you get?"),
        _EQUATION_IS,
        v.Relation(t.Equation(Y, right)),
        m=slope,
        b=intercept,
    ).because(
        _(
            "The slope and the y-intercept together fix the whole line. "
            "We keep x and y as letters because the equation has to work for every point on it."
        )
    )
