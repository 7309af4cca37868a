"""Replies to the tutor's own questions."""

from dataclasses import replace

from problems.language.phrases import NUMERAL
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.working.content import last_question
from problems.maths.working.drafts import as_said
from problems.maths.working.ideas import is_a_plan
from problems.maths.working.mistakes.diagnosis import recalled
from problems.maths.working.replies import judge_step
from problems.maths.working.step import Step
from problems.maths.working.topic import Status
from tutoring.turn import open_steps
from tutoring.turn.dialogue import ladder, own_work, slips
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.dialogue.unchecked import hear_unchecked
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import OpenStep, Work


def hear_step(scene: Scene) -> Move:
    facts, lesson, work, voice = scene.facts, scene.lesson, scene.work, scene.voice
    if lesson and facts.steps_ahead:
        return _further_on(scene, lesson)
    if lesson and work.slip and facts.mends and (step := open_steps.mend(work.slip, lesson)):
        mending = OpenStep(step, "mend", slip=work.slip)
        return _right(replace(scene, work=work.but(open=mending)), mending)
    if lesson and facts.quotes:
        onward = ladder.still_asking(work, scene.language) if work.open else ladder.ask_rung(lesson, work, voice)
        return ladder.led_by(voice("that_is_so"), onward)
    if facts.conceded and work.open:
        opening = voice("line_right", line=as_said(facts.conceded, scene.language))
        body = join(voice("first_part_done"), last_question(work.open.asked))
        return Move(work=work, opening=opening, body=body, aim="Ask the rest of the question.", stance="right")
    if facts.has_some_over:
        return Move(
            work=work, opening=voice("remainder_true"), body=voice("share_the_rest"), stance="right", gave_help=True
        )
    if facts.late:
        return ladder.led_by(voice("right_for_earlier"), ladder.still_asking(work, scene.language))
    if lesson and facts.stops_early and lesson.next_step(work):
        return ladder.led_by(voice("more_to_do"), ladder.ask_rung(lesson, work, voice))
    if work.open and facts.step_result == "correct":
        return _right(scene, work.open)
    if work.open and facts.step_result == "incorrect":
        return slips.missed(scene, work.open)
    if facts.unasked:
        again = ladder.hand_back(lesson, work, voice)
        if proposed := work.waiting("proposed"):
            again = ladder.nudge(proposed, work, voice)
        return replace(ladder.led_by(voice("idea_heard"), again), aim="")
    if lesson is None or work.closed:
        return ladder.led_by(voice("heard_more"), ladder.hand_back(lesson, work.but(open=None), voice))
    if facts.step_result == "correct":
        return _right_idea(scene, lesson)
    if work.open and work.open.step.expected is None and not ladder.on_last_rung(lesson, work):
        return ladder.led_by(voice("step_heard"), ladder.go_on(lesson, work, voice))
    return hear_unchecked(scene, lesson)


def _right(scene: Scene, answered: OpenStep) -> Move:
    """A reply that is also a line of work may have gone further than the step, or by another road."""
    lesson, working = scene.lesson, scene.facts.working
    is_a_line = working and working.claims and not NUMERAL.fullmatch(scene.facts.message.strip())
    if lesson and working and is_a_line and scene.work.waiting("rung"):
        by_the_step = ladder.finishing(lesson, scene.work)
        elsewhere = lesson.leaves_step(by_the_step, working.state)
        if elsewhere and lesson.leaves_step(scene.work, working.state):
            return own_work.hear_work(scene, lesson, working)
    last = working.claims[-1] if working and working.claims and answered.kind == "probe" else None
    if lesson and working and last and last.whole and isinstance(last.maths, t.Equation | t.Inequality):
        return own_work.hear_work(scene, lesson, working)  # They have mended their line as well.
    work = scene.work
    if working and last and last.status is Status.RIGHT and isinstance(last.maths, t.Equation):
        work = work.but(state=working.state)  # What they worked out beside their reply is not asked for again.
    onward = ladder.go_on(lesson, work, scene.voice)
    if lesson and _also_answers(scene, lesson, answered.step, onward.work):
        onward = ladder.go_on(lesson, onward.work, scene.voice)
    if scene.says("unable") and onward.work.open and ladder.can_nudge(onward.work):  # "Up, but the 9 can't go up."
        onward = ladder.nudge(onward.work.open, onward.work, scene.voice)
    move = ladder.led_by(_what_it_showed(answered, lesson) or _why(scene, answered.step), onward)
    return replace(move, opening=_agree(scene, answered.step, move), stance="right")


def _also_answers(scene: Scene, lesson: Lesson, answered: Step, work: Work) -> bool:
    """ "5, so up" gives a digit and then the word that we were about to ask for. "56" is a choice and its result."""
    message, asked = scene.facts.message, work.waiting("rung", "mend")
    if asked is None or ladder.on_last_rung(lesson, work):
        return False
    was_a_word = bool(answered.rejects) or not NUMERAL.search(answered.expected or "")
    if was_a_word == bool(asked.step.rejects):
        return False
    if was_a_word:
        is_only_that = NUMERAL.findall(message) == NUMERAL.findall(asked.step.expected or "")
        return is_only_that and judge_step(message, asked.step, lesson.question) == "correct"
    rest = scene.cues.since("joins", message)
    return scene.says("joins") and judge_step(rest, asked.step, lesson.question) == "correct"


def _why(scene: Scene, step: Step) -> str:
    """For one who gets a step right and doubts it, where the step has no purpose to tell."""
    if scene.facts.explanation:
        return ""
    told = step.reason or scene.own_note() if scene.says(("doubting", "why_though")) else ""
    return "" if scene.lesson and leaks(told, scene.lesson.question) else told


def _what_it_showed(answered: OpenStep, lesson: Lesson | None) -> str:
    cause = answered.slip.cause if answered.kind == "probe" and answered.slip else None
    diagnosis = recalled(cause, lesson.reading) if cause and lesson else None
    return diagnosis.conclusion if diagnosis and diagnosis.probe == answered.step.question else ""


def _further_on(scene: Scene, lesson: Lesson) -> Move:
    """They have passed over our question, and answered a step that lies ahead."""
    work = scene.work.but(open=None, slip=None, showed_work=True)
    for _ in range(scene.facts.steps_ahead):
        due = lesson.next_step(work)
        work = lesson.past(due, work) if due else work
    return replace(ladder.ask_rung(lesson, work, scene.voice), opening=scene.voice("needed_on_the_way"), stance="right")


def _agree(scene: Scene, step: Step, onward: Move) -> str:
    """Saying a number back shows that we read it. A word said back ("Yes, no") would only confuse."""
    expected = step.expected or ""
    if "=" in expected and expected in onward.body:
        return scene.voice("agreed")
    typed = scene.facts.message.strip()
    if "=" in typed and scene.lesson and scene.facts.working and len(right := scene.facts.working.confirmed) == 1:
        return own_work.confirmation(scene, scene.lesson, right)  # "It's 15" would sound like the answer.
    said_back = scene.voice(
        "step_right_value", answer=typed if "/" in expected and NUMERAL.fullmatch(typed) else expected
    )
    is_safe = not (scene.lesson and leaks(said_back, scene.lesson.question))
    digits = set(filter(str.isdigit, typed))  # "6 × 6" is right for how many sixes there are, and says no 2.
    is_theirs = not digits or "/" in expected or not digits.isdisjoint(expected)
    return said_back if any(map(str.isdigit, expected)) and is_theirs and is_safe else scene.voice("step_right")


def _right_idea(scene: Scene, lesson: Lesson) -> Move:
    """They answered the next step before it was asked, so they have had no help."""
    due, voice = lesson.next_step(scene.work), scene.voice
    work = (lesson.past(due, scene.work) if due else scene.work).but(showed_work=True)
    if not is_a_plan(scene.facts.message, scene.language):  # "Hundreds" leaves nothing to carry out.
        return Move(work=work, opening=voice("right_so_far"), body=lesson.ask, stance="right")
    return Move(work=work, opening=voice("idea_right"), body=voice("what_does_that_give"), stance="right")
