"""How likely each calculation that reaches a story's key is to be what the story means, and no coincidence.

It is a log-linear model. Its other choices are the calculations that miss the key, and "none of these".
"""

import json
from collections import defaultdict
from functools import cache
from math import exp, isclose
from pathlib import Path

from problems.maths.stories.evidence import Evidence
from problems.maths.stories.quantities import Role
from problems.maths.stories.search import Found, Reading, Search
from problems.maths.stories.terms import Term

WEIGHTS = Path(__file__).with_name("weights.json")
_SURE, _SURE_IF_NAMED, _NAMED = 0.75, 0.5, 1.05
_A_SKIP = 2  # As a doubt.


def is_sure(chance: float, doubt: float) -> bool:
    """Whether a reading may be taught. Less will do for one that the story's words name step by step."""
    return chance >= (_SURE_IF_NAMED if doubt <= _NAMED else _SURE)


def chances(search: Search, found: Found) -> list[tuple[float, Reading]]:
    """Of each calculation, the likeliest first."""
    if not found.reaching:
        return []
    weights = _weights()
    scores = [sum(weights.get(feature, 0) for feature in each) for each in choices(search, found)]
    odds = [exp(score - max(scores)) for score in scores]
    ways = defaultdict[str, list[tuple[float, Reading]]](list)
    for share, reading in zip(odds, found.reaching, strict=False):
        ways[reading.term.lesson].append((share / sum(odds), reading))
    stated = (leaf for leaf in search.leaves if leaf.given and not (leaf.is_implied or leaf.given.optional))
    told = sum(leaf.used for leaf in stated if leaf.role is not Role.PI)
    summed = ((sum(chance for chance, _ in each), _clearest(each, told)) for each in ways.values())
    return sorted(summed, key=lambda pair: -pair[0])


def _clearest(ways: list[tuple[float, Reading]], told: int) -> Reading:
    """The order that an author would likely take, whose steps the words name and take in the story's order."""

    def merit(chance: float, reading: Reading) -> tuple[bool, bool, float]:
        term = reading.term
        skips = sum(_skips(each.used & told, term.used & told) for each in term.joins)
        # The story's own amounts are easier to think of than the 1 of 1 - 2/5.
        is_abstract = any(part.is_implied and part.role is Role.SHARE for each in term.joins for part in each.parts)
        return not _meets_the_key_early(term), not is_abstract, chance * exp(-reading.doubt - _A_SKIP * skips)

    return max(ways, key=lambda pair: merit(*pair))[1]


def _skips(used: int, needed: int) -> bool:
    """Whether the story tells a number that is needed between two that are used. Each number is a bit."""
    return bool(((1 << used.bit_length()) - (used & -used)) & needed & ~used) if used else False


def _meets_the_key_early(term: Term) -> bool:
    return any(isclose(each.value, term.value) for each in term.joins[:-1])


def choices(search: Search, found: Found) -> list[list[str]]:
    """The features of those that reach the key, of those that miss it, and of none of them."""
    evidence = Evidence(search, found)
    reaching = [evidence.of(reading, reaches=True) for reading in found.reaching]
    return [*reaching, *(evidence.of(reading, reaches=False) for reading in found.missing), []]


@cache
def _weights() -> dict[str, float]:
    return json.loads(WEIGHTS.read_text(encoding="utf-8"))
