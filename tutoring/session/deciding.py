"""The first half of a turn: work out what was said, choose the move, and commit it."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, partial

from django.db import transaction

from prompts.wording import Voice
from sessions_app.models import Learner, Turn
from tutoring.course.grounding import Grounding, concept_behind, concept_named, concept_of_skills, ground
from tutoring.session import planning, progression, requests, turn_store
from tutoring.session.active import ActiveSession
from tutoring.session.history import history
from tutoring.turn.dialogue import Move, Scene, respond
from tutoring.turn.facts import Facts
from tutoring.turn.listener import Listener
from tutoring.turn.redaction import Redactor
from tutoring.turn.request import TurnRequest
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.triage.labels import Cue, Intent
from tutoring.turn.understanding import read
from tutoring.wording import llm
from tutoring.wording.analysis import analyse
from tutoring.wording.compose import Exchange
from tutoring.wording.relevance import asks


@dataclass(frozen=True)
class ModelInputs:
    """What model calls need from the database, fetched only if one is made."""

    active: ActiveSession

    @cached_property
    def history(self) -> list[Exchange]:
        return history(self.active.session, after_turn=self.active.memory.after_turn)

    @cached_property
    def redact(self) -> Redactor:
        learner = self.active.learner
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
    active: ActiveSession
    scene: Scene
    move: Move
    inputs: ModelInputs


def decide(request: TurnRequest, active: ActiveSession, *, watch: Stopwatch, allowance: llm.Allowance) -> Decision:
    """Raises SessionMoved, with nothing stored, if another turn of the session was committed meanwhile."""
    inputs = ModelInputs(active)
    facts = _read(request, active, inputs, watch, allowance)
    with watch("triage_stage2"):
        active, facts = requests.taking_up(active, facts, watch)
    if facts.judgement:
        with watch("session_load"):
            active = progression.with_earlier_help(active)
    with watch("response_generation"):
        scene = _scene(active, facts)
        facts = scene.facts
        move = None if facts.event and facts.event.type.moves_on else respond(scene)

    with watch("session_save"), nullcontext() if _is_only_talk(active, facts, move) else transaction.atomic():
        if move:
            progress = progression.apply_move(active, facts, move)
        else:
            assert facts.event
            progress = progression.move_on(active, facts.event, scene.voice)
        turn = turn_store.store(request, facts, active.work, progress, watch=watch, allowance=allowance)
        if _wants_plan(progress.active) and turn.posed_id:
            planning.ask_for_plan(turn.posed_id, turn.language)
    return Decision(turn, progress.active, scene, progress.move, inputs)


def _is_only_talk(active: ActiveSession, facts: Facts, move: Move | None) -> bool:
    """Whether the turn and its session are all that is written. They are stored as one, and need no transaction."""
    concerning = facts.worried or facts.intent == Intent.SAFETY
    return not (move is None or concerning or _wants_plan(active) or progression.adds_to_record(active, facts, move))


def _wants_plan(active: ActiveSession) -> bool:
    return llm.is_on() and active.lesson is not None and active.lesson.wants_plan


def _read(
    request: TurnRequest, active: ActiveSession, inputs: ModelInputs, watch: Stopwatch, allowance: llm.Allowance
) -> Facts:
    """Where our own reading is unsure and a model is on, the message is read again with the model's opinion."""
    listener = Listener(active.lesson, active.work, active.language, step_was_asked=_step_was_asked(active, inputs))
    facts = read(request.text, request.client_event, listener, watch)
    if facts.sure or not llm.is_on():
        return facts
    with watch("triage_stage2"):
        opinion = analyse(facts.message, work=active.work, redact=inputs.redact, allowance=allowance)
    return read(request.text, request.client_event, replace(listener, opinion=opinion), watch) if opinion else facts


def _step_was_asked(active: ActiveSession, inputs: ModelInputs) -> bool:
    """A model may have put a question of its own in place of the open step's."""
    step = active.work.open
    last = inputs.history[-1] if step and llm.is_on() and inputs.history else None
    if step and step.kind == "proposed" and not step.nudged:
        return False  # We checked its arithmetic, but not that its question means that arithmetic.
    return not (step and last and last.by_model) or asks(last.tutor, step.asked, active.language)


def _scene(active: ActiveSession, facts: Facts) -> Scene:
    lesson, classroom = active.lesson, active.learner.classroom
    switches = (classroom and classroom.reveal_solutions, lesson and lesson.record and lesson.record.reveal_solution)
    grounding = _grounding(active, facts) if facts.intent == Intent.CONCEPT_QUESTION and not facts.explanation else None
    if grounding and grounding.note and not facts.skill_ids:
        facts = replace(facts, skill_ids=(grounding.note.skill_id,))
    is_still_wrong = facts.diagnosis or facts.step_result == "incorrect"
    asks = facts.cue == Cue.WHY_WRONG or facts.wants_more or grounding
    return Scene(
        facts=facts,
        lesson=lesson,
        work=active.work,
        language=active.language,
        voice=Voice(active.session.turn_count),
        grounding=grounding,
        solved_before=active.session.problems_solved,
        may_reveal=False not in switches,
        help_line=active.session.organisation.help_line,
        principle=_principle(active) if is_still_wrong or asks else "",
        nearest_note=partial(_nearest_note, active),
        own_note=partial(_own_note, active),
    )


def _principle(active: ActiveSession) -> str:
    slip = active.work.slip or active.work.mended
    wording = slip.wording if slip else None
    note = concept_named(wording.note, active.language, active.learner.organisation_id) if wording else None
    return note.definition if note else ""


def _nearest_note(active: ActiveSession) -> str:
    lesson = active.lesson
    note = lesson and concept_behind(lesson.question.text, active.language, active.learner.organisation_id)
    return note.definition if note else ""


def _own_note(active: ActiveSession) -> str:
    school, lesson = active.learner.organisation_id, active.lesson
    note = lesson and concept_of_skills(lesson.question.text, lesson.skill_ids, active.language, school)
    return _principle(active) or (note.definition if note else "")


def _grounding(active: ActiveSession, facts: Facts) -> Grounding:
    policy = progression.with_policy(active).memory.policy or {}
    return ground(
        facts.message,
        language=active.language,
        problem_text=active.lesson.question.text if active.lesson else "",
        focus_skill_id=policy["focus_skill_id"],
        scoped_skill_ids=tuple(policy["scoped_skill_ids"]),
        snapshot=active.learner.snapshot,
        school=active.learner.organisation_id,
        problem_skill_ids=active.lesson.skill_ids if active.lesson else (),
    )
