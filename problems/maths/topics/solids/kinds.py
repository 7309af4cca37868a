"""Volume and surface area, known by the solid that is named and what each number measures."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.circles.pi import tasks_with_pi
from problems.maths.topics.measures.dimensions import Setting, tasks_in
from problems.maths.topics.solids import prisms, rounded
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import as_rounded, line_of, values_of, worked
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Kind, Task

_VOLUME, _SURFACE, _ROUNDED = ("box_volume",), ("surface_area",), ("cylinders_cones_spheres",)

BOX = Kind(
    "box_volume",
    prisms.box_volume,
    _("What is the volume of a box that is {a} by {b} by {c}?"),
    _VOLUME,
    line_of("a × b × c"),
    values_of("a × c", "b × c", bottom_layer="a × b", layer_count="c"),
)
# Where no edge is called the height, any face may be the bottom, so none of them has a name.
BOX_ANY_WAY_UP = replace(BOX, quantities=values_of("a × b", "a × c", "b × c"))
CUBE = Kind(
    "cube_volume",
    prisms.cube_volume,
    _("What is the volume of a cube with edges of {a}?"),
    _VOLUME,
    line_of("a × a × a"),
    values_of(bottom_layer="a × a", layer_count="a"),
)
FROM_BASE_AREA = Kind(
    "volume_from_base_area",
    prisms.from_base_area,
    _("A prism has a base area of {a} and a height of {b}. What is its volume?"),
    _VOLUME,
    t.Mul,
)
MISSING_EDGE = Kind(
    "missing_edge",
    prisms.missing_edge,
    _("A box has a volume of {a}, a length of {b} and a width of {c}. What is its height?"),
    _VOLUME,
    line_of("a ÷ (b × c)"),
    values_of("a ÷ b", "a ÷ c"),
)
HEIGHT_FROM_BASE_AREA = Kind(
    "height_from_base_area",
    prisms.height_from_base_area,
    _("A prism has a volume of {a} and a base area of {b}. What is its height?"),
    _VOLUME,
    t.Div,
)
CUBE_EDGE = Kind("cube_edge", prisms.cube_edge, _("A cube has a volume of {a}. How long is each edge?"), _VOLUME)
TRIANGULAR_PRISM = Kind(
    "triangular_prism_volume",
    prisms.triangular_prism,
    _("A triangular prism has base {a}, height {b} and length {c}. What is its volume?"),
    (),
    line_of("a × b ÷ 2 × c"),
    values_of("a × b × c", bottom_layer="a × b ÷ 2"),
)
PYRAMID = Kind(
    "pyramid_volume",
    prisms.pyramid,
    _("A pyramid has length {a}, width {b} and height {c}. What is its volume?"),
    (),
    line_of("a × b × c ÷ 3"),
    values_of("c ÷ 3", "a × b ÷ 3", bottom_layer="a × b"),
)
SQUARE_PYRAMID = Kind(
    "square_pyramid_volume",
    prisms.square_pyramid,
    _("A square pyramid has sides of {a} and a height of {b}. What is its volume?"),
    (),
    line_of("a × a × b ÷ 3"),
    values_of("b ÷ 3", "a × a ÷ 3", bottom_layer="a × a"),
)
BOX_SURFACE = Kind(
    "box_surface",
    prisms.box_surface,
    _("What is the surface area of a box that is {a} by {b} by {c}?"),
    _SURFACE,
    line_of("2 × (a × b + a × c + b × c)"),
    values_of("2 × a × b", "2 × a × c", "2 × b × c", face_count="6"),
)
CUBE_SURFACE = Kind(
    "cube_surface",
    prisms.cube_surface,
    _("What is the surface area of a cube with edges of {a}?"),
    _SURFACE,
    line_of("6 × (a × a)"),
    values_of(face_count="6", one_face="a × a"),
)

EDGE_FROM_SURFACE = Kind(
    "edge_from_surface",
    prisms.edge_from_surface,
    _("A cube has a surface area of {a}. How long is each edge?"),
    _SURFACE,
    variant=lambda random, _surface: (t.number(6 * random.randint(2, 10) ** 2),),
)
CUBE_FROM_SURFACE = Kind(
    "cube_volume_from_surface",
    prisms.volume_from_surface,
    _("A cube has a surface area of {a}. What is its volume?"),
    variant=lambda random, _surface: (decimal(6 * random.randint(2, 10) ** 2),),
)
PYRAMID_SURFACE = Kind(
    "square_pyramid_surface",
    prisms.pyramid_surface,
    _("A square pyramid has sides of {a} and a slant height of {b}. What is its surface area?"),
    _SURFACE,
    line_of("a × a + 4 × (a × b ÷ 2)"),
    values_of("a × b", "2 × a × b", bottom_layer="a × a"),
)
_ROUND_VALUES = values_of("π × a × a", radius="a", diameter="2 × a", radius_squared="a × a")
CYLINDER = Kind(
    "cylinder_volume",
    rounded.cylinder,
    _("A cylinder has radius {a} and height {b}. What is its volume?"),
    _ROUNDED,
    line_of("π × a × a × b"),
    _ROUND_VALUES,
)
CONE = Kind(
    "cone_volume",
    rounded.cone,
    _("A cone has radius {a} and height {b}. What is its volume?"),
    _ROUNDED,
    line_of("π × a × a × b ÷ 3"),
    _ROUND_VALUES,
)
SPHERE = Kind(
    "sphere_volume",
    rounded.sphere,
    _("A sphere has radius {a}. What is its volume?"),
    _ROUNDED,
    line_of("4 × π × a^3 ÷ 3"),
    _ROUND_VALUES,
)
HEMISPHERE = Kind(
    "hemisphere_volume",
    rounded.hemisphere,
    _("A hemisphere has radius {a}. What is its volume?"),
    _ROUNDED,
    line_of("4 × π × a^3 ÷ 3 ÷ 2"),
    _ROUND_VALUES,
)
CYLINDER_SURFACE = Kind(
    "cylinder_surface",
    rounded.cylinder_surface,
    _("A cylinder has radius {a} and height {b}. What is its surface area?"),
    (),
    line_of("2 × π × a × a + 2 × π × a × b"),
    _ROUND_VALUES,
)
CONE_SURFACE = Kind(
    "cone_surface",
    rounded.cone_surface,
    _("A cone has radius {a} and slant height {b}. What is its surface area?"),
    (),
    line_of("π × a × a + π × a × b"),
    _ROUND_VALUES,
)
CYLINDER_HEIGHT = Kind(
    "cylinder_height",
    rounded.cylinder_height,
    _("A cylinder has radius {a} and volume {b}. What is its height?"),
    _ROUNDED,
    quantities=_ROUND_VALUES,
)
SPHERE_SURFACE = Kind(
    "sphere_surface",
    rounded.sphere_surface,
    _("A sphere has radius {a}. What is its surface area?"),
    (),
    line_of("4 × π × a × a"),
    _ROUND_VALUES,
)


def _either_way(kind: Kind, shape: str, wanted: str, wording: str) -> tuple[Setting, Setting]:
    """A rounded solid by its radius, and by its diameter, as `wording` poses it."""
    height = () if shape.endswith("sphere") else ("height length",)
    by_diameter = replace(
        kind,
        name=f"{kind.name}_from_diameter",
        routes=partial(rounded.from_diameter, kind.routes),
        wording=wording,
        line=lambda diameter, *rest: Task(kind, (worked("a ÷ 2", diameter), *rest)).line,
        quantities=lambda diameter, *rest: kind.quantities(worked("a ÷ 2", diameter), *rest),
    )
    return (
        Setting(kind, shape, wanted, ("radius", *height), ignoring=("slant",)),
        Setting(by_diameter, shape, wanted, ("diameter width", *height), ignoring=("slant",)),
    )


_EDGE = "length width side base height"
_BOXES = "box prism none rectangle"
_FLAT_FACED = (
    Setting(BOX, _BOXES, "volume", ("length side base", "width side base", "height")),
    Setting(BOX_ANY_WAY_UP, _BOXES, "volume", (_EDGE, _EDGE, _EDGE)),
    Setting(CUBE, "cube", "volume", (_EDGE,)),
    Setting(FROM_BASE_AREA, f"{_BOXES} triangular_prism cylinder", "volume", ("base_area", "height length")),
    Setting(MISSING_EDGE, _BOXES, _EDGE, ("volume", _EDGE, _EDGE)),
    Setting(HEIGHT_FROM_BASE_AREA, f"{_BOXES} triangular_prism cylinder", "height", ("volume", "base_area")),
    Setting(PYRAMID_SURFACE, "pyramid", "surface", ("side base", "slant"), ("square",), ignoring=("height",)),
    Setting(EDGE_FROM_SURFACE, "cube", _EDGE, ("surface",)),
    Setting(CUBE_FROM_SURFACE, "cube", "volume", ("surface",)),
    Setting(CUBE_EDGE, "cube", _EDGE, ("volume",)),
    Setting(TRIANGULAR_PRISM, "triangular_prism", "volume", ("base leg width", "leg height", "length height")),
    Setting(PYRAMID, "pyramid", "volume", ("length side base", "width side base", "height")),
    Setting(SQUARE_PYRAMID, "pyramid", "volume", ("side base", "height"), ("square",), ignoring=("slant",)),
    Setting(BOX_SURFACE, _BOXES, "surface", (_EDGE, _EDGE, _EDGE)),
    Setting(CUBE_SURFACE, "cube", "surface", (_EDGE,)),
)
_WITH_PI = (
    Setting(CYLINDER_HEIGHT, "cylinder", "height", ("radius", "volume")),
    Setting(CONE_SURFACE, "cone", "surface", ("radius", "slant"), ignoring=("height",)),
    *_either_way(CYLINDER, "cylinder", "volume", _("A cylinder has diameter {a} and height {b}. What is its volume?")),
    *_either_way(CONE, "cone", "volume", _("A cone has diameter {a} and height {b}. What is its volume?")),
    *_either_way(HEMISPHERE, "hemisphere", "volume", _("A hemisphere has diameter {a}. What is its volume?")),
    *_either_way(SPHERE, "sphere", "volume", _("A sphere has diameter {a}. What is its volume?")),
    *_either_way(
        CYLINDER_SURFACE,
        "cylinder",
        "surface",
        _("A cylinder has diameter {a} and height {b}. What is its surface area?"),
    ),
    *_either_way(SPHERE_SURFACE, "sphere", "surface", _("A sphere has diameter {a}. What is its surface area?")),
)


def in_words(statement: Statement) -> Iterator[Task]:
    for task in tasks_in(statement, _FLAT_FACED):
        yield from as_rounded(task, statement)
    yield from tasks_with_pi(statement, _WITH_PI)
