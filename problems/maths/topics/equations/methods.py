"""Following a student's own moves on an equation, and the arithmetic that they do on the side."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import coefficients
from problems.maths.topics.equations import moves, steps
from problems.maths.topics.equations.balance import (
    OPERATIONS,
    Change,
    changed,
    is_linear,
    letter_of,
    removing,
    sides_of,
    slope_and_constant,
    unscaling,
)
from problems.maths.topics.equations.progress import is_nearer, outer_number, written_terms
from problems.maths.topics.expressions import methods as expressions
from problems.maths.topics.expressions.steps import has_parentheses
from problems.maths.topics.expressions.terms import has_sum, tidied
from problems.maths.working import claims
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, Term, ask, in_decimals
from problems.maths.working.rewriting import alike
from problems.maths.working.topic import GOOD_PLAN, Following, Quantity, Rewrite, Status

LEADS_AWAY = _(
    "That keeps the two sides balanced, but it gives {after}. It does not get {letter} closer to being alone."
)
_BY_ZERO = {
    Term.MULTIPLY: _("Multiplying by 0 turns both sides into 0. Then we cannot find {letter}."),
    Term.DIVIDE: _("We can never divide by 0."),
}


def follow(move: Move, line: t.Node) -> Following | None:
    match move.verb, move.amounts:
        case verb, (amount,) if verb in OPERATIONS:
            return _changing(line, Change(Term(verb), t.ungroup(amount)))
        case "move", (amount,):
            return _moving(line, t.unsigned(amount))
        case "expand", _ if any(map(has_parentheses, t.children(line))):
            return Following(Status.RIGHT, steps.opening(line))
        case "combine", _ if steps.collecting(line) or t.variables(sides_of(line)[1]):
            return Following(Status.RIGHT, steps.collecting(line))
        case "clear_fractions", _ if steps.common_denominator(line) > 1:
            return Following(Status.RIGHT, steps.clearing(line))
        case "cross_multiply", _ if all(isinstance(side, t.Frac) for side in t.children(line)):
            return _crossing(line)
        case claims.EQUALITY, (calculation, _result) if _tries_a_value(calculation, line):
            return Following(Status.RIGHT)
        case "undo", _:
            return GOOD_PLAN
        case "gather", _ if all(map(t.variables, t.children(line))):
            return GOOD_PLAN
        case "swap", _:
            return Following(Status.RIGHT, moves.swapping(line))
    return None


def _changing(line: t.Node, change: Change) -> Following | None:
    sizes = coefficients(change.amount) if t.variables(change.amount) <= t.variables(line) else None
    if sizes is None or len(sizes) > 2 or (change.scales and t.variables(change.amount)):
        return None
    if change.scales and not sizes[0]:
        return Following(Status.WRONG, remark=Line(_BY_ZERO[change.operation], {"letter": letter_of(line)}))
    after = changed(line, change)
    if is_nearer(after, line):
        return Following(Status.RIGHT, moves.doing(line, change, moves.TOWARD_EASIER))
    return Following(Status.ASIDE, remark=Line(LEADS_AWAY, {"after": after, "letter": letter_of(line)}))


def _tries_a_value(calculation: t.Node, line: t.Node) -> bool:
    """Guess and check: a side of the equation, with a number for its letter. 8 ÷ 4 is no guess at x/4 = 8."""
    sides = [side for side in t.children(line) if t.variables(side) and not isinstance(side, t.Var)]
    tried = (part for part in t.walk(calculation) if t.is_literal(part) and part not in t.children(line))
    guesses = [{letter_of(line).name: part} for part in tried]
    return any(alike(calculation, t.substitute(side, guess)) for side in sides for guess in guesses)


def _crossing(line: t.Node) -> Following | None:
    (a, b), (c, d) = ([t.ungroup(each) for each in t.children(side)] for side in t.children(line))
    if not isinstance(line, t.Equation) or t.variables(b) or t.variables(d):
        return _changing(line, Change(Term.MULTIPLY, tidied(t.Mul(b, d))))
    products = (
        t.Mul(by, t.Group(top), implicit=True) if has_sum(top) else tidied(t.Mul(by, top))
        for by, top in ((d, a), (b, c))
    )
    after = t.Equation(*products)
    step = ask(
        "cross_multiply",
        _("In {line}, multiply the whole of each top by the other bottom. What is the new equation?"),
        _("One side becomes {first}. What is the whole equation?"),
        _("Cross multiplying gives {answer}."),
        after,
        line=line,
        first=after.left,
    ).because(_("Cross multiplying is the same as multiplying both sides by both bottoms, which clears the fractions."))
    return Following(Status.RIGHT, [step.leading_to(after)])


def _moving(line: t.Node, amount: t.Node) -> Following | None:
    """To move something across is to undo it, so the student is asked which operation does that."""
    subject = sides_of(line)[0]
    changes = [removing(term) for term in written_terms(line) if not has_sum(term)]
    if len(t.terms(subject)) == 1:
        changes.append(unscaling(subject))
    meant = [change for change in changes if tidied(t.unsigned(change.amount)) == tidied(amount)]
    for change in meant:
        if is_nearer(changed(line, change), line):
            return Following(Status.RIGHT, moves.undoing_stage(line, change))
    return _changing(line, meant[0]) if meant else None


def across_the_sign(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """23 + 7 = 30 or 9 - 4 = 5, said of 9x - 7 = 4x + 23: the arithmetic of a move that has not been written yet."""
    if not isinstance(part, t.Equation | t.Inequality) or not is_linear(part):
        return None
    return Rewrite() if any(alike(left, calculation) for calculation in _calculations(part)) else None


def quantities(line: t.Node) -> Iterator[Quantity]:
    for side in t.children(line):
        yield from expressions.quantities(side)
    yield from (Quantity(tidied(calculation)) for calculation in _calculations(line) if _is_on_the_way(calculation))


def _is_on_the_way(calculation: t.Node) -> bool:
    return tidied(calculation) not in t.children(calculation)


def _calculations(line: t.Node) -> Iterator[t.Node]:
    """What the useful first moves do to the numbers and to the letter terms."""

    def written(size: Fraction) -> t.Node:
        return t.number(size, decimal=in_decimals(line))

    (a, b), (c, d) = map(slope_and_constant, sides_of(line))
    letter = letter_of(line)
    pairs = [(d, b), (a, c), (b, d), (c, a)] if c else [(d, b)]
    for kept, taken in pairs:
        operation = t.Sub if taken > 0 else t.Add
        if taken:
            yield operation(written(kept), written(abs(taken)))
        if c and (kept, taken) in ((a, c), (c, a)):
            yield operation(*(tidied(t.Mul(written(size), letter)) for size in (kept, abs(taken))))
    subject, other = sides_of(line)
    if not c and len(t.terms(subject)) == 1 and outer_number(subject) != 1:
        yield unscaling(subject).written_on(other)
