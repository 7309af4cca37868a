"""A question that wants a yes or a no, or one of two things, read as what it proposes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from problems.language.cues import Cues, Names
from problems.language.pack import Language
from problems.language.phrases import NUMERAL, plain
from problems.maths.working.content import content_words, last_question

_LONGEST = 160  # characters
_A_CHOICE = 7  # words
_IS_A_LINE, _A_WORD = re.compile(r"[=<>≤≥]\W*\d|\d\W*[=<>≤≥]"), re.compile(r"[a-z]{2}")
_MARKS = re.compile(r"[?¿!¡]|[,.;:](?!\d)")
_TIMES = re.compile(r"(?<=\d)x(?=\d)")


@dataclass(frozen=True)
class Proposal:
    """`said` is without the words that open a question, and `gist` without any that are idle."""

    said: str
    language: Language
    whole: str = ""  # The question that it is from.

    @property
    def cues(self) -> Cues:
        return Cues(self.language, "settling")

    @cached_property
    def gist(self) -> str:
        return " ".join(self.cues.without("idle", self.said).split())

    @property
    def asks_permission(self) -> bool:
        return self.cues.starts("permission", self.whole)

    @property
    def is_a_statement(self) -> bool:
        """Only its question mark or its tag makes it a question: "8 parts altogether?"."""
        return not self.cues.starts("opens", self.whole)

    def has(self, name: Names) -> bool:
        return self.cues.within(name, self.gist)

    def less(self, *names: str) -> str:
        """What is left of the gist without the phrases of each list in turn."""
        rest = self.gist
        for name in names:
            rest = " ".join(self.cues.without(name, rest).split())
        return rest


def proposals_in(message: str, language: Language) -> tuple[Proposal, ...]:
    """One for a question that wants a yes or a no, two for a choice, and none for any other message."""
    cues = Cues(language, "settling")
    asked = _the_question(message, cues) if len(message) <= _LONGEST else ""
    if (_IS_A_LINE.search(asked) and not cues.within("or", asked)) or not _A_WORD.search(asked):
        return ()  # "x + 7 = 22?" is a line of work, from one who is unsure of it.
    start = next((end for at, end in cues.spans("opens", asked) if not asked[:at].strip("¿ ")), 0)
    if not asked or cues.within("of_the_tutor", asked) or cues.within("asks_more" if start else "open_question", asked):
        return ()
    said = asked[start:] if start else cues.without("tag", asked)
    said = _tidied(cues.before("their_reason", said) or said)
    match cues.spans("or", said):
        case []:
            return (Proposal(said, language, asked),)
        case [(start, end)]:
            left, right = (Proposal(side, language).gist.split() for side in (said[:start], said[end:]))
            return tuple(Proposal(" ".join(each), language, asked) for each in _in_full(left, right, cues))
    return ()


def as_a_proposal(message: str, language: Language) -> Proposal | None:
    """A statement, or a question that is open."""
    return Proposal(_tidied(plain(message)), language, plain(message)) if len(message) <= _LONGEST else None


def _tidied(text: str) -> str:
    return " ".join(_MARKS.sub(" ", _TIMES.sub(" x ", text)).split())


def _the_question(message: str, cues: Cues) -> str:
    """The last sentence that asks, from where it begins to."""
    text = cues.since("turns_to_ask", plain(last_question(message))).strip()
    opens = cues.starts("opens", text) and not cues.starts("only_orders", text)
    is_a_bare_choice = cues.within("or", text) and not cues.starts("opens", text) and len(text.split()) <= _A_CHOICE
    return text if opens or is_a_bare_choice or text.endswith("?") or cues.within("tag", text) else ""


def _in_full(left: list[str], right: list[str], cues: Cues) -> tuple[list[str], ...]:
    """ "Divide by 40 or 50" as "divide by 40" and "divide by 50"."""
    if not (left and right):
        return ()
    same_length = max(0, len(left) - len(right))
    places = (same_length, *reversed(range(len(left))))
    at = next((at for at in places if _are_alike(left[at], right[0], cues)), None)
    if at is None:
        return left, left[:same_length] + right
    if at == len(left) - 1 and left[at] != right[0]:
        return left + right[1:], left[:at] + right
    is_only_its_head = len(right) == 1 or (at + len(right) < len(left) and not NUMERAL.search(" ".join(right)))
    its_object = [word for word in left[at + 1 :] if len(right) == 1 or NUMERAL.search(word)]
    return left, left[:at] + right + its_object * is_only_its_head


def _are_alike(one: str, other: str, cues: Cues) -> bool:
    families = (cues.pattern_of([family]) for family in (*cues.language.lexicon("settling")["alike"], "<n>"))
    return one == other or any(family.fullmatch(one) and family.fullmatch(other) for family in families)


def says_more_than(proposal: Proposal, read: Iterable[str], problem: str) -> bool:
    """Whether it has words or numbers beside those that were `read`: the "from just one side" of a right move."""
    cues, language, rest = proposal.cues, proposal.language, proposal.whole
    for text in read:
        rest = rest.replace(plain(text), " ", 1)
    if cues.within("narrowing", proposal.whole):
        return True
    rest = cues.without(("with_an_operation", "harmless"), cues.without(("opens", "tag", "idle"), _tidied(rest)))
    rest = cues.before("their_reason", rest) or rest
    return bool(NUMERAL.search(rest) or content_words(rest, language) - content_words(problem, language))
