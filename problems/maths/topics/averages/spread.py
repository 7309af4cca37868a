"""The mode, the quartiles and the mean absolute deviation of a list."""

from collections import Counter
from collections.abc import Iterator, Sequence

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.averages import lines, steps
from problems.maths.working.drafts import Draft, Route, ask, decimal
from problems.maths.working.formulas import find, found, in_turn
from problems.maths.working.sums import result_of, value_of


def mode(*numbers: t.Node) -> Iterator[Route]:
    counts = Counter(map(value_of, numbers))
    most = max(counts.values())
    modes = [v.Number(decimal(size)) for size in sorted(counts) if counts[size] == most]
    if len(modes) == len(counts):
        return
    often = ask(
        "most_often",
        _("The mode is the number that comes up most often. Count each one. What is the highest count?"),
        _("Write the list in order, so that equal numbers are side by side. How many are in the longest run?"),
        _("The highest tally is {answer}."),
        most,
        ordered=steps.listed(lines.in_order(numbers)),
    ).because(
        _(
            "The mode is about how often a number appears, not how big it is. "
            "Counting each one shows which is the most common."
        )
    )
    which = ask(
        "name_the_mode",
        _("Which number comes up {most} times?") if len(modes) == 1 else _("Which numbers come up {most} times?"),
        _("Put equal numbers side by side, and look for a run of {most}. What is in it?"),
        _("The mode is {answer}, with a tally of {most}."),
        modes[0] if len(modes) == 1 else v.Several(tuple(modes)),
        most=most,
    ).because(
        _("The count only tells how often. The mode is the value itself, the one that is most common in the list.")
    )
    yield in_turn(often, which)


def quartile(*numbers: t.Node, upper: bool) -> Iterator[Route]:
    return (in_turn(*_to_quartile(half, upper=upper)) for half in _halves(numbers, upper=upper))


def interquartile_range(*numbers: t.Node) -> Iterator[Route]:
    for low, high in zip(_halves(numbers, upper=False), _halves(numbers, upper=True), strict=True):
        size, first = _to_quartile(low, upper=False)
        third = _to_quartile(high, upper=True)[-1]
        question = _("The interquartile range is the gap between those two quartiles. What is it?")
        gap = find(
            t.Sub(found(third), found(first)), question, _("The interquartile range is {sum} = {answer}.")
        ).because(
            _(
                "The middle half of the numbers lies between the quartiles. "
                "The gap shows how spread out they are, without being thrown off by very high or low ones."
            )
        )
        yield in_turn(size, first, third, gap)


def _halves(numbers: Sequence[t.Node], *, upper: bool) -> Iterator[list[t.Node]]:
    """The Common Core leaves the median out of both halves. Some books keep it in."""
    ordered = lines.in_order(numbers)
    for size in dict.fromkeys((len(ordered) // 2, (len(ordered) + 1) // 2)):
        yield ordered[-size:] if upper else ordered[:size]


def _to_quartile(half: Sequence[t.Node], *, upper: bool) -> list[Draft]:
    middle = lines.median(*half)
    size = ask(
        "size_of_half",
        _("Put the numbers in order, and split them at the median. How many numbers are in each half?"),
        _("Count the numbers. If one is left in the very middle, leave it out. What is half of the rest?"),
        _("Each half has {answer} numbers."),
        len(half),
    ).because(
        _(
            "Quartiles cut an ordered list into quarters, and a quarter is half of a half. "
            "So we start by finding the halves."
        )
    )
    step = ask(
        "upper_quartile" if upper else "lower_quartile",
        _("The upper quartile is the median of the upper half. What is it?")
        if upper
        else _("The lower quartile is the median of the lower half. What is it?"),
        _("That half is {half}. What is halfway between its middle two numbers?")
        if middle
        else _("That half is {half}. Which number is in its middle?"),
        _("The median of {half} is {answer}."),
        result_of(middle) if middle else lines.middle_of(half)[0],
        half=steps.listed(half),
    ).because(
        _(
            "The middle of a half cuts it into quarters of the whole list. "
            "So it marks where the quarter at this end meets the rest."
        )
    )
    return [size, step]


def mean_absolute_deviation(*numbers: t.Node) -> Iterator[Route]:
    centre = find(
        lines.mean(*numbers), _("Start with the mean of the numbers. What is it?"), _("The mean is {sum} = {answer}.")
    ).because(
        _(
            "The mean absolute deviation tells how far the numbers usually are from their mean. "
            "So the mean is the point we measure from."
        )
    )
    distances = [decimal(abs(value_of(number) - value_of(found(centre)))) for number in numbers]
    total = find(
        lines.total(*distances),
        _("Find how far each number is from {mean}, with no minus signs. What do those distances add up to?"),
        _("The distances add up to {sum} = {answer}."),
        mean=centre.answer,
    ).because(
        _(
            "Each distance shows how far one number strays from {mean}. "
            "None of them counts as negative, or the ones above and below would cancel out."
        )
    )
    shared = t.Div(found(total), decimal(len(numbers)))
    last = find(
        shared, _("What is the mean of those distances?"), _("The mean absolute deviation is {sum} = {answer}.")
    ).because(
        _(
            "Sharing the total distance among the {count} numbers gives a typical distance from the mean. "
            "The bigger it is, the more spread out they are."
        ),
        count=len(numbers),
    )
    yield in_turn(centre, total, last)
