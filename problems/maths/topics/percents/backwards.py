"""Percent problems in which the whole, or the percent itself, is what is missing."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.percents.steps import EQUAL_PARTS, as_decimal, in_the_whole, one_piece, percent
from problems.maths.working.drafts import Draft, Route, Sentences, ask, decimal, told
from problems.maths.working.sums import moved, over, times, value_of, work_out

# What the steps are for.
_TO_MEASURE_WITH = _("{wanted}% is an easy piece to measure {part} with.")
_UNDOING = _(
    "Taking {share}% of the whole multiplies it by {decimal}. "
    "We know the result, {amount}, so dividing takes us back to the whole."
)
_ALREADY_A_HUNDRED = _("Percent means out of 100. The whole here is already 100, so nothing needs to be scaled.")
_SAME_SHARE = _(
    "Changing the part and the whole in the same way keeps the share the same. "
    "Once the whole is 100, the part is the percent."
)
_GROUP_BY_GROUP = _(
    "{part} is made of groups of {each}, and each one is {piece}% of the whole. "
    "Their percents add up just as the groups do."
)
_ONE_GROUP = _(
    "The whole is 100%, and {part} is one of its {groups} equal groups. So it gets an equal share of the 100%."
)
_PERCENT_ALONE = _(
    "The cross products are equal, so {everything} times the percent makes {product}. "
    "Dividing undoes the multiplying and leaves the percent."
)
_COUNTING_HUNDREDTHS = _(
    "Dividing shows what share of {everything} we have. "
    "A percent counts hundredths, and multiplying by 100 tells how many of them are in the share."
)


def whole(rate: t.Node, known: t.Node) -> Iterator[Route]:
    """28 is 35% of what number?"""
    share, amount = value_of(rate), value_of(known)
    if min(share, amount) <= 0 or share == 100:
        return
    for piece in _pieces(share):
        if t.decimal_places(amount * piece / share) is not None:
            yield told(_by_way_of(piece, share, amount))
    question = _("So {decimal} times the whole is {amount}. Divide to undo that. What is {sum}?")
    reason = _("The whole is {sum} = {answer}.")
    yield told(
        [
            as_decimal(share),
            work_out(over(amount, share / 100), question, reason, decimal=share / 100, amount=amount).because(
                _UNDOING, share=share
            ),
        ]
    )


def original(way: int, rate: t.Node, result: t.Node) -> Iterator[Route]:
    """The amount before an increase (`way` is 1) or a decrease (-1)."""
    share = 100 + way * value_of(rate)
    first = (
        ask(
            "percent_now",
            _("The original amount is 100%, and it goes up by {rate}%. What percent is the new amount?")
            if way > 0
            else _("The original amount is 100%, and it goes down by {rate}%. What percent is the new amount?"),
            _("What is {sum}?"),
            _("The new amount is {sum} = {answer}% of the original."),
            share,
            accepts=[percent(share)],
            rate=rate,
            sum=moved(100, way * value_of(rate)),
        )
        .because(
            _(
                "The {rate}% is a share of the original amount, which counts as 100% and is unknown. "
                "Knowing what percent of it {result} is lets us work back to it."
            ),
            result=result,
        )
        .establishing(moved(100, way * value_of(rate)), decimal(share))
    )
    yield from (told([first, *found.steps]) for found in whole(decimal(share), result))


def error(estimate: t.Node, actual: t.Node) -> Iterator[Route]:
    low, high = sorted((estimate, actual), key=value_of)
    gap = work_out(
        t.Sub(high, low), _("First find how far off it is. What is {sum}?"), _("The error is {sum} = {answer}.")
    ).because(
        _(
            "Percent error tells how big a miss is compared with the true amount. "
            "So we need the size of the miss, whether it is too high or too low."
        )
    )
    true = ask(
        "true_amount",
        _("We compare the error with the true amount. Which amount is that?"),
        _("One number is a guess or a measurement. Is the true one {low} or {high}?"),
        _("The true amount is {answer}, so that is the whole, the 100%."),
        actual,
        low=low,
        high=high,
    ).because(
        _(
            "The same miss matters more for a small amount than for a big one. "
            "The true amount is what the estimate aims at, so it counts as the whole."
        )
    )
    if difference := value_of(high) - value_of(low):
        yield from (told([gap, true, *steps]) for steps in out_of_a_hundred(difference, value_of(actual)))


def _pieces(share: Fraction) -> list[int]:
    """The percents to go by way of, easiest first."""
    if share.denominator > 1:
        return []
    best = gcd(int(share), 100)
    return [piece for piece in dict.fromkeys((best if best > 4 else 1, 10, 5, 1)) if not share % piece and piece < 100]


def _by_way_of(piece: int, share: Fraction, amount: Fraction) -> list[Draft]:
    count, each = share / piece, amount * piece / share
    question = _("{share}% of the whole is {amount}, and {share}% is {count} groups of {piece}%. How much is {piece}%?")
    reason = _("{piece}% is {sum} = {answer}.")
    one = work_out(over(amount, count), question, reason, share=share, amount=amount, count=count, piece=piece).because(
        _(
            "{piece}% fits evenly into both {share}% and 100%, so it is a bridge to the whole. "
            "Sharing {amount} among the {count} equal groups shows what one is worth."
        )
    )
    question, reason = _("{piece}% is {each}. So how much is the whole?"), _("The whole is {sum} = {answer}.")
    last = work_out(times(100 // piece, each), question, reason, piece=piece, each=each).because(
        _(
            "The whole is 100%, which is {groups} groups of {piece}%. "
            "Each group is worth {each}, so all of them together make the whole."
        ),
        groups=100 // piece,
    )
    return [*([one] if count != 1 else []), in_the_whole(piece), last]


def rate(known: t.Node, total: t.Node) -> Iterator[Route]:
    """What percent of 24 is 18?"""
    part, everything = value_of(known), value_of(total)
    if min(part, everything) > 0 and part != everything:
        opening = [_which_is_whole(part, everything)]
        yield from (told([*opening, *steps]) for steps in out_of_a_hundred(part, everything))


def _which_is_whole(part: Fraction, everything: Fraction) -> Draft:
    return ask(
        "which_is_whole",
        _("A percent compares a part with a whole. Which number is the whole, the 100%?"),
        _("We want to know what percent of the whole we have. Is the whole {low} or {high}?"),
        _("We compare {part} with {answer}, so {answer} is the whole."),
        everything,
        part=part,
        low=min(part, everything),
        high=max(part, everything),
    ).because(
        _(
            "A percent is always a percent of something. "
            "The amount we compare with counts as 100%, and the other amount is measured against it."
        )
    )


def change(old: t.Node, new: t.Node) -> Iterator[Route]:
    """What is the percent change from 40 to 46?"""
    low, high = sorted((old, new), key=value_of)
    difference = value_of(high) - value_of(low)
    if not difference or value_of(old) <= 0:
        return
    gap = work_out(
        t.Sub(high, low), _("First find how much it changed. What is {sum}?"), _("The change is {sum} = {answer}.")
    ).because(
        _(
            "A percent change measures only what is gained or lost. "
            "The gap between the old and new amounts is the part we turn into a percent."
        )
    )
    start = ask(
        "starting_amount",
        _("We compare the change with the amount at the start. Which amount is that?"),
        _("Which came first, {low} or {high}?"),
        _("We started with {answer}, so that is the whole, the 100%."),
        old,
        low=low,
        high=high,
    ).because(
        _(
            "The same change is a big deal for a small amount and hardly matters for a large one. "
            "The change happens to the starting amount, so it counts as the whole."
        )
    )
    yield from (told([gap, start, *steps]) for steps in out_of_a_hundred(difference, value_of(old)))


def out_of_a_hundred(part: Fraction, everything: Fraction) -> Iterator[list[Draft]]:
    """Ways from a part and a whole to the percent. None stops at the decimal, which is the answer in another form."""
    share = 100 * part / everything
    if everything == 100:
        yield [
            _as_percent(decimal(part), _("So what percent is {part} out of 100?"), part=part).because(
                _ALREADY_A_HUNDRED
            )
        ]
        return
    if not 100 % everything or (not everything % 100 and everything <= 1000):
        yield _scaled(part, everything)
    for piece in (10, 25):
        if not share % piece and everything * piece > 100 and not everything * piece % 100 and share < 200:
            yield _counted_in(Fraction(piece), part, everything)
    yield from_the_decimal(part, everything)
    yield crossing(part, everything)


def _as_percent(calculation: t.Node, question: Sentences, **fields: Fraction | t.Node) -> Draft:
    number = value_of(calculation)
    nudge = _("Work out {sum}. What percent does that make?")
    reason = _("{sum} = {number}, so it is {answer}.")
    if t.is_literal(calculation):
        nudge, reason = (
            _("Percent means out of a hundred. What percent is that?"),
            _("{number} out of 100 is {answer}."),
        )
    return ask(
        "as_percent",
        question,
        nudge,
        reason,
        percent(number),
        accepts=(),
        figure=None,
        sum=calculation,
        number=number,
        **fields,
    )


def _scaled(part: Fraction, everything: Fraction) -> list[Draft]:
    if everything < 100:
        factor, change = over(100, everything), times(part, 100 / everything)
        question, reason = _("What do you multiply {a} by to get {c}?"), _("{a} × {answer} = {c}.")
    else:
        factor, change = over(everything, 100), over(part, everything / 100)
        question, reason = _("What do you divide {a} by to get {c}?"), _("{a} ÷ {answer} = {c}.")
    scale = work_out(factor, (_("Percent means out of a hundred."), question), reason, a=everything, c=100).because(
        _(
            "A percent tells what the part would be if the whole were 100. "
            "Finding what turns {a} into 100 shows what to do to the part."
        )
    )
    return [
        scale,
        _as_percent(change, _("Now do the same to {part}. What percent do you get?"), part=part).because(_SAME_SHARE),
    ]


def _counted_in(piece: Fraction, part: Fraction, everything: Fraction) -> list[Draft]:
    each = everything * piece / 100
    if part == each:
        return _one_in_so_many(part, everything)
    fitting = work_out(over(part, each), _("How many groups of {each} make {part}?"), each=each, part=part).because(
        _(
            "Each group of {each} is {piece}% of the whole, "
            "so counting how many fit into {part} measures it in steps of "
            "{piece}%."
        ),
        piece=piece,
    )
    question = _("Each of those groups is {piece}%. So what percent is {part}?")
    return [
        one_piece(piece, everything).because((_TO_MEASURE_WITH, EQUAL_PARTS), part=part),
        fitting,
        _as_percent(times(part / each, piece), question, piece=piece, part=part).because(_GROUP_BY_GROUP, each=each),
    ]


def _one_in_so_many(part: Fraction, everything: Fraction) -> list[Draft]:
    fitting = work_out(
        over(everything, part), _("How many groups of {each} make {part}?"), each=part, part=everything
    ).because(
        _(
            "Seeing how many times {each} fits into the whole, {part}, tells us what fraction of the whole it is. "
            "A simple fraction is easy to turn into a percent."
        )
    )
    question = _("Those groups share the 100% equally. What percent is one of them?")
    return [
        fitting,
        _as_percent(over(100, everything / part), question).because(_ONE_GROUP, part=part, groups=everything / part),
    ]


def crossing(part: Fraction, everything: Fraction) -> list[Draft]:
    question = _("Write it as a proportion: {part} out of {everything} is ? out of 100. Cross-multiply. What is {sum}?")
    reason = _("Cross-multiply: {sum} = {answer}.")
    product = work_out(times(part, 100), question, reason, part=part, everything=everything).because(
        _(
            "A percent is the same share written out of 100. "
            "Equal fractions have equal cross products, so this product also equals {everything} times the percent."
        )
    )
    question = _("Now divide {product} by the whole, {everything}. What percent do you get?")
    return [
        product,
        _as_percent(over(100 * part, everything), question, product=100 * part, everything=everything).because(
            _PERCENT_ALONE
        ),
    ]


def from_the_decimal(part: Fraction, everything: Fraction) -> list[Draft]:
    question = _("Divide {part} by {everything}, and multiply by 100. What percent do you get?")
    return [
        _as_percent(t.Mul(over(part, everything), decimal(100)), question, part=part, everything=everything).because(
            _COUNTING_HUNDREDTHS
        )
    ]
