"""An amount that changes by the same number in each period."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.staged import Stage, Staged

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
