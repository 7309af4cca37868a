"""A child's typing as plain words, and the lists that each language's triage files write over those words."""

import re
import unicodedata
from collections import Counter
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any

from problems.language import phrases
from problems.language.cues import Cues
from problems.language.pack import DEFAULT, get_language, language_codes

_TOKEN = re.compile(rf"[^\W\d_]+|{phrases.NUMERAL.pattern}|[+*/=×÷^%<>]|-(?![^\W\d_]{{2}})|^[?¿]+$")
# The normaliser takes these for signs. In a sentence they are pauses, which must not part "dad" from "hits me".
_PAUSE = re.compile("[–—‒‐‑·•]")
_DISGUISED = re.compile(r"(?<=[a-z])[013!*@$](?=[a-z]{2})|(?<=[a-z]{2})[013!*@$](?=[a-z])")
_LOOKS_LIKE = {"0": "o", "1": "i", "3": "e", "!": "i", "*": "i", "@": "a", "$": "s"}
_STRETCHED = re.compile(r"(.)\1{2,}")
_NEAR_ENOUGH = 0.84


@cache
def codes() -> tuple[str, ...]:
    """The languages that have triage data."""
    return tuple(code for code in language_codes() if get_language(code).has("triage/words"))


def code_for(language_code: str) -> str:
    return language_code if language_code in codes() else DEFAULT


def data(code: str, topic: str) -> dict[str, Any]:
    return get_language(code).lexicon(f"triage/{topic}")


def has_embeddings(code: str) -> bool:
    return get_language(code).has_embeddings


@lru_cache(maxsize=4096)
def plain(message: str, code: str) -> str:
    """Lower-case words without accents or punctuation, respelt, with `#` for each number and `+` for each sign."""
    text = phrases.plain(_PAUSE.sub(" ", message))
    text = unicodedata.normalize("NFKD", text).casefold()  # ² and ½ become digits
    text = _DISGUISED.sub(lambda found: _LOOKS_LIKE[found[0]], text)
    return " ".join(_plain_token(token, code) for token in _TOKEN.findall(text))


def lists(code: str) -> Cues:
    return Cues(get_language(code), "triage/words")


@cache
def word_list(name: str, code: str) -> re.Pattern[str]:
    return lists(code).pattern(name)


@lru_cache(maxsize=16384)
def kinds(word: str, code: str) -> tuple[str, ...]:
    """Which of the lists named under `kinds` hold this one word."""
    return tuple(kind for kind in data(code, "words")["kinds"] if word_list(kind, code).fullmatch(word))


def is_schoolwork(text: str, code: str) -> bool:
    """Whether these plain words are all numbers, maths words and the little words that join them."""
    return all(_is_schoolwork(word, code) for word in text.split())


@lru_cache(maxsize=1024)
def written_in(message: str, code: str) -> str:
    """The language with most of its little words in the message. It is that of the lesson, `code`, in a tie."""
    votes = Counter(each for word in plain(message, code).split() for each in _languages_of(word))
    return max(codes(), key=lambda each: (votes[each], each == code))


def unpadded(text: str, code: str) -> str:
    """Plain words, less the "um" and "miss" at either end. A message of nothing else stays whole."""
    return _padding(code).sub("", f" {text} ").strip() or text


def without(unwanted: re.Pattern[str], text: str) -> str:
    return " ".join(unwanted.sub(" ", text).split())


@cache
def _padding(code: str) -> re.Pattern[str]:
    word = word_list("padding", code).pattern
    return re.compile(rf"^(?: {word})+|(?: {word})+ $")


@lru_cache(maxsize=16384)
def _is_schoolwork(word: str, code: str) -> bool:
    return bool(word_list("schoolwork", code).fullmatch(word))


@lru_cache(maxsize=16384)
def _languages_of(word: str) -> tuple[str, ...]:
    return tuple(code for code in codes() if word_list("little", code).fullmatch(word))


def _plain_token(token: str, code: str) -> str:
    if token[0].isdigit():
        return "#"
    if token[0].isalpha():
        return _respell(token, code)
    return "?" if token[0] in "?¿" else "+"


@lru_cache(maxsize=16384)
def _respell(word: str, code: str) -> str:
    spellings = _spellings(code)
    doubled, single = _STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word)
    for candidate in (word, doubled, single):
        if candidate in spellings:
            return spellings[candidate]
    if 6 <= len(single) <= 16:
        hard_words = [hard for hard in data(code, "spellings")["hard_words"] if hard[0] == single[0]]
        return next(iter(get_close_matches(single, hard_words, n=1, cutoff=_NEAR_ENOUGH)), single)
    return single


@cache
def _spellings(code: str) -> dict[str, str]:
    spellings = data(code, "spellings")["spellings"]
    return {word: word for word in spellings} | {
        typed: word for word, variants in spellings.items() for typed in variants.split()
    }
