"""What a proposal comes to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ruling:
    """`told` can stand by itself, and is all that is said where we cannot tell whether the proposal `holds`.

    A proposal to do something `is_an_act`. One that we can `pick` among two is right now, and not only later.
    """

    holds: bool | None
    told: str
    is_an_act: bool = False
    is_for_later: bool = False
