"""Praise goes no further than what was read.

"7 works and nothing bigger does" has a true number in it, and "that's right" would be heard as said of all of it.
"""

from collections.abc import Iterator, Sequence

from problems.language.cues import Cues, clauses
from problems.language.pack import Language
from problems.maths.core import tree as t
from problems.maths.working.claim_reader import claims_in
from problems.maths.working.claims import Claim, Equality, Moving
from problems.maths.working.ideas import gist, is_a_plan, operations_named
from problems.maths.working.position import Assessment, Position
from problems.maths.working.topic import Status


def method_unread(message: str, heard: Sequence[tuple[Claim, Assessment]], here: Position) -> str:
    """A part that holds none of their right claims, and says what to do or that there is no more to do.

    A line that they wrote out is said back, so its praise is narrow enough. What comes before a result is borne out.
    """
    right = [(claim, each) for claim, each in heard if each.status is Status.RIGHT and each.text in message]
    if not right or isinstance(right[-1][0], Equality):
        return ""
    read = [(at := message.index(each.text), at + len(each.text)) for _, each in right]
    last, language = right[-1][1], here.question.language
    is_unworked = last.move is not None or (last.maths is not None and t.evaluate(last.maths) is not None)
    if last.move and Cues(language, "working").within("in_part", message):
        return message
    at = 0
    for part in in_parts(message, language):
        start = message.index(part, at)
        at = start + len(part)
        is_read = any(first < at and start < end for first, end in read) or (at <= read[-1][0] and not is_unworked)
        if not is_read and _has_a_method(part, language) and not (last.move and _comes_next(part, here)):
            return part
    return ""


def in_parts(message: str, language: Language) -> Iterator[str]:
    """Its clauses, cut at "and", "so" and "then" as well."""
    cuts = [0, *(at for span in Cues(language, "working").spans("joins", message) for at in span), None]
    for start, end in zip(cuts[::2], cuts[1::2], strict=True):
        yield from clauses(message[start:end])


def _comes_next(part: str, here: Position) -> bool:
    """The "then times" of "flip it and then times": only an operation, and one that is ahead."""
    language = here.question.language
    ahead = {type(side) for step in here.steps if step.fact for side in t.children(step.fact)}
    return len(gist(part, language).split()) == 1 and not ahead.isdisjoint(operations_named(part, language))


def _has_a_method(part: str, language: Language) -> bool:
    cues = Cues(language, "working")
    told = cues.without("coming_to", part.replace("/", " "))
    if cues.within(("sweeping", "ruling_out"), part) or is_a_plan(told, language):
        return True
    return any(isinstance(claim, Moving) and claim.move.amounts for claim in claims_in(told, language))
