"""A count that the obvious calculation gets wrong, and what a story may go on to do with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from problems.language.pack import gettext_noop as _
from problems.maths.working.drafts import Line
from problems.maths.working.staged import PARTS, RESULTS, Labels, Stage, Staged

_ALL_OF_THEM = _("With {latest}, at {last} each, what is that in all?")
IN_ALL = _("the amount in all")
FOR_ONE = _("the amount for just one")


@dataclass(frozen=True, eq=False)
class Tally:
    """It is counted from the first `parts` parts. `hasty` has the formula that each misconception would count by."""

    name: str
    story: str
    question: str
    parts: int
    stages: tuple[Stage, ...]
    hasty: Mapping[str, str]
    more: Mapping[str, object] = field(default_factory=dict)
    counted: str = "{n}"  # So many of what it counts, where every story has the same word for that.

    @cached_property
    def itself(self) -> Staged:
        return Staged(self.name, (self.story, self.question), *self.stages, **self.more)

    @cached_property
    def times_each(self) -> Staged:
        stage = Stage(
            f"{self._count} × {self.extra}",
            IN_ALL,
            _ALL_OF_THEM,
            because=_(
                "The amount, {last}, is for just one, and it is the same for each. "
                "So multiplying by how many there really are gives the amount for them all."
            ),
        )
        wording = self.story, self.question, _("At {last} each, what is that in all?")
        return Staged(f"{self.name}_times_each", wording, *self.stages, stage, **self.more)

    @cached_property
    def sharing(self) -> Staged:
        asks = _("Those {latest} share {last} equally. How much is that for just one?")
        stage = Stage(
            f"{self.extra} ÷ {self._count}",
            FOR_ONE,
            asks,
            because=_(
                "The total, {last}, is spread equally over what we have counted. "
                "So dividing by this count shows how much goes to each."
            ),
        )
        wording = self.story, self.question, _("They share {last} equally. How much is that for each?")
        return Staged(f"{self.name}_sharing", wording, *self.stages, stage, **self.more)

    @property
    def extra(self) -> str:
        """The letter of the part that a story uses the count on."""
        return PARTS[self.parts]

    def hasty_formulas(self, code: str) -> dict[str, str]:
        """For each of its kinds."""
        if not (count := self.hasty.get(code)):
            return {}
        return {
            self.itself.name: count,
            self.times_each.name: f"({count}) × {self.extra}",
            self.sharing.name: f"{self.extra} ÷ ({count})",
        }

    @property
    def labels(self) -> Labels:
        return {self._count: lambda size: Line(self.counted, {"n": size})}

    @property
    def _count(self) -> str:
        return RESULTS[len(self.stages) - 1]
