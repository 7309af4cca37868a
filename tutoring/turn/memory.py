"""A session's working memory, stored as JSON. A new field needs a default, so that stored memories still load."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from pydantic import TypeAdapter

from problems.maths.steps import Step

Level = Literal["probe", "hint", "teach"]
TONES: dict[Level, str] = {"probe": "encouraging", "hint": "supportive", "teach": "patient"}


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    REVEALED = "revealed"
    MISSED = "missed"  # An exam item whose one try was wrong.


@dataclass(frozen=True)
class InPlay:
    id: str
    text: str
    key: str
    posed_id: int
    started_at: datetime
    bank_id: int | None = None
    follows_bank: bool = False  # Named by id alone, so a teacher's edit to its text or key applies at once.
    from_caller: bool = False
    exam: bool = False


@dataclass(frozen=True)
class OpenStep:
    """A question that the tutor has asked: a rung of the ladder, a probe of an error, or a check of a concept."""

    step: Step
    kind: Literal["rung", "probe", "check"] = "rung"
    nudged: bool = False
    misses: int = 0

    @property
    def asked(self) -> str:
        return self.step.nudge if self.nudged else self.step.question


@dataclass(frozen=True)
class Work:
    """Where the student stands on the problem in play."""

    problem: InPlay | None = None
    status: Status = Status.OPEN
    attempts: int = 0
    help_requests: int = 0
    errors: tuple[str, ...] = ()  # The category of each wrong attempt.
    tried: tuple[str, ...] = ()  # And its value.
    helped: bool = False
    examples: int = 0
    open: OpenStep | None = None
    on_ladder: bool = False
    done: tuple[str, ...] = ()  # The questions of the rungs behind them.
    explained: bool = False
    guess: str = ""  # The idea that we have just asked whether they meant.
    offer: Literal["", "similar", "next"] = ""

    @property
    def closed(self) -> bool:
        return self.status != Status.OPEN

    @property
    def level(self) -> Level:
        pressure = max(self.attempts, self.help_requests)
        return "probe" if pressure <= 1 else "hint" if pressure == 2 else "teach"

    @property
    def answer_known(self) -> bool:
        return self.status in (Status.SOLVED, Status.REVEALED)

    @property
    def in_exam(self) -> bool:
        return self.problem is not None and self.problem.exam

    def but(self, **changes: Any) -> "Work":
        return replace(self, **changes)


@dataclass(frozen=True)
class Memory:
    work: Work = field(default_factory=Work)
    sent: str = ""  # A digest of the `current_problem` last sent.
    scope_skill_id: str | None = None
    policy: dict[str, Any] | None = None  # As last computed. It changes only with the problem or the evidence.
    after_turn: int = 0  # Turns up to this one were before the TTL last ran out.

    @staticmethod
    def load(stored: dict[str, Any]) -> "Memory":
        return _ADAPTER.validate_python(stored)

    def dump(self) -> dict[str, Any]:
        return _ADAPTER.dump_python(self, mode="json", exclude_defaults=True)


_ADAPTER = TypeAdapter(Memory)
