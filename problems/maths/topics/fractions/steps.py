"""The steps that all work with fractions is made of."""

from functools import partial
from math import lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import fraction_bars
from problems.maths.working.drafts import Draft, Drawing, ask, decimal, shown
from problems.maths.working.sums import (
    fraction,
    is_slashed_division,
    result_of,
    times,
    value_of,
    work_out,
)

Parts = tuple[int, int]

_SAME_SIZE = _("Fractions are easy to combine or compare when their pieces are the same size.")
RECUT = _(
    "Cutting smaller pieces keeps the amount the same, so the top is multiplied by whatever takes the bottom "
    "from {below} to {bottom}."
)
_WHOLES_CUT = _("Cutting each whole into {bottom} pieces keeps the amount the same.")


def parts_of(node: t.Node) -> Parts:
    """Top and bottom as written, with the sign on top."""
    value = value_of(node)
    match t.unsigned(node):
        case t.Frac(right=below):
            bottom = abs(int(value_of(below)))
        case t.Mixed(bottom=bottom):
            pass
        case _:
            bottom = value.denominator
    return int(value * bottom), bottom


def bars(*fractions: Parts) -> Drawing:
    return partial(fraction_bars, fractions)


def improper(mixed: t.Node) -> Draft:
    top, bottom = parts_of(mixed)
    wholes, rest = divmod(abs(top), bottom)
    return (
        ask(
            "improper",
            _("Let's write {mixed} as a single fraction, ?/{bottom}. What number goes on top?"),
            _("Each whole has {bottom} parts. What is {sum}?"),
            _("{sum} = {answer}, so {mixed} = {single}."),
            abs(top),
            accepts=[fraction(top, bottom), fraction(abs(top), bottom)],
            mixed=t.unsigned(mixed),
            bottom=bottom,
            sum=t.Add(times(wholes, bottom), decimal(rest)),
            single=fraction(abs(top), bottom),
        )
        .establishing(t.unsigned(mixed), fraction(abs(top), bottom))
        .because(
            _(
                "A number is easier to work with when it is all pieces of the same size. "
                "Each whole can be cut into {bottom} pieces without changing the amount."
            )
        )
    )


def rename(old: Parts, bottom: int) -> Draft:
    scale = bottom // old[1]
    return (
        ask(
            "rename",
            _("Fill in the blank: {old} = ?/{bottom}. What number goes on top?"),
            _(
                "To turn {old} into ?/{bottom}, the bottom was multiplied by {scale}, so the top must be too. "
                "What is {sum}?"
            )
            if old[1] > 1
            else _("Each whole has {bottom} parts. What is {sum}?"),
            _("{sum} = {answer}, so {old} = {new}."),
            old[0] * scale,
            accepts=[fraction(old[0] * scale, bottom)],
            figure=bars(old, (0, bottom)),
            old=written(old),
            bottom=bottom,
            scale=scale,
            sum=times(old[0], scale),
            new=fraction(old[0] * scale, bottom),
        )
        .establishing(written(old), fraction(old[0] * scale, bottom))
        .because((_SAME_SIZE, RECUT if old[1] > 1 else _WHOLES_CUT), below=old[1])
    )


def written(parts: Parts) -> t.Node:
    return fraction(*parts) if parts[1] > 1 else decimal(parts[0])


def common_bottom(*fractions: Parts) -> Draft:
    *others, big = sorted({bottom for _top, bottom in fractions} - {1})
    return (
        ask(
            "common_bottom",
            _("First we need pieces of the same size. What number do both {small} and {big} go into?"),
            _("Count up in jumps of {big}. What is the first number that {small} can go into too?"),
            _("{small} and {big} go into {answer}, so we can use it as the bottom number."),
            lcm(*others, big),
            figure=bars(*fractions),
            small=", ".join(map(str, others)),
            big=big,
        )
        .choosing("denominator")
        .because(
            _(
                "Pieces of different sizes cannot be counted together or compared by counting. "
                "A number that every bottom goes into gives a size of piece that fits each fraction exactly."
            )
        )
    )


def as_fractions(task: t.Binary) -> list[Draft]:
    """The steps that make a plain fraction of each mixed number or decimal in `task`."""
    sides = dict.fromkeys(map(t.unsigned, t.children(task)))
    return [improper(side) if isinstance(side, t.Mixed) else from_decimal(side) for side in sides if _is_compound(side)]


def _is_compound(number: t.Node) -> bool:
    return isinstance(number, t.Mixed) or (isinstance(number, t.Num) and number.value.denominator > 1)


def from_decimal(number: t.Node) -> Draft:
    answer = t.number(value_of(number))
    unit = 10 ** (t.decimal_places(value_of(number)) or 0)
    return (
        ask(
            "decimal_as_fraction",
            _("Let's work in fractions. What is {number} as a fraction?"),
            _("The last digit of {number} counts pieces of size {piece}. What fraction do all its pieces make?"),
            _("{number} = {answer}."),
            answer,
            number=number,
            piece=fraction(1, unit),
        )
        .establishing(number, answer)
        .because(
            _(
                "Numbers are easier to work with when they are written the same way. "
                "A decimal already counts equal pieces of a whole, so it can be a fraction too."
            )
        )
    )


def counted_up(calculation: t.Node, raw: t.Node, question: str) -> Draft:
    """A step whose reason shows the result as it comes, `raw`, and then simplified."""
    forms = dict.fromkeys(map(shown, (raw, result_of(calculation))))
    return work_out(calculation, question, _("{sum} = {chain}."), chain=" = ".join(forms))


def is_operation(line: t.Node) -> bool:
    """Whether `line` joins two written numbers, one or both a fraction or a mixed number. 6/3 is only a division."""
    if not isinstance(line, t.Add | t.Sub | t.Mul | t.Div) or not all(map(t.is_literal, t.children(line))):
        return False
    sides = [t.unsigned(side) for side in t.children(line)]
    if any(isinstance(side, t.Percent) for side in sides) or t.evaluate(line) is None:
        return False
    return any(isinstance(side, t.Frac | t.Mixed) and not is_slashed_division(side) for side in sides)
