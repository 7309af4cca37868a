"""Mistakes with distance, speed and time."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.working.drafts import decimal
from problems.maths.working.mistakes.probes import wrong_size
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import TOO_BIG_OR_SMALL, Wording

WORDING = {
    "minutes_not_converted": Wording(
        "Minutes not changed to hours",
        "Used minutes with a speed per hour, or wrote 30 minutes as 0.30 hours.",
        _("It looks like the minutes did not get changed into hours."),
        _("How many minutes are in one hour?"),
        note="speed",
        rule=_("A speed per hour needs the time in hours, and an hour has sixty minutes."),
    ),
    "speed_formula_mixed_up": Wording(
        "Speed formula mixed up",
        "Multiplied where distance, speed and time call for dividing, or divided the wrong way round.",
        _("It looks like distance, speed and time got mixed up."),
        TOO_BIG_OR_SMALL,
        note="speed",
    ),
    "speeds_averaged": Wording(
        "Speeds averaged",
        "Took the mean of two speeds, although different times were spent at them.",
        _("It looks like you found the number halfway between the two speeds."),
        _("Does each part of the trip take the same time?"),
        rule=_("Average speed is the total distance divided by the total time."),
    ),
}


@rule
def minutes_not_converted(problem: Problem) -> Mistakes:
    if problem.kind in ("distance", "speed") and problem.key_size:
        a, minutes = problem.sizes
        hours, rest = divmod(minutes, 60)
        results = [
            a * time if problem.kind == "distance" else a / time for time in (minutes / 60, minutes, hours + rest / 100)
        ]
        if results[0] == problem.key_size:
            yield from (gives(decimal(result), 60) for result in results[1:])


@rule
def speed_formula_mixed_up(problem: Problem) -> Mistakes:
    if problem.kind in ("distance", "travel_time", "speed") and problem.key_size:
        a, b = problem.sizes
        if problem.key_size in (results := (a * b, a / b, b / a)):
            yield from (wrong_size(decimal(result), problem.key_size) for result in results)


@rule
def speeds_averaged(problem: Problem) -> Mistakes:
    if problem.kind.startswith("average_speed_"):
        roles = problem.kind.removeprefix("average_speed_").split("_")
        speeds = [size for role, size in zip(roles, problem.sizes, strict=True) if role == "speed"]
        yield from [gives(decimal(sum(speeds) / Fraction(2)), "no")] if len(speeds) == 2 else []
