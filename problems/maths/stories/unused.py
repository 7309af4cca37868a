"""The parts of a story that a student can be pointed to, with no reading of how they fit together."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import permutations, starmap

from problems.maths.core import tree as t
from problems.maths.stories.prose import sentences_of
from problems.maths.stories.quantities import Quantity, Role
from problems.maths.stories.quantity_reader import quantities_in
from problems.maths.stories.story import Story

_FOR_A_CALCULATION = 2  # numbers


def opening(story: Story) -> str:
    """Its first sentences with two numbers, if their words tie the two together and the story has more."""
    told: list[str] = []
    stated: list[Quantity] = []
    for sentence in sentences_of(story.text, story.language)[:-1]:
        stated += _stated(quantities_in(sentence, story.language))
        told += [sentence] if stated else []
        if len(stated) >= _FOR_A_CALCULATION:
            break
    is_a_part = _FOR_A_CALCULATION == len(stated) < len(_stated(story.quantities))
    return " ".join(told) if is_a_part and any(starmap(_is_said_of, permutations(stated))) else ""


def unused(story: Story, lines: Iterable[t.Node]) -> Iterator[tuple[t.Node, str]]:
    """Of each sentence, the first number that shows in none of the lines, in any form; and that sentence."""
    parts = [part for line in lines for part in t.walk(line)]
    seen = {t.evaluate(part) for part in parts}
    # "Twice" may have been done by adding.
    seen |= {Fraction(2) for part in parts if isinstance(part, t.Add) and part.left == part.right}
    for sentence in sentences_of(story.text, story.language):
        stated = _stated(quantities_in(sentence, story.language))
        if left := [each.number for each in stated if seen.isdisjoint(_forms(each))]:
            yield left[0], sentence


def loose_ends(lines: Sequence[t.Equation]) -> Iterator[t.Equation]:
    """The lines before the last whose results no later line takes up, the latest first."""
    for at in reversed(range(len(lines) - 1)):
        if t.evaluate(lines[at].right) not in {t.evaluate(part) for later in lines[at + 1 :] for part in t.walk(later)}:
            yield lines[at]


def _is_said_of(amount: Quantity, other: Quantity) -> bool:
    """`other` is so much for each of `amount`, a share of it, or compared with it."""
    if amount.role is not Role.AMOUNT:
        return False
    if other.role is Role.AMOUNT:
        return amount.noun in other.per
    return not other.reference or not other.reference.isdisjoint({amount.noun, *amount.words})


def _stated(quantities: Iterable[Quantity]) -> list[Quantity]:
    return [each for each in quantities if not (each.implied or each.optional)]


def _forms(quantity: Quantity) -> set[Fraction]:
    """25% may be written as 25, 0.25, 75, 1.25 or a division by 4."""
    size = t.evaluate(quantity.number) or Fraction(0)
    if size.denominator == 1 and not isinstance(quantity.number, t.Percent):
        return {size}
    shares = {size, 1 - size, 1 + size}
    return shares | {100 * share for share in shares} | {Fraction(size.denominator)}
