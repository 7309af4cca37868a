"""What a story takes for granted: 60 minutes in an hour, 12 in a dozen, 4 legs on a cow, 180 degrees in a triangle."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, permutations

from problems.language.cues import words
from problems.language.pack import Language
from problems.language.phrases import plain, table
from problems.maths.core import tree as t
from problems.maths.parsing.units import conversion, unit_named
from problems.maths.stories.prose import LENGTHS, cues_of, full_name, measures, name_at, noun_of, sentences_of
from problems.maths.stories.quantities import MONEY, Quantity, Role
from problems.maths.stories.quantity_reader import quantities_in

# The units of time, in order. A story that skips one is taken through it.
_CLOCK = ("s", "min", "h", "days", "weeks")
# The calendar's rules of thumb, which no table of units holds.
_CALENDAR = {("weeks", "years"): 52, ("days", "years"): 365, ("weeks", "months"): 4, ("days", "months"): 30}
_LARGEST_CONVERSION = 10_000
_PAIR = 2  # "A pair of shoes" is one thing.


def conversions(nouns: frozenset[str], had: Sequence[Quantity], text: str, language: Language) -> Iterator[Quantity]:
    """Between any two of the units among `nouns`, unless the quantities that are `had` tell it already."""
    units = set(nouns & measures(language))
    times = [at for at, unit in enumerate(_CLOCK) if unit in units]
    units |= set(_CLOCK[times[0] : times[-1]]) if times else set()
    units |= {"m"} if "km" in units and units & {"mm", "cm"} else set()
    powers = {power for unit in units for measure, power in unit_named(unit).dimension if measure == "length"}
    units |= {unit + "²³"[power - 2] for unit in units & LENGTHS for power in powers - {1}}
    told = {(each.noun, large, t.evaluate(each.number)) for each in had for large in each.per}
    for small, large in permutations(sorted(units), 2):
        if (size := _how_many(small, large)) and (small, large, Fraction(size)) not in told:
            yield Quantity(t.number(size), small, _as_written(small, text, language), frozenset({large}), implied=True)


def common_knowledge(
    text: str, stated: Sequence[Quantity], wanted: Quantity, spoken_of: frozenset[str], language: Language
) -> Iterator[Quantity]:
    """`wanted` says what the question counts, and `spoken_of` has the nouns that the story counts or asks about."""
    said = {plain(word) for word in words(text)}
    for word, size in table(language, "stories", "sets").items():
        if word in said:
            noun, name = noun_of(word, language), name_at(re.split(rf"\b{word}\b", plain(text))[1], language)
            if any(each.noun == noun for each in (*stated, wanted)):
                yield Quantity(t.number(size), name.noun, name.written, frozenset({noun}), implied=True)
            elif size != _PAIR:
                yield _as_if_written(word, size, text, language)
    for word, cents in table(language, "stories", "coins").items():
        if word in said and (noun := noun_of(word, language)) in spoken_of:
            in_cents = "cents" in spoken_of or MONEY not in spoken_of
            worth = t.number(cents if in_cents else Fraction(cents, 100), decimal=True)
            unit, sign = ("cents", "¢") if in_cents else (MONEY, MONEY)
            yield Quantity(worth, unit, sign, frozenset({noun}), implied=True)
    for limbs in ("legs", "wheels"):
        if wanted.noun == noun_of(limbs, language) and all(each.noun != wanted.noun for each in stated):
            sizes = {noun_of(word, language): size for word, size in table(language, "stories", limbs).items()}
            for noun in sorted(sizes.keys() & {each.noun for each in stated}):
                yield Quantity(t.number(sizes[noun]), wanted.noun, wanted.things, frozenset({noun}), implied=True)
    yield from _facts(text, language)
    if any(each.role is Role.SHARE for each in stated):
        in_percent = all(isinstance(each.number, t.Percent) for each in stated if each.role is Role.SHARE)
        yield Quantity(t.Percent(t.number(100)) if in_percent else t.number(1), role=Role.SHARE, implied=True)


def _facts(text: str, language: Language) -> Iterator[Quantity]:
    """Those of the lexicon's `facts` that the text has a cue for. A step that brings one in states it."""
    for name, (size, things, remark) in language.lexicon("stories")["facts"].items():
        if cues_of(language).within(f"calls_for_{name}", text):
            noun = noun_of(things, language) if things else ""
            yield Quantity(t.number(size), noun, things, optional=True, fact=name, remark=remark)


def _as_if_written(word: str, size: int, text: str, language: Language) -> Quantity:
    """ "Each carton has a dozen eggs" is read as "each carton has 12 eggs"."""
    number = t.number(size)
    for sentence in sentences_of(text, language):
        written, found = re.subn(rf"(?:\w+ )?\b{word}\b", str(size), sentence, count=1, flags=re.I)
        for each in quantities_in(written, language) if found else ():
            if each.number == number:
                return replace(each, clause=sentence.strip(" ."), optional=False)
    return Quantity(number)


def _as_written(unit: str, text: str, language: Language) -> str:
    names, cues = table(language, "units", "names"), cues_of(language)
    short_for = language.lexicon("stories")["short_for"]
    plurals = (word for word in sorted(map(plain, words(text))) if word in short_for or cues.is_exactly("plural", word))
    return next((word for word in plurals if names.get(word) == unit), full_name(unit, language) or unit)


def _how_many(small: str, large: str) -> int | None:
    if small in _CLOCK and large in _CLOCK and (small, large) not in pairwise(_CLOCK):
        return None
    size = _CALENDAR.get((small, large)) or conversion(unit_named(large), unit_named(small))
    return int(size) if size and size == int(size) and 1 < size <= _LARGEST_CONVERSION else None
