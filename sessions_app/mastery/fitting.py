"""Fitting the whole forecast, and scoring it. Only the command imports this: its libraries are slow to load."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from sessions_app.mastery.fit_tracing import fit_tracing
from sessions_app.mastery.forecast import TRACED_FEATURE, Fit, History, moments

# The inverse variances of the weights' normal priors. A skill with few rows keeps close to the shared weights.
_SHARED_PENALTY = 5.0
_SKILL_PENALTY = 15.0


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
    right = [answer.right for history in histories for answer in history]
    if len(set(right)) < 2:
        return None
    return float(roc_auc_score(right, [chance for history in histories for chance in fitted.forecasts(history)]))


def _regress(
    *, shared: np.ndarray, own: np.ndarray, skill: np.ndarray, right: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Logistic regression whose weights shrink towards plain tracing, which is all that a tiny log then gives."""
    width = shared.shape[1]
    centre = np.zeros(width + (skill.max() + 1) * own.shape[1])
    centre[TRACED_FEATURE] = 1
    penalty = np.where(np.arange(len(centre)) < width, _SHARED_PENALTY, _SKILL_PENALTY)

    def parts(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return weights[:width], weights[width:].reshape(-1, own.shape[1])

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        shared_weights, skill_weights = parts(weights)
        # einsum stays on one core; a matrix product this small spends longer waking threads than multiplying.
        score = np.einsum("ij,j->i", shared, shared_weights) + np.einsum("ij,ij->i", own, skill_weights[skill])
        error, drift = expit(score) - right, weights - centre
        by_skill = np.column_stack([np.bincount(skill, column * error) for column in own.T])
        gradient = np.concatenate([np.einsum("ij,i->j", shared, error), by_skill.ravel()])
        loss = np.sum(np.logaddexp(0, score) - right * score) + np.sum(penalty * drift**2) / 2
        return loss, gradient + penalty * drift

    return parts(minimize(loss_and_gradient, centre, jac=True, method="L-BFGS-B", options={"ftol": 1e-7}).x)
