"""Putting numbers in place of letters. The calculation that results is another topic's."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import line_graph
from problems.maths.core.polynomial import coefficients
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Drawing, Route, Term, ask, route, shown
from problems.maths.working.registry import routes_for
from problems.maths.working.sums import directly, value_of
from problems.maths.working.topic import Following, Quantity, Status

_NOW = _("When {known}, {expression} is {filled}.")


def values_in(given: Sequence[t.Node]) -> dict[str, t.Node]:
    """The value of each letter, from equations such as x = 3."""
    return {min(t.variables(each)): t.children(each)[1] for each in given}


def filled(expression: t.Node, *given: t.Node) -> t.Node:
    values = {name: t.Group(value) if isinstance(value, t.Neg) else value for name, value in values_in(given).items()}
    return t.transform(t.substitute(expression, values), _with_times_sign)


def evaluate(expression: t.Node, *given: t.Node) -> Iterator[Route]:
    line = filled(expression, *given)
    known = ", ".join(map(shown, given))
    first = _meaning(expression, given, known).leading_to(line)
    working = _("When {known}, {expression} becomes {chain}.")
    for rest in chain(routes_for(line), directly(line)):
        result = t.number(value_of(line), decimal=True)
        yield route([first, *rest.steps], working, line, result, known=known, expression=expression)


def quantities(expression: t.Node, *given: t.Node) -> Iterator[Quantity]:
    for term in t.terms(filled(expression, *given)):
        yield Quantity(t.number(value_of(term), decimal=True))


def follow(move: Move, expression: t.Node, *given: t.Node) -> Following | None:
    values = {t.evaluate(value) for value in values_in(given).values()}
    said = {t.evaluate(amount) for amount in move.amounts if not t.variables(amount)}
    return Following(Status.RIGHT) if move.verb == "substitute" and said <= values else None


def hidden_product(expression: t.Node) -> t.Mul | None:
    """The first product that is written with no sign."""
    return next((part for part in t.walk(expression) if isinstance(part, t.Mul) and part.implicit), None)


def _meaning(expression: t.Node, given: Sequence[t.Node], known: str) -> Draft:
    values, line = values_in(given), filled(expression, *given)
    figure = _graph(expression, values)
    if part := hidden_product(expression):
        return ask(
            "hidden_product",
            _("In {part}, an operation is hiding between {left} and {right}. Which one?"),
            _("{part} means {left} groups of {right}. Is that adding or multiplying?"),
            (_("{part} means {spelled}."), _NOW),
            Term.MULTIPLY,
            figure=figure,
            part=part,
            left=part.left,
            right=part.right,
            spelled=_with_times_sign(part),
            known=known,
            expression=expression,
            filled=line,
        ).because(
            _(
                "In algebra the times sign is left out, because it looks like the letter x. We need it back when "
                "numbers go in, or their digits would run together."
            )
        )
    letter = min(t.variables(expression))
    return ask(
        "value_of_letter",
        _("A letter stands for a number. Which number goes in place of {letter}?"),
        _("Read the problem again. Which number does it give for {letter}?"),
        _NOW,
        values[letter],
        figure=figure,
        letter=letter,
        known=known,
        expression=expression,
        filled=line,
    ).because(
        _(
            "{letter} holds the place of a number, and the problem tells us which. With numbers in place of letters, "
            "{expression} becomes a calculation we can do."
        )
    )


def _graph(expression: t.Node, values: dict[str, t.Node]) -> Drawing | None:
    match coefficients(expression):
        case [intercept, slope] if list(values) == ["x"]:
            return partial(line_graph, slope, intercept, value_of(values["x"]), f"y = {shown(expression)}")
    return None


def _with_times_sign(node: t.Node) -> t.Node:
    return t.Mul(node.left, node.right) if isinstance(node, t.Mul) else node
