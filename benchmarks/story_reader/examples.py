"""A story with its calculation, as choices to learn from: for its own key, and for keys that are wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product
from math import floor, isclose
from operator import add, mul, sub, truediv
from random import Random

from problems.language.pack import get_language
from problems.maths.checking.question import understand
from problems.maths.core import tree as t
from problems.maths.parsing.read import read_tree
from problems.maths.stories import belief, sources
from problems.maths.stories.plan import Ending
from problems.maths.stories.search import Found, Reading, Search
from problems.maths.stories.terms import probed

_WORK = {t.Add: add, t.Sub: sub, t.Mul: mul, t.Div: truediv, t.Frac: truediv}
# In a calculation, each of these may be a constant that a number of the story only happens to equal.
_CONSTANTS = {Fraction(1, 2), 2, 3, 4, 5, 6, 7, 10, 12, 24, 60, 100, 1000}
_MOST_VALUES = 400


@dataclass(frozen=True)
class Case:
    """`choices` has the features of each, joined by tabs. The other lists are of the first, which reach the key."""

    choices: list[str]
    calculations: list[str]
    doubts: list[float]
    right: list[bool]
    natural: list[bool]  # Of those that are right, the ones worked most nearly in the author's order.
    key_is_wrong: bool = False


def cases(code: str, line: str) -> list[Case]:
    text, key, written = map(str.strip, line.split("||"))
    calculation, result = (
        read_tree(written, get_language()),
        sources.searched(understand(text, key, get_language(code))),
    )
    if calculation is None or result is None:
        return []
    search, found = result
    stated = {abs(t.evaluate(each.number) or 0) for each in search.story.quantities if each.is_written}
    meant = _probes(calculation, stated)

    def is_right(reading: Reading) -> bool:
        return any(isclose(ours, each, rel_tol=1e-7) for ours in _as_an_author_writes_it(reading) for each in meant)

    on_the_way = [abs(float(t.evaluate(part) or 0)) for part in t.walk(calculation) if isinstance(part, t.Binary)]
    shared = [
        1 + sum(any(isclose(abs(step.value), each) for each in on_the_way) for step in reading.term.joins)
        if is_right(reading)
        else 0
        for reading in found.reaching
    ]
    own = _case(search, found, [bool(each) for each in shared], [0 < each == max(shared) for each in shared])
    decoys = (search.find(each) for each in _wrong_keys(calculation, found.key, Random(text)))
    others = [
        _case(search, each, *[[False] * len(each.reaching)] * 2, True)
        for each in decoys
        if not any(map(is_right, each.reaching))
    ]
    return [each for each in (own, *others) if each.right]


def _case(search: Search, found: Found, right: list[bool], natural: list[bool], key_is_wrong: bool = False) -> Case:
    choices = ["\t".join(features) for features in belief.choices(search, found)]
    calculations, doubts = [each.term.same for each in found.reaching], [each.doubt for each in found.reaching]
    return Case(choices, calculations, doubts, right, natural, key_is_wrong)


def _as_an_author_writes_it(reading: Reading) -> Iterator[float]:
    """Its probe; that as a percent; and a remainder as 95 - 8 * 11, with the number of full groups put in."""
    term = reading.term
    yield from (term.probe, 100 * term.probe)
    if reading.ending in (Ending.REMAINDER, Ending.SHORTFALL):
        whole, size = (part.probe for part in term.parts)
        yield from (whole - size * floor(term.value), size * (floor(term.value) + 1) - whole)


def _probes(node: t.Node, stated: set[Fraction]) -> set[float]:
    """What it may come to with other numbers in the story. Two calculations that agree there are the same."""
    node, size, found = t.ungroup(node), t.evaluate(node), set[float]()
    if isinstance(node, t.Neg):
        return {-each for each in _probes(node.operand, stated)}
    if size and t.is_literal(node):
        found |= {probed(float(size))} if size in stated else set()
        found |= {1 / probed(float(1 / size))} if 1 / size in stated else set()
    if type(node) not in _WORK:
        return found | ({float(size or 0)} if size in _CONSTANTS or not found else set())
    pairs = islice(product(*(sorted(_probes(part, stated)) for part in t.children(node))), _MOST_VALUES)
    return found | {_WORK[type(node)](a, b) for a, b in pairs if b}


def _wrong_keys(calculation: t.Node, key: Fraction, random: Random) -> Iterator[Fraction]:
    """What the calculation gives with one operation changed or left out, and a number near the key."""
    operations = [part for part in t.walk(calculation) if type(part) in _WORK]
    changed: set[Fraction] = set()
    for _ in range(12 if operations else 0):
        old = random.choice(operations)
        new = random.choice([*t.children(old), *(way(*t.children(old)) for way in (t.Add, t.Sub, t.Mul, t.Div))])
        size = t.evaluate(t.transform(calculation, lambda part, old=old, new=new: new if part == old else part)) or 0
        is_as_round = size * (1 if key.denominator == 1 else 20 * key.denominator) % 1 == 0
        if is_as_round and 0 < size < 50 * abs(key) and abs(size - key) >= min(1, abs(key) / 20):
            changed.add(Fraction(size))
        if len(changed) == (
            3 if len(operations) <= 2 else 1
        ):  # A short story has few readings, and is quick to search.
            break
    yield from sorted(changed)
    unit = Fraction(1, key.denominator)
    while key % (10 * unit) == 0:
        unit *= 10
    if (near := key + unit * random.choice([-3, -2, 2, 3, 4, 5])) * key > 0:
        yield near
