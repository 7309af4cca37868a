"""Whether an operation that our steps do without may belong to a sound method of theirs, and so gets no "no"."""

from fractions import Fraction

from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.stories.pieces import rates_in
from problems.maths.working.arithmetic import equality
from problems.maths.working.position import Position
from problems.maths.working.rewriting import numbers_of
from problems.maths.working.settling.acts import Act
from problems.maths.working.stepping import steps_from
from problems.maths.working.sums import result_of
from problems.maths.working.topic import Status


def may_be_their_way(act: Act, whole: t.Node, here: Position) -> bool:
    """`whole` is what is left of the problem, as one calculation."""
    if here.question.bare and all(map(t.is_literal, t.children(t.ungroup(whole)))):
        return True  # A written method has all four operations in it.
    if act.calculation:
        return _would_be_confirmed(act.calculation, here)
    sizes = {t.evaluate(each) for each in act.numbers}
    if _finishes_it(act, whole, here) if sizes else _has_a_step_with_no_calculation(here):
        return True
    if act.way is t.Add:  # What is taken away can be added up first.
        taken = {t.evaluate(term.operand) for term in t.terms(whole) if isinstance(term, t.Neg)}
        return len(taken) > 1 and sizes <= taken
    if act.way in (t.Root, t.Pow):
        return not here.givens >= {*map(t.evaluate, numbers_of(whole))}
    return act.way is not t.Sub and _scales_it_another_way(sizes, whole, here)


def _would_be_confirmed(calculation: t.Node, here: Position) -> bool:
    if t.evaluate(calculation) is None:
        return False
    return equality("", t.Equation(calculation, result_of(calculation)), here).status is Status.RIGHT


def _finishes_it(act: Act, whole: t.Node, here: Position) -> bool:
    """One more for what is left over, the 100 of a percent, or "add 20%"."""
    (number,), question = act.numbers, here.question
    has_more_to_it = t.evaluate(whole) != v.rational(question.key) or question.key_text.endswith("%")
    return isinstance(number, t.Percent) or (has_more_to_it and t.evaluate(number) in (1, 100))


def _has_a_step_with_no_calculation(here: Position) -> bool:
    """It finds a new number, and we cannot tell by which operation."""
    answers = (rung.draft.answer for rung in steps_from(here.reading, here.state) if not (rung.draft.fact or rung.last))
    sizes = (t.evaluate(answer) if isinstance(answer, t.Node) else answer for answer in answers)
    return any(isinstance(size, Fraction | int) and size not in here.givens for size in sizes)


def _scales_it_another_way(sizes: set[Fraction | None], whole: t.Node, here: Position) -> bool:
    """A share can be had by multiplying or by dividing, and a proportion by any of its rates or by halving."""
    if any(size and 0 < size < 1 for size in here.givens):
        return True
    if not sizes or all(map(t.is_literal, t.children(whole))):
        return False
    is_a_proportion = {t.Mul, t.Div} <= {*map(type, t.walk(whole))} and here.reading.story is None
    return sizes <= rates_in(whole) - here.givens or (is_a_proportion and sizes == {2})
