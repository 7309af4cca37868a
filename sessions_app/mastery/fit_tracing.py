"""Fitting the tracing parameters of every skill at once, by expectation-maximisation.

Nothing is forgotten in this model, so a student's hidden states on a skill come down to one unknown: the first
answer at which they knew it. Its posterior is a few cumulative sums over all rows, with no loop over time.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from sessions_app.mastery.forecast import History
from sessions_app.mastery.tracing import Parameters

_ROUNDS = 40
# A skill's estimates start with this many imaginary answers that behave like those of all skills together.
_SHRINKAGE = 20
# In the order of the fields of Parameters. Past these a right answer would say little or nothing about knowing.
_LOWEST = np.array([[0.05], [0.01], [0.05], [0.02]])
_HIGHEST = np.array([[0.9], [0.4], [0.4], [0.3]])


def fit_tracing(histories: Sequence[History]) -> tuple[Parameters, dict[str, Parameters]]:
    """The parameters of all skills pooled, and each skill's own, drawn towards those."""
    sequences: dict[tuple[int, str], list[bool]] = defaultdict(list)
    for student, history in enumerate(histories):
        for answer in history:
            sequences[student, answer.skill].append(answer.right)
    skills, skill_of_sequence = np.unique([skill for _, skill in sequences], return_inverse=True)
    answers = _Answers(list(sequences.values()))
    defaults = np.array([[value] for _, value in Parameters()])
    pooled = answers.fit(np.zeros_like(skill_of_sequence), defaults)
    fitted = answers.fit(skill_of_sequence, pooled)
    return _parameters(pooled[:, 0]), {
        str(skill): _parameters(own) for skill, own in zip(skills, fitted.T, strict=True)
    }


def _parameters(values: np.ndarray) -> Parameters:
    return Parameters(**dict(zip(Parameters.model_fields, values.round(4).tolist(), strict=True)))


class _Answers:
    """Sequences of answers, each of one student on one skill, laid end to end."""

    def __init__(self, sequences: list[list[bool]]) -> None:
        self.right = np.concatenate(sequences)
        self.lengths = np.array([len(sequence) for sequence in sequences])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.sequence = np.repeat(np.arange(len(sequences)), self.lengths)
        self.step = np.arange(len(self.right)) - self.starts[self.sequence]

    def fit(self, group_of_sequence: np.ndarray, centre: np.ndarray) -> np.ndarray:
        """A column of parameters for each group."""
        group = group_of_sequence[self.sequence]
        first, last = self.step == 0, self.step == self.lengths[self.sequence] - 1
        parameters = np.repeat(centre, group.max() + 1, axis=1)
        for _ in range(_ROUNDS):
            learnt_here = self._first_known(*parameters[:, group])
            known = self._running_sum(learnt_here)
            events = [known * first, learnt_here * ~first, (1 - known) * self.right, known * ~self.right]
            chances = [first, (1 - known) * ~last, 1 - known, known]
            happened, possible = (np.array([np.bincount(group, row) for row in rows]) for rows in (events, chances))
            parameters = np.clip((happened + _SHRINKAGE * centre) / (possible + _SHRINKAGE), _LOWEST, _HIGHEST)
        return parameters

    def _first_known(self, prior: np.ndarray, learn: np.ndarray, guess: np.ndarray, slip: np.ndarray) -> np.ndarray:
        """For each answer, the chance that it is the first one given while knowing the skill."""
        support = np.log(np.where(self.right, (1 - slip) / guess, slip / (1 - guess)))
        support_from_here = self._total(support)[self.sequence] - self._running_sum(support) + support
        still_unknown = np.log1p(-prior) + self.step * np.log1p(-learn)
        arrival = np.where(self.step == 0, np.log(prior), still_unknown + np.log(learn / (1 - learn)))
        here, never = arrival + support_from_here, still_unknown[self.starts + self.lengths - 1]
        evidence = np.logaddexp(np.logaddexp.reduceat(here, self.starts), never)
        return np.exp(here - evidence[self.sequence])

    def _total(self, values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, self.starts)

    def _running_sum(self, values: np.ndarray) -> np.ndarray:
        sums = np.cumsum(values)
        return sums - (sums - values)[self.starts][self.sequence]
