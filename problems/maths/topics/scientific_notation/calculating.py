"""One operation on two numbers in scientific notation."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.scientific_notation.converting import ending, in_notation, moving_the_point, parts_of
from problems.maths.working.drafts import Draft, Route, ask, decimal
from problems.maths.working.sums import chained, value_of, work_out

Scientific = tuple[Fraction, int]
_JOINING_TENS = _(
    "Each exponent counts how many copies of 10 are multiplied. Multiplying the powers joins them into one "
    "long product, so the counts add up."
)
_CANCELING_TENS = _(
    "Each exponent counts how many copies of 10 are multiplied. Every copy we divide by cancels one that we "
    "multiply by, so subtracting counts what is left."
)


def operands(task: t.Node) -> tuple[Scientific, Scientific] | None:
    if not isinstance(task, t.Add | t.Sub | t.Mul | t.Div | t.Frac):
        return None
    factors = t.factors(task)
    sides = (chained(t.Mul, factors[:2]), chained(t.Mul, factors[2:])) if len(factors) == 4 else t.children(task)
    first, second = map(parts_of, sides)
    return (first, second) if first and second else None


def routes(task: t.Binary, *, in_full: bool = False) -> Iterator[Route]:
    numbers = operands(task)
    if numbers is None:
        return
    steps, front, power = (_in_step if isinstance(task, t.Add | t.Sub) else _apart)(task, *numbers)
    if front > 0 and t.decimal_places(front) is not None:
        last = moving_the_point(front, power) if in_full and power else ending(front, power)
        yield Route([*steps, *last], last[-1].reason)


def _apart(task: t.Binary, first: Scientific, second: Scientific) -> tuple[list[Draft], Fraction, int]:
    multiplies = isinstance(task, t.Mul)
    fronts = (t.Mul if multiplies else t.Div)(decimal(first[0]), decimal(second[0]))
    exponents = (t.Add if multiplies else t.Sub)(decimal(first[1]), decimal(second[1]))
    question = (
        _("To multiply powers of 10, add the exponents. What is {sum}?")
        if multiplies
        else _("To divide powers of 10, subtract the exponents. What is {sum}?")
    )
    raised = t.Pow(decimal(10), decimal(value_of(exponents)))
    steps = [
        work_out(fronts, _("Take the numbers in front. What is {sum}?")).because(
            _(
                "Factors can be regrouped without changing the value. So we work with the numbers in front by "
                "themselves, and with the powers of 10 by themselves."
            )
        ),
        work_out(exponents, question, _("{sum} = {answer}."), [raised]).because(
            _JOINING_TENS if multiplies else _CANCELING_TENS
        ),
    ]
    return steps, value_of(fronts), int(value_of(exponents))


def _in_step(task: t.Binary, first: Scientific, second: Scientific) -> tuple[list[Draft], Fraction, int]:
    """Both numbers with the larger exponent."""
    power = max(first[1], second[1])
    raised = t.Pow(decimal(10), decimal(power))
    steps, fronts = [], []
    for front, own in (first, second):
        fronts.append(decimal(front / 10 ** (power - own)))
        if own < power:
            step = ask(
                "same_power_of_ten",
                _("The powers of 10 must match first. Fill in the blank: {written} = ? × {raised}."),
                _("The power of 10 grows, so the number in front shrinks to match. What is {front} ÷ {scale}?"),
                _("{written} = {answer} × {raised}."),
                fronts[-1],
                accepts=[t.Mul(fronts[-1], raised)],
                written=in_notation(front, own),
                raised=raised,
                front=front,
                scale=10 ** (power - own),
            ).because(
                _(
                    "Different powers of 10 are different units, like hundreds and thousands. The numbers in front "
                    "can only be combined when both count the same unit, {raised}."
                )
            )
            steps.append(step)
    total = type(task)(*fronts)
    counting = work_out(total, _("Both numbers count copies of {raised}. What is {sum}?"), raised=raised).because(
        _(
            "{raised} is the unit that both numbers count. Adding or subtracting changes how many of them there are, "
            "but the unit stays the same."
        )
    )
    steps.append(counting)
    return steps, value_of(total), power
