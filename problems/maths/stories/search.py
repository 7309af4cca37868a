"""The calculations of a story that reach its key, and the best supported of those that miss it. It is bounded."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from math import floor, inf, isclose

from problems.maths.core import tree as t
from problems.maths.stories.chart import makes_sense, terms_of
from problems.maths.stories.finishing import MOST_TERMS, Finisher
from problems.maths.stories.fit import left_out, misfit
from problems.maths.stories.plan import Ending, Link
from problems.maths.stories.quantities import MONEY, Role
from problems.maths.stories.story import Asks, Story
from problems.maths.stories.terms import LIKELY, POSSIBLE, Term

MOST_QUANTITIES = 14  # With those that it takes for granted.
_MOST_FINISHED, _MOST_ROUNDED = 110, 20
_MOST_REACHING, _MOST_MISSING, _MOST_WAYS = 24, 8, 6
_FAR_BEHIND = 4
_NOISE = 1e-9


@dataclass(frozen=True)
class Reading:
    """`doubt` is that of its operations, of what it leaves out, and that it is what the question asks for."""

    term: Term
    doubt: float
    ending: Ending | None = None


@dataclass(frozen=True)
class Found:
    """A calculation may be among those `reaching` the key several times, worked in different orders."""

    key: Fraction
    reaching: list[Reading]
    missing: list[Reading]


class Search:
    def __init__(self, story: Story, *, signed: bool) -> None:
        self.story, self.signed = story, signed or any(isinstance(each.number, t.Neg) for each in story.quantities)
        self.terms = terms_of(story, signed=self.signed)
        self.leaves = self.terms[: len(story.quantities)]
        self.left_out = cache(partial(left_out, leaves=self.leaves, story=story))
        likeliest = sorted(self.terms, key=lambda term: (term.used.bit_count() > 2, term.promise))[:MOST_TERMS]
        self.finisher = Finisher(likeliest, story, self.left_out, signed=self.signed)

    def find(self, key: Fraction, slack: float = 0) -> Found:
        """A rounded key may be out by `slack`."""
        size, made = float(key), self.terms[len(self.leaves) :]
        ended = ((term, _endings(term, size, slack, self.story)) for term in (*made, *self._finished(key, slack)))
        reaching = self._grouped((term, ending) for term, endings in ended for ending in endings[:1])
        reached = {ways[0].term.same for ways in reaching}
        others = (term for term in made if term.same not in reached and (key.denominator > 1 or _is_whole(term.value)))
        likeliest = sorted(others, key=lambda term: term.doubt + self.left_out(term.used))[: 4 * _MOST_MISSING]
        missing = [ways[0] for ways in self._grouped((term, None) for term in likeliest)[:_MOST_MISSING]]
        # Where the words plainly say something else, it is the key that is wrong.
        plainest = min((each.doubt for each in missing if each.doubt <= LIKELY), default=inf)
        reaching = [ways for ways in reaching if ways[0].doubt < plainest + _FAR_BEHIND]
        reaching = [ways for ways in reaching if not self._is_chance(ways[0].term)]
        written = (ways[: _MOST_WAYS if at < _MOST_WAYS else 1] for at, ways in enumerate(reaching[:_MOST_REACHING]))
        return Found(key, [reading for ways in written for reading in ways], missing)

    def _is_chance(self, term: Term) -> bool:
        """However likely it looks: it finds a cost from none of the story's money, or has a step with no reason."""
        money = sum(leaf.used for leaf in self.leaves if leaf.noun in (MONEY, "cents") and not leaf.is_implied)
        is_unpaid = self.story.wanted.noun == MONEY and bool(money) and not money & term.used
        return is_unpaid or any(map(_adds_one_in_disguise, term.joins)) or self._parts_a_tie(term)

    def _parts_a_tie(self, term: Term) -> bool:
        """Whether it uses a share of a share with that other share, and never multiplies or divides by the two."""
        tied = (leaf.used for leaf in self.leaves if leaf.role is Role.SHARE and leaf.given and leaf.given.of_the_last)
        products = [each.parts for each in term.joins if each.operation in (t.Mul, t.Div)]
        sides = [(a.used, b.used) for pair in products for a, b in (pair, pair[::-1])]
        return any(
            not any(a & share and b & share >> 1 for a, b in sides)
            for share in tied
            if term.used & share and term.used & share >> 1
        )

    def _finished(self, key: Fraction, slack: float) -> Iterator[Term]:
        size, asks, reaching = float(key), self.story.wanted.asks, self.finisher.reaching
        for scale in (1, 100)[: 1 + (Asks.PERCENT in asks and size > 1)]:
            margin = slack + abs(size) * _NOISE
            yield from reaching((size - margin) / scale, (size + margin) / scale, _MOST_FINISHED)
        if key.denominator == 1 and key > 1 and asks & {Asks.ENOUGH, Asks.WHOLE}:
            low, high = size - (Asks.ENOUGH in asks), size + (Asks.WHOLE in asks)
            yield from reaching(low + _NOISE, high - _NOISE, _MOST_ROUNDED, by_dividing=True)

    def _grouped(self, terms: Iterable[tuple[Term, Ending | None]]) -> list[list[Reading]]:
        """For each calculation, its shortest ways of being worked, and any longer one that is far plainer."""
        readings = (
            Reading(term, term.doubt + self.left_out(term.used) + misfit(term, ending, self.story), ending)
            for term, ending in terms
            if all(makes_sense(each, self.signed) for each in term.joins) and not term.cancels_a_number()
        )
        groups: dict[str, dict[tuple[str, ...], Reading]] = {}
        for reading in sorted(readings, key=lambda each: (len(each.term.joins), each.doubt)):
            way, ways = (
                tuple(sorted(each.same for each in reading.term.joins)),
                groups.setdefault(reading.term.same, {}),
            )
            if all(len(other) == len(way) or reading.doubt < each.doubt - POSSIBLE for other, each in ways.items()):
                ways.setdefault(way, reading)
        by_doubt = (sorted(ways.values(), key=lambda each: each.doubt) for ways in groups.values())
        return sorted(by_doubt, key=lambda ways: ways[0].doubt)


def _adds_one_in_disguise(term: Term) -> bool:
    """As (90 + 6) ÷ 6 does, for a reason that we have not understood."""
    return term.operation is t.Div and term.parts[0].operation is t.Add and term.parts[1] in term.parts[0].parts


def _is_whole(value: float) -> bool:
    return isclose(value, round(value))


def _endings(term: Term, key: float, slack: float, story: Story) -> list[Ending | None]:
    """What the question may make of its value so that it is the key. None is for a value that is the key as it is."""
    wanted, asks = story.wanted, story.wanted.asks
    in_percent = Asks.PERCENT in asks and (term.operation is t.Div or term.role is Role.SHARE)
    if isclose(term.value, key, abs_tol=slack) or (in_percent and isclose(100 * term.value, key, abs_tol=slack)):
        return [None]
    if term.operation is not t.Div or (term.link is Link.CONVERT and Asks.ENOUGH not in asks):
        return []
    if not 1 < term.value < 1 / _NOISE or _is_whole(term.value) or term.parts[1].value < 0:
        return []
    full, (whole, size) = floor(term.value), term.parts
    left = whole.value - full * size.value
    # With one full group, what is left over is a plain subtraction.
    fitting = {
        Ending.SHORTFALL: Asks.MISSING in asks
        and wanted.noun == whole.noun
        and full > 1
        and isclose(size.value - left, key),
        Ending.REMAINDER: Asks.REMAINDER in asks and full > 1 and isclose(left, key),
        Ending.ROUND_DOWN: Asks.WHOLE in asks and full == key,
        Ending.ROUND_UP: Asks.ENOUGH in asks and full + 1 == key,
    }
    return [ending for ending, fits in fitting.items() if fits]
