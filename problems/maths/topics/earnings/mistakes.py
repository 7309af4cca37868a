"""Mistakes with pay that comes in two parts."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "one_rate_for_all_hours": Wording(
        "One rate of pay for all the hours",
        "Paid every hour at the usual rate, or every hour at the overtime rate.",
        _("It looks like you paid every hour at the same rate."),
        _("How many of the {worked} hours are overtime?"),
        rule=_("The higher rate is only for the hours past the usual number."),
    ),
}


@rule
def one_rate_for_all_hours(problem: Problem) -> Mistakes:
    if problem.kind == "pay_with_overtime":
        wage, usual, worked, factor = problem.sizes
        for result in (wage * worked, wage * worked * factor):
            yield gives(result, worked - usual, worked=worked)
    elif problem.kind == "pay_at_two_rates":
        wage, usual, extra, factor = problem.sizes
        for rate in (wage, wage * factor):
            yield gives(rate * (usual + extra), extra, worked=usual + extra)
