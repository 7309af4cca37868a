"""The area between two circles with one center."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.circles.pi import times_pi, with_pi
from problems.maths.topics.circles.steps import squaring
from problems.maths.topics.measures.areas import AREA_IS
from problems.maths.topics.measures.dimensions import measurements_in
from problems.maths.topics.measures.roles import in_one_unit, plain_number
from problems.maths.working.drafts import Route
from problems.maths.working.formulas import find, found, in_turn, line_of
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.key and statement.says("ring", "asks_area")) or statement.says("given_diameter"):
        return
    amounts = measurements_in(statement)
    radii = [size for each in amounts if (size := plain_number(each))]
    if len(radii) == len(amounts) == 2 and in_one_unit(amounts):
        yield from with_pi(statement, Task(RING, tuple(sorted(radii, key=value_of, reverse=True))))


def _routes(outer: t.Node, inner: t.Node, *, pi: t.Node) -> Iterator[Route]:
    whole, hole = squaring(outer), squaring(inner)
    question = _("The ring is the big circle without the small one. Leave π for last. What is {sum}?")
    left = find(t.Sub(found(whole), found(hole)), question, _("{sum} = {answer}.")).because(
        _("The small circle is a hole in the big one, so we take its area away.")
    )
    why = _("Both areas are multiples of π, so what is left between them is a multiple of π too.")
    if value_of(outer) > value_of(inner):
        yield in_turn(
            whole, hole, left, times_pi(found(left), pi, _("Now bring in π, which we left for last."), AREA_IS, why)
        )


RING = Kind(
    "ring_area",
    _routes,
    _("A ring has an outer radius of {a} and an inner radius of {b}. What is its area?"),
    ("circle_area",),
    line_of("π × (a × a - b × b)"),
)
