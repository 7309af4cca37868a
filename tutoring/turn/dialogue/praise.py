"""Saying that an answer is right, and how it is best written."""

from fractions import Fraction

from problems.maths.checking.forms import Form
from problems.maths.checking.judge import Judgement
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.write import write
from problems.maths.working.drafts import as_said
from problems.maths.working.statement import with_its_capitals
from problems.maths.working.sums import value_of
from tutoring.turn.dialogue.move import Scene
from tutoring.turn.lesson import Lesson

_A_SLIVER = Fraction(1, 100)


def praise(scene: Scene, lesson: Lesson, judgement: Judgement) -> str:
    voice, work, answer = scene.voice, scene.work, judgement.read_as
    if exact := _exactly(judgement, lesson):
        return voice("right_to_its_places", answer=answer, exact=as_said(exact, scene.language))
    if simplest := _simplest(judgement, lesson):
        line = "right_and_the_same" if t.is_decimal(t.unsigned(simplest)) else "right_unsimplified"
        return voice(line, answer=answer, simplest=as_said(simplest, scene.language))
    line = "right_after_errors" if work.attempts else "right" if work.helped else "right_first_try"
    return voice(line, answer=said_back(with_its_capitals(answer, lesson.question)))


def said_back(answer: str) -> str:
    """An answer as it stands in our sentence: words in quotes, so that "no is right" cannot be misread."""
    return f"“{answer}”" if answer.replace(" ", "").isalpha() else answer


def _exactly(judgement: Judgement, lesson: Lesson) -> t.Node | None:
    """The key, where a decimal that runs on has been cut short and no rounding was asked for."""
    said, key = v.unsigned_tree(judgement.value), v.unsigned_tree(lesson.question.key)
    runs_on = isinstance(key, t.Frac | t.Mixed) or (isinstance(key, t.Num) and key.repeating)
    if (
        not (said and key and runs_on and t.is_literal(key) and t.is_decimal(said))
        or Form.ROUNDED in lesson.question.forms
    ):
        return None
    gap = abs(value_of(said) - value_of(key))
    return v.tree_of(lesson.question.key) if 0 < gap < _A_SLIVER else None


def _simplest(judgement: Judgement, lesson: Lesson) -> t.Node | None:
    """For a right fraction that is not in lowest terms, unless the problem asked for just that one."""
    said, key = v.tree_of(judgement.value), v.tree_of(lesson.question.key)
    digits = t.unsigned(said) if said and t.is_literal(said) else None
    size = t.evaluate(said) if said and isinstance(digits, t.Frac | t.Mixed) else None
    if said is None or size is None or lesson.question.forms or said == key:
        return None
    simplest = t.mixed(size) if isinstance(digits, t.Mixed) and size.denominator > 1 else t.number(size)
    if write(simplest) == write(said):
        return None
    is_plainer = key is not None and isinstance(t.unsigned(key), t.Num | t.Percent) and t.evaluate(key) == size
    return key if is_plainer else simplest
