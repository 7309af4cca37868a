"""Taking a number to be as big as it looks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from problems.maths.checking.compare import FLIPPED
from problems.maths.core import tree as t
from problems.maths.core.values import Number, Region, Several, Value, Word
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.parts import fraction, negative
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule


def _misordered(problem: Problem, looks: Sequence[tuple[Fraction | int, ...]]) -> Iterator[t.Node | Value]:
    """The answer of a student who takes each of the problem's numbers to be as big as it `looks`."""
    sizes, key = problem.sizes, problem.key
    if not 2 <= len(set(looks)) == len(looks) == len(sizes) == len(problem.parts):
        return
    seen = [number for _, number in sorted(zip(looks, problem.parts, strict=True), key=lambda pair: pair[0])]
    if problem.kind in ("order_up", "order_down"):
        yield Several(tuple(map(Number, seen if problem.kind == "order_up" else seen[::-1])))
    elif problem.kind in ("largest", "smallest"):
        yield seen[-1] if problem.kind == "largest" else seen[0]
    elif problem.kind == "comparing_sign" and (looks[0] < looks[1]) != (sizes[0] < sizes[1]):
        if isinstance(key, Word) and key.text in FLIPPED:
            yield Word(FLIPPED[key.text])
        elif isinstance(tree := problem.key_tree, t.Inequality) and tree.sign in FLIPPED:
            yield Region(((replace(tree, sign=FLIPPED[tree.sign]),),))


def _decimal_tails(problem: Problem) -> list[tuple[int, int, int]]:
    """Each number's wholes, the digits after its point as a whole number, and how many they are."""
    numbers = [number for number in problem.parts if isinstance(number, t.Num) and not number.repeating]
    if len(numbers) < 2 or len(numbers) < len(problem.parts) or len({number.places for number in numbers}) < 2:
        return []
    return [(int(n.value), int(n.text.partition(".")[2] or 0), n.places) for n in numbers]


def _by_length(problem: Problem, looks: Sequence[tuple[int, ...]]) -> Mistakes:
    for result in _misordered(problem, looks):
        longest = max((number for number in problem.parts if isinstance(number, t.Num)), key=lambda n: n.places)
        yield gives(result, int(longest.value * 10) % 10, number=longest)


@rule
def longer_decimal_is_larger(problem: Problem) -> Mistakes:
    tails = _decimal_tails(problem)
    for looks in ([(w, tail) for w, tail, _ in tails], [(w, places, tail) for w, tail, places in tails]):
        yield from _by_length(problem, looks)


@rule
def shorter_decimal_is_larger(problem: Problem) -> Mistakes:
    looks = [(wholes, -places, tail) for wholes, tail, places in _decimal_tails(problem)]
    yield from _by_length(problem, looks)


@rule
def bigger_digits_bigger_fraction(problem: Problem) -> Mistakes:
    looks = [parts[::-1] for number in problem.parts if (parts := fraction(number))]
    for result in _misordered(problem, looks):
        yield gives(result, Term.SMALLER)


@rule
def negatives_ordered_by_size(problem: Problem) -> Mistakes:
    if any(map(negative, problem.parts)):
        for looks in ([(abs(size),) for size in problem.sizes], [(size >= 0, abs(size)) for size in problem.sizes]):
            yield from (gives(result, "colder") for result in _misordered(problem, looks))
