"""All that speaks for or against a reading of a story, as named features. `belief` has a weight for each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, cached_property
from math import isclose, log2

from problems.language.cues import words
from problems.language.phrases import plain
from problems.maths.core import tree as t
from problems.maths.stories.fit import is_needed, misfit
from problems.maths.stories.prose import measures
from problems.maths.stories.quantities import MONEY, SOMETHING, Quantity, Role
from problems.maths.stories.search import Found, Reading, Search
from problems.maths.stories.terms import Term

_SIGNS = {t.Add: "+", t.Sub: "-", t.Mul: "*", t.Div: "/", None: "#"}
_Units = frozenset[tuple[str, int]]


class Evidence:
    def __init__(self, search: Search, found: Found) -> None:
        self.story, self.leaves, self.found = search.story, search.leaves, found
        self._join, self._units = cache(self._of_a_join), cache(self._units_of)
        self._measures = measures(self.story.language)

    def of(self, reading: Reading, *, reaches: bool) -> list[str]:
        term, joins = reading.term, reading.term.joins
        uses = list(_uses(term, "+", "*"))
        return [
            *(self._of_the_key(reading, len(joins)) if reaches else ("misses", f"misses {self._rarity}")),
            *(feature for each in joins for feature in self._join(each)),
            *self._of_its_numbers(term, uses),
            *self._of_the_answer(reading, {_SIGNS[each.operation] for each in joins}),
        ]

    @cached_property
    def _rarity(self) -> int:
        """How many other numbers like the key there are, as a power of three."""
        key = self.found.key
        zeros = len(str(key)) - len(str(key).rstrip("0")) if key.denominator == 1 else 0
        like_it = max(abs(key), Fraction(1)) * min(key.denominator, 30) / 4**zeros
        return min(7, max(0, int(log2(like_it) / log2(3))))

    @cached_property
    def _reaching(self) -> dict[str, float]:
        """The least doubt in each calculation that reaches the key."""
        return {each.term.same: each.doubt for each in reversed(self.found.reaching)}

    def _of_the_key(self, reading: Reading, length: int) -> Iterator[str]:
        """The commoner the key, and the more calculations there are that reach it, the likelier a coincidence."""
        others = [doubt for same, doubt in self._reaching.items() if same != reading.term.same]
        lead = min((each.doubt for each in self.found.missing), default=reading.doubt) - reading.doubt
        yield from ("reaches", f"length {min(length, 7)}", f"rarity {self._rarity} length {min(length, 5)}")
        yield from (f"rarity over {level}" for level in range(self._rarity))
        yield from (f"others over {many}" for many in (0, 1, 3, 7, 14, 22) if len(others) > many)
        yield f"others as good {min(3, sum(doubt < reading.doubt + 0.5 for doubt in others))}"
        yield from (f"behind by {gap}" for gap in (-1, -0.1, 0.1, 0.8, 1.5, 2.5, 4) if -lead > gap)
        for rival in self.found.missing[:2]:
            gap, plainness = min(round((reading.doubt - rival.doubt) / 0.7), 4), min(round(rival.doubt / 0.5), 3)
            is_kin = rival.term.used == reading.term.used or rival.term.holds(reading.term)
            yield from [f"outdone by {gap} from {plainness} {is_kin} {min(len(rival.term.joins), 3)}"] * (gap > 0)
        if reading.ending:
            yield from (f"{reading.ending.name} {each}" for each in ("", reading.term.link.name, *self._question))

    def _of_a_join(self, term: Term) -> tuple[str, ...]:
        (a, b), sign = term.parts, _SIGNS[term.operation]
        if sign in "+*" and (b.role is Role.AMOUNT, -b.used) > (a.role is Role.AMOUNT, -a.used):
            a, b = b, a
        shared = a.used & b.used
        about = [
            term.link.name,
            f"{term.link.name} leap {min(round(term.leap / 0.7), 4)}",
            f"leap {round(term.leap, 1)}",
            f"of {_sort(a)} {_sort(b)}",
            f"after {_SIGNS[a.operation]} {_SIGNS[b.operation]}",
            *(f"after {each.link.name} {at}" for at, each in enumerate((a, b)) if each.parts),
            f"flows {a.flow} {b.flow}",
            f"moments {a.moment.name} {b.moment.name}",
            f"nouns {self._noun(a, b)} {self._noun(b, a)}",
            f"units {'same' if self._units(a) == self._units(b) else bool(self._units(a)) + bool(self._units(b))}",
            f"told {_order(a, b)}",
            f"sizes {_size(a.value)} {_size(b.value)} {_size(term.value)}",
            f"makes {_size(term.value)} {self._noun(term, term).partition(':')[0]} {_sort(term)}",
            f"powers {max((abs(power) for _, power in self._units(term)), default=0)} {len(self._units(term))}",
            *(["tied"] if a.follows(b) or b.follows(a) else ()),
            f"shared words {min(3, len(a.words & b.words))}",
            *([f"reuses {shared in (a.used, b.used)} {term.repeats} {a is b}"] if shared else ()),
        ]
        sides = ("", "") if sign in "+*" else ("first ", "second ")
        for side, each, other in zip(sides, (a, b), (b, a), strict=True):
            if each.given:
                about += (f"{side}{word}" for word in each.given.near if word[0] in "<>")
                about += [f"{side}{_known(each.given)} {self._noun(other, each)}"] if _known(each.given) else []
        return tuple(f"{sign} {each}" for each in about)

    def _of_its_numbers(self, term: Term, uses: list[tuple[Term, str]]) -> Iterator[str]:
        times = Counter(leaf.used for leaf, _ in uses)
        for leaf, how in dict.fromkeys(uses):
            assert leaf.given, "a leaf is given"
            yield f"used {how} {_sort(leaf)} {leaf.flow} {leaf.moment.name}"
            yield f"used {how} {self._beside_the_question(leaf)}"
            yield from (f"used {how} {word}" for word in leaf.given.near)
            yield from (f"used {how[0]} {leaf.flow} {ask}" for ask in self.story.wanted.asks)
            yield from (f"again {_sort(leaf)}",) * (times[leaf.used] - 1 if leaf.used else 0)
        used = [leaf for leaf in self.leaves if leaf.used & term.used]
        unused = [leaf for leaf in self.leaves if not leaf.used & term.used]
        for leaf in unused:
            assert leaf.given, "a leaf is given"
            yield from (f"unused {_sort(leaf)}", f"unused {self._beside_the_question(leaf)}")
            yield f"unused and needed {is_needed(leaf, used, self.story):.1f}"
            yield f"unused {_known(leaf.given) or _size(leaf.value)}"
            yield from (f"unused {word}" for word in leaf.given.near)
            yield from self._beside_the_used(leaf, used) if leaf.given.is_written and used else ()
        spare = sum(_sort(leaf) not in ("implied", "optional", "fact") for leaf in unused)
        is_plain = not spare and max(times.values()) == 1
        yield f"repeats {min(4, sum(times.values()) - len(times))} {term.repeats}"
        yield f"each once {is_plain} {min(len(used), 5)}"
        yield from (f"spare {min(spare, 3)}", f"spare {min(spare, 2)} of {min(len(used), 4)}")

    def _beside_the_used(self, spare: Term, used: list[Term]) -> Iterator[str]:
        """A number may be left out if the question echoes its words less than theirs, and has words that it lacks."""
        asked = self.story.wanted.words
        echoes = [len(leaf.words & asked) for leaf in used]
        lead = max(-2, min(2, min(echoes) - len(spare.words & asked)))
        lacks = any(leaf.words & asked - spare.words for leaf in used)
        only_its = bool(spare.words & asked - {word for leaf in used for word in leaf.words})
        is_alike = any(leaf.noun == spare.noun for leaf in used)
        yield from (
            f"unused echoes less by {lead} {is_alike}",
            f"unused lacks {lacks} has {only_its} {min(len(used), 3)}",
        )

    def _of_the_answer(self, reading: Reading, signs: set[str]) -> Iterator[str]:
        term, wanted = reading.term, self.story.wanted
        last, units = _SIGNS[term.operation], self._units(term)
        leaps = [each.leap for each in term.joins]
        yield from (f"{sum(leap > level for leap in leaps)} leaps over {level}" for level in (0.5, 1, 2))
        yield f"misfit {min(round(misfit(term, reading.ending, self.story) / 0.35), 9)}"
        yield from (f"doubt over {level}" for level in (0.1, 0.5, 1, 1.5, 2, 3, 4, 5, 6.5) if reading.doubt > level)
        asked = _product([(wanted.noun, 1)] if wanted.noun in self._measures else [])
        beyond = min(2, len({unit for unit, _ in units - asked}))
        yield f"answer in {bool(asked)} {asked <= units} {beyond} {_sort(term)}"
        yield f"answer counts {bool(wanted.noun)} {term.noun == wanted.noun} {bool(term.noun)}"
        yield from (f"last {term.link.name} {ask}" for ask in wanted.asks)
        yield from (f"last {last} {word}" for word in self._question)
        yield from (f"has {sign} {word}" for sign in signs for word in (*self._question, *self.story.says))

    @cached_property
    def _question(self) -> frozenset[str]:
        return frozenset((*words(plain(self.story.wanted.text)), *(ask.upper() for ask in self.story.wanted.asks)))

    def _beside_the_question(self, leaf: Term) -> str:
        wanted = self.story.wanted
        counts = (
            "asked" if leaf.noun == wanted.noun else "per" if wanted.noun in leaf.per else leaf.noun in wanted.words
        )
        is_in_it = bool(leaf.given and leaf.given.clause and leaf.given.clause in wanted.text)
        return f"{counts} {is_in_it} {min(2, len(leaf.words & wanted.words - self.story.shared_words))}"

    def _noun(self, term: Term, other: Term) -> str:
        """What it counts, and how that stands to the other."""
        sort = "money" if term.noun == MONEY else "unit" if term.noun in self._measures else "thing" * bool(term.noun)
        tie = "same" if term.noun == other.noun else "per" if term.noun in other.per else term.noun in other.words
        return f"{sort}:{tie}:{'each' if SOMETHING in term.per else bool(term.per)}"

    def _units_of(self, term: Term) -> _Units:
        """By their powers. Things that are only counted have none."""
        if not term.parts:
            named = [(term.noun, 1), *((per, -1) for per in term.per)] if term.role is not Role.TIMES else []
            return _product(pair for pair in named if pair[0] in self._measures)
        a, b = map(self._units, term.parts)
        if term.operation in (t.Add, t.Sub):
            return a or b
        return _product([*a, *((unit, power if term.operation is t.Mul else -power) for unit, power in b)])


def _product(powers: Iterable[tuple[str, int]]) -> _Units:
    total = Counter[str]()
    for unit, power in powers:
        total[unit.rstrip("²³")] += power * {"²": 2, "³": 3}.get(unit[-1], 1)
    return frozenset(pair for pair in total.items() if pair[1])


def _uses(term: Term, sign: str, way: str) -> Iterator[tuple[Term, str]]:
    """Each number in it: whether it adds to the whole or takes from it, and whether it multiplies or divides."""
    if not term.parts:
        yield term, sign + way
        return
    a, b = term.parts
    yield from _uses(a, sign, way)
    taken, under = term.operation is t.Sub, term.operation is t.Div
    yield from _uses(b, "+-"[(sign == "-") != taken], "*/"[(way == "/") != under])


def _sort(term: Term) -> str:
    given = term.given
    if given and (given.implied or given.optional):
        return "implied" if given.implied else "fact" if given.fact else "optional"
    return term.role.name


def _known(quantity: Quantity) -> str:
    """Which piece of common knowledge it is, if it is one."""
    if quantity.implied:
        return "whole" if quantity.role is Role.SHARE else "conversion" if quantity.per else "constant"
    return quantity.fact or "span" * (quantity.jumps is not None)


def _order(a: Term, b: Term) -> str:
    is_one_clause = bool(a.given and b.given and a.given.clause == b.given.clause)
    return f"{a.used < b.used} {bool(a.used & (b.used >> 1 | b.used << 1))} {is_one_clause}"


def _size(value: float) -> str:
    if isclose(value, round(value)):
        return "negative" if value < 0 else "one" if round(value) == 1 else "small" if value < 13 else "whole"
    return "part" if 0 < value < 1 else "decimal" if isclose(100 * value, round(100 * value)) else "ragged"
