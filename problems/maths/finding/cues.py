"""The lexicon's cue phrases as patterns over a run of tokens, and what a problem's text tells a reader."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise

from problems.maths.language import Language
from problems.maths.reading.context import Expecting
from problems.maths.reading.phrases import any_of, phrases
from problems.maths.reading.statements import scan
from problems.maths.reading.tokens import Token
from problems.maths.tree import evaluate, is_literal, walk
from problems.maths.values import Number, Value, trees_in

_LONGEST_CUE = 6


def said(tokens: list[Token]) -> str:
    return " ".join([token.text for token in tokens])


def stem(word: str) -> str:
    return word.removesuffix("s").removesuffix("e")[:5]


class Cues:
    """Tests of a stretch of words against the entries of the `answers` lexicon."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.common = self._phrases("common")
        self.mathematical = {stem(word) for word in self._phrases("mathematical")}
        self._patterns: dict[tuple[str, ...], re.Pattern[str]] = {}

    def _phrases(self, name: str) -> frozenset[str]:
        return phrases(self._language, "answers", name)

    def _pattern(self, *names: str) -> re.Pattern[str]:
        if names not in self._patterns:
            self._patterns[names] = re.compile(any_of([phrase for name in names for phrase in self._phrases(name)]))
        return self._patterns[names]

    def within(self, words: str, *names: str) -> bool:
        return bool(words and self._pattern(*names).search(words))

    def starts(self, words: str, name: str) -> bool:
        return bool(self._pattern(name).match(words))

    def ending(self, words: str, *names: str) -> tuple[str, str]:
        """Which of `names` has the longest phrase that `words` ends with, and the phrase."""
        last = words.split(" ")[-_LONGEST_CUE:]
        for start in range(len(last)):
            phrase = " ".join(last[start:])
            for name in names:
                if phrase in self._phrases(name):
                    return name, phrase
        return "", ""

    def in_turn(self, words: str, *names: str) -> list[str]:
        """Which of `names` each cue in `words` belongs to, in order."""
        found = self._pattern(*names).findall(words) if words else []
        return [next(name for name in names if phrase in self._phrases(name)) for phrase in found]

    def unhedged(self, words: str) -> str:
        """`words` without the "about" or "like" at their end, unless it is part of a cue such as "what about"."""
        while True:
            name, phrase = self.ending(words, "hedges", "offers")
            if name != "hedges" or not phrase:
                return words
            words = words.removesuffix(phrase).rstrip(" ")


@cache
def cues_of(language: Language) -> Cues:
    return Cues(language)


@dataclass(frozen=True)
class Topic:
    """A problem's words, those of its last sentence, its numbers, each number with the word after it, whether
    it is about time, the thing it asks us to count, and any "n = 4" that it gives."""

    stems: frozenset[str]
    asked: frozenset[str]
    numbers: frozenset[Fraction]
    pairs: frozenset[tuple[str, str]]
    timed: bool
    counted: str
    assigned: frozenset[Value]


@lru_cache(maxsize=512)
def topic_of(problem: str, language: Language) -> Topic:
    tokens, found = scan(problem, language, Expecting())
    common = cues_of(language).common
    start = max((at for at, token in enumerate(tokens[:-2]) if token.text in ".?!"), default=0)

    def stems(among: list[Token]) -> frozenset[str]:
        words = [word for token in among if token.is_word for word in token.text.split()]
        return frozenset(stem(word) for word in words if word not in common)

    pairs = {
        (token.text, stem(after.text))
        for token, after in pairwise(tokens)
        if token.node and after.is_word and after.text not in common
    }
    numbers = frozenset(size for mention in found for size in numbers_in(mention.value))
    timed = any(token.text in phrases(language, "answers", "about_time") for token in tokens)
    counted = re.findall(rf"{any_of(phrases(language, 'answers', 'counts'))} (\w+)", said(tokens)) or [""]
    assigned = frozenset(m.value for m in found if isinstance(m.value, Number) and m.value.name and len(found) > 1)
    return Topic(stems(tokens), stems(tokens[start:]), numbers, frozenset(pairs), timed, stem(counted[-1]), assigned)


def numbers_in(value: Value) -> list[Fraction]:
    """Every number written in `value`, with and without its sign."""
    sizes = (evaluate(part) for tree in trees_in(value) for part in walk(tree) if is_literal(part))
    return [size for size in sizes if size is not None]
