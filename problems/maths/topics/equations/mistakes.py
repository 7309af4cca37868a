"""Mistakes in solving equations and inequalities. Each redoes one move wrongly, on the line as it is written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor

from problems.maths.checking.compare import FLIPPED
from problems.maths.core import tree as t
from problems.maths.core.polynomial import coefficients
from problems.maths.core.values import Region
from problems.maths.topics.equations.balance import (
    INVERSE,
    Change,
    changed,
    changed_side,
    is_linear,
    letter_of,
    removing,
    sides_of,
    slope_and_constant,
    subject_of,
    undoing,
    with_side,
)
from problems.maths.topics.equations.progress import outer_number, written_terms
from problems.maths.topics.equations.steps import common_denominator
from problems.maths.topics.expressions.terms import can_collect, terms_of, tidied, total
from problems.maths.working.drafts import Term, in_decimals
from problems.maths.working.mistakes.probes import put_in
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.sums import value_of


@dataclass(frozen=True)
class _Undoing:
    """A right move on the way to the answer. It takes something off the side `at`."""

    line: t.Node
    change: Change
    at: int

    def but(self, change: Change | None) -> t.Node:
        """The next line, if the far side has this done to it instead."""
        sides = t.children(self.line)
        near = changed_side(sides[self.at], self.change, decimals=in_decimals(self.line))
        far = change.written_on(sides[1 - self.at]) if change else sides[1 - self.at]
        line = with_side(with_side(self.line, self.at, near), 1 - self.at, far)
        return _turned(line) if self.change.flips(self.line) else line

    def repeated(self) -> t.Node:
        return self.but(replace(self.change, operation=INVERSE[self.change.operation]))


def _turned(line: t.Node) -> t.Node:
    return replace(line, sign=FLIPPED[line.sign]) if isinstance(line, t.Inequality) else line


def _undoings(line: t.Node | None) -> Iterator[_Undoing]:
    """The moves that solve `line`. Parentheses are kept while the letter is in only one place."""
    while line is not None and is_linear(line):
        is_scattered = sum(isinstance(part, t.Var) for part in t.walk(line)) > 1
        for at, side in enumerate(t.children(line)):
            if is_scattered or can_collect(side):
                line = with_side(line, at, tidied(side))
        subject, other = sides_of(line)
        if t.variables(other):
            step = _Undoing(line, removing(terms_of(other)[0]), 1 - subject_of(line))
        elif isinstance(subject, t.Var):
            return
        else:
            step = _Undoing(line, undoing(subject), subject_of(line))
        yield step
        line = changed(line, step.change)


def _is_written(change: Change, line: t.Node) -> bool:
    return any(t.unsigned(change.amount) == part for part in t.walk(line))


def _tested(wrong: t.Node, line: t.Node) -> Mistakes:
    """Put the solution of the `wrong` equation into `line`."""
    if isinstance(wrong, t.Equation) and is_linear(wrong):
        slope, constant = slope_and_constant(t.Sub(wrong.left, wrong.right))
        yield put_in(t.number(-constant / slope, decimal=in_decimals(line)), sides_of(line)[0])


@rule
def same_operation_not_inverse(problem: Problem) -> Mistakes:
    if (line := problem.task) is None or any(equals_as_answer(problem)):
        return
    for step in _undoings(line):
        again = [later.repeated() for later in _undoings(step.repeated())]
        for wrong in (step.repeated(), *again):
            if _is_written(step.change, line):
                yield gives(wrong, step.change.operation, amount=step.change.amount).asking(step.change.operation)
            else:
                yield from (mistake.asking("test") for mistake in _tested(wrong, line))


@rule
def stopped_early(problem: Problem) -> Mistakes:
    if not isinstance(problem.task, t.Equation):
        return
    for step in list(_undoings(problem.task))[:0:-1]:
        subject, other = sides_of(step.line)
        is_one_move = isinstance(sides_of(changed(step.line, step.change))[0], t.Var)
        if not t.variables(other):
            replies = [step.change.operation] if is_one_move else []
            yield gives(other, *replies, term=subject, letter=letter_of(subject))


@rule
def coefficient_subtracted(problem: Problem) -> Mistakes:
    for step in _undoings(problem.task):
        if step.change.operation is Term.DIVIDE and abs(value_of(step.change.amount)) > 1:
            yield gives(step.but(Change(Term.SUBTRACT, step.change.amount)), Term.DIVIDE, amount=step.change.amount)


@rule
def divided_one_term(problem: Problem) -> Mistakes:
    line = problem.task
    if isinstance(line, t.Equation) and is_linear(line):
        (a, b), (c, d) = map(slope_and_constant, sides_of(line))
        if not c:
            yield put_in(t.number(d / a - b), sides_of(line)[0])


@rule
def whole_term_not_scaled(problem: Problem) -> Mistakes:
    line = problem.task
    if not (isinstance(line, t.Equation) and is_linear(line)) or common_denominator(line) == 1:
        return
    by = t.number(common_denominator(line))
    for missed in (term for term in written_terms(line) if outer_number(term).denominator == 1):
        sides = (
            [each if each == missed else tidied(t.Mul(by, each)) for each in terms_of(side)]
            for side in t.children(line)
        )
        check = t.Mul(by, t.unsigned(missed))
        yield gives(t.Equation(*map(total, sides)), tidied(check), by=by, sum=check)


@rule
def one_side_only(problem: Problem) -> Mistakes:
    for step in _undoings(problem.task):
        if problem.task and not step.change.scales and _is_written(step.change, problem.task):
            far = t.children(step.line)[1 - step.at]
            if not t.variables(far) and not t.variables(step.change.amount):
                calculation = step.change.written_on(far)
                yield gives(step.but(None), tidied(calculation), sum=calculation)


@rule
def equals_as_answer(problem: Problem) -> Mistakes:
    line = problem.task
    if not isinstance(line, t.Equation) or not is_linear(line) or t.variables(line.left):
        return
    if isinstance(line.left, t.Add | t.Sub | t.Mul | t.Div) and not isinstance(line.right, t.Var):
        worth = value_of(line.left)
        slope, constant = slope_and_constant(line.right)
        for result in (worth, slope * worth + constant):
            yield gives(result, worth, left=line.left)


@rule
def sign_not_flipped(problem: Problem) -> Mistakes:
    for step in _undoings(problem.task):
        if step.change.flips(step.line):
            yield gives(_turned(changed(step.line, step.change)), Term.FLIP, amount=step.change.amount)


@rule
def reversed_equation(problem: Problem) -> Mistakes:
    key = problem.key_tree
    if isinstance(key, t.Equation) and not problem.task and len(names := sorted(t.variables(key))) == 2:
        first, second = map(t.Var, names)
        yield gives(t.substitute(key, {first.name: second, second.name: first}))


@rule
def inequality_turned(problem: Problem) -> Mistakes:
    key = problem.key_tree
    if not isinstance(key, t.Inequality) or not t.variables(key) or key.sign not in FLIPPED:
        return
    turned, letter = replace(key, sign=FLIPPED[key.sign]), letter_of(key)
    mistake = gives(Region(((turned,),)), "no", letter=letter, number=_inside(turned), task=problem.task or key)
    yield mistake.asking("written") if isinstance(problem.task, t.Inequality) else mistake


def _inside(inequality: t.Inequality) -> int:
    """An easy number that satisfies `inequality` and is not on its boundary."""
    offset, slope, *_ = (coefficients(t.Sub(inequality.left, inequality.right)) or []) + [Fraction(0)] * 2
    boundary = -offset / slope if slope else Fraction(0)
    above = (inequality.sign in ">≥") == (slope > 0)
    return max(0, floor(boundary) + 1) if above else min(0, ceil(boundary) - 1)
