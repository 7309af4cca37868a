"""Solving a line at a time: tidy each side, gather the letter on one side, then undo one thing after another.

A stage is the few steps from one line to the next. Its last step leads to that line.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.equations.balance import (
    Change,
    is_linear,
    is_solved,
    letter_first,
    peeled,
    removing,
    sides_of,
    slope_and_constant,
    undoing,
    with_side,
)
from problems.maths.topics.equations.moves import NOW, SO, Stage, both_sides, doing, undoing_stage, which, whole_line
from problems.maths.topics.equations.progress import outer_number, written_terms
from problems.maths.topics.expressions.steps import has_parentheses, open_first
from problems.maths.topics.expressions.terms import (
    can_collect,
    counts,
    has_sum,
    is_finished_number,
    letter_part,
    like_groups,
    terms_of,
    tidied,
    total,
)
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, in_decimals, route, shown
from problems.maths.working.registry import routes_for
from problems.maths.working.routing import MOST_STEPS
from problems.maths.working.sums import easier, value_of

_SIMPLER = _("Writing {sum} more simply does not change its value, and it makes the line easier to work with.")
_LIKE_TERMS = _(
    "Like terms count the same kind of thing, so they can be joined without changing the value. With fewer terms, "
    "there is less to undo."
)
_OFF_THE_BOTTOM = _(
    "The unknown is hard to reach while we divide by it, and multiplying by {amount} cancels the dividing."
)
_CLEARS_FRACTIONS = _("Every bottom number goes into {amount}, so multiplying by it clears the fractions.")
_TO_ONE_SIDE = _("The {amount} cancels the letter term on one side, so the unknown is left only on the other.")


def solve(line: t.Node) -> Iterator[Route]:
    """If the letter is alone, what is left is a calculation, and is taught as one."""
    subject, other = sides_of(line)
    if isinstance(line, t.Equation) and isinstance(subject, t.Var) and not t.variables(other):
        yield from routes_for(other)
    yield from solve_onward(line)


def solve_onward(line: t.Node) -> Iterator[Route]:
    for stage in _stages(line):
        steps = list(stage)
        while (reached := steps[-1].line) and not is_solved(reached) and len(steps) <= MOST_STEPS:
            steps += next(_stages(reached))
        lines = " → ".join(map(shown, [line, *(step.line for step in steps if step.line)]))
        yield route(steps, _("Do the same to both sides each time: {lines}."), lines=lines)


def briskly(line: t.Node) -> list[Draft]:
    """For an equation met inside a harder problem: each move is named for the student, who carries it out."""
    if is_solved(line):
        return []
    return [step for step in next(solve_onward(line)).steps if step.rule not in ("choose_inverse", "reciprocal")]


def letter_underneath(line: t.Node) -> t.Binary | None:
    """The 12/x of 12/x = 4, or the 12/(x + 1) of 4 = 12/(x + 1)."""
    sides = t.children(line) if isinstance(line, t.Equation) else ()
    for side, other in zip(sides, sides[::-1], strict=True):
        if isinstance(side, t.Frac | t.Div) and isinstance(t.unsigned(other), t.Num) and t.evaluate(other):
            return side if is_linear(t.Equation(side.right, side.left)) and not t.variables(side.left) else None
    return None


def from_underneath(line: t.Node) -> Iterator[Route]:
    if quotient := letter_underneath(line):
        other = next(side for side in t.children(line) if side != quotient)
        change = Change(Term.MULTIPLY, quotient.right)
        after = t.Equation(quotient.left, t.Mul(other, quotient.right, implicit=True))
        lifting = [which(line, change).because(_OFF_THE_BOTTOM), both_sides(line, change, after, _OFF_THE_BOTTOM)]
        for rest in solve_onward(after):
            yield Route([*lifting, *rest.steps], rest.working)


def _stages(line: t.Node) -> Iterator[Stage]:
    """What a teacher would do next, best first."""
    subject, other = sides_of(line)
    lettered = [term for term in written_terms(line) if t.variables(term)]
    if len(lettered) > 1 and not in_decimals(line) and any(peeled(term)[0].denominator > 1 for term in lettered):
        yield clearing(line)
    elif len(lettered) > 1 and any(map(has_sum, lettered)):
        yield opening(line)
    elif stage := collecting(line):
        yield stage
    elif t.variables(other):
        yield _gathering(line)
        if slope_and_constant(subject)[1]:
            yield undoing_stage(line, undoing(subject))
    elif has_parentheses(subject):
        yield from _around_parentheses(line)
    elif _takes_away_the_letter(line):
        yield undoing_stage(line, removing(lettered[0]))
    else:
        yield undoing_stage(line, undoing(subject))


def _takes_away_the_letter(line: t.Node) -> bool:
    """12 - x = 5 can be solved with no negative numbers."""
    (slope, constant), (_slope, other) = map(slope_and_constant, sides_of(line))
    return slope == -1 and constant > other > 0


def _around_parentheses(line: t.Node) -> Iterator[Stage]:
    """Undo what is outside them, unless that brings in a fraction or there is nothing to undo."""
    subject, other = sides_of(line)
    size = next(peeled(term)[0] for term in terms_of(subject) if t.variables(term))
    rest = value_of(other) - sum(value_of(term) for term in terms_of(subject) if not t.variables(term))
    if size.denominator > 1 or (abs(size) != 1 and (rest / size).denominator == 1):
        yield undoing_stage(line, undoing(subject))
    if size.denominator == 1:
        yield opening(line)


def opening(line: t.Node) -> Stage:
    at, side = next((at, side) for at, side in enumerate(t.children(line)) if has_parentheses(side))
    step, new_side = open_first(side)
    after = with_side(line, at, new_side)
    reason = Line(("{reason}", NOW), {"reason": step.reason, "after": after})
    return [replace(step, reason=reason, accepts=(after,), line=after)]


def collecting(line: t.Node) -> Stage:
    """Working out the first side that has like terms or unfinished arithmetic; no steps if neither has."""
    for at, side in enumerate(t.children(line)):
        if not t.variables(side) and not is_finished_number(side):
            return [_working_out(line, at, t.ungroup(side))]
        if t.variables(side) and can_collect(side):
            return [_collect(line, at, side)]
    return []


def _working_out(line: t.Node, at: int, side: t.Node) -> Draft:
    result = t.number(value_of(side), decimal=in_decimals(line))
    after = letter_first(with_side(line, at, result))
    if isinstance(side, t.Frac) and value_of(side).denominator == 1:
        side = t.Div(side.left, side.right)
    question = (
        _("In {line}, what is {sum} in its simplest form?") if t.is_literal(side) else _("In {line}, what is {sum}?")
    )
    if isinstance(after, t.Inequality) and is_solved(after):
        return whole_line("work_out_side", _("Work out {sum}."), line, after, sum=side).because(_SIMPLER)
    step = ask(
        "work_out_side",
        question,
        easier(side),
        SO,
        result,
        accepts=[after],
        line=line,
        sum=side,
        result=result,
        after=after,
    ).because(_SIMPLER)
    return step.establishing(side, result).leading_to(after)


def _collect(line: t.Node, at: int, side: t.Node) -> Draft:
    terms = terms_of(side)
    groups = like_groups(terms)
    letters = next((letters for letters, group in groups.items() if can_collect(total(group))), None)
    group = terms if letters is None else groups[letters]
    together, result = total(group), tidied(total(group))
    rest = [term for term in terms if term not in group]
    rest.insert(terms.index(group[0]), result)
    after = letter_first(with_side(line, at, total([term for term in rest if t.evaluate(term) != 0])))
    if is_solved(after):
        return whole_line("collect", _("Simplify {sum}."), line, after, sum=side).because(_SIMPLER)
    nudge = Line(_("Take it slowly, on paper if that helps. What is {sum}?"), {"sum": together})
    if letters and len(group) > 1:
        fields = {"counts": counts(group), "letters": letter_part(letters)}
        nudge = Line(_("Work out {counts}, and keep the {letters}. What do you get?"), fields)
    elif not t.variables(together):
        nudge = easier(together)
    question, purpose = _("In {line}, what is {sum} in its simplest form?"), _SIMPLER
    if len(group) > 1 and letters is not None:
        question, purpose = _("In {line}, put the like terms together. What is {sum}?"), _LIKE_TERMS
    step = ask(
        "collect", question, nudge, SO, result, accepts=[after], line=line, sum=together, result=result, after=after
    )
    return step.because(purpose).establishing(together, result).leading_to(after)


def clearing(line: t.Node) -> Stage:
    scale = common_denominator(line)
    choice = ask(
        "clear_fractions",
        _("Let's clear the fractions in {line}. What is the smallest number that every bottom number goes into?"),
        _("Count up in jumps of the biggest bottom number. Where do you first meet one they all go into?"),
        _("Multiplying both sides by {answer} will clear the fractions."),
        scale,
        line=line,
    ).because(
        _(
            "Multiplying by a number that every bottom number goes into cancels them all at once. Whole numbers are "
            "easier to work with, and the smallest choice keeps them small."
        )
    )
    return [choice.choosing("multiply"), *doing(line, Change(Term.MULTIPLY, t.number(scale)), _CLEARS_FRACTIONS)]


def common_denominator(line: t.Node) -> int:
    return lcm(*(outer_number(term).denominator for term in written_terms(line)))


def _gathering(line: t.Node) -> Stage:
    theirs = next(term for term in terms_of(sides_of(line)[1]) if t.variables(term))
    question = _("In {line}, {letter} is on both sides. Which operation gets rid of the {theirs}?")
    choice = which(line, removing(theirs), question, theirs=theirs).because(
        _(
            "We cannot read off {letter} while it is on both sides. Canceling the {theirs} with its opposite leaves "
            "{letter} on just one side."
        )
    )
    return [choice, *doing(line, removing(theirs), _TO_ONE_SIDE)]
