"""What a step calls its amounts, in the story's own words."""

import re

from problems.language.phrases import table
from problems.maths.core import tree as t
from problems.maths.stories.plan import Amount, Link
from problems.maths.stories.prose import cues_of, full_name, kinds, measures
from problems.maths.stories.quantities import MONEY, SOMETHING, Quantity, Role
from problems.maths.stories.sense import is_unexplained
from problems.maths.stories.story import Asks, Story
from problems.maths.stories.terms import Term

_SYMBOL = 3  # letters, as in min


def amount_of(quantity: Quantity, story: Story, otherwise: str = "") -> Amount:
    """A number that the story leaves bare counts what it is added to or taken from, `otherwise`."""
    things = (quantity.things or otherwise) if quantity.role not in (Role.SHARE, Role.TIMES) else ""
    if (t.evaluate(quantity.number) or 0) > 1 and quantity.noun in measures(story.language):
        things = _in_the_plural(things, quantity.noun, story)  # "A 6-hour shift".
    return Amount(quantity.number, _as_said(things, story), _one_of(quantity.per, story))


def things_of(term: Term, story: Story, otherwise: str = "") -> str:
    is_a_guess = term.link is not Link.UNNAMED and term.noun != MONEY and is_unexplained(term, story)
    if term.role is Role.SHARE or story.splits_a_rate(term.used) or is_a_guess:
        return ""
    if term.link is Link.GROUPING and not term.parts[1].per and term.noun in measures(story.language):
        return ""  # Only the question suggests that unit, and it may still have to be converted.
    return _as_said(_name(term, story) or otherwise, story)


def unit_in_full(term: Term, things: str, story: Story) -> str:
    """The "meters" of 45 m."""
    return _unit_name(term.noun, story) if 0 < len(things) <= _SYMBOL and term.noun != MONEY else ""


def per_of(term: Term, story: Story) -> str:
    """What the step finds so many for each of, if the story goes on to count those or asks for so many each."""
    if term.link is Link.SHARING and term.parts[1].noun in term.per:
        return _one_of(frozenset({term.parts[1].noun}), story)
    if story.lacks_a_count(term.used):
        return ""
    wanted, kind = story.wanted, kinds(story.language)
    to_come = (each for at, each in enumerate(story.quantities) if not (term.used >> at & 1 or each.optional))
    counted = {wanted.noun, *(each.noun for each in to_come), *(wanted.words if Asks.EACH in wanted.asks else ())}
    counted = {kind.get(noun, noun) for noun in counted}
    return _one_of(frozenset(noun for noun in term.per - {term.noun} if kind.get(noun, noun) in counted), story)


def size_of_one(fact: Quantity, story: Story) -> str:
    """ "1 hour is 60 minutes", for a step that brings in the 60 as a count."""
    one = _one_of(fact.per, story) if fact.implied and fact.noun in measures(story.language) else ""
    size = t.evaluate(fact.number)
    return story.language.lexicon("stories")["one_is"].format(one, size, fact.things) if one else ""


def _name(term: Term, story: Story) -> str:
    """Boys and girls together are the students that the question asks about, unless it asks about their buses."""
    if term.things:
        return _in_the_plural(term.things, term.noun, story)
    wanted = story.wanted
    if term.link is Link.CONVERT:
        return _unit_name(term.noun, story) or story.word_for(term.noun, plural=False) or term.noun
    if term.link is not Link.COMBINE:
        return _unit_name(term.noun, story) or _as_counted(term, story)
    if wanted.noun == MONEY or any(wanted.noun in (each.noun, *each.per) for each in story.quantities):
        return story.word_for(kinds(story.language).get(term.noun, ""), plural=True)
    return wanted.things


def _as_counted(term: Term, story: Story) -> str:
    """The boxes that a division finds, where the story only has "each box"."""
    is_a_thing = term.link is Link.GROUPING and sum(term.noun in each.per for each in story.quantities) > 1
    return _inflected(story.word_for(term.noun, plural=False), "plurals", story) if is_a_thing else ""


def _in_the_plural(things: str, noun: str, story: Story) -> str:
    is_singular = noun != MONEY and len(things) > _SYMBOL and not cues_of(story.language).ends("plural", things)
    return (story.word_for(noun, plural=True) or _unit_name(noun, story) if is_singular else "") or things


def _unit_name(noun: str, story: Story) -> str:
    return _as_said(full_name(noun, story.language), story)


def _as_said(things: str, story: Story) -> str:
    """Money is in the story's own currency, a unit in its own spelling, and the p of 80p is said as pence."""
    if things == MONEY and MONEY not in story.text:
        return story.currency
    if things not in story.text and cues_of(story.language).within("british", story.text):
        things = _inflected(things, "in_britain", story) or things
    return story.language.lexicon("stories")["short_for"].get(things, things)


def _one_of(nouns: frozenset[str], story: Story) -> str:
    return next(filter(None, (_singular(noun, story) for noun in sorted(nouns - {SOMETHING, MONEY}))), "")


def _singular(noun: str, story: Story) -> str:
    written, plural = story.word_for(noun, plural=False), story.word_for(noun, plural=True) or _unit_name(noun, story)
    if noun not in measures(story.language) and written:
        return written
    made = table(story.language, "stories", "irregular").get(plural) or _inflected(plural, "singulars", story)
    return made or written


def _inflected(word: str, rules: str, story: Story) -> str:
    """By the first of the lexicon's `rules` that fits it; empty if none does."""
    known = story.language.lexicon("stories").get(rules, {}).items() if word else ()
    return next((re.sub(ending, new, word) for ending, new in known if re.search(ending, word)), "")
