"""From the terms that a story's words support to its key, in one or two more operations that they need not support.

There are millions of those, so they are worked out as arrays, and only the few that reach the key become terms.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np

from problems.maths.core import tree as t
from problems.maths.stories.chart import REUSE, join
from problems.maths.stories.story import Story
from problems.maths.stories.terms import POSSIBLE, Operation, Term

MOST_TERMS = 320
_MOST_PAIRS = 9000
_MOST_HITS = 60_000
_OPERATIONS: tuple[tuple[Operation, np.ufunc], ...] = (
    (t.Add, np.add),
    (t.Sub, np.subtract),
    (t.Mul, np.multiply),
    (t.Div, np.divide),
)
# The last operation, whether the single term comes first in it, and what must stand beside that term to make the key.
_LAST: tuple[tuple[Operation, bool, Callable[[np.ndarray, float], np.ndarray]], ...] = (
    (t.Add, False, lambda term, key: key - term),
    (t.Sub, False, lambda term, key: key + term),
    (t.Sub, True, lambda term, key: term - key),
    (t.Mul, False, lambda term, key: key / term),
    (t.Div, False, lambda term, key: key * term),
    (t.Div, True, lambda term, key: term / key),
)
_ALONE = -1


class Finisher:
    """`left_out` gives the doubt in a calculation that uses just those of the story's quantities."""

    def __init__(self, terms: Sequence[Term], story: Story, left_out: Callable[[int], float], *, signed: bool) -> None:
        self.terms, self.story, self.left_out = terms, story, left_out
        self.values, self.used, self.doubts = map(
            np.array, zip(*((e.value, e.used, e.doubt) for e in terms), strict=True)
        )
        doubts = self.doubts[:, None] + self.doubts + _reuse(self.used[:, None], self.used) + POSSIBLE
        best = np.argsort(doubts, axis=None, kind="stable")[:_MOST_PAIRS]
        first, second = np.unravel_index(best[np.isfinite(doubts.flat[best])], doubts.shape)
        places = np.arange(len(terms))
        columns = [(self.values, self.used, self.doubts, places, places, np.full(len(terms), _ALONE))]
        for at, (operation, work) in enumerate(_OPERATIONS):
            with np.errstate(all="ignore"):
                values = work(self.values[first], self.values[second])
            kept = np.isfinite(values) & ((values != 0) if signed else (values > 0))
            kept &= (first < second) if operation in (t.Add, t.Mul) else (first != second)
            a, b = first[kept], second[kept]
            columns.append((values[kept], self.used[a] | self.used[b], doubts[a, b], a, b, np.full(len(a), at)))
        rows = [np.concatenate(column) for column in zip(*columns, strict=True)]
        order = np.argsort(rows[0], kind="stable")
        self.pair_values, self.pair_used, self.pair_doubts, self.first, self.second, self.between = (
            column[order] for column in rows
        )
        self._pair = cache(self._pair_at)

    def reaching(self, low: float, high: float, most: int, *, by_dividing: bool = False) -> Iterator[Term]:
        """The `most` likeliest calculations whose value lies between the two."""
        ways = [way for way in _LAST if way[0] is t.Div or not by_dividing]
        with np.errstate(all="ignore"):
            ends = np.array([[beside(self.values, key) for _, _, beside in ways] for key in (low, high)])
        starts = np.searchsorted(self.pair_values, ends.min(axis=0).ravel())
        counts = np.searchsorted(self.pair_values, ends.max(axis=0).ravel(), side="right") - starts
        counts = np.clip(counts, 0, None if counts.sum() < _MOST_HITS else _MOST_HITS // len(self.terms))
        slots = np.repeat(np.arange(len(counts)), counts)
        pairs = np.arange(len(slots)) - np.repeat(np.cumsum(counts) - counts - starts, counts)
        way, single = np.divmod(slots, len(self.terms))
        doubts = self.doubts[single] + self.pair_doubts[pairs] + _reuse(self.used[single], self.pair_used[pairs])
        masks, places = np.unique(self.used[single] | self.pair_used[pairs], return_inverse=True)
        doubts += np.array([self.left_out(mask) for mask in masks.tolist()])[places]
        for hit in np.argsort(doubts, kind="stable")[:most]:
            if np.isfinite(doubts[hit]):
                (operation, is_first, _), pair, term = ways[way[hit]], self._pair(pairs[hit]), self.terms[single[hit]]
                yield join(operation, term, pair, self.story) if is_first else join(operation, pair, term, self.story)

    def _pair_at(self, at: int) -> Term:
        a, b, between = self.terms[self.first[at]], self.terms[self.second[at]], self.between[at]
        return a if between == _ALONE else join(_OPERATIONS[between][0], a, b, self.story)


def _reuse(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Two terms may share one number, or one may be a part of the other."""
    shared = a & b
    is_allowed = (shared & (shared - 1) == 0) | (shared == a) | (shared == b)
    return np.where(shared == 0, 0, np.where(is_allowed, 2 * REUSE, np.inf))
