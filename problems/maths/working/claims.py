"""What a message can claim. Each claim keeps the student's own `text`."""

from dataclasses import dataclass

from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.storing import Tree

THAT = t.Var("that")
"""The student's last result, in "half of that is 10"."""

EQUALITY = "equality"
"""The verb by which a true equality that rewrites no line is offered to a kind, with its sides as the amounts."""

COMPARISON = "comparison"
"""The verb by which a true comparison of two numbers is offered to a kind, with them as the amounts."""

EXPRESSION = "expression"
"""The verb by which an expression in a letter, written by itself, is offered to a kind."""

ROW = "row"
"""The verb by which numbers with no words or signs between them are offered to a kind."""


@dataclass(frozen=True)
class Move:
    """Something done or chosen: "add" 7, "flip" 2/3, "denominator" 24.

    The four operations are read in every problem. A topic adds a verb with a list `move_<verb>` in its words.
    """

    verb: str
    amounts: tuple[Tree, ...] = ()


PLAN = Move("plan")


@dataclass(frozen=True)
class Claim:
    text: str


@dataclass(frozen=True)
class Equality(Claim):
    """Two sides and a sign between them: 47 × 20 = 940, 3x = 18, x < 4, 2 hours is 120 minutes."""

    left: v.Value
    right: v.Value
    sign: str = "="
    sentence: str = ""


@dataclass(frozen=True)
class Amount(Claim):
    """A value among words. In the `outline` of its sentence ("the radius is #") it is the # `at` that position."""

    value: v.Value
    outline: str = "#"
    at: int = 0
    clause: str = ""  # The words nearest to it.


@dataclass(frozen=True)
class Moving(Claim):
    move: Move
    both_sides: bool = False


@dataclass(frozen=True)
class Mistaken(Claim):
    """A misconception put into words. A topic lists the ways as `mistaken_<code>` in its words."""

    code: str
