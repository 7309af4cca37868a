"""The weights under which the right reading of each story is likeliest, and no reading of a wrong key."""

from collections.abc import Sequence

import numpy as np
from scipy import optimize, sparse

from benchmarks.story_reader.examples import Case

_WEIGHT_OF_A_WRONG_KEY = 0.07
_WEIGHT_OF_THE_ORDER = 0.3  # Beside that of the calculation itself.
_PENALTY = 4
_ROUNDS = 120


class Table:
    """A row for each choice of each case, and a column for each feature."""

    def __init__(self, cases: Sequence[Case], features: Sequence[str]) -> None:
        self.cases, places = cases, {name: at for at, name in enumerate(features)}
        rows = [
            np.array([places[name] for name in choice.split("\t") if name in places], dtype=np.int32)
            for case in cases
            for choice in case.choices
        ]
        columns, ends = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
        self.rows = sparse.csr_array((np.ones(len(columns)), columns, ends), shape=(len(rows), len(features)))
        lengths = np.array([len(case.choices) for case in cases])
        self.starts, self.case_of = np.cumsum(lengths) - lengths, np.repeat(np.arange(len(cases)), lengths)

    def chances(self, weights: np.ndarray) -> np.ndarray:
        scores = self.rows @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, self.starts)[self.case_of]) + 1e-30
        return odds / np.add.reduceat(odds, self.starts)[self.case_of]

    def fitted(self) -> np.ndarray:
        counts = np.array([_WEIGHT_OF_A_WRONG_KEY if case.key_is_wrong else 1 for case in self.cases])
        aims = ((1 - _WEIGHT_OF_THE_ORDER, self._marked("right")), (_WEIGHT_OF_THE_ORDER, self._marked("natural")))

        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            chances, total = self.chances(weights), _PENALTY * weights @ weights / 2
            slopes = chances.copy()
            for share, marked in aims:
                met = np.add.reduceat(chances * marked, self.starts)
                total -= share * counts @ np.log(met)
                slopes -= share * chances * marked / met[self.case_of]
            return total, (counts[self.case_of] * slopes) @ self.rows + _PENALTY * weights

        start = np.zeros(self.rows.shape[1])
        return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _ROUNDS}).x

    def _marked(self, name: str) -> np.ndarray:
        """Where no calculation that reaches the key is right, each of the other choices is."""
        marks = ((getattr(case, name), len(case.choices)) for case in self.cases)
        return np.concatenate([[*some, *[not any(some)] * (every - len(some))] for some, every in marks])
