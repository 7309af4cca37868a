"""Time between clock readings, counted in jumps that stop on the hour. A time is its minutes since midnight."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import pairwise

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures.numbers import time_line
from problems.maths.core.values import Clock, Word
from problems.maths.topics.conversions.units import in_units
from problems.maths.working.drafts import Draft, Line, Route, ask, decimal, shown, told
from problems.maths.working.sums import minus, plus, times, value_of, work_out

HOUR, DAY = 60, 24 * 60

# What the steps are for.
_WHOLE_HOURS = _(
    "From {start} to {end}, only whole hours pass. Counting them in one jump is much easier than counting minutes."
)
_UP_TO_TWELVE = _(
    "Whole hours are easy to count in one jump. The hour numbers start over after 12, so {end} is a good place to stop."
)
_UP_TO_THE_HOUR = _(
    "An hour has 60 minutes, so the minutes start over at {end}. Stopping right on the hour keeps the counting easy."
)
_PAST_THE_HOUR = _(
    "{start} is right on the hour, so it is an easy place to split the time. "
    "The minutes between it and {end} are one piece to count."
)
_WITHIN_THE_HOUR = _("Both times are in the same hour, so the gap between their minutes is all the time that passes.")
_ALL_THE_JUMPS = _(
    "The jumps go from the start to the end with no gaps, so together they are all the time that passes."
)
_BY_HOURS = _(
    "Whole hours are easy to count on their own, because they move the hour and leave the minutes as they are."
)
_FORWARD = _("We want a later time, so we move the clock forward from {now} by the minutes still to be counted.")
_BACKWARD = _(
    "We want an earlier time, so we run the clock backward from {now}. "
    "Going back past the hour takes us into the 60 minutes of the hour before."
)
_HOURS_AS_MINUTES = _(
    "Hours and minutes cannot be added as they are, and the answer has to be in minutes. Each hour is 60 minutes."
)
_ONE_STRETCH = _(
    "The parts happen one after another. Adding them lets us move the clock by one total instead of part by part."
)
_HOURS_AND_MINUTES = _(
    "A clock is easier to move by whole hours and then a few minutes. "
    "Every 60 minutes make an hour, and the rest stay as minutes."
)
_STILL_TO_GO = _("Getting to the hour uses only {used} of the {rest} minutes. The clock still has to move by the rest.")


@dataclass(frozen=True)
class Dial:
    """How a problem writes its times: on a clock of 12 or 24 `hours`, and with am and pm (`halves`) or without."""

    hours: int = 12
    halves: bool = True

    def at(self, minutes: int) -> Clock:
        hour, minute = divmod(minutes % DAY, HOUR)
        if self.hours == 24:
            return Clock(hour, minute)
        return Clock(hour % 12 or 12, minute, ("am" if hour < 12 else "pm") * self.halves)


def length_of(minutes: int) -> Line:
    hours, rest = divmod(minutes, HOUR)
    parts = {"hours": in_units(hours, "h"), "minutes": in_units(rest, "min")}
    return Line("{hours} {minutes}" if hours and rest else "{hours}" if hours else "{minutes}", parts)


def duration(dial: Dial, unit: str, first: t.Node, length: t.Node) -> Iterator[Route]:
    """`unit` is "min" or "h" if the problem asks for one, and otherwise empty."""
    start, end = int(value_of(first)), int(value_of(first) + value_of(length))
    if not 0 < end - start < DAY:
        return
    stops = _stops(start, end)
    jumps = [_jump(dial, *pair, stops) for pair in pairwise(stops)]
    if len(jumps) == 1:
        yield told([_in_one_jump(dial, start, end), *jumps])
    else:
        lengths = [b - a for a, b in pairwise(stops)]
        hours = sum(length // HOUR for length in lengths) if unit == "min" else 0
        question = _("We want minutes. How many minutes are in {hours}?")
        changing = (
            [work_out(times(hours, HOUR), question, hours=in_units(hours, "h")).because(_HOURS_AS_MINUTES)]
            if hours > 1
            else []
        )
        yield told([*jumps, *changing, _in_all(lengths, unit)])


def _stops(start: int, end: int) -> list[int]:
    """To the next hour, on by whole hours with a stop at 12 o'clock, and then to the end."""
    first, last = start + -start % HOUR, end - end % HOUR
    if first > last:
        return [start, end]
    twelve = first + -first % (DAY // 2)
    return sorted({start, first, *[twelve] * (twelve < last), last, end})


def _jump(dial: Dial, start: int, end: int, stops: list[int]) -> Draft:
    hours, rest = divmod(end - start, HOUR)
    if hours:
        question = _("How many hours is it from {start} to {end}?")
        nudge = _("Count up from {start}, an hour at a time. How many hours until {end}?")
        purpose = _UP_TO_TWELVE if dial.hours == 12 and not end % (DAY // 2) else _WHOLE_HOURS
    else:
        question = _("How many minutes is it from {start} to {end}?")
        nudge = _("An hour has 60 minutes. What is {sum}?")
        purpose = _UP_TO_THE_HOUR
        if end % HOUR:
            nudge = _("The hour stays the same, so look at the minutes. What is {sum}?")
            purpose = _WITHIN_THE_HOUR if start % HOUR else _PAST_THE_HOUR
    marks = [shown(replace(dial.at(stop), half="")) for stop in stops]
    return ask(
        f"time_until_{end}",
        question,
        nudge,
        _("From {start} to {end} is {length}."),
        hours or rest,
        figure=partial(time_line, marks, stops.index(start)) if len(stops) > 2 else None,
        start=dial.at(start),
        end=dial.at(end),
        sum=minus(end % HOUR or HOUR, start % HOUR),
        length=length_of(end - start),
    ).because(purpose)


def _in_one_jump(dial: Dial, start: int, end: int) -> Draft:
    if end - start >= HOUR:
        return time_after(dial, start, HOUR)
    return ask(
        "minutes_past",
        _("How many minutes past the hour is {start}?"),
        _("The minutes come after the colon. What are they in {start}?"),
        _("{start} is {answer} minutes past the hour."),
        start % HOUR,
        start=dial.at(start),
    ).because(_("The minutes show where in the hour {start} is, which gives us a place to count from."))


def _in_all(jumps: list[int], unit: str) -> Draft:
    total = sum(jumps)
    if unit == "min" or total < HOUR:
        return work_out(plus(*jumps), _("Put your jumps together. How many minutes is that in all?")).because(
            _ALL_THE_JUMPS
        )
    hours, rest = divmod(total, HOUR)
    in_hours = decimal(Fraction(total, HOUR))
    return ask(
        "time_in_all",
        _("Put your jumps together. How many hours is that in all?")
        if unit or not rest
        else _("Put your jumps together. How long is that, in hours and minutes?"),
        _("Add {jumps}. Every 60 minutes make an hour. How long is that?"),
        _("In all, that is {length}."),
        in_hours if unit or not rest else Word(f"{hours} h {rest} min"),
        jumps=" + ".join(f"{jump // HOUR} h" if jump >= HOUR else f"{jump} min" for jump in jumps),
        length=length_of(total),
    ).because(_ALL_THE_JUMPS)


def moved(dial: Dial, way: int, time: t.Node, *lengths: t.Node) -> Iterator[Route]:
    """The time all those minutes later if `way` is 1, or earlier if it is -1."""
    now, minutes = int(value_of(time)), int(sum(map(value_of, lengths)))
    if not 0 < minutes < DAY or now >= DAY:
        return
    hours, rest = divmod(minutes, HOUR)
    steps = []
    if len(lengths) > 1:
        steps.append(
            work_out(plus(*map(value_of, lengths)), _("First add up all the time. How many minutes is that?")).because(
                _ONE_STRETCH
            )
        )
    if hours and rest and len(lengths) > 1:
        question = _("{minutes} minutes is {hours} and how many minutes more?")
        steps.append(
            work_out(minus(minutes, hours * HOUR), question, minutes=minutes, hours=in_units(hours, "h")).because(
                _HOURS_AND_MINUTES
            )
        )
    if hours and rest:
        steps.append(time_after(dial, now, way * hours * HOUR))
        now += way * hours * HOUR
    to_the_hour = -way * now % HOUR
    if not rest:
        steps += [time_after(dial, now, way * HOUR)] * (hours > 1)
        now, rest = now + way * HOUR * (hours > 1), minutes - HOUR * (hours > 1)
    elif 0 < to_the_hour < rest:
        ends = sorted((now, now + way * to_the_hour))
        question = _("That uses {used} of the {rest} minutes. How many minutes are left?")
        steps += [
            _jump(dial, min(ends), max(ends), ends),
            work_out(minus(rest, to_the_hour), question, used=to_the_hour, rest=rest).because(_STILL_TO_GO),
        ]
        now, rest = now + way * to_the_hour, rest - to_the_hour
    elif not steps:
        steps.append(_in_one_jump(dial, now, now + rest))
    yield told([*steps, time_after(dial, now, way * rest)])


def time_after(dial: Dial, now: int, change: int) -> Draft:
    later = change > 0
    if change % HOUR:
        purpose = _FORWARD if later else _BACKWARD
        nudge = (
            _("Count up the minutes from {now}. What time do you reach?")
            if later
            else _("Count back the minutes from {now}. An hour has 60. What time do you reach?")
        )
    else:
        purpose = _BY_HOURS
        nudge = _("Only the hour changes, and the minutes stay as they are in {now}. What time do you reach?")
    return ask(
        "time_after",
        _("What time is {length} after {now}?") if later else _("What time is {length} before {now}?"),
        nudge,
        _("{length} after {now} is {answer}.") if later else _("{length} before {now} is {answer}."),
        dial.at(now + change),
        now=dial.at(now),
        length=length_of(abs(change)),
    ).because(purpose)
