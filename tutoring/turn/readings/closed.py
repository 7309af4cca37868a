"""Questions that want a yes or a no, or one of two things."""

from dataclasses import replace

from problems.maths.working.position import Position
from problems.maths.working.settling import About, Ruling, proposals_in, settle
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import HAS_THE_KEY, Heard
from tutoring.turn.listener import Listener
from tutoring.turn.readings.common import to_step
from tutoring.turn.triage.labels import Cue, Intent


def closed_question(heard: Heard, listener: Listener) -> Facts | None:
    lesson, work = listener.lesson, listener.work
    has_the_key = heard.judgement is not None and heard.judgement.verdict in HAS_THE_KEY and heard.is_offered
    if lesson is None or work.closed or work.in_exam or has_the_key:
        return None
    proposals = proposals_in(heard.message, listener.language)
    if not proposals or (len(proposals) == 1 and _replies_to_our_step(heard, listener)):
        return None
    ruling = settle(proposals, Position(lesson.reading, work.state))
    if ruling is None or (len(proposals) == 1 and _is_heard_as_work(heard, ruling)):
        return None
    if ruling.about is About.IT and listener.rung and not listener.rung.last:
        ruling = replace(ruling, holds=None)  # They may mean the answer to our step.
    return Facts(heard.message, Intent.STEP_ANSWER, ruling=ruling)


def unsettled_question(heard: Heard, listener: Listener) -> Facts | None:
    """One that we cannot answer is still a question about the work, and no plea for help or for the answer."""
    triage, work = heard.triage, listener.work
    is_taken_for_a_plea = triage.intent in (Intent.HELP, Intent.ANSWER_REQUEST) and triage.cue == Cue.NONE
    if not is_taken_for_a_plea or listener.lesson is None or work.closed or work.in_exam:
        return None
    proposals = proposals_in(heard.message, listener.language)
    is_one = proposals and not any(each.asks_permission or each.has("for_help") for each in proposals)
    return replace(to_step(heard), wants_more=True) if is_one else None


def _replies_to_our_step(heard: Heard, listener: Listener) -> bool:
    """Asked which operation it takes, a child who says "is it add?" has answered."""
    wants_a_word = listener.work.open is not None and bool(listener.work.open.step.rejects)
    return heard.step_result == "correct" or (wants_a_word and heard.step_result == "incorrect")


def _is_heard_as_work(heard: Heard, ruling: Ruling) -> bool:
    """Right work moves their place on, and a known mistake gets its own question."""
    working = heard.working
    if working is None or working.deciding is None or working.unread:
        return False
    if slip := working.first_wrong:
        return ruling.holds is not True and slip.diagnosis is not None
    return len(working.confirmed) == len(working.claims) and ruling.holds is not False and not ruling.is_for_later
