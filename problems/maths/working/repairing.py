"""An equation that a student has made of a story, and that one small change would make true."""

from collections.abc import Iterator
from itertools import combinations

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.drafts import Line
from problems.maths.working.position import Position
from problems.maths.working.rewriting import numbers_of, replaced

_SWAPPED = _("It has the right numbers, but think about whether it is the {a} or the {b} that goes with {letter}.")
_TURNED = _("It has the right numbers, but one of its plus or minus signs does not fit the story.")
_OPPOSITES: dict[type[t.Node], type[t.Binary]] = {t.Add: t.Sub, t.Sub: t.Add}


def what_to_change(line: t.Equation, here: Position) -> Line | None:
    """None unless it has all of the story's numbers and just one such change fits the answer."""
    key, letters = v.rational(here.question.key), t.variables(line)
    if (
        key is None
        or len(letters) != 1
        or here.question.bare
        or here.unused(t.Equation(t.Sub(*t.children(line)), line))
    ):
        return None
    fitting = [
        remark
        for changed, remark in _changes(line)
        if t.evaluate(t.Sub(*t.children(changed)), {min(letters): key}) == 0
    ]
    return fitting[0] if len(fitting) == 1 else None


def _changes(line: t.Equation) -> Iterator[tuple[t.Node, Line]]:
    letter = t.Var(min(t.variables(line)))
    factors = {part.left for part in t.walk(line) if isinstance(part, t.Mul) and part.right == letter}
    for a, b in combinations(dict.fromkeys(numbers_of(line.left)), 2):
        if factors & {a, b}:
            yield _swapped(line, a, b), Line(_SWAPPED, {"a": a, "b": b, "letter": letter})
    for part in t.walk(line):
        if isinstance(part, t.Add | t.Sub):
            yield replaced(line, part, _OPPOSITES[type(part)](part.left, part.right)), Line(_TURNED, {})


def _swapped(line: t.Node, a: t.Node, b: t.Node) -> t.Node:
    return t.transform(line, lambda part: b if part == a else a if part == b else part)
