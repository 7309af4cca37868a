"""How far a point lies from a line of best fit."""

from collections.abc import Iterator
from itertools import permutations

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.polynomial import coefficients
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import line_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

RESIDUAL = Staged(
    "residual",
    _("A line of best fit has slope {a} and y-intercept {b}. At x = {c}, the actual value is {d}. Find the residual."),
    Stage(
        "a × c + b",
        _("the value that the line predicts"),
        _("A residual is the actual value minus the predicted one. Put {c} into the equation. What does it predict?"),
        because=_("A residual tells how far off the line is, so we first need what the line says at that place."),
    ),
    Stage(
        "d - u",
        _("the residual"),
        _("The actual value is {d}, and the prediction is {u}. What is the residual?"),
        because=_("The actual value comes first, so a point below the line has a negative residual."),
    ),
    line=line_of("d - (a × c + b)"),
)


def in_words(statement: Statement) -> Iterator[Task]:
    rules = (
        [line.right for line in statement.lines if isinstance(line, t.Equation)] if statement.says("residual") else []
    )
    sizes = coefficients(rules[0]) if len(rules) == 1 else None
    numbers = [amount.value.tree for amount in statement.amounts if isinstance(amount.value, v.Number)]
    if sizes and len(sizes) == len(numbers) == 2:
        yield from (RESIDUAL.task(*map(decimal, sizes[::-1]), *pair) for pair in permutations(numbers))
