"""Which skills a problem from outside the bank trains."""

from typing import TYPE_CHECKING

from problems.course import graph
from problems.maths import tree as t
from problems.maths.language import Language
from problems.maths.polynomial import coefficients

if TYPE_CHECKING:
    from problems.maths.question import Question


def skills_for(text: str, question: "Question | None", language: Language) -> tuple[str, ...]:
    """Skills of the course, best first, or () if none fits."""
    found = _by_structure(question.task) if question and question.task else []
    return tuple(slug for slug in dict.fromkeys(found) if slug in graph().skills)


def _by_structure(task: t.Node) -> list[str]:
    if isinstance(task, t.Equation):
        return ["one_step_equations"] if len(coefficients(task) or ()) == 2 else []
    if any(isinstance(part, t.Neg) for part in t.walk(task)):
        return ["integer_addition" if isinstance(task, t.Add) else "integer_subtraction"]
    return []
