"""The time from one clock reading to another, or from one date to the next, as a quantity of the story."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import pairwise

from problems.language.pack import Language
from problems.language.pack import gettext_noop as _
from problems.language.phrases import plain, table
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.results import result_of
from problems.maths.core.write import write
from problems.maths.parsing.stretches import stretches
from problems.maths.stories.prose import cues_of, full_name
from problems.maths.stories.quantities import Quantity

_HOUR, _HALF_A_DAY, _DAY = 60, 12 * 60, 24 * 60
_DAYS_IN = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_FROM_TO = _("from {start} to {end}")
_IN_ONE_JUMP = _("There are {number} {things} {span}.")


def spans_in(text: str, language: Language) -> Iterator[Quantity]:
    """Each pair of times in turn. Its `jumps` are what a child counts on: to the hour, whole hours, and the rest."""
    clocks = _clocks(text, language)
    for start, end in zip(clocks[::2], clocks[1::2], strict=True) if len(clocks) % 2 == 0 else ():
        if jumps := _minutes(start, end):
            in_hours = len(jumps) == 1 and jumps[0] % _HOUR == 0
            unit, sizes = ("h", _hours(start, jumps[0] // _HOUR)) if in_hours else ("min", jumps)
            yield _span(sizes, unit, write(start), write(end), language)
    dates = [text[slice(*span)] for span in cues_of(language).spans("date", text)]
    if len(dates) == 2 and (jumps := _days(*dates, language=language)):
        yield _span(jumps, "days", dates[0], dates[1], language)


def _span(jumps: list[int], unit: str, start: str, end: str, language: Language) -> Quantity:
    counted, clause = reduce(t.Add, map(t.number, jumps)), language.say(_FROM_TO, start=start, end=end)
    number, things = result_of(counted), full_name(unit, language)
    remark = "" if len(jumps) > 1 else language.say(_IN_ONE_JUMP, span=clause, number=jumps[0], things=things)
    return Quantity(number, unit, things, clause=clause, remark=remark, jumps=counted)


def _clocks(text: str, language: Language) -> list[v.Clock]:
    cues = cues_of(language)
    for name, time in (("noon", "12:00 pm"), ("midnight", "12:00 am")):
        for start, end in reversed(cues.spans(name, text)):
            text = f"{text[:start]}{time}{text[end:]}"
    has_one = cues.within("time_of_day", text) or (re.search(r"\d:\d\d", text) and not cues.within("ratio", text))
    return [each.value for each in stretches(text, language) if isinstance(each.value, v.Clock)] if has_one else []


def _minutes(start: v.Clock, end: v.Clock) -> list[int]:
    """Where am or pm is left out, the end is the first such time to come."""
    is_exact = bool(start.half and end.half) or any(not 0 < each.hour <= 12 for each in (start, end))
    length = (_since_midnight(end) - _since_midnight(start)) % (_DAY if is_exact else _HALF_A_DAY)
    if length % _HOUR == 0 or start.minute + length < _HOUR:
        return [length] if length else []
    first = -start.minute % _HOUR
    return [jump for jump in (first, length - first - end.minute, end.minute) if jump]


def _hours(start: v.Clock, hours: int) -> list[int]:
    """With a stop at 12 o'clock."""
    first = -start.hour % 12
    return [first, hours - first] if 0 < first < hours and not start.minute else [hours]


def _since_midnight(clock: v.Clock) -> int:
    on_24 = replace(clock, hour=clock.hour % 12 + 12 * (clock.half == "pm")) if clock.half else clock
    return on_24.hour * _HOUR + on_24.minute


def _days(start: str, end: str, *, language: Language) -> list[int]:
    """To the end of the first month, each whole month, and into the last. February may have either length."""
    names = table(language, "stories", "months")
    (first, day), (last, last_day) = (
        (next(names[word] for word in plain(date).split() if word in names), int(re.sub(r"\D", "", date)))
        for date in (start, end)
    )
    months = [(first + passed - 1) % 12 for passed in range((last - first) % 12 + 1)]
    if len(months) == 1:
        return [last_day - day] if last_day > day else []
    lengths = [_DAYS_IN[month] for month, _next in pairwise(months)]
    return [] if min(lengths) < 30 else [jump for jump in (lengths[0] - day, *lengths[1:], last_day) if jump > 0]
