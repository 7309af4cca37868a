"""What a student says while working in columns: carry, borrow, bring down, line up the points."""

from dataclasses import replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.whole_numbers import adding_methods, in_columns
from problems.maths.topics.whole_numbers.dividing import rounds
from problems.maths.topics.whole_numbers.pieces import Pair, bare_digits, columns, digit_at, operands
from problems.maths.working import claims
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.sums import last_place, value_of
from problems.maths.working.topic import Following, Status


def follow(move: Move, task: t.Binary) -> Following | None:
    """We cannot tell which column is meant, so a move is confirmed if any column calls for it, and never blamed."""
    numbers = operands(task, t.Add, t.Sub, t.Mul, t.Div)
    if numbers is None:
        return None
    match move.verb:
        case claims.EQUALITY:
            following = _in_columns(task) if adding_methods.in_columns(task, *move.amounts) else None
            return following if following and following.steps else None
        case "digit_becomes":
            before, after = map(value_of, move.amounts)
            trades = in_columns.trades(*numbers) if isinstance(task, t.Sub) else []
            made = next((trade for trade in trades if trade.changes(before, after)), None)
            return _in_columns(task, made.step.id) if made else None
        case "cannot_take":
            return _needs_a_trade(task, columns(*numbers), move.amounts)
        case "does_not_go":
            return _too_few_to_share(task, numbers, move.amounts)
        case "carry":
            allowed = {total // 10 for total in _column_totals(task, *numbers) if total > 9}
        case "put_down":
            allowed = {total % 10 for total in _column_totals(task, *numbers)}
        case "bring_down":
            allowed = {0, *_digits(numbers[0])[:-1]} if isinstance(task, t.Div) else set()
        case "borrow":
            needed = isinstance(task, t.Sub) and any(top < bottom for top, bottom in columns(*numbers))
            allowed = {1, 10, 100, *_digits(numbers[0])} if needed else set()
        case "line_up":
            allowed = {0} if isinstance(task, t.Add | t.Sub) else set()
        case _:
            return None
    fits = bool(allowed) and all(t.evaluate(amount) in allowed for amount in move.amounts)
    return _in_columns(task) if fits else Following(Status.ASIDE, is_statement=True)


def _needs_a_trade(task: t.Binary, digits: list[tuple[int, int]], said: tuple[t.Node, ...]) -> Following | None:
    """ "I can't take 8 from 3" and "I can't do 3 - 8" are true of that column."""
    column = t.children(said[0]) if len(said) == 1 and isinstance(said[0], t.Sub) else said[::-1]
    short = [(decimal(top), decimal(bottom)) for digit, bottom in digits for top in (digit, digit - 1) if top < bottom]
    if not isinstance(task, t.Sub) or column not in short:
        return None
    return replace(_in_columns(task), remark=Line(_("Right, so we trade from the next place."), {}))


def _too_few_to_share(task: t.Binary, numbers: Pair, said: tuple[t.Node, ...]) -> Following | None:
    """ "4 doesn't go into 3", at the start of a long division or in the middle of it."""
    (a, b), sizes = numbers, tuple(map(t.evaluate, said))
    if not isinstance(task, t.Div) or b.denominator > 1 or len(sizes) != 2 or sizes[0] != b:
        return None
    if any(each.held == sizes[1] and not each.digit for each in rounds(a, int(b), min(0, last_place(a)))):
        remark = _("Right, so that place of the answer gets a zero.")
    elif sizes[1] is not None and sizes[1] < b and str(bare_digits(a)).startswith(str(sizes[1])):
        remark = _("Right, so we take it together with the next digit.")
    else:
        return None
    return Following(Status.RIGHT, remark=Line(remark, {}), is_statement=True)


def _in_columns(task: t.Binary, *done: str) -> Following:
    steps = in_columns.steps(task) if isinstance(task, t.Add | t.Sub) else []
    return Following(Status.RIGHT, steps, is_statement=True, done=done)


def _digits(number: Fraction) -> list[int]:
    """From the right."""
    return [digit_at(number, power) for power in range(min(0, last_place(number)), len(str(int(number))))]


def _column_totals(task: t.Binary, a: Fraction, b: Fraction) -> list[int]:
    """What each column comes to, with what was carried into it."""
    if isinstance(task, t.Add):
        rows = [[top + bottom for top, bottom in columns(a, b)]]
    elif isinstance(task, t.Mul):
        pairs = ((a, b), (b, a))
        rows = [[digit * each for each in _digits(top)] for top, bottom in pairs for digit in _digits(bottom)]
    else:
        return []
    totals = []
    for row in rows:
        total = 0
        for column in row:
            total = column + total // 10
            totals.append(total)
    return totals
