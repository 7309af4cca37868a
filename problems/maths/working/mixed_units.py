"""A calculation on amounts that a story gives in different units: £2.85 and 47p, or 3.6 m and 40 cm."""

from fractions import Fraction
from itertools import product

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.parsing.units import conversion
from problems.maths.working.drafts import Line
from problems.maths.working.inferring import IN_NUMBERS
from problems.maths.working.position import Assessment, Position
from problems.maths.working.story_claims import whole_of
from problems.maths.working.topic import Status

_UNLIKE = _("But {first} and {second} are in different units, so one of them has to be changed first.")


def unconverted(text: str, fact: t.Equation, here: Position) -> Assessment | None:
    """2.85 + 47 = 49.85 is true, and of no use."""
    if not here.reading.story or not isinstance(fact.left, t.Add | t.Sub | t.Div):
        return None
    if here.is_key(fact.right) or _is_ours(fact.left, here):
        return None
    measures = _measures(here)
    told = [[each for each in measures if v.rational(each.value) == t.evaluate(side)] for side in t.children(fact.left)]
    if not all(len(each) == 1 for each in told) or _factor(told[0][0], told[1][0]) in (None, 1):
        return None
    remark = Line(_UNLIKE, {"first": told[0][0].text, "second": told[1][0].text})
    return Assessment(text, Status.ASIDE, here.state, fact, true=True, remark=remark)


def in_the_other_unit(text: str, fact: t.Equation, here: Position) -> Assessment | None:
    """285 + 47 = 332, where we would have worked in pounds and taken each away in turn."""
    if not isinstance(fact.left, t.Add) or (whole := whole_of(here)) is None:
        return None
    sizes = sorted(t.evaluate(side) or 0 for side in t.children(fact.left))
    for first, second in product(_measures(here), repeat=2):
        factor, one, other = _factor(first, second), v.rational(first.value), v.rational(second.value)
        if one and other and factor not in (None, 1) and sorted((one * (factor or 0), other)) == sizes:
            signs = {_sign_in(whole, size) for size in (one, other)}
            if signs in ({1}, {-1}):
                return Assessment(text, Status.RIGHT, here.state.writing(fact), fact)
    return None


def _measures(here: Position) -> list[Stretch]:
    return [
        each
        for each in stretches(here.question.text, here.question.language, IN_NUMBERS)
        if isinstance(each.value, v.Number) and each.value.unit
    ]


def _factor(first: Stretch, second: Stretch) -> Fraction | None:
    match first.value, second.value:
        case v.Number(_, v.Unit() as source), v.Number(_, v.Unit() as target):
            return conversion(source, target)
    return None


def _is_ours(calculation: t.Node, here: Position) -> bool:
    """A scale divides one unit by another, and means to."""
    return any(step.fact and step.fact.left == calculation for step in here.steps)


def _sign_in(whole: t.Node, size: Fraction) -> int:
    """Whether the term that has this number is added, or taken away; 0 unless just one term has it."""
    terms = [term for term in t.terms(whole) if size in map(t.evaluate, t.walk(t.unsigned(term)))]
    return (1 if (t.evaluate(terms[0]) or 0) > 0 else -1) if len(terms) == 1 else 0
