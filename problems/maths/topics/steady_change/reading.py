"""Knowing a story of steady change by its amounts. Their places are borne out by the key."""

from collections.abc import Iterator

from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.units import conversion
from problems.maths.topics.conversions.units import labels_in
from problems.maths.topics.measures.roles import amounts_in
from problems.maths.topics.steady_change import kinds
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
    elif len(counts := counts_in(statement)) == 4:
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


def _start_and_rate(statement: Statement, first: Count, second: Count) -> tuple[Count, Count]:
    """Of "$20 a month plus $5 per gigabyte", the rate is the second."""
    is_a_rate = [
        statement.cues.starts("for_each", each.after) or (each.unit is not None and "/" in each.unit.symbol)
        for each in (first, second)
    ]
    return (second, first) if is_a_rate == [True, False] else (first, second)


def _by_a_factor(statement: Statement, factor: t.Node) -> Iterator[Task]:
    periods, spans = amounts_in(statement, "period"), amounts_in(statement, "span")
    others = [each for each in statement.amounts if each not in (*periods, *spans)]
    match [each.value for each in (*others, *spans, *periods) if each.literal]:
        case [v.Number(start), v.Number(span)] if len(spans) == 1 and t.evaluate(span) in _CHANGES:
            yield kinds.GROWING.task(start, factor, span)
        case [v.Number(start), v.Number(span, v.Unit() as own), v.Number(period, v.Unit() as unit)] if periods:
            span = decimal(value_of(span) * (conversion(own, unit) or 0))
            if t.evaluate(t.Div(span, period)) in _CHANGES:
                yield kinds.GROWING_NOW_AND_THEN.task(start, factor, span, period, labels=labels_in(unit, "c", "d"))
