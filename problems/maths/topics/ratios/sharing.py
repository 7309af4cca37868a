"""Amounts in a ratio, as tapes of equal parts. One amount is told, and the way to any other is through one part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures.bars import Tape, tape_diagram
from problems.maths.core.values import Number, Ratio, Several
from problems.maths.working.drafts import Draft, Drawing, Line, Route, ask, decimal, shown, told
from problems.maths.working.sums import minus, over, plus, times, value_of, work_out

_MOST_DRAWN = 12

# What the steps are for.
_ONE_PART = _(
    "The {count} parts are all the same size and together make {amount}, so sharing it among them shows what one is "
    "worth. Every amount in the ratio is built from these parts."
)
_SO_MANY_PARTS = _(
    "The ratio tells how many parts an amount has, not how big it is. "
    "Each part is worth {each}, so multiplying turns the parts into the real amount."
)


class Of(Enum):
    TOTAL = auto()
    DIFFERENCE = auto()
    EVERY_SHARE = auto()


Role = int | Of
"""An amount in the story: the share at that place in the ratio, or something of the shares together."""


@dataclass(frozen=True)
class Sharing:
    given: Role
    wanted: Role

    def posed(self, amount: t.Node, *terms: t.Node) -> Line:
        opening = (
            _("Red and blue beads are in the ratio {ratio}.")
            if len(terms) == 2
            else _("Red, blue and green beads are in the ratio {ratio}.")
        )
        return Line((opening, _TOLD[self.given], _ASKED[self.wanted]), {"ratio": Ratio(terms), "amount": amount})


_TOLD: dict[Role, str] = {
    0: _("There are {amount} red beads."),
    1: _("There are {amount} blue beads."),
    2: _("There are {amount} green beads."),
    Of.TOTAL: _("There are {amount} beads in all."),
    Of.DIFFERENCE: _("The difference between them is {amount}."),
}
_ASKED: dict[Role, str] = {
    0: _("How many are red?"),
    1: _("How many are blue?"),
    2: _("How many are green?"),
    Of.TOTAL: _("How many beads are there in all?"),
    Of.DIFFERENCE: _("What is the difference between them?"),
    Of.EVERY_SHARE: _("How many are there of each color?"),
}


def parts_in(role: Role, sizes: Sequence[Fraction]) -> Fraction:
    if isinstance(role, int):
        return sizes[role]
    return max(sizes) - min(sizes) if role is Of.DIFFERENCE else sum(sizes, Fraction(0))


def routes(sharing: Sharing, amount: t.Node, *terms: t.Node) -> Iterator[Route]:
    sizes = [value_of(term) for term in terms]
    count, ratio = parts_in(sharing.given, sizes), Ratio(terms)
    each, figure = value_of(amount) / count, _tapes(sharing.given, amount, sizes)
    steps = [_counting(sharing.given, ratio, amount, figure)]
    if count != 1:
        question = _("So {count} equal parts make {amount}. How much is one part?")
        reason = _("One part is {sum} = {answer}.")
        steps.append(
            work_out(over(value_of(amount), count), question, reason, (), figure, amount=amount, count=count).because(
                _ONE_PART
            )
        )
    if sharing.wanted is Of.EVERY_SHARE:
        yield told([*steps, _every_share(ratio, each)])
        return
    if isinstance(sharing.wanted, Of):
        steps.append(_counting(sharing.wanted, ratio, amount, figure))
    if (wanted := parts_in(sharing.wanted, sizes)) != 1 or isinstance(sharing.wanted, Of):
        question = _("The amount that we want is {size} of those parts. How much is that?")
        steps.append(
            work_out(times(wanted, each), question, _("{size} parts are {sum} = {answer}."), size=wanted).because(
                _SO_MANY_PARTS, each=each
            )
        )
    yield told(steps)


def _counting(role: Role, ratio: Ratio, amount: t.Node, figure: Drawing | None) -> Draft:
    sizes = [value_of(term) for term in ratio.parts]
    if role is Of.TOTAL:
        question = _("The ratio {given} splits the total into equal parts. How many parts are there in all?")
        return work_out(
            plus(*sizes), question, _("There are {sum} = {answer} parts in all."), (), figure, given=ratio
        ).because(
            _(
                "The numbers in {given} count equal parts. "
                "The total is all the shares together, so it holds all of their parts."
            )
        )
    if role is Of.DIFFERENCE:
        question = _("In the ratio {given}, how many more parts does the larger amount have?")
        reason = _("The difference is {sum} = {answer} parts.")
        return work_out(minus(max(sizes), min(sizes)), question, reason, (), figure, given=ratio).because(
            _(
                "The amounts match part for part until the smaller one runs out. "
                "So the difference between them is just the larger one's extra parts."
            )
        )
    return ask(
        "term_of_ratio",
        _("The ratio {given} counts equal parts. Which of its numbers goes with the {amount}?"),
        _("The numbers in {given} are in the same order as the names. Which one is for the {amount}?"),
        _("In {given}, the {answer} goes with the {amount}."),
        parts_in(role, sizes),
        given=ratio,
        amount=amount,
    ).because(
        _(
            "The {amount} is just one of the shares, not the total. "
            "Knowing how many parts it has tells us what one part is worth."
        )
    )


def _every_share(ratio: Ratio, each: Fraction) -> Draft:
    sizes = [value_of(term) for term in ratio.parts]
    return ask(
        "all_shares",
        _("Now give each share its number of parts, following {given}. What are the shares?"),
        _("Work these out: {sums}. What do you get?"),
        _("The shares are {answer}."),
        Several(tuple(Number(decimal(size * each)) for size in sizes)),
        given=ratio,
        sums=", ".join(shown(times(size, each)) for size in sizes),
    ).because(
        _(
            "Every part is worth the same, and {given} tells how many parts each share gets. "
            "Building the shares from equal parts keeps them in the ratio."
        )
    )


def _tapes(given: Role, amount: t.Node, sizes: Sequence[Fraction]) -> Drawing | None:
    if any(size.denominator > 1 or size > _MOST_DRAWN for size in sizes):
        return None
    tapes = [
        Tape([""] * int(size), total=shown(amount) * (given == place), shaded=int(size) * (place % 2 == 0))
        for place, size in enumerate(sizes)
    ]
    return partial(tape_diagram, tapes, together=shown(amount) * (given is Of.TOTAL))
