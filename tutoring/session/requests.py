"""What a student asks for in words: help with a problem of their own, a topic, or harder work."""

from dataclasses import replace

from problems.language.cues import Cues
from tutoring.course.grounding.topics import skill_meant
from tutoring.session import posing
from tutoring.session.active import ActiveSession
from tutoring.turn.facts import Facts
from tutoring.turn.homework import own_problem
from tutoring.turn.listener import Listener
from tutoring.turn.redaction import without_contacts
from tutoring.turn.request import ClientEvent, EventType, ProblemRef
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.triage.labels import Cue, Intent
from tutoring.turn.understanding import read


def taking_up(active: ActiveSession, facts: Facts, watch: Stopwatch) -> tuple[ActiveSession, Facts]:
    """The session and the facts as they stand once a request in the message, if it has one, is taken up."""
    work, cues = active.work, Cues(active.language, "requests")
    may_leave = not (work.problem and work.problem.from_caller) and not (work.in_exam and not work.closed)
    pressed = facts.event is not None and facts.cue != Cue.WANTS_NEW_PROBLEM
    if not may_leave or pressed or facts.intent == Intent.SAFETY or facts.worried:
        return active, facts
    between_problems = work.problem is None or work.closed
    may_bring = work.problem is None or (work.closed and cues.within("asking", facts.message))
    if may_bring and (brought := _own_problem(active, facts, watch)):
        return brought
    if facts.judgement or facts.step_result:
        return active, facts
    if cues.within("practising", facts.message) or (between_problems and cues.within("learning", facts.message)):
        skill = skill_meant(cues.without(("practising", "learning", "not_a_topic"), facts.message), active.language)
        if skill:
            return active, replace(facts, intent=Intent.EVENT, event=ClientEvent(EventType.SELECT_SKILL, skill.slug))
    if cues.within("too_easy", facts.message):
        return active, replace(facts, intent=Intent.SOCIAL, cue=Cue.TOO_EASY, event=None)
    return active, facts


def _own_problem(active: ActiveSession, facts: Facts, watch: Stopwatch) -> tuple[ActiveSession, Facts] | None:
    classroom = active.learner.classroom
    own = own_problem(without_contacts(facts.message), active.language)
    if own is None or (active.work.problem and own.key == active.work.problem.key):
        return None
    if classroom and not classroom.own_problems:
        return active, Facts(facts.message, Intent.SOCIAL, Cue.OWN_PROBLEM_REFUSED)
    problem = posing.pose_named(ProblemRef(text=own.text, correct_answer=own.key), field="message")
    active = active.starting(replace(problem, own=True))
    if own.answer:
        return active, read(own.answer, None, Listener(active.lesson, active.work, active.language), watch)
    return active, Facts(facts.message, Intent.HELP, Cue.OWN_PROBLEM)
