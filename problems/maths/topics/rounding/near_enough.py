"""A step on the way whose exact answer is a decimal that never ends."""

from dataclasses import replace

from problems.maths.checking.forms import round_to
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, decimal
from problems.maths.working.formulas import found
from problems.maths.working.sums import value_of

_PLACES = range(1, 5)


def or_rounded(step: Draft) -> Draft:
    """`step`, which also takes what a student with a calculator would write."""
    size = value_of(found(step))
    if t.decimal_places(size) is not None:
        return step
    return replace(step, accepts=(*step.accepts, *(decimal(round_to(size, places)) for places in _PLACES)))
