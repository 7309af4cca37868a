"""What we say about mistakes with written methods."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import MULTIPLY_BACK, Wording

WORDING = {
    "smaller_from_larger": Wording(
        "Smaller digit from larger",
        "Took the smaller digit from the larger in each column, instead of regrouping.",
        _("It looks like you took the smaller digit from the bigger one in each column."),
        _("Look at the column with {top} above {bottom}. Can you take {bottom} from {top} without regrouping?"),
        method="line_up",
        note="borrowing",
    ),
    "dropped_carry": Wording(
        "Dropped the carry",
        "Did not carry into the next column.",
        _("It looks like a carry got lost."),
        _("Let's find the column that carries. What is {column}?"),
        method="line_up",
        note="carrying",
        is_a_slip=True,
    ),
    "borrowed_without_reducing": Wording(
        "Borrowed without reducing",
        "Regrouped but did not reduce the next column.",
        _("It looks like you regrouped, but the next column stayed the same."),
        _("When you borrow from a column of {a}, does that column have more or less than before?"),
        method="line_up",
        note="borrowing",
        rule=_("What you trade has to come from somewhere, so the column that gives it is left with less."),
        is_a_slip=True,
    ),
    "wrote_whole_column": Wording(
        "Wrote the whole column total",
        "Wrote a two-digit total in one column instead of carrying.",
        _("It looks like you wrote a whole total under a single column."),
        _("Can {result} fit in a single column?"),
        method="line_up",
        note="carrying",
        is_a_slip=True,
    ),
    "no_place_holder": Wording(
        "No place holder",
        "Multiplied by each digit without regard to its place value.",
        _("It looks like a digit lost its place value when you multiplied."),
        _("What is the first digit, {digit}, really worth in {number}?"),
        note="zero_for_the_tens",
    ),
    "multiplied_matching_places": Wording(
        "Multiplied matching places only",
        "Multiplied tens by tens and ones by ones, and nothing else.",
        _("It looks like you multiplied tens by tens and ones by ones."),
        _("The tens need to meet the ones too. What is {tens} × {ones}?"),
        note="long_multiplication",
    ),
    "zero_left_out": Wording(
        "Zero left out of the quotient",
        "Left a zero out of the quotient.",
        _("It looks like a place got skipped in your division."),
        MULTIPLY_BACK,
        note="place_holder",
    ),
    "remainder_as_decimal": Wording(
        "Remainder as a decimal",
        "Wrote the remainder after the decimal point.",
        _("It looks like you wrote the remainder after the decimal point."),
        _("The remainder still has to be shared. What is {left} ÷ {b}, as a fraction or a decimal?"),
        note="remainder",
        rule=_("The remainder counts what is left over and not tenths, so it has to be divided too."),
    ),
    "remainder_too_big": Wording(
        "Remainder too big",
        "Stopped dividing while another whole group would fit.",
        _("Look at how much you have left over."),
        _("Can you make another group of {b} from {left}?"),
        note="remainder_size",
    ),
    "zero_missing_from_quotient": Wording(
        "Zero missing from a quotient with a remainder",
        "Wrote nothing for a place that the divisor did not go into.",
        _("It looks like a 0 is missing from your answer."),
        _("Let's check: it should come close to {a}. What is {check}?"),
        note="place_holder",
    ),
    "lost_a_zero": Wording(
        "Lost or gained a zero",
        "Miscounted the zeros when working with multiples of ten.",
        _("It looks like the place value slipped."),
        _("How many tens are there in {number}?"),
        note="place_holder",
    ),
}
