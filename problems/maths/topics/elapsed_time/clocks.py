"""An afternoon time, between the 12-hour and the 24-hour clock."""

from collections.abc import Iterator
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.drafts import Line, Route, ask, told
from problems.maths.working.formulas import filled, find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_NOON = 12


def in_words(statement: Statement) -> Iterator[Task]:
    clocks = [each.value for each in statement.amounts if isinstance(each.value, v.Clock)]
    if len(clocks) == 1 and statement.says("other_clock"):
        (clock,) = clocks
        if clock.hour > _NOON or (clock.half == "pm" and clock.hour < _NOON):
            yield Task(OTHER_CLOCK, (t.number(clock.hour), t.number(clock.minute)))


def _clock(hour: t.Node, minute: t.Node) -> v.Clock:
    return v.Clock(int(value_of(hour)), int(value_of(minute)), "pm" * (value_of(hour) < _NOON))


def _routes(hour: t.Node, minute: t.Node) -> Iterator[Route]:
    if value_of(hour) < _NOON:
        formula, question = "12 + a", _("The 24-hour clock counts on from 12 at noon. Which hour is {hour} pm?")
    else:
        formula, question = "a - 12", _("The 12-hour clock starts again at noon. How many hours after noon is {hour}?")
    first = find(filled(formula, hour), question, _("The hour is {sum} = {answer}."), hour=hour).because(
        _(
            "By noon, 12 hours of the day have passed. "
            "The 24-hour clock includes them, but pm times count only the hours since noon."
        )
    )
    last = ask(
        "other_clock",
        _("The minutes stay the same. So what is the time?"),
        _("Write the hour, a colon and the minutes. Only the 12-hour clock needs pm. What do you get?"),
        _("The time is {answer}."),
        _clock(found(first), minute),
    ).because(_("Both clocks count minutes in the same way. They differ only in how they name the hour."))
    yield told([first, last])


def _posed(hour: t.Node, minute: t.Node) -> Line:
    wording = _("Write {time} on the 24-hour clock.") if value_of(hour) < _NOON else _("Write {time} with am or pm.")
    return Line(wording, {"time": _clock(hour, minute)})


def _another(random: Random, hour: t.Node, _minute: t.Node) -> tuple[t.Node, ...]:
    return t.number(random.randrange(1, _NOON) + _NOON * (value_of(hour) > _NOON)), t.number(
        random.randrange(10, 60, 5)
    )


OTHER_CLOCK = Kind("other_clock", _routes, _posed, variant=_another)
