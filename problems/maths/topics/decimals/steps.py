"""The four operations on decimals, each by way of whole numbers."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.whole_numbers import adding, dividing, in_columns, multiplying
from problems.maths.topics.whole_numbers.place_value import by_counting, count_in, from_count
from problems.maths.working.drafts import Place, Route, ask, decimal, route
from problems.maths.working.sums import (
    last_place,
    over,
    times,
    value_of,
    work_out,
)


def sum_or_difference(task: t.Binary) -> Iterator[Route]:
    yield from in_columns.routes(task)
    yield from _in_small_units(task, value_of(task.left), value_of(task.right))
    yield from adding.routes(task)


def product(task: t.Binary) -> Iterator[Route]:
    a, b = value_of(task.left), value_of(task.right)
    yield from multiplying.scaling(task)
    if a.denominator == b.denominator == 1:
        yield from multiplying.routes(task)
    elif not {a, b} & {0, 1}:
        yield from _without_points(task, a, b)
    yield from multiplying.by_size(task)


def quotient(task: t.Binary) -> Iterator[Route]:
    yield from _by_a_whole_number(task, value_of(task.left), value_of(task.right))
    yield from dividing.routes(task)


def _in_small_units(task: t.Binary, start: Fraction, move: Fraction) -> Iterator[Route]:
    power = min(last_place(start), last_place(move))
    if power >= 0:
        return
    a, b, scale = value_of(task.left), value_of(task.right), 10**-power
    counts = type(task)(decimal(a * scale), decimal(b * scale))
    both = work_out(counts, _("Now both numbers are in {place}. What is {sum}?"), place=Place(power)).because(
        _(
            "Both numbers count {place}, so their pieces are the same size. "
            "Pieces of the same size add and subtract just like whole numbers."
        )
    )
    steps = [*(count_in(part, power) for part in dict.fromkeys((a, b))), both, from_count(value_of(counts), power)]
    yield by_counting(steps, task, counts, power)


def _without_points(task: t.Node, a: Fraction, b: Fraction) -> Iterator[Route]:
    first, second = (max(0, -last_place(factor)) for factor in (a, b))
    digits, places = times(a * 10**first, b * 10**second), first + second
    count = ask(
        "decimal_places",
        _("Look at {a} and {b}. How many digits come after the decimal points, in total?"),
        _("Count the digits after the point in {a}, then keep counting in {b}. How many is that?"),
        _("Together, the number of decimal places in {a} and {b} is {answer}."),
        places,
        a=a,
        b=b,
    ).because(
        _(
            "We multiply as if there were no points, and each decimal place we ignore makes the product 10 "
            "times too big. Counting the places tells how much to undo."
        )
    )
    scaled = work_out(
        over(value_of(digits), 10**places),
        _("Leaving out the decimal points made the answer {scale} times too big. What is {sum}?"),
        scale=10**places,
    ).because(
        _(
            "Each decimal place we ignore makes the product 10 times bigger, and {a} and {b} have {places} in all. "
            "This is where the {scale} comes from, and dividing by it undoes the change."
        ),
        a=a,
        b=b,
        places=places,
    )
    plain = work_out(digits, _("Leave out the decimal points for now. What is {sum}?")).because(
        _(
            "Whole numbers are easier to multiply, and they give the same digits as {task}. "
            "The points only decide the size, which we can fix afterward."
        ),
        task=task,
    )
    steps = [count, plain, scaled]
    working = _("Multiply without the decimal points, then scale back down: {chain}.")
    yield route(steps, working, task, t.Div(digits, decimal(10**places)), a * b)


def _by_a_whole_number(task: t.Node, a: Fraction, b: Fraction) -> Iterator[Route]:
    if b.denominator > 1:
        scale = 10 ** -last_place(b)
        first = ask(
            "make_divisor_whole",
            _("It is easier to divide by a whole number. What do you multiply {b} by to get {whole}?"),
            _("Each × 10 moves the digits up a place. Does {b} need × 10, × 100 or more to become {whole}?"),
            _("{b} × {answer} = {whole}."),
            scale,
            b=b,
            whole=b * scale,
        ).because(
            _(
                "Groups of {b} are hard to count, and groups of {whole} are easier. "
                "We may scale {b} up, as long as we scale {a} up just as much."
            ),
            a=a,
        )
        same = work_out(
            times(a, scale), _("Do the same to {a}, so that the answer does not change. What is {sum}?"), a=a
        ).because(
            _(
                "We multiply {b} by {scale} to make it whole. When the amount and the size of each group both "
                "grow {scale} times, the number of groups stays the same."
            ),
            b=b,
            scale=scale,
        )
        whole = over(a * scale, b * scale)
        working = _("Multiply both numbers by {scale} first: {chain}.")
        last = work_out(whole, _("So what is {sum}?")).because(
            _("Both numbers are {scale} times as big as in {task}, so this easier division has the very same answer."),
            scale=scale,
            task=task,
        )
        yield route([first, same, last], working, task, whole, a / b, scale=scale)
