"""Inputs and outputs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.expressions import substitution
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, shown, told
from problems.maths.working.formulas import find, found, in_turn
from problems.maths.working.registry import routes_for
from problems.maths.working.sums import MAKES, directly, minus, value_of

_UNDOING: dict[type[t.Binary], tuple[type[t.Binary], str]] = {
    t.Add: (t.Sub, _("increased by")),
    t.Sub: (t.Add, _("decreased by")),
    t.Mul: (t.Div, _("multiplied by")),
    t.Div: (t.Mul, _("divided by")),
}
_IN_ORDER = _(
    "The rule works like a machine, with each part acting on what comes before it. Following the parts in order turns "
    "the input into the output."
)
_AT_THE_ENDS = _(
    "To see how much the function changes, we need its output at the start and at the end. {letter} = {given} is one "
    "of those ends."
)
_RISE = _(
    "A rate compares the change in the output with the change in the input. The end value minus the start value shows "
    "how far the output moves, and which way."
)
_RUN = _(
    "The same change is fast over a short stretch and slow over a long one. So we need to know how far {letter} goes "
    "while the output changes."
)
_RATE = _(
    "Dividing spreads the whole change in the output evenly over the steps of {letter}. The change for a single step "
    "is the average rate."
)


def with_input(rule: t.Node, given: t.Node, letter: t.Node) -> t.Node:
    return substitution.filled(rule, t.Equation(letter, given))


def output(rule: t.Node, given: t.Node, letter: t.Node) -> Iterator[Route]:
    line = with_input(rule, given, letter)
    first = ask(
        "input_of_function",
        _("A function is a rule that turns an input into an output. Which number goes in place of {letter} here?"),
        _("The input is the number in parentheses after the function's name. What is it?"),
        _("With {answer} in place of {letter}, the rule gives {line}."),
        given,
        accepts=[line],
        letter=letter,
        line=line,
    ).because(
        _(
            "In the rule, {letter} holds the place of any input. The parentheses after a function's name do not mean "
            "multiplying: they tell us which input to use."
        )
    )
    return (in_turn(first.leading_to(line), *rest.steps) for rest in (*routes_for(line), *directly(line)))


def machine(line: t.Node) -> Iterator[Route]:
    """`line` is the input with each operation of the rule done to it in turn."""
    yield in_turn(*_operations(line))


def machine_backward(line: t.Node, output: t.Node) -> Iterator[Route]:
    """`line` is a letter with each operation of the rule done to it in turn."""
    question = _("Work backward. Something {operation} {size} made {output}. What was it?")
    why = _("We know what came out. Undoing each operation, starting with the last, leads back to what went in.")
    steps: list[Draft] = []
    while isinstance(line := t.ungroup(line), t.Binary):
        undoing, said = _UNDOING[type(line)]
        step = find(
            undoing(output, line.right), question, MAKES, operation=Line(said, {}), size=line.right, output=output
        )
        steps.append(step.because(why))
        line, output = line.left, found(step)
    yield in_turn(*steps)


def _operations(line: t.Node) -> list[Draft]:
    line = t.ungroup(line)
    if not isinstance(line, t.Binary) or t.is_literal(line):
        return []
    before = _operations(line.left)
    calculation = type(line)(found(before[-1]) if before else line.left, line.right)
    question = (
        _("Now do the next part of the rule to {so_far}. What do you get?")
        if before
        else _("Start with the input, {so_far}. Do the first part of the rule. What do you get?")
    )
    return [*before, find(calculation, question, MAKES, so_far=calculation.left).because(_IN_ORDER)]


def input_for(rule: t.Node, wanted: t.Node, _letter: t.Node) -> Iterator[Route]:
    line = t.Equation(rule, wanted)
    first = ask(
        "output_is_given",
        _("This time you know the output, {wanted}. Which equation says that the rule gives that output?"),
        _("Write the rule, {rule}, then =, then the output. What do you get?"),
        _("The rule must give {wanted}, so {answer}."),
        line,
        rule=rule,
        wanted=wanted,
    ).because(
        _(
            "{wanted} is what comes out of the rule, so it does not go in place of the letter. An equation lets us "
            "work backward to the input."
        )
    )
    return (in_turn(first.leading_to(line), *rest.steps) for rest in routes_for(line))


def average_rate(rule: t.Node, first: t.Node, last: t.Node, letter: t.Node) -> Iterator[Route]:
    question = _("The average rate of change compares two outputs. What is the output when {letter} = {given}?")
    reason = _("When {letter} = {given}, the output is {sum} = {answer}.")
    start = find(with_input(rule, first, letter), question, reason, letter=letter, given=first).because(_AT_THE_ENDS)
    question = _("And what is the output when {letter} = {given}?")
    end = find(with_input(rule, last, letter), question, reason, letter=letter, given=last).because(_AT_THE_ENDS)
    question = _("How much does the output change, from {start} to {end}?")
    rise = find(
        minus(value_of(found(end)), value_of(found(start))), question, MAKES, start=found(start), end=found(end)
    )
    question = _("How much does {letter} change, from {start} to {end}?")
    run = find(minus(value_of(last), value_of(first)), question, MAKES, letter=letter, start=first, end=last)
    question = _("So how much does the output change for each 1 that {letter} goes up?")
    rate = find(t.Div(found(rise), found(run)), question, MAKES, letter=letter)
    steps = (start, end, rise.because(_RISE), run.because(_RUN), rate.because(_RATE))
    yield told([replace(step, rule=f"average_rate_{at}") for at, step in enumerate(steps)])


def is_function(*coordinates: t.Node) -> Iterator[Route]:
    pairs = set(zip(map(value_of, coordinates[::2]), map(value_of, coordinates[1::2]), strict=True))
    shared, count = Counter(x for x, _y in pairs).most_common(1)[0]
    repeats = ask(
        "input_repeats",
        _("The inputs are the first numbers of the pairs. Does any input go with two different outputs?"),
        _("The inputs are {inputs}. Does one of them come twice, with different outputs?"),
        _("The input {shared} has two different outputs.") if count > 1 else _("Each input has just one output."),
        Term.YES if count > 1 else Term.NO,
        inputs=", ".join(map(shown, coordinates[::2])),
        shared=shared,
    ).because(
        _(
            "With a function, knowing the input is enough to know the output. An input with different outputs would "
            "break this, so it is the only thing to look for."
        )
    )
    verdict = ask(
        "is_a_function",
        _("A function gives each input exactly one output. So is this a function?"),
        _("Does every input here have exactly one output?"),
        _("So it is not a function.") if count > 1 else _("So it is a function."),
        Term.NO if count > 1 else Term.YES,
    ).because(
        _(
            "The only test is whether each input settles its output. Different inputs may share an output, but the "
            "same input may not lead to different ones."
        )
    )
    yield in_turn(repeats, verdict)


def one_side(place: int, *coordinates: t.Node) -> Iterator[Route]:
    """The domain, from place 0 of each pair, or the range, from place 1."""
    which = ask(
        "inputs_or_outputs",
        _("The range is the set of outputs. Is an output the x or the y of a pair?")
        if place
        else _("The domain is the set of inputs. Is an input the x or the y of a pair?"),
        _("In a pair (x, y), the input comes first and the output second. Which letter do we want?"),
        _("We want the {answer} of each pair."),
        t.Var("xy"[place]),
    ).because(
        _(
            "Each pair shows what goes in, followed by what comes out. The domain and the range each use just one of "
            "those, so we need to know which to collect."
        )
    )
    numbers = sorted({value_of(each): each for each in coordinates[place::2]}.values(), key=value_of)
    listing = ask(
        "list_one_side",
        _("List the {letter} of each pair, with no repeats. What do you get?"),
        _("Go through the pairs one at a time, and write down just the {letter}. What is your list?"),
        _("The range is {answer}.") if place else _("The domain is {answer}."),
        v.Several(tuple(map(v.Number, numbers))),
        letter="xy"[place],
    ).because(
        _(
            "We want every value that {letter} takes in these pairs. A set only tells which values appear, not how "
            "often, so each is written once."
        )
    )
    yield in_turn(which, listing)
