"""What the evidence says of one learner, as a value that is stored as JSON."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from sessions_app.mastery.tracing import Parameters, Tally

# Raise this when the fields or the rules in replay.py change: older snapshots are then rebuilt as they are read.
VERSION = 1
EXAM_LENGTH = 4
PASS_MARK = 3
EASIEST, HARDEST = 1, 3
REVIEW_DAYS = (2, 7, 21, 60)


class Thresholds(BaseModel, frozen=True):
    """What a teacher asks of a class. The names are those of its settings."""

    exams: bool = True
    run_needed: int = 3
    p_known_needed: float = 0.95
    lockout_minutes: int = 10


class Terms(BaseModel, frozen=True):
    """How one piece of evidence is weighed. It is stored with the evidence."""

    thresholds: Thresholds = Thresholds()
    parameters: Parameters = Parameters()


class Readiness(BaseModel, frozen=True):
    """The practice by which a learner reached the thresholds."""

    run: int
    p_known: float


class Mastery(BaseModel, frozen=True):
    at: datetime
    evidence_id: int  # The answer that settled it.
    readiness: Readiness | None  # None if a teacher opened the exam, or later corrected the practice.
    exam_score: int | None  # None where there was no exam.


class SkillRecord(BaseModel, frozen=True):
    p_known: float = Parameters().prior
    answers: int = 0
    run: int = 0  # Unaided right answers running.
    misses: int = 0  # Wrong or helped answers running.
    level: int = EASIEST
    doubted: bool = False  # Errors have shown that the skill cannot be assumed.
    misconceptions: dict[str, int] = {}
    position: int = 0  # Of its latest evidence among all the learner's; 0 if it has none.

    readiness: Readiness | None = None
    reopened: bool = False  # A teacher lifted the lockout.
    exam: tuple[bool, ...] = ()  # The answers so far, while an exam is under way.
    failed_at: datetime | None = None

    mastery: Mastery | None = None
    reviews: int = 0  # Passed running.
    review_at: datetime | None = None

    @property
    def mastered(self) -> bool:
        return self.mastery is not None

    def meets(self, thresholds: Thresholds) -> bool:
        return self.run >= thresholds.run_needed and self.p_known >= thresholds.p_known_needed

    def locked_until(self, thresholds: Thresholds, now: datetime) -> datetime | None:
        """When the lockout ends, if there is one now."""
        if self.failed_at is None or self.mastered or not thresholds.exams:
            return None
        end = self.failed_at + timedelta(minutes=thresholds.lockout_minutes)
        return end if end > now else None

    def ready(self, thresholds: Thresholds) -> bool:
        """Only the exam stands between the learner and mastery."""
        earned = bool(self.exam or self.readiness or self.reopened) or self.meets(thresholds)
        return earned and thresholds.exams and not self.mastered

    def exam_open(self, thresholds: Thresholds, now: datetime) -> bool:
        return self.ready(thresholds) and not self.locked_until(thresholds, now)

    def review_due(self, now: datetime) -> bool:
        return self.review_at is not None and self.review_at <= now


_UNTRIED = SkillRecord()


class Snapshot(BaseModel, frozen=True):
    version: int = VERSION
    length: int = 0  # Pieces of evidence, not counting corrections.
    skills: dict[int, SkillRecord] = {}  # By primary key, since a teacher can change a skill's id.
    overall: Tally = Tally()
    reviews_running: int = 0

    def of(self, skill_pk: int) -> SkillRecord:
        return self.skills.get(skill_pk, _UNTRIED)
