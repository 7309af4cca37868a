"""The Pythagorean theorem."""

from collections.abc import Iterator
from functools import partial
from math import isqrt

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures.canvas import UNKNOWN
from problems.maths.core.figures.shapes import right_triangle
from problems.maths.topics.measures.labels import known, unknown
from problems.maths.working.drafts import Draft, Drawing, Route, Term, ask, decimal, shown
from problems.maths.working.formulas import filled, find, found, in_turn
from problems.maths.working.sums import value_of

_SQUARED = _("{side} squared is {answer}.")
_LARGEST_SIMPLIFIED = 10**6
_SQUARES_MATCH = _(
    "Picture a square built on each side of a right triangle: the two smaller ones together cover as much as the "
    "biggest. The rule is about those areas, so we square {side}."
)
_BACK_TO_A_LENGTH = _(
    "The {square} is the area of a square built on the missing side, and we want a length. "
    "A square root takes us from a square's area back to its side."
)


def hypotenuse(first: t.Node, second: t.Node) -> Iterator[Route]:
    lead = _("In a right triangle, the squares of the two legs add up to the square of the hypotenuse.")
    figure = partial(right_triangle, known(first), known(second), UNKNOWN)
    squares = [_square(first, lead, figure), _square(second)]
    both = find(
        t.Add(*map(found, squares)),
        _("The missing side is the hypotenuse, so add the squares. What do you get?"),
        _("The hypotenuse squared is {sum} = {answer}."),
    ).because(
        _(
            "The squares on the legs together cover exactly as much as the square on the hypotenuse. "
            "So adding them gives the area of this big square, which leads to its side."
        )
    )
    yield in_turn(*squares[: 1 if first == second else 2], both, root_of(found(both)))


def leg(longest: t.Node, other: t.Node) -> Iterator[Route]:
    if value_of(longest) <= value_of(other):
        return
    which = ask(
        "which_hypotenuse",
        _("The hypotenuse is the side across from the right angle. How long is it here?"),
        _("The hypotenuse is always the longest side. Is that {a} or {b}?"),
        _("The hypotenuse is {answer}, so the missing side is a leg."),
        longest,
        figure=partial(right_triangle, known(other), unknown(filled("√(a^2 - b^2)", longest, other)), shown(longest)),
        a=other,
        b=longest,
    ).because(
        _(
            "The square on the hypotenuse is the total, and the squares on the legs are its parts. "
            "Knowing which side it is tells us whether to add or subtract."
        )
    )
    squares = [
        _square(longest, _("The squares of the two legs add up to the square of the hypotenuse.")),
        _square(other),
    ]
    rest = find(
        t.Sub(*map(found, squares)),
        _("The missing leg's square makes up the rest of {whole}. What is it?"),
        _("The missing leg squared is {sum} = {answer}."),
        whole=squares[0].answer,
    ).because(
        _(
            "The squares on the legs together make {whole}, the square on the hypotenuse. "
            "We know the total and one part, so subtracting leaves the other part."
        )
    )
    yield in_turn(which, *squares, rest, root_of(found(rest)))


def is_right(*sides: t.Node) -> Iterator[Route]:
    first, second, longest = sorted(sides, key=value_of)
    legs = find(
        filled("a^2 + b^2", first, second),
        _("Test the Pythagorean theorem. Square the two shorter sides and add them. What do you get?"),
        _("The shorter sides give {sum} = {answer}."),
    ).because(
        _(
            "Only in a right triangle do the squares of the shorter sides add up to the square of the longest. "
            "So this sum lets us test the corner without measuring it."
        )
    )
    square = _square(longest).because(
        _(
            "If there is a right angle, the longest side has to be the hypotenuse. "
            "So its square is what the other squares have to match."
        )
    )
    equal = value_of(found(legs)) == value_of(found(square))
    verdict = ask(
        "is_right_triangle",
        _("So is it a right triangle?"),
        _("It is a right triangle only if {a} and {b} are equal. Are they?"),
        _("The two are equal, so it is a right triangle.")
        if equal
        else _("{a} and {b} differ, so it is not a right triangle."),
        Term.YES if equal else Term.NO,
        a=legs.answer,
        b=square.answer,
    ).because(
        _(
            "Opening a corner wider makes the side across from it longer, and closing it makes the side shorter. "
            "So the squares balance only when the corner is exactly square."
        )
    )
    yield in_turn(legs, square, verdict)


def _square(side: t.Node, lead: str = "", figure: Drawing | None = None) -> Draft:
    question = (*filter(None, [lead]), _("What is {side} squared?"))
    step = find(t.Mul(side, side), question, _SQUARED, figure, side=side).because(_SQUARES_MATCH)
    return step.establishing(filled("a^2", side), found(step))


def root_of(square: t.Node) -> Draft:
    root = t.Root(square)
    if t.evaluate(root) is not None:
        question = _("That is the missing side squared. Which positive number times itself makes {square}?")
        return find(root, question, _("The missing side is {sum} = {answer}."), square=square).because(
            _BACK_TO_A_LENGTH
        )
    return ask(
        "square_root",
        _("That is the missing side squared. Write the side as a square root. You can type sqrt. What do you get?"),
        _("A square root undoes squaring. How do you write the square root of {square}?"),
        _("The missing side is {answer}."),
        _simplified(root),
        accepts=[root],
        square=square,
    ).because(_BACK_TO_A_LENGTH)


def _simplified(root: t.Root) -> t.Node:
    """√20 as 2√5."""
    size = value_of(root.operand)
    if size.denominator > 1 or size > _LARGEST_SIMPLIFIED:
        return root
    outside = max(factor for factor in range(1, isqrt(int(size)) + 1) if size % factor**2 == 0)
    return t.Mul(decimal(outside), t.Root(decimal(size / outside**2)), implicit=True) if outside > 1 else root


def can_close(*sides: t.Node) -> Iterator[Route]:
    """Whether three lengths make any triangle."""
    first, second, longest = sorted(sides, key=value_of)
    question = _("The two shorter sides have to reach past the longest. How long are they together?")
    both = find(t.Add(first, second), question, _("The shorter sides make {sum} = {answer}.")).because(
        _(
            "Picture the shorter sides hinged to the ends of the longest. "
            "Their total length tells whether they can reach each other and still lift up into a corner."
        )
    )
    closes = value_of(found(both)) > value_of(longest)
    last = ask(
        "triangle_closes",
        _("Compare that with the longest side, {longest}. Can these lengths make a triangle?"),
        _("They make a triangle only if {both} is more than {longest}. Is it?"),
        _("{both} is more than {longest}, so the sides can meet.")
        if closes
        else _("{both} is not more than {longest}, so the sides cannot make a triangle."),
        Term.YES if closes else Term.NO,
        both=both.answer,
        longest=longest,
    ).because(
        _(
            "A straight line is the shortest way between two corners. "
            "So in any triangle, the way along the other sides has to be longer than the longest side."
        )
    )
    yield in_turn(both, last)
