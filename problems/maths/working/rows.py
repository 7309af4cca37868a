"""Checking numbers that are set down with no words or signs between them, as a child would on paper."""

import re
from collections.abc import Sequence

from problems.language.cues import Cues, words
from problems.language.pack import gettext_noop as _
from problems.maths.checking.compare import same_tree
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.choosing import offered
from problems.maths.working.claims import ROW, Move
from problems.maths.working.drafts import Line
from problems.maths.working.labelled import counting_by
from problems.maths.working.position import Assessment, Position
from problems.maths.working.stepping import route_from, task_at
from problems.maths.working.sums import chained, result_of, value_of
from problems.maths.working.topic import Status
from problems.maths.working.uses import used_by_its_kind

_SPACED = re.compile(r"(?:-?(?:0|[1-9][0-9]{0,5})(?: |$)){3,}")
_RUN = re.compile(r"(?<![\w./-])(?:[1-9][0-9]{0,5},? ){2,12}(?:and )?[1-9][0-9]{0,5}(?![\w/:]|\.\d)")
_FEWEST_PARTS = 3  # Two are each checked by themselves.
_FAR_TOO_LONG = 6  # digits more than the key has


def spaced(message: str) -> tuple[t.Node, ...]:
    """The 80 120 of "40 80 120" is not one number."""
    return tuple(t.number(int(each)) for each in message.split()) if _SPACED.fullmatch(message) else ()


def row(message: str, numbers: Sequence[t.Node], here: Position) -> Assessment | None:
    ways = (counting_by, _as_parts, _as_sides_of_a_grid, _as_factors, _as_no_answer)
    return next(filter(None, (way(message, numbers, here) for way in ways)), None)


def labelled_rows(message: str, here: Position) -> Assessment | None:
    """ "24 has 1 2 3 4 6 8 12 24", or two such lists. A label may be misread, so none is faulted."""
    runs = [[t.number(int(each)) for each in re.findall(r"\d+", run)] for run in _RUN.findall(message)]
    cues, checked = Cues(here.question.language, "working"), None
    is_two_lists = len(runs) > 1 and ":" in message
    for numbers in runs if words(cues.without("and", message)) or is_two_lists else ():
        there = Position(here.reading, checked.state) if checked else here
        taken = offered(Move(ROW, tuple(numbers)), there)
        if taken and taken[0].status is Status.RIGHT:
            checked = Assessment(message, Status.RIGHT, taken[1], remark=taken[0].remark if len(runs) == 1 else None)
        elif not (checked := counting_by(message, numbers, there) or _as_parts(message, numbers, there)):
            return _as_no_answer(message, numbers, here)
    return checked


def _as_parts(message: str, numbers: Sequence[t.Node], here: Position) -> Assessment | None:
    """The boxes of a grid, or the sums of the places: "200, 80, 30, 12" for 23 × 14."""
    whole, key = chained(t.Add, numbers), v.content(here.question.key)
    is_split = isinstance(here.reading.line, t.Mul | t.Add | t.Pow) and len(numbers) >= _FEWEST_PARTS
    if not (is_split and isinstance(key, v.Number | v.Expression) and same_tree(whole, key.tree)):
        return None
    moved = here.state.at(whole).writing(whole)
    remark = Line(_("Yes, those are all the parts, so now put them together."), {})
    return Assessment(
        message, Status.RIGHT, moved if route_from(here.reading, moved) else here.state, whole, remark=remark
    )


def _as_sides_of_a_grid(message: str, numbers: Sequence[t.Node], here: Position) -> Assessment | None:
    """ "40 and 7, 60 and 3" for 47 × 63."""
    line = here.reading.line
    if not isinstance(line, t.Mul) or len(numbers) <= _FEWEST_PARTS or None in map(t.evaluate, (line, *numbers)):
        return None
    wanted = sorted(map(value_of, t.children(line)))
    splits = ((numbers[:at], numbers[at:]) for at in range(1, len(numbers)))
    if not any(sorted(sum(map(value_of, side)) for side in split) == wanted for split in splits):
        return None
    remark = Line(_("Yes, those are the parts of each number. Each part of one multiplies each part of the other."), {})
    return Assessment(message, Status.RIGHT, here.state, remark=remark)


def _as_factors(message: str, numbers: Sequence[t.Node], here: Position) -> Assessment | None:
    """ "6 and 10" under 60, and "1 and 18, 2 and 9" under 18."""
    task = task_at(here.reading, here.state)
    if not (task and task.kind.uses and all(isinstance(number, t.Num) for number in numbers)):
        return None
    pairs = len(Cues(here.question.language, "working").spans("and", message))
    if 2 * pairs == len(numbers):
        products: list[t.Node] = [t.Mul(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
    elif isinstance(v.content(here.question.key), v.Several):
        return None  # It is a list that may be meant as the answer.
    else:
        products = [chained(t.Mul, numbers)]
    facts, state = [t.Equation(product, result_of(product)) for product in products], here.state
    to_split = {t.evaluate(each) for part in task.parts for each in t.walk(part)}
    if not all(t.evaluate(fact.right) in to_split and task.use(fact) for fact in facts):
        return None
    for fact in facts:
        state = used_by_its_kind(fact, Position(here.reading, state)) or state
    remark = Line(_("Yes, those multiply to make {number}."), {"number": facts[-1].right})
    return Assessment(message, Status.RIGHT, state, remark=remark)


def _as_no_answer(message: str, numbers: Sequence[t.Node], here: Position) -> Assessment | None:
    """Read as one number in groups of three digits, "150 275 410 560" would be marked."""
    key = v.rational(here.question.key)
    digits = sum(map(str.isdigit, message))
    is_too_big = key is not None and _SPACED.search(message) and digits > len(str(abs(int(key)))) + _FAR_TOO_LONG
    return Assessment(message, Status.ASIDE, here.state) if is_too_big else None
