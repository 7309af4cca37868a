"""Ratios."""

from fractions import Fraction

from problems.maths.core import tree as t
from problems.maths.core.values import Ratio, Value
from problems.maths.working.mistakes.parts import decimal, fraction, over
from problems.maths.working.mistakes.probes import wrong_size
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule

_WITH_NO_WHOLE = ("simplify_ratio", "ratio_to_one", "combined_ratios", "ratio_of_areas", "ratio_of_volumes")


@rule
def shared_by_one_term(problem: Problem) -> Mistakes:
    if problem.kind == "one_share":
        total, *terms = problem.sizes
        for divisor in (*terms, Fraction(len(terms))):
            if divisor != 1:
                yield gives(decimal(total / divisor), sum(terms), ratio=Ratio(problem.parts[1:]))


@rule
def the_other_share(problem: Problem) -> Mistakes:
    if problem.kind == "one_share" and problem.key_size:
        total, *terms = problem.sizes
        each = total / sum(terms)
        yield from (
            gives(decimal(each * term), problem.key_size / each, ratio=Ratio(problem.parts[1:])) for term in terms
        )


def _two_parts(problem: Problem) -> tuple[int, int] | None:
    if isinstance(problem.key, Ratio) and len(problem.key.parts) == 2:
        return fraction(t.Frac(*problem.key.parts))
    return fraction(problem.key_tree) if problem.key_tree else None


def _like_key(problem: Problem, a: int, b: int) -> t.Node | Value:
    return Ratio((t.number(a), t.number(b))) if isinstance(problem.key, Ratio) else over(a, b)


@rule
def upside_down(problem: Problem) -> Mistakes:
    if (parts := _two_parts(problem)) and all(parts):
        if isinstance(problem.key, Ratio):
            yield gives(_like_key(problem, *parts[::-1]))
        else:
            yield wrong_size(over(*parts[::-1]), Fraction(*parts), than=t.number(1)).asking("number")
    elif (isinstance(problem.task, t.Equation) or problem.kind == "unit_rate") and (size := problem.key_size):
        yield wrong_size(t.number(1 / size), size, than=t.number(1)).asking("number")


def _is_a_story_ratio(problem: Problem) -> bool:
    return isinstance(problem.key, Ratio) and problem.kind not in _WITH_NO_WHOLE


@rule
def part_and_whole_confused(problem: Problem) -> Mistakes:
    compares_groups = problem.kind in ("simplest_form", "fraction_of_group") or _is_a_story_ratio(problem)
    if not problem.bare and compares_groups and (parts := _two_parts(problem)):
        a, b = parts
        for first, second in ((a, b - a), (a, a + b), (b - a, b)):
            if first > 0 and second > 0:
                yield gives(_like_key(problem, first, second))
