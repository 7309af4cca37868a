"""The steps that a student has seen, and which of them a question is about."""

from dataclasses import dataclass
from functools import cached_property

from problems.language.pack import Language
from problems.maths.core import tree as t
from problems.maths.working.content import content_words
from problems.maths.working.drafts import Draft, Line, Term, as_said
from problems.maths.working.ideas import MOVES, operations_named
from problems.maths.working.position import Position
from problems.maths.working.queries import Query, numerals
from problems.maths.working.routing import typed
from problems.maths.working.state import State
from problems.maths.working.stepping import steps_from


@dataclass(frozen=True)
class Seen:
    draft: Draft
    language: Language
    is_behind: bool = False

    @cached_property
    def asked(self) -> str:
        return self._said(self.draft.question)

    @cached_property
    def purpose(self) -> str:
        return self._said(self.draft.purpose)

    @cached_property
    def reason(self) -> str:
        return self._said(self.draft.reason)

    @property
    def result(self) -> str:
        """Its calculation where it has one, since its reason may say its purpose over again."""
        fact = self.draft.fact
        return f"{as_said(fact, self.language)}." if fact and self.purpose else self.reason

    @cached_property
    def text(self) -> str:
        """All that we may have said of it, or could say."""
        return " ".join((self.asked, self._said(self.draft.nudge), self.purpose, self.reason * self.is_behind))

    @property
    def results(self) -> set[str]:
        """The numbers that it finds, or that are new in the line that it leads to."""
        answer = self.draft.answer
        found = set() if isinstance(answer, Term) else set(numerals(typed(answer, self.language)))
        return found or set(numerals(self.reason)) - set(numerals(self.asked))

    @property
    def operation(self) -> type[t.Node] | None:
        answer, fact = self.draft.answer, self.draft.fact
        return MOVES.get(answer) if isinstance(answer, Term) else type(t.ungroup(fact.left)) if fact else None

    def _said(self, line: Line | None) -> str:
        return line.say(self.language) if line else ""


def behind(here: Position, *, is_finished: bool) -> list[Seen]:
    """The latest first. A state keeps only the steps of its own line, so those before it are known by their results."""
    state, language = here.state, here.question.language
    ours = [rung.draft for rung in steps_from(here.reading, State())]
    on_paper = (*state.written, state.line)
    reached = [at for at, step in enumerate(ours) if step.id in state.done or (step.line and step.line in on_paper)]
    passed = len(ours) if is_finished else max(reached, default=-1) + 1
    steps = [step for at, step in enumerate(ours) if at < passed or (step.fact and step.fact in on_paper)]
    steps += [step for step in here.steps if step.id in state.done and step not in steps]
    return [Seen(step, language, is_behind=True) for step in reversed(steps)]


def meant_by(query: Query, trail: list[Seen]) -> Seen | None:
    """The first of those that fit best. None if the question names something that no step has."""
    if query.would_rather or query.is_bare:
        return next(iter(trail), None) if query.numbers or not query.words else None
    fits = [(fit, -at) for at, seen in enumerate(trail) if (fit := _fit(query, seen))]
    return trail[-max(fits)[1]] if fits else None


def _fit(query: Query, seen: Seen) -> int:
    """Its own operation counts for more than one that it mentions, and a number that it shows for more than either."""
    numbers, language = set(query.numbers), seen.language
    shared = query.words & content_words(seen.text, language)
    is_its_own = seen.operation in query.operations
    is_named = is_its_own or not query.operations.isdisjoint(operations_named(seen.text, language))
    if not numbers <= set(numerals(seen.text)) or (query.operations and not is_named):
        return 0
    if not numbers and 2 * len(shared) < len(query.words):
        return 0
    return 1 + 2 * is_its_own + len(shared)
