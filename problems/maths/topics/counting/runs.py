"""Runs of numbers, and places in a line."""

from problems.language.pack import gettext_noop as _
from problems.maths.topics.counting import purposes
from problems.maths.topics.counting.tally import Tally
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage

_HOW_MANY = _("How many are there?")

_AFTER_THE_FIRST = Stage(
    "b - a",
    _("how many come after {a}"),
    _("How many come after {a}, up to and including {b}?"),
    because=purposes.SUBTRACTING_A_RUN,
)
RUN = Tally(
    "numbered_run",
    _("Some tickets are numbered from {a} to {b}."),
    _HOW_MANY,
    2,
    (
        _AFTER_THE_FIRST,
        Stage(
            "u + 1",
            _("how many there are"),
            _("Those {u} leave out number {a} itself. How many are there with it?"),
            because=purposes.FIRST_PUT_BACK,
        ),
    ),
    {"end_of_a_run_miscounted": "b - a"},
    {"quantities": values_of("a - 1")},
)
INSIDE_A_RUN = Tally(
    "between_two_places",
    _("In a line, one person is in place {a} and another is in place {b}."),
    _("How many are between them?"),
    2,
    (
        _AFTER_THE_FIRST,
        Stage(
            "u - 1",
            _("how many are between"),
            _("Those {u} take in {b} itself. How many are there without it?"),
            because=purposes.LAST_LEFT_OUT,
        ),
    ),
    {"end_of_a_run_miscounted": "b - a"},
    {"quantities": values_of("a + 1", "b - 1")},
)
END_OF_A_RUN = Tally(
    "end_of_a_numbered_run",
    _("A run of {b} tickets starts at number {a}."),
    _("What is the last number?"),
    2,
    (
        Stage(
            "b - 1",
            _("how many come after {a}"),
            _("Number {a} is the first of the {b}. How many come after it?"),
            because=purposes.FIRST_USED_UP,
        ),
        Stage(
            "a + u",
            _("the last number"),
            _("Count on that many from {a}. Which number do you reach?"),
            because=purposes.COUNTING_ON,
        ),
    ),
    {"end_of_a_run_miscounted": "a + b"},
    {"quantities": values_of("a + b")},
)

_IN_THE_LINE = _("how many are in the line")
FROM_BOTH_ENDS = Tally(
    "place_from_both_ends",
    _("In a line, someone is in place {a} from the front and place {b} from the back."),
    _("How many are in the line?"),
    2,
    (
        Stage(
            "a - 1",
            _("how many are on one side"),
            _("Draw the line. How many come before place {a}?"),
            because=purposes.BEFORE_A_PLACE,
        ),
        Stage(
            "b - 1",
            _("how many are on the other side"),
            _("From the other end, how many come before place {b}?"),
            because=purposes.BEFORE_A_PLACE,
        ),
        Stage(
            "u + v + 1",
            _IN_THE_LINE,
            _("Count the {u}, the {v}, and the one between them. How many is that?"),
            because=purposes.ONE_IN_THE_MIDDLE,
        ),
    ),
    {"own_place_miscounted": "a + b"},
    {"quantities": values_of("a + b", "a + b - 2")},
)
FROM_THE_OTHER_END = Tally(
    "place_from_the_other_end",
    _("In a line of {b}, someone is in place {a} from the front."),
    _("Which place is that from the back?"),
    2,
    (
        Stage(
            "b - a",
            _("how many are past that place"),
            _("Draw the line of {b}. How many come after place {a}?"),
            because=purposes.THOSE_BEHIND,
        ),
        Stage(
            "u + 1",
            _("the place from the other end"),
            _("From the other end, those {u} come first. Which place is next?"),
            because=purposes.OWN_PLACE,
        ),
    ),
    {"own_place_miscounted": "b - a"},
    {"quantities": values_of("a - 1")},
)
AHEAD_AND_BEHIND = Tally(
    "ahead_and_behind",
    _("In a line, {a} people are ahead of someone and {b} are behind."),
    _("How many are in the line?"),
    2,
    (
        Stage(
            "a + b",
            _("how many others there are"),
            _("How many are ahead and behind, put together?"),
            because=purposes.ALL_THE_OTHERS,
        ),
        Stage(
            "u + 1",
            _IN_THE_LINE,
            _("Draw the line, and see who is not among those {u}. How many are in it?"),
            because=purposes.ONE_IN_THE_MIDDLE,
        ),
    ),
    {"own_place_miscounted": "a + b"},
)
