"""Percents, by splitting the whole into equal pieces that are easy to find."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Line, Route, ask, decimal, shown, told
from problems.maths.working.sums import over, plus, times, value_of, work_out

# What the steps are for.
EQUAL_PARTS = _(
    "{pieces} groups of {wanted}% make the whole 100%, so {wanted}% is one of {pieces} equal parts of {amount}."
)
_TO_BUILD_FROM = _("{wanted}% is easy to find, and we can build {share}% from it.")
_HALF_AS_MUCH = _(
    "Half the percent is worth half as much. "
    "So splitting {first}% into 2 equal parts gives {wanted}% without starting over."
)
_PERCENTS_ADD = _(
    "Percents of the same whole can be added. {tens}% and 5% are easier to find, and together they make {wanted}%."
)
_SO_MANY_PIECES = _(
    "Every {first}% of {amount} is worth the same. "
    "It takes {count} of them to make {wanted}%, so {wanted}% is worth {count} times as much."
)
_AS_IT_STANDS = _("Each percent is taken of the amount as it stands at the time, which here is {amount}.")
_OF_THE_START = _("Both percents are taken of the starting {amount}, so neither one changes the other.")
_HUNDREDTHS = _("Percent means out of 100, so {wanted}% is the same as {decimal}.")
_SHARE_BY_MULTIPLYING = _(
    "{share}% and {decimal} are the same share. "
    "Multiplying {amount} by a share gives that much of it, just as multiplying by a half gives half of it."
)
_FRACTION_OF = _(
    "The fraction is the same share as the percent, and multiplying an amount by a fraction finds that share of it."
)


def percent(rate: Fraction | int) -> t.Node:
    return t.Percent(decimal(rate))


def percent_of(rate: t.Node, whole: t.Node) -> t.Node:
    return t.Mul(t.Percent(rate), whole)


def rate_and_whole(line: t.Node) -> tuple[t.Node, t.Node] | None:
    """The 35 and the 80 of 35% × 80, in either order."""
    if isinstance(line, t.Mul) and all(map(t.is_literal, t.children(line))):
        for one, other in (t.children(line), t.children(line)[::-1]):
            if isinstance(rate := t.ungroup(one), t.Percent) and not isinstance(t.unsigned(other), t.Percent):
                return rate.operand, t.ungroup(other)
    return None


def on_the_way(share: Fraction) -> list[Fraction]:
    """The percents that a teacher would find before `share`, in order."""
    if share in (1, 10, 25, 50):
        return []
    if not share % 25:
        return [Fraction(50 if not share % 50 else 25)]
    if share % 5:
        return [Fraction(1)]
    return _from_ten(share)


def _from_ten(share: Fraction) -> list[Fraction]:
    tens = share - share % 10
    return [each for each in dict.fromkeys((Fraction(10), tens, share % 10)) if each not in (0, share)]


def piece_rule(piece: Fraction) -> str:
    return f"percent_{shown(piece)}"


def part(rate: t.Node, whole: t.Node) -> Iterator[Route]:
    """What is 35% of 80? From easy percents, or else as a decimal."""
    share, amount = value_of(rate), value_of(whole)
    if share.denominator > 1 or (amount.denominator > 1 and share not in (10, 50)):
        yield _as_a_decimal(share, whole)
    if min(share, amount) > 0 and share.denominator == 1:
        from_ten = [] if share % 5 else _from_ten(share)
        plans = [on_the_way(share), *filter(None, [from_ten, [Fraction(1)] * (share != 1)])]
        yield from (_built_up(share, amount, pieces) for pieces in dict.fromkeys(map(tuple, plans)))
    yield _as_a_decimal(share, whole)


def _built_up(share: Fraction, amount: Fraction, pieces: tuple[Fraction, ...]) -> Route:
    first, *others = (*pieces, share)
    piece = one_piece(first, amount)
    steps = [piece.because((_TO_BUILD_FROM, EQUAL_PARTS), share=share) if pieces else piece]
    if not pieces:
        steps.insert(0, in_the_whole(int(share)))
    for wanted in others:
        if wanted == 5 and first == 10:
            how, question = over(amount / 10, 2), _("{wanted}% is half of {first}%. What is {wanted}% of {amount}?")
            purpose = _HALF_AS_MUCH
        elif wanted % first:
            how = plus(amount * (wanted - 5) / 100, amount / 20)
            question = _("{wanted}% is {tens}% and 5% together. What is {wanted}% of {amount}?")
            purpose = _PERCENTS_ADD
        else:
            how = times(wanted / first, amount * first / 100)
            question = _("{wanted}% is {count} groups of {first}%. What is {wanted}% of {amount}?")
            purpose = _SO_MANY_PIECES
        fields = {"first": first, "tens": wanted - 5, "count": wanted / first}
        steps.append(_finding(wanted, amount, how, question, _("What is {sum}?"), fields).because(purpose))
    return told(steps)


def one_piece(piece: Fraction, amount: Fraction) -> Draft:
    nudge = _("Split {amount} into {pieces} equal parts. What is {sum}?")
    question = _("What is {wanted}% of {amount}?")
    return _finding(piece, amount, over(amount, 100 / piece), question, nudge, {"pieces": 100 / piece}).because(
        EQUAL_PARTS
    )


def _finding(
    wanted: Fraction, amount: Fraction, how: t.Node, question: str, nudge: str, fields: dict[str, Fraction]
) -> Draft:
    answer = decimal(value_of(how))
    reason = _("{wanted}% of {amount} is {sum} = {answer}.")
    step = ask(
        piece_rule(wanted),
        question,
        nudge,
        reason,
        answer,
        accepts=(),
        figure=None,
        wanted=wanted,
        amount=amount,
        sum=how,
        **fields,
    )
    return step.establishing(percent_of(decimal(wanted), decimal(amount)), answer)


def as_decimal(share: Fraction) -> Draft:
    return (
        ask(
            "percent_as_decimal",
            _("Percent means out of a hundred. What is {share}% as a decimal?"),
            _("What is {sum}?"),
            _("{share}% = {answer}."),
            share / 100,
            share=share,
            sum=over(share, 100),
        )
        .because(
            _(
                "{share}% means {share} out of 100, which is {share} ÷ 100. "
                "A decimal says the same thing in a form that we can multiply and divide with."
            )
        )
        .establishing(percent(share), decimal(share / 100))
    )


def _as_a_decimal(share: Fraction, whole: t.Node) -> Route:
    if t.decimal_places(share) is None:
        return _as_a_fraction(share, whole)
    question = _("So {share}% of {amount} is {sum}. What does that make?")
    return told(
        [
            as_decimal(share),
            work_out(t.Mul(decimal(share / 100), whole), question, share=share, amount=whole).because(
                _SHARE_BY_MULTIPLYING, decimal=share / 100
            ),
        ]
    )


def _as_a_fraction(share: Fraction, whole: t.Node) -> Route:
    """33 1/3% has no decimal that ends."""
    written, single = t.Percent(t.Mixed(*divmod(share.numerator, share.denominator), share.denominator)), share / 100
    first = (
        ask(
            "percent_as_fraction",
            _("What is {written} as a fraction?"),
            _("What is {sum}?"),
            _("{written} = {answer}."),
            t.number(single),
            written=written,
            sum=t.Div(t.number(share), decimal(100)),
        )
        .because(_("Percent means out of 100. As a decimal, {written} never ends, so a fraction keeps it exact."))
        .establishing(written, t.number(single))
    )
    return told([first, work_out(t.Mul(t.number(single), whole), _("So what is {sum}?")).because(_FRACTION_OF)])


def changed(way: int, opening: str, rate: t.Node, whole: t.Node) -> Iterator[Route]:
    """An increase if `way` is 1, and a decrease if it is -1. The `opening` says what the percent is, in the story."""
    last = _applied(way, whole, value_of(whole) * value_of(rate) / 100)
    if way > 0 or value_of(rate) < 100:
        yield from (told([*found.steps, last]) for found in named_part(opening, rate, whole))


def in_turn(changes: Sequence[tuple[int, str]], compounding: bool, whole: t.Node, *rates: t.Node) -> Iterator[Route]:
    """Each change is a `way` and an opening. Unless `compounding`, each is a percent of the first amount."""
    steps, amount = [], value_of(whole)
    for (way, opening), rate in zip(changes, rates, strict=True):
        base = amount if compounding else value_of(whole)
        difference = base * value_of(rate) / 100
        finding = _finding(
            value_of(rate), base, times(value_of(rate) / 100, base), _("How much is that?"), _("What is {sum}?"), {}
        ).because((_AS_IT_STANDS if compounding else _OF_THE_START, _HUNDREDTHS), decimal=value_of(rate) / 100)
        steps += [
            finding.led_by(Line(opening, {"rate": rate, "amount": base})),
            _applied(way, decimal(amount), difference),
        ]
        amount += way * difference
    if amount > 0:
        yield told(steps)


def _applied(way: int, whole: t.Node, difference: Fraction) -> Draft:
    if way > 0:
        question = _("That much goes on top of the {amount}. What is {sum}?")
        return work_out(
            t.Add(whole, decimal(difference)), question, _("Add it on: {sum} = {answer}."), amount=whole
        ).because(
            _(
                "The percent tells only how much is added. "
                "The {amount} is still there, so the new amount is both together."
            )
        )
    question = _("That much comes off the {amount}. What is {sum}?")
    return work_out(
        t.Sub(whole, decimal(difference)), question, _("Take it off: {sum} = {answer}."), amount=whole
    ).because(_("The percent tells only how much comes off. We want what is left of the {amount} once it is gone."))


def named_part(opening: str, rate: t.Node, whole: t.Node) -> Iterator[Route]:
    for found in part(rate, whole):
        first, *others = found.steps
        yield told([first.led_by(Line(opening, {"rate": rate, "amount": whole})), *others])


def hundred() -> Draft:
    return ask(
        "hundred",
        _("A percent is always out of the same number. Which number?"),
        _("“Cent” is in “century” too. How many years are in a century?"),
        _("Percent means “out of {answer}”."),
        100,
        accepts=[percent(100)],
    ).because(
        _(
            "Every percent counts parts of a whole that is cut up in the same way. "
            "Knowing how many parts it has lets us move between percents, fractions and decimals."
        )
    )


def in_the_whole(piece: int) -> Draft:
    return ask(
        "in_the_whole",
        _("The whole amount is 100%. How many groups of {piece}% make 100%?"),
        _("What is 100 ÷ {piece}?"),
        _("{answer} groups of {piece}% make the whole."),
        100 // piece,
        piece=piece,
    ).because(
        _(
            "All of something is 100% of it. "
            "Knowing how many times {piece}% fits into 100% tells us how the piece and the whole compare in size."
        )
    )
