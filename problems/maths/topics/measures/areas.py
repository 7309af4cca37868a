"""Areas, each from what area means and not from a formula."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import shapes
from problems.maths.topics.measures.labels import known
from problems.maths.working.drafts import Draft, Drawing, Route, Term, ask
from problems.maths.working.formulas import filled, find, found, in_turn
from problems.maths.working.sums import value_of

AREA_IS = _("The area is {sum} = {answer}.")
_ONE_AT_A_TIME = _(
    "The whole shape is hard to measure at once, but each rectangle in it is just rows of squares. "
    "So we count the squares in one rectangle at a time."
)


def rectangle(length: t.Node, width: t.Node) -> Iterator[Route]:
    area = t.Mul(length, width)
    if countable(length, width):
        question = _(
            "Area counts the squares inside. Picture {b} rows of {a} squares. Which operation counts them all?"
        )
        nudge = _("To count {b} groups of {a}, do you add the two numbers or multiply them?")
        reason = _("There are {b} rows of {a} squares, so we multiply.")
        purpose = _(
            "Area is how many unit squares cover the shape. "
            "Each of the {b} rows holds {a} squares, and multiplying counts equal rows all at once."
        )
    else:
        question = _("Area is the space inside. Which operation finds it from the sides, {a} and {b}?")
        nudge = _("Think of counting rows of squares. Do you add the two sides or multiply them?")
        reason = _("Area counts rows of squares, so we multiply the length by the width.")
        purpose = _(
            "Area is how many unit squares, or parts of them, cover the shape. "
            "One side tells how long a row is and the other how many rows fit, so we multiply."
        )
    figure = partial(shapes.rectangle, known(length), known(width), grid=True)
    rows = ask(
        "rows_of_squares", question, nudge, reason, Term.MULTIPLY, accepts=[area], figure=figure, a=length, b=width
    ).because(purpose)
    yield in_turn(
        rows, find(area, _("So the area is {sum}. What does that make?"), AREA_IS).because(purpose, a=length, b=width)
    )


def square(side: t.Node) -> Iterator[Route]:
    return rectangle(side, side)


def countable(*sides: t.Node) -> bool:
    """Whether whole squares or cubes fill the shape, several to a side."""
    return all(value_of(side).denominator == 1 and value_of(side) > 1 for side in sides)


def triangle(base: t.Node, height: t.Node) -> Iterator[Route]:
    around = find(
        t.Mul(base, height),
        _("The rectangle around the triangle is {a} long and {b} high. What is its area?"),
        _("The rectangle's area is {sum} = {answer}."),
        a=base,
        b=height,
    ).because(
        _(
            "A slanted side cuts through squares, which makes them hard to count. "
            "The rectangle with the same base and height is easy to measure, and the triangle is half of it."
        )
    )
    half = find(
        filled("a ÷ 2", found(around)),
        _("So the triangle's area is half of {whole}. What is that?"),
        _("The triangle's area is {sum} = {answer}."),
        whole=around.answer,
    ).because(
        _(
            "Base times height measures the whole rectangle, which has room for two copies of the triangle. "
            "We want just one of them, so we divide by 2."
        )
    )
    yield in_turn(half_a_rectangle(partial(shapes.triangle, known(base), known(height), boxed=True)), around, half)


def half_a_rectangle(figure: Drawing) -> Draft:
    return ask(
        "half_a_rectangle",
        _("Draw a rectangle around the triangle. What fraction of it does the triangle fill?"),
        _("Cut a rectangle from corner to corner. What fraction of it is each triangle?"),
        _("A triangle fills half of the rectangle around it."),
        t.number(Fraction(1, 2)),
        figure=figure,
    ).because(
        _(
            "A rectangle's area is easy to find, so we compare the triangle with one. "
            "What is left of the rectangle fits together to make an exact copy of the triangle."
        )
    )


def parallelogram(base: t.Node, height: t.Node) -> Iterator[Route]:
    slid = ask(
        "slide_the_end",
        _("Cut off one slanted end and slide it to the other. That makes a rectangle {a} long. How tall is it?"),
        _("The rectangle is as tall as the parallelogram, measured straight up. What is the height?"),
        _("The pieces make a rectangle {a} long and {answer} tall."),
        height,
        figure=partial(shapes.parallelogram, known(base), known(height)),
        a=base,
    ).because(
        _(
            "Moving a piece does not change the area, and a rectangle is easier to measure. "
            "Its rows stack straight up, so we need the height and not the slanted side."
        )
    )
    question = _("The parallelogram has the same area as that rectangle. What is it?")
    why = _(
        "Sliding the end across adds nothing and loses nothing. "
        "So the rectangle's rows of squares, base times height, measure the parallelogram too."
    )
    yield in_turn(slid, find(t.Mul(base, height), question, AREA_IS).because(why))


def trapezoid(base: t.Node, other: t.Node, height: t.Node) -> Iterator[Route]:
    both = find(
        t.Add(base, other),
        _("Two of these trapezoids make a parallelogram. Its base is both parallel sides joined. How long is that?"),
        _("The parallel sides make {sum} = {answer}."),
        partial(shapes.trapezoid, known(base), known(other), known(height)),
    ).because(
        _(
            "A trapezoid and an upside-down copy make a parallelogram, which is easier to measure. "
            "Along its bottom, the long side of one meets the short side of the other, so we add them."
        )
    )
    doubled = find(
        t.Mul(found(both), height),
        _("The parallelogram has base {a} and height {b}. What is its area?"),
        _("Two trapezoids have an area of {sum} = {answer}."),
        a=both.answer,
        b=height,
    ).because(
        _(
            "A parallelogram can be cut and slid into a rectangle, so base times height gives its area. "
            "This measures the trapezoid and its copy together."
        )
    )
    half = find(
        filled("a ÷ 2", found(doubled)), _("One trapezoid is half of that. What is its area?"), AREA_IS
    ).because(
        _(
            "The parallelogram is made of two matching trapezoids, and one is only a copy we added. "
            "Dividing by 2 leaves the one in the problem."
        )
    )
    yield in_turn(both, doubled, half)


def rhombus(first: t.Node, second: t.Node) -> Iterator[Route]:
    around = find(
        t.Mul(first, second),
        _("Draw a rectangle around the shape. Its sides are as long as the diagonals. What is its area?"),
        _("The rectangle's area is {sum} = {answer}."),
        partial(shapes.rhombus, known(first), known(second)),
    ).because(
        _(
            "The diagonals tell how wide and how tall the shape is, so they give the rectangle that just fits around "
            "it. A rectangle is easy to measure and compare with."
        )
    )
    half = find(
        filled("a ÷ 2", found(around)), _("The shape fills half of the rectangle. What is its area?"), AREA_IS
    ).because(
        _(
            "The diagonals cut the rectangle into smaller ones, and the shape fills exactly half of each. "
            "So it fills half of the whole, which is why we divide by 2."
        )
    )
    yield in_turn(around, half)


def with_a_piece_cut(length: t.Node, width: t.Node, across: t.Node, up: t.Node) -> Iterator[Route]:
    whole = find(
        t.Mul(length, width),
        _("Start with the whole rectangle, with nothing taken out. What is its area?"),
        _("The whole rectangle is {sum} = {answer}."),
        partial(shapes.notched, known(length), known(width), (known(across), known(up))),
    ).because(
        _(
            "A shape with a piece missing is hard to measure, but a full rectangle is easy. "
            "So we pretend nothing is cut out, and take the piece away afterward."
        )
    )
    piece = find(
        t.Mul(across, up), _("What is the area of the piece that is taken out?"), _("The piece is {sum} = {answer}.")
    ).because(
        _(
            "The whole rectangle counts some squares that are not really there. "
            "The area of the piece tells how many to take back out."
        )
    )
    left = find(
        t.Sub(found(whole), found(piece)), _("Take the piece away from the whole. What area is left?"), AREA_IS
    ).because(
        _(
            "Every square of the whole rectangle is either in the piece or in what is left. "
            "So taking away the piece leaves exactly the area we want."
        )
    )
    if value_of(found(left)) > 0:
        yield in_turn(whole, piece, left)


def two_rectangles(length: t.Node, width: t.Node, across: t.Node, up: t.Node) -> Iterator[Route]:
    first = find(
        t.Mul(length, width),
        _("Take one rectangle at a time. What is the area of the one that is {a} by {b}?"),
        _("The first rectangle is {sum} = {answer}."),
        partial(shapes.joined, (known(length), known(width)), (known(across), known(up))),
        a=length,
        b=width,
    ).because(_ONE_AT_A_TIME)
    second = find(
        t.Mul(across, up), _("What is the area of the other rectangle?"), _("The second rectangle is {sum} = {answer}.")
    ).because(_ONE_AT_A_TIME)
    why = _(
        "The rectangles cover the whole shape and do not overlap. "
        "So adding their areas counts every square exactly once."
    )
    yield in_turn(
        first,
        second,
        find(t.Add(found(first), found(second)), _("What is the area of both together?"), AREA_IS).because(why),
    )


def tiles(length: t.Node, width: t.Node, across: t.Node, up: t.Node) -> Iterator[Route]:
    question = _("Start with the space to cover, {a} by {b}. What is its area?")
    whole = find(
        t.Mul(length, width), question, _("The whole rectangle is {sum} = {answer}."), a=length, b=width
    ).because(_("The tiles have to cover the whole space, so its area tells how much covering is needed in all."))
    one = find(t.Mul(across, up), _("What is the area of one tile?"), _("One tile is {sum} = {answer}.")).because(
        _("A tile covers a patch of the space, not just a length. Its area tells how much of the job each tile does.")
    )
    count = find(
        t.Div(found(whole), found(one)), _("How many tiles make up the whole area?"), _("It takes {sum} = {answer}.")
    ).because(
        _(
            "Every tile covers the same amount, with no gaps or overlaps. "
            "Dividing shows how many times one tile's area fits into the whole."
        )
    )
    if value_of(found(count)).denominator == 1:
        yield in_turn(whole, one, count)


def border(length: t.Node, width: t.Node, strip: t.Node) -> Iterator[Route]:
    """A strip around the outside of a rectangle."""
    question = _("The border adds {strip} at each end. With the border, how long is the side that was {side}?")
    reason = _("With the border, that side is {sum} = {answer}.")
    why = _(
        "The border goes all the way around, so it sticks out at both ends of a side. "
        "This is why we add 2 times its width, {strip}."
    )
    sides = [
        find(filled("a + 2 × b", side, strip), question, reason, side=side, strip=strip).because(why)
        for side in (length, width)
    ]
    question = _("What is the area of the big rectangle, with the border in it?")
    whole = find(
        t.Mul(found(sides[0]), found(sides[1])), question, _("The whole rectangle is {sum} = {answer}.")
    ).because(
        _(
            "The border alone is an awkward shape, but together with the inside it makes a plain rectangle. "
            "We can measure this, and then take the inside away."
        )
    )
    inner = find(
        t.Mul(length, width), _("What is the area inside the border?"), _("The inside is {sum} = {answer}.")
    ).because(
        _(
            "The big rectangle includes the inside, which is not part of the border. "
            "We need its area to know how much to take away."
        )
    )
    rest = find(t.Sub(found(whole), found(inner)), _("So what is the area of just the border?"), AREA_IS).because(
        _(
            "The big rectangle is just the inside and the border together. "
            "With the inside taken away, only the border is left."
        )
    )
    yield in_turn(*sides[: 1 + (length != width)], whole, inner, rest)
