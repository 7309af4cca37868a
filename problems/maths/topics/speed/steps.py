"""Distance, speed and time, with one of the three missing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.conversions.steps import on_the_way
from problems.maths.topics.conversions.units import in_units
from problems.maths.working.drafts import Draft, Route, Term, ask, told
from problems.maths.working.sums import result_of, work_out

# What the steps are for.
_WHOLE_DISTANCE = _(
    "Average speed is the one steady speed that would cover the same trip in the same time. "
    "So we need the distance of all the stages together."
)
_WHOLE_TIME = _(
    "The whole distance has to be matched with the whole time. "
    "Just averaging the speeds would ignore how long each stage lasts."
)


@dataclass(frozen=True)
class Units:
    """The speed is in `length` for each `time`. The story's own distance and time may be in others."""

    length: str
    time: str
    distance_in: str
    time_in: str


def distance(units: Units, speed: t.Node, time: t.Node) -> Iterator[Route]:
    if matched := on_the_way(time, units.time_in, units.time):
        steps, time = matched
        task = t.Mul(speed, time)
        choice = _choosing(
            _("The speed means {each} in {one}. To find the distance in {time}, do you multiply or divide?"),
            _("Distance is speed times time. Do you multiply or divide?"),
            _("Distance is speed times time: {task}."),
            task,
            units,
            speed,
            time,
        ).because(
            _(
                "The trip covers {each} in {one}, and keeps the same pace for {time}. "
                "The distance grows in step with the time, so we multiply."
            )
        )
        last = _carried_out(choice, task)
        if after := on_the_way(result_of(task), units.length, units.distance_in):
            yield told([*steps, choice, last, *after[0]])


def duration(units: Units, speed: t.Node, length: t.Node) -> Iterator[Route]:
    if matched := on_the_way(length, units.distance_in, units.length):
        steps, length = matched
        task = t.Div(length, speed)
        choice = _choosing(
            _("The speed means {each} in {one}. To find the time for the whole way, do you multiply or divide?"),
            _("We need to know how many groups of {each} make the whole way. Do you multiply or divide?"),
            _("Time is distance divided by speed: {task}."),
            task,
            units,
            speed,
            length,
        ).because(
            _(
                "Each stretch of {each} takes {one}. "
                "Dividing counts how many of those stretches make the whole way, which tells us the time."
            )
        )
        last = _carried_out(choice, task)
        if after := on_the_way(result_of(task), units.time, units.time_in):
            yield told([*steps, choice, last, *after[0]])


def speed(units: Units, length: t.Node, time: t.Node) -> Iterator[Route]:
    """For a trip in several stages, `length` and `time` are sums."""
    steps = []
    if not t.is_literal(length):
        steps.append(
            work_out(length, _("Average speed is about the whole trip. What is the total distance?")).because(
                _WHOLE_DISTANCE
            )
        )
        steps.append(work_out(time, _("What is the total time?")).because(_WHOLE_TIME))
        length, time = result_of(length), result_of(time)
    far, long = on_the_way(length, units.distance_in, units.length), on_the_way(time, units.time_in, units.time)
    if far and long:
        task = t.Div(far[1], long[1])
        choice = _choosing(
            _("Speed is the distance covered in {one}. To find it, do you multiply or divide?"),
            _("We share the whole distance equally over {time}. Do you multiply or divide?"),
            _("Speed is distance divided by time: {task}."),
            task,
            units,
            far[1],
            long[1],
        ).because(
            _(
                "Speed tells how far something goes in {one}. "
                "Dividing spreads the whole distance evenly over {time}, to show how much goes with {one}."
            )
        )
        yield told([*steps, *far[0], *long[0], choice, _carried_out(choice, task)])


def _carried_out(choice: Draft, task: t.Node) -> Draft:
    return replace(work_out(task, _("So what is {sum}?")), purpose=choice.purpose)


def _choosing(question: str, nudge: str, reason: str, task: t.Node, units: Units, each: t.Node, time: t.Node) -> Draft:
    return ask(
        "speed_operation",
        question,
        nudge,
        reason,
        Term.MULTIPLY if isinstance(task, t.Mul) else Term.DIVIDE,
        accepts=[task],
        task=task,
        each=in_units(each, units.length),
        one=in_units(1, units.time),
        time=in_units(time, units.time),
    )
