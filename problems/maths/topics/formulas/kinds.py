"""A formula to solve for one of its letters, or to use with values for all the others."""

from collections.abc import Iterator
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.context import Expecting
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.topics.expressions import substitution
from problems.maths.topics.expressions.terms import is_polynomial, tidied
from problems.maths.topics.formulas import rearranging
from problems.maths.working.drafts import Route, ask, shown
from problems.maths.working.registry import routes_for
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Kind, Task

_EXAMPLE_LETTERS = "abcdkmnpqrtw"


def _in_lower_case(line: t.Node, *_rest: t.Node) -> t.Node:
    """As a student's line is read. A task keeps the capitals, so that its steps say A = lw as the problem does."""
    return t.substitute(line, {name: t.Var(name.lower()) for name in t.variables(line)})


def _resume(line: t.Node, _found: object, posed: t.Node, letter: t.Node) -> Task | None:
    line = t.substitute(line, {name.lower(): t.Var(name) for name in t.variables(posed)})
    return Task(REARRANGING, (line, letter)) if rearranging.is_rearrangeable(line, letter) else None


def _in_other_letters(random: Random, line: t.Node, letter: t.Node) -> tuple[t.Node, ...]:
    names = sorted(t.variables(line))
    unused = [each for each in _EXAMPLE_LETTERS if each not in t.variables(_in_lower_case(line))]
    renamed = dict(zip(names, map(t.Var, random.sample(unused, len(unused))), strict=False))
    return t.substitute(line, renamed), t.substitute(letter, renamed)


def _with_values(formula: t.Node, *given: t.Node) -> t.Node:
    """Each side worked out as far as it goes."""
    sides = (substitution.filled(side, *given) for side in t.children(formula))
    return _in_lower_case(t.Equation(*(tidied(side) if is_polynomial(side) else side for side in sides)))


def _use(formula: t.Node, *given: t.Node) -> Iterator[Route]:
    line, known = _with_values(formula, *given), ", ".join(map(shown, given))
    first = ask(
        "put_values_in",
        _("Put {known} into {formula}, and work out what you can. What is the new equation?"),
        _("With the numbers in, it says {filled}. Simplify that. What is the new equation?"),
        _("With {known}, we have {answer}."),
        line,
        known=known,
        formula=formula,
        filled=substitution.filled(formula, *given),
    ).because(
        _(
            "{formula} tells how the amounts are always connected. Putting in the ones we know leaves a single "
            "unknown, which we can solve for."
        )
    )
    for rest in routes_for(line):
        yield Route([first.leading_to(line), *rest.steps], rest.working)


REARRANGING = Kind(
    "rearrange_formula",
    rearranging.rearrange,
    _("Solve {a} for {b}."),
    skills=("rearranging_formulas",),
    line=_in_lower_case,
    follow=rearranging.follow,
    resume=_resume,
    variant=_in_other_letters,
)
USING = Kind(
    "use_formula",
    _use,
    _("In {a}, find the missing value when {given}."),
    skills=("using_formulas",),
    line=_with_values,
    follow=substitution.follow,
)


def in_words(statement: Statement) -> Iterator[Task]:
    text, language = statement.question.instructions.text, statement.question.instructions.language
    if "=" not in text or statement.says("function"):
        return
    found = stretches(text, language, Expecting(letters=statement.question.instructions.letters()))
    formulas = [each for each in found if isinstance(each.value, v.Relation) and len(t.variables(each.value.tree)) > 1]
    if len(formulas) != 1 or (tree := v.tree_of(formulas[0].value)) is None:
        return
    capitals = _capitals(formulas[0])
    formula = t.substitute(tree, capitals)
    values = [item for each in found for item in v.items_of(each.value) if isinstance(item, v.Number) and item.name]
    given = {each.name: t.Equation(capitals.get(each.name, t.Var(each.name)), each.tree) for each in values}
    unknown = t.variables(tree) - given.keys()
    if len(unknown) == 1 and given.keys() < t.variables(tree) and t.Var(min(unknown)) not in t.children(tree):
        yield Task(USING, (formula, *given.values()))
    for _start, end in statement.cues.spans("solve_for", text) if not given else ():
        name = text[end - 1].lower()
        letter = capitals.get(name, t.Var(name))
        if rearranging.is_rearrangeable(formula, letter):
            yield Task(REARRANGING, (formula, letter))


def _capitals(formula: Stretch) -> dict[str, t.Var]:
    return {each.lower(): t.Var(each) for each in formula.text if each.isupper() and each.lower() not in formula.text}
