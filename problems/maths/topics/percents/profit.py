"""The percent of profit or loss on several things, where a price may be for one of them or for all."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import product
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.measures.dimensions import measurements_in
from problems.maths.topics.measures.roles import plain_number
from problems.maths.topics.money.prices import price_of
from problems.maths.working.counts import Label
from problems.maths.working.drafts import Draft, Field, Line, Route, ask, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_LIKE_WITH_LIKE = _(
    "Profit compares all the money that came in with all that went out, so we need both for the whole lot."
)


def in_words(statement: Statement) -> Iterator[Task]:
    """The cost comes before the selling price. The key bears out which of them is for each thing."""
    if not (statement.key and statement.says("percent", "trade")):
        return
    amounts = measurements_in(statement)
    prices = [price for each in amounts if (price := price_of(each, statement))]
    counts = [number for each in amounts if not price_of(each, statement) and (number := plain_number(each))]
    if len(prices) != 2 or len(counts) not in (1, 2) or len(amounts) != len(counts) + 2:
        return
    (currency, cost), (_currency, takings) = prices
    for each in product((False, True), repeat=2):
        if any(each):
            yield Task(_kind(currency, *each), (counts[0], decimal(cost), counts[-1], decimal(takings)))


def _routes(money: Callable[[Fraction], str], each: tuple[bool, bool], *parts: t.Node) -> Iterator[Route]:
    questions = (
        _("What does it cost to buy all {count}, at {price} each?"),
        _("How much money comes in from selling {count}, at {price} each?"),
    )
    steps: list[Draft] = []
    totals: list[t.Node] = []
    for count, price, is_each, question in zip(parts[::2], parts[1::2], each, questions, strict=True):
        if is_each:
            step = find(
                t.Mul(count, price), question, _("{sum} = {answer}."), count=count, price=money(value_of(price))
            )
            steps.append(step.because(_LIKE_WITH_LIKE))
        totals.append(found(steps[-1]) if is_each else price)
    cost, takings = map(value_of, totals)
    if cost == takings:
        return
    change = Line(_("the profit") if takings > cost else _("the loss"), {})
    fields: dict[str, Field | Line] = {"cost": money(cost), "takings": money(takings), "change": change}
    question = _("So {cost} went out, and {takings} came in. How much is {change}?")
    gap = find(t.Sub(*sorted(totals, key=value_of, reverse=True)), question, _("{sum} = {answer}."), None, **fields)
    share = t.Div(found(gap), totals[0])
    rate = ask(
        "percent_of_the_cost",
        _("We compare {change} with the cost. What percent of {cost} is {gap}?"),
        _("Work out {share}, and multiply by 100. What percent is that?"),
        _("As a percent, {share} is {answer}."),
        t.Percent(decimal(value_of(share) * 100)),
        accepts=(),
        figure=None,
        share=share,
        gap=money(value_of(found(gap))),
        **fields,
    ).because(_("The cost is the money that was put in at the start, so it counts as 100%."))
    yield told([*steps, gap.because(_("Profit or loss is the gap between what was paid and what was taken.")), rate])


def _posed(money: Callable[[Fraction], str], each: tuple[bool, bool], *parts: t.Node) -> Line:
    cost, takings = (
        Line(_("{price} each") if is_each else _("{price} in all"), {"price": money(value_of(price))})
        for is_each, price in zip(each, parts[1::2], strict=True)
    )
    wording = _(
        "A shop buys {bought} pens for {cost}, and sells {sold} for {takings}. What is the percent of profit or loss?"
    )
    return Line(wording, {"bought": parts[0], "cost": cost, "sold": parts[2], "takings": takings})


def _another(each: tuple[bool, bool], random: Random, *_parts: t.Node) -> tuple[t.Node, ...]:
    count, cost = 10 * random.randint(2, 6), random.choice((4, 5, 10, 20))
    first, second = (
        price * (1 if is_each else count)
        for price, is_each in zip((cost, cost + random.randint(1, 3)), each, strict=True)
    )
    return tuple(map(decimal, (count, first, count, second)))


@cache
def _kind(currency: str, *each: bool) -> Kind:
    given = (Label(currency).of, (each[0], each[1]))
    return Kind(
        "percent_profit_" + "_".join("each" if is_each else "all" for is_each in each),
        partial(_routes, *given),
        partial(_posed, *given),
        ("percent_change",),
        variant=partial(_another, given[1]),
    )
