"""The mean, median and range of a list."""

from collections.abc import Iterator, Sequence

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.averages import lines
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal, route, shown
from problems.maths.working.sums import result_of, value_of, work_out

_FURTHEST_LEFT = _("Which of the numbers is farthest to the left on a number line?")

# What the steps are for.
_HOW_MANY_SHARES = _(
    "The total is shared equally, with one share for each number in the list. So the count tells us what to divide by."
)
_WHERE_THE_MIDDLE_IS = _(
    "The count tells us where the middle is. An odd count has one middle number, and an even count has a middle pair."
)
_SHARES_TOGETHER = _(
    "The mean is the total shared into {count} equal parts of {mean}. Multiplying puts the parts back together."
)
_THE_ENDS = _(
    "The range tells how spread out the numbers are. "
    "All the others lie between the smallest and the biggest, so only those ends matter."
)


def mean(*numbers: t.Node) -> Iterator[Route]:
    added = work_out(
        lines.total(*numbers),
        _("The mean shares the total out equally. What do all the numbers add up to?"),
        _("The total is {sum} = {answer}."),
    ).because(
        _(
            "The mean is what each number would be if they were all evened out. "
            "Adding puts everything in one pile, ready to be shared equally."
        )
    )
    total = result_of(lines.total(*numbers))
    shared = t.Div(total, decimal(len(numbers)))
    last = work_out(
        shared,
        _("Now share the total, {total}, equally among all the numbers in the list. What is the mean?"),
        _("The mean is {sum} = {answer}."),
        total=total,
    ).because(
        _(
            "Sharing {total} equally among the {count} numbers evens out the high ones and the low ones. "
            "The result is one value that stands for the whole list."
        ),
        count=len(numbers),
    )
    working = _("The numbers add up to {total}, so the mean is {chain}.")
    yield route([added, _count(numbers).because(_HOW_MANY_SHARES), last], working, shared, last.answer, total=total)


def missing_value(target: t.Node, *known: t.Node) -> Iterator[Route]:
    needed, so_far = lines.total_needed(target, *known), lines.total(*known)
    whole = work_out(
        needed,
        _("There will be {count} numbers with a mean of {target}. What must they add up to?"),
        _("All {count} numbers must add up to {sum} = {answer}."),
        count=len(known) + 1,
        target=target,
    ).because(
        _(
            "A mean of {target} gives the same total as if all {count} numbers, including the missing one, were "
            "{target}. This is the total we have to reach."
        )
    )
    part = work_out(
        so_far, _("What do the numbers that you know add up to?"), _("So far the total is {sum} = {answer}.")
    ).because(
        _("The numbers we know already make up part of the total we need. Adding them shows how far along we are.")
    )
    gap = t.Sub(result_of(needed), result_of(so_far))
    last = work_out(
        gap, _("The missing number makes up the rest. What is {sum}?"), _("The missing number is {sum} = {answer}.")
    ).because(
        _(
            "Only one number is missing, so it alone has to close the gap between the total we have and the total we "
            "need."
        )
    )
    working = _("The missing number is the total that is needed, minus the total so far: {chain}.")
    yield route([whole, part, last], working, gap, last.answer)


def total_from_mean(count: t.Node, average: t.Node) -> Iterator[Route]:
    undoing = ask(
        "undo_the_mean",
        _("The mean is the total divided by {count}. Which operation takes you back to the total?"),
        _("Which operation undoes dividing?"),
        _("The total is the same as {count} numbers that are each {mean}, so we multiply."),
        Term.MULTIPLY,
        accepts=[t.Mul(count, average)],
        count=count,
        mean=average,
    ).because(_SHARES_TOGETHER)
    last = work_out(t.Mul(count, average), _("So what is {sum}?"), _("The total is {sum} = {answer}.")).because(
        _SHARES_TOGETHER, count=count, mean=average
    )
    yield Route([undoing, last], last.reason)


def median(*numbers: t.Node) -> Iterator[Route]:
    ordered = lines.in_order(numbers)
    first = ask(
        "start_the_order",
        _("The median is the middle of the list once it is in order. Which number is the smallest?"),
        _FURTHEST_LEFT,
        _("The smallest is {answer}, so the list in order starts there."),
        ordered[0],
    ).because(
        _(
            "The median is the middle by size, not by where a number happens to be written. "
            "Starting from the smallest lines the numbers up by size."
        )
    )
    ending = from_the_order(numbers)
    if lines.median(*numbers):
        working = _("In order, the numbers are {ordered}, and halfway between the middle pair is {middle}.")
    else:
        working = _("In order, the numbers are {ordered}, and the middle one is {middle}.")
    count = _count(numbers).because(_WHERE_THE_MIDDLE_IS)
    for opening in ([first, count], [first], [count]):
        yield route([*opening, *ending], working, ordered=listed(ordered), middle=ending[-1].answer)


def from_the_order(numbers: Sequence[t.Node]) -> list[Draft]:
    """The steps to the median, for a student who can put the list in order."""
    middle, ordered = lines.middle_of(numbers), listed(lines.in_order(numbers))
    low, high = middle[0], middle[-1]
    if value_of(low) == value_of(high):
        only = ask(
            "middle_number",
            _("With the numbers in order, cross off both ends again and again. Which number is in the middle?"),
            _("With the smallest first, count along to the middle of the list. Which number is there?"),
            _("In order, the numbers are {ordered}. The middle one is {answer}."),
            low,
            ordered=ordered,
        ).because(
            _(
                "Crossing off a low number and a high number together keeps the middle in place. "
                "What is left has as many numbers before it as after it."
            )
        )
        return [only]
    pair = ask(
        "middle_pair",
        _("With the numbers in order, cross off both ends until two are left. Which is the smaller of those two?"),
        _("In order, the numbers are {ordered}. Which one ends the first half of the list?"),
        _("In order, the numbers are {ordered}. The middle two are {answer} and {high}."),
        low,
        ordered=ordered,
        high=high,
    ).because(
        _(
            "With an even count, no single number is in the middle. "
            "Crossing off the ends evenly leaves the pair on either side of it."
        )
    )
    return [pair, *between(low, high)]


def between(low: t.Node, high: t.Node) -> list[Draft]:
    both = t.Add(low, high)
    added = work_out(
        both,
        _("The median is halfway between {low} and {high}. First, what is {sum}?"),
        _("The middle two add up to {sum} = {answer}."),
        low=low,
        high=high,
    ).because(
        _(
            "{low} and {high} are equally close to the middle, so we use the point halfway between them. "
            "It is their mean, which starts with their total."
        )
    )
    last = work_out(
        t.Div(result_of(both), decimal(2)),
        _("Now take half of that. What is {sum}?"),
        _("The median is {sum} = {answer}."),
    ).because(
        _(
            "There are 2 middle numbers, so sharing their total between them evens them out. "
            "It lands exactly halfway from {low} to {high}."
        ),
        low=low,
        high=high,
    )
    return [added, last]


def spread(*numbers: t.Node) -> Iterator[Route]:
    ordered = lines.in_order(numbers)
    biggest = ask(
        "biggest_number",
        _("The range is the gap from the smallest number to the biggest. Which is the biggest?"),
        _("Which of the numbers is farthest to the right on a number line?"),
        _("The biggest is {answer}."),
        ordered[-1],
    ).because(_THE_ENDS)
    smallest = ask(
        "smallest_number",
        _("Which number in the list is the smallest?"),
        _FURTHEST_LEFT,
        _("The smallest is {answer}."),
        ordered[0],
    ).because(_THE_ENDS)
    gap = lines.spread(*numbers)
    last = work_out(
        gap, _("The range is the gap between them. What is {sum}?"), _("The range is {sum} = {answer}.")
    ).because(
        _(
            "Subtracting measures the distance from the smallest number to the biggest, which shows how far the list "
            "spreads."
        )
    )
    working = _("The range is the biggest number minus the smallest: {chain}.")
    yield route([biggest, smallest, last], working, gap, last.answer)


def _count(numbers: Sequence[t.Node]) -> Draft:
    return ask(
        "count_the_list",
        _("How many numbers are in the list?"),
        _("Point to each number in turn and count. How many are there?"),
        _("The list has {answer} numbers."),
        len(numbers),
    )


def listed(numbers: Sequence[t.Node]) -> str:
    return ", ".join(map(shown, numbers))
