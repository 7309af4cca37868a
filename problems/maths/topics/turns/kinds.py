"""Shares of a full turn: a sector of a pie chart, the sweep of a clock's hand, and the way back on a bearing."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.counts import Count, asked, counts_in
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Task

_HALF_A_TURN = 180
_A_MINUTE = _(
    "The minute hand makes a full turn of 360° in an hour, which is 60 minutes. "
    "It moves steadily, so each minute gets an equal share of the turn."
)
_EACH_MINUTE = _(
    "The hand turns the same {v}° every minute. So multiplying by the number of minutes adds up all those small turns."
)
_SAME_START = _(
    "Both hands are measured from the same mark at the top. "
    "Taking the smaller turn from the bigger leaves just the part between them."
)
_FULL = Stage(
    "360",
    _("the degrees in a full turn"),
    _("How many degrees is it all the way round a circle?"),
    _("A full turn is four right angles. How many degrees is that?"),
    because=_(
        "We are working with a share of a whole circle. "
        "To measure a share in degrees, we first need to know how many the whole has."
    ),
)
_HALF = Stage(
    "180",
    _("the degrees in a half turn"),
    _("To look back the way you came, you make a half turn. How many degrees is that?"),
    _("A half turn is two right angles. How many degrees is that?"),
    because=_(
        "The way back lies along the same line, in exactly the opposite direction. "
        "So the two bearings always differ by half of a full turn."
    ),
)
_BEARING, _BACK = _("The bearing of B from A is {a}°. What is the bearing of A from B?"), _("the bearing back")

SECTOR_COUNT = Staged(
    "count_of_a_sector",
    _("A pie chart shows {a} people. How many are in a sector of {b}°?"),
    _FULL,
    Stage(
        "b/u",
        _("the sector's fraction of the chart"),
        _("What fraction of the whole circle is {b}°?"),
        because=_(
            "A sector takes the same share of the circle as its group takes of the total. "
            "Comparing {b}° with the full 360° shows this share."
        ),
    ),
    Stage(
        "v × a",
        _("that fraction of {a}"),
        _("The whole circle stands for {a}. What is {it}?"),
        because=_(
            "The whole circle stands for all {a}. "
            "So a sector that fills {v} of the circle stands for the same fraction of them."
        ),
    ),
    quantities=values_of("360 ÷ a", "360 ÷ b", "a × b"),
)
SECTOR_ANGLE = Staged(
    "angle_of_a_sector",
    _("A pie chart shows {a} people. What is the angle of the sector for {b} of them?"),
    _FULL,
    Stage(
        "u ÷ a",
        _("the angle for just one"),
        _("All {a} share those degrees equally. What is {it}?"),
        because=_(
            "The full 360° stands for all {a}, and each gets an equal slice. "
            "Knowing one slice lets us build the sector for any group."
        ),
    ),
    Stage(
        "v × b",
        _("the angle for {b}"),
        because=_("Each one gets a slice of {v}°. The sector is {b} of those slices side by side, so we multiply."),
    ),
    quantities=values_of("b/a", "360 × b"),
)
SECTOR_FOR_A_SHARE = Staged(
    "angle_for_a_share",
    _("What angle stands for {a} in a pie chart?"),
    _FULL,
    Stage(
        "a × u",
        _("the angle for {a}"),
        _("The sector takes {a} of those degrees. How many is that?"),
        because=_("The full circle stands for everything, so a share of everything gets that same share of 360°."),
    ),
)
_TURNS = _("So how many degrees does it turn in all?")
HANDS = {
    "minute_hand": Staged(
        "turn_of_the_minute_hand",
        _("How many degrees does the minute hand turn in {a} minutes?"),
        _FULL,
        Stage(
            "u ÷ 60",
            _("its turn in one minute"),
            _("It goes round once an hour. How many degrees a minute is that?"),
            because=_A_MINUTE,
        ),
        Stage("v × a", _("its turn in {a} minutes"), _TURNS, because=_EACH_MINUTE),
    ),
    "hour_hand": Staged(
        "turn_of_the_hour_hand",
        _("How many degrees does the hour hand turn in {a} hours?"),
        _FULL,
        Stage(
            "u ÷ 12",
            _("its turn in one hour"),
            _("It goes round in twelve hours. How many degrees an hour is that?"),
            because=_(
                "The hour hand passes all 12 numbers in one full turn, one each hour. "
                "It moves steadily, so each hour gets an equal share of the turn."
            ),
        ),
        Stage(
            "v × a",
            _("its turn in {a} hours"),
            _TURNS,
            because=_(
                "The hand turns the same {v}° every hour. "
                "So multiplying by the number of hours adds up all those turns."
            ),
        ),
    ),
}
_FROM_TWELVE = (
    Stage(
        "b × 6",
        _("the turn of the minute hand"),
        _("The minute hand turns 6° a minute. How far round from the 12 is it after {b} minutes?"),
        because=_(
            "Measuring both hands from the top lets us compare them. "
            "The minute hand shares a full turn among 60 minutes, which is where 6° a minute comes from."
        ),
    ),
    Stage(
        "a × 30 + b ÷ 2",
        _("the turn of the hour hand"),
        _("The hour hand turns 30° an hour, and half a degree a minute. How far round from the 12 is it?"),
        because=_(
            "The hour hand shares a full turn among 12 hours, so it moves 30° in each. "
            "It creeps on as the minutes pass, and 30° over 60 minutes is half a degree each."
        ),
    ),
)
_BETWEEN = _("the angle between them"), _("One hand is at {u}° and the other at {v}°. What is {it}?")
_THE_OTHER_WAY = Stage(
    "360 - w",
    _("the angle the other way round"),
    _("That is {w}° one way round. What is {it}?"),
    because=_(
        "The hands split the clock face into two angles, which together make a full turn of 360°. "
        "The one we want is what {w}° leaves of it."
    ),
)
_POSED_HANDS = _("What is the angle between a clock's hands at {b} minutes past {a}?")
BETWEEN_THE_HANDS = [
    Staged("angle_between_the_hands", _POSED_HANDS, *_FROM_TWELVE, Stage(gap, *_BETWEEN, because=_SAME_START), *more)
    for more in ((), (_THE_OTHER_WAY,))
    for gap in ("u - v", "v - u")
]
ON_THE_HOUR = Staged(
    "angle_on_the_hour",
    _("The hands of a clock are {a} hour marks apart. What is the angle between them?"),
    _FULL,
    Stage(
        "u ÷ 12",
        _("the angle of one gap"),
        _("The clock face has twelve equal gaps. What is {it}?"),
        because=_(
            "The 12 numbers on a clock cut the full turn into equal gaps. "
            "On the hour both hands point right at numbers, so we can measure the angle in those gaps."
        ),
    ),
    Stage(
        "v × a",
        _("the angle between the hands"),
        _("The hands are {a} gaps apart. What is {it}?"),
        because=_(
            "Every gap between neighboring numbers is the same {v}°. "
            "So counting the gaps from hand to hand and multiplying gives the whole angle."
        ),
    ),
)
MINUTE_HAND_BETWEEN = Staged(
    "turn_between_two_times",
    _("How many degrees does the minute hand turn from {a} to {b} minutes past the hour?"),
    Stage(
        "b - a",
        _("the minutes that pass"),
        _("How many minutes pass between the two times?"),
        because=_(
            "How far the hand turns depends only on how long it is moving, not on where it starts. "
            "So we need the minutes from one time to the other."
        ),
    ),
    Stage(
        "360 ÷ 60",
        _("its turn in one minute"),
        _("It goes round once an hour. How many degrees a minute is that?"),
        because=_A_MINUTE,
    ),
    Stage("u × v", _("its turn in {u} minutes"), _TURNS, because=_EACH_MINUTE),
)
_ON = Stage(
    "a + u",
    _BACK,
    _("Turn on that far from {a}°. What bearing do you face?"),
    because=_(
        "A bearing measures the turn clockwise from north. "
        "Facing back takes a half turn more, so we add its 180° to the bearing we have."
    ),
)
_OFF = Stage(
    "a - u",
    _BACK,
    _("Turn back that far from {a}°, to stay under 360°. What bearing do you face?"),
    because=_(
        "A half turn of 180° either way leaves you facing back. "
        "Bearings stay under a full turn, so here we take it away instead of adding it."
    ),
)
TURNING_ON, TURNING_BACK = (Staged("back_bearing", _BEARING, _HALF, last) for last in (_ON, _OFF))


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.says("about_turns") and statement.key):
        return
    if clocks := [each.value for each in statement.amounts if isinstance(each.value, v.Clock)]:
        yield from _of_a_clock(statement, clocks) if len(clocks) == len(statement.amounts) else ()
        return
    counts = counts_in(statement)
    angles = [count for count in counts if count.measures("degrees")]
    others = [count for count in counts if count not in angles]
    if statement.says("pie_chart"):
        yield from _of_a_chart(statement, angles, others)
    elif statement.says("there_and_back") and len(angles) == len(counts) == 1:
        yield (TURNING_ON if angles[0].size < _HALF_A_TURN else TURNING_BACK).task(angles[0].number)
    elif len(counts) == 1 and counts[0].measures("time"):
        yield from (kind.task(counts[0].number) for hand, kind in HANDS.items() if statement.says(hand))


def _of_a_clock(statement: Statement, clocks: list[v.Clock]) -> Iterator[Task]:
    hour, minute = clocks[0].hour % 12, clocks[0].minute
    if len(clocks) == 2 and statement.says("minute_hand") and clocks[1].hour == clocks[0].hour:
        yield MINUTE_HAND_BETWEEN.task(t.number(minute), t.number(clocks[1].minute))
    elif len(clocks) == 1 and statement.says("both_hands") and minute:
        is_ahead = minute * 6 > hour * 30 + minute / 2
        yield from (kind.task(t.number(hour), t.number(minute)) for kind in BETWEEN_THE_HANDS[not is_ahead :: 2])
    elif len(clocks) == 1 and statement.says("both_hands"):
        yield from (ON_THE_HOUR.task(t.number(gaps)) for gaps in (hour, 12 - hour))


def _of_a_chart(statement: Statement, angles: list[Count], others: list[Count]) -> Iterator[Task]:
    if len(angles) == len(others) == 1:
        yield SECTOR_COUNT.task(others[0].number, angles[0].number)
    elif not angles and len(others) == 1 and others[0].size < 1:
        yield SECTOR_FOR_A_SHARE.task(others[0].number)
    elif not angles and len(others) == 2 and statement.cues.within("asks_angle", asked(statement)):
        yield SECTOR_ANGLE.task(*(count.number for count in sorted(others, key=lambda count: -count.size)))
