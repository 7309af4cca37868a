"""What can be made of a story's quantities, from the best supported up, as a chart parser builds phrases."""

import heapq
from collections.abc import Iterator
from itertools import combinations, count
from math import isclose, isfinite

from problems.maths.core import tree as t
from problems.maths.stories import shapes
from problems.maths.stories.plan import Link
from problems.maths.stories.prose import measures, name_at
from problems.maths.stories.quantities import Quantity, Role
from problems.maths.stories.relations import relations, unnamed
from problems.maths.stories.story import Asks, Story
from problems.maths.stories.terms import LIKELY, MIXED, POSSIBLE, Operation, Term, given, joined

MOST_PAIRS = 700  # Of terms that are tried together.
REUSE = 0.7  # The doubt in using a number twice, as a price is for two purchases.
_MOST_DOUBT = 2.9
_A_SHARE = {Asks.FRACTION, Asks.PERCENT}
_NOISE = 1e-9


def terms_of(story: Story, *, signed: bool) -> list[Term]:
    """Its quantities, what its words make of them, and whatever else any two of them make."""
    leaves = [given(quantity, place) for place, quantity in enumerate(story.quantities)]
    made = {_identity(term): term for term in _supported(leaves, story, signed=signed)}
    known = {term.same for term in made.values()}
    pairs = (pair for pair in combinations(leaves, 2) if not all(each.is_implied for each in pair))
    others = (unnamed(operation, *pair) for both in pairs for operation, pair in _ways(*both))
    return [*leaves, *made.values(), *(each for each in others if each.same not in known and makes_sense(each, signed))]


def join(operation: Operation, a: Term, b: Term, story: Story) -> Term:
    """The two with that operation between them, under the name that the words best support."""
    made = (each for each in relations(a, b, story) if each.operation is operation and set(each.parts) == {a, b})
    fitting = [each for each in made if operation in (t.Add, t.Mul) or each.parts == (a, b)]
    term = min(fitting, key=lambda each: each.doubt, default=None) or unnamed(operation, a, b)
    if a.used & b.used:
        _count_the_reuse(term, _base(a, b))
    return term


def makes_sense(term: Term, signed: bool) -> bool:
    """It has a value that a story could have, and has not gone nowhere, as × 1 and 80 + 5 - 5 do."""
    is_idle = term.operation in (t.Mul, t.Div) and any(
        part.value == 1 and (part.given is None or part.given.optional or part.is_implied)
        for part in term.parts[term.operation is t.Div :]
    )
    inner = (each for part in term.parts for each in part.parts)
    is_idle = is_idle or (term.operation is t.Add and term.parts[0].same == term.parts[1].same and term.repeats)
    is_idle = is_idle or any(isclose(term.probe, each.probe) for each in inner)
    is_idle = is_idle or _sets_a_share_aside_twice(term)
    return isfinite(term.value) and abs(term.probe) > _NOISE and (term.value > 0 or signed) and not is_idle


def _sets_a_share_aside_twice(term: Term) -> bool:
    """As 1 - 1/3 - 1/3 does, in a story that has one third."""
    if term.link is not Link.REST or term.role is not Role.SHARE:
        return False
    rest, share = term.parts
    return rest.link is Link.REST and share.given is not None and bool(share.used & rest.used)


def _ways(a: Term, b: Term) -> list[tuple[Operation, tuple[Term, Term]]]:
    return [(t.Add, (a, b)), (t.Mul, (a, b)), (t.Sub, (a, b)), (t.Sub, (b, a)), (t.Div, (a, b)), (t.Div, (b, a))]


def _supported(leaves: list[Term], story: Story, *, signed: bool) -> Iterator[Term]:
    """A term comes again if a better supported way to it is found."""
    order, tried = count(), 0
    waiting = [(-_MOST_DOUBT, next(order), leaf) for leaf in leaves]
    settled: list[Term] = []
    doubts: dict[tuple[object, ...], float] = {}
    while waiting and tried < MOST_PAIRS:
        _, _, newest = heapq.heappop(waiting)
        if newest.doubt > doubts.get(_identity(newest), _MOST_DOUBT):
            continue
        made = [*_averaged(newest, story), *_in_parts(newest, story), *shapes.of_one(newest, story)]
        for other in settled:
            together = _together(other, newest, story)
            tried += together is not None
            made += together or ()
        for term in made:
            term.doubt += 0 if _is_round(term, story) else POSSIBLE
            if term.doubt < doubts.get(_identity(term), _MOST_DOUBT) - _NOISE and makes_sense(term, signed):
                doubts[_identity(term)] = term.doubt
                heapq.heappush(waiting, (term.promise, next(order), term))
                yield term
        settled.append(newest)


def _identity(term: Term) -> tuple[object, ...]:
    return term.used, term.same, term.noun, term.role, term.link is Link.GROUPS


def _together(a: Term, b: Term, story: Story) -> list[Term] | None:
    """What two terms make, or None if they cannot be tried together."""
    overlap = a.used & b.used
    if not overlap:
        return list(relations(a, b, story)) if a.doubt + b.doubt < _MOST_DOUBT else None
    base = _base(a, b) if a.bases or b.bases else None
    if base is None and story.wanted.asks & _A_SHARE and (share := _of_the_start(a, b, story)):
        return share
    if base is None and (a.repeats or b.repeats or overlap.bit_count() > 1 or not _share_a_factor(a, b, overlap)):
        return None
    made = [term for term in relations(a, b, story) if not base or len(term.addends) > 1 or term.link is Link.RATIO]
    for term in made:
        _count_the_reuse(term, base)
    return made


def _base(a: Term, b: Term) -> Term | None:
    """What was compared with may be used again: Ann has 5, Bo has 3 more than Ann, and together they have 5 + 8."""
    for one, other in ((a, b), (b, a)):
        for base in other.bases:
            if base.used == a.used & b.used and one.holds(base):
                return base
    return None


def _count_the_reuse(term: Term, base: Term | None) -> None:
    term.doubt += -base.doubt if base else REUSE
    term.repeats |= base is None


def _of_the_start(a: Term, b: Term, story: Story) -> list[Term]:
    """What is left of an amount, as a share of that amount."""
    start, left = sorted((a, b), key=lambda term: term.used.bit_count())
    first = left
    while first.operation is t.Sub:
        first = first.parts[0]
    shares = relations(left, start, story) if first is start is not left else ()
    return [term for term in shares if term.link is Link.RATIO and term.parts[1] is start]


def _share_a_factor(a: Term, b: Term, overlap: int) -> bool:
    """Two purchases at one price, or a rate that is used again on what is left."""
    if Link.GROUPS not in (a.link, b.link) and Link.REST not in (a.link, b.link):
        return False
    has_it = [each.link is Link.GROUPS and any(part.used == overlap for part in each.parts) for each in (a, b)]
    return all(has_it) or any(
        one.used == overlap and one.per and other.link is Link.REST for one, other in ((a, b), (b, a))
    )


def _averaged(term: Term, story: Story) -> Iterator[Term]:
    if "average" in story.says and term.link is Link.COMBINE and term.noun != MIXED:
        number = t.number(len(term.addends))
        stated = (at for at, each in enumerate(story.quantities) if each.number == number and not term.used >> at & 1)
        how_many = given(Quantity(number, implied=True), next(stated, None))
        yield joined(t.Div, term, how_many, Link.AVERAGE, LIKELY * (Asks.AVERAGE not in story.wanted.asks), term)


def _in_parts(term: Term, story: Story) -> Iterator[Term]:
    """Where one amount is 4 times another, they are 5 equal parts together, and 3 parts apart."""
    if term.given and term.role is Role.TIMES:
        parts = name_at(story.language.lexicon("stories")["parts_of_a_ratio"], story.language)
        one = given(Quantity(t.number(1), parts.noun, parts.written, implied=True), None)
        yield joined(t.Add, term, one, Link.PARTS_TOGETHER, LIKELY, one)
        yield joined(t.Sub, term, one, Link.PARTS_APART, LIKELY, one)


def _is_round(term: Term, story: Story) -> bool:
    """Stories are written so that what is counted comes out whole."""
    if term.operation not in (t.Mul, t.Div) or term.role is Role.SHARE or term.link is Link.RATIO:
        return True
    scale = 100 if term.noun in measures(story.language) else 1
    return isfinite(term.value) and isclose(term.value * scale, round(term.value * scale))
