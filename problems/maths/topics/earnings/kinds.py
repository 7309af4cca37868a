"""Pay that comes in two parts: a wage with commission, or with overtime."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from itertools import permutations
from operator import or_

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.counts import Label, counts_in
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


def in_words(statement: Statement) -> Iterator[Task]:
    """The key bears out which number is which."""
    if not (statement.says("pay") and statement.key) or len(counts := counts_in(statement)) != 3:
        return
    numbers, money = [count.number for count in counts], reduce(or_, (count.label for count in counts))

    def in_money(*letters: str) -> Labels:
        return dict.fromkeys(letters, lambda size: Line("{it}", {"it": Label(money.currency).of(value_of(size))}))

    rates = [number for number in numbers if isinstance(number, t.Percent)]
    if len(rates) == 1 and statement.says("commission"):
        for fixed, other in permutations(number for number in numbers if number not in rates):
            yield from (
                kind.task(fixed, rates[0], other, labels=in_money(*"acu")) for kind in (COMMISSION, SALES_NEEDED)
            )
    for factor in (size for name, size in _OVERTIME_RATES.items() if statement.says(name) and not rates):
        for wage, usual, worked in permutations(numbers):
            if value_of(usual) < value_of(worked):
                yield OVERTIME.task(wage, usual, worked, decimal(factor), labels=in_money("a", "w"))
