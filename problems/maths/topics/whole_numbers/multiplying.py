"""Multiplying whole numbers, and scaling by 10, 100 or 1000."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import area_model
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal, route, shown
from problems.maths.working.sums import (
    TOGETHER,
    chained,
    last_place,
    minus,
    over,
    place_parts,
    plus,
    result_of,
    times,
    value_of,
    work_out,
)

_POWERS_OF_TEN = (10, 100, 1000, 10_000)

_ALL_MOVE_LEFT = _(
    "Every digit of {start} becomes worth {scale} times as much, so they all move left together and keep their order."
)
_ALL_MOVE_RIGHT = _(
    "The worth of every digit of {start} is divided by {scale}, so they all move right together and keep their order."
)
_DOUBLING = _("Doubling means having the same amount again, so an addition can do the job of this multiplication.")
_EACH_PART = _(
    "{split} is the same as {parts}, so {kept} groups of {split} are {kept} groups of each part. "
    "The parts are easier to multiply than the whole."
)
_ALL_PARTS = _(
    "Each product covers only a part of {split}. Adding them counts every part, which gives the whole of {task}."
)


def routes(task: t.Binary) -> Iterator[Route]:
    a, b = value_of(task.left), value_of(task.right)
    yield from scaling(task)
    if not {a, b} & {0, 1}:
        yield from _product(task, a, b)
    yield from by_size(task)


def scaling(task: t.Binary) -> Iterator[Route]:
    """Multiplying or dividing by a power of ten."""
    a, b = value_of(task.left), value_of(task.right)
    if a and b in _POWERS_OF_TEN:
        yield _shifted(task, a, b)
    elif a in _POWERS_OF_TEN and b and isinstance(task, t.Mul):
        yield _shifted(task, b, a)


def _shifted(task: t.Node, start: Fraction, scale: Fraction) -> Route:
    top, up = place_parts(start)[0], isinstance(task, t.Mul)
    moved = times(top, scale) if up else over(top, scale)
    if top != start:
        first = work_out(moved, _("Follow just the first digit of {start}. What is {sum}?"), start=start).because(
            _(
                "Multiplying or dividing by {scale} moves every digit the same number of places. "
                "Watching just the first digit, worth {top}, shows how far they all go."
            ),
            scale=scale,
            top=top,
        )
    else:
        first = ask(
            "places_moved",
            _("Each zero in {scale} moves the digits along one place. How many places do they move?"),
            _("How many zeros are in {scale}?"),
            _("The number of zeros in {scale} is {answer}, so the digits move that many places."),
            last_place(scale),
            scale=scale,
        ).because(
            _(
                "Each place is worth 10 times the place to its right. "
                "Every zero in {scale} stands for another factor of 10, so it moves the digits another place."
            )
        )
    last = work_out(task, _("Every digit moves in the same way. What is {sum}?"))
    last = last.because(_ALL_MOVE_LEFT if up else _ALL_MOVE_RIGHT, start=start, scale=scale)
    working = (
        _("Every digit becomes {scale} times as big: {chain}.")
        if up
        else _("Every digit becomes {scale} times smaller: {chain}.")
    )
    return route([first, last], working, task, value_of(task), scale=scale)


def _product(task: t.Node, a: Fraction, b: Fraction) -> Iterator[Route]:
    small, big = sorted((a, b))
    power = last_place(a) + last_place(b)
    if power:
        digits = times(*(factor / 10 ** last_place(factor) for factor in (a, b)))
        last = times(value_of(digits), 10**power)
        steps = [
            work_out(digits, _("Leave off the zeros at the end for now. What is {sum}?")).because(
                _(
                    "A zero at the end of a whole number means times 10, and we can multiply in any order. "
                    "So the easy part can come first, and the zeros afterward."
                )
            ),
            work_out(
                last, _("Those zeros make the answer {scale} times as big. What is {sum}?"), scale=10**power
            ).because(
                _(
                    "Each zero we leave off stands for times 10, and in all they stand for times {scale}. "
                    "Multiplying by {scale} gives the answer its true size."
                )
            ),
        ]
        yield route(
            steps, _("Deal with the zeros last: {chain}."), task, t.Mul(digits, decimal(10**power)), last, a * b
        )
    for kept, split in ((big, small), (small, big)):
        if len(parts := place_parts(split)) > 1:
            yield _partial_products(task, kept, parts)
    if big < 10 and small > 2:
        first = Fraction(5 if big > 5 else 2)
        yield _partial_products(task, small, [first, big - first])
    if small == 2:
        meaning = ask(
            "doubling",
            _("{task} is double {big}. To double {big}, what do you add to it?"),
            _("Doubling means having the same amount again. What is the same amount as {big}?"),
            _("Double {big} means {big} + {big}."),
            big,
            accepts=[plus(big, big)],
            task=task,
            big=big,
        ).because(_DOUBLING)
        working = _("Doubling is adding a number to itself: {chain}.")
        doubled = work_out(plus(big, big), _("So what is {sum}?")).because(_DOUBLING)
        yield route([meaning, doubled], working, task, plus(big, big), a * b)


def _partial_products(task: t.Node, kept: Fraction, parts: list[Fraction]) -> Route:
    question = _("Let's split {split} into {parts} and multiply each part. What is {sum}?")
    split = sum(parts, Fraction(0))
    steps = [work_out(times(kept, parts[0]), question, split=split, parts=plus(*parts))]
    steps += [
        work_out(times(kept, part), _("Next comes the {part}. What is {sum}?"), part=part)
        for part in parts[1:]
        if part != parts[0]
    ]
    boxes = partial(area_model, [shown(part) for part in parts], [shown(kept)])
    steps = [
        replace(step, figure=boxes).because(_EACH_PART, split=split, parts=plus(*parts), kept=kept) for step in steps
    ]
    total = plus(*(kept * part for part in parts))
    long = chained(t.Add, [times(kept, part) for part in parts])
    last = work_out(total, TOGETHER).because(_ALL_PARTS, split=split, task=task)
    return route([*steps, last], _("Multiply in parts: {chain}."), task, long, total, value_of(total))


def by_size(task: t.Binary) -> Iterator[Route]:
    """The last resort for any one operation, and the natural way into × 0, × 1 and × 10: predict, then work it out."""
    start, result = value_of(task.left), value_of(task)
    if result == start:
        size, reason = Term.SAME, _("Nothing is gained or lost, so the number stays the same.")
    elif result > start:
        size, reason = Term.BIGGER, _("The answer will be bigger than {start}.")
    else:
        size, reason = Term.SMALLER, _("The answer will be smaller than {start}.")
    first = ask(
        "by_size",
        _("Think before you calculate. Will {task} be bigger than {start}, smaller, or the same?"),
        _("Imagine you have {start}, and act out {task}. Do you end up with more, less or the same?"),
        reason,
        size,
        task=task,
        start=t.ungroup(task.left),
    ).because(
        _(
            "Thinking about what the operation does to {start} tells us what kind of answer to expect, and "
            "helps us catch a mistake."
        )
    )
    yield route([first, work_out(task, _("So what is {sum}?"))], _("{chain}."), task, result_of(task))


def fit_and_remainder(a: int, b: int) -> list[Draft]:
    count, rest = divmod(a, b)
    fit = ask(
        "whole_groups",
        _("How many whole groups of {b} fit into {a}?"),
        _("Count up in {b}s, without going past {a}. How many jumps can you make?"),
        _("{answer} × {b} = {used}, and another group would be too many."),
        count,
        a=a,
        b=b,
        used=a - rest,
    ).because(
        _(
            "Making as many full groups of {b} as we can shows how much of {a} divides evenly, and whether "
            "anything is left."
        )
    )
    question = _("The whole groups use up {used} of the {a}. How many are left over?")
    return [
        fit,
        ask(
            "left_over",
            question,
            _("What is {sum}?"),
            _("{sum} = {answer}."),
            rest,
            a=a,
            used=a - rest,
            sum=minus(a, a - rest),
        ).because(
            _(
                "Anything the full groups do not use is too little for another group of {b}. "
                "It is the remainder of the division."
            ),
            b=b,
        ),
    ]
