"""Points on a line: where it crosses the axes, and whether it goes through a point."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.coordinates.points import written
from problems.maths.topics.lines.line import straight
from problems.maths.working.drafts import Draft, Route, Term, ask, in_decimals
from problems.maths.working.formulas import find, found, in_turn
from problems.maths.working.sums import value_of

_ZERO = t.number(0)
_BOTH_AXES = _(
    "The line crosses each axis at its own spot, and the problem asks for both. "
    "So the answer needs one intercept for each axis."
)


def intercept(axis: str, equation: t.Node) -> Iterator[Route]:
    """A book may want the number or the point."""
    steps = _crossing(axis, equation)
    yield in_turn(*steps)
    yield in_turn(*steps, written(*_on_axis(axis, steps).coordinates))


def both_intercepts(equation: t.Node) -> Iterator[Route]:
    on_x, on_y = _crossing("x", equation), _crossing("y", equation)
    points = (_on_axis("x", on_x), _on_axis("y", on_y))
    numbers = (v.Number(found(on_x[-1])), v.Number(found(on_y[-1])))
    nudge = _("Each point looks like (x, y), and one of its numbers is 0. What are the two points?")
    both = ask(
        "give_both",
        _("Write both intercepts as points. What are they?"),
        nudge,
        _("The intercepts are {answer}."),
        v.Several(points),
    ).because(_BOTH_AXES)
    yield in_turn(*on_x, *on_y, both)
    nudge = _("Write the two numbers that you just found, with a comma between them. What are they?")
    both = ask(
        "give_both",
        _("The problem asks for both. What are they?"),
        nudge,
        _("The intercepts are {answer}."),
        v.Several(numbers),
    ).because(_BOTH_AXES)
    yield in_turn(*on_x, *on_y, both)


def _on_axis(axis: str, steps: list[Draft]) -> v.Point:
    return v.Point((found(steps[-1]), _ZERO) if axis == "x" else (_ZERO, found(steps[-1])))


def _crossing(axis: str, equation: t.Node) -> list[Draft]:
    other, line = "y" if axis == "x" else "x", straight(equation)
    zero = ask(
        f"on_the_{axis}_axis",
        _("The {axis}-intercept is where the line crosses the {axis}-axis. What is {other} at any point on that axis?"),
        _("A point on the x-axis has not gone up or down at all. What is its y?")
        if axis == "x"
        else _("A point on the y-axis has not gone left or right at all. What is its x?"),
        _("On the {axis}-axis, {other} is 0."),
        _ZERO,
        axis=axis,
        other=other,
    ).because(
        _(
            "Every point on the {axis}-axis has the same {other}. "
            "So we already know one coordinate of the crossing point, and the equation can give us the other."
        )
    )
    size = line.x_intercept if axis == "x" else line.y_intercept
    value = ask(
        f"{axis}_intercept",
        _("Put 0 in for {other}: {line}. What is {axis}?"),
        _("Anything times 0 is 0, so the {other} term goes away. Solve what is left. What is {axis}?"),
        _("When {other} is 0, {axis} is {answer}."),
        t.number(size, decimal=in_decimals(equation)),
        axis=axis,
        other=other,
        line=_put_in(equation, {other: _ZERO}),
    ).because(
        _(
            "The crossing point is on the {axis}-axis, so its {other} is 0. "
            "It is also on the line, so it fits the equation, where {axis} is then the only unknown."
        )
    )
    return [zero, value]


def lies_on(equation: t.Node, x: t.Node, y: t.Node) -> Iterator[Route]:
    sides = t.children(_put_in(equation, {"x": x, "y": y}))
    question = _("The point says that x is {x} and y is {y}. Put it into {side}. What do you get?")
    why = _(
        "A line is made of exactly the points that make its equation true. "
        "Putting in this point's numbers tests whether it is one of them."
    )
    steps = [
        find(filled, question, _("{side} comes to {sum} = {answer}."), x=x, y=y, side=side).because(why)
        for side, filled in zip(t.children(equation), sides, strict=True)
        if not t.is_literal(filled)
    ]
    left, right = map(value_of, sides)
    verdict = ask(
        "point_fits",
        _("A point is on the line only if both sides come out equal. Is this point on the line?"),
        _("One side is {left} and the other is {right}. Are they equal?"),
        _("Both sides are {left}, so the point is on the line.")
        if left == right
        else _("{left} is not {right}, so the point is not on the line."),
        Term.YES if left == right else Term.NO,
        left=left,
        right=right,
    ).because(
        _(
            "The equation is like a test for being on the line. "
            "Every point on the line makes its sides equal, and every point off the line makes them differ."
        )
    )
    yield in_turn(*steps, verdict)


def other_coordinate(known: str, equation: t.Node, value: t.Node) -> Iterator[Route]:
    wanted, line = "y" if known == "x" else "x", _put_in(equation, {known: value})
    which = ask(
        "known_coordinate",
        _("A point on the line fits its equation. Is {value} the point's x or its y?"),
        _("The first number of a point is x, and the second is y. Which is {value}?"),
        _("With {value} in place of {answer}, we get {line}."),
        t.Var(known),
        value=value,
        line=line,
    ).because(
        _(
            "The equation treats x and y differently, so {value} has to go in for the right letter. "
            "Its place in the pair tells which one it is."
        )
    )
    given = straight(line)
    size = given.y_intercept if known == "x" else given.x_intercept
    last = ask(
        "other_coordinate",
        _("So {line}. What is {wanted}?"),
        _("Work out the numbers in {line}, and get {wanted} by itself. What do you get?"),
        _("So {wanted} is {answer}."),
        t.number(size, decimal=in_decimals(line)),
        line=line,
        wanted=wanted,
    ).because(
        _(
            "The point is on the line, so its coordinates must make the equation true. "
            "With one of them put in, solving finds the {wanted} that goes with it."
        )
    )
    yield in_turn(which, last)


def _put_in(equation: t.Node, values: dict[str, t.Node]) -> t.Node:
    def with_times_sign(part: t.Node) -> t.Node:
        return t.Mul(part.left, part.right) if isinstance(part, t.Mul) and not t.variables(part) else part

    return t.transform(t.substitute(equation, values), with_times_sign)
