"""What a turn means for the course: the evidence it adds, the problem it leads to, and the policy after it."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from problems.models import PosedProblem
from problems.prepared import Prepared, slot, update
from prompts.wording import Voice
from sessions_app.models import Evidence, Turn
from tutoring import lessons
from tutoring.course.outcomes import record_outcome
from tutoring.course.serving import serve, standing
from tutoring.sitting import Sitting
from tutoring.turn.dialogue import Move, ladder
from tutoring.turn.dialogue.move import join
from tutoring.turn.facts import Facts
from tutoring.turn.memory import Status
from tutoring.turn.policy import Policy
from tutoring.turn.request import ClientEvent, EventType

_HELP = Prepared(
    lambda: Turn.objects.filter(session__learner=slot("learner"), posed=slot("posed"), gave_help=True).values_list(
        "pk", flat=True
    )
)


@dataclass(frozen=True)
class Progress:
    sitting: Sitting
    move: Move
    phase: str
    evidence: Evidence | None = None


def record_skip(sitting: Sitting) -> Sitting:
    if sitting.skipped:
        problem, skill_id = sitting.skipped
        record_outcome(
            learner=sitting.learner,
            posed=PosedProblem(pk=problem.posed_id),
            skill_id=skill_id,
            kind=Evidence.Kind.SKIP,
            correct=False,
            helped=False,
            now=sitting.now,
        )
    return replace(sitting, skipped=None)


def apply_move(sitting: Sitting, facts: Facts, move: Move) -> Progress:
    before, problem, evidence = sitting.work, sitting.work.problem, None
    first_attempt = move.work.attempts == 1 and before.attempts == 0
    if first_attempt and problem and facts.judgement and sitting.lesson and not sitting.lesson.question.key_disputed:
        outcome = record_outcome(
            learner=sitting.learner,
            posed=PosedProblem(pk=problem.posed_id),
            skill_id=sitting.skill_id,
            kind=Evidence.Kind.EXAM if problem.exam else Evidence.Kind.PRACTICE,
            correct=move.work.status == Status.SOLVED,
            helped=before.helped,
            answer=facts.judgement.read_as[:200],
            misconception=move.diagnosis["code"] if move.diagnosis else "",
            now=sitting.now,
        )
        evidence, move = outcome.evidence, replace(move, opening=join(move.opening, outcome.news))
        sitting = sitting.remembering(policy=None)
    phase = "assessment" if before.in_exam else "scaffolding"
    return Progress(with_policy(sitting.remembering(work=move.work)), move, phase, evidence)


def move_on(sitting: Sitting, event: ClientEvent, voice: Voice) -> Progress:
    """Serve what the student asked the course for. If there is nothing to serve, the problem in play stays."""
    scope = event.skill_id if event.type == EventType.SELECT_SKILL else sitting.memory.scope_skill_id
    if event.type == EventType.LEAVE_SKILL:
        event, scope = ClientEvent(EventType.CONTINUE), None
    # Asking for an exam must not break the very run that opened it.
    left = sitting if event.type == EventType.START_EXAM else record_skip(sitting.leaving())
    serving = serve(
        learner=sitting.learner,
        request=event.type.value,
        skill_id=event.skill_id or sitting.skill_id,
        scope_skill_id=scope,
        language=sitting.language,
        now=sitting.now,
    )
    if serving.problem:
        after = replace(left.starting(lessons.pose(serving.problem)), skipped=None)
        text = after.lesson.question.text if after.lesson else ""
        move, phase = Move(work=after.work, body=join(serving.say, text)), serving.phase
    else:
        after, waiting = sitting, sitting.lesson and not sitting.work.closed
        back = ladder.hand_back(sitting.lesson, sitting.work, voice).body if waiting else ""
        move = Move(work=sitting.work.but(offer=""), body=join(serving.say, back))
        phase = "assessment" if waiting and sitting.work.in_exam else "scaffolding"
    after = after.remembering(work=move.work, scope_skill_id=scope, policy=_as_json(serving.policy))
    return Progress(after, move, phase)


def with_earlier_help(sitting: Sitting) -> Sitting:
    """Help on this problem in another session, or before the TTL ran out, still came first."""
    work = sitting.work
    if work.problem is None or work.helped or work.attempts:
        return sitting
    earlier = _HELP.first(learner=sitting.learner.pk, posed=work.problem.posed_id)
    return sitting.remembering(work=work.but(helped=earlier is not None))


def record_grade(sitting: Sitting, turn: Turn, *, sound: bool) -> None:
    """The model's grade of what the checker cannot judge. It is marked as the model's."""
    if sitting.work.problem is None:
        return
    outcome = record_outcome(
        learner=sitting.learner,
        posed=PosedProblem(pk=sitting.work.problem.posed_id),
        skill_id=sitting.skill_id,
        kind=Evidence.Kind.EXPLANATION if sitting.work.closed else Evidence.Kind.PRACTICE,
        correct=sound,
        helped=sitting.work.helped,
        grader=Evidence.Grader.MODEL,
        now=sitting.now,
    )
    link(outcome.evidence, turn)


def link(evidence: Evidence | None, turn: Turn) -> None:
    """A turn is stored after its evidence, since its reply tells what the evidence changed."""
    if evidence:
        update(evidence, {"turn": turn.pk})


def with_policy(sitting: Sitting) -> Sitting:
    if sitting.memory.policy is not None:
        return sitting
    policy = standing(
        learner=sitting.learner,
        skill_id=sitting.skill_id,
        scope_skill_id=sitting.memory.scope_skill_id,
        now=sitting.now,
    )
    return sitting.remembering(policy=_as_json(policy))


def _as_json(policy: Policy) -> dict[str, Any]:
    return asdict(policy) | {"action": str(policy.action), "scoped_skill_ids": list(policy.scoped_skill_ids)}
