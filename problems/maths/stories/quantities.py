"""A number of a story, with what is said of it: of what, for each what, whose and when."""

from dataclasses import dataclass
from enum import Enum, auto

from problems.maths.core import tree as t

MONEY = "$"
FOREIGN = "¤"  # Money in a currency that is not the one asked for.
SOMETHING = "?"  # What "each" is said of, where the sentence does not tell.
TIME_UNITS = frozenset({"s", "min", "h", "days", "weeks", "months", "years"})


class Role(Enum):
    AMOUNT = auto()
    MORE = auto()
    FEWER = auto()
    TIMES = auto()
    SHARE = auto()  # A fraction or a percent of something.
    PI = auto()


class Moment(Enum):
    ANY = auto()
    START = auto()
    END = auto()
    TOTAL = auto()
    GOAL = auto()


@dataclass(frozen=True)
class Quantity:
    """`flow` is 1 for a gain and -1 for a loss. `words` tell it from others, and a comparison is with `reference`.

    An `optional` number may be no amount at all ("one day", "the two boys"). An `implied` one is common knowledge,
    and so is a `fact`, which its `remark` states.
    """

    number: t.Node
    noun: str = ""
    things: str = ""
    per: frozenset[str] = frozenset()
    role: Role = Role.AMOUNT
    flow: int = 0
    moment: Moment = Moment.ANY
    words: frozenset[str] = frozenset()
    reference: frozenset[str] = frozenset()
    clause: str = ""
    compares: bool = False  # "Half as many as", and not "half of".
    whole: frozenset[str] = frozenset()  # The words for what a share is of.
    of_those: bool = False
    of_it: bool = False
    of_the_last: bool = False  # It is a share of the share before it, or the amount that that share comes to.
    is_a_chance: bool = False
    returns: bool = False  # It goes back the way that an earlier amount came.
    partner: int | None = None  # For a rate, the place in the story of the count that it goes with.
    optional: bool = False
    implied: bool = False
    fact: str = ""
    remark: str = ""
    near: tuple[str, ...] = ()  # The words of its clause; those just before it are marked <, and those just after >.
    jumps: t.Node | None = None  # For the time between two others, how it is counted up.
    made_of: tuple["Quantity", ...] = ()  # For 5 m 40 cm: the 5, the 100 of a meter, and the 40.

    @property
    def is_written(self) -> bool:
        """Its number stands in the story, and might as well be another."""
        return not (self.implied or self.fact or self.jumps or self.made_of or self.role is Role.PI)
