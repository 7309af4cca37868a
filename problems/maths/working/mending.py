"""Showing why a value cannot be right, and asking again for a calculation that went wrong."""

from dataclasses import dataclass

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import from_polynomial, polynomial
from problems.maths.working.drafts import Draft, Line, ask, in_decimals
from problems.maths.working.mistakes.diagnosis import Cause, wordings
from problems.maths.working.mistakes.wording import Wording
from problems.maths.working.rewriting import alike
from problems.maths.working.storing import Tree
from problems.maths.working.sums import result_of, work_out

_AGAIN = _("What is {sum}?")


@dataclass(frozen=True)
class Slip:
    """The last thing that a student got wrong, kept until it is mended."""

    line: Tree | None = None  # A false line of their working.
    said: Tree | None = None  # A wrong value for the whole problem.
    cause: Cause | None = None
    listed: str = ""  # The answer under which a teacher has listed this error.
    explained: bool = False  # They have told us how they came to it, and we have answered that.

    @property
    def wording(self) -> Wording | None:
        """That of its cause, if we know one and still have it."""
        return wordings().get(self.cause.code) if self.cause else None


def refutation(line: t.Node, said: t.Node) -> Line | None:
    """The check that a student could make themself: put the value in, or undo the operation."""
    if t.evaluate(said) is None:
        return None
    if isinstance(line, t.Equation) and len(t.variables(line)) == 1:
        letter = min(t.variables(line))
        sides = [t.substitute(side, {letter: said}) for side in t.children(line)]
        if all(t.evaluate(side) is not None for side in sides):
            return Line(
                _("Put {said} in for {letter} in {line}. One side comes to {left} and the other to {right}."),
                {
                    "said": said,
                    "letter": letter,
                    "line": line,
                    "left": result_of(sides[0]),
                    "right": result_of(sides[1]),
                },
            )
    if isinstance(line, t.Sub | t.Div) and t.evaluate(line) is not None and t.is_literal(line.left):
        back = (t.Add if isinstance(line, t.Sub) else t.Mul)(said, line.right)
        return Line(
            _("We can check it by working backward. {back} = {result}, and we needed {start}."),
            {"back": back, "result": result_of(back), "start": line.left},
        )
    return _a_near_multiple(line, said) if isinstance(line, t.Mul) else None


def _a_near_multiple(product: t.Mul, said: t.Node) -> Line | None:
    """48 for 7 × 6 is the next fact of the table."""
    for count, size in (t.children(product), t.children(product)[::-1]):
        if isinstance(count, t.Num) and isinstance(size, t.Num) and count.value > 2 and size.value > 1:
            lots = (t.evaluate(said) or 0) / size.value
            if abs(lots - count.value) == 1:
                wording = _("{said} is {lots} lots of {size}, and we need {count} lots.")
                return Line(wording, {"said": said, "lots": lots, "size": size, "count": count})
    return None


def only_wrong_term(said: t.Node, key: t.Node) -> t.Node | None:
    """The 6 of x^2 + 3x + 3x + 6, for x^2 + 6x + 9: a term of theirs, without which the rest is right."""
    ours, theirs = polynomial(key) or {}, polynomial(said) or {}
    differing = [each for each in ours.keys() | theirs.keys() if ours.get(each) != theirs.get(each)]
    if len(differing) != 1 or len(ours) < 2 or differing[0] not in theirs:
        return None
    written = [term for term in t.terms(said) if (polynomial(term) or {}).keys() == set(differing)]
    is_multiplied_out = all(len(polynomial(term) or {}) == 1 for term in t.terms(said))
    return written[0] if len(written) == 1 and is_multiplied_out else None


def redoing(fact: t.Node | None) -> Draft | None:
    """The step that mends a false equality. A false equation has none: it is mended from the line before."""
    if not isinstance(fact, t.Equation) or (t.variables(fact.left) and not t.variables(fact.right)):
        return None
    left, right = fact.left, fact.right
    value, expanded = t.evaluate(left), polynomial(left)
    if value is not None and not t.is_literal(left):
        return work_out(t.ungroup(left), _AGAIN)
    if value is not None and isinstance(right, t.Frac | t.Mixed):
        return _renaming(left, t.number(right.bottom) if isinstance(right, t.Mixed) else right.right)
    if value is not None or expanded is None:
        return None
    answer = from_polynomial(expanded, decimal=in_decimals(left))
    if alike(answer, left):
        return None
    nudge = _("Take it one term at a time. What is {sum}?")
    if any(isinstance(t.unsigned(term), t.Var) for term in t.terms(left)):
        nudge = _("A letter with no number in front counts as 1 of that letter. What is {sum}?")
    return ask("redo", _AGAIN, nudge, _("{sum} = {answer}."), answer, sum=left).establishing(left, answer)


def _renaming(number: t.Node, bottom: t.Node) -> Draft | None:
    top = t.Mul(number, bottom)
    if (t.evaluate(top) or 0) % 1:
        return None
    renamed = t.Frac(result_of(top), bottom)
    step = ask(
        "redo_renaming",
        _("Fill in the blank: {old} = ?/{bottom}. What number goes on top?"),
        _("One whole is {bottom} of these pieces. What is {old} of {bottom}?"),
        _("{old} = {new}."),
        renamed.left,
        accepts=[renamed],
        old=number,
        bottom=bottom,
        new=renamed,
    )
    return step.establishing(number, renamed)
