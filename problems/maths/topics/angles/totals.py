"""Angles that add up to a known total."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import angles
from problems.maths.core.figures.angles import Angle
from problems.maths.core.figures.canvas import UNKNOWN
from problems.maths.working.drafts import Draft, Drawing, Route, ask, decimal, shown
from problems.maths.working.formulas import find, found, in_turn
from problems.maths.working.registry import routes_for
from problems.maths.working.sums import chained, result_of, value_of
from problems.maths.working.topic import Quantity

_A_STRAIGHT_LINE = _("A straight line is two square corners side by side. How many degrees is that?")
_A_SQUARE_CORNER = _("Together they make a square corner, like the corner of a page. How many degrees is that?")
_A_FIXED_LINE = _(
    "Side by side, these angles open out into a straight line, which is half of a full turn. "
    "Knowing their total lets us work out what is missing."
)
_A_FIXED_CORNER = _(
    "Side by side, these angles fill a square corner, which is a quarter of a full turn. "
    "Knowing their total lets us work out what is missing."
)


@dataclass(frozen=True)
class Total:
    """A fact about angles, as a step asks for it. `sets` is a problem that uses it, up to its question."""

    name: str
    degrees: int
    question: str
    nudge: str
    reason: str
    sets: str
    skill: str
    because: str

    def step(self, figure: Drawing | None = None) -> Draft:
        return ask("angle_sum", self.question, self.nudge, self.reason, decimal(self.degrees), figure=figure).because(
            self.because
        )


COMPLEMENTARY = Total(
    "complementary",
    90,
    _("How many degrees do complementary angles add up to?"),
    _A_SQUARE_CORNER,
    _("Complementary angles add up to {answer} degrees."),
    _("Two angles are complementary."),
    "angle_facts",
    because=_A_FIXED_CORNER,
)
SUPPLEMENTARY = Total(
    "supplementary",
    180,
    _("How many degrees do supplementary angles add up to?"),
    _("Together they make a straight line, which is two square corners. How many degrees is that?"),
    _("Supplementary angles add up to {answer} degrees."),
    _("Two angles are supplementary."),
    "angle_facts",
    because=_A_FIXED_LINE,
)
SQUARE_CORNER = Total(
    "square_corner",
    90,
    _("The angles make a right angle. How many degrees is that?"),
    _("A right angle is a quarter of a full turn of 360 degrees. How many degrees is that?"),
    _("A right angle is {answer} degrees."),
    _("Some angles together make a right angle."),
    "adding_angles",
    because=_A_FIXED_CORNER,
)
STRAIGHT_LINE = Total(
    "straight_line",
    180,
    _("How many degrees do angles on a straight line add up to?"),
    _A_STRAIGHT_LINE,
    _("Angles on a straight line add up to {answer} degrees."),
    _("Some angles lie on a straight line."),
    "adding_angles",
    because=_A_FIXED_LINE,
)
FULL_TURN = Total(
    "full_turn",
    360,
    _("How many degrees do the angles around a point add up to?"),
    _("A full turn is four square corners of 90 degrees. How many degrees is that?"),
    _("Angles around a point add up to {answer} degrees."),
    _("Some angles lie around a point."),
    "adding_angles",
    because=_(
        "The angles around a point leave no gap, so together they make one full turn. "
        "Knowing their total lets us work out what is missing."
    ),
)
SAME_SIDE = Total(
    "same_side",
    180,
    _("The angles are between parallel lines, on the same side. How many degrees do such angles add up to?"),
    _("Slide one along to the other, and they make a straight line. How many degrees is that?"),
    _("Same-side interior angles add up to {answer} degrees."),
    _("A line crosses two parallel lines, and makes same-side interior angles."),
    "angle_facts",
    because=_(
        "Parallel lines are crossed at the same slant, so one angle can slide beside the other to make a straight "
        "line. Knowing their total lets us work out what is missing."
    ),
)
TRIANGLE = Total(
    "triangle",
    180,
    _("How many degrees do the angles of any triangle add up to?"),
    _("Tear off a triangle's corners and they fit along a straight line. How many degrees is a straight line?"),
    _("The angles of a triangle always add up to {answer} degrees."),
    _("A triangle has three angles."),
    "triangle_angles",
    because=_(
        "The corners of any triangle, torn off, fit together along a straight line. "
        "So their total never changes, and it lets us work out what is missing."
    ),
)
QUADRILATERAL = Total(
    "quadrilateral",
    360,
    _("How many degrees do the angles of any quadrilateral add up to?"),
    _("A diagonal cuts it into two triangles of 180 degrees each. How many degrees is that?"),
    _("The angles of a quadrilateral always add up to {answer} degrees."),
    _("A quadrilateral has four angles."),
    "triangle_angles",
    because=_(
        "Any quadrilateral splits into two triangles, whose angles fill its corners. "
        "So the total never changes, and it lets us work out what is missing."
    ),
)


def the_rest(total: Total, *known: t.Node) -> t.Node:
    return chained(t.Sub, [decimal(total.degrees), *known])


def missing(total: Total, *known: t.Node) -> Iterator[Route]:
    if value_of(the_rest(total, *known)) <= 0:
        return
    steps, used = [total.step(drawing(total, known))], known[0]
    if len(known) > 1:
        question = _("How many degrees do the angles that you know use up?")
        why = _(
            "All the angles share a total of {total} degrees. "
            "Finding how much the known ones use shows how much is left for the missing one."
        )
        steps.append(
            find(chained(t.Add, known), question, _("The angles that we know make {sum} = {answer}.")).because(
                why, total=total.degrees
            )
        )
        used = found(steps[-1])
    question = _("The missing angle is what is left of {total} after {used}. How many degrees is it?")
    reason = _("The missing angle is {sum} = {answer}.")
    left_over = _("So whatever is not already used must belong to the missing angle.")
    yield in_turn(
        *steps,
        find(the_rest(total, used), question, reason, total=total.degrees, used=used).because(
            ("{fact}", left_over), fact=steps[0].reason
        ),
    )


def quantities(total: Total, *known: t.Node) -> Iterator[Quantity]:
    yield Quantity(decimal(total.degrees), f"sum_{total.name}")
    yield Quantity(result_of(chained(t.Add, known)), "known_angles" if total is TRIANGLE else "known_together")
    yield from (Quantity(result_of(the_rest(total, angle))) for angle in known if len(known) > 1)


def drawing(total: Total, known: Sequence[t.Node]) -> Drawing | None:
    marked = [*map(marked_angle, known), Angle(value_of(the_rest(total, *known)), UNKNOWN)]
    if total is TRIANGLE:
        return partial(angles.triangle_angles, marked)
    return None if total in (QUADRILATERAL, SAME_SIDE) else partial(angles.around_a_point, marked)


def marked_angle(size: t.Node) -> Angle:
    return Angle(value_of(size), f"{shown(size)}°")


def equation(total: Total, *sizes: t.Node) -> t.Node:
    terms = [term for size in sizes for term in t.terms(t.ungroup(size))]
    left = terms[0]
    for term in terms[1:]:
        left = t.Sub(left, term.operand) if isinstance(term, t.Neg) else t.Add(left, term)
    return t.Equation(left, decimal(total.degrees))


def with_a_letter(total: Total, *sizes: t.Node) -> Iterator[Route]:
    return solving(total.step(), equation(total, *sizes))


def solving(fact: Draft, line: t.Node) -> Iterator[Route]:
    purpose = _("An equation says this in symbols, which gives us something to solve for the letter.")
    written = ask(
        "write_the_equation",
        _("Use that to write an equation with the angles. What is it?"),
        _("Check {answer} against the problem. Can you type it out?"),
        _("The equation is {answer}."),
        line,
    ).because(("{fact}", purpose), fact=fact.reason)
    return (in_turn(fact, written.leading_to(line), *rest.steps) for rest in routes_for(line))
