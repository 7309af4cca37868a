"""The digits of a written number, each with its place."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from problems.language.cues import Cues
from problems.language.pack import Language
from problems.maths.core import tree as t
from problems.maths.working.drafts import Field, Grouped, Line, Route, Term

_WORDS = Path(__file__).with_name("words.yaml")
NAMES = {
    6: Term.MILLIONS,
    5: Term.HUNDRED_THOUSANDS,
    4: Term.TEN_THOUSANDS,
    3: Term.THOUSANDS,
    2: Term.HUNDREDS,
    1: Term.TENS,
    0: Term.ONES,
    -1: Term.TENTHS,
    -2: Term.HUNDREDTHS,
    -3: Term.THOUSANDTHS,
    -4: Term.TEN_THOUSANDTHS,
}


def digits_of(number: t.Node) -> dict[int, int]:
    """From the left, by the power of ten of their places."""
    if not isinstance(number, t.Num) or number.repeating:
        raise ArithmeticError(number)
    digits = number.text.replace(".", "")
    return {len(digits) - number.places - at - 1: int(digit) for at, digit in enumerate(digits)}


def place_of(digit: t.Node, number: t.Node) -> int:
    """Where a digit comes twice, we cannot tell which is meant."""
    found = [power for power, each in digits_of(number).items() if each == t.evaluate(digit)]
    if len(found) != 1 or found[0] not in NAMES:
        raise ArithmeticError(number)
    return found[0]


def unit(power: int) -> Fraction:
    return Fraction(10) ** power


def grouped(number: t.Node) -> Grouped | t.Node:
    size = t.evaluate(number)
    return Grouped(size.numerator) if size is not None and size.denominator == 1 else number


def with_commas(routes: Callable[..., Iterator[Route]]) -> Callable[..., Iterator[Route]]:
    """`routes`, with each long whole number in their sentences set apart in threes."""

    def field(value: Field | Line) -> Field | Line:
        size = value.value if isinstance(value, t.Num) and not value.places else value
        if isinstance(size, int | Fraction) and size.denominator == 1 and size >= 1000:
            return Grouped(int(size))
        return line(value) if isinstance(value, Line) else value

    def line(said: Line) -> Line:
        return Line(said.sentences, {name: field(value) for name, value in said.fields.items()})

    def grouped_routes(*parts: t.Node) -> Iterator[Route]:
        for route in routes(*parts):
            steps = [
                replace(
                    step,
                    question=line(step.question),
                    nudge=line(step.nudge),
                    reason=line(step.reason),
                    purpose=step.purpose and line(step.purpose),
                )
                for step in route.steps
            ]
            yield Route(steps, line(route.working))

    return grouped_routes


def places_named(text: str, language: Language) -> list[int]:
    """The power of ten of each place that `text` names."""
    powers = {name.value: power for power, name in NAMES.items()}
    # "Ten thousands" must be tried before "thousands".
    longest_first = tuple(sorted(powers, key=len, reverse=True))
    return [powers[name] for name in Cues(language, _WORDS).in_turn(longest_first, text)]
