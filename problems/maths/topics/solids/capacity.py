"""How many liters a box holds."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import values as v
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_EDGES = 3
CAPACITY = Staged(
    "capacity_of_a_box",
    _("A tank is {a} cm by {b} cm by {c} cm. How many liters does it hold?"),
    Stage(
        "a × b",
        _("the area of the bottom"),
        _("First we need its volume. What is {a} × {b}, for one layer?"),
        because=_(
            "Liters measure the space inside, so we picture filling it with centimeter cubes. "
            "The bottom layer is easy to count in rows, and every other layer matches it."
        ),
    ),
    Stage(
        "u × c",
        _("the volume in cubic centimeters"),
        _("There are {c} such layers. What is {it}?"),
        because=_(
            "Each centimeter of height holds another layer of {u} cubes. "
            "So multiplying by the height counts all the cubes that fit inside."
        ),
    ),
    Stage(
        "v ÷ 1000",
        _("the number of liters"),
        _("A liter is 1000 cubic centimeters. How many liters is {v}?"),
        because=_(
            "A liter fills a cube 10 cm along each edge, which holds 1000 centimeter cubes. "
            "So every group of 1000 in the volume is a liter."
        ),
    ),
    skills=("box_volume",),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if statement.says("in_liters") and statement.key:
        amounts = (each.value for each in statement.amounts if isinstance(each.value, v.Number))
        edges = [amount.tree for amount in amounts if amount.unit and amount.unit.symbol == "cm"]
        yield from [CAPACITY.task(*edges)] if len(edges) == _EDGES else []
