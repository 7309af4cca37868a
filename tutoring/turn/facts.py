"""What a message or an event is, as one typed value."""

from dataclasses import dataclass
from typing import Any

from problems.maths.checking.judge import Judgement
from problems.maths.core.tree import Node
from problems.maths.working.mistakes.diagnosis import Diagnosis
from problems.maths.working.position import Assessment, Working
from problems.maths.working.settling import Ruling
from problems.records import ErrorRecord
from tutoring.turn.request import ClientEvent
from tutoring.turn.triage.labels import Cue, Intent


@dataclass(frozen=True)
class Facts:
    message: str
    intent: Intent
    cue: Cue = Cue.NONE
    confidence: float = 1.0
    event: ClientEvent | None = None
    judgement: Judgement | None = None  # Set exactly when the intent is `answer`.
    step_result: str | None = None
    steps_ahead: int = 0  # It is right for the last of so many steps, or passes them on its way to an answer.
    error: ErrorRecord | None = None
    diagnosis: Diagnosis | None = None
    false_line: str | None = None
    skill_ids: tuple[str, ...] = ()
    unasked: bool = False  # A model put its own question in place of the open step's, so this reply is not judged.
    working: Working | None = None
    own_work: bool = False  # The reply is decided by `working`, and not by the open step or the key.
    unplaced: Node | None = None  # A number among its words that may be meant as the answer.
    wants_more: bool = False  # Beside their work or their idea, they ask how to go on.
    stops_early: bool = False  # They say that they are done, at a line that is only a step.
    accounts: bool = False  # It tells how they came to their last slip.
    conceded: Node | None = None  # A true calculation in that account, or the first half of our question.
    quotes: bool = False  # It only reads a part of the problem, or of our last words, back.
    mends: bool = False  # It is the right result of their false line, which we had not yet asked for.
    has_some_over: bool = False  # It is a true remainder, where our step divides exactly.
    late: bool = False  # It is right for our question about their slip, which we have since left.
    shows_their_idea: bool = False  # We asked to see their idea worked, and this is the reply.
    strays_again: bool = False  # We could not place their last line either.
    explanation: str | None = None  # For a question about the work in hand. Empty if we have no more to say.
    ruling: Ruling | None = None  # For a question that wants a yes or a no, or one of two things.
    part: str = ""  # The lettered part that the message is about.
    parts_right: str = ""  # The letters of those that it gets right while others are left.
    sure: bool = True
    worried: bool = False  # It tells of something sad or worrying in the child's life, short of a disclosure.

    @property
    def claims(self) -> tuple[Assessment, ...]:
        return self.working.claims if self.working else ()

    def stored(self) -> dict[str, Any]:
        return {
            "intent": self.intent,
            "cue": self.cue,
            "event": self.event and self.event.type,
            "verdict": self.judgement and self.judgement.verdict,
            "answer": self.judgement and self.judgement.read_as,
            "worried": self.worried,
            "step_result": self.step_result,
            "skill_ids": list(self.skill_ids),
            "primary_skill_id": self.skill_ids[0] if self.skill_ids else None,
        }
