"""Two amounts that change together: by a scale factor, by the amount for one, or by cross-multiplying.

Throughout, a goes with b, and the problem asks what goes with c. Questions use the story's own nouns. Reasons do
not, because they also make the lines of an example, which has another story.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import gcd

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.conversions.steps import on_the_way
from problems.maths.topics.rates.for_one import Nouns, from_one, in_groups
from problems.maths.working.counts import Label
from problems.maths.working.drafts import Draft, Route, ask, decimal, route, told
from problems.maths.working.sums import fraction, over, times, value_of, work_out

# What the steps are for.
_THROUGH_ONE = _(
    "Once we know the amount for just one, we can find it for any number. "
    "The rate is steady, so dividing by {a} gives it."
)
_THROUGH_A_FACTOR = _(
    "{shared} goes evenly into both {a} and {c}, so it is an easy stepping stone. "
    "Dividing both amounts by {factor} gets there and keeps the rate the same."
)
_UP_FROM_ONE = _(
    "We know the amount for just one, and the rate stays the same. So the amount for {c} is {c} times as much."
)
_UP_FROM_A_FACTOR = _(
    "{small} goes with {shared}, and {c} is {factor} times as much as {shared}. "
    "The rate stays the same, so we need {factor} times {small}."
)


def terms_of(line: t.Node) -> tuple[t.Node, t.Node, t.Node] | None:
    """a, b and c, for a proportion with one unknown."""
    if not isinstance(line, t.Equation):
        return None
    sides = [_sign_on_top(t.ungroup(side)) for side in t.children(line)]
    if not all(isinstance(side, t.Frac) for side in sides):
        return None
    for full, other in (sides, sides[::-1]):
        for way in (1, -1):
            (a, b), (c, gap) = t.children(full)[::way], t.children(other)[::way]
            if isinstance(gap, t.Var) and all(t.is_literal(each) and t.evaluate(each) for each in (a, b, c)):
                return t.ungroup(a), t.ungroup(b), t.ungroup(c)
    return None


def _sign_on_top(side: t.Node) -> t.Node:
    match side:
        case t.Neg(t.Frac(top, bottom)):
            return t.Frac(t.Neg(top), bottom)
    return side


def proportion(line: t.Node) -> Iterator[Route]:
    if terms := terms_of(line):
        a, b, c = map(value_of, terms)
        if min(a, b, c) > 0 and a not in (1, c) and _is_multiple(a, c):
            yield by_a_factor(a, b, c)
        yield crossing(a, b, c)


def scale(nouns: Nouns, first: t.Node, second: t.Node, known: t.Node) -> Iterator[Route]:
    a, b, c = map(value_of, (first, second, known))
    if min(a, b, c) <= 0 or a == c:
        return
    if a == 1:
        yield from from_one(nouns, second, known)
        return
    if b == 1:
        yield from in_groups(nouns, first, known)
        return
    if _is_multiple(a, c):
        yield by_a_factor(a, b, c, nouns)
    shared = gcd(int(a), int(c)) if a.denominator == c.denominator == 1 else 1
    is_tidy = not b % a or (bool(nouns.wanted.currency) and not 100 * b % a)
    for middle in (1, shared) if is_tidy else (shared, 1):
        if middle not in (a, c) and (100 * b * middle / a).denominator == 1:
            yield by_way_of(middle, a, b, c, nouns)
    if t.decimal_places(c / a) in (1, 2):
        yield by_a_factor(a, b, c, nouns)
    yield crossing(a, b, c, nouns)


def in_other_units(routes: Callable[..., Iterator[Route]], units: Sequence[str], *parts: t.Node) -> Iterator[Route]:
    """`units` are those of c as it is told, of a, of b, and of the answer as it is wanted."""
    first, second, known = parts
    if before := on_the_way(known, *units[:2]):
        result = decimal(value_of(second) * value_of(before[1]) / value_of(first))
        if after := on_the_way(result, *units[2:]):
            yield from (told([*before[0], *found.steps, *after[0]]) for found in routes(first, second, before[1]))


def _is_multiple(a: Fraction, c: Fraction) -> bool:
    return not c % a or not a % c


def by_a_factor(a: Fraction, b: Fraction, c: Fraction, nouns: Nouns | None = None) -> Route:
    change = scaling(a, b, c)
    if isinstance(change, t.Mul):
        question, reason, factor = _("What do you multiply {a} by to get {c}?"), _("{a} × {answer} = {c}."), over(c, a)
    else:
        question, reason, factor = _("What do you divide {a} by to get {c}?"), _("{a} ÷ {answer} = {c}."), over(a, c)
    opening = _("We go from {old} to {new}.") if nouns else _("The top and the bottom have to change in the same way.")
    known = nouns.known if nouns else Label()
    first = (
        ask(
            "scale_factor",
            (opening, question),
            _("What is {sum}?"),
            reason,
            value_of(factor),
            a=a,
            c=c,
            sum=factor,
            old=known.of(a),
            new=known.of(c),
        )
        .because(
            _(
                "To stay in proportion, both numbers must be multiplied or divided by the same thing. "
                "We know both {a} and {c}, so they show us what it is."
            )
        )
        .establishing(factor, decimal(value_of(factor)))
    )
    steps = [first, scaled(a, b, c, nouns)]
    working = _("{a} becomes {c}, so in the same way {b} becomes {chain}.")
    return route(steps, working, change, b * c / a, a=a, b=b, c=c)


def scaling(a: Fraction, b: Fraction, c: Fraction) -> t.Node:
    return over(b, a / c) if not a % c else times(b, c / a)


def scaled(a: Fraction, b: Fraction, c: Fraction, nouns: Nouns | None = None) -> Draft:
    question, reason = _("Now do the same to {b}. What do you get?"), _("In the same way, {sum} = {answer}.")
    return work_out(scaling(a, b, c), question, reason, b=nouns.wanted.of(b) if nouns else b).because(
        _(
            "{a} is scaled to make {c}, so its partner must be scaled in the same way. "
            "If only one of them changed, they would no longer be in proportion."
        ),
        a=a,
        c=c,
    )


def by_way_of(shared: int, a: Fraction, b: Fraction, c: Fraction, nouns: Nouns) -> Route:
    """Down from `a` to `shared`, and up from there to `c`."""
    small, known = b * shared / a, nouns.known
    if shared == 1:
        down = _("We have {told} for {old}. How much is that for just one?")
        if known.letter:
            down = _("We have {told} when {old}. What goes with {middle}?")
        reason = _("For just one, it is {sum} = {answer}.")
    else:
        down = _("We have {told} for {old}. Let's scale that down first. How much is it for {middle}?")
        reason = _("For {shared}, it is {sum} = {answer}.")
    first = work_out(
        over(b, a / shared),
        down,
        reason,
        told=nouns.wanted.of(b),
        old=known.of(a),
        middle=known.of(Fraction(shared)),
        shared=shared,
    ).because(_THROUGH_ONE if shared == 1 else _THROUGH_A_FACTOR, a=a, c=c, factor=a / shared)
    up = _("Now use that to find the amount for {new}. What do you get?")
    long = times(c / shared, small)
    last = work_out(long, up, _("For {c}, it is {sum} = {answer}."), new=known.of(c), c=c).because(
        _UP_FROM_ONE if shared == 1 else _UP_FROM_A_FACTOR,
        small=small,
        shared=shared,
        factor=c / shared,
    )
    working = _("{a} goes with {b}, so {shared} goes with {small} and {c} goes with {chain}.")
    return route([first, last], working, long, last.answer, a=a, b=b, c=c, shared=shared, small=small)


def crossing(a: Fraction, b: Fraction, c: Fraction, nouns: Nouns | None = None) -> Route:
    """A story, which has `nouns`, is first written as a proportion."""
    question = _("Cross-multiply. Start with the two numbers that are across from each other. What is {sum}?")
    written = t.Equation(t.Frac(decimal(b), decimal(a)), t.Frac(t.Var("?"), decimal(c)))
    product = work_out(
        times(b, c),
        (_("Write it as a proportion: {written}."), question) if nouns else question,
        _("Cross-multiply: {sum} = {answer}."),
        written=written,
    ).because(
        _(
            "Multiplying both sides by both bottom numbers clears the fractions and leaves the two cross products "
            "equal. We start with the one whose numbers we know."
        )
    )
    dividing = _("So {a} times the missing number is {product}. What is {sum}?")
    last = work_out(over(b * c, a), dividing, _("The missing number is {sum} = {answer}."), a=a, product=b * c).because(
        _(
            "The cross products are equal, so {a} times the missing number makes {product}. "
            "Dividing by {a} undoes the multiplying and leaves the number alone."
        )
    )
    steps = [product] if a == 1 else [product, last]
    return route(steps, _("Cross-multiply, and then divide: {chain}."), t.Div(times(b, c), decimal(a)), last.answer)


def simplifying_first(line: t.Node) -> list[Draft]:
    """The step that simplifies the side of a proportion that has no unknown."""
    known = next(side for side in t.children(line) if not t.variables(side))
    simpler = fraction(*value_of(known).as_integer_ratio())
    step = ask(
        "simplify_side",
        _("What is {known} in its simplest form?"),
        _("Divide the top and the bottom of {known} by the same number. What fraction do you get?"),
        _("{known} = {answer}."),
        simpler,
        known=known,
    ).because(
        _(
            "Simplifying keeps the value of {known}, so the proportion stays true. "
            "Smaller numbers make it easier to see how the sides match."
        )
    )
    new_line = t.Equation(*(simpler if side == known else side for side in t.children(line)))
    return [step.establishing(known, simpler).leading_to(new_line)]
