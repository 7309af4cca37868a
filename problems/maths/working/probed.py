"""Going on from a calculation that we asked for in order to show a mistake."""

from problems.maths.checking.compare import same_value
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.read import read
from problems.maths.parsing.stretches import stretches
from problems.maths.working.content import last_question
from problems.maths.working.position import Position
from problems.maths.working.state import State
from problems.maths.working.step import Step
from problems.maths.working.sums import result_of
from problems.maths.working.uses import using


def after_working_out(probe: Step, here: Position) -> State | None:
    """A child who has found 1% of 80 for us is not then taught by way of quarters."""
    found = stretches(last_question(probe.question), here.question.language)
    asked = v.tree_of(found[0].value) if len(found) == 1 else None
    if asked is None or t.is_literal(asked) or t.evaluate(asked) is None or here.is_key(asked):
        return None
    if not same_value(v.Number(asked), read(probe.expected or "", here.question.language)):
        return None  # "In 3 × 5^2, which part does the exponent belong to?" works nothing out.
    state = using(t.Equation(asked, result_of(asked)), here)
    return state if state and state.line != here.state.line else None
