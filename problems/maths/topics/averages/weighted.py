"""The mean of groups of different sizes."""

from collections.abc import Iterator
from itertools import permutations

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.measures.roles import amounts_by_phrase
from problems.maths.working.counts import counts_in
from problems.maths.working.drafts import Line, Route, shown, told
from problems.maths.working.formulas import as_rounded, find, found
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained
from problems.maths.working.topic import Kind, Task

# What the steps are for.
_SHARED_OUT = _(
    "A mean is the total shared equally among all the values, so each value counts just as much as any other."
)
_HOW_MANY_SHARE = _(
    "A mean and its total are linked by how many values there are, so we need the count for the group as it ends up."
)
_NEW_TOTAL = _(
    "A mean of {c} gives the same total as if all {v} values were {c}. "
    "Comparing it with the old total shows the one value that makes the difference."
)
_ONLY_DIFFERENCE = _(
    "All the other values stay the same, so the whole difference between the totals comes from this one value."
)

_FIRST = Stage(
    "a × b",
    _("the total for the group of {a}"),
    _("We can add totals, but not means. What do {a} values with a mean of {b} add up to?"),
    because=_(
        "We do not know each value, but a mean of {b} gives the same total as if all {a} were {b}. "
        "Unlike means, totals can be added and subtracted."
    ),
)
_HOW_MANY = _("How many values are there in all?")
_EVERYONE, _TOTAL, _MEAN = _("the number in the whole group"), _("the total for everyone"), _("the mean for everyone")

TWO_GROUPS = Staged(
    "mean_of_two_groups",
    _("A group of {a} has a mean of {b}, and a group of {c} has a mean of {d}. What is the mean for everyone?"),
    _FIRST,
    Stage(
        "c × d",
        _("the total for the group of {c}"),
        _("And what do {c} values with a mean of {d} add up to?"),
        because=_(
            "A mean of {d} gives the same total as if all {c} values were {d}. "
            "Using totals lets a bigger group count for more."
        ),
    ),
    Stage(
        "u + v",
        _TOTAL,
        because=_(
            "The mean for everyone treats both groups as one big group, so we need all their values in one total."
        ),
    ),
    Stage("a + c", _EVERYONE, _HOW_MANY, because=_HOW_MANY_SHARE),
    Stage("w ÷ z", _MEAN, because=_SHARED_OUT),
    skills=("mean",),
)
ONE_MORE = Staged(
    "mean_with_one_more",
    _("A list of {a} numbers has a mean of {b}. The number {c} joins it. What is the new mean?"),
    _FIRST,
    Stage(
        "u + c",
        _TOTAL,
        _("What is the total once {c} has joined them?"),
        because=_(
            "The new mean comes from the new total. "
            "The old values are all still there, so the total changes only by {c}."
        ),
    ),
    Stage("a + 1", _EVERYONE, _HOW_MANY, because=_HOW_MANY_SHARE),
    Stage("v ÷ w", _MEAN, because=_SHARED_OUT),
    skills=("mean",),
)
TO_A_NEW_MEAN = Staged(
    "value_for_a_new_mean",
    _("A list of {a} numbers has a mean of {b}. Which next number makes the mean {c}?"),
    _FIRST,
    Stage("a + 1", _EVERYONE, _("How many values will there be, with the next one?"), because=_HOW_MANY_SHARE),
    Stage("v × c", _TOTAL, _("And what do {v} values with a mean of {c} add up to?"), because=_NEW_TOTAL),
    Stage(
        "w - u",
        _("the next value"),
        _("The next value takes the total from {u} to {w}. What is it?"),
        because=_ONLY_DIFFERENCE,
    ),
    skills=("mean",),
)
ONE_FEWER = Staged(
    "value_that_left_a_mean",
    _("A list of {a} numbers has a mean of {b}. Without one of them, the mean is {c}. Which number is that?"),
    _FIRST,
    Stage(
        "a - 1", _("the number that stay"), _("How many values are there without that one?"), because=_HOW_MANY_SHARE
    ),
    Stage(
        "v × c",
        _("the total for the group of {v}"),
        _("And what do {v} values with a mean of {c} add up to?"),
        because=_NEW_TOTAL,
    ),
    Stage(
        "u - w",
        _("the missing value"),
        _("Without that one, the total goes from {u} to {w}. What is it?"),
        because=_ONLY_DIFFERENCE,
    ),
    skills=("mean",),
)
ONE_REPLACED = Staged(
    "mean_with_one_replaced",
    _("A list of {a} numbers has a mean of {b}. One of them is changed from {c} to {d}. What is the new mean?"),
    _FIRST,
    Stage(
        "u - c + d",
        _TOTAL,
        _("What is the total once {c} is taken out and {d} is put in?"),
        because=_(
            "The new mean comes from the new total. "
            "Only one value changes, so we can fix the total without knowing the others."
        ),
    ),
    Stage("v ÷ a", _MEAN, _("There are still {a} values. What is their mean?"), because=_SHARED_OUT),
    skills=("mean",),
)


def _from_frequencies(*parts: t.Node) -> Iterator[Route]:
    """Each value is followed by how often it comes."""
    products = chained(t.Add, map(t.Mul, parts[::2], parts[1::2]))
    question = _("Each value counts as many times as it comes up. What do they all add up to?")
    total = find(products, question, _("The total is {sum} = {answer}.")).because(
        _(
            "The mean needs the total of every value, repeats included. "
            "Multiplying each value by how often it comes up is a quick way to add its repeats."
        )
    )
    question = _("How many values is that, counting every repeat?")
    count = find(chained(t.Add, parts[1::2]), question, _("In all there are {sum} = {answer}.")).because(
        _(
            "Every repeat is part of the total, so every repeat gets a share of it. "
            "We count them all, not just the different values."
        )
    )
    last = find(
        t.Div(found(total), found(count)), _("So what is the mean?"), _("The mean is {sum} = {answer}.")
    ).because(_SHARED_OUT)
    yield told([total, count, last])


def _posed(*parts: t.Node) -> Line:
    lists = {"values": ", ".join(map(shown, parts[::2])), "counts": ", ".join(map(shown, parts[1::2]))}
    return Line(_("The values {values} come up this many times each: {counts}. What is the mean?"), lists)


FREQUENCIES = Kind("mean_from_frequencies", _from_frequencies, _posed, ("mean",))


def in_words(statement: Statement) -> Iterator[Task]:
    """Which number is the size of a group is borne out by the key."""
    for task in _tasks(statement) if statement.says("mean") and statement.key else ():
        yield from as_rounded(task, statement)


def _tasks(statement: Statement) -> Iterator[Task]:
    pairs = amounts_by_phrase(statement, "so_many_times")
    if len(pairs) > 2 and 2 * len(pairs) == len(statement.numbers):
        yield Task(FREQUENCIES, statement.numbers)
        swapped = zip(statement.numbers[1::2], statement.numbers[::2], strict=True)
        yield Task(FREQUENCIES, tuple(number for pair in swapped for number in pair))
    counts = counts_in(statement)
    means = [count for count in counts if statement.cues.ends("before_a_mean", count.before)]
    means = [count for count in means if statement.cues.within("mean", count.before)] or means[:1]
    others = [count for count in counts if count not in means]
    if len(means) == 2 and len(others) >= 2:
        yield TWO_GROUPS.task(others[0].number, means[0].number, others[1].number, means[1].number)
    elif len(means) == 1 and len(others) == 2 and statement.says("joining"):
        yield ONE_MORE.task(others[0].number, means[0].number, others[1].number)
    for group in (count for count in counts if count.unit is None and count.size.denominator == 1):
        # A count that is one off the group's is that of the group afterwards.
        values = [
            each.number for each in counts if each is not group and (each.unit or abs(each.size - group.size) != 1)
        ]
        if len(values) == 2 and statement.says("one_value"):
            yield from (kind.task(group.number, *values) for kind in (TO_A_NEW_MEAN, ONE_FEWER))
        elif len(values) == 3 and statement.says("replacing"):
            yield from (ONE_REPLACED.task(group.number, values[0], *pair) for pair in permutations(values[1:]))
