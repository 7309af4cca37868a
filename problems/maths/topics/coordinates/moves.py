"""The image of a point after a translation, a reflection, a rotation or a dilation."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.figures.plane import coordinate_plane
from problems.maths.topics.coordinates.points import spots, written
from problems.maths.working.drafts import Draft, Drawing, Route, ask
from problems.maths.working.formulas import find, found, in_turn, worked
from problems.maths.working.sums import moved, value_of

_NEW = _("The new {letter} is {sum} = {answer}.")
# By quarter turns counterclockwise.
TURNS = {1: ("0 - b", "a"), 2: ("0 - a", "0 - b"), 3: ("b", "0 - a")}
_TURN_RULES = {
    1: _("A quarter turn counterclockwise takes (x, y) to (-y, x)."),
    2: _("A half turn takes each coordinate to its opposite."),
    3: _("A quarter turn clockwise takes (x, y) to (y, -x)."),
}
_TURNING = {
    1: _(
        "Picture the whole grid turning with the point: right becomes up, and up becomes left. "
        "So the old x gives the new y, and the old y gives the new x with its sign changed."
    ),
    2: _(
        "Picture the whole grid turning with the point: right becomes left, and up becomes down. "
        "The distances stay the same, so only the signs change."
    ),
    3: _(
        "Picture the whole grid turning with the point: up becomes right, and right becomes down. "
        "So the old y gives the new x, and the old x gives the new y with its sign changed."
    ),
}
_SLIDING = {
    "x": _(
        "The x tells how far right or left a point is, so a sideways move changes only x. "
        "As on a number line, it grows to the right and shrinks to the left."
    ),
    "y": _(
        "The y tells how high or low a point is, so a move up or down changes only y. "
        "As on a thermometer, it grows going up and shrinks going down."
    ),
}
_STRETCHING = _(
    "A dilation scales a point's distance from the origin, along the same straight line. "
    "For this, the distance across and the distance up or down must both be multiplied by {factor}."
)


def translated(x: t.Node, y: t.Node, across: t.Node, up: t.Node) -> Iterator[Route]:
    sideways = (
        _("Moving right adds to x. What is x after a move of {size} to the right?"),
        _("Moving left subtracts from x. What is x after a move of {size} to the left?"),
    )
    upright = (
        _("Moving up adds to y. What is y after a move of {size} up?"),
        _("Moving down subtracts from y. What is y after a move of {size} down?"),
    )
    new_x = _slid("x", x, across, sideways, partial(coordinate_plane, spots((x, y))))
    new_y = _slid("y", y, up, upright, None)
    yield in_turn(new_x, new_y, written(found(new_x), found(new_y)))


def from_the_origin(across: t.Node, up: t.Node) -> Iterator[Route]:
    new_x = ask(
        "x_from_origin",
        _("The origin is (0, 0). The x of a point tells how far right or left it is. What is x here?"),
        _("Right is positive, and left is negative. How far did you go that way?"),
        _("The new {letter} is {answer}."),
        across,
        figure=partial(coordinate_plane, []),
        letter="x",
    ).because(
        _(
            "Coordinates are directions for getting to a point from the origin. "
            "The x records only the sideways move, and its sign tells right from left."
        )
    )
    new_y = ask(
        "y_from_origin",
        _("The y tells how far up or down it is. What is y here?"),
        _("Up is positive, and down is negative. How far did you go that way?"),
        _("The new {letter} is {answer}."),
        up,
        letter="y",
    ).because(
        _(
            "The x alone does not say how high or low a point is. "
            "The y records this move, and its sign tells up from down."
        )
    )
    yield in_turn(new_x, new_y, written(across, up))


def _slid(letter: str, start: t.Node, move: t.Node, questions: tuple[str, str], figure: Drawing | None) -> Draft:
    if not value_of(move):
        return _kept(letter, start)
    question = questions[value_of(move) < 0]
    return find(
        moved(value_of(start), value_of(move)), question, _NEW, figure, letter=letter, size=t.unsigned(move)
    ).because(_SLIDING[letter])


def _kept(letter: str, start: t.Node) -> Draft:
    return ask(
        f"same_{letter}",
        _("This move leaves {letter} as it is. What is the point's {letter}?"),
        _("The first number of a point is x, and the second is y. What is {letter} here?"),
        _("The {letter} stays {answer}."),
        start,
        letter=letter,
    ).because(
        _(
            "The point does not move along the {letter}-axis at all, so its {letter} has no reason to change. "
            "We still need it to name the new point."
        )
    )


def reflected(axis: str, x: t.Node, y: t.Node) -> Iterator[Route]:
    changing, start = ("y", y) if axis == "x" else ("x", x)
    which = ask(
        "which_coordinate",
        _("The point flips to the other side of the {axis}-axis. Which coordinate changes, x or y?"),
        _("Flipping over the x-axis moves a point up or down. Does that change x or y?")
        if axis == "x"
        else _("Flipping over the y-axis moves a point left or right. Does that change x or y?"),
        _("A flip over the {axis}-axis changes only {answer}."),
        t.Var(changing),
        figure=partial(coordinate_plane, spots((x, y)), mirror=axis),
        axis=axis,
    ).because(
        _(
            "The axis acts like a mirror: the point jumps straight across it and does not slide along it. "
            "So only the coordinate that measures this jump can change."
        )
    )
    flipped = ask(
        "opposite_coordinate",
        _("It lands just as far from the axis, on the other side. What does {start} become?"),
        _("What is the opposite of {start}?"),
        _("{start} becomes its opposite, {answer}."),
        worked("0 - a", start),
        start=start,
    ).because(
        _(
            "A mirror image is as far behind the mirror as the point is in front. "
            "A coordinate's size gives the distance and its sign gives the side, so only the sign changes."
        )
    )
    yield in_turn(which, flipped, written(x, found(flipped)) if axis == "x" else written(found(flipped), y))


def swapped(x: t.Node, y: t.Node) -> Iterator[Route]:
    """Reflected over the line y = x."""
    steps = [
        ask(
            f"swapped_{letter}",
            (_("A flip over the line y = x makes x and y trade places."), _("What is the new {letter}?")),
            _("In {point}, x is {x} and y is {y}. The new {letter} is {taken}. What is that?"),
            _("The new {letter} is {answer}."),
            value,
            letter=letter,
            point=v.Point((x, y)),
            x=x,
            y=y,
            taken=taken,
        ).because(
            _(
                "Folding along the line y = x lays the x-axis right on top of the y-axis. "
                "So a distance across becomes a distance up, and the other way around."
            )
        )
        for letter, taken, value in (("x", "y", y), ("y", "x", x))
    ]
    yield in_turn(*steps, written(y, x))


def turned(quarters: int, x: t.Node, y: t.Node) -> Iterator[Route]:
    new = [worked(formula, x, y) for formula in TURNS[quarters]]
    steps = [
        ask(
            f"turned_{letter}",
            (_TURN_RULES[quarters], _("What is the new {letter}?")),
            _("In {point}, x is {x} and y is {y}. The new {letter} is {taken}. What is that?"),
            _("The new {letter} is {answer}."),
            value,
            figure=partial(coordinate_plane, spots((x, y))) if letter == "x" else None,
            letter=letter,
            point=v.Point((x, y)),
            x=x,
            y=y,
            taken=formula.replace("0 - ", "-").replace("a", "x").replace("b", "y"),
        ).because(_TURNING[quarters])
        for letter, value, formula in zip("xy", new, TURNS[quarters], strict=True)
    ]
    yield in_turn(*steps, written(*new))


def dilated(x: t.Node, y: t.Node, factor: t.Node) -> Iterator[Route]:
    question = _("A dilation from the origin multiplies each coordinate by the scale factor. What is the new x?")
    new_x = find(t.Mul(factor, x), question, _NEW, partial(coordinate_plane, spots((x, y))), letter="x").because(
        _STRETCHING, factor=factor
    )
    new_y = find(t.Mul(factor, y), _("What is the new {letter}?"), _NEW, letter="y").because(_STRETCHING, factor=factor)
    yield in_turn(new_x, new_y, written(found(new_x), found(new_y)))
