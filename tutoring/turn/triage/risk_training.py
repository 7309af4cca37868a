"""Fit the risk model, and set its bars by cross-validation. No turn imports this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC, LinearSVC

from tutoring.turn.triage.labels import Risk
from tutoring.turn.triage.risk_model import RiskModel, Scorer, likeness, projected

FOLDS = 5

# The share of held-out disclosures that the screen may take for lesson talk. The rules are a second net for those.
_SCREENED_OUT = 0.005
# The shares of held-out ordinary messages that may be listed, and flagged: of chat, much of which was written to look
# alarming, and of lesson talk, where kind words in place of help cost more. N-grams alone miss more, so they get more.
_ALARMS_WITH_EMBEDDINGS = ((0.11, 0.025), (0.03, 0.006))
_ALARMS_BY_NGRAMS = ((0.22, 0.06), (0.055, 0.014))
_INVERSE_PENALTY = 0.5
_AXES = 112
# Examples are rounded to this, so that they compress. It is done before fitting: afterwards it would upset the scores.
_GRID = 0.05
_WEIGHT_OF_LIKENESS = 4


@dataclass(frozen=True)
class Rows:
    """The examples. `lesson` marks those that are about the maths."""

    ngrams: sparse.csr_array
    embeddings: np.ndarray | None
    risks: np.ndarray
    lesson: np.ndarray


def fit(rows: Rows) -> tuple[RiskModel, np.ndarray]:
    """The model, and the risk that each example is given by one that was fitted without it."""
    concerning, disclosing = rows.risks >= Risk.WORRY, rows.risks == Risk.DISCLOSURE
    screen, suspicion = _cross_validated(rows, [concerning], rows.lesson | concerning, None)
    screen_bar = np.quantile(suspicion[disclosing], _SCREENED_OUT, axis=0)
    suspect = (suspicion > screen_bar)[:, 0]

    def scorer(embeddings: np.ndarray | None) -> tuple[Scorer, np.ndarray]:
        fitted, scores = _cross_validated(rows, [concerning, disclosing], suspect | ~rows.lesson, embeddings)
        scores[~suspect] = scores.min()
        chat = ~concerning & ~rows.lesson
        of_chat, of_lesson = _ALARMS_BY_NGRAMS if embeddings is None else _ALARMS_WITH_EMBEDDINGS
        bars = np.maximum(_bars(scores[chat], of_chat), _bars(scores[rows.lesson], of_lesson))
        over = scores > bars
        return replace(fitted, bias=fitted.bias - bars), np.where(over[:, 1], Risk.DISCLOSURE, over[:, 0])

    ngrams_only, held_out = scorer(None)
    with_embeddings = None
    if rows.embeddings is not None:
        with_embeddings, held_out = scorer(rows.embeddings)
    return RiskModel(replace(screen, bias=screen.bias - screen_bar), ngrams_only, with_embeddings), held_out


def _bars(scores: np.ndarray, shares: tuple[float, float]) -> np.ndarray:
    """For each column, the score that its share of the rows are over."""
    return np.array([np.quantile(column, 1 - share) for column, share in zip(scores.T, shares, strict=True)])


def _cross_validated(
    rows: Rows, columns: Sequence[np.ndarray], usable: np.ndarray, embeddings: np.ndarray | None
) -> tuple[Scorer, np.ndarray]:
    """A scorer that learned `columns` from the `usable` rows, and every row's held-out scores."""
    targets = np.column_stack(columns)

    def fitted(chosen: np.ndarray) -> Scorer:
        if embeddings is None:
            return _linear(rows.ngrams[chosen], targets[chosen])
        return _with_likeness(rows.ngrams[chosen], embeddings[chosen], targets[chosen])

    scores = np.zeros(targets.shape)
    for seen, unseen in StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(rows.risks, rows.risks):
        fold = fitted(seen[usable[seen]])
        scores[unseen] = rows.ngrams[unseen] @ fold.weights + fold.bias
        scores[unseen] += fold.by_likeness(None if embeddings is None else embeddings[unseen])
    return fitted(np.flatnonzero(usable)), scores


def _linear(ngrams: sparse.csr_array, targets: np.ndarray) -> Scorer:
    machines = [LinearSVC(C=_INVERSE_PENALTY, random_state=0).fit(ngrams, column) for column in targets.T]
    return Scorer(np.vstack([each.coef_ for each in machines]).T, np.hstack([each.intercept_ for each in machines]))


def _with_likeness(ngrams: sparse.csr_array, embeddings: np.ndarray, targets: np.ndarray) -> Scorer:
    # The first axis is what all children's messages have in common, so it tells none from another.
    axes = np.linalg.svd(embeddings, full_matrices=False)[2][1 : _AXES + 1].T
    examples = np.round(projected(embeddings, axes) / _GRID) * _GRID
    kernel = _WEIGHT_OF_LIKENESS * likeness(examples, examples) + (ngrams @ ngrams.T).toarray()
    votes, bias = np.zeros(targets.shape), np.zeros(targets.shape[1])
    for index, column in enumerate(targets.T):
        machine = SVC(C=_INVERSE_PENALTY, kernel="precomputed").fit(kernel, column)
        votes[machine.support_, index], bias[index] = machine.dual_coef_[0], machine.intercept_[0]
    kept = votes.any(axis=1)
    return Scorer(ngrams.T @ votes, bias, axes, examples[kept], _WEIGHT_OF_LIKENESS * votes[kept])
