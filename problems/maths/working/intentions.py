"""Where a plan leads: "do 4 × 4 × 4", "so 43 - 9 first", "now halve it".

It is worked out here, unseen, so that a child is not sent on to finish a method that we know to be wrong.
"""

from collections.abc import Iterator
from itertools import takewhile

from problems.language.cues import Cues
from problems.language.pack import gettext_noop as _
from problems.language.phrases import NUMERAL
from problems.maths.checking.compare import same_tree
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.stories.pieces import is_piece
from problems.maths.working.arithmetic import equality
from problems.maths.working.claims import PLAN, Move
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.ideas import MOVES, operations_named
from problems.maths.working.mistakes.diagnosis import Diagnosis, as_line, as_posed, cause_of
from problems.maths.working.mistakes.diagnosis import named as named_mistake
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import numbers_of, parts_of, replaced
from problems.maths.working.statement import statement_of
from problems.maths.working.story_claims import whole_of
from problems.maths.working.sums import result_of, value_of
from problems.maths.working.topic import Status
from problems.maths.working.uses import as_found

_NOT_THAT_OPERATION = _("But this problem needs another operation with those two numbers.")
_SCALES = {10, 100, 1000}
_UNDONE_BY: dict[type, type] = {t.Add: t.Sub, t.Sub: t.Add, t.Mul: t.Div, t.Div: t.Mul}


def calculation_meant(text: str, calculation: t.Node, here: Position, sentence: str) -> Assessment | None:
    """Right if its result would be. Wrong if it is made of the numbers in hand, and they are known to be misused."""
    if t.evaluate(calculation) is None:
        return None
    worked = equality(text, t.Equation(calculation, result_of(calculation)), here)
    is_of_use = worked.status is Status.RIGHT and not t.variables(here.line or calculation)
    if is_of_use and _is_in_hand(calculation, here) and not mistake_behind(calculation, here):
        return named(text, calculation, here)
    faulted = back_to_front(text, calculation, here) or _misguided(text, calculation, here)
    return faulted or put_to_a_wrong_use(text, calculation, here, sentence)


def named(text: str, calculation: t.Node, here: Position) -> Assessment:
    """A right one. It goes on their paper, since we will ask what it gives."""
    state = here.state if t.variables(calculation) else here.state.writing(calculation)
    return Assessment(text, Status.RIGHT, state, calculation)


def result_of_the_named(text: str, result: t.Node, here: Position) -> Assessment | None:
    """A value that is nearer to what a calculation of theirs gives than to the answer is meant for that."""
    size, key = t.evaluate(result), v.rational(here.question.key)
    waiting = min(_unworked(here), key=lambda line: abs(value_of(line) - (size or 0)), default=None)
    if waiting is None or size is None or here.is_key(result):
        return None
    if same_tree(waiting, result):
        return as_found(text, t.Equation(waiting, result), here)
    gap = abs(size - value_of(waiting))
    is_near = key is not None and t.is_literal(result) and gap < abs(size - key) and gap <= abs(value_of(waiting)) / 2
    is_a_step = any(same_tree(fact.right, result) for fact in here.facts_on_the_way())
    return equality(text, t.Equation(waiting, result), here) if is_near and not is_a_step else None


def _unworked(here: Position) -> list[t.Node]:
    """The calculations that they last named together, less those that they have worked out since."""
    worked: set[t.Node] = set()
    lines = list(here.state.written)
    while lines and isinstance(lines[-1], t.Equation) and lines[-1].left in lines:
        worked.add(t.children(lines.pop())[0])
    named = takewhile(lambda line: t.evaluate(line) is not None, reversed(lines))
    return [line for line in named if line not in worked]


def move_meant(text: str, move: Move, here: Position) -> Assessment | None:
    """An operation with one number, to be done to their last result or to the only amount that the problem has."""
    operation, told = MOVES.get(move.verb), (each.value for each in statement_of(here.question).amounts)
    amounts = [tree for tree in map(v.tree_of, told) if tree and not isinstance(tree, t.Percent)]
    starts = [*map(decimal, here.state.results)][-1:] or amounts
    if operation is None or len(move.amounts) != 1 or len(starts) != 1 or not t.is_literal(starts[0]):
        return None
    calculation = operation(starts[0], move.amounts[0])
    # Any number is some way short of the answer, so only a scaling shows a method.
    if operation in (t.Mul, t.Div) and t.evaluate(calculation) is not None and here.is_key(calculation):
        return Assessment(text, Status.RIGHT, here.state, move=move)
    # They may mean another of their numbers, or to go on in small jumps, so only a known wrong answer tells.
    diagnosis = mistake_behind(calculation, here)
    return Assessment(text, Status.WRONG, here.state, diagnosis=diagnosis, move=PLAN) if diagnosis else None


def move_after(text: str, move: Move, calculation: t.Node, here: Position) -> Assessment | None:
    """The "add 1" of "I'll do 999 - 364 and add 1", if that ends the problem."""
    operation = MOVES.get(move.verb)
    ending = operation(t.Group(calculation), *move.amounts) if operation and len(move.amounts) == 1 else None
    is_right = ending is not None and t.evaluate(ending) is not None and here.is_key(ending)
    return Assessment(text, Status.RIGHT, here.state, move=move) if is_right else None


def misapplied(text: str, fact: t.Equation, here: Position) -> Assessment | None:
    """43 - 9 = 34 is true, and is not called wrong. They should still hear that it is the wrong way round."""
    if not (t.is_literal(fact.right) and _is_stray(fact.left, here) and _undoes_a_step(fact.left, here)):
        return None
    return Assessment(text, Status.ASIDE, here.state, fact, true=True, remark=Line(_NOT_THAT_OPERATION, {}))


def put_to_a_wrong_use(text: str, calculation: t.Node, here: Position, sentence: str) -> Assessment | None:
    """ "20% of 48, and add it back on" is to be added to the 48 that it was taken of."""
    after = Cues(here.question.language, "working").since("joins", sentence)
    operations = operations_named(after, here.question.language) if after != sentence.lower() else []
    if len(operations) != 1 or NUMERAL.search(after) or not _is_stray(calculation, here):
        return None
    starts = (side for side in t.children(calculation) if t.evaluate(side) in here.givens)
    diagnosis = next(filter(None, (mistake_behind(operations[0](start, calculation), here) for start in starts)), None)
    return Assessment(text, Status.WRONG, here.state, diagnosis=diagnosis, move=PLAN) if diagnosis else None


def _misguided(text: str, calculation: t.Node, here: Position) -> Assessment | None:
    if not _is_stray(calculation, here):
        return None
    endings = (mistake_behind(ending, here) for ending in (calculation, *put_in_place(calculation, whole_of(here))))
    diagnosis = next(filter(None, endings), None)
    if diagnosis or _undoes_a_step(calculation, here):
        return Assessment(text, Status.WRONG, here.state, diagnosis=diagnosis, move=PLAN)
    return None


def back_to_front(text: str, calculation: t.Node, here: Position) -> Assessment | None:
    """4 ÷ 3, where the whole problem is 3 ÷ 4."""
    line, sizes = here.reading.line, _sizes(calculation)
    if not (isinstance(line, t.Sub | t.Div) and type(calculation) is type(line) and sizes == _sizes(line)[::-1]):
        return None
    diagnosis = named_mistake("reversed_order", as_line(line, seen=here.question.bare), here.question)
    return Assessment(text, Status.WRONG, here.state, diagnosis=diagnosis, move=PLAN) if diagnosis else None


def _is_stray(calculation: t.Node, here: Position) -> bool:
    whole = whole_of(here)
    return _is_in_hand(calculation, here) and not (whole and is_piece(calculation, whole, here.state.results))


def _is_in_hand(calculation: t.Node, here: Position) -> bool:
    """Whether its numbers are the problem's or their own, but for one that they may have found in their head."""
    lines = (*here.state.written, here.line)
    had = here.givens | {t.evaluate(part) for line in lines for part in numbers_of(line)}
    used = [t.evaluate(part) for part in numbers_of(calculation)]
    return len(set(used) - had) <= 1 and not had.isdisjoint(used)


def mistake_behind(ending: t.Node, here: Position) -> Diagnosis | None:
    """The misconception that ends at this value, where the value is not also true of something."""
    if t.evaluate(ending) is None or here.is_key(ending) or is_the_key_scaled(ending, here):
        return None
    diagnosis = cause_of(v.Number(result_of(ending)), as_posed(here.reading), here.question)
    return None if diagnosis is None or diagnosis.stops_short or diagnosis.fits_any_step else diagnosis


def is_the_key_scaled(ending: t.Node, here: Position) -> bool:
    """340 - 318 may be worked in centimetres for 0.22 m, and 18 × 4 in hundredths for 72%."""
    size, key = t.evaluate(ending), v.rational(here.question.key)
    return not here.question.bare and bool(size and key and {size / key, key / size} & _SCALES)


def put_in_place(calculation: t.Node, whole: t.Node | None) -> Iterator[t.Node]:
    """The whole problem, with theirs for each of our calculations that starts from the same number."""
    first = t.children(t.ungroup(calculation))[:1]
    for part in parts_of(whole):
        if whole and first and not t.is_literal(part) and _sizes(part)[:1] == [t.evaluate(first[0])]:
            yield replaced(whole, part, t.Group(calculation))


def _undoes_a_step(calculation: t.Node, here: Position) -> bool:
    """43 - 9, where those two numbers are to be added and are nowhere to be subtracted."""
    needed = [step.fact.left for step in here.steps if step.fact] + list(parts_of(whole_of(here)))
    ways = {type(each) for each in needed if not t.is_literal(each) and {*_sizes(each)} == {*_sizes(calculation)}}
    return len(ways) == 1 and ways == {_UNDONE_BY.get(type(calculation))}


def _sizes(calculation: t.Node) -> list[object]:
    return [t.evaluate(side) for side in t.children(calculation)]
