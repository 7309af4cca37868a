"""Following a student who lists the factors of a number."""

from collections.abc import Callable, Iterator
from math import gcd

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.factors import methods
from problems.maths.topics.factors.common import multiplied_up
from problems.maths.topics.factors.divisors import LONGEST, counting, factors_of
from problems.maths.topics.factors.listing import all_factors
from problems.maths.working.claims import ROW, Move
from problems.maths.working.drafts import Draft, Line, Route
from problems.maths.working.topic import Following, Status


def follow(routes: Callable[..., Iterator[Route]], move: Move, *numbers: t.Node) -> Following | None:
    """A list that runs from 1 to one of the numbers is meant to hold all its factors. `routes` go on from it."""
    if move.verb == "keep_dividing":
        return Following(Status.RIGHT, [multiplied_up(*numbers)])
    sizes, amounts = [*map(counting, numbers)], [counting(amount, LONGEST) for amount in move.amounts]
    listed = {ROW: amounts, "factors_are": amounts[1:]}.get(move.verb, [])
    if listed[:1] != [1] or listed[-1] not in sizes or not set(listed) <= set(factors_of(listed[-1])):
        return methods.follow(move, *numbers)
    steps = next((route.steps for route in routes(*numbers)), ())
    done = tuple(step.id for step in steps[:-1] if _is_answered(step, listed))
    return Following(Status.RIGHT, steps, _remark(listed, sizes), is_statement=True, done=done)


def _is_answered(step: Draft, listed: list[int]) -> bool:
    if step.rule == "factor_pair" and step.fact:
        return {*map(t.evaluate, t.children(step.fact.left))} <= {*listed}
    return step.id == all_factors(listed[-1]).id and sorted(listed) == factors_of(listed[-1])


def _remark(listed: list[int], sizes: list[int]) -> Line:
    number = listed[-1]
    missing = [each for each in factors_of(number) if each not in listed]
    if not missing:
        return Line(_("Yes, those are the factors of {number}."), {"number": number})
    said = [_("Those all go into {number}, but your list is not complete yet.")]
    divisor = min(missing[0], number // missing[-1])
    said += [_("Try dividing {number} by {missing}.")] * (len(sizes) > 1 and divisor != gcd(*sizes))
    return Line(tuple(said), {"number": number, "missing": divisor})
