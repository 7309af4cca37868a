"""Adding and subtracting by place value."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.whole_numbers import in_columns
from problems.maths.topics.whole_numbers.multiplying import by_size
from problems.maths.topics.whole_numbers.place_value import by_counting, from_count
from problems.maths.working.drafts import Draft, Place, Route, ask, decimal, route
from problems.maths.working.sums import (
    TOGETHER,
    chained,
    last_place,
    moved,
    place_parts,
    plus,
    value_of,
    work_out,
)

_IN_PARTS = _("Work one part at a time: {chain}.")

_BY_PARTS = _(
    "{size} is the same as {parts}, so using the parts in turn gives the same result. "
    "Each part is easy, because it counts a single place."
)


def routes(task: t.Binary) -> Iterator[Route]:
    start, second = value_of(task.left), value_of(task.right)
    move = second if isinstance(task, t.Add) else -second
    if start and move and start + move >= 0:
        yield from in_columns.routes(task)
        larger_first = (move, start) if move > start else (start, move)
        for method in (_through_ten, _in_jumps, _in_large_units, _by_place, _nearly_there):
            yield from method(task, *larger_first)
    yield from by_size(task)


def _through_ten(task: t.Node, start: Fraction, move: Fraction) -> Iterator[Route]:
    gap = -start % 10 if move > 0 else start % 10
    if not 0 < gap < abs(move) < 10 or start.denominator > 1 or move.denominator > 1:
        return
    ten, rest = (start + gap, move - gap) if move > 0 else (start - gap, move + gap)
    first = ask(
        "through_ten",
        _("It helps to stop at {ten} on the way. How far is it from {start} to {ten}?"),
        _("Count from {start} to {ten} on your fingers. How many counts does it take?"),
        _("From {start} to {ten} is a jump of {answer}."),
        gap,
        start=start,
        ten=ten,
    ).because(
        _(
            "{ten} is the first multiple of ten on the way, and it is easy to count from. "
            "Stopping there turns a hard jump into two easy ones."
        )
    )
    last = work_out(
        moved(ten, rest), _("You are at {ten} with {rest} to go. What is {sum}?"), ten=ten, rest=abs(rest)
    ).because(
        _("The first jump only gets as far as {ten}. The other {rest} completes the whole move of {size}."),
        size=abs(move),
    )
    long = (t.Add if move > 0 else t.Sub)(moved(start, ten - start), decimal(abs(rest)))
    steps = [first, what_remains(abs(move), gap, ten), last]
    yield route(steps, _("Stop at {ten} on the way: {chain}."), task, long, moved(ten, rest), start + move, ten=ten)


def what_remains(size: Fraction, used: Fraction, stop: Fraction | int) -> Draft:
    return ask(
        "what_remains",
        _("Getting to {stop} uses {used} of the {size}. How much is still to go?"),
        _("What is {size} - {used}?"),
        _("{size} - {used} = {answer}, so that much is still to go."),
        size - used,
        stop=stop,
        size=size,
        used=used,
    ).because(
        _(
            "The whole move is {size}, and reaching {stop} takes only {used} of it. "
            "The rest of the move tells how far past {stop} we end up."
        )
    )


def _in_jumps(task: t.Node, start: Fraction, move: Fraction) -> Iterator[Route]:
    parts = place_parts(move)
    if len(parts) < 2:
        return
    steps: list[Draft] = []
    reached = start
    for part in parts:
        jump = part if move > 0 else -part
        question = _("Next comes the {part}. What is {sum}?")
        if not steps:
            question = _("Let's split {size} into {parts} and use one part at a time. What is {sum}?")
        steps.append(
            work_out(moved(reached, jump), question, size=abs(move), parts=plus(*parts), part=part).because(_BY_PARTS)
        )
        reached += jump
    long = chained(t.Add if move > 0 else t.Sub, map(decimal, [start, *parts]))
    yield route(steps, _IN_PARTS, task, long, moved(reached - jump, jump), reached)


def _in_large_units(task: t.Node, start: Fraction, move: Fraction) -> Iterator[Route]:
    power = min(last_place(start), last_place(move))
    if power < 1 or start >= 100 * 10**power:
        return
    counts = moved(start / 10**power, move / 10**power)
    first = work_out(counts, _("Think of both numbers in {place}. What is {sum}?"), place=Place(power)).because(
        _(
            "Both numbers are made of whole {place}, and we can count {place} like any other thing. "
            "It keeps the numbers small."
        )
    )
    steps = [first, from_count(value_of(counts), power)]
    yield by_counting(steps, task, counts, power)


def _by_place(task: t.Node, start: Fraction, move: Fraction) -> Iterator[Route]:
    """47 + 30 as 40 + 30 and then the 7; 47 - 3 as 7 - 3 and then the 40."""
    unit = Fraction(10) ** last_place(move)
    for near in (start % (10 * unit) // unit * unit, start // unit * unit):
        if 0 < near < start and near + move >= 0:
            question = _("Let's split {start} into {parts} and keep the {rest} for later. What is {sum}?")
            rest = start - near
            parts = plus(*sorted((near, rest), reverse=True))
            first = work_out(moved(near, move), question, start=start, parts=parts, rest=rest).because(
                _(
                    "{start} is the same as {parts}, and the {rest} can wait. "
                    "Setting it aside gives us an easier number to work with."
                )
            )
            last = plus(*sorted((near + move, rest), reverse=True))
            long = t.Add(t.Group(moved(near, move)), decimal(rest))
            purpose = _(
                "The {rest} is part of {start} and is only set aside for a while, so it still belongs in the answer."
            )
            together = work_out(last, TOGETHER).because(purpose, rest=rest, start=start)
            yield route([first, together], _IN_PARTS, task, long, last, start + move)


def _nearly_there(task: t.Node, start: Fraction, move: Fraction) -> Iterator[Route]:
    one = 1 if move > 0 else -1
    if not 2 < abs(move) < 10 or not start + move:
        return
    first = work_out(moved(start, move - one), _("Let's start with an easier one. What is {sum}?")).because(
        _("A nearby fact is easier to work out, and its result is only a single step from the answer we want.")
    )
    question = (
        _("{task} adds just one more than that. What is {task}?")
        if move > 0
        else _("{task} takes away just one more than that. What is {task}?")
    )
    last = work_out(moved(start + move - one, one), question, _("{task} = {sum} = {answer}."), task=task).because(
        _("The easier fact stops a single step short of {task}, so another step the same way finishes it.")
    )
    working = _("Start from an easier fact: {easy} = {near}, so {task} = {result}.")
    easy = moved(start, move - one)
    yield route([first, last], working, easy=easy, near=value_of(easy), task=task, result=start + move)
