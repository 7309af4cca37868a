"""A story worked out: the quantities to find, one after another."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from problems.maths.core import tree as t


class Link(Enum):
    """How a quantity follows from those before it."""

    UNNAMED = auto()
    COMBINE = auto()
    CHANGE = auto()
    UNDO = auto()  # Back to before a change.
    REST = auto()
    DIFFERENCE = auto()
    COMPARE = auto()  # So many more, fewer or times as many.
    COMPARE_BACK = auto()  # The amount that it was compared with.
    GROUPS = auto()
    CONVERT = auto()
    PART = auto()
    WHOLE = auto()
    SHARING = auto()  # How many for each.
    GROUPING = auto()  # How many groups.
    RATIO = auto()
    AVERAGE = auto()
    GROWTH = auto()  # The whole, and a share of it more.
    PARTS_TOGETHER = auto()  # Of two amounts, where one is so many times the other.
    PARTS_APART = auto()
    SPAN = auto()  # From one time to another.
    # Of shapes.
    AREA = auto()
    VOLUME = auto()
    MISSING_SIDE = auto()
    HALF_WAY_ROUND = auto()
    WAY_ROUND = auto()
    EQUAL_SIDES = auto()
    ONE_SIDE = auto()
    HALF_OF_THE_WAY = auto()  # Round a rectangle, from all of it.
    FACES = auto()
    TRIANGLE = auto()
    MIDDLE_WIDTH = auto()  # Of a trapezoid.
    RADIUS = auto()
    DIAMETER = auto()
    RADIUS_SQUARED = auto()
    CIRCUMFERENCE = auto()
    DISC = auto()


class Ending(Enum):
    """What the question makes of a result that is not the answer as it stands."""

    ROUND_UP = auto()
    ROUND_DOWN = auto()
    REMAINDER = auto()
    SHORTFALL = auto()  # What it would take to fill one more group.
    NEAREST = auto()
    PERCENT = auto()


@dataclass(frozen=True)
class Amount:
    """A number, and what it counts in the story's own words. Money is counted in its sign."""

    number: t.Node
    things: str = ""
    per: str = ""
    in_full: str = ""  # The "meters" of 45 m.


@dataclass(frozen=True)
class Stage:
    """`calculation` joins the numbers of `parts`, and `whole` is the same in the story's own numbers.

    `clause` is the part of the story that it rests on, and `owner` whose amount it finds, where that is plain. From a
    worked solution, `told` is its sentence, `gapped` the same with a gap for the result, and `remark` what was said
    of a number that it brings in.
    """

    calculation: t.Node
    whole: t.Node
    found: Amount
    link: Link = Link.UNNAMED
    parts: tuple[Amount, ...] = ()
    clause: str = ""
    owner: str = ""
    remark: str = ""
    gapped: str = ""
    told: str = ""
    finds_a_share: bool = False
    is_of_chances: bool = False


@dataclass(frozen=True)
class Plan:
    """`asked` is the story's question, and `unused` are the story's numbers that it does not need."""

    stages: tuple[Stage, ...]
    ending: Ending | None = None
    asked: str = ""
    unused: tuple[Amount, ...] = ()

    @property
    def whole(self) -> t.Node:
        return self.stages[-1].whole


def ended(quotient: Fraction, divisor: Fraction, ending: Ending) -> Fraction:
    full = Fraction(quotient // 1)
    left = (quotient - full) * divisor
    sizes = {Ending.ROUND_UP: full + 1, Ending.ROUND_DOWN: full, Ending.REMAINDER: left}
    return divisor - left if ending is Ending.SHORTFALL else sizes[ending]
