"""What a proposal comes to."""

from dataclasses import dataclass
from enum import Enum, auto

from problems.maths.working.drafts import Draft


class About(Enum):
    FACT = auto()
    METHOD = auto()
    HOW = auto()  # A method that they have asked for, and not proposed.
    ACT = auto()  # One operation, which has a result to ask for.
    IT = auto()  # The answer, though they did not call it that.


@dataclass(frozen=True)
class Ruling:
    """`told` can stand by itself, and is all that is said where we cannot tell whether the proposal `holds`."""

    holds: bool | None
    told: str
    about: About = About.FACT
    is_for_later: bool = False  # It holds, and something else comes first.
    answers: Draft | None = None  # The step that would have asked them this.
    is_a_choice: bool = False  # It is one of two that they named, so wants no yes or no.
