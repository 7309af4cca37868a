"""Adding and subtracting fractions and mixed numbers."""

from collections.abc import Iterator
from fractions import Fraction
from math import lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.fractions.steps import (
    Parts,
    as_fractions,
    bars,
    common_bottom,
    counted_up,
    parts_of,
    rename,
    written,
)
from problems.maths.working.drafts import Draft, Route, ask, decimal, route
from problems.maths.working.sums import (
    fraction,
    plus,
    value_of,
    work_out,
)

COUNTING_PIECES = _(
    "The bottom names the size of the pieces, and the top counts them. "
    "These pieces are all the same size, so only the count changes."
)
_WHOLES_APART = _(
    "A mixed number is wholes plus pieces, and they are different sizes. "
    "So wholes go with wholes, and pieces go with pieces."
)


def routes(task: t.Binary, chosen: int = 0, *, onward: bool = False) -> Iterator[Route]:
    """`chosen` is the student's common denominator. An `onward` route leaves out what their line shows they know."""
    bottom = chosen or lcm(*(parts_of(side)[1] for side in t.children(task)))
    small, big = sorted(parts_of(side)[1] for side in t.children(task))
    settled = bool(chosen) or small in (1, big) or (onward and big == bottom)
    opening = [] if settled else [common_bottom(*(split(side)[1] for side in t.children(task)))]
    if _goes_apart(task):
        steps = [*opening, *_apart(task, bottom)]
        if onward or len(steps) > 1:
            yield route(steps, _("Work with the wholes and the pieces: {chain}."), task, steps[-1].answer)
    yield _in_pieces(task, bottom, opening, onward)


def split(number: t.Node) -> tuple[int, Parts]:
    """The wholes that are written in front, and the fraction after them."""
    number = t.ungroup(number)
    if isinstance(number, t.Mixed):
        return number.whole, (number.top, number.bottom)
    top, bottom = parts_of(number)
    return (top, (0, 1)) if bottom == 1 else (0, (top, bottom))


def joined(wholes: int, top: int, bottom: int) -> t.Node:
    """A mixed number, less whichever of its two parts is 0."""
    if not top:
        return decimal(wholes)
    return t.Mixed(wholes, top, bottom) if wholes else fraction(top, bottom)


def _goes_apart(task: t.Binary) -> bool:
    """Whether it has wholes to keep apart from the pieces, and stays above zero."""
    sides = t.children(task)
    if min(*map(value_of, sides), value_of(task)) <= 0:
        return False
    if any(isinstance(side, t.Num) and side.places for side in sides):
        return False
    first, second = (split(side)[0] for side in sides)
    return bool(first or second) and (isinstance(task, t.Add) or first > second or _pieces_suffice(task))


def _pieces_suffice(task: t.Binary) -> bool:
    (m, a), (n, b) = map(split, t.children(task))
    return m >= n and Fraction(*a) >= Fraction(*b)


def _apart(task: t.Binary, bottom: int) -> list[Draft]:
    operation = type(task)
    (m, a), (n, b) = map(split, t.children(task))
    steps = [rename(parts, bottom) for parts in dict.fromkeys((a, b)) if parts[0] and parts[1] != bottom]
    first, second = (top * bottom // below for top, below in (a, b))
    while operation is t.Sub and first < second:
        steps.append(_regroup(m, first, second, bottom))
        m, first = m - 1, first + bottom
    wholes, pieces = (m + n, first + second) if operation is t.Add else (m - n, first - second)
    of_wholes = operation(decimal(m), decimal(n))
    of_pieces = operation(fraction(first, bottom), fraction(second, bottom))
    if not wholes:
        question = _("No wholes are left, so count the pieces. What is {sum}?")
        return [*steps, counted_up(of_pieces, fraction(pieces, bottom), question).because(COUNTING_PIECES)]
    if first and second and pieces:
        steps.append(_pieces(of_pieces, pieces, bottom))
    if not pieces:
        question = _("No pieces are left, so count the wholes. What is {sum}?")
        return [*steps, work_out(of_wholes, question).because(_WHOLES_APART)]
    if m and n:
        steps.append(work_out(of_wholes, _("Now the wholes. What is {sum}?")).because(_WHOLES_APART))
    return [*steps, _together(wholes, pieces, bottom)]


def _regroup(wholes: int, top: int, needed: int, bottom: int) -> Draft:
    before, after = joined(wholes, top, bottom), joined(wholes - 1, top + bottom, bottom)
    gap = f"{wholes - 1} ?/{bottom}" if wholes > 1 else f"?/{bottom}"
    return (
        ask(
            "regroup",
            _(
                "We need more pieces to take away {needed}. "
                "Break up one whole: {before} = {gap}. What number goes on top?"
            ),
            _("One whole makes {bottom} more pieces. What is {sum}?"),
            _("One whole makes {bottom} pieces, so {before} = {after}."),
            top + bottom,
            accepts=[after, fraction(top + bottom, bottom)],
            needed=fraction(needed, bottom),
            before=before,
            after=after,
            gap=gap,
            bottom=bottom,
            sum=plus(top, bottom),
        )
        .establishing(before, after)
        .because(
            _(
                "There are too few pieces to take {needed} away. "
                "A whole is the same as {bottom} pieces, so breaking it up gives us more without changing the amount."
            )
        )
    )


def _pieces(calculation: t.Node, count: int, bottom: int) -> Draft:
    """Their sum or difference, left over the same bottom."""
    step = work_out(calculation)
    result = fraction(count, bottom)
    question = _("Work with the pieces first. What is {sum}?")
    asked = ask("pieces", question, step.nudge, _("{sum} = {answer}."), result, sum=calculation)
    return asked.establishing(calculation, result).because(_WHOLES_APART)


def _together(wholes: int, pieces: int, bottom: int) -> Draft:
    total = t.Add(decimal(wholes), fraction(pieces, bottom))
    size, rest = divmod(value_of(total), 1)
    answer = joined(int(size), rest.numerator, rest.denominator)
    if pieces < bottom:
        question = _("Now put the parts together: what is {sum}?")
        nudge = _("Write the wholes, and then the fraction next to them. What mixed number is {sum}?")
        purpose = _(
            "We work out the wholes and the pieces separately, but both belong to the same amount, so the "
            "answer needs both."
        )
    else:
        question = _("{pieces} has enough pieces to make a whole. So what is {sum}?")
        nudge = _("Swap {bottom} of the pieces for one more whole. What is {sum} then?")
        purpose = _(
            "Every {bottom} pieces make a whole. "
            "Counting them with the wholes keeps the amount the same, and makes its size easier to see."
        )
    step = ask(
        "together", question, nudge, _("{sum} = {answer}."), answer, sum=total, pieces=total.right, bottom=bottom
    )
    return step.establishing(total, answer).because(purpose)


def _in_pieces(task: t.Binary, bottom: int, opening: list[Draft], onward: bool) -> Route:
    a, b = map(parts_of, t.children(task))
    first, second = (top * bottom // below for top, below in (a, b))
    alike = type(task)(fraction(first, bottom), fraction(second, bottom))
    total = fraction(value_of(alike) * bottom, bottom)
    renaming = [rename(parts, bottom) for parts in dict.fromkeys((a, b)) if parts[1] != bottom]
    steps = [*as_fractions(task), *opening, *renaming]
    if not steps and not onward:
        steps.append(_keep_bottom(alike, a, b))
    working = (
        _("Give both fractions the same bottom number: {chain}.")
        if renaming
        else _("The pieces are the same size, so only the tops change: {chain}.")
    )
    last = counted_up(alike, total, _("Now count the pieces. What is {sum}?")).because(COUNTING_PIECES)
    return route([*steps, last], working, task, alike, total, last.answer)


def _keep_bottom(alike: t.Node, a: Parts, b: Parts) -> Draft:
    return ask(
        "keep_bottom",
        _("The pieces in {alike} are all the same size. What bottom number do you keep?"),
        _("The bottom number tells the size of the pieces, and that does not change. What is it in {first}?"),
        _("The size of the pieces does not change, so the bottom stays {answer}."),
        a[1],
        figure=bars(a, b),
        alike=alike,
        first=written(a),
    ).because(
        _(
            "The bottom number names the size of the pieces. "
            "Putting pieces together or taking some away changes how many there are, but never their size."
        )
    )
