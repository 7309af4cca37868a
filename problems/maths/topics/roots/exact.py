"""A root that comes out exactly."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal
from problems.maths.working.sums import easier, repeated, result_of, value_of, work_out

BIGGER_OR_SMALLER = _(
    "A bigger number gives a bigger result when it is multiplied by itself. So comparing {got} with {target} tells us "
    "which side of {guess} the root is on."
)
_TOP_AND_BOTTOM = _(
    "When a fraction is multiplied by itself, the tops multiply and the bottoms multiply. So its root is the root of "
    "the top over the root of the bottom."
)


def routes(task: t.Root) -> Iterator[Route]:
    result, inside = value_of(task), t.ungroup(task.operand)
    if task.index > 3:
        return
    if result < 0:
        size = t.Root(t.unsigned(inside), task.index)
        first = work_out(size, _("Leave the signs aside for now. What is {sum}?")).because(
            _(
                "The size of a root does not depend on the sign. So we can find the size with positive numbers, and "
                "settle the sign afterward."
            )
        )
        last = work_out(task, _("Three negative factors make a negative. So what is {sum}?")).because(
            _(
                "The root has to multiply back to a negative number. Positive factors can never do so, which tells us "
                "the sign of the root."
            )
        )
    elif isinstance(inside, t.Frac):
        top, bottom = (t.Root(part, task.index) for part in t.children(inside))
        first = work_out(top, _("Take the top and the bottom one at a time. What is {sum}?"))
        last = work_out(task, _("Now put the parts together: what is {sum}?"))
        yield Route([step.because(_TOP_AND_BOTTOM) for step in (first, work_out(bottom), last)], last.reason)
        return
    elif result.denominator > 1:
        scale = 10 ** (t.decimal_places(result) or 0)
        whole = t.Root(decimal(value_of(inside) * scale**task.index), task.index)
        first = work_out(whole, _("Leave out the decimal points for now. What is {sum}?")).because(
            _(
                "Decimals multiply just like whole numbers, apart from the point. So {sum} gives us the digits of the "
                "root, and only the point is left to place."
            )
        )
        last = _exactly(
            task, _("Now place the point. Which decimal goes in every blank of {gaps} = {target}?")
        ).because(
            _(
                "When decimals are multiplied, their decimal places add up. So the equal factors share the decimal "
                "places of {target} equally."
            )
        )
    else:
        yield from _by_trial(task, result)
        return
    yield Route([first, last], last.reason)


def _exactly(task: t.Root, question: str) -> Draft:
    result = result_of(task)
    return ask(
        "root",
        question,
        easier(task),
        _("{long} = {target}, so {task} = {answer}."),
        result,
        target=t.ungroup(task.operand),
        long=repeated(result, task.index),
        gaps=repeated(t.Var("?"), task.index),
        task=task,
    )


def _by_trial(task: t.Root, result: Fraction) -> Iterator[Route]:
    target = value_of(task.operand)
    last = _exactly(task, _("Try other numbers in the same way. Which one makes exactly {target}?")).because(
        _(
            "{task} asks which number, multiplied by itself, makes {target}. Each try shows whether to go higher or "
            "lower, so we close in on it."
        )
    )
    for guess in (max(Fraction(2), (result - 1) // 5 * Fraction(5)), result + 1):
        if guess == result:
            continue
        trial = repeated(decimal(guess), task.index)
        first = work_out(
            trial, _("A root undoes a power, so we can find {task} by trying numbers. What is {sum}?"), task=task
        ).because(
            _(
                "The number in {sum} is just an easy first guess. Multiplying it out shows how close it comes to the "
                "number under the root."
            )
        )
        way = ask(
            "bigger_or_smaller_guess",
            _("We want {target}. Do we need a bigger or a smaller number than {guess}?"),
            _("{guess} gave {got}. Is {target} bigger or smaller than {got}?"),
            _("{got} is too small, so we need a bigger number.")
            if guess < result
            else _("{got} is too big, so we need a smaller number."),
            Term.BIGGER if guess < result else Term.SMALLER,
            target=target,
            guess=guess,
            got=value_of(trial),
        ).because(BIGGER_OR_SMALLER)
        yield Route([first, way, last], last.reason)
