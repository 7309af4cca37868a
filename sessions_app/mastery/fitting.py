"""Fitting the whole forecast, and scoring it."""

from collections.abc import Sequence

import numpy as np

from sessions_app.mastery.fit_tracing import fit_tracing
from sessions_app.mastery.forecast import TRACED_FEATURE, Fit, History, moments

# The inverse variances of the weights' normal priors. A skill with few rows keeps close to the shared weights.
_SHARED_PENALTY = 5.0
_SKILL_PENALTIES = np.array([8.0, 20.0, 20.0])
_MOST_STEPS = 40
_SETTLED = 0.002
_LEAST_CURVATURE = 0.05  # Where a forecast is nearly certain, a full Newton step can overshoot.


def fit(histories: Sequence[History]) -> Fit:
    pooled, tracing = fit_tracing(histories)
    numbers = {skill: number for number, skill in enumerate(tracing)}
    before = [moment for history in histories for moment in moments(history, tracing, pooled)]
    shared_weights, skill_weights = _regress(
        shared=np.array([moment.shared_features() for moment in before]),
        own=np.array([moment.skill_features() for moment in before]),
        skill=np.array([numbers[moment.skill] for moment in before]),
        right=np.array([answer.right for history in histories for answer in history], dtype=float),
    )
    return Fit(
        pooled=pooled,
        tracing=tracing,
        shared_weights=tuple(shared_weights),
        skill_weights={skill: tuple(weights) for skill, weights in zip(tracing, skill_weights, strict=True)},
    )


def auc(fitted: Fit, histories: Sequence[History]) -> float | None:
    """The area under the ROC curve; None unless there are both right and wrong answers."""
    right = np.array([answer.right for history in histories for answer in history])
    if right.all() or not right.any():
        return None
    chances = np.array([chance for history in histories for chance in fitted.forecasts(history)])
    of_wrong = np.sort(chances[~right])
    # Each right answer scores one for every wrong answer forecast lower, and a half for every tie.
    outranked = np.searchsorted(of_wrong, chances[right], "left") + np.searchsorted(of_wrong, chances[right], "right")
    return float(outranked.mean() / 2 / len(of_wrong))


def _regress(
    *, shared: np.ndarray, own: np.ndarray, skill: np.ndarray, right: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Logistic regression whose weights shrink towards plain tracing, which is all that a tiny log then gives.

    Newton's method, taking turns between the shared weights and every skill's own, which do not depend on one another.
    """
    centre = np.eye(shared.shape[1])[TRACED_FEATURE]
    shared_weights, skill_weights = centre.copy(), np.zeros((skill.max() + 1, own.shape[1]))

    def slope_and_curvature() -> tuple[np.ndarray, np.ndarray]:
        # einsum stays on one core; on a busy machine, matrix products this small mostly wait for their threads.
        score = np.einsum("ij,j->i", shared, shared_weights) + np.einsum("ij,ij->i", own, skill_weights[skill])
        chance = (1 + np.tanh(score / 2)) / 2
        return chance - right, np.maximum(chance * (1 - chance), _LEAST_CURVATURE)

    def by_skill(columns: np.ndarray) -> np.ndarray:
        return np.column_stack([np.bincount(skill, column) for column in columns.T])

    for _ in range(_MOST_STEPS):
        slope, curvature = slope_and_curvature()
        gradient = np.einsum("ij,i->j", shared, slope) + _SHARED_PENALTY * (shared_weights - centre)
        hessian = np.einsum("ij,ik->jk", shared * curvature[:, None], shared) + _SHARED_PENALTY * np.eye(len(centre))
        step = np.linalg.solve(hessian, gradient)
        shared_weights -= step

        slope, curvature = slope_and_curvature()
        gradients = by_skill(own * slope[:, None]) + _SKILL_PENALTIES * skill_weights
        hessians = np.stack([by_skill(own * (curvature * column)[:, None]) for column in own.T], axis=1)
        steps = np.linalg.solve(hessians + np.diag(_SKILL_PENALTIES), gradients[..., None])[..., 0]
        skill_weights -= steps
        if max(np.abs(step).max(), np.abs(steps).max()) < _SETTLED:
            break
    return shared_weights, skill_weights
