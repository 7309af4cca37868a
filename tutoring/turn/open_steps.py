"""The words of an open step, found from what memory holds, in the student's present language."""

from dataclasses import replace

from problems.language.pack import Language
from problems.maths.checking.question import understand
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft
from problems.maths.working.examples import parallel
from problems.maths.working.hints import hint_step
from problems.maths.working.mending import Slip, redoing
from problems.maths.working.mistakes.diagnosis import recalled
from problems.maths.working.planned import planned
from problems.maths.working.step import Step
from problems.maths.working.stepping import worded
from tutoring.course.grounding import Concept
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import OpenStep, Work
from tutoring.turn.parts import in_hand


def resumed(work: Work, lesson: Lesson | None, note: Concept | None, language: Language) -> Work:
    """`work` as it was loaded, with its open step in words. A step that can no longer be found is closed."""
    lesson = lesson and in_hand(lesson, work)
    if lesson and work.done:
        work = _past_questions(work, lesson)
    if work.open is None or work.open.step.question:
        return _placed(work, lesson) if lesson and work.open else work
    step = check(note, lesson, language) if note else _step(work.open, work, lesson) if lesson else None
    return work.but(open=replace(work.open, step=step) if step else None)


def probe(slip: Slip, work: Work, lesson: Lesson) -> Step | None:
    """The question that goes at the student's slip: the teacher's, or else its rule's."""
    error = lesson.error_listed_as(slip.listed)
    step = lesson.step_from(error.hint, error.hint_answer) if error else None
    if not step and slip.cause and (diagnosis := recalled(slip.cause, lesson.reading)):
        step = Step(diagnosis.probe, diagnosis.expected, nudge="", reason="", accepts=diagnosis.accepts)
    return lesson.filled_in(step, work.state) if step else None


def mend(slip: Slip, lesson: Lesson) -> Step | None:
    draft = None if _is_a_whole_equation(slip.line, lesson.reading.line) else redoing(slip.line)
    return worded(draft, lesson.question) if draft else None


def _is_a_whole_equation(line: t.Node | None, posed: t.Node | None) -> bool:
    """With its letter on both sides it looks like a part that was simplified, and is no calculation to do again."""
    if not (isinstance(line, t.Equation) and isinstance(posed, t.Equation | t.Inequality)):
        return False
    return all(map(t.variables, (line.right, *t.children(posed)))) and line.left not in t.walk(posed)


def easier(work: Work, lesson: Lesson) -> Step | None:
    example = parallel(lesson.reading, work.state, seed=work.easier, easier=True)
    return Step(example.problem, example.answer, nudge="", reason=example.working) if example else None


def proposed(asked: OpenStep, lesson: Lesson) -> Draft:
    assert asked.calculation, "a proposed step has a calculation"
    return planned(lesson.question, [(asked.question, asked.calculation)]).steps[0]


def check(note: Concept, lesson: Lesson | None, language: Language) -> Step:
    question = lesson.question if lesson else understand(note.check, note.check_answer, language)
    return hint_step(note.check, note.check_answer, question)


def _step(asked: OpenStep, work: Work, lesson: Lesson) -> Step | None:
    if asked.kind == "rung":
        due = lesson.next_step(work)
        return due.step if due else None
    if asked.calculation:
        return worded(proposed(asked, lesson), lesson.question)
    if asked.slip:
        return probe(asked.slip, work, lesson) if asked.kind == "probe" else mend(asked.slip, lesson)
    return easier(work, lesson) if asked.kind == "easier" else None


def _past_questions(work: Work, lesson: Lesson) -> Work:
    """Format 1 remembered the questions that were behind the student."""
    while (due := lesson.next_step(work)) and not due.last and due.step.question in work.done:
        work = lesson.past(due, work)
    return work.but(done=())


def _placed(work: Work, lesson: Lesson) -> Work:
    """Format 1 remembered the open step in words. Its reply is judged by them, from the rung with the same answer."""
    asked, place = work.open, work
    if asked is None or asked.kind != "rung":
        return work
    while due := lesson.next_step(place):
        if due.step.expected == asked.step.expected:
            return place
        if due.last:
            break
        place = lesson.past(due, place)
    return work.but(open=replace(asked, kind="probe"))
