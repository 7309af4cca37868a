"""Signed numbers: moves on the number line, the signs of products, and distance from 0."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import number_line
from problems.maths.topics.whole_numbers.adding import what_remains
from problems.maths.topics.whole_numbers.multiplying import by_size
from problems.maths.working.drafts import Draft, Drawing, Route, Term, ask, decimal, route, shown
from problems.maths.working.sums import (
    minus,
    moved,
    plus,
    result_of,
    value_of,
    work_out,
)

ADDING_THE_OPPOSITE = _(
    "Subtracting a number has the same effect as adding its opposite, so {sum} has the same value as {task} "
    "and is easier to picture."
)
LANDING = _("Adding and subtracting are moves along the number line, so the place where the move ends is the answer.")
PAST_ZERO = _(
    "The move is longer than the way to zero, so it crosses to the other side. "
    "The steps left after zero tell how far from it we land."
)
SIZE_AND_SIGN = _(
    "A signed number tells how far from zero it is, and on which side. The answer needs both its size and its sign."
)
_SIZE_ALONE = _(
    "Signs only decide which side of zero the answer is on. "
    "They do not change its size, so we can find the size without them."
)
_GOING_UP = _(
    "Adding a positive or taking away a negative leaves you with more, and numbers grow toward the right. "
    "The direction tells where to look for the answer."
)
_GOING_DOWN = _(
    "Adding a negative or taking away a positive leaves you with less, and numbers shrink toward the left. "
    "The direction tells where to look for the answer."
)
_FLIPS_ONCE = _(
    "In multiplying or dividing, each negative number turns the result into its opposite. "
    "Only one of these numbers is negative, so the sign flips and stays flipped."
)
_FLIPS_BACK = _(
    "In multiplying or dividing, each negative number turns the result into its opposite. "
    "Both of these numbers are negative, so the sign flips and then flips back."
)
_FARTHER = _("We start below zero and move away from it, so the distances pile up, like a debt that grows.")
_CLOSER = _(
    "We start below zero and move toward it, so the move uses up part of the distance, like paying off part of a debt."
)


def adding(task: t.Binary) -> Iterator[Route]:
    start, second = value_of(task.left), value_of(task.right)
    move = second if isinstance(task, t.Add) else -second
    if isinstance(task, t.Sub) and second < 0:
        yield from _subtracting_a_negative(task, start, move)
    elif move:
        yield from _around_zero(task, start, move)
    yield from [_along_the_line(task, start, move)] if move else by_size(task)


def multiplying(task: t.Binary) -> Iterator[Route]:
    a, b = value_of(task.left), value_of(task.right)
    yield from [_signed(task, a, b)] if a and b else by_size(task)


def _subtracting_a_negative(task: t.Sub, start: Fraction, move: Fraction) -> Iterator[Route]:
    rewritten = plus(start, move)
    first = ask(
        "subtracting_a_negative",
        _("Taking away {negative} is like taking away a debt. Is that the same as adding or subtracting {size}?"),
        _("If someone takes away a debt of {size}, you are better off. So do you add {size} or subtract it?"),
        _("Taking away a negative is the same as adding, so {task} is {rewritten}."),
        Term.ADD,
        accepts=[rewritten],
        amount=decimal(move),
        negative=-move,
        size=move,
        task=task,
        rewritten=rewritten,
    ).because(
        _(
            "A negative number is like money you owe. "
            "If a debt of {size} is taken away, you are {size} better off, just as if you were given {size}."
        )
    )
    last = work_out(
        rewritten, _("So what is {sum}?"), _("{task} = {sum} = {answer}."), (), _line(start, move), task=task
    ).because(ADDING_THE_OPPOSITE)
    yield route(
        [first, last], _("Taking away a negative is the same as adding: {chain}."), task, rewritten, start + move
    )


def _around_zero(task: t.Binary, start: Fraction, move: Fraction) -> Iterator[Route]:
    end, size, steps = start + move, abs(move), [_direction(task, start, move)]
    if start * end < 0:
        steps.append(
            ask(
                "distance_to_zero",
                _("Let's stop at 0 on the way. How far is it from {start} to 0?"),
                _("Put your finger on {start} and count the steps to 0. How many are there?"),
                _("The distance from {start} to 0 is {answer}."),
                abs(start),
                figure=_line(start, move),
                start=start,
            ).because(
                _(
                    "This move crosses zero, where the sign changes. "
                    "Stopping there splits it into two easy moves, each on its own side."
                )
            )
        )
        if end > 0:
            question = _("Getting to 0 uses {used} of your {size} steps to the right. Where do the rest take you?")
        else:
            steps.append(what_remains(size, abs(start), 0))
            question = _("Now take those last steps from 0, still going left. Where do you land?")
        nudge = (
            _("Work out {rest}, and go that far to the right of 0. Where do you land?")
            if end > 0
            else _("Work out {rest}, and go that far to the left of 0. Where do you land?")
        )
        reason = _("{task} = {answer}, because the move goes past 0.")
        last = ask(
            "side_of_zero",
            question,
            nudge,
            reason,
            end,
            used=abs(start),
            size=size,
            rest=minus(size, abs(start)),
            task=task,
        ).because(PAST_ZERO)
        yield _on_the_line([*steps, last], task, start, move)
    elif end < 0 and start:
        question = (
            _("You start {away} away from 0 and move {size} further away. How far from 0 are you now?")
            if move < 0
            else _("You start {away} away from 0 and move {size} closer. How far from 0 are you now?")
        )
        distance = moved(-start, -move)
        steps.append(
            ask(
                "distance_from_zero",
                question,
                _("What is {sum}?"),
                _("{sum} = {answer}."),
                -end,
                figure=_line(start, move),
                away=-start,
                size=size,
                sum=distance,
            ).because(_FARTHER if move < 0 else _CLOSER)
        )
        last = ask(
            "side_of_zero",
            _("Think about which side of 0 you are on. What is {task}?"),
            _("Numbers to the left of 0 are negative, and your distance from 0 is {sum}. What number are you on?"),
            _("You are still to the left of 0, so {task} = {answer}."),
            end,
            task=task,
            sum=distance,
        ).because(
            _(
                "The distance gives only the size of the answer. "
                "Its sign comes from the side we end on, and this move never crosses zero."
            )
        )
        yield _on_the_line([*steps, last], task, start, move)


def _along_the_line(task: t.Binary, start: Fraction, move: Fraction) -> Route:
    question = (
        _("Start at {start} and move {size} to the right. Where do you land?")
        if move > 0
        else _("Start at {start} and move {size} to the left. Where do you land?")
    )
    nudge = _("Draw the number line and count along it from {start}, a little at a time. What is {task}?")
    last = ask(
        "along_the_line", question, nudge, _("{task} = {answer}."), start + move, start=start, size=abs(move), task=task
    ).because(LANDING)
    steps = [_direction(task, start, move), replace(last, figure=_line(start, move))]
    return _on_the_line(steps, task, start, move)


def _on_the_line(steps: list[Draft], task: t.Node, start: Fraction, move: Fraction) -> Route:
    working = (
        _("Start at {start} on a number line and move {size} to the right, so {chain}.")
        if move > 0
        else _("Start at {start} on a number line and move {size} to the left, so {chain}.")
    )
    return route(steps, working, task, start + move, start=start, size=abs(move))


def _direction(task: t.Binary, start: Fraction, move: Fraction) -> Draft:
    second = value_of(task.right)
    if isinstance(task, t.Add):
        question = _("Picture {start} on a number line. When you add {second}, do you move left or right?")
    else:
        question = _("Picture {start} on a number line. When you subtract {second}, do you move left or right?")
    if move > 0:
        nudge = _("The number is going to get bigger. Are bigger numbers to the left or to the right?")
        reason = _("The number goes up by {size}, so you move right.")
    else:
        nudge = _("The number is going to get smaller. Are smaller numbers to the left or to the right?")
        reason = _("The number goes down by {size}, so you move left.")
    way = Term.RIGHT if move > 0 else Term.LEFT
    return ask(
        "direction", question, nudge, reason, way, figure=_line(start, 0), start=start, second=second, size=abs(move)
    ).because(_GOING_UP if move > 0 else _GOING_DOWN)


def _line(start: Fraction, move: Fraction | int) -> Drawing:
    return partial(number_line, start, shown(start), move=(move > 0) - (move < 0))


def _signed(task: t.Binary, a: Fraction, b: Fraction) -> Route:
    size = type(task)(t.unsigned(task.left), t.unsigned(task.right))
    sign = ask(
        "sign_of_answer",
        _("Look at the signs in {task}. Will the answer be positive or negative?"),
        _("Matching signs give a positive, and different signs give a negative. Which do {a} and {b} give?"),
        _("The signs are different, so the answer is negative.")
        if a * b < 0
        else _("Both numbers are negative, so the answer is positive."),
        Term.NEGATIVE if a * b < 0 else Term.POSITIVE,
        task=task,
        a=task.left,
        b=t.ungroup(task.right),
    ).because(_FLIPS_ONCE if a * b < 0 else _FLIPS_BACK)
    if a * b > 0:
        last = work_out(
            size, _("So it has the same answer as {sum}. What is that?"), _("{task} = {sum} = {answer}."), task=task
        ).because(
            _(
                "Each minus sign turns the result into its opposite, so the pair undo each other. "
                "Only the sizes are left to work with."
            )
        )
        return route(
            [sign, last], _("The signs match, so the answer is positive: {chain}."), task, size, result_of(task)
        )
    steps = [
        work_out(size, _("Leave the signs aside for now. What is {sum}?")).because(_SIZE_ALONE),
        sign,
        work_out(task, _("Now put the size and the sign together. What is {sum}?")).because(SIZE_AND_SIGN),
    ]
    working = _("{size} = {unsigned} and the signs are different, so {chain}.")
    return route(steps, working, task, result_of(task), size=size, unsigned=result_of(size))
