"""A story that gives its rule as a formula in two letters, and the value of one of them in words."""

from collections.abc import Iterator
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.expressions import substitution
from problems.maths.working.drafts import Draft, Route, ask, told
from problems.maths.working.registry import routes_for
from problems.maths.working.statement import Statement
from problems.maths.working.sums import directly
from problems.maths.working.topic import Kind, Quantity, Task


def in_words(statement: Statement) -> Iterator[Task]:
    """The key tells which letter the number is for."""
    formulas = [(each, rule) for each in statement.amounts if (rule := _as_a_rule(v.tree_of(each.value)))]
    if len(formulas) != 1 or not isinstance(statement.key, v.Number):
        return
    written, rule = formulas[0]
    others = [each for each in statement.amounts if each is not written]
    subject, (letter,) = rule.left, map(t.Var, t.variables(rule.right))
    if not others and statement.says("none_left"):
        yield Task(INPUT, (rule, t.Equation(subject, t.number(0))))
    elif len(others) == 1 and (number := others[0].literal):
        yield Task(OUTPUT, (rule, t.Equation(letter, number)))
        yield Task(INPUT, (rule, t.Equation(subject, number)))


def _as_a_rule(tree: t.Node | None) -> t.Equation | None:
    """C(n) = 6n + 45 is taken as C = 6n + 45."""
    match tree:
        case t.Equation(t.Var() as subject, rule) | t.Equation(t.Mul(t.Var() as subject, t.Group(t.Var())), rule):
            letters = t.variables(rule)
            return t.Equation(subject, rule) if len(letters) == 1 and subject.name not in letters else None
    return None


def _whose(rule: t.Equation, given: t.Equation, line: t.Node) -> Draft:
    question = _("The story gives the value {number}. Which letter stands for that amount, {letter} or {subject}?")
    if not t.evaluate(given.right):
        question = _("When there is none left, one of the letters is 0. Is that {letter} or {subject}?")
    return (
        ask(
            "letter_that_is_given",
            question,
            _("Read what {letter} stands for in the story, and then {subject}. Which of them is {number}?"),
            _("With {given}, the rule gives {line}."),
            given.left,
            accepts=[given, line],
            given=given,
            line=line,
            number=given.right,
            subject=rule.left,
            letter=t.Var(min(t.variables(rule.right))),
        )
        .because(
            _(
                "Each letter stands for a different amount in the story. Putting {number} in the right place leaves "
                "the other letter as the only unknown, so the rule can find it."
            )
        )
        .leading_to(line)
    )


def _calculation(rule: t.Equation, given: t.Equation) -> t.Node:
    return substitution.filled(rule.right, given)


def _equation(rule: t.Equation, given: t.Equation) -> t.Node:
    return t.Equation(rule.right, given.right)


def _output(rule: t.Equation, given: t.Equation) -> Iterator[Route]:
    line = _calculation(rule, given)
    return (told([_whose(rule, given, line), *rest.steps]) for rest in (*routes_for(line), *directly(line)))


def _input(rule: t.Equation, given: t.Equation) -> Iterator[Route]:
    line = _equation(rule, given)
    return (told([_whose(rule, given, line), *rest.steps]) for rest in routes_for(line))


def _on_the_way(rule: t.Equation, given: t.Equation) -> Iterator[Quantity]:
    return substitution.quantities(rule.right, given)


def _another_input(random: Random, rule: t.Equation, _given: t.Equation) -> tuple[t.Node, ...]:
    rate, start, wanted = (random.randint(2, 9) for _each in range(3))
    line = t.Add(t.Mul(t.number(rate), t.Var(min(t.variables(rule.right))), implicit=True), t.number(start))
    return t.Equation(rule.left, line), t.Equation(rule.left, t.number(rate * wanted + start))


_WORDING, _SKILLS = _("In {a}, find the missing value when {given}."), ("using_formulas",)
OUTPUT = Kind("output_in_a_story", _output, _WORDING, _SKILLS, _calculation, _on_the_way)
INPUT = Kind("input_in_a_story", _input, _WORDING, _SKILLS, _equation, variant=_another_input)
