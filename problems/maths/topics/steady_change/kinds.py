"""An amount that changes by the same number, or by the same factor, in each period."""

from collections.abc import Iterator
from math import prod
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import decimal
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Quantity

_TWO_READINGS = _("An amount changes steadily. It is {b} after {a}, and {d} after {c}.")
_CHANGES = {
    True: Stage("d - b", _("the rise"), _("How much does it go up by, from {b} to {d}?")),
    False: Stage("b - d", _("the fall"), _("How much does it go down by, from {b} to {d}?")),
}
_SPAN = Stage("c - a", _("the time between"), _("How much time passes between {a} and {c}?"))
_RATE = Stage("u ÷ v", _("the change in {one}"), _("So it changes by {u} in {v}. How much is that in {one}?"))
_SO_FAR = Stage("w × a", _("the change since the start"), _("How much had it already changed after {a}?"))
_UNDOING = _("the amount at the start"), _("It was {b} after that change. What was it before?")

# By whether the amount rises.
RATE = {
    rises: Staged("steady_rate", (_TWO_READINGS, _("What is its rate of change?")), change, _SPAN, _RATE)
    for rises, change in _CHANGES.items()
}
START = {
    rises: Staged(
        "steady_start",
        (_TWO_READINGS, _("What was it at the start?")),
        *(change, _SPAN, _RATE, _SO_FAR),
        Stage("b - z" if rises else "b + z", *_UNDOING),
    )
    for rises, change in _CHANGES.items()
}

_APART = Stage("a - c", _("the gap at the start"), _("One starts at {a}, and the other at {c}. How far apart is that?"))
_CLOSED = Stage(
    "u ÷ v",
    _("how many times it takes"),
    _("They are the same once the gap of {u} is gone. How many times does that take, at {v} each time?"),
)
# By whether each of the two falls.
RACES = {
    falls: Staged(
        "closing_a_gap",
        (_("Two amounts start at {a} and {c}."), told, _("After how many times are they the same?")),
        _APART,
        Stage(formula, _("how much the gap shrinks"), (told, _("How much does the gap shrink each time?"))),
        _CLOSED,
    )
    for falls, formula, told in (
        ((False, False), "d - b", _("Each time, the higher goes up by {b} and the lower goes up by {d}.")),
        ((True, False), "b + d", _("Each time, the higher goes down by {b} and the lower goes up by {d}.")),
        ((True, True), "b - d", _("Each time, the higher goes down by {b} and the lower goes down by {d}.")),
    )
}


def _one_change_at_a_time(start: t.Node, factor: t.Node, span: t.Node, *period: t.Node) -> Iterator[Quantity]:
    changes = value_of(t.Div(span, period[0]) if period else span)
    return (Quantity(decimal(value_of(start) * value_of(factor) ** count)) for count in range(1, int(changes)))


def _another(random: Random, _start: t.Node, factor: t.Node, _span: t.Node, *period: t.Node) -> tuple[t.Node, ...]:
    changes, every = random.randint(3, 5), [random.randint(2, 5) for _each in period]
    start = random.randint(2, 9) * value_of(factor).denominator ** changes
    return decimal(start), factor, decimal(changes * prod(every)), *map(decimal, every)


_BY_A_FACTOR = {"quantities": _one_change_at_a_time, "variant": _another}
_TOGETHER = _("the one number that does all of that")
_AT_THE_END = _("the amount at the end"), _("It starts at {a}. So what is it at the end?")
GROWING = Staged(
    "repeated_growth",
    _("An amount starts at {a}, and is multiplied by {b} each time. What is it after {c} times?"),
    Stage("b^c", _TOGETHER, _("It gets multiplied by {b}, {c} times over. Which one multiplier does all of that?")),
    Stage("a × u", *_AT_THE_END),
    **_BY_A_FACTOR,
)
GROWING_NOW_AND_THEN = Staged(
    "repeated_growth",
    _("An amount starts at {a}, and is multiplied by {b} every {d}. What is it after {c}?"),
    Stage("c ÷ d", _("how many times it changes"), _("It changes every {d}. How many times is that in {c}?")),
    Stage("b^u", _TOGETHER, _("It gets multiplied by {b}, {u} times over. Which one multiplier does all of that?")),
    Stage("a × v", *_AT_THE_END),
    **_BY_A_FACTOR,
)
