"""What we say about mistakes with factors and multiples."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "factor_for_multiple": Wording(
        "A factor for a multiple",
        "Looked for factors where multiples were asked for.",
        _("It looks like you found factors, and we need multiples."),
        _("When you count by {number}s, do the numbers get bigger or smaller?"),
        note="factor_or_multiple",
    ),
    "multiple_for_factor": Wording(
        "A multiple for a factor",
        "Gave the least common multiple for the greatest common factor.",
        _("It looks like you found a multiple, and we need a factor."),
        _("When you split {number} into equal groups, is each group bigger or smaller than {number}?"),
        note="factor_or_multiple",
    ),
    "common_but_not_greatest": Wording(
        "A common factor, but not the greatest",
        "Stopped at a common factor that is not the greatest.",
        _("That is a common factor, but there is a bigger one."),
        _("Dividing by {factor} leaves {rest}. What number above 1 still goes into each of those?"),
        method="keep_dividing",
        note="gcf",
    ),
    "common_but_not_least": Wording(
        "A common multiple, but not the least",
        "Gave a larger common multiple, such as the product.",
        _("That is a common multiple, but there is a smaller one."),
        _("Counting by {number}s, what comes after {number}?"),
        method="list_multiples",
        note="lcm",
    ),
    "left_out_one_and_itself": Wording(
        "Left out 1 or the number itself",
        "Listed the factors without 1, or without the number itself.",
        _("Those are all factors, but look again at the ends of your list."),
        _("Does a number go into itself exactly?"),
        {"one": _("Which number goes into every whole number?")},
        rule=_("A factor divides a number exactly, and even the smallest and the biggest that do so count."),
    ),
    "composite_taken_for_prime": Wording(
        "A composite number taken for a prime",
        "Chose a number whose factors are not easy to see.",
        _("That number has a factor that is easy to miss."),
        _("What is {number} ÷ {factor}?"),
        note="prime",
    ),
}
