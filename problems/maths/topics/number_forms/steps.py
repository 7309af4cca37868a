"""The same number in another form: mixed number, decimal, fraction or percent."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.fractions.adding import COUNTING_PIECES
from problems.maths.topics.fractions.steps import bars, improper, parts_of
from problems.maths.topics.number_forms.simplifying import common_factor
from problems.maths.topics.percents import steps as percents
from problems.maths.topics.percents.backwards import out_of_a_hundred
from problems.maths.topics.whole_numbers.multiplying import fit_and_remainder
from problems.maths.working.drafts import Draft, Line, Place, Route, ask, decimal, route, told
from problems.maths.working.sums import fraction, over, times, value_of, work_out

_FULL_GROUPS = _(
    "It takes {b} pieces to make a whole, so each full group of {b} among the {a} pieces is another whole."
)
_SPARE_PIECES = _(
    "The pieces left over are too few to make another whole, so they stay as the fraction in the mixed number."
)
_PIECES_AND_SIZE = _(
    "A fraction's top counts the little parts, and its bottom tells how many fill a whole. "
    "So it can show exactly the same amount as {written}."
)
_SIMPLER = _(
    "{factor} goes into both {top} and {bottom}. "
    "Dividing both by it joins the pieces into bigger ones, so the same amount has simpler numbers."
)


def to_mixed(written: t.Node) -> Iterator[Route]:
    wholes, rest = divmod(abs(value_of(written)), 1)
    if not wholes or not rest:
        return
    size = t.unsigned(written)
    mixed = t.Mixed(int(wholes), rest.numerator, rest.denominator)
    if isinstance(size, t.Frac):
        top, bottom = parts_of(size)
        fit, left = fit_and_remainder(top, bottom)
        steps = [fit.because(_FULL_GROUPS), left.because(_SPARE_PIECES)]
        question = _("Each full group of {bottom} makes a whole. What is {written} as a mixed number?")
        nudge = _("Write the number of wholes, then the leftover pieces over {bottom}. What do you get?")
    else:
        steps, bottom = _wholes_and_rest(size, int(wholes), rest), rest.denominator
        question = _("Now put the wholes back in front. What is {written} as a mixed number?")
        nudge = _("Write the wholes, and then the fraction next to them. What mixed number is {sum}?")
    long = t.Add(decimal(wholes), t.number(rest))
    answer = mixed if value_of(written) > 0 else t.Neg(mixed)
    last = ask(
        "to_mixed", question, nudge, _("{written} = {answer}."), answer, written=written, bottom=bottom, sum=long
    ).because(
        _(
            "A mixed number shows the same amount as {written}, with the wholes in front and the rest as a fraction. "
            "It makes the size easy to see."
        )
    )
    yield route([*steps, last], _("Take out the wholes: {chain}."), size, long, mixed)


def _wholes_and_rest(number: t.Node, wholes: int, rest: Fraction) -> list[Draft]:
    keeping = ask(
        "wholes_of_decimal",
        _("Start with the wholes. How many wholes are in {number}?"),
        _("The wholes come before the decimal point. What comes before the point in {plain}?"),
        _("{number} has {answer} wholes, and {rest} more."),
        wholes,
        number=number,
        plain=value_of(number),
        rest=rest,
    ).because(
        _(
            "A mixed number keeps its wholes in front, just as a decimal does. "
            "Only the part smaller than a whole has to become a fraction."
        )
    )
    return [keeping, *(step for found in to_fraction(decimal(rest)) for step in found.steps)]


def from_mixed(written: t.Node) -> Iterator[Route]:
    if isinstance(written, t.Mixed):
        wholes, top, bottom = written.whole, written.top, written.bottom
        question = _("Each whole has {bottom} parts. How many parts are in the whole number, {wholes}?")
        first = work_out(times(wholes, bottom), question, bottom=bottom, wholes=wholes).because(
            _(
                "An improper fraction counts only pieces, so the wholes have to be cut up too. "
                "The bottom number tells us each whole makes {bottom} pieces."
            )
        )
        long = t.Add(fraction(wholes * bottom, bottom), fraction(top, bottom))
        last = work_out(long, _("Now count the pieces. What is {sum}?")).because(COUNTING_PIECES)
        yield route([first, last], _("Cut the wholes into parts: {chain}."), written, long, last.answer)


def to_decimal(written: t.Node) -> Iterator[Route]:
    if isinstance(written, t.Percent):
        last = work_out(
            over(value_of(written.operand), 100),
            _("So {written} is {sum}. What is that as a decimal?"),
            written=written,
        ).because(
            _(
                "Percent means out of 100, so {written} counts hundredths. "
                "Dividing by 100 writes those hundredths as a decimal."
            )
        )
        working = _("Percent means out of a hundred: {chain}.")
        yield route([percents.hundred(), last], working, written, over(value_of(written.operand), 100), last.answer)
        return
    places = t.decimal_places(value_of(written))
    bottom = parts_of(written)[1]
    power = next((power for power in range(1, 7) if not 10**power % bottom), 0)
    if places and power and (power <= 2 or not bottom % 10):
        yield _in_tenths_or_hundredths(written, power)
    if places != 0:
        yield _by_dividing(written)


def _in_tenths_or_hundredths(written: t.Node, places: int) -> Route:
    value, unit = value_of(written), 10**places
    top, bottom = parts_of(written)
    steps = [improper(written)] if isinstance(t.unsigned(written), t.Mixed) else []
    scale = unit // bottom
    first = ask(
        "scale_to_power_of_ten",
        _("Decimals count in parts like {place}. What do you multiply the bottom, {bottom}, by to get {unit}?"),
        _("What is {unit} ÷ {bottom}?"),
        _("{bottom} × {answer} = {unit}."),
        scale,
        figure=bars((top, bottom)),
        place=Place(-places),
        bottom=bottom,
        unit=unit,
    ).because(
        _(
            "Decimal places count only tenths, hundredths and so on. "
            "{bottom} goes into {unit} exactly, so we can cut our pieces into {place}."
        )
    )
    second = work_out(times(top, scale), _("Multiply the top by {scale} too. What is {sum}?"), scale=scale).because(
        _(
            "Making the bottom {unit} cuts each piece into {scale}, so it takes {scale} times as many pieces "
            "to make the same amount."
        ),
        unit=unit,
    )
    steps += [first, second] if scale > 1 else [_bottom_of_decimal(places)]
    question = _("That counts {place}, so turn it into a decimal. What is {sum}?")
    last = work_out(over(top * scale, unit), question, place=Place(-places)).because(
        _(
            "It takes {unit} {place} to make a whole, so dividing by {unit} puts our count of {place} into the "
            "right decimal places."
        ),
        unit=unit,
    )
    working = _("Count in {place}: {chain}.")
    return route([*steps, last], working, written, fraction(top * scale, unit), value, place=Place(-places))


def _by_dividing(written: t.Node) -> Route:
    top, bottom = parts_of(written)
    steps = [improper(written)] if isinstance(t.unsigned(written), t.Mixed) else []
    divisor = ask(
        "bar_means_divide",
        _("A fraction bar means divide. In {single}, which number do you divide by?"),
        _("We divide the top by the bottom. Which number is on the bottom of {single}?"),
        _("{single} means {sum}."),
        bottom,
        accepts=[over(top, bottom)],
        single=fraction(top, bottom),
        sum=over(top, bottom),
    ).because(
        _(
            "A fraction is what each person gets when the top is shared equally among as many people as the "
            "bottom says. So dividing gives the same amount as a decimal."
        )
    )
    last = work_out(
        over(top, bottom), _("Divide, putting zeros after the point as you need them. What is {sum}?")
    ).because(
        _(
            "Zeros after the point do not change {top}. "
            "They let us trade leftovers for tenths, hundredths and so on, so the sharing can go on."
        ),
        top=top,
    )
    return told([*steps, divisor, last])


def _bottom_of_decimal(places: int) -> Draft:
    return ask(
        "bottom_of_decimal",
        _("We are counting in {place}. How many decimal places does that need?"),
        _("After the point come tenths, then hundredths, then thousandths. In which position are the {place}?"),
        _("The {place} are in position {answer} after the decimal point."),
        places,
        place=Place(-places),
    ).because(_("A decimal has no bottom number, so the place of its last digit has to show the size of the pieces."))


def to_percent(written: t.Node) -> Iterator[Route]:
    value = value_of(written)
    if not isinstance(written, t.Num):
        top, bottom = map(Fraction, parts_of(written))
        opening = [improper(written)] if isinstance(written, t.Mixed) else [percents.hundred()] * (bottom == 100)
        if 100 % bottom and bottom % 100 and t.decimal_places(value) and top > 0:
            # No whole number takes the bottom to 100, so the way is through the decimal.
            yield told([*_by_dividing(written).steps, _in_hundredths(decimal(value))])
        yield from (told([*opening, *steps]) for steps in out_of_a_hundred(top, bottom) if top > 0)
        return
    last = _in_hundredths(written)
    working = _("Percent means out of a hundred: {chain}.")
    yield route([percents.hundred(), last], working, written, fraction(100 * value, 100), last.answer)


def _in_hundredths(written: t.Node) -> Draft:
    value = value_of(written)
    return ask(
        "to_percent",
        _("A percent counts hundredths. What is {written} as a percent?"),
        _("Work out {sum}. What percent does that make?"),
        _("{sum} = {number}, so it is {answer}."),
        percents.percent(100 * value),
        written=written,
        sum=times(value, 100),
        number=100 * value,
    ).because(
        _(
            "Percent means out of 100, and a whole has 100 hundredths. "
            "So the number of hundredths in {written} is its percent."
        )
    )


def _from_a_mixed_percent(written: t.Percent) -> Route:
    """8 3/4% is 35/4 ÷ 100."""
    top, bottom = parts_of(written.operand)
    question = _("Percent means out of a hundred, so divide by 100. What is {sum}, in its simplest form?")
    purpose = _(
        "The percent sign stands for “out of 100”, so dividing by 100 does its job and leaves a plain fraction."
    )
    last = work_out(t.Div(fraction(top, bottom), decimal(100)), question).because(purpose)
    return told([improper(written.operand), last])


def to_fraction(written: t.Node) -> Iterator[Route]:
    if isinstance(written, t.Percent) and isinstance(written.operand, t.Mixed):
        yield _from_a_mixed_percent(written)
        return
    value = value_of(written)
    places = max(t.decimal_places(value) or 0, 2 * isinstance(written, t.Percent))
    if not places:
        return
    top, bottom = int(value * 10**places), 10**places
    first = ask(
        "bottom_from_place",
        _("Look at the place of the last digit in {written}. How many of those little parts make a whole?"),
        _("That digit counts {place}. How many {place} make a whole?"),
        _("There are {answer} {place} in a whole, so that goes on the bottom."),
        bottom,
        written=written,
        place=Place(-places),
    ).because(
        _(
            "A decimal counts equal parts of a whole, and its last place tells their size. "
            "The number of those parts in a whole is the bottom of our fraction."
        )
    )
    steps = [percents.hundred() if isinstance(written, t.Percent) and places == 2 else first]
    factor = gcd(top, bottom)
    if factor > 1:
        as_it_comes = Line(_("So we have {raw}."), {"raw": fraction(top, bottom)})
        steps.append(common_factor(top, bottom).choosing("").led_by(as_it_comes))
        question = _("Divide the top and the bottom by {factor}. What is {written} as a fraction?")
        nudge = _("The new top is {new_top} and the new bottom is {new_bottom}. What does that make?")
    else:
        question = _("So what is {written} as a fraction?")
        nudge = _(
            "The top is the number of little parts, and the bottom is how many make a whole. What fraction is that?"
        )
    last = ask(
        "to_fraction",
        question,
        nudge,
        _("{written} = {answer}."),
        t.number(value),
        new_top=over(top, factor),
        new_bottom=over(bottom, factor),
        top=top,
        bottom=bottom,
        factor=factor,
        written=written,
    ).because(_SIMPLER if factor > 1 else _PIECES_AND_SIZE)
    yield route(
        [*steps, last.establishing(written, t.number(value))],
        _("Count in {place}: {chain}."),
        written,
        fraction(top, bottom),
        last.answer,
        place=Place(-places),
    )
