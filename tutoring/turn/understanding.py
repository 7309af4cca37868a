"""The first stage of a turn: a message or an event becomes facts, and no disclosure gets past it."""

from dataclasses import replace
from functools import partial, reduce

from problems.maths.working.topic import Status
from tutoring.turn.attempt import attempt
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import SURE, hear
from tutoring.turn.listener import Listener
from tutoring.turn.memory import Work
from tutoring.turn.readings import first_that_fits
from tutoring.turn.readings.lettered import by_parts
from tutoring.turn.readings.slips import after_their_reply
from tutoring.turn.request import ClientEvent, EventType
from tutoring.turn.safety import at_risk, is_worrying
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.triage.labels import Cue, Intent

_FOUND_BY_PHRASE = (Cue.WHY_WRONG, Cue.OWN_WAY)
_OFFERS = {"similar": EventType.REQUEST_DRILL, "placement": EventType.START_PLACEMENT}


def read(message: str, event: ClientEvent | None, listener: Listener, watch: Stopwatch) -> Facts:
    if event and event.type != EventType.MCQ_ANSWER:
        facts = Facts("", Intent.EVENT)
    else:
        facts = by_parts(message, listener, partial(_message, watch=watch, pressed=event is not None))
    skill_ids = listener.lesson.skill_ids if listener.lesson else ()
    event = event or _implied_event(facts, listener.work)
    return replace(facts, event=event, skill_ids=skill_ids, shows_their_idea=listener.work.unheard)


def _message(message: str, listener: Listener, watch: Stopwatch, *, pressed: bool) -> Facts:
    with watch("triage_stage1"):
        if at_risk(message, listener.language):
            return Facts(message, Intent.SAFETY)
    if pressed and listener.lesson and (judgement := listener.lesson.judge(message)):
        return attempt(message, judgement, None, listener)
    heard = hear(message, listener, watch)
    with watch("verification"):
        facts = first_that_fits(heard, listener)
    if facts.intent != Intent.SAFETY and (rest := after_their_reply(message, listener)):
        further = replace(first_that_fits(hear(rest, listener, watch), listener), message=facts.message)
        facts = further if further.step_result == "correct" and (further.own_work or further.mends) else facts
    with watch("triage_stage1"):
        problem_text = listener.lesson.question.text if listener.lesson else ""
        text, is_a_reply = _beside_the_work(facts, listener), facts.step_result == "correct"
        if facts.intent != Intent.SAFETY and is_worrying(text, listener.language, problem_text, is_a_reply=is_a_reply):
            facts = _worried(facts)
    by_phrase = facts.cue in _FOUND_BY_PHRASE and not facts.accounts
    checked = facts.step_result is not None or any(claim.true for claim in facts.claims) or by_phrase or facts.ruling
    unread_work = facts.intent == Intent.STEP_ANSWER and not heard.short and heard.stops_short
    has_numbers = any(map(str.isdigit, message))
    return replace(facts, sure=bool(checked) or (heard.triage.sure and not (unread_work and has_numbers)))


def _beside_the_work(facts: Facts, listener: Listener) -> str:
    """The message without the moves that we have confirmed: "make them top heavy" is no sad word."""
    moves = (claim.text for claim in facts.claims if claim.status is Status.RIGHT and claim.text != facts.message)
    rest = reduce(lambda rest, move: rest.replace(move, " "), moves, facts.message)
    return listener.cues.without("isolated", rest) if listener.lesson and listener.says("isolated", rest) else rest


def _worried(facts: Facts) -> Facts:
    """Any maths that came with it is still marked. It is never taken for idle chat, or for a reply to a step."""
    is_maths = facts.own_work or facts.step_result == "correct" or (facts.judgement and facts.confidence >= SURE)
    return replace(facts, worried=True) if is_maths else Facts(facts.message, Intent.SOCIAL, worried=True)


def _implied_event(facts: Facts, work: Work) -> ClientEvent | None:
    """ "Yes please" to the offer of another problem. A caller's problem is left only on a real event."""
    if work.problem and work.problem.from_caller:
        return None
    accepted = bool(work.offer) and facts.cue in (Cue.YES, Cue.OKAY) and facts.step_result is None
    between_problems = work.open is None and (work.problem is None or work.closed)
    if accepted or (facts.cue == Cue.WANTS_NEW_PROBLEM and between_problems):
        return ClientEvent(_OFFERS.get(work.offer, EventType.CONTINUE))
    return None
