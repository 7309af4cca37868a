"""The calculation that takes every number of a story to its key, found without reading the story.

It may be a coincidence, so it is never taught. It only bears out a step that a student has taken of their own accord.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from math import isclose
from operator import add, mul, sub, truediv
from typing import NamedTuple

from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.stories.prose import measures
from problems.maths.stories.quantities import Quantity, Role
from problems.maths.stories.sources import story_in
from problems.maths.stories.story import Asks, Story

_MOST_NUMBERS = 5
_MOST_WITH_ONE_TWICE = 4
_DECOYS, _MOST_DECOYS_MET = (-3, -2, -1, 1, 2, 3), 1
_MOST_OPTIONAL = 3
_TABLED = 3  # Every result of so many numbers is kept. Longer calculations are found backwards from the key.
_NOISE = 1e-9
_FINEST = 1200  # A value on the way is a whole number of hundredths or twelfths.
_OPERATIONS: dict[type[t.Binary], Callable[[float, float], float]] = {
    t.Add: add,
    t.Sub: sub,
    t.Mul: mul,
    t.Div: truediv,
}

_THINGS, _ANYTHING = "things", "anything"  # What a number counts that is no measure, and one that has no noun.

_Places = tuple[int, ...]


class _Term(NamedTuple):
    """`shadow` is its value with each of the story's numbers changed. Rearrangements of one calculation share it.

    `counts` is what it could be an amount of. A share counts nothing.
    """

    value: float
    shadow: float
    tree: t.Node
    counts: frozenset[str]


@lru_cache(maxsize=256)
def way_to_the_key(question: Question) -> t.Node | None:
    """None where there are several, or where the numbers next to the key are as easily reached."""
    story, key = story_in(question), v.rational(question.key)
    if story is None or not key:
        return None
    is_in_percent = Asks.PERCENT in story.wanted.asks and not isinstance(v.tree_of(question.key), t.Percent)
    search = _Search(story, signed=key < 0 or any(isinstance(each.number, t.Neg) for each in story.quantities))
    target = key / 100 if is_in_percent else key
    decoys = [target + Fraction(jump, target.denominator) for jump in _DECOYS]
    for choices in _choices(story.quantities):
        if ways := [term for places in choices for term in search.reaching(places, target)]:
            if not all(isclose(way.shadow, ways[0].shadow) for way in ways):
                return None
            met = (any(next(search.reaching(places, decoy), None) for places in choices) for decoy in decoys if decoy)
            return ways[0].tree if sum(met) <= _MOST_DECOYS_MET else None
    return None


def _choices(quantities: Sequence[Quantity]) -> Iterator[list[_Places]]:
    """The numbers to try, likeliest first: those stated, then with what is taken for granted, then with one twice."""
    stated = tuple(at for at, each in enumerate(quantities) if not (each.optional or each.implied))
    optional = [at for at in range(len(quantities)) if at not in stated][:_MOST_OPTIONAL]
    for count in range(min(len(optional), _MOST_NUMBERS - len(stated)) + 1):
        yield [(*stated, *more) for more in combinations(optional, count) if len(stated) + count > 1]
    if 1 < len(stated) < _MOST_WITH_ONE_TWICE:
        yield [(*stated, again) for again in stated]


class _Search:
    def __init__(self, story: Story, *, signed: bool) -> None:
        self.signed, units = signed, measures(story.language)
        self.tables: dict[_Places, dict[float, list[_Term]]] = {
            (at,): _by_value(_forms(each, at, units)) for at, each in enumerate(story.quantities)
        }

    def reaching(self, places: _Places, target: float | Fraction) -> Iterator[_Term]:
        if len(places) <= _TABLED:
            yield from self._table(places).get(_rounded(target), ())
            return
        for few, rest in _splits(places):
            for value, terms in self._table(few).items():
                for needed in {*_partners(value, float(target))}:
                    others = list(self.reaching(rest, needed)) if self._is_an_amount(needed) else []
                    joined = (each for pair in product(terms, others) for each in self._joined(*pair))
                    yield from (each for each in joined if isclose(each.value, target))

    def _table(self, places: _Places) -> dict[float, list[_Term]]:
        if places not in self.tables:
            sides = ([_every(self._table(part)) for part in split] for split in _splits(places))
            self.tables[places] = _by_value(
                term for left, right in sides for pair in product(left, right) for term in self._joined(*pair)
            )
        return self.tables[places]

    def _joined(self, a: _Term, b: _Term) -> Iterator[_Term]:
        for operation, work in _OPERATIONS.items():
            for left, right in ((a, b),) if operation in (t.Add, t.Mul) else ((a, b), (b, a)):
                value = work(left.value, right.value)
                changes_both = not any(isclose(value, each.value) for each in (a, b))
                counts = _counted(operation, left.counts, right.counts)
                if changes_both and counts is not None and right.shadow and self._is_an_amount(value):
                    yield _Term(value, work(left.shadow, right.shadow), operation(left.tree, right.tree), counts)

    def _is_an_amount(self, value: float) -> bool:
        return bool(_rounded(value)) and (self.signed or value > 0) and _rounded(value * _FINEST).is_integer()


def _counted(operation: type[t.Binary], left: frozenset[str], right: frozenset[str]) -> frozenset[str] | None:
    """None where the two cannot be added or subtracted."""
    if operation is t.Mul:
        return left | right
    if operation is t.Div:
        return (left - right or frozenset({_THINGS})) if left else None
    if left and right and _ANYTHING in left | right:
        return left & right or (left | right) - {_ANYTHING}
    return left & right or None


def _forms(quantity: Quantity, at: int, units: frozenset[str]) -> Iterator[_Term]:
    """A share also gives what is left after it, and a percent what it grows to."""
    number, value = quantity.number, float(t.evaluate(quantity.number) or 0)
    is_a_scale = quantity.role in (Role.SHARE, Role.TIMES)
    counts = frozenset(() if is_a_scale else {quantity.noun if quantity.noun in units else _THINGS})
    counts = counts if is_a_scale or quantity.noun else frozenset({_ANYTHING})
    shadow = value * (1 + 1 / (at + 7) ** 0.5)
    if value:
        yield _Term(value, shadow, number, counts)
    if isinstance(number, t.Frac | t.Percent) and 0 < value < 1 and value != 1 - value:
        whole = t.Percent(t.number(100)) if isinstance(number, t.Percent) else t.number(1)
        yield _Term(1 - value, 1 - shadow, t.Sub(whole, number), counts)
        if isinstance(number, t.Percent):
            yield _Term(1 + value, 1 + shadow, t.Add(whole, number), counts)


def _splits(places: _Places) -> Iterator[tuple[_Places, _Places]]:
    for size in range(1, len(places) // 2 + 1):
        for taken in combinations(range(len(places)), size):
            yield tuple(places[at] for at in taken), tuple(each for at, each in enumerate(places) if at not in taken)


def _partners(value: float, target: float) -> tuple[float, ...]:
    """What `value` could be joined with to make `target`."""
    return target - value, target + value, value - target, target / value, target * value, value / target


def _by_value(terms: Iterator[_Term]) -> dict[float, list[_Term]]:
    table: dict[float, list[_Term]] = {}
    for term in {(_rounded(each.value), _rounded(each.shadow), each.counts): each for each in terms}.values():
        table.setdefault(_rounded(term.value), []).append(term)
    return table


def _every(table: dict[float, list[_Term]]) -> list[_Term]:
    return [term for terms in table.values() for term in terms]


def _rounded(value: float | Fraction) -> float:
    return float(f"{float(value):.9g}") if abs(float(value)) > _NOISE else 0.0
