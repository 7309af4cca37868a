"""Four options for a multiple-choice item."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from random import Random

from problems.maths import tree as t
from problems.maths.drills import keys
from problems.maths.drills.generate import Drill
from problems.maths.misconceptions import predict
from problems.maths.polynomial import Polynomial
from problems.maths.question import Question
from problems.maths.read import read

OPTIONS = 4

_FURTHEST = 200


def choices_for(drill: Drill, question: Question, random: Random) -> list[str]:
    """The key, what misconceptions would give, and near misses to make up the number, shuffled.

    All are written in the key's notation, so that neither its looks nor its place marks it out.
    """
    options = {drill.key: None}
    for answer in chain(_mistakes(drill, question), _near_misses(drill, random)):
        if text := keys.written(answer, drill.template.notation):
            options[text] = None
        if len(options) == OPTIONS:
            break
    return random.sample([question.language.decimals(text) for text in options], len(options))


def _mistakes(drill: Drill, question: Question) -> Iterator[Polynomial]:
    right = keys.size(drill.answer)
    for prediction in predict(question):
        answer = keys.as_polynomial(read(prediction.answer, question.language))
        if answer is None:
            continue
        wrong = keys.size(answer)
        # Among whole numbers, nobody is tempted by 53/7.
        if right is None or (wrong is not None and (wrong.denominator == 1 or not _is_whole(drill))):
            yield answer


def _is_whole(drill: Drill) -> bool:
    return drill.key.removeprefix("-").isdigit()


def _near_misses(drill: Drill, random: Random) -> Iterator[Polynomial]:
    """The answer with one of its numbers nudged, ever further, but never to zero or past it."""
    terms = drill.answer or {(): Fraction(0)}
    for reach in range(4, _FURTHEST):
        monomial, value = random.choice(list(terms.items()))
        nudged = value + _grain(value, drill.template.notation) * random.randint(-reach, reach)
        if nudged and nudged * value >= 0:
            yield terms | {monomial: nudged}


def _grain(value: Fraction, notation: str) -> Fraction:
    """The step between answers that look like `value`."""
    scale = 100 if notation == "percent" else 1
    if notation in ("fraction", "mixed") and value.denominator > 1:
        return Fraction(1, value.denominator)
    last_place = Fraction(1, 10 ** (t.decimal_places(scale * value) or 0))
    round_number = next(size for size in (10, 5, 1) if size == 1 or (scale * value) % (size * last_place) == 0)
    return round_number * last_place / scale
