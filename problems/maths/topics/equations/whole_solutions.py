"""The integers that an inequality allows: the largest, the smallest, or all of those between two bounds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, floor

from problems.language.pack import gettext_noop as _
from problems.maths.checking.solve import solve
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.equations.balance import is_linear, is_solved
from problems.maths.topics.equations.steps import briskly
from problems.maths.working.drafts import Draft, Route, ask, told
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task, as_written

_MOST_LISTED = 15
_EQUAL_COUNTS = _("A line under the sign means that the number itself counts. Without one, it does not.")


def in_words(statement: Statement) -> Iterator[Task]:
    regions = [each.value for each in statement.amounts if isinstance(each.value, v.Region)]
    parts = v.trees_in(regions[0]) if len(regions) == 1 and statement.says("of_integers") else []
    if len(parts) == 1 and is_linear(parts[0]) and statement.says("furthest"):
        yield Task(FURTHEST, tuple(parts))
    elif len(parts) == 2 and all(map(is_solved, parts)) and isinstance(statement.key, v.Several):
        yield Task(BETWEEN, tuple(parts))


def _edge(line: t.Node) -> tuple[bool, int, Draft]:
    """Whether a solved inequality is an upper limit, the last integer that it allows, and the step that finds that."""
    if not isinstance(line, t.Inequality):
        raise ArithmeticError(line)
    is_upper = (line.sign in "<≤") == isinstance(line.left, t.Var)
    bound, counts = value_of(line.right if isinstance(line.left, t.Var) else line.left), line.sign in "≤≥"
    if is_upper:
        edge, question = floor(bound) if counts else ceil(bound) - 1, _("What is the largest integer with {line}?")
    else:
        edge, question = ceil(bound) if counts else floor(bound) + 1, _("What is the smallest integer with {line}?")
    reason = _("The last integer that {line} allows is {answer}.")
    step = ask("last_integer", question, (_EQUAL_COUNTS, question), reason, t.number(edge), line=line)
    purpose = _(
        "{line} allows many numbers, but only integers count here. The allowed integer closest to the boundary "
        "shows where they stop."
    )
    return is_upper, edge, step.because(purpose)


def _furthest(line: t.Node) -> Iterator[Route]:
    for solved in v.trees_in(solve(line))[:1]:
        yield told([*(replace(step, line=None) for step in briskly(line)), _edge(solved)[2]])


def _between(first: t.Node, second: t.Node) -> Iterator[Route]:
    (_lower, low, start), (is_upper, high, end) = sorted(map(_edge, (first, second)), key=lambda edge: edge[0])
    if is_upper and high - low in range(1, _MOST_LISTED):
        listing = ask(
            "list_the_integers",
            _("Now list every integer from the smallest to the largest. What are they?"),
            _("Count up in ones, and include 0 if you pass it. Which numbers do you say?"),
            _("The integers are {answer}."),
            v.Several(tuple(v.Number(t.number(each)) for each in range(low, high + 1))),
        ).because(
            _(
                "The smallest and the largest both fit, so every integer between them fits too. Going in order makes "
                "sure we miss none."
            )
        )
        yield told([start, end, listing])


def _resume(line: t.Node | None, found: Sequence[t.Node], *_posed: t.Node) -> Task | None:
    line = found[-1] if found else line
    return Task(FURTHEST, (line,)) if isinstance(line, t.Inequality) else None


FURTHEST = Kind(
    "furthest_integer",
    _furthest,
    _("Which is the last integer that {a} allows?"),
    ("solving_inequalities",),
    as_written,
    resume=_resume,
)
BETWEEN = Kind("integers_between", _between, _("List the integers with {a} and {b}."))
