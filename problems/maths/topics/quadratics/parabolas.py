"""The vertex of a parabola, and what follows from it. The one part is the rule, such as x^2 - 4x + 1."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.polynomial import coefficients
from problems.maths.topics.coordinates.points import written
from problems.maths.topics.equations.balance import letter_of
from problems.maths.topics.expressions import substitution
from problems.maths.topics.quadratics import shapes
from problems.maths.topics.quadratics.formula import nudge_for_a
from problems.maths.working.drafts import Draft, Route, ask, in_decimals, told
from problems.maths.working.formulas import filled, find, found
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind

_A_AND_B = _(
    "a and b together decide where the parabola turns. The plain number only slides the graph up or down, so the "
    "formula does not need it."
)


def _routes(wanted: str, rule: t.Node) -> Iterator[Route]:
    letter, steps = letter_of(rule), _to_the_middle(rule)
    middle = found(steps[-1])
    if wanted == "axis":
        axis = ask(
            "axis_of_symmetry",
            _("The axis of symmetry is the vertical line through the vertex. What is its equation?"),
            _("On a vertical line, {letter} never changes. Write {letter} =, and then its value. What do you get?"),
            _("The axis of symmetry is {answer}."),
            v.Number(middle, name=letter.name),
            letter=letter,
        ).because(
            _(
                "A parabola is its own mirror image, and the fold runs through the vertex. Every point on the fold has "
                "the same {letter} as the vertex."
            )
        )
        yield told([*steps, axis])
        return
    height = find(
        substitution.filled(rule, t.Equation(letter, middle)),
        _("Put {middle} in place of {letter} in {rule}. What do you get?"),
        _("At the vertex, the value is {sum} = {answer}."),
        middle=middle,
        letter=letter,
        rule=rule,
    ).because(
        _(
            "{letter} = {middle} tells where the parabola turns, but not how high it is there. The rule gives the "
            "height, which is its highest or lowest value."
        )
    )
    yield told([*steps, height, *([written(middle, found(height))] if wanted == "vertex" else [])])


def _to_the_middle(rule: t.Node) -> list[Draft]:
    sizes, letter = coefficients(rule) or [], letter_of(rule)
    if len(sizes) != 3:
        raise ArithmeticError(rule)
    _c, b, a = (t.number(size, decimal=in_decimals(rule)) for size in sizes)
    middle = t.number(-value_of(b) / value_of(a) / 2, decimal=in_decimals(rule))
    if shape := shapes.squared(t.Equation(rule, shapes.ZERO)):
        zero = ask(
            "square_is_zero",
            _("A parabola turns where its square is 0. What value of {letter} makes {square} equal 0?"),
            _("The only number that squares to 0 is 0. What value of {letter} makes {inside} = 0?"),
            _("The vertex is at {letter} = {answer}."),
            middle,
            square=shape.power,
            inside=t.ungroup(shape.power.left),
            letter=letter,
        ).because(
            _(
                "A square is never negative, so {square} is smallest when it is zero. There the graph reaches its "
                "lowest or highest point and turns around."
            )
        )
        return [zero]
    question = _("The vertex is at {letter} = -b/(2a). In {rule}, what is a?")
    first = ask(
        "name_a",
        question,
        nudge_for_a(value_of(a)),
        "a = {answer}.",
        a,
        rule=rule,
        letter=letter,
    )
    nudge = _("b is the number in front of {letter}, with its sign. What is it?")
    second = ask("name_b", _("In {rule}, what is b?"), nudge, "b = {answer}.", b, rule=rule, letter=letter)
    last = ask(
        "middle_of_parabola",
        _("So what is -b/(2a)?"),
        _("Take the opposite of {b}, and divide it by {twice}. What do you get?"),
        _("The vertex is at {letter} = {answer}."),
        middle,
        b=b,
        twice=filled("2 × a", a),
        letter=letter,
    ).because(
        _(
            "A parabola is symmetric, so it turns halfway between any points of equal height. The rule has equal "
            "values at zero and at -b/a, and -b/(2a) is halfway between them."
        )
    )
    return [first.because(_A_AND_B), second.because(_A_AND_B), last]


# By the list of the topic's words that asks it.
KINDS = {
    wanted: Kind(f"parabola_{wanted}", partial(_routes, wanted), wording)
    for wanted, wording in (
        ("extreme", _("What is the maximum or minimum value of y = {a}?")),
        ("vertex", _("What is the vertex of y = {a}?")),
        ("axis", _("What is the axis of symmetry of y = {a}?")),
    )
}
