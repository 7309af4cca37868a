"""The first few terms of a sequence whose nth term is given."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.expressions.substitution import filled
from problems.maths.working.drafts import Route, ask, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_COUNTS = range(2, 7)


def in_words(statement: Statement) -> Iterator[Task]:
    if statement.says("any_term", "first_terms") and len(statement.lines) == 1:
        rule = statement.lines[0].right if isinstance(statement.lines[0], t.Equation) else statement.lines[0]
        counts = [each for each in statement.numbers_spelled_or_not if t.evaluate(each) in _COUNTS]
        yield from [Task(FIRST_TERMS, (rule, counts[-1]))] if counts and len(t.variables(rule)) == 1 else []


def _routes(rule: t.Node, count: t.Node) -> Iterator[Route]:
    places = [t.Equation(t.Var(min(t.variables(rule))), t.number(at + 1)) for at in range(int(value_of(count)))]
    question, reason = (
        _("For term {place}, put {given} into {rule}. What do you get?"),
        _("Term {place} is {sum} = {answer}."),
    )
    why = _(
        "The letter in the rule stands for a term's place in the list. "
        "So putting in {place} turns the rule for every term into the value of this one."
    )
    steps = [
        find(filled(rule, given), question, reason, place=given.right, given=given, rule=rule).because(why)
        for given in places
    ]
    listing = ask(
        "list_the_terms",
        _("So what are the terms, in order?"),
        _("Write each amount that you found, with commas between them. What do you get?"),
        _("The terms are {answer}."),
        v.Several(tuple(v.Number(found(step)) for step in steps)),
    ).because(
        _(
            "A sequence is a list in which the order matters. "
            "Writing the terms by their places shows how the sequence begins."
        )
    )
    yield told([*steps, listing])


FIRST_TERMS = Kind("first_terms", _routes, _("The nth term is {a}. What are the first {b} terms?"), ("sequences",))
