"""Multiplying and dividing fractions and mixed numbers."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.fractions.steps import (
    Parts,
    as_fractions,
    bars,
    counted_up,
    is_operation,
    parts_of,
    written,
)
from problems.maths.working.drafts import Draft, Route, ask, decimal, route
from problems.maths.working.sums import (
    fraction,
    over,
    times,
    value_of,
    work_out,
)

_FITS_IN_A_WHOLE = _(
    "Dividing asks how many times {b} fits. "
    "Its flip tells how many times it fits into a single whole, so we multiply the flip by how much we have."
)
_UNDOING = _(
    "Dividing by {b} undoes multiplying by {b}, and so does multiplying by its flip. "
    "They do the same job, so they give the same answer."
)
_A_SHARE = _(
    "Dividing by {b} leaves a single equal share, and a share is a fraction of the amount. "
    "Flipping {b} gives the fraction to multiply by."
)
# A question, its nudge and its reason.
_BY_FLIPPING = (
    _("Dividing by {b} is the same as multiplying by its flip, the reciprocal. What is {b} flipped over?"),
    _("Swap the top and the bottom of {stacked}. What do you get?"),
    _("{b} flipped over is {answer}, so we can work out {plain}."),
)
_BY_COUNTING = (
    _("Dividing by {b} counts how many pieces of that size fit in. How many fit into just 1 whole?"),
    _("The bottom of {b} tells how many of those pieces make a whole. How many is that?"),
    _("One whole holds {answer} pieces of size {b}, so we can work out {plain}."),
)


def routes(task: t.Binary) -> Iterator[Route]:
    before = as_fractions(task)
    a, b = map(parts_of, t.children(task))
    if isinstance(task, t.Div):
        yield _quotient(task, a, b, before)
        return
    if not before:
        yield from _share_of(task, *sorted((a, b), key=lambda parts: parts[1]))
    yield _product(task, a, b, before, _("Multiply the tops, and multiply the bottoms: {chain}."))


def is_complex(line: t.Node) -> bool:
    """Whether `line` is one written number over another, with a fraction in either."""
    sides = [t.ungroup(side) for side in t.children(line)]
    return isinstance(line, t.Frac) and is_operation(t.Div(*sides))


def unstacked(line: t.Frac) -> Iterator[Route]:
    division = t.Div(t.ungroup(line.left), t.ungroup(line.right))
    first = ask(
        "main_bar",
        _("The main bar in {line} means divide. Which number do you divide by?"),
        _("We divide the top by the bottom. What is under the main bar of {line}?"),
        _("{line} means {division}."),
        division.right,
        accepts=[division],
        line=line,
        division=division,
    ).because(
        _(
            "A fraction bar always means the top divided by the bottom, even with fractions inside it. "
            "Written as a division, it is a problem we know how to do."
        )
    )
    for found in routes(division):
        yield Route([first.leading_to(division), *found.steps], found.working)


def cancelling(task: t.Binary) -> list[Draft]:
    """The steps of a product in which a top and a bottom are first divided by a factor that they share."""
    (a, b), (c, d) = map(parts_of, t.children(task))
    steps = as_fractions(task)
    tops, bottoms = [a, c], [b, d]
    for above, below in ((0, 1), (1, 0), (0, 0), (1, 1)):
        top, bottom = tops[above], bottoms[below]
        if (factor := gcd(top, bottom)) > 1:
            steps.append(_cancel(top, bottom, factor))
            tops[above], bottoms[below] = top // factor, bottom // factor
    if bottoms == [b, d]:
        return []
    smaller = t.Mul(written((tops[0], bottoms[0])), written((tops[1], bottoms[1])))
    purpose = _("Canceling does not change the value, so these smaller numbers give the same product as {task}.")
    return [*steps, work_out(smaller, _("That leaves {sum}. What does it make?")).because(purpose, task=task)]


def _cancel(top: int, bottom: int, factor: int) -> Draft:
    return ask(
        f"cancel_{top}_{bottom}",
        _("Look at the {top} on top and the {bottom} on the bottom. What is the biggest number that goes into both?"),
        _("Try the times tables. Which is the biggest one that has both {top} and {bottom} in it?"),
        _("Divide both by {answer}: the {top} becomes {new_top} and the {bottom} becomes {new_bottom}."),
        factor,
        top=top,
        bottom=bottom,
        new_top=top // factor,
        new_bottom=bottom // factor,
    ).because(
        _(
            "The top of the product multiplies and its bottom divides, so a factor in both undoes itself. "
            "Taking it out first keeps the numbers small."
        )
    )


def _share_of(task: t.Node, whole: Parts, share: Parts) -> Iterator[Route]:
    (amount, below), (top, bottom) = whole, share
    if below > 1 or amount % bottom or min(amount, top) < 1:
        return
    one_part = over(amount, bottom)
    if top == 1:
        first = ask(
            "equal_parts",
            _("To find {share} of {amount}, how many equal parts do you split {amount} into?"),
            _("The bottom of a fraction tells how many equal parts there are. What is the bottom of {share}?"),
            _("{share} means one of {answer} equal parts."),
            bottom,
            figure=bars(share),
            share=fraction(*share),
            amount=amount,
        ).because(
            _(
                "A fraction of an amount comes from sharing it equally, and the bottom of the fraction tells "
                "how many shares there are."
            )
        )
        last = work_out(one_part, _("So what is {sum}?")).because(
            _(
                "{share} of {amount} is a single share out of {bottom} equal shares, and dividing finds the "
                "size of a share."
            ),
            share=fraction(*share),
            amount=amount,
            bottom=bottom,
        )
    else:
        question = _("Split {amount} into {bottom} equal parts. How much is each part?")
        first = work_out(
            one_part, question, _("{sum} = {answer}."), (), bars(share), amount=amount, bottom=bottom
        ).because(
            _(
                "The bottom of {share} says that {amount} is shared into {bottom} equal parts. "
                "Once we know a single part, we can find any number of them."
            ),
            share=fraction(*share),
        )
        last = work_out(
            times(top, amount // bottom), _("We want {top} of those parts. What is {sum}?"), top=top
        ).because(
            _("The top of {share} tells how many of the equal parts to take, and each part is worth {part}."),
            share=fraction(*share),
            part=amount // bottom,
        )
    long = t.Mul(one_part, decimal(top)) if top > 1 else one_part
    yield route([first, last], _("Start by splitting into equal parts: {chain}."), task, long, value_of(task))


def _product(task: t.Node, a: Parts, b: Parts, before: list[Draft], working: str) -> Route:
    tops, bottoms = times(a[0], b[0]), times(a[1], b[1])
    plain = t.Mul(written(a), written(b))
    if min(a[1], b[1]) > 1:
        steps = [
            work_out(tops, _("In {plain}, multiply the top numbers. What is {sum}?"), plain=plain).because(
                _(
                    "Multiplying fractions takes a part of a part, like shading rows and columns of a grid. "
                    "The tops count the rows and columns we take, so their product counts our pieces."
                )
            ),
            work_out(bottoms, _("The bottom numbers tell how small the new pieces are. What is {sum}?")).because(
                _(
                    "Taking a part of a part cuts a whole into {first} pieces, and each of those into {second}. "
                    "Multiplying tells how many small pieces fill the whole."
                ),
                first=a[1],
                second=b[1],
            ),
        ]
    else:
        count, share = sorted((a, b), key=lambda parts: parts[1])
        question = _("{plain} is {count} groups of {share}, so count the pieces. What is {sum}?")
        steps = [
            work_out(
                tops,
                question,
                _("{sum} = {answer}."),
                (),
                bars(share),
                plain=plain,
                count=count[0],
                share=written(share),
            ).because(
                _(
                    "The top of {share} counts the pieces in each group. "
                    "Every group has the same number, so multiplying counts them all."
                )
            ),
            ask(
                "keep_bottom",
                _("Having more pieces does not change their size. What is the bottom number?"),
                _("What is the bottom number of {share}?"),
                _("The size of the pieces does not change, so the bottom stays {answer}."),
                share[1],
                share=written(share),
            ).because(
                _(
                    "The bottom number names the size of the pieces. "
                    "Taking groups of them changes how many we have, but nothing is cut any smaller."
                )
            ),
        ]
    unreduced = written((a[0] * b[0], a[1] * b[1]))
    last = counted_up(plain, unreduced, _("Put the top and the bottom together. What is {sum}?")).because(
        _(
            "The new top counts our pieces, and the bottom tells how many of them fill a whole. "
            "It takes both to name the amount."
        )
    )
    return route([*before, *steps, last], working, task, plain, unreduced, t.number(value_of(plain)))


def _quotient(task: t.Node, a: Parts, b: Parts, before: list[Draft]) -> Route:
    flipped = (b[1] if b[0] > 0 else -b[1], abs(b[0]))
    plain = t.Mul(written(a), written(flipped))
    counts_pieces = a[0] > 0 and a[1] == b[0] == 1
    flip = ask(
        "flip",
        *(_BY_COUNTING if counts_pieces else _BY_FLIPPING),
        t.number(Fraction(*flipped)),
        accepts=[plain, fraction(*flipped)],
        b=written(b),
        stacked=fraction(*b),
        plain=plain,
    ).establishing(t.Div(written(a), written(b)), plain)
    has_negative = min(a[0], b[0]) < 0
    flip = flip.because(_UNDOING if has_negative else _FITS_IN_A_WHOLE if b[1] > 1 else _A_SHARE)
    working = _("Flip the second number and multiply: {chain}.")
    if a[1] == flipped[1] == 1:
        counting = _("{b} fits {each} times into every whole, so multiplying counts how many times it fits into {a}.")
        question = (
            _("Each of the {a} wholes holds that many. What is {sum}?") if counts_pieces else _("So what is {sum}?")
        )
        last = work_out(plain, question, a=a[0])
        last = last.because(_UNDOING if has_negative else counting, a=a[0], b=written(b), each=flipped[0])
        return route([flip, last], working, task, plain, value_of(task))
    return _product(task, a, flipped, [*before, flip], working)
