"""Stories whose negative numbers are in their words: a loss, a fall, a depth."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.integers.kinds import DISTANCE
from problems.maths.topics.integers.steps import SIZE_AND_SIGN
from problems.maths.working.counts import Count, asked, counts_in
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal, told
from problems.maths.working.registry import routes_for
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained, directly, value_of
from problems.maths.working.topic import Kind, Quantity, Task

_MOST_CHANGES = 5

_SIGNS_DO_IT = _(
    "Each number's sign already says whether it goes up or down, so adding them all gives the overall result."
)
_SAME_CHANGE = _(
    "The same change repeats, and multiplying is a quick way to add up equal changes. "
    "The sign keeps track of the direction."
)


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.says("downwards") and statement.key) or statement.question.bare:
        return
    counts = counts_in(statement)
    signed = [_signed(count, statement) for count in counts]
    if not counts or len(counts) > _MOST_CHANGES or not any(value_of(number) < 0 for number in signed):
        return
    if len(counts) == 1:
        if statement.says("as_an_integer"):
            yield Task(ONE_AMOUNT, tuple(signed))
    elif len(counts) == 2 and _is_a_rate(counts[0], statement):
        if statement.cues.within("signed_result", asked(statement)):
            yield Task(REPEATED, (signed[0], counts[1].number))
    # A story that starts from a positive amount can be read as plain adding and taking away.
    elif len({count.unit for count in counts}) == 1 and (value_of(signed[0]) < 0 or statement.says("net_change")):
        if statement.cues.within("asks_the_depth", asked(statement)) and value_of(signed[0]) < 0:
            yield Task(DEPTH, tuple(signed))
        yield Task(CHANGES, tuple(signed))


def across_zero(statement: Statement) -> Iterator[Task]:
    """From a temperature or a height below zero to one above it."""
    numbers = statement.numbers
    if len(numbers) == 2 and statement.key and not statement.question.bare and statement.says("asks_the_gap"):
        yield from [Task(DISTANCE, numbers)] * (value_of(numbers[0]) * value_of(numbers[1]) < 0)


def _signed(count: Count, statement: Statement) -> t.Node:
    """By the words just after it, or else by the last verb before it."""
    cues = statement.cues
    last_verb = cues.in_turn(("going_down", "going_up"), count.before)[-1:]
    is_down = cues.starts("below", count.after) or last_verb == ["going_down"]
    return decimal(-count.size) if is_down else count.number


def _is_a_rate(count: Count, statement: Statement) -> bool:
    return statement.cues.starts("for_each", count.after) or (count.unit is not None and "/" in count.unit.symbol)


def _with_its_sign(number: t.Node) -> Draft:
    return ask(
        "amount_with_a_sign",
        _("Losses, falls and depths are written as negative numbers. How do you write the story's {size}?"),
        _("That {size} goes below zero, or takes something away. How do you write it with its sign?"),
        _("With its sign, that amount is {answer}."),
        number,
        size=abs(value_of(number)),
    ).because(
        _(
            "The story uses words to say which way the {size} goes. "
            "In math the sign does this job, so ups and downs do not get mixed up."
        )
    )


def _one_amount(number: t.Node) -> Iterator[Route]:
    side = ask(
        "side_of_zero",
        _("Picture a number line. Does this amount belong on the positive side of zero, or the negative side?"),
        _("Gains and heights are positive, and losses and depths are negative. Which is this?"),
        _("It is on the negative side of zero."),
        Term.NEGATIVE,
    ).because(
        _(
            "Zero is the level we measure from. Amounts above it or gained are positive, and amounts below it "
            "or lost are negative, so the side decides the sign."
        )
    )
    writing = _("It is {size} away from zero on that side. Which number is that?")
    nudge, reason = _("Which sign goes in front of {size} to show that?"), _("The number is {answer}.")
    last = ask("signed_number", writing, nudge, reason, number, size=abs(value_of(number)))
    yield told([side, last.because(SIZE_AND_SIGN)])


def _line(operation: type[t.Binary], *numbers: t.Node) -> t.Node:
    first, *others = numbers
    return chained(operation, (first, *(t.Group(each) if value_of(each) < 0 else each for each in others)))


def _worked(operation: type[t.Binary], question: str, *numbers: t.Node) -> Iterator[Route]:
    line, negative = _line(operation, *numbers), next(each for each in numbers if value_of(each) < 0)
    nudge = _("Check {task} against the story, a piece at a time. Can you type it out?")
    writing = ask("story_in_maths", question, nudge, _("In math, the story says {task}."), line, task=line)
    writing = writing.because(_SIGNS_DO_IT if operation is t.Add else _SAME_CHANGE)
    for rest in (*routes_for(line), *directly(line)):
        yield told([_with_its_sign(negative), writing.leading_to(line), *rest.steps])


def _depth(start: t.Node, *changes: t.Node) -> t.Node:
    line = t.unsigned(start)
    for change in changes:
        line = (t.Add if value_of(change) < 0 else t.Sub)(line, t.unsigned(change))
    return line


def _heights(*changes: t.Node) -> Iterator[Quantity]:
    """Where it stands after each change, for one who works with signs."""
    for count in range(2, len(changes) + 1):
        yield Quantity(decimal(sum(map(value_of, changes[:count]), Fraction(0))))


def _in_depths(start: t.Node, *changes: t.Node) -> Iterator[Route]:
    """Asked how far below, a child need not use negative numbers at all."""
    is_down, line = value_of(changes[0]) < 0, _depth(start, *changes)
    which = ask(
        "deeper_or_not",
        _("We start {start} below zero, and want to know how far below we end. Do we add the {size}, or subtract it?"),
        _("Going down takes us further below, and going up brings us nearer to zero. So do we add or subtract {size}?"),
        _("Going down adds to how far below we are, and going up takes away from it, so we need {task}."),
        Term.ADD if is_down else Term.SUBTRACT,
        start=t.unsigned(start),
        size=t.unsigned(changes[0]),
        task=line,
    ).because(
        _(
            "We are counting how far below zero we are. "
            "Going down makes this distance bigger, and going up makes it smaller."
        )
    )
    for rest in (*routes_for(line), *directly(line)):
        yield told([which.leading_to(line), *rest.steps])


def _kind(name: str, operation: type[t.Binary], question: str, wording: str, skill: str) -> Kind:
    return Kind(name, partial(_worked, operation, question), wording, (skill,), partial(_line, operation))


ONE_AMOUNT = Kind(
    "amount_as_an_integer",
    _one_amount,
    _("Write {a} as an integer."),
    ("opposites_and_absolute_value",),
    variant=lambda _random, *parts: parts,
)
CHANGES = _kind(
    "signed_changes",
    t.Add,
    _("Now write the whole story as a sum of signed numbers, without working it out yet. What do you get?"),
    _("What is the total of the changes {numbers}?"),
    "integer_addition",
)
DEPTH = Kind(
    "depth_after_changes",
    _in_depths,
    _("A level starts at zero, and changes by {numbers} in turn. How far below zero does it end?"),
    ("integer_addition",),
    _depth,
    _heights,
)
REPEATED = _kind(
    "signed_rate",
    t.Mul,
    _("That change happens again and again. How do you write that as a multiplication?"),
    _("A level changes by {a} each minute. What is its change after {b} minutes?"),
    "integer_multiplication",
)
