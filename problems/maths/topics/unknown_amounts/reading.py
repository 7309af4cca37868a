"""The puzzles that a story's words may pose. Each uses every number of the story."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations, product

from problems.language.cues import Cues, words
from problems.language.phrases import plain, table
from problems.maths.core import tree as t
from problems.maths.stories.prose import noun_of, numerals, sentences_of
from problems.maths.stories.quantities import MONEY, Quantity, Role
from problems.maths.stories.quantity_reader import quantities_in
from problems.maths.topics.unknown_amounts.puzzle import Puzzle, Share, Tie

_MOST_IN_A_ROW = 5
_MOST_COMPARISONS = 2
_LONGEST_QUOTE = 100  # characters


@dataclass(frozen=True)
class Comparison:
    """One amount told by way of another. `own` are the words of the one, and `reference` those of the other."""

    share: Share
    own: frozenset[str]
    reference: frozenset[str]


@dataclass(frozen=True)
class _Thing:
    name: str
    worth: Fraction
    words: frozenset[str]


class Reader:
    def __init__(self, text: str, cues: Cues) -> None:
        self.text, self.cues, self.language = text, cues, cues.language
        self.comparisons: list[Comparison] = []
        self.amounts: list[Quantity] = []
        for sentence in sentences_of(text, self.language):
            self._read(sentence)

    def puzzles(self) -> Iterator[Puzzle]:
        if self.cues.within("consecutive", self.text):
            yield from self._in_a_row()
        elif len(self.comparisons) <= _MOST_COMPARISONS:
            yield from self._of_worth()
            yield from self._of_amounts()

    def _read(self, sentence: str) -> None:
        """In "3 more than twice another" two numbers make one comparison."""
        last: Quantity | None = None
        for quantity in quantities_in(sentence, self.language):
            size, role = _size(quantity), self._role(quantity, sentence)
            if role is Role.AMOUNT:
                last = None
                self.amounts += [] if size == 1 and not quantity.noun.startswith(MONEY) else [quantity]
                continue
            share = Share(times=size) if role is Role.TIMES else Share(more=size if role is Role.MORE else -size)
            told = sentence if len(sentence) < _LONGEST_QUOTE else quantity.clause
            made = Comparison(replace(share, told=told.strip(" .")), quantity.words, quantity.reference)
            if role is Role.TIMES and last and last.role in (Role.MORE, Role.FEWER) and last.clause == quantity.clause:
                first = self.comparisons.pop()
                made = replace(
                    first, share=replace(first.share, times=size), reference=first.reference | made.reference
                )
            self.comparisons.append(made)
            last = quantity

    def _role(self, quantity: Quantity, sentence: str) -> Role:
        if quantity.role is Role.SHARE:
            return Role.TIMES if quantity.compares and isinstance(quantity.number, t.Frac) else Role.AMOUNT
        ends = (each.end for each in numerals(sentence, self.language) if each.node == quantity.number)
        is_multiple = quantity.role is Role.AMOUNT and all(self.cues.starts("times", sentence[end:]) for end in ends)
        return Role.TIMES if is_multiple and self.cues.within("times", quantity.clause) else quantity.role

    def _in_a_row(self) -> Iterator[Puzzle]:
        sizes = [_size(each) for each in self.amounts]
        if self.comparisons or len(sizes) != 2 or not self.cues.within("together", self.text):
            return
        gap = 2 if self.cues.within("every_other", self.text) else 1
        for count, total in (sizes, sizes[::-1]):
            if count in range(2, _MOST_IN_A_ROW + 1):
                yield Puzzle(tuple(Share(more=Fraction(gap * at)) for at in range(int(count))), total, in_a_row=True)

    def _of_amounts(self) -> Iterator[Puzzle]:
        shares = [each.share for each in self.comparisons]
        sizes = [_size(each) for each in self.amounts if not self._counts_the_amounts(each)]
        gaps = [each for each in self.amounts if self.cues.within("apart", each.clause)]
        is_summed = self.cues.within("together", self.text)
        if not shares and len(sizes) == 2 and len(gaps) == 1 and is_summed:
            gap = _size(gaps[0])
            yield Puzzle((Share(), Share(more=gap, told=gaps[0].clause)), sum(sizes) - gap)
        elif len(shares) == len(sizes) == len(gaps) == 1 and shares[0].times > 1:
            yield Puzzle((Share(), *shares), sizes[0], Tie.GAP)
        elif len(shares) == 2 and not sizes:
            for scaled, shifted in permutations(shares):
                if scaled.times > 1 and not scaled.more and shifted.times == 1:
                    yield Puzzle((Share(), scaled), abs(shifted.more), Tie.GAP)
        elif shares and len(sizes) == 1 and is_summed:
            yield from (Puzzle((Share(), *chain), sizes[0]) for chain in self._chains())

    def _counts_the_amounts(self, quantity: Quantity) -> bool:
        """The two of "the sum of two numbers"."""
        has_others = len(self.amounts) > 1
        return has_others and quantity.noun != MONEY and _size(quantity) == max(2, len(self.comparisons) + 1)

    def _chains(self) -> Iterator[tuple[Share, ...]]:
        """Of two comparisons, both are with the first amount, or one is with what the other gives."""
        if len(self.comparisons) == 1:
            yield (self.comparisons[0].share,)
            return
        for inner, outer in permutations(self.comparisons):
            common = inner.own & outer.own
            onto = (outer.reference & inner.own) - inner.reference - common
            is_of_a_pronoun = (
                not (inner.reference - inner.own - outer.own) or not outer.reference - outer.own - inner.own
            )
            if onto:
                a, b = inner.share, outer.share
                yield a, replace(b, times=a.times * b.times, more=a.more * b.times + b.more)
            elif inner is self.comparisons[0] and ((inner.reference & outer.reference) - common or is_of_a_pronoun):
                yield inner.share, outer.share

    def _of_worth(self) -> Iterator[Puzzle]:
        for things, rest, unit in self._kinds_of_thing():
            for first, second in permutations(things):
                ours = Share(things=first.name, worth=first.worth)
                for other, total in self._second_amounts(first, second, rest, unit):
                    theirs = replace(other, things=second.name, worth=second.worth)
                    yield Puzzle((ours, theirs), total, Tie.WORTH, unit)

    def _second_amounts(
        self, first: _Thing, second: _Thing, rest: Sequence[Quantity], unit: str
    ) -> Iterator[tuple[Share, Fraction]]:
        if not self.comparisons and len(rest) == 2 and first.worth > second.worth:
            count, total = sorted(rest, key=lambda each: (each.things == unit, _size(each)))
            if count.noun != MONEY:
                yield Share(Fraction(-1), _size(count)), _size(total)
        elif len(self.comparisons) == len(rest) == 1:
            reference = self.comparisons[0].reference
            if len(reference & first.words) >= len(reference & second.words):
                yield self.comparisons[0].share, _size(rest[0])

    def _kinds_of_thing(self) -> Iterator[tuple[Sequence[_Thing], Sequence[Quantity], str]]:
        """Two things of known worth, the story's other numbers, and what worth is measured in."""
        for name, unit in (("coins", MONEY), ("legs", "legs"), ("wheels", "wheels")):
            things = self._commonly_known(name)
            measured = [each for each in self.amounts if each.noun in (unit, noun_of(unit, self.language), "cents")]
            if len(things) == 2 and len(measured) == 1:
                in_dollars = measured[0].noun == MONEY
                things = [replace(each, worth=each.worth / 100) for each in things] if in_dollars else things
                yield things, self.amounts, measured[0].things
        for a, b in product(self.amounts, repeat=2):
            rest = [each for each in self.amounts if each is not a and each is not b]
            totals = [each for each in rest if each.noun == a.noun and _size(each) > _size(b)]
            if a.noun == b.noun != "" and _size(a) < _size(b) and len(totals) == 1:
                yield [_Thing("", _size(each), each.words) for each in (a, b)], rest, totals[0].things

    def _commonly_known(self, name: str) -> list[_Thing]:
        known = {noun_of(word, self.language): size for word, size in table(self.language, "stories", name).items()}
        said = {noun_of(word, self.language): plain(word) for word in sorted(words(self.text), key=len)}
        return [_Thing(word, Fraction(known[noun]), frozenset({noun})) for noun, word in said.items() if noun in known]


def _size(quantity: Quantity) -> Fraction:
    return t.evaluate(quantity.number) or Fraction(0)
