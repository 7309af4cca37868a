"""A question about the work in hand, read from a message: why we take a step, or where a number is from."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from problems.language.cues import Cues, sentences
from problems.language.pack import Language
from problems.language.phrases import NUMERAL
from problems.maths.core import tree as t
from problems.maths.working.content import content_words
from problems.maths.working.ideas import NAMING_OPERATIONS, operations_named

Wants = Literal["origin", "meaning", "purpose"]
_WANTS: tuple[Wants, ...] = ("origin", "meaning", "purpose")
_TRAILING_ZEROS = re.compile(r"(?<=[.,]\d)0$|[.,]00?$")


@dataclass(frozen=True)
class Query:
    """Its numbers, operations and words tell which step is meant. With none, it is the one that they have come to."""

    wants: Wants
    numbers: tuple[str, ...]
    operations: frozenset[type[t.Binary]]
    words: frozenset[str]
    looks_back: bool = False
    would_rather: bool = False  # "Why not divide?" names what the step does not do.
    follows: str = ""  # What they said before they asked.

    @property
    def is_bare(self) -> bool:
        return not (self.numbers or self.operations or self.words)


def query_in(message: str, language: Language) -> Query | None:
    cues, outline = Cues(language, "queries"), NUMERAL.sub("#", message)
    found = [(spans[0], wants) for wants in _WANTS if (spans := cues.spans(wants, outline))]
    if not found:
        return None
    (start, end), wants = min(found)
    asked = "".join(sentences(outline[end:].replace("#", "0"))[:1])
    if cues.within("elsewhere", asked):
        return None
    would_rather = cues.within("rather", asked)
    asked = cues.without("rather", asked)
    asked = cues.before("own_view", asked) or asked
    numbers = numerals(message)[outline.count("#", 0, end) :][: asked.count("0")]
    if wants != "purpose" and not numbers:
        return None
    looks_back = cues.within("looking_back", outline[start:])
    query = replace(query_about(asked, language), wants=wants, numbers=tuple(numbers))
    return replace(query, looks_back=looks_back, would_rather=would_rather, follows=outline[:start])


def query_about(text: str, language: Language) -> Query:
    """Any question, as if it asked why of whatever it names."""
    rest = Cues(language, "working").without(NAMING_OPERATIONS, Cues(language, "queries").without("idle", text))
    operations = frozenset(operations_named(text, language))
    return Query("purpose", tuple(numerals(text)), operations, content_words(rest, language))


def numerals(text: str) -> list[str]:
    """Each as it would be written with no zeros after its last decimal, so that $9.60 is 9.6."""
    return [_TRAILING_ZEROS.sub("", each) for each in NUMERAL.findall(text)]
