"""What a topic gives the tutor. Each folder of `problems.maths.topics` has one `TOPIC`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from problems.language.pack import Language
from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Route, Sentences, shown
from problems.maths.working.mistakes.wording import Wording
from problems.maths.working.statement import Statement


class Status(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    ASIDE = "aside"


@dataclass(frozen=True)
class Quantity:
    """A value that some method meets on the way.

    `called` names a list in the topic's words: the ways of stating it, with # for the value ("radius is #").
    Another value stated in those words is wrong. The `whole` is what "10% is 8" and "a third is 5" speak of.
    """

    value: t.Node
    called: str = ""
    whole: bool = False


@dataclass(frozen=True)
class Following:
    """What a move comes to. After a right one `steps` are asked, and the last must finish or lead to a new line.

    With no steps, the route in hand goes on. `remark` is said in place of our general words for that status.
    """

    status: Status
    steps: Sequence[Draft] = ()
    remark: Line | None = None
    mistake: str = ""  # The code of the misconception, for a wrong move.
    is_statement: bool = False  # Such as "4 goes into 36": it leaves nothing to carry out.
    done: tuple[str, ...] = ()  # The ids of those `steps` that a statement has already answered.


GOOD_PLAN = Following(Status.RIGHT, remark=Line(_("Yes, that is a good plan."), {}), is_statement=True)


@dataclass(frozen=True)
class Rewrite:
    """A part of the line, written again with a fact used. With no `part`, the fact helps but changes nothing.

    `why` tells how the new part follows from the fact, and is said before the next step that is asked.
    """

    part: t.Node | None = None
    why: Line | None = None


Method = Callable[[t.Node, t.Node, t.Node], Rewrite | None]
"""Given an operation in the line, and the two sides of a true equality: how that equality helps, if it does."""


def _nothing(*_parts: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Kind:
    """One kind of problem. Each function takes a task's parts, after the argument that its comment names."""

    name: str
    routes: Callable[..., Iterator[Route]]  # Best first.
    # Poses it. A text knows its parts as {a} to {d}, {numbers}, {ratio}, {rest}, {given} and {points}.
    wording: Sentences | Callable[..., Line]
    skills: tuple[str, ...] | Callable[..., Iterable[str]] = ()  # Best first, and none where there is doubt.
    line: Callable[..., t.Node | None] | None = None  # The whole problem as one calculation or equation.
    quantities: Callable[..., Iterable[Quantity]] = _nothing
    onward: Callable[..., Iterator[Route]] | None = None  # Shorter routes, for a line reached by working.
    follow: Callable[..., Following | None] | None = None  # A `Move`, or else None. See also `claims.EQUALITY`.
    helps: Callable[..., bool] | None = None  # A true new line: whether it is nearer the answer.
    # A line reached by working, and the letters `found` so far: the task that is left. For a kind whose lines do not
    # say that by themselves, as 5x = 15 does not in a system. None if the steps cannot go on from that line.
    resume: "Callable[..., Task | None] | None" = None
    # A true equality between numbers: how it helps, where no operation of a line shows that. A factor pair is one.
    uses: Callable[..., Rewrite | None] | None = None
    variant: Callable[..., tuple[t.Node, ...]] | None = None  # A `Random`: an example's parts, where few numbers fit.
    snag: Callable[..., object] = lambda *_: None  # What makes it hard, which an example has too if it can.
    keeps_its_steps: bool = False  # A true equation does not hand the problem to the topic that solves such equations.


@dataclass(frozen=True)
class Task:
    """A problem of a known kind, with its numbers."""

    kind: Kind
    parts: tuple[t.Node, ...]

    def routes(self, *, onward: bool = False) -> Iterator[Route]:
        method = self.kind.onward if onward and self.kind.onward else self.kind.routes
        # A method that meets something it has no words for, such as ÷ 0 or a root that is not exact, has no route.
        with suppress(ArithmeticError):
            yield from (route for route in method(*self.parts) if route.steps)

    @property
    def line(self) -> t.Node | None:
        return self.kind.line(*self.parts) if self.kind.line else None

    @property
    def skills(self) -> tuple[str, ...]:
        skills = self.kind.skills
        return skills if isinstance(skills, tuple) else tuple(skills(*self.parts))

    def follow(self, move: Move) -> Following | None:
        with suppress(ArithmeticError):
            return self.kind.follow(move, *self.parts) if self.kind.follow else None
        return None

    def use(self, fact: t.Equation) -> Rewrite | None:
        with suppress(ArithmeticError):
            return self.kind.uses(fact, *self.parts) if self.kind.uses else None
        return None

    def posed(self, language: Language) -> str:
        if callable(self.kind.wording):
            return self.kind.wording(*self.parts).say(language)
        parts = [shown(part) for part in self.parts]
        named = dict(zip("abcd", parts, strict=False))
        lists = {"numbers": ", ".join(parts), "ratio": ":".join(parts), "rest": ":".join(parts[1:])}
        lists["points"] = ", ".join(f"({x}, {y})" for x, y in zip(parts[::2], parts[1::2], strict=False))
        return Line(self.kind.wording, {**named, **lists, "given": ", ".join(parts[1:])}).say(language)


@dataclass(frozen=True, eq=False)
class Topic:
    """`in_words` recognises a problem by what it says. `in_symbols` recognises a line, the student's as well.

    `in_two_lines` recognises a pair of equations that the student has made.
    """

    file: str  # The `__file__` of its package.
    in_words: Callable[[Statement], Iterable[Task]] = _nothing
    in_symbols: Callable[[t.Node], Iterable[Task]] = _nothing
    methods: tuple[Method, ...] = ()
    mistakes: Mapping[str, Wording] = field(default_factory=dict)
    lines_are_ours: bool = False  # Its kinds' lines are formulas that the problems do not show.
    in_two_lines: Callable[[t.Node, t.Node], Iterable[Task]] = _nothing

    def read(self, statement: Statement) -> Iterator[Task]:
        """A problem with a number that has no value, such as 1/0, has no reading."""
        with suppress(ArithmeticError):
            yield from self.in_words(replace(statement, words=self.words))

    @cached_property
    def folder(self) -> Path:
        return Path(self.file).parent

    @cached_property
    def words(self) -> Path:
        """Its lists of phrases, for each language."""
        return self.folder / "words.yaml"


def as_written(line: t.Node) -> t.Node:
    """The `line` of a kind whose one part is the line."""
    return line


def either(*recognisers: Callable[[Statement], Iterable[Task]]) -> Callable[[Statement], Iterator[Task]]:
    """The `in_words` of a topic that has several, tried in turn."""
    return lambda statement: (task for recognise in recognisers for task in recognise(statement))
