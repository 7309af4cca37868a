"""Checking a calculation that a student names and has not worked out: "40 × 20 first", "2/15 + 3/15"."""

from problems.language.cues import words
from problems.maths.checking.compare import same_tree
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.polynomial import from_polynomial, polynomial
from problems.maths.working.intentions import is_the_key_scaled, named
from problems.maths.working.mistakes.diagnosis import as_line, cause_of
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import alike, parts_of, replaced, rewritten
from problems.maths.working.stepping import route_from
from problems.maths.working.story_claims import past_the_choice
from problems.maths.working.sums import result_of
from problems.maths.working.topic import Status
from problems.maths.working.uses import is_part_of_a_step, used_by_its_kind, why_not_yet


def unworked(text: str, tree: t.Node, here: Position) -> Assessment | None:
    """The whole problem partly worked, or a part of it that they mean to do."""
    posed = here.reading.line
    if t.evaluate(tree) is not None and (state := used_by_its_kind(t.Equation(tree, result_of(tree)), here)):
        return Assessment(text, Status.RIGHT, state, t.Equation(tree, result_of(tree)))
    if here.is_key(tree):
        if here.reading.source != "calculation" and (posed is None or alike(tree, posed)):
            is_padded = posed is not None and _places(tree) > _places(posed)
            is_chosen = posed is not None and here.reading.story is not None and len(words(text)) > 1
            return Assessment(text, Status.RIGHT, here.state, tree) if is_padded or is_chosen else None
        moved = here.state.at(tree)
        state = moved.writing(tree) if route_from(here.reading, moved) else here.state
        return Assessment(text, Status.RIGHT, state, tree, whole=True)
    if (story := here.reading.story) and story.ending and alike(tree, story.whole):
        return Assessment(text, Status.RIGHT, past_the_choice(here), tree)
    if side := _one_side(text, tree, here):
        return side
    wanted = [*parts_of(here.line), *(fact.left for fact in here.facts_on_the_way())]
    is_operation = not t.variables(tree) or any(isinstance(part, t.Group) for part in t.walk(tree))
    if is_operation and (any(alike(tree, part) for part in wanted) or is_part_of_a_step(tree, here)):
        return named(text, tree, here)
    if t.evaluate(tree) is not None and (begun := _start_of_a_method(text, tree, here)):
        return begun
    return _known_wrong_line(text, tree, here) or _known_wrong_part(text, tree, here)


def _places(tree: t.Node) -> int:
    """4.20 + 0.85 is 4.2 + 0.85 made ready for columns."""
    return sum(part.places for part in t.walk(tree) if isinstance(part, t.Num))


def _one_side(text: str, tree: t.Node, here: Position) -> Assessment | None:
    """(x - 2)(x - 3) for x^2 - 5x + 6 = 0, with the = 0 taken as read."""
    line = here.line
    if not (isinstance(line, t.Equation) and t.evaluate(line.right) == 0 and isinstance(tree, t.Mul | t.Pow)):
        return None
    if not t.variables(tree) or not same_tree(tree, line.left) or alike(tree, line.left):
        return None
    new = t.Equation(tree, line.right)
    state = here.state.writing(new)
    return Assessment(text, Status.RIGHT, state.at(new) if route_from(here.reading, state.at(new)) else state, new)


def _start_of_a_method(text: str, tree: t.Node, here: Position) -> Assessment | None:
    """ "I'll do 40 × 20 first". It stays in the line unworked, so that its result is heard when it comes."""
    fact = t.Equation(tree, result_of(tree))
    rewrite = rewritten(here.line, fact) if here.line and not t.variables(here.line) else None
    if rewrite is None:
        remark = why_not_yet(fact, here)
        return Assessment(text, Status.ASIDE, here.state, tree, remark=remark) if remark else None
    moved = here.state.at(replaced(rewrite.part, fact.right, t.Group(tree))) if rewrite.part else here.state
    return Assessment(text, Status.RIGHT, moved if route_from(here.reading, moved) else here.state, tree)


def _known_wrong_line(text: str, tree: t.Node, here: Position) -> Assessment | None:
    """2/15 + 3/15 for 2/3 + 3/5. With work left in it, it is a wrong line and no answer yet."""
    expanded = polynomial(tree)
    is_unfinished = expanded is not None and len(t.terms(tree)) > len(t.terms(from_polynomial(expanded)))
    if not is_unfinished or here.line is None or isinstance(here.line, t.Equation | t.Inequality):
        return None
    diagnosis = cause_of((v.Expression if t.variables(tree) else v.Number)(tree), here.problem, here.question)
    is_wrong = diagnosis and not diagnosis.stops_short and not is_the_key_scaled(tree, here)
    return Assessment(text, Status.WRONG, here.state, tree, diagnosis=diagnosis) if is_wrong else None


def _known_wrong_part(text: str, tree: t.Node, here: Position) -> Assessment | None:
    """ "The second bit is -2x - 2", of 3(x + 4) - 2(x - 1)."""
    if not (isinstance(here.line, t.Add | t.Sub) and t.variables(tree) and len(t.terms(tree)) > 1 and words(text)):
        return None
    parts = [part for part in t.terms(here.line) if any(isinstance(each, t.Group) for each in t.walk(part))]
    if any(same_tree(each, tree) for part in parts for each in (part, t.unsigned(part))):
        return None
    for part in parts:
        if diagnosis := cause_of(v.Expression(tree), as_line(part), here.question):
            return Assessment(text, Status.WRONG, here.state, t.Equation(part, tree), diagnosis=diagnosis)
    return None
