"""Percents."""

from fractions import Fraction
from itertools import product

from problems.maths.checking.forms import round_to
from problems.maths.core import tree as t
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.parts import decimal
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule

_HANDY_SHARES = {Fraction(1, parts) for parts in (2, 4, 5, 10)}
_WAYS = {"percent_increase": 1, "percent_decrease": -1}
_WANTED = {"percent_part": "part", "percent_whole": "whole"}


def _rate_and_amount(problem: Problem) -> tuple[Fraction, Fraction] | None:
    if problem.kind not in _WAYS | _WANTED or not all(problem.sizes):
        return None
    rate, amount = problem.sizes
    return rate / 100, amount


def _as_keyed(problem: Problem, percent: Fraction) -> t.Node:
    """A number of percent, with its sign if the key has one."""
    return t.Percent(decimal(percent)) if isinstance(problem.key_tree, t.Percent) else decimal(percent)


@rule
def gave_the_change(problem: Problem) -> Mistakes:
    if problem.kind in _WAYS:
        rate, amount = problem.sizes
        operation = Term.ADD if _WAYS[problem.kind] > 0 else Term.SUBTRACT
        yield gives(decimal(rate * amount / 100), operation, rate=decimal(rate), amount=decimal(amount))


@rule
def percent_as_amount(problem: Problem) -> Mistakes:
    if found := _rate_and_amount(problem):
        rate, amount = found
        results = [amount + _WAYS.get(problem.kind, -1) * 100 * rate]
        results += [100 * rate] if problem.kind == "percent_part" else []
        for result in (decimal(each) for each in results if each > 0):
            if rate in _HANDY_SHARES:
                yield gives(
                    result,
                    decimal(rate * amount),
                    rate=100 * rate,
                    share=rate,
                    sum=t.Div(decimal(amount), decimal(1 / rate)),
                ).asking("as_a_fraction")
            else:
                yield gives(result, decimal(amount / 100), amount=decimal(amount))


@rule
def percent_parts_confused(problem: Problem) -> Mistakes:
    if found := _rate_and_amount(problem):
        rate, amount = found
        results = [rate * amount, amount / rate, amount / (100 * rate), 10000 * rate / amount]
        results += [] if problem.kind in _WAYS else [amount * (1 - rate), amount * (1 + rate)]
        wanted = [_WANTED[problem.kind]] if problem.kind in _WANTED else []
        yield from (gives(decimal(result), *wanted) for result in results)
    elif problem.kind == "percent_rate":
        part, whole = problem.sizes
        for result in (part * whole / 100, 100 * whole / part):
            yield gives(_as_keyed(problem, result), "percent")


@rule
def change_over_new_amount(problem: Problem) -> Mistakes:
    if problem.kind == "percent_change":
        old, new = problem.sizes
        exact = 100 * abs(new - old) / new
        # It seldom comes out exactly, so students round it.
        for result in dict.fromkeys(round_to(exact, places) for places in (1, 2, 0)):
            yield gives(_as_keyed(problem, result), decimal(old))


@rule
def percent_of_the_new_amount(problem: Problem) -> Mistakes:
    if problem.kind in ("before_increase", "before_decrease"):
        rate, result = problem.sizes
        way = 1 if problem.kind == "before_increase" else -1
        yield gives(decimal(result - way * rate * result / 100), "no", amount=decimal(result))


@rule
def percents_added(problem: Problem) -> Mistakes:
    if problem.kind == "percents_in_turn":
        whole, *rates = problem.sizes
        for a, b in product(*((rate / 100, -rate / 100) for rate in rates)):
            if abs(whole * (1 + a) * (1 + b) - (problem.key_size or 0)) < Fraction(1, 100):
                yield gives(decimal(whole * (1 + a + b)), "no", amount=decimal(whole))


@rule
def multiplier_of_the_change(problem: Problem) -> Mistakes:
    if problem.kind in ("multiplier_up", "multiplier_down"):
        yield gives(decimal(problem.sizes[0] / 100), t.Percent(t.number(100)))


@rule
def profit_over_the_takings(problem: Problem) -> Mistakes:
    if problem.kind.startswith("percent_profit_"):
        priced = zip(problem.sizes[::2], problem.sizes[1::2], problem.kind.split("_")[-2:], strict=True)
        cost, takings = (price * (count if per == "each" else 1) for count, price, per in priced)
        for places in (1, 0):
            yield gives(t.Percent(decimal(round_to(abs(takings - cost) / takings * 100, places))), cost)
