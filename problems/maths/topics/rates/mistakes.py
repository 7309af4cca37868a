"""Rates and proportions."""

from fractions import Fraction
from math import prod

from problems.maths.core import tree as t
from problems.maths.topics.rates.steps import terms_of
from problems.maths.working.mistakes.parts import decimal
from problems.maths.working.mistakes.probes import wrong_size
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule


def _in_proportion(problem: Problem) -> list[Fraction]:
    """a, b and c, where a goes with b and the problem asks what goes with c."""
    if problem.kind == "scaling":
        return problem.sizes
    if problem.kind == "in_a_ratio" and len(problem.sizes) == 3:
        known, *pair = problem.sizes
        return next(([a, b, known] for a, b in (pair, pair[::-1]) if b * known / a == problem.key_size), [])
    terms = terms_of(problem.task) if problem.task else None
    return [size for term in terms or () if (size := t.evaluate(term))]


@rule
def added_instead_of_scaling(problem: Problem) -> Mistakes:
    if sizes := _in_proportion(problem):
        old, other, new = sizes
        if old not in (new, other) and other + new > old:
            result, names = decimal(other + new - old), {"old": decimal(old), "new": decimal(new)}
            if new % old and problem.bare:
                yield gives(result, "no").asking("on_a_half")
            elif new % old and t.decimal_places(other / old) is not None:
                yield gives(result, decimal(other / old), other=decimal(other), **names).asking("for_one")
            else:
                yield gives(result, new / old, **names)


@rule
def proportion_set_up_wrongly(problem: Problem) -> Mistakes:
    if (sizes := _in_proportion(problem)) and (key := problem.key_size):
        yield from (wrong_size(decimal(Fraction(prod(sizes)) / size**2), key) for size in sizes)
