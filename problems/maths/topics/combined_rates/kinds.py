"""Two rates at once: a job that is shared, a boat in a current, and one traveller chasing another."""

from collections.abc import Iterator, Sequence
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.conversions.units import labels_in
from problems.maths.working.counts import Count, asked, counts_in
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_SPEED = (("length", 1), ("time", -1))


def _whole_times(random: Random, *_times: t.Node) -> tuple[int, int, int]:
    """Of a faster worker, a slower one, and the two together."""
    unit, ratio = random.randint(1, 3), random.randint(2, 4)
    return unit * (ratio + 1), unit * ratio * (ratio + 1), unit * ratio


def _share(part: str, finds: str, asks: str) -> Stage:
    return Stage(
        f"1/{part}",
        finds,
        asks,
        _("The whole job is split into that many equal parts. What is one of them?"),
        because=_(
            "Times for a job cannot just be added or subtracted, but the work done in {one} can. "
            "We call the whole job 1 and spread it evenly over the time it takes."
        ),
    )


_FIRST = _share("a", _("the faster one's part"), _("One takes {a} alone. What fraction of the job is done in {one}?"))
_SECOND = _share("b", _("the slower one's part"), _("The other takes {b}. What fraction is that in {one}?"))
_ALL_OF_IT = Stage(
    "1 ÷ w",
    _("the time for the whole job"),
    _("So {w} of the job gets done in {one}. How long does all of it take?"),
    because=_(
        "The 1 stands for the whole job. "
        "Each {w} of it takes {one}, so counting how many times {w} fits into the whole gives the time."
    ),
)
TOGETHER = Staged(
    "working_together",
    _("One worker takes {a} to do a job, and another takes {b}. How long do they take together?"),
    _FIRST,
    _SECOND,
    Stage(
        "u + v",
        _("their parts together"),
        _("What fraction of the job do they do together in {one}?"),
        because=_(
            "They work at the same time on the same job, so in {one} both of their parts get done. "
            "This tells us how fast they are as a team."
        ),
    ),
    _ALL_OF_IT,
    variant=lambda *given: tuple(map(t.number, _whole_times(*given)[:2])),
)
AGAINST = Staged(
    "working_against",
    _("A pipe fills a tank in {a}, and a drain empties it in {b}. How long does it take to fill with both open?"),
    _FIRST,
    _SECOND,
    Stage(
        "u - v",
        _("what is gained"),
        _("One undoes some of the other's work. What fraction is gained in {one}?"),
        because=_(
            "In {one}, one adds {u} while the other takes away {v}. Only the difference counts toward finishing."
        ),
    ),
    _ALL_OF_IT,
    variant=lambda *given: tuple(map(t.number, _whole_times(*given)[::-2])),
)
ALONE = Staged(
    "working_alone",
    _("Two workers take {a} to do a job together. One would take {b} alone. How long would the other take alone?"),
    _share("a", _("their parts together"), _("Together they take {a}. What fraction of the job is done in {one}?")),
    _share("b", _("the known one's part"), _("One takes {b} alone. What fraction is that in {one}?")),
    Stage(
        "u - v",
        _("the other's part"),
        _("The other does the rest. What fraction of the job is that in {one}?"),
        because=_(
            "The team's work is made of both workers' parts. "
            "Taking away the part we know leaves what the other does alone."
        ),
    ),
    _ALL_OF_IT,
    variant=lambda *given: tuple(map(t.number, _whole_times(*given)[::-2])),
)

_THERE_AND_BACK = _("A boat goes {a} with the current in {b}, and comes back against it in {c}.")
_BOTH_SPEEDS = (
    Stage(
        "a ÷ b",
        _("the speed with the flow"),
        _("It goes {a} in {b} when it is helped along. What speed is that?"),
        because=_(
            "Distance divided by time gives speed. "
            "Going with the flow, this is its own speed plus the speed of the flow, which is one clue to both."
        ),
    ),
    Stage(
        "a ÷ c",
        _("the speed against the flow"),
        _("It takes {c} when it is held back. What speed is that?"),
        because=_(
            "Going against the flow, it moves at its own speed minus the speed of the flow. "
            "Comparing the trips lets us tell those speeds apart."
        ),
    ),
)
_UNKNOWNS = values_of("(a ÷ b + a ÷ c) ÷ 2", "(a ÷ b - a ÷ c) ÷ 2")
CURRENT = Staged(
    "speed_of_a_current",
    (_THERE_AND_BACK, _("What is the speed of the current?")),
    *_BOTH_SPEEDS,
    Stage(
        "u - v",
        _("the gap between the speeds"),
        _("How much faster is {u} than {v}?"),
        because=_("Its own speed is the same both ways, so the whole gap between {u} and {v} comes from the flow."),
    ),
    Stage(
        "w ÷ 2",
        _("the speed of the flow"),
        _("The flow adds its speed one way and takes it off the other way, so the gap has it twice. What is it?"),
        because=_(
            "One trip is faster than its own speed by the flow, and the other is slower by just as much. "
            "So the flow is half of the gap."
        ),
    ),
    quantities=_UNKNOWNS,
)
STILL = Staged(
    "speed_in_still_water",
    (_THERE_AND_BACK, _("What is its speed in still water?")),
    *_BOTH_SPEEDS,
    Stage(
        "(u + v) ÷ 2",
        _("its own speed"),
        _("The flow adds as much one way as it takes off the other way. What speed is halfway between {v} and {u}?"),
        because=_(
            "Adding {u} and {v} cancels the flow, since it helps one way and holds back the other. "
            "What is left is its own speed two times, so we take half."
        ),
    ),
    quantities=_UNKNOWNS,
)

_CHASING = (
    Stage(
        "a × b",
        _("the head start"),
        _("The first has already gone at {a} for {b}. How far is that?"),
        because=_(
            "The first is already ahead when the second sets off. "
            "Catching up means closing this gap, so we need to know how big it is."
        ),
    ),
    Stage(
        "c - a",
        _("how fast the gap closes"),
        _("The second goes at {c}. How much faster is that than {a}?"),
        because=_("The first keeps moving during the chase, so only the second one's extra speed closes the gap."),
    ),
    Stage(
        "u ÷ v",
        _("the time to catch up"),
        _("The gap of {u} closes at {v}. How many hours does that take?"),
        because=_(
            "The gap shrinks by the same distance every hour. "
            "Dividing the head start by this distance shows how long it takes to disappear."
        ),
    ),
)
_CHASE = _("A walker sets off at {a}. After {b}, a cyclist follows at {c}. How long does the cyclist take to catch up?")
CATCHING_UP = Staged("catching_up", _CHASE, *_CHASING)


def _a_short_chase(random: Random, *_parts: t.Node) -> tuple[t.Node, ...]:
    slow = random.randint(2, 5)
    return t.number(slow), t.number(1), t.number(slow * random.choice((3, 5, 6)))


_IN_MINUTES = Stage(
    "w × 60",
    _("that in minutes"),
    _("How many minutes is {w} of an hour?"),
    because=_(
        "The speeds are per hour, so the time comes out in hours. We want it in minutes, and each hour has 60 of them."
    ),
)
CATCHING_UP_IN_MINUTES = Staged("catching_up", _CHASE, *_CHASING, _IN_MINUTES, variant=_a_short_chase)

_EACH_HOUR = Stage(
    "a + b",
    _("how much the distance between them changes in an hour"),
    _(
        "One goes at {a} and the other at {b}, the opposite way. "
        "How much does the distance between them change in an hour?"
    ),
    because=_(
        "They move in opposite directions, so in each hour both of their trips count toward the distance between them."
    ),
)
_OPPOSITE = _("Two cyclists ride in opposite directions, at {a} and at {b}.")
TIME_APART = Staged(
    "time_to_be_apart",
    (_OPPOSITE, _("After how many hours are they {c} apart?")),
    _EACH_HOUR,
    Stage(
        "c ÷ u",
        _("the time that it takes"),
        _("That is {u} in each hour. How many hours does {c} take?"),
        because=_("Each hour accounts for {u}, so dividing counts how many hours it takes to make {c}."),
    ),
)
DISTANCE_APART = Staged(
    "distance_apart",
    (_OPPOSITE, _("How far apart are they after {c}?")),
    _EACH_HOUR,
    Stage(
        "u × c",
        _("the distance between them"),
        _("That is {u} in each hour. How far is that in {c}?"),
        because=_("Every hour adds the same {u}, so we multiply by the number of hours."),
    ),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.says("two_rates") and statement.key):
        return
    counts = counts_in(statement)
    times = [count for count in counts if count.measures("time") or count.measures("calendar")]
    others = [count for count in counts if count not in times]
    if len({count.unit for count in times}) > 1:
        return
    times.sort(key=lambda count: count.size)
    if statement.says("opposite_ways"):
        yield from _opposite_ways([count for count in counts if count.unit])
    elif len(times) == 2 and not others and statement.says("job") and not statement.reads("recurring"):
        kinds = [AGAINST] if statement.says("draining") else [TOGETHER, ALONE]
        labels = labels_in(times[0].unit, "a", "b", "one")
        yield from (kind.task(*(count.number for count in times), labels=labels) for kind in kinds)
    elif len(times) == 2 and len({count.size for count in others}) == 1 and others[0].measures("length"):
        yield from _in_a_current(statement, others[0], times)
    elif len(others) == 2 and statement.says("catching_up") and all(each.dimension == _SPEED for each in others):
        yield from _chase(statement, sorted(others, key=lambda count: count.size), times)


def _opposite_ways(counts: Sequence[Count]) -> Iterator[Task]:
    speeds = [count for count in counts if count.dimension == _SPEED]
    if (len(counts), len(speeds)) != (3, 2) or not speeds[0].unit or speeds[0].unit != speeds[1].unit:
        return
    (other,) = (count for count in counts if count not in speeds)
    length, _per, time = speeds[0].unit.symbol.partition("/")
    kind = {length: TIME_APART, time: DISTANCE_APART}.get(other.unit.symbol if other.unit else "")
    if kind and time == "h":
        labels = labels_in(speeds[0].unit, "a", "b") | labels_in(length, "u") | labels_in(other.unit, "c")
        yield kind.task(*(count.number for count in (*speeds, other)), labels=labels)


def _in_a_current(statement: Statement, distance: Count, times: Sequence[Count]) -> Iterator[Task]:
    if statement.says("current"):
        kind = STILL if statement.cues.within("own_speed", asked(statement)) else CURRENT
        labels = labels_in(distance.unit, "a") | labels_in(times[0].unit, "b", "c")
        yield kind.task(distance.number, *(count.number for count in times), labels=labels)


def _chase(statement: Statement, speeds: Sequence[Count], times: Sequence[Count]) -> Iterator[Task]:
    slow, fast = speeds
    lead = times[0].number if times else t.number(1) if statement.says("an_hour_later") else None
    if not (lead and slow.unit and slow.unit == fast.unit) or len(times) > 1:
        return
    length, _per, time = slow.unit.symbol.partition("/")
    if time == "h" and all(count.unit and count.unit.symbol == time for count in times):
        labels = labels_in(slow.unit, "a", "c", "v") | labels_in(time, "b") | labels_in(length, "u")
        for kind in (CATCHING_UP, CATCHING_UP_IN_MINUTES):
            yield kind.task(slow.number, lead, fast.number, labels=labels)
