"""Where a student stands when a message of theirs is heard."""

from dataclasses import dataclass
from functools import cached_property

from problems.language.cues import Cues, Names
from problems.language.pack import Language
from problems.language.phrases import NUMERAL
from problems.maths.working.content import content_words
from problems.maths.working.explaining import Place, explain
from problems.maths.working.position import Position
from problems.maths.working.queries import Query
from tutoring.turn.lesson import Lesson, NextStep
from tutoring.turn.memory import Status, Work
from tutoring.turn.triage.labels import Intent

_OWN_WORDS = 0.25
SHORT_REPLY = 3  # words


@dataclass(frozen=True)
class Opinion:
    """A model's reading of a message: its intent, the part that is the answer, and what it claims, in symbols."""

    intent: Intent
    answer: str = ""
    claim: str = ""


@dataclass(frozen=True)
class Listener:
    lesson: Lesson | None
    work: Work
    language: Language
    step_was_asked: bool = True
    opinion: Opinion | None = None

    @cached_property
    def rung(self) -> NextStep | None:
        """The step of the ladder that is open, if one is."""
        return self.lesson.next_step(self.work) if self.lesson and self.work.waiting("rung") else None

    @cached_property
    def due(self) -> NextStep | None:
        """The step that is open; or, for a student who is leading, the one that they have come to."""
        leading = self.work.open is None and self.work.showed_work and not self.work.closed
        return self.lesson.next_step(self.work) if self.lesson and leading else self.rung

    @property
    def solved(self) -> bool:
        return self.work.status == Status.SOLVED

    @property
    def cues(self) -> Cues:
        return Cues(self.language, "working")

    def says(self, name: Names, message: str) -> bool:
        return self.cues.within(name, message)

    def explanation_for(self, query: Query) -> str | None:
        lesson, work = self.lesson, self.work
        is_under_way = work.open or work.showed_work or work.on_ladder or work.closed
        if lesson is None or work.in_exam or not is_under_way or (work.closed and not work.answer_known):
            return None
        if query.is_bare and work.open and not self.rung:
            return None  # It is about the question that we have just asked, which is no step.
        due = None if work.closed else self.rung or lesson.next_step(work)
        nudged = bool(self.rung and work.open and work.open.nudged)
        here = Position(lesson.reading, work.state)
        return explain(
            query, Place(here, due.draft if due else None, nudged, work.closed, work.explanations, work.examples)
        )

    def is_about_the_problem(self, message: str) -> bool:
        """Whether it speaks of mathematical work, or is largely in the words of the problem and of our question."""
        said = content_words(message, self.language)
        ours = f"{self.lesson.question.text if self.lesson else ''} {self.work.open.asked if self.work.open else ''}"
        shared = said & content_words(ours, self.language)
        numbers = set(NUMERAL.findall(message))
        its_own = self.lesson is not None and not numbers.isdisjoint(NUMERAL.findall(self.lesson.question.text))
        is_at_work = (self.work.showed_work or self.work.unplaced) and not self.says("of_themselves", message)
        most_words = SHORT_REPLY if its_own or len(numbers) > 1 or is_at_work else 1
        is_mostly_numbers = bool(numbers) and len(said) <= most_words
        in_its_words = bool(shared) and len(shared) >= _OWN_WORDS * len(said)
        return is_mostly_numbers or in_its_words or self.says("about_work", message)
