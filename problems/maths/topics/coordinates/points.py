"""Points, as a problem gives them and as steps and figures show them."""

import re
from collections.abc import Sequence

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.figures.plane import Spot
from problems.maths.parsing.stretches import stretches
from problems.maths.working.drafts import Draft, ask, shown
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of

_OUTPUT = r"(?:\by\b|\bf\(x\))"
_IN_COLUMNS = re.compile(rf"\bx[ |,]{{1,9}}{_OUTPUT}[ |]{{0,9}}\n")
_IN_ROWS = re.compile(rf"\bx ?[:|][ |]{{0,9}}-?\d[-\d\s.,;|/]{{3,200}}(?:and |y )?{_OUTPUT} ?[:|]")


def points_in(statement: Statement) -> list[tuple[t.Node, ...]]:
    values = (item for amount in statement.amounts for item in v.items_of(amount.value))
    points = (value.coordinates for value in values if isinstance(value, v.Point))
    return [point for point in points if len(point) == 2 and all(map(t.is_literal, point))]


def pairs_in(statement: Statement) -> list[tuple[t.Node, ...]]:
    """Its points, or those of a table of x and y in rows or in columns: if it has no other numbers."""
    if points := points_in(statement):
        return points if len(points) == sum(len(v.items_of(amount.value)) for amount in statement.amounts) else []
    instructions = statement.question.instructions
    in_columns, in_rows = (pattern.search(instructions.text) for pattern in (_IN_COLUMNS, _IN_ROWS))
    if not (in_columns or in_rows):
        return []
    # The rules of a table would be read as absolute values.
    found = stretches(instructions.text.replace("|", ";"), instructions.language)
    cells = [each.literal for each in found if re.search(r"\d", each.text)]
    numbers, half = [cell for cell in cells if cell], len(cells) // 2
    if len(numbers) != 2 * half or len(cells) % 2 or half < 2:
        return []
    columns = (numbers[::2], numbers[1::2]) if in_columns else (numbers[:half], numbers[half:])
    return list(zip(*columns, strict=True))


def spots(coordinates: Sequence[t.Node]) -> list[Spot]:
    pairs = zip(coordinates[::2], coordinates[1::2], strict=True)
    return [Spot(value_of(x), value_of(y), shown(v.Point((x, y)))) for x, y in pairs]


def written(x: t.Node, y: t.Node) -> Draft:
    return ask(
        "write_the_point",
        _("Now write the point in parentheses, with x first. What is it?"),
        _("A point looks like (x, y). Put in the x and the y that you found. What do you get?"),
        _("The point is {answer}."),
        v.Point((x, y)),
    ).because(
        _(
            "It takes both numbers to fix a point's place. "
            "Everyone writes x first and y second, so that a pair always means the same spot."
        )
    )
