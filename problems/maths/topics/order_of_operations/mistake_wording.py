"""What we say about mistakes with operations and their order."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import TOO_BIG_OR_SMALL, Wording

_WHICH_FIRST = _("In {task}, which operation has to be done first?")

WORDING = {
    "left_to_right": Wording(
        "Worked left to right",
        "Worked from left to right, ignoring the order of operations.",
        _("It looks like you worked straight from left to right."),
        _WHICH_FIRST,
        note="order_of_operations",
    ),
    "ignored_brackets": Wording(
        "Ignored the brackets",
        "Worked as if the brackets were not there.",
        _("It looks like the parentheses got skipped."),
        _("Parentheses come first. What is {inside}?"),
        note="brackets",
    ),
    "swapped_operation": Wording(
        "Used another operation",
        "Used a different operation from the one the problem needs.",
        _("It looks like you used a different operation."),
        _("Picture what the problem asks. Do you need to add, subtract, multiply or divide?"),
        {
            "bare": _("Does the sign in {task} tell you to add, subtract, multiply or divide?"),
            "below_zero": _("On a number line, start at {start}. Does {task} move you to the left or to the right?"),
            "several": _("Should the {amount} be added or subtracted?"),
        },
        rule=_("Adding joins, subtracting takes away or compares, multiplying makes groups, and dividing shares."),
        is_a_slip=True,
        asks_the_operation=True,
    ),
    "operations_in_strict_order": Wording(
        "Order of operations too strict",
        "Multiplied before dividing, or added before subtracting, wherever they stood.",
        _("It looks like you jumped ahead between operations that have the same rank."),
        _WHICH_FIRST,
        note="left_to_right",
    ),
    "added_before_multiplying": Wording(
        "Added before multiplying",
        "Added or subtracted before multiplying or dividing.",
        _("It looks like you did the adding or subtracting first."),
        _WHICH_FIRST,
        note="why_multiply_first",
    ),
    "reversed_order": Wording(
        "Order reversed",
        "Subtracted or divided the other way round.",
        _("It looks like the order got swapped."),
        _("When you subtract or divide, do you get the same result if you swap the order?"),
        variants={"story": TOO_BIG_OR_SMALL},
        note="swapping_order",
        is_a_slip=True,
    ),
    "zero_changes_nothing": Wording(
        "Multiplying by zero",
        "Treated multiplying by zero as changing nothing.",
        _("It looks like you treated this multiplication like adding."),
        _("Picture {count} bags that are all empty. How many candies are in them altogether?"),
        note="times_zero",
    ),
}
