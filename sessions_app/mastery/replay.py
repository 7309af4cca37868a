"""From evidence to a snapshot. A turn and a rebuild both go through `advance`, so they cannot disagree."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sessions_app.mastery.snapshot import (
    EASIEST,
    EXAM_LENGTH,
    HARDEST,
    PASS_MARK,
    REVIEW_DAYS,
    Mastery,
    Readiness,
    SkillRecord,
    Snapshot,
    Terms,
)
from sessions_app.mastery.tracing import Parameters
from sessions_app.models import Evidence

_MISSES_TO_DOUBT = 2
# A model's grade is often wrong either way, so it shifts the odds only by half as much again.
_OPINION = Parameters(learn=0, guess=0.4, slip=0.4)


@dataclass(frozen=True, kw_only=True)
class Observation:
    """One piece of evidence, with any correction applied."""

    id: int
    skill_pk: int | None
    at: datetime
    kind: str = Evidence.Kind.PRACTICE
    correct: bool
    helped: bool = False
    by_model: bool = False
    misconception: str = ""
    terms: Terms = field(default_factory=Terms)

    @property
    def success(self) -> bool:
        return self.correct and not self.helped

    @property
    def is_checked_answer(self) -> bool:
        return self.kind in (Evidence.Kind.PRACTICE, Evidence.Kind.EXAM) and not self.by_model


def advance(snapshot: Snapshot, seen: Observation) -> Snapshot:
    changes: dict[str, Any] = {"length": snapshot.length + 1}
    if seen.is_checked_answer:
        changes["overall"] = snapshot.overall.after(right=seen.success)
    if seen.skill_pk is not None:
        before = snapshot.of(seen.skill_pk)
        record = _with(_weigh(before, seen), position=snapshot.length + 1)
        changes["skills"] = snapshot.skills | {seen.skill_pk: record}
        changes["reviews_running"] = snapshot.reviews_running + 1 if before.mastered else 0
    return snapshot.model_copy(update=changes)


def _weigh(record: SkillRecord, seen: Observation) -> SkillRecord:
    if seen.kind == Evidence.Kind.UNLOCK:
        return _with(record, failed_at=None, reopened=True)
    if seen.kind == Evidence.Kind.SKIP:
        return _with(record, run=0)
    record = _trace(record, seen)
    if not seen.is_checked_answer:
        # An opinion or an explanation never lengthens a run, and so never opens an exam or masters a skill.
        return record if seen.success or seen.kind == Evidence.Kind.EXPLANATION else _with(record, run=0)
    if record.mastered:
        return _review(_practise(record, seen), seen)
    if seen.kind == Evidence.Kind.EXAM:
        return _examine(record, seen)
    return _qualify(_practise(record, seen), seen)


def _trace(record: SkillRecord, seen: Observation) -> SkillRecord:
    p_known = record.p_known if record.answers else seen.terms.parameters.prior
    parameters = seen.terms.parameters if seen.is_checked_answer else _OPINION
    right = seen.correct if seen.kind == Evidence.Kind.EXPLANATION else seen.success
    misconceptions = record.misconceptions
    if seen.misconception and not seen.correct:
        misconceptions = misconceptions | {seen.misconception: misconceptions.get(seen.misconception, 0) + 1}
    return _with(
        record,
        p_known=parameters.after(p_known, right=right),
        answers=record.answers + 1,
        misconceptions=misconceptions,
    )


def _practise(record: SkillRecord, seen: Observation) -> SkillRecord:
    if seen.success:
        return _with(record, run=record.run + 1, misses=0, level=min(record.level + 1, HARDEST))
    misses = record.misses + 1
    doubted = record.doubted or misses >= _MISSES_TO_DOUBT
    return _with(record, run=0, misses=misses, level=max(record.level - 1, EASIEST), doubted=doubted)


def _qualify(record: SkillRecord, seen: Observation) -> SkillRecord:
    if not seen.success:
        return record if record.exam else _with(record, readiness=None, reopened=False)
    if not record.meets(seen.terms.thresholds):
        return record
    record = _with(record, readiness=Readiness(run=record.run, p_known=record.p_known))
    return record if seen.terms.thresholds.exams else _master(record, seen, exam_score=None)


def _examine(record: SkillRecord, seen: Observation) -> SkillRecord:
    answers = (*record.exam, seen.correct)
    if len(answers) < EXAM_LENGTH:
        return _with(record, exam=answers, failed_at=None)
    if sum(answers) >= PASS_MARK:
        return _master(record, seen, exam_score=sum(answers))
    return _with(_closed(record), run=0, level=EASIEST, doubted=True, failed_at=seen.at)


def _master(record: SkillRecord, seen: Observation, *, exam_score: int | None) -> SkillRecord:
    mastery = Mastery(at=seen.at, evidence_id=seen.id, readiness=record.readiness, exam_score=exam_score)
    return _with(_closed(record), mastery=mastery, misses=0, review_at=_review_date(seen, reviews=0))


def _review(record: SkillRecord, seen: Observation) -> SkillRecord:
    """A miss brings the review forward, and never takes the mastery away."""
    if not seen.success:
        return _with(record, reviews=0, review_at=seen.at)
    if not record.review_due(seen.at):
        return record
    reviews = record.reviews + 1 if record.run > 1 else 0
    return _with(record, reviews=reviews, review_at=_review_date(seen, reviews=reviews))


def _review_date(seen: Observation, *, reviews: int) -> datetime:
    return seen.at + timedelta(days=REVIEW_DAYS[min(reviews, len(REVIEW_DAYS) - 1)])


def _closed(record: SkillRecord) -> SkillRecord:
    return _with(record, exam=(), readiness=None, reopened=False, failed_at=None)


def _with(record: SkillRecord, **changes: object) -> SkillRecord:
    return record.model_copy(update=changes)
