"""What a student says they do with signed numbers: walk a number line, pair off counters, use a rule of signs."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.integers.methods import start_and_move
from problems.maths.topics.integers.steps import ADDING_THE_OPPOSITE, LANDING, PAST_ZERO, SIZE_AND_SIGN
from problems.maths.topics.whole_numbers import methods as whole_numbers
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, ask
from problems.maths.working.sums import minus, moved, value_of, work_out
from problems.maths.working.topic import Following, Status

_SIGNS = ("answer_is_positive", "answer_is_negative")


def in_adding(move: Move, task: t.Binary) -> Following | None:
    start, change = start_and_move(task)
    sizes = [abs(value_of(amount)) for amount in move.amounts]
    if move.verb == "start_at":
        starts = t.children(task) if isinstance(task, t.Add) else [task.left]
        fits = value_of(move.amounts[0]) in map(value_of, starts)
        return Following(Status.RIGHT if fits else Status.ASIDE, is_statement=True)
    if move.verb in ("walk_right", "walk_left"):
        return _walking(task, sizes, way=1 if move.verb == "walk_right" else -1)
    if move.verb == "reach_zero":
        reaches_it = sizes == [abs(start), 0] and abs(start) < abs(change) and start * change < 0
        return _walking(task, sizes, way=1 if change > 0 else -1) if reaches_it else None
    if move.verb in _SIGNS and value_of(task):
        return _sign_foretold(move, task)
    if move.verb == "pair_off":
        return _pairing(task, start, change, sizes)
    if move.verb == "two_negatives" and isinstance(task, t.Sub) and value_of(task.right) < 0:
        move, sizes = Move("add_the_opposite"), []
    elif move.verb == "two_negatives" and start < 0 and change < 0:
        remark = Line(_("That rule is for multiplying and dividing."), {})
        return Following(Status.WRONG, mistake="sign_rule_on_sum", remark=remark)
    if value_of(task.right) < 0 and all(size == abs(change) for size in sizes):
        if move.verb in ("add" if change > 0 else "subtract", "add_the_opposite"):
            last = work_out(moved(start, change), _("So what is {sum}?")).because(ADDING_THE_OPPOSITE, task=task)
            return Following(Status.RIGHT, [last])
        if sizes and move.verb == "subtract":
            return Following(Status.WRONG, mistake="double_negative")
    return whole_numbers.follow(move, task)


def in_multiplying(move: Move, task: t.Binary) -> Following | None:
    if move.verb == "two_negatives" and all(value_of(side) < 0 for side in t.children(task)):
        move = Move("answer_is_positive")
    return _sign_foretold(move, task) if move.verb in _SIGNS and value_of(task) else whole_numbers.follow(move, task)


def _sign_foretold(move: Move, task: t.Binary) -> Following:
    if (value_of(task) > 0) != (move.verb == "answer_is_positive"):
        return Following(Status.WRONG, mistake="sign_of_result")
    last = work_out(task, _("Now put the size and the sign together. What is {sum}?")).because(SIZE_AND_SIGN)
    return Following(Status.RIGHT, [last])


def _walking(task: t.Binary, sizes: list[Fraction], way: int) -> Following:
    """In a sum either number may be the start, and the other the walk."""
    start, change = start_and_move(task)
    walks = [(start, change), (change, start)] if isinstance(task, t.Add) else [(start, change)]
    for begin, walk in walks:
        if walk * way > 0 and sizes[0] == abs(walk):
            last = work_out(moved(begin, walk), _("Where do you land? That is {sum}.")).because(LANDING)
            return Following(Status.RIGHT, [last])
        if walk * way > 0 and sizes[0] == abs(begin) < abs(walk) and begin * walk < 0:
            question = _("That gets you to 0. You need {size} steps in all. Where do the rest take you?")
            return Following(Status.RIGHT, [work_out(task, question, size=abs(walk)).because(PAST_ZERO)])
    if change * way < 0 and sizes[0] == abs(change):
        remark = Line(_("The distance is right, but check which way you move in {task}."), {"task": task})
        return Following(Status.WRONG, remark=remark)
    return Following(Status.ASIDE)


def _pairing(task: t.Binary, start: Fraction, change: Fraction, counts: list[Fraction]) -> Following:
    pairs, most = sorted((abs(start), abs(change)))
    if start * change >= 0 or any(count not in (pairs, 0) for count in counts):
        return Following(Status.ASIDE)
    last = ask(
        "counters_left",
        _("Each pair makes 0. Count the counters that are left, and look at their sign. What is {task}?"),
        _("There are {rest} positive counters left. What number do they show?")
        if start + change >= 0
        else _("There are {rest} negative counters left. What number do they show?"),
        _("The counters that are left show {answer}."),
        start + change,
        task=task,
        rest=minus(most, pairs),
    ).because(
        _(
            "A positive counter and a negative counter undo each other, so the pairs add nothing. "
            "Only the counters without a partner decide the total."
        )
    )
    return Following(Status.RIGHT, [last])
