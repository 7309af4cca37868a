"""Tries at the answer."""

from dataclasses import replace

from problems.language.cues import words
from problems.maths.checking.judge import Verdict
from problems.maths.working.answering import Offer
from tutoring.turn.attempt import attempt, is_a_known_error
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import Heard
from tutoring.turn.listener import Listener
from tutoring.turn.readings.steps import goes_on_to_answer


def final_answer(heard: Heard, listener: Listener) -> Facts | None:
    """The key, offered as that. Once the problem is closed there are no steps, so any answer will do."""
    judgement = heard.judgement
    if judgement is None:
        return None
    if listener.work.closed and not (listener.work.open and heard.step_result):
        return attempt(heard.message, judgement, heard.working, listener)
    if judgement.verdict != Verdict.CORRECT or not heard.is_offered:
        return None
    return attempt(heard.message, judgement, heard.working, listener)


def attempt_at_the_problem(heard: Heard, listener: Listener) -> Facts | None:
    judgement, work, asked = heard.judgement, listener.work, listener.work.open
    if judgement is None or (judgement.verdict == Verdict.CORRECT and asked):
        return None
    facts = attempt(heard.message, judgement, heard.working, listener)
    on_the_way = not heard.is_offered
    if on_the_way and listener.says("stuck_there", heard.message):
        return None  # The number is where they are stuck.
    if heard.step_result == "correct" and goes_on_to_answer(heard, listener):
        return replace(facts, steps_ahead=1)
    if heard.offer is Offer.AS_A_WHOLE:
        return replace(facts, working=None)
    if judgement.declared or (asked is None and not (on_the_way and judgement.verdict == Verdict.INCORRECT)):
        return facts
    if asked is None:
        return facts if is_a_known_error(facts) else None
    if asked.kind in ("check", "easier"):
        # They have gone back to their problem if it is the key's value, or fits no reply to ours.
        is_no_reply = heard.step_result is None and heard.is_offered and judgement.verdict == Verdict.INCORRECT
        return facts if judgement.verdict == Verdict.NEEDS_FORM or is_no_reply else None
    if is_a_known_error(facts) if on_the_way else facts.error or facts.diagnosis:
        return None if asked.kind == "mend" and not heard.working else facts
    if on_the_way:
        return None
    if (listener.rung and listener.rung.last) or (heard.working and any(claim.final for claim in heard.working.claims)):
        return facts
    if judgement.verdict == Verdict.UNGRADED:
        return facts if asked.step.expected is None and not words(heard.message) else None
    if judgement.verdict != Verdict.INCORRECT:
        # Several numbers are a fair reply to a hint that asks what they know.
        return facts if asked.step.expected is not None or judgement.verdict == Verdict.NEEDS_FORM else None
    is_for_the_end = asked.kind == "proposed" and judgement.close  # They have passed a model's question by.
    return None if (work.help_requests or asked.kind == "mend") and not is_for_the_end else facts
