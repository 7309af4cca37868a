"""What we say about mistakes in rounding."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import Wording

_RULE_OF_FIVE = _("Look at the digit just right of the place that you round to: five or more rounds up.")

WORDING = {
    "rounded_wrong_way": Wording(
        "Rounded the wrong way",
        "Rounded to the farther neighbor.",
        _("It looks like you rounded the other way."),
        _("Which digit of {number} comes just after the place you are rounding to?"),
        rule=_RULE_OF_FIVE,
    ),
    "rounded_to_another_place": Wording(
        "Rounded to another place",
        "Rounded correctly, but to a place that was not asked for.",
        _("It looks like you rounded to a different place."),
        _("Find the place that the problem names. Which digit of {number} is in that place?"),
        rule=_RULE_OF_FIVE,
    ),
    "kept_the_smaller_digits": Wording(
        "Kept the smaller digits",
        "Rounded one digit and left the digits after it as they were.",
        _("It looks like some of the smaller digits stayed."),
        _("After rounding, what digit goes in each of the smaller places?"),
        rule=_("A rounded number has nothing left in the places after the one that you round to."),
    ),
    "dropped_the_zeros": Wording(
        "Dropped the zeros",
        "Cut off the smaller places instead of filling them with zeros.",
        _("It looks like the zeros at the end went missing."),
        _("A rounded number stays close to where it started. Is {short} close to {number}?"),
        note="place_holder",
    ),
    "bound_a_whole_unit_away": Wording(
        "Bound a whole unit away",
        "Moved by the whole unit of rounding to find a bound, and not by half of it.",
        _("It looks like you went all the way to the next rounded value."),
        _("Would {wrong} round to {number}?"),
        rule=_("A bound is halfway between the rounded value and the next one."),
    ),
}
