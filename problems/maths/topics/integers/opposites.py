"""Opposites, and distances on the number line."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import number_line
from problems.maths.working.drafts import Draft, Route, Term, ask, route, shown
from problems.maths.working.sums import result_of, value_of, work_out

_MIRRORED = _(
    "Opposites undo each other, like a gain and a loss of the same size. "
    "So they are equally far from zero, on different sides."
)
_ONLY_HOW_FAR = _(
    "Absolute value tells only how far a number is from zero. "
    "It ignores the direction, just as steps backward still count as steps."
)
_FROM_ZERO = _(
    "Zero is a handy landmark. "
    "Once we know how far each number is from it, we can tell how far they are from each other."
)


def opposite(number: t.Node) -> Iterator[Route]:
    if not value_of(number):
        return
    last = ask(
        "opposite",
        _("The opposite is just as far from 0, on the other side. What is the opposite of {number}?"),
        _("Opposites add up to 0. What do you add to {number} to get 0?"),
        _("The opposite of {number} is {answer}."),
        _negated(number),
        number=t.ungroup(number),
    ).because(_MIRRORED)
    yield Route([_side(number), last], last.reason)


def negation(task: t.Neg) -> Iterator[Route]:
    """-(-8), -|-8|, -2^4: the sign in front waits for what it stands before."""
    inside = t.ungroup(task.operand)
    if t.is_literal(inside):
        first = _side(inside)
    else:
        question = _("The minus sign in front waits until the end. First, what is {sum}?")
        first = work_out(inside, question).because(
            _(
                "The minus sign in front applies to the whole of {sum}, so we need its value before we can "
                "take the opposite."
            )
        )
    found = result_of(inside)
    last = ask(
        "opposite",
        _("The minus sign in front means the opposite of {number}. What is {task}?"),
        _("Opposites add up to 0. What do you add to {number} to get 0?"),
        _("The opposite of {number} is {answer}."),
        result_of(task),
        number=found,
        task=task,
    ).because(_("A minus sign in front sends a number to the other side of zero, and keeps its distance the same."))
    yield Route([first, last], last.reason)


def absolute_value(task: t.Abs) -> Iterator[Route]:
    start = value_of(task.operand)
    first = ask(
        "distance_is_positive",
        _("The bars in {task} ask for a distance from 0. Is a distance positive or negative?"),
        _("Think of walking some steps backward. Is the distance you walked positive or negative?"),
        _("A distance only says how far, so it is never negative."),
        Term.POSITIVE,
        figure=partial(number_line, start, shown(t.ungroup(task.operand))),
        task=task,
    ).because(_ONLY_HOW_FAR)
    last = work_out(task, _("So what is {sum}?")).because(_ONLY_HOW_FAR)
    yield route([first, last], _("The bars mean the distance from 0: {chain}."), task, abs(start))


def distance(first: t.Node, second: t.Node) -> Iterator[Route]:
    low, high = sorted((first, second), key=value_of)
    if value_of(low) >= 0 or not value_of(high):
        return
    steps = [work_out(t.Abs(end), _("How far is {end} from 0?"), end=end).because(_FROM_ZERO) for end in (low, high)]
    far, near = sorted((t.unsigned(low), t.unsigned(high)), key=value_of, reverse=True)
    if value_of(high) > 0:
        last = work_out(
            t.Add(far, near), _("They are on different sides of 0, so add the distances. What is {sum}?")
        ).because(
            _(
                "The trip from {low} to {high} goes up to zero and then on past it, so its length is both "
                "stretches together."
            ),
            low=low,
            high=high,
        )
    else:
        last = work_out(
            t.Sub(far, near), _("They are on the same side of 0, so subtract the distances. What is {sum}?")
        ).because(
            _(
                "The way from zero to {low} passes through {high}. "
                "Taking away the stretch they share leaves just the gap between them."
            ),
            low=low,
            high=high,
        )
    yield Route([*steps, last], last.reason)


def _side(number: t.Node) -> Draft:
    size, written = value_of(number), t.ungroup(number)
    return ask(
        "side_of_number",
        _("Picture {number} on a number line. Is it to the left or to the right of 0?"),
        _("Negative numbers are to the left of 0, and positive numbers are to the right. Where is {number}?"),
        _("{number} is to the right of 0.") if size > 0 else _("{number} is to the left of 0."),
        Term.RIGHT if size > 0 else Term.LEFT,
        figure=partial(number_line, size, shown(written)),
        number=written,
    ).because(
        _(
            "A number and its opposite mirror each other across zero. "
            "Knowing which side {number} is on tells us the side of its opposite."
        )
    )


def _negated(number: t.Node) -> t.Node:
    return t.unsigned(number) if value_of(number) < 0 else t.Neg(t.ungroup(number))
