"""Weighing the notes, the course graph and the learner's record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from problems.course import TeachingNote, notes
from problems.maths.language import Language


@dataclass(frozen=True)
class Concept:
    """A note in the student's language, one sentence a field."""

    id: str
    title: str
    definition: str
    example: str
    check: str
    check_answer: str


@dataclass(frozen=True)
class Grounding:
    note: Concept | None
    confidence: float
    outcome: Literal["note", "clarify", "outside"]
    candidates: tuple[str, ...] = ()  # one or two titles, when the outcome is "clarify"
    context: str = ""


def ground(
    message: str,
    *,
    language: Language,
    problem_text: str,
    focus_skill_id: str | None,
    scoped_skill_ids: Sequence[str],
    snapshot: Any,
) -> Grounding:
    for note in notes():
        if any(word in message.lower() for phrases in note.phrases for word in phrases.vocabulary):
            return Grounding(_concept(note, language), 0.6, "note")
    return Grounding(None, 0, "outside")


def _concept(note: TeachingNote, language: Language) -> Concept:
    said = (note.title, note.definition, note.example, note.check_question, note.check_answer)
    return Concept(note.slug, *map(language.gettext, said))
