"""The days from one date to another, a month at a time. A task's parts are the month and the day of each."""

import calendar
import re
from collections.abc import Iterator
from functools import cache, partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.language.phrases import plain
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Line, Route, ask, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained, minus, value_of
from problems.maths.working.topic import Kind, Task

_MONTHS = (
    *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June")),
    *(_("July"), _("August"), _("September"), _("October"), _("November"), _("December")),
)
_COMMON_YEAR, _LEAP_YEAR = 2023, 2024
_MOST_MONTHS = 5
_DAY = re.compile(r"\d+")


def _named(month: int) -> Line:
    return Line(_MONTHS[(month - 1) % 12], {})


def _length(year: int, month: int) -> Draft:
    days = calendar.monthrange(year, (month - 1) % 12 + 1)[1]
    nudge = _(
        "April, June, September and November have 30 days. The rest have 31, except February. What about {month}?"
    )
    if days < 30:
        nudge = _("February has 28 days, and one more in a leap year. How many is that here?")
    question, reason = _("How many days are in {month}?"), _("There are {answer} days in {month}.")
    return ask(f"length_of_month_{month}", question, nudge, reason, t.number(days), month=_named(month)).because(
        _(
            "Months have different lengths, and the dates start over with each one. "
            "To count past the end of {month}, we need to know how long it is."
        )
    )


def _month_by_month(year: int, both_count: bool, *parts: t.Node) -> Iterator[Route]:
    month, day, last_month, last_day = (int(value_of(part)) for part in parts)
    first, *full = (_length(year, each) for each in range(month, month + (last_month - month) % 12))
    question = _("How many days of {month} come after day {day}?")
    reason = _("That leaves {sum} = {answer} days in {month}.")
    left = find(minus(value_of(found(first)), day), question, reason, month=_named(month), day=day).because(
        _(
            "We start partway through {month}, so only the rest of the month counts. "
            "Its last day is an easy place to stop before the dates start over."
        )
    )
    question = _("Now count in the {day} days of {month}. How many days is that in all?")
    days = chained(t.Add, (found(left), *map(found, full), t.number(last_day)))
    total = find(
        days, question, _("In all there are {sum} = {answer}."), month=_named(last_month), day=last_day
    ).because(
        _(
            "The date in {month} tells how many of its days we need. "
            "With the days from before {month}, they cover the whole stretch."
        )
    )
    question = _("Those {days} leave out the first day itself, which counts too. How many days is it with that one?")
    with_it = find(
        t.Add(found(total), t.number(1)), question, _("In all there are {sum} = {answer}."), days=found(total)
    ).because(
        _("Counting on from a date leaves out the date itself. Here the first day is included, so it adds 1 more.")
    )
    yield told([first, left, *full, total, *[with_it] * both_count])


def _posed(both_count: bool, month: t.Node, day: t.Node, last_month: t.Node, last_day: t.Node) -> Line:
    question = _("How many days is it from {month} {day} to {last_month} {last_day}?")
    months = {"month": _named(int(value_of(month))), "last_month": _named(int(value_of(last_month)))}
    return Line(
        (question, *[_("Count both of those days.")] * both_count), {**months, "day": day, "last_day": last_day}
    )


def _another(random: Random, month: t.Node, _day: t.Node, last_month: t.Node, _last_day: t.Node) -> tuple[t.Node, ...]:
    start = random.randint(3, 7)
    end = start + int(value_of(last_month) - value_of(month)) % 12
    return tuple(map(t.number, (start, random.randint(10, 27), end, random.randint(2, 20))))


@cache
def _kind(year: int, both_count: bool) -> Kind:
    routes = partial(_month_by_month, year, both_count)
    return Kind("days_between_dates", routes, partial(_posed, both_count), variant=_another)


def in_words(statement: Statement) -> Iterator[Task]:
    """Whether the first day counts is borne out by the key."""
    if not (statement.key and statement.says("asks_days")):
        return
    cues, text = statement.cues, statement.question.instructions.text
    names = cues.language.lexicon(statement.words)["months"].split(", ")
    dates = dict.fromkeys(plain(text[start:end]) for start, end in cues.spans("date", text))
    months = [at for date in dates for at, name in enumerate(names, start=1) if name in date.split()]
    days = [int(day) for date in dates for day in _DAY.findall(date)]
    if len(months) == len(days) == 2 and 0 < (months[1] - months[0]) % 12 <= _MOST_MONTHS:
        year = _LEAP_YEAR if statement.says("leap_year") else _COMMON_YEAR
        parts = tuple(map(t.number, (months[0], days[0], months[1], days[1])))
        if all(0 < day <= calendar.monthrange(year, month)[1] for month, day in zip(months, days, strict=True)):
            yield from (Task(_kind(year, both_count), parts) for both_count in (False, True))
