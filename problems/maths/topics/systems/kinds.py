"""Two linear equations in two letters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

from problems.language.cues import words
from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.topics.equations import methods as equations
from problems.maths.topics.equations.balance import is_first_degree, is_linear, is_solved
from problems.maths.topics.systems import steps
from problems.maths.topics.systems.rows import Row, System, alone_in, is_multiple, letters_of
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Route, route
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Following, Kind, Status, Task

_WORDING = {
    "": _("Solve the system {a} and {b}."),
    "substitution": _("Solve the system {a} and {b} by substitution."),
    "elimination": _("Solve the system {a} and {b} by elimination."),
}


def _method(asked: str, system: System) -> str:
    """Unless one is asked for, substitute where a letter is alone or missing."""
    if any(len(Row.of(equation).sizes) < 2 for equation in system):
        return "substitution"
    return asked or ("substitution" if any(map(alone_in, system)) else "elimination")


def _skills(asked: str, first: t.Node, second: t.Node, *_reached: t.Node) -> list[str]:
    return [f"systems_{_method(asked, (first, second))}"]


def _opening(asked: str, system: System) -> list[Draft]:
    is_substitution = _method(asked, system) == "substitution"
    return steps.by_substitution(system) if is_substitution else steps.by_elimination(system)


def _to_the_end(opening: list[Draft], system: System) -> list[Draft]:
    line = opening[-1].line
    return [*opening, *steps.finishing(system, line, ())] if line else opening


def _in_hand(system: System, line: t.Node) -> System:
    """The student's own equation in both letters, and the one of the problem that it does not replace."""
    return line, system[1] if is_multiple(line, system[0]) else system[0]


def _solve(asked: str, first: t.Node, second: t.Node, *reached: t.Node) -> Iterator[Route]:
    """`reached` is the student's line, and then the letters that they have found."""
    system: System = (first, second)
    line, *found = reached or (first,)
    known = letters_of([each for each in (*system, *found) if is_linear(each) and is_solved(each)])
    if known or len(Row.of(line).sizes) < 2:
        taken = steps.finishing(system, line if len(t.variables(line)) == 1 else None, known)
    else:
        method = "substitution" if reached and alone_in(line) else asked
        taken = _to_the_end(_opening(method, _in_hand(system, line)), system)
    working = _("Get down to one letter, find it, and then go back for the other.")
    yield route(taken, working)
    # The problem may want only one of the values.
    if taken and isinstance(pair := taken[-1].answer, v.Point):
        for letter, value in zip(letters_of(system), pair.coordinates, strict=True):
            yield route(_as_far_as(t.Equation(t.Var(letter), value), taken, known), working)


def _as_far_as(wanted: t.Equation, taken: list[Draft], known: Sequence[str]) -> list[Draft]:
    """The other letter is not gone back for."""
    letter = min(t.variables(wanted))
    for count, step in enumerate(taken, start=1):
        found = step.line or step.answer
        if isinstance(found, t.Equation) and t.variables(found) == {letter} and is_solved(found):
            return [*taken[: count - 1], replace(step, line=None)]
    return [*(() if letter in known else taken[:-1]), steps.just_one(letter, wanted.right)]


def resume(asked: str, line: t.Node | None, found: Sequence[t.Node], *system: t.Node) -> Task | None:
    if line is None or is_first_degree(line):
        return Task(KINDS[asked], (*system, line or found[-1], *found))
    return None


def _follow(move: Move, first: t.Node, second: t.Node, *reached: t.Node) -> Following | None:
    if reached and len(t.variables(reached[0])) == 1:
        is_open = is_linear(reached[0]) and not is_solved(reached[0])
        return equations.follow(move, reached[0]) if is_open else None
    system = _in_hand((first, second), reached[0] if reached else first)
    rows = [Row.of(equation) for equation in system]
    if any(len(row.sizes) < 2 for row in rows):
        return None
    match move.verb, [t.evaluate(amount) for amount in move.amounts]:
        case "use_substitution" | "use_elimination", _:
            return Following(Status.RIGHT, _opening(move.verb.removeprefix("use_"), system))
        case "substitute", _:
            return Following(Status.RIGHT, steps.by_substitution(system))
        case "add_equations" | "subtract_equations", _:
            return _combining(rows, adding=move.verb == "add_equations")
        case "scale_first" | "scale_second", [Fraction() as scale] if scale:
            return _scaling(system if move.verb == "scale_first" else system[::-1], scale)
    return None


def _combining(rows: Sequence[Row], *, adding: bool) -> Following:
    after = rows[0].plus(rows[1].times(1 if adding else -1))
    if len(after.sizes) < 2:
        return Following(Status.RIGHT, [steps.combining(*rows, adding=adding)] if after.sizes else [])
    remark = _("But it gives {after}, which still has both letters.")
    return Following(Status.ASIDE, remark=Line(remark, {"after": after.written}))


def _scaling(system: System, scale: Fraction) -> Following:
    rows = [Row.of(equation) for equation in system]
    scaled = rows[0].times(scale)
    for letter, size in sorted(scaled.sizes.items(), key=lambda each: abs(each[1] / rows[1].size(each[0]))):
        if (size / rows[1].size(letter)).denominator == 1:
            return Following(Status.RIGHT, [steps.scaling(rows[0], scale, letter, 0).leading_to(scaled.written)])
    remark = _("But it gives {after}. Neither letter matches the other equation yet.")
    return Following(Status.ASIDE, remark=Line(remark, {"after": scaled.written}))


def _variant(random: Random, first: t.Node, second: t.Node) -> tuple[t.Node, ...]:
    """The same shapes and signs, round a solution in small whole numbers."""
    solution = dict(zip(letters_of((first, second)), random.sample(range(1, 7), 2), strict=True))

    def other(equation: t.Node) -> t.Node:
        sizes = {
            letter: size if abs(size) == 1 else random.randint(2, 5) * size / abs(size)
            for letter, size in Row.of(equation).sizes.items()
        }
        row = Row(sizes, sum((size * solution[letter] for letter, size in sizes.items()), Fraction(0)), decimals=False)
        alone = alone_in(equation)
        return row.solved_for(alone[0].name) if alone else row.written

    return other(first), other(second)


KINDS = {
    asked: Kind(
        "system",
        partial(_solve, asked),
        wording,
        skills=partial(_skills, asked),
        follow=_follow,
        resume=partial(resume, asked),
        variant=_variant,
    )
    for asked, wording in _WORDING.items()
}


def in_words(statement: Statement) -> Iterator[Task]:
    instructions = statement.question.instructions
    if instructions.text.count("=") != 2:
        return
    values = [item for each in stretches(instructions.text, instructions.language) for item in v.items_of(each.value)]
    system = tuple(filter(None, map(_equation, values)))
    is_system = len(system) == len(letters_of(system)) == 2 and all(map(is_first_degree, system))
    is_asked = statement.says("system") or len(words(statement.outline)) < 2
    if is_system and is_asked and all(Row.of(equation).sizes for equation in system):
        asked = next((name for name in _WORDING if name and statement.says(f"by_{name}")), "")
        yield Task(KINDS[asked], system)


def in_two_lines(first: t.Node, second: t.Node) -> Iterator[Task]:
    yield Task(KINDS[""], (first, second))


def _equation(value: v.Value) -> t.Node | None:
    if isinstance(value, v.Number) and value.name:
        return t.Equation(t.Var(value.name), value.tree)
    return value.tree if isinstance(value, v.Relation) else None
