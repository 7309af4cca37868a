"""Things in a row or a ring, and the gaps between them."""

from problems.language.pack import gettext_noop as _
from problems.maths.topics.counting import purposes
from problems.maths.topics.counting.tally import FOR_ONE, IN_ALL, Tally
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage, Staged

_GAPS, _STANDING, _CUTS = _("the number of gaps"), _("how many stand in the row"), _("the number of cuts")
_HOW_MANY = _("How many are there?")
_GAPS_ALONG = Stage(
    "a ÷ b", _GAPS, _("Count the gaps first. How many gaps of {b} fit in {a}?"), because=purposes.GAPS_FIRST
)
_WITH_BOTH_ENDS = Stage(
    "u + 1",
    _STANDING,
    _("Look at your hand: it has a finger at each end, with gaps between. How many stand in a row that has {u} gaps?"),
    easier=_("Each of the {u} gaps has one just after it, and one more stands at the very start. How many is that?"),
    because=purposes.ONE_AT_THE_START,
)
POSTS = Tally(
    "posts_in_a_row",
    _("Posts stand {b} apart along {a}, with one at each end."),
    _HOW_MANY,
    2,
    (_GAPS_ALONG, _WITH_BOTH_ENDS),
    {"gaps_taken_for_things": "a ÷ b"},
)
POSTS_ON_BOTH_SIDES = Tally(
    "posts_on_both_sides",
    _("Posts stand {b} apart along both sides of a path of {a}, from end to end."),
    _HOW_MANY,
    2,
    (
        _GAPS_ALONG,
        _WITH_BOTH_ENDS,
        Stage(
            "v × 2",
            _("how many stand on both sides"),
            _("One side has {v}. How many are on both sides?"),
            because=purposes.BOTH_SIDES,
        ),
    ),
    {"gaps_taken_for_things": "a ÷ b × 2"},
    {"quantities": values_of("a ÷ b × 2")},
)
POSTS_BETWEEN = Tally(
    "posts_between_the_ends",
    _("Posts stand {b} apart between two walls that are {a} apart, with none at either wall."),
    _HOW_MANY,
    2,
    (
        _GAPS_ALONG,
        Stage(
            "u - 1",
            _STANDING,
            _("None stands at either end, so there is one only where two gaps meet. How many is that, with {u} gaps?"),
            easier=_("Each of the {u} gaps has one just after it, except the last gap. How many is that?"),
            because=purposes.EMPTY_ENDS,
        ),
    ),
    {"gaps_taken_for_things": "a ÷ b"},
)
POSTS_IN_A_RING = Tally(
    "posts_in_a_ring",
    _("Posts stand {b} apart around a pond, which is {a} all the way round."),
    _HOW_MANY,
    2,
    (
        Stage(
            "3",
            _("the gaps in a ring of three"),
            _("Try a small ring first. Draw a circle with three dots on it. How many gaps are between them?"),
            _("Start at one dot, and go right round until you are back at it. How many gaps did you cross?"),
            because=purposes.SMALL_RING,
        ),
        Stage(
            "a ÷ b",
            _("how many stand in the ring"),
            _("So a ring has a gap for each one that stands in it. How many gaps of {b} fit in {a}?"),
            because=purposes.NO_ENDS,
        ),
    ),
    {"ring_taken_for_a_row": "a ÷ b + 1"},
)
_A_SHORT_ROW = Stage(
    "2",
    _("the gaps in a row of three"),
    _("Try a short row first. Draw three dots in a line. How many gaps are between them?"),
    _("Here are the dots: ●—●—●. How many lines join them?"),
    because=purposes.SHORT_ROW,
)
_A_ROW = _("A row has {a} posts, evenly spaced.")
GAPS = Tally(
    "gaps_in_a_row",
    _A_ROW,
    _("How many gaps are between them?"),
    1,
    (
        _A_SHORT_ROW,
        Stage(
            "a - 1",
            _GAPS,
            _("A longer row works the same way. How many gaps are in a row of {a}?"),
            because=purposes.NO_GAP_AFTER_THE_LAST,
        ),
    ),
    {"gaps_taken_for_things": "a"},
    counted=_("{n} gaps"),
)
_CUTTING = _("A plank is cut into {a} pieces.")
CUTS = Tally(
    "cuts_for_pieces",
    _CUTTING,
    _("How many cuts is that?"),
    1,
    (
        Stage(
            "2",
            _("the cuts for three pieces"),
            _("Try a small case first. Draw a strip, and cut it into three pieces. How many cuts did you make?"),
            _("Here is the strip: ▭|▭|▭. How many cuts can you see?"),
            because=purposes.SMALL_STRIP,
        ),
        Stage(
            "a - 1",
            _CUTS,
            _("It works the same way with more pieces. How many cuts make {a} pieces?"),
            because=purposes.LAST_PIECE_FREE,
        ),
    ),
    {"cuts_taken_for_pieces": "a"},
    counted=_("{n} cuts"),
)
CUTS_ALONG = Tally(
    "cuts_along_a_length",
    _("A plank of {a} is cut into pieces of {b}."),
    _("How many cuts is that?"),
    2,
    (
        Stage(
            "a ÷ b",
            _("the number of pieces"),
            _("Count the pieces first. How many pieces of {b} are in {a}?"),
            because=purposes.PIECES_FIRST,
        ),
        Stage(
            "u - 1",
            _CUTS,
            _("The last cut makes two pieces at once. So how many cuts make {u} pieces?"),
            because=purposes.LAST_PIECE_FREE,
        ),
    ),
    {"cuts_taken_for_pieces": "a ÷ b"},
    counted=_("{n} cuts"),
)
PIECES = Tally(
    "pieces_from_cuts",
    _("A plank is cut across {a} times."),
    _("How many pieces is that?"),
    1,
    (
        Stage(
            "3",
            _("the pieces from two cuts"),
            _("Try a small case first. Draw a strip, and make two cuts across it. How many pieces are there?"),
            _("Here is the strip: ▭|▭|▭. How many pieces can you see?"),
            because=purposes.SMALL_STRIP,
        ),
        Stage(
            "a + 1",
            _("the number of pieces"),
            _("It works the same way with more cuts. How many pieces do {a} cuts make?"),
            because=purposes.ONE_PIECE_TO_START,
        ),
    ),
    {"cuts_taken_for_pieces": "a"},
    counted=_("{n} pieces"),
)
JOINS = Tally(
    "joins_in_a_row",
    _("{a} pipes are joined end to end."),
    _("How many joins is that?"),
    1,
    (
        Stage(
            "2",
            _("the joins for three pieces"),
            _("Try a small case first. Draw three pieces, end to end. How many joins are there?"),
            _("Here they are: ▭+▭+▭. How many joins can you see?"),
            because=purposes.SMALL_CHAIN,
        ),
        Stage(
            "a - 1",
            _("the number of joins"),
            _("It works the same way with more pieces. How many joins do {a} pieces need?"),
            because=purposes.FIRST_PIECE_UNJOINED,
        ),
    ),
    {"gaps_taken_for_things": "a"},
    counted=_("{n} joins"),
)
_FLIGHTS = _("the number of floors climbed")
FLIGHTS = Tally(
    "flights_between_floors",
    _("Someone climbs from floor {a} to floor {b}."),
    _("How many floors do they go up?"),
    2,
    (
        Stage(
            "b - a",
            _FLIGHTS,
            _("Being on floor {a} takes no climbing. How many floors up from there is floor {b}?"),
            because=purposes.CLIMBING,
        ),
    ),
    {"start_counted_as_a_step": "b - a + 1"},
    counted=_("{n} floors"),
)


def _at_the_same_rate(name: str, wording: str, finds: str, first: str, for_one: str, second: str, fewer: str) -> Staged:
    """So long for a row of a. How long for a row of c? `fewer` says why a row counts for one less."""
    return Staged(
        name,
        wording,
        Stage("a - 1", finds, first, because=fewer),
        Stage("b ÷ u", FOR_ONE, for_one, because=purposes.THE_SAME_FOR_EACH),
        Stage("c - 1", finds, second, because=fewer),
        Stage("v × w", IN_ALL, _("With {w}, at {v} each, what is that in all?"), because=purposes.AT_THE_SAME_RATE),
    )


CUTTING_AGAIN = _at_the_same_rate(
    "cuts_at_the_same_rate",
    _("It takes {b} to cut a plank into {a} pieces. How long does it take to cut one into {c} pieces?"),
    _CUTS,
    _("It is the cuts that take time. Draw a strip: how many cuts make {a} pieces?"),
    _("Those {u} cuts take {b}. How long does one cut take?"),
    _("How many cuts make {c} pieces?"),
    purposes.CUTS_TAKE_THE_TIME,
)
CHIMING_AGAIN = _at_the_same_rate(
    "gaps_at_the_same_rate",
    _("A clock takes {b} to chime {a} times. How long does it take to chime {c} times?"),
    _GAPS,
    _("It is the gaps that count. Draw {a} dots in a line: how many gaps are between them?"),
    _("Those {u} gaps come to {b}. How much is one gap?"),
    _("How many gaps are in a row of {c}?"),
    purposes.GAPS_MAKE_THE_TOTAL,
)
CLIMBING_AGAIN = _at_the_same_rate(
    "flights_at_the_same_rate",
    _("It takes {b} to climb from floor 1 to floor {a}. How long does it take from floor 1 to floor {c}?"),
    _FLIGHTS,
    _("Being on floor 1 takes no climbing. How many floors up from there is floor {a}?"),
    _("Those {u} floors take {b}. How much is that for one floor?"),
    _("How many floors up from floor 1 is floor {c}?"),
    purposes.CLIMBING,
)

WITH_GAPS_BETWEEN = Staged(
    "things_and_their_gaps",
    _("A row has {a} things of {b} each, with {c} between one and the next. What is that from start to end?"),
    Stage(
        "a × b",
        _("the amount without the gaps"),
        _("Leave the gaps for later. What do {a} of {b} each come to?"),
        because=purposes.THINGS_ALONE,
    ),
    Stage(
        "a - 1",
        _GAPS,
        _("No gap comes after the last one. How many gaps are in a row of {a}?"),
        because=purposes.NO_GAP_AFTER_THE_LAST,
    ),
    Stage(
        "v × c", _("the amount for the gaps"), _("What do {v} gaps of {c} come to?"), because=purposes.GAPS_COUNT_TOO
    ),
    Stage(
        "u + w",
        IN_ALL,
        _("Now put the {u} and the {w} together. What is that in all?"),
        because=purposes.THINGS_AND_GAPS,
    ),
    quantities=values_of("b + c"),
)
