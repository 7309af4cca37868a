"""Claims that are meant only roughly. We may have misjudged how roughly, so none is called wrong."""

from dataclasses import replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.arithmetic import equality
from problems.maths.working.drafts import Line
from problems.maths.working.position import Assessment, Position
from problems.maths.working.topic import Status

_FAIR = Fraction(1, 4)
_CLOSE = _("Yes, {number} is close to {near}.")


def estimate(text: str, guess: t.Node, here: Position) -> Assessment | None:
    """ "It should be about 1000". None where an estimate may be the very answer."""
    key = v.rational(here.question.key)
    if key is None or t.evaluate(guess) in (None, key) or here.question.places is not None:
        return None
    return _if_near(text, key, guess, Line(_("That is a sensible estimate."), {}), here)


def rounding(text: str, number: t.Node, near: t.Node, here: Position) -> Assessment | None:
    """ "1975 is almost 2000", of a number in the problem."""
    size = t.evaluate(number)
    if size is None or size not in here.givens or here.question.places is not None or here.is_key(near):
        return None
    remark = Line(_CLOSE, {"number": number, "near": near})
    return _if_near(text, size, near, remark, here)


def rounded_result(text: str, calculation: t.Node, near: t.Node, here: Position) -> Assessment | None:
    """ "36/3.5 is about 10.3"."""
    if not (isinstance(calculation, t.Frac | t.Div) and isinstance(near, t.Num)):
        return None
    division = t.Div(*t.children(calculation))
    checked = equality(text, t.Equation(division, near), here)
    if checked is None or checked.status is not Status.RIGHT or checked.final:
        return None
    return replace(checked, remark=Line(_CLOSE, {"number": division, "near": near}))


def bounding(text: str, low: t.Node, high: t.Node, here: Position) -> Assessment | None:
    """ "It's between 47000 and 48000", of a number that is to be rounded."""
    least, most = sorted(t.evaluate(end) or 0 for end in (low, high))
    is_rounding = here.question.places is not None and len(here.givens) == 1
    fits = is_rounding and all(size is not None and least < size < most for size in here.givens)
    return Assessment(text, Status.RIGHT, here.state) if fits else None


def _if_near(text: str, size: Fraction, guess: t.Node, remark: Line, here: Position) -> Assessment:
    if abs((t.evaluate(guess) or 0) - size) > abs(size) * _FAIR:
        return Assessment(text, Status.ASIDE, here.state)
    return Assessment(text, Status.RIGHT, here.state, remark=remark)
