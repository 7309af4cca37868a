"""Calculations of several operations, and operations that are named in words."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.order_of_operations import side_by_side, steps
from problems.maths.working.drafts import Route, Term, ask
from problems.maths.working.registry import routes_for, tasks_for
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained, is_signed, is_slashed_division, value_of
from problems.maths.working.topic import Kind, Task, as_written

_MOST_CALCULATIONS = 4
_ADDING, _MULTIPLYING = {Term.ADD, Term.SUBTRACT}, {Term.MULTIPLY, Term.DIVIDE}


def _skills(task: t.Node) -> list[str]:
    if any(isinstance(part, t.Root | t.Abs) for part in t.walk(task)):
        return []
    operations = steps.operations(task)
    used = {steps.TERMS.get(type(t.unsigned(operation))) for operation in operations}
    if any(isinstance(part, t.Percent) for part in t.walk(task)):
        return ["percent_change" if used & _ADDING else "percent_of_amount"] if Term.MULTIPLY in used else []
    if Term.POWER in used:
        powers = [t.unsigned(each) for each in operations if isinstance(t.unsigned(each), t.Pow)]
        return ["exponents", "order_of_operations"] if all(map(_skills_of, powers)) else []
    each = [skill for operation in operations for skill in _skills_of(operation)]
    if is_signed(task):
        each.sort(key=lambda skill: not skill.startswith("integer"))
    return list(dict.fromkeys(["order_of_operations", *each] if used & _ADDING and used & _MULTIPLYING else each))


def _skills_of(line: t.Node) -> list[str]:
    return [skill for _topic, task in tasks_for(line) if task.kind is not SEVERAL for skill in task.skills]


SEVERAL = Kind(
    "several_operations",
    steps.routes,
    _("What is {a}?"),
    _skills,
    line=as_written,
    onward=steps.onward,
    follow=steps.follow,
)


def in_symbols(line: t.Node) -> Iterator[Task]:
    if steps.has_several(line):
        yield Task(SEVERAL, (_with_division_signs(line),))


def _with_division_signs(line: t.Node) -> t.Node:
    """12 - 6/3 as 12 - 6 ÷ 3. Beside a true fraction, 6/3 stays a fraction too."""
    fractions = [part for part in t.walk(line) if isinstance(part, t.Frac | t.Mixed) and t.is_literal(part)]
    if not all(map(is_slashed_division, fractions)):
        return line
    return t.transform(line, lambda part: t.Div(*t.children(part)) if part in fractions else part)


def _from_its_name(operation: type[t.Binary], *numbers: t.Node) -> Iterator[Route]:
    task = chained(operation, numbers)
    meaning = ask(
        "named_operation",
        _("One word in the problem names an operation. Does it tell you to add, subtract, multiply or divide?"),
        _("We need {task}. Is that adding, subtracting, multiplying or dividing?"),
        _("In math, the problem says {task}."),
        steps.TERMS[operation],
        accepts=[task],
        task=task,
    ).because(
        _(
            "Math has a word for the result of each operation. "
            "Knowing which operation the words mean lets us write the problem as a calculation."
        )
    )
    return (Route([meaning, *found.steps], found.working) for found in routes_for(task))


def _named(name: str, operation: type[t.Binary], wording: str) -> Kind:
    return Kind(
        name,
        partial(_from_its_name, operation),
        wording,
        skills=lambda *numbers: _skills_of(chained(operation, numbers)),
        line=lambda *numbers: chained(operation, numbers),
    )


SUM = _named("named_sum", t.Add, _("What is the sum of {numbers}?"))
DIFFERENCE = _named("named_difference", t.Sub, _("What is the difference between {a} and {b}?"))
PRODUCT = _named("named_product", t.Mul, _("What is the product of {numbers}?"))
QUOTIENT = _named("named_quotient", t.Div, _("What is the quotient of {a} and {b}?"))


EACH = Kind("several_calculations", side_by_side.each, _("Find each value: {numbers}."))
LARGEST = Kind("largest_value", partial(side_by_side.extreme, largest=True), _("Which is the largest: {numbers}?"))
SMALLEST = Kind("smallest_value", partial(side_by_side.extreme, largest=False), _("Which is the smallest: {numbers}?"))


def _side_by_side(statement: Statement) -> Iterator[Task]:
    tasks = statement.listed
    if not 1 < len(tasks) <= _MOST_CALCULATIONS or None in map(t.evaluate, tasks) or all(map(t.is_literal, tasks)):
        return
    if statement.says("which_largest"):
        yield Task(LARGEST, tasks)
    elif statement.says("which_smallest"):
        yield Task(SMALLEST, tasks)
    elif statement.says("each") and not any(map(t.is_literal, tasks)):
        yield Task(EACH, tasks)


def in_words(statement: Statement) -> Iterator[Task]:
    yield from _side_by_side(statement)
    question, numbers = statement.question, statement.numbers
    if question.task and question.bare and not t.is_literal(question.task):
        divided = _with_division_signs(t.ungroup(question.task))
        if divided != t.ungroup(question.task):
            yield from in_symbols(divided)
    if len(numbers) < 2 or (question.task and question.task != question.instructions.task()[0]):
        return
    if len(numbers) == 2 and statement.cues.is_all("more_than", statement.outline):
        yield Task(SUM, numbers[::-1])
    elif len(numbers) == 2 and statement.cues.is_all("less_than", statement.outline):
        yield Task(DIFFERENCE, numbers[::-1])
    elif len(numbers) == 2 and statement.cues.is_all("times_as_much", statement.outline):
        yield Task(PRODUCT, numbers[::-1])
    if sum(statement.says(name) for name in ("sum", "difference", "product", "quotient")) != 1:
        return
    if statement.reads("sum_of"):
        yield Task(SUM, numbers)
    elif statement.reads("product_of"):
        yield Task(PRODUCT, numbers)
    elif len(numbers) == 2 and statement.reads("quotient_of"):
        yield Task(QUOTIENT, numbers)
    elif len(numbers) == 2 and statement.reads("difference_of"):
        yield Task(DIFFERENCE, numbers)
    elif len(numbers) == 2 and statement.reads("difference_between") and None not in map(t.evaluate, numbers):
        yield Task(DIFFERENCE, tuple(sorted(numbers, key=value_of, reverse=True)))
