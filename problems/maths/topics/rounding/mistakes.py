"""Rounding."""

from fractions import Fraction

from problems.maths.topics.rounding.kinds import POWER_OF
from problems.maths.topics.rounding.steps import deciding_digit, rounded
from problems.maths.working.mistakes.parts import decimal
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule


@rule
def rounded_wrong_way(problem: Problem) -> Mistakes:
    if problem.kind not in POWER_OF or problem.key_size is None:
        return
    power, size, key = POWER_OF[problem.kind], problem.sizes[0], problem.key_size
    unit = Fraction(10) ** power
    other = key + unit if key <= size else key - unit
    yield gives(decimal(other), deciding_digit(size, power), number=problem.parts[0])


@rule
def rounded_to_another_place(problem: Problem) -> Mistakes:
    if problem.kind not in POWER_OF:
        return
    power, size = POWER_OF[problem.kind], problem.sizes[0]
    # Tens and tenths are mixed up as often as neighboring places.
    for other in (power - 1, power + 1, -power):
        if rounded(size, other) not in (0, size):
            yield gives(decimal(rounded(size, other)), deciding_digit(size, power + 1), number=problem.parts[0])


@rule
def kept_the_smaller_digits(problem: Problem) -> Mistakes:
    if problem.kind not in POWER_OF or problem.key_size is None:
        return
    unit, size = Fraction(10) ** POWER_OF[problem.kind], problem.sizes[0]
    for rest in (size % unit, size % (unit / 10)):
        if problem.key_size + rest != size:
            yield gives(decimal(problem.key_size + rest), 0)


@rule
def dropped_the_zeros(problem: Problem) -> Mistakes:
    if POWER_OF.get(problem.kind, 0) > 0 and problem.key_size:
        short = problem.key_size / 10 ** POWER_OF[problem.kind]
        yield gives(short, "no", short=short, number=problem.parts[0])


@rule
def bound_a_whole_unit_away(problem: Problem) -> Mistakes:
    if way := {"lower_bound": -1, "upper_bound": 1}.get(problem.kind):
        wrong = decimal(problem.sizes[0] + way * problem.sizes[1])
        yield gives(wrong, "no", wrong=wrong, number=problem.parts[0])
