"""The same story with other numbers."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random

from problems.maths.core import tree as t
from problems.maths.core.write import write
from problems.maths.stories.calculations import named_plan
from problems.maths.stories.compounds import in_single_units
from problems.maths.stories.plan import Plan
from problems.maths.stories.prose import Numeral, numerals
from problems.maths.stories.story import Story, story_of

_TRIES = 400
_Others = dict[t.Node, t.Node]  # For a number of the story, the one that takes its place.


def variants(story: Story, plan: Plan, random: Random) -> Iterator[tuple[str, Plan]]:
    """Each keeps whole what was whole, and positive what was positive."""
    numbers = _numbers(plan.whole)
    if not numbers <= {each.number for each in story.quantities} | {t.number(2), t.number(100)}:
        return  # A number that the story does not give may follow from one that it does.
    written = list(numerals(story.text, story.language))
    # The 40 of "5 m 40 cm" has to stay under a meter.
    fixed = {part.number for each in in_single_units(story).quantities for part in each.made_of[-1:]}
    free = [each for each in written if each.node in numbers - fixed and _may_change(each, written, story)]
    for attempt in range(_TRIES if free else 0):
        # A division seldom comes out by luck, so later tries leave some numbers as they are.
        changing = [each for each in free if attempt < _TRIES // 2 or random.random() < 0.6]
        others: _Others = {each.node: _another(each.node, random) for each in changing if isinstance(each.node, t.Num)}
        is_distinct = len({*others.values(), *(numbers - others.keys())}) == len(numbers)
        if others and is_distinct and _is_as_easy(plan, others):
            text = _rewritten(story, changing, others)
            retold = story_of(text, story.language)
            if retold and (other := named_plan(_with(plan.whole, others), retold)):
                yield text, replace(other, ending=plan.ending)


def _numbers(node: t.Node) -> set[t.Node]:
    return {node} if t.is_literal(node) else {number for part in t.children(node) for number in _numbers(part)}


def _may_change(numeral: Numeral, written: list[Numeral], story: Story) -> bool:
    """A number that is told twice may be two things, and a small one may count names in the story."""
    is_implied = any(not each.is_written and each.number == numeral.node for each in story.quantities)
    is_once = sum(each.node == numeral.node for each in written) == 1
    in_digits = story.text[numeral.start].isdigit()
    return isinstance(numeral.node, t.Num) and numeral.node.value > 2 and in_digits and is_once and not is_implied


def _another(number: t.Num, random: Random) -> t.Num:
    """One of about its size, with as many decimal places or zeros at the end."""
    unit = Fraction(1, 10**number.places)
    while number.value % (10 * unit) == 0 and number.value >= 20 * unit:
        unit *= 10
    digits = int(number.value / unit)
    choices = range(max(2, digits * 2 // 3 - 1), digits * 4 // 3 + 3)
    value = random.choice(choices) * unit
    value += unit * (value == number.value)
    return t.Num(value, f"{float(value):.{number.places}f}")


def _with(node: t.Node, others: _Others) -> t.Node:
    if t.is_literal(node) or not isinstance(node, t.Binary):
        return others.get(node, node)
    return replace(node, left=_with(node.left, others), right=_with(node.right, others))


def _is_as_easy(plan: Plan, others: _Others) -> bool:
    for stage in plan.stages:
        was, now = t.evaluate(stage.whole), t.evaluate(_with(stage.whole, others))
        if was is None or not now or (now > 0) != (was > 0) or (now > 1) != (was > 1):
            return False
        if plan.ending and stage is plan.stages[-1]:
            return now.denominator > 1
        places, had = t.decimal_places(now), t.decimal_places(was)
        if had is not None and (places is None or places > had):
            return False
    return True


def _rewritten(story: Story, changing: list[Numeral], others: _Others) -> str:
    text = story.text
    for numeral in reversed(changing):
        text = text[: numeral.start] + story.language.decimals(write(others[numeral.node])) + text[numeral.end :]
    return text
