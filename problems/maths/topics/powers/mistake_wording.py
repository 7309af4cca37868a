"""What we say about mistakes with exponents."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import Wording

_COUNT = _("If you write {power} out with × signs, how many times does {base} appear?")
_STEP_DOWN = _("Each time the exponent goes down by one, do you multiply or divide by {base}?")
_COPIES = _("The exponent belongs to everything in the parentheses. How many copies of {base} get multiplied together?")


WORDING = {
    "power_as_product": Wording(
        "Power as a product",
        "Multiplied the base by the exponent.",
        _("It looks like you multiplied the base by the exponent."),
        _COUNT,
        {
            "below_one": _STEP_DOWN,
            "a_root": _("The bottom of the exponent in {power} names a root. How many equal factors does it make?"),
        },
        note="power",
    ),
    "base_and_exponent_swapped": Wording(
        "Base and exponent swapped",
        "Raised the exponent to the base.",
        _("It looks like the base and the exponent swapped places."),
        _("In {power}, which number gets multiplied by itself?"),
        note="power",
    ),
    "zero_exponent": Wording(
        "Zero exponent",
        "Treated an exponent of zero as changing nothing.",
        _("It looks like you left the base as it was."),
        _STEP_DOWN,
        note="zero_power",
    ),
    "negative_exponent": Wording(
        "Negative exponent as a sign",
        "Took a negative exponent to make the value negative.",
        _("It looks like the minus sign moved from the exponent to the answer."),
        _STEP_DOWN,
        note="negative_exponent",
    ),
    "power_of_the_product": Wording(
        "Multiplied before the power",
        "Multiplied first, and raised the product to the power.",
        _("It looks like you multiplied before using the exponent."),
        _("In {whole}, which part does the exponent belong to?"),
        note="order_of_operations",
        rule=_("An exponent belongs only to the number just before it, so work out the power before you multiply."),
    ),
    "power_on_one_factor": Wording(
        "Power on one factor only",
        "Raised only part of a product or a fraction to the power.",
        _("It looks like the exponent only reached part of what is in the parentheses."),
        _COPIES,
        rule=_("An exponent outside parentheses is for every factor inside them."),
    ),
    "power_over_a_sum": Wording(
        "Power taken term by term",
        "Raised each term of a sum to the power.",
        _("It looks like you used the exponent on each part separately."),
        _COPIES,
        note="squaring_a_sum",
    ),
}
