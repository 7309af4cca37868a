"""Equations whose letter cancels, so that every number is a solution or none is."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.equations import steps
from problems.maths.topics.equations.balance import is_true, letter_of, relation, removing, sign_of, slope_and_constant
from problems.maths.topics.equations.moves import Stage, which
from problems.maths.topics.expressions.steps import has_parentheses
from problems.maths.topics.expressions.terms import terms_of, tidied
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Route, Term, ask, in_decimals, route
from problems.maths.working.topic import Following, Status


def solve(line: t.Node) -> Iterator[Route]:
    taken, current = list[Draft](), line
    while t.variables(current) and (stage := _tidying(current)):
        current = stage[-1].line or current
        taken += stage if t.variables(current) else [replace(step, line=None) for step in stage]
    if t.variables(current):
        term = _letter_term(current)
        question = _("In {line}, {letter} is on both sides. Which operation gets rid of the {theirs}?")
        purpose = _(
            "Both sides have the same amount of {letter}. Canceling it with its opposite leaves plain numbers, which "
            "are easy to compare."
        )
        taken.append(which(current, removing(term), question, theirs=term).because(purpose))
    left, right = (t.number(slope_and_constant(side)[1], decimal=in_decimals(line)) for side in t.children(current))
    rest = relation(left, sign_of(line), right)
    yield route([*taken, *concluding(rest)], _("The letters cancel, and {rest} is left."), rest=rest)


def concluding(rest: t.Node) -> list[Draft]:
    """From a line with no letters left, to how many solutions there are."""
    holds = is_true(rest)
    truth = ask(
        "is_it_true",
        _("The letters cancel, and {rest} is left. Is that true?"),
        _("Look only at the numbers in {rest}. Is it true, yes or no?"),
        _("{rest} is always true.") if holds else _("{rest} is never true."),
        Term.YES if holds else Term.NO,
        rest=rest,
    ).because(
        _(
            "With the letters gone, the values we pick for them make no difference. Everything depends on whether "
            "{rest} holds."
        )
    )
    count = ask(
        "how_many_solutions",
        _("No letter is left to change that. So how many solutions are there?"),
        _("Whatever you try, you end at {rest}. Does that give no solution, or infinitely many?"),
        _("It is true whatever you try, so there are infinitely many solutions.")
        if holds
        else _("Nothing can make it true, so there is no solution."),
        Term.INFINITELY_MANY if holds else Term.NO_SOLUTION,
        rest=rest,
    ).because(
        _(
            "Every value we could try leads to the same line, {rest}. So the values all work together or all fail "
            "together."
        )
    )
    return [truth, count]


def follow(move: Move, line: t.Node) -> Following | None:
    if move.verb in ("expand", "combine") and _tidying(line):
        return Following(Status.RIGHT)
    if move.verb in ("add", "subtract") and not _tidying(line):
        change = removing(_letter_term(line))
        is_that_change = move == Move(change.operation, (change.amount,))
        return Following(Status.RIGHT, next(solve(line)).steps[1:]) if is_that_change else None
    return None


def variant(random: Random, line: t.Node) -> tuple[t.Node, ...]:
    outside, inside, gap = map(t.number, random.sample(range(2, 7), 3))
    left = t.Mul(outside, t.Group(t.Add(letter_of(line), inside)), implicit=True)
    return (t.Equation(left, tidied(random.choice([left, t.Add(left, gap)]))),)


def _tidying(line: t.Node) -> Stage:
    return steps.opening(line) if any(map(has_parentheses, t.children(line))) else steps.collecting(line)


def _letter_term(line: t.Node) -> t.Node:
    return next(term for term in terms_of(t.children(line)[1]) if t.variables(term))
