"""A story cut into clauses, numbers and words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from problems.language.cues import Cues, sentences, words
from problems.language.pack import Language
from problems.language.phrases import phrases, plain, table
from problems.language.stems import stem
from problems.maths.core import tree as t
from problems.maths.parsing.context import ANYTHING
from problems.maths.parsing.number_words import join_number_words
from problems.maths.parsing.tokens import Cursor, Token, tokenise

LENGTHS = frozenset({"mm", "cm", "dm", "m", "km", "in", "ft", "yd", "mi"})
_LONGEST_NAME = 3  # words
_RAISED = re.compile(r"[²³]|\^[23]")
_SUPERSCRIPTS = str.maketrans("23", "²³", "^")
_PUNCTUATION = re.compile(r"[,;:](?!\d)|[¿(]")
_PHRASE = re.compile(r"[^\W\d_²³]+(?:['’][^\W\d_]+)?(?:-[^\W\d_]+)*|[^\s-]")


@dataclass(frozen=True)
class Numeral:
    node: t.Node
    start: int
    end: int


@dataclass(frozen=True)
class Name:
    """What is counted. `noun` is the same for every way of writing it, and `rest` is the text that follows."""

    noun: str = ""
    written: str = ""
    rest: str = ""


def cues_of(language: Language) -> Cues:
    return Cues(language, "stories")


def sentences_of(text: str, language: Language) -> list[str]:
    """The full stop of "Mr. Lee" ends none."""
    for _, end in reversed(cues_of(language).spans("titles", text)):
        text = text[:end] + text[end + 1 :]
    return sentences(text)


def clause_spans(sentence: str, numbers: list[Numeral], language: Language) -> list[tuple[int, int]]:
    joins = [start for start, _ in cues_of(language).spans(("clause_starts", "asking"), sentence)]
    cuts = {0, len(sentence), *joins, *(found.end() for found in _PUNCTUATION.finditer(sentence))}
    return list(pairwise(sorted(cut for cut in cuts if not any(each.start < cut < each.end for each in numbers))))


def tokens_of(text: str, language: Language) -> list[Token]:
    return join_number_words(Cursor(tokenise(text, language, ANYTHING), language, ANYTHING))


def numerals(sentence: str, language: Language) -> Iterator[Numeral]:
    """Each written number: 12, twelve, 3/4, 1 1/2, 20%, -5. A time of day and an ordinal are none."""
    cues, tokens, at = cues_of(language), tokens_of(sentence, language), 0
    while at < len(tokens):
        first = tokens[at]
        node, length = _number_at(tokens[at : at + 4])
        at += length
        if node is None:
            continue
        start, end = first.start, tokens[at - 1].end
        if (
            isinstance(node, t.Frac)
            and cues.ends("coin_or_part", first.text)
            and not cues.starts("after_a_part", sentence[end:])
        ):
            node, end = node.left, start + len(sentence[start:end].rsplit(maxsplit=1)[0])
        if isinstance(node, t.Frac) and t.evaluate(node.left) != 1 and cues.ends("one_part", first.text):
            node, end = node.left, start + len(sentence[start:end].rsplit(maxsplit=1)[0])  # "186 fourth graders".
        before, after = sentence[:start], sentence[end:]
        if _is_of_a_time(before, first.text, after, cues) or _is_ordinal(first, after, cues):
            continue
        if first.text in "²³" or before.endswith("^") or cues.ends("of_a_game", before + first.text):
            continue
        if first.text.isalpha() and t.evaluate(node) == 1 and cues.ends("before_pronoun", before):
            continue
        if cues.starts("percent", after):
            node, end = t.Percent(node), end + cues.spans("percent", after)[0][1]
        if sign := re.search(r"(?:^|(?<=\s))[-−]([$£€]?)$", before):
            node, start = t.Neg(node), start if sign[1] else start - 1  # The sign of the money is left to be read.
        elif cues.ends("negative", before):
            node, start = t.Neg(node), cues.spans("negative", before)[-1][0]
        elif cues.starts("below_zero", after):
            node = t.Neg(node)
        yield Numeral(node, start, end)


def _is_of_a_time(before: str, number: str, after: str, cues: Cues) -> bool:
    """Of 9:30, 4 pm or June 5, though not of the ratio 2:9."""
    is_clock = re.match(r":\d\d(?!\d)", after) or (len(number) == 2 and re.search(r"\d:$", before))
    if is_clock and not cues.within("ratio", before + after):
        return True
    is_day = number.isdigit() and len(number) <= 2
    is_date = is_day and (cues.ends("month", before) or cues.starts("month_after_day", after))
    return is_date or cues.starts("time_of_day", after)


def _number_at(tokens: list[Token]) -> tuple[t.Node | None, int]:
    match [token.node or token.text for token in tokens]:
        case [t.Num() as whole, t.Num() as top, "/", t.Num() as bottom] if top.value < bottom.value:
            return t.Mixed(int(whole.value), int(top.value), int(bottom.value)), 4
        case [t.Num() as top, "/", t.Num() as bottom, *_] if bottom.value:
            return t.Frac(top, bottom), 3
        case [t.Num() as whole, t.Frac(t.Num() as top, t.Num() as bottom), *_] if len(tokens[1].text) == 1:
            return t.Mixed(int(whole.value), int(top.value), int(bottom.value)), 2
    return tokens[0].node, 1


def _is_ordinal(token: Token, after: str, cues: Cues) -> bool:
    """The 4 of "4th", and "a third day" as against "a third of"."""
    if after[:1].isalpha() and cues.starts("ordinal", after):
        return True
    may_be_one = isinstance(token.node, t.Frac) and cues.is_all("may_be_ordinal", token.text)
    return may_be_one and not cues.starts(("of", "after_a_share"), after)


def name_at(text: str, language: Language) -> Name:
    """The thing that `text` begins by naming: the "red pens" of "more red pens than Al"."""
    cues, small = cues_of(language), phrases(language, "stories", "small_words")
    taken: list[re.Match[str]] = []
    for found in _PHRASE.finditer(text):
        word = plain(found[0])
        if not taken and cues.is_exactly("before_noun", word):
            continue
        is_a_verb = cues.is_exactly("only_verbs", word) or (taken and cues.is_exactly("verbs", word))
        if word in small or not word[0].isalpha() or is_a_verb:
            break
        taken.append(found)
        is_head = cues.is_exactly(("plural", "collective"), word) and "'" not in found[0].replace("’", "'")
        if (
            is_head
            or unit_of(word, language)
            or len(taken) == _LONGEST_NAME
            or language.lexicon("stories").get("noun_first")
        ):
            break
    if (
        not taken
        or cues.is_exactly("stand_in", taken[-1][0])
        or (len(taken) == 1 and cues.is_exactly("verbs", taken[0][0]))
    ):
        return Name(rest=text)
    name = Name(noun_of(taken[-1][0], language), text[taken[0].start() : taken[-1].end()], text[taken[-1].end() :])
    return _in_full(name, language) if name.noun in measures(language) else name


def _in_full(name: Name, language: Language) -> Name:
    """A unit with its power, and with what follows its slash: square feet, cm³, km/h."""
    powers = table(language, "units", "power_before") | table(language, "units", "power_after")
    raised = _RAISED.match(name.rest)
    after = "".join(words(name.rest)[:1]) if language.lexicon("stories").get("noun_first") else ""
    power = powers.get(plain(after)) or powers.get(plain(name.written.split()[0]))
    if name.noun in LENGTHS and (raised or power):
        sign = raised[0].translate(_SUPERSCRIPTS) if raised else "²³"[(power or 2) - 2]
        written = raised[0] if raised else f" {after}" * (plain(after) in powers)
        name = Name(name.noun + sign, name.written + written, name.rest[len(written) :])
    under = name_at(name.rest[1:], language) if name.rest.startswith("/") else Name()
    if under.noun in measures(language):
        return Name(f"{name.noun}/{under.noun}", f"{name.written}/{under.written}", under.rest)
    return name


def unit_of(word: str, language: Language) -> str:
    is_word = word in phrases(language, "stories", "small_words") or word in phrases(language, "units", "also_words")
    return "" if is_word else table(language, "units", "names").get(word, "")


@lru_cache(maxsize=8192)
def noun_of(word: str, language: Language) -> str:
    """A unit's symbol, or else the word's stem."""
    word = plain(re.sub(r"['’]s$", "", word))
    singular = table(language, "stories", "irregular").get(word, word)
    return unit_of(singular, language) or stem(
        re.sub(language.lexicon("stories")["plural_ending"], "", singular), language
    )


def nouns_in(text: str, language: Language) -> frozenset[str]:
    """The words of `text` that tell one amount from another."""
    small = phrases(language, "stories", "small_words") - phrases(language, "stories", "telling")
    return frozenset(noun_of(word, language) for word in words(text) if plain(word) not in small)


@cache
def kinds(language: Language) -> dict[str, str]:
    """For a noun, the kind of thing that it is: a friend is a person."""
    return {noun_of(word, language): kind for word, kind in table(language, "stories", "kinds").items()}


@cache
def measures(language: Language) -> frozenset[str]:
    """The nouns that are units."""
    return frozenset({*table(language, "units", "names").values(), *(unit + sign for unit in LENGTHS for sign in "²³")})


def full_name(unit: str, language: Language) -> str:
    """In the plural; empty if it has none."""
    names = sorted(word for word, named in table(language, "units", "names").items() if named == unit)
    return max((word for word in names if cues_of(language).is_exactly("plural", word)), key=len, default="")
