"""A sector as a fraction of its circle: its area, its arc and its perimeter."""

from collections.abc import Callable, Iterator
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.circles.pi import PI, times_pi, with_pi
from problems.maths.topics.circles.steps import doubling, halving, squaring
from problems.maths.topics.measures.areas import AREA_IS
from problems.maths.topics.measures.dimensions import measurements_in
from problems.maths.topics.measures.roles import measures, stated_size
from problems.maths.topics.rounding.near_enough import or_rounded
from problems.maths.working.counts import asked
from problems.maths.working.drafts import Draft, Route, ask, decimal
from problems.maths.working.formulas import filled, find, found, in_turn, line_of, values_of
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_FULL_TURN = 360
_EXAMPLE_ANGLES = (30, 40, 45, 60, 72, 90, 120, 150)
_ARC_IS = _("The arc is {sum} = {answer}.")
_TIMES_PI = _("Now bring in π, which we left for last.")
_PI_PUT_BACK = _("The formula for the whole circle has π in it. We left it out to keep the numbers simple until now.")


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("sector"):
        return
    amounts = measurements_in(statement)
    angles = [stated_size(each) for each in amounts if measures(each, "degrees")]
    lengths = [stated_size(each) for each in amounts if not measures(each, "degrees")]
    wanted = statement.cues.in_turn(tuple(_KINDS), asked(statement)) or statement.cues.in_turn(
        tuple(_KINDS), statement.outline
    )
    if len(angles) == len(lengths) == 1 and angles[0] and lengths[0] and wanted:
        kind = _KINDS[wanted[0]][statement.says("given_diameter")]
        yield from with_pi(statement, Task(kind, (lengths[0], angles[0])))


def _share(angle: t.Node) -> Draft:
    if not 0 < value_of(angle) < _FULL_TURN:
        raise ArithmeticError(angle)
    return ask(
        "share_of_the_circle",
        _("The angle at the center is {angle}°. What fraction of the whole circle is that?"),
        _("A full turn is 360°. What is {angle} out of 360, as a fraction?"),
        _("{angle}° out of 360° is {answer} of the circle."),
        t.number(value_of(angle) / _FULL_TURN),
        angle=angle,
    ).because(
        _(
            "A sector is a slice of a circle. "
            "Its angle takes a share of the full turn, and it has that same share of the circle's area and of its edge."
        )
    )


def _taking(share: Draft, whole: t.Node, question: str) -> Draft:
    step = find(t.Mul(found(share), whole), question, _("{sum} = {answer}."), share=found(share), whole=whole)
    return or_rounded(step).because(
        _("We want only {share} of the circle. Taking that share before multiplying by π keeps the numbers simple.")
    )


def _area(radius: t.Node, angle: t.Node, *, pi: t.Node) -> Iterator[Route]:
    share, square = _share(angle), squaring(radius)
    part = _taking(share, found(square), _("The whole circle's area is π × {whole}. What is {share} of {whole}?"))
    yield in_turn(share, square, part, times_pi(found(part), pi, _TIMES_PI, AREA_IS, _PI_PUT_BACK))


def _area_from_diameter(diameter: t.Node, angle: t.Node, *, pi: t.Node) -> Iterator[Route]:
    radius = halving(diameter)
    return (in_turn(radius, *route.steps) for route in _area(found(radius), angle, pi=pi))


def _arc_from_diameter(diameter: t.Node, angle: t.Node, *, pi: t.Node) -> Iterator[Route]:
    share = _share(angle)
    part = _taking(share, diameter, _("The whole circumference is π × {whole}. What is {share} of {whole}?"))
    yield in_turn(share, part, times_pi(found(part), pi, _TIMES_PI, _ARC_IS, _PI_PUT_BACK))


def _arc(radius: t.Node, angle: t.Node, *, pi: t.Node) -> Iterator[Route]:
    diameter = doubling(radius)
    for route in _arc_from_diameter(found(diameter), angle, pi=pi):
        yield in_turn(route.steps[0], diameter, *route.steps[1:])


def _perimeter(radius: t.Node, angle: t.Node, *, pi: t.Node) -> Iterator[Route]:
    question = _("The way around a sector also has two straight edges, each a radius. What is the perimeter?")
    why = _("A perimeter goes all the way around. After the arc, it runs in to the center and back out again.")
    for route in _arc(radius, angle, pi=pi):
        arc = found(route.steps[-1])
        total = t.Add(arc, filled("2 × a", radius))
        if pi == PI:
            nudge = _("Add both straight edges to {arc}, and keep π as a symbol. What do you get?")
            around = t.Add(arc, decimal(2 * value_of(radius)))
            last = ask("around_a_sector", question, nudge, _("The perimeter is {answer}."), around, arc=arc)
        else:
            last = find(total, question, _("The perimeter is {sum} = {answer}."))
        yield in_turn(*route.steps, last.because(why))


def _perimeter_from_diameter(diameter: t.Node, angle: t.Node, *, pi: t.Node) -> Iterator[Route]:
    radius = halving(diameter)
    for route in _perimeter(found(radius), angle, pi=pi):
        share, _doubling, *rest = route.steps
        yield in_turn(share, *rest[:-1], radius, rest[-1])


def _another(random: Random, _length: t.Node, _angle: t.Node) -> tuple[t.Node, ...]:
    return decimal(6 * random.randint(1, 5)), decimal(random.choice(_EXAMPLE_ANGLES))


def _kinds(
    name: str, question: str, formula: str, *routes: Callable[..., Iterator[Route]], values: tuple[str, ...]
) -> tuple[Kind, ...]:
    """From the radius, and from the diameter. In the formulas r is the radius."""
    givens = (
        ("", "a", _("A sector has a radius of {a} and an angle of {b}°.")),
        ("_from_diameter", "(a ÷ 2)", _("A sector with an angle of {b}° is cut from a circle of diameter {a}.")),
    )
    return tuple(
        Kind(
            name + suffix,
            route,
            (given, question),
            line=line_of(formula.replace("r", radius)),
            quantities=values_of("360 ÷ b", *(value.replace("r", radius) for value in values)),
            variant=_another,
        )
        for (suffix, radius, given), route in zip(givens, routes, strict=True)
    )


_KINDS = {
    "asks_perimeter": _kinds(
        "sector_perimeter",
        _("What is its perimeter?"),
        "b ÷ 360 × 2 × π × r + 2 × r",
        _perimeter,
        _perimeter_from_diameter,
        values=("2 × r",),
    ),
    "asks_area": _kinds(
        "sector_area", _("What is its area?"), "b ÷ 360 × π × r × r", _area, _area_from_diameter, values=("r × r",)
    ),
    "asks_arc": _kinds(
        "arc_length", _("How long is its arc?"), "b ÷ 360 × 2 × π × r", _arc, _arc_from_diameter, values=("2 × r",)
    ),
}
