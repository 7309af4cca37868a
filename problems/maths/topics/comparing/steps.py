"""Comparing numbers, by writing them all in the same way first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.values import Number, Several, Word
from problems.maths.topics.comparing.alike import Way, behind, by_place, made_alike
from problems.maths.working.drafts import Draft, Route, ask, in_decimals, told
from problems.maths.working.sums import value_of

OURS = Way()

THE_SIGN = _(
    "The sign is a short way to say how the amounts compare. "
    "Its wide end goes with more and its point with less, and equal amounts get level lines."
)
_IN_TURN = _(
    "Finding the numbers in turn breaks a whole list into a few easy comparisons. "
    "Each time, there are fewer numbers left to check."
)


def larger(*numbers: t.Node, way: Way = OURS) -> Iterator[Route]:
    ending = _("So which is larger, {first} or {second}?") if len(numbers) == 2 else _("So which one is the largest?")
    return _picking(numbers, way, ending, _("So {answer} is the largest."), max(numbers, key=value_of))


def smaller(*numbers: t.Node, way: Way = OURS) -> Iterator[Route]:
    ending = _("So which is smaller, {first} or {second}?") if len(numbers) == 2 else _("So which one is the smallest?")
    return _picking(numbers, way, ending, _("So {answer} is the smallest."), min(numbers, key=value_of))


def sign(first: t.Node, second: t.Node, way: Way = OURS) -> Iterator[Route]:
    """The answer is the sign alone, or else the whole statement."""
    steps, advice = made_alike((first, second), way)
    a, b = value_of(first), value_of(second)
    symbol = "=" if a == b else "<" if a < b else ">"
    question = _("The open end of the sign faces the larger number. Which sign goes between {first} and {second}?")
    nudge = (advice, _("Is {first} less than, greater than or equal to {second}? Type its sign."))
    for answer in (Word(symbol), t.Equation(first, second) if a == b else t.Inequality(first, second, symbol)):
        reason = _("So {first} {sign} {second}.")
        last = ask("compare", question, nudge, reason, answer, first=first, second=second, sign=symbol)
        yield told([*steps, last.because(THE_SIGN)])


def ordered(direction: int, *numbers: t.Node, way: Way = OURS) -> Iterator[Route]:
    """From least to greatest if `direction` is 1, and from greatest to least if it is -1."""
    if _has_ties(numbers):
        return
    if not way.bottom and any(map(in_decimals, numbers)):
        way = replace(way, decimals=True)
    steps, advice = made_alike(numbers, way)
    in_order = sorted(numbers, key=value_of)[::direction]
    opening, ending = (
        (
            _("Which number is the smallest?"),
            _("Now write the numbers from least to greatest. What order do they go in?"),
        )
        if direction > 0
        else (
            _("Which number is the largest?"),
            _("Now write the numbers from greatest to least. What order do they go in?"),
        )
    )
    steps.append(_pick(opening, advice, _("{answer} comes first."), in_order[0], steps))
    if len(numbers) > 2:
        steps.append(
            _pick(
                _("That one goes first. Which of the others comes next?"),
                advice,
                _("{answer} comes next."),
                in_order[1],
                steps,
            )
        )
    answer = Several(tuple(map(Number, in_order)))
    last = ask("order", ending, (advice, ending), _("So the order is {answer}."), answer)
    yield told([*steps, last.because(behind(advice))])


def _has_ties(numbers: Sequence[t.Node]) -> bool:
    return len(set(map(value_of, numbers))) < len(numbers)


def _pick(question: str, advice: str, reason: str, answer: t.Node, before: Sequence[Draft]) -> Draft:
    """A student who has just counted in thousandths may name 0.405 as 405."""
    pieces = (
        step.fact.right.right
        for step in before
        if step.rule == "count_pieces" and step.fact and isinstance(step.fact.right, t.Frac)
    )
    counts = [value_of(answer) * value_of(each) for each in pieces]
    return ask("pick", question, (advice, question), reason, answer, accepts=counts[:1]).because(_IN_TURN)


def _picking(numbers: Sequence[t.Node], way: Way, ending: str, reason: str, answer: t.Node) -> Iterator[Route]:
    if _has_ties(numbers):
        return
    for each in (way, replace(way, counting=True)):
        steps, advice = made_alike(numbers, each)
        last = ask("compare", ending, (advice, ending), reason, answer, first=numbers[0], second=numbers[1])
        yield told([*(steps or by_place(numbers)), last.because(behind(advice))])
