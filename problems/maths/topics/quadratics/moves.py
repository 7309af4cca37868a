"""Following what a student does to both sides of a quadratic."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import coefficients
from problems.maths.core.symbolic import roots
from problems.maths.topics.equations import balance
from problems.maths.topics.equations.methods import LEADS_AWAY
from problems.maths.topics.equations.moves import TOWARD_EASIER, both_sides
from problems.maths.topics.expressions.terms import tidied
from problems.maths.topics.quadratics import shapes
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, Term
from problems.maths.working.topic import Following, Status


def changing(move: Move, line: t.Node) -> Following | None:
    """A move helps if it leaves fewer terms, smaller numbers, or a side that is 0 or a square."""
    if move.verb not in balance.OPERATIONS or len(move.amounts) != 1:
        return None
    change, letter = balance.Change(Term(move.verb), t.ungroup(move.amounts[0])), balance.letter_of(line)
    if change.scales and t.variables(change.amount):
        remark = _("Careful: {letter} might be 0. Multiplying or dividing by it can change the solutions.")
        return Following(Status.ASIDE, remark=Line(remark, {"letter": letter}))
    if not t.variables(change.amount) <= t.variables(line) or t.evaluate(change.amount) == 0:
        return None
    shape = shapes.squared(line)
    if shape and not t.variables(change.amount):
        after = shape.filled(balance.changed(shape.outer, change))
    else:
        after = t.Equation(*(tidied(change.written_on(side)) for side in t.children(line)))
    if _clutter(after) <= _clutter(line) or _is_perfect_square(t.children(after)[0]):
        return Following(Status.RIGHT, [both_sides(line, change, after, TOWARD_EASIER)])
    return Following(Status.ASIDE, remark=Line(LEADS_AWAY, {"after": after, "letter": letter}))


def _clutter(line: t.Node) -> tuple[int, int, Fraction]:
    sizes = [size for side in t.children(line) for size in coefficients(side) or [] if size]
    leading = (coefficients(line) or [Fraction(1)])[-1]
    return len(sizes), sum(size.denominator > 1 for size in sizes) * (leading != 1), abs(leading)


def _is_perfect_square(side: t.Node) -> bool:
    return len(coefficients(side) or ()) == 3 and len(roots(side)) == 1 and len(t.terms(side)) == 3
