"""What the dialogue is given, and what it decides."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from problems.language.cues import Cues, Names
from problems.language.pack import Language
from problems.maths.core.figures import Figure
from prompts.models import Category
from prompts.wording import Voice
from tutoring.course.grounding import Grounding
from tutoring.turn.facts import Facts
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import Work

Stance = Literal["right", "wrong", "neutral"]


@dataclass(frozen=True)
class Scene:
    facts: Facts
    lesson: Lesson | None
    work: Work
    language: Language
    voice: Voice
    grounding: Grounding | None = None
    may_reveal: bool = True
    help_line: str = ""
    solved_before: int = 0  # Problems, in this session.
    principle: str = ""  # The note on the rule that their last mistake breaks, when the turn comes back to that.
    nearest_note: Callable[[], str] = str  # Looks up the meaning of the idea that the problem is about.
    own_note: Callable[[], str] = str  # Likewise, the rule that their mistake broke or that its skill begins with.

    @property
    def cues(self) -> Cues:
        return Cues(self.language, "working")

    def says(self, name: Names) -> bool:
        """Whether their message has one of these phrases."""
        return self.cues.within(name, self.facts.message)


@dataclass(frozen=True, kw_only=True)
class Move:
    """The tutor's next move, complete with its authored words."""

    work: Work  # As it stands after the move.
    opening: str = ""  # The verdict. It is always ours, whoever words the rest.
    body: str
    aim: str = ""  # The move, for a model to put in its own words. With none, the body stands as written.
    open_ended: bool = False  # We have nothing to teach here, so a model is not held to the body.
    category: Category = Category.STUCK
    stance: Stance = "neutral"
    diagnosis: dict[str, str] | None = None
    figure: Figure | None = None
    gave_help: bool = False
    revealed: bool = False
    concept: str = ""

    @property
    def words(self) -> str:
        return join(self.opening, self.body)


def join(*sentences: str) -> str:
    """After a part that is set out in lines, the next starts a line of its own."""
    parts = [part for part in sentences if part]
    return "".join(part + ("\n" if "\n" in part else " ") for part in parts).strip()
