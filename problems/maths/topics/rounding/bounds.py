"""The least and the greatest value that a rounded measurement could have had."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.measures.roles import plain_number
from problems.maths.topics.rounding.steps import first_place
from problems.maths.working.drafts import Draft, Route, ask, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_ROUNDED = _("A number is {a} when it is rounded to the nearest {b}.")


def in_words(statement: Statement) -> Iterator[Task]:
    """The key bears out the unit that it was rounded to."""
    if not (statement.key and statement.says("bounds")):
        return
    numbers = [number for each in statement.amounts if (number := plain_number(each))]
    if not 0 < len(numbers) == len(statement.amounts) <= 2 or not isinstance(numbers[0], t.Num):
        return
    letters = [name for tree in v.trees_in(statement.key) for name in t.variables(tree)]
    for unit in dict.fromkeys(_units(statement, numbers[0], *map(value_of, numbers[1:]))):
        if unit > 0 and numbers[0].value % unit == 0:
            parts = (numbers[0], decimal(unit))
            yield from (
                [Task(INTERVAL, (*parts, t.Var(letters[0])))] if letters else (Task(kind, parts) for kind in BOUNDS)
            )


def _units(statement: Statement, number: t.Num, *stated: Fraction) -> Iterator[Fraction]:
    if statement.says("significant"):
        yield from (Fraction(10) ** (first_place(number.value) + 1 - int(count)) for count in stated if 0 < count < 9)
    elif stated and not statement.reads("count_of_places"):
        yield from stated
    if (places := statement.question.instructions.places()) is not None:
        yield Fraction(10) ** -places
    yield Fraction(10) ** -number.places


def _half(unit: t.Node) -> list[Draft]:
    step = ask(
        "unit_of_rounding",
        _("Think of the values that this rounding can give. How far apart are two that are next to each other?"),
        _("To the nearest ten they are 10 apart, and to one decimal place they are 0.1 apart. What is it here?"),
        _("The rounded values are {answer} apart."),
        unit,
    ).because(
        _("The true value was moved to the nearest mark on a scale. The gap between marks limits how far it moved.")
    )
    question = _("The true value can be up to half of that gap away. What is half of {unit}?")
    half = find(t.Div(unit, t.number(2)), question, _("{sum} = {answer}."), unit=unit).because(
        _("Past halfway, a value is nearer to the next mark, and would round to that one.")
    )
    return [step, half]


def _bound(change: type[t.Add | t.Sub], number: t.Node, half: t.Node) -> Draft:
    question = (
        _("Go {half} down from {number}. What is the lower bound?")
        if change is t.Sub
        else _("Go {half} up from {number}. What is the upper bound?")
    )
    return find(change(number, half), question, _("{sum} = {answer}."), number=number, half=half).because(
        _("A bound is the halfway point where values stop rounding to {number}.")
    )


def _one_bound(change: type[t.Add | t.Sub], number: t.Node, unit: t.Node) -> Iterator[Route]:
    steps = _half(unit)
    yield told([*steps, _bound(change, number, found(steps[-1]))])


def _interval(number: t.Node, unit: t.Node, letter: t.Node) -> Iterator[Route]:
    steps = _half(unit)
    low, high = (_bound(change, number, found(steps[-1])) for change in (t.Sub, t.Add))
    last = ask(
        "error_interval",
        _("Now write {letter} between the two bounds, with inequality signs. What is the error interval?"),
        _("The lower bound rounds to {number}, so it gets ≤. The upper bound does not, so it gets <. What do you get?"),
        _("The error interval is {low} ≤ {letter} < {high}."),
        v.Region(((t.Inequality(found(low), letter, "≤"), t.Inequality(letter, found(high), "<")),)),
        letter=letter,
        low=found(low),
        high=found(high),
        number=number,
    ).because(_("A value exactly halfway rounds up. So the lower bound is included, and the upper bound is not."))
    yield told([*steps, low, high, last])


def _another(random: Random, _number: t.Node, unit: t.Node, *letter: t.Node) -> tuple[t.Node, ...]:
    return decimal(value_of(unit) * (10 * random.randint(1, 9) + random.randint(1, 9))), unit, *letter


BOUNDS = tuple(
    Kind(name, partial(_one_bound, change), (_ROUNDED, question), variant=_another)
    for name, change, question in (
        ("lower_bound", t.Sub, _("What is its lower bound?")),
        ("upper_bound", t.Add, _("What is its upper bound?")),
    )
)
INTERVAL = Kind(
    "error_interval", _interval, (_ROUNDED, _("Call it {c}. What is its error interval?")), variant=_another
)
