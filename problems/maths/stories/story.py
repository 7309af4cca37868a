"""A story as its quantities, what it takes for granted, and what it asks for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from itertools import combinations

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.phrases import NUMERAL, table
from problems.maths.core import tree as t
from problems.maths.parsing.units import CURRENCIES
from problems.maths.stories.granted import common_knowledge, conversions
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
from problems.maths.stories.quantities import MONEY, SOMETHING, TIME_UNITS, Quantity, Role
from problems.maths.stories.quantity_reader import flow_in, quantities_in
from problems.maths.stories.spans import spans_in
from problems.maths.stories.ties import tied

_A_FEW, _A_LIST = 12, 3
_FOR_A_WHOLE_STORY = (
    *("equal_shares", "shared", "rest", "fee", "average"),
    *("area", "around", "perimeter", "square", "triangle", "cube"),
)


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
    currency: str = MONEY

    @cached_property
    def shared_words(self) -> frozenset[str]:
        """Those that are said of every quantity, and so tell none from another."""
        told = [each.words for each in self.quantities if each.words]
        return frozenset.intersection(*told) if len(told) > 2 else frozenset()

    def splits_a_rate(self, used: int) -> bool:
        """Whether these quantities, a bit for each, have one half of a "7.5 litres per 100 km" without the other."""
        return any(0 < used & pair < pair for pair in self._rates)

    @cached_property
    def _rates(self) -> list[int]:
        stated = (pair for pair in enumerate(self.quantities) if not (pair[1].optional or pair[1].implied))
        pairs = combinations(stated, 2)
        return [1 << at | 1 << later for (at, a), (later, b) in pairs if a.noun in b.per and b.noun in a.per]

    def lacks_a_count(self, used: int) -> bool:
        """Whether they have the 2 of "2 out of every 9" without the 9."""
        return bool((used << 1) & self._counts_of_rates & ~used)

    @cached_property
    def _counts_of_rates(self) -> int:
        cues = cues_of(self.language)
        touching = ((at, word[2:]) for at, each in enumerate(self.quantities) for word in each.near if word[:2] == "<<")
        return sum(1 << at for at, word in touching if cues.is_exactly("each", word))

    def word_for(self, noun: str, *, plural: bool) -> str:
        """The noun as the story writes it, in that number if it does."""
        return self._forms.get((noun, plural), "")

    @cached_property
    def _forms(self) -> dict[tuple[str, bool], str]:
        cues, said = cues_of(self.language), [word for word in words(self.text) if "'" not in word]
        return {(noun_of(word, self.language), cues.is_exactly("plural", word)): word for word in reversed(said)}


@lru_cache(maxsize=256)
def story_of(text: str, language: Language) -> Story | None:
    """None unless it asks something about some numbers."""
    cues, said = cues_of(language), sentences_of(text, language)
    asking = _asking(said, cues)
    stated = [each for sentence in said for each in quantities_in(sentence, language) if t.evaluate(each.number)]
    spans = list(spans_in(text, language)) if asking else []
    if asking is None or not (stated or spans):
        return None
    wanted = _wanted(asking, language, in_sterling=cues.within("sterling", text))
    if any(nouns_in(each, language) & wanted.words for each in _said_of_the_rest(said, cues)):
        wanted = replace(wanted, asks=wanted.asks | {Asks.REST})
    if cues.within("as_many_as_can_be", text):
        wanted = replace(wanted, asks=wanted.asks | {Asks.REMAINDER})
    stated = [
        _as_counted(_as_meant(each), wanted, language)
        for at, each in enumerate(stated)
        if not _is_retold(each, stated[:at], wanted)
    ]
    stated = tied(_by_the_calendar(stated, wanted, language))
    stated = _with_subjects(_without_idle_rates(stated, wanted, language), wanted, language)
    stated = [*_with_partners(_with_nouns_carried(_with_a_list_counted(stated), wanted, cues)), *spans]
    says = frozenset(name for name in _FOR_A_WHOLE_STORY if cues.within(name, text))
    asked = Quantity(t.number(0), wanted.noun, wanted.things)
    known = common_knowledge(text, stated, asked, _spoken_of(stated, wanted), language)
    signs = (sign for sign in sorted(CURRENCIES) if sign in text)
    currency = next(signs, "£" if cues.within("sterling", text) else MONEY)
    return _with_conversions(Story(text, language, (*stated, *known), wanted, says, currency))


def answered_in(story: Story, unit: str) -> Story:
    """The unit of the key says what is wanted, where the question does not."""
    top, _, bottom = unit.partition("/")
    noun = MONEY if top in CURRENCIES else top.rstrip("CF")  # A story's degrees are all of one kind.
    if noun not in measures(story.language):
        return story
    wanted = story.wanted
    wanted = replace(wanted, noun=wanted.noun or noun, words=wanted.words | {noun, bottom} - {""})
    return _with_conversions(replace(story, wanted=wanted))


def _with_conversions(story: Story) -> Story:
    nouns = _spoken_of([each for each in story.quantities if not each.implied], story.wanted)
    nouns |= nouns_in(story.text, story.language) & TIME_UNITS - {"s"}
    return replace(
        story, quantities=(*story.quantities, *conversions(nouns, story.quantities, story.text, story.language))
    )


def _spoken_of(quantities: Iterable[Quantity], wanted: Wanted) -> frozenset[str]:
    return wanted.words | {wanted.noun, *(noun for each in quantities for noun in (each.noun, *each.per))}


def _asking(said: list[str], cues: Cues) -> str | None:
    asks = (sentence for sentence in reversed(said) if cues.within("asking", sentence) or sentence.endswith("?"))
    return next(asks, None) or next((each for each in reversed(said[1:]) if cues.starts("ordering", each)), None)


def _said_of_the_rest(said: Iterable[str], cues: Cues) -> list[str]:
    """ "The rest take the bus" makes "how many take the bus?" a question about the rest."""
    telling = (each for each in said if cues.within("the_rest", each) and not cues.within("asking", each))
    return [rest for each in telling if not NUMERAL.search(rest := cues.since("the_rest", each))]


def _wanted(sentence: str, language: Language, *, in_sterling: bool) -> Wanted:
    cues = cues_of(language)
    starts = [start for start, _ in cues.spans("asking", sentence)] or [0]
    counts = (start for start, _ in cues.spans("counting", sentence) if start >= starts[0])
    opens = sentence.rfind("¿") if "¿" in sentence else next(counts, starts[0])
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
    is_open = (not name.noun or cues.ends("money", name.written)) and not cues.starts(("how_long", "how_far"), asked)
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


def _as_meant(quantity: Quantity) -> Quantity:
    """ "The two boys" may only be recalled. "The 300 pupils", which have not been told before, are an amount."""
    is_many = bool(quantity.noun) and (t.evaluate(quantity.number) or 0) > _A_FEW
    return replace(quantity, optional=False) if is_many else quantity


def _with_a_list_counted(stated: list[Quantity]) -> list[Quantity]:
    """The four of "four scores: -3, 2, -5 and 1" may only say how many follow."""
    if len(stated) <= _A_LIST or t.evaluate(stated[0].number) != len(stated) - 1 or stated[0].role is not Role.AMOUNT:
        return stated
    return [replace(stated[0], optional=True), *(replace(each, optional=False) for each in stated[1:])]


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


def _by_the_calendar(stated: list[Quantity], wanted: Wanted, language: Language) -> list[Quantity]:
    """So many each morning are so many a day, where the story counts time and no mornings."""
    counted = {wanted.noun, *(each.noun for each in stated)}
    if not (counted | wanted.words) & {"days", "weeks", "months", "years"}:
        return stated
    periods = {noun_of(word, language): unit for word, unit in table(language, "stories", "once_a").items()}
    periods = {noun: unit for noun, unit in periods.items() if noun not in counted}
    return [replace(each, per=frozenset(periods.get(noun, noun) for noun in each.per)) for each in stated]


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
