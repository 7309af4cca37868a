"""A run of factors and divisors, regrouped so that each step finds something real."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from math import inf

from problems.maths.core import tree as t
from problems.maths.stories.chart import join, makes_sense
from problems.maths.stories.plan import Link
from problems.maths.stories.sense import awkwardness, is_unexplained
from problems.maths.stories.story import Story
from problems.maths.stories.terms import LIKELY, UNSUPPORTED, Term

_LONGEST_RUN, _MOST_WAYS = 5, 5
_WORTH_IT = 0.1  # As a doubt.
_PLAIN = (Link.UNNAMED, Link.GROUPS, Link.GROUPING, Link.SHARING, Link.CONVERT, Link.PART, Link.AREA)
_Run = tuple[tuple[Term, bool], ...]  # Each member, and whether it divides.


def regrouped(whole: Term, story: Story, *, signed: bool, keeps_last_step: bool) -> Term:
    """Only an order in which the words explain each step before the last takes the place of another."""
    uses = Counter(part for step in whole.joins for part in step.parts)

    def members(term: Term, divides: bool) -> Iterator[tuple[Term, bool]]:
        for part, is_under in zip(term.parts, (False, term.operation is t.Div), strict=True):
            if _is_a_product(part) and uses[part] == 1:
                yield from members(part, divides != is_under)
            else:
                yield best(part), divides != is_under

    @cache
    def best(term: Term) -> Term:
        is_free = _is_a_product(term) and not (keeps_last_step and term is whole)
        run = tuple(members(term, False)) if is_free else ()
        kept = _with_parts(term, {part: best(part) for part in term.parts})
        if not 2 < len(run) <= _LONGEST_RUN:
            return kept
        inner = {step for each, _ in run for step in each.joins}
        first = min((each for each, _ in run), key=lambda each: each.used & -each.used or inf)

        def cost(way: Term) -> float:
            steps = (step for step in way.joins if step not in inner)
            return sum(awkwardness(step, whole, story) + LIKELY * (not step.holds(first)) for step in steps)

        other = min(_ways(run, story, signed=signed), key=cost, default=kept)
        return other if cost(other) < cost(kept) - _WORTH_IT else kept

    return best(whole)


def _ways(run: _Run, story: Story, *, signed: bool) -> list[Term]:
    @cache
    def of(some: _Run) -> list[Term]:
        if all(divides for _, divides in some):
            return []
        if len(some) == 1:
            return [some[0][0]]
        made: list[Term] = []
        for left, right in _splits(some):
            pairs = product(of(left), of(right)) if some[0] in left else ()
            made += [join(t.Mul, a, b, story) for a, b in pairs]
            inverse = tuple((each, not divides) for each, divides in right)
            made += [join(t.Div, a, b, story) for a, b in product(of(left), of(inverse))]
        explained = (each for each in made if makes_sense(each, signed) and (some == run or _is_explained(each, story)))
        return sorted(explained, key=lambda each: each.doubt)[: None if some == run else _MOST_WAYS]

    return of(run)


def _is_explained(step: Term, story: Story) -> bool:
    """A price may be put with any count only where no other factor is still to come."""
    return not is_unexplained(step, story) and (step.link is not Link.GROUPS or step.leap < UNSUPPORTED)


def _splits(run: _Run) -> Iterator[tuple[_Run, _Run]]:
    for size in range(1, len(run)):
        for taken in combinations(range(len(run)), size):
            yield tuple(run[at] for at in taken), tuple(each for at, each in enumerate(run) if at not in taken)


def _with_parts(term: Term, new: dict[Term, Term]) -> Term:
    if all(old is part for old, part in new.items()):
        return term
    bases = tuple(new.get(base, base) for base in term.bases)
    return replace(term, parts=tuple(new[part] for part in term.parts), bases=bases)


def _is_a_product(term: Term) -> bool:
    """A shape's own steps, a comparison and a square stay as they are."""
    return term.operation in (t.Mul, t.Div) and term.link in _PLAIN and not term.parts[0].used & term.parts[1].used
