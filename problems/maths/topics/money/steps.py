"""Counting coins, and working out a bill and the change from it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.counts import Label, price
from problems.maths.working.drafts import Draft, Line, Route, ask, told
from problems.maths.working.sums import chained, over, plus, times, value_of, work_out

# By their worth in cents.
COINS = {
    100: (_("{n} dollar"), _("{n} dollars")),
    50: (_("{n} half dollar"), _("{n} half dollars")),
    25: (_("{n} quarter"), _("{n} quarters")),
    10: (_("{n} dime"), _("{n} dimes")),
    5: (_("{n} nickel"), _("{n} nickels")),
    1: (_("{n} penny"), _("{n} pennies")),
}

# What the steps are for.
_ONE_COIN = _(
    "Different coins are worth different amounts, so just counting them does not tell how much money there "
    "is. Cents measure every kind of coin in the same way."
)
_A_PILE = _(
    "Each of these coins is worth {worth} cents. Counting in cents lets us put different kinds of coins together."
)
_ALL_IN_CENTS = _("Every pile is counted in cents, so their values can be added even though the coins are different.")
_CENTS_TO_DOLLARS = _(
    "The coins are counted in cents, but the question asks for dollars. "
    "Every 100 cents make a dollar, and any cents left over go after the decimal point."
)
_COUNTING_UP = _(
    "The change is the gap between the cost and what is paid. "
    "We cross it in easy jumps, stopping at {whole} because it is the first whole amount after the cost."
)
_BOTH_JUMPS = _(
    "The jumps go all the way from the cost to what is paid, so together they are the money that comes back."
)
_SAME_PRICE = _(
    "The price of {each} is for just one, and it is paid {count} times. "
    "We need the full cost before we can find the change."
)
_WHOLE_BILL = _("One payment covers everything, so the change depends on what all the things cost together.")


def coins(count: Fraction | int | str, worth: int) -> Line:
    return Line(COINS[worth][count != 1], {"n": count})


def costing(step: Draft) -> Draft:
    """A step whose answer is an amount of money, written as one: 3.60, and not 3.6."""
    if not isinstance(step.answer, t.Node):
        return step
    amount = price(value_of(step.answer))
    return replace(step, answer=amount, reason=replace(step.reason, fields={**step.reason.fields, "answer": amount}))


def counting(worths: Sequence[int], in_cents: bool, *counts: t.Node) -> Iterator[Route]:
    piles = [(value_of(count), worth) for count, worth in zip(counts, worths, strict=True)]
    steps = [_pile(count, worth) for count, worth in piles if worth > 1]
    values = [count * worth for count, worth in piles]
    if len(piles) == 1:
        steps = [_pile(Fraction(1), worths[0]), *steps * in_cents]
    if in_cents and len(piles) > 1:
        steps.append(work_out(plus(*values), _("Now add it all up. How many cents is that?")).because(_ALL_IN_CENTS))
    elif not in_cents:
        total = plus(*values) if len(piles) > 1 else times(*piles[0])
        question = _("Now find the total of all the coins. How much is that in dollars?")
        nudge = _("In cents it is {sum}, and 100 cents make a dollar. How much is that in dollars?")
        reason = _("{sum} = {cents} cents, which is ${answer}.")
        steps.append(
            ask(
                "in_dollars",
                question,
                nudge,
                reason,
                price(sum(values) / Fraction(100)),
                sum=total,
                cents=value_of(total),
            ).because(_CENTS_TO_DOLLARS)
        )
    yield told(steps)


def _pile(count: Fraction, worth: int) -> Draft:
    return (
        ask(
            f"coins_worth_{worth}",
            _("What is the value of {pile}, in cents?"),
            _("Each one is worth {worth} cents. What is {sum}?")
            if count > 1
            else _("Is it 5, 10, 25, 50 or 100 cents?"),
            _("The value of {pile} is {answer} cents."),
            count * worth,
            pile=coins(count, worth),
            worth=worth,
            sum=times(count, worth),
        )
        .because(_A_PILE if count > 1 else _ONE_COIN)
        .establishing(times(count, worth), t.number(count * worth))
    )


def how_many(worth: int, dollars: t.Node) -> Iterator[Route]:
    cents = 100 * value_of(dollars)
    if not cents % worth:
        first = work_out(
            t.Mul(dollars, t.number(100)), _("How many cents are in ${dollars}?"), dollars=price(cents / 100)
        ).because(_("A coin's value is in cents, so we need the money in cents too. Each dollar is 100 cents."))
        last = work_out(over(cents, worth), _("So how many of those coins make {cents} cents?"), cents=cents).because(
            _("Each coin covers the same number of cents, so dividing counts how many it takes to reach {cents}.")
        )
        yield told([first, _pile(Fraction(1), worth), last])


def change(sign: Label, paid: t.Node, *items: t.Node) -> Iterator[Route]:
    """Each item is a price, or a count times a price."""
    cost, given = sum(map(value_of, items), Fraction(0)), value_of(paid)
    if cost >= given:
        return
    steps = _bill(sign, items)
    whole = cost + -cost % 1
    if steps or whole in (cost, given):
        question = _("The change is what is left of the {paid} after paying {cost}. How much is that?")
        subtraction = t.Sub(paid, price(cost))
        last = work_out(
            subtraction, question, _("The change is {sum} = {answer}."), paid=sign.of(given), cost=sign.of(cost)
        ).because(
            _("The {paid} is more than the cost. The seller keeps only {cost}, and the rest comes back as change.")
        )
        yield told([*map(costing, steps), costing(last)])
    else:
        yield told([*map(costing, _counting_up(sign, cost, given))])


def _counting_up(sign: Label, cost: Fraction, given: Fraction) -> list[Draft]:
    whole = cost + -cost % 1
    question, reason = _("Count up from {start} to {end}. How much is that?"), _("From {start} to {end} is {gap}.")
    jumps = [
        work_out(
            t.Sub(price(end), price(start)),
            question,
            reason,
            start=sign.of(start),
            end=sign.of(end),
            gap=sign.of(end - start),
        ).because(_COUNTING_UP, whole=sign.of(whole))
        for start, end in ((cost, whole), (whole, given))
    ]
    nudge = _("A whole is 100 cents, and {start} has {cents} of them. What is missing, as a decimal?")
    jumps[0] = replace(jumps[0], nudge=Line(nudge, {"start": sign.of(cost), "cents": 100 * (cost % 1)}))
    together = t.Add(price(given - whole), price(whole - cost))
    return [*jumps, work_out(together, _("Put your jumps together. How much is the change?")).because(_BOTH_JUMPS)]


def _bill(sign: Label, items: Sequence[t.Node]) -> list[Draft]:
    question = _("One costs {each}. What do {count} of them cost?")
    steps = [
        work_out(item, question, count=item.left, each=sign.of(value_of(item.right))).because(_SAME_PRICE)
        for item in items
        if isinstance(item, t.Mul)
    ]
    if len(items) > 1:
        total = chained(t.Add, (price(value_of(item)) for item in items))
        steps.append(
            work_out(total, _("What is the total cost?"), _("The total cost is {sum} = {answer}.")).because(_WHOLE_BILL)
        )
    return steps
