"""Simple interest. Whatever is missing, the way to it is through the interest for one year.

`per_year` is how many of the problem's units of time make a year: 1, or 12 for months.
"""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.money.steps import costing
from problems.maths.topics.percents import backwards
from problems.maths.topics.percents.steps import as_decimal
from problems.maths.working.drafts import Draft, Line, Route, ask, decimal, told
from problems.maths.working.sums import over, plus, times, value_of, work_out

_ONE_YEAR = _("The interest for one year is {sum} = {answer}.")

# What the steps are for.
_ON_TOP = _("Interest is extra money on top of the {principal}, which is still there. The total is both together.")
_YEARLY = _(
    "The rate tells what share of {principal} is added in one year. "
    "Simple interest is the same every year, so any length of time can be worked out from it."
)


def interest(per_year: int, principal: t.Node, rate: t.Node, time: t.Node) -> Iterator[Route]:
    yield told(_earning(per_year, *map(value_of, (principal, rate, time))))


def balance(per_year: int, principal: t.Node, rate: t.Node, time: t.Node) -> Iterator[Route]:
    amount, share, length = map(value_of, (principal, rate, time))
    question = _("The interest is added to the {principal} at the start. What is the total?")
    total = plus(amount, amount * share / 100 * length / per_year)
    last = costing(work_out(total, question, _("The total is {sum} = {answer}."), principal=amount).because(_ON_TOP))
    yield told([*_earning(per_year, amount, share, length), last])


def duration(principal: t.Node, rate: t.Node, earned: t.Node) -> Iterator[Route]:
    amount, share, total = map(value_of, (principal, rate, earned))
    question = _("How many years does it take for that to add up to {total}?")
    last = work_out(
        over(total, amount * share / 100), question, _("The number of years is {sum} = {answer}."), total=total
    ).because(
        _(
            "Simple interest adds the same amount every year. "
            "Counting how many times one year's interest fits into {total} counts the years."
        )
    )
    yield told([*_for_one_year(amount, share), last])


def yearly_rate(per_year: int, principal: t.Node, earned: t.Node, time: t.Node) -> Iterator[Route]:
    opening, yearly = _back_to_one_year(per_year, value_of(earned), value_of(time))
    aim = Line(_("The rate is what percent {yearly} is of {principal}."), {"yearly": yearly, "principal": principal})
    for first, *others in backwards.out_of_a_hundred(yearly, value_of(principal)):
        yield told([*opening, first.led_by(aim), *others])


def starting_amount(per_year: int, rate: t.Node, earned: t.Node, time: t.Node) -> Iterator[Route]:
    opening, yearly = _back_to_one_year(per_year, value_of(earned), value_of(time))
    aim = Line(_("The amount at the start is the whole."), {})
    for found in backwards.whole(rate, decimal(yearly)):
        first, *others = found.steps
        yield told([*opening, first.led_by(aim), *others])


def _for_one_year(principal: Fraction, rate: Fraction) -> list[Draft]:
    question = _("Each year, the interest is {rate}% of {principal}. How much is that?")
    return [
        as_decimal(rate),
        costing(
            work_out(times(rate / 100, principal), question, _ONE_YEAR, rate=rate, principal=principal).because(_YEARLY)
        ),
    ]


def _earning(per_year: int, principal: Fraction, rate: Fraction, time: Fraction) -> list[Draft]:
    steps, yearly, years = _for_one_year(principal, rate), principal * rate / 100, time / per_year
    if years == 1:
        return steps
    if per_year > 1:
        steps.append(_in_years(time))
    question = _("Simple interest is the same every year. How much is it for {years} years?")
    length = decimal(years) if t.decimal_places(years) is not None else t.number(years)
    calculation = t.Mul(length, decimal(yearly))
    step = work_out(calculation, question, _("The interest in all is {sum} = {answer}."), years=length).because(
        _(
            "Simple interest is paid only on the starting amount, so it builds up at a steady {yearly} a year. "
            "Multiplying by the time in years gives all of it."
        ),
        yearly=yearly,
    )
    return [*steps, costing(step)]


def _in_years(months: Fraction) -> Draft:
    return (
        ask(
            "months_in_years",
            _("The rate is for a year. How many years is {months} months?"),
            _("A year has 12 months. What is {sum}?"),
            _("{months} months is {answer} years."),
            months / 12,
            months=months,
            sum=over(months, 12),
        )
        .because(
            _(
                "The rate tells the interest for a whole year, so the time has to be in years too. "
                "It takes 12 months to make a year."
            )
        )
        .establishing(over(months, 12), decimal(months / 12))
    )


def _back_to_one_year(per_year: int, earned: Fraction, time: Fraction) -> tuple[list[Draft], Fraction]:
    years = time / per_year
    if years == 1:
        return [], earned
    question = _("The interest is {earned} for {years} years. How much is that for one year?")
    step = work_out(over(earned, years), question, _ONE_YEAR, earned=earned, years=years).because(
        _(
            "The rate tells the interest for exactly one year. "
            "Simple interest builds up evenly, so dividing by the years gives one year's worth."
        )
    )
    return [*[_in_years(time)] * (per_year > 1), step], earned / years
