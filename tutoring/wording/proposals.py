"""What a model proposes beside its words. None of it counts until it has been checked."""

from problems.language.pack import get_language
from problems.maths.checking.find import mentions
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.write import write
from problems.maths.parsing.read import read_tree
from problems.maths.working.sums import is_slashed_division
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import Work

# What a problem may use without stating it: a half, a week, a dozen, a percent, an hour.
_UNSTATED = {1, 2, 7, 10, 12, 24, 60, 100, 1000}


def step_calculation(text: str, lesson: Lesson, work: Work) -> t.Node | None:
    """The arithmetic behind a model's question, if it uses only numbers that the student has, and not the key."""
    text = text.partition("=")[0]  # We work out the result ourselves.
    calculation = read_tree(text, get_language()) if text else None
    if calculation and is_slashed_division(calculation):
        calculation = t.Div(*t.children(calculation))
    if calculation is None or t.is_literal(calculation) or t.evaluate(calculation) is None:
        return None
    question = lesson.question
    stated = (tree for found in mentions(question.text, question.language) for tree in v.trees_in(found.value))
    had = {t.evaluate(part) for tree in (*stated, *work.state.written) for part in t.walk(tree)}
    is_one_step = all(map(t.is_literal, t.children(t.ungroup(calculation))))
    if not is_one_step and t.evaluate(calculation) == v.rational(question.key):
        return None  # It is the whole solution, which our nudge would read out to them.
    used = {part.value for part in t.walk(calculation) if isinstance(part, t.Num)}
    return calculation if used <= had | _UNSTATED and not leaks(f"{write(calculation)}?", question) else None


def heads_for_their_mistake(text: str, lesson: Lesson, work: Work) -> bool:
    """A step that gives an answer which we have marked wrong either misleads them or tells them nothing new."""
    calculation = step_calculation(text, lesson, work)
    tried = (read_tree(answer, lesson.question.language) for answer in work.tried)
    return calculation is not None and any(tree and t.evaluate(tree) == t.evaluate(calculation) for tree in tried)
