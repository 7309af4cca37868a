"""A wrong method can be told in true arithmetic. Where we know the way through a problem, we can see it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import pairwise

from problems.language.cues import Cues, clauses, sentences
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.assessing import follow
from problems.maths.working.interpretation import Interpretation
from problems.maths.working.mending import Slip
from problems.maths.working.position import Position
from problems.maths.working.rewriting import alike, numbers_of
from problems.maths.working.state import State
from problems.maths.working.sums import result_of
from problems.maths.working.topic import Status
from problems.maths.working.uses import using
from tutoring.wording.reading import is_task


def is_the_right_move(sentence: str, reading: Interpretation, state: State) -> bool:
    """Whether it opens by doing to both sides just what the line needs."""
    opening = "".join(clauses(sentence)[:1])
    is_whole = Cues(reading.question.language, "working").within("sides", opening)
    return is_whole and any(claim.move for claim in follow(opening, reading, state).confirmed)


def misdirects(reply: str, draft: str, here: Position, slip: Slip | None) -> bool:
    """Whether `reply` puts the problem's own quantities together in a way that leads nowhere, or orders a bad move.

    What our `draft` says too is not doubted, nor what the reply quotes, denies, gives as another example, or tells of
    the student's own `slip`.
    """
    if not here.reading.steps:
        return False
    cues = Cues(here.question.language, "guard", well_spelt=True)
    for calculation, stretch in _calculations(reply, cues):
        sentence = f"{stretch.before}#{stretch.after}"
        if slip and slip.said and t.evaluate(slip.said) == t.evaluate(calculation) and not is_task(sentence, cues):
            continue
        # An example has other numbers, so "it's like adding 6 and 7" is said of their -6 × (-7).
        is_their_problem = _sizes_in(calculation) == _sizes(here.givens) and not cues.within("not_advice", sentence)
        if (is_their_problem or _is_advice(sentence, cues)) and _leads_nowhere(calculation, draft, here):
            return True
    orders = (
        sentence
        for sentence in sentences(reply)
        if not sentence.endswith("?") and sentence not in draft and cues.within("operating", sentence)
    )
    return any(_is_a_bad_move(order, cues, here) for order in orders if _is_advice(order, cues))


def _calculations(reply: str, cues: Cues) -> Iterator[tuple[t.Node, Stretch]]:
    """In symbols, or in words: "add 6 and 12"."""
    found = stretches(reply, cues.language)
    for stretch in found:
        trees = (v.tree_of(side) for side in stretch.sides if not stretch.partial)
        yield from ((tree, stretch) for tree in trees if tree and not (t.is_literal(tree) or t.variables(tree)))
    for first, second in pairwise(found):
        if (a := first.literal) and (b := second.literal):
            ways = {"adding": t.Add(a, b), "taking": t.Sub(b, a), "multiplying": t.Mul(a, b), "dividing": t.Div(a, b)}
            outline = f"{first.before}#{second.gap}#"
            yield from ((tree, second) for name, tree in ways.items() if cues.ends(name, outline))


def _is_advice(sentence: str, cues: Cues) -> bool:
    return not cues.within(("not_advice", "likening"), sentence)


def _leads_nowhere(calculation: t.Node, draft: str, here: Position) -> bool:
    size, used, givens = t.evaluate(calculation), _sizes_in(calculation), _sizes(here.givens)
    if size is None or not used & givens:
        return False
    quantities = givens | _sizes(t.evaluate(step.fact.right) for step in here.reading.steps[:-1] if step.fact)
    is_its_size = here.is_key(calculation) or (givens != here.givens and here.is_key(t.Neg(calculation)))
    if not used <= quantities or abs(size) in quantities or is_its_size:
        return False
    ours = [tree for stretch in stretches(draft, here.question.language) if (tree := v.tree_of(stretch.sides[0]))]
    if any(alike(calculation, tree) for tree in ours):
        return False
    return using(t.Equation(calculation, result_of(calculation)), here) is None


def _sizes_in(calculation: t.Node) -> set[Fraction]:
    return _sizes(t.evaluate(part) for part in numbers_of(calculation))


def _sizes(numbers: Iterable[Fraction | None]) -> set[Fraction]:
    return {abs(number) for number in numbers if number is not None}


def _is_a_bad_move(sentence: str, cues: Cues, here: Position) -> bool:
    order = next((clause for clause in clauses(sentence) if cues.starts("ordering", clause)), None)
    claims = follow(order, here.reading, here.state).claims[:1] if order else ()
    return any(claim.status is Status.WRONG or (claim.status is Status.ASIDE and claim.remark) for claim in claims)
