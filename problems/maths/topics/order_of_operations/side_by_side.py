"""Two or more calculations in one problem: each to be worked out, or their values to be compared."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.drafts import Draft, Route, ask
from problems.maths.working.sums import result_of, value_of, work_out


def each(*tasks: t.Node) -> Iterator[Route]:
    last = ask(
        "all_results",
        _("Now give your results in order, with commas between them. What are they?"),
        _("Start with the result of {first}. What are all your results?"),
        _("The results are {answer}."),
        v.Several(tuple(v.Number(result_of(task)) for task in tasks)),
        first=tasks[0],
    ).because(
        _("The problem asks for every value, and keeping them in order shows which result goes with which calculation.")
    )
    yield Route([*_values(tasks), last], last.reason)


def extreme(*tasks: t.Node, largest: bool) -> Iterator[Route]:
    sizes = [value_of(task) for task in tasks]
    wanted = max(sizes) if largest else min(sizes)
    if sizes.count(wanted) > 1:
        return
    last = ask(
        "compare_values",
        _("Now compare the values. Which of {tasks} is the largest?")
        if largest
        else _("Now compare the values. Which of {tasks} is the smallest?"),
        _("On a number line, larger numbers are farther to the right. Which of {tasks} do we want?"),
        _("{answer} is the largest.") if largest else _("{answer} is the smallest."),
        tasks[sizes.index(wanted)],
        tasks=v.Several(tuple(map(v.Number, tasks))),
    ).because(_("How a calculation looks can fool us. Its value is what tells its size, so we compare the values."))
    yield Route([*_values(tasks), last], last.reason)


def _values(tasks: tuple[t.Node, ...]) -> list[Draft]:
    first, *others = (task for task in tasks if not t.is_literal(task))
    steps = [work_out(first, _("Take them one at a time. What is {sum}?")), *map(work_out, others)]
    purpose = _("Each calculation stands for its own number, and we need those numbers to answer the question.")
    return [step.because(purpose) for step in steps]
