"""A story of one operation, with a number in scientific notation. Only the key tells which operation."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.rounding.steps import first_place
from problems.maths.topics.scientific_notation.converting import in_notation, parts_of
from problems.maths.topics.scientific_notation.kinds import CALCULATION, IN_FULL
from problems.maths.working.drafts import Route
from problems.maths.working.setting_up import which_operation
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task


def in_words(statement: Statement) -> Iterator[Task]:
    numbers = [each.value.tree for each in statement.amounts if isinstance(each.value, v.Number)]
    if not (len(numbers) == len(statement.amounts) == 2 and any(map(parts_of, numbers))) or statement.question.bare:
        return
    key = v.tree_of(statement.key)
    if key is None or not all((t.evaluate(each) or 0) > 0 for each in numbers):
        return
    a, b = (t.Group(each if parts_of(each) else _in_notation(value_of(each))) for each in numbers)
    tasks = (t.Mul(a, b), t.Div(a, b), t.Div(b, a), t.Add(a, b), t.Sub(a, b), t.Sub(b, a))
    reaching = [task for task in tasks if t.evaluate(task) == t.evaluate(key)]
    if len(reaching) == 1:
        kind = CALCULATION if parts_of(key) else IN_FULL
        yield Task(replace(kind, name="scientific_story", routes=partial(_chosen, kind.routes)), tuple(reaching))


def _in_notation(size: Fraction) -> t.Node:
    power = first_place(size)
    return in_notation(size / Fraction(10) ** power, power)


def _chosen(routes: Callable[[t.Node], Iterator[Route]], task: t.Node) -> Iterator[Route]:
    return (replace(route, steps=[which_operation(task), *route.steps]) for route in routes(task))
