"""Mistakes with an amount that keeps being multiplied."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "growth_taken_as_steady": Wording(
        "Repeated growth taken as steady",
        "Multiplied by the factor times the number of periods, and not by its power.",
        _("It looks like you used the starting amount for every change."),
        _("After one change there are {once}. How many are there after the next?"),
        rule=_("Each change acts on the amount that there is by then, so the jumps are not all the same."),
    ),
}


@rule
def growth_taken_as_steady(problem: Problem) -> Mistakes:
    if problem.kind == "repeated_growth":
        start, factor, span, *period = problem.sizes
        changes = span / period[0] if period else span
        for result in (start * factor * changes, start + start * (factor - 1) * changes):
            yield gives(result, start * factor**2, once=start * factor)
