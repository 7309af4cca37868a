"""Misreadings of a story. Each redoes its plan with one thing changed."""

from collections.abc import Iterator

from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.stories.plan import Ending, Link, Stage, ended
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule, swap
from problems.maths.working.setting_up import OPERATIONS
from problems.maths.working.sums import result_of, value_of

_INVERSES: dict[type[t.Node], type[t.Binary]] = {t.Add: t.Sub, t.Sub: t.Add, t.Mul: t.Div, t.Div: t.Mul}
_MISTAKEN_FOR: dict[type[t.Node], tuple[type[t.Binary], ...]] = {
    t.Add: (t.Sub,),
    t.Sub: (t.Add,),
    t.Mul: (t.Add, t.Div),
    t.Div: (t.Mul, t.Sub),
}


def _operations(problem: Problem) -> Iterator[tuple[Stage, t.Binary]]:
    """Each stage of a plan whose result is the answer as it stands."""
    plan = problem.story
    for stage in plan.stages if plan and not plan.ending else ():
        if isinstance(stage.whole, t.Binary) and type(stage.whole) in _INVERSES:
            yield stage, stage.whole


def _redone(problem: Problem, part: t.Node, instead: t.Node) -> Iterator[t.Node]:
    """The whole calculation with that change, if it comes to something that a child would offer."""
    changed = swap(problem.story.whole, part, instead) if problem.story else part
    if isinstance(changed, t.Sub) and (t.evaluate(changed) or 0) < 0:
        changed = t.Sub(changed.right, changed.left)  # A child takes the smaller from the bigger.
    value = t.evaluate(changed)
    in_fractions = any(isinstance(each, t.Frac | t.Mixed) for each in t.walk(changed))
    if value is not None and value > 0 and (in_fractions or t.decimal_places(value) in (0, 1, 2)):
        yield changed


@rule
def comparison_reversed(problem: Problem) -> Mistakes:
    for stage, whole in _operations(problem):
        if stage.link in (Link.COMPARE, Link.COMPARE_BACK):
            known, by = t.children(whole)[:: -1 if isinstance(whole, t.Mul) else 1]
            size = Term.BIGGER if value_of(whole) > value_of(known) else Term.SMALLER
            for result in _redone(problem, whole, _INVERSES[type(whole)](known, by)):
                yield gives(result, size, known=known if t.is_literal(known) else result_of(known))


@rule
def leftover_misread(problem: Problem) -> Mistakes:
    plan = problem.story
    division = plan.stages[-1].calculation if plan else None
    if plan is None or not isinstance(division, t.Div):
        return
    exact, size = value_of(division), value_of(division.right)
    down, up = (ended(exact, size, ending) for ending in (Ending.ROUND_DOWN, Ending.ROUND_UP))
    numbers = {"whole": division.left, "size": division.right}
    as_it_is = v.Remainder(int(down), int(ended(exact, size, Ending.REMAINDER)))
    if plan.ending is Ending.ROUND_UP:
        yield from (gives(result, Term.YES, **numbers) for result in (down, exact, as_it_is))
    elif plan.ending is Ending.ROUND_DOWN:
        yield from (gives(result, Term.NO, **numbers).asking("down") for result in (up, exact, as_it_is))
    elif plan.ending is Ending.REMAINDER:
        yield from (gives(result, Term.NO).asking("left") for result in (down, exact, as_it_is))
    elif plan.ending is Ending.SHORTFALL:
        yield gives(ended(exact, size, Ending.REMAINDER), Term.NO).asking("short")


@rule
def stopped_part_way(problem: Problem) -> Mistakes:
    for stage in reversed(problem.story.stages[:-1]) if problem.story else ():
        yield gives(stage.found.number, Term.NO, found=stage.found.number)


@rule
def story_units_mixed(problem: Problem) -> Mistakes:
    for stage, whole in _operations(problem):
        if stage.link is Link.CONVERT:
            yield from (gives(result, Term.NO) for result in _redone(problem, whole, whole.left))


@rule
def story_step_left_out(problem: Problem) -> Mistakes:
    for stage, whole in _operations(problem):
        for kept, left_out in (t.children(whole), t.children(whole)[::-1]):
            can_go = left_out is whole.right or isinstance(whole, t.Add | t.Mul)
            is_alone = problem.story is not None and t.is_literal(swap(problem.story.whole, whole, kept))
            if can_go and t.is_literal(left_out) and stage.link is not Link.CONVERT and not is_alone:
                yield from (gives(result, Term.YES, left_out=left_out) for result in _redone(problem, whole, kept))


@rule
def spare_number_used(problem: Problem) -> Mistakes:
    plan = problem.story
    for spare in (each.number for each in plan.unused) if plan and not plan.ending else ():
        assert plan, "only a plan has unused numbers"
        extra = [(plan.whole, operation(plan.whole, spare)) for operation in (t.Add, t.Sub)]
        instead = [(part, spare) for part in t.walk(plan.whole) if isinstance(part, t.Num)]
        for part, changed in (*extra, *instead):
            yield from (gives(result, Term.NO, spare=spare) for result in _redone(problem, part, changed))


@rule
def story_wrong_operation(problem: Problem) -> Mistakes:
    for stage, whole in _operations(problem):
        # In a story, one who multiplies by a fraction that divides has not forgotten to flip it.
        by_a_fraction = isinstance(whole, t.Div) and isinstance(whole.right, t.Frac | t.Mixed)
        if (problem.task is None or by_a_fraction) and all(map(t.is_literal, t.children(whole))):
            a, b = t.children(whole)
            larger_first = sorted((a, b), key=value_of, reverse=True)
            for operation in _MISTAKEN_FOR[type(whole)]:
                for result in _redone(problem, whole, operation(*larger_first)):
                    yield gives(result, OPERATIONS[type(whole)], stage.calculation, a=a, b=b)
        elif problem.task is None and isinstance(whole, t.Add | t.Sub) and isinstance(stage.calculation, t.Binary):
            a, b = t.children(stage.calculation)
            for result in _redone(problem, whole, _INVERSES[type(whole)](whole.left, whole.right)):
                yield gives(result, OPERATIONS[type(whole)], stage.calculation, a=a, b=b)
