"""A message that is offered as the final answer, with what is known of where it went wrong."""

from dataclasses import replace

from problems.maths.checking.judge import Judgement, Verdict, judge
from problems.maths.checking.question import understand
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.amounts import has_several_roots
from problems.maths.working.drafts import as_said
from problems.maths.working.mistakes.diagnosis import Diagnosis, as_line, as_posed, cause_of
from problems.maths.working.position import Working
from tutoring.turn.facts import Facts
from tutoring.turn.listener import Listener
from tutoring.turn.triage.labels import Intent


def attempt(message: str, judgement: Judgement, working: Working | None, listener: Listener) -> Facts:
    facts = Facts(message, Intent.ANSWER, confidence=judgement.confidence, judgement=judgement, working=working)
    lesson = listener.lesson
    if lesson is None or judgement.verdict not in (Verdict.CORRECT, Verdict.INCORRECT):
        return facts
    astray = working.first_wrong if working else None
    if astray and not astray.final:
        facts = replace(facts, false_line=astray.text)
    if judgement.verdict == Verdict.CORRECT:
        return facts
    of_their_line = astray.diagnosis if astray else None
    is_on_paper = astray and astray.final and isinstance(astray.maths, t.Equation) and not t.variables(astray.maths)
    diagnosis = (of_their_line if is_on_paper else None) or _diagnosis(message, judgement, listener) or of_their_line
    return replace(facts, error=lesson.known_error(judgement), diagnosis=diagnosis)


def is_a_known_error(facts: Facts) -> bool:
    """For a value that was not offered as the answer. Any step leaves some number out, so that shows nothing."""
    return facts.error is not None or (facts.diagnosis is not None and not facts.diagnosis.fits_any_step)


def is_near_the_step(message: str, listener: Listener) -> bool:
    asked = listener.work.open
    if asked is None or asked.step.expected is None:
        return False
    judgement = judge(message, understand("", asked.step.expected, listener.language))
    return judgement is not None and judgement.close


def _diagnosis(message: str, judgement: Judgement, listener: Listener) -> Diagnosis | None:
    """The cause is looked for in what the student was last working on."""
    lesson, state, rung = listener.lesson, listener.work.state, listener.due
    line = None if state.line in state.found and lesson and has_several_roots(lesson.reading) else state.line
    said = v.content(judgement.value)
    if lesson is None or said is None:
        return None
    asked = rung.draft.fact if rung and rung.last and rung.draft else None
    problems = [as_line(line)] if line else []
    is_shown = asked and listener.work.open and as_said(asked.left, listener.language) in listener.work.open.asked
    if asked:
        problems.append(as_line(asked.left, seen=bool(is_shown) or lesson.question.bare))
    # A near miss of the last step is a miscount, unless it is that very step left out.
    skips_it = asked and v.tree_of(judgement.value) in t.children(asked.left)
    is_a_miscount = asked and not skips_it and is_near_the_step(message, listener)
    moved_on = isinstance(line, t.Equation | t.Inequality) or (line and t.variables(line)) or is_a_miscount
    is_only_a_part = lesson.reading.task and lesson.reading.task.kind.resume
    if not moved_on or is_only_a_part:
        # One who halves 144 for our last step has not misread a b^2 that they never saw.
        is_unseen = listener.rung and lesson.reading.topic and lesson.reading.topic.lines_are_ours
        has_chosen = is_shown and lesson.reading.story  # They know the operation, so the slip is in carrying it out.
        problems.insert(
            0 if line is None and not (is_unseen or has_chosen) else len(problems), as_posed(lesson.reading)
        )
    return next(filter(None, (cause_of(said, problem, lesson.question) for problem in problems)), None)
