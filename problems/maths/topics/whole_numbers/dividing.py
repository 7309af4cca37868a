"""Dividing by a whole number: from a times table, by place value, or by long division."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.values import Remainder
from problems.maths.topics.whole_numbers.multiplying import by_size, fit_and_remainder, scaling
from problems.maths.topics.whole_numbers.place_value import by_counting, count_in, from_count
from problems.maths.working.drafts import Draft, Place, Route, Term, ask, decimal, route
from problems.maths.working.sums import (
    TOGETHER,
    chained,
    fraction,
    last_place,
    minus,
    over,
    place_parts,
    plus,
    times,
    value_of,
    work_out,
)

_TIMES_TABLES = 12
_MOST_DIGITS_IN_FULL = 3  # A longer division is told what is left at each digit, and asked only for the digits.

_REMAINS = _(
    "Whole groups of {b} use only {used} of the {held}. "
    "What is left is too little for another group, so it is the remainder."
)
_STILL_TO_SHARE = _(
    "Whole groups of {b} use only {used} of the {held}. "
    "What is left still has to be shared, so it joins the place to the right as smaller pieces."
)
_AS_THINGS = _(
    "{a} is an exact number of {place}, and we can share {place} among {b} like any other thing. "
    "It makes the division an easier one."
)


@dataclass(frozen=True)
class Round:
    """One digit of a long division: `held` things of the place 10 to this `power` are shared out."""

    power: int
    held: int
    digit: int
    left: int


def rounds(a: Fraction, b: int, last: int = 0) -> list[Round]:
    """From the first digit of a ÷ b that is not 0, down to the place 10 to the power `last`."""
    found: list[Round] = []
    left = 0
    for power in range(len(str(int(a))) - 1, last - 1, -1):
        held = 10 * left + a // Fraction(10) ** power % 10
        digit, left = divmod(held, b)
        if digit or found:
            found.append(Round(power, held, digit, left))
    return found


def routes(task: t.Binary) -> Iterator[Route]:
    a, b = value_of(task.left), value_of(task.right)
    yield from scaling(task)
    if a and b > 1 and b.denominator == 1:
        if t.decimal_places(a / b) is not None:
            yield from _exactly(task, a, int(b))
        if a.denominator == 1 and a % b:
            yield _as_a_fraction(task, int(a), int(b))
    yield from by_size(task)


def with_remainder(dividend: t.Node, divisor: t.Node) -> Iterator[Route]:
    a, b = value_of(dividend), value_of(divisor)
    if a.denominator > 1 or b.denominator > 1 or not 0 < b < a or not a % b:
        return
    result = Remainder(int(a // b), int(a % b))
    last = ask(
        "with_remainder",
        _("So what is {task}, with its remainder?"),
        _("Write the number of whole groups, then R, then how many are left over. What do you get?"),
        _("{task} is {answer}."),
        result,
        task=over(a, b),
    ).because(
        _(
            "Whole groups of {b} do not use up all of {a}, so the answer tells both how many groups fit and "
            "what is left."
        ),
        a=a,
        b=b,
    )
    working = _("{groups} = {used} with {rest} left over, so {task} is {result}.")
    steps = [*long_division(a, int(b)), last]
    yield route(steps, working, groups=times(a // b, b), used=a - a % b, rest=a % b, task=over(a, b), result=result)


def remainder(dividend: t.Node, divisor: t.Node) -> Iterator[Route]:
    a, b = value_of(dividend), value_of(divisor)
    if a.denominator > 1 or b.denominator > 1 or not 0 < b < a:
        return
    fit, left = fit_and_remainder(int(a), int(b))
    digits = [fit] if a // b <= _TIMES_TABLES else long_division(a, int(b))
    steps = digits if a % b and len(digits) > 1 else [*digits, left]
    yield Route(steps, left.reason)


def long_division(a: Fraction, b: int, last: int = 0) -> list[Draft]:
    """Each digit of the answer, and what it leaves over."""
    found = rounds(a, b, last)
    steps = []
    for before, each in zip([None, *found], found, strict=False):
        steps.append(_next_digit(a, b, each, before))
        remainder = each is found[-1] and last == 0
        if each.left and (remainder or (each.digit and each is not found[-1] and len(found) <= _MOST_DIGITS_IN_FULL)):
            used = each.digit * b
            question = _("{groups} = {used}. How much of the {held} is left over?")
            reason = _("{sum} = {answer}, so that much is left over.")
            groups = times(each.digit, b)
            step = work_out(minus(each.held, used), question, reason, groups=groups, used=used, held=each.held)
            step = step.because(_REMAINS if remainder else _STILL_TO_SHARE, b=b)
            steps.append(replace(step, rule=f"left_over_at_{each.power}"))
    return steps


def _next_digit(a: Fraction, b: int, now: Round, before: Round | None) -> Draft:
    if before is None:
        lead = _("Start with the {place}: {a} has {held} of them.")
    elif now.power < min(0, last_place(a)):
        lead = _("Put a 0 in the {place} place. With the {left} left over, that makes {held} {place}.")
    elif before.left:
        lead = _("Bring down the {down} next to the {left} left over, to make {held}.")
    else:
        lead = _("Nothing is left over. Bring down the {down}.")
    question = _("How many whole times does {b} go into {held}?")
    step = ask(
        f"quotient_digit_at_{now.power}",
        question if now.held == a else (lead, question),
        _("Count up in {b}s, without going past {held}. How many jumps can you make?"),
        _("{held} holds {answer} × {b}, so {answer} goes in the {place} place."),
        now.digit,
        a=a,
        b=b,
        held=now.held,
        down=now.held % 10,
        left=now.held // 10,
        place=Place(now.power),
    ).because(_why_this_digit(a, now, before))
    return step.establishing(times(now.digit, b), decimal(now.digit * b)) if now.digit else step


def _why_this_digit(a: Fraction, now: Round, before: Round | None) -> str:
    if before is None and now.held == a:
        return _(
            "Dividing asks how many groups of {b} fit into {a}. "
            "Full groups come first, and anything extra is left over."
        )
    if before is None:
        return _(
            "We share big places first, so leftovers can be traded for smaller pieces. "
            "The {place} are the first place with enough to share among {b}, and {a} has {held} of them."
        )
    if not before.left:
        return _(
            "Every place of {a} has to be shared in its turn. "
            "Sharing the {place} gives the answer its digit in the same place."
        )
    if now.power < min(0, last_place(a)):
        return _(
            "Zeros at the end of a decimal do not change its value. "
            "They let us trade the {left} left over for {held} {place}, so the sharing can go on."
        )
    return _(
        "Each leftover is worth 10 in the place to its right, so the {left} left over and the {down} make "
        "{held} {place}. Sharing those gives the answer's {place} digit."
    )


def _exactly(task: t.Node, a: Fraction, b: int) -> Iterator[Route]:
    result = a / b
    power = min(last_place(a), last_place(result))
    if result.denominator == a.denominator == 1 and result <= _TIMES_TABLES:
        yield _from_the_times_table(task, a, b)
        return
    if power and result / Fraction(10) ** power <= _TIMES_TABLES:
        yield _in_other_units(task, a, b, power)
    parts = place_parts(result)
    last = ask(
        "whole_quotient",
        _("Put each digit of the answer in its place. What is {task}?"),
        _("Your digits are worth {parts}. What does that make?")
        if len(parts) > 1
        else _("Any empty place needs a 0. What is {task}?"),
        _("{task} = {answer}."),
        result,
        task=task,
        parts=plus(*parts),
    ).because(
        _("Each digit we find comes from sharing a place of {a}, so it belongs in the same place of the answer."), a=a
    )
    steps = [*long_division(a, b, min(0, power)), last.establishing(task, decimal(result))]
    long = chained(t.Add, [over(part * b, b) for part in parts])
    yield route(steps, _("Divide in parts: {chain}."), task, long, plus(*parts), result)


def _in_other_units(task: t.Node, a: Fraction, b: int, power: int) -> Route:
    counts = over(a / Fraction(10) ** power, b)
    if power > 0:
        steps = [
            work_out(counts, _("Think of {a} in {place}. What is {sum}?"), a=a, place=Place(power)).because(
                _AS_THINGS, a=a, b=b
            )
        ]
    else:
        share = work_out(counts, _("Now share out those {place}. What is {sum}?"), place=Place(power)).because(
            _AS_THINGS, a=a, b=b
        )
        steps = [count_in(a, power), share]
    return by_counting([*steps, from_count(value_of(counts), power)], task, counts, power)


def _from_the_times_table(task: t.Node, a: Fraction, b: int) -> Route:
    result = a / b
    inverse = ask(
        "opposite_of_dividing",
        _("We can turn {task} around. Which operation is the opposite of dividing?"),
        _("Dividing makes equal groups. To put the groups back together, do you multiply or subtract?"),
        _("Multiplying undoes dividing, so the times table for {b} will help."),
        Term.MULTIPLY,
        task=task,
        b=b,
    ).because(
        _(
            "Dividing splits {a} into equal groups, and multiplying puts the groups back together. "
            "So a times table fact can answer a division."
        ),
        a=a,
    )
    last = ask(
        "missing_factor",
        _("What number times {b} makes {a}?"),
        _("Count up in jumps of {b} until you reach {a}. How many jumps does it take?"),
        _("{answer} × {b} = {a}, so {task} = {answer}."),
        result,
        a=a,
        b=b,
        task=task,
    ).because(
        _(
            "{task} asks how many groups of {b} make {a}. "
            "The missing number in the multiplication counts exactly those groups."
        )
    )
    steps = [inverse, last.establishing(task, decimal(result))]
    return route(steps, _("{result} × {b} = {a}, so {chain}."), task, result, result=result, a=a, b=b)


def _as_a_fraction(task: t.Node, a: int, b: int) -> Route:
    count, rest = divmod(a, b)
    one = ask(
        "share_of_one",
        _("Imagine sharing a cake equally between {b} people. What fraction does each one get?"),
        _("The cake is cut into {b} equal pieces. What fraction is a single piece?"),
        _("Each person gets {answer} of a cake."),
        fraction(1, b),
        b=b,
    ).because(
        _(
            "Dividing is sharing equally. "
            "Once we know each person's share of a single cake, we can share any number of cakes the same way."
        )
    )
    if not count:
        last = work_out(
            t.Mul(decimal(a), fraction(1, b)), _("Now share {a} cakes in the same way. What is {sum}?"), a=a
        ).because(
            _("Each person gets an equal piece from every cake, so their share has as many pieces as there are cakes.")
        )
        return route([one, last], _("A division can be written as a fraction: {chain}."), task, last.answer)
    share = ask(
        "share_of_the_rest",
        _("Now share out what is left over. What is {sum} as a fraction?"),
        _("What is left over goes on top. What you divide by goes on the bottom. What fraction is that?"),
        _("{sum} = {answer}."),
        fraction(rest, b),
        sum=over(rest, b),
    ).because(
        _(
            "The leftover is too little to give everyone another whole, but it can still be cut into {b} equal "
            "shares. A fraction shows the size of each."
        ),
        b=b,
    )
    total = t.Add(decimal(count), fraction(rest, b))
    mixed = t.Mixed(count, *Fraction(rest, b).as_integer_ratio())
    last = ask(
        "wholes_and_fraction",
        TOGETHER,
        _("Write the whole number first, then the fraction in its simplest form. What do you get?"),
        _("{sum} = {answer}."),
        mixed,
        sum=total,
    ).because(_("Each share is made of some wholes and a piece of the leftover, so the answer needs both."))
    return route([*long_division(Fraction(a), b), share, last], _("Divide in parts: {chain}."), task, total, mixed)
