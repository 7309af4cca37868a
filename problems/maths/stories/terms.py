"""A quantity that a story gives, or that follows from two others."""

from dataclasses import dataclass
from functools import reduce
from math import isclose
from operator import or_
from random import Random

from problems.maths.core import tree as t
from problems.maths.stories.plan import Link
from problems.maths.stories.quantities import Moment, Quantity, Role

Operation = type[t.Add] | type[t.Sub] | type[t.Mul] | type[t.Div]
MIXED = "+"  # The noun of a sum of different things.

# Degrees of doubt.
LIKELY, POSSIBLE, UNSUPPORTED, CONTRADICTED = 0.3, 0.7, 1.4, 3.1
_ANOTHER = 1.37


@dataclass(slots=True, eq=False)
class Term:
    """`doubt` adds up how little the words support each operation in it; 0 is none. `leap` is its last one's.

    `probe` is its value with other numbers in the story, and so is equal only for calculations that are the same.
    `used` has a bit for each of the story's quantities in it, and `addends` has the `used` of each term that it sums.
    `bases` are the terms in it that something was compared with or was a share of: they are still there to be used.
    """

    value: float
    probe: float
    used: int
    doubt: float = 0
    leap: float = 0
    noun: str = ""
    things: str = ""
    per: frozenset[str] = frozenset()
    role: Role = Role.AMOUNT
    flow: int = 0
    moment: Moment = Moment.ANY
    words: frozenset[str] = frozenset()
    bases: tuple["Term", ...] = ()
    addends: frozenset[int] = frozenset()
    given: Quantity | None = None
    operation: Operation | None = None
    link: Link = Link.UNNAMED
    parts: tuple["Term", ...] = ()
    repeats: bool = False  # It uses one of the story's numbers for two things.

    @property
    def is_implied(self) -> bool:
        return self.given is not None and self.given.implied

    @property
    def is_a_chance(self) -> bool:
        stated = [part for part in self.parts if not part.is_implied]
        return self.given.is_a_chance if self.given else bool(stated) and all(part.is_a_chance for part in stated)

    def follows(self, other: "Term") -> bool:
        """Whether the story ties it to the share before it, and `other` is that share or a part taken with it."""
        is_tied = self.given is not None and self.given.of_the_last
        shares = other.parts if other.link is Link.PART else (other,)
        return is_tied and any(each.used == self.used >> 1 for each in shares)

    @property
    def unqualified(self) -> str:
        """The pens of "red pens". Cubic metres are no sort of metres."""
        return self.things if self.noun.endswith(("²", "³")) else "".join(self.things.split()[-1:])

    @property
    def same(self) -> str:
        """Equal for every way of writing one calculation."""
        return f"{self.probe:.9g}"

    @property
    def lesson(self) -> str:
        """Equal, too, for two that differ only in which half they take: a child does the same sums for either."""
        return f"{self._probe_with_halves():.9g}"

    def _probe_with_halves(self) -> float:
        if self.operation is None:
            return self.value if self.value == 1 / 2 and self.role is Role.SHARE else self.probe
        return _applied(self.operation, *(part._probe_with_halves() for part in self.parts))

    @property
    def promise(self) -> float:
        """Lowest for the one that is most worth building on."""
        return self.doubt - LIKELY * self.used.bit_count()

    @property
    def joins(self) -> list["Term"]:
        """Each operation in it, once."""
        return list(dict.fromkeys([*(each for part in self.parts for each in part.joins), self])) if self.parts else []

    def cancels_a_number(self) -> bool:
        """Whether it brings one in twice, and would come to the same with any other in its place."""
        twice = reduce(or_, (each.parts[0].used & each.parts[1].used for each in self.joins), 0)
        return any(
            isclose(self._probe_with(1 << at), self.probe) for at in range(twice.bit_length()) if twice >> at & 1
        )

    def _probe_with(self, changed: int) -> float:
        if self.operation is None or not self.used & changed:
            return self.probe * (_ANOTHER if self.used == changed else 1)
        return _applied(self.operation, *(part._probe_with(changed) for part in self.parts))

    def holds(self, other: "Term") -> bool:
        return self is other or (self.used & other.used == other.used and any(part.holds(other) for part in self.parts))


def are_beside(a: Term, b: Term) -> bool:
    return bool(a.used & (b.used >> 1 | b.used << 1))


def probed(value: float) -> float:
    """Another number for each number. Two that are equal may change places without changing a step."""
    return value if value == 1 else value * Random(abs(value)).uniform(1.1, 1.9)


def given(quantity: Quantity, place: int | None) -> Term:
    value, used = float(t.evaluate(quantity.number) or 0), 0 if place is None else 1 << place
    is_doubtful = quantity.optional and value != 1 and not quantity.fact
    return Term(
        value,
        probed(value) if quantity.is_written else value,
        used,
        POSSIBLE if is_doubtful else LIKELY * (quantity.optional and not quantity.flow),
        noun=quantity.noun,
        things=quantity.things,
        per=quantity.per,
        role=quantity.role,
        flow=quantity.flow,
        moment=quantity.moment,
        words=quantity.words,
        addends=frozenset({used}),
        given=quantity,
    )


def joined(operation: Operation, a: Term, b: Term, link: Link, doubt: float, like: Term) -> Term:
    """`a` and `b` joined, as an amount of what `like` counts."""
    used, is_sum = a.used | b.used, operation in (t.Add, t.Sub)
    return Term(
        _applied(operation, a.value, b.value),
        _applied(operation, a.probe, b.probe),
        used,
        a.doubt + b.doubt + doubt,
        max(doubt, 0),
        like.noun,
        like.things,
        like.per,
        words=a.words | b.words,
        bases=a.bases + b.bases,
        repeats=a.repeats or b.repeats,
        addends=a.addends | b.addends if is_sum else frozenset({used}),
        operation=operation,
        link=link,
        parts=(a, b),
    )


def _applied(operation: Operation, a: float, b: float) -> float:
    if operation is t.Add:
        return a + b
    if operation is t.Sub:
        return a - b
    return a * b if operation is t.Mul else a / b if b else float("nan")
