"""A student's own ways with a percent: easy percents built up, a decimal or a fraction, or the percent that is left."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.percents import backwards, steps
from problems.maths.topics.percents.steps import percent, percent_of, rate_and_whole
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, Route, decimal
from problems.maths.working.rewriting import alike
from problems.maths.working.sums import over, times, value_of
from problems.maths.working.topic import Following, Quantity, Rewrite, Status

_EASY = (1, 5, 10, 20, 25, 50)


def built_up(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """Another percent of the same whole, from which the one that is wanted can be made."""
    if not (found := rate_and_whole(part)) or not t.is_literal(right):
        return None
    rate, whole = map(value_of, found)
    if min(rate, whole) <= 0 or not _finds_a_percent(left, whole):
        return None
    known = 100 * value_of(right) / whole
    if known != rate and isinstance(left, t.Div | t.Frac) and list(map(value_of, t.children(left))) == [whole, rate]:
        return None  # 150 ÷ 20 is 5% of 150, but whoever writes it for 20% does not mean that.
    fields = {"known": percent(known), "rate": percent(rate), "count": rate / known if known else 0}
    if known == rate:
        return Rewrite(right)
    if known in steps.on_the_way(rate):
        return Rewrite()
    if known <= 0 or (known % 5 and known not in range(1, 10)):
        return None
    if not rate % known:
        why = Line(_("{rate} is {count} groups of {known}."), fields)
        return Rewrite(t.Mul(decimal(rate / known), right), why)
    gap = abs(rate - known)
    if known in (1, 5, 10) or (known > rate and gap > 10):
        return Rewrite() if known in _EASY else None
    rest = percent_of(decimal(gap), found[1])
    if known < rate:
        return Rewrite(t.Add(right, rest), Line(_("That is {known}, with {gap}% more to go."), {**fields, "gap": gap}))
    return Rewrite(t.Sub(right, rest), Line(_("That is {known}, which is {gap}% too much."), {**fields, "gap": gap}))


def _finds_a_percent(left: t.Node, whole: Fraction) -> bool:
    """Whether `left` scales the whole or an easy percent of it, or joins two round percents of it."""
    if not isinstance(left, t.Binary) or not all(map(t.is_literal, t.children(left))):
        return False
    a, b = (100 * value_of(side) / whole for side in t.children(left))
    if isinstance(left, t.Add | t.Sub):
        return all(each in range(1, 10) or (each < 100 and not each % 5) for each in (a, b))
    return any(each in (100, *_EASY) for each in ((a, b) if isinstance(left, t.Mul) else (a,)))


def out_of_a_hundred(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """The percent as a decimal or a fraction; or multiplying first, and dividing by 100 last."""
    if not (found := rate_and_whole(part)) or not t.is_literal(right):
        return None
    rate, whole = map(value_of, found)
    if alike(left, over(rate, 100)) or (t.is_literal(left) and value_of(left) == rate / 100):
        return Rewrite(t.Mul(left if isinstance(right, t.Percent) else right, found[1]))
    if alike(left, times(rate, whole)):
        why = Line(_("Percent means out of a hundred, so that still has to be divided by 100."), {})
        return Rewrite(t.Div(right, decimal(100)), why)
    return None


def all_at_once(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """80 less 15% of 80 is 85% of 80."""
    if not isinstance(part, t.Add | t.Sub) or not (found := rate_and_whole(part.right)):
        return None
    if not alike(part.left, found[1]) or not t.is_literal(right):
        return None
    rate, operation = value_of(found[0]), type(part)
    result = value_of(operation(decimal(100), decimal(rate)))
    pairs = ((decimal(100), decimal(rate)), (percent(100), percent(rate)), (decimal(1), decimal(rate / 100)))
    if any(alike(left, operation(*pair)) for pair in pairs):
        share = right if value_of(right) == result / 100 else percent(result)
        return Rewrite(
            t.Mul(share, found[1]), Line(_("So the new amount is {rate}% of the old one."), {"rate": result})
        )
    factors = set(map(t.evaluate, t.children(left))) if isinstance(left, t.Mul) else set()
    return Rewrite(right) if factors == {result / 100, value_of(found[1])} else None


METHODS = (all_at_once, out_of_a_hundred, built_up)


def of_the_whole(rate: t.Node, whole: t.Node) -> Iterator[Quantity]:
    share, amount = value_of(rate), value_of(whole)
    yield Quantity(whole, whole=True)
    yield Quantity(decimal(share / 100))
    yield from (
        Quantity(decimal(amount * each / 100))
        for each in dict.fromkeys((*steps.on_the_way(share), Fraction(10), Fraction(1)))
    )


def after_a_change(way: int, rate: t.Node, whole: t.Node) -> Iterator[Quantity]:
    yield Quantity(percent(100 + way * value_of(rate)))
    yield Quantity(decimal(value_of(percent_of(rate, whole))))
    yield from of_the_whole(rate, whole)


def towards_the_whole(rate: t.Node, known: t.Node) -> Iterator[Quantity]:
    share, amount = value_of(rate), value_of(known)
    yield Quantity(decimal(100 * amount / share), whole=True)
    yield Quantity(decimal(share / 100))
    yield from (Quantity(decimal(amount * each / share)) for each in _EASY if each == 1 or not share % each)


def a_percent_of_the_whole(fact: t.Equation, rate: t.Node, known: t.Node) -> Rewrite | None:
    """ "80% is 48" and then "10% is 6", on the way to 100%."""
    match fact.left:
        case t.Mul(t.Percent(), whole) if value_of(whole) * value_of(rate) == 100 * value_of(known):
            return Rewrite()
    return None


def towards_the_rate(known: t.Node, whole: t.Node) -> Iterator[Quantity]:
    yield Quantity(whole, whole=True)
    yield Quantity(t.number(value_of(known) / value_of(whole)))
    yield Quantity(decimal(100 / value_of(whole)))


def towards_the_change(old: t.Node, new: t.Node) -> Iterator[Quantity]:
    difference = decimal(abs(value_of(new) - value_of(old)))
    yield Quantity(difference)
    yield Quantity(decimal(value_of(new) / value_of(old)))
    yield from towards_the_rate(difference, old)


def following(routes: Callable[..., Iterator[Route]]) -> Callable[..., Following | None]:
    """For a kind that begins by finding a percent of an amount, and has these `routes`."""

    def follow(move: Move, rate: t.Node, whole: t.Node) -> Following | None:
        amounts = [value_of(amount) for amount in move.amounts]
        if move.verb == "as_decimal" or (move.verb, amounts) == ("multiply", [value_of(rate) / 100]):
            first = "percent_as_decimal"
        elif move.verb == "percent_first" and amounts and isinstance(move.amounts[0], t.Percent):
            first = steps.piece_rule(100 * amounts[0])
        elif move.verb == "divide" and amounts and amounts[0] in (2, 4, 10, 100):
            first = steps.piece_rule(100 / amounts[0])
        else:
            return None
        starts = (route.steps for route in routes(rate, whole) if first in [step.rule for step in route.steps[:2]])
        chosen = next(starts, None)
        return Following(Status.RIGHT, chosen) if chosen else None

    return follow


def follow_a_change(way: int, routes: Callable[..., Iterator[Route]], move: Move, *parts: t.Node) -> Following | None:
    """The new amount may be found all at once, as a percent of the old."""
    rate, whole = parts
    result = 100 + way * value_of(rate)
    said = [value_of(amount) for amount in move.amounts]
    if move.verb in ("percent_left", "multiply") and said in ([result / 100], [result]):
        return Following(Status.RIGHT, next(steps.part(decimal(result), whole)).steps)
    if move.verb == "percent_left" and isinstance(move.amounts[0], t.Percent):
        whole_plus = _("The old amount is 100%, and we add {rate}% to that.")
        whole_less = _("The old amount is 100%, and we take {rate}% away from that.")
        return Following(Status.WRONG, remark=Line(whole_plus if way > 0 else whole_less, {"rate": rate}))
    if move.verb in ("add", "subtract") and said == [value_of(rate)] and value_of(whole) != 100:
        return Following(Status.WRONG, mistake="percent_as_amount")
    return following(routes)(move, rate, whole)


def follow_rate(move: Move, part: t.Node, whole: t.Node) -> Following | None:
    sizes = value_of(part), value_of(whole)
    if move.verb == "cross_multiply":
        return Following(Status.RIGHT, backwards.crossing(*sizes))
    if move.verb == "divide" and [value_of(amount) for amount in move.amounts[-1:]] == [sizes[1]]:
        return Following(Status.RIGHT, backwards.from_the_decimal(*sizes))
    return None


def follow_change(move: Move, old: t.Node, new: t.Node) -> Following | None:
    amounts = [value_of(amount) for amount in move.amounts]
    if move.verb == "divide" and amounts[-1:] == [value_of(new)]:
        return Following(Status.WRONG, mistake="change_over_new_amount")
    subtracts = move.verb == "subtract" and amounts in ([], [min(value_of(old), value_of(new))])
    divides = move.verb == "divide" and amounts[-1:] == [value_of(old)]
    return Following(Status.RIGHT) if subtracts or divides else None
