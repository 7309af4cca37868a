"""Estimating a result: swap each number for an easy one, and calculate with those."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.rounding.steps import deciding_digit, first_place, rounded
from problems.maths.working.drafts import Draft, Place, Route, ask, decimal, route
from problems.maths.working.sums import WHAT_IS, last_place, place_parts, result_of, times, value_of, work_out

_MOST_NUMBERS = 4


def numbers_in(task: t.Node) -> list[Fraction]:
    """None, unless `task` is a short calculation on whole numbers and decimals above 0."""
    parts = list(t.walk(task))
    numbers = [part.value for part in parts if isinstance(part, t.Num)]
    plain = all(
        isinstance(part, t.Num | t.Add | t.Sub | t.Mul | t.Div | t.Group) or _is_a_quotient(part) for part in parts
    )
    return numbers if plain and all(numbers) and 2 <= len(numbers) <= _MOST_NUMBERS else []


def _is_a_quotient(part: t.Node) -> bool:
    """Written with a bar, as (39.2 × 5.1)/0.48 is, but no plain fraction."""
    return isinstance(part, t.Frac) and not all(
        isinstance(side, t.Num) and not side.places for side in t.children(part)
    )


def to_one_place(task: t.Node, unit: t.Node) -> Iterator[Route]:
    power = last_place(value_of(unit))
    if value_of(unit) == Fraction(10) ** power and all(rounded(number, power) for number in numbers_in(task)):
        yield from _rounding_each(task, dict.fromkeys(numbers_in(task), power))


def to_first_digits(task: t.Node) -> Iterator[Route]:
    yield from _rounding_each(task, {number: first_place(number) for number in numbers_in(task)})


def front_end(task: t.Node) -> Iterator[Route]:
    fronts = {number: place_parts(number)[0] for number in numbers_in(task)}
    steps = [
        ask(
            f"front_of_{number}",
            _("Keep only the first digit of {value}, and make the others 0. What number is that?"),
            _("What is the first digit of {value} worth?"),
            _("The first digit of {value} is worth {answer}."),
            front,
            value=number,
        ).because(
            _(
                "The first digit of {value} is worth more than all the others together, so it gives a rough "
                "size that is easy to work with."
            )
        )
        for number, front in fronts.items()
        if front != number
    ]
    yield _estimate(task, steps, _with(task, fronts))


def compatible(task: t.Binary) -> Iterator[Route]:
    """For 433 ÷ 7, the nearest number of tens that 7 goes into."""
    a, b = value_of(task.left), value_of(task.right)
    divisor = rounded(b, first_place(b))
    near = divisor * rounded(a / divisor, first_place(a / divisor))
    steps = [_rounded(b, first_place(b))] if divisor != b else []
    jump = divisor * Fraction(10) ** first_place(a / divisor)
    swap = ask(
        "compatible_number",
        _("Count by {jump}s. Those numbers are easy to divide by {b}. Which of them is closest to {a}?"),
        _("Try {low} and {high}. Which result is closer to {a}?"),
        _("{answer} is close to {a}, and {b} goes into it easily."),
        near,
        a=a,
        b=divisor,
        jump=jump,
        low=times(a // jump, jump),
        high=times(a // jump + 1, jump),
    ).because(
        _(
            "An estimate only has to be close, so we may swap {a} for a nearby number. "
            "Counting by {jump}s gives round numbers that {b} divides with nothing left over."
        )
    )
    yield _estimate(task, [*steps, swap], t.Div(decimal(near), decimal(divisor)))


def _rounding_each(task: t.Node, powers: dict[Fraction, int]) -> Iterator[Route]:
    """A number that would round to 0, such as the 6 of 412 × 6, is easy as it is."""
    changed = {number: power for number, power in powers.items() if rounded(number, power) not in (0, number)}
    line = _with(task, {number: rounded(number, power) for number, power in changed.items()})
    if changed and t.decimal_places(value_of(line)) is not None:
        yield _estimate(task, [_rounded(number, power) for number, power in changed.items()], line)


def _with(task: t.Node, easy: dict[Fraction, Fraction]) -> t.Node:
    return t.transform(
        task, lambda part: decimal(easy.get(part.value, part.value)) if isinstance(part, t.Num) else part
    )


def _estimate(task: t.Node, steps: Sequence[Draft], line: t.Node) -> Route:
    why = _(
        "The easy numbers are close to the real ones, so their result gives a good idea of the size of "
        "{task}, with much less work."
    )
    question, sums = _("Now use the easy numbers. What is {sum}?"), [line]
    if isinstance(line, t.Frac | t.Div):
        sides = [t.ungroup(side) for side in t.children(line)]
        sums = [*(side for side in sides if not t.is_literal(side)), t.Div(*map(result_of, sides))]
    working = [work_out(each, WHAT_IS if at else question).because(why, task=task) for at, each in enumerate(sums)]
    return route([*steps, *working], _("{task} is close to {chain}."), line, working[-1].answer, task=task)


def _rounded(number: Fraction, power: int) -> Draft:
    return ask(
        f"estimate_{number}",
        _("Make {value} easier to work with. What is it, rounded to the {place} place?"),
        _("The digit after the {place} place is {digit}. From 5 on we round up. What does {value} round to?"),
        _("Rounded to the {place} place, {value} is {answer}."),
        rounded(number, power),
        value=number,
        place=Place(power),
        digit=deciding_digit(number, power),
    ).because(
        _(
            "An estimate only has to be close. "
            "A round number near {value} is about the same size, and much easier to use in your head."
        )
    )
