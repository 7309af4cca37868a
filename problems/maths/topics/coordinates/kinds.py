"""Problems about one or two points of the plane."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.polynomial import polynomial
from problems.maths.topics.coordinates import moves, steps
from problems.maths.topics.coordinates.points import points_in
from problems.maths.topics.measures import areas, perimeters
from problems.maths.topics.measures.roles import amounts_by_phrase, amounts_in, plain_number, spellings
from problems.maths.working.counts import asked
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import as_rounded, values_of
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_PLANE, _MOVES = ("coordinate_plane",), ("transformations",)
_BETWEEN = _("What is the distance between ({a}, {b}) and ({c}, {d})?")
_OTHER_MOVES = ("reflect", "rotate", "dilate")
_WAYS = {"right": (1, 0), "left": (-1, 0), "up": (0, 1), "down": (0, -1)}

ALONG_THE_GRID = Kind("grid_distance", steps.along_the_grid, _BETWEEN, _PLANE)
DISTANCE = Kind(
    "distance_between_points",
    steps.distance,
    _BETWEEN,
    ("pythagorean_theorem",),
    quantities=values_of("a - c", "c - a", "b - d", "d - b", "(a - c)^2", "(b - d)^2"),
)
MIDPOINT = Kind(
    "midpoint",
    steps.midpoint,
    _("What is the midpoint between ({a}, {b}) and ({c}, {d})?"),
    quantities=values_of("a + c", "b + d"),
)
OTHER_END = Kind(
    "other_endpoint",
    steps.other_end,
    _("One endpoint is ({a}, {b}), and the midpoint is ({c}, {d}). What is the other endpoint?"),
)
SWAP = Kind(
    "reflection_in_diagonal",
    moves.swapped,
    _("Reflect the point ({a}, {b}) over the line y = x. Where does it land?"),
    _MOVES,
)
TRANSLATION = Kind(
    "translation",
    moves.translated,
    _("Translate the point ({a}, {b}) by {c} in x and by {d} in y. Where does it land?"),
    _MOVES,
    quantities=values_of(new_x="a + c", new_y="b + d"),
)
DILATION = Kind(
    "dilation",
    moves.dilated,
    _("Dilate the point ({a}, {b}) from the origin by a scale factor of {c}. Where does it land?"),
    _MOVES,
    quantities=values_of(new_x="a × c", new_y="b × c"),
)
REFLECTIONS = {
    axis: Kind(f"reflection_in_{axis}", partial(moves.reflected, axis), wording, _MOVES)
    for axis, wording in (
        ("x", _("Reflect the point ({a}, {b}) over the x-axis. Where does it land?")),
        ("y", _("Reflect the point ({a}, {b}) over the y-axis. Where does it land?")),
    )
}
ROTATIONS = {
    quarters: Kind(f"rotation_{quarters}", partial(moves.turned, quarters), wording, _MOVES)
    for quarters, wording in (
        (1, _("Rotate the point ({a}, {b}) 90° counterclockwise about the origin. Where does it land?")),
        (2, _("Rotate the point ({a}, {b}) 180° about the origin. Where does it land?")),
        (3, _("Rotate the point ({a}, {b}) 90° clockwise about the origin. Where does it land?")),
    )
}
FROM_THE_ORIGIN = Kind(
    "from_the_origin",
    moves.from_the_origin,
    _("Start at the origin, and move {a} in x and {b} in y. At which point do you land?"),
    _PLANE,
)
_RECTANGLE = _("A rectangle has corners at ({a}, {c}), ({b}, {c}), ({b}, {d}) and ({a}, {d}).")
_TRIANGLE = _("A triangle has corners at ({a}, {c}), ({b}, {c}) and ({a}, {d}).")
POLYGONS: dict[tuple[str, ...], Kind] = {
    (shape, wanted): Kind(f"{shape}_{wanted}_on_the_grid", partial(steps.measured, routes), wording, _PLANE)
    for shape, wanted, routes, wording in (
        ("rectangle", "area", areas.rectangle, (_RECTANGLE, _("What is its area?"))),
        ("rectangle", "perimeter", perimeters.rectangle, (_RECTANGLE, _("What is its perimeter?"))),
        ("triangle", "area", areas.triangle, (_TRIANGLE, _("What is its area?"))),
    )
}


def in_words(statement: Statement) -> Iterator[Task]:
    points = points_in(statement)
    if len(points) == len(statement.amounts) in (3, 4):
        yield from _of_corners(statement, points)
    if statement.says("something_else"):
        return
    if not points:
        only_slides = statement.says("from_origin", "asks_point") and not any(map(statement.says, _OTHER_MOVES))
        shift = _shift(statement, len(statement.amounts)) if only_slides else ()
        yield from [Task(FROM_THE_ORIGIN, shift)] if shift else []
        return
    others = len(statement.amounts) - len(points) - len(amounts_in(statement, "precision"))
    if len(points) == 2 and not others:
        ends = (*points[0], *points[1])
        named = amounts_in(statement, "midpoint_is")
        is_given = statement.says("given_midpoint") or not statement.cues.within("midpoint", asked(statement))
        if len(named) == 1 and is_given:
            yield Task(OTHER_END, ends if named[0] is statement.amounts[1] else (*points[1], *points[0]))
        elif statement.says("midpoint") and not statement.says("given_midpoint"):
            yield Task(MIDPOINT, ends)
        elif statement.says("translate") and (vector := amounts_in(statement, "vector")):
            yield Task(TRANSLATION, ends if vector[0] is statement.amounts[1] else (*points[1], *points[0]))
        elif statement.says("distance"):
            yield Task(ALONG_THE_GRID, ends)
            yield from as_rounded(Task(DISTANCE, ends), statement)
    elif len(points) == 1:
        yield from _of_one_point(statement, points[0], others)


def _of_corners(statement: Statement, corners: list[tuple[t.Node, ...]]) -> Iterator[Task]:
    """A rectangle or a right triangle whose sides run along the grid."""
    across, up = (sorted({value_of(corner[axis]) for corner in corners}) for axis in (0, 1))
    shape = "triangle" if statement.says("triangle") else "rectangle"
    wanted = [name for name in ("area", "perimeter") if statement.says(name)]
    is_complete = (
        len({tuple(map(value_of, corner)) for corner in corners}) == len(corners) == 3 + (shape == "rectangle")
    )
    if is_complete and len(across) == len(up) == 2 and (kind := POLYGONS.get((shape, *wanted))):
        yield Task(kind, tuple(map(decimal, (*across, *up))))


def _of_one_point(statement: Statement, point: tuple[t.Node, ...], others: int) -> Iterator[Task]:
    named = [name for name in ("quadrant", *_OTHER_MOVES) if statement.says(name)]
    numbers = [number for amount in statement.amounts if (number := plain_number(amount))]
    axes = [axis for axis in "xy" if statement.says(f"{axis}_axis")]
    if named == ["quadrant"] and not others:
        routes = partial(steps.quadrant, spellings(statement, steps.QUADRANTS))
        yield Task(Kind("quadrant", routes, _("In which quadrant is the point ({a}, {b})?"), _PLANE), point)
    elif named == ["reflect"] and len(axes) == 1 and not others:
        yield Task(REFLECTIONS[axes[0]], point)
    elif named == ["reflect"] and statement.says("diagonal") and not axes and not others:
        yield Task(SWAP, point)
    elif named == ["rotate"] and others == len(numbers) == 1 and value_of(numbers[0]) in (90, 180, 270):
        quarters = int(value_of(numbers[0])) // 90
        yield Task(ROTATIONS[4 - quarters if statement.says("clockwise") else quarters], point)
    elif named == ["dilate"] and others == len(numbers) == 1:
        yield Task(DILATION, (*point, numbers[0]))
    elif not named and statement.says("translate") and (shift := _shift(statement, others)):
        yield Task(TRANSLATION, (*point, *shift))


def _shift(statement: Statement, others: int) -> tuple[t.Node, ...]:
    """From "3 left and 2 up", or from the rule (x - 3, y + 2)."""
    rules = [each.value for each in statement.amounts if isinstance(each.value, v.Point) and each.value.coordinates]
    for rule in rules:
        if [t.variables(part) for part in rule.coordinates] == [{"x"}, {"y"}] and others == 1:
            shift = [
                polynomial(t.Sub(part, t.Var(letter))) for part, letter in zip(rule.coordinates, "xy", strict=True)
            ]
            if all(each is not None and set(each) <= {()} for each in shift):
                return tuple(decimal(sum(each.values())) for each in shift if each is not None)
    form = "after" if statement.reads("way_first") else "before"
    phrases = [
        (phrase, way) for name, way in _WAYS.items() for phrase in amounts_by_phrase(statement, f"{form}_{name}")
    ]
    given = [(plain_number(phrase[0]), way) for phrase, way in phrases]
    sizes = [(value_of(size), way) for size, way in given if size]
    if not sizes or len(sizes) != others:
        return ()
    return tuple(decimal(sum(size * way[axis] for size, way in sizes)) for axis in (0, 1))
