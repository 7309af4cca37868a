"""Name the sides, choose the ratio, and use the calculator."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.checking.forms import round_to
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, decimal, told
from problems.maths.working.formulas import find
from problems.maths.working.sums import value_of

RIGHT_ANGLE = 90
NAMING_STEPS = 3
_PLACES, _ON_A_CALCULATOR = 4, range(3, 11)
SIDES = {
    Term.HYPOTENUSE: Line(_("the hypotenuse"), {}),
    Term.OPPOSITE: Line(_("the side opposite the angle"), {}),
    Term.ADJACENT: Line(_("the side adjacent to the angle"), {}),
}
_WHICH_SIDE = _(
    "The hypotenuse is across from the right angle, and the opposite side is across from our angle. Which is this one?"
)
_FIRST_SIDE = _("Sketch the triangle and mark the angle. Is the side of {length} the hypotenuse, opposite or adjacent?")


@dataclass(frozen=True)
class Ratio:
    term: Term
    sign: str
    top: Term
    bottom: Term
    of: Callable[[float], float]
    inverse: Callable[[float], float]

    def at(self, angle: t.Node, places: int = _PLACES) -> t.Node:
        return decimal(round_to(Fraction(self.of(math.radians(value_of(angle)))), places))


RATIOS = (
    Ratio(Term.SINE, "sin", Term.OPPOSITE, Term.HYPOTENUSE, math.sin, math.asin),
    Ratio(Term.COSINE, "cos", Term.ADJACENT, Term.HYPOTENUSE, math.cos, math.acos),
    Ratio(Term.TANGENT, "tan", Term.OPPOSITE, Term.ADJACENT, math.tan, math.atan),
)


def to_a_side(ratio: Ratio, given: Term, wanted: Term, angle: t.Node, length: t.Node) -> Iterator[Route]:
    if not 0 < value_of(angle) < RIGHT_ANGLE:
        return
    size = ratio.at(angle)
    naming = ask(
        "name_the_wanted_side",
        _("Which side do we want: the hypotenuse, the opposite or the adjacent?"),
        _WHICH_SIDE,
        _("We want {side}."),
        wanted,
        side=SIDES[wanted],
    ).because(
        _(
            "We need a ratio that links the side we know with the side we want. "
            "Naming both, as seen from our angle, shows which ratio does this."
        )
    )
    looked_up = ask(
        "ratio_of_the_angle",
        _("With your calculator in degrees, what is {sign} {angle}°? Give up to four decimal places."),
        _("Press the {sign} key and enter {angle}. What does it show, to four decimal places?"),
        _("A calculator gives {sign} {angle}° as {answer}."),
        size,
        accepts=[ratio.at(angle, places) for places in _ON_A_CALCULATOR],
        sign=ratio.sign,
        angle=angle,
    ).because(
        _(
            "All right triangles with an angle of {angle}° have the same shape, so their sides compare in the same "
            "way. The calculator knows this ratio, which links our sides."
        )
    )
    purpose = (
        _(
            "The ratio tells us that {top} is {size} times as long as {bottom}. "
            "We want the first of these, so we multiply."
        )
        if wanted is ratio.top
        else _(
            "The ratio tells us that {top} is {size} times as long as {bottom}. "
            "We know the first of these, so dividing takes us back to the other."
        )
    )
    last = find(
        t.Mul(length, size) if wanted is ratio.top else t.Div(length, size),
        _("So {top} divided by {bottom} is {size}. How long is {wanted}?"),
        _("We find {wanted}: {sum} = {answer}."),
        size=size,
        wanted=SIDES[wanted],
        top=SIDES[ratio.top],
        bottom=SIDES[ratio.bottom],
    ).because(purpose)
    yield told([_naming(_FIRST_SIDE, given, length), naming, choosing(ratio), looked_up, last])


def to_an_angle(ratio: Ratio, places: int, top: t.Node, bottom: t.Node) -> Iterator[Route]:
    size = value_of(top) / value_of(bottom)
    if size >= 1 and ratio.bottom is Term.HYPOTENUSE:
        return
    last = ask(
        "angle_of_the_ratio",
        _("The {sign} of the angle is {quotient}. Use the inverse key, and round as asked. What is the angle?"),
        _("With your calculator in degrees, press the {sign}⁻¹ key and enter {quotient}. What do you get, rounded?"),
        _("The angle whose {sign} is {quotient} is about {answer}°."),
        decimal(round_to(Fraction(math.degrees(ratio.inverse(float(size)))), places)),
        sign=ratio.sign,
        quotient=t.Div(top, bottom),
    ).because(
        _(
            "The {sign} key goes from an angle to a ratio of sides. "
            "We have the ratio and want the angle, so the inverse key takes us the other way."
        )
    )
    other = _naming(_("And which is the side of {length}?"), ratio.bottom, bottom)
    yield told([_naming(_FIRST_SIDE, ratio.top, top), other, choosing(ratio), last])


def choosing(ratio: Ratio) -> Draft:
    return ask(
        "choose_the_ratio",
        _("Which ratio uses those two sides: sine, cosine or tangent?"),
        _("Think of SOH CAH TOA. Which ratio is {top} divided by {bottom}?"),
        _("We use {sign}, which is {top} divided by {bottom}."),
        ratio.term,
        sign=ratio.sign,
        top=SIDES[ratio.top],
        bottom=SIDES[ratio.bottom],
    ).because(
        _(
            "Each ratio links the angle with a different pair of sides. "
            "The one with our pair leaves just one thing unknown, so we can solve for it."
        )
    )


def _naming(question: str, side: Term, length: t.Node) -> Draft:
    reason = _("The side of {length} is {side}.")
    return ask("name_the_side", question, _WHICH_SIDE, reason, side, side=SIDES[side], length=length).because(
        _(
            "Sine, cosine and tangent each use a different pair of sides, named by where they lie from our angle. "
            "Naming the side of {length} helps us pick the right ratio."
        )
    )
