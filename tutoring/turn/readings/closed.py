"""Questions that want a yes or a no, or one of two things."""

from dataclasses import replace

from problems.maths.parsing.stretches import stretches
from problems.maths.working.claim_reader import claims_in
from problems.maths.working.claims import Amount, Equality, Moving
from problems.maths.working.ideas import MOVES
from problems.maths.working.position import Position
from problems.maths.working.settling import (
    About,
    Ruling,
    proposals_in,
    says_more_than,
    settle,
)
from problems.maths.working.settling.asked import Proposal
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
    if not proposals or (len(proposals) == 1 and _is_work_of_theirs(proposals[0], heard, listener)):
        return None
    ruling = settle(proposals, Position(lesson.reading, work.state))
    is_overheard = len(proposals) == 1 and _is_only_partly_read(proposals[0], heard, listener)
    if ruling is None:
        takes_one_side = len(proposals) > 1 and heard.working and any(claim.move for claim in heard.working.claims)
        return replace(to_step(heard), wants_more=True) if is_overheard or takes_one_side else None
    if len(proposals) == 1 and not is_overheard and _is_heard_as_work(heard, ruling):
        return None
    if ruling.holds is None and listener.says("own_way", heard.message):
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


def _is_work_of_theirs(proposal: Proposal, heard: Heard, listener: Listener) -> bool:
    """A child who is unsure of a result puts a question mark after it, and it is checked as any other is."""
    is_unsure = proposal.is_a_statement and not proposal.cues.within("narrowing", proposal.whole)
    is_checked = heard.working is not None and bool(heard.working.confirmed or heard.working.first_wrong)
    has_a_result = any(isinstance(claim, Equality) for claim in claims_in(heard.message, listener.language))
    return (is_unsure and (is_checked or has_a_result)) or _replies_to_our_step(heard, listener)


def _replies_to_our_step(heard: Heard, listener: Listener) -> bool:
    """Asked which operation it takes, a child who says "is it add?" has answered."""
    if listener.work.open is not None and listener.work.open.step.rejects:
        return heard.step_result is not None
    return heard.step_result == "correct" and not _only_works_with_it(heard, listener)


def _only_works_with_it(heard: Heard, listener: Listener) -> bool:
    """ "Do I subtract 8?" is no reply to a step whose answer is 8."""
    claims = claims_in(heard.message, listener.language)
    return bool(claims) and all(isinstance(claim, Moving) and claim.move.verb in MOVES for claim in claims)


def _is_only_partly_read(proposal: Proposal, heard: Heard, listener: Listener) -> bool:
    """Something in it is right, and a yes would be heard as said of all of it."""
    working, lesson = heard.working, listener.lesson
    if heard.step_result == "correct":
        return True
    if not (lesson and working and working.confirmed) or working.first_wrong or "=" in heard.message:
        return False
    claims = claims_in(heard.message, listener.language)
    values = [each for each in claims if isinstance(each, Amount)]
    maths = [each.text for each in stretches(heard.message, listener.language) if values]
    if len(maths) > 1 and all(each in lesson.question.text for each in maths):
        return True  # "Are 5x and 3y like terms?" only names two of its parts.
    read = [*(each.text for each in claims if not isinstance(each, Amount)), *maths]
    is_of_an_idea = not claims and not proposal.cues.within("narrowing", proposal.whole)
    asked = " ".join((lesson.question.text, *(step.question.say(listener.language) for step in lesson.reading.steps)))
    return not is_of_an_idea and says_more_than(proposal, read, asked if values else lesson.question.text)


def _is_heard_as_work(heard: Heard, ruling: Ruling) -> bool:
    """Right work moves their place on, and a known mistake gets its own question."""
    working = heard.working
    if working is None or working.deciding is None or working.unread:
        return False
    if slip := working.first_wrong:
        return ruling.holds is not True and slip.diagnosis is not None
    return len(working.confirmed) == len(working.claims) and ruling.holds is not False and not ruling.is_for_later
