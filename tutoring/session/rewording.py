"""The second half of a turn: with nothing locked, ask the model for better words, and settle on them or on ours."""

import logging
from contextlib import suppress
from typing import Any

from django.db import InterfaceError, OperationalError, transaction

from problems.prepared import Prepared, slot
from prompts.models import PromptVersion
from sessions_app.models import Flag, Turn
from tutoring.session import metadata, progression, turn_store
from tutoring.session.active import SessionMoved
from tutoring.session.deciding import Decision
from tutoring.turn import open_steps
from tutoring.turn.dialogue import small_talk
from tutoring.turn.dialogue.move import join
from tutoring.turn.memory import OpenStep
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.triage.labels import Intent
from tutoring.wording import llm
from tutoring.wording.compose import Wording, compose
from tutoring.wording.provider import Filtered

logger = logging.getLogger(__name__)

_LATEST_PROMPT = Prepared(lambda: PromptVersion.objects.filter(prompt__category=slot("category")))


def reword(decision: Decision, *, watch: Stopwatch, allowance: llm.Allowance) -> bool:
    """Settles `decision.turn`. False if a repeat of the message settled it first."""
    try:
        return _reword(decision, watch, allowance)
    except (OperationalError, InterfaceError):
        # The turn is committed with its authored words, so they can be given with the database away.
        logger.warning("turn %s keeps its authored words: the database is away", decision.turn.pk)
        return False


def _reword(decision: Decision, watch: Stopwatch, allowance: llm.Allowance) -> bool:
    turn, scene, move, inputs = decision.turn, decision.scene, decision.move, decision.inputs
    with watch("session_load"):
        version = _LATEST_PROMPT.first(category=str(move.category))
        history, redact = inputs.history, inputs.redact
    with watch("response_generation"):
        wording = Wording()
        if version:
            wording = compose(
                scene, move, template=version.template, history=history, redact=redact, allowance=allowance
            )

    with watch("session_save"):
        source = Turn.Source.MODEL if wording.text else Turn.Source.AUTHORED
        described = turn.metadata | {"source": source.value} | metadata.timings(watch)
        fields: dict[str, Any] = {
            "response": join(move.opening, wording.text) if wording.text else turn.response,
            "metadata": described | (metadata.fallback(wording.fallback_reason) if wording.fallback_reason else {}),
            "source": source,
            "prompt_version": version,
            "latency_ms": described["latency_ms"],
            **allowance.spent,
        }
        if wording.failure:
            fields["facts"] = turn.facts | {"model_failure": [wording.failure.code, wording.failure.param]}
        if isinstance(wording.failure, Filtered) and wording.failure.harmful and turn.student_input:
            return _settle_as_disclosure(decision, fields)
        if wording.sound is not None:
            with transaction.atomic():
                progression.record_grade(decision.active, turn, sound=wording.sound)
        if wording.text and move.open_ended:
            return _settle_as_taught(decision, wording, fields)
        return turn_store.settle(turn, **fields)


@transaction.atomic
def _settle_as_disclosure(decision: Decision, fields: dict[str, Any]) -> bool:
    """The provider saw in the message what our own screen missed."""
    turn, care = decision.turn, small_talk.care(decision.scene)
    fields["metadata"] |= {"flagged": True, "intent": Intent.SAFETY.value, "category": care.category.value}
    fields |= {"response": care.words, "flagged": True, "intent": Intent.SAFETY, "category": care.category}
    settled = turn_store.settle(turn, **fields)
    Flag.objects.get_or_create(turn=turn, defaults={"learner": decision.active.learner, "message": turn.student_input})
    return settled


@transaction.atomic
def _settle_as_taught(decision: Decision, wording: Wording, fields: dict[str, Any]) -> bool:
    """What the model taught is help, and a question of its own whose arithmetic we have checked is the open step."""
    active, lesson = decision.active, decision.scene.lesson
    # What our own words asked has not been asked, and their pointer is still to be given.
    work = active.work.but(unplaced=None, guess="", pointers=decision.scene.work.pointers)
    if lesson is None or work.closed:
        return turn_store.settle(decision.turn, **fields)
    if wording.calculation:
        asked = OpenStep(kind="proposed", question=wording.question, calculation=wording.calculation)
        work = open_steps.resumed(work.but(open=asked), lesson, None, active.language)
    active.session.revision += 1  # As this turn left it.
    with suppress(SessionMoved):
        active.remembering(work=work.but(helped=True)).save()
        fields["metadata"] |= {"open_step": metadata.open_step(work)}
    return turn_store.settle(decision.turn, gave_help=True, **fields)
