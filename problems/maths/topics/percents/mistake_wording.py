"""What we say about mistakes with percents."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "gave_the_change": Wording(
        "Gave the change, not the result",
        "Found the percent of the amount and did not add it on or take it off.",
        _("It looks like you found how much the amount changes."),
        _("You found {rate}% of {amount}. Should that be added to {amount} or subtracted from it?"),
        stops_short=True,
        rule=_("The change still has to be added to the starting amount, or taken from it."),
    ),
    "percent_as_amount": Wording(
        "Percent as an amount",
        "Added or subtracted the percent as if it were a plain amount.",
        _("It looks like you used the percent as a plain number."),
        _("Percent means out of a hundred. What is 1% of {amount}?"),
        variants={"as_a_fraction": _("{rate}% means {rate} out of every 100, which is {share}. What is {sum}?")},
        note="percent_of",
        rule=_("A percent is so many out of every hundred, so how much it comes to depends on the amount."),
    ),
    "percent_parts_confused": Wording(
        "Part, whole and percent confused",
        "Solved a different kind of percent problem with the same numbers.",
        _("It looks like the part and the whole got mixed up."),
        _("Which are you asked to find: the part, the whole or the percent?"),
        note="part_whole_percent",
        rule=_("A percent counts hundredths of the whole amount, so first decide which number is the whole."),
    ),
    "percent_of_the_new_amount": Wording(
        "Percent taken of the new amount",
        "To undo a percent change, took that percent of the new amount.",
        _("It looks like you found the percent of the new amount."),
        _("The percent is of the original amount. Is {amount} the original amount?"),
        note="percent_change",
        rule=_("The percent was of the original amount, so the same percent of the new amount is a different size."),
    ),
    "percents_added": Wording(
        "Successive percents added",
        "Combined two percent changes by adding them, as if both were of the first amount.",
        _("It looks like you put the two percents together."),
        _("Take them one at a time. After the first change, is the amount still {amount}?"),
        note="percents_in_turn",
    ),
    "change_over_new_amount": Wording(
        "Change compared with the new amount",
        "Divided the change by the new amount instead of the starting amount.",
        _("It looks like you compared the change with the new amount."),
        _("A percent change is measured from the start. Which amount did we start with?"),
        note="percent_change",
    ),
    "multiplier_of_the_change": Wording(
        "Multiplier of the change alone",
        "Wrote the percent of the change as a decimal, and left out the amount that it starts from.",
        _("Multiplying by that finds the change alone, and not the new amount."),
        _("Before any change, what percent of the amount do we have?"),
        rule=_("A multiplier is the percent that we have after the change, written as a decimal."),
    ),
    "profit_over_the_takings": Wording(
        "Profit compared with the takings",
        "Found the profit or loss as a percent of the money taken, and not of the cost.",
        _("It looks like you compared with the money from selling."),
        _("Percent profit or loss is measured against the cost. What did all of them cost?"),
        rule=_("Profit or loss is written as a percent of the cost."),
    ),
}
