"""Knowing a problem about speed by the units of its amounts, and by what it asks for."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.conversions.reading import unit_at
from problems.maths.topics.conversions.units import in_units
from problems.maths.topics.speed import steps
from problems.maths.topics.speed.legs import SPEED
from problems.maths.topics.speed.steps import Units
from problems.maths.working.counts import Count, asked, counts_in
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained, value_of
from problems.maths.working.topic import Kind, Quantity, Task

_BY_THE_CLOCK = ("h", "min", "s")
_SKILLS = ("speed",)


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("asks") or statement.says("another_topic"):
        return
    counts, question = counts_in(statement), asked(statement)
    speeds = [count for count in counts if count.dimension == SPEED]
    lengths = [count for count in counts if count.measures("length")]
    times = [count for count in counts if count.measures("time")]
    if len(speeds) + len(lengths) + len(times) != len(counts):
        return
    if any(_symbol(speed).partition("/")[2] not in _BY_THE_CLOCK for speed in speeds):
        return  # So many miles each day are equal groups, and no speed.
    named = _units_asked(statement, question)
    shape = len(speeds), len(lengths), len(times)
    if shape == (1, 0, 1) and statement.cues.within("asks_distance", question):
        length, time = _symbol(speeds[0]).split("/")
        units = Units(length, time, next((unit for unit in named if "/" not in unit), length), _symbol(times[0]))
        yield Task(_kind("distance", units), (speeds[0].number, times[0].number))
    elif shape == (1, 1, 0) and statement.cues.within("asks_time", question):
        length, time = _symbol(speeds[0]).split("/")
        units = Units(length, time, _symbol(lengths[0]), next((unit for unit in named if "/" not in unit), time))
        yield Task(_kind("travel_time", units), (speeds[0].number, lengths[0].number))
    elif not speeds and len(lengths) == len(times) > 0 and statement.cues.within("asks_speed", question):
        yield from _speed(lengths, times, [unit for unit in named if "/" in unit])


def _speed(lengths: list[Count], times: list[Count], named: list[str]) -> Iterator[Task]:
    given = _symbol(lengths[0]), _symbol(times[0])
    if {*map(_symbol, lengths), *map(_symbol, times)} != set(given):
        return
    parts = tuple(chained(t.Add, (count.number for count in counts)) for counts in (lengths, times))
    # With no unit asked for, a trip in miles or kilometers is measured by the hour.
    usual = [f"{given[0]}/h"] * (given[0] in ("mi", "km")) + ["/".join(given)]
    for unit in dict.fromkeys(named[:1] or usual):
        length, time = unit.split("/")
        yield Task(_kind("speed", Units(length, time, *given)), parts)


def _symbol(count: Count) -> str:
    return count.unit.symbol if count.unit else ""


def _units_asked(statement: Statement, question: str) -> list[str]:
    language = statement.question.instructions.language
    rest = question + statement.outline.rpartition(question)[2]
    return [unit for _, end in statement.cues.spans("before_unit", rest) if (unit := unit_at(rest[end:], language))]


def _kind(name: str, units: Units) -> Kind:
    routes, wording, first, second = {
        "distance": (steps.distance, _("A train goes {a} for {b}. How far does it go, in {unit}?"), "speed", "time"),
        "travel_time": (
            steps.duration,
            _("A train goes {a}. How long does it take to go {b}, in {unit}?"),
            "speed",
            "length",
        ),
        "speed": (steps.speed, _("A train goes {a} in {b}. What is its speed, in {unit}?"), "length", "time"),
    }[name]
    symbols = {"speed": f"{units.length}/{units.time}", "length": units.distance_in, "time": units.time_in}
    (wanted,) = symbols.keys() - {first, second}

    def posed(a: t.Node, b: t.Node) -> Line:
        return Line(
            wording, {"a": in_units(a, symbols[first]), "b": in_units(b, symbols[second]), "unit": symbols[wanted]}
        )

    return Kind(name, partial(routes, units), posed, _SKILLS, quantities=partial(_per_minute, name))


def _per_minute(name: str, first: t.Node, second: t.Node) -> Iterator[Quantity]:
    """Many students go by way of one minute, or of how many times the trip fits into an hour."""
    a, b = value_of(first), value_of(second)
    values = (a / b, Fraction(60) / b) if name == "speed" else (a / 60,)
    return (Quantity(decimal(value)) for value in values)
