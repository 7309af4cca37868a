"""What we say about mistakes with rates and proportions."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import TOO_BIG_OR_SMALL, Wording

WORDING = {
    "added_instead_of_scaling": Wording(
        "Additive thinking in a proportion",
        "Kept the difference the same instead of the ratio.",
        _("It looks like you added the same amount instead of scaling."),
        _("What do you multiply {old} by to get {new}?"),
        {
            "for_one": _("The problem has {other} for {old}. Shared into {old} equal parts, how much is each part?"),
            "on_a_half": _(
                "Try adding on 1/2: with 2 more on the top and the bottom, it is 3/4. Is that still a half?"
            ),
        },
        note="proportion",
        rule=_("Both amounts have to grow by the same number of times, and adding the same to each does not do that."),
    ),
    "proportion_set_up_wrongly": Wording(
        "Proportion set up wrongly",
        "Paired the wrong quantities in a proportion.",
        _("It looks like the numbers got paired up differently."),
        TOO_BIG_OR_SMALL,
        note="proportion",
    ),
}
