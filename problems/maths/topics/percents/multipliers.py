"""The one number that an amount is multiplied by, to change it by a percent."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Route, ask, decimal, told
from problems.maths.working.formulas import find
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task


def in_words(statement: Statement) -> Iterator[Task]:
    match statement.numbers:
        case (t.Percent(rate),) if statement.says("multiplier"):
            yield from (Task(kind, (rate,)) for way, kind in _KINDS.items() if statement.says(way))


def _routes(change: type[t.Add | t.Sub], rate: t.Node) -> Iterator[Route]:
    size = decimal(value_of(change(t.number(100), rate)))
    after = ask(
        "percent_after_the_change",
        _("The amount starts as 100%. What percent of it do we have after the change?"),
        _("That is {sum}. What does it make?"),
        _("After the change we have {answer} of the amount."),
        t.Percent(size),
        sum=change(t.Percent(t.number(100)), t.Percent(rate)),
    ).because(_("A multiplier gives the whole new amount in one go, so it has to include the 100% that we start with."))
    question = _("The multiplier is that percent as a decimal. What is {percent} as a decimal?")
    last = find(t.Div(size, t.number(100)), question, _("The multiplier is {sum} = {answer}."), percent=t.Percent(size))
    if value_of(size) > 0:
        yield told(
            [after, last.because(_("Percent means out of 100, so dividing by 100 gives a number to multiply by."))]
        )


_KINDS = {
    "goes_up": Kind("multiplier_up", partial(_routes, t.Add), _("What multiplier increases an amount by {a}%?")),
    "goes_down": Kind("multiplier_down", partial(_routes, t.Sub), _("What multiplier decreases an amount by {a}%?")),
}
