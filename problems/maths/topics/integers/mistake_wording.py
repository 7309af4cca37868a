"""What we say about mistakes with negative numbers."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import PUT_IT_IN, UP_TO_ZERO, Wording

_FLIPS = _(
    "Multiplying or dividing by a negative flips the sign. If you flip the sign of {first}, is it positive or negative?"
)
_KEEPS = _("Multiplying or dividing by a positive number keeps the sign as it is. Is {first} positive or negative?")

WORDING = {
    "double_negative": Wording(
        "Subtracting a negative",
        "Took a negative number away as if it were positive.",
        _("It looks like you took away a positive number, but this one is negative."),
        _("Imagine a debt of {size} is taken away from you. Do you have more or less than before?"),
        {"on_a_line": UP_TO_ZERO},
        note="subtracting_a_negative",
    ),
    "added_sizes_kept_sign": Wording(
        "Added the sizes and kept the sign",
        "Added the sizes of a negative and a positive number, and made the result negative.",
        _("It looks like you added the sizes and kept the minus sign."),
        _("Picture {start} on a number line. When you add {move}, do you move left or right?"),
        note="adding_integers",
    ),
    "ignored_sign": Wording(
        "Ignored the negative sign",
        "Worked as if the negative numbers were positive.",
        _("It looks like a minus sign got left out."),
        _("On a number line, is {negative} to the left or to the right of zero?"),
        {
            "letters": _("Is {negative} always worth the same as {size}?"),
            "power": _(
                "The exponent belongs only to the {base}, so {negative} is the opposite of {size}. "
                "Is that positive or negative?"
            ),
            "flips": _FLIPS,
            "keeps": _KEEPS,
        },
        note="negative_number",
        rule=_("A minus sign changes what a number means, so it cannot just be left out."),
    ),
    "sign_of_result": Wording(
        "Sign of the result",
        "Found the size of the answer but gave it the wrong sign.",
        _("Let's think about the signs here."),
        _("Go through the problem again, watching only the signs. Should the answer be positive or negative?"),
        {
            "flips": _FLIPS,
            "keeps": _KEEPS,
            "left": _(
                "Start at {start} on a number line and move {size} left. Is where you land positive or negative?"
            ),
            "right": _(
                "Start at {start} on a number line and move {size} right. Is where you land positive or negative?"
            ),
            "equation": PUT_IT_IN,
        },
        rule=_("The sign tells which side of zero a number is on, so it matters as much as the size."),
        is_a_slip=True,
    ),
    "sign_rule_on_sum": Wording(
        "Two negatives cancel",
        "Made two negative numbers cancel when adding them.",
        _("It looks like you made the minus signs work against each other."),
        _("You owe {first}, and then you borrow another {second}. Do you now owe more or less?"),
        note="adding_a_negative",
    ),
    "reciprocal_for_opposite": Wording(
        "The reciprocal for the opposite",
        "Turned the number over when asked for its opposite.",
        _("It looks like you flipped the number over. That gives its reciprocal."),
        _("What do a number and its opposite add up to?"),
        note="opposite",
    ),
}
