"""Two inequalities joined by "and" or "or". Each is solved by itself, and then the answers are joined."""

from collections.abc import Iterator
from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.checking.compare import FLIPPED
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.equations import methods
from problems.maths.topics.equations.balance import is_linear, is_solved, letter_first
from problems.maths.topics.equations.steps import briskly
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Route, ask, route
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Following

_WORKING = _("Solve each part by itself: {first} and {second}.")


def is_compound(first: t.Node, second: t.Node) -> bool:
    has_work = not (is_linear(first) and is_linear(second) and is_solved(first) and is_solved(second))
    return is_linear(first) and is_linear(second) and has_work and t.variables(first) == t.variables(second)


def between(first: t.Node, second: t.Node) -> Iterator[Route]:
    steps, (low, high) = _each(first, second)
    if low.sign not in ">≥" or high.sign not in "<≤":
        return
    # One inequality as the side of another is written 1 < x < 4.
    chain = t.Inequality(t.Inequality(low.right, low.left, FLIPPED[low.sign]), high.right, high.sign)
    last = ask(
        "join_between",
        _("Both parts have to be true. How do you write them as one inequality, with {letter} in the middle?"),
        _("Write the smaller number, then {letter}, then the bigger number. Put a sign between each. What do you get?"),
        _("{letter} is between the two numbers: {answer}."),
        chain,
        letter=low.left,
    ).because(
        _(
            "A solution has to pass both tests, so it lies between the two boundaries. Writing {letter} in the middle "
            "shows both limits at once."
        )
    )
    yield route([*steps, last], _WORKING, first=low, second=high)


def either(first: t.Node, second: t.Node) -> Iterator[Route]:
    steps, (low, high) = _each(first, second)
    last = ask(
        "join_either",
        _("A number is a solution if either part is true. What is the whole answer?"),
        _('Write your two answers with the word "or" between them. What do you get?'),
        _("The solutions are {low} or {high}."),
        v.Region(((low,), (high,))),
        low=low,
        high=high,
    ).because(
        _(
            "A number only has to pass one of the tests. So the answer keeps the solutions of each part, and leaves "
            "none out."
        )
    )
    yield route([*steps, last], _WORKING, first=low, second=high)


def follow(move: Move, first: t.Node, second: t.Node) -> Following | None:
    """A move is made on both parts, so one that helps the second is right. The steps go on as they were."""
    following = methods.follow(move, second)
    return following and replace(following, steps=())


def _each(first: t.Node, second: t.Node) -> tuple[list[Draft], list[t.Inequality]]:
    """The steps of both, and their answers from the lower boundary up."""
    steps, solved = list[Draft](), list[t.Node]()
    for part, opening in ((first, _("Take one part at a time.")), (second, _("Now the other part."))):
        own = briskly(part)
        solved.append((own[-1].line if own else None) or letter_first(part))
        own = [replace(step, rule=f"{step.rule}_{len(solved)}", line=None) for step in own]
        steps += [step.led_by(Line(opening, {})) for step in own[:1]] + own[1:]
    answers = [each for each in solved if isinstance(each, t.Inequality)]
    return steps, sorted(answers, key=lambda each: value_of(each.right))
