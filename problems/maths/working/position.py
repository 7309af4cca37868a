"""A student's place in a problem, and what checking their claims from there comes to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from problems.maths.checking.compare import same_tree
from problems.maths.checking.judge import Verdict, judge
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Term
from problems.maths.working.interpretation import Interpretation
from problems.maths.working.mistakes.diagnosis import Diagnosis, as_line, as_posed
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.rewriting import numbers_of
from problems.maths.working.routing import typed
from problems.maths.working.state import State
from problems.maths.working.statement import statement_of
from problems.maths.working.stepping import route_from, steps_from
from problems.maths.working.topic import Status


@dataclass(frozen=True)
class Assessment:
    """`maths` is the claim in symbols. A `final` claim states a value for what the problem asks.

    An aside is `true` where we could check it. A `whole` line is all of the problem, partly worked.
    """

    text: str
    status: Status
    state: State
    maths: t.Node | None = None
    final: bool = False
    true: bool = False
    whole: bool = False
    diagnosis: Diagnosis | None = None
    remark: Line | None = None
    move: Move | None = None
    suspected: Diagnosis | None = None  # The mistake that a true aside may be on its way to.
    doubt: Line | None = None  # Or else how it differs from one of our steps.


@dataclass(frozen=True)
class Position:
    reading: Interpretation
    state: State

    @property
    def question(self) -> Question:
        return self.reading.question

    @property
    def line(self) -> t.Node | None:
        return self.state.line or self.reading.line

    @property
    def problem(self) -> Problem:
        """What a misconception would be at work on."""
        line, task = self.state.line, self.reading.task
        # A line of a system, a formula or a factoring says too little by itself, unless it is an equation to solve.
        is_to_solve = isinstance(line, t.Equation) and len(t.variables(line)) == 1 and line not in self.state.found
        if line is None or (task and task.kind.resume and not is_to_solve):
            return as_posed(self.reading)
        return as_line(line)

    @property
    def steps(self) -> tuple[Draft, ...]:
        return route_from(self.reading, self.state)

    @property
    def givens(self) -> frozenset[Fraction | None]:
        """The sizes of the numbers that the problem states."""
        return _givens(self.reading)

    @property
    def percents(self) -> frozenset[Fraction | None]:
        """The 35 of each 35% that the problem states, unless it has that number as well."""
        rates = (part for part in statement_of(self.question).parts if isinstance(part, t.Percent))
        return frozenset(t.evaluate(rate.operand) for rate in rates) - self.givens

    def unused(self, *more: t.Node | None) -> frozenset[Fraction | None]:
        """The givens that no calculation of theirs has used, on paper or among `more`."""
        worked = (line.left for line in (*self.state.written, *more) if isinstance(line, t.Equation))
        return self.givens - {t.evaluate(part) for calculation in worked for part in t.walk(calculation)}

    def is_key(self, tree: t.Node) -> bool:
        """Whether it has the answer's value, in whatever form."""
        key = v.content(self.question.computed if self.question.key_disputed else self.question.key)
        if not isinstance(key, v.Number | v.Expression):
            return False
        whole = self.reading.line
        exact = whole is not None and not isinstance(whole, t.Equation | t.Inequality) and same_tree(tree, whole)
        return same_tree(tree, key.tree) or (exact and not t.is_literal(tree)) or self.answers(tree)

    def answers(self, tree: t.Node) -> bool:
        """Whether it would be marked right as it stands."""
        judgement = judge(typed(tree, self.question.language), self.question)
        return judgement is not None and judgement.verdict is Verdict.CORRECT

    def facts_on_the_way(self) -> Iterator[t.Equation]:
        """What the steps from here, or from the start, would find before the answer."""
        for state in dict.fromkeys((self.state, State())):
            for rung in steps_from(self.reading, state):
                if rung.draft.fact and not rung.last:
                    yield rung.draft.fact

    def past_the_numbers_of(self, line: t.Node) -> State:
        """With `line` on paper, and each step done whose result it holds."""
        state, numbers = self.state, set(t.walk(line))
        for step in self.steps[:-1]:
            if step.answer in numbers and step.id not in state.done:
                state = replace(self, state=state).past(step)
        return replace(state, written=self.state.writing(line).written)

    def past(self, step: Draft) -> State:
        """With `step` of the route done, and the earlier steps that it shows they did."""
        state, steps = self.state, self.steps
        used = {t.evaluate(part) for part in t.walk(step.fact.left)} if step.fact else set()
        at = steps.index(step)
        to_come = [later.fact.left for later in steps[at + 1 :] if later.fact]
        ahead = {
            t.evaluate(part) for each in to_come for part in t.walk(each) if part is not each or t.is_literal(each)
        }
        # Once they have 45% of 240, the 10% that would have led to it is not needed.
        is_enough = step.fact is not None and t.evaluate(step.fact.right) in ahead and not self.reading.story
        for earlier in reversed(steps[:at]):
            found = t.evaluate(earlier.answer) if isinstance(earlier.answer, t.Node) else earlier.answer
            if earlier.fact and not isinstance(found, Term) and found in used:
                used |= {t.evaluate(part) for part in t.walk(earlier.fact.left)}
            elif earlier.fact and (found in ahead or not is_enough):
                continue
            state = replace(state, done=(*state.done, earlier.id))
        return state.after(step)


@lru_cache(maxsize=1024)
def _givens(reading: Interpretation) -> frozenset[Fraction | None]:
    trees = (tree for amount in statement_of(reading.question).amounts for tree in v.trees_in(amount.value))
    return frozenset(t.evaluate(part) for tree in trees for part in numbers_of(tree))


@dataclass(frozen=True)
class Working:
    """The claims of one message. `state` holds what was confirmed before the first that is wrong."""

    claims: tuple[Assessment, ...]
    state: State
    stops_short: bool = False  # It makes claims, and does not end at a value for what the problem asks.
    ends_at: t.Node | None = None  # A number among words, after its claims, that may be meant as the answer.
    unread: str = ""  # A method beside its right claims, which we could not check.

    @property
    def deciding(self) -> Assessment | None:
        """The first claim that is wrong, else the first that is an aside, else the last."""
        first = (next((each for each in self.claims if each.status is status), None) for status in _WORST_FIRST)
        return next(filter(None, first), self.claims[-1] if self.claims else None)

    @property
    def confirmed(self) -> list[Assessment]:
        """The right claims up to the one that decides."""
        upto = self.claims[: self.claims.index(self.deciding) + 1] if self.deciding else ()
        return [each for each in upto if each.status is Status.RIGHT]

    @property
    def first_wrong(self) -> Assessment | None:
        return next((each for each in self.claims if each.status is Status.WRONG), None)


_WORST_FIRST = (Status.WRONG, Status.ASIDE)
