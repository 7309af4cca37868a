"""Measurements in two units at once, such as 3 feet 4 inches."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.values import Word
from problems.maths.topics.conversions.steps import changed, fact
from problems.maths.topics.conversions.units import Hop, in_units
from problems.maths.working.drafts import Draft, Route, ask, decimal, told
from problems.maths.working.sums import minus, plus, times, value_of, work_out

# What the steps are for.
_BORROWING = _(
    "There is too little of the small unit to subtract from. "
    "{one} is the same as {many}, so trading gives us enough without changing the amount."
)
_SMALL_FIRST = _(
    "Only amounts in the same unit can be added or subtracted. "
    "The small unit goes first because a trade there changes the large unit."
)
_CARRYING = _(
    "{many} is enough to make {one}. Trading keeps the amount the same and leaves less than a full large unit over."
)
_LARGE_UNITS = _(
    "Large units go with large units, just as small go with small. "
    "Any large unit gained or given up in a trade has to be counted too."
)


def from_two_units(hop: Hop, big: t.Node, small: t.Node) -> Iterator[Route]:
    """3 feet 4 inches, in inches."""
    if value_of(small) < hop.factor:
        question = _("Now add on the other {rest}. What is the total?")
        last = work_out(
            plus(value_of(big) * hop.factor, value_of(small)), question, rest=in_units(small, hop.small)
        ).because(
            _(
                "The measurement includes {rest} as well. "
                "This part is already in the unit we want, so it is added just as it is."
            )
        )
        yield told([fact(hop), *[changed(hop, big)] * (value_of(big) != 1), last])


def to_two_units(hop: Hop, amount: t.Node) -> Iterator[Route]:
    """150 minutes, in hours and minutes."""
    wholes, rest = divmod(value_of(amount), hop.factor)
    if not wholes or not rest:
        return
    fitting = ask(
        "whole_units",
        _("How many whole groups of {b} fit into {a}?"),
        _("Count up in jumps of {b}, without going past {a}. How many jumps can you make?"),
        _("{answer} groups of {b} fit into {a}."),
        wholes,
        a=amount,
        b=hop.factor,
    ).because(
        _("Every full group of {b} makes one of the larger unit, so counting the groups counts the larger units.")
    )
    left = work_out(t.Sub(amount, times(wholes, hop.factor)), _("How many are left over?")).because(
        _("What is left after the full groups is too little to make another large unit, so it stays in the small unit.")
    )
    yield told([fact(hop), fitting, left, _in_both(hop, wholes, rest)])


def combined(hop: Hop, operation: type[t.Binary], *parts: t.Node) -> Iterator[Route]:
    """The sum or the difference of two such measurements. The parts are large, small, large, small."""
    big, small, other_big, other_small = map(value_of, parts)
    names = {"one": in_units(1, hop.big), "many": in_units(hop.factor, hop.small)}
    if max(small, other_small) >= hop.factor:
        return
    steps = []
    if operation is t.Sub and small < other_small:
        question = _("We need more of the small unit. Trade {one} for {many}. How many of the small unit is that now?")
        steps += [
            fact(hop),
            work_out(
                plus(small, hop.factor), question, _("Trade {one} for {many}: {sum} = {answer}."), (), None, **names
            ).because(_BORROWING),
        ]
        big, small = big - 1, small + hop.factor
    smalls, bigs = operation(decimal(small), decimal(other_small)), operation(decimal(big), decimal(other_big))
    steps.append(work_out(smalls, _("Start with the small unit. What is {sum}?")).because(_SMALL_FIRST))
    rest = value_of(smalls)
    if rest >= hop.factor:
        question = _("Trade {many} for {one}. How many of the small unit are left?")
        steps += [
            fact(hop),
            work_out(
                minus(rest, hop.factor), question, _("Trade {many} for {one}: {sum} = {answer}."), (), None, **names
            ).because(_CARRYING),
        ]
        bigs, rest = t.Add(bigs, decimal(1)), rest - hop.factor
    if value_of(bigs) > 0 and rest:
        steps.append(work_out(bigs, _("Now the large unit. What is {sum}?")).because(_LARGE_UNITS))
        yield told([*steps, _in_both(hop, value_of(bigs), rest)])


def _in_both(hop: Hop, wholes: Fraction | int, rest: Fraction) -> Draft:
    return ask(
        "two_units",
        _("Now write the answer with both units. What do you get?"),
        _("Fill both gaps: {big_gap} and {small_gap}. What do you get?"),
        _("That is {big} and {small}."),
        Word(f"{wholes} {hop.big} {rest} {hop.small}"),
        big_gap=in_units("?", hop.big),
        small_gap=in_units("?", hop.small),
        big=in_units(wholes, hop.big),
        small=in_units(rest, hop.small),
    ).because(_("Each number counts a different unit, so both need their labels. Together they make one measurement."))
