"""Changing units: recall the fact, decide whether to multiply or divide, and do it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.conversions.units import Hop, in_units, ways
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal, told
from problems.maths.working.sums import over, plus, repeated, result_of, times, value_of, work_out

# What the steps are for.
_MORE_OF_THEM = _(
    "The amount stays the same, but each old unit is worth {factor} of the new, smaller ones. "
    "It takes more of them, so we multiply."
)
_FEWER_OF_THEM = _(
    "The amount stays the same, but it takes {factor} of the old units to make one of the new, bigger ones. "
    "Dividing counts those groups of {factor}."
)
_SPLITTING_UP = _("{one} is the same as {many}, so the same amount takes {factor} times as many of the smaller unit.")
_GROUPING = _("It takes {many} to make {one}, so dividing by {factor} gives the same amount in the bigger unit.")
_SHARE_OF_THE_RATE = _(
    "It takes {factor} of the new unit to make {old}. "
    "The rate is steady, so each of them gets an equal share of the {size}."
)
_RATE_REPEATED = _(
    "It takes {factor} of the old unit to make {new}. The rate is steady, so each of them brings another {size}."
)
_FROM_FREEZING = _(
    "Celsius counts from where water freezes, but Fahrenheit calls the same temperature 32 degrees. "
    "Adding 32 lines the scales up."
)
_BIGGER_DEGREES = _(
    "Celsius degrees are bigger: it takes 1.8 Fahrenheit degrees to make one. "
    "Dividing counts how many of the bigger degrees there are."
)


def fact(hop: Hop) -> Draft:
    return ask(
        f"unit_fact_{hop.big}",
        _("Fill in the blank: {one} = {gap}. What number goes there?"),
        _("It is one of these numbers: {rivals}. Which one makes {one} = {gap} true?"),
        _("{one} = {many}."),
        hop.factor,
        one=in_units(1, hop.big),
        gap=in_units("?", hop.small),
        many=in_units(hop.factor, hop.small),
        rivals=", ".join(map(str, hop.rivals)),
    ).because(
        _(
            "Both units measure the same thing, and {one} always holds the same number of the smaller unit. "
            "Knowing this fact lets us trade one unit for the other."
        )
    )


def _operation(hop: Hop, amount: t.Node, factor: Fraction) -> Draft:
    question = _("To change to the new unit, do you multiply or divide by {factor}?")
    return ask(
        "unit_operation",
        question if hop.rivals else (_("Use {one} = {many}."), question),
        _("The new unit is smaller, so it takes more of them. Do you multiply or divide?")
        if hop.to_smaller
        else _("The new unit is bigger, so it takes fewer of them. Do you multiply or divide?"),
        _("It takes more of a smaller unit, so we multiply.")
        if hop.to_smaller
        else _("It takes fewer of a bigger unit, so we divide."),
        Term.MULTIPLY if hop.to_smaller else Term.DIVIDE,
        accepts=[_calculation(hop, amount, factor)],
        factor=factor,
        one=in_units(1, hop.big),
        many=in_units(hop.factor, hop.small),
    ).because(_MORE_OF_THEM if hop.to_smaller else _FEWER_OF_THEM)


def _calculation(hop: Hop, amount: t.Node, factor: Fraction) -> t.Node:
    return (t.Mul if hop.to_smaller else t.Div)(amount, decimal(factor))


def changed(hop: Hop, amount: t.Node) -> Draft:
    calculation = _calculation(hop, amount, hop.factor)
    return work_out(
        calculation,
        _("So {old} = {gap}. What is the missing number?"),
        _("{sum} = {answer}, so {old} = {new}."),
        old=in_units(amount, hop.source),
        gap=in_units("?", hop.target),
        new=in_units(result_of(calculation), hop.target),
    ).because(
        _SPLITTING_UP if hop.to_smaller else _GROUPING,
        one=in_units(1, hop.big),
        many=in_units(hop.factor, hop.small),
        factor=hop.factor,
    )


def converting(hops: Sequence[Hop], amount: t.Node) -> list[Draft]:
    steps = []
    for hop in hops:
        steps += [fact(hop)] * bool(hop.rivals)
        steps += [_operation(hop, amount, hop.factor)] * (hop is hops[0])
        if value_of(amount) != 1 or not hop.to_smaller or not hop.rivals:
            steps.append(changed(hop, amount))
        elif hop is hops[0]:
            steps.pop()  # The fact was all there was to it.
        amount = result_of(_calculation(hop, amount, hop.factor))
    return steps


def on_the_way(amount: t.Node, source: str, target: str) -> tuple[list[Draft], t.Node] | None:
    """For another topic whose units do not match: a step for each change, and the amount in the new unit."""
    if source == target:
        return [], amount
    hops = next(iter(ways(source, target)), ())
    if not hops or not all(hop.rivals for hop in hops):
        return None
    steps = []
    for hop in hops:
        calculation = _calculation(hop, amount, hop.factor)
        question = _("The units have to match. Fill in the blank: {old} = {gap}. What number goes there?")
        old, gap, new = in_units(amount, hop.source), in_units("?", hop.target), result_of(calculation)
        nudge = _("{one} = {many}. What is {sum}?")
        names = {"one": in_units(1, hop.big), "many": in_units(hop.factor, hop.small), "new": in_units(new, hop.target)}
        step = ask(
            "match_units",
            question,
            nudge,
            _("{old} = {new}."),
            new,
            accepts=(),
            figure=None,
            old=old,
            gap=gap,
            sum=calculation,
            **names,
        ).because(
            _(
                "The problem mixes units, and its numbers only fit together when the units match. "
                "{one} is the same as {many}, so we can change the unit and keep the amount."
            )
        )
        steps.append(step.establishing(calculation, new))
        amount = new
    return steps, amount


def plain(hops: Sequence[Hop], amount: t.Node) -> Iterator[Route]:
    yield told(converting(hops, amount))


def squared(hop: Hop, power: int, amount: t.Node) -> Iterator[Route]:
    """Square units if `power` is 2, and cubic units if it is 3."""
    question = (
        _("Picture a square with sides of {one}, which is {many}. How many small squares cover it?")
        if power == 2
        else _("Picture a cube with edges of {one}, which is {many}. How many small cubes fill it?")
    )
    names = {"one": in_units(1, hop.big), "many": in_units(hop.factor, hop.small)}
    factor = hop.factor**power
    covering = work_out(
        repeated(decimal(hop.factor), power), question, _("{sum} = {answer}."), (), None, **names
    ).because(
        _(
            "The big unit is {many} long in every direction, not just one. "
            "So we multiply by {factor} once for each direction to count the small units inside it."
        ),
        factor=hop.factor,
    )
    last = work_out(_calculation(hop, amount, factor), _("So what is {sum}?")).because(
        _MORE_OF_THEM if hop.to_smaller else _FEWER_OF_THEM, factor=factor
    )
    yield told([*[fact(hop)] * bool(hop.rivals), covering, _operation(hop, amount, factor), last])


def of_a_rate(tops: Sequence[Hop], bottoms: Sequence[Hop], per: str, amount: t.Node) -> Iterator[Route]:
    """Kilometers per hour to meters per second: first the distance, and then the time that it takes."""
    steps = converting(tops, amount)
    size = value_of(amount)
    for hop in tops:
        size *= hop.scale
    for hop in bottoms:
        question = _("We have {size} for {old}. How much is that for {new}?")
        calculation = over(size, hop.factor) if hop.to_smaller else times(size, hop.factor)
        steps += [
            fact(hop),
            work_out(calculation, question, size=size, old=in_units(1, per), new=in_units(1, hop.target)).because(
                _SHARE_OF_THE_RATE if hop.to_smaller else _RATE_REPEATED, factor=hop.factor
            ),
        ]
        size, per = value_of(calculation), hop.target
    yield told(steps)


def to_fahrenheit(celsius: t.Node) -> Iterator[Route]:
    scaled = value_of(celsius) * Fraction(9, 5)
    question = _("To get Fahrenheit, multiply by 1.8 and then add 32. What is {sum}?")
    first = work_out(t.Mul(celsius, decimal(Fraction(9, 5))), question).because(
        _(
            "Fahrenheit degrees are smaller: each Celsius degree is as big as 1.8 of them. "
            "Multiplying measures the distance from freezing in Fahrenheit degrees."
        )
    )
    yield told([first, work_out(plus(scaled, 32), _("Now add 32. What do you get?")).because(_FROM_FREEZING)])


def to_celsius(fahrenheit: t.Node) -> Iterator[Route]:
    above = value_of(fahrenheit) - 32
    question = _("To get Celsius, subtract 32 and then divide by 1.8. What is {sum}?")
    first = work_out(t.Sub(fahrenheit, decimal(32)), question).because(
        _(
            "Water freezes at 32 degrees Fahrenheit, which is where Celsius starts counting. "
            "Subtracting 32 measures the temperature from the same starting point."
        )
    )
    yield told(
        [
            first,
            work_out(over(above, Fraction(9, 5)), _("Now divide by 1.8. What do you get?")).because(_BIGGER_DEGREES),
        ]
    )
