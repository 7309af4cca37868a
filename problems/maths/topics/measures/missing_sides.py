"""Working back from an area or a perimeter."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import shapes
from problems.maths.core.figures.canvas import UNKNOWN
from problems.maths.topics.measures import areas, perimeters
from problems.maths.topics.measures.labels import known, unknown
from problems.maths.working.drafts import Draft, Drawing, Route, Term, ask, decimal, shown
from problems.maths.working.formulas import filled, find, found, in_turn
from problems.maths.working.sums import value_of

_SIDE_IS = _("The missing side is {sum} = {answer}.")


def from_area(area: t.Node, side: t.Node) -> Iterator[Route]:
    missing = t.Div(area, side)
    figure = partial(shapes.rectangle, known(side), unknown(missing), inside=shown(area))
    yield in_turn(*_undoing_area(area, side, figure))


def of_parallelogram(area: t.Node, side: t.Node) -> Iterator[Route]:
    yield in_turn(*_undoing_area(area, side, None))


def _undoing_area(area: t.Node, side: t.Node, figure: Drawing | None) -> list[Draft]:
    missing = t.Div(area, side)
    undo = ask(
        "undo_area",
        _("{side} times the missing length makes the area, {area}. Which operation finds the missing length?"),
        _("Which operation undoes multiplying?"),
        _("{side} times the missing length is {area}, so we divide."),
        Term.DIVIDE,
        accepts=[missing],
        figure=figure,
        area=area,
        side=side,
    ).because(
        _(
            "The area comes from multiplying two lengths, and we know only one of them. "
            "Dividing undoes the multiplying, so it takes us back to the other."
        )
    )
    why = _(
        "Think of the area, {area}, laid out in rows of {side}. "
        "Dividing tells how many rows it makes, and this is the missing length."
    )
    return [
        undo,
        find(missing, _("So what is {sum}?"), _("The missing length is {sum} = {answer}.")).because(
            why, area=area, side=side
        ),
    ]


def of_triangle(area: t.Node, side: t.Node) -> Iterator[Route]:
    doubled = find(
        filled("2 × a", area),
        _("A triangle fills half of the rectangle around it. What is that rectangle's area?"),
        _("The rectangle's area is {sum} = {answer}."),
    ).because(
        _(
            "Base times height gives the area of the rectangle, which is 2 times the triangle's. "
            "So we double first, to have an area we can work backward from."
        )
    )
    yield in_turn(doubled, *_undoing_area(found(doubled), side, None))


def halfway_around(perimeter: t.Node, figure: Drawing | None = None) -> Draft:
    return find(
        filled("a ÷ 2", perimeter),
        _("One length and one width go halfway around. What is half of {perimeter}?"),
        _("One length and one width make {sum} = {answer}."),
        figure,
        perimeter=perimeter,
    ).because(
        _(
            "The perimeter goes along two lengths and two widths. "
            "Halving it leaves just one of each, which is easier to work with."
        )
    )


def from_perimeter(perimeter: t.Node, side: t.Node) -> Iterator[Route]:
    missing = filled("a ÷ 2 - b", perimeter, side)
    half = halfway_around(perimeter, partial(shapes.rectangle, known(side), unknown(missing)))
    question = _("The two sides make {half}, and one of them is {side}. How long is the other?")
    if value_of(missing) > 0:
        why = _(
            "Halfway around is just the side we know and the side we want. "
            "So whatever {side} does not use of {half} belongs to the missing side."
        )
        yield in_turn(
            half, find(t.Sub(found(half), side), question, _SIDE_IS, half=half.answer, side=side).because(why)
        )


def of_equal_sides(count: int, perimeter: t.Node) -> Iterator[Route]:
    each = find(
        t.Div(perimeter, decimal(count)),
        _("The sides are equal, so share {perimeter} among them. How long is each side?"),
        _("Each side is {sum} = {answer}."),
        perimeter=perimeter,
    ).because(
        _(
            "The {count} sides are all the same length and together make {perimeter}. "
            "So sharing the perimeter equally shows how long one is."
        ),
        count=count,
    )
    yield in_turn(perimeters.count_sides(count, partial(shapes.regular_polygon, count, UNKNOWN)), each)


def third_side(perimeter: t.Node, first: t.Node, second: t.Node) -> Iterator[Route]:
    both = find(
        t.Add(first, second),
        _("The perimeter is all three sides together. How long are the two sides that you know?"),
        _("Two of the sides make {sum} = {answer}."),
    ).because(
        _(
            "The sides we know use up part of the perimeter. "
            "Finding how much they use shows what is left for the missing side."
        )
    )
    rest = find(
        t.Sub(perimeter, found(both)), _("How much of the perimeter is left for the last side?"), _SIDE_IS
    ).because(
        _(
            "The perimeter is made of the sides and nothing else. "
            "So whatever the known sides do not use must be the missing side."
        )
    )
    if value_of(found(rest)) > 0:
        yield in_turn(both, rest)


def of_isosceles(perimeter: t.Node, base: t.Node) -> Iterator[Route]:
    both = find(
        t.Sub(perimeter, base),
        _("Take the base away from the perimeter. How much is left for the two equal sides?"),
        _("The two equal sides make {sum} = {answer}."),
    ).because(
        _(
            "The perimeter is the base plus the two equal sides. "
            "With the base out of the way, what is left can be shared equally."
        )
    )
    each = find(
        filled("a ÷ 2", found(both)),
        _("They share that equally. How long is each?"),
        _("Each side is {sum} = {answer}."),
    ).because(
        _("An isosceles triangle has 2 sides of the same length. So each gets half of what the base leaves over.")
    )
    if value_of(found(both)) > value_of(base):
        yield in_turn(both, each)


def of_square(area: t.Node) -> Iterator[Route]:
    same = ask(
        "equal_sides",
        _("A square's area is its length times its width. Is its length the same as its width?"),
        _("Picture a square. Are all of its sides the same length?"),
        _("A square's sides are equal, so its area is one number times itself."),
        Term.YES,
    ).because(
        _(
            "An area alone could fit many different rectangles. "
            "Knowing how a square's sides compare is what lets us find them from the area."
        )
    )
    yield in_turn(same, _side_of_square(area))


def _side_of_square(area: t.Node) -> Draft:
    question = _("The area is the side times itself. Which number times itself makes {area}?")
    return find(t.Root(area), question, _("Each side is {sum} = {answer}."), area=area).because(
        _(
            "A square has as many rows as there are squares in a row, so its area is the side times itself. "
            "A square root undoes this and gives back the side."
        )
    )


def square_area_from_perimeter(perimeter: t.Node) -> Iterator[Route]:
    for route in of_equal_sides(4, perimeter):
        side = found(route.steps[-1])
        why = _(
            "The perimeter only measures the edge, and we want the space inside. "
            "A square is as wide as it is long, so the side times itself counts the unit squares in it."
        )
        yield in_turn(
            *route.steps, find(t.Mul(side, side), _("Now what is the square's area?"), areas.AREA_IS).because(why)
        )


def square_perimeter_from_area(area: t.Node) -> Iterator[Route]:
    side = _side_of_square(area)
    question = _("Every side is {side} long. How far is it all the way around?")
    why = _(
        "The perimeter is a walk around the edge. "
        "A square has 4 equal sides, so the walk covers {side} on each of them."
    )
    yield in_turn(
        side, find(filled("4 × a", found(side)), question, perimeters.PERIMETER_IS, side=side.answer).because(why)
    )


def perimeter_from_area(area: t.Node, side: t.Node) -> Iterator[Route]:
    for route in from_area(area, side):
        yield from (
            in_turn(*route.steps, *rest.steps[1:]) for rest in perimeters.rectangle(side, found(route.steps[-1]))
        )


def area_from_perimeter(perimeter: t.Node, side: t.Node) -> Iterator[Route]:
    for route in from_perimeter(perimeter, side):
        area = find(
            t.Mul(side, found(route.steps[-1])), _("Now you know both sides. What is the area?"), areas.AREA_IS
        ).because(
            _(
                "Area counts the unit squares inside. "
                "One side tells how long a row is and the other how many rows fit, so multiplying counts them all."
            )
        )
        yield in_turn(*route.steps, area)


def of_trapezoid(area: t.Node, base: t.Node, other: t.Node) -> Iterator[Route]:
    doubled = find(
        filled("2 × a", area),
        _("Two of these trapezoids make a parallelogram. What is its area?"),
        _("Two trapezoids have an area of {sum} = {answer}."),
    ).because(
        _(
            "A trapezoid and an upside-down copy make a parallelogram with the same height and 2 times the area. "
            "Its area is just base times height, which is easy to undo."
        )
    )
    both = find(
        t.Add(base, other),
        _("The parallelogram's base is the two parallel sides put together. How long is that?"),
        _("The parallel sides make {sum} = {answer}."),
    ).because(
        _(
            "To get from the parallelogram's area to its height, we need its base. "
            "There, the long side of one trapezoid meets the short side of the other."
        )
    )
    yield in_turn(doubled, both, *_undoing_area(found(doubled), found(both), None))
