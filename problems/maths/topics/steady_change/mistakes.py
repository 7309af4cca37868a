"""Mistakes with an amount that keeps being multiplied."""

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import decimal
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
    "share_of_the_time": Wording(
        "Share of the time taken for a share of the growth",
        "Took something that doubles to be half done in half the time.",
        _("It looks like you took that fraction of the time, as if it grew by the same amount each time."),
        _("Let's test your {wrong}. Say it is {share} full by then, and doubles once more. How full is it now?"),
        rule=_("It does not grow by the same amount each time: it doubles, so most of the growth comes at the end."),
        shows_its_rule=True,
    ),
}


@rule
def growth_taken_as_steady(problem: Problem) -> Mistakes:
    if problem.kind == "repeated_growth":
        start, factor, span, *period = problem.sizes
        changes = span / period[0] if period else span
        for result in (start * factor * changes, start + start * (factor - 1) * changes):
            yield gives(result, start * factor**2, once=start * factor)


@rule
def share_of_the_time(problem: Problem) -> Mistakes:
    if problem.kind == "doubling_until_full":
        full, share, _halvings = problem.sizes
        yield gives(full * share, t.number(2 * share), share=t.number(share), wrong=decimal(full * share))
