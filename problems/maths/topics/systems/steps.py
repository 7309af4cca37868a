"""Getting down to one letter by substitution or elimination, finding it, and going back for the other."""

from collections.abc import Iterable
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.symbolic import solution_of
from problems.maths.topics.equations import degenerate
from problems.maths.topics.equations.balance import is_linear, loses_its_letter
from problems.maths.topics.equations.steps import briskly
from problems.maths.topics.expressions.steps import has_parentheses
from problems.maths.topics.expressions.substitution import filled
from problems.maths.topics.expressions.terms import terms_of, tidied, total
from problems.maths.topics.systems.rows import Row, System, alone_in, easiest_to_cancel, letters_of, multipliers
from problems.maths.working.drafts import Draft, Term, ask, in_decimals
from problems.maths.working.sums import work_out

_NEW_EQUATION = _("What is the new equation?")
_NOW = _("Now we have {answer}.")
_GOING_BACK = _(
    "The same values have to fit both equations, so {given} holds in {line}. Putting it in leaves {letter} as the "
    "only unknown."
)


def by_substitution(system: System) -> list[Draft]:
    """As far as a line in one letter."""
    for given, other in (system, system[::-1]):
        if (alone := alone_in(given)) and alone[0].name in t.variables(other):
            return [_substituting(given, other, *alone)]
    choices = [(abs(size), size < 0, at, letter) for at in (0, 1) for letter, size in Row.of(system[at]).sizes.items()]
    *_size, at, letter = min(choices, key=lambda choice: (choice[0] != 1, *choice))
    row = Row.of(system[at])
    solved = row.solved_for(letter)
    nudge = _("Keep {term} where it is, and undo the other term on both sides.")
    if row.size(letter) != 1:
        nudge = _("Keep {term} where it is, and undo the other term on both sides. Then divide by {size}.")
    isolating = ask(
        "isolate_a_letter",
        (_("Start by getting {letter} by itself in {line}."), _NEW_EQUATION),
        (nudge, _NEW_EQUATION),
        _("{line} gives {answer}."),
        solved,
        letter=letter,
        line=system[at],
        term=row.term(letter),
        size=row.size(letter),
    ).because(
        _(
            "With {letter} by itself, we know what it is equal to. We can then swap it out of the other equation, "
            "which leaves only one letter to find."
        )
    )
    return [isolating.leading_to(solved), _substituting(solved, system[1 - at], t.Var(letter), solved.right)]


def _substituting(given: t.Node, other: t.Node, letter: t.Var, value: t.Node) -> Draft:
    def put_in(side: t.Node) -> t.Node:
        return value if side == letter else t.substitute(side, {letter.name: t.Group(value)})

    after = t.Equation(*map(put_in, t.children(other)))
    step = ask(
        "substitute",
        (_("We know {given}. Put {value} in place of {letter} in {line}."), _NEW_EQUATION),
        _("Copy {line}, but write {grouped} where {letter} was. What do you get?"),
        _("Putting {value} in place of {letter} gives {answer}."),
        after,
        given=given,
        value=value,
        grouped=t.Group(value),
        letter=letter,
        line=other,
    ).because(
        _(
            "{letter} and {value} are worth the same, so either can stand in for the other. The swap gets rid of "
            "{letter}, and an equation with a single letter can be solved."
        )
    )
    return step.leading_to(after)


def by_elimination(system: System, letter: str = "") -> list[Draft]:
    """As far as a line in one letter, or in none."""
    rows = [Row.of(equation) for equation in system]
    letter = letter or easiest_to_cancel(rows)
    steps = [step for at in (0, 1) for step in _lining_up(system[at], rows[at], at)]
    scales = multipliers(rows, letter)
    steps += [scaling(rows[at], scales[at], letter, at) for at in (0, 1) if scales[at] != 1]
    first, second = (row.times(scale) for row, scale in zip(rows, scales, strict=True))
    adding = first.size(letter) != second.size(letter)
    if not adding and sum(first.sizes.values()) < sum(second.sizes.values()):
        first, second = second, first
    question = _(
        "One equation has {first} and the other has {second}. Do we add or subtract them to get rid of {letter}?"
    )
    if not adding:
        question = _("Both equations have {first}. Do we add or subtract them to get rid of {letter}?")
    choice = ask(
        "add_or_subtract",
        question,
        _("Which one comes to 0: {sum}, or {difference}? So do we add or subtract?"),
        _("{sum} = 0, so we add the equations.") if adding else _("{difference} = 0, so we subtract the equations."),
        Term.ADD if adding else Term.SUBTRACT,
        first=first.term(letter),
        second=second.term(letter),
        letter=letter,
        sum=t.Add(first.term(letter), second.term(letter)),
        difference=t.Sub(first.term(letter), second.term(letter)),
    ).because(
        _(
            "Getting rid of {letter} leaves a simpler equation. Opposite terms cancel when they are added, and equal "
            "terms cancel when they are subtracted."
        )
    )
    after = first.plus(second.times(1 if adding else -1))
    ending = [combining(first, second, adding=adding)] if after.sizes else degenerate.concluding(after.written)
    return [*steps, choice, *ending]


def _lining_up(equation: t.Node, row: Row, at: int) -> list[Draft]:
    left, right = t.children(equation)
    if t.is_literal(right) and len(terms_of(left)) == len(row.sizes) and not has_parentheses(left):
        return []
    step = ask(
        f"line_up_{at}",
        (_("Write {line} with the letters on the left and the number on the right."), _NEW_EQUATION),
        (_("The left side becomes {left}."), _NEW_EQUATION),
        _NOW,
        row.written,
        line=equation,
        left=row.written.left,
    ).because(
        _(
            "When both equations are laid out the same way, like terms line up. Then we can add or subtract the "
            "equations term by term."
        )
    )
    return [step.establishing(row.written.left, row.written.right)]


def scaling(row: Row, scale: Fraction | int, letter: str, at: int) -> Draft:
    before, after = row.written, row.times(scale).written
    step = ask(
        f"scale_{at}",
        (_("We want the {letter} terms to be the same size. Multiply every term of {line} by {scale}."), _NEW_EQUATION),
        (_("On the left, work out {left}. On the right, work out {right}."), _NEW_EQUATION),
        _("Multiply {line} by {scale}: {answer}."),
        after,
        letter=letter,
        line=before,
        scale=scale,
        left=t.Mul(t.number(scale), t.Group(before.left), implicit=True),
        right=t.Mul(t.number(scale), before.right),
    ).because(
        _(
            "The {letter} terms only cancel if they are the same size, and {scale} is chosen to help them match. "
            "Multiplying every term on both sides keeps the equation true."
        )
    )
    return step.establishing(after.left, after.right)


def combining(first: Row, second: Row, *, adding: bool) -> Draft:
    after, operation = first.plus(second.times(1 if adding else -1)).written, t.Add if adding else t.Sub
    letter = min(t.variables(after))
    question = _("Add {first} and {second}, left to left and right to right.")
    if not adding:
        question = _("Start with {first} and subtract {second}, left from left and right from right.")
    step = ask(
        "combine_equations",
        (question, _NEW_EQUATION),
        (_("On the left, work out {left}. On the right, work out {right}."), _NEW_EQUATION),
        _NOW,
        after,
        first=first.written,
        second=second.written,
        left=operation(first.term(letter), second.term(letter)),
        right=operation(first.written.right, second.written.right),
    ).because(
        _(
            "The sides of {second} are equal, so using them changes both sides of the other equation equally. One "
            "letter cancels, which leaves an equation we can solve."
        )
    )
    return step.leading_to(after)


def finishing(system: System, line: t.Node | None, known: Iterable[str]) -> list[Draft]:
    """From a line in one letter, or from the letters that are `known`, to the answer."""
    if line and loses_its_letter(line):
        return list(next(degenerate.solve(line)).steps)
    solution, known = solution_of(tuple(system)), set(known)
    if solution is None:
        return []
    steps = list[Draft]()
    if line and is_linear(line) and not t.variables(line) <= known:
        steps, known = briskly(line), known | t.variables(line)
    if len(known) == 1:
        steps += _going_back(system, min(known), solution)
    return [*steps, _as_a_pair(system, solution)]


def _going_back(system: System, found: str, solution: dict[str, Fraction]) -> list[Draft]:
    wanted = next(letter for letter in solution if letter != found)
    usable = [equation for equation in system if Row.of(equation).size(wanted)]
    line = min(usable, key=lambda each: (t.Var(wanted) not in t.children(each), abs(Row.of(each).size(wanted) - 1)))
    given = t.Equation(t.Var(found), t.number(solution[found], decimal=in_decimals(line)))
    if found not in t.variables(line):
        return briskly(line)
    if (alone := alone_in(line)) and alone[0].name == wanted:
        question = _("Now find {letter}. Put {given} into {line}. What is {sum}?")
        reason = _("{sum} = {answer}, so {letter} = {answer}.")
        solved = t.Equation(alone[0], t.number(solution[wanted], decimal=in_decimals(line)))
        step = work_out(filled(alone[1], given), question, reason, [solved], letter=wanted, given=given, line=line)
        return [step.because(_GOING_BACK).leading_to(solved)]

    def worked(side: t.Node) -> t.Node:
        return total([tidied(filled(term, given)) for term in terms_of(side)])

    after = t.Equation(*map(worked, t.children(line)))
    step = ask(
        "substitute_back",
        (_("Now find {letter}. Put {given} into {line}."), _NEW_EQUATION),
        _("With the numbers in, it says {filled}. Simplify that. What is the new equation?"),
        _("With {given}, we have {answer}."),
        after,
        letter=wanted,
        given=given,
        line=line,
        filled=filled(line, given),
    ).because(_GOING_BACK)
    return [step.leading_to(after), *briskly(after)]


def _as_a_pair(system: System, solution: dict[str, Fraction]) -> Draft:
    first, second = letters_of(system)
    decimals = any(map(in_decimals, system))
    return ask(
        "write_the_pair",
        _("You have both values. What is the solution, as a pair ({first}, {second})?"),
        _("Write the value of {first}, then a comma, then the value of {second}. What do you get?"),
        _("The solution is {answer}."),
        v.Point(tuple(t.number(solution[letter], decimal=decimals) for letter in (first, second))),
        first=first,
        second=second,
    ).because(
        _(
            "A solution of a system is a value for each letter, and they only work together. Giving both, in order, "
            "shows which value is which."
        )
    )


def just_one(letter: str, value: t.Node) -> Draft:
    return ask(
        "value_asked_for",
        _("The problem asks only for {letter}. What is it?"),
        _("Look back at your lines. Which value did you find for {letter}?"),
        _("The solution is {answer}."),
        t.Equation(t.Var(letter), value),
        letter=letter,
    ).because(
        _(
            "A system has a value for each letter, but the question is only about {letter}. Any other value is just a "
            "help along the way."
        )
    )
