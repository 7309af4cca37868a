"""Pay that comes in two parts: a wage with commission or overtime, or pay that is taxed past an allowance."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import permutations
from operator import or_

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.counts import Count, Label, count_of, counts_in
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.staged import Labels, Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

_OVERTIME_RATES = {"half_again": Fraction(3, 2), "double": Fraction(2)}
_ALL_THE_PAY = _("the whole pay")

COMMISSION = Staged(
    "pay_with_commission",
    _("A seller is paid {a}, and {b} of sales. What is the pay for sales of {c}?"),
    Stage(
        "b × c",
        _("the commission"),
        _("The commission is a share of the sales. What is {b} of {c}?"),
        because=_(
            "Commission is the part of the pay that depends on how much is sold. "
            "It is a share of the sales only, so we find it apart from the fixed pay."
        ),
    ),
    Stage(
        "a + u",
        _ALL_THE_PAY,
        _("That comes on top of the fixed {a}. What is the whole pay?"),
        because=_("The fixed {a} is paid no matter what is sold, and the commission is extra. The seller gets both."),
    ),
)
SALES_NEEDED = Staged(
    "sales_for_a_commission",
    _("A seller is paid {a}, and {b} of sales. What sales bring the pay to {c}?"),
    Stage(
        "c - a",
        _("the commission"),
        _("{a} of the {c} is fixed. How much of it is commission?"),
        because=_("The fixed {a} is paid even with no sales. Only the rest of the pay has to be earned by selling."),
    ),
    Stage(
        "u ÷ b",
        _("the sales"),
        _("So {u} is {b} of the sales. What are the sales?"),
        because=_(
            "The commission comes from multiplying the sales by {b}. "
            "Dividing undoes this and takes us back to the sales."
        ),
    ),
)
OVERTIME = Staged(
    "pay_with_overtime",
    _("The pay is {a} an hour, and {d} times that for each hour over {b}. What is the pay for {c} hours?"),
    Stage(
        "b × a",
        _("the usual pay"),
        _("Start with the first {b} hours, at {a} an hour. What do they earn?"),
        because=_(
            "The hours are not all paid at the same rate, so we take them in separate groups. "
            "Each of the first {b} earns the usual {a}."
        ),
    ),
    Stage(
        "c - b",
        _("the extra hours"),
        _("How many of the {c} hours are overtime?"),
        because=_("Only the hours past the first {b} earn the higher rate, so we count them separately."),
    ),
    Stage(
        "d × a",
        _("the overtime rate"),
        _("An hour of overtime pays {d} times the usual {a}. How much is that?"),
        because=_(
            "The problem gives the overtime rate in words, which mean {d} times the usual pay. "
            "We need it as an amount of money to know what the extra hours earn."
        ),
    ),
    Stage(
        "v × w",
        _("the overtime pay"),
        _("What do the {v} extra hours earn, at {w} each?"),
        because=_(
            "Every extra hour earns the same higher rate, {w}. "
            "Multiplying gives the part of the pay that comes from overtime."
        ),
    ),
    Stage(
        "u + z",
        _ALL_THE_PAY,
        _("Now put the usual pay and the overtime pay together. What is the whole pay?"),
        because=_(
            "Every hour is either a usual hour or an overtime hour, so the two amounts together pay for all {c} hours."
        ),
    ),
)
TWO_RATES = Staged(
    "pay_at_two_rates",
    _("The pay is {a} an hour for {b} hours, and {d} times that for {c} more hours. What is the whole pay?"),
    replace(OVERTIME.stages[0], asks=_("Start with the {b} hours at the usual {a} an hour. What do they earn?")),
    OVERTIME.stages[2],
    replace(
        OVERTIME.stages[3],
        formula="c × v",
        asks=_("What do the other {c} hours earn, at {v} each?"),
        because=_("Each of these hours earns the higher rate, {v}, so we multiply."),
    ),
    replace(
        OVERTIME.stages[4],
        formula="u + w",
        because=_("Every hour is paid at one rate or the other, so the two amounts together are all of the pay."),
    ),
)
OVERTIME_ALONE = Staged(
    "pay_for_overtime_alone",
    _("The usual pay is {a} an hour. What is the pay for {c} hours at {b} times that?"),
    Stage(
        "b × a",
        _("the overtime rate"),
        _("An hour of overtime pays {b} times the usual {a}. How much is that?"),
        because=_("The higher rate is given in words. We need it as an amount of money for one hour."),
    ),
    Stage(
        "c × u",
        _("the overtime pay"),
        _("What do {c} hours earn, at {u} each?"),
        because=_("Each of these hours earns the higher rate, {u}, so we multiply."),
    ),
)
OVERTIME_RATE = Staged(
    "time_and_a_half",
    _("The usual pay is {a} an hour. What is the pay for an hour at time and a half?"),
    Stage(
        "a ÷ 2",
        _("the extra pay"),
        _("Time and a half is the usual pay and half of it again. What is half of {a}?"),
        because=_("The half in time and a half is half of the usual pay for an hour. It is what overtime adds."),
    ),
    Stage(
        "a + u",
        _("the overtime rate"),
        _("That comes on top of the usual {a}. What does an hour of overtime pay?"),
        because=_("An hour of overtime still earns the usual {a}, and the half is extra."),
    ),
)
TAX_OVER_AN_ALLOWANCE = Staged(
    "tax_over_an_allowance",
    _("Someone earns {a}, and pays {c} tax on what they earn over {b}. How much tax is that?"),
    Stage(
        "a - b",
        _("the taxed pay"),
        _("The first {b} is free of tax. How much of the {a} is taxed?"),
        because=_("The tax is only on the pay above {b}, so we set that much aside first."),
    ),
    Stage(
        "c × u",
        _("the tax"),
        _("The tax is {c} of that {u}. How much is it?"),
        because=_("The rate tells what share of the taxed pay is owed. It does not touch the first {b}."),
    ),
    variant=lambda random, _pay, _free, rate: (
        decimal(random.randint(20, 45) * 1000),
        decimal(random.randint(8, 15) * 1000),
        rate,
    ),
)


def in_words(statement: Statement) -> Iterator[Task]:
    """The key bears out which number is which."""
    if not (statement.says("pay") and statement.key) or not 0 < len(counts := _counts(statement)) <= 3:
        return
    numbers, money = [count.number for count in counts], reduce(or_, (count.label for count in counts))

    def in_money(*letters: str) -> Labels:
        return dict.fromkeys(letters, lambda size: Line("{it}", {"it": Label(money.currency).of(value_of(size))}))

    rates = [number for number in numbers if isinstance(number, t.Percent)]
    for first, second in permutations([each for each in numbers if each not in rates], 2) if len(rates) == 1 else ():
        if statement.says("commission"):
            yield from (
                kind.task(first, rates[0], second, labels=in_money(*"acu")) for kind in (COMMISSION, SALES_NEEDED)
            )
        if statement.says("allowance"):
            yield TAX_OVER_AN_ALLOWANCE.task(first, second, rates[0], labels=in_money(*"abu"))
    wages = [count for count in counts if count.label.currency] or counts
    for factor in (size for name, size in _OVERTIME_RATES.items() if statement.says(name) and not rates):
        for wage in wages:
            hours = [count.number for count in counts if count is not wage]
            yield from _with_overtime(wage.number, hours, decimal(factor), in_money)


def _counts(statement: Statement) -> Sequence[Count]:
    """The "double" of double time would be taken for a hidden number, which leaves a story with no counts."""
    if not statement.says("double"):
        return counts_in(statement)
    language = statement.cues.language
    written = [(each.value, each) for each in statement.amounts if statement.numbers]
    return [
        count_of(value.tree, value.unit, each.text, each.after, language)
        for value, each in written
        if isinstance(value, v.Number)
    ]


def _with_overtime(
    wage: t.Node, hours: list[t.Node], factor: t.Node, in_money: Callable[..., Labels]
) -> Iterator[Task]:
    if not hours:
        yield OVERTIME_RATE.task(wage, labels=in_money("a"))
    elif len(hours) == 1:
        yield OVERTIME_ALONE.task(wage, factor, hours[0], labels=in_money("a", "u"))
    for usual, other in permutations(hours, 2):
        if value_of(usual) < value_of(other):
            yield OVERTIME.task(wage, usual, other, factor, labels=in_money("a", "w"))
        yield TWO_RATES.task(wage, usual, other, factor, labels=in_money("a", "v"))
