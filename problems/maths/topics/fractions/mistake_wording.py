"""What we say about mistakes with fractions and mixed numbers."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import FLIPPED_DIVISOR, Wording

_WHICH_FLIPS = _("Only the number you divide by gets flipped. In {division}, which number is that?")
_ONLY_THE_DIVISOR = _("Only the number that you divide by gets flipped, and the first one stays as it is.")
_ONE_WHOLE = _("How many pieces of size {piece} make one whole?")
_SAME_AMOUNT = _("Is {after} the same amount as {before}?")

WORDING = {
    "added_across": Wording(
        "Added across",
        "Added or subtracted the tops, and the bottoms too.",
        _("It looks like you did the same thing to the tops and to the bottoms."),
        _("The bottom tells you the size of the pieces. Are pieces of {first} and pieces of {second} the same size?"),
        variants={"alike": _("The bottom tells you the size of the pieces. Does counting them change it?")},
        note="why_not_add_bottoms",
    ),
    "numerators_not_scaled": Wording(
        "Numerators not scaled",
        "Changed to a common denominator but left the numerators as they were.",
        _("It looks like you changed the bottoms but kept the tops the same."),
        _SAME_AMOUNT,
        note="equivalent_fractions",
    ),
    "kept_denominator": Wording(
        "Kept the denominator",
        "Kept a common denominator when multiplying or dividing, as if adding.",
        _("It looks like you kept the bottom the same, as we do when adding."),
        _("Cut a cake into {first} slices, and each slice into {second} bits. How many bits make the whole cake?"),
        {
            "dividing": FLIPPED_DIVISOR,
        },
        note="multiplying_fractions",
    ),
    "whole_times_both": Wording(
        "Multiplied top and bottom",
        "Multiplied both the numerator and the denominator by the whole number.",
        _("It looks like you multiplied both the top and the bottom."),
        _SAME_AMOUNT,
        note="multiplying_fractions",
        rule=_(
            "Multiplying the top and the bottom alike only renames a fraction, so the whole "
            "number multiplies just the top."
        ),
    ),
    "divided_without_flipping": Wording(
        "Divided without inverting",
        "Multiplied the fractions without inverting the divisor.",
        _("It looks like you multiplied without flipping anything."),
        FLIPPED_DIVISOR,
        {
            "by_counting": _(
                "Dividing counts how many times {divisor} fits in. How many times does it fit into 1 whole?"
            )
        },
        note="dividing_fractions",
    ),
    "flipped_wrong_fraction": Wording(
        "Inverted the wrong fraction",
        "Inverted the first number instead of the divisor.",
        _("It looks like you flipped the first number."),
        _WHICH_FLIPS,
        note="dividing_fractions",
        rule=_ONLY_THE_DIVISOR,
    ),
    "flipped_both_fractions": Wording(
        "Inverted both fractions",
        "Inverted both fractions before multiplying.",
        _("It looks like you flipped both fractions."),
        _WHICH_FLIPS,
        note="dividing_fractions",
        rule=_ONLY_THE_DIVISOR,
    ),
    "divided_and_dropped_remainders": Wording(
        "Divided across, larger by smaller",
        "Divided larger by smaller in the tops and the bottoms, dropping any remainder.",
        _("It looks like you divided the tops and the bottoms in whichever way seemed to fit."),
        FLIPPED_DIVISOR,
        note="dividing_fractions",
    ),
    "cross_multiplied": Wording(
        "Cross-multiplied a product",
        "Multiplied each numerator by the other denominator.",
        _("It looks like you multiplied corner to corner."),
        _("To multiply fractions, the tops go together. What is {a} × {c}?"),
        note="multiplying_fractions",
    ),
    "whole_times_bottom": Wording(
        "Multiplied the denominator",
        "Multiplied the denominator by the whole number.",
        _("It looks like you multiplied the bottom by the whole number."),
        _("Are {n} groups of {fraction} more or less than just {fraction}?"),
        note="denominator",
        rule=_("More of the same pieces makes the top bigger, and the size of the pieces stays the same."),
    ),
    "whole_joined_to_top": Wording(
        "Whole number joined to the numerator",
        "Added or subtracted a whole number and a numerator.",
        _("It looks like you counted the wholes as if they were small pieces."),
        _("How do you write {n} as a fraction with {bottom} on the bottom?"),
        note="mixed_number",
        rule=_("The top counts small pieces, so wholes have to be cut into those pieces before they can join it."),
    ),
    "mixed_without_regrouping": Wording(
        "Mixed numbers not regrouped",
        "Took the smaller fraction from the larger instead of regrouping a whole.",
        _("It looks like you needed to break up a whole before taking the fraction away."),
        _ONE_WHOLE,
        rule=_("When there are too few pieces to take from, trade one whole for more pieces."),
    ),
    "borrowed_ten_for_a_whole": Wording(
        "Borrowed ten for a whole",
        "Regrouped a whole as ten pieces, whatever the denominator.",
        _("It looks like you swapped a whole for ten pieces."),
        _ONE_WHOLE,
        note="denominator",
        rule=_("A whole breaks into as many pieces as the bottom number says, which need not be ten."),
    ),
    "mixed_parts_apart": Wording(
        "Mixed numbers in separate parts",
        "Multiplied or divided the wholes and the fractions separately.",
        _("It looks like you worked on the wholes and the fractions separately."),
        _("How do you write {mixed} as a single fraction?"),
        rule=_("A mixed number is one amount, so make it an improper fraction before you multiply or divide."),
    ),
    "cancelled_one_term": Wording(
        "Divided one term of a sum",
        "Divided only one term of a sum.",
        _("It looks like only part of the sum got divided."),
        _("Every part of {top} has to be divided. What is {term} divided by {bottom}?"),
        rule=_("To divide a sum, you have to divide every one of its terms."),
    ),
}
