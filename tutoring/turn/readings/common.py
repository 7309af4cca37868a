"""What several readings share."""

from dataclasses import replace

from problems.language.cues import Cues
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import Heard
from tutoring.turn.listener import Listener
from tutoring.turn.triage.labels import Intent


def as_triaged(heard: Heard) -> Facts:
    triage = heard.triage
    working = heard.working if triage.intent == Intent.EXPLANATION else None
    return Facts(heard.message, triage.intent, triage.cue, triage.confidence, working=working)


def to_step(heard: Heard, result: str | None = None) -> Facts:
    return replace(as_triaged(heard), intent=Intent.STEP_ANSWER, step_result=result)


def is_a_question(heard: Heard, listener: Listener) -> bool:
    opens_so = Cues(listener.language, "requests").starts("question_words", heard.message)
    return (opens_so or "?" in heard.message) and listener.says("questioning", heard.message)
