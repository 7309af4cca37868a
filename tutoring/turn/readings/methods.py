"""Words about a method that one of the topic's points settles."""

from problems.maths.working.explaining import mark
from problems.maths.working.position import Position
from problems.maths.working.settling import (
    how_it_is_done,
    set_beside_a_point,
)
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import ASKING, Heard
from tutoring.turn.listener import Listener
from tutoring.turn.triage.labels import Intent


def question_of_method(heard: Heard, listener: Listener) -> Facts | None:
    """One who asks how to do the step that is open gets that step in smaller ones instead."""
    lesson, work = listener.lesson, listener.work
    is_at_a_step = listener.rung is not None and listener.cues.starts("asking_how", heard.message)
    is_at_a_step = is_at_a_step and not listener.says("typing", heard.message)
    if lesson is None or work.closed or work.in_exam or is_at_a_step or heard.is_offered:
        return None
    ruling = how_it_is_done(heard.message, Position(lesson.reading, work.state))
    is_new = ruling and mark(ruling.told) not in work.explanations
    return Facts(heard.message, Intent.STEP_ANSWER, ruling=ruling) if is_new else None


def statement_of_method(heard: Heard, listener: Listener) -> Facts | None:
    """Words that nothing else has checked; or, after a slip, words that show the idea behind it."""
    lesson, work, working = listener.lesson, listener.work, heard.working
    is_checked = heard.step_result or heard.is_offered or (working and working.first_wrong)
    if lesson is None or work.closed or work.in_exam or is_checked or heard.triage.intent in ASKING:
        return None
    ruling = set_beside_a_point(heard.message, Position(lesson.reading, work.state), has_slipped=bool(work.slip))
    if ruling is None or mark(ruling.told) in work.explanations or (ruling.holds and working and working.claims):
        return None
    result = None if ruling.holds is None else "correct" if ruling.holds else "incorrect"
    return Facts(heard.message, Intent.STEP_ANSWER, step_result=result, ruling=ruling)
