"""A story as its quantities, what it takes for granted, and what it asks for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import permutations

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.phrases import NUMERAL, plain, table
from problems.maths.core import tree as t
from problems.maths.parsing.units import conversion, unit_named
from problems.maths.stories.prose import (
    Name,
    cues_of,
    kinds,
    measures,
    name_at,
    noun_of,
    nouns_in,
    numerals,
    sentences_of,
)
from problems.maths.stories.quantities import (
    MONEY,
    SOMETHING,
    TIME_UNITS,
    Moment,
    Quantity,
    Role,
    flow_in,
    quantities_in,
)

# The calendar's rules of thumb, which no table of units holds.
_CALENDAR = {("weeks", "years"): 52, ("days", "years"): 365, ("weeks", "months"): 4, ("days", "months"): 30}
_NEXT_TIME_UNIT = {60, 24, 7, 12, *_CALENDAR.values()}
_LARGEST_CONVERSION = 5280
_PAIR = 2  # "A pair of shoes" is one thing.


class Asks(StrEnum):
    """Each has a list `asks_<name>` in the lexicon."""

    DIFFERENCE = auto()
    MISSING = auto()
    END = auto()
    START = auto()
    TOTAL = auto()
    EACH = auto()
    TIMES = auto()
    AVERAGE = auto()
    PERCENT = auto()
    FRACTION = auto()
    ENOUGH = auto()
    WHOLE = auto()
    REMAINDER = auto()
    REST = auto()
    PRICE = auto()


@dataclass(frozen=True)
class Wanted:
    text: str
    noun: str
    things: str
    asks: frozenset[Asks]
    words: frozenset[str]
    flow: int
    units: frozenset[str] = frozenset()  # Any of which would do: "how far".
    sides: tuple[frozenset[str], ...] = ()  # The words before and after "than".


@dataclass(frozen=True, eq=False)
class Story:
    text: str
    language: Language
    quantities: tuple[Quantity, ...]
    wanted: Wanted
    says: frozenset[str]  # Those of the lexicon's lists for a whole story that it has a phrase from.

    @cached_property
    def shared_words(self) -> frozenset[str]:
        """Those that are said of every quantity, and so tell none from another."""
        told = [each.words for each in self.quantities if each.words]
        return frozenset.intersection(*told) if len(told) > 2 else frozenset()

    def word_for(self, noun: str, *, plural: bool) -> str:
        """The noun as the story writes it, in that number if it does."""
        cues = cues_of(self.language)
        forms = [word for word in words(self.text) if noun_of(word, self.language) == noun and "'" not in word]
        return next((word for word in forms if cues.is_exactly("plural", word) == plural), "")

    def plural_of(self, noun: str) -> str:
        """As the story writes it, or else a unit's full name."""
        return self.word_for(noun, plural=True) or _full_name(noun, self.language)


@lru_cache(maxsize=256)
def story_of(text: str, language: Language) -> Story | None:
    """None unless it asks something about some numbers."""
    cues, said = cues_of(language), sentences_of(text, language)
    asking = next((sentence for sentence in reversed(said) if cues.within("asking", sentence)), None)
    stated = [quantity for sentence in said for quantity in quantities_in(sentence, language)]
    if asking is None or not stated:
        return None
    wanted = _wanted(asking, language, in_sterling="£" in text)
    if any(nouns_in(each, language) & wanted.words for each in _said_of_the_rest(said, cues)):
        wanted = replace(wanted, asks=wanted.asks | {Asks.REST})
    stated = [
        _as_counted(each, wanted, language)
        for at, each in enumerate(stated)
        if not _is_retold(each, stated[:at], wanted)
    ]
    stated = _with_subjects(_without_idle_rates(stated, wanted, language), wanted, language)
    stated = _with_partners(_with_nouns_carried(stated, wanted, cues))
    says = frozenset(name for name in ("equal_shares", "shared", "rest", "area", "fee") if cues.within(name, text))
    return Story(text, language, (*stated, *_implied(text, stated, wanted, language)), wanted, says)


def _said_of_the_rest(said: Iterable[str], cues: Cues) -> list[str]:
    """ "The rest take the bus" makes "how many take the bus?" a question about the rest."""
    telling = (each for each in said if cues.within("the_rest", each) and not cues.within("asking", each))
    return [rest for each in telling if not NUMERAL.search(rest := cues.since("the_rest", each))]


def _wanted(sentence: str, language: Language, *, in_sterling: bool) -> Wanted:
    cues = cues_of(language)
    starts = [start for start, _ in cues.spans("asking", sentence)]
    opens = sentence.rfind("¿") if "¿" in sentence else next(iter(cues.spans("counting", sentence)), starts)[0]
    opens = min(opens, starts[-1])
    leading = cues.spans("leading", sentence[:opens]) if cues.ends("leading", sentence[:opens]) else []
    text = sentence[leading[-1][0] if leading else opens :].strip()  # "By how many votes".
    asked = cues.before("condition", text) or text
    counting = cues.spans("counting", asked)
    counted = asked[counting[0][1] :] if counting else ""
    size = next(numerals(counted, language), None)
    if size and not counted[: size.start].strip():  # "How many 250 mL glasses".
        counted = name_at(counted[size.end :].removeprefix("-"), language).rest
    name = name_at(counted, language) if counted else Name()
    if cues.is_all(("higher", "lower", "qualities"), name.written) or cues.within("asks_times", asked):
        name = Name()
    is_open = (not name.noun or cues.is_all("money", name.written)) and not cues.starts(("how_long", "how_far"), asked)
    if name.noun == MONEY or (name.noun == "lb" and in_sterling) or (is_open and cues.within("money", asked)):
        name = Name(MONEY, MONEY)
    asks = frozenset(each for each in Asks if cues.within(f"asks_{each}", asked))
    first, second = cues.before("compared", asked), cues.since("compared", asked)
    sides = (nouns_in(first, language), nouns_in(second, language)) if first else ()
    measured = language.lexicon("stories")["measured_in"].items()
    units = next((frozenset(units) for name, units in measured if cues.within(name, asked)), frozenset())
    moments = {each.name for each in asks & {Asks.START, Asks.END}}
    flow = flow_in(asked, cues, of_money=name.noun == MONEY)
    return Wanted(text, name.noun, name.written, asks, nouns_in(asked, language) | moments, flow, units, sides)


def _as_counted(quantity: Quantity, wanted: Wanted, language: Language) -> Quantity:
    """ "1/3 of a bag" is an amount of bags, where the question counts bags."""
    if quantity.role is Role.SHARE and isinstance(quantity.number, t.Frac) and wanted.noun in quantity.reference:
        after = (quantity.clause[end:] for _, end in cues_of(language).spans("of_one", quantity.clause))
        if any(name_at(text, language).noun == wanted.noun for text in after):
            return replace(quantity, role=Role.AMOUNT, noun=wanted.noun, things=wanted.things, reference=frozenset())
    return quantity


def _with_nouns_carried(stated: list[Quantity], wanted: Wanted, cues: Cues) -> list[Quantity]:
    """ "She has 12 pens and gives away 8": where only one thing has been counted, the 8 are of that."""
    carried: list[Quantity] = []
    for quantity in stated:
        counted = {each.noun: each.things.split()[-1] for each in carried if each.noun and each.things}
        counted = {} if any(cues.is_all("collective", things) for things in counted.values()) else counted
        counted = counted or (
            {wanted.noun: wanted.things} if wanted.noun and (carried or wanted.noun in quantity.words) else {}
        )
        is_priced = any(each.per and each.noun == MONEY for each in carried) or (MONEY in counted and quantity.flow > 0)
        is_bare = not quantity.noun and quantity.role in (Role.AMOUNT, Role.MORE, Role.FEWER)
        if is_bare and quantity.per:  # "Trays of muffins, with 24 on each tray".
            known = {wanted.noun: wanted.things} | {each.noun: each.things for each in carried}
            counted = {noun: known[noun] for noun in known.keys() & quantity.words - quantity.per - {MONEY}}
        if is_bare and len(counted) == 1 and not is_priced:
            noun, things = counted.popitem()
            carried.append(replace(quantity, noun=noun, things=things))
        else:
            carried.append(quantity)
    return carried


def _without_idle_rates(stated: list[Quantity], wanted: Wanted, language: Language) -> list[Quantity]:
    """ "9 books on a shelf" is no rate, unless the story counts shelves."""
    counted = {wanted.noun, SOMETHING, *measures(language), *(each.noun for each in stated)}
    is_vague = any(not each.noun and each.role is Role.AMOUNT for each in stated)
    if counted & kinds(language).keys():
        counted |= kinds(language).keys()
    return [
        each if is_vague or cues_of(language).within("each", each.clause) else replace(each, per=each.per & counted)
        for each in stated
    ]


def _with_subjects(stated: list[Quantity], wanted: Wanted, language: Language) -> list[Quantity]:
    """ "A bus seats 48" speaks of every bus, and "he has 3 fewer" of whoever was spoken of before."""
    cues, told = cues_of(language), list[Quantity]()
    # "How much rope" counts no ropes.
    counted = {"" if cues.within("how_much", wanted.text) else wanted.noun, *(each.noun for each in stated)}
    counted |= {noun for noun, kind in kinds(language).items() if kind in counted}
    for quantity in stated:
        if quantity.role is Role.AMOUNT and not quantity.per and cues.starts("any_one", quantity.clause):
            after = quantity.clause.partition(" ")[2]
            subject = frozenset(() if cues.starts("of", after) else {name_at(after, language).noun} - {""})
            told.append(replace(quantity, per=subject & counted - {quantity.noun, *measures(language)}))
        elif told and quantity.role is not Role.AMOUNT and cues.starts("pronoun", quantity.clause):
            # "That is 3 fewer" speaks of the very amount before it, whatever words the other one shares.
            others = frozenset() if cues.starts("that_amount", quantity.clause) else quantity.reference
            told.append(replace(quantity, words=quantity.words | told[-1].words - others))
        else:
            told.append(quantity)
    return told


def _with_partners(stated: list[Quantity]) -> list[Quantity]:
    """Of several prices or speeds, each goes with its own count: the one beside it, or else the one in its words."""
    paired = list(stated)
    for at, rate in enumerate(stated):
        rivals = [each for each in stated if each is not rate and each.noun == rate.noun and each.role is rate.role]
        rivals = [each for each in rivals if bool(each.per) == bool(rate.per)]
        counts = [
            each for each in stated if each.noun and each.noun != rate.noun and each.noun in rate.per | rate.words
        ]
        counts = [each for each in counts if not each.per & {rate.noun, *rate.per}]
        if rivals and len(counts) > 1 and (rate.per or rate.noun == MONEY):
            ties = [(each.clause == rate.clause, len(each.words & rate.words)) for each in counts]
            if ties.count(max(ties)) == 1:
                partner = counts[ties.index(max(ties))]
                place = next(place for place, each in enumerate(stated) if each is partner)
                paired[at] = replace(rate, partner=place)
    return paired


def _is_retold(quantity: Quantity, earlier: list[Quantity], wanted: Wanted) -> bool:
    """ "All 9 rides", and the 200 toothpicks that the question mentions again."""
    is_same = any((each.number, each.noun) == (quantity.number, quantity.noun) for each in earlier)
    return is_same and (quantity.optional or quantity.clause in wanted.text)


def _implied(text: str, stated: list[Quantity], wanted: Wanted, language: Language) -> Iterator[Quantity]:
    """60 minutes in an hour, 12 in a dozen, 10 cents in a dime, 4 legs on a cow, and the whole of some fractions."""
    said = {plain(word) for word in words(text)}
    names = table(language, "units", "names")
    used = {wanted.noun, *(noun for each in stated for noun in (each.noun, *each.per))} | wanted.words
    for small, large in permutations(sorted(used & set(names.values())), 2):
        is_told = any(each.noun == small and large in each.per for each in stated)
        if not is_told and (size := _how_many(small, large)):
            plurals = (word for word in sorted(said) if cues_of(language).is_exactly("plural", word))
            things = next((word for word in plurals if names.get(word) == small), _full_name(small, language) or small)
            yield Quantity(t.number(size), small, things, frozenset({large}), implied=True)
    for word, size in table(language, "stories", "sets").items():
        if word in said:
            noun = noun_of(word, language)
            is_counted = any(each.noun == noun for each in stated) or noun == wanted.noun
            name = name_at(plain(text).partition(word)[2], language)
            if is_counted:
                yield Quantity(t.number(size), name.noun, name.written, frozenset({noun}), implied=True)
            elif size != _PAIR:
                yield _as_if_written(word, size, text, language)
    for word, cents in table(language, "stories", "coins").items():
        noun = noun_of(word, language)
        if word in said and noun in used and wanted.noun != noun:
            worth = t.number(cents if "cents" in used else Fraction(cents, 100), decimal=True)
            unit, sign = ("cents", "¢") if "cents" in used else (MONEY, MONEY)
            yield Quantity(worth, unit, sign, frozenset({noun}), implied=True)
    for limbs in ("legs", "wheels"):
        if wanted.noun == noun_of(limbs, language) and all(each.noun != wanted.noun for each in stated):
            sizes = {noun_of(word, language): size for word, size in table(language, "stories", limbs).items()}
            for noun in sorted(sizes.keys() & {each.noun for each in stated}):
                yield Quantity(t.number(sizes[noun]), wanted.noun, wanted.things, frozenset({noun}), implied=True)
    works_back = any(each.moment is Moment.END and each.role is Role.AMOUNT for each in stated)
    if any(each.role is Role.SHARE for each in stated) and (
        works_back or not wanted.noun or wanted.asks & {Asks.FRACTION, Asks.PERCENT}
    ):
        in_percent = all(isinstance(each.number, t.Percent) for each in stated)
        yield Quantity(t.Percent(t.number(100)) if in_percent else t.number(1), role=Role.SHARE, implied=True)


def _as_if_written(word: str, size: int, text: str, language: Language) -> Quantity:
    """ "Each carton has a dozen eggs" is read as "each carton has 12 eggs"."""
    number = t.number(size)
    for sentence in sentences_of(text, language):
        written, found = re.subn(rf"(?:\w+ )?\b{word}\b", str(size), sentence, count=1, flags=re.I)
        for each in quantities_in(written, language) if found else ():
            if each.number == number:
                return replace(each, clause=sentence.strip(" ."), optional=False)
    return Quantity(number)


def _full_name(unit: str, language: Language) -> str:
    names = sorted(word for word, named in table(language, "units", "names").items() if named == unit)
    return max((word for word in names if cues_of(language).is_exactly("plural", word)), key=len, default="")


def _how_many(small: str, large: str) -> int | None:
    size = _CALENDAR.get((small, large)) or conversion(unit_named(large), unit_named(small))
    if {small, large} <= TIME_UNITS and size not in _NEXT_TIME_UNIT:
        return None
    return int(size) if size and size == int(size) and 1 < size <= _LARGEST_CONVERSION else None
