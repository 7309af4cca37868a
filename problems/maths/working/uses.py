"""What a true calculation is of use for, and where it leaves the student."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from problems.maths.checking.compare import same_tree
from problems.maths.core import tree as t
from problems.maths.working.choosing import offered
from problems.maths.working.claims import EQUALITY, Move
from problems.maths.working.drafts import Draft, Line
from problems.maths.working.measurements import is_the_key_in_another_unit
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import alike, forms_of, numbers_of, parts_of, rewritten
from problems.maths.working.state import State
from problems.maths.working.stepping import route_from, task_at
from problems.maths.working.story_claims import (
    is_another_way,
    last_line_after,
    skips_the_grouping,
)
from problems.maths.working.topic import Following, Status

_POWERS_OF_TEN = {10, 100, 1000}
MET_BY_CHANCE = range(10)  # A result so small proves nothing by its value alone.
_HANDY = {Fraction(number) for number in (1, 2, 10, 100)}


def using(fact: t.Equation, here: Position) -> State | None:
    """The state once a true `fact` is put to use; None if it is on no route that we know."""
    step = next((step for step in here.steps if _finds(step, fact) and not _jumps_ahead(step, here)), None)
    if step and step is not here.steps[-1]:
        return _past(step, fact, here)
    state = here.state.writing(fact)
    if step and step.line:
        return state.at(step.line)
    if fact in here.state.written:
        return state
    if skips_the_grouping(fact, here):
        return None
    if (last := last_line_after(fact, here)) and route_from(here.reading, state.at(last)):
        return state.at(last)
    for line in dict.fromkeys(filter(None, (_caught_up(here), here.line, here.reading.line))):
        rewrite = rewritten(line, fact) if _could_be_a_method(fact, line, here) else None
        if rewrite and rewrite.part:
            moved = replace(state.at(_with_same_value(fact, here) or rewrite.part), came_from=(line, fact))
            moved = moved if moved.line == rewrite.part else replace(moved, came_from=None)
            return moved if route_from(here.reading, moved) else state
        if rewrite:
            return _as_a_choice(fact, here) or _with_its_step(fact, here)
    if chosen := _as_a_choice(fact, here):
        return chosen
    if here.state.move and here.state.line is None:  # They may leave the method that we took for theirs.
        return using(fact, Position(here.reading, State(written=here.state.written)))
    if not (is_another_way(fact, here) or _is_on_the_way(fact, here)):
        return None
    return _with_its_step(fact, here)


def as_found(text: str, fact: t.Equation, here: Position) -> Assessment:
    """A true `fact` that is theirs, put to use if a route has a use for it."""
    return Assessment(text, Status.RIGHT, using(fact, here) or here.state.writing(fact), fact)


def _jumps_ahead(step: Draft, here: Position) -> bool:
    """The 3 × 2 of 72 ÷ 8 + 3 × 2 can be done first. The line after our step for it has 72 ÷ 8 worked out too."""
    due = next((each for each in here.steps if each.id not in here.state.done), None)
    if step is due or not (step.line and step.fact and here.line) or t.variables(here.line):
        return False
    return any(alike(part, step.fact.left) for part in parts_of(here.line))


def _with_its_step(fact: t.Equation, here: Position) -> State:
    """3 × 8 = 24 leaves no need to ask for 30% of 80."""
    found = next((step for step in here.steps[:-1] if step.fact and alike(step.fact.right, fact.right)), None)
    is_telling = t.evaluate(fact.right) not in here.givens  # Any pair of factors of 12 comes to 12.
    return _past(found, fact, here) if found and is_telling else here.state.writing(fact)


def _as_a_choice(fact: t.Equation, here: Position) -> State | None:
    """ "3/5 = 0.6", where two fractions are to be compared, chooses to work in decimals."""
    taken = _offered_to_its_kind(fact, here)
    if taken is None or taken[0].status is not Status.RIGHT:
        return None
    there = Position(here.reading, taken[1])
    step = next((step for step in there.steps[:-1] if _finds(step, fact)), None) if taken[0].steps else None
    return _past(step, fact, there) if step else there.state.writing(fact)


def why_not_yet(fact: t.Equation, here: Position) -> Line | None:
    """What the kind of problem has against a true `fact`, such as a sum done out of its turn."""
    taken = _offered_to_its_kind(fact, here)
    return taken[0].remark if taken and taken[0].status is Status.ASIDE else None


def _offered_to_its_kind(fact: t.Equation, here: Position) -> tuple[Following, State] | None:
    return None if t.variables(fact) else offered(Move(EQUALITY, t.children(fact)), here)


def used_by_its_kind(fact: t.Equation, here: Position) -> State | None:
    """The state after a true `fact` that the kind of problem has a use of its own for, short of the answer."""
    task = task_at(here.reading, here.state)
    rewrite = task.use(fact) if task else None
    if rewrite is None or any(map(here.answers, t.children(fact))):
        return None
    state = here.state.writing(fact)
    if rewrite.part:
        return state.at(rewrite.part)
    # "80% is 48" holds the 80 that our next step would ask for.
    shown = [step for step in here.steps[:-1][:1] if isinstance(fact.left, t.Mul) and _is_its_share(step, fact.left)]
    return using(fact, here) or (_past(shown[0], fact, here) if shown and shown[0].id not in state.done else state)


def _is_its_share(step: Draft, product: t.Mul) -> bool:
    share = product.left
    return isinstance(share, t.Percent) and step.answer in (share, share.operand, t.evaluate(share.operand))


def _past(step: Draft, fact: t.Equation, here: Position) -> State:
    """The step is done, and their paper has it as they wrote it."""
    return replace(here.past(step), written=here.state.writing(fact).written)


def _caught_up(here: Position) -> t.Node | None:
    """The line, with what the steps so far have found."""
    line = here.line
    for step in here.steps:
        if line and step.fact and step.id in here.state.done:
            rewrite = rewritten(line, step.fact)
            line = rewrite.part if rewrite and rewrite.part else line
    return line


def _with_same_value(fact: t.Equation, here: Position) -> t.Node | None:
    """After "10% is 24" the line may hold 3 × 24, which is just what "30% is 72" works out."""
    line = here.state.line
    if line is None or rewritten(line, fact):
        return None
    for part in parts_of(line):
        if not t.is_literal(part) and same_tree(part, fact.right):
            rewrite = rewritten(line, t.Equation(part, fact.right))
            return rewrite.part if rewrite else None
    return None


def _finds(step: Draft, fact: t.Equation) -> bool:
    found = step.fact
    # Two steps may find the same letter, as the roots of a quadratic do.
    if found is None or (isinstance(found.left, t.Var) and not same_tree(found.right, fact.right)):
        return False
    return any(
        alike(left, found.left) and (alike(right, found.right) or not t.is_literal(left)) and _is_done(right, found)
        for left, right in forms_of(fact)
    )


def _is_done(result: t.Node, found: t.Equation) -> bool:
    return t.is_literal(result) or alike(result, found.right)


def is_early_step(fact: t.Equation, here: Position) -> bool:
    """Whether this works out a part of the problem that has the answer's value by chance."""
    line = here.line
    if line is None or not any(part is not line and alike(part, fact.left) for part in parts_of(line)):
        return any(step.fact and alike(step.fact.left, fact.left) for step in here.steps[:-1])
    return not isinstance(line, t.Equation) or not any(isinstance(side, t.Var) for side in t.children(line))


def only_renamed(fact: t.Equation, here: Position) -> bool:
    """12/18 = 6/9, on the way to simplest form, is work and no answer yet."""
    return t.is_literal(fact.left) and not here.answers(fact.right)


def _is_on_the_way(fact: t.Equation, here: Position) -> bool:
    """Whether it finds, from numbers that the student has, a value that some method needs."""
    is_a_calculation = here.question.bare and not (here.line and t.variables(here.line))
    if is_part_of_a_step(fact.left, here) or (not is_a_calculation and _begins_the_step(fact, here)):
        return True
    if _pads_a_decimal(fact, here):
        return True
    had = here.givens | {t.evaluate(line.right) for line in here.state.written if isinstance(line, t.Equation)}
    used = {t.evaluate(part) for part in numbers_of(fact.left)}
    # A problem in symbols holds every number that it needs. One in words may leave out the 60 minutes of an hour.
    if t.is_literal(fact.left) or not used & had or (here.question.bare and used - had - _HANDY):
        return False
    if here.reading.story and t.evaluate(fact.right) in MET_BY_CHANCE:
        return False
    if is_the_key_in_another_unit(fact.right, here):
        return True
    wanted = [*(found.right for found in here.facts_on_the_way()), *(each.value for each in here.reading.quantities)]
    return t.evaluate(fact.right) not in here.givens and any(same_tree(fact.right, value) for value in wanted)


def _pads_a_decimal(fact: t.Equation, here: Position) -> bool:
    """12.5 = 12.50, ready for columns."""
    lines = (line for line in (here.line, here.reading.line) if isinstance(line, t.Add | t.Sub))
    is_for_columns = any(fact.left in t.children(line) for line in lines)
    return is_for_columns and isinstance(fact.left, t.Num) and isinstance(fact.right, t.Num)


def _begins_the_step(fact: t.Equation, here: Position) -> bool:
    """3 × 2.50, where a step is 3 × 2.45. A method for a bare calculation serves wherever that is needed."""
    needed = (step.fact.left for step in here.steps if step.fact and step.id not in here.state.done)
    sharing = (each for each in needed if not set(t.children(each)).isdisjoint(t.children(fact.left)))
    plain = (each for each in sharing if isinstance(each, t.Binary) and not t.variables(each))
    return any(_could_be_a_method(fact, each, here) and rewritten(each, fact) for each in plain)


def _could_be_a_method(fact: t.Equation, line: t.Node, here: Position) -> bool:
    """A number that is not in `line` may be a slip, and no round number near one that is.

    The 10 of 14 × 10 is the problem's own sloping side, the 35 of 84 - 35 is its 35%, and nobody works out 2 × 1000 by
    way of 2 × 100.
    """
    theirs = {*map(t.evaluate, numbers_of(fact.left))}
    new = theirs - {*map(t.evaluate, numbers_of(line))}
    products = ({*map(t.evaluate, t.children(part))} for part in parts_of(line) if isinstance(part, t.Mul | t.Div))
    is_a_shift = any(sizes & theirs and sizes & _POWERS_OF_TEN for sizes in products)
    if isinstance(fact.left, t.Add | t.Sub) and new & here.percents and theirs & here.givens:
        return False
    return here.question.bare or not new or not (is_a_shift or new & here.givens)


def is_part_of_a_step(said: t.Node, here: Position) -> bool:
    needed = (step.fact.left for step in here.steps if step.fact)
    ways = (_is_a_partial_product, _is_a_partial_sum, _is_partly_worked)
    return any(way(said, each) for each in needed for way in ways)


def _is_partly_worked(said: t.Node, needed: t.Node) -> bool:
    """64 + 225, where 8^2 + 15^2 is needed."""
    if not isinstance(said, t.Add | t.Sub) or t.variables(said):
        return False
    alike_parts = (
        part for part in t.walk(needed) if type(part) is type(said) and not all(map(t.is_literal, t.children(part)))
    )
    return any(
        Counter(map(t.evaluate, t.terms(part))) == Counter(map(t.evaluate, t.terms(said))) for part in alike_parts
    )


def _is_a_partial_sum(said: t.Node, needed: t.Node) -> bool:
    """75 + 40, where 75 + 40 + 10 is needed."""
    if not isinstance(said, t.Add) or any(isinstance(part, t.Sub) for part in (*t.walk(said), *t.walk(needed))):
        return False
    ours, theirs = (Counter(map(t.evaluate, t.terms(each))) for each in (needed, said))
    return None not in ours and theirs < ours


def _is_a_partial_product(said: t.Node, needed: t.Node) -> bool:
    """3 × 25 or 1/2 × 25, where 3.5 × 25 is needed."""
    if not (isinstance(said, t.Mul) and isinstance(needed, t.Mul)):
        return False
    factors, (a, b) = set(map(t.evaluate, t.children(said))), map(t.evaluate, t.children(needed))
    splits = ((size, other) for size, other in ((a, b), (b, a)) if size and size > 1 and size % 1)
    return any(factors == {piece, other} for size, other in splits for piece in divmod(size, 1))
