"""A session's working memory, stored as JSON. A new field needs a default, so that stored memories still load.

It holds values and ids, not sentences, so a student's place is the same in every language.
"""

from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from problems.maths.working.mending import Slip
from problems.maths.working.state import State
from problems.maths.working.step import Step
from problems.maths.working.storing import Tree

Level = Literal["probe", "hint", "teach"]
StepKind = Literal["rung", "probe", "mend", "check", "easier", "proposed"]
TONES: dict[Level, str] = {"probe": "encouraging", "hint": "supportive", "teach": "patient"}
_PLACES_KEPT = 6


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
    version: str = ""  # Of the bank's entry, as it was opened.
    from_caller: bool = False
    exam: bool = False
    placement: bool = False
    own: bool = False  # The student brought it.

    @property
    def gives_evidence(self) -> bool:
        return not (self.placement or self.own)

    solution: str = ""  # This and the calculation are the caller's. A bank entry keeps its own.
    calculation: str = ""


@dataclass(frozen=True)
class OpenStep:
    """A question that the tutor has asked. Its words are not stored: `open_steps` finds them again.

    It is the next `rung` of the ladder, a `probe` of an error, a calculation to `mend`, the `check` of a note, an
    `easier` problem, or a question that a model `proposed`.
    """

    step: Annotated[Step, Field(exclude=True)] = field(default=Step("", None, "", ""))
    kind: StepKind = "rung"
    _: KW_ONLY
    question: str = ""  # A model's, which cannot be found again.
    calculation: Tree | None = None  # What answers it.
    note: str = ""  # What a check is about.
    slip: Slip | None = None  # What a probe or a mending is about.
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
    state: State = field(default_factory=State)
    hints: int = 0  # How many of the teacher's hints are behind them.
    showed_work: bool = False  # They wrote a line that we had not asked for.
    slip: Slip | None = None
    mended: Slip | None = None  # The last that was probed, for a student who comes back to argue it.
    unplaced: Tree | None = None  # A value that we have just asked about: is it their answer?
    easier: int = 0  # How many easier problems they have been given.
    done: Annotated[tuple[str, ...], Field(exclude=True)] = ()  # Format 1 kept the questions of past rungs.
    notes: tuple[str, ...] = ()  # Those that they have been given.
    pointers: tuple[str, ...] = ()  # And those, where there are no steps.
    explanations: tuple[int, ...] = ()  # The `mark` of each that they have been given.
    parts_done: str = ""  # The letters of the parts that they have right.
    part: str = ""  # The letter of the part that they turned to last.
    explained: bool = False
    unheard: bool = False  # They have just told us an idea that we could not check, and we asked to see it.
    astray: bool = False  # They have just shown a true line that we could not place.
    guess: str = ""  # The idea that we have just asked whether they meant.
    offer: Literal["", "similar", "next", "placement"] = ""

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

    def waiting(self, *kinds: StepKind) -> OpenStep | None:
        """The question that they have yet to answer, if it is of one of these kinds."""
        return self.open if self.open and self.open.kind in kinds else None

    def past_the_slip(self) -> "Work":
        """A slip with no cause does not put one with a cause out of mind."""
        is_passing = self.slip is None or (self.slip.cause is None and self.mended and self.mended.cause)
        return self.but(slip=None, mended=self.mended if is_passing else self.slip)

    def past_our_check(self) -> "Work":
        """One who talks of their own problem again has left the question that followed a note."""
        return self.but(open=None) if self.waiting("check") else self

    def a_turn_later(self) -> "Work":
        """What we asked in passing is open for one turn only. The offer of a next problem stands."""
        offer = self.offer if self.closed or self.problem is None else ""
        return self.but(guess="", unplaced=None, unheard=False, astray=False, offer=offer)

    def set_aside(self) -> "Work":
        """What is kept of an open problem while the student works on another."""
        kept = Work(self.problem, helped=self.helped, state=self.state, hints=self.hints, showed_work=self.showed_work)
        return kept.but(parts_done=self.parts_done, part=self.part)

    def but(self, **changes: Any) -> "Work":
        return replace(self, **changes)


@dataclass(frozen=True)
class Memory:
    work: Work = field(default_factory=Work)
    sent: str = ""  # A digest of the `current_problem` last sent.
    scope_skill_id: str | None = None
    policy: dict[str, Any] | None = None  # As last computed. It changes only with the problem or the evidence.
    after_turn: int = 0  # Turns up to this one were before the TTL last ran out.
    placement: tuple[tuple[int, bool], ...] | None = None  # The skills asked and the results, while a check is on.
    places: tuple[Work, ...] = ()  # In problems that they left half done, the latest last.

    def keeping_place(self) -> "Memory":
        """With no problem in play."""
        work = self.work
        begun = not work.closed and (work.state != State() or work.hints > 0 or work.parts_done)
        places = (*self.places, work.set_aside()) if begun else self.places
        return replace(self, work=Work(), policy=None, places=places[-_PLACES_KEPT:])

    def taking_up(self, problem: InPlay) -> "Memory":
        kept = (work for work in self.places if work.problem and work.problem.posed_id == problem.posed_id)
        place = next(kept, Work())
        others = tuple(work for work in self.places if work is not place)
        return replace(self, work=place.but(problem=problem), places=others)

    @staticmethod
    def load(stored: dict[str, Any]) -> "Memory":
        return _ADAPTER.validate_python(stored)

    def dump(self) -> dict[str, Any]:
        return _ADAPTER.dump_python(self, mode="json", exclude_defaults=True)


_ADAPTER = TypeAdapter(Memory)
