"""The `metadata` of a reply."""

from dataclasses import asdict
from typing import Any

from problems.maths.checking.judge import Judgement, Verdict
from problems.maths.working.drafts import as_said
from problems.maths.working.topic import Status
from prompts.models import Category
from tutoring.pictures import picture_of
from tutoring.session.active import ActiveSession
from tutoring.session.progression import Progress
from tutoring.turn.facts import Facts
from tutoring.turn.memory import TONES, Work
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.triage.labels import Intent


def describe(facts: Facts, before: Work, progress: Progress) -> dict[str, Any]:
    active, move, judgement = progress.active, progress.move, facts.judgement
    work = active.work
    unreadable = judgement is not None and judgement.verdict == Verdict.UNREADABLE
    return {
        "category": move.category.value,
        "confidence": round(facts.confidence, 3),
        "is_answer": judgement is not None,
        "attempt_count": work.attempts,
        "timestamp": active.now.isoformat(),
        "verification": judgement and _verification(judgement, move.category),
        "intent": facts.intent.value,
        "escalation_level": work.level,
        "tone": TONES[work.level],
        "prior_errors": list(before.errors) if before.problem == work.problem else [],
        "diagnosis": move.diagnosis,
        "open_step": open_step(work),
        "step_result": facts.step_result,
        "working": _working(facts),
        "lines": lines_of(active),
        "problem": problem_in_play(active),
        "solved": work.closed and work.attempts > len(work.errors),
        "closed": work.closed,
        "figures": [asdict(move.figure)] if move.figure else [],
        "phase": progress.phase,
        "policy": active.memory.policy,
        "selected_skill_id": active.memory.scope_skill_id,
        "language": active.language.code,
        "source": "authored",
        "fallback_reason": None,
        "answer_revealed": move.revealed,
        "flagged": facts.intent == Intent.SAFETY,
        "key_disputed": bool(active.lesson and active.lesson.question.key_disputed),
        "error": unreadable,
        "error_type": "parse_failure" if unreadable else None,
        "retry_recommended": False,
    }


def problem_in_play(active: ActiveSession) -> dict[str, Any] | None:
    """What a student may see of the problem."""
    problem, lesson = active.work.problem, active.lesson
    if problem is None or lesson is None:
        return None
    return {
        "id": problem.id,
        "text": lesson.question.text,
        "skill_id": lesson.skill_id,
        "choices": list(lesson.record.choices) if lesson.record and lesson.record.choices else None,
        "attribution": lesson.record.attribution if lesson.record else "",
        "picture": picture_of(lesson.record, active.language),
    }


def open_step(work: Work) -> dict[str, str | None] | None:
    return {"question": work.open.asked, "expected": work.open.step.expected} if work.open else None


def lines_of(active: ActiveSession) -> list[dict[str, str]]:
    """The student's paper: their confirmed lines, and then a wrong one that is not yet mended."""
    work, language = active.work, active.language
    lines = [(line, Status.RIGHT) for line in work.state.written]
    if work.slip and work.slip.line:
        lines.append((work.slip.line, Status.WRONG))
    return [{"text": as_said(line, language), "status": status.value} for line, status in lines]


def timings(watch: Stopwatch) -> dict[str, Any]:
    breakdown = watch.breakdown()
    return {"latency_ms": round(sum(breakdown.values()), 2), "breakdown": breakdown}


def fallback(reason: str) -> dict[str, Any]:
    failed = {"error": True, "error_type": reason} if reason in ("llm_timeout", "llm_error") else {}
    return {"fallback_reason": reason, **failed}


def _verification(judgement: Judgement, category: Category) -> dict[str, Any]:
    return {
        "correct": judgement.verdict == Verdict.CORRECT,
        "close": category == Category.CLOSE,
        "student_value": judgement.student_value,
        "correct_value": judgement.correct_value,
        "difference": judgement.difference,
        "verdict": judgement.verdict.value,
        "read_as": judgement.read_as,
    }


def _working(facts: Facts) -> list[dict[str, str]]:
    claims = [{"text": claim.text, "status": claim.status.value} for claim in facts.claims]
    unread = facts.working.unread if facts.working and facts.own_work else ""
    return [*claims, {"text": unread, "status": Status.ASIDE.value}] if unread else claims
