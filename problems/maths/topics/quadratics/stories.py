"""Stories that lead to a quadratic, of whose solutions only the positive one fits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.checking.solve import solve
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.counts import asked, counts_in
from problems.maths.working.drafts import Draft, Route, ask, told
from problems.maths.working.formulas import find
from problems.maths.working.registry import routes_for
from problems.maths.working.setting_up import story_equation
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Quantity, Task

_WIDTH = t.Var("x")
_SETTING_UP = 2  # steps


def in_words(statement: Statement) -> Iterator[Task]:
    if statement.says("landing") and len(heights := statement.lines) == 1 and isinstance(heights[0], t.Equation):
        if isinstance(heights[0].left, t.Var) and len(t.variables(heights[0].right)) == 1:
            yield Task(LANDING, (heights[0].right,))
    elif statement.says("longer_than_wide") and len(counts := counts_in(statement)) == 2:
        areas = [count for count in counts if count.dimension == (("length", 2),)]
        if len(areas) == 1 and statement.key:
            parts = (counts[counts[0] is areas[0]].number, areas[0].number)
            yield Task(LENGTH if statement.cues.within("asks_length", asked(statement)) else WIDTH, parts)


def _positive_root(equation: t.Node) -> t.Node:
    roots = [root for root in v.trees_in(solve(equation)) if (t.evaluate(root) or 0) > 0]
    if len(roots) != 1:
        raise ArithmeticError(equation)
    return roots[0]


def _landing(height: t.Node) -> Iterator[Route]:
    equation = _on_the_ground(height)
    grounded = ask(
        "height_on_landing",
        _("When it lands, what is its height above the ground?"),
        _("It is on the ground then. How far above the ground is that?"),
        _("On the ground its height is 0, so {equation}."),
        t.number(0),
        accepts=[equation],
        equation=equation,
    ).because(
        _(
            "The rule connects time and height. Knowing the height at landing gives us an equation whose only unknown "
            "is the time."
        )
    )
    return (told([grounded, *route.steps]) for route in _to_the_landing(equation))


def _on_the_ground(height: t.Node) -> t.Node:
    return t.Equation(height, t.number(0))


def _to_the_landing(equation: t.Node) -> Iterator[Route]:
    last = ask(
        "time_of_landing",
        _("It lands some time after it sets off. Which solution is that?"),
        _("The time that we want is more than 0. Which solution is it?"),
        _("It lands after it sets off, at {answer}."),
        _positive_root(equation),
    ).because(
        _("The equation gives every time when the height is zero. Only a time after the start can be the landing.")
    )
    for solving in routes_for(equation):
        yield told([*(replace(step, line=None) for step in solving.steps[:-1]), last])


def _equation(more: t.Node, area: t.Node) -> t.Equation:
    return t.Equation(t.Mul(_WIDTH, t.Group(t.Add(_WIDTH, more)), implicit=True), area)


def _to_the_width(more: t.Node, area: t.Node) -> list[Draft]:
    length, equation = t.Add(_WIDTH, more), _equation(more, area)
    writing = ask(
        "length_with_a_letter",
        _("Let's call the width x. How do you write the length, using x?"),
        _("The length is {more} more than x. How do you write that?"),
        _("The length is {answer}."),
        length,
        more=more,
    ).because(
        _(
            "We know neither side, but we know how they compare. Writing both with x leaves a single unknown, which "
            "the area lets us find."
        )
    )
    setting_up = story_equation(
        _("The area is the width times the length. What equation says that?"), equation
    ).because(
        _(
            "We can tell the area from the sides, using x, and the problem also gives it as a number. Setting those "
            "equal lets us find x."
        )
    )
    width = ask(
        "positive_solution",
        _("A width is positive. Which positive x makes {equation} true?"),
        _("Look for two numbers that are {more} apart and multiply to {area}. Which is the smaller?"),
        _("The positive solution of {equation} is {answer}."),
        _positive_root(equation),
        equation=equation,
        more=more,
        area=area,
    ).because(
        _(
            "The right width is the one that gives an area of {area}. The equation has a negative solution too, but a "
            "side cannot be negative."
        )
    )
    return [writing, setting_up, width]


def _sides(more: t.Node, area: t.Node) -> Iterator[Quantity]:
    width = _positive_root(_equation(more, area))
    return map(Quantity, (width, t.number(value_of(t.Add(width, more)))))


def _length(more: t.Node, area: t.Node) -> Iterator[Route]:
    length = t.Add(next(_sides(more, area)).value, more)
    last = find(length, _("So what is the length?"), _("The length is {answer}."))
    purpose = _("x is the width, but the problem asks for the length, which is {more} more.")
    yield told([*_to_the_width(more, area), last.because(purpose, more=more)])


def _another(random: Random, *_parts: t.Node) -> tuple[t.Node, ...]:
    width, more = random.randint(2, 9), random.randint(2, 6)
    return t.number(more), t.number(width * (width + more))


def _resume_landing(line: t.Node | None, _found: Sequence[t.Node], height: t.Node) -> Task | None:
    return Task(replace(LANDING, routes=lambda _height: _to_the_landing(line)), (height,)) if line else None


def _rectangle(name: str, routes: Callable[..., Iterator[Route]], asks: str) -> Kind:
    def after_the_equation(*parts: t.Node) -> Iterator[Route]:
        return (told(route.steps[_SETTING_UP:]) for route in routes(*parts))

    def resume(_line: t.Node | None, _found: Sequence[t.Node], *parts: t.Node) -> Task:
        return Task(replace(kind, routes=after_the_equation), parts)

    wording = (_("A rectangle is {a} longer than it is wide, and its area is {b}."), asks)
    kind = Kind(name, routes, wording, line=_equation, quantities=_sides, resume=resume, variant=_another)
    return kind


LANDING = Kind(
    "time_of_landing",
    _landing,
    _("A ball's height is {a}. When does it land?"),
    line=_on_the_ground,
    quantities=lambda _height: [Quantity(t.number(0), "height_on_landing")],
    resume=_resume_landing,
)
WIDTH = _rectangle("width_from_area", lambda *parts: iter([told(_to_the_width(*parts))]), _("Find its width."))
LENGTH = _rectangle("length_from_area", _length, _("Find its length."))
