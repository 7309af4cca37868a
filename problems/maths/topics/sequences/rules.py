"""Following a student who finds the rule of a pattern first, and then puts the place in."""

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.sequences.patterns import Pattern
from problems.maths.working.claims import EXPRESSION, Move
from problems.maths.working.drafts import Field, Line, decimal
from problems.maths.working.sums import result_of, value_of, work_out
from problems.maths.working.topic import Following, Status

_PLACES_TRIED = (1, 2, 3)


def follow(move: Move, pattern: Pattern, place: t.Node) -> Following | None:
    if move.verb != EXPRESSION or len(letters := t.variables(rule := move.amounts[0])) != 1:
        return None
    letter = min(letters)
    for at in _PLACES_TRIED:
        gives, term = result_of(t.substitute(rule, {letter: decimal(at)})), pattern.term(at)
        if value_of(gives) != value_of(term):
            said = _("With {letter} = {at} your rule gives {gives}, but term {at} is {term}.")
            fields: dict[str, Field] = {"letter": t.Var(letter), "at": at, "gives": gives, "term": term}
            return Following(Status.WRONG, remark=Line(said, fields), is_statement=True)
    asked = _("Put {place} in your rule. What is {sum}?")
    step = work_out(t.substitute(pattern.rule(t.Var(letter)), {letter: place}), asked, place=place).because(
        _(
            "Your rule gives any term from its place in the pattern. "
            "Putting in {place} goes straight to the term we want, without listing the others."
        )
    )
    return Following(Status.RIGHT, [step], Line(_("Yes, that rule gives the pattern."), {}), is_statement=True)
