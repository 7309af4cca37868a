"""Counting the faces, edges and vertices of a prism or a pyramid."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_BASES = {"three_sided": 3, "four_sided": 4, "five_sided": 5, "six_sided": 6, "eight_sided": 8}
_COUNT = _("Sketch it, and count along its outline. How many sides are there?")
_SIDES = _("the number of sides of its base")
_FROM_THE_BASE = _(
    "The whole solid is built on this shape. "
    "Its sides decide how many faces, edges and corners there are, so we can count them without missing hidden ones."
)
_END = Stage(
    "a",
    _SIDES,
    _("A prism has the same shape at both ends. How many sides does that shape have?"),
    _COUNT,
    because=_FROM_THE_BASE,
)
_BASE = Stage(
    "a",
    _SIDES,
    _("A pyramid rises from its base to one point. How many sides does the base have?"),
    _COUNT,
    because=_FROM_THE_BASE,
)
_PRISM, _PYRAMID = _("A prism has ends with {a} sides."), _("A pyramid has a base with {a} sides.")
_ASKS = {
    "faces": (_("How many faces does it have?"), _("the number of faces in all")),
    "edges": (_("How many edges does it have?"), _("the number of edges in all")),
    "vertices": (_("How many vertices does it have?"), _("the number of vertices in all")),
}
_COUNTING = {
    ("prism", "faces"): ("u + 2", _("Each of those sides has a flat face along it, and the ends are faces too.")),
    ("prism", "edges"): ("u + u + u", _("Both ends have those edges, and a long edge joins each pair of corners.")),
    ("prism", "vertices"): ("u + u", _("A vertex is a corner, and both ends have them.")),
    ("pyramid", "faces"): ("u + 1", _("A triangle stands on each of those sides, and the base is a face too.")),
    ("pyramid", "edges"): ("u + u", _("Those are edges, and another runs from each corner to the top.")),
    ("pyramid", "vertices"): ("u + 1", _("A vertex is a corner, of the base or at the top.")),
}
_IN_GROUPS = {
    "prism": _(
        "A prism is two matching ends and what joins them, and each end has {u} sides and {u} corners. "
        "Counting group by group means nothing is missed or counted again."
    ),
    "pyramid": _(
        "A pyramid is a base with {u} sides and {u} corners, all joined to one point on top. "
        "Counting group by group means nothing is missed or counted again."
    ),
}
_KINDS = {
    (solid, part): Staged(
        f"{part}_of_a_{solid}",
        (_PRISM if solid == "prism" else _PYRAMID, _ASKS[part][0]),
        _END if solid == "prism" else _BASE,
        Stage(formula, _ASKS[part][1], (why, _ASKS[part][0]), because=_IN_GROUPS[solid]),
    )
    for (solid, part), (formula, why) in _COUNTING.items()
}


def in_words(statement: Statement) -> Iterator[Task]:
    if statement.amounts or not statement.says("counting_parts"):
        return
    sides = [count for name, count in _BASES.items() if statement.says(name)]
    kinds = [kind for (solid, part), kind in _KINDS.items() if statement.says(f"any_{solid}", f"its_{part}")]
    if len(sides) == len(kinds) == 1:
        yield kinds[0].task(t.number(sides[0]))
