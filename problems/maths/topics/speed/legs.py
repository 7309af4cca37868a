"""Average speed over a trip of two legs, each given by two of its distance, its speed and its time."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.conversions.steps import on_the_way
from problems.maths.topics.conversions.units import in_units
from problems.maths.topics.measures.dimensions import measurements_in
from problems.maths.topics.rounding.near_enough import or_rounded
from problems.maths.topics.speed import steps
from problems.maths.topics.speed.steps import Units
from problems.maths.working.counts import Count, counts_in
from problems.maths.working.drafts import Draft, Line, Route, decimal, told
from problems.maths.working.formulas import as_rounded, find, found
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Kind, Task

SPEED = (("length", 1), ("time", -1))
_ROLES: dict[object, str] = {SPEED: "speed", (("length", 1),): "length", (("time", 1),): "time"}
_LEGS = {
    ("length", "speed"): _("{first} at {second}"),
    ("speed", "time"): _("at {first} for {second}"),
    ("length", "time"): _("{first} in {second}"),
}
_WHY = _(
    "Average speed is the total distance divided by the total time, so we need both of them for each part of the trip."
)

Given = tuple[tuple[str, str], ...]
"""For each part of the task, what it measures and its unit. Two make a leg, in the order of a key of `_LEGS`."""


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.key and statement.says("average_speed")):
        return
    counts = [count for count in counts_in(statement) if count.dimension in _ROLES]
    if len(counts) != len(measurements_in(statement)):
        return
    if len(counts) == 3 and statement.says("same_way_back"):
        counts += [count for count in counts if count.measures("length")]
    legs = [sorted(leg, key=_role) for leg in _in_legs(counts)]
    if legs and all(tuple(map(_role, leg)) in _LEGS for leg in legs):
        parts = [count for leg in legs for count in leg]
        given = tuple((_role(count), count.unit.symbol) for count in parts if count.unit)
        yield from as_rounded(Task(_kind(given), tuple(count.number for count in parts)), statement)


def _role(count: Count) -> str:
    return _ROLES[count.dimension]


def _in_legs(counts: Sequence[Count]) -> list[Sequence[Count]]:
    if len(counts) != 4:
        return []
    return [counts[::2], counts[1::2]] if _role(counts[0]) == _role(counts[1]) else [counts[:2], counts[2:]]


def _routes(given: Given, *parts: t.Node) -> Iterator[Route]:
    length, time = next((unit for role, unit in given if role == "speed"), f"{given[0][1]}/h").split("/")
    wanted = {"speed": f"{length}/{time}", "length": length, "time": time}
    working: list[Draft] = []
    legs: list[dict[str, t.Node]] = [{}, {}]
    for at, ((role, unit), part) in enumerate(zip(given, parts, strict=True)):
        if not (matched := on_the_way(part, unit, wanted[role])):
            return
        working += matched[0]
        leg = legs[at // 2]
        leg[role] = matched[1]
        if len(leg) == 2 and "speed" in leg:
            working.append(or_rounded(_missing(leg, wanted)))
            leg["time" if "length" in leg else "length"] = found(working[-1])
    totals = (t.Add(legs[0][role], legs[1][role]) for role in ("length", "time"))
    for route in steps.speed(Units(length, time, length, time), *totals):
        yield told([*working, *route.steps])


def _missing(leg: dict[str, t.Node], units: dict[str, str]) -> Draft:
    said = {role: in_units(size, units[role]) for role, size in leg.items()}
    if "length" in leg:
        question, reason = _("How long does it take to go {length} at {speed}?"), _("That part takes {sum} = {answer}.")
        return find(t.Div(leg["length"], leg["speed"]), question, reason, None, **said).because(_WHY)
    question, reason = _("How far do you go in {time} at {speed}?"), _("That part covers {sum} = {answer}.")
    return find(t.Mul(leg["speed"], leg["time"]), question, reason, None, **said).because(_WHY)


def _posed(given: Given, *parts: t.Node) -> Line:
    said = [in_units(part, unit) for part, (_role, unit) in zip(parts, given, strict=True)]
    first, second = (
        Line(_LEGS[given[at][0], given[at + 1][0]], {"first": said[at], "second": said[at + 1]}) for at in (0, 2)
    )
    wording = _("A train goes {first}, and then {second}. What is its average speed?")
    return Line(wording, {"first": first, "second": second})


def _another(given: Given, random: Random, *_parts: t.Node) -> tuple[t.Node, ...]:
    hours = random.sample((2, 3), 2)
    legs = [
        {"speed": speed, "time": time, "length": speed * time}
        for speed, time in zip(random.sample(range(20, 100, 10), 2), hours, strict=True)
    ]
    return tuple(decimal(legs[at // 2][role] * (60 if unit == "min" else 1)) for at, (role, unit) in enumerate(given))


@cache
def _kind(given: Given) -> Kind:
    name = "_".join(("average_speed", *(role for role, _unit in given)))
    return Kind(name, partial(_routes, given), partial(_posed, given), ("speed",), variant=partial(_another, given))
