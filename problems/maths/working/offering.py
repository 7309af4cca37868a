"""Whether the words round one value put it forward as the answer. The value itself has no say in that."""

from enum import Enum, auto

from problems.language.cues import Cues, words
from problems.maths.checking.compare import same_tree
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.parsing.units import conversion
from problems.maths.stories.sources import story_in
from problems.maths.working.claims import Amount
from problems.maths.working.content import content_words, last_question, told_in
from problems.maths.working.inferring import derived
from problems.maths.working.position import Position

_FEW_WORDS = _A_PAIR = 2
_A_STEM = 3  # letters. A longer word may stand for one that holds it: "pole" for "flagpole".
_A_SHORT_QUESTION = 4  # words


class Offered(Enum):
    AS_ANSWER = auto()  # Alone, or in the words of the question.
    ON_THE_WAY = auto()  # "To start with", or in words of the problem that the question does not use.
    IN_PART = auto()  # In some of the question's words, but not those for what it asks.
    IN_OTHER_WORDS = auto()


def offered_as(claim: Amount, here: Position) -> Offered:
    language, asked = here.question.language, asked_in(here)
    cues, said = Cues(language, "working"), content_words(claim.clause, language)
    wanted = content_words(asked, language)
    told = content_words(here.question.text.replace(asked, ""), language)
    if counts_it := cues.within("asks_with_no_noun", asked) and cues.is_all("counted", claim.clause):
        wanted |= said & told  # "8 stickers" answers "how many does Lena have?".
    others = said - wanted
    if _in_another_unit(claim, here) or (claim.clause.count("#") > 1 and not said & (wanted - told)):
        return Offered.ON_THE_WAY
    if (said and _is_a_share_of_it(claim.value, here)) or _supposes_another_amount(claim, here):
        return Offered.ON_THE_WAY
    interim = cues.within("interim", claim.clause) and not cues.within("interim", asked)
    of_something_else = others & told and not said & (wanted - told)
    # "They ate 5" tells of something that happened, and not in the words of the question.
    is_an_event = others and not said & wanted and cues.starts("someone_did", claim.clause)
    if interim or of_something_else or is_an_event:
        return Offered.ON_THE_WAY
    if others:
        return Offered.IN_OTHER_WORDS
    return Offered.AS_ANSWER if counts_it or _names_what_is_asked(said, here) else Offered.IN_PART


def is_only_labelled(claim: Amount, here: Position) -> bool:
    """ "The wholes are 5". But "I got 12", "12 because", "12 kids" and a word of the question all offer a value."""
    language = here.question.language
    cues, before, after = Cues(language, "working"), claim.outline[: claim.at], claim.outline[claim.at + 1 :]
    said, wanted = content_words(claim.clause, language), wanted_in(here)
    is_partway = cues.within("partway", claim.clause) and not cues.within("partway", asked_in(here))
    tells_more = (
        is_partway or claim.clause.count("#") > 1 or (said - wanted) & content_words(here.question.text, language)
    )
    if not tells_more and any(word in each for word in said for each in wanted if word == each or len(word) > _A_STEM):
        is_one_of_many = len(wanted) > _A_SHORT_QUESTION and not cues.within("a_result", claim.clause)
        return is_one_of_many and cues.is_all("labelling", claim.clause)
    if all(cues.within("the_rest", text) for text in (claim.clause, asked_in(here))):
        return False
    is_concluded = cues.ends("offering", before) and (len(words(after)) < _FEW_WORDS or not told_in(after, language))
    return not (is_concluded or cues.starts("reason", after) or cues.is_all("counted", claim.clause))


def can_only_end_it(claim: Amount, here: Position) -> bool:
    """ "So the perimeter is 14" has a word that only the question has. "6 vans" is what they make of a remainder."""
    language, plan = here.question.language, here.reading.story
    only_asked = wanted_in(here) - content_words(here.question.text.replace(asked_in(here), ""), language)
    is_set_apart = asked_in(here) != here.question.text and content_words(claim.clause, language) & only_asked
    return bool(is_set_apart or (plan and plan.ending and told_in(claim.text, language)))


def wanted_in(here: Position) -> frozenset[str]:
    language = here.question.language
    return content_words(Cues(language, "working").without(("commands", "in_units"), asked_in(here)), language)


def asked_in(here: Position) -> str:
    return last_question(here.question.text)


def _names_what_is_asked(said: frozenset[str], here: Position) -> bool:
    """By most of the question's words, or by the thing that it counts."""
    language = here.question.language
    if not said or 2 * len(said) >= len(wanted_in(here)):
        return True
    story = story_in(here.question)
    return story is not None and bool(said & content_words(story.wanted.things, language))


def _is_a_share_of_it(value: v.Value, here: Position) -> bool:
    """ "5/8 don't walk", where a number of people is wanted and the problem has 3/8."""
    share, key = v.tree_of(value), v.tree_of(here.question.key)
    rest = 1 - (t.evaluate(share) or 0) if isinstance(share, t.Frac | t.Percent) else None
    return isinstance(key, t.Num) and rest is not None and rest in here.givens


def _supposes_another_amount(claim: Amount, here: Position) -> bool:
    """ "6 hours would be double, so 330" answers another question than the one about 7 hours."""
    language = here.question.language
    if not Cues(language, "working").within("supposing", claim.outline[: claim.at + 1]):
        return False
    supposed, asked = (stretches(text, language) for text in (claim.text, asked_in(here)))
    return len(supposed) < _A_PAIR or v.rational(supposed[0].value) not in {v.rational(each.value) for each in asked}


def _in_another_unit(claim: Amount, here: Position) -> bool:
    """55 miles an hour where miles are wanted. Unless a step finds that value, the unit may be just a slip."""
    value = claim.value
    if not (isinstance(value, v.Number) and measures_another_thing(value, here.question)):
        return False
    is_found = any(same_tree(fact.right, value.tree) for fact in here.facts_on_the_way())
    return is_found or derived(claim, value.tree, here) is not None


def measures_another_thing(value: v.Value, question: Question) -> bool:
    """Where the key has no unit, we can still tell a rate from what is no rate."""
    key = v.content(question.key)
    if not (isinstance(value, v.Number) and isinstance(key, v.Number) and value.unit):
        return False
    if key.unit:
        return conversion(value.unit, key.unit) is None
    return ("/" in value.unit.symbol) != Cues(question.language, "working").within(
        "a_rate", last_question(question.text)
    )
