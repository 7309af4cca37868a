"""Where a student stands in their working. It holds values and rule ids, and so is the same in every language."""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations

from problems.maths.core import tree as t
from problems.maths.core.symbolic import solution_of
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft
from problems.maths.working.storing import Tree

_MOST_LINES = 24


@dataclass(frozen=True)
class State:
    line: Tree | None = None  # The problem as they have rewritten it. It always has the same answer.
    move: Move | None = None  # What they have said that they will do to it.
    done: tuple[str, ...] = ()  # The steps behind them, on the route from there.
    written: tuple[Tree, ...] = ()  # Their confirmed lines, as on paper.
    came_from: tuple[Tree, Tree] | None = None  # The line before, and the fact that changed it.
    closely: bool = False  # They were lost on this line, so it is taught in small steps.
    opened: str = ""  # A step before the last that is taught in smaller ones.
    opened_by: Move | None = None  # The method for those, where their mistake has shown one.

    @property
    def found(self) -> tuple[t.Equation, ...]:
        """The confirmed lines that give a letter's value."""
        equations = (line for line in self.written if isinstance(line, t.Equation))
        return tuple(line for line in equations if isinstance(line.left, t.Var) and not t.variables(line.right))

    @property
    def has_letters(self) -> bool:
        return any(map(t.variables, self.written))

    @property
    def system(self) -> tuple[t.Equation, ...]:
        """Their first two different equations in the same two letters, if they have written two."""
        lines = [line for line in self.written if isinstance(line, t.Equation) and len(t.variables(line)) == 2]
        pairs = (pair for pair in combinations(lines, 2) if t.variables(pair[0]) == t.variables(pair[1]))
        return next((pair for pair in pairs if _has_one_solution(pair)), ())

    @property
    def bearing(self) -> tuple[t.Equation, ...]:
        """The confirmed lines that bear on which step is next."""
        return (*self.system, *self.found)

    @property
    def results(self) -> dict[Fraction, t.Node]:
        """What they have worked out, each with its calculation."""
        lines = (line for line in self.written if isinstance(line, t.Equation) and t.children(line.left))
        return {size: line.left for line in lines if (size := t.evaluate(line.right)) is not None}

    def writing(self, line: t.Node) -> "State":
        return self if line in self.written else replace(self, written=(*self.written, line)[-_MOST_LINES:])

    def at(self, line: t.Node) -> "State":
        """On a new line, with none of its steps taken."""
        return State(line, written=self.written)

    def after(self, step: Draft) -> "State":
        state = self.writing(step.fact) if step.fact else self
        if step.line is None:
            return replace(state, done=(*state.done, step.id), came_from=None)
        is_statement = isinstance(step.line, t.Equation | t.Inequality)
        return (self.writing(step.line) if is_statement else state).at(step.line)


def _has_one_solution(system: tuple[t.Node, ...]) -> bool:
    with suppress(ArithmeticError):
        return solution_of(system) is not None
    return False
