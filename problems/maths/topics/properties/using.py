"""Using the properties: pairing numbers that are easy together, and why nothing is divided by 0."""

from collections.abc import Iterator
from itertools import combinations

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Route, Term, ask
from problems.maths.working.rewriting import joined
from problems.maths.working.sums import chained, last_place, result_of, value_of, work_out

_MOST_NUMBERS = 5


def friendly_pair(task: t.Node, *, inverses_only: bool = False) -> tuple[t.Node, t.Node] | None:
    """Two numbers of a sum or a product that make a round number, and the line once they are put together."""
    adds = isinstance(task, t.Add | t.Sub)
    pieces = [t.ungroup(piece) for piece in _pieces(task, adds)]
    if not 3 <= len(pieces) <= _MOST_NUMBERS or not all(map(t.is_literal, pieces)):
        return None
    for first, second in combinations(range(len(pieces)), 2):
        two = [pieces[first], pieces[second]]
        pair = joined(two) if adds else chained(t.Mul, two)
        if value_of(pair) == (0 if adds else 1) or (not inverses_only and _is_round(pair)):
            rest = [result_of(pair), *(piece for at, piece in enumerate(pieces) if at not in (first, second))]
            return pair, joined(rest) if adds else chained(t.Mul, rest)
    return None


def regrouping(task: t.Node) -> Iterator[Route]:
    found = friendly_pair(task)
    if found is None:
        return
    pair, rest = found
    first = work_out(
        pair, _("We may take these numbers in any order, so start with an easy pair. What is {sum}?")
    ).because(
        _(
            "Changing the order of a sum or a product does not change its value. "
            "This pair makes a simple number, so the rest is easy to do in your head."
        )
    )
    last = work_out(rest, _("That leaves {sum}. What does it make?")).because(
        _(
            "The pair is replaced by its value and every other number is still there, so this has the same "
            "value as {task}."
        ),
        task=task,
    )
    yield Route([first, last], last.reason)


def by_zero(task: t.Binary) -> Iterator[Route]:
    if not value_of(task.left):
        return
    first = ask(
        "times_zero",
        _("{task} asks which number times 0 makes {a}. What do you get when you multiply any number by 0?"),
        _("Try one. What is 7 × 0?"),
        _("Any number times 0 is {answer}."),
        0,
        task=t.Div(task.left, task.right),
        a=t.ungroup(task.left),
    ).because(
        _(
            "Every division can be checked by multiplying back. "
            "Seeing what this multiplication can make shows whether any answer could pass the check."
        )
    )
    last = ask(
        "by_zero",
        _("So no number times 0 makes {a}. Is {task} equal to 0, equal to {a}, or undefined?"),
        _("“Undefined” means that no number works. Which is {task}: 0, {a} or undefined?"),
        _("No number works, so dividing by 0 is undefined."),
        Term.UNDEFINED,
        task=t.Div(task.left, task.right),
        a=t.ungroup(task.left),
    ).because(
        _(
            "An answer to {task} would have to multiply back to {a}. "
            "When no number can do this, the division has no value at all."
        )
    )
    yield Route([first, last], last.reason)


def _pieces(node: t.Node, adds: bool) -> list[t.Node]:
    """The terms or the factors, through any parentheses that only group them."""
    node = t.ungroup(node)
    parts = t.terms(node) if adds else t.factors(node)
    return parts if len(parts) == 1 else [piece for part in parts for piece in _pieces(part, adds)]


def _is_round(pair: t.Node) -> bool:
    size = value_of(pair)
    sides = [value_of(side) for side in t.children(pair)]
    return size.denominator == 1 and all(side.denominator > 1 or last_place(size) > last_place(side) for side in sides)
