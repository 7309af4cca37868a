"""The words that carry meaning in a message, and the sentence of a problem that asks."""

from functools import lru_cache, reduce

from problems.language.cues import Cues, sentences, words
from problems.language.pack import Language
from problems.language.stems import stem
from problems.maths.parsing.stretches import stretches


@lru_cache(maxsize=1024)
def content_words(text: str, language: Language) -> frozenset[str]:
    kept = words(Cues(language, "working").without("filler", text))
    return frozenset(stem(word, language) for word in kept if len(word) > 1)


def told_in(text: str, language: Language) -> frozenset[str]:
    """Its content words, less those that only join clauses."""
    return content_words(Cues(language, "working").without("joins", text), language)


def without_maths(text: str, language: Language) -> str:
    return reduce(lambda rest, each: rest.replace(each.text, " ", 1), stretches(text, language), text)


def last_question(text: str) -> str:
    """The sentence that says what is wanted."""
    said = sentences(text)
    return next((sentence for sentence in reversed(said) if sentence.endswith("?")), "".join(said[-1:]))
