"""Interest that earns interest itself, and other amounts that change by the same percent each year."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.checking.forms import round_to
from problems.maths.core import tree as t
from problems.maths.topics.money.steps import costing
from problems.maths.topics.percents.steps import as_decimal
from problems.maths.working.claims import EQUALITY, Move
from problems.maths.working.counts import price
from problems.maths.working.drafts import Draft, Field, Line, Route, ask, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.sums import minus, moved, over, plus, times, value_of
from problems.maths.working.topic import Following, Kind, Quantity, Status

HOW_OFTEN = {"yearly": 1, "twice_a_year": 2, "quarterly": 4, "monthly": 12}
_SAID = {1: _("yearly"), 2: _("twice a year"), 4: _("quarterly"), 12: _("monthly")}
_MOST_PERIODS = 600
_FEW_ENOUGH_BY_HAND = 3

# What the steps are for.
_ONE_MULTIPLIER = _(
    "The 1 stands for all of what is already there, and the {share} is what gets added. "
    "Together they let one multiplication do both jobs."
)
_WHAT_STAYS = _(
    "The 1 stands for the whole amount, and {share} of it is lost. "
    "Multiplying by the part that stays gives each new amount in a single step."
)
_SPLIT_RATE = _(
    "The rate is for a whole year, but the interest comes in {count} payments a year. "
    "Each payment uses an equal share of the rate."
)
_ONLY_INTEREST = _(
    "The balance holds both the starting {principal} and the interest. "
    "Taking away the starting amount leaves only the interest."
)
_YEAR_BY_YEAR = _(
    "Compound interest is paid on the whole balance, including any earlier interest. "
    "Multiplying by {factor} keeps the {before} and adds the year's interest to it."
)


@cache
def kind(per_year: int, *, only_interest: bool) -> Kind:
    def posed(principal: t.Node, rate: t.Node, years: t.Node) -> Line:
        asked = (
            _("How much interest does it earn in {c} years?")
            if only_interest
            else _("What is the total after {c} years?")
        )
        fields: dict[str, Field | Line] = {"a": principal, "b": rate, "c": years, "often": Line(_SAID[per_year], {})}
        return Line((_("${a} earns {b}% interest, compounded {often}."), asked), fields)

    name = "compound_interest" if only_interest else "compound_balance"
    return Kind(name, partial(_routes, per_year, only_interest), posed)


def _routes(per_year: int, only_interest: bool, *parts: t.Node) -> Iterator[Route]:
    principal, rate, years = map(value_of, parts)
    periods, share = years * per_year, rate / 100 / per_year
    if periods not in range(2, _MOST_PERIODS + 1):
        return
    steps = [as_decimal(rate)]
    if per_year > 1:
        question = _(
            "Interest is added {count} times a year. What is the rate for each time, as a decimal or a fraction?"
        )
        steps.append(
            find(
                over(rate / 100, per_year), question, _("Each time, the rate is {sum} = {answer}."), count=per_year
            ).because(_SPLIT_RATE)
        )
    question = _("Each time, we keep the whole balance and add {share} of it. What one number can we multiply by?")
    steps.append(
        find(plus(1, share), question, _("The balance is multiplied by {sum} = {answer}."), share=share).because(
            _ONE_MULTIPLIER
        )
    )
    balances = [principal * (1 + share) ** count for count in range(min(int(periods), _FEW_ENOUGH_BY_HAND) + 1)]
    if per_year == 1 and periods <= _FEW_ENOUGH_BY_HAND and not any(100 * each % 1 for each in balances):
        steps += [_after(year + 1, each, 1 + share) for year, each in enumerate(balances[:-1])]
    else:
        steps += _with_a_power(principal, 1 + share, years, per_year)
    if only_interest:
        question = _("The interest is what was added to the {principal} at the start. How much is that?")
        earned = minus(value_of(found(steps[-1])), principal)
        steps.append(
            costing(
                find(earned, question, _("The interest in all is {sum} = {answer}."), principal=principal).because(
                    _ONLY_INTEREST
                )
            )
        )
    yield told(steps)


def _changing(way: int, *parts: t.Node) -> Iterator[Route]:
    start, rate, years = map(value_of, parts)
    if years not in range(2, _MOST_PERIODS + 1) or way * rate <= -100:
        return
    question = (
        _("Each year, we keep the whole amount and add {share} of it. What one number can we multiply by?")
        if way > 0
        else _("Each year, {share} of the amount is lost. What part of it is left, as a decimal?")
    )
    factor = find(
        moved(1, way * rate / 100), question, _("Each year, we multiply by {sum} = {answer}."), share=rate / 100
    ).because(_ONE_MULTIPLIER if way > 0 else _WHAT_STAYS)
    power = t.Mul(decimal(start), t.Pow(found(factor), decimal(years)))
    question = _("That happens {years} times, so we need {sum}. Use a calculator. What do you get?")
    last = find(power, question, _("After {years} years, it is {sum} = {answer}."), years=years).because(
        _(
            "Each year's change works on the amount from the year before, so the same multiplier is used {years} "
            "times. A power is a short way to write this."
        )
    )
    nudge = _("Do the power first, and keep all its digits. Then multiply by {principal}. What do you get?")
    yield told([as_decimal(rate), factor, replace(last, nudge=Line(nudge, {"principal": start}))])


def _year_by_year(way: int, *parts: t.Node) -> Iterator[Quantity]:
    amount, rate, years = map(value_of, parts)
    for _year in range(int(years) if years <= _FEW_ENOUGH_BY_HAND else 1):
        yield from (Quantity(decimal(value)) for value in (amount, amount * rate / 100))
        amount += way * amount * rate / 100


def _following(way: int, move: Move, *parts: t.Node) -> Following | None:
    """One who finds the first year's change is working year by year, and is not taught a multiplier."""
    amount, rate, years = map(value_of, parts)
    has_begun = move.verb == EQUALITY and t.evaluate(move.amounts[-1]) == amount * rate / 100
    if not (has_begun or move.verb == "year_by_year") or years not in range(2, _FEW_ENOUGH_BY_HAND + 1):
        return None
    steps: list[Draft] = []
    for year in range(1, int(years) + 1):
        steps += _one_year(year, amount, way * rate)
        amount += way * amount * rate / 100
    return None if 100 * amount % 1 else Following(Status.RIGHT, steps)


def _one_year(year: int, amount: Fraction, rate: Fraction) -> list[Draft]:
    change = find(
        t.Mul(t.Percent(decimal(abs(rate))), decimal(amount)),
        _("Year {year} starts with {before}. What is {sum}?"),
        _("The change in year {year} is {answer}."),
        year=year,
        before=amount,
    ).because(
        _("Each year's percent is of the amount that there is by then, so the change is not the same every year.")
    )
    after = find(
        moved(amount, amount * rate / 100),
        _("So what is the amount at the end of year {year}?"),
        _("After year {year}, it is {sum} = {answer}."),
        year=year,
    ).because(_("The amount at the end of one year is where the next year starts."))
    return [change, after]


def _round_numbers(random: Random, *_parts: t.Node) -> tuple[t.Node, ...]:
    return decimal(1000 * random.randint(2, 9)), decimal(random.choice([5, 10, 20])), decimal(2)


CHANGING = {
    name: Kind(
        f"yearly_{name}",
        partial(_changing, way),
        wording,
        (),
        None,
        partial(_year_by_year, way),
        follow=partial(_following, way),
        variant=_round_numbers,
    )
    for name, way, wording in (
        ("growth", 1, _("An amount of {a} grows by {b}% each year. What is it after {c} years?")),
        ("decay", -1, _("An amount of {a} decreases by {b}% each year. What is it after {c} years?")),
    )
}


def _after(year: int, before: Fraction, factor: Fraction) -> Draft:
    question = _("Year {year} starts with {before}. What is the balance at the end of it?")
    reason = _("After year {year}, the balance is {sum} = {answer}.")
    return costing(
        find(times(before, factor), question, reason, year=year, before=price(before)).because(
            _YEAR_BY_YEAR, factor=factor
        )
    )


def _with_a_power(principal: Fraction, factor: Fraction, years: Fraction, per_year: int) -> list[Draft]:
    count = ask(
        "times_compounded",
        _("How many times is interest added in {years} years?"),
        _("Count {each} for each year. How many is that in {years} years?"),
        _("Interest is added {answer} times."),
        years * per_year,
        years=years,
        each=per_year,
    ).because(
        _(
            "The balance is multiplied once each time interest is added. "
            "Counting those times tells us what power to use."
        )
    )
    periods = int(years * per_year)
    total = ask(
        "compounded_balance",
        _("So the balance is {sum}. Use a calculator, and round to the nearest cent. What do you get?"),
        _("Do the power first, and keep all its digits. Then multiply by {principal}. What do you get?"),
        _("{sum} is about {answer}."),
        price(round_to(principal * factor**periods, 2)),
        sum=t.Mul(decimal(principal), t.Pow(decimal(factor), decimal(periods))),
        principal=principal,
    ).because(
        _(
            "Each payment of interest multiplies the balance by the same number, and the power does all {periods} at "
            "once. We round because money is counted in whole cents."
        ),
        periods=periods,
    )
    return [count, total]
