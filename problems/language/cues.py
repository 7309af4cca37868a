"""The one phrase matcher: named lists from a lexicon file, and the sentences and clauses in which we look for them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from problems.language.pack import Language
from problems.language.phrases import lowered, plain, split

# One list, or several that are searched together.
Names = str | tuple[str, ...]

# A cue stands next to what it speaks of, so a longer reach would only cost time.
_REACH = 70
# The question mark of "3 × ? = 12" ends nothing.
_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<![-+×÷=] \?)[\"”')]*\s+(?![-+×÷=] )|\s*\n\s*")
_CLAUSE_END = re.compile(r"[,;:](?!\d)|[—–!?¡¿…]|\.(?!\d)|\s-\s(?=[^\W\d]{2})")
_LIST_NAME = re.compile(r"<([a-z_]+)>")
_NOT_PLAIN = re.compile(r"['’]\??|([^\x00-\x7f])")
# A phrase may begin or end with a sign, which needs no word boundary.
_START = r"(?<!\w(?=[\w ]))"
_END = r"(?!(?<=\w)\w)"
_FEW_WORDS = r" (?:\S+ ){0,3}"


@dataclass(frozen=True)
class Cues:
    """The lists of one lexicon file, matched as whole words. A list that the file lacks matches nothing.

    A list is a string of comma-separated phrases, or a sequence of regular expressions in which `<name>` stands for
    another list and ` ... ` for up to three words.

    Case never counts. Accents and apostrophes count only if `well_spelt`, which suits a model's or an author's text:
    there "sí" is not "si", nor "we're" "were".
    """

    language: Language
    topic: str | Path
    well_spelt: bool = False

    def within(self, name: Names, text: str) -> bool:
        return bool(_pattern(self, name).search(self._read(text)))

    def spans(self, name: Names, text: str) -> list[tuple[int, int]]:
        """Where these phrases stand in `text`."""
        return self._in_original([match.span() for match in _pattern(self, name).finditer(self._read(text))], text)

    def before(self, name: Names, text: str) -> str | None:
        """What precedes the first of these phrases, or None if there is none."""
        spans = self.spans(name, text)
        return lowered(text[: spans[0][0]]) if spans else None

    def since(self, name: Names, text: str) -> str:
        """What follows the last of these phrases; all of `text` if there is none."""
        spans = self.spans(name, text)
        return lowered(text[spans[-1][1] :] if spans else text)

    def starts(self, name: Names, text: str) -> bool:
        return bool(_pattern(self, name, r"[\s\"“'(¡¿)]*{}").match(self._read(text[:_REACH])))

    def ends(self, name: Names, text: str) -> bool:
        return bool(_pattern(self, name, r"{}[\s\"“'($£€:…]*$").search(self._read(text[-_REACH:])))

    def is_all(self, name: Names, text: str) -> bool:
        """Whether `text` is one of these phrases, punctuation aside."""
        return bool(_pattern(self, name, r"\W*{}\W*").fullmatch(self._read(text)))

    def is_exactly(self, name: Names, text: str) -> bool:
        return bool(_pattern(self, name).fullmatch(self._read(text)))

    def without(self, name: Names, text: str) -> str:
        """`text` in lower case, with a space for each of these phrases."""
        for start, end in reversed(self.spans(name, text)):
            text = f"{text[:start]} {text[end:]}"
        return lowered(text)

    def in_turn(self, names: tuple[str, ...], text: str) -> list[str]:
        """For each phrase in `text`, the first of `names` that has it."""
        return [_owner(self, names, match[0]) for match in _pattern(self, names).finditer(self._read(text))]

    def ending(self, names: tuple[str, ...], text: str) -> tuple[str, str]:
        """Which of `names` has the longest phrase at the very end of `text`, if any, and what precedes that phrase."""
        tail = text[-_REACH:]
        match = _pattern(self, names, r"{}\Z").search(self._read(tail)) if tail else None
        if not match or not match[0]:
            return "", text
        start, _ = self._in_original([match.span()], tail)[0]
        return _owner(self, names, match[0]), text[: start - len(tail)].rstrip(" ")

    def pattern(self, name: Names) -> re.Pattern[str]:
        """These phrases, for text that is already `plain`."""
        return _pattern(self, name)

    def pattern_of(self, expressions: Iterable[str]) -> re.Pattern[str]:
        """As `pattern`, for regular expressions that are kept elsewhere and refer to this file's lists."""
        return _compiled(self, _expanded(self, expressions), "{}")

    def _read(self, text: str) -> str:
        return lowered(text) if self.well_spelt else plain(text)

    def _in_original(self, spans: list[tuple[int, int]], text: str) -> list[tuple[int, int]]:
        """Positions in `text` as it was read, which may have lost characters, as positions in `text`."""
        if not spans or len(self._read(text)) == len(text):
            return spans
        origins = [at for at, character in enumerate(text) for _ in self._read(character)] + [len(text)]
        return [(origins[start], origins[end - 1] + 1 if end > start else origins[start]) for start, end in spans]


def any_of(options: Iterable[str]) -> str:
    """A pattern for any one of `options`, letter for letter and as whole words, the longest first."""
    return f"{_START}(?:{'|'.join(_literally(options)) or '(?!)'}){_END}"


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?", lowered(text))


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text.strip()) if re.search(r"\w", sentence)]


def in_sentences(text: str) -> list[str]:
    """Each with the quotes and the space that follow it, so that they can be joined again."""
    cuts = [0, *(found.end() for found in _SENTENCE_END.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(cuts) if text[start:end].strip()]


def clauses(sentence: str) -> list[str]:
    return [clause.strip() for clause in _CLAUSE_END.split(sentence) if re.search(r"\w", clause)]


def around(text: str, start: int, end: int) -> tuple[str, str]:
    """What stands before and after `text[start:end]` in its own sentence."""
    return _SENTENCE_END.split(text[:start])[-1], _SENTENCE_END.split(text[end:], maxsplit=1)[0]


@cache
def _pattern(cues: Cues, name: Names, frame: str = "{}") -> re.Pattern[str]:
    return _compiled(cues, _source(cues, name), frame)


@lru_cache(maxsize=4096)
def _owner(cues: Cues, names: tuple[str, ...], phrase: str) -> str:
    if len(names) == 1:
        return names[0]
    return next((name for name in names if _pattern(cues, name).fullmatch(phrase)), "")


def _compiled(cues: Cues, source: str, frame: str) -> re.Pattern[str]:
    if not cues.well_spelt:
        source = _NOT_PLAIN.sub(lambda found: re.escape(plain(found[1] or "")), source)
    return re.compile(frame.format(_START + source + _END))


def _source(cues: Cues, name: Names) -> str:
    lexicon = cues.language.lexicon(cues.topic)
    entries = [lexicon.get(each, []) for each in ([name] if isinstance(name, str) else name)]
    literal = [phrase for entry in entries if isinstance(entry, str) for phrase in split(entry)]
    expressions = [expression for entry in entries if not isinstance(entry, str) for expression in entry]
    return _expanded(cues, [*_literally(literal), *expressions])


def _expanded(cues: Cues, expressions: Iterable[str]) -> str:
    either = "|".join(list(expressions) or ["(?!)"]).replace(" ... ", _FEW_WORDS)
    return "(?:" + _LIST_NAME.sub(lambda match: _source(cues, match[1]), either) + ")"


def _literally(options: Iterable[str]) -> list[str]:
    longest_first = sorted(set(options), key=lambda option: (-len(option), option))
    return [re.escape(option) for option in longest_first]
