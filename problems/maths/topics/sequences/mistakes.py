"""A pattern treated as a times table."""

from problems.maths.core import tree as t
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.sums import result_of


@rule
def pattern_as_proportion(problem: Problem) -> Mistakes:
    if problem.kind not in ("term_of_rising_pattern", "term_of_falling_pattern", "rule_of_rising_pattern"):
        return
    wanted, first, jump = problem.parts
    jumps = t.Mul(jump, wanted)
    if problem.kind == "term_of_falling_pattern":
        results: list[t.Node] = [t.Sub(first, jumps)]
    else:
        results = [jumps, t.Mul(first, wanted), t.Add(jumps, first)]
    for result in results:
        if t.variables(result):
            yield gives(result, first)
        else:
            yield gives(result_of(result), result_of(t.Sub(wanted, t.number(1))), wanted=wanted).asking("jumps")
