"""Angles of special triangles, of crossing lines and of polygons."""

from collections.abc import Iterator, Sequence
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.figures import angles
from problems.maths.core.figures.angles import Angle
from problems.maths.core.figures.canvas import UNKNOWN
from problems.maths.topics.angles import totals
from problems.maths.topics.angles.totals import TRIANGLE, marked_angle
from problems.maths.working.drafts import Draft, Drawing, Route, Term, ask, decimal
from problems.maths.working.formulas import filled, find, found, in_turn, worked
from problems.maths.working.sums import value_of

TYPES = ("acute", "right", "obtuse", "straight", "reflex")
_EQUAL_SHARES = _(
    "In a regular shape every corner is the same. "
    "So the {sides} angles share their total equally, and dividing gives the size of one."
)


def other_acute_angle(angle: t.Node) -> Iterator[Route]:
    corner = ask(
        "right_angle",
        _("A right triangle has one square corner. How many degrees is that corner?"),
        _("A straight line is 180 degrees, and a square corner is half of it. How many degrees is that?"),
        _("The square corner is {answer} degrees."),
        decimal(90),
    ).because(
        _(
            'The words "right triangle" tell us one angle without giving a number. '
            "With it we know two of the angles, which is enough to find the last."
        )
    )
    return (in_turn(corner, *rest.steps) for rest in totals.missing(TRIANGLE, decimal(90), angle))


def base_angle(apex: t.Node) -> Iterator[Route]:
    both = find(
        filled("180 - a", apex),
        _("Take away the angle that you know. How many degrees are left for the other two?"),
        _("The two base angles make {sum} = {answer}."),
    ).because(
        _(
            "The angles of any triangle make 180 degrees. "
            "Whatever the vertex angle does not use is left for the base angles to share."
        )
    )
    question = _("In an isosceles triangle, the two base angles are equal. How big is each?")
    each = find(filled("a ÷ 2", found(both)), question, _("Each base angle is {sum} = {answer}.")).because(
        _(
            "An isosceles triangle folds onto itself down the middle, so its 2 base angles match. "
            "Each gets half of what is left."
        )
    )
    if value_of(apex) < 180:
        marked = [*[Angle(value_of(found(each)), UNKNOWN)] * 2, marked_angle(apex)]
        yield in_turn(TRIANGLE.step(partial(angles.triangle_angles, marked)), both, each)


def apex_angle(base: t.Node) -> Iterator[Route]:
    twin = ask(
        "equal_base_angles",
        _("An isosceles triangle has two equal sides. How big is its other base angle?"),
        _("Its two base angles are equal. How big is the one that you know?"),
        _("Both base angles are {answer} degrees."),
        base,
    ).because(
        _(
            "An isosceles triangle folds onto itself down the middle, so its base angles match. "
            "This gives us a second angle, which we need to find the last."
        )
    )
    return (in_turn(twin, *rest.steps) for rest in totals.missing(TRIANGLE, base, base))


def exterior_angle(first: t.Node, second: t.Node) -> Iterator[Route]:
    for route in totals.missing(TRIANGLE, first, second):
        question = _("The exterior angle makes a straight line with that one. How big is it?")
        outside = find(
            filled("180 - a", found(route.steps[-1])), question, _("The exterior angle is {sum} = {answer}.")
        ).because(
            _(
                "An exterior angle is made by extending a side, so it and the angle inside fill a straight line. "
                "A straight line is 180 degrees, and the exterior angle is the rest."
            )
        )
        third = find(
            totals.the_rest(TRIANGLE, first, second),
            _("First find the third angle inside the triangle. How big is it?"),
            _("The third angle is {sum} = {answer}."),
        ).because(
            _(
                "The exterior angle sits right beside the third angle, so this one leads us to it. "
                "It is whatever the known angles leave of a triangle's 180 degrees."
            )
        )
        figure = partial(angles.exterior_angle, marked_angle(first), marked_angle(second))
        yield in_turn(TRIANGLE.step(figure), third, outside)


def part_of_angle(whole: t.Node, part: t.Node) -> Iterator[Route]:
    rest = t.Sub(whole, part)
    if not 0 < value_of(rest) < value_of(whole) < 360:
        return
    purpose = _(
        "The parts fill the whole {whole} degrees with no gap or overlap. "
        "So taking away the part we know, {part}, leaves exactly the other part."
    )
    which = ask(
        "part_from_whole",
        _("The two parts make {whole} degrees, and one part is {part}. Which operation finds the other part?"),
        _("To find what is left of {whole} after {part}, do you add or subtract?"),
        _("The other part is what is left, so we subtract."),
        Term.SUBTRACT,
        accepts=[rest],
        figure=partial(
            angles.around_a_point, [marked_angle(part), Angle(value_of(rest), UNKNOWN)], whole=marked_angle(whole).label
        ),
        whole=whole,
        part=part,
    ).because(purpose)
    yield in_turn(
        which,
        find(rest, _("So what is {sum}?"), _("The missing angle is {sum} = {answer}.")).because(
            purpose, whole=whole, part=part
        ),
    )


def part_of_a_turn(share: t.Node) -> Iterator[Route]:
    whole = ask(
        "full_turn",
        _("How many degrees are in a full turn around a circle?"),
        _("A full turn is four square corners of 90 degrees. How many degrees is that?"),
        _("A full turn is {answer} degrees."),
        decimal(360),
    ).because(
        _(
            "The angle is given as a fraction of a full turn. "
            "To put it in degrees, we need to know how many the whole turn has."
        )
    )
    part = find(
        filled("a × 360", share), _("What is {share} of that?"), _("The angle is {sum} = {answer}."), share=share
    ).because(
        _(
            "A full turn is split into 360 equal degrees. "
            "An angle that makes {share} of the turn takes the same fraction of those degrees."
        )
    )
    if value_of(share) < 1:
        yield in_turn(whole, part)


def vertical(angle: t.Node) -> Iterator[Route]:
    if value_of(angle) < 180:
        figure = partial(angles.crossing_lines, marked_angle(angle), opposite=UNKNOWN)
        yield in_turn(across_an_x(figure), _same_size(angle))


def on_parallel_lines(angle: t.Node) -> Iterator[Route]:
    if value_of(angle) < 180:
        yield in_turn(matching(), _same_size(angle))


def across_an_x(figure: Drawing | None = None) -> Draft:
    return ask(
        "vertical_angles",
        _("Two lines cross like an X. Is the angle across from another bigger, smaller or the same?"),
        _("Picture opening a pair of scissors. Do the handles open more than the blades, less, or the same?"),
        _("Angles across from each other, called vertical angles, are equal."),
        Term.SAME,
        figure=figure,
    ).because(
        _(
            "Comparing the angles lets one tell us about the other. "
            "Each makes a straight line with the very same neighbor, so they have to match."
        )
    )


def matching() -> Draft:
    return ask(
        "parallel_angles",
        _("A line crosses both parallel lines at the same slant. Is the second angle bigger, smaller or the same?"),
        _("Slide one parallel line onto the other. Do the angles get bigger, get smaller or stay the same?"),
        _("On parallel lines, corresponding angles are equal, and so are alternate angles."),
        Term.SAME,
    ).because(
        _(
            "Comparing the angles lets one tell us about the other. "
            "Parallel lines point the same way, so one crossing is an exact copy of the other."
        )
    )


def _same_size(angle: t.Node) -> Draft:
    question, nudge = _("So how big is the missing angle?"), _("It equals the angle that you know. How big is that?")
    return ask("equal_angle", question, nudge, _("The missing angle is {answer} degrees too."), angle).because(
        _("The two angles are equal, so there is nothing to calculate. The one we know tells us the size of the other.")
    )


def polygon_sum(sides: t.Node) -> Iterator[Route]:
    if value_of(sides) not in range(4, 101):
        return
    triangles = ask(
        "count_triangles",
        _("The shape has {sides} sides. Draw lines from one corner to the others. How many triangles do you get?"),
        _("There are always 2 fewer triangles than sides. What is {sides} - 2?"),
        _("A shape with {sides} sides splits into {answer} triangles."),
        worked("a - 2", sides),
        sides=sides,
    ).because(
        _(
            "We know the angle total of a triangle, so we cut the shape into triangles. "
            "Every side is the base of its own triangle, except the 2 sides that touch our corner."
        )
    )
    question = _("Each triangle has 180 degrees. How many degrees do they have in all?")
    why = _(
        "The angles of the triangles exactly fill the corners of the shape. "
        "Any triangle's angles make 180 degrees, so each triangle adds this much to the total."
    )
    yield in_turn(
        triangles,
        find(filled("a × 180", found(triangles)), question, _("The angles add up to {sum} = {answer}.")).because(why),
    )


def regular_interior(sides: t.Node) -> Iterator[Route]:
    question = _("The shape is regular, so its {sides} angles are equal. How big is each?")
    for route in polygon_sum(sides):
        each = find(
            t.Div(found(route.steps[-1]), sides), question, _("Each angle is {sum} = {answer}."), sides=sides
        ).because(_EQUAL_SHARES)
        yield in_turn(*route.steps, each)


def regular_exterior(sides: t.Node) -> Iterator[Route]:
    turn = ask(
        "exterior_sum",
        _("Walk all the way around the shape, turning at each corner. How many degrees do you turn in all?"),
        _("You end up facing the way you started. How many degrees is a full turn?"),
        _("The exterior angles add up to {answer} degrees."),
        decimal(360),
    ).because(
        _(
            "Each exterior angle is the turn you make at a corner. One trip around leaves you facing the way you "
            "started, so their total is the same for any number of sides."
        )
    )
    question = _("The shape is regular, so its {sides} angles are equal. How big is each?")
    if value_of(sides) in range(3, 101):
        yield in_turn(
            turn,
            find(filled("360 ÷ a", sides), question, _("Each angle is {sum} = {answer}."), sides=sides).because(
                _EQUAL_SHARES
            ),
        )


def sides_from_exterior(angle: t.Node) -> Iterator[Route]:
    question = _("Each corner turns you {angle} degrees. How many corners, and so how many sides, are there?")
    count = find(
        filled("360 ÷ a", angle), question, _("The number of sides is {sum} = {answer}."), angle=angle
    ).because(
        _(
            "The equal turns at the corners make one full turn of 360 degrees. "
            "So the number of times {angle} fits into 360 counts the corners, and each corner starts a side."
        )
    )
    yield from (in_turn(route.steps[0], count) for route in regular_exterior(found(count)))


def sides_from_interior(angle: t.Node) -> Iterator[Route]:
    question = _("An interior angle and its exterior angle make a straight line. How big is the exterior angle?")
    outside = find(filled("180 - a", angle), question, _("The exterior angle is {sum} = {answer}.")).because(
        _(
            "Exterior angles always make one full turn, so they help us count corners. "
            "Each is what its interior angle leaves of a straight line, which is 180 degrees."
        )
    )
    yield from (in_turn(outside, *rest.steps) for rest in sides_from_exterior(found(outside)))


def classified(names: Sequence[v.Value], angle: t.Node) -> Iterator[Route]:
    size = value_of(angle)
    mark = 180 if size >= 180 else 90
    compared = ask(
        "compare_angle",
        _("A right angle is 90 degrees and a straight one is 180. Is this bigger than {mark}, smaller or the same?"),
        _("Is {angle} bigger than {mark}, smaller or the same?"),
        _("We compare {angle} with {mark}."),
        Term.SAME if size == mark else Term.BIGGER if size > mark else Term.SMALLER,
        angle=angle,
        mark=mark,
    ).because(
        _(
            "Angles get their names from how they compare with a square corner, 90 degrees, and a flat line, 180 "
            "degrees. Comparing with {mark} shows which group this one is in."
        )
    )
    named = ask(
        "name_the_angle",
        _("So what kind of angle is it: acute, right, obtuse, straight or reflex?"),
        _("In order of size they go acute, right (90), obtuse, straight (180), reflex. Where does {angle} fit?"),
        _("An angle of {angle} degrees is {answer}."),
        names[(size >= 90) + (size > 90) + (size >= 180) + (size > 180)],
        angle=angle,
    ).because(
        _(
            "Each name stands for a size or a range of sizes. "
            "So where {angle} falls compared with 90 and 180 decides the name."
        )
    )
    if size < 360:
        yield in_turn(compared, named)
