"""Whether a line with letters follows from the problem. That takes its solutions, and no route."""

from contextlib import suppress
from functools import lru_cache

from problems.maths.checking.compare import same_tree, same_value
from problems.maths.checking.question import Question
from problems.maths.checking.solve import solve
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.polynomial import coefficients, degree, polynomial
from problems.maths.core.symbolic import roots, solution_of
from problems.maths.working.drafts import in_decimals
from problems.maths.working.position import Position
from problems.maths.working.statement import statement_of
from problems.maths.working.stepping import own_system

Solution = dict[str, t.Node]


def holds(line: t.Binary, here: Position) -> bool | None:
    """None where we cannot tell, as when the problem gives its letters no meaning."""
    posed, key = here.reading.line, v.content(here.question.key)
    if len(cases := t.cases(line)) > 1:
        verdicts = [holds(case, here) for case in cases if isinstance(case, t.Binary)]
        return None if None in verdicts else all(verdicts)
    if isinstance(line, t.Equation) and t.variables(line) <= (theirs := own_solution(here)).keys():
        return _satisfies(theirs, line)
    if posed is not None and t.variables(line) == t.variables(posed):
        if isinstance(posed, t.Equation | t.Inequality) and len(coefficients(posed) or ()) == 1:
            return _keeps_the_gap(line, posed)
        if _is_a_multiple(line, posed):
            return True
    is_about_a_line = posed is None and len(t.variables(line)) > 1
    if is_about_a_line and any(_is_a_multiple(line, each) for each in statement_of(here.question).lines):
        return True
    if inequalities := [each for each in _inequalities(here) if t.variables(each) == t.variables(line)]:
        bounds = (t.Equation(*t.children(each)) if isinstance(line, t.Equation) else each for each in inequalities)
        verdicts = [_solved_alike(line, bound) for bound in bounds]
        return True in verdicts or (None if None in verdicts else False)
    if not isinstance(line, t.Equation):
        return None
    if (formula := _rearranged(posed, key)) and t.variables(line) <= t.variables(posed or line):
        return _satisfies(formula, line)
    if isinstance(key, v.Relation) and t.variables(line) == t.variables(key.tree):
        return same_value(v.Relation(line), key) or (False if polynomial(line) and polynomial(key.tree) else None)
    solutions = _solutions(here.question, posed)
    if not solutions or not t.variables(line) <= solutions[0].keys():
        return None
    # A line of the first degree may follow one root of several. A higher one must keep them all.
    if (any if _is_first_degree(line) else all)(_satisfies(solution, line) for solution in solutions):
        return True
    return _is_rounded_root(line, solutions, key)


def own_solution(here: Position) -> Solution:
    """What their letters stand for, once they have made two true equations of a story."""
    solution = solution_of(here.state.system) if own_system(here.reading, here.state) else None
    return {letter: t.number(size, decimal=True) for letter, size in (solution or {}).items()}


def _is_a_multiple(line: t.Node, posed: t.Node) -> bool:
    if isinstance(line, t.Equation) and isinstance(posed, t.Equation):
        return same_value(v.Relation(line), v.Relation(posed))
    return False


def _satisfies(solution: Solution, line: t.Node) -> bool:
    return same_tree(*(t.substitute(side, solution) for side in t.children(line)))


def _is_first_degree(line: t.Node) -> bool:
    without_roots = t.transform(line, lambda part: t.number(1) if isinstance(part, t.Root) else part)
    return max(map(degree, polynomial(without_roots) or ()), default=2) < 2


def _is_rounded_root(line: t.Equation, solutions: list[Solution], key: v.Value | None) -> bool | None:
    """Beside irrational roots a decimal is only ever close, so one that is not in the key is left unjudged."""
    is_exact = all(t.evaluate(root) is not None for solution in solutions for root in solution.values())
    if is_exact or not in_decimals(line):
        return False
    return any(_satisfies(dict.fromkeys(t.variables(line), tree), line) for tree in v.trees_in(key)) or None


def _inequalities(here: Position) -> list[t.Node]:
    """The one that the problem sets, or the two of a compound inequality."""
    if here.reading.line is not None:
        return [here.reading.line] if isinstance(here.reading.line, t.Inequality) else []
    parts = here.reading.task.parts if here.reading.task else ()
    return [part for part in parts if isinstance(part, t.Inequality)]


def _keeps_the_gap(line: t.Binary, posed: t.Binary) -> bool | None:
    """Where the letter cancels, every false line has the same solutions. So compare how far apart the sides are."""
    ours, theirs = coefficients(posed) or [], coefficients(line)
    if theirs is None or len(theirs) > 1:
        return None if theirs is None else False
    if not ours[0] or not theirs[0]:
        return ours == theirs
    scale = abs(theirs[0] / ours[0])
    before, after = (abs((coefficients(each.left) or ours)[-1]) for each in (posed, line))
    return scale == 1 or after == before * scale or (False if after == before else None)


def _rearranged(posed: t.Node | None, key: v.Value | None) -> Solution | None:
    """The letter that a formula is solved for, and what it comes to."""
    answer = v.tree_of(key)
    if not isinstance(posed, t.Equation) or answer is None or len(t.variables(posed)) < 2:
        return None
    value = answer.right if isinstance(answer, t.Equation) else answer
    solution = dict.fromkeys(t.variables(posed) - t.variables(value), value)
    return solution if len(solution) == 1 and _satisfies(solution, posed) else None


def _solved_alike(line: t.Node, posed: t.Node) -> bool | None:
    ours, theirs = solve(posed), solve(line)
    return same_value(ours, theirs) if ours and theirs else None


@lru_cache(maxsize=256)
def _solutions(question: Question, posed: t.Node | None) -> list[Solution]:
    """The key as values for the letters, if they do satisfy every equation that the problem sets."""
    lines = [posed] if isinstance(posed, t.Equation) else statement_of(question).lines
    equations = [line for line in lines if isinstance(line, t.Equation)]
    letters = sorted({letter for equation in equations for letter in t.variables(equation)})
    key = v.content(question.key)
    values = v.trees_in(key)
    if len(equations) == len(letters) == 1:
        with suppress(ArithmeticError):
            values = v.trees_in(solve(equations[0])) or list(roots(equations[0]))
    if len(letters) == 1:
        found = [{letters[0]: value} for value in values]
    else:
        names = [item.name for item in v.items_of(key) if isinstance(item, v.Number) and item.name] if key else []
        found = [dict(zip(names if sorted(names) == letters else letters, values, strict=False))]
    are_numbers = not any(map(t.variables, values))
    satisfied = are_numbers and all(_satisfies(solution, each) for each in equations for solution in found)
    return found if equations and satisfied else []
