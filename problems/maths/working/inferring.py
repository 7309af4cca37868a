"""The calculation behind numbers that come with no signs: "84 a day", "4 glasses is 1100", "knock off 2 is 50.6".

One is taken for theirs only if it is true and the problem has a use for it. We may have guessed wrongly, so nothing
here is ever called wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.stems import stem
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.context import Expecting
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.parsing.units import conversion
from problems.maths.stories.pieces import is_piece, rates_in
from problems.maths.stories.prose import nouns_in
from problems.maths.stories.sources import story_in
from problems.maths.working.arithmetic import equality
from problems.maths.working.claims import Amount
from problems.maths.working.drafts import decimal
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import parts_of
from problems.maths.working.state import State
from problems.maths.working.stepping import steps_from
from problems.maths.working.story_claims import whole_of
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Status

_OPERATIONS = (t.Add, t.Sub, t.Mul, t.Div)
_NAMED = {"said_add": (t.Add,), "said_take": (t.Sub,), "said_times": (t.Mul,), "said_over": (t.Div,)}
_MOST_NUMBERS, _MOST_WORDS, _LATEST = 4, 14, 4
_MOST_IN_HAND = 10
_MET_BY_CHANCE = range(10)
_IN_NUMBERS = Expecting(v.Number)


def derived(claim: Amount, value: t.Node, here: Position) -> Assessment | None:
    """A value that is one or two operations on from the numbers that they have, and a piece of the whole."""
    size = t.evaluate(value)
    is_the_keys_size = here.is_key(value) or here.is_key(t.Neg(value))
    whole = None if size is None or size in here.givens or is_the_keys_size else whole_of(here)
    if whole is None:
        return None
    found = dict(list(here.state.results.items())[-_LATEST:])
    further = () if size in _MET_BY_CHANCE else (found | _pieces(whole, tuple(found.items())),)
    for had in (found, *further):
        for calculation in _calculations(_in_hand(whole, had)):
            if t.evaluate(calculation) == size and is_piece(calculation, whole, had):
                fact = t.Equation(calculation, value)
                if _names_another(claim, _put_in(calculation, had), here):
                    return None
                # Where they have skipped a line, its use cannot be seen from their paper.
                return _of_use(claim.text, fact, here) or (None if had is found else _noted(claim.text, fact, here))
    return None


def _put_in(calculation: t.Node, had: dict[Fraction, t.Node]) -> set[Fraction | None]:
    """The numbers that went into it."""
    sizes = {t.evaluate(part) for part in parts_of(calculation) if t.is_literal(part)}
    earlier = {size: way for size, way in had.items() if size not in sizes}
    return sizes.union(*(_put_in(way, earlier) for size, way in had.items() if size in sizes))


def _names_another(claim: Amount, used: set[Fraction | None], here: Position) -> bool:
    """ "Dad ate 12" has Mom's share, and a word that the story ties only to a number which is not in it."""
    story = story_in(here.question)
    if story is None:
        return False
    own = frozenset().union(*(each.words for each in story.quantities if t.evaluate(each.number) in used))
    others = frozenset().union(*(each.words for each in story.quantities)) - own
    others -= {each.noun for each in story.quantities}  # "84 a day" is a rate, and speaks of no number of days.
    return bool(nouns_in(claim.clause, story.language) & others)


def converted(claim: Amount, value: t.Node, here: Position) -> Assessment | None:
    """ "That's 450 cm": an amount of the problem, in another of the problem's units."""
    said = claim.value.unit if isinstance(claim.value, v.Number) else None
    units, size = here.question.instructions.units(), t.evaluate(value)
    if size is None or size in here.givens or here.is_key(value) or len(units) < 2:
        return None
    for given in (each.value for each in stretches(here.question.text, here.question.language, _IN_NUMBERS)):
        if isinstance(given, v.Number) and given.unit and (had := v.rational(given)):
            factors = {conversion(given.unit, unit) for unit in units if said in (None, unit)}
            if (factor := size / had) in factors and 1 in factor.as_integer_ratio():
                scaled = t.Mul(given.tree, decimal(factor)) if factor > 1 else t.Div(given.tree, decimal(1 / factor))
                fact = t.Equation(scaled, value)
                return _of_use(claim.text, fact, here) or _noted(claim.text, fact, here)
    return None


def _noted(text: str, fact: t.Equation, here: Position) -> Assessment:
    """Right, though no step of ours follows from it."""
    return Assessment(text, Status.RIGHT, here.state.writing(fact), fact)


def left_over(claim: Amount, here: Position) -> Assessment | None:
    """ "30 eggs to go", after they have used 240 of the 270 in groups."""
    value, cues = v.tree_of(claim.value), Cues(here.question.language, "working")
    if value is None or here.is_key(value) or not cues.within("a_remainder", claim.clause):
        return None
    for used, calculation in list(here.state.results.items())[-1:]:
        whole = used + (t.evaluate(value) or 0)
        if isinstance(calculation, t.Mul) and whole in here.givens and whole > used and here.steps:
            fact = t.Equation(t.Sub(decimal(whole), decimal(used)), value)
            return _of_use(claim.text, fact, here) or _noted(claim.text, fact, here)
    return None


@lru_cache(maxsize=64)
def _pieces(whole: t.Node, found: tuple[tuple[Fraction, t.Node], ...]) -> dict[Fraction, t.Node]:
    had = dict(found)
    sized = ((t.evaluate(each), each) for each in _calculations(_in_hand(whole, had)))
    ending = ((size, each) for size, each in sized if size and size > 0 and t.decimal_places(size) is not None)
    return {size: each for size, each in ending if is_piece(each, whole, had)}


def _in_hand(whole: t.Node, found: dict[Fraction, t.Node]) -> list[t.Node]:
    numbers = dict.fromkeys([*filter(t.is_literal, parts_of(whole)), *map(decimal, found)])
    return list(numbers)[: 2 * _MOST_IN_HAND]


def _calculations(numbers: Sequence[t.Node]) -> Iterator[t.Node]:
    return (operation(*pair) for operation in _OPERATIONS for pair in permutations(numbers, 2))


def unsigned_fact(message: str, here: Position) -> Assessment | None:
    """A short message whose numbers make a fact among themselves, or with one that the student has."""
    cues, found = Cues(here.question.language, "working"), stretches(message, here.question.language, _IN_NUMBERS)
    sides = [v.unsigned_tree(side) for each in found for side in each.sides]
    numbers = [side for side in sides if side and t.is_literal(side) and t.evaluate(side) is not None]
    is_brief = 0 < len(words(message)) <= _MOST_WORDS and 1 < len(numbers) == len(sides) <= _MOST_NUMBERS
    is_a_list = (
        not any(words(cues.without("and", each.gap)) or each.signs for each in found) and not words(found[-1].after)
        if found
        else True
    )
    if not is_brief or is_a_list or not isinstance(v.content(here.question.key), v.Number):
        return None
    if any(map(here.is_key, numbers)) or cues.within(("torn_between", "giving_a_reason"), message):
        return None
    stated = {v.rational(each.value) for each in stretches(here.question.text, here.question.language)}
    if all(t.evaluate(number) in {1, *stated, *here.givens} for number in numbers):
        return None
    named = [each for name, operations in _NAMED.items() if cues.within(name, message) for each in operations]
    facts = (fact for fact in _facts(numbers, here) if not named or type(fact.left) in named)
    checked = (_of_use(message, fact, here) for fact in facts if t.evaluate(fact.left) == t.evaluate(fact.right))
    return next(filter(None, checked), None) or (
        _at_a_rate(message, found, here) if len(numbers) == len(found) == 2 else None
    )


def _facts(numbers: list[t.Node], here: Position) -> Iterator[t.Equation]:
    """Two numbers may go with their last result, or with one of the problem's. A story's rates are tried apart."""
    if len(numbers) > 2:
        yield from _family(numbers[-3:], _OPERATIONS)
        return
    with_givens = (t.Add, t.Sub) if story_in(here.question) else _OPERATIONS
    last, givens = list(here.state.results)[-1:], list(filter(None, here.givens))
    for others, operations in ((last, _OPERATIONS), (givens, with_givens)):
        for other in sorted(others)[:_MOST_IN_HAND]:
            family = _family([decimal(other), *numbers], operations)
            yield from (fact for fact in family if fact.right in numbers)


def _family(numbers: Sequence[t.Node], operations: Sequence[type[t.Binary]]) -> Iterator[t.Equation]:
    return (t.Equation(operation(a, b), result) for operation in operations for a, b, result in permutations(numbers))


def _of_use(text: str, fact: t.Equation, here: Position) -> Assessment | None:
    checked = equality(text, fact, here)
    return checked if checked.status is Status.RIGHT and not checked.final else None


def _at_a_rate(message: str, found: Sequence[Stretch], here: Position) -> Assessment | None:
    """So many of something that the problem has a rate for, and what they come to."""
    for counted, made in permutations(found):
        count, result = counted.literal, made.literal
        if count is None or result is None or t.evaluate(count) in (0, 1):
            continue
        rate = value_of(result) / value_of(count)
        if rate not in (1, v.rational(here.question.key)) and rate in _rates_for(counted, here):
            fact = t.Equation(t.Mul(count, decimal(rate)), result)
            step = next((step for step in here.steps[:-1] if step.fact and step.fact.right == result), None)
            state = replace(here.past(step), written=here.state.written) if step else here.state
            return Assessment(message, Status.RIGHT, state.writing(fact), fact)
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
    language, label = here.question.language, _label(counted, here.question.language)
    same = (each for each in stretches(here.question.text, language) if label and _label(each, language) == label)
    return {v.rational(each.value) for each in same}


def _label(amount: Stretch, language: Language) -> str:
    """The word for what a number counts. A unit is part of the number's own text."""
    unit = amount.value.unit if isinstance(amount.value, v.Number) else None
    return unit.symbol if unit else stem("".join(words(amount.after)[:1]), language)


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
