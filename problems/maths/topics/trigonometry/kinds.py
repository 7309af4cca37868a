"""A side or an angle of a right triangle, by sine, cosine or tangent.

The words seldom name the sides. Each ratio gives another result, so the key tells which they are.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import product

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.parsing.stretches import Stretch
from problems.maths.topics.measures.dimensions import measurements_in
from problems.maths.topics.measures.roles import in_one_unit, measures, stated_size
from problems.maths.topics.trigonometry import steps
from problems.maths.topics.trigonometry.steps import RATIOS, RIGHT_ANGLE, SIDES, Ratio
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Route, Sentences, Term
from problems.maths.working.formulas import as_rounded, found, values_of
from problems.maths.working.routing import best_route
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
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
    angles, lengths = _angles_and_lengths(statement)
    for ratio, first in product(RATIOS, (True, False)):
        if len(angles) == len(lengths) == 1:
            task = Task(_for_a_side(ratio, first), (angles[0], lengths[0]))
            yield from ((ratio, each) for each in [*as_rounded(task, statement)][-1:])
        elif not angles and len(lengths) == 2 and statement.says("asks_angle"):
            sides = tuple(lengths if first else lengths[::-1])
            yield ratio, Task(_for_an_angle(ratio, statement.question.places or 0), sides)


def _angles_and_lengths(statement: Statement) -> tuple[list[t.Node], list[t.Node]]:
    """The acute angles, and the lengths if they are in one unit. Where none has a unit, any other number is one."""
    amounts = measurements_in(statement)
    angles = [each for each in amounts if measures(each, "degrees")]
    lengths = [each for each in amounts if measures(each, "length")] or [each for each in amounts if each not in angles]
    acute = [size for size in _sizes(angles) if value_of(size) < RIGHT_ANGLE]
    return acute, _sizes(lengths) if in_one_unit(lengths) else []


def _sizes(amounts: list[Stretch]) -> list[t.Node]:
    return [t.unsigned(size) for each in amounts if (size := stated_size(each)) and value_of(size)]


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
