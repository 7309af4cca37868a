"""A story of steady change, worked by a table: "month 1 A is 42 and B is 18, month 2 is 54 and 36"."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.language.phrases import NUMERAL
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.read import read_tree
from problems.maths.working.drafts import Line
from problems.maths.working.ideas import operations_named
from problems.maths.working.position import Assessment, Position
from problems.maths.working.story_claims import whole_of
from problems.maths.working.topic import Status

_Column = tuple[Fraction, Fraction]  # Where it starts, and what each period adds.
_LONGEST, _BEYOND = 60, 5  # rows, and those that may go past the answer
_A_ROW = 2  # values
_SIGNS = frozenset("=+×÷*/")
_SO_FAR = _("Yes, your table is right so far.")
_FAR_ENOUGH = _("Yes, your table is right, and one of its rows shows what the problem asks.")


def table(text: str, here: Position) -> Assessment | None:
    """Its numbers are periods, and what the story's amounts come to after them. One that is neither is a slip."""
    typed, key = NUMERAL.findall(text), v.rational(here.question.key)
    if len(typed) < _A_ROW or _SIGNS & set(text) or not key or not 1 < key < _LONGEST or here.question.bare:
        return None
    if operations_named(text, here.question.language) or not (columns := _columns(here)):
        return None
    periods = range(1, int(key) + _BEYOND)
    cells = {start + rate * count: count for start, rate in columns for count in periods}
    sizes = [t.evaluate(tree) if (tree := read_tree(each, here.question.language)) else None for each in typed]
    rows = [cells[size] for size in sizes if size in cells and size not in periods]
    strays = [each for each, size in zip(typed, sizes, strict=True) if size not in cells and size not in periods]
    is_new = any(size in cells and size not in here.givens and size not in periods for size in sizes)
    if len(rows) < _A_ROW + len(strays) or len(strays) > 1 or not is_new or set(rows) == {key}:
        return None
    if strays:
        return Assessment(strays[0], Status.WRONG, here.state)
    return Assessment(text, Status.RIGHT, here.state, remark=Line(_FAR_ENOUGH if key in rows else _SO_FAR, {}))


def _columns(here: Position) -> list[_Column]:
    """From the story's calculation, which is then a gap divided by how fast it closes."""
    whole = whole_of(here)
    if not isinstance(whole, t.Div):
        return []
    gap, closing = map(t.ungroup, t.children(whole))
    starts = _given(gap, here) if isinstance(gap, t.Sub) or t.is_literal(gap) else []
    match starts, _given(closing, here), closing:
        case [_total, start], [rate], _:
            return [(start, rate)]
        case [high, *low], [faster, slower], t.Sub():
            return [(high, slower), (sum(low, Fraction()), faster)]
        case [high, low], [falling, rising], t.Add():
            return [(high, -falling), (low, rising)]
    return []


def _given(part: t.Node, here: Position) -> list[Fraction]:
    sizes = [t.evaluate(each) for each in ([part] if t.is_literal(part) else t.children(part))]
    return [size for size in sizes if size] if here.givens.issuperset(sizes) else []
