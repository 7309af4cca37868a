"""The real area of a rectangle on a scale drawing."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.working.counts import counts_in
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_EACH_SIDE = _("A scale is for lengths, so each side has to be scaled before the two are multiplied.")
# By whether the scale is for one unit of the drawing.
REAL_AREA = {
    is_for_one: Staged(
        "area_on_a_drawing",
        _("On a plan, {a} cm stands for {b} m. A room on it is {c} cm by {d} cm. What is its real area?"),
        *(
            Stage(
                f"{side} × b" if is_for_one else f"{side} ÷ a × b",
                finds,
                asks,
                because=_EACH_SIDE,
            )
            for side, finds, asks in (
                ("c", _("the first real side"), _("One side is {c} on the drawing. How long is it really?")),
                ("d", _("the second real side"), _("The other side is {d} on the drawing. How long is it really?")),
            )
        ),
        Stage("u × v", _("the real area"), _("So it is really {u} by {v}. What is its area?"), because=_EACH_SIDE),
        quantities=values_of("c × d", "(b ÷ a)^2"),
    )
    for is_for_one in (True, False)
}


def in_words(statement: Statement) -> Iterator[Task]:
    counts = counts_in(statement) if statement.says("to_scale", "area") else ()
    if len(counts) == 4 and all(each.measures("length") for each in counts):
        for drawn, real, *sides in (counts, (*counts[2:], *counts[:2])):
            if drawn.unit != real.unit and all(side.unit == drawn.unit for side in sides):
                yield REAL_AREA[drawn.size == 1].task(*(each.number for each in (drawn, real, *sides)))
