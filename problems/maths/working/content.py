"""The words that carry meaning in a message, and the sentence of a problem that asks."""

from functools import lru_cache

from problems.language.cues import Cues, sentences, words
from problems.language.pack import Language
from problems.language.stems import stem


@lru_cache(maxsize=1024)
def content_words(text: str, language: Language) -> frozenset[str]:
    kept = words(Cues(language, "working").without("filler", text))
    return frozenset(stem(word, language) for word in kept if len(word) > 1)


def told_in(text: str, language: Language) -> frozenset[str]:
    """Its content words, less those that only join clauses."""
    return content_words(Cues(language, "working").without("joins", text), language)


def last_question(text: str) -> str:
    """The sentence that says what is wanted."""
    said = sentences(text)
    return next((sentence for sentence in reversed(said) if sentence.endswith("?")), "".join(said[-1:]))
