"""What we say about mistakes with writing a number in another form."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "mixed_converted_wrongly": Wording(
        "Mixed number converted wrongly",
        "Did not turn the wholes into pieces and then add the numerator.",
        _("It looks like the wholes and the pieces got mixed up."),
        _("How many pieces of size {piece} are there in {n}?"),
        rule=_("The bottom number tells how many pieces make each whole."),
    ),
    "wholes_and_leftovers_swapped": Wording(
        "Wholes and leftover pieces swapped",
        "Wrote the remainder as the whole number, and the quotient as the numerator.",
        _("It looks like the wholes and the leftover pieces changed places."),
        _("How many whole groups of {b} fit into {a}?"),
        rule=_("The full groups are the wholes, and go in front. The pieces left over go on top of the fraction."),
        shows_its_rule=True,
    ),
    "simplified_one_part": Wording(
        "Simplified one part only",
        "Divided only the numerator or only the denominator.",
        _("It looks like only the top or only the bottom got divided."),
        _("Is {after} the same amount as {before}?"),
        note="simplifying",
    ),
    "renamed_one_part": Wording(
        "Changed the denominator only",
        "Multiplied the denominator and left the numerator as it was.",
        _("It looks like you changed the bottom but kept the top the same."),
        _("Is {after} the same amount as {before}?"),
        note="equivalent_fractions",
    ),
    "fraction_bar_as_point": Wording(
        "Fraction bar as a decimal point",
        "Copied the digits between a fraction and a decimal.",
        _("It looks like you copied the digits across."),
        _("A fraction bar is not a decimal point. Which operation does it stand for?"),
        {
            "decimal": _("The last digit of {number} counts pieces of size {piece}. How many of those make one whole?"),
        },
        note="fraction_to_decimal",
    ),
}
