"""Density, mass and volume, with one of the three missing."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.counts import counts_in
from problems.maths.working.formulas import as_rounded
from problems.maths.working.staged import WHAT_IS_IT, Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_MEANS = _("Density is the mass of one unit of volume.")
_CHOOSING = (_MEANS, _("Which operation finds {it}?"))
_DIMENSIONS = {
    (("mass", 1),): "mass",
    (("length", 3),): "volume",
    (("length", -3), ("mass", 1)): "density",
    (("length", 1),): "edge",
}

# What the steps are for.
_PER_UNIT = _(
    "Density tells how much mass is packed into each unit of volume. "
    "Dividing spreads the mass evenly over the volume to show how much one unit holds."
)
# By the amounts that are given, in the order of the task's parts.
_KINDS = {
    ("mass", "volume"): Staged(
        "density",
        _("A stone has a mass of {a} g and a volume of {b} cm³. What is its density?"),
        Stage("a ÷ b", _("the density"), _CHOOSING, because=_PER_UNIT),
    ),
    ("density", "volume"): Staged(
        "mass_from_density",
        _("A stone has a density of {a} g/cm³ and a volume of {b} cm³. What is its mass?"),
        Stage(
            "a × b",
            _("the mass"),
            _CHOOSING,
            because=_(
                "Each unit of volume has a mass of {a}, and the volume is {b}. Multiplying gives the mass of all of it."
            ),
        ),
    ),
    ("mass", "density"): Staged(
        "volume_from_density",
        _("A stone has a mass of {a} g and a density of {b} g/cm³. What is its volume?"),
        Stage(
            "a ÷ b",
            _("the volume"),
            _CHOOSING,
            because=_(
                "Each unit of volume holds a mass of {b}. Dividing counts how many of those units it takes to hold {a}."
            ),
        ),
    ),
    ("mass", "edge", "edge", "edge"): Staged(
        "density_of_a_block",
        _("A block of {a} g measures {b} cm by {c} cm by {d} cm. What is its density?"),
        Stage(
            "b × c × d",
            _("the volume"),
            because=_(
                "Density compares mass with the space it fills, and we are only given the edges. "
                "Multiplying them counts the unit cubes that fill the block."
            ),
        ),
        Stage("a ÷ u", _("the density"), (_MEANS, WHAT_IS_IT), because=_PER_UNIT),
    ),
}


def in_words(statement: Statement) -> Iterator[Task]:
    """Only the key shows that the units need no changing."""
    if not (statement.says("density") and statement.key):
        return
    given = [(_DIMENSIONS.get(count.unit.dimension, ""), count.number) for count in counts_in(statement) if count.unit]
    yield from by_what_is_given(_KINDS, given, statement)


def by_what_is_given(
    kinds: dict[tuple[str, ...], Staged], given: list[tuple[str, t.Node]], statement: Statement
) -> Iterator[Task]:
    """The kind whose parts are the amounts with these names, in any order."""
    for names, kind in kinds.items():
        if sorted(names) == sorted(name for name, _size in given):
            in_order = sorted(given, key=lambda each: names.index(each[0]))
            yield from as_rounded(kind.task(*(size for _name, size in in_order)), statement)
