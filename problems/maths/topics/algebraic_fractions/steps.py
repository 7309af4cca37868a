"""Simplifying one polynomial over another: factor both, and divide out what they share."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.expressions.terms import divided, has_sum, is_polynomial, split, terms_of, tidied
from problems.maths.topics.factoring import steps as factoring
from problems.maths.topics.factoring.shapes import ONE, common_factor, factors_of, product
from problems.maths.working.drafts import Draft, Line, Route, ask, told


@dataclass(frozen=True)
class Factored:
    """A single term in `front`, times `sums` that each start with a plus and their highest power."""

    front: t.Node
    sums: tuple[t.Node, ...]

    @property
    def written(self) -> t.Node:
        return t.ungroup(product([self.front, *self.sums]))


def sides_of(line: t.Node) -> list[t.Node]:
    """The top and the bottom, if both are polynomials with letters and the bottom has a sum in it."""
    sides = list(map(t.ungroup, t.children(line))) if isinstance(line, t.Frac | t.Div) else []
    is_ours = sides and has_sum(sides[1]) and all(is_polynomial(side) and t.variables(tidied(side)) for side in sides)
    return sides if is_ours else []


def over(top: t.Node, bottom: t.Node) -> t.Node:
    if bottom == ONE:
        return top
    return t.Frac(t.Group(top) if len(t.terms(top)) > 1 else top, t.Group(bottom) if t.children(bottom) else bottom)


def simplify(line: t.Node) -> Iterator[Route]:
    if not (sides := sides_of(line)):
        return
    top, bottom = map(_factored, sides)
    single, sums = common_factor([top.front, bottom.front]), Counter(top.sums) & Counter(bottom.sums)
    if single == ONE and not sums:
        return
    shared = Factored(single, tuple(sums.elements())).written
    # A minus sign that is left underneath goes on top.
    single = t.Neg(single) if split(bottom.front)[0] < 0 else single
    left = [
        Factored(divided(each.front, single), tuple((Counter(each.sums) - sums).elements())) for each in (top, bottom)
    ]
    factored = over(top.written, bottom.written)
    questions = (_("Factor the top, {part}. What do you get?"), _("Factor the bottom, {part}. What do you get?"))
    steps = [
        _factoring(question, side, each)
        for question, side, each in zip(questions, sides, (top, bottom), strict=True)
        if not _is_as_written(side, each)
    ]
    aim = Line(_("Only factors can cancel, so we look for factors."), {})
    spotting = ask(
        "shared_factor",
        _("In {line}, what is the greatest factor that the top and the bottom share?"),
        _("Compare {top} with {bottom}, one factor at a time. What is in both?"),
        _("The top and the bottom both have the factor {answer}."),
        shared,
        line=factored,
        top=top.written,
        bottom=bottom.written,
    ).because(
        _(
            "A fraction gets simpler when its top and bottom are divided by the same thing. Using the greatest shared "
            "factor leaves nothing more to cancel."
        )
    )
    last = ask(
        "cancel_shared_factor",
        _("Divide the top and the bottom of {line} by {shared}. What is left?"),
        _("Cross out {shared} above and below. Write 1 where nothing else is left. What do you get?"),
        _("{line} = {answer}, as long as the bottom is not 0."),
        over(left[0].written, left[1].written),
        line=factored,
        shared=shared,
    ).because(
        _(
            "{shared} multiplies the top and also the bottom, so its effects cancel out. Removing it from both keeps "
            "the value, just as with a fraction of plain numbers."
        )
    )
    yield told([*(step.led_by(aim) for step in steps[:1]), *steps[1:], spotting, last])


def _factored(side: t.Node) -> Factored:
    whole = tidied(side)
    splitting = factoring.steps_for(whole)
    factors = factors_of((splitting[-1].line if splitting else None) or whole)
    front, sums = [factor for factor in factors if not has_sum(factor)], []
    for each in map(tidied, filter(has_sum, factors)):
        is_negative = split(terms_of(each)[0])[0] < 0
        front += [t.number(-1)] * is_negative
        sums.append(tidied(t.Neg(each)) if is_negative else each)
    return Factored(product(front), tuple(sums))


def _is_as_written(side: t.Node, factored: Factored) -> bool:
    sums = [tidied(factor) for factor in factors_of(side) if has_sum(factor)]
    return Counter(sums) == Counter(factored.sums)


def _factoring(question: str, side: t.Node, factored: Factored) -> Draft:
    if factored.front != ONE:
        nudge = _("Start by taking {front} out of every term. What does {part} become?")
    elif len(terms_of(tidied(side))) == 2:
        nudge = _("Look for a pattern, such as one square minus another. What does {part} become?")
    else:
        nudge = _("Look for two sets of parentheses that multiply to make it. What does {part} become?")
    step = ask(
        "factor_a_side", question, nudge, "{part} = {answer}.", factored.written, part=side, front=factored.front
    ).because(
        _(
            "Canceling means dividing the whole top and the whole bottom, so terms that are added cannot be crossed "
            "out. Writing {part} as a product shows what it can be divided by."
        )
    )
    return step.establishing(side, factored.written)
