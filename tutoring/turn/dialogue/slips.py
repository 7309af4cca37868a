"""What went wrong on a line or a step: pointing at it, and staying with it until it is mended."""

from dataclasses import replace

from problems.language.cues import sentences
from problems.maths.checking.find import mentions
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.choosing import by_their_method
from problems.maths.working.claims import PLAN
from problems.maths.working.content import last_question
from problems.maths.working.drafts import as_said
from problems.maths.working.mending import Slip
from problems.maths.working.mistakes.diagnosis import Diagnosis, as_line, cause_of
from problems.maths.working.mistakes.wording import PLAIN_PROBE
from problems.maths.working.position import Assessment, Position
from tutoring.turn import open_steps
from tutoring.turn.dialogue import ladder
from tutoring.turn.dialogue.guidance import step_again, without_progress
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.dialogue.reasons import after_the_rule, refuted, why_not
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import OpenStep, Work

_LONGEST_QUOTE = 60  # characters


def point_at(scene: Scene, lesson: Lesson, work: Work, claim: Assessment) -> Move:
    """A false claim in the student's working."""
    voice, diagnosis = scene.voice, claim.diagnosis
    line = claim.maths if isinstance(claim.maths, t.Equation | t.Inequality) else None
    is_unfinished = claim.maths is not None and not t.is_literal(claim.maths)
    slip = Slip(claim.maths if is_unfinished else None, cause=diagnosis.cause if diagnosis else None)
    quotable = len(claim.text) <= _LONGEST_QUOTE and not leaks(claim.text, lesson.question)
    opening = (
        voice("move_wrong" if claim.move else "line_wrong", line=claim.text) if quotable else voice("a_line_is_wrong")
    )
    is_asked = claim.maths is None and scene.says("is_it_so")
    opening = voice("asked_and_wrong") if is_asked else voice("plan_wrong") if claim.move == PLAN else opening
    if work.open and _is_same_slip(slip, work.slip):
        return missed(replace(scene, work=work), work.open)
    # A rule's probe would go back over the move, which a student who is answering our step has already chosen.
    on_a_step = work.waiting("rung") and line is not None and bool(t.variables(line))
    if on_a_step and work.open and work.open.misses:
        return missed(replace(scene, work=work), work.open)
    work = work.but(open=replace(work.open, misses=1)) if on_a_step and work.open else work
    remark = claim.remark.say(scene.language) if claim.remark else diagnosis.observation if diagnosis else ""
    move = None
    if claim.remark and line and t.variables(line) and not (lesson.question.bare or work.open):
        move = Move(work=work.but(slip=slip, open=None), body=join(remark, voice("write_it_again")), gave_help=True)
    elif not on_a_step:
        move = go_at(slip, scene, lesson, work, diagnosis)
    if move is None and (theirs := _their_last_in_that_letter(line, lesson, work)):
        body = voice("from_your_line", line=as_said(theirs, scene.language))
        move = Move(work=work.but(slip=slip, open=None), body=body, gave_help=True)
    if move is None:
        move = ladder.led_by(remark, without_progress(scene, lesson, work.but(slip=slip)))
    return replace(move, opening=opening, stance="wrong", diagnosis=described(diagnosis))


def _their_last_in_that_letter(line: t.Node | None, lesson: Lesson, work: Work) -> t.Node | None:
    """A right line that our steps do not go on from, so that our next step would start them all over again."""
    letters = t.variables(line) if line else None
    if not letters or not work.state.written or work.open:
        return None
    if lesson.reading.quantities and v.rational(lesson.question.key):
        return None
    last = work.state.written[-1]
    if t.variables(last) != letters or last == work.state.line:
        return None
    return None if leaks(as_said(last, lesson.question.language), lesson.question) else last


def go_at(slip: Slip, scene: Scene, lesson: Lesson, work: Work, diagnosis: Diagnosis | None) -> Move | None:
    """A question about a slip: its cause where that is known, or else its calculation again."""
    voice, work = scene.voice, work.but(slip=slip)
    if diagnosis:
        work = work.but(state=by_their_method(diagnosis, Position(lesson.reading, work.state)))
    is_vague = diagnosis is not None and not slip.listed and diagnosis.probe == scene.language.say(PLAIN_PROBE)
    asked = rung.step.question if (rung := work.waiting("rung")) else ""
    was_just_asked = diagnosis and asked and last_question(asked) == last_question(diagnosis.probe)
    if diagnosis and (is_vague or was_just_asked) and lesson.next_step(work):
        move = ladder.led_by(diagnosis.observation, step_again(scene, lesson, work))
    elif step := open_steps.probe(slip, work, lesson):
        ours = diagnosis is not None and step.question == diagnosis.probe
        observation = diagnosis.observation if diagnosis and ours and len(sentences(step.question)) == 1 else ""
        move = ladder.led_by(observation, ladder.ask(OpenStep(step, "probe", slip=slip), work, voice))
    elif step := open_steps.mend(slip, lesson):
        if work.open and work.open.step.question == step.question and ladder.can_nudge(work):
            move = ladder.nudge(work.open, work, voice)
        else:
            shown = refuted(slip, lesson, work, voice) if slip.line and not t.variables(slip.line) else ""
            move = ladder.led_by(shown, ladder.ask(OpenStep(step, "mend", slip=slip), work, voice))
    else:
        return None
    return replace(move, aim="Go at what went wrong with one question.")


def missed(scene: Scene, step: OpenStep) -> Move:
    """A wrong reply to a step: first a smaller nudge, and at the second miss the step's answer."""
    lesson, voice = scene.lesson, scene.voice
    step = replace(step, misses=step.misses + 1)
    work, diagnosis = scene.work.but(open=step), None
    if lesson and step.kind == "rung":
        work, diagnosis = _with_slip_on_rung(scene, lesson, work)
    slip = work.slip if diagnosis and diagnosis.shows_a_method and step.misses == 1 else None
    if lesson and slip and (probe := go_at(slip, scene, lesson, work, diagnosis)):
        return replace(probe, opening=voice("wrong"), stance="wrong", diagnosis=described(diagnosis))
    if step.misses > 1 and not (lesson and ladder.on_last_rung(lesson, work)):
        line, move = "step_wrong_again", ladder.do_together(step.step, lesson, work, voice)
    elif ladder.can_nudge(work):
        line, move = "step_wrong", ladder.nudge(step, work, voice)
    elif lesson and step.slip and step.kind == "probe" and (rule := why_not(step.slip, scene, lesson)):
        line, move = "wrong", after_the_rule(rule, ladder.still_asking(work, scene.language), scene.language)
    else:
        line, move = "wrong", ladder.hand_back(lesson, work, voice, line="look_again")
    if diagnosis and step.misses == 1:
        line, move = "wrong", ladder.led_by(diagnosis.observation, move)
    return replace(move, opening=voice(line), stance="wrong", diagnosis=described(diagnosis))


def described(diagnosis: Diagnosis | None) -> dict[str, str] | None:
    return {"code": diagnosis.code, "description": diagnosis.description} if diagnosis else None


def _is_same_slip(slip: Slip, before: Slip | None) -> bool:
    if before is None or not isinstance(slip.line, t.Equation) or not isinstance(before.line, t.Equation):
        return False
    return slip.line.left == before.line.left


def _with_slip_on_rung(scene: Scene, lesson: Lesson, work: Work) -> tuple[Work, Diagnosis | None]:
    """A wrong value for a step's calculation is a false line like any other."""
    due, found = lesson.next_step(work), mentions(scene.facts.message, scene.language)
    fact = due.draft.fact if due and due.draft else None
    said = v.tree_of(found[0].value) if len(found) == 1 else None
    if fact is None or said is None or not t.is_literal(said) or t.is_literal(fact.left) or t.variables(fact):
        return work.but(slip=Slip()), None
    diagnosis = cause_of(v.Number(said), as_line(fact.left), lesson.question)
    slip = Slip(t.Equation(fact.left, said), cause=diagnosis.cause if diagnosis else None)
    return work.but(slip=slip), diagnosis
