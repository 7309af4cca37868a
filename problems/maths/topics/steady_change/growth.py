"""An amount that is multiplied by the same factor in each period."""

from collections.abc import Iterator
from math import prod
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import decimal
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Quantity

# What the steps are for.
_AS_A_POWER = _(
    "Each change multiplies the result of the one before, so the factors of {b} are multiplied together, not added. "
    "One number can then stand for all the changes."
)
_ALL_AT_ONCE = _(
    "Multiplying by {latest} does all the changes at once, so it takes the starting {a} straight to the end."
)
_UNDONE = _(
    "All the changes together multiply the earlier amount by {latest} to make {a}. "
    "Dividing undoes them and goes back in time."
)
_ONE_STEP_BACK = _(
    "We know only when it is full, so we work backward from there. "
    "Each step forward doubles it, so each step back undoes one doubling."
)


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
_HOW_OFTEN = Stage(
    "c ÷ d",
    _("how many times it changes"),
    _("It changes every {d}. How many times is that in {c}?"),
    because=_("The amount is multiplied once every {d}. So what matters is how many of those periods fit into {c}."),
)
_THAT_OFTEN = Stage(
    "b^u",
    _TOGETHER,
    _("It gets multiplied by {b}, {u} times over. Which one multiplier does all of that?"),
    because=_AS_A_POWER,
)
GROWING = Staged(
    "repeated_growth",
    _("An amount starts at {a}, and is multiplied by {b} each time. What is it after {c} times?"),
    Stage(
        "b^c",
        _TOGETHER,
        _("It gets multiplied by {b}, {c} times over. Which one multiplier does all of that?"),
        because=_AS_A_POWER,
    ),
    Stage("a × u", *_AT_THE_END, because=_ALL_AT_ONCE),
    **_BY_A_FACTOR,
)
GROWING_NOW_AND_THEN = Staged(
    "repeated_growth",
    _("An amount starts at {a}, and is multiplied by {b} every {d}. What is it after {c}?"),
    _HOW_OFTEN,
    _THAT_OFTEN,
    Stage("a × v", *_AT_THE_END, because=_ALL_AT_ONCE),
    **_BY_A_FACTOR,
)
GROWING_BETWEEN = Staged(
    "repeated_growth_between",
    _("An amount is {a} on day {c}, and is multiplied by {b} each day. What is it on day {d}?"),
    Stage(
        "d - c",
        _("how many times it changes"),
        _("How many times does it change, going from {c} to {d}?"),
        because=_(
            "The amount we know is for {c}, not for the very beginning. "
            "Only the changes from there to {d} are still to be made."
        ),
    ),
    _THAT_OFTEN,
    Stage("a × v", *_AT_THE_END, because=_ALL_AT_ONCE),
    quantities=lambda start, factor, first, last: _one_change_at_a_time(start, factor, t.Sub(last, first)),
    variant=lambda random, *parts: (*_another(random, *parts[:3])[:2], parts[2], _later(random, parts[2])),
)


def _later(random: Random, day: t.Node) -> t.Node:
    return decimal(value_of(day) + random.randint(2, 3))


def _one_change_back_at_a_time(end: t.Node, factor: t.Node, span: t.Node, *period: t.Node) -> Iterator[Quantity]:
    return _one_change_at_a_time(end, t.number(1 / value_of(factor)), span, *period)


def _another_end(random: Random, end: t.Node, factor: t.Node, span: t.Node, *period: t.Node) -> tuple[t.Node, ...]:
    start, _factor, *rest = _another(random, end, t.number(1 / value_of(factor)), span, *period)
    return start, factor, *rest


_BACKWARDS = {"quantities": _one_change_back_at_a_time, "variant": _another_end}
_EARLIER = _("the amount back then"), _("That change made it {a}. Undo it: what was it before?")
GROWN = Staged(
    "repeated_growth_undone",
    _("An amount is multiplied by {b} each time, and is now {a}. What was it {c} times ago?"),
    Stage(
        "b^c",
        _TOGETHER,
        _("It got multiplied by {b}, {c} times over. Which one multiplier does all of that?"),
        because=_AS_A_POWER,
    ),
    Stage("a ÷ u", *_EARLIER, because=_UNDONE),
    **_BACKWARDS,
)
GROWN_NOW_AND_THEN = Staged(
    "repeated_growth_undone",
    _("An amount is multiplied by {b} every {d}, and is now {a}. What was it {c} ago?"),
    _HOW_OFTEN,
    Stage(
        "b^u",
        _TOGETHER,
        _("It got multiplied by {b}, {u} times over. Which one multiplier does all of that?"),
        because=_AS_A_POWER,
    ),
    Stage("a ÷ v", *_EARLIER, because=_UNDONE),
    **_BACKWARDS,
)

_FILLING = _("A pond weed doubles every day, and fills the pond on day {a}. On which day did it fill {b} of it?")


def _another_pond(random: Random, _full: t.Node, *rest: t.Node) -> tuple[t.Node, ...]:
    return t.number(random.randint(8, 40)), *rest


HALF_FULL = Staged(
    "doubling_until_full",
    _FILLING,
    Stage(
        "1/2",
        _("the share just before the end"),
        _("Think backward from the end. Its last doubling made it full, so what fraction was it just before that?"),
        _("Which fraction makes one whole when you double it?"),
        because=_ONE_STEP_BACK,
    ),
    Stage(
        "a - c",
        _("when it was {b} full"),
        _("It was full at {a}. So when was it just one doubling short of that?"),
        because=_(
            "Going from half full to full takes just one doubling, however long the first half takes. "
            "So we go back one step, not half the time."
        ),
    ),
    variant=_another_pond,
)
PARTLY_FULL = Staged(
    "doubling_until_full",
    _FILLING,
    Stage(
        "a - 1",
        _("when it was half full"),
        _("Think backward from the end, when one last doubling made it full. When was it half full?"),
        easier=_("Doubling a half makes a whole, and that takes just one step. What comes one step before {a}?"),
        because=_ONE_STEP_BACK,
    ),
    Stage(
        "a - c",
        _("when it was {b} full"),
        _("It was half full at {u}, and each step back halves it again. When was it {b} full?"),
        easier=_("Keep halving 1/2 until you get {b}, and count back one from {u} each time. Where do you land?"),
        because=_(
            "Going back one step undoes one doubling, which halves the amount. "
            "The number of halvings down to {b} is the number of steps back."
        ),
    ),
    variant=_another_pond,
)


def _another_doubling(random: Random, *parts: t.Node) -> tuple[t.Node, ...]:
    small, doublings = random.randint(3, 9), random.randint(2, 5)
    return tuple(map(t.number, (small, small * 2**doublings, doublings, random.randint(2, 9))))[: len(parts)]


_DOUBLINGS = (
    Stage(
        "b ÷ a",
        _("how many times as big it is"),
        _("How many times as big as {a} is {b}?"),
        because=_(
            "Doubling multiplies, so we compare {b} with {a} by dividing. "
            "This shows what all the doublings together have to do."
        ),
    ),
    Stage(
        "c",
        _("how many times it changes"),
        _("Each change is by a factor of two. How many twos, multiplied together, make {u}?"),
        _("Start at one, and keep doubling until you get {u}. How many times did you double?"),
        because=_("Each doubling brings one more factor of two, so counting the twos in {u} counts the doublings."),
    ),
)
_UNTIL = {
    "quantities": lambda small, _large, count, *_period: _one_change_at_a_time(small, t.number(2), count),
    "variant": _another_doubling,
}
DOUBLINGS = Staged(
    "doublings_needed",
    _("An amount starts at {a}, and keeps doubling. After how many times is it {b}?"),
    *_DOUBLINGS,
    **_UNTIL,
)
DOUBLING_TIME = Staged(
    "doublings_needed",
    _("An amount starts at {a}, and doubles every {d}. How long does it take to reach {b}?"),
    *_DOUBLINGS,
    Stage(
        "v × d",
        _("the time that takes"),
        _("Each change takes {d}. How long do {v} of them take?"),
        because=_(
            "The question asks for a time, not a number of doublings. "
            "They happen one after another, and each takes {d}."
        ),
    ),
    **_UNTIL,
)
