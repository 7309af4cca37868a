"""Rates in which one of the amounts is 1: finding the amount for one, and going on from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.values import Value
from problems.maths.topics.number_forms.simplifying import simplest_form
from problems.maths.working.counts import Label, price
from problems.maths.working.drafts import Draft, Line, Place, Route, Term, ask, decimal, told
from problems.maths.working.registry import routes_for
from problems.maths.working.sums import over, value_of, work_out

# What the steps are for.
_CHEAPER = _("Prices for just one compare the same amount, so the lower price gives more for the money.")
_SAVED_ON_EACH = _("Both prices are for just one, so the gap between them is what the better buy saves on each.")


@dataclass(frozen=True)
class Nouns:
    """What a and c count, and what b and the answer count."""

    known: Label = field(default_factory=Label)
    wanted: Label = field(default_factory=Label)


def better_buy(nouns: Nouns, names: Sequence[Value], *parts: t.Node) -> Iterator[Route]:
    """The parts are a count and its price, for each offer. `names` are what the offers are called."""
    offers = [(value_of(count), value_of(cost)) for count, cost in zip(parts[::2], parts[1::2], strict=True)]
    rates = [cost / count for count, cost in offers]
    if len(set(rates)) < len(rates):
        return
    question, nudge = _("So which is the better buy?"), _("The better buy costs less for one. Which offer is that?")
    last = ask(
        "better_buy",
        question,
        nudge,
        _("The better buy is the one with the lower unit price."),
        names[rates.index(min(rates))],
    ).because(_CHEAPER)
    prices = [_unit_price(nouns, *offer) for offer in offers]
    yield told([*prices, last])
    lower = ask(
        "lower_price",
        _("So what is the lower price for just one?"),
        _("Compare the two prices that you found. Which is less?"),
        _("The better buy is the one with the lower unit price."),
        prices[rates.index(min(rates))].answer,
    ).because(_CHEAPER)
    yield told([*prices, lower])
    if all(t.decimal_places(rate) is not None for rate in rates):
        gap = t.Sub(price(max(rates)), price(min(rates)))
        yield told(
            [*prices, work_out(gap, _("What is the difference between those two prices?")).because(_SAVED_ON_EACH)]
        )


def _unit_price(nouns: Nouns, count: Fraction, cost: Fraction) -> Draft:
    question = _("One offer is {count} for {cost}. What is the price for just one?")
    step = work_out(
        t.Div(price(cost), decimal(count)), question, count=nouns.known.of(count), cost=nouns.wanted.of(cost)
    ).because(
        _(
            "Offers of different sizes cannot be compared by their prices alone. "
            "Sharing {cost} equally over {count} gives a price for one, which is fair to compare."
        )
    )
    if (t.decimal_places(cost / count) or 0) <= 3 and t.decimal_places(cost / count) is not None:
        return step
    rounding = Line(("{question}", _("Round to the {place} place.")), {"question": step.question, "place": Place(-3)})
    near = decimal(round(cost / count, 3))
    reason = Line(_("{sum} is about {answer}."), {"sum": over(cost, count), "answer": near})
    return replace(step, question=rounding, reason=reason, answer=near, accepts=(decimal(round(cost / count, 2)),))


def unit_rate(nouns: Nouns, count: t.Node, amount: t.Node) -> Iterator[Route]:
    task = t.Div(amount, count)
    sharing = ask(
        "unit_rate",
        _("We have {told} for {counted}, and we want the amount for just one. Which operation finds that?"),
        _("To share {amount_told} into {count} equal parts, do you multiply or divide?"),
        _("To find the amount for one, we divide: {task}."),
        Term.DIVIDE,
        accepts=[task],
        count=count,
        amount_told=amount,
        counted=nouns.known.of(value_of(count)),
        told=nouns.wanted.of(value_of(amount)),
        task=task,
    ).because(
        _("The amount is spread evenly: {told} for {counted}. Dividing by {count} shows how much goes with just one.")
    )
    return _and_then(sharing, task)


def constant(y: str, x: str, given: t.Node, result: t.Node) -> Iterator[Route]:
    task = t.Div(result, given)
    undoing = ask(
        "constant",
        _("The constant is what we multiply {x} by to get {y}. Which operation finds it?"),
        _("{given} times the constant is {result}. To undo that, do you multiply or divide?"),
        _("The constant is {y} ÷ {x}, or {task}."),
        Term.DIVIDE,
        accepts=[task],
        x=x,
        y=y,
        given=given,
        result=result,
        task=task,
    ).because(
        _(
            "In a proportional relationship, {y} is always the same number times {x}. "
            "Dividing {y} by {x} undoes the multiplying and shows the number."
        )
    )
    return _and_then(undoing, task)


def as_a_fraction(amount: t.Node, count: t.Node) -> Iterator[Route]:
    written = t.Frac(amount, count)
    opening = Line(_("As a fraction, the rate is {written}."), {"written": written})
    for found in simplest_form(written) if t.is_literal(written) else ():
        first, *others = found.steps
        yield told([first.choosing("").led_by(opening), *others])


def from_one(nouns: Nouns, rate: t.Node, count: t.Node) -> Iterator[Route]:
    task = t.Mul(count, rate)
    repeating = ask(
        "from_one",
        _("We have {told} for {one}, and we want the amount for {counted}. Which operation finds that?"),
        _("To find {count} groups of {rate}, do you multiply or divide?"),
        _("To go from one to many, we multiply: {task}."),
        Term.MULTIPLY,
        accepts=[task],
        count=count,
        rate=rate,
        one=nouns.known.of(Fraction(1)),
        counted=nouns.known.of(value_of(count)),
        told=nouns.wanted.of(value_of(rate)),
        task=task,
    ).because(
        _(
            "The rate stays the same: {told} for {one}. "
            "With {count} times as much of one amount, we get {count} times as much of the other."
        )
    )
    return _and_then(repeating, task)


def in_groups(nouns: Nouns, size: t.Node, amount: t.Node) -> Iterator[Route]:
    task = t.Div(amount, size)
    grouping = ask(
        "in_groups",
        _("We have {told} for {one}, and we want the amount for {counted}. Which operation finds that?"),
        _("To find how many groups of {size} are in {amount_told}, do you multiply or divide?"),
        _("To count the groups, we divide: {task}."),
        Term.DIVIDE,
        accepts=[task],
        size=size,
        amount_told=amount,
        one=nouns.known.of(value_of(size)),
        counted=nouns.known.of(value_of(amount)),
        told=nouns.wanted.of(Fraction(1)),
        task=task,
    ).because(
        _(
            "Each group of {size} goes with {told}. "
            "Dividing {amount_told} by {size} shows how many groups it makes, or what part of a group."
        )
    )
    return _and_then(grouping, task)


def _and_then(choice: Draft, task: t.Node) -> Iterator[Route]:
    """The calculation is asked whole. A student who is lost on it gets its own steps."""
    last = replace(work_out(task, _("So what is {sum}?")), purpose=choice.purpose)
    yield Route([choice, last], last.reason)
    if any(isinstance(side, t.Frac | t.Mixed) for side in t.children(task)):
        yield from (Route([choice, *found.steps], found.working) for found in routes_for(task))
