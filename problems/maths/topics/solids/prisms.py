"""Solids with flat faces: volume as layers, and surface area a face at a time."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import solids
from problems.maths.topics.measures.areas import countable
from problems.maths.topics.measures.labels import known, unknown
from problems.maths.working.drafts import Draft, Drawing, Route, Term, ask, shown
from problems.maths.working.formulas import filled, find, found, in_turn
from problems.maths.working.sums import value_of

VOLUME_IS = _("The volume is {sum} = {answer}.")
HEIGHT_IS = _("The height is {sum} = {answer}.")
SURFACE_IS = _("The surface area is {sum} = {answer}.")
_LAYERS = _(
    "Each unit of height holds one layer, with as many cubes as the base has squares. "
    "The layers are all alike, so multiplying counts all the cubes."
)
_COUNTING_LAYERS = _(
    "The volume is a stack of equal layers, one for each unit of height. "
    "Dividing it by the size of one layer shows how tall the stack is."
)
_FACE_BY_FACE = _(
    "Surface area is how much paper would cover the outside, so we measure it face by face. "
    "This face is a flat rectangle, {a} by {b}, and its opposite face matches it."
)


def box_volume(length: t.Node, width: t.Node, height: t.Node) -> Iterator[Route]:
    figure = partial(solids.box, known(length), known(width), known(height))
    if not countable(length, width, height):
        bottom = _bottom(length, width, figure)
        yield in_turn(bottom, _times_height(found(bottom), height))
        return
    question = _("Volume counts the cubes inside. How many make one layer, {a} long and {b} wide?")
    layer = find(
        t.Mul(length, width), question, _("One layer has {sum} = {answer} cubes."), figure, a=length, b=width
    ).because(
        _(
            "Counting every cube at once is hard, but the box fills up in matching layers. "
            "One layer is just {b} rows of {a}, and it tells us about all the others."
        )
    )
    question = _("There are {c} layers of {layer} cubes. How many cubes is that?")
    why = _(
        "The box is {c} high, so {c} layers stack up inside it. "
        "Each holds the same {layer} cubes, so multiplying counts them all."
    )
    yield in_turn(
        layer, find(t.Mul(found(layer), height), question, VOLUME_IS, c=height, layer=layer.answer).because(why)
    )


def cube_volume(edge: t.Node) -> Iterator[Route]:
    return box_volume(edge, edge, edge)


def _bottom(length: t.Node, width: t.Node, figure: Drawing) -> Draft:
    question = _("Start with the base. It is {a} long and {b} wide. What is its area?")
    return find(
        t.Mul(length, width), question, _("The base has an area of {sum} = {answer}."), figure, a=length, b=width
    ).because(
        _(
            "Volume can be built up in flat layers. "
            "The area of the base tells how many unit cubes fit in one layer on top of it."
        )
    )


def _times_height(base: t.Node, height: t.Node) -> Draft:
    return find(t.Mul(base, height), _("The volume is that area times the height. What is {sum}?"), VOLUME_IS).because(
        _LAYERS
    )


def from_base_area(base: t.Node, height: t.Node) -> Iterator[Route]:
    layers = ask(
        "layers_of_base",
        _("Picture {b} layers, each of {a} cubes. Which operation counts all the cubes?"),
        _("To count {b} groups of {a}, do you add the two numbers or multiply them?"),
        _("The solid is {b} layers of {a}, so we multiply."),
        Term.MULTIPLY,
        accepts=[t.Mul(base, height)],
        a=base,
        b=height,
    ).because(_LAYERS)
    yield in_turn(layers, find(t.Mul(base, height), _("So what is {sum}?"), VOLUME_IS).because(_LAYERS))


def missing_edge(volume: t.Node, length: t.Node, width: t.Node) -> Iterator[Route]:
    height = filled("a ÷ (b × c)", volume, length, width)
    bottom = _bottom(length, width, partial(solids.box, known(length), known(width), unknown(height)))
    question = _("How many layers of {layer} make the volume, {volume}?")
    reason = _("The missing length is {sum} = {answer}.")
    yield in_turn(
        bottom,
        find(t.Div(volume, found(bottom)), question, reason, layer=bottom.answer, volume=volume).because(
            _COUNTING_LAYERS
        ),
    )


def height_from_base_area(volume: t.Node, base: t.Node) -> Iterator[Route]:
    undoing = ask(
        "height_from_layers",
        _("The base area, {base}, times the height makes the volume, {volume}. Which operation finds the height?"),
        _("Which operation undoes multiplying?"),
        _("The height counts the layers of {base} in {volume}, so we divide."),
        Term.DIVIDE,
        accepts=[t.Div(volume, base)],
        base=base,
        volume=volume,
    ).because(_COUNTING_LAYERS)
    yield in_turn(undoing, find(t.Div(volume, base), _("So what is {sum}?"), HEIGHT_IS).because(_COUNTING_LAYERS))


def cube_edge(volume: t.Node) -> Iterator[Route]:
    factors = ask(
        "three_edges",
        _("A cube's edges are all equal. How many edges do you multiply together to get its volume?"),
        _("Volume is length times width times height. How many lengths is that?"),
        _("The volume is edge × edge × edge."),
        3,
    ).because(
        _(
            "To work back from the volume, we need to see how it is made. "
            "In a cube, the length, the width and the height are all the same number."
        )
    )
    question = _("Which number, used three times as a factor, makes {volume}?")
    why = _(
        "The volume is length times width times height, and in a cube each of those is the edge. "
        "A cube root undoes this multiplying and gives back the edge."
    )
    yield in_turn(
        factors, find(t.Root(volume, 3), question, _("Each edge is {sum} = {answer}."), volume=volume).because(why)
    )


def triangular_prism(base: t.Node, height: t.Node, length: t.Node) -> Iterator[Route]:
    end = find(
        filled("a × b ÷ 2", base, height),
        _("Start with the triangle at one end. It has base {a} and height {b}. What is its area?"),
        _("The triangle's area is {sum} = {answer}."),
        partial(solids.triangular_prism, known(base), known(height), known(length)),
        a=base,
        b=height,
    ).because(
        _(
            "Every slice across the prism is the same triangle, so its area tells the size of one layer. "
            "A triangle is half of a rectangle, which is why we divide by 2."
        )
    )
    question = _("That triangle runs all along the prism, for a length of {c}. What is the volume?")
    why = _(
        "The prism is like a loaf of matching slices, one for each unit of length. "
        "Multiplying one slice by the length counts the space in all of them."
    )
    yield in_turn(end, find(t.Mul(found(end), length), question, VOLUME_IS, c=length).because(why))


def pyramid(length: t.Node, width: t.Node, height: t.Node) -> Iterator[Route]:
    bottom = _bottom(length, width, partial(solids.pyramid, shown(length), shown(width), shown(height))).because(
        _(
            "We measure a pyramid by comparing it with a box on the same base. "
            "The area of the base tells how many unit cubes fit in one layer of this box."
        )
    )
    around = find(
        t.Mul(found(bottom), height),
        _("Picture a box with the same base and height. What is its volume?"),
        _("The box around it holds {sum} = {answer}."),
    ).because(
        _(
            "A pyramid's layers shrink toward the top, so they are hard to count. "
            "A box has equal layers, and the pyramid always fills the same share of it."
        )
    )
    third = find(
        filled("a ÷ 3", found(around)), _("A pyramid fills one third of that box. What is its volume?"), VOLUME_IS
    ).because(
        _(
            "A pyramid narrows to a point, so it holds less than its box. "
            "It takes exactly 3 pyramids full of water to fill a box with the same base and height."
        )
    )
    yield in_turn(bottom, around, third)


def square_pyramid(side: t.Node, height: t.Node) -> Iterator[Route]:
    return pyramid(side, side, height)


def box_surface(length: t.Node, width: t.Node, height: t.Node) -> Iterator[Route]:
    top = find(
        t.Mul(length, width),
        _("Surface area is the area of all the faces. The top is {a} by {b}. What is its area?"),
        _("The top is {sum} = {answer}."),
        partial(solids.box, known(length), known(width), known(height)),
        a=length,
        b=width,
    ).because(_FACE_BY_FACE)
    question, reason = _("The front is {a} by {b}. What is its area?"), _("The front is {sum} = {answer}.")
    front = find(t.Mul(length, height), question, reason, a=length, b=height).because(_FACE_BY_FACE)
    question, reason = _("One end is {a} by {b}. What is its area?"), _("One end is {sum} = {answer}.")
    end = find(t.Mul(width, height), question, reason, a=width, b=height).because(_FACE_BY_FACE)
    three = find(
        filled("a + b + c", found(top), found(front), found(end)),
        _("What do those three faces make together?"),
        _("Three faces make {sum} = {answer}."),
    ).because(
        _(
            "The top, the front and one end are one face from each matching pair. "
            "Together they cover exactly half of the outside of the box."
        )
    )
    question = _("Each of them has a matching face on the other side. What is the area of all the faces?")
    why = _(
        "The bottom matches the top, the back matches the front, and the ends match each other. "
        "So multiplying by 2 covers the faces we have not measured."
    )
    yield in_turn(top, front, end, three, find(filled("2 × a", found(three)), question, SURFACE_IS).because(why))


def pyramid_surface(side: t.Node, slant: t.Node) -> Iterator[Route]:
    question = _("Surface area is the area of all the faces. The base is a square with sides of {a}. What is its area?")
    base = find(t.Mul(side, side), question, _("The base has an area of {sum} = {answer}."), a=side).because(
        _(
            "Surface area is how much paper would cover the outside, including underneath. "
            "The base is a different shape from the other faces, so we measure it on its own."
        )
    )
    question = _("Each other face is a triangle with base {a} and height {b}. What is the area of one?")
    face = find(
        filled("a × b ÷ 2", side, slant), question, _("One face is {sum} = {answer}."), a=side, b=slant
    ).because(
        _(
            "The sloping faces all match, so measuring one is enough. "
            "Its height is the slant height, and we divide by 2 because a triangle is half of a rectangle."
        )
    )
    question = _("There is a triangle on each side of the square. What is the area of all the triangles?")
    faces = find(filled("4 × a", found(face)), question, _("The triangles make {sum} = {answer}.")).because(
        _(
            "A square has 4 sides, and a matching triangle rises from each. "
            "So multiplying by 4 covers all the sloping faces."
        )
    )
    whole = find(
        t.Add(found(base), found(faces)), _("Now add the base. What is the area of all the faces?"), SURFACE_IS
    ).because(
        _(
            "The triangles cover only the sloping sides. "
            "The square underneath is part of the outside too, so it belongs in the total."
        )
    )
    if 2 * value_of(slant) > value_of(side):
        yield in_turn(base, face, faces, whole)


def cube_surface(edge: t.Node) -> Iterator[Route]:
    face = find(
        t.Mul(edge, edge),
        _("Surface area is the area of all the faces. Each face is a square. What is the area of one?"),
        _("One face is {sum} = {answer}."),
        partial(solids.box, known(edge), known(edge), known(edge)),
    ).because(
        _(
            "Surface area is how much paper would cover the outside. "
            "A cube's faces are all the same square, so measuring one tells us about every one."
        )
    )
    why = _(
        "The outside of a cube is 6 matching squares: top, bottom, front, back, left and right. "
        "Multiplying one by 6 covers them all."
    )
    yield in_turn(
        face,
        _count_faces(),
        find(filled("6 × a", found(face)), _("What is the area of all the faces?"), SURFACE_IS).because(why),
    )


def edge_from_surface(surface: t.Node) -> Iterator[Route]:
    question = _("The surface area, {surface}, is shared equally among the faces. What is the area of one?")
    face = find(filled("a ÷ 6", surface), question, _("One face is {sum} = {answer}."), surface=surface).because(
        _(
            "The surface is made of 6 matching squares, so sharing it gives the area of one. "
            "An edge of the cube is just a side of this square."
        )
    )
    question = _("Each face is a square. Which number times itself makes {area}?")
    edge = find(t.Root(found(face)), question, _("Each edge is {sum} = {answer}."), area=face.answer).because(
        _(
            "A face's area is the edge times itself. "
            "A square root undoes this, taking us from the area, {area}, back to a length."
        )
    )
    yield in_turn(_count_faces(), face, edge)


def volume_from_surface(surface: t.Node) -> Iterator[Route]:
    for route in edge_from_surface(surface):
        question = _("Now we know the edge, {edge}. What is the volume of the cube?")
        edge = found(route.steps[-1])
        volume = find(filled("a × a × a", edge), question, _("The volume is {sum} = {answer}."), edge=edge).because(
            _("A cube is as long as it is wide and high, so its volume is the edge used three times.")
        )
        yield in_turn(*route.steps, volume)


def _count_faces() -> Draft:
    return ask(
        "count_faces",
        _("How many faces does a cube have?"),
        _("Think of a die: a top, a bottom and four sides. How many faces is that?"),
        _("A cube has {answer} faces."),
        6,
    ).because(
        _(
            "The surface of a cube is made of matching squares, including those you cannot see. "
            "Their number is the link between one face and the whole surface."
        )
    )
