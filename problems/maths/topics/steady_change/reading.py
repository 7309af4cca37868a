"""Knowing a story of steady change by its amounts. Their places are borne out by the key."""

from collections.abc import Iterator
from fractions import Fraction

from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.parsing.units import conversion
from problems.maths.topics.conversions.units import labels_in
from problems.maths.topics.measures.roles import amounts_in, in_one_unit, plain_number
from problems.maths.topics.steady_change import growth, kinds
from problems.maths.working.counts import Count, asked, counts_in
from problems.maths.working.drafts import decimal
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

_FACTORS = {"doubles": t.number(2), "triples": t.number(3), "halves": t.Frac(t.number(1), t.number(2))}
_CHANGES = range(2, 20)


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.says("changing") and statement.key):
        return
    if factors := [factor for name, factor in _FACTORS.items() if statement.says(name)]:
        yield from _by_a_factor(statement, factors[0])
    elif len(counts := counts_in(statement)) == 3 and statement.cues.within("the_same", asked(statement)):
        yield from _from_nothing(statement, counts)
    elif len(counts) == 4:
        is_a_race = statement.cues.within("the_same", asked(statement))
        yield from _two_amounts(statement, counts) if is_a_race else _two_readings(statement, counts)


def _two_readings(statement: Statement, counts: tuple[Count, ...]) -> Iterator[Task]:
    """So much after so long, twice."""
    times = [count for count in counts if count.measures("time") or count.measures("calendar")]
    sizes = [count for count in counts if count not in times]
    if len(times) != 2 or times[0].unit != times[1].unit or sizes[0].unit != sizes[1].unit:
        return
    (early, first), (late, second) = sorted(zip(times, sizes, strict=True), key=lambda pair: pair[0].size)
    labels = labels_in(times[0].unit, "a", "c", "v", "one") | labels_in(sizes[0].unit, "b", "d", "u")
    for name, by_direction in (("asks_start", kinds.START), ("asks_rate", kinds.RATE)):
        if statement.cues.within(name, asked(statement)):
            kind = by_direction[second.size > first.size]
            yield kind.task(early.number, first.number, late.number, second.number, labels=labels)


def _two_amounts(statement: Statement, counts: tuple[Count, ...]) -> Iterator[Task]:
    """Each has a start and a rate, and the one that starts higher is caught."""
    pairs = [_start_and_rate(statement, *pair) for pair in (counts[:2], counts[2:])]
    ahead, behind = sorted(pairs, key=lambda pair: -pair[0].size)
    first, second = (statement.cues.within("falling", rate.before) for _, rate in (ahead, behind))
    if kind := kinds.RACES.get((first, second)):
        yield kind.task(*(count.number for count in (*ahead, *behind)), labels=labels_in(ahead[0].unit, *"abcduv"))


def _from_nothing(statement: Statement, counts: tuple[Count, ...]) -> Iterator[Task]:
    """One has a start and a rate, and the other only a higher rate."""
    rates = sorted(
        (count for count in counts if statement.cues.starts("for_each", count.after)), key=lambda each: each.size
    )
    starts = [count for count in counts if count not in rates]
    if len(starts) == 1 and not statement.says("falling"):
        parts = (count.number for count in (*starts, *rates))
        yield kinds.FROM_NOTHING.task(*parts, labels=labels_in(starts[0].unit, *"abcu"))


def _start_and_rate(statement: Statement, first: Count, second: Count) -> tuple[Count, Count]:
    """Of "$20 a month plus $5 per gigabyte", the rate is the second."""
    is_a_rate = [
        statement.cues.starts("for_each", each.after) or (each.unit is not None and "/" in each.unit.symbol)
        for each in (first, second)
    ]
    return (second, first) if is_a_rate == [True, False] else (first, second)


def _by_a_factor(statement: Statement, factor: t.Node) -> Iterator[Task]:
    periods, spans, days = (amounts_in(statement, name) for name in ("period", "span", "day"))
    others = [each for each in statement.amounts if each not in (*periods, *spans, *days)]
    every, now_and_then = (growth.GROWING, growth.GROWING_NOW_AND_THEN)
    if statement.says("ago"):
        every, now_and_then = growth.GROWN, growth.GROWN_NOW_AND_THEN
    match [each.value for each in (*others, *spans, *periods, *days) if each.literal]:
        case [v.Number(start), v.Number(span)] if len(others) == 1 and not periods and t.evaluate(span) in _CHANGES:
            yield every.task(start, factor, span)
        case [v.Number(start), v.Number(span, v.Unit() as own), v.Number(period, v.Unit() as unit)] if (
            spans and periods
        ):
            span = decimal(value_of(span) * (conversion(own, unit) or 0))
            if t.evaluate(t.Div(span, period)) in _CHANGES:
                yield now_and_then.task(start, factor, span, period, labels=labels_in(unit, "c", "d"))
        case [v.Number(start), v.Number(first), v.Number(last)] if len(days) == 2:
            if t.evaluate(t.Sub(last, first)) in _CHANGES:
                yield growth.GROWING_BETWEEN.task(start, factor, first, last)
    if value_of(factor) == 2 and statement.says("full"):
        yield from _before_it_was_full(statement)
    if value_of(factor) != 3 and len(others) == 2 and not (spans or days) and len(periods) < 2:
        yield from _until_it_reaches(others, periods)


def _before_it_was_full(statement: Statement) -> Iterator[Task]:
    """Its numbers are when it was full, and a half, a quarter or an eighth."""
    numbers = statement.numbers_spelled_or_not
    times, shares = ([each for each in numbers if (value_of(each) > 1) == is_a_time] for is_a_time in (True, False))
    halvings = {_doublings(1 / value_of(share)) for share in shares if value_of(share) > 0} - {0}
    if len(times) == len(halvings) == 1 and (count := halvings.pop()):
        kind = growth.HALF_FULL if count == 1 else growth.PARTLY_FULL
        yield kind.task(times[0], t.number(Fraction(1, 2**count)), t.number(count))


def _until_it_reaches(amounts: list[Stretch], periods: list[Stretch]) -> Iterator[Task]:
    sizes = sorted(filter(None, map(plain_number, amounts)), key=value_of)
    if len(sizes) != 2 or value_of(sizes[0]) <= 0 or not in_one_unit(amounts):
        return
    if (count := _doublings(value_of(t.Div(*sizes[::-1])))) < 2:
        return
    match [each.value for each in periods]:
        case []:
            yield growth.DOUBLINGS.task(*sizes, t.number(count))
        case [v.Number(period, unit)]:
            yield growth.DOUBLING_TIME.task(*sizes, t.number(count), period, labels=labels_in(unit, "d"))


def _doublings(factor: Fraction) -> int:
    """How many make this factor; 0 if none do."""
    count = factor.numerator.bit_length() - 1
    return count if factor == 2**count else 0
