"""Writing a number in another form."""

from fractions import Fraction
from math import gcd

from problems.maths.core import tree as t
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.parts import decimal, fraction, mixed, over
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule


def _restated(problem: Problem) -> t.Node | None:
    """The number that the problem asks to have written another way."""
    numbers = [*(problem.parts if len(problem.parts) == 1 else ()), *([problem.task] if problem.task else [])]
    return next((each for each in numbers if t.is_literal(each) and t.evaluate(each) == problem.key_size), None)


@rule
def mixed_converted_wrongly(problem: Problem) -> Mistakes:
    if isinstance(number := _restated(problem), t.Mixed):
        n, a, b = number.whole, number.top, number.bottom
        for top in (n + a, n * a, n * a + b, n * b, int(f"{n}{a}")):
            yield gives(over(top, b), n * b, n=n, piece=over(1, b))
        if not problem.kind:  # A line of working, in which a whole was broken up as if it were a ten.
            yield gives(t.Mixed(n - 1, a + 10, b), b, n=1, piece=over(1, b))


@rule
def wholes_and_leftovers_swapped(problem: Problem) -> Mistakes:
    if problem.kind == "to_mixed" and (parts := fraction(problem.parts[0])):
        a, b = parts
        if 0 < a // b < b and a % b:
            yield gives(t.Mixed(a % b, a // b, b), a // b, a=a, b=b)


@rule
def renamed_one_part(problem: Problem) -> Mistakes:
    """3/4 = 3/12, in a line of working."""
    number = _restated(problem)
    if number and (parts := fraction(number)) and problem.kind in ("", "simplest_form") and problem.task == number:
        a, b = parts
        for result in (over(a, b * factor) for factor in range(2, 13)):
            yield gives(result, "no", before=number, after=result)


@rule
def simplified_one_part(problem: Problem) -> Mistakes:
    if (number := _restated(problem)) and (parts := fraction(number)):
        a, b = parts
        for factor in (n for n in (gcd(a, b), *range(2, 13)) if n > 1 and a % n == b % n == 0):
            for result in (over(a // factor, b), over(a, b // factor)):
                yield gives(result, "no", before=number, after=result)


@rule
def fraction_bar_as_point(problem: Problem) -> Mistakes:
    number = _restated(problem)
    if number and (parts := mixed(number)) and not fraction(problem.key_tree or number):
        n, a, b = parts
        for digits in (f"{n}.{a}{b}", f"{n}.{b}", f"{n}.{a}" if n else f"{a}.{b}"):
            yield gives(decimal(Fraction(digits)), Term.DIVIDE)
    elif isinstance(number, t.Num) and number.places and not number.repeating:
        before, after = map(int, number.text.split("."))
        piece = decimal(Fraction(1, 10**number.places))
        yield gives(over(before or 1, after), 10**number.places, number=number, piece=piece).asking("decimal")
