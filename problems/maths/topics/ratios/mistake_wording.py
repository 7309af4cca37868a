"""What we say about mistakes with ratios."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import TOO_BIG_OR_SMALL, Wording

WORDING = {
    "upside_down": Wording(
        "Ratio or fraction reversed",
        "Gave the two parts of a ratio, fraction or rate in the wrong order.",
        _("Let's think about what each number stands for."),
        _("In words, which of the two amounts does the problem ask for first?"),
        {
            "number": TOO_BIG_OR_SMALL,
        },
        rule=_("The order matters: which amount comes first changes what the answer means."),
        is_a_slip=True,
    ),
    "the_other_share": Wording(
        "The other share",
        "Shared in the ratio rightly, and gave a share that was not asked for.",
        _("That is one of the shares, but not the one that the problem asks for."),
        _("Which number of the ratio {ratio} goes with the share that you are asked for?"),
        rule=_("The numbers of a ratio are in the same order as the things that it names."),
    ),
    "part_and_whole_confused": Wording(
        "Part and whole confused",
        "Compared a part with the wrong part, or with the whole.",
        _("It looks like you compared different groups from the ones in the problem."),
        _("In words, which two groups does the problem ask you to compare?"),
        rule=_("Comparing a part with another part is not the same as comparing it with the whole."),
    ),
    "shared_by_one_term": Wording(
        "Total divided by one term",
        "Divided the total by one term of the ratio, or by the number of shares, instead of by the sum of the terms.",
        _("It looks like you did not share among all the parts."),
        _("How many parts are there in all in {ratio}?"),
        note="sharing_in_ratio",
    ),
}
