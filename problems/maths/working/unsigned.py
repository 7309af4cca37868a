"""A fact that is stated with no signs: "knock off 2 is 50.6", "4 glasses is 1100".

One is taken for theirs only if it is true and the problem has a use for it, so nothing here is ever called wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from problems.language.cues import Cues, words
from problems.language.pack import gettext_noop as _
from problems.language.phrases import NUMERAL
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.stories.pieces import rates_in
from problems.maths.stories.prose import nouns_in
from problems.maths.stories.sources import story_in
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.inferring import IN_NUMBERS, of_use
from problems.maths.working.position import Assessment, Position
from problems.maths.working.state import State
from problems.maths.working.stepping import steps_from
from problems.maths.working.story_claims import whole_of
from problems.maths.working.sums import value_of
from problems.maths.working.supposing import Labelled, label_of, labelled, what_if
from problems.maths.working.topic import Status
from problems.maths.working.unread import in_parts
from problems.maths.working.uses import MET_BY_CHANCE

_NAMED = {"said_add": t.Add, "said_take": t.Sub, "said_times": t.Mul, "said_over": t.Div}
_OPERATIONS = tuple(_NAMED.values())
_A_PAIR, _MOST_NUMBERS, _MOST_WORDS, _MOST_GIVENS = 2, 4, 14, 10


def unsigned_facts(message: str, here: Position) -> tuple[Assessment, ...]:
    """The one that the message states, or one for each of its parts: "20 boxes is 720 and 4 boxes is 144"."""
    if fact := _fact(message, here) or _still_to_do(message, here):
        return (fact,)
    parts = list(in_parts(message, here.question.language))
    facts: list[Assessment] = []
    for part in parts if 1 < len(parts) <= _MOST_NUMBERS else ():
        if (fact := _fact(part, Position(here.reading, facts[-1].state) if facts else here)) is None:
            return ()
        facts.append(fact)
    return tuple(facts)


def _still_to_do(message: str, here: Position) -> Assessment | None:
    """ "I added 43 too many", once their line is 7786 - 43. Which way it goes is for their next line to show."""
    language, line = here.question.language, here.state.line
    found = [v.unsigned_tree(each.value) for each in stretches(message, language, IN_NUMBERS)]
    if len(found) != 1 or not isinstance(line, t.Add | t.Sub) or found[0] != line.right:
        return None
    is_new = t.evaluate(line.right) not in {*here.givens, *here.state.results} and not here.is_key(line.right)
    if not (is_new and Cues(language, "working").within(("off_the_mark", "a_remainder"), message)):
        return None
    remark = Line(_("Yes, there is still {number} to deal with."), {"number": line.right})
    return Assessment(message, Status.RIGHT, here.state, remark=remark)


def _fact(message: str, here: Position) -> Assessment | None:
    """A short message whose numbers make a fact among themselves, or with one that the student has."""
    cues, found = Cues(here.question.language, "working"), stretches(message, here.question.language, IN_NUMBERS)
    numbers = _plain_numbers(found) if len(words(message)) <= _MOST_WORDS else []
    if (
        not numbers
        or _is_a_list(found, cues)
        or cues.within(("torn_between", "giving_a_reason", "beyond_sums"), message)
    ):
        return None
    if not _are_on_the_way(numbers, here):
        return None
    named = [operation for name, operation in _NAMED.items() if cues.within(name, message)]
    named = named or [t.Mul, t.Div] * cues.is_all("so_many_make", NUMERAL.sub("#", message))
    facts = (fact for fact in _facts(numbers, here) if not named or type(fact.left) in named)
    checked = (of_use(message, fact, here) for fact in facts if t.evaluate(fact.left) == t.evaluate(fact.right))
    if fact := next(filter(None, checked), None):
        return fact
    said = [labelled(each, cues.language) for each in found] if len(found) == len(numbers) else map(Labelled, numbers)
    at_a_rate = _at_a_rate(message, found, here) if len(found) == len(numbers) == _A_PAIR else None
    return at_a_rate or what_if(message, list(filter(None, said)), here)


def _plain_numbers(found: Sequence[Stretch]) -> list[t.Node]:
    """Two or a few, without their signs; or none, if the message has any other maths."""
    sides = [v.unsigned_tree(side) for each in found for side in each.sides]
    numbers = [side for side in sides if side and t.is_literal(side) and t.evaluate(side) is not None]
    return numbers if _A_PAIR <= len(numbers) == len(sides) <= _MOST_NUMBERS else []


def _is_a_list(found: Sequence[Stretch], cues: Cues) -> bool:
    first, last = (label_of(each, cues.language) for each in (found[0], found[-1]))
    has_a_label = words(found[-1].after) or first not in ("", last)
    return not (has_a_label or any(each.signs or words(cues.without("and", each.gap)) for each in found))


def _are_on_the_way(numbers: Sequence[t.Node], here: Position) -> bool:
    """One number is wanted, and these hold something new that is not it."""
    if not isinstance(v.content(here.question.key), v.Number) or any(map(here.is_key, numbers)):
        return False
    stated = {v.rational(each.value) for each in stretches(here.question.text, here.question.language)}
    return not set(map(t.evaluate, numbers)) <= {1, *stated, *here.givens}


def _facts(numbers: list[t.Node], here: Position) -> Iterator[t.Equation]:
    """Two numbers may go with their last result, or with one of the problem's. A story's rates are tried apart."""
    if len(numbers) > _A_PAIR:
        yield from _family(numbers[-3:], _OPERATIONS)
        return
    with_givens = (t.Add, t.Sub) if story_in(here.question) else _OPERATIONS
    last, givens = list(here.state.results)[-1:], list(filter(None, here.givens))
    for others, operations in ((last, _OPERATIONS), (givens, with_givens)):
        for other in sorted(others)[:_MOST_GIVENS]:
            family = _family([decimal(other), *numbers], operations)
            yield from (fact for fact in family if fact.right in numbers)


def _family(numbers: Sequence[t.Node], operations: Sequence[type[t.Binary]]) -> Iterator[t.Equation]:
    return (t.Equation(operation(a, b), result) for operation in operations for a, b, result in permutations(numbers))


def _at_a_rate(message: str, found: Sequence[Stretch], here: Position) -> Assessment | None:
    """So many of something that the problem has a rate for, and what they come to."""
    cues = Cues(here.question.language, "working")
    # Of "3 inches for the first 2 hours", the hours are the problem's own, and so are less likely to be the result.
    for counted, made in sorted(permutations(found), key=lambda pair: v.rational(pair[1].value) in here.givens):
        count, result = counted.literal, made.literal
        if count is None or result is None or t.evaluate(count) in (0, 1) or cues.starts("of_them", made.after):
            continue
        rate = value_of(result) / value_of(count)
        if rate not in (1, v.rational(here.question.key)) and rate in _rates_for(counted, here):
            fact = t.Equation(t.Mul(count, t.number(rate, decimal="/" not in here.question.text)), result)
            step = next((step for step in here.steps[:-1] if step.fact and step.fact.right == result), None)
            state = replace(here.past(step), written=here.state.written) if step else here.state
            # Small numbers fit some rate by chance, so a calculation that they may not have meant is not put to them.
            is_doubtful = rate not in here.givens and value_of(result) in MET_BY_CHANCE
            remark = Line(_("Yes, that fits the problem."), {}) if is_doubtful else None
            return Assessment(message, Status.RIGHT, state.writing(fact), fact, remark=remark)
    return None


def _rates_for(counted: Stretch, here: Position) -> set[Fraction | None]:
    """Where that very thing has a known worth, no other will do: a dime is not worth what a nickel is."""
    story = story_in(here.question)
    things = nouns_in("".join(words(counted.after)[:1]), story.language) if story else frozenset()
    stated = [value_of(each.number) for each in story.quantities if each.per & things and each.implied] if story else []
    if stated:
        return {size * scale for size in stated for scale in (1, 100, Fraction(1, 100))}
    return _rates(here) - _counts_of(counted, here)


def _counts_of(counted: Stretch, here: Position) -> set[Fraction | None]:
    """The problem's own numbers of the same thing. With 5 packs of 12, "3 packs is 15" has the wrong one for a rate."""
    language, label = here.question.language, label_of(counted, here.question.language)
    same = (each for each in stretches(here.question.text, language) if label and label_of(each, language) == label)
    return {v.rational(each.value) for each in same}


def _rates(here: Position) -> set[Fraction | None]:
    """By the calculations that solve the problem. The 300 of "300 g for 4 people" is none, and 75 is."""
    worked = [rung.draft.fact for rung in steps_from(here.reading, State()) if rung.draft.fact]
    rates = {t.evaluate(side) for fact in worked if isinstance(fact.left, t.Mul) for side in t.children(fact.left)}
    rates |= {
        t.evaluate(each) for fact in worked if isinstance(fact.left, t.Div) for each in (fact.left.right, fact.left)
    }
    rates |= {t.evaluate(each.value) for each in here.reading.quantities if each.called}
    if whole := whole_of(here):
        story = story_in(here.question)
        stated = {t.evaluate(each.number) for each in story.quantities if each.per} if story else set()
        rates |= rates_in(whole) | stated
    return rates
