"""Where a point is, how far it is from another, and what is halfway between them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.figures.plane import coordinate_plane
from problems.maths.topics.coordinates.points import spots, written
from problems.maths.topics.right_triangles.steps import root_of
from problems.maths.working.drafts import Draft, Drawing, Route, Term, ask
from problems.maths.working.formulas import filled, find, found, in_turn
from problems.maths.working.sums import value_of

QUADRANTS = ("quadrant_one", "quadrant_two", "quadrant_three", "quadrant_four")
_LEGS = _(
    "We cannot count squares along a slant, but we can count across and up or down. "
    "Those two moves are the legs of a right triangle, with our distance as its hypotenuse."
)
_SIDE_FROM_CORNERS = _(
    "To measure the shape we need its side lengths, but we only have its corners. "
    "This side follows a grid line, so its length is the gap between {a} and {b}."
)


def quadrant(names: Sequence[v.Value], x: t.Node, y: t.Node) -> Iterator[Route]:
    if not value_of(x) or not value_of(y):
        return
    right, up = value_of(x) > 0, value_of(y) > 0
    across = ask(
        "left_or_right",
        _("Start at the origin. The first number is {x}. Do you go left or right?"),
        _("Positive numbers go right, and negative numbers go left. Which way is {x}?"),
        _("An x of {x} is to the right.") if right else _("An x of {x} is to the left."),
        Term.RIGHT if right else Term.LEFT,
        figure=partial(coordinate_plane, []),
        x=x,
    ).because(
        _(
            "The y-axis splits the plane into a left and a right side. "
            "The sign of x tells which side the point is on, and rules out the quadrants on the other."
        )
    )
    upward = ask(
        "up_or_down",
        _("The second number is {y}. Do you go up or down?"),
        _("Positive numbers go up, and negative numbers go down. Which way is {y}?"),
        _("A y of {y} is up.") if up else _("A y of {y} is down."),
        Term.UP if up else Term.DOWN,
        y=y,
    ).because(
        _(
            "The x-axis splits the plane into a top and a bottom. "
            "The sign of y tells which part the point is in, and with the side this leaves just one quadrant."
        )
    )
    named = ask(
        "name_the_quadrant",
        _("The quadrants are numbered from the top right, going counterclockwise. Which one are you in?"),
        _("Count the corners in this order: top right, top left, bottom left, bottom right. Which quadrant is yours?"),
        _("That is {answer}."),
        names[(0 if right else 1) if up else (3 if right else 2)],
    ).because(
        _(
            "The axes cut the plane into regions, which everyone numbers in the same agreed order. "
            "So the directions you go from the origin are enough to name the region."
        )
    )
    yield in_turn(across, upward, named)


def gap(first: t.Node, second: t.Node) -> t.Node:
    return t.Sub(*sorted((first, second), key=value_of, reverse=True))


def along_the_grid(*ends: t.Node) -> Iterator[Route]:
    x, y, other_x, other_y = ends
    level = value_of(y) == value_of(other_y)
    if level == (value_of(x) == value_of(other_x)):
        return
    changing = (x, other_x) if level else (y, other_y)
    which = ask(
        "which_coordinate",
        _("One coordinate is the same in both points. Which one changes, x or y?"),
        _("The first number of a point is x, and the second is y. Which one is different in these points?"),
        _("Only {answer} changes, so the points are on one grid line."),
        t.Var("x" if level else "y"),
        figure=partial(coordinate_plane, spots(ends), joined=True),
    ).because(
        _(
            "Points that share a coordinate lie on the same grid line. "
            "All the distance between them is in the other coordinate, so it is the only one we need."
        )
    )
    question = _("How far is it from {a} to {b} on a number line?")
    why = _(
        "The grid line through both points works just like a number line. "
        "Taking the smaller coordinate from the bigger counts the steps from one point to the other."
    )
    yield in_turn(
        which,
        find(gap(*changing), question, _("The distance is {sum} = {answer}."), a=changing[0], b=changing[1]).because(
            why
        ),
    )


def distance(*ends: t.Node) -> Iterator[Route]:
    x, y, other_x, other_y = ends
    if value_of(x) == value_of(other_x) or value_of(y) == value_of(other_y):
        return
    across = find(
        gap(x, other_x),
        _("The distance is the hypotenuse of a right triangle. How far across is it from one point to the other?"),
        _("The leg that goes across is {sum} = {answer}."),
        partial(coordinate_plane, spots(ends), joined=True, steps=True),
    ).because(_LEGS)
    up = find(
        gap(y, other_y), _("How far up or down is it?"), _("The leg that goes up or down is {sum} = {answer}.")
    ).because(_LEGS)
    squares = find(
        filled("a^2 + b^2", found(across), found(up)),
        _("Square the two legs and add them. What do you get?"),
        _("The hypotenuse squared is {sum} = {answer}."),
    ).because(
        _(
            "The moves across and up or down meet at a right angle, so the Pythagorean theorem applies. "
            "Their squares add up to the square of the distance we want."
        )
    )
    yield in_turn(across, up, squares, root_of(found(squares)))


def midpoint(*ends: t.Node) -> Iterator[Route]:
    x, y, other_x, other_y = ends
    if ends[:2] == ends[2:]:
        return
    across = _halfway("x", x, other_x, partial(coordinate_plane, spots(ends), joined=True))
    up = _halfway("y", y, other_y, None)
    yield in_turn(across, up, written(found(across), found(up)))


def other_end(x: t.Node, y: t.Node, middle_x: t.Node, middle_y: t.Node) -> Iterator[Route]:
    if (x, y) == (middle_x, middle_y):
        return
    steps = []
    for letter, end, middle in (("x", x, middle_x), ("y", y, middle_y)):
        question = _("From the end to the midpoint, {letter} goes from {a} to {b}. What is the change, with its sign?")
        change = find(
            t.Sub(middle, end), question, _("The change is {sum} = {answer}."), letter=letter, a=end, b=middle
        ).because(
            _(
                "The midpoint cuts the segment into matching halves. "
                "So the change in {letter} over the half we know is also the change over the other half."
            )
        )
        question = _("The other end is just as far past the midpoint. What is its {letter}?")
        why = _(
            "The midpoint is only halfway along. "
            "Making the same change in {letter} again, starting from the midpoint, covers the rest of the way."
        )
        steps += [
            change,
            find(t.Add(middle, found(change)), question, _("Its {letter} is {sum} = {answer}."), letter=letter).because(
                why
            ),
        ]
    yield in_turn(*steps, written(found(steps[1]), found(steps[3])))


def _halfway(letter: str, first: t.Node, second: t.Node, figure: Drawing | None) -> Draft:
    question = _("The midpoint's {letter} is halfway between {a} and {b}. What is it?")
    reason = _("Its {letter} is {sum} = {answer}.")
    return find(
        filled("(a + b) ÷ 2", first, second), question, reason, figure, letter=letter, a=first, b=second
    ).because(
        _(
            "The midpoint is halfway across and also halfway up or down, so we take each coordinate alone. "
            "The number halfway between two others is their average: their sum divided by 2."
        )
    )


def measured(routes: Callable[..., Iterator[Route]], *edges: t.Node) -> Iterator[Route]:
    """A shape that reaches from one x to another, and from one y to another."""
    left, right, bottom, top = edges
    question = _("One side goes across, from x = {a} to x = {b}. How long is it?")
    across = find(
        gap(left, right), question, _("The side that goes across is {sum} = {answer}."), a=left, b=right
    ).because(_SIDE_FROM_CORNERS)
    question = _("Another side goes up, from y = {a} to y = {b}. How long is it?")
    up = find(gap(bottom, top), question, _("The side that goes up is {sum} = {answer}."), a=bottom, b=top).because(
        _SIDE_FROM_CORNERS
    )
    if value_of(left) < value_of(right) and value_of(bottom) < value_of(top):
        yield from (in_turn(across, up, *rest.steps) for rest in routes(found(across), found(up)))
