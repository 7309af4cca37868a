"""An amount that changes by the same number in each period."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.staged import Stage, Staged

_TWO_READINGS = _("An amount changes steadily. It is {b} after {a}, and {d} after {c}.")

# What the steps are for.
_HOW_MUCH = _(
    "A rate compares a change with the time it takes. "
    "The readings show only where the amount stands, so the change is the gap between them."
)
_CHANGES = {
    True: Stage("d - b", _("the rise"), _("How much does it go up by, from {b} to {d}?"), because=_HOW_MUCH),
    False: Stage("b - d", _("the fall"), _("How much does it go down by, from {b} to {d}?"), because=_HOW_MUCH),
}
_SPAN = Stage(
    "c - a",
    _("the time between"),
    _("How much time passes between {a} and {c}?"),
    because=_("The change from {b} to {d} happens only between the readings, so this is the time to compare it with."),
)
_RATE = Stage(
    "u ÷ v",
    _("the change in {one}"),
    _("So it changes by {u} in {v}. How much is that in {one}?"),
    because=_(
        "The change is steady, so it is spread evenly over {v}. "
        "The share for {one} is the rate, which holds for any stretch of time."
    ),
)
_SO_FAR = Stage(
    "w × a",
    _("the change since the start"),
    _("How much had it already changed after {a}?"),
    because=_(
        "The first reading comes after {a}, not at the start. "
        "The amount changes at the same rate during this time, so we need to know how much to undo."
    ),
)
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
        Stage(
            "b - z" if rises else "b + z",
            *_UNDOING,
            because=_(
                "The reading of {b} already includes the change since the start. "
                "Doing the opposite of the change takes us back to the start."
            ),
        ),
    )
    for rises, change in _CHANGES.items()
}

_APART = Stage(
    "a - c",
    _("the gap at the start"),
    _("One starts at {a}, and the other at {c}. How far apart is that?"),
    because=_(
        "The amounts are the same when there is no gap between them. "
        "So we can follow just the gap, beginning with how big it is at the start."
    ),
)
_CLOSED = Stage(
    "u ÷ v",
    _("how many times it takes"),
    _("They are the same once the gap of {u} is gone. How many times does that take, at {v} each time?"),
    because=_("The gap shrinks by {v} each time, so dividing counts how many times it takes to use up all {u}."),
)
# By whether each of the two falls.
RACES = {
    falls: Staged(
        "closing_a_gap",
        (_("Two amounts start at {a} and {c}."), told, _("After how many times are they the same?")),
        _APART,
        Stage(
            formula,
            _("how much the gap shrinks"),
            (told, _("How much does the gap shrink each time?")),
            because=_(
                "Both amounts change at once, so the gap depends on both changes. "
                "Changes in the same direction partly cancel, and changes toward each other add up."
            ),
        ),
        _CLOSED,
    )
    for falls, formula, told in (
        ((False, False), "d - b", _("Each time, the higher goes up by {b} and the lower goes up by {d}.")),
        ((True, False), "b + d", _("Each time, the higher goes down by {b} and the lower goes up by {d}.")),
        ((True, True), "b - d", _("Each time, the higher goes down by {b} and the lower goes down by {d}.")),
    )
}
FROM_NOTHING = Staged(
    "closing_a_gap_from_nothing",
    _(
        "One plan costs {a} and then {b} each time. Another costs {c} each time. "
        "After how many times are they the same?"
    ),
    Stage(
        "c - b",
        _("how much the gap shrinks"),
        _(
            "One starts {a} ahead and goes up by {b} each time. The other goes up by {c}. "
            "How much does the gap shrink each time?"
        ),
        because=_("Both go up, so only the extra that the lower one gains each time helps it to catch up."),
    ),
    Stage(
        "a ÷ u",
        _("how many times it takes"),
        _("They are the same once the gap of {a} is gone. How many times does that take, at {u} each time?"),
        because=_("Each time closes {u} of the gap, so dividing counts how many times it takes to close all of it."),
    ),
)
