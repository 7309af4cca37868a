"""A fitted model: tracing for each skill, corrected by how the learner has been doing on all of them."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from pydantic import BaseModel

from problems.prepared import Prepared
from sessions_app.mastery.tracing import Parameters, Tally
from sessions_app.models import TrainedModel

TRACED_FEATURE = 1  # The place of tracing's own forecast among the shared features.
_NAME = "mastery"
_SAVED = Prepared(lambda: TrainedModel.objects.filter(name=_NAME).values_list("data", flat=True))
# Success elsewhere is a head start, never a proof; failure elsewhere is no life sentence.
_LOWEST_PRIOR, _HIGHEST_PRIOR = 0.05, 0.7
_NOTHING_YET = Tally()


@dataclass(frozen=True, slots=True)
class Answer:
    skill: str
    right: bool


History = list[Answer]  # One student's answers, oldest first.


@dataclass(frozen=True, slots=True)
class Moment:
    """All that is known of a student just before an answer."""

    skill: str
    traced: float  # The chance of a right answer by tracing alone.
    overall: Tally
    on_skill: Tally = _NOTHING_YET
    same_skill: bool = False  # The answer before this was on the same skill.

    def shared_features(self) -> list[float]:
        """Those with one weight for all skills."""
        last = self.overall.recent[0]
        return [
            1.0,
            math.log(self.traced / (1 - self.traced)),
            *_summary(self.on_skill),
            *_summary(self.overall),
            float(self.same_skill),
            last * self.same_skill,
        ]

    def skill_features(self) -> list[float]:
        """Those that each skill weighs for itself: how hard it is, and what its successes and failures tell."""
        return [1.0, math.log1p(self.on_skill.rights) / 2, math.log1p(self.on_skill.wrongs) / 2]


def _summary(tally: Tally) -> list[float]:
    count = tally.rights + tally.wrongs
    balance = (tally.rights - tally.wrongs) / (count + 2)
    return [math.log1p(tally.rights), math.log1p(tally.wrongs), balance, float(count == 0), *tally.recent]


def moments(history: Iterable[Answer], tracing: Mapping[str, Parameters], pooled: Parameters) -> Iterator[Moment]:
    """One for each answer, made before that answer is looked at."""
    overall, previous = _NOTHING_YET, None
    by_skill: dict[str, tuple[float, Tally]] = {}
    for answer in history:
        parameters = tracing.get(answer.skill, pooled)
        p_known, tally = by_skill.get(answer.skill, (parameters.prior, _NOTHING_YET))
        yield Moment(answer.skill, parameters.chance_right(p_known), overall, tally, answer.skill == previous)
        by_skill[answer.skill] = parameters.after(p_known, right=answer.right), tally.after(right=answer.right)
        overall, previous = overall.after(right=answer.right), answer.skill


class Fit(BaseModel, frozen=True):
    pooled: Parameters  # For a skill that the log did not hold.
    tracing: dict[str, Parameters]
    shared_weights: tuple[float, ...]
    skill_weights: dict[str, tuple[float, ...]]

    def chance_right(self, moment: Moment) -> float:
        score = sum(map(mul, self.shared_weights, moment.shared_features()))
        score += sum(map(mul, self.skill_weights.get(moment.skill, ()), moment.skill_features()))
        return (1 + math.tanh(score / 2)) / 2

    def forecasts(self, history: History) -> list[float]:
        """The chance that each answer is right, from the answers before it alone."""
        return [self.chance_right(moment) for moment in moments(history, self.tracing, self.pooled)]

    def parameters_for(self, skill: str, overall: Tally) -> Parameters:
        """The skill's parameters, with the prior that this learner's record on other skills suggests."""
        fitted = self.tracing.get(skill, self.pooled)
        chance = self.chance_right(Moment(skill, fitted.chance_right(fitted.prior), overall))
        prior = (chance - fitted.guess) / (1 - fitted.slip - fitted.guess)
        return fitted.model_copy(update={"prior": round(min(max(prior, _LOWEST_PRIOR), _HIGHEST_PRIOR), 4)})


def save_fit(fit: Fit) -> None:
    TrainedModel.objects.update_or_create(name=_NAME, defaults={"data": fit.model_dump_json().encode()})


def saved_fit() -> Fit | None:
    data = _SAVED.first()
    return _parsed(bytes(data)) if data else None


@lru_cache(maxsize=1)
def _parsed(data: bytes) -> Fit:
    return Fit.model_validate_json(data)
