"""Expressions to simplify or to evaluate."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.context import ANYTHING, Expecting
from problems.maths.parsing.stretches import stretches
from problems.maths.topics.expressions import methods, substitution
from problems.maths.topics.expressions.steps import has_parentheses, simplify
from problems.maths.topics.expressions.terms import can_collect, has_sum, highest_degree, is_polynomial, terms_of
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Kind, Task, as_written


def _simplifying_skills(line: t.Node) -> tuple[str, ...]:
    if highest_degree(line) > 1:
        return ()
    if has_parentheses(line):
        return ("distributive_property",)
    return ("combining_like_terms",) if len(terms_of(line)) > 1 else ()


SIMPLIFY = Kind(
    "simplify_expression",
    simplify,
    _("Simplify {a}."),
    skills=_simplifying_skills,
    line=as_written,
    quantities=methods.quantities,
    follow=methods.follow,
)
SUBSTITUTION = Kind(
    "substitution",
    substitution.evaluate,
    _("What is {a} when {given}?"),
    skills=("evaluating_expressions",),
    line=substitution.filled,
    quantities=substitution.quantities,
    follow=substitution.follow,
)


def needs_simplifying(line: t.Node) -> bool:
    return is_polynomial(line) and (has_parentheses(line) or can_collect(line))


def is_of_higher_degree(line: t.Node) -> bool:
    """Such a sum is simplified in the same way, but is taught with polynomials."""
    return has_sum(line) and highest_degree(line) > 1


def in_symbols(line: t.Node) -> Iterator[Task]:
    if needs_simplifying(line) and not is_of_higher_degree(line):
        yield Task(SIMPLIFY, (line,))


def in_words(statement: Statement) -> Iterator[Task]:
    instructions = statement.question.instructions
    # The "at" of v = u + at is a word, until a and t are known to be letters.
    for expecting in (ANYTHING, Expecting(letters=instructions.letters()))[: 1 + ("=" in instructions.text)]:
        yield from _substitutions(
            [each.value for each in stretches(instructions.text, instructions.language, expecting)]
        )


def _substitutions(values: list[v.Value]) -> Iterator[Task]:
    given = {value.name: value.tree for value in values if isinstance(value, v.Number) and value.name}
    trees = [tree for value in values if (tree := v.tree_of(value)) and t.variables(tree)]
    for tree in trees:
        match tree:
            case t.Equation(t.Mul(t.Var(), t.Group(t.Var())), expression):
                yield from _evaluating(expression, given)
            case t.Equation(t.Var(name), expression) if name not in given:
                yield from _evaluating(expression, given)
            case t.Equation() | t.Inequality() | t.Var():
                pass
            case _:
                yield from _evaluating(tree, given)


def _evaluating(expression: t.Node, given: dict[str, t.Node]) -> Iterator[Task]:
    letters = t.variables(expression)
    if letters and letters <= given.keys():
        known = [t.Equation(t.Var(name), value) for name, value in given.items() if name in letters]
        yield Task(SUBSTITUTION, (expression, *known))
