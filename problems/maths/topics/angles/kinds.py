"""Missing angles, known by the fact that the problem names."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from problems.language.cues import sentences
from problems.language.pack import gettext_noop as _
from problems.maths.checking.question import understand
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.angles import steps, totals
from problems.maths.topics.angles.totals import QUADRILATERAL, TRIANGLE, Total
from problems.maths.topics.measures import two_parts
from problems.maths.topics.measures.recognising import side_count
from problems.maths.topics.measures.roles import amounts_in, plain_number, spellings
from problems.maths.topics.measures.two_parts import Wanted
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import as_rounded, line_of, values_of
from problems.maths.working.statement import Statement, statement_of
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_FACTS, _TRIANGLES = ("angle_facts",), ("triangle_angles",)
_RIGHT_ANGLE = 90
_AS_LETTERS = str.maketrans("12345678", "PQRSTUVW")
_TOTALS = (
    totals.COMPLEMENTARY,
    totals.SUPPLEMENTARY,
    totals.SAME_SIDE,
    totals.SQUARE_CORNER,
    totals.STRAIGHT_LINE,
    totals.FULL_TURN,
    TRIANGLE,
    QUADRILATERAL,
)
_ANGLE_COUNTS = {"complementary": 2, "supplementary": 2, "same_side": 2, "triangle": 3, "quadrilateral": 4}

OTHER_ACUTE = Kind(
    "other_acute_angle",
    steps.other_acute_angle,
    _("A right triangle has an angle of {a}°. What is its other small angle?"),
    _TRIANGLES,
    line_of("180 - 90 - a"),
    values_of("90 + a", "180 - a", sum_triangle="180", sum_square_corner="90"),
)
BASE_ANGLE = Kind(
    "base_angle",
    steps.base_angle,
    _("An isosceles triangle has a vertex angle of {a}°. How big is each base angle?"),
    _TRIANGLES,
    line_of("(180 - a) ÷ 2"),
    values_of(sum_triangle="180"),
)
APEX_ANGLE = Kind(
    "apex_angle",
    steps.apex_angle,
    _("An isosceles triangle has a base angle of {a}°. How big is its vertex angle?"),
    _TRIANGLES,
    line_of("180 - 2 × a"),
    values_of("180 - a", sum_triangle="180"),
)
EXTERIOR = Kind(
    "exterior_angle",
    steps.exterior_angle,
    _("Two angles of a triangle are {a}° and {b}°. What is the exterior angle at the third corner?"),
    _TRIANGLES,
    t.Add,
    values_of(sum_triangle="180"),
)
PART = Kind(
    "part_of_angle",
    steps.part_of_angle,
    _("An angle of {a}° is split into two parts. One is {b}°. What is the other?"),
    ("adding_angles",),
    t.Sub,
)
PART_OF_A_TURN = Kind(
    "part_of_a_turn",
    steps.part_of_a_turn,
    _("An angle turns through {a} of a circle. How many degrees is it?"),
    ("adding_angles",),
    line_of("a × 360"),
)
VERTICAL = Kind(
    "vertical_angle", steps.vertical, _("Two angles are vertical angles. One is {a}°. What is the other?"), _FACTS
)
MATCHING = Kind(
    "parallel_angle",
    steps.on_parallel_lines,
    _("A line crosses two parallel lines. One angle is {a}°. What is the corresponding angle?"),
    _FACTS,
)
POLYGON_SUM = Kind(
    "polygon_angle_sum",
    steps.polygon_sum,
    _("What is the sum of the angles of a polygon with {a} sides?"),
    line=line_of("(a - 2) × 180"),
)
REGULAR_INTERIOR = Kind(
    "regular_interior_angle",
    steps.regular_interior,
    _("How big is each interior angle of a regular polygon with {a} sides?"),
    line=line_of("(a - 2) × 180 ÷ a"),
    quantities=values_of("360 ÷ a"),
)
REGULAR_EXTERIOR = Kind(
    "regular_exterior_angle",
    steps.regular_exterior,
    _("How big is each exterior angle of a regular polygon with {a} sides?"),
    line=line_of("360 ÷ a"),
)
SIDES_FROM = {
    "exterior": Kind(
        "sides_from_exterior_angle",
        steps.sides_from_exterior,
        _("Each exterior angle of a regular polygon is {a}°. How many sides does it have?"),
    ),
    "interior": Kind(
        "sides_from_interior_angle",
        steps.sides_from_interior,
        _("Each interior angle of a regular polygon is {a}°. How many sides does it have?"),
    ),
}


@cache
def _missing(total: Total) -> Kind:
    return Kind(
        f"missing_angle_{total.name}",
        partial(totals.missing, total),
        (total.sets, _("We know these, in degrees: {numbers}. How big is the missing angle?")),
        (total.skill,),
        partial(totals.the_rest, total),
        partial(totals.quantities, total),
    )


@cache
def _lettered(total: Total) -> Kind:
    wording = (total.sets, _("In degrees, they are {numbers}. Find the value of the letter."))
    routes, line = partial(totals.with_a_letter, total), partial(totals.equation, total)
    return Kind("angle_equation", routes, wording, _FACTS, line)


@cache
def _equal_lettered(*, crossing: bool) -> Kind:
    return Kind(
        "angle_equation",
        lambda *sizes: totals.solving(steps.across_an_x() if crossing else steps.matching(), t.Equation(*sizes)),
        _("Two vertical angles are {a} and {b} degrees. Find the value of the letter.")
        if crossing
        else _("On parallel lines, two corresponding angles are {a} and {b} degrees. Find the value of the letter."),
        _FACTS,
        t.Equation,
    )


@cache
def _compared(total: Total, wanted: Wanted) -> Kind:
    asked = {
        Wanted.UNIT: _("How big is the second angle?"),
        Wanted.OTHER: _("How big is the first angle?"),
        Wanted.BOTH: _("Find both angles."),
    }
    return Kind(
        "compared_angles",
        partial(two_parts.shared, total.step(), wanted),
        (total.sets, _("The first is {a} times the second, plus {b}."), asked[wanted]),
        quantities=partial(two_parts.quantities, decimal(total.degrees)),
    )


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("about_angles") or statement.says("something_else"):
        return
    statement = _with_letters_for_names(statement)
    if statement.says("how_many_sides"):
        if len(statement.numbers) == 1 and statement.says("regular") and not statement.says("sum_of"):
            yield Task(SIDES_FROM["exterior" if statement.says("exterior") else "interior"], statement.numbers)
        return
    if statement.says("polygon_angles") and (tasks := list(_of_polygon(statement))):
        yield from (rounded for task in tasks for rounded in as_rounded(task, statement))
        return
    named = [total for total in _TOTALS if statement.says(total.name)]
    total = named[0] if len({total.degrees for total in named}) == 1 else None
    total = TRIANGLE if named == [totals.SQUARE_CORNER, TRIANGLE] else total
    sizes = [t.ungroup(tree) for amount in statement.amounts if (tree := v.tree_of(amount.value))]
    if len(sizes) == 1 and isinstance(sizes[0], t.Frac) and statement.reads("part_of_a_turn"):
        yield Task(PART_OF_A_TURN, tuple(sizes))
    elif statement.says("compared"):
        yield from _two_parts(statement, total)
    elif any(map(t.variables, sizes)):
        yield from _with_a_letter(statement, total, sizes)
    elif sizes and all(map(plain_number, statement.amounts)) and min(map(value_of, sizes)) > 0:
        yield from _from_known(statement, total, sizes)


def _with_letters_for_names(statement: Statement) -> Statement:
    """The 1 of "angle 1" is no size."""
    instructions = statement.question.instructions
    text = instructions.text
    for start, end in reversed(statement.cues.spans("numbered", text)):
        text = text[:start] + text[start:end].translate(_AS_LETTERS) + text[end:]
    if text == instructions.text:
        return statement
    lettered = statement_of(understand(text, statement.question.key_text, instructions.language))
    return replace(lettered, words=statement.words)


def _from_known(statement: Statement, total: Total | None, known: Sequence[t.Node]) -> Iterator[Task]:
    kind = None
    if statement.says("what_type"):
        names = spellings(statement, steps.TYPES)
        wording = _("What kind of angle is {a}°: acute, right, obtuse, straight or reflex?")
        kind = (
            Kind("type_of_angle", partial(steps.classified, names), wording) if len(known) == 1 and not total else None
        )
    elif not statement.says("asking") or statement.cues.within("not_the_missing_one", _asked(statement)):
        return
    elif total is TRIANGLE:
        kind = _of_triangle(statement, known)
    elif total:
        kind = _missing(total) if _ANGLE_COUNTS.get(total.name, len(known) + 1) == len(known) + 1 else None
    elif len(known) == 1:
        kind = VERTICAL if statement.says("vertical") else MATCHING if statement.says("matching") else None
    elif len(known) == 2 and statement.says("split", "other_part"):
        kind, known = PART, sorted(known, key=value_of, reverse=True)
    if kind:
        yield Task(kind, tuple(known))


def _of_triangle(statement: Statement, known: Sequence[t.Node]) -> Kind | None:
    if statement.says("exterior"):
        return EXTERIOR if len(known) == 2 and statement.cues.within("exterior", _asked(statement)) else None
    if len(known) == 2:
        return _missing(TRIANGLE)
    if len(known) == 1 and statement.says("right_triangle"):
        return OTHER_ACUTE
    if len(known) == 1 and statement.says("isosceles"):
        is_apex = statement.reads("given_apex") or value_of(known[0]) >= _RIGHT_ANGLE
        return BASE_ANGLE if is_apex else APEX_ANGLE if statement.reads("given_base") else None
    return None


def _with_a_letter(statement: Statement, total: Total | None, sizes: list[t.Node]) -> Iterator[Task]:
    letters = {letter for size in sizes for letter in t.variables(size)}
    if len(letters) != 1 or not statement.says("find_letter") or any(isinstance(size, t.Equation) for size in sizes):
        return
    sizes = [*[t.Var(min(letters))] * len(statement.cues.spans("bare_letter", statement.outline)), *sizes]
    if total and _ANGLE_COUNTS.get(total.name, len(sizes)) == len(sizes) > 1:
        yield Task(_lettered(total), tuple(sizes))
    elif not total and len(sizes) == 2 and (statement.says("vertical") or statement.says("matching")):
        yield Task(_equal_lettered(crossing=statement.says("vertical")), tuple(sizes))


def _two_parts(statement: Statement, total: Total | None) -> Iterator[Task]:
    compared = two_parts.comparison_in(statement)
    if not total or _ANGLE_COUNTS.get(total.name) != 2 or not compared or compared.digits != len(statement.amounts):
        return
    asked = statement.cues.in_turn(("both", "larger", "smaller", "first", "second"), _asked(statement))[:1]
    unit = (total.degrees - value_of(compared.extra)) / (value_of(compared.times) + 1)
    unit_is = ["smaller" if 2 * unit < total.degrees else "larger", "second"]
    if asked:
        wanted = Wanted.BOTH if asked == ["both"] else Wanted.UNIT if asked[0] in unit_is else Wanted.OTHER
        yield Task(_compared(total, wanted), (compared.times, compared.extra))


def _of_polygon(statement: Statement) -> Iterator[Task]:
    counted = amounts_in(statement, "side_count")
    named = side_count(statement)
    sides = plain_number(counted[0]) if counted else decimal(named) if named else None
    if sides is None or len(statement.amounts) != len(counted) or statement.says("sum_of", "exterior"):
        return
    if statement.says("sum_of"):
        yield Task(POLYGON_SUM, (sides,))
    elif statement.says("regular"):
        yield Task(REGULAR_EXTERIOR if statement.says("exterior") else REGULAR_INTERIOR, (sides,))


def _asked(statement: Statement) -> str:
    return statement.cues.since("asking", "".join(sentences(statement.outline)[-1:]))
