"""The plans that a problem's calculation, worked solution and text each give."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import NamedTuple

from problems.language.cues import Cues, words
from problems.language.phrases import table
from problems.maths.checking.instructions import language_of
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.stories.belief import chances, is_sure
from problems.maths.stories.calculations import named_plan
from problems.maths.stories.compounds import in_single_units
from problems.maths.stories.currencies import in_one_currency
from problems.maths.stories.plan import Ending, Plan, Stage, ended
from problems.maths.stories.prose import numerals, sentences_of
from problems.maths.stories.search import MOST_QUANTITIES, Found, Search
from problems.maths.stories.sense import has_an_endless_step
from problems.maths.stories.solutions import Solution, read_solution
from problems.maths.stories.stages import plan_of
from problems.maths.stories.story import Story, answered_in, story_of
from problems.maths.stories.terms import UNSUPPORTED

_FEWEST_WORDS = 8
_MOST_CHARACTERS = 1200
_MOST_WRITTEN = 10  # numbers
# The chance that a reading needs to bear out a student's own step, and to be shown to the author as a rival.
_LIKELY, _A_RIVAL = 0.4, 0.2
_CLOSE = 0.48  # Of the chance of the likeliest.


class _Likely(NamedTuple):
    chance: float
    doubt: float
    plan: Plan


def story_in(question: Question) -> Story | None:
    """In the words that the student reads. A problem that sets its own calculation is no story."""
    text = question.language.gettext(question.instructions.text)
    if question.bare or len(text) > _MOST_CHARACTERS or len(words(text)) < _FEWEST_WORDS:
        return None
    return story_of(text, language_of(text, question.language))


def from_calculation(question: Question) -> Plan | None:
    story = story_in(question)
    return named_plan(question.task, story) if story and question.task else None


@lru_cache(maxsize=256)
def from_solution(question: Question) -> Solution:
    key = _key(question)
    if key is None or not question.solution:
        return Solution(None)
    written_in = question.instructions.language
    said = sentences_of(question.instructions.text, written_in)
    given = [each.node for sentence in said for each in numerals(sentence, written_in)]
    solution = read_solution(question.solution, key, given, language_of(question.solution, written_in))
    story = story_in(question)
    return replace(solution, plan=_with_names(solution.plan, story)) if solution.plan and story else solution


def from_text(question: Question) -> tuple[Plan, ...]:
    """Each reading that survives. Only where there is just one may it be taught."""
    ranked, key = _plans(question), _key(question)
    rivals = [each for each in ranked if each.chance > _CLOSE * ranked[0].chance]
    if not rivals or not is_sure(sum(each.chance for each in rivals), rivals[0].doubt):
        return ()
    # The steps after one that finds the key's value would have to show it.
    plans = (each.plan for each in rivals)
    return tuple(plan for plan in plans if all(t.evaluate(stage.found.number) != key for stage in plan.stages[:-1]))


def likeliest_calculation(question: Question) -> t.Node | None:
    """It may be a coincidence, so it is never taught. It only bears out a step that a student has taken themself."""
    return next((each.plan.whole for each in _plans(question)[:1] if each.chance >= _LIKELY), None)


def searched(question: Question) -> tuple[Search, Found] | None:
    story, key, said = story_in(question), _key(question), v.content(question.key)
    if story is None or not key or _sets_its_own_task(question, story, key) or _needs_a_theorem(question):
        return None
    unit = said.unit.symbol if isinstance(said, v.Number) and said.unit else ""
    story = in_one_currency(in_single_units(answered_in(story, unit)), unit)
    if len(story.quantities) > MOST_QUANTITIES or sum(each.is_written for each in story.quantities) > _MOST_WRITTEN:
        return None
    search = Search(story, signed=key < 0)
    return search, search.find(key, 0.5 / 10**question.places if question.places is not None else 0)


@lru_cache(maxsize=256)
def _plans(question: Question) -> tuple[_Likely, ...]:
    """The two likeliest, each with its chance of being what the story means."""
    if (result := searched(question)) is None:
        return ()
    story = result[0].story
    # Where no number counts anything, only words for what to do with them can support a reading.
    most_doubt = inf if any(each.noun for each in story.quantities) else UNSUPPORTED
    best = (pair for pair in chances(*result, _A_RIVAL)[:2] if pair[1].doubt <= most_doubt)
    best = (pair for pair in best if question.places is not None or not has_an_endless_step(pair[1].term, story))
    return tuple(
        _Likely(chance, each.doubt, to_the_key(plan_of(each.term, story, each.ending), question))
        for chance, each in best
    )


def _sets_its_own_task(question: Question, story: Story, key: Fraction) -> bool:
    """The "$4 plus $2" of a fare is not what the story asks. "4 T-shirts" and 80p are no algebra, nor "a pie" π."""
    stated = question.instructions.task()[0]
    if stated is None or t.Pi() in (stated, *t.children(stated)[:1]):
        return False
    initials = {each.noun[0] for each in story.quantities if each.noun[1:2] == "-"}
    units = {noun.rstrip("²³") for each in story.quantities for noun in (each.noun, *each.per)} | {"cents"}
    initials |= {name for name, unit in table(story.language, "units", "names").items() if unit in units}
    letters = t.variables(stated)
    return t.evaluate(stated) in (None, key) and not (letters and letters <= initials)


def _needs_a_theorem(question: Question) -> bool:
    """Its words do not say what to do with its numbers, so a sum of them that reaches the key does so by chance."""
    return Cues(question.instructions.language, "stories").within("theorems", question.instructions.text)


def _key(question: Question) -> Fraction | None:
    key = v.content(question.key)
    return t.evaluate(key.tree) if isinstance(key, v.Number) else None


def to_the_key(plan: Plan, question: Question) -> Plan:
    """With the ending that takes its result to the key, if one does."""
    exact, key, last = t.evaluate(plan.whole), _key(question), plan.stages[-1].calculation
    if plan.ending or exact is None or key is None or exact == key:
        return plan
    slack = Fraction(1, 2) / Fraction(10) ** question.places if question.places is not None else 0
    reached = {Ending.NEAREST: abs(exact - key) <= slack, Ending.PERCENT: abs(100 * exact - key) <= slack}
    if isinstance(last, t.Div) and exact.denominator > 1:
        divisor = t.evaluate(last.right) or Fraction(0)
        reached |= {each: ended(exact, divisor, each) == key for each in (Ending.ROUND_UP, Ending.ROUND_DOWN)}
    return replace(plan, ending=next((ending for ending, reaches in reached.items() if reaches), None))


def _with_names(plan: Plan, story: Story) -> Plan:
    whole = named_plan(plan.whole, story)
    stages = tuple(_named(stage, story) for stage in plan.stages)
    return replace(plan, stages=stages, asked=story.wanted.text, unused=whole.unused if whole else ())


def _named(stage: Stage, story: Story) -> Stage:
    """What the story's words say of a line: they give its picture, and its question if it has no words of its own."""
    named = named_plan(stage.whole, story)
    if named is None:
        return stage
    twin = named.stages[-1]
    written = (t.evaluate(part) for part in t.walk(stage.calculation) if t.is_literal(part))
    if Counter(t.evaluate(part.number) for part in twin.parts) != Counter(written):
        return stage
    found = replace(twin.found, number=stage.found.number)
    return replace(stage, found=found, link=twin.link, parts=twin.parts, clause=twin.clause, owner=twin.owner)
