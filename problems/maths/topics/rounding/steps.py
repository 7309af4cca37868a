"""Rounding a number, or the result of a calculation."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.checking.forms import round_to
from problems.maths.core import tree as t
from problems.maths.topics.rounding.figure import between_round_numbers
from problems.maths.working.drafts import Line, Place, Route, Term, ask, decimal, route, shown
from problems.maths.working.registry import routes_for
from problems.maths.working.sums import (
    one_operation,
    value_of,
)

_GO_UP = _("Go up by one in the {place} place, and keep nothing smaller. What does {value} become?")
_NINE_GOES_UP = _("A 9 goes up to 10, so write 0 there and carry 1 to the next place on the left.")


def routes(task: t.Node, *, power: int) -> Iterator[Route]:
    """Work `task` out, unless it is a decimal already, and round it to a multiple of 10 to this power."""
    value = value_of(task)
    if value < 0:
        yield from [_below_zero(t.unsigned(task), power)] if isinstance(t.unsigned(task), t.Num) else []
    elif isinstance(task, t.Num):
        yield rounding(task, power)
    elif t.decimal_places(value) is not None:
        ending = rounding(decimal(value), power)
        for exact in routes_for(t.Div(task.left, task.right) if isinstance(task, t.Frac) else task):
            # A new line would be a problem of its own, with the rounding forgotten.
            steps = [replace(step, line=None) for step in exact.steps]
            yield Route([*steps, *ending.steps], ending.working)
    elif isinstance(one_operation(task), t.Div) or (isinstance(task, t.Frac) and t.is_literal(task)):
        yield _divided_far_enough(task, power)


def rounded(value: Fraction, power: int) -> Fraction:
    return round_to(value, -power)


def with_places(value: Fraction, places: int) -> t.Num:
    """`value`, which is not negative, with zeros to fill that many decimal places: 3.0 to the nearest tenth."""
    whole, part = divmod(value, 1)
    return t.Num(value, f"{whole}.{int(part * 10**places):0{places}}" if places > 0 else str(whole))


def first_place(value: Fraction) -> int:
    """The power of ten of the first digit that is not 0."""
    power = len(str(value.numerator)) - len(str(value.denominator))
    return power if value >= Fraction(10) ** power else power - 1


def to_significant_figures(number: t.Node, figures: t.Node) -> Iterator[Route]:
    value, count = value_of(number), int(value_of(figures))
    if value <= 0 or count < 1:
        return
    power = first_place(value) - count + 1
    stop = ask(
        "last_significant_digit",
        _("Count {count} digits of {value}, from the first one that is not 0. Which digit do you stop on?"),
        _("The count stops in the {place} place. Which digit of {value} is there?"),
        _("The last digit that we keep is the {answer} in the {place} place."),
        deciding_digit(value, power + 1),
        count=count,
        value=number,
        place=Place(power),
    ).because(
        _(
            "Significant figures are the digits that tell the most about a number's size, and zeros in front "
            "only hold places. Counting them shows where to round."
        )
    )
    ending = rounding(number, power)
    yield Route([stop, *ending.steps], ending.working)


def deciding_digit(value: Fraction, power: int) -> int:
    return int(value / Fraction(10) ** (power - 1)) % 10


def _below_zero(size: t.Node, power: int) -> Route:
    """ "Round up" would point the wrong way along the number line, so the sign is set aside."""
    first, *rest = rounding(size, power).steps
    last = ask(
        "rounded_with_sign",
        _("Now bring the minus sign back. What is {value}, rounded to the {place} place?"),
        _("The rounded number is on the same side of 0 as {value}. What is it?"),
        _("Rounded to the {place} place, {value} is {answer}."),
        t.Neg(with_places(rounded(value_of(size), power), -power)),
        value=t.Neg(size),
        place=Place(power),
    ).because(
        _(
            "Negative numbers mirror the positive ones, so they round the same way. "
            "The minus sign keeps the result on the same side of zero as {value}."
        )
    )
    return Route([first.led_by(Line(_("Leave the minus sign aside for now."), {})), *rest, last], last.reason)


def _divided_far_enough(task: t.Node, power: int) -> Route:
    unit = Fraction(10) ** (power - 1)
    size = value_of(task) // unit * unit
    cut = with_places(size, 1 - power)
    ending = rounding(cut, power)
    first = ask(
        "divide_far_enough",
        _("Divide, and stop when you reach the {place}. What is {task} up to there, without rounding?"),
        _("Use long division for {task}, with zeros after the point. What do you get up to the {place}?"),
        _("Up to the {place}, the division gives {answer}."),
        cut,
        task=task,
        place=Place(power - 1),
    ).because(
        _(
            "This division never ends, but rounding only needs a single digit past the place we keep. "
            "So we can stop at the {place}."
        )
    )
    return Route([first, *ending.steps], ending.working)


def rounding(written: t.Node, power: int) -> Route:
    """The two neighbours are never named, because one of them is the answer."""
    value, unit = value_of(written), Fraction(10) ** power
    digit = deciding_digit(value, power)
    result = rounded(value, power)
    look = ask(
        "deciding_digit",
        _("We are keeping the {place}. Look one place to the right of them. Which digit of {value} is there?"),
        _("Find the {next} place in {value}. Which digit is there?"),
        _("The digit in the {next} place is {answer}."),
        digit,
        place=Place(power),
        next=Place(power - 1),
        value=written,
    ).because(
        _(
            "The digit just after the {place} shows whether {value} is at least halfway to the round number above it. "
            "Any later digits are too small to change this."
        )
    )
    way = ask(
        "up_or_down",
        _("The next digit is {digit}. Does that tell you to round up or down?"),
        _("From 5 on we round up. Below 5 we round down. Which does the digit {digit} mean?"),
        _("That digit is halfway or more, so we round up.")
        if digit >= 5
        else _("That digit is below halfway, so we round down."),
        Term.UP if digit >= 5 else Term.DOWN,
        figure=partial(between_round_numbers, shown(written), value % unit / unit),
        digit=digit,
    ).because(
        _(
            "Rounding picks the closer round number, and a 5 marks halfway between them. "
            "Below 5 the lower one is closer, and from 5 on we agree to take the higher."
        )
    )
    last = ask(
        "rounded",
        _("So what is {value}, rounded to the {place} place?"),
        (*[_NINE_GOES_UP] * (value // unit % 10 == 9), _GO_UP)
        if digit >= 5
        else _("Keep the {place} as they are, and keep nothing smaller. What does {value} become?"),
        _("Rounded to the {place} place, {value} is {answer}."),
        with_places(result, -power),
        value=written,
        place=Place(power),
    ).because(
        _(
            "Rounding swaps {value} for the closest number with nothing smaller than {place} in it. "
            "We lose a little detail, and get a simpler number of about the same size."
        )
    )
    working = (
        _("To round {value} to the nearest {unit}, look at the next digit, {digit}, and round up to {result}.")
        if digit >= 5
        else _("To round {value} to the nearest {unit}, look at the next digit, {digit}, and round down to {result}.")
    )
    return route([look, way, last], working, value=written, unit=unit, digit=digit, result=result)
