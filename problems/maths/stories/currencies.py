"""A story in two currencies. The one that it asks for is its money, and the other is a thing that money buys."""

from dataclasses import replace
from itertools import pairwise

from problems.language.cues import words
from problems.language.phrases import plain, table
from problems.maths.core import tree as t
from problems.maths.stories.quantities import FOREIGN, MONEY, Moment, Quantity
from problems.maths.stories.story import Story


def in_one_currency(story: Story, unit: str) -> Story:
    """`unit` is that of the key. The two amounts of "£1 = $1.25" become one rate, and its 1 need not be used."""
    pairs = (pair for pair in pairwise(story.quantities) if _is_a_rate(*pair))
    if (pair := next(pairs, None)) is None:
        return story
    one, rate = pair if t.evaluate(pair[0].number) == 1 else pair[::-1]
    names = table(story.language, "stories", "currencies")
    asked = (unit, *(names.get(plain(word)) for word in words(story.wanted.text)), *story.wanted.text)
    home = next((sign for sign in asked if sign in (one.things, rate.things)), one.things)

    def as_meant(quantity: Quantity) -> Quantity:
        if quantity is one:
            return Quantity(one.number, optional=True)
        noun = FOREIGN if quantity.noun == MONEY and quantity.things != home else quantity.noun
        if quantity is not rate:
            return replace(quantity, noun=noun)
        per = frozenset({MONEY, FOREIGN} - {noun})
        return replace(rate, noun=noun, per=per, flow=0, moment=Moment.ANY, optional=False, partner=None)

    wanted = replace(story.wanted, things=home) if story.wanted.noun == MONEY else story.wanted
    return replace(story, quantities=tuple(map(as_meant, story.quantities)), wanted=wanted, currency=home)


def _is_a_rate(first: Quantity, second: Quantity) -> bool:
    are_two = first.noun == second.noun == MONEY and first.things != second.things
    return are_two and first.clause == second.clause and [first.number, second.number].count(t.number(1)) == 1
