"""Kinds of problem that come down to a formula. In a formula, a, b, c and d stand for the task's parts in turn."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial

from problems.language.pack import get_language
from problems.language.pack import gettext_noop as _
from problems.maths.checking.forms import round_to, size_of, written_places
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.read import read_tree
from problems.maths.working.drafts import Draft, Drawing, Field, Line, Place, Route, Sentences, ask, decimal
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, Reply, gives
from problems.maths.working.statement import Statement
from problems.maths.working.sums import result_of, work_out
from problems.maths.working.topic import Kind, Quantity, Task

_MOST_PLACES = 4


def filled(formula: str, *parts: t.Node) -> t.Node:
    return t.substitute(_parsed(formula), dict(zip("abcd", parts, strict=False)))


def worked(formula: str, *parts: t.Node) -> t.Node:
    return result_of(filled(formula, *parts))


def line_of(formula: str) -> Callable[..., t.Node]:
    """A kind's `line`."""
    return partial(filled, formula)


def values_of(*unnamed: str, **named: str) -> Callable[..., Iterator[Quantity]]:
    """A kind's `quantities`. A keyword is the list in the topic's words that names that value."""

    def quantities(*parts: t.Node) -> Iterator[Quantity]:
        yield from (Quantity(worked(formula, *parts), called) for called, formula in named.items())
        yield from (Quantity(worked(formula, *parts)) for formula in unnamed)

    return quantities


def wrong_formula(problem: Problem, formulas: Mapping[str, str], *replies: Reply) -> Mistakes:
    """What a misconception gives, from the formula that it would use for each kind of problem."""
    if problem.kind in formulas:
        yield gives(worked(formulas[problem.kind], *problem.parts), *replies)


def find(
    calculation: t.Node, question: Sentences, reason: Sentences, figure: Drawing | None = None, **fields: Field | Line
) -> Draft:
    """A step that asks for a quantity by what it means. Only the nudge writes out the calculation."""
    step = work_out(calculation, question, reason, (), figure, **fields)
    if "{sum}" in "".join(question):
        return step
    return replace(step, nudge=Line(_("That is {sum}. What does it make?"), {"sum": calculation}))


def found(step: Draft) -> t.Node:
    """The number that a step finds."""
    if not isinstance(step.answer, t.Node):
        raise TypeError(step.rule)
    return step.answer


def in_turn(*steps: Draft) -> Route:
    """A route whose working in brief is what its last step finds."""
    return Route(steps, steps[-1].reason)


def as_rounded(task: Task, statement: Statement) -> Iterator[Task]:
    """`task`, rounded as the problem asks. A key may have been rounded without a word of it."""
    places, key = statement.question.places, v.tree_of(statement.key)
    if places is None:
        yield task
        places = written_places(key) if key else None
    if places is not None and 0 <= places <= _MOST_PLACES and (places or statement.question.places == 0):
        yield replace(task, kind=_rounding(task.kind, places))


@cache
def _rounding(kind: Kind, places: int) -> Kind:
    def routes(*parts: t.Node) -> Iterator[Route]:
        return (in_turn(*_rounded(route.steps, places)) for route in kind.routes(*parts))

    return replace(also_saying(kind, _ROUND_TO[places]), routes=routes, line=None)


def also_saying(kind: Kind, *instructions: str) -> Kind:
    if callable(pose := kind.wording):
        return replace(kind, wording=lambda *parts: Line(("{posed}", *instructions), {"posed": pose(*parts)}))
    said = (pose,) if isinstance(pose, str) else pose
    return replace(kind, wording=(*said, *instructions))


_ROUND_TO = (
    _("Round to the nearest whole number."),
    _("Round to the nearest tenth."),
    _("Round to the nearest hundredth."),
    _("Round to the nearest thousandth."),
    _("Round to 4 decimal places."),
)


def _rounded(steps: Sequence[Draft], places: int) -> Sequence[Draft]:
    *before, last = steps
    exact = last.answer
    size = size_of(exact) if isinstance(exact, t.Node) else None
    if not isinstance(exact, t.Node) or size is None or size == round_to(size, places):
        return steps
    if isinstance(exact, t.Frac) and last.fact:
        exact, steps = last.fact.left, before
    further = decimal(Fraction(int(size * 10 ** (places + 2)), 10 ** (places + 2)))
    if t.is_literal(exact):
        question = _("Now round {exact} to the {place} place. What do you get?")
        nudge = _(
            "Look at the digit just after the {place} place of {exact}. With 5 or more, round up. What do you get?"
        )
    else:
        question = _("Work out {exact} on a calculator, and round it to the {place} place. What do you get?")
        nudge = _("A calculator starts {further}. What is that, rounded to the {place} place?")
    reason = _("Rounded, {exact} is {answer}.")
    answer = decimal(round_to(size, places))
    return [
        *steps,
        ask("round_off", question, nudge, reason, answer, exact=exact, place=Place(-places), further=further),
    ]


@cache
def _parsed(formula: str) -> t.Node:
    tree = t.Var(formula) if formula in tuple("abcd") else read_tree(formula, get_language())
    if tree is None:
        raise ValueError(f"Not a formula: {formula}")
    return tree
