"""Changing money at a rate that the problem gives."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.counts import Label, counts_in
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

_CHOOSING = _("{one} is worth {a}. Which operation changes {b} into the other currency?")
_POSED = _("{one} is worth {a}. Change {b} into the other currency.")
_IT = _("the amount in the other currency")
OUT = Staged(
    "exchange_by_multiplying",
    _POSED,
    Stage("b × a", _IT, _CHOOSING, because=_("Every {one} in {b} is changed for {a}, so we multiply.")),
    variant=lambda random, rate, _amount: (rate, decimal(random.randint(2, 30) * 20)),
)
BACK = Staged(
    "exchange_by_dividing",
    _POSED,
    Stage(
        "b ÷ a",
        _IT,
        _CHOOSING,
        because=_("It takes {a} to get {one}. Dividing counts how many times that fits into {b}."),
    ),
    variant=lambda random, rate, _amount: (rate, decimal(random.randint(2, 30) * 20 * value_of(rate))),
)


def in_words(statement: Statement) -> Iterator[Task]:
    counts = counts_in(statement) if statement.key and len(statement.amounts) in (2, 3) else ()
    if len(counts) != 3 or len({count.label.currency for count in counts} - {""}) != 2:
        return
    for one, rate, amount in (counts, (*counts[1:], counts[0])):
        home, abroad, held = (count.label.currency for count in (one, rate, amount))
        if one.size == 1 and rate.follows and home != abroad and home and abroad and held:
            labels = {"one": partial(_in, home), "a": partial(_in, abroad), "b": partial(_in, held)}
            yield (OUT if held == home else BACK).task(rate.number, amount.number, labels=labels)


def _in(currency: str, size: t.Node) -> Line:
    return Line("{it}", {"it": Label(currency).of(value_of(size))})
