"""A fraction in its simplest form, and the fraction that some of a group make."""

from collections.abc import Iterator
from math import gcd

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.fractions.steps import bars, parts_of
from problems.maths.working.drafts import Draft, Route, ask, route
from problems.maths.working.sums import fraction, over, value_of, work_out


def common_factor(*numbers: int) -> Draft:
    return (
        ask(
            "common_factor",
            _("Look at these numbers: {numbers}. What is the biggest number that divides exactly into each one?"),
            _("The factors of {least} are {factors}. Which is the biggest that divides into each of {numbers}?")
            if (least := min(map(abs, numbers))) <= 200
            else _("Keep dividing each of {numbers} by small numbers. How much can you divide by altogether?"),
            _("{answer} is the biggest number that divides into each of them."),
            gcd(*numbers),
            numbers=", ".join(str(abs(number)) for number in numbers),
            least=least,
            factors=", ".join(str(factor) for factor in range(1, min(least, 200) + 1) if not least % factor),
        )
        .choosing("common_factor")
        .because(
            _(
                "A fraction or a ratio keeps its value when all its numbers are divided by the same amount. "
                "The biggest number that goes into each makes them as simple as possible right away."
            )
        )
    )


def simplest_form(written: t.Node) -> Iterator[Route]:
    top, bottom = parts_of(written)
    if (factor := gcd(top, bottom)) > 1:
        steps = [common_factor(top, bottom), *divided_by(written, factor)]
        working = _("Divide the top and the bottom by {factor}: {chain}.")
        yield route(steps, working, written, steps[-1].answer, factor=factor)


def divided_by(written: t.Node, factor: int) -> list[Draft]:
    """The steps that divide top and bottom by `factor`. If more can be done, they lead to the new fraction."""
    top, bottom = parts_of(written)
    finishes = factor == gcd(top, bottom)
    result = t.number(value_of(written)) if finishes else fraction(top // factor, bottom // factor)
    last = (
        ask(
            "divide_bottom",
            _("Divide the bottom by {factor} too. What is {written} in its simplest form?")
            if finishes
            else _("Divide the bottom by {factor} too. What fraction do you get?"),
            _("The new top is {top} and the new bottom is {bottom}. What does that make?"),
            _("Dividing the top and the bottom by {factor} gives {answer}."),
            result,
            figure=bars((top, bottom)),
            factor=factor,
            written=written,
            top=over(top, factor),
            bottom=over(bottom, factor),
        )
        .establishing(written, result)
        .because(
            _(
                "Joining pieces in groups of {factor} makes bigger pieces, so fewer of them fill a whole. "
                "Dividing the bottom just like the top keeps the amount the same."
            )
        )
    )
    first = work_out(over(top, factor), _("Divide the top by {factor}. What is {sum}?"), factor=factor).because(
        _(
            "{factor} goes into both the top and the bottom, so the pieces can be joined in groups of {factor}. "
            "Dividing the top counts how many bigger pieces we have."
        )
    )
    return [first, last if finishes else last.leading_to(result)]


def of_a_group(part: t.Node, group: t.Node, *, simplified: bool) -> Iterator[Route]:
    """What fraction is 5 out of 45? It is always written as 5/45 first."""
    top, bottom = int(value_of(part)), int(value_of(group))
    if not 0 < top < bottom:
        return
    written = fraction(top, bottom)
    whole = ask(
        "whole_group",
        _("The bottom of a fraction counts the whole group. How many are in the whole group?"),
        _("The whole group has everything in it. Is that {top} or {bottom}?"),
        _("The whole group has {answer}, so that goes on the bottom."),
        bottom,
        top=top,
        bottom=bottom,
    ).because(
        _(
            "A fraction compares a part with the whole it comes from. "
            "The bottom counts everything, including the part we are asked about."
        )
    )
    share = ask(
        "part_of_group",
        _("Put the number that we are asked about on top of the {bottom}. What fraction does that make?"),
        _("What goes on top of the {bottom}? Write the whole fraction."),
        _("{top} out of {bottom} is {answer}."),
        written,
        top=top,
        bottom=bottom,
    ).because(
        _(
            "Each thing is an equal part of the group of {bottom}. "
            "The top counts how many of those parts the question is about."
        )
    )
    simpler = next(simplest_form(written), None) if simplified else None
    if simpler:
        yield Route([whole, share.leading_to(written), *simpler.steps], simpler.working)
    else:
        yield Route([whole, share], share.reason)
