"""A sentence with its maths taken out, so that phrases can be matched round the maths."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from problems.language.cues import Cues, sentences, words
from problems.language.pack import Language
from problems.maths.core import values as v
from problems.maths.parsing.context import Expecting
from problems.maths.parsing.stretches import Stretch, stretches

VALUE, STATEMENT = "#", "@"
_NO_MARKS = str.maketrans(VALUE + STATEMENT, "  ")


@dataclass(frozen=True)
class Outline:
    """In `text`, # stands for a value and @ for maths with a sign such as =. `maths` has each by its position."""

    sentence: str
    text: str
    maths: dict[int, Stretch]

    def between(self, start: int, end: int) -> list[int]:
        return [at for at in self.maths if start <= at < end]

    def said(self, start: int, end: int) -> str:
        """That part of the sentence, in the student's own characters."""
        first, last = (at + sum(len(self.maths[each].text) - 1 for each in self.between(0, at)) for at in (start, end))
        return self.sentence[first:last].strip(" ,")


def outlines(message: str, language: Language, expecting: Expecting) -> Iterator[Outline]:
    cues = Cues(language, "working")
    for sentence in sentences(message):
        cuts = [0, *(start for start, _ in cues.spans("breaks", sentence)), len(sentence)]
        for start, end in pairwise(cuts):
            yield outline_of(sentence[start:end], language, expecting)


def outline_of(sentence: str, language: Language, expecting: Expecting) -> Outline:
    cues = Cues(language, "working")
    text, read, maths = "", 0, {}
    for stretch in stretches(sentence, cues.language, expecting):
        read += len(stretch.gap) + len(stretch.text)
        text += stretch.gap.translate(_NO_MARKS)
        if _is_pronoun(stretch, cues):
            text += stretch.text
        else:
            maths[len(text)] = stretch
            text += STATEMENT if stretch.signs else VALUE
    return Outline(sentence, text + sentence[read:].translate(_NO_MARKS), maths)


def _is_pronoun(stretch: Stretch, cues: Cues) -> bool:
    """ "This one", "the two numbers", and the "half" of "half way"."""
    if stretch.text.isalpha() and cues.starts("way", stretch.after) and v.rational(stretch.value) == Fraction(1, 2):
        return True
    if not stretch.text.isalpha() or v.rational(stretch.value) not in (1, 2):
        return False
    if cues.ends("naming_a_letter", stretch.before) and words(stretch.after):
        return True  # "c is one can"
    return not (cues.ends("before_count", stretch.before) or cues.starts("after_count", stretch.after))
