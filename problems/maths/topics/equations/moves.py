"""The steps of one move: choosing what to do to both sides, and doing it."""

from dataclasses import dataclass

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.equations.balance import (
    Change,
    changed,
    is_solved,
    letter_of,
    sides_of,
    sign_of,
    subject_of,
    swapped,
    with_side,
)
from problems.maths.topics.expressions.terms import (
    terms_of,
)
from problems.maths.working.drafts import Draft, Sentences, Term, ask
from problems.maths.working.sums import WHAT_IS, value_of

Stage = list[Draft]

NOW = _("Now we have {after}.")
SO = _("{sum} = {result}, so {after}.")
TOWARD_EASIER = _("The aim is a line that is easier to solve.")
_STAYS_EQUAL = _("The sides are equal, like a level balance, so both must get the same change.")
_SAME_SOLUTIONS = _("Both sides get the same change, so the solutions stay the same.")
_ORDER_SWAPS = _("Both sides get the same change, and a negative number swaps which side is bigger.")
_MINUS_IN_FRONT = _("A minus sign in front means times -1, so dividing by -1 removes it.")
_BY_THE_RECIPROCAL = _(
    "{amount} is the reciprocal of the fraction with the unknown, so multiplying by it cancels the fraction."
)


@dataclass(frozen=True)
class _Words:
    which: str
    either: str
    why: str
    do: str
    done: str
    purpose: str
    aim: str


_WORDS = {
    Term.SUBTRACT: _Words(
        _("We want {letter} by itself in {line}. Which operation undoes adding {amount}?"),
        _("To get rid of an extra {amount}, do you add {amount} or subtract {amount}?"),
        _("Subtracting {amount} undoes adding {amount}."),
        _("Subtract {amount} from both sides of {line}."),
        _("Subtract {amount} from both sides: {after}."),
        _(
            "Once {letter} is alone, the other side tells us about it. The added {amount} is in the way, and taking "
            "the same amount away cancels it."
        ),
        _("Subtracting {amount} cancels the added {amount}, which helps get the unknown alone."),
    ),
    Term.ADD: _Words(
        _("We want {letter} by itself in {line}. Which operation undoes subtracting {amount}?"),
        _("{amount} was taken away. To put it back, do you add {amount} or subtract {amount}?"),
        _("Adding {amount} undoes subtracting {amount}."),
        _("Add {amount} to both sides of {line}."),
        _("Add {amount} to both sides: {after}."),
        _(
            "Once {letter} is alone, the other side tells us about it. Here {amount} is taken away, and putting the "
            "same amount back cancels it."
        ),
        _("Adding {amount} puts back the {amount} that is taken away, which helps get the unknown alone."),
    ),
    Term.DIVIDE: _Words(
        _("We want {letter} by itself in {line}. Which operation undoes multiplying by {amount}?"),
        _("Is the opposite of multiplying by {amount} to subtract {amount}, or to divide by {amount}?"),
        _("Dividing by {amount} undoes multiplying by {amount}."),
        _("Divide both sides of {line} by {amount}."),
        _("Divide both sides by {amount}: {after}."),
        _(
            "Once {letter} is alone, the other side tells us about it. Multiplying by {amount} and then dividing by "
            "{amount} brings any number back to where it started."
        ),
        _("Dividing by {amount} cancels multiplying by {amount}, which helps get the unknown alone."),
    ),
    Term.MULTIPLY: _Words(
        _("We want {letter} by itself in {line}. Which operation undoes dividing by {amount}?"),
        _("Is the opposite of dividing by {amount} to add {amount}, or to multiply by {amount}?"),
        _("Multiplying by {amount} undoes dividing by {amount}."),
        _("Multiply both sides of {line} by {amount}."),
        _("Multiply both sides by {amount}: {after}."),
        _(
            "Once {letter} is alone, the other side tells us about it. Dividing by {amount} and then multiplying by "
            "{amount} brings any number back to where it started."
        ),
        _("Multiplying by {amount} cancels dividing by {amount}, which helps get the unknown alone."),
    ),
}


def undoing_stage(line: t.Node, change: Change) -> Stage:
    if change.operation is not Term.DIVIDE or not isinstance(t.unsigned(change.amount), t.Frac | t.Mixed):
        return [which(line, change), *doing(line, change)]
    reciprocal = t.number(1 / value_of(change.amount))
    choice = ask(
        "reciprocal",
        _("We want {letter} by itself in {line}. What can we multiply {factor} by to make 1?"),
        _("Flip the fraction {fraction} over. What do you get?"),
        _("{product} = 1, so multiply both sides by {answer}."),
        reciprocal,
        letter=letter_of(line),
        line=line,
        factor=change.amount,
        fraction=t.number(value_of(change.amount)),
        product=t.Mul(change.amount, reciprocal),
    ).because(
        _(
            "Multiplying by 1 changes nothing. So if we can turn {factor} into 1, it is no longer in the way of "
            "{letter}."
        )
    )
    return [choice.choosing("multiply"), *doing(line, Change(Term.MULTIPLY, reciprocal), _BY_THE_RECIPROCAL)]


def which(line: t.Node, change: Change, question: str = "", **fields: t.Node) -> Draft:
    words = _WORDS[change.operation]
    fields = {"line": line, "letter": letter_of(line), "amount": change.amount, **fields}
    question = question or words.which
    step = ask("choose_inverse", question, words.either, words.why, change.operation, accepts=(), figure=None, **fields)
    return step.because(words.purpose)


def doing(line: t.Node, change: Change, aim: str = "") -> Stage:
    """Carrying out a change that has been chosen. `aim` says what it is for, where that is not a plain undoing."""
    after = changed(line, change)
    other = sides_of(line)[1]
    is_arithmetic = not t.variables(other) and not t.variables(change.amount) and len(terms_of(sides_of(after)[0])) == 1
    if isinstance(line, t.Equation) and is_arithmetic:
        return [_other_side(line, change, after).because(_purpose(line, change, aim))]
    return [*([_flip(line, change)] if change.flips(line) else []), both_sides(line, change, after, aim)]


def _purpose(line: t.Node, change: Change, aim: str) -> Sentences:
    """How the change helps, and why it is allowed."""
    if not aim:
        is_a_sign = change.operation is Term.DIVIDE and t.evaluate(change.amount) == -1
        aim = _MINUS_IN_FRONT if is_a_sign else _WORDS[change.operation].aim
    if isinstance(line, t.Equation):
        return aim, _STAYS_EQUAL
    return aim, _ORDER_SWAPS if change.flips(line) else _SAME_SOLUTIONS


def _other_side(line: t.Node, change: Change, after: t.Node) -> Draft:
    subject, result = sides_of(after)
    calculation = change.written_on(sides_of(line)[1])
    step = ask(
        "apply_to_other_side",
        (
            _WORDS[change.operation].do,
            _("What is {subject}?") if is_solved(after) else _("What does {subject} equal now?"),
        ),
        WHAT_IS,
        _WORDS[change.operation].done,
        result,
        accepts=[after],
        amount=change.amount,
        line=line,
        subject=subject,
        sum=calculation,
        result=result,
        after=after,
    )
    return step.establishing(calculation, result).leading_to(after)


def both_sides(line: t.Node, change: Change, after: t.Node, aim: str = "") -> Draft:
    words, asking = _WORDS[change.operation], _asking_for(line)
    left, right = map(change.written_on, t.children(line))
    step = ask(
        "apply_to_both_sides",
        (words.do, asking),
        (_("On the left, work out {left}. On the right, work out {right}."), asking),
        words.done,
        after,
        accepts=t.children(after)[1:] if _gives_a_value(after) else [],
        amount=change.amount,
        line=line,
        left=left,
        right=right,
        after=after,
    )
    return step.because(_purpose(line, change, aim)).leading_to(after)


def _gives_a_value(line: t.Node) -> bool:
    return isinstance(line, t.Equation) and isinstance(line.left, t.Var) and t.is_literal(line.right)


def swapping(line: t.Node) -> Stage:
    step = whole_line("swap_sides", _("Swap the two sides of {line}."), line, swapped(line))
    purpose = _(
        "The same comparison can be read from either end. Swapping the sides changes no solution, and it can make "
        "the line easier to read."
    )
    return [step.because(purpose)]


def whole_line(rule: str, instruction: str, line: t.Node, after: t.Node, **fields: t.Node) -> Draft:
    gap = with_side(after, 1 - subject_of(after), t.Var("?"))
    nudge = _("Fill in the gap: {gap}. What do you get?")
    fields |= {"line": line, "after": after, "gap": gap}
    answer = after.right if isinstance(after, t.Equation) and is_solved(after) else after
    step = ask(rule, (instruction, _asking_for(line)), nudge, NOW, answer, accepts=[after], figure=None, **fields)
    return step.leading_to(after)


def _asking_for(line: t.Node) -> str:
    return _("What is the new equation?") if isinstance(line, t.Equation) else _("What is the new inequality?")


def _flip(line: t.Node, change: Change) -> Draft:
    return ask(
        "flip_sign",
        _("Careful, {by} is negative. Does the {sign} sign stay the same, or does it flip?"),
        _("Making both sides negative swaps which one is bigger. So does the sign stay or flip?"),
        _("Multiplying or dividing by a negative number flips the sign."),
        Term.FLIP,
        sign=sign_of(line),
        by=change.amount,
    ).because(
        _(
            "Multiplying or dividing by a negative sends numbers to the other side of zero, like a mirror. The bigger "
            "side becomes the smaller one, and the sign has to show it."
        )
    )
