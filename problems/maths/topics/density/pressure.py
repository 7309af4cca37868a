"""Pressure, force and area, with one of the three missing."""

import re
from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.topics.density.kinds import by_what_is_given
from problems.maths.topics.measures.dimensions import measurements_in
from problems.maths.topics.measures.roles import amounts_in, measures
from problems.maths.working.staged import WHAT_IS_IT, Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

# Newtons are read as a letter, so their amounts are taken from the text.
_IN_NEWTONS = re.compile(r"([\d.,]+) ?N(/.+)?")
_MEANS = _("Pressure is the force on one unit of area.")
_CHOOSING = (_MEANS, _("Which operation finds {it}?"))
_SPREAD = _("The force is spread evenly over the area. Dividing shows how much of it presses on one unit.")
# By the amounts that are given, in the order of the task's parts.
_KINDS = {
    ("force", "area"): Staged(
        "pressure",
        _("A force of {a} newtons acts on an area of {b} m². What is the pressure?"),
        Stage("a ÷ b", _("the pressure"), _CHOOSING, because=_SPREAD),
    ),
    ("pressure", "area"): Staged(
        "force_from_pressure",
        _("A pressure of {a} pascals acts on an area of {b} m². What is the force?"),
        Stage(
            "a × b",
            _("the force"),
            _CHOOSING,
            because=_(
                "Each unit of area takes a force of {a}, and the area is {b}. Multiplying gives the force on all of it."
            ),
        ),
    ),
    ("force", "pressure"): Staged(
        "area_from_pressure",
        _("A force of {a} newtons makes a pressure of {b} pascals. What area does it act on?"),
        Stage(
            "a ÷ b",
            _("the area"),
            _CHOOSING,
            because=_(
                "Each unit of area takes a force of {b}. Dividing counts how many of those units it takes to bear {a}."
            ),
        ),
    ),
    ("force", "edge", "edge"): Staged(
        "pressure_on_a_rectangle",
        _("A force of {a} newtons acts on a base of {b} m by {c} m. What is the pressure?"),
        Stage(
            "b × c",
            _("the area"),
            because=_("Pressure compares a force with the area that it presses on, and we are only given the edges."),
        ),
        Stage("a ÷ u", _("the pressure"), (_MEANS, WHAT_IS_IT), because=_SPREAD),
    ),
}


def in_words(statement: Statement) -> Iterator[Task]:
    """Only the key shows that the units need no changing."""
    if not (statement.says("pressure") and statement.key):
        return
    read = [_read(amount, statement) for amount in measurements_in(statement)]
    given = [(name, size) for name, size in read if size]
    if len(given) == len(read):
        yield from by_what_is_given(_KINDS, given, statement)


def _read(amount: Stretch, statement: Statement) -> tuple[str, t.Node | None]:
    if written := _IN_NEWTONS.fullmatch(amount.text):
        tree = v.tree_of(amount.value)
        size = next((part for part in t.walk(tree) if isinstance(part, t.Num)), None) if tree else None
        return "pressure" if written[2] else "force", size
    for name in ("pressure", "force"):
        if amount in amounts_in(statement, f"given_{name}"):
            return name, amount.literal
    return "area" if measures(amount, "length", 2) else "edge" if measures(amount, "length") else "", amount.literal
