"""Dividing a sum by a single term."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.expressions.terms import divided, has_sum, is_polynomial, split, terms_of, total
from problems.maths.working.drafts import Draft, Route, ask, decimal, route
from problems.maths.working.topic import Quantity


def is_division(line: t.Node) -> bool:
    """Whether a term with a letter divides every term of a sum."""
    if not isinstance(line, t.Frac | t.Div) or not all(map(is_polynomial, t.children(line))):
        return False
    terms = terms_of(line.left)
    if len(terms) < 2 or any(map(has_sum, (*terms, line.right))):
        return False
    size, letters = split(line.right)
    return bool(size) and all(dict(split(term)[1]).get(name, 0) >= power for term in terms for name, power in letters)


def divide(line: t.Node) -> Iterator[Route]:
    top, bottom = map(t.ungroup, t.children(line))
    terms = terms_of(top)
    result = total([divided(term, bottom) for term in terms])
    last = ask(
        "write_quotient",
        _("Now put the pieces together. What does {line} come to?"),
        _("Write the parts you found one after another, with + or - between them. What do you get?"),
        _("{line} = {answer}."),
        result,
        line=line,
    ).because(
        _(
            "Each result comes from dividing just one term. Together, with their signs, they are the result of "
            "dividing the whole sum."
        )
    )
    steps = [_one_term(term, bottom, first=term == terms[0]) for term in terms]
    yield route([*steps, last], _("Divide each term: {chain}."), line, result)


def quantities(line: t.Node) -> Iterator[Quantity]:
    top, bottom = t.children(line)
    return (Quantity(divided(term, bottom)) for term in terms_of(top))


def _one_term(term: t.Node, bottom: t.Node, *, first: bool) -> Draft:
    quotient = t.Div(term, t.Group(bottom))
    step = ask(
        "divide_term",
        _("Every term gets divided by {bottom}. First, what is {sum}?") if first else _("Next, what is {sum}?"),
        _("Work out {numbers}. Then cancel the letters that both have. What is left?"),
        _("{sum} = {answer}."),
        divided(term, bottom),
        bottom=bottom,
        sum=quotient,
        numbers=t.Div(decimal(split(term)[0]), decimal(split(bottom)[0])),
    ).because(
        _(
            "Dividing a sum is like sharing several piles: every pile has to be shared. So we can divide by {bottom} "
            "one term at a time."
        )
    )
    return step.establishing(quotient, divided(term, bottom))
