"""Into scientific notation, and back."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.rounding.steps import first_place
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal, route
from problems.maths.working.sums import moved, value_of, work_out

_FRONT_NUMBER = _(
    "Scientific notation keeps a single digit, not zero, before the point. The power of 10 then carries the size, "
    "which makes numbers easy to compare."
)
_PLACE_BY_PLACE = _(
    "Each place that the point moves multiplies or divides by 10 once. The exponent counts those factors of 10, so it "
    "matches the number of places."
)


def in_notation(front: Fraction, power: int) -> t.Node:
    return t.Mul(decimal(front), t.Pow(decimal(10), decimal(power)))


def parts_of(node: t.Node) -> tuple[Fraction, int] | None:
    """The number in front and the exponent, if `node` is a number above 0 times a power of 10."""
    match t.ungroup(node):
        case t.Mul(t.Num(front), t.Pow(t.Num(10), exponent)) if front and t.is_literal(exponent):
            power = value_of(exponent)
            return (front, int(power)) if power.denominator == 1 else None
    return None


def to_scientific(written: t.Node) -> Iterator[Route]:
    size = value_of(written)
    if size <= 0 or not isinstance(written, t.Num) or written.repeating or 1 <= size < 10:
        return
    power = first_place(size)
    front = decimal(size / Fraction(10) ** power)
    result = in_notation(value_of(front), power)
    first = ask(
        "front_number",
        _("Move the point in {written} to make a number that is at least 1 but under 10. What number do you get?"),
        _("Put the point just after the first digit of {written} that is not zero. What number is that?"),
        _("With the point after its first digit that is not zero, we have {answer}."),
        front,
        written=written,
    ).because(_FRONT_NUMBER)
    places = ask(
        "to_scientific_places",
        _("How many places does the point move to get from {front} back to {written}?"),
        _("Start at {front} and hop the point one digit at a time until you have {written}. How many hops is that?"),
        _("Counting the places that the point moves gives {answer}."),
        abs(power),
        front=front,
        written=written,
    ).because(_PLACE_BY_PLACE)
    direction = ask(
        "to_scientific_direction",
        _("To turn {front} into {written}, should the exponent of 10 be positive or negative?"),
        _("A positive exponent makes a number bigger, and a negative one smaller. Which takes {front} to {written}?"),
        _("{written} is bigger, so the exponent is positive.")
        if power > 0
        else _("{written} is smaller, so the exponent is negative."),
        Term.POSITIVE if power > 0 else Term.NEGATIVE,
        front=front,
        written=written,
    ).because(
        _(
            "The power of 10 has to bring {front} back to the size of {written}. A positive exponent multiplies by "
            "tens, and a negative one divides by them."
        )
    )
    last = ask(
        "to_scientific",
        _("Now write {written} as {front} times a power of 10. What do you get?"),
        _("The exponent counts the places that the point moves. How do you write {front} times that power of 10?"),
        _("{written} = {answer}."),
        result,
        front=front,
        written=written,
    ).because(
        _(
            "{front} has the right digits but the wrong size. The power of 10 restores the size, so together they are "
            "worth exactly {written}."
        )
    )
    working = _("The exponent counts the places that the point moves: {chain}.")
    yield route([first, places, direction, last], working, written, result)


def to_standard(written: t.Node) -> Iterator[Route]:
    front, power = parts_of(written) or (Fraction(0), 0)
    if power:
        steps = moving_the_point(front, power)
        yield Route(steps, steps[-1].reason)


def moving_the_point(front: Fraction, power: int) -> list[Draft]:
    written = in_notation(front, power)
    way = ask(
        "way_of_the_point",
        _("Look at the exponent in {written}. Does the point move left or right?"),
        _("A positive exponent makes the number bigger. Which way does the point move for that?")
        if power > 0
        else _("A negative exponent makes the number smaller. Which way does the point move for that?"),
        _("The exponent is positive, so the point moves right.")
        if power > 0
        else _("The exponent is negative, so the point moves left."),
        Term.RIGHT if power > 0 else Term.LEFT,
        written=written,
    ).because(
        _(
            "A positive exponent multiplies by tens, and a negative one divides by them. Moving the point right makes "
            "a number bigger, and moving it left makes it smaller."
        )
    )
    places = ask(
        "places_of_the_point",
        _("How many places does it move?"),
        _("The exponent counts the places. What is the exponent in {written}, without its sign?"),
        _("Counting the places that the point moves gives {answer}."),
        abs(power),
        written=written,
    ).because(_PLACE_BY_PLACE)
    last = ask(
        "from_scientific",
        _("Move the point in {front} that far, and fill empty places with 0. What number do you get?"),
        _("After one hop, {front} is {once}. What is it after all {count} hops?"),
        _("{written} = {answer}."),
        value_of(written),
        written=written,
        front=front,
        once=front * 10 if power > 0 else front / 10,
        count=abs(power),
    ).because(
        _(
            "Multiplying by a power of 10 keeps the digits of {front} and changes only their places. Zeros hold any "
            "empty places, so each digit has the right value."
        )
    )
    return [way, places, last]


def tidy(written: t.Node) -> Iterator[Route]:
    front, power = parts_of(written) or (Fraction(1), 0)
    if first_place(front):
        steps = ending(front, power)
        yield Route(steps, steps[-1].reason)


def ending(front: Fraction, power: int) -> list[Draft]:
    """From `front` times 10 to this `power`, to scientific notation."""
    shift = first_place(front)
    tidied = front / Fraction(10) ** shift
    last = ask(
        "put_in_notation",
        _("Now put the number and the power of 10 together. What is the answer in scientific notation?"),
        _("Write {front}, then × 10^, then the exponent. What do you get?"),
        _("In scientific notation, that is {answer}."),
        in_notation(tidied, power + shift),
        front=tidied,
    ).because(
        _(
            "The number in front gives the digits, and the power of 10 gives the size. The answer needs both to have "
            "the right value."
        )
    )
    if not shift:
        return [last]
    first = ask(
        "front_number",
        _("Move the point in {written} to make a number that is at least 1 but under 10. What number do you get?"),
        _("Put the point just after the first digit of {written} that is not zero. What number is that?"),
        _("With the point after its first digit that is not zero, we have {answer}."),
        tidied,
        written=front,
    ).because(_FRONT_NUMBER)
    question = (
        _("The number in front got smaller, so the exponent goes up to match. What is {sum}?")
        if shift > 0
        else _("The number in front got bigger, so the exponent goes down to match. What is {sum}?")
    )
    purpose = _(
        "Moving the point changes the number in front by a factor of 10 for each place. The exponent moves as "
        "many steps the other way, so the value stays the same."
    )
    return [first, work_out(moved(power, shift), question).because(purpose), last]
