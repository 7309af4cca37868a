"""Working with π: as a symbol, as 3.14 or 22/7, or from a calculator."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial

from problems.language.pack import gettext_noop as _
from problems.maths.checking.forms import Form, round_to, size_of, written_places
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.measures.dimensions import Setting, stated_pi, tasks_in
from problems.maths.working.drafts import Draft, Line, Sentences, ask, decimal, shown
from problems.maths.working.formulas import also_saying, as_rounded, find, worked
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, Reply, gives
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

PI = t.Pi()
ABOUT_PI = decimal(Fraction("3.14"))
NEAR_PI = _("The digits of π never end, so we use {pi}, which is close.")
_SEVENTHS = t.number(Fraction(22, 7))
_INSTRUCTIONS = {"π": _("Give your answer in terms of π."), "3.14": _("Use 3.14 for π."), "22/7": _("Use 22/7 for π.")}


def tasks_with_pi(statement: Statement, settings: Iterable[Setting]) -> Iterator[Task]:
    """For kinds whose `routes` take the value of π as `pi`, and whose `line` has π in it."""
    for task in tasks_in(statement, settings):
        yield from with_pi(statement, task)


def with_pi(statement: Statement, task: Task) -> Iterator[Task]:
    in_answer = statement.question.places is None and not any(PI in t.walk(part) for part in task.parts)
    for pi in _values_of_pi(statement, task):
        yield from as_rounded(replace(task, kind=_using(task.kind, pi, told=pi != PI or in_answer)), statement)


def _values_of_pi(statement: Statement, task: Task) -> list[t.Node]:
    """The one that is asked for. Books that do not say use any of them, so then the key chooses."""
    if stated := stated_pi(statement):
        return [stated]
    trees = [*task.parts, *v.trees_in(statement.key)]
    if Form.EXACT in statement.question.forms or any(PI in t.walk(tree) for tree in trees):
        return [PI]
    return [ABOUT_PI, PI, _SEVENTHS] if statement.question.places is None else [PI, ABOUT_PI]


@cache
def _using(kind: Kind, pi: t.Node, *, told: bool) -> Kind:
    def line(*parts: t.Node) -> t.Node | None:
        exact = kind.line(*parts) if kind.line else None
        return exact and t.transform(exact, lambda part: pi if part == PI else part)

    instruction = [_INSTRUCTIONS[shown(pi)]] if told and shown(pi) in _INSTRUCTIONS else []
    return replace(also_saying(kind, *instruction), routes=partial(kind.routes, pi=pi), line=line)


def multiple_of_pi(size: t.Node) -> t.Node:
    return PI if value_of(size) == 1 else t.Mul(size, PI, implicit=True)


def times_pi(size: t.Node, pi: t.Node, lead: Sentences, reason: Sentences, purpose: str) -> Draft:
    """The step that brings π in. `lead` says why and `purpose` explains it. `reason` knows `{sum}` and `{answer}`."""
    said = (lead,) if isinstance(lead, str) else lead
    if pi != PI:
        return find(t.Mul(pi, size), (*said, _("Use {pi} for π. What is {sum}?")), reason, pi=pi, size=size).because(
            (purpose, NEAR_PI)
        )
    question = (*said, _("Keep π as a symbol. You can type it as pi. What do you get?"))
    nudge = Line(_("Write the number first and π after it, with no sign between them. What do you get?"), {})
    return ask("times_pi", question, nudge, reason, multiple_of_pi(size), sum=t.Mul(PI, size), size=size).because(
        (purpose, _("Writing π as a symbol keeps the value exact."))
    )


def wrong_multiple(problem: Problem, formulas: Mapping[str, str], *replies: Reply) -> Mistakes:
    """As `wrong_formula`, for formulas that give how many times π the answer is."""
    key = problem.key
    if problem.kind not in formulas or not isinstance(key, v.Number):
        return
    size = worked(formulas[problem.kind], *problem.parts)
    if PI in t.walk(key.tree):
        yield gives(replace(key, tree=multiple_of_pi(size)), *replies)
        return
    sevenths = problem.task is not None and _SEVENTHS in t.walk(problem.task)
    for pi in (_SEVENTHS,) if sevenths else (ABOUT_PI, PI):
        result = value_of(size) * (size_of(pi) or 0)
        if pi != PI and problem.task is not None:
            yield gives(decimal(result), *replies)
        yield gives(decimal(round_to(result, written_places(key.tree) or 0)), *replies)
