"""Writing numbers in one form, so that they can be compared."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.fractions.adding import split
from problems.maths.topics.fractions.steps import bars, common_bottom, from_decimal, improper, parts_of, rename
from problems.maths.working.drafts import Draft, Line, Place, Term, ask, decimal, shown
from problems.maths.working.sums import fraction, value_of

_LONGEST_DECIMAL = 4
_MORE_PIECES = _("When the pieces are the same size, more pieces make a larger number.")
_FROM_THE_LEFT = _("Start from the left. The first place where the digits differ decides it.")
_ON_A_LINE = _("Mark each number on a number line, and see which is farther to the right.")

_BIG_PLACES_FIRST = _(
    "A bigger digit in a place outweighs all the digits to its right. "
    "So the first place where the digits differ decides which number is larger."
)
_BY_POSITION = _(
    "On a number line, position shows size, even for negatives. "
    "Numbers grow toward the right, so the farther below zero a number is, the smaller it is."
)
_SAME_FORM = _(
    "Numbers written in different ways are hard to compare. "
    "As decimals they keep their values, and we can compare them place by place."
)


@dataclass(frozen=True)
class Way:
    """What the student has chosen, if anything: a common `bottom`, or to work in `decimals`."""

    bottom: int = 0
    decimals: bool = False
    counting: bool = False  # In hundredths, say. The decimal of the larger number would be the answer already.


def made_alike(numbers: Sequence[t.Node], way: Way) -> tuple[list[Draft], str]:
    """The steps that put the numbers in one form, and advice on how to compare them then."""
    negatives = [number for number in numbers if value_of(number) < 0]
    if not negatives:
        return _without_signs(numbers, way)
    sizes = [t.unsigned(number) for number in numbers]
    sign_decides = len(negatives) == 1 and len(numbers) == 2
    steps = [] if sign_decides or _all_whole(sizes) else _without_signs(sizes, way)[0]
    return [*steps, _way_up()], _ON_A_LINE


def behind(advice: str) -> str:
    """Why the advice of `made_alike` works. Advice about pieces and wholes is its own reason."""
    return {_FROM_THE_LEFT: _BIG_PLACES_FIRST, _ON_A_LINE: _BY_POSITION}.get(advice, advice)


def _without_signs(numbers: Sequence[t.Node], way: Way) -> tuple[list[Draft], str]:
    numbers = list(dict.fromkeys(numbers))
    if all(isinstance(number, t.Num) for number in numbers):
        return _in_digits(numbers), _FROM_THE_LEFT
    has_decimal = any(map(t.is_decimal, numbers))
    places = [t.decimal_places(value_of(number)) for number in numbers]
    longest = max(_LONGEST_DECIMAL + 1 if each is None else each for each in places)
    in_decimals = has_decimal and not way.bottom and longest <= _LONGEST_DECIMAL
    if in_decimals and way.counting:
        return _counting(numbers, longest), _MORE_PIECES
    if way.decimals or in_decimals:
        return [_as_decimal(number) for number in numbers if not isinstance(number, t.Num)], _FROM_THE_LEFT
    return _in_fractions(numbers, way.bottom)


def _all_whole(numbers: Sequence[t.Node]) -> bool:
    return all(isinstance(number, t.Num) and not number.places for number in numbers)


def _way_up() -> Draft:
    return ask(
        "way_up",
        _("Picture a number line. Do the numbers get larger as you go left or as you go right?"),
        _("Think of counting up from zero along a ruler. Do you move left or right?"),
        _("Numbers get larger to the right, and that is true below zero too."),
        Term.RIGHT,
    ).because(_BY_POSITION)


def _in_digits(numbers: Sequence[t.Node]) -> list[Draft]:
    lengths = [number.places for number in numbers if isinstance(number, t.Num)]
    shares_wholes = len({int(value_of(number)) for number in numbers}) < len(numbers)
    if shares_wholes and len(set(lengths)) > 1:
        shorter = [number for number, each in zip(numbers, lengths, strict=True) if each < max(lengths)]
        return _counting(numbers if len(numbers) == 2 else shorter, max(lengths))
    return by_place(numbers) if len(numbers) == 2 else []


def _counting(numbers: Sequence[t.Node], places: int) -> list[Draft]:
    first, *others = (_count(number, places) for number in numbers)
    return [first.led_by(Line(_("Let's count in {piece}."), {"piece": Place(-places)})), *others]


def by_place(numbers: Sequence[t.Node]) -> list[Draft]:
    """The digits in the first place where the numbers differ."""
    values = [abs(value_of(number)) for number in numbers]
    highest = len(str(int(max(values)))) - 1
    for power in range(highest, -_LONGEST_DECIMAL - 1, -1):
        digits = [int(value / Fraction(10) ** power) % 10 for value in values]
        if len(set(digits)) > 1:
            first, *others = (_digit(number, power, digit) for number, digit in zip(numbers, digits, strict=True))
            opening = (
                _("Start from the left.")
                if power == highest
                else _("From the left, the digits match until the {place}.")
            )
            return [first.led_by(Line(opening, {"place": Place(power)})), *others]
    return []


def _digit(number: t.Node, power: int, digit: int) -> Draft:
    return ask(
        f"digit_of_{shown(number)}",
        _("Which digit is in the {place} place of {number}?"),
        _("Line the numbers up by place. An empty place counts as 0. What is in the {place} place of {number}?"),
        _("{number} has {answer} in the {place} place."),
        digit,
        number=number,
        place=Place(power),
    ).because(_BIG_PLACES_FIRST)


def _as_decimal(number: t.Node) -> Draft:
    value = value_of(number)
    top, bottom = (value * 100, 100) if isinstance(number, t.Percent) else parts_of(number)
    division = t.Div(decimal(top), decimal(bottom))
    if (t.decimal_places(value) or 0) <= _LONGEST_DECIMAL and t.decimal_places(value) is not None:
        question, reason = _("Decimals are easy to compare. What is {number} as a decimal?"), _("{number} = {answer}.")
        step = ask(
            "as_decimal", question, _("What is {sum}?"), reason, decimal(value), number=number, sum=division
        ).because(_SAME_FORM)
        return step.establishing(number, decimal(value))
    return ask(
        "as_decimal",
        _("Decimals are easy to compare. What is {number} as a decimal, to three places?"),
        _("Work out {sum}, and stop after three decimal places. What do you get?"),
        _("{number} is about {answer}."),
        decimal(round(value, 3)),
        accepts=[decimal(Fraction(int(value * 1000), 1000))],
        number=number,
        sum=division,
    ).because(_SAME_FORM)


def _count(number: t.Node, places: int) -> Draft:
    count = value_of(number) * 10**places
    wholes, rest = divmod(int(count), 10**places)
    return (
        ask(
            "count_pieces",
            _("How many {piece} make {number}?"),
            _("One whole has {whole} of these pieces. What is {sum}?"),
            _("{number} is {answer} {piece}."),
            count,
            accepts=[t.Num(value_of(number), f"{wholes}.{rest:0{places}}")],
            number=number,
            piece=Place(-places),
            whole=10**places,
            sum=t.Mul(number, decimal(10**places)),
        )
        .establishing(number, fraction(count, 10**places))
        .because(
            _(
                "A number with more digits can look bigger when it is not. "
                "Counting each number in {piece} makes the pieces the same size, so the counts compare fairly."
            )
        )
    )


def _in_fractions(numbers: Sequence[t.Node], chosen: int) -> tuple[list[Draft], str]:
    wholes = [split(number)[0] for number in numbers if isinstance(number, t.Mixed)]
    if len(wholes) == len(numbers) == len(set(wholes)) and not chosen:
        return [_wholes_in(number) for number in numbers], _("The number with more wholes is the larger.")
    same_wholes = len(wholes) == len(numbers) and len(set(wholes)) == 1
    parts = [split(number)[1] if same_wholes else parts_of(number) for number in numbers]
    tops, bottoms = map(set, zip(*parts, strict=True))
    steps = [improper(number) for number in numbers if isinstance(number, t.Mixed) and not same_wholes]
    steps += [from_decimal(number) for number in numbers if isinstance(number, t.Num) and number.places]
    bottom = chosen or lcm(*bottoms)
    if bottoms == {bottom}:
        return steps or [_same_pieces(numbers[0], bottom)], _MORE_PIECES
    if len(tops) == 1 and not chosen and not steps:
        return [_same_count(parts)], _("With the same number of pieces, bigger pieces make a larger number.")
    if not chosen and len(bottoms - {1}) > 1:
        steps.append(common_bottom(*parts))
    steps += [rename(each, bottom) for each in parts if each[1] != bottom]
    if same_wholes:
        steps[0] = steps[0].led_by(Line(_("The wholes are the same, so compare the fractions."), {}))
    return steps, _MORE_PIECES


def _wholes_in(number: t.Node) -> Draft:
    return ask(
        f"wholes_of_{shown(number)}",
        _("How many wholes are in {number}?"),
        _("The wholes are written in front of the fraction. What is in front in {number}?"),
        _("The number of wholes in {number} is {answer}."),
        split(number)[0],
        number=number,
    ).because(
        _(
            "The fraction in a mixed number is less than a whole, so it cannot make up for having fewer wholes. "
            "Different wholes settle the comparison."
        )
    )


def _same_pieces(number: t.Node, bottom: int) -> Draft:
    return ask(
        "same_pieces",
        _("Look at the bottom numbers. Are the pieces all the same size?"),
        _("The bottom of {number} tells the size of its pieces. Is every bottom number {bottom}?"),
        _("The pieces are the same size, so we only compare the tops."),
        Term.YES,
        number=number,
        bottom=bottom,
    ).because(
        _(
            "Counting pieces is a fair way to compare only when they are the same size, and the bottom numbers "
            "tell their size."
        )
    )


def _same_count(parts: Sequence[tuple[int, int]]) -> Draft:
    return ask(
        "same_count",
        _("The tops are the same. When a whole is cut into more pieces, does each piece get bigger or smaller?"),
        _("Think of one pizza for more and more friends. Does each slice get bigger or smaller?"),
        _("More pieces in a whole means smaller pieces."),
        Term.SMALLER,
        figure=bars(*((0, bottom) for _top, bottom in parts)),
    ).because(
        _(
            "Each fraction has the same number of pieces, so only their size can make a difference. "
            "The more pieces share a whole, the less there is in each."
        )
    )
