"""Of the orders in which one calculation can be worked, the one that is best to teach."""

from collections.abc import Sequence
from dataclasses import replace
from math import isclose, log

from problems.maths.core import tree as t
from problems.maths.stories.plan import Link
from problems.maths.stories.quantities import Moment
from problems.maths.stories.regrouping import regrouped
from problems.maths.stories.search import Reading, Search
from problems.maths.stories.sense import awkwardness
from problems.maths.stories.story import Asks, Story
from problems.maths.stories.terms import CONTRADICTED, LIKELY, Term

_MOST_TRIED = 6
_LEAST_SHARE = 0.05  # The model knows which calculation is meant far better than in which order.
_IN_PARTS = (Link.PARTS_TOGETHER, Link.PARTS_APART)


def clearest(ways: Sequence[tuple[float, Reading]], search: Search) -> Reading:
    """Each step should find something real, that the words name, in their order. After that, it is the likeliest."""
    story, total = search.story, sum(chance for chance, _ in ways)
    surprises = ((-log(chance / total + _LEAST_SHARE), reading) for chance, reading in ways)
    likeliest = sorted(surprises, key=lambda pair: pair[0] + pair[1].doubt)[:_MOST_TRIED]
    meant = _with_the_half_meant(likeliest, story)

    def weighed(surprise: float, reading: Reading) -> tuple[float, Reading]:
        term = regrouped(reading.term, story, signed=search.signed, keeps_last_step=bool(reading.ending))
        steps = sum(LIKELY + awkwardness(step, term, story) for step in term.joins)
        beyond_its_steps = reading.doubt - sum(step.leap for step in reading.term.joins)
        takes_the_other_half = term.same != meant.same
        faults = CONTRADICTED * (_multiplies_the_total(term) + 2 * takes_the_other_half)
        return surprise + steps + beyond_its_steps + faults, replace(reading, term=term)

    return min((weighed(*pair) for pair in likeliest), key=lambda pair: pair[0])[1]


def _with_the_half_meant(ways: Sequence[tuple[float, Reading]], story: Story) -> Term:
    """Half may reach the key by standing for the other half. The longer way, which takes it away first, is likelier."""

    def faults(surprise: float, reading: Reading) -> tuple[bool, float]:
        *steps, whole = reading.term.joins
        is_unlikely = any(isclose(each.value, whole.value) for each in steps) or _takes_away_what_is_left(whole, story)
        is_unlikely = is_unlikely or _ends_on_the_other_half(whole, story)
        return is_unlikely, surprise + reading.doubt - LIKELY * len(steps)

    return min(ways, key=lambda pair: faults(*pair))[1].term


def _takes_away_what_is_left(term: Term, story: Story) -> bool:
    """A story that opens with "half of it is left" has done that already."""
    taken = (step.parts[1] for step in term.joins if step.link is Link.REST)
    return story.quantities[0].moment is Moment.END and any(each.used & 1 for each in taken)


def _ends_on_the_other_half(term: Term, story: Story) -> bool:
    """Once "half of the rest" is spent, we take it away to find what is still there, and not to find what it cost."""
    halves = (
        1 << at
        for at, each in enumerate(story.quantities)
        if t.evaluate(each.number) == 1 / 2 and at and (each.flow < 0 or each.moment is Moment.END)
    )
    taken = [step.parts[1].used for step in term.joins if step.operation is t.Sub]
    are_taken = [any(half & used for used in taken) for half in halves]
    if Asks.END in story.wanted.asks:
        return not all(are_taken)
    return Asks.PRICE in story.wanted.asks and are_taken == [True]


def _multiplies_the_total(term: Term) -> bool:
    """With "five times the other", it is one part that is multiplied."""
    links = {each.link for each in term.joins[:-1]}
    counts_parts = any(step.link is Link.GROUPS and step.parts[0].link in _IN_PARTS for step in term.joins)
    return counts_parts or (Link.COMPARE in links and not links.isdisjoint(_IN_PARTS))
