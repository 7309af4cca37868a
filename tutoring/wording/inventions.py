"""Numbers in a model's reply that come from nowhere. We cannot check a sentence in words, but we can check these."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import permutations

from problems.language.cues import Cues
from problems.maths.checking.find import mentions
from problems.maths.core import tree as t
from problems.maths.core import values as v
from tutoring.wording.reading import is_question

_FAMILIAR = frozenset(map(Fraction, (*range(13), 100, 1000)))


def invents_a_number(said: Iterable[str], setting: str, cues: Cues) -> bool:
    """Whether it states one that is neither in the `setting` nor one operation from those so far.

    An example of its own may have any numbers, and an equation has been checked.
    """
    known = _numbers_in(setting, cues)
    for sentence in said:
        if cues.within("likening", sentence):
            return False
        stated = _numbers_in(sentence, cues)
        if "=" in sentence:
            known |= stated
        for number in () if is_question(sentence) else sorted(stated - known - _FAMILIAR):
            if not _follows(number, known, stated & _FAMILIAR):
                return True
            known.add(number)
    return False


def _numbers_in(text: str, cues: Cues) -> set[Fraction]:
    trees = (tree for found in mentions(text, cues.language) for side in found.sides for tree in v.trees_in(side))
    return {part.value for tree in trees for part in t.walk(tree) if isinstance(part, t.Num)}


def _follows(number: Fraction, known: set[Fraction], familiar: set[Fraction]) -> bool:
    """From a known number: by its digits, with another, or with a `familiar` one from the same sentence."""
    if any(number in _parts_of(each) for each in known):
        return True
    pairs = (pair for pair in permutations(known | familiar, 2) if not known.isdisjoint(pair))
    return any(number in (a + b, a - b, a * b, a * b / 100, b and a / b) for a, b in pairs)


def _parts_of(number: Fraction) -> set[Fraction]:
    """Of 504: 500, 50.4 and 50 tens."""
    powers = [Fraction(10) ** power for power in range(-3, 4)]
    shifted = {number * power for power in powers} | {Fraction(number // power) for power in powers}
    return shifted | {number // power % 10 * power for power in powers} | {number % power for power in powers}
