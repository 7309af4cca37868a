"""The rules of the conversation, as a pure function: a scene in, a move out."""

from dataclasses import replace
from functools import partial

from problems.language.dialects import as_in
from tutoring.turn.dialogue import (
    afterwards,
    attempts,
    concepts,
    exams,
    guidance,
    ladder,
    own_work,
    placement,
    reasons,
    rulings,
    small_talk,
    step_replies,
)
from tutoring.turn.dialogue.lettered_parts import part_by_part
from tutoring.turn.dialogue.move import Move, Scene
from tutoring.turn.triage.labels import Cue, Intent

__all__ = ["Move", "Scene", "respond"]

_WANTS_HELP = (Intent.HELP, Intent.ANSWER_REQUEST, Intent.EVENT)


def respond(scene: Scene) -> Move:
    move = part_by_part(replace(scene, work=scene.work.a_turn_later()), _choose)
    told = scene.facts.explanation
    if told and scene.facts.intent != Intent.CONCEPT_QUESTION:
        move = ladder.explained(told, move)
    if scene.facts.worried:
        move = small_talk.comfort(scene, move)
    if scene.lesson and scene.facts.intent != Intent.SAFETY:
        worded = partial(as_in, scene.lesson.question.text, language=scene.language, message=scene.facts.message)
        move = replace(move, opening=worded(move.opening), body=worded(move.body))
    return replace(move, work=move.work.but(helped=True)) if move.gave_help else move


def _choose(scene: Scene) -> Move:
    facts, lesson, work, voice = scene.facts, scene.lesson, scene.work, scene.voice
    if facts.intent == Intent.SAFETY:
        return small_talk.care(scene)
    if work.problem and work.problem.placement:
        return placement.check(scene)
    if work.in_exam:
        return exams.invigilate(scene)
    if lesson and facts.ruling:
        return rulings.answer(scene, lesson, facts.ruling)
    if facts.intent == Intent.CONCEPT_QUESTION:
        return concepts.explain(scene)
    if lesson and facts.own_work and facts.working:
        return own_work.hear_work(scene, lesson, facts.working)
    if facts.cue == Cue.OWN_WAY:
        return own_work.let_them_lead(scene)
    if lesson and facts.cue == Cue.WHY_WRONG and (slip := work.slip or work.mended):
        if work.closed:
            return afterwards.why_it_was_wrong(scene, lesson, slip)
        return (reasons.hear_account if facts.accounts else reasons.explain_why)(scene, lesson, slip)
    if lesson and facts.judgement:
        hear = afterwards.hear_late_answer if work.closed else attempts.hear_answer
        return hear(scene, lesson, facts.judgement)
    if lesson and work.closed and facts.intent == Intent.EXPLANATION:
        return afterwards.hear_explanation(scene, lesson)
    if facts.intent in _WANTS_HELP and facts.cue != Cue.WANTS_NEW_PROBLEM:
        if lesson is None:
            lead = "cannot_work_that_out" if any(map(str.isdigit, facts.message)) else "need_a_problem"
            return ladder.led_by(voice(lead), ladder.hand_back(None, work.but(open=None), voice))
        if work.closed:
            return afterwards.show_method(scene, lesson, voice("no_method"), with_reasons=True)
        return guidance.give_help(scene, lesson)
    unjudged_yes_or_no = work.open and work.open.step.expected is None and facts.cue in (Cue.YES, Cue.NO)
    if facts.intent in (Intent.STEP_ANSWER, Intent.EXPLANATION) or unjudged_yes_or_no:
        return step_replies.hear_step(scene)
    return small_talk.chat(scene)
