"""What the lengths of a story make: an area, a volume, or the way round a rectangle, a square or a circle."""

from collections.abc import Iterator

from problems.maths.core import tree as t
from problems.maths.stories.plan import Link
from problems.maths.stories.prose import LENGTHS, cues_of
from problems.maths.stories.quantities import Quantity, Role
from problems.maths.stories.story import Story
from problems.maths.stories.terms import LIKELY, POSSIBLE, UNSUPPORTED, Operation, Term, are_beside, given, joined

_SIGNS = {1: "", 2: "²", 3: "³"}
_A_SIDE = {Link.UNNAMED, Link.CONVERT, Link.COMPARE, Link.COMPARE_BACK, Link.PART, Link.MISSING_SIDE, Link.ONE_SIDE}


def of_two(a: Term, b: Term, story: Story) -> Iterator[Term]:
    if Role.PI in (a.role, b.role):
        pi, length = (a, b) if a.role is Role.PI else (b, a)
        yield from _of_a_circle(pi, length, story) if _power(length) == 1 else ()
        return
    a, b = sorted((a, b), key=lambda each: (-_power(each), each.used))
    if not _power(b) or _unit(a) != _unit(b):
        return
    doubt = (0 if are_beside(a, b) else LIKELY) if "area" in story.says else UNSUPPORTED
    if _power(b) == 1 and _power(a) < 3:
        yield _measure(t.Mul, a, b, Link.VOLUME if _power(a) == 2 else Link.AREA, doubt, _power(a) + 1)
    if _power(a) == _power(b) + 1:
        yield _measure(t.Div, a, b, Link.MISSING_SIDE, POSSIBLE, 1)
    if _power(a) == 1 and "around" in story.says and a.link in _A_SIDE and b.link in _A_SIDE:
        half = _measure(t.Add, a, b, Link.HALF_WAY_ROUND, 0 if are_beside(a, b) else POSSIBLE, 1)
        yield _measure(t.Mul, _number(2), half, Link.WAY_ROUND, 0, 1)


def of_one(term: Term, story: Story) -> Iterator[Term]:
    """What a shape with equal sides has, and the half of a rectangle that a triangle is."""
    says = story.says
    if term.link is Link.AREA and "triangle" in says and all(each.link in _A_SIDE for each in term.parts):
        yield _measure(t.Div, term, _number(2), Link.TRIANGLE, 0, 2)
    if _power(term) != 1:
        return
    if term.link is Link.COMBINE and "triangle" in says and len(term.addends) == 2:
        yield _measure(t.Div, term, _number(2), Link.MIDDLE_WIDTH, LIKELY, 1)
    is_a_side = term.given or term.link in _A_SIDE - {Link.UNNAMED}
    if is_a_side and says & {"square", "cube"}:
        yield (face := _squared(term, LIKELY))
        if "cube" in says:
            yield _measure(t.Mul, face, term, Link.VOLUME, -term.doubt, 3)
            yield _measure(t.Mul, _number(6), face, Link.FACES, LIKELY, 2)
    for shape, sides in (("square", 4), ("triangle", 3)):
        if term.given and says >= {shape, "around"}:
            yield _measure(t.Mul, _number(sides), term, Link.EQUAL_SIDES, LIKELY, 1)
    is_all_round = term.link in (Link.WAY_ROUND, Link.EQUAL_SIDES) or (term.given and "perimeter" in says)
    if is_all_round and "square" in says:
        yield _measure(t.Div, term, _number(4), Link.ONE_SIDE, LIKELY, 1)
    if term.given and "perimeter" in says:
        yield _measure(t.Div, term, _number(2), Link.HALF_OF_THE_WAY, LIKELY, 1)


def _of_a_circle(pi: Term, length: Term, story: Story) -> Iterator[Term]:
    if length.link is Link.GROUPS:  # Twenty diameters are no diameter.
        return
    source = length
    while source.given is None:
        source = source.parts[0]
    cues = cues_of(story.language)
    names = cues.in_turn(("radius", "diameter"), source.given.clause) or cues.in_turn(
        ("radius", "diameter"), story.text
    )
    if names[:1] == ["radius"]:
        radius, diameter = length, _measure(t.Mul, _number(2), length, Link.DIAMETER, 0, 1)
    else:
        radius, diameter = _measure(t.Div, length, _number(2), Link.RADIUS, 0, 1), length
    yield _measure(t.Mul, pi, diameter, Link.CIRCUMFERENCE, 0, 1)
    square = _squared(radius, 0)
    square.link = Link.RADIUS_SQUARED
    yield _measure(t.Mul, pi, square, Link.DISC, 0, 2)


def _squared(side: Term, doubt: float) -> Term:
    return _measure(t.Mul, side, side, Link.AREA, doubt - side.doubt, 2)


def _measure(operation: Operation, a: Term, b: Term, link: Link, doubt: float, power: int) -> Term:
    like = a if _power(a) else b
    term = joined(operation, a, b, link, doubt, like)
    term.noun = _unit(like) + _SIGNS[power]
    term.things = like.things if term.noun == like.noun else term.noun
    term.addends = frozenset({term.used})
    return term


def _number(size: int) -> Term:
    """One that a shape brings with it, and that has no place in the story."""
    return given(Quantity(t.number(size), implied=True), None)


def _unit(term: Term) -> str:
    return term.noun.rstrip("²³")


def _power(term: Term) -> int:
    """1 for a length, 2 for an area and 3 for a volume; otherwise 0."""
    if term.role is not Role.AMOUNT or term.is_implied or _unit(term) not in LENGTHS:
        return 0
    return next(power for power, sign in _SIGNS.items() if term.noun == _unit(term) + sign)
