"""A side or an angle of a right triangle, by sine, cosine or tangent.

The words seldom name the sides. Each ratio gives another result, so the key tells which they are.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import product

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.trigonometry import steps
from problems.maths.topics.trigonometry.steps import RATIOS, RIGHT_ANGLE, SIDES, Ratio
from problems.maths.working.claims import Move
from problems.maths.working.counts import counts_in
from problems.maths.working.drafts import Draft, Line, Route, Sentences, Term
from problems.maths.working.formulas import as_rounded, found, values_of
from problems.maths.working.routing import best_route
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Following, Kind, Quantity, Status, Task


def in_words(statement: Statement) -> Iterator[Task]:
    """A rounded key can fit two ratios. Then the tangent is meant, if nothing in the story slants."""
    if not (statement.says("right_triangle") and statement.key):
        return
    fitting = [(ratio, task) for ratio, task in _tasks(statement) if best_route(task.routes(), statement.question)]
    if len({ratio for ratio, _task in fitting}) > 1 and not statement.says("slanting"):
        fitting = [(ratio, task) for ratio, task in fitting if ratio.term is Term.TANGENT]
    if len(fitting) == 1:
        yield fitting[0][1]


def _tasks(statement: Statement) -> Iterator[tuple[Ratio, Task]]:
    counts = counts_in(statement)
    angles = [count.number for count in counts if count.measures("degrees") and count.size < RIGHT_ANGLE]
    lengths = [count for count in counts if count.measures("length")]
    for ratio, first in product(RATIOS, (True, False)):
        if len(angles) == len(lengths) == 1:
            task = Task(_for_a_side(ratio, first), (angles[0], lengths[0].number))
            yield from ((ratio, each) for each in [*as_rounded(task, statement)][-1:])
        elif not angles and len(lengths) == 2 and lengths[0].unit == lengths[1].unit and statement.says("asks_angle"):
            sides = tuple(count.number for count in (lengths if first else lengths[::-1]))
            yield ratio, Task(_for_an_angle(ratio, statement.question.places or 0), sides)


@cache
def _for_a_side(ratio: Ratio, wants_top: bool) -> Kind:
    given, wanted = (ratio.bottom, ratio.top) if wants_top else (ratio.top, ratio.bottom)
    wording = {
        (Term.HYPOTENUSE, Term.OPPOSITE): _("Its hypotenuse is {b}. Find the side opposite that angle."),
        (Term.HYPOTENUSE, Term.ADJACENT): _("Its hypotenuse is {b}. Find the side adjacent to that angle."),
        (Term.OPPOSITE, Term.HYPOTENUSE): _("The side opposite that angle is {b}. Find the hypotenuse."),
        (Term.OPPOSITE, Term.ADJACENT): _("The side opposite that angle is {b}. Find the adjacent side."),
        (Term.ADJACENT, Term.HYPOTENUSE): _("The side adjacent to that angle is {b}. Find the hypotenuse."),
        (Term.ADJACENT, Term.OPPOSITE): _("The side adjacent to that angle is {b}. Find the opposite side."),
    }[given, wanted]
    posed = (_("A right triangle has an angle of {a}°."), wording)
    return _kind("side_by_trigonometry", partial(steps.to_a_side, ratio, given, wanted), posed, ratio)


@cache
def _for_an_angle(ratio: Ratio, places: int) -> Kind:
    def posed(top: t.Node, bottom: t.Node) -> Line:
        wording = _("Find the angle of a right triangle in which {top} is {a} and {bottom} is {b}.")
        return Line(wording, {"top": SIDES[ratio.top], "bottom": SIDES[ratio.bottom], "a": top, "b": bottom})

    kind = _kind("angle_by_trigonometry", partial(steps.to_an_angle, ratio, places), posed, ratio)
    return replace(kind, quantities=values_of("a ÷ b"))


def _kind(
    name: str, routes: Callable[..., Iterator[Route]], wording: Sentences | Callable[..., Line], ratio: Ratio
) -> Kind:
    def after_the_choice(*parts: t.Node) -> list[Draft]:
        return [step for route in routes(*parts) for step in route.steps[steps.NAMING_STEPS :]]

    def follow(move: Move, *parts: t.Node) -> Following | None:
        if move.verb == ratio.term:
            return Following(Status.RIGHT, after_the_choice(*parts))
        return Following(Status.WRONG) if move.verb in [each.term for each in RATIOS] else None

    def quantities(*parts: t.Node) -> Iterator[Quantity]:
        return (Quantity(found(step)) for step in after_the_choice(*parts))

    return Kind(name, routes, wording, quantities=quantities, follow=follow)
