"""A problem as a topic's recogniser sees it."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from problems.language.cues import Cues
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches

_PROPORTION = re.compile(r"\b(\w{1,6}) ?: ?(\w{1,6}) ?= ?(\w{1,6}) ?: ?(\w{1,6})\b")
_GAP = re.compile(r"(?<=[/:])\?|(?<=[-+×÷] )\?|(?<!\S)\?(?= ?[-+×÷/:] ?\d)|_{1,9}|□")
_HAS_A_SIGN = re.compile(r" [-+=] |=")
GAP = t.Var("□")


@dataclass(frozen=True)
class Statement:
    """`amounts` are its stretches of maths in digits. In its `outline` each of them is #: "what is # of #?"."""

    question: Question
    amounts: tuple[Stretch, ...]
    outline: str
    has_gap: bool = False
    words: Path = Path()  # Those of the topic that is looking.

    @property
    def key(self) -> v.Value | None:
        return v.content(self.question.key)

    @property
    def numbers(self) -> tuple[t.Node, ...]:
        """Its amounts, if each is one written number."""
        numbers = tuple(amount.literal for amount in self.amounts if amount.literal)
        return numbers if len(numbers) == len(self.amounts) else ()

    @cached_property
    def parts(self) -> tuple[t.Node, ...]:
        """Its amounts, and all that they are made of: 3/4 has a 3 and a 4."""
        return tuple(part for amount in self.amounts for tree in v.trees_in(amount.value) for part in t.walk(tree))

    @property
    def numbers_spelled_or_not(self) -> tuple[t.Node, ...]:
        """With the five of "the first five multiples of 7"."""
        instructions = self.question.instructions
        return tuple(each.literal for each in stretches(instructions.text, instructions.language) if each.literal)

    @property
    def listed(self) -> tuple[t.Node, ...]:
        """Its amounts with any list taken apart, or else its options: if each has no letters."""
        given = [amount.value for amount in self.amounts] or [*self.question.expecting.options]
        items = [v.content(item) for value in given for item in v.items_of(value)]
        numbers = tuple(t.ungroup(item.tree) for item in items if isinstance(item, v.Number))
        return numbers if len(numbers) == len(items) else ()

    @property
    def lines(self) -> list[t.Node]:
        """The calculation that it sets, and any other maths in it that has a letter or a gap."""
        written = (v.tree_of(amount.value) for amount in self.amounts)
        lines = [tree for tree in written if tree and t.variables(tree)]
        if self.has_gap:
            lines = [t.substitute(line, {"n": GAP}) for line in lines]
        task = self.question.task
        return list(dict.fromkeys([t.ungroup(task), *lines] if task else lines))

    @property
    def cues(self) -> Cues:
        return Cues(self.question.instructions.language, self.words)

    def says(self, *names: str) -> bool:
        """Whether it has a phrase from each of these lists of the topic's words."""
        return all(self.cues.within(name, self.question.instructions.text) for name in names)

    def reads(self, name: str) -> bool:
        """Whether its outline has a phrase from this list."""
        return self.cues.within(name, self.outline)


@lru_cache(maxsize=64)
def statement_of(question: Question) -> Statement:
    written = question.instructions.text
    text = _PROPORTION.sub(r"\1/\2 = \3/\4", _GAP.sub("n", written))
    found = stretches(text, question.instructions.language)
    amounts = tuple(each for each in found if re.search(r"\d", each.text))
    read = "".join(each.gap + each.text for each in found)
    outline = "".join(each.gap + ("#" if each in amounts else each.text) for each in found) + text[len(read) :]
    return Statement(question, amounts, outline, has_gap=bool(_GAP.search(written)))


def with_its_capitals(maths: str, question: Question) -> str:
    """Letters are read in lower case, and said back as the problem has them: the A of A = bh."""
    return maths.translate(_capitals(question)) if _HAS_A_SIGN.search(maths) else maths


@lru_cache(maxsize=64)
def _capitals(question: Question) -> dict[int, str]:
    formulas = " ".join(each.text for each in stretches(question.text, question.language) if each.signs)
    return {ord(each.lower()[0]): each for each in formulas if each.isupper() and each.lower() not in formulas}
