"""The slope of a line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.figures.plane import coordinate_plane
from problems.maths.topics.coordinates.points import spots
from problems.maths.topics.lines.line import Y, in_x, is_solved_for_y, straight, times_y
from problems.maths.topics.measures.two_parts import both_of
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, in_decimals
from problems.maths.working.formulas import find, found, in_turn
from problems.maths.working.sums import value_of

RELATIONS = ("parallel", "perpendicular", "neither")
B_AT_THE_AXIS = _(
    "On the y-axis x is 0, so mx disappears and y is just b. This is why b tells where the line crosses the axis."
)
_SLOPE_IS = _("The slope is {answer}.")


def between(*ends: t.Node, undefined: v.Value | None = None) -> Iterator[Route]:
    x, y, other_x, other_y = ends if value_of(ends[0]) <= value_of(ends[2]) else (*ends[2:], *ends[:2])
    if ends[:2] == ends[2:]:
        return
    rise = find(
        t.Sub(other_y, y),
        _("Slope is rise over run. Go from {start} to {end}. How much does y change? Going down is negative."),
        _("The rise is {sum} = {answer}."),
        partial(coordinate_plane, spots(ends), joined=True, steps=True),
        start=v.Point((x, y)),
        end=v.Point((other_x, other_y)),
    ).because(
        _(
            "Slope tells how much a line climbs or falls as it goes across. "
            "The y values are the heights of the points, so their difference measures the climb or fall."
        )
    )
    run = find(
        t.Sub(other_x, x), _("Going the same way, how much does x change?"), _("The run is {sum} = {answer}.")
    ).because(
        _(
            "The same rise is steep over a short distance and gentle over a long one, so we need the distance across "
            "too. Going the same way for both keeps the sign right."
        )
    )
    if value_of(found(run)):
        yield in_turn(rise, run, _rise_over_run(found(rise), found(run)))
    elif undefined:
        yield in_turn(rise, run, _no_slope(undefined))


def _rise_over_run(rise: t.Node, run: t.Node) -> Draft:
    quotient = t.Div(rise, run)
    slope = t.number(value_of(quotient), decimal=in_decimals(quotient))
    question = _("The slope is the rise divided by the run. What is it?")
    nudge = _("Put the rise on top of a fraction and the run underneath, and simplify. What do you get?")
    step = ask("rise_over_run", question, nudge, _("The slope is {sum} = {answer}."), slope, sum=quotient).because(
        _(
            "Dividing shares the rise equally over the run, which shows how much y changes for each single step in x. "
            "This rate is the same all along a straight line."
        )
    )
    return step.establishing(quotient, slope)


def _no_slope(undefined: v.Value) -> Draft:
    return ask(
        "vertical_slope",
        _("The line is vertical, so its slope would mean dividing by 0. What do we call a slope like that?"),
        _("No number can be found by dividing by 0. Is the slope zero, or undefined?"),
        _("A vertical line has no run, so its slope is {answer}."),
        undefined,
    ).because(
        _(
            "Slope is the change in y for each step across, but a vertical line never goes across. "
            "There are no steps to share the rise among, so no number can describe it."
        )
    )


def from_rise_and_run(rise: t.Node, run: t.Node) -> Iterator[Route]:
    top = ask(
        "rise_on_top",
        _("Slope is a fraction: the change up or down, over the change across. Which number goes on top?"),
        _("The rise goes on top, and it is negative if the line goes down. What is the rise?"),
        _("The rise, {answer}, goes on top."),
        rise,
    ).because(
        _(
            "Slope measures steepness as the climb for each step across. "
            "The climb is the amount being shared, which puts it on top."
        )
    )
    yield in_turn(top, _rise_over_run(rise, run))


def of_equation(equation: t.Node, *, undefined: v.Value | None = None) -> Iterator[Route]:
    line = straight(equation)
    if line.across and line.up:
        yield in_turn(*(solving_for_y(equation) or [_letter_m()]), read_off(equation))
        return
    level = ask(
        "flat_or_upright",
        _("Every point on the line {line} has the same {letter}. Is the line flat, like the floor?"),
        _("Plot two points with that {letter}, and join them. Is the line flat, yes or no?"),
        _("The line is flat, so it has no rise.") if line.up else _("The line goes straight up, so it has no run."),
        Term.YES if line.up else Term.NO,
        line=equation,
        letter="y" if line.up else "x",
    ).because(
        _(
            "With only one letter in its equation, a line runs straight across or straight up. "
            "Picturing which way shows whether it is the rise or the run that is missing."
        )
    )
    if line.up:
        nudge = _("Slope is rise over run, and there is no rise at all. What does that make?")
        why = _("Slope tells how much y changes as you go across. On a flat line, y stays the same however far you go.")
        yield in_turn(level, ask("flat_slope", _("So what is its slope?"), nudge, _SLOPE_IS, t.number(0)).because(why))
    elif undefined:
        yield in_turn(level, _no_slope(undefined))


def _letter_m() -> Draft:
    return ask(
        "letter_for_slope",
        _("This is in the form y = mx + b. Which letter stands for the slope, m or b?"),
        _("The slope tells how much y changes for each 1 of x. Which letter is multiplied by x?"),
        _("In y = mx + b, the slope is m."),
        t.Var("m"),
    ).because(
        _(
            "In this form the slope can be read without any calculating. "
            "It is the part that makes y change when x changes, while the other part stays fixed."
        )
    )


def solving_for_y(equation: t.Node) -> list[Draft]:
    if is_solved_for_y(equation):
        return []
    line = straight(equation)
    # The y term keeps the sign that the student sees.
    sign = 1 if "y" in t.variables(t.children(equation)[0]) else -1
    term, decimal = times_y(sign * line.up), in_decimals(equation)
    rest, solved = (
        in_x(-sign * line.across, sign * line.constant, decimal=True),
        in_x(line.slope, line.y_intercept, decimal=decimal),
    )
    alone = ask(
        "y_term_alone",
        _("Get {line} into the form y = mx + b. First get {term} by itself. What does {term} equal?"),
        _("Undo the other terms that are beside {term}, on both sides. What is on the other side then?"),
        _("That gives {term} = {answer}."),
        rest,
        accepts=[t.Equation(term, rest)],
        line=equation,
        term=term,
    ).because(
        _(
            "The slope and the y-intercept only show in an equation when y stands alone. "
            "Undoing the other terms on both sides moves us toward this without changing the line."
        )
    )
    divided = ask(
        "y_alone",
        _("Now divide every term by {size}. What does y equal?"),
        _("Divide each term of {rest} by {size}, and watch the signs. What do you get?"),
        _("That gives y = {answer}."),
        solved,
        accepts=[t.Equation(Y, solved)],
        size=sign * line.up,
        rest=rest,
    ).because(
        _(
            "The y is still multiplied by {size}, and dividing undoes this. "
            "Every term has to be divided, so that the sides stay equal and the line stays the same."
        )
    )
    return [alone] if term == Y else [alone, divided]


def read_off(equation: t.Node) -> Draft:
    line, decimal = straight(equation), in_decimals(equation)
    solved = (
        equation if is_solved_for_y(equation) else t.Equation(Y, in_x(line.slope, line.y_intercept, decimal=decimal))
    )
    return ask(
        "slope_of_equation",
        _("What is the slope of {line}?"),
        _("The slope is the number that multiplies x, with its sign. A lone x means 1x. What is it in {line}?"),
        _("The slope of {line} is {answer}."),
        t.number(line.slope, decimal=decimal),
        line=solved,
    ).because(
        _(
            "With y alone, each step to the right in x changes y by the number that multiplies x. "
            "This is just what slope means, so we can read it from the equation."
        )
    )


def in_slope_intercept_form(equation: t.Node) -> Iterator[Route]:
    line = straight(equation)
    solved = t.Equation(Y, in_x(line.slope, line.y_intercept, decimal=in_decimals(equation)))
    if is_solved_for_y(equation):
        return
    *before, last = solving_for_y(equation)
    question = Line(("{question}", _("Write the whole equation.")), {"question": last.question})
    yield in_turn(
        *(before or [_letter_alone()]), replace(last, question=question, answer=v.Relation(solved), accepts=())
    )


def _letter_alone() -> Draft:
    return ask(
        "letter_alone",
        _("Slope-intercept form is y = mx + b. Which letter has to be by itself?"),
        _("Look at y = mx + b. Which letter is alone on one side?"),
        _("We need y by itself."),
        Y,
    ).because(
        _(
            "This form is a recipe for the height of the line at any spot across. "
            "Knowing which letter it gives tells us what to aim for as we rearrange."
        )
    )


def with_intercept(equation: t.Node) -> Iterator[Route]:
    slope = read_off(equation)
    intercept = ask(
        "value_of_b",
        _("In y = mx + b, the y-intercept is b. What is it here?"),
        _("It is the number with no x beside it, with its sign. What is that?"),
        _("The y-intercept gives b = {answer}."),
        t.number(straight(equation).y_intercept, decimal=in_decimals(equation)),
    ).because(B_AT_THE_AXIS)
    both = both_of(found(slope), found(intercept))
    as_point = v.Several((v.Number(found(slope)), v.Point((t.number(0), found(intercept)))))
    for last in (both, replace(both, answer=as_point)):
        yield in_turn(*solving_for_y(equation), slope, intercept, last)


def related(equation: t.Node, *, perpendicular: bool) -> list[Draft]:
    """To the slope of a line that is parallel or perpendicular to this one."""
    return [
        *solving_for_y(equation),
        read_off(equation),
        related_to(found(read_off(equation)), perpendicular=perpendicular),
    ]


def related_to(slope: t.Node, *, perpendicular: bool) -> Draft:
    if not perpendicular:
        question = _("Parallel lines are equally steep. What is the slope of the new line?")
        nudge = _("Parallel lines have the same slope. Which slope did you just find?")
        return ask("parallel_slope", question, nudge, _("A parallel line has slope {answer} too."), slope).because(
            _(
                "Parallel lines never meet, so they must climb or fall at exactly the same rate. "
                "This is how the given line tells us the slope of the new one."
            )
        )
    return ask(
        "perpendicular_slope",
        _("For a perpendicular line, flip the slope over and change its sign. What is the new slope?"),
        _("Flipped over, {slope} is {flipped}. What is that with its sign changed?"),
        _("A perpendicular line has slope {answer}."),
        t.number(-1 / value_of(slope)),
        slope=slope,
        flipped=t.number(1 / value_of(slope)),
    ).because(
        _(
            "Turning a line by a right angle makes its rise and run trade places, which flips the fraction. "
            "It also turns uphill into downhill, or the reverse, which changes the sign."
        )
    )


def of_related(equation: t.Node, *, perpendicular: bool) -> Iterator[Route]:
    yield in_turn(*related(equation, perpendicular=perpendicular))


def compared(names: Sequence[v.Value], first: t.Node, second: t.Node) -> Iterator[Route]:
    one, other = straight(first), straight(second)
    if (one.slope, one.y_intercept) == (other.slope, other.y_intercept):
        return
    named = ask(
        "compare_slopes",
        _("Compare the two slopes. Are the lines parallel, perpendicular or neither?"),
        _("Equal slopes mean parallel. Slopes that multiply to -1 mean perpendicular. What about {a} and {b}?"),
        _("With slopes of {a} and {b}, the answer is {answer}."),
        names[0 if one.slope == other.slope else 1 if one.slope * other.slope == -1 else 2],
        a=t.number(one.slope),
        b=t.number(other.slope),
    ).because(
        _(
            "A slope gives a line's direction, and directions are all that decide how lines meet. "
            "So the slopes tell us the answer without drawing anything."
        )
    )
    second_slope = replace(read_off(second), rule="slope_of_second")
    yield in_turn(*solving_for_y(first), read_off(first), *solving_for_y(second), second_slope, named)
