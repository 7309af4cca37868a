"""Mistakes in solving quadratic equations. Each gives the set of solutions that a student would end with."""

from collections.abc import Iterable
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.symbolic import roots
from problems.maths.topics.equations.balance import letter_of, slope_and_constant
from problems.maths.topics.expressions.terms import terms_of
from problems.maths.topics.factoring.shapes import common_factor
from problems.maths.topics.quadratics import shapes
from problems.maths.working.drafts import decimal
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import TEST_A_ROOT, Wording
from problems.maths.working.sums import result_of, value_of

WORDING = {
    "root_signs_reversed": Wording(
        "Signs of the roots reversed",
        "Gave the opposite of each root: read it straight from its factor, or used b for -b.",
        _("Your numbers are the right size, so let's check their signs."),
        TEST_A_ROOT,
        note="zero_product",
    ),
    "negative_root_missed": Wording(
        "Negative square root missed",
        "Took only the positive square root.",
        _("That is one solution, but two different numbers have the same square."),
        _("Is a negative number times itself positive or negative?"),
        note="two_square_roots",
    ),
    "zero_root_lost": Wording(
        "Divided by the letter",
        "Divided both sides by the letter, and lost the solution 0.",
        _("That is one solution. Dividing by the letter can hide another."),
        _("Move every term to one side. What is the greatest common factor of {side}?"),
        note="zero_product",
    ),
    "halved_for_square_root": Wording(
        "Halved instead of a square root",
        "Divided by 2 to undo a square.",
        _("It looks like you halved to undo the square."),
        TEST_A_ROOT,
        note="square_root",
    ),
    "divided_by_a_alone": Wording(
        "Formula over a or 2, not 2a",
        "Divided by a, or by 2, in the quadratic formula instead of by 2a.",
        _("Let's look at the bottom of the formula."),
        _("The whole top is divided by 2a. What is {sum}?"),
        note="the_quadratic_formula",
    ),
}


def _rational_roots(problem: Problem) -> list[Fraction]:
    if problem.task is None or shapes.degree_of(problem.task) != 2:
        return []
    return [value_of(root) for root in roots(problem.task)]


def _solutions(sizes: Iterable[Fraction], line: t.Node) -> v.Value:
    numbers = tuple(v.Number(t.number(size), name=letter_of(line).name) for size in sorted(set(sizes)))
    return v.Several(numbers) if len(numbers) > 1 else numbers[0]


def _tested(sizes: list[Fraction], line: t.Node) -> Mistakes:
    """In either order, since a list's order counts in matching a mistake."""
    letter, side = letter_of(line), next(side for side in t.children(line) if t.variables(side))
    wrong = t.number(max(sizes))
    comes_to = result_of(t.substitute(side, {letter.name: wrong}))
    for answer in _in_either_order(sizes, line):
        yield gives(answer, comes_to, letter=letter, side=side)


def _in_either_order(sizes: list[Fraction], line: t.Node) -> list[v.Value]:
    answer = _solutions(sizes, line)
    return [answer, v.Several(answer.items[::-1])] if isinstance(answer, v.Several) else [answer]


@rule
def root_signs_reversed(problem: Problem) -> Mistakes:
    sizes = _rational_roots(problem)
    if sizes and sum(sizes) and problem.task:
        yield from _tested([-size for size in sizes], problem.task)


@rule
def negative_root_missed(problem: Problem) -> Mistakes:
    sizes = _rational_roots(problem)
    if len(sizes) == 2 and problem.task and (shape := shapes.squared(problem.task)):
        rising = slope_and_constant(shape.power.left)[0] > 0
        yield gives(_solutions([sizes[rising]], problem.task), "positive")


@rule
def zero_root_lost(problem: Problem) -> Mistakes:
    sizes = _rational_roots(problem)
    if len(sizes) == 2 and 0 in sizes and problem.task:
        side = shapes.standard(problem.task).left
        yield gives(_solutions(filter(None, sizes), problem.task), common_factor(terms_of(side)), side=side)


@rule
def halved_for_square_root(problem: Problem) -> Mistakes:
    if problem.task and shapes.degree_of(problem.task) == 2:
        a, b, c = shapes.abc(problem.task)
        for sizes in ([-c / a / 2], [c / a / 2, -c / a / 2]) if not b and c < 0 else ():
            yield from _tested(sizes, problem.task)


@rule
def divided_by_a_alone(problem: Problem) -> Mistakes:
    if (sizes := _rational_roots(problem)) and problem.task and sum(sizes):
        a = shapes.abc(problem.task)[0]
        for scale in {Fraction(2), a} - {Fraction(1)}:
            for answer in _in_either_order([size * scale for size in sizes], problem.task):
                yield gives(answer, 2 * a, sum=t.Mul(t.number(2), decimal(a)))
