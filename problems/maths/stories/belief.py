"""How likely each calculation that reaches a story's key is to be what the story means, and no coincidence.

It is a log-linear model. Its other choices are the calculations that miss the key, and "none of these".
"""

import json
from collections import defaultdict
from functools import cache
from math import exp
from pathlib import Path

from problems.maths.stories.evidence import Evidence
from problems.maths.stories.ordering import clearest
from problems.maths.stories.search import Found, Reading, Search

WEIGHTS = Path(__file__).with_name("weights.json")
_SURE, _SURE_IF_NAMED, _NAMED = 0.75, 0.5, 1.05


def is_sure(chance: float, doubt: float) -> bool:
    """Whether a reading may be taught. Less will do for one that the story's words name step by step."""
    return chance >= (_SURE_IF_NAMED if doubt <= _NAMED else _SURE)


def chances(search: Search, found: Found, least: float) -> list[tuple[float, Reading]]:
    """Of each calculation with at least that chance, the likeliest first."""
    if not found.reaching:
        return []
    weights = _weights()
    scores = [sum(weights.get(feature, 0) for feature in each) for each in choices(search, found)]
    best = max(scores)
    odds = [exp(score - best) for score in scores]
    total = sum(odds)
    ways = defaultdict[str, list[tuple[float, Reading]]](list)
    for share, reading in zip(odds, found.reaching, strict=False):
        ways[reading.term.lesson].append((share / total, reading))
    summed = sorted(((sum(chance for chance, _ in each), each) for each in ways.values()), key=lambda pair: -pair[0])
    return [(chance, clearest(each, search)) for chance, each in summed if chance >= least]


def choices(search: Search, found: Found) -> list[list[str]]:
    """The features of those that reach the key, of those that miss it, and of none of them."""
    evidence = Evidence(search, found)
    reaching = [evidence.of(reading, reaches=True) for reading in found.reaching]
    return [*reaching, *(evidence.of(reading, reaches=False) for reading in found.missing), []]


@cache
def _weights() -> dict[str, float]:
    return json.loads(WEIGHTS.read_text(encoding="utf-8"))
