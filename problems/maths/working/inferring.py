"""The calculation behind a value that comes without one: "84 a day", "that's 450 cm", "30 eggs to go".

One is taken for theirs only if it is true and the problem has a use for it. We may have guessed wrongly, so nothing
here is ever called wrong.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from problems.language.cues import Cues, words
from problems.language.phrases import phrases, table
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.context import Expecting
from problems.maths.parsing.stretches import stretches
from problems.maths.parsing.units import conversion, unit_named
from problems.maths.stories.pieces import is_piece
from problems.maths.stories.prose import nouns_in
from problems.maths.stories.sources import story_in
from problems.maths.working.arithmetic import equality
from problems.maths.working.claims import Amount
from problems.maths.working.drafts import decimal
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import numbers_of, parts_of
from problems.maths.working.story_claims import whole_of
from problems.maths.working.topic import Status
from problems.maths.working.uses import MET_BY_CHANCE

_OPERATIONS = (t.Add, t.Sub, t.Mul, t.Div)
_LATEST, _MOST_IN_HAND = 4, 20
IN_NUMBERS = Expecting(v.Number)


def derived(claim: Amount, value: t.Node, here: Position) -> Assessment | None:
    """A value that is one or two operations on from the numbers that they have, and a piece of the whole."""
    size = t.evaluate(value)
    is_the_keys_size = here.is_key(value) or here.is_key(t.Neg(value))
    whole = None if size is None or size in here.givens or is_the_keys_size else whole_of(here)
    if whole is None or Cues(here.question.language, "working").within("beyond_sums", claim.clause):
        return None
    found = dict(list(here.state.results.items())[-_LATEST:])
    further = () if size in MET_BY_CHANCE else (found | _pieces(whole, tuple(found.items())),)
    for had in (found, *further):
        for calculation in _calculations(_in_hand(whole, had)):
            if t.evaluate(calculation) == size and is_piece(calculation, whole, had):
                fact = t.Equation(calculation, value)
                if _names_another(claim, _put_in(calculation, had), here):
                    return None
                # Where they have skipped a line, its use cannot be seen from their paper.
                return of_use(claim.text, fact, here) or (None if had is found else _noted(claim.text, fact, here))
    return None


def _put_in(calculation: t.Node, had: dict[Fraction, t.Node]) -> set[Fraction | None]:
    """The numbers that went into it."""
    sizes = {t.evaluate(part) for part in numbers_of(calculation)}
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
    """ "That's 450 cm": an amount of the problem, in their own unit or another of the problem's."""
    said = claim.value.unit if isinstance(claim.value, v.Number) else None
    units, size = here.question.instructions.units(), t.evaluate(value)
    names = table(here.question.language, "units", "names")
    everyday = phrases(here.question.language, "units", "also_words")
    named = (unit_named(names[word]) for word in words(claim.clause) if word in names and word not in everyday)
    said = said or next(named, None)  # "In cm the shelf is 240"
    units |= {said} if said else set()
    if size is None or size in here.givens or here.is_key(value) or len(units) < 2:
        return None
    for given in (each.value for each in stretches(here.question.text, here.question.language, IN_NUMBERS)):
        if isinstance(given, v.Number) and given.unit and (had := v.rational(given)):
            factors = {conversion(given.unit, unit) for unit in units if said in (None, unit)}
            if (factor := size / had) in factors and 1 in factor.as_integer_ratio():
                scaled = t.Mul(given.tree, decimal(factor)) if factor > 1 else t.Div(given.tree, decimal(1 / factor))
                fact = t.Equation(scaled, value)
                return of_use(claim.text, fact, here) or _noted(claim.text, fact, here)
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
            return of_use(claim.text, fact, here) or _noted(claim.text, fact, here)
    return None


@lru_cache(maxsize=64)
def _pieces(whole: t.Node, found: tuple[tuple[Fraction, t.Node], ...]) -> dict[Fraction, t.Node]:
    had = dict(found)
    sized = ((t.evaluate(each), each) for each in _calculations(_in_hand(whole, had)))
    ending = ((size, each) for size, each in sized if size and size > 0 and t.decimal_places(size) is not None)
    return {size: each for size, each in ending if is_piece(each, whole, had)}


def _in_hand(whole: t.Node, found: dict[Fraction, t.Node]) -> list[t.Node]:
    numbers = dict.fromkeys([*filter(t.is_literal, parts_of(whole)), *map(decimal, found)])
    return list(numbers)[:_MOST_IN_HAND]


def _calculations(numbers: Sequence[t.Node]) -> Iterator[t.Node]:
    return (operation(*pair) for operation in _OPERATIONS for pair in permutations(numbers, 2))


def of_use(text: str, fact: t.Equation, here: Position) -> Assessment | None:
    checked = equality(text, fact, here)
    return checked if checked.status is Status.RIGHT and not checked.final else None
