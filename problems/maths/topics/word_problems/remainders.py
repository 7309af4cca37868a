"""A story that takes a share of what is left, perhaps again and again. It is worked back from the end."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.counts import asked
from problems.maths.working.drafts import Draft, Line, Route, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Quantity, Task

_CHANGES = range(2, 6)
_BEFORE = _("Before that there was {sum} = {answer}.")

# What the steps are for.
_PUT_BACK = _(
    "We know the end of the story, so we undo its changes in reverse order. "
    "Putting back the {change} undoes taking it away."
)
_BOTH_HALVES = _(
    "The half that goes is the same size as the half that stays. "
    "So doubling {left} takes us one step back toward the start."
)
_SHARE_UNDONE = _(
    "Keeping {kept} of an amount multiplies it by {kept}. "
    "Dividing undoes this and takes us from {left} back to the amount before."
)


def _is_a_share(change: t.Node) -> bool:
    return isinstance(change, t.Frac | t.Percent) and 0 < value_of(change) < 1


def _backwards(*parts: t.Node) -> Iterator[Route]:
    """The parts are what went each time, an amount or a share of what was there, and then what is left."""
    *changes, left = parts
    steps: list[Draft] = []
    for change in reversed(changes):
        steps += _undone(change, left)
        left = found(steps[-1])
    yield told([steps[0].led_by(Line(_("Work backward from the end."), {})), *steps[1:]])


def _undone(change: t.Node, left: t.Node) -> list[Draft]:
    if not _is_a_share(change):
        question = _("After {change} went, there was {left}. How much was there just before that?")
        return [find(t.Add(left, change), question, _BEFORE, change=change, left=left).because(_PUT_BACK)]
    if value_of(change) == Fraction(1, 2):
        question = _("After half went, the other half was {left}. How much was there just before that?")
        return [find(t.Mul(left, t.number(2)), question, _BEFORE, left=left).because(_BOTH_HALVES)]
    question = _("When {change} of an amount goes, what share of it stays?")
    whole = t.Percent(t.number(100)) if isinstance(change, t.Percent) else t.number(1)
    kept = find(t.Sub(whole, change), question, _("What stays is {sum} = {answer} of it."), change=change).because(
        _(
            "The {left} is what stays, not what goes, so we need the share that matches it. "
            "All of the amount counts as {whole}."
        ),
        left=left,
        whole=whole,
    )
    if isinstance(change, t.Percent):
        share = t.Percent(decimal(100 * (1 - value_of(change))))
        kept = replace(kept, answer=share, reason=Line(kept.reason.sentences, {**kept.reason.fields, "answer": share}))
    question = _("So {left} is {kept} of what there was just before. How much was that?")
    return [kept, find(t.Div(left, found(kept)), question, _BEFORE, left=left, kept=found(kept)).because(_SHARE_UNDONE)]


def _amounts(*parts: t.Node) -> list[Fraction]:
    """What there was at each time, from the end back."""
    amounts = [value_of(parts[-1])]
    for change in reversed(parts[:-1]):
        size = value_of(change)
        amounts.append(amounts[-1] / (1 - size) if _is_a_share(change) else amounts[-1] + size)
    return amounts


def _on_the_way(*parts: t.Node) -> Iterator[Quantity]:
    """What went each time, one part of each fraction, and the share of the start that a run of shares leaves."""
    amounts, share = _amounts(*parts), Fraction(1)
    for change, (after, before) in zip(reversed(parts[:-1]), pairwise(amounts), strict=True):
        if _is_a_share(change):
            yield from (Quantity(decimal(each)) for each in (before - after, before / value_of(change).denominator))
    for change in parts[:-1] if all(map(_is_a_share, parts[:-1])) else ():
        yield Quantity(t.number(share * value_of(change)))
        share *= 1 - value_of(change)
        yield Quantity(t.number(share))


def _posed(*parts: t.Node) -> Line:
    of_the_rest, amount = _("Then {change} of the rest is spent."), _("Then {change} is spent.")
    first = _("First, {change} of some money is spent.") if _is_a_share(parts[0]) else _("First, {change} is spent.")
    texts = (first, *(of_the_rest if _is_a_share(change) else amount for change in parts[1:-1]))
    changes = {f"c{at}": Line(text, {"change": parts[at]}) for at, text in enumerate(texts)}
    ending = _("That leaves {left}. How much was there at first?")
    return Line((*(f"{{{name}}}" for name in changes), ending), {**changes, "left": parts[-1]})


def _another(random: Random, *parts: t.Node) -> tuple[t.Node, ...]:
    changes = (each if _is_a_share(each) else t.number(random.randint(2, 12)) for each in parts[:-1])
    return *changes, t.number(random.randint(2, 30))


WORKED_BACK = Kind("shares_of_the_rest_undone", _backwards, _posed, quantities=_on_the_way, variant=_another)


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.key and statement.says("of_the_rest", "left_at_the_end")):
        return
    numbers = statement.numbers_spelled_or_not
    is_back = not statement.cues.within("left_at_the_end", asked(statement))
    is_a_run = len(numbers) - 1 in _CHANGES and all(value_of(each) > 0 for each in numbers)
    if is_back and is_a_run and any(map(_is_a_share, numbers[1:-1])) and not _is_a_share(numbers[-1]):
        yield Task(WORKED_BACK, numbers)
