"""Mistakes with simple interest."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.working.drafts import Term, decimal
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import Wording

_RULE_OF_INTEREST = _("The interest is only the extra money, and the total is the starting amount plus the interest.")

WORDING = {
    "interest_for_one_year": Wording(
        "Interest for one year only",
        "Found the interest for one year and left out the time.",
        _("That is the interest for just one year."),
        _("Is the money there for exactly one year?"),
        stops_short=True,
        note="simple_interest",
    ),
    "interest_for_the_total": Wording(
        "Interest given for the total",
        "Found the interest and did not add the principal.",
        _("That is the interest by itself."),
        _("To get the total, do you add it to {principal} or subtract it?"),
        stops_short=True,
        rule=_RULE_OF_INTEREST,
    ),
    "total_for_the_interest": Wording(
        "Total given for the interest",
        "Added the principal when only the interest was asked for.",
        _("It looks like you found the total, with the starting amount in it."),
        _("Is the {principal} at the start a part of the interest?"),
        rule=_RULE_OF_INTEREST,
    ),
    "rate_not_a_decimal": Wording(
        "Rate not changed to a decimal",
        "Multiplied by the percent as a whole number.",
        _("It looks like you used the percent as a plain number."),
        _("Percent means out of a hundred. What is {share}% as a decimal?"),
        note="percent_decimal",
    ),
    "same_change_every_year": Wording(
        "The first year's change used every year",
        "Took the percent of the starting amount each year, and not of the amount by then.",
        _("It looks like you used the first year's change for every year."),
        _("The second year starts with {then}. What is {share}% of that?"),
        method="year_by_year",
        rule=_("Each year's percent is of the amount that there is by then, so the change is not the same every year."),
    ),
    "months_as_years": Wording(
        "Months used as years",
        "Multiplied a yearly rate by a number of months.",
        _("It looks like you counted each month as a year."),
        _("How many months are in one year?"),
        note="simple_interest",
        rule=_("The rate is for a whole year, so the months have to be changed into years first."),
    ),
}


def _principal_and_interest(problem: Problem) -> tuple[Fraction, Fraction, Fraction] | None:
    """The principal, the interest for one year, and the interest in all."""
    if problem.kind not in ("interest", "balance") or not problem.key_size:
        return None
    principal, rate, _time = problem.sizes
    return principal, principal * rate / 100, problem.key_size - principal * (problem.kind == "balance")


@rule
def interest_for_one_year(problem: Problem) -> Mistakes:
    if (found := _principal_and_interest(problem)) and found[1] != found[2]:
        yield gives(decimal(found[1]), "no")


@rule
def interest_for_the_total(problem: Problem) -> Mistakes:
    if found := _principal_and_interest(problem):
        yield gives(decimal(found[2]), Term.ADD, principal=decimal(found[0]))


@rule
def total_for_the_interest(problem: Problem) -> Mistakes:
    if found := _principal_and_interest(problem):
        yield gives(decimal(found[0] + found[2]), "no", principal=decimal(found[0]))


@rule
def rate_not_a_decimal(problem: Problem) -> Mistakes:
    if problem.kind == "interest" and problem.key_size:
        rate = problem.sizes[1]
        yield gives(decimal(100 * problem.key_size), decimal(rate / 100), share=decimal(rate))


@rule
def same_change_every_year(problem: Problem) -> Mistakes:
    if way := {"yearly_growth": 1, "compound_balance": 1, "yearly_decay": -1}.get(problem.kind):
        start, rate, years = problem.sizes
        then = start * (1 + way * rate / 100)
        result = start + years * (then - start)
        yield gives(decimal(result), decimal(then * rate / 100), then=decimal(then), share=decimal(rate))


@rule
def months_as_years(problem: Problem) -> Mistakes:
    if problem.kind == "interest" and (found := _principal_and_interest(problem)):
        yield gives(decimal(found[1] * problem.sizes[2]), 12)
