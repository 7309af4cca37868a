"""Work out what a calculation, an equation or an inequality comes to."""

from fractions import Fraction

from problems.maths.checking.compare import FLIPPED
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.polynomial import coefficients, from_polynomial, polynomial, quotient
from problems.maths.core.results import in_decimals
from problems.maths.core.symbolic import approximate


def solve(task: t.Node) -> v.Value | None:
    """The answer to `task`, or None where we cannot be sure of it (several letters, irrational solutions)."""
    if isinstance(task, t.Equation):
        return _solutions(task)
    if isinstance(task, t.Inequality):
        return _half_line(task)
    decimal = in_decimals(task)
    if (exact := t.evaluate(task)) is not None:
        return v.Number(t.number(exact, decimal=decimal))
    expanded = polynomial(task)
    tree = task if expanded is None else from_polynomial(expanded, decimal=decimal)
    if t.variables(tree):
        return v.Expression(tree)
    return None if approximate(tree) is None else v.Number(tree)


def _solutions(equation: t.Equation) -> v.Value | None:
    parts, letters = quotient(equation), t.variables(equation)
    if parts is None or len(letters) != 1:
        return None
    (letter,) = letters
    roots = [
        v.Number(t.number(root, decimal=in_decimals(equation)), name=letter)
        for root in _roots(coefficients(from_polynomial(parts[0])) or [])
        if t.evaluate(t.Sub(equation.left, equation.right), {letter: root}) == 0
    ]
    return v.Several(tuple(roots)) if len(roots) > 1 else roots[0] if roots else None


def _roots(line: list[Fraction]) -> list[Fraction]:
    match line:
        case [constant, slope]:
            return [-constant / slope]
        case [c, b, a] if (root := t.evaluate(t.Root(t.Num(b * b - 4 * a * c, "")))) is not None:
            return sorted({(-b - root) / (2 * a), (-b + root) / (2 * a)})
    return []


def _half_line(inequality: t.Inequality) -> v.Value | None:
    line = coefficients(inequality)
    if not line or len(line) != 2:
        return None
    (letter,) = t.variables(inequality)
    edge = t.number(-line[0] / line[1], decimal=in_decimals(inequality))
    sign = inequality.sign if line[1] > 0 else FLIPPED[inequality.sign]
    return v.Region(((t.Inequality(t.Var(letter), edge, sign),),))
