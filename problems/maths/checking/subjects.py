"""A sign that is given in words. "Bigger" is > only when it is said of the first of the two numbers."""

import re
from fractions import Fraction

from problems.language.cues import Cues, any_of
from problems.language.phrases import NUMERAL, fold
from problems.maths.checking.find import mentions
from problems.maths.checking.finding.words import family_of
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v

_TURNED = {"<": ">", ">": "<"}
_A_PAIR = 2


def as_said_of_the_first(value: v.Value, message: str, question: Question) -> v.Value | None:
    """None where it is said of other numbers, as "65 is more than 7" is for 0.7 and 0.65."""
    key = v.content(question.key)
    if not (isinstance(key, v.Word) and key.text in _TURNED) or len(sizes := _compared(question)) != _A_PAIR:
        return value
    if isinstance(value, v.Region):
        sides = [t.evaluate(side) or 0 for clause in value.clauses for line in clause for side in t.children(line)]
        is_scaled = min(sides) * max(sizes) == max(sides) * min(sizes)
        return value if is_scaled or set(sides) & set(sizes) else None
    if not (isinstance(value, v.Word) and value.text in _TURNED) or _TURNED.keys() & set(message):
        return value
    language, text = question.language, fold(message)
    ways = next((ways for ways in family_of(value.text, language) if value.text in ways), [])
    subject = text[: said.start()] if (said := re.search(any_of(ways), text)) else ""
    named = [v.rational(each.value) for each in mentions(subject, language) if NUMERAL.search(subject)]
    if Cues(language, "answers").within("the_second", subject) or named[-1:] == [sizes[1]] != [sizes[0]]:
        return v.Word(_TURNED[value.text])
    return value if named[-1:] in ([], [sizes[0]]) else None


def _compared(question: Question) -> list[Fraction]:
    told = (each.value for each in mentions(question.instructions.text, question.instructions.language))
    return [size for each in told for item in v.items_of(each) if (size := v.rational(item)) is not None]
