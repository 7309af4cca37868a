"""Of the orders in which one calculation can be worked, the one that is best to teach."""

from collections.abc import Sequence
from math import exp, isclose

from problems.maths.stories.plan import Link
from problems.maths.stories.prose import measures
from problems.maths.stories.quantities import MONEY, Role
from problems.maths.stories.search import Reading
from problems.maths.stories.story import Story
from problems.maths.stories.terms import Term

_A_SKIP = 2  # As a doubt.
_IN_PARTS = (Link.PARTS_TOGETHER, Link.PARTS_APART)


def clearest(ways: Sequence[tuple[float, Reading]], story: Story) -> Reading:
    """Each step should find something real. After that, it is the likeliest that the words name, in their order."""
    told = sum(
        1 << place
        for place, each in enumerate(story.quantities)
        if not (each.implied or each.optional or each.per or each.role is Role.PI)
    )

    def faults(chance: float, reading: Reading) -> tuple[float, ...]:
        *steps, whole = joins = reading.term.joins
        skips = sum(_skips(each.used & told, whole.used & told) for each in joins)
        return (
            any(isclose(each.value, whole.value) for each in steps),
            sum(_splits_a_thing(each, story) or story.splits_a_rate(each.used) for each in steps),
            # With "five times the other", it is one part that is multiplied, and not the total.
            any(each.link in _IN_PARTS for each in steps) and any(each.link is Link.COMPARE for each in steps),
            # The story's own amounts are easier to think of than the 1 of 1 - 2/5.
            any(part.is_implied and part.role is Role.SHARE for each in joins for part in each.parts),
            -chance * exp(-reading.doubt - _A_SKIP * skips),
        )

    return min(ways, key=lambda pair: faults(*pair))[1]


def _skips(used: int, needed: int) -> bool:
    """Whether the story tells a number that is needed between two that are used. Each number is a bit."""
    return bool(used and ((1 << used.bit_length()) - (used & -used)) & needed & ~used)


def _splits_a_thing(term: Term, story: Story) -> bool:
    """As 1 1/3 pencils does."""
    is_counted = term.role is Role.AMOUNT and term.noun not in ("", MONEY, *measures(story.language))
    return is_counted and not isclose(term.value, round(term.value))
