"""One digit of a number: its place, what it is worth, and which digit stands in a place."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.place_value.figure import chart
from problems.maths.topics.place_value.places import NAMES, digits_of, grouped, place_of, unit
from problems.maths.working.drafts import Draft, Place, Route, Term, ask, decimal
from problems.maths.working.sums import last_place, over, times, value_of, work_out

_LEFTWARD = _("Going left, the places are ones, tens, hundreds, thousands, ten thousands, and so on.")
_RIGHTWARD = _("After the point, the places are tenths, hundredths, thousandths, and so on.")

_FROM_THE_ONES = _(
    "The places always come in the same order on each side of the ones. "
    "So the distance from the ones tells us which place is which."
)


def place(number: t.Node, digit: t.Node) -> Iterator[Route]:
    power = place_of(digit, number)
    first = _ones_digit(number) if power else _end_of_the_ones(number)
    last = named_place(number, power)
    yield Route([first, *([_counted(number, power)] if power else []), last], last.reason)


def value(number: t.Node, digit: t.Node) -> Iterator[Route]:
    power = place_of(digit, number)
    last = worth(number, power, _("The {digit} is in the {place} place. So what is it worth, as a number?"))
    yield Route([named_place(number, power), last], last.reason)


def digit_in(number: t.Node, size: t.Node) -> Iterator[Route]:
    power, digits = last_place(value_of(size)), digits_of(number)
    if value_of(size) != unit(power) or power not in digits or power not in NAMES:
        return
    hops = ask(
        "hops_to_place",
        _("Start at the ones place. How many places do you move to reach the {place}?"),
        (_LEFTWARD if power > 0 else _RIGHTWARD, _("How many moves take you from the ones to the {place}?")),
        _("From the ones to the {place}, the number of moves is {answer}."),
        abs(power),
        figure=partial(chart, digits, None),
        place=Place(power),
    ).because(_FROM_THE_ONES)
    last = ask(
        "digit_in_place",
        _("So which digit of {number} is in the {place} place?"),
        _("Put your finger on the ones digit of {number}, and move it to the {place}. Which digit is under it?"),
        _("The digit in the {place} place is {answer}."),
        digits[power],
        figure=partial(chart, digits, None),
        number=grouped(number),
        place=Place(power),
    ).because(_("Every place holds a single digit, and the digit in the {place} place is the one that counts {place}."))
    yield Route([hops if power else _end_of_the_ones(number), last], last.reason)


def times_as_much(digit: t.Node, first: t.Node, second: t.Node) -> Iterator[Route]:
    steps = [worth(number, place_of(digit, number)) for number in (first, second)]
    large, small = sorted((value_of(digit) * unit(place_of(digit, each)) for each in (first, second)), reverse=True)
    last = work_out(over(large, small), _("Now compare the two values by dividing. What is {sum}?")).because(
        _("“How many times as much” asks how many of the smaller value fit into the larger, and dividing counts this.")
    )
    yield Route([*steps, last], last.reason)


def how_many_of_a_place(number: t.Node, size: t.Node) -> Iterator[Route]:
    """The 450 tens in 4,500."""
    place = Place(last_place(value_of(size)))
    one = ask(
        "size_of_place",
        _("We are counting {place}. What is one of them worth, as a number?"),
        _("Put a 1 in the {place} place, and fill the other places with 0. What number is that?"),
        _("One of the {place} is {answer}."),
        size,
        place=place,
    ).because(_("To count the {place} in a number, we need to know how big each of those groups is."))
    last = work_out(
        t.Div(number, size), _("How many groups of {size} make {number}?"), size=size, number=number
    ).because(
        _(
            "The bigger places are made of {place} too, so a single digit does not tell us. "
            "Dividing by {size} counts all of them."
        ),
        place=place,
    )
    if not value_of(number) % value_of(size):
        yield Route([one, last], last.reason)


def worth(
    number: t.Node, power: int, question: str = _("What is the {digit} in the {place} place of {number} worth?")
) -> Draft:
    digit = digits_of(number)[power]
    return ask(
        f"worth_at_{power}",
        question,
        _("It counts {place}. What is {sum}?"),
        _("The {digit} in the {place} place is worth {answer}."),
        digit * unit(power),
        figure=partial(chart, digits_of(number), power),
        digit=digit,
        number=grouped(number),
        place=Place(power),
        sum=times(digit, unit(power)),
    ).because(
        _(
            "A digit's worth depends on its place. "
            "The {digit} tells how many there are, and the place tells us they are {place}."
        )
    )


def named_place(number: t.Node, power: int, question: str = _("Which place is the {digit} of {number} in?")) -> Draft:
    return ask(
        "name_the_place",
        question,
        (_LEFTWARD if power >= 0 else _RIGHTWARD, question),
        _("In {number}, the {digit} is in the {place} place."),
        NAMES[power],
        figure=partial(chart, digits_of(number), power),
        digit=digits_of(number)[power],
        number=grouped(number),
        place=Place(power),
    ).because(
        _(
            "The same digit is worth different amounts in different places. "
            "Its place tells us what this {digit} is counting."
        )
    )


def _counted(number: t.Node, power: int) -> Draft:
    return ask(
        "places_from_ones",
        _("Hop from there to the {digit}, one digit at a time. How many hops is that?"),
        _("Put your finger on the {ones}. Count each digit that you land on, up to the {digit}. How many is that?"),
        _("From the ones to the {digit}, the number of hops is {answer}."),
        abs(power),
        figure=partial(chart, digits_of(number), power),
        digit=digits_of(number)[power],
        ones=digits_of(number)[0],
    ).because(_FROM_THE_ONES)


def _ones_digit(number: t.Node) -> Draft:
    return ask(
        "ones_digit",
        _("We count places from the ones. Which digit of {number} is in the ones place?"),
        _("The ones digit is the last digit, or the one just before the point. Which is it in {number}?"),
        _("The digit in the {place} place is {answer}."),
        digits_of(number)[0],
        number=grouped(number),
        place=Place(0),
    ).because(_("Every place gets its name from how far it is from the ones, so the ones digit is our starting point."))


def _end_of_the_ones(number: t.Node) -> Draft:
    return ask(
        "smallest_whole_place",
        _("Look at the whole number {whole}. Is its smallest place on the left or on the right?"),
        _("In 25, the 5 is in the smallest place. Is it on the left or on the right?"),
        _("The smallest place of a whole number is on the right."),
        Term.RIGHT,
        whole=grouped(decimal(int(value_of(number)))),
    ).because(
        _(
            "Each place is worth more than the place to its right. "
            "Finding the smallest place of the whole number shows where the naming of places starts."
        )
    )
