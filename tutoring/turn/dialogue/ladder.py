"""Ways up a problem's ladder of steps: ask, go smaller, do one together, work an example, hand back."""

import re
from dataclasses import replace

from problems.language.cues import Cues, sentences
from problems.language.pack import Language
from problems.language.phrases import NUMERAL
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.working import claims
from problems.maths.working.content import last_question
from problems.maths.working.drafts import as_said
from problems.maths.working.examples import parallel
from problems.maths.working.explaining import mark
from problems.maths.working.mending import Slip, redoing
from problems.maths.working.mistakes.wording import CONCLUSIONS
from problems.maths.working.position import Position, Working
from problems.maths.working.registry import tasks_for
from problems.maths.working.rewriting import alike
from problems.maths.working.state import State
from problems.maths.working.step import Step
from problems.maths.working.stepping import broken_down, is_hard
from problems.maths.working.story_claims import past_the_choice, past_the_division
from problems.maths.working.uses import using
from prompts.wording import Voice
from tutoring.turn import open_steps
from tutoring.turn.dialogue.coaching import coach
from tutoring.turn.dialogue.move import Move, join
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import OpenStep, Work

# A probe's question of this many words can be put again without the remark that led up to it.
_STANDS_ALONE = 8
_A_WHOLE_QUESTION = 5  # words: "What do you get?" is none.


def on_last_rung(lesson: Lesson, work: Work) -> bool:
    due = lesson.next_step(work) if work.waiting("rung") else None
    return due is not None and due.last


def can_nudge(work: Work) -> bool:
    return work.open is not None and bool(work.open.step.nudge) and not work.open.nudged


def ask(open_step: OpenStep, work: Work, voice: Voice) -> Move:
    step = open_step.step
    # A hint that only tells still has to leave the student something to do.
    task = voice("try_that") if step.expected is None and "?" not in open_step.asked else ""
    return Move(
        work=work.but(open=open_step, on_ladder=work.on_ladder or open_step.kind == "rung"),
        body=join("" if open_step.nudged else step.lead, open_step.asked, task),
        aim="Ask the next small step.",
        figure=step.figure,
        gave_help=True,
    )


def ask_rung(lesson: Lesson, work: Work, voice: Voice) -> Move:
    due = lesson.next_step(work)
    if due is None:
        return coach(lesson, work, voice)
    move = ask(OpenStep(due.step), work, voice)
    return replace(move, body=voice("put_together", question=move.body)) if move.body == lesson.ask else move


def nudge(open_step: OpenStep, work: Work, voice: Voice) -> Move:
    return replace(ask(replace(open_step, nudged=True), work, voice), aim="Ask the same step in an easier way.")


def go_on(lesson: Lesson | None, work: Work, voice: Voice) -> Move:
    """Leave the open step behind, and ask what follows it."""
    finished = work.open
    if lesson is None or work.closed:
        return hand_back(lesson, work.but(open=None), voice)
    work = finishing(lesson, work)
    if finished and finished.kind == "probe" and (smaller := where_they_slipped(lesson, work)):
        work = work.past_the_slip().but(state=smaller)
        return ask_rung(lesson, lesson.past_probe(finished.step, work), voice)
    if work.slip and finished and finished.kind == "probe" and (step := open_steps.mend(work.slip, lesson)):
        return ask(OpenStep(step, "mend", slip=work.slip), work, voice)
    if work.slip and work.slip.line and finished and finished.kind == "probe" and not work.help_requests:
        line = as_said(work.slip.line, lesson.question.language)
        return Move(work=work.but(showed_work=True), body=voice("fix_your_line", line=line), gave_help=True)
    if finished and finished.kind == "check" and not work.on_ladder:
        return hand_back(lesson, work, voice, line="back_to_yours")
    move = ask_rung(lesson, work.past_the_slip(), voice)
    if finished and move.work.open and _hides_the_calculation(finished, lesson, move.work):
        return nudge(move.work.open, move.work, voice)
    if finished and finished.kind in ("check", "easier") and move.work.open:
        return replace(move, body=voice("back_to_yours", question=move.body))
    return move


def let_go(lesson: Lesson, work: Work, voice: Voice) -> Move:
    """On from a question that they have not answered, and which so cannot stand for a step."""
    if work.waiting("check") and not work.on_ladder:
        return ask_rung(lesson, work.but(open=None), voice)
    probe = work.waiting("probe")
    if probe is None or lesson.past_probe(probe.step, work) == work:
        return go_on(lesson, work, voice)
    return ask_rung(lesson, past_what_it_shows(probe.slip, lesson, work).past_the_slip().but(open=None), voice)


def _hides_the_calculation(probe: OpenStep, lesson: Lesson, work: Work) -> bool:
    """They have just told us which operation the step takes, and would be asked the step in the same words again."""
    wording = probe.slip.wording if probe.kind == "probe" and probe.slip else None
    due = lesson.next_step(work) if wording and wording.asks_the_operation else None
    if not (due and due.draft and due.draft.fact):
        return False
    calculation = as_said(due.draft.fact.left, lesson.question.language)
    return calculation not in due.step.question and calculation in due.step.nudge


def where_they_slipped(lesson: Lesson, work: Work) -> State | None:
    """One who has the wrong method for a step's calculation is taught that, and not just asked it again."""
    slip, due = work.slip, lesson.next_step(work)
    calculation = due.draft.fact.left if due and due.draft and due.draft.fact else None
    if not (slip and slip.cause and slip.wording and calculation and is_hard(calculation)):
        return None
    is_its_own = any(slip.cause.code in topic.mistakes for topic, _task in tasks_for(calculation))
    if not (is_its_own and (line := slip.cause.line or lesson.reading.line) and alike(line, calculation)):
        return None
    return broken_down(lesson.reading, work.state, claims.Move(slip.wording.method) if slip.wording.method else None)


def in_pieces(lesson: Lesson, work: Work, voice: Voice) -> Move | None:
    """The first of the smaller steps of the calculation that is due, if it has any."""
    smaller = broken_down(lesson.reading, work.state)
    return ask_rung(lesson, work.but(state=smaller), voice) if smaller else None


def taking_in(working: Working | None, lesson: Lesson, work: Work) -> Work:
    """The work, moved on to where the student's right lines have brought it."""
    if working is None or not working.confirmed:
        return work
    moved = work.but(state=working.state, showed_work=True, slip=None)
    stays = work.waiting("rung") and not lesson.leaves_step(work, working.state)
    return moved if stays else moved.but(open=None)


def finishing(lesson: Lesson, work: Work) -> Work:
    """The work with what the open step found put to use."""
    finished, work = work.open, work.but(open=None)
    if finished is None or finished.kind in ("check", "easier"):
        return work
    if finished.kind == "rung":
        due = lesson.next_step(work)
        return lesson.past(due, work) if due else work
    if finished.kind == "proposed" and (fact := open_steps.proposed(finished, lesson).fact):
        return work.but(state=work.state.writing(fact))
    work, wording = past_what_it_shows(finished.slip, lesson, work), finished.slip.wording if finished.slip else None
    if wording and (wording.has_divided or wording.probe in CONCLUSIONS):
        return work  # The numbers of a test are no part of the solution.
    redone = redoing(finished.slip.line) if finished.slip else None
    if finished.slip is None or redone is None or redone.fact is None:
        work = lesson.past_probe(finished.step, work)
        return _past_the_digits(lesson, work) if wording and wording.has_digits else work
    asked_again = open_steps.mend(finished.slip, lesson)
    if finished.kind == "probe" and asked_again and asked_again.expected != finished.step.expected:
        return work
    state = using(redone.fact, Position(lesson.reading, work.state)) or work.state.writing(redone.fact)
    return work.but(state=state, slip=None)


def past_what_it_shows(slip: Slip | None, lesson: Lesson, work: Work) -> Work:
    """A slip in a story may show that they chose the right operation, or even carried it out."""
    story, topic, here = lesson.reading.story, lesson.reading.topic, Position(lesson.reading, work.state)
    if not (story and slip and slip.cause):
        return work
    if slip.wording and slip.wording.has_divided:
        return work.but(state=past_the_division(story.whole, here) or work.state)
    return work.but(state=past_the_choice(here)) if topic and slip.cause.code in topic.mistakes else work


def _past_the_digits(lesson: Lesson, work: Work) -> Work:
    """One who gives 2.4 for 0.3 × 0.8 is not asked for 3 × 8."""
    due = lesson.next_step(work)
    if due is None or due.last or due.draft is None or due.draft.fact is None:
        return work
    found, key = (re.sub(r"\D", "", text).strip("0") for text in (due.step.expected or "", lesson.question.key_text))
    return lesson.past(due, work) if found == key and isinstance(due.draft.fact.left, t.Mul) else work


def do_together(step: Step, lesson: Lesson | None, work: Work, voice: Voice) -> Move:
    """Give the step's answer and its reason, then ask the next."""
    told = step.reason or (voice("step_is", answer=step.expected) if step.expected else "")
    if work.open and work.open.nudged and "\n" not in told:
        told = join(*(sentence for sentence in sentences(told) if sentence not in step.nudge))
    if lesson and not work.answer_known and (lesson.expects_key(step) or leaks(told, lesson.question)):
        told = ""
    move = go_on(lesson, work, voice)
    return replace(move, body=join(told, move.body), aim="Give this step's answer and reason, then ask the next step.")


def work_example(lesson: Lesson, work: Work, voice: Voice, *, line: str = "example") -> Move | None:
    """A parallel problem worked through, then the student's own handed back. None if there is no such problem."""
    example = parallel(lesson.reading, work.state, seed=work.examples)
    if example is None:
        return None
    work = work.but(examples=work.examples + 1)
    rung = work if work.waiting("rung") else ask_rung(lesson, work, voice).work
    back = voice("back_to_yours", question=rung.open.step.question if rung.open else lesson.ask)
    return Move(
        work=rung, body="\n".join((voice(line, problem=example.problem), example.working, back)), gave_help=True
    )


def hand_back(lesson: Lesson | None, work: Work, voice: Voice, *, line: str = "again") -> Move:
    """Put the question that is waiting once more: the open step, the problem, or the choice of a next one."""
    aim = "Bring the student back to the question that is waiting."
    if work.open:
        question = _put_again(work.open)
        leads_itself_in = line in ("again", "look_again") and ": " in question
        return Move(work=work, body=question if leads_itself_in else voice(line, question=question), aim=aim)
    if lesson is None:
        return Move(work=work.but(offer="next"), body=voice("no_problem"), aim=aim)
    if work.closed:
        return Move(work=work.but(offer="next"), body=voice("offer_next"), aim="Offer another problem.")
    if work.showed_work:
        return Move(work=work, body=voice("whats_next"), aim="Ask for their next line.")
    return Move(work=work, body=voice(line, question=lesson.ask), aim=aim)


def still_asking(work: Work, language: Language, *, briefly: bool = False) -> Move:
    """The open question, which they have just read: without what set it up, where it makes sense by itself.

    It is put `briefly` after an explanation, which has set it up again.
    """
    assert work.open, "a question is open"
    asked = _put_again(work.open)
    last = last_question(asked)
    is_whole = NUMERAL.search(last) or len(last.split()) >= _A_WHOLE_QUESTION
    stands_alone = is_whole and last.endswith("?") and not Cues(language, "working").within("points_back", last)
    # "Put it in for x" is no lead-up. It is half of the question.
    orders = (each for each in sentences(asked) if Cues(language, "guard", well_spelt=True).starts("task", each))
    is_a_sum = briefly and len(NUMERAL.findall(last)) > 1
    start = min(asked.rfind(last), asked.find(last if is_a_sum else next(orders, last))) if stands_alone else 0
    aim = "Take up what they said, and bring them back to the question that is waiting."
    return Move(work=work, body=asked[start:], aim=aim)


def _put_again(asked: OpenStep) -> str:
    """A teacher's probe may open with a remark on the answer. Ours open only with what their question needs."""
    *before, last = sentences(asked.asked)
    has_remark = asked.kind == "probe" and asked.slip and asked.slip.listed and not NUMERAL.search(join(*before))
    return last if has_remark and len(last.split()) >= _STANDS_ALONE else asked.asked


def explained(told: str, move: Move) -> Move:
    """Led by the answer to their question, which they will not be given in the same words again."""
    work = move.work.but(explanations=(*move.work.explanations, mark(told)))
    return replace(led_by(told, move), work=work, gave_help=True)


def led_by(sentence: str, move: Move) -> Move:
    return replace(move, body=join(sentence, move.body))
