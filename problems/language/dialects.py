"""Putting the tutor's sentences in the words that a problem's own book would use: "brackets" for "parentheses"."""

import re
from functools import cache, lru_cache

from problems.language.cues import Cues, any_of
from problems.language.pack import Language
from problems.language.phrases import plain


def as_in(problem: str, text: str, language: Language, *, message: str = "") -> str:
    """`text` in the dialect of `problem`. What it quotes is kept, as is any word of the problem or of their message."""
    for name in _dialects_of(problem, language):
        if not _pattern(name, "unless", language).search(plain(text)):
            text = _reworded(text, f"{problem} {message}".lower(), name, language)
    return text


@lru_cache(maxsize=1024)
def _dialects_of(problem: str, language: Language) -> tuple[str, ...]:
    names = language.lexicon("dialects")
    return tuple(name for name in names if _pattern(name, "marks", language).search(plain(problem)))


@cache
def _pattern(name: str, part: str, language: Language) -> re.Pattern[str]:
    return Cues(language, "dialects").pattern_of(language.lexicon("dialects")[name].get(part, ()))


def _reworded(text: str, known: str, name: str, language: Language) -> str:
    theirs = language.lexicon("dialects")[name]["words"]

    def swap(found: re.Match[str]) -> str:
        ours = found[0].lower()
        if ours not in theirs or ours.removesuffix("s") in known:
            return found[0]
        return theirs[ours][0].upper() + theirs[ours][1:] if found[0][0].isupper() else theirs[ours]

    return re.sub(f"“[^”]*”|{any_of(theirs)}", swap, text, flags=re.IGNORECASE)
