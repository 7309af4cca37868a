"""Finding the calculation that reaches the key and that the story's words support. The search is bounded."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import floor, isclose, isfinite

from problems.maths.core import tree as t
from problems.maths.stories.fit import left_out, misfit
from problems.maths.stories.plan import Ending, Link
from problems.maths.stories.prose import measures
from problems.maths.stories.quantities import Quantity, Role
from problems.maths.stories.relations import relations
from problems.maths.stories.story import Asks, Story
from problems.maths.stories.terms import LIKELY, MIXED, POSSIBLE, Term, given, joined

MOST_QUANTITIES = 10
MOST_PAIRS = 1200  # Of terms that are tried together.
MOST_TERMS = 400  # That are built on.
MOST_DOUBT = 2.9
# The more numbers a calculation has, the more easily it meets the key by chance: the most doubt, by how many it has.
_MOST_DOUBT_WITH = {2: MOST_DOUBT, 3: 2.15, 4: 1.45}
_MOST_DOUBT_WITH_MORE, _MOST_DOUBT_IN_A_LONG_MIX = 1.15, 0.55
# A reading is a coincidence if the words support another, which misses the key, better by this much:
_OUTDONE_BY = 2.05
_OUTDONE_BY_KIN = 1.05  # where the other has the same numbers, or goes on from it.
# It may be one, too, if so many are as well supported that one of them was bound to land near the key.
# The chance is reckoned of those that are no longer than it, of all, and more strictly where many are better.
_FEW_RIVALS, _MANY_RIVALS = 3, 7
_MOST_CHANCE, _MOST_CHANCE_OF_ANY, _MOST_CHANCE_IF_OUTDONE = 0.12, 0.3, 0.04
# Two readings both survive unless one is better supported by this much.
_CLEAR_LEAD = 0.25
_REUSE = 0.7  # The doubt in using a number twice, as a price is for two purchases.
# Many quotients round to the same key, so one that is rounded must be plainly meant.
_MOST_DOUBT_TO_ROUND = 1.45
_TWELFTHS = 12
_NOISE = 1e-9


@dataclass(frozen=True)
class Reading:
    term: Term
    doubt: float
    ending: Ending | None = None


def readings(story: Story, key: Fraction, slack: float = 0) -> list[Reading]:
    """Those that survive, best first. A rounded key may be out by `slack`."""
    return _Search(story, key, slack).survivors() if len(story.quantities) <= MOST_QUANTITIES else []


class _Search:
    """Builds terms from the best supported up, as a chart parser does, and weighs each as a whole reading."""

    def __init__(self, story: Story, key: Fraction, slack: float) -> None:
        self.story, self.key, self.slack = story, key, slack
        self.leaves = [given(quantity, place) for place, quantity in enumerate(story.quantities)]
        self.has_negatives = key < 0 or any(leaf.value < 0 for leaf in self.leaves)
        self.bound = MOST_DOUBT  # No reading with more doubt than this can survive.
        self.reaching: dict[str, Reading] = {}
        self.missing: dict[str, Reading] = {}
        self.omissions: dict[int, float] = {}

    def survivors(self) -> list[Reading]:
        for term in self._terms():
            self._weigh(term)
        found = sorted(self.reaching.values(), key=lambda reading: reading.doubt)
        if not found or found[0].doubt > self.bound or _is_far_fetched(found[0]) or self._may_be_chance(found[0]):
            return []
        return [reading for reading in found if reading.doubt < found[0].doubt + _CLEAR_LEAD]

    def _weigh(self, term: Term) -> None:
        if term.used not in self.omissions:
            self.omissions[term.used] = left_out(term.used, self.leaves, self.story)
        doubt = term.doubt + self.omissions[term.used]
        if doubt > self.bound + POSSIBLE:
            return
        endings = list(_endings(term, float(self.key), self.slack, self.story))
        endings = [each for each in endings if each is None or doubt <= _MOST_DOUBT_TO_ROUND]
        if not endings and self.key.denominator == 1 and not isclose(term.value, round(term.value)):
            return
        reading = Reading(term, doubt + misfit(term, ending := next(iter(endings), None), self.story), ending)
        if reading.doubt > _most_doubt(term) or (endings and _undoes_itself(term)):
            return
        kept, same = self.reaching if endings else self.missing, f"{term.probe:.9g}"
        if same not in kept or reading.doubt < kept[same].doubt - _NOISE:
            kept[same] = reading
        self.bound = min(self.bound, reading.doubt + (_CLEAR_LEAD if endings else _OUTDONE_BY))

    def _may_be_chance(self, best: Reading) -> bool:
        better = (each.term for each in self.missing.values() if each.doubt < best.doubt - _OUTDONE_BY_KIN)
        if any(rival.used == best.term.used or rival.holds(best.term) for rival in better):
            return True
        rivals = [each for each in self.missing.values() if each.doubt <= best.doubt + _NOISE]
        size, length = abs(float(self.key)), best.term.used.bit_count()
        near = [each for each in rivals if size / 2 <= abs(each.term.value) <= 2 * size]
        # Where one of those might have landed. A fraction might have had another denominator.
        places = 1.5 * size * (1 if self.key.denominator == 1 else max(self.key.denominator, _TWELFTHS))
        if len(near) > max(1, _MOST_CHANCE_OF_ANY * places):
            return True
        outdoing = sum(each.doubt < best.doubt - _NOISE for each in rivals)
        if outdoing > _MANY_RIVALS and len(near) > max(2, _MOST_CHANCE_IF_OUTDONE * places):
            return True
        as_short = [each for each in rivals if each.term.used.bit_count() <= length]
        landed = sum(each.term.used.bit_count() <= length for each in near)
        return length > 2 and len(as_short) > _FEW_RIVALS and landed > _MOST_CHANCE * places

    def _terms(self) -> Iterator[Term]:
        order, tried = count(), 0
        waiting = [(-MOST_DOUBT, next(order), leaf) for leaf in self.leaves]
        settled: list[Term] = []
        doubts: dict[tuple[object, ...], float] = {}
        while waiting and tried < MOST_PAIRS and len(settled) < MOST_TERMS:
            _, _, newest = heapq.heappop(waiting)
            if newest.doubt > min(self.bound, doubts.get(_identity(newest), self.bound)):
                continue
            yield from _averaged(newest, self.story)
            for other in settled:
                made = _together(other, newest, self.story, self.bound)
                tried += made is not None
                for term in filter(self._makes_sense, made or ()):
                    term.doubt += 0 if _is_round(term, self.story) else POSSIBLE
                    if (
                        term.doubt <= min(self.bound, _most_doubt(term) + LIKELY)
                        and term.doubt < doubts.get(_identity(term), MOST_DOUBT) - _NOISE
                    ):
                        doubts[_identity(term)] = term.doubt
                        heapq.heappush(waiting, (term.doubt - LIKELY * term.used.bit_count(), next(order), term))
                        yield term
            settled.append(newest)

    def _makes_sense(self, term: Term) -> bool:
        is_idle = term.operation in (t.Mul, t.Div) and any(
            part.value == 1 and (part.given is None or part.given.optional)
            for part in term.parts[term.operation is t.Div :]
        )
        return isfinite(term.value) and bool(term.probe) and (term.value > 0 or self.has_negatives) and not is_idle


def _most_doubt(term: Term) -> float:
    return _MOST_DOUBT_WITH.get(term.used.bit_count(), _MOST_DOUBT_WITH_MORE)


def _undoes_itself(term: Term) -> bool:
    """80 + 5 - 5 has gone nowhere."""
    inner = (each for part in term.parts for each in part.parts)
    return any(isclose(term.probe, each.probe) for each in inner) or any(map(_undoes_itself, term.parts))


def _is_far_fetched(reading: Reading) -> bool:
    """Many numbers can be mixed in very many ways, and only added up in a few."""
    term, length = reading.term, reading.term.used.bit_count()
    is_a_list = len(term.addends) == length or term.link is Link.AVERAGE
    return length not in _MOST_DOUBT_WITH and not is_a_list and reading.doubt > _MOST_DOUBT_IN_A_LONG_MIX


def _identity(term: Term) -> tuple[object, ...]:
    return term.used, f"{term.probe:.9g}", term.noun, term.role, term.link is Link.GROUPS


def _together(a: Term, b: Term, story: Story, bound: float) -> list[Term] | None:
    """What two terms make, or None if they cannot be tried together."""
    overlap = a.used & b.used
    if not overlap:
        return list(relations(a, b, story)) if a.doubt + b.doubt <= bound else None
    # What was compared with may be used again: Ann has 5, Bo has 3 more than Ann, and together they have 5 + 8.
    pairs = ((one, base) for one, other in ((a, b), (b, a)) for base in other.bases)
    base = next((base for one, base in pairs if base.used == overlap and one.holds(base)), None)
    if base is None and story.wanted.asks & {Asks.FRACTION, Asks.PERCENT} and (share := _of_the_start(a, b, story)):
        return share
    repeats = base is None
    if repeats and (a.repeats or b.repeats or overlap.bit_count() > 1 or not _share_a_factor(a, b, overlap)):
        return None
    made = [term for term in relations(a, b, story) if repeats or len(term.addends) > 1 or term.link is Link.RATIO]
    for term in made:
        term.doubt += -base.doubt if base else _REUSE
        term.repeats |= repeats
    return made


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
    has_it = [each.link is Link.GROUPS and any(part.used == overlap for part in each.parts) for each in (a, b)]
    return all(has_it) or any(
        one.used == overlap and one.per and other.link is Link.REST for one, other in ((a, b), (b, a))
    )


def _averaged(term: Term, story: Story) -> Iterator[Term]:
    if Asks.AVERAGE in story.wanted.asks and term.link is Link.COMBINE and term.noun != MIXED:
        number = t.number(len(term.addends))
        stated = (at for at, each in enumerate(story.quantities) if each.number == number and not term.used >> at & 1)
        how_many = given(Quantity(number), next(stated, len(story.quantities)))
        yield joined(t.Div, term, how_many, Link.AVERAGE, 0, term)


def _is_round(term: Term, story: Story) -> bool:
    """Stories are written so that what is counted comes out whole."""
    if term.operation not in (t.Mul, t.Div) or term.role is Role.SHARE or term.link is Link.RATIO:
        return True
    scale = 100 if term.noun in measures(story.language) else 1
    return isclose(term.value * scale, round(term.value * scale))


def _endings(term: Term, key: float, slack: float, story: Story) -> Iterator[Ending | None]:
    wanted, asks = story.wanted, story.wanted.asks
    in_percent = Asks.PERCENT in asks and (term.link is Link.RATIO or term.role is Role.SHARE)
    if isclose(term.value, key, abs_tol=slack) or (in_percent and isclose(100 * term.value, key, abs_tol=slack)):
        yield None
    elif term.link in (Link.GROUPING, Link.SHARING) and term.value > 1 and not isclose(term.value, round(term.value)):
        full, (whole, size) = floor(term.value), term.parts
        left = whole.value - full * size.value
        # With one full group, what is left over is a plain subtraction.
        if Asks.MISSING in asks and wanted.noun == whole.noun and full > 1 and isclose(size.value - left, key):
            yield Ending.SHORTFALL
        elif Asks.REMAINDER in asks and full > 1 and isclose(left, key):
            yield Ending.REMAINDER
        elif Asks.WHOLE in asks and full == key:
            yield Ending.ROUND_DOWN
        elif Asks.ENOUGH in asks and full + 1 == key and term.link is Link.GROUPING:
            yield Ending.ROUND_UP
