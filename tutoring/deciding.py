"""The first half of a turn: work out what was said, choose the move, and commit it."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.db import transaction

from prompts.wording import Voice
from sessions_app.models import Learner, Turn
from tutoring import llm, progression, turn_store, window
from tutoring.course.mapping import skills_for
from tutoring.sitting import Sitting
from tutoring.turn.analysis import analyse
from tutoring.turn.compose import Exchange, asks
from tutoring.turn.dialogue import Move, Scene, respond
from tutoring.turn.facts import Facts, Reader
from tutoring.turn.grounding import Grounding, ground
from tutoring.turn.redaction import Redactor
from tutoring.turn.request import TurnRequest
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.triage.labels import Intent


@dataclass(frozen=True)
class ModelInputs:
    """What model calls need from the database, fetched only if one is made."""

    sitting: Sitting

    @cached_property
    def history(self) -> list[Exchange]:
        return window.history(self.sitting.session, after_turn=self.sitting.memory.after_turn)

    @cached_property
    def redact(self) -> Redactor:
        learner = self.sitting.learner
        names = [learner.name]
        if learner.classroom_id:
            names += (
                Learner.objects.filter(classroom_id=learner.classroom_id)
                .exclude(name="")
                .values_list("name", flat=True)
            )
        return Redactor.of(learner.external_id, names)


@dataclass(frozen=True)
class Decision:
    turn: Turn
    sitting: Sitting
    scene: Scene
    move: Move
    inputs: ModelInputs


def decide(request: TurnRequest, sitting: Sitting, *, watch: Stopwatch, allowance: llm.Allowance) -> Decision:
    """Raises SessionMoved, with nothing stored, if another turn of the session was committed meanwhile."""
    inputs = ModelInputs(sitting)
    facts = _read(request, sitting, inputs, watch, allowance)
    if facts.judgement:
        with watch("session_load"):
            sitting = progression.with_earlier_help(sitting)
    with watch("response_generation"):
        scene = _scene(sitting, facts)
        move = None if facts.event and facts.event.type.moves_on else respond(scene)

    with watch("session_save"), transaction.atomic():
        sitting = progression.record_skip(sitting)
        if move:
            progress = progression.apply_move(sitting, facts, move)
        else:
            assert facts.event
            progress = progression.move_on(sitting, facts.event, scene.voice)
        turn = turn_store.store(request, facts, sitting.work, progress, watch=watch, allowance=allowance)
    return Decision(turn, progress.sitting, scene, progress.move, inputs)


def _read(
    request: TurnRequest, sitting: Sitting, inputs: ModelInputs, watch: Stopwatch, allowance: llm.Allowance
) -> Facts:
    work = sitting.work

    def second_opinion(message: str) -> tuple[Intent, str] | None:
        return analyse(message, work=work, redact=inputs.redact, allowance=allowance) if llm.is_on() else None

    def step_was_asked() -> bool:
        last = inputs.history[-1] if llm.is_on() and inputs.history else None
        return not (work.open and last and last.by_model) or asks(last.tutor, work.open.asked, sitting.language)

    reader = Reader(sitting.lesson, work, sitting.language, watch, second_opinion, step_was_asked)
    facts = reader.read(request.text, request.client_event)
    if facts.intent == Intent.CONCEPT_QUESTION and not facts.skill_ids:
        return replace(facts, skill_ids=skills_for(facts.message, None, sitting.language))
    return facts


def _scene(sitting: Sitting, facts: Facts) -> Scene:
    lesson, classroom = sitting.lesson, sitting.learner.classroom
    switches = (classroom and classroom.reveal_solutions, lesson and lesson.record and lesson.record.reveal_solution)
    return Scene(
        facts=facts,
        lesson=lesson,
        work=sitting.work,
        language=sitting.language,
        voice=Voice(sitting.session.turn_count),
        grounding=_grounding(sitting, facts) if facts.intent == Intent.CONCEPT_QUESTION else None,
        may_reveal=False not in switches,
        help_line=sitting.session.organisation.help_line,
    )


def _grounding(sitting: Sitting, facts: Facts) -> Grounding:
    policy = progression.with_policy(sitting).memory.policy or {}
    return ground(
        facts.message,
        language=sitting.language,
        problem_text=sitting.lesson.question.text if sitting.lesson else "",
        focus_skill_id=policy["focus_skill_id"],
        scoped_skill_ids=tuple(policy["scoped_skill_ids"]),
        snapshot=sitting.learner.snapshot,
    )
