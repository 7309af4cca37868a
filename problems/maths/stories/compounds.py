"""A measure in two units, such as 5 m 40 cm, is one amount. Its two numbers would only meet the key apart by chance."""

import re
from dataclasses import replace
from itertools import pairwise

from problems.maths.core import tree as t
from problems.maths.core.results import result_of
from problems.maths.stories.prose import cues_of, numerals
from problems.maths.stories.quantities import Moment, Quantity
from problems.maths.stories.story import Story


def in_single_units(story: Story) -> Story:
    """With each such measure as a quantity of its smaller unit, which remembers what it is `made_of`."""
    quantities = list(story.quantities)
    for at in reversed(range(len(quantities) - 1)):
        if one := _as_one(quantities[at], quantities[at + 1], story):
            quantities[at : at + 2] = [one]
            quantities = [
                replace(each, partner=each.partner - 1) if each.partner and each.partner > at else each
                for each in quantities
            ]
    return replace(story, quantities=tuple(quantities)) if len(quantities) < len(story.quantities) else story


def _as_one(large: Quantity, small: Quantity, story: Story) -> Quantity | None:
    facts = (each for each in story.quantities if each.implied and each.noun == small.noun and large.noun in each.per)
    fact = next(facts, None)
    if fact is None or large.implied or small.implied or small.made_of or not _are_side_by_side(large, small, story):
        return None
    return replace(
        small,
        number=result_of(t.Add(t.Mul(large.number, fact.number), small.number)),
        per=large.per | small.per,
        flow=large.flow or small.flow,
        moment=small.moment if large.moment is Moment.ANY else large.moment,
        words=large.words | small.words,
        optional=False,
        made_of=(replace(large, per=frozenset()), fact, replace(small, per=frozenset())),
    )


def _are_side_by_side(large: Quantity, small: Quantity, story: Story) -> bool:
    unit, cues = re.escape(large.things), cues_of(story.language)
    gaps = (
        story.text[first.end : second.start]
        for first, second in pairwise(numerals(story.text, story.language))
        if (first.node, second.node) == (large.number, small.number) and not cues.ends("by", story.text[: first.start])
    )
    return any(re.fullmatch(rf"\s*{unit}\s*", cues.without("and", gap), re.I) for gap in gaps)
