"""Text that is set out by letters: the parts of a problem, of its key, or of a reply."""

import re
import unicodedata
from itertools import pairwise
from string import ascii_lowercase

from problems.language.cues import Cues
from problems.language.pack import Language
from problems.maths.core import limits

_MARK = re.compile(
    r"(?:^|(?<=[\s,;:?.]))(?:(?:part|parte|inciso) (?P<named>[a-h])\b(?: ?[):.,=]| is\b| es\b)?"
    r"|\((?P<enclosed>[a-h])\)|(?P<closed>[a-h])(?:\)|[.:](?=\s))|(?P<circled>[ⓐ-ⓗ]))",
    re.IGNORECASE,
)
_LOOSE_MARK = re.compile(r"(?:^|(?<=[\s,;]))(?P<loose>[a-h]) ?(?:=|:|is\b|es\b|(?= [$\d]))", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:^|(?<=[\s,;]))(?:\(?(i{1,3}|iv|v)\)|([1-9])[.)](?=\s))")
_NUMBERINGS = ("i", "ii", "iii", "iv", "v"), tuple("123456789")
_WIDE_GAP = re.compile(r"(?<=\d) {3,40}(?=[-−]?\d)")
_ONLY_NUMBERS = re.compile(r"[-−]?[\d./]{1,20}%?(?: {1,2}[-−]?[\d./]{1,20}%?){1,40}")
_BEFORE_A_NEGATIVE = re.compile(r" {1,2}(?=[-−])")
_SECOND_SOLUTION = re.compile(r"\b([a-z] ?[=<>≤≥] ?[-−]?[\d./]{1,20}) (?=[a-z] ?[=<>≤≥]=? ?[-−]?\d)")
_STOP, _COMMA = re.compile(r"[;\n]"), re.compile(r",(?=\s)")
_EDGES = " \n,;"


def lettered(text: str) -> tuple[str, dict[str, str]]:
    """What comes before "(a)", and the text of each part by its letter. It takes at least an (a) and a (b)."""
    marks: list[re.Match[str]] = []
    for mark in _marks(text, _MARK):
        if _letter(mark) == "a" and len(marks) < 2:
            marks = [mark]
        elif marks and _letter(mark) == ascii_lowercase[len(marks)]:
            marks.append(mark)
    parts = _cut(text, marks)
    return (text[: marks[0].start()].strip(), parts) if len(parts) > 1 and all(parts.values()) else (text, {})


def by_letter(message: str, letters: str, *, loosely: bool) -> dict[str, str]:
    """What a reply says under each of `letters` that it names. `loosely` takes "a is 4" and "b = 7" too."""
    marks = [mark for mark in _marks(message, _MARK) if _letter(mark) in letters]
    if loosely and not marks:
        marks = [mark for mark in _marks(message, _LOOSE_MARK) if _letter(mark) in letters]
    # "a 25% rise" opens with an article.
    is_article = len(marks) == 1 and marks[0].lastgroup == "loose" and marks[0][0].lower().strip() == "a"
    return {} if is_article else _cut(message, marks)


def opening_letter(message: str, letters: str) -> tuple[str, str] | None:
    """The letter and the rest of "b) 12"; and for "help with part b", the letter and the whole message."""
    marks = _marks(message, _MARK)
    if len(marks) != 1 or _letter(marks[0]) not in letters:
        return None
    rest = message[marks[0].end() :].strip(_EDGES)
    return _letter(marks[0]), rest if rest and not marks[0].start() else message


def letters_named(text: str) -> str:
    return "".join(map(_letter, _marks(text, _MARK)))


def in_pieces(text: str, count: int, language: Language) -> list[str]:
    """`text` as `count` answers in a row, or none if it does not fall into so many."""
    stops, commas = ([found.span() for found in pattern.finditer(text)] for pattern in (_STOP, _COMMA))
    for cuts in (stops, stops + commas + Cues(language, "answers").spans("and", text)):
        edges = [(0, 0), *sorted(cuts), (len(text), 0)]
        pieces = [piece for (_, start), (end, _) in pairwise(edges) if (piece := text[start:end].strip(_EDGES))]
        if len(pieces) == count:
            return pieces
    return []


def with_separators(text: str) -> str:
    """A list set out by numbers, by wide gaps, as "-8 -3 0" or as "x = 1/2 x = 4", with a mark between its items."""
    text = _BEFORE_A_NEGATIVE.sub("; ", text) if _ONLY_NUMBERS.fullmatch(text) else text
    return _SECOND_SOLUTION.sub(r"\1; ", _WIDE_GAP.sub("; ", unnumbered(text)))


def unnumbered(text: str) -> str:
    """ "1. 12 2. 30" or "(i) 12 (ii) 30" as the list "12; 30"."""
    marks = list(_NUMBERED.finditer(text)) if _NUMBERED.match(text) else []
    numbers = tuple(mark[1] or mark[2] for mark in marks)
    if len(marks) < 2 or not any(numbers == each[: len(numbers)] for each in _NUMBERINGS):
        return text
    return "; ".join(item.strip(_EDGES) for item in _NUMBERED.sub("\0", text).split("\0")[1:])


def _marks(text: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """The b) of "2(a + b)" closes a bracket, and is no mark."""
    found = pattern.finditer(text[: limits.MAX_CHARACTERS])
    return [mark for mark in found if text.rfind("(", 0, mark.start()) <= text.rfind(")", 0, mark.start())]


def _letter(mark: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", mark[mark.lastgroup or 0]).lower()


def _cut(text: str, marks: list[re.Match[str]]) -> dict[str, str]:
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    return {_letter(mark): text[mark.end() : end].strip(_EDGES) for mark, end in zip(marks, ends, strict=False)}
