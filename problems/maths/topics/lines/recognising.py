"""Problems about straight lines, known by what is asked and by what gives the line."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.topics.coordinates.points import pairs_in, points_in
from problems.maths.topics.lines import kinds, slopes
from problems.maths.topics.lines.line import Y, is_straight, straight
from problems.maths.topics.measures.roles import amounts_in, in_one_unit, plain_number, spellings
from problems.maths.working.counts import asked as asked_in
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("about_lines") or statement.says("something_else"):
        return
    lines, given = _equations_in(statement), points_in(statement)
    numbers = [each for each in statement.amounts if plain_number(each) and not {each.text[:1]} <= {"x", "y"}]
    if not lines and (pairs := pairs_in(statement)) and (len(pairs) > 2 or not given):
        yield from _from_a_table(statement, pairs)
        return
    named = [name for name in ("parallel", "perpendicular") if statement.says(name)]
    slope = _given(statement, "given_slope", "m") if len(numbers) == 1 else _slope_beside_a_letter(statement)
    if slope and len(given) == 1 and len(numbers) < 2 and not named:
        yield from _with_slope_and_point(statement, slope, *given[0])
    if len(lines) == 2 and len(named) == 2 and not given and not numbers:
        routes = partial(slopes.compared, spellings(statement, slopes.RELATIONS))
        wording = _("Are the lines {a} and {b} parallel, perpendicular or neither?")
        yield Task(Kind("compare_lines", routes, wording, ("parallel_perpendicular",)), tuple(lines))
    elif len(lines) == 1 and not numbers and len(named) < 2:
        yield from _about_a_line(statement, lines[0], given, "".join(named))
    elif not lines and not named and statement.says("write_equation"):
        yield from _writing(statement, given, len(numbers))
    elif not lines and not named and not numbers and len(given) == 2 and statement.says("y_intercept"):
        yield from [] if statement.says("slope") else [Task(kinds.INTERCEPT_FROM_POINTS, (*given[0], *given[1]))]
    elif not lines and not named and statement.says("slope"):
        yield from _slope(statement, given, len(numbers))


def _slope_beside_a_letter(statement: Statement) -> t.Node | None:
    """The 3 of y = 3x + c."""
    match statement.lines:
        case [t.Equation(t.Var("y"), t.Add(term, t.Var("b" | "c" | "k")))] if t.variables(term) == {"x"}:
            return t.number(straight(t.Equation(Y, term)).slope) if is_straight(t.Equation(Y, term)) else None
    return None


def _with_slope_and_point(statement: Statement, slope: t.Node, x: t.Node, y: t.Node) -> Iterator[Task]:
    if statement.cues.within(("y_intercept", "asks_constant"), asked_in(statement)):
        yield Task(kinds.INTERCEPT_FROM_SLOPE, (slope, x, y))
    for amount in statement.amounts if statement.key else ():
        match amount.value:
            case v.Point((other_x, t.Var())) if t.is_literal(other_x):
                yield kinds.HEIGHT_FROM_SLOPE.task(slope, x, y, other_x)


def _from_a_table(statement: Statement, pairs: list[tuple[t.Node, ...]]) -> Iterator[Task]:
    """Any two of its points will do, if all are on one line."""
    (x, y), *others = pairs
    rates = {t.evaluate(t.Div(t.Sub(other_y, y), t.Sub(other_x, x))) for other_x, other_y in others}
    wanted = [name for name in kinds.FROM_A_TABLE if statement.says(name)]
    if len(rates) == 1 and None not in rates and wanted:
        yield Task(kinds.FROM_A_TABLE[wanted[0]], (x, y, *others[0]))


def _equations_in(statement: Statement) -> list[t.Node]:
    instructions = statement.question.instructions
    found: list[t.Node] = []
    for each in stretches(instructions.text, instructions.language):
        sides = [v.tree_of(side) for side in each.sides]
        if each.signs == ("=",) and sides[0] and sides[1]:
            found.append(t.Equation(sides[0], sides[1]))
    return list(filter(is_straight, found))


def _about_a_line(statement: Statement, line: t.Node, given: list[tuple[t.Node, ...]], related: str) -> Iterator[Task]:
    if len(given) == 1 and related and statement.says("write_equation"):
        yield Task(kinds.RELATED_LINE[related], (line, *given[0]))
    elif len(given) == 1 and not related and statement.says("lies_on"):
        yield Task(kinds.LIES_ON, (line, *given[0]))
    elif not given and not related and statement.says("lies_on"):
        yield from _half_known(statement, line)
    elif not given:
        asked = [name for name in ("slope", "x_intercept", "y_intercept", "intercepts") if statement.says(name)]
        if asked == ["slope"]:
            yield Task(
                kinds.RELATED_SLOPE[related] if related else _or_undefined(kinds.SLOPE_OF_EQUATION, statement), (line,)
            )
        elif asked == ["slope", "y_intercept"] and not related:
            yield Task(kinds.SLOPE_AND_INTERCEPT, (line,))
        elif not asked and not related and statement.says("slope_intercept"):
            yield Task(kinds.REWRITING, (line,))
        elif asked and not related and "slope" not in asked:
            single = {"x_intercept": kinds.X_INTERCEPT, "y_intercept": kinds.Y_INTERCEPT}
            yield Task(single.get(asked[0], kinds.INTERCEPTS) if len(asked) == 1 else kinds.INTERCEPTS, (line,))


def _half_known(statement: Statement, line: t.Node) -> Iterator[Task]:
    """A point such as (3, k)."""
    for amount in statement.amounts:
        match amount.value:
            case v.Point((x, t.Var())) if t.is_literal(x):
                yield Task(kinds.OTHER_COORDINATE["x"], (line, x))
            case v.Point((t.Var(), y)) if t.is_literal(y):
                yield Task(kinds.OTHER_COORDINATE["y"], (line, y))


def _writing(statement: Statement, given: list[tuple[t.Node, ...]], numbers: int) -> Iterator[Task]:
    slope, intercept = _given(statement, "given_slope", "m"), _given(statement, "given_intercept", "b")
    if numbers != bool(slope) + bool(intercept) or statement.says("standard_form"):
        return
    if slope and intercept and not given:
        yield Task(kinds.FROM_INTERCEPT, (slope, intercept))
    elif slope and not intercept and len(given) == 1:
        if statement.says("point_slope"):
            yield Task(kinds.POINT_SLOPE, (slope, *given[0]))
        else:
            on_axis = not value_of(given[0][0])
            yield (
                Task(kinds.FROM_INTERCEPT, (slope, given[0][1]))
                if on_axis
                else Task(kinds.THROUGH_POINT, (slope, *given[0]))
            )
    elif not numbers and len(given) == 2:
        yield Task(kinds.THROUGH_TWO_POINTS, (*given[0], *given[1]))
    elif not numbers and len(given) == 1:
        yield from (Task(kind, given[0]) for name, kind in kinds.ALONG_AN_AXIS.items() if statement.says(name))


def _slope(statement: Statement, given: list[tuple[t.Node, ...]], numbers: int) -> Iterator[Task]:
    rise, fall, run = (_given(statement, name) for name in ("given_rise", "given_fall", "given_run"))
    change = rise or (fall and t.Neg(fall))
    if len(given) == 2 and not numbers and len(statement.amounts) == 2:
        yield Task(_or_undefined(kinds.SLOPE_BETWEEN, statement), (*given[0], *given[1]))
    elif change and run and numbers == 2 and not given and in_one_unit(list(statement.amounts)):
        yield Task(kinds.RISE_AND_RUN, (change, run))


def _given(statement: Statement, name: str, letter: str = "") -> t.Node | None:
    """The one number that stands in a phrase of this list, or is given as `letter`."""
    lettered = [
        each for each in statement.amounts if letter and isinstance(each.value, v.Number) and each.value.name == letter
    ]
    numbers = {number for each in (*amounts_in(statement, name), *lettered) if (number := plain_number(each))}
    return numbers.pop() if len(numbers) == 1 else None


def _or_undefined(kind: Kind, statement: Statement) -> Kind:
    return replace(kind, routes=partial(kind.routes, undefined=spellings(statement, ["undefined"])[0]))
