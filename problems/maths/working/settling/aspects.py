"""What the questions about the answer share: which side of it is asked about, and whether they have that right."""

import re
from fractions import Fraction

from problems.language.cues import words
from problems.language.stems import stem
from problems.maths.checking.forms import size_of
from problems.maths.core import values as v
from problems.maths.working.content import content_words, last_question
from problems.maths.working.position import Position
from problems.maths.working.settling.asked import Proposal
from problems.maths.working.settling.ruling import Ruling


def asks(name: str, proposal: Proposal, here: Position) -> bool:
    """Whether that is all that it asks, of the answer or of the thing that the problem asks for."""
    rest, language = proposal.less(name, "the_answer"), proposal.language
    its_name = content_words(last_question(here.question.text), language)
    return proposal.has(name) and not re.search(r"\d", rest) and {stem(w, language) for w in words(rest)} <= its_name


def which_of(names: tuple[str, str], proposal: Proposal, here: Position) -> bool | None:
    """True for the first of two opposites, and False for the second."""
    return next((name == names[0] for name in names if asks(name, proposal, here)), None)


def set_beside(
    said: bool | None, truth: bool, wording: dict[bool, str], here: Position, **fields: str
) -> Ruling | None:
    return None if said is None else Ruling(said == truth, here.question.language.say(wording[truth], **fields))


def size_of_key(here: Position) -> Fraction | None:
    key = v.content(here.question.key)
    return size_of(key.tree) if isinstance(key, v.Number) else None
