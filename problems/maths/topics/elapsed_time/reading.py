"""A start, an end and the time between them, with one of the three missing."""

import re
from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.topics.elapsed_time import steps
from problems.maths.topics.elapsed_time.steps import DAY, HOUR, Dial, length_of
from problems.maths.working.counts import asked
from problems.maths.working.drafts import Line, Route, told
from problems.maths.working.formulas import find
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained, result_of, value_of
from problems.maths.working.topic import Kind, Quantity, Task

_SKILLS = ("elapsed_time",)
_FEW = range(1, 9)
_HYPHEN = re.compile(r"(?<=\d)-(?=[a-z])")  # A 20-minute break.
_NAMED_TIMES = {"noon": "12:00 pm", "midnight": "12:00 am", "half_hour": "30 min", "quarter_hour": "15 min"}


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("asks_about_time") or statement.says("another_topic"):
        return
    values = values_in(statement)
    clocks = [value for value in values if isinstance(value, v.Clock)]
    lengths = [minutes for value in values if (minutes := minutes_in(value))]
    if not clocks or len(clocks) + len(lengths) != len(values):
        return
    dial = dial_for(clocks)
    if len(clocks) == 2 and statement.says("asks_length"):
        first, second = clocks[::-1] if statement.says("end_first") else clocks
        unit = statement.question.instructions.unit()
        symbol = unit.symbol if unit and not statement.says("both_units") else ""
        span = start_and_length(first, second, dial)
        if not lengths:
            yield Task(_duration(dial, symbol), span)
        elif symbol == "min" and statement.says("pausing"):
            yield Task(_less_breaks(dial), (*span, *map(t.number, lengths)))
    elif len(clocks) == 1 and lengths and statement.says("asks_time"):
        way = -1 if statement.cues.within("going_back", asked(statement)) or statement.reads("time_before") else 1
        yield Task(_moving(dial, way), tuple(map(t.number, (since_midnight(clocks[0]), *lengths))))


def dial_for(clocks: list[v.Clock]) -> Dial:
    is_24 = any(not 0 < clock.hour <= 12 for clock in clocks)
    return Dial(24 if is_24 else 12, halves=any(clock.half for clock in clocks))


def values_in(statement: Statement) -> list[v.Value]:
    """Its times and lengths of time, including those in words: "noon", "half an hour"."""
    text = _HYPHEN.sub(" ", statement.question.instructions.text)
    for name, time in _NAMED_TIMES.items():
        for start, end in reversed(statement.cues.spans(name, text)):
            text = f"{text[:start]}{time}{text[end:]}"
    language = statement.question.instructions.language
    for start, end in reversed(statement.cues.spans("so_many_of", text)):  # Four 40-minute lessons.
        how_many, _, length = text[start:end].partition(" ")
        count = next((v.rational(each.value) for each in stretches(how_many, language)), None) or 0
        text = text[:start] + " | ".join([length] * int(count)) + text[end:] if count in _FEW else text
    found = stretches(text, language)
    return [each.value for each in found if minutes_in(each.value) or any(map(str.isdigit, each.text))]


def minutes_in(value: v.Value) -> int:
    if not isinstance(value, v.Number) or not value.unit or value.unit.symbol not in ("h", "min"):
        return 0
    minutes = (v.rational(value) or 0) * value.unit.size / 60
    return int(minutes) if minutes.denominator == 1 else 0


def since_midnight(clock: v.Clock) -> int:
    hour = clock.hour % 12 + 12 * (clock.half == "pm") if clock.half else clock.hour
    return hour * HOUR + clock.minute


def start_and_length(first: v.Clock, second: v.Clock, dial: Dial) -> tuple[t.Node, t.Node]:
    """Where am or pm is left out, the end is the first such time to come."""
    start, end = map(since_midnight, (first, second))
    length = (end - start) % (DAY if dial.hours == 24 or (first.half and second.half) else DAY // 2)
    start = (end - length) % DAY if second.half else start
    return t.number(start), t.number(length)


def _how_long(dial: Dial, unit: str, start: t.Node, length: t.Node) -> Line:
    in_minutes = _("How many minutes is it from {start} to {end}?")
    times = {"start": dial.at(int(value_of(start))), "end": dial.at(int(value_of(start) + value_of(length)))}
    return Line(in_minutes if unit == "min" else _("How long is it from {start} to {end}?"), times)


def _duration(dial: Dial, unit: str) -> Kind:
    routes, posed = partial(steps.duration, dial, unit), partial(_how_long, dial, unit)
    return Kind("duration", routes, posed, _SKILLS, quantities=_jumps)


def _less_breaks(dial: Dial) -> Kind:
    def routes(start: t.Node, length: t.Node, *breaks: t.Node) -> Iterator[Route]:
        question = _("Those {length} minutes take in the time off as well. How many minutes are left without it?")
        last = find(
            chained(t.Sub, (length, *breaks)), question, _("That leaves {sum} = {answer}."), length=length
        ).because(
            _(
                "The time from start to finish includes the time off, which does not count. "
                "Taking it away leaves only the minutes we want."
            )
        )
        return (told([*route.steps, last]) for route in steps.duration(dial, "min", start, length))

    def posed(start: t.Node, length: t.Node, *breaks: t.Node) -> Line:
        whole, off = _how_long(dial, "min", start, length), result_of(chained(t.Add, breaks))
        return Line(("{whole}", _("Leave out {off} minutes of breaks.")), {"whole": whole, "off": off})

    def quantities(start: t.Node, length: t.Node, *breaks: t.Node) -> list[Quantity]:
        return [*_jumps(start, length), Quantity(length), Quantity(result_of(chained(t.Add, breaks)))]

    return Kind("duration_less_breaks", routes, posed, _SKILLS, quantities=quantities)


def _moving(dial: Dial, way: int) -> Kind:
    def posed(time: t.Node, *lengths: t.Node) -> Line:
        wording = _("What time is {length} after {now}?") if way > 0 else _("What time is {length} before {now}?")
        return Line(
            wording, {"now": dial.at(int(value_of(time))), "length": length_of(int(sum(map(value_of, lengths))))}
        )

    return Kind("time_later" if way > 0 else "time_earlier", partial(steps.moved, dial, way), posed, _SKILLS)


def _jumps(first: t.Node, length: t.Node) -> Iterator[Quantity]:
    """To the next hour and from the last one; or the whole hours first, and then the minutes that are left."""
    start, end = value_of(first), value_of(first) + value_of(length)
    jumps = (-start % HOUR, end % HOUR, -start % HOUR + end % HOUR, *divmod(end - start, HOUR))
    return (Quantity(t.number(jump)) for jump in jumps if jump)
