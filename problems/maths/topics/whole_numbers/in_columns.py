"""The written methods of adding and subtracting, a column to a step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.whole_numbers.pieces import columns, lowest_column
from problems.maths.working.drafts import Draft, Line, Place, Route, ask, route
from problems.maths.working.sums import minus, place_parts, plus, value_of, work_out

_LONG, _MOST_COLUMNS = 4, 6

_DIGITS_IN_PLACE = _("Each column gives the digit for its own place, so the digits in order make the whole answer.")
_LIKE_WITH_LIKE = _(
    "Only digits in the same place count the same thing, so we add {place} to {place}. "
    "Going from the right lets us carry when a column overflows."
)
_CARRYING = _(
    "A place holds only a single digit. "
    "The column to the right makes {total}, and 10 of those are worth 1 in the {place} place, so we carry the 1."
)
_LIKE_FROM_LIKE = _(
    "Only digits in the same place count the same thing, so we take {place} from {place}. "
    "It gives the answer its digit in this place."
)
_AFTER_A_TRADE = _(
    "The {place} place gives up 1 in a trade, to help the place on its right. "
    "So we subtract from the {top} it has after trading."
)
_PAST_A_ZERO = (
    _("We need more {wanted}, but a zero has none to trade. Trade 1 from the {high}: how many are left?"),
    _("The {high} digit was {lender}, and you took 1 of them. How many are left?"),
)
_FROM_A_TRADED_TEN = (
    _("That trade turned the 0 in the {high} place into 10. Trade 1 of those for 10 {low}: how many {high} are left?"),
    _("You had 10 {high}, and you took 1 of them. How many are left?"),
)


@dataclass(frozen=True)
class Trade:
    """One of the place `power` is exchanged for ten of the next, which changes both digits."""

    power: int
    lender: int
    borrower: int
    column: int  # The power of the one being worked. The borrower may be only a zero on the way to it.

    def changes(self, before: Fraction, after: Fraction) -> bool:
        return (before == self.lender == after + 1) or (before == self.borrower == after - 10)

    @property
    def step(self) -> Draft:
        fields = {"high": Place(self.power), "low": Place(self.power - 1)}
        if self.column < self.power - 1:
            return ask(
                f"trade_across_{self.power}",
                *(_FROM_A_TRADED_TEN if self.lender == 10 else _PAST_A_ZERO),
                _("Trading 1 from the {high} leaves {answer} there, and makes 10 {low}."),
                self.lender - 1,
                accepts=(),
                figure=None,
                lender=self.lender,
                wanted=Place(self.column),
                **fields,
            ).because(
                _(
                    "We trade between neighboring places, and there are no {low} to give. "
                    "Trading from the {high} first makes some, without changing the number's value."
                )
            )
        return ask(
            f"trade_{self.power}",
            _("We need more {low}, so trade 1 from the {high} for 10 {low}. How many {low} do you have now?"),
            _("The {low} digit was {borrower}, and the trade brings 10 more. How many is that?"),
            _("Trading 1 from the {high} leaves {left} there, and makes {answer} {low}."),
            self.borrower + 10,
            accepts=(),
            figure=None,
            borrower=self.borrower,
            left=self.lender - 1,
            **fields,
        ).because(
            _(
                "There are too few {low} to subtract from. Each 1 in the {high} place is worth 10 {low}, so "
                "trading gives us enough without changing the number's value."
            )
        )


def routes(task: t.Binary) -> Iterator[Route]:
    """For numbers too long to hold in the head."""
    is_long = min(len(place_parts(value_of(side))) for side in t.children(task)) > 1
    is_long = is_long and len(columns(*map(value_of, t.children(task)))) >= _LONG
    if is_long and isinstance(task, t.Add | t.Sub) and (found := steps(task)):
        first = found[0].led_by(Line(_("Work in columns, from the right."), {}))
        yield route([first, *found[1:]], _("Work in columns, from right to left: {chain}."), task, value_of(task))


def steps(task: t.Add | t.Sub) -> list[Draft]:
    a, b = map(value_of, t.children(task))
    if not 1 < len(columns(a, b)) <= _MOST_COLUMNS or value_of(task) < 0:
        return []
    each = _adding(a, b) if isinstance(task, t.Add) else _subtracting(a, b)
    question = _("Now read the digits you wrote, from left to right. What is {sum}?")
    if len(str(int(a))) != len(str(int(b))):
        question = _("Bring down any digits that are left over, and read your answer. What is {sum}?")
    if lowest_column(a, b):
        question = _("Bring the decimal point straight down, and read your digits. What is {sum}?")
    last = work_out(task, question).because(_DIGITS_IN_PLACE)
    first, *rest = *(part.step if isinstance(part, Trade) else part for part in each), last
    return [_with_its_zeros(first, task), *rest]


def _with_its_zeros(first: Draft, task: t.Add | t.Sub) -> Draft:
    """The first column of 2.5 + 0.75 has a zero that the child cannot see."""
    short, long = task.left, task.right
    if not (isinstance(short, t.Num) and isinstance(long, t.Num)) or short.places == long.places:
        return first
    short, long = sorted((short, long), key=lambda side: side.places)
    remark = _("{short} is the same as {padded}, whose digits line up with those of {long}.")
    return first.led_by(Line(remark, {"short": short, "padded": short.padded(long.places), "long": long}))


def trades(a: Fraction, b: Fraction) -> list[Trade]:
    return [part for part in _subtracting(a, b) if isinstance(part, Trade)] if a >= b else []


def _reaches(number: Fraction, power: int) -> bool:
    """Whether it has a digit in that column, counting the zeros that pad a decimal."""
    return power <= 0 or number >= 10**power


def _adding(a: Fraction, b: Fraction) -> Iterator[Draft]:
    total = 0
    for power, (top, bottom) in enumerate(columns(a, b), lowest_column(a, b)):
        question = _("Add the {place}. What is {sum}?")
        if total > 9:
            question = _("Write the {digit}, and carry the 1 to the {place}. What is {sum}?")
        digits = [digit for digit, number in ((top, a), (bottom, b)) if _reaches(number, power)]
        addends = [1] * (total > 9) + digits
        if len(addends) > 1:
            yield _column(plus(*addends), power, question, digit=total % 10).because(
                _CARRYING if total > 9 else _LIKE_WITH_LIKE, total=total
            )
        total = sum(addends)


def _subtracting(a: Fraction, b: Fraction) -> Iterator[Draft | Trade]:
    written, lowest = columns(a, b), lowest_column(a, b)
    tops = [top for top, _bottom in written]
    for at, (top, bottom) in enumerate(written):
        if tops[at] < bottom:
            lender = next(higher for higher in range(at + 1, len(tops)) if tops[higher])
            for giver in range(lender, at, -1):
                yield Trade(lowest + giver, tops[giver], tops[giver - 1], lowest + at)
                tops[giver], tops[giver - 1] = tops[giver] - 1, tops[giver - 1] + 10
        question = _("Subtract the {place}. What is {sum}?")
        if tops[at] not in (top, top + 10):
            question = _("After trading, the {place} place has {top}. What is {sum}?")
        if _reaches(b, lowest + at):
            purpose = _LIKE_FROM_LIKE if tops[at] in (top, top + 10) else _AFTER_A_TRADE
            yield _column(minus(tops[at], bottom), lowest + at, question, top=tops[at]).because(purpose)


def _column(calculation: t.Node, power: int, question: str, **fields: int) -> Draft:
    step = work_out(calculation, question, _("In the {place}, {sum} = {answer}."), place=Place(power), **fields)
    return replace(step, rule=f"column_{power}")  # Two columns may hold the same digits.
