"""Bayesian knowledge tracing: how one answer changes the chance that a skill is known."""

from dataclasses import dataclass

from pydantic import BaseModel

# Certainty could never be revised, however many errors followed.
_SUREST = 0.999
_PLACES = 6
_DECAYS = (0.0, 0.5, 0.8, 0.95)


class Parameters(BaseModel, frozen=True):
    prior: float = 0.3  # Known before the first answer.
    learn: float = 0.1  # Learnt from one problem.
    guess: float = 0.25  # Right without knowing.
    slip: float = 0.1  # Wrong though knowing.

    def chance_right(self, p_known: float) -> float:
        return p_known * (1 - self.slip) + (1 - p_known) * self.guess

    def after(self, p_known: float, *, right: bool) -> float:
        chance = self.chance_right(p_known)
        known = p_known * (1 - self.slip) / chance if right else p_known * self.slip / (1 - chance)
        return round(min(known + (1 - known) * self.learn, _SUREST), _PLACES)


@dataclass(frozen=True, slots=True)
class Tally:
    """A run of answers in brief. `recent` averages right (+1) and wrong (-1), forgetting at several speeds."""

    rights: int = 0
    wrongs: int = 0
    recent: tuple[float, ...] = (0.0,) * len(_DECAYS)

    def after(self, *, right: bool) -> "Tally":
        score = 1 if right else -1
        recent = zip(_DECAYS, self.recent, strict=True)
        return Tally(
            rights=self.rights + right,
            wrongs=self.wrongs + (not right),
            recent=tuple(decay * mean + (1 - decay) * score for decay, mean in recent),
        )
