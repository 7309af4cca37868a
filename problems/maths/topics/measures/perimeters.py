"""The distance around a shape."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import shapes
from problems.maths.topics.measures.labels import known
from problems.maths.working.drafts import Draft, Drawing, Route, ask, decimal, shown
from problems.maths.working.formulas import filled, find, found, in_turn
from problems.maths.working.sums import chained, value_of

PERIMETER_IS = _("All the way around is {sum} = {answer}.")
_EVERY_SIDE = _(
    "A walk around the shape goes along every side once. "
    "Adding the sides one at a time keeps track of how far the walk has gone."
)


def rectangle(length: t.Node, width: t.Node) -> Iterator[Route]:
    halfway = find(
        t.Add(length, width),
        _("Walk along one side of {a} and one side of {b}. How far is that?"),
        _("One length and one width make {sum} = {answer}."),
        a=length,
        b=width,
    ).because(
        _(
            "One length and one width take you to the opposite corner. "
            "The way back is just as long, so this distance is all we need to find the whole trip."
        )
    )
    around = find(
        filled("2 × a", found(halfway)),
        _("A walk of {half} takes you halfway around. How far is it all the way?"),
        PERIMETER_IS,
        half=halfway.answer,
    ).because(
        _(
            "Opposite sides of a rectangle are equal, so the way back is another {half}. "
            "This is why the whole trip is 2 times as far."
        )
    )
    yield in_turn(count_sides(4, partial(shapes.rectangle, known(length), known(width))), halfway, around)


def equal_sides(count: int, side: t.Node) -> Iterator[Route]:
    question = _("Every side is {side} long. How far is it all the way around?")
    around = find(t.Mul(decimal(count), side), question, PERIMETER_IS, side=side).because(
        _(
            "A walk around the shape covers {side} on each of its {count} sides. "
            "Multiplying is a quick way to add all those equal lengths."
        ),
        count=count,
    )
    yield in_turn(count_sides(count, partial(shapes.regular_polygon, count, shown(side))), around)


def total(*sides: t.Node) -> t.Node:
    return chained(t.Add, sides)


def listed_sides(*sides: t.Node) -> Iterator[Route]:
    question = _("The perimeter is the distance all the way around. Start with two sides: what is {sum}?")
    steps = [find(total(*sides[:2]), question, _("Two of the sides make {sum} = {answer}.")).because(_EVERY_SIDE)]
    for side in sides[2:-1]:
        so_far = total(found(steps[-1]), side)
        steps.append(
            find(so_far, _("Add the next side. What is {sum}?"), _("So far that is {sum} = {answer}.")).because(
                _EVERY_SIDE
            )
        )
    last = find(total(found(steps[-1]), sides[-1]), _("Now add the last side. What is {sum}?"), PERIMETER_IS).because(
        _(
            "The last side brings the walk back to where it starts. "
            "Only with it do we have the distance all the way around."
        )
    )
    if 2 * max(map(value_of, sides)) < sum(map(value_of, sides)):
        yield in_turn(*steps, last)


def count_sides(count: int, figure: Drawing) -> Draft:
    return ask(
        "count_sides",
        _("The perimeter is the distance all the way around. How many sides does this shape have?"),
        _("Sketch the shape and count its edges. How many are there?"),
        _("The perimeter goes along all {answer} sides."),
        count,
        figure=figure,
    ).because(
        _(
            "The perimeter goes along every side, even those the problem gives no number for. "
            "Counting the sides makes sure none is left out."
        )
    )
