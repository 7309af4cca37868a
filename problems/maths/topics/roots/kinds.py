"""Roots that come out exactly, roots to estimate, and roots to simplify."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.roots import equations, estimating, exact, methods, quotients, radicals
from problems.maths.topics.whole_numbers.kinds import calculation
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Kind, Task, as_written

_ROUNDED = {
    0: _("Round {a} to the nearest whole number."),
    1: _("Round {a} to the nearest tenth."),
    2: _("Round {a} to the nearest hundredth."),
    3: _("Round {a} to the nearest thousandth."),
}


def _with_other_squares(random: Random, task: t.Node) -> tuple[t.Node]:
    rest = random.choice([2, 3, 5, 7])

    def changed(node: t.Node) -> t.Node:
        if not isinstance(node, t.Root) or t.variables(node):
            return node
        (radical,) = radicals.factors_in(node)
        return t.Root(t.number(rest * (random.randint(2, 5) ** 2 if radical.square > 1 else 1)))

    return (t.transform(task, changed),)


ROOT = replace(calculation("root", exact.routes, "square_roots"), follow=None)
_estimate = partial(Kind, skills=("estimating_roots",), quantities=methods.powers_nearby, uses=methods.trying_nearby)
BETWEEN = _estimate("root_between", estimating.between, _("Between which two whole numbers is {a}?"))
TO_PLACES = {
    places: _estimate(f"root_to_{places}_places", partial(estimating.to_places, places=places), wording)
    for places, wording in _ROUNDED.items()
}
RADICAL = Kind(
    "simplest_radical",
    radicals.routes,
    _("Simplify {a}."),
    ("simplifying_roots",),
    line=as_written,
    quantities=methods.factors_under_the_root,
    uses=methods.splitting,
    variant=_with_other_squares,
)
QUOTIENT = replace(RADICAL, name="quotient_of_roots", routes=quotients.routes)


def in_symbols(line: t.Node) -> Iterator[Task]:
    roots = [part for part in t.walk(line) if isinstance(part, t.Root)]
    if isinstance(line, t.Root) and t.is_literal(line.operand) and t.evaluate(line) is not None:
        yield Task(ROOT, (line,))
    elif equations.root_in(line):
        yield Task(equations.KIND, (line,))
    elif any(t.evaluate(root) is None for root in roots) and not isinstance(line, t.Equation | t.Inequality):
        task = Task(QUOTIENT if isinstance(line, t.Div | t.Frac) else RADICAL, (line,))
        if next(task.routes(), None):
            yield task


def in_words(statement: Statement) -> Iterator[Task]:
    if len(statement.numbers) == 1 and statement.reads("cube_root_of"):
        yield from in_symbols(t.Root(statement.numbers[0], 3))
    elif len(statement.numbers) == 1 and statement.reads("square_root_of"):
        yield from in_symbols(t.Root(statement.numbers[0]))
    root = statement.question.task and t.ungroup(statement.question.task)
    if not isinstance(root, t.Root) or not t.is_literal(root.operand) or t.evaluate(root) is not None:
        return
    places = statement.question.instructions.places()
    if statement.says("between"):
        yield Task(BETWEEN, (root,))
    elif places in TO_PLACES:
        yield Task(TO_PLACES[places], (root,))
    elif statement.says("estimate"):
        yield from (Task(kind, (root,)) for kind in TO_PLACES.values())
