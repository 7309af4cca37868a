"""Quadratic equations, by the method that the problem or the student names, or else by the easiest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import coefficients
from problems.maths.core.symbolic import roots
from problems.maths.topics.equations.balance import is_first_degree, letter_of, sides_of
from problems.maths.topics.expressions.terms import is_polynomial, tidied, total
from problems.maths.topics.factoring import methods as factoring
from problems.maths.topics.factoring.shapes import product as factored
from problems.maths.topics.quadratics import formula, moves, parabolas, shapes, steps
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Route, decimal
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Following, Kind, Quantity, Status, Task

Method = Callable[[t.Node], list[Draft]]

_METHODS: dict[str, Method] = {
    "square_roots": steps.by_square_roots,
    "factoring": steps.by_factoring,
    "formula": formula.by_formula,
    "completing": formula.by_completing,
}
_WORDING = {
    "": _("Solve {a}."),
    "square_roots": _("Solve {a} by taking square roots."),
    "factoring": _("Solve {a} by factoring."),
    "formula": _("Solve {a} with the quadratic formula."),
    "completing": _("Solve {a} by completing the square."),
}
_SKILLS = {
    "square_roots": "quadratics_square_roots",
    "factoring": "quadratics_factoring",
    "formula": "quadratic_formula",
    "completing": "completing_the_square",
}


def _chosen(asked: str, line: t.Node) -> tuple[str, list[Draft]]:
    """A line that one method has all but finished is finished by that method."""
    order = [asked] if asked else []
    if shapes.zero_product(line):
        order = ["factoring"]
    elif (shape := shapes.squared(line)) and not isinstance(shape.power.left, t.Var):
        order = ["square_roots"]
    tried = ((name, _METHODS[name](line)) for name in (*order, *_METHODS))
    return next(((name, taken) for name, taken in tried if taken), ("", []))


def _solve(asked: str, line: t.Node, *found: t.Node) -> Iterator[Route]:
    yield from steps.ending(_chosen(asked, line)[1], line, found)


def _each_case(line: t.Node, posed: t.Node, *found: t.Node) -> Iterator[Route]:
    """From x + 1 = ±6."""
    yield from steps.ending([steps.solving(case, posed) for case in t.cases(line)], posed, found)


def _skills(asked: str, line: t.Node, *_found: t.Node) -> list[str]:
    return [_SKILLS[_chosen(asked, line)[0]]]


def _line(line: t.Node, *_found: t.Node) -> t.Node:
    return line


def _resume(asked: str, line: t.Node, found: Sequence[t.Node], posed: t.Node) -> Task | None:
    """A linear line is one case of two, so the steps stay with the line that has both."""
    if len(t.cases(line)) > 1 and is_first_degree(line):
        return Task(CASES, (line, posed, *found))
    if shapes.degree_of(line) < 2:
        return None
    # Whoever has moved the number away from the letters is completing the square, and is not sent back.
    has_begun = not asked and _is_apart(line) and not _is_apart(posed)
    return Task(SOLVING["completing" if has_begun else asked], (line, *found))


def _is_apart(line: t.Node) -> bool:
    """Like x^2 + 2x = 35."""
    match [coefficients(side) for side in t.children(line)]:
        case [[0, middle, _], [number]]:
            return bool(middle and number)
    return False


def _follow(asked: str, move: Move, line: t.Node, *found: t.Node) -> Following | None:
    method = move.verb.removeprefix("use_")
    if method not in _METHODS:
        return _rearranging(move, line)
    if _chosen(asked, line)[0] == method:
        return Following(Status.RIGHT)
    taken = _METHODS[method](line)
    if taken:
        # The student's method is kept to the end, which a new line would forget.
        whole = next(steps.ending([replace(step, line=None) for step in taken], line, found))
        return Following(Status.RIGHT, whole.steps)
    remark = _("That is a good method for some quadratics, but it does not fit {line} as it stands.")
    return Following(Status.ASIDE, remark=Line(remark, {"line": line}))


def _rearranging(move: Move, line: t.Node) -> Following | None:
    if move.verb in ("take_out", "group", "seek_pair"):
        following = factoring.follow(move, shapes.standard(line).left)
        return following and replace(following, steps=[steps.as_equation(step) for step in following.steps])
    return moves.changing(move, line)


def _quantities(line: t.Node, *_found: t.Node) -> Iterator[Quantity]:
    a, b, c = shapes.abc(line)
    yield Quantity(decimal(b * b - 4 * a * c), "discriminant_is")
    yield from (
        Quantity(t.number(size)) for size in (a, b, c, b * b, 4 * a * c, -4 * a * c, b / a / 2, (b / a / 2) ** 2)
    )
    yield from factoring.quantities(shapes.standard(line).left)


def _variant(random: Random, line: t.Node, *_found: t.Node) -> tuple[t.Node, ...]:
    """An equation of the same form, built from small solutions."""
    letter, shape, solutions = letter_of(line), shapes.squared(line), roots(line)
    first, second = (random.choice([-1, 1]) * size for size in random.sample(range(1, 7), 2))
    if shape:
        base = letter if isinstance(shape.power.left, t.Var) else t.Group(total([letter, t.number(first)]))
        power, outer = t.Pow(base, shape.power.right), sides_of(shape.outer)[0]
        worth = t.Pow(t.number(abs(second) + 1), power.right)
        left, right = (t.substitute(outer, {shapes.SQUARE.name: each}) for each in (power, worth))
        return (t.Equation(left, tidied(right)),)
    if shapes.degree_of(line) > 2:
        return (line,)
    second = 0 if shapes.ZERO in solutions else first if len(solutions) == 1 else second
    leading = t.number(1 if shapes.abc(line)[0] == 1 else random.randint(2, 3))
    product = factored(
        [tidied(t.Add(t.Mul(leading, letter), t.number(first))), tidied(t.Add(letter, t.number(second)))]
    )
    if shapes.zero_product(line):
        return (t.Equation(product, shapes.ZERO),)
    # One off a product, the solutions are mostly irrational; far enough above it, there are none.
    shift = random.randint(10, 30) if not solutions else 0 if t.evaluate(solutions[0]) is not None else -1
    return (t.Equation(tidied(t.Add(product, t.number(shift))), shapes.ZERO),)


SOLVING = {
    asked: Kind(
        f"quadratic_{asked}".rstrip("_"),
        partial(_solve, asked),
        wording,
        skills=partial(_skills, asked),
        line=_line,
        quantities=_quantities,
        follow=partial(_follow, asked),
        resume=partial(_resume, asked),
        variant=_variant,
    )
    for asked, wording in _WORDING.items()
}
CASES = Kind("quadratic_cases", _each_case, _("Solve {a}."))
DISCRIMINANT = Kind(
    "discriminant",
    formula.discriminant,
    _("What is the discriminant of {a}?"),
    skills=("quadratic_formula",),
    quantities=_quantities,
)
COMPLETING = Kind(
    "complete_the_square",
    formula.complete,
    _("What number completes the square for {a}?"),
    skills=("completing_the_square",),
)
REWRITING = replace(COMPLETING, name="write_with_a_square", wording=_("Rewrite {a} by completing the square."))


def in_symbols(line: t.Node) -> Iterator[Task]:
    if _is_solvable(line):
        yield Task(SOLVING[""], (line,))


def in_words(statement: Statement) -> Iterator[Task]:
    for line in statement.lines:
        if shapes.degree_of(line) == 2 and statement.says("discriminant"):
            yield Task(DISCRIMINANT, (line,))
        if _is_solvable(line):
            yield from (Task(SOLVING[name], (line,)) for name in _METHODS if statement.says(f"by_{name}"))
        elif start := _begun_square(line):
            kind = REWRITING if len(t.terms(start)) == 3 else COMPLETING
            yield from [Task(kind, (start,))] if statement.says("by_completing") else []
        if (equation := _set_to_zero(line)) and statement.says("zeros"):
            yield from in_symbols(equation)
        if equation and shapes.degree_of(equation) == 2 and not statement.says("not_the_vertex"):
            rule = t.children(equation)[:1]
            yield from (Task(kind, rule) for name, kind in parabolas.KINDS.items() if statement.says(name))


def _is_solvable(line: t.Node) -> bool:
    """A quadratic; or one of higher degree that factors, or is a plain cube."""
    degree = shapes.degree_of(line)
    return degree == 2 or (degree in (3, 4) and _has_a_method(line))


def _has_a_method(line: t.Node) -> bool:
    try:
        return bool(steps.by_square_roots(line) or steps.by_factoring(line))
    except ArithmeticError:
        return False


def _begun_square(line: t.Node) -> t.Node | None:
    """x^2 + 6x + 4; or x^2 + 6x + c, without its unknown last term."""
    if isinstance(line, t.Add) and isinstance(line.right, t.Var) and len(t.variables(line)) == 2:
        line = line.left
    return line if is_polynomial(line) and len(coefficients(line) or ()) == 3 else None


def _set_to_zero(line: t.Node) -> t.Node | None:
    """For the zeros of x^2 - 4, y = x^2 - 4 or f(x) = x^2 - 4."""
    rule = line.right if isinstance(line, t.Equation) and len(t.variables(line)) == 2 else line
    return t.Equation(rule, shapes.ZERO) if is_polynomial(rule) and len(t.variables(rule)) == 1 else None
