"""The marks of a student's place in a problem, by which a point says where it applies.

They are `any`, `bare`, `story`, `topic:<folder>`, the name of a kind, `step:<rule>` for each step ahead, `step:<rule>=
<word>` where a word answers it, and `mistake:<code>` for a misconception that would go wrong there. Once the student
has a line of their own, they are the marks of that line alone.
"""

from functools import lru_cache

from problems.maths.core import tree as t
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.diagnosis import as_line, as_posed, named
from problems.maths.working.position import Position
from problems.maths.working.registry import tasks_for
from problems.maths.working.stepping import steps_from


def has_mark(mark: str, here: Position) -> bool:
    if mark.startswith("!"):
        return not has_mark(mark[1:], here)
    kind, _, code = mark.partition(":")
    return _would_go_wrong(code, here) if kind == "mistake" else mark in marks_of(here)


def their_line(here: Position) -> t.Node | None:
    """The problem as they have rewritten it, or a whole calculation that they have set down and not worked out."""
    last = here.state.written[-1:]
    unworked = (line for line in last if t.evaluate(line) is not None and here.is_key(line))
    is_a_part = here.reading.task is not None and here.reading.task.kind.resume is not None
    return None if is_a_part else next(unworked, here.state.line)


@lru_cache(maxsize=256)
def marks_of(here: Position) -> frozenset[str]:
    """All but the mistakes."""
    reading = here.reading
    posed = [] if their_line(here) else [(reading.topic, reading.task)]
    tasks = [*posed, *(pair for line in _lines(here) for pair in tasks_for(line))]
    marks = {"any", *(["story"] * bool(reading.story)), *(["bare"] * here.question.bare)}
    marks |= {f"topic:{topic.folder.name}" for topic, _ in tasks[:1] if topic and (posed or here.question.bare)}
    marks |= {task.kind.name for _, task in tasks if task}
    ahead = (rung.draft for rung in steps_from(reading, here.state))
    for step in (*(reading.steps if posed else ()), *ahead):
        marks |= {f"step:{step.rule}", *([f"step:{step.rule}={step.answer}"] * isinstance(step.answer, Term))}
    return frozenset(marks)


def _lines(here: Position) -> list[t.Node]:
    """Their own line, or else what a problem in words has them work out."""
    if line := their_line(here):
        return [line]
    return [] if here.question.bare else [step.fact.left for step in here.reading.steps if step.fact]


@lru_cache(maxsize=2048)
def _would_go_wrong(code: str, here: Position) -> bool:
    posed = [] if their_line(here) else [as_posed(here.reading)]
    return any(named(code, problem, here.question) for problem in (*posed, *map(as_line, _lines(here))))
