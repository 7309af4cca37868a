"""Handshakes, matches and other meetings of two."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.counting import purposes
from problems.maths.topics.counting.tally import Tally
from problems.maths.working.formulas import values_of
from problems.maths.working.staged import Stage
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Quantity


def _one_fewer_each_time(everyone: t.Node, *_others: t.Node) -> Iterator[Quantity]:
    """The first meets all the rest, the second all but the first, and so on."""
    most = int(value_of(everyone)) - 1
    return (Quantity(t.number(sum(range(least, most + 1)))) for least in range(max(2, most - 12), most))


def _round_by_round(everyone: t.Node, *_others: t.Node) -> Iterator[Quantity]:
    left = int(value_of(everyone))
    while left > 2 and not left % 2:
        left //= 2
        yield Quantity(t.number(left))


_OTHERS = Stage(
    "a - 1",
    _("how many others there are"),
    _("Think of just one of the {a}. How many others are there?"),
    because=purposes.NOT_WITH_ITSELF,
)
_FOR_EVERYONE = _("The same is true for each of the {a}. What do you get if you count {u} for each?")
PAIRS = Tally(
    "each_pair_once",
    _("There are {a} teams, and each plays each of the others once."),
    _("How many games is that?"),
    1,
    (
        _OTHERS,
        Stage("a × u", _("the count from both sides"), _FOR_EVERYONE, because=purposes.FROM_BOTH_SIDES),
        Stage(
            "v ÷ 2",
            _("the number of pairs"),
            _("That counts A with B, and then B with A, which is the same pair. How many different pairs are there?"),
            because=purposes.COUNTED_TWICE,
        ),
    ),
    {"pairs_counted_twice": "a × (a - 1)", "paired_with_itself": "a × a"},
    {"quantities": _one_fewer_each_time},
)
PAIRS_BOTH_WAYS = Tally(
    "each_pair_both_ways",
    _("There are {a} friends, and each sends a card to each of the others."),
    _("How many cards is that?"),
    1,
    (_OTHERS, Stage("a × u", _("how many there are"), _FOR_EVERYONE, because=purposes.BOTH_WAYS_COUNT)),
    {"paired_with_itself": "a × a"},
    {"quantities": values_of("a × (a - 1) ÷ 2")},
)
KNOCKOUT = Tally(
    "knockout_games",
    _("There are {a} teams in a knockout."),
    _("How many games does it take to find the winner?"),
    1,
    (
        Stage(
            "1",
            _("how many go out in each game"),
            _("Think of just one game. How many go out because of it?"),
            _("Two play, and only the winner goes on. How many go out?"),
            because=purposes.GAMES_AND_LOSERS,
        ),
        Stage(
            "a - 1",
            _("the number of games"),
            _("All of the {a} go out in the end, except the champion. So how many games does that take?"),
            because=purposes.ALL_BUT_THE_CHAMPION,
        ),
    ),
    {},
    {"quantities": _round_by_round},
    counted=_("{n} games"),
)
