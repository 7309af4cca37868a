"""Counting in hundreds or in tenths, so that a calculation becomes one on small whole numbers."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Place, Route, ask, route
from problems.maths.working.sums import over, times, value_of, work_out


def count_in(value: Fraction, power: int) -> Draft:
    return ask(
        "count_in",
        _("How many {place} make {value}?"),
        _("There are {scale} {place} in a whole. What is {value} × {scale}?"),
        _("{value} is the same as {answer} {place}."),
        value * 10**-power,
        place=Place(power),
        value=value,
        scale=10**-power,
    ).because(
        _(
            "A whole is {scale} {place}. Counting {value} in those small pieces gives a number with no decimal "
            "point, which is easier to work with."
        )
    )


def from_count(count: Fraction, power: int) -> Draft:
    if power > 0:
        return work_out(
            times(count, 10**power), _("That counts {place}, so what is {sum}?"), place=Place(power)
        ).because(
            _(
                "Our count is in {place}, and each of those is worth {unit}. "
                "Multiplying by {unit} shows what they are worth in all."
            ),
            unit=10**power,
        )
    question = _("That counts {place}, so turn it back into a decimal. What is {sum}?")
    return work_out(over(count, 10**-power), question, place=Place(power)).because(
        _(
            "Our count is in {place}, and it takes {unit} of them to make a whole. "
            "Dividing by {unit} turns the count back into an ordinary number."
        ),
        unit=10**-power,
    )


def by_counting(steps: list[Draft], task: t.Node, counts: t.Node, power: int) -> Route:
    working = _("Count in {place}: {counts} = {count}, so {chain}.")
    return route(steps, working, task, value_of(task), place=Place(power), counts=counts, count=value_of(counts))
