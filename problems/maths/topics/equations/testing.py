"""Whether given values make an equation, an inequality or a system true."""

from collections.abc import Iterator, Sequence
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.equations.balance import is_true, relation, sign_of
from problems.maths.topics.expressions import substitution
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Route, Term, ask, route, shown
from problems.maths.working.sums import result_of, work_out
from problems.maths.working.topic import Following, Quantity

_TO_COMPARE = _(
    "We can only compare the sides once each is a plain number. Putting in {known} shows what {side} is worth."
)


def parts_in(given: Sequence[v.Value]) -> tuple[t.Node, ...]:
    """The lines to test, and then each letter's value as an equation; or nothing."""
    items = [item for value in given for item in v.items_of(value)]
    lines = [tree for item in items if isinstance(item, v.Relation | v.Region) for tree in v.trees_in(item)]
    tried = [item for item in items if isinstance(item, v.Number | v.Point)]
    letters = sorted({letter for line in lines for letter in t.variables(line)})
    names = [item.name for item in tried if isinstance(item, v.Number) and item.name] or letters
    values = [tree for item in tried for tree in v.trees_in(item)]
    is_either = any(isinstance(item, v.Region) and len(item.clauses) > 1 for item in items)
    if not lines or is_either or sorted(names) != letters or len(values) != len(letters):
        return ()
    return (*lines, *(t.Equation(t.Var(name), value) for name, value in zip(names, values, strict=True)))


def test(*parts: t.Node) -> Iterator[Route]:
    lines, given = _split(parts)
    known = ", ".join(map(shown, given))
    steps, results = list[Draft](), list[t.Node]()
    for line in lines:
        filled = [substitution.filled(side, *given) for side in t.children(line)]
        for side, calculation in zip(t.children(line), filled, strict=True):
            if t.variables(side) and not isinstance(side, t.Var):
                question = _("Put {known} into {side}. What is {sum}?")
                reason = _("When {known}, {side} is {sum} = {answer}.")
                steps.append(work_out(calculation, question, reason, known=known, side=side).because(_TO_COMPARE))
        results.append(relation(result_of(filled[0]), sign_of(line), result_of(filled[1])))
        if not is_true(results[-1]):
            break
    steps = steps or [_value_of(given[0])]
    last = _verdict(lines[len(results) - 1], results[-1], known, of_system=len(results) > 1)
    yield route([*steps, last], _("Put in {known}, and see whether {result} is true."), known=known, result=results[-1])


def quantities(*parts: t.Node) -> Iterator[Quantity]:
    lines, given = _split(parts)
    for side in (side for line in lines for side in t.children(line)):
        yield from substitution.quantities(side, *given)


def follow(move: Move, *parts: t.Node) -> Following | None:
    lines, given = _split(parts)
    return substitution.follow(move, lines[0], *given)


def variant(random: Random, *parts: t.Node) -> tuple[t.Node, ...]:
    times, plus, value = random.sample(range(2, 8), 3)
    letter = t.Var(min(t.variables(parts[0])))
    left = t.Add(t.Mul(t.number(times), letter, implicit=True), t.number(plus))
    right = t.number(times * value + plus + random.choice([-2, 0, 0, 3]))
    return relation(left, sign_of(parts[0]), right), t.Equation(letter, t.number(value))


def _split(parts: Sequence[t.Node]) -> tuple[Sequence[t.Node], Sequence[t.Node]]:
    count = len({letter for part in parts for letter in t.variables(part)})
    return parts[:-count], parts[-count:]


def _value_of(given: t.Node) -> Draft:
    letter, value = t.children(given)
    return ask(
        "value_of_letter",
        _("A letter stands for a number. Which number goes in place of {letter}?"),
        _("Read the problem again. Which number does it give for {letter}?"),
        _("We put {answer} in place of {letter}."),
        value,
        letter=letter,
    ).because(_("To test a value, we put it where {letter} stands. Then there are only numbers to compare."))


def _verdict(line: t.Node, result: t.Node, known: str, *, of_system: bool) -> Draft:
    question = _("Now {line} says {result}. So is {known} a solution?")
    if of_system:
        question = _("The first line works. Now {line} says {result}. So is {known} a solution of both?")
    holds = is_true(result)
    return ask(
        "is_a_solution",
        question,
        _("A solution makes the line true. Is {result} true?"),
        _("{result} is true, so it is a solution.") if holds else _("{result} is false, so it is not a solution."),
        Term.YES if holds else Term.NO,
        line=line,
        result=result,
        known=known,
    ).because(
        _(
            "Being a solution means making the line hold. With {known}, the line says {result}, so checking it "
            "settles the question."
        )
    )
