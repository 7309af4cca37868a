"""What we say about mistakes with expressions."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import Wording

_HIDING = _("Which operation is hiding in {term}?")
_DISTRIBUTE = _("Everything inside the parentheses gets multiplied. What is {factor} times {term}?")

WORDING = {
    "partial_distribution": Wording(
        "Multiplied only the first term",
        "Multiplied only the first term inside the parentheses.",
        _("It looks like only the first part in the parentheses got multiplied."),
        _DISTRIBUTE,
        note="expanding",
    ),
    "joined_before_multiplying": Wording(
        "Added or subtracted before multiplying",
        "Joined a number with the factor in front of parentheses, before multiplying.",
        _("The number in front of the parentheses multiplies them, and multiplying comes first."),
        _("Can you work out {sum} before the {factor} has been multiplied?"),
        begins_truly=True,
        note="expanding",
        rule=_(
            "A factor is tied to its parentheses, so nothing can be added to it or taken from it until it is "
            "multiplied out."
        ),
    ),
    "combined_unlike_terms": Wording(
        "Combined unlike terms",
        "Joined unlike terms into a single term.",
        _("It looks like you joined everything into one term."),
        _("Terms can be joined only when their letter parts match. Do {first} and {second} have the same letter part?"),
        note="unlike_terms",
    ),
    "sign_not_distributed": Wording(
        "Minus sign not distributed",
        "Applied a minus sign to only the first term in the parentheses.",
        _("It looks like the minus sign only reached the first part in the parentheses."),
        _DISTRIBUTE,
        note="minus_before_bracket",
    ),
    "multiplied_matching_terms": Wording(
        "Multiplied matching terms only",
        "Multiplied first by first and last by last, and nothing else.",
        _("It looks like some of the products are missing."),
        _("Each term in the first parentheses multiplies each term in the second. How many products is that?"),
        note="multiplying_binomials",
    ),
    "like_terms_multiplied": Wording(
        "Like terms multiplied",
        "Multiplied the letters when adding like terms.",
        _("It looks like the letters got multiplied."),
        _("Is {letter} + {letter} always the same as {letter} × {letter}?"),
        note="like_terms",
    ),
    "letter_dropped": Wording(
        "Letter subtracted away",
        "Subtracted the letter itself, leaving only a number.",
        _("It looks like the letter got taken away too."),
        _("Think of {letter} as a box. How many boxes are taken away in {task}?"),
        rule=_("The number in front counts how many of the letter you have, so only that count changes."),
    ),
    "side_by_side_as_digits": Wording(
        "Letter as a digit",
        "Read a number beside a letter as the digits of one number.",
        _("It looks like you used the letter as a digit."),
        _HIDING,
        note="number_beside_letter",
    ),
    "side_by_side_as_sum": Wording(
        "Side by side as a sum",
        "Read terms written side by side as added.",
        _("It looks like you added the parts that are written side by side."),
        _HIDING,
        note="number_beside_letter",
    ),
    "words_as_wrong_operation": Wording(
        "Words as the wrong operation",
        "Turned the words into a different operation.",
        _("It looks like the words turned into a different operation."),
        _("Suppose {letter} is a number you know. Would you add, subtract, multiply or divide to answer the question?"),
        note="words_to_symbols",
    ),
}
