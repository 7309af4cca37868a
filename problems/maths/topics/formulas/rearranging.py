"""Getting one letter of a formula by itself, by undoing what was done to it, last thing first."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from problems.language.pack import gettext_noop as _
from problems.maths.checking.compare import same_tree
from problems.maths.core import tree as t
from problems.maths.core.polynomial import polynomial
from problems.maths.topics.equations.balance import OPERATIONS, Change
from problems.maths.topics.equations.methods import LEADS_AWAY
from problems.maths.topics.equations.moves import TOWARD_EASIER, both_sides, which
from problems.maths.topics.expressions.terms import divided, has_sum, terms_of, tidied, total
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, route, shown
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Following, Status

_ONE = t.number(1)


@dataclass(frozen=True)
class Undoing:
    """One move: the side with the letter is left as `rest`."""

    change: Change
    rest: t.Node


def is_rearrangeable(line: t.Node, letter: t.Node) -> bool:
    return isinstance(line, t.Equation) and sum(part == letter for part in t.walk(line)) == 1


def sides_of(line: t.Node, letter: t.Node) -> tuple[t.Node, t.Node]:
    """The side with the letter, and the other."""
    left, right = map(t.ungroup, t.children(line))
    return (left, right) if letter in t.walk(left) else (right, left)


def rearrange(line: t.Node, letter: t.Node) -> Iterator[Route]:
    steps, current = list[Draft](), line
    while (subject := sides_of(current, letter)[0]) != letter:
        if isinstance(subject, t.Pow | t.Root):
            steps += _undoing_a_power(current, letter)
        else:
            undoing = next(undoings(subject, letter))
            after = made(current, letter, undoing)
            steps += [which(current, undoing.change, letter=letter), both_sides(current, undoing.change, after)]
        current = steps[-1].line or current
    lines = " → ".join(map(shown, [line, *(step.line for step in steps if step.line)]))
    yield route(steps, _("Do the same to both sides each time: {lines}."), lines=lines)


def undoings(subject: t.Node, letter: t.Node) -> Iterator[Undoing]:
    """The moves that take something off the side with the letter, best first."""
    terms = terms_of(subject)
    for term in terms if len(terms) > 1 else ():
        if letter not in t.walk(term):
            change = Change(Term.ADD if isinstance(term, t.Neg) else Term.SUBTRACT, t.unsigned(term))
            yield Undoing(change, total([each for each in terms if each is not term]))
    if len(terms) > 1:
        return
    above, below = _over_and_under(subject)
    for bottom in below:
        yield Undoing(Change(Term.MULTIPLY, bottom), _quotient(above, [each for each in below if each is not bottom]))
    kept = [factor for factor in above if letter in t.walk(factor)]
    others = [factor for factor in above if factor not in kept]
    for chosen in (others, *([factor] for factor in others)) if kept and others else ():
        yield Undoing(
            Change(Term.DIVIDE, _product(chosen)), _quotient([each for each in above if each not in chosen], below)
        )
    if not below and not (kept and others):
        raise ArithmeticError(subject)


def _over_and_under(term: t.Node) -> tuple[list[t.Node], list[t.Node]]:
    """The factors of its top and of its bottom: (1/2)bh has b and h over 2."""
    match t.ungroup(term):
        case t.Neg(inner):
            above, below = _over_and_under(inner)
            return [t.number(-1), *above], below
        case t.Mul(left, right):
            (a, b), (c, d) = _over_and_under(left), _over_and_under(right)
            return a + c, b + d
        case t.Frac(left, right) | t.Div(left, right):
            above, below = _over_and_under(left)
            return above, [*below, t.ungroup(right)]
        case factor:
            return [] if factor == _ONE else [factor], []


def _product(factors: list[t.Node]) -> t.Node:
    """Side by side, with the number first."""
    numbers = [factor for factor in factors if t.evaluate(factor) is not None]
    size = value_of(reduce(t.Mul, numbers, _ONE))
    rest = sorted((factor for factor in factors if factor not in numbers), key=has_sum)
    if abs(size) != 1 or not rest:
        rest.insert(0, t.number(abs(size), decimal=True))
    whole = reduce(lambda left, right: t.Mul(left, right, implicit=True), rest)
    return t.Neg(whole) if size < 0 else whole


def _quotient(above: list[t.Node], below: list[t.Node]) -> t.Node:
    return t.Frac(_product(above), _product(below)) if below else _product(above)


def made(line: t.Node, letter: t.Node, undoing: Undoing) -> t.Equation:
    """The line after this move. A letter that is alone goes on the left."""
    other = changed(sides_of(line, letter)[1], undoing.change)
    is_on_the_left = undoing.rest == letter or letter in t.walk(t.children(line)[0])
    return t.Equation(undoing.rest, other) if is_on_the_left else t.Equation(other, undoing.rest)


def changed(side: t.Node, change: Change) -> t.Node:
    amount = change.amount
    if not change.scales:
        after = change.written_on(side)
        is_simpler = polynomial(after) is not None and len(terms_of(tidied(after))) < len(terms_of(after))
        return tidied(after) if is_simpler else after
    above, below = _over_and_under(side)
    if change.operation is Term.MULTIPLY:
        return _quotient([amount, *above], below)
    size = t.evaluate(amount)
    if size and polynomial(side) and not any(map(has_sum, terms_of(side))):
        shares = [divided(term, amount) for term in terms_of(side)]
        if size < 0 or not any(isinstance(part, t.Frac) for share in shares for part in t.walk(share)):
            return total(shares)
    return _quotient(above, [*below, amount])


def _undoing_a_power(line: t.Node, letter: t.Node) -> list[Draft]:
    subject, other = sides_of(line, letter)
    inner = t.ungroup(t.children(subject)[0])
    if isinstance(subject, t.Root) and subject.index == 2:
        after, operation = t.Equation(inner, t.Pow(other, t.number(2))), Term.POWER
        do = _("Square both sides of {line}.")
    elif isinstance(subject, t.Pow) and t.evaluate(subject.right) == 2:
        after, operation = t.Equation(inner, t.Root(other)), Term.ROOT
        do = _("Take the positive square root of both sides of {line}.")
    else:
        raise ArithmeticError(line)
    undo = _("Squaring and taking a square root undo each other.")
    question = _("In {line}, what turns {subject} into {inner}?")
    choice = ask("undo_power", question, (undo, question), undo, operation, line=line, subject=subject, inner=inner)
    asking = _("What is the new equation?")
    nudge = (_("The left side becomes {left}."), asking)
    step = ask("apply_power", (do, asking), nudge, _("Now we have {answer}."), after, line=line, left=inner)
    purpose = _(
        "{letter} is locked inside {subject}, and squares and square roots undo each other. Doing the same to "
        "both sides frees it and keeps the sides equal."
    )
    return [each.because(purpose, letter=letter, subject=subject) for each in (choice, step.leading_to(after))]


def follow(move: Move, line: t.Node, letter: t.Node) -> Following | None:
    if move.verb not in OPERATIONS or len(move.amounts) != 1 or t.evaluate(move.amounts[0]) == 0:
        return None
    names = {name.lower(): t.Var(name) for name in t.variables(line)}
    change = Change(Term(move.verb), t.ungroup(t.substitute(move.amounts[0], names)))
    subject = sides_of(line, letter)[0]
    for undoing in undoings(subject, letter):
        if same_tree(change.written_on(subject), undoing.rest):
            return Following(Status.RIGHT, [both_sides(line, change, made(line, letter, undoing))])
    if change.scales and (shared := _scaled_throughout(subject, change)):
        step = both_sides(line, change, made(line, letter, Undoing(change, shared)), TOWARD_EASIER)
        return Following(Status.RIGHT, [step])
    after = t.Equation(*map(change.written_on, t.children(line)))
    return Following(Status.ASIDE, remark=Line(LEADS_AWAY, {"after": after, "letter": letter}))


def _scaled_throughout(subject: t.Node, change: Change) -> t.Node | None:
    """2l + 2w divided by 2, or (5/9)(f - 32) multiplied by 9/5: a number is gone, and no fraction has come."""
    after = change.written_on(subject)
    if t.variables(change.amount) or polynomial(after) is None:
        return None
    sizes = [abs(size) for letters, size in (polynomial(after) or {}).items() if letters]
    return tidied(after) if 1 in sizes and all(size.denominator == 1 for size in sizes) else None
