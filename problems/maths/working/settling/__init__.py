"""Answering a question that wants a yes or a no, or one of two things. Each answer is computed, or there is none."""

from collections.abc import Callable
from dataclasses import replace

from problems.language.phrases import NUMERAL
from problems.maths.core import values as v
from problems.maths.working.content import content_words
from problems.maths.working.position import Position
from problems.maths.working.secrecy import gives_away
from problems.maths.working.settling.asked import Proposal, proposals_in
from problems.maths.working.settling.facts import whether_they_are_equal
from problems.maths.working.settling.givens import whether_it_is_used
from problems.maths.working.settling.operations import by_the_steps
from problems.maths.working.settling.points import by_a_point
from problems.maths.working.settling.ruling import About, Ruling
from problems.maths.working.settling.the_answer import about_the_answer

__all__ = ["About", "Ruling", "proposals_in", "settle"]

_JUDGES: tuple[Callable[[Proposal, Position], Ruling | None], ...] = (
    by_a_point,
    by_the_steps,
    about_the_answer,
    whether_it_is_used,
    whether_they_are_equal,
)


def settle(proposals: tuple[Proposal, ...], here: Position) -> Ruling | None:
    if any(_is_the_problem_itself(each, here) for each in proposals):
        return None
    rulings = [ruling for each in proposals if (ruling := _ruled(each, here))]
    best = min(rulings, key=_weight, default=None)
    return replace(best, is_a_choice=True) if best and len(proposals) > 1 else best


def _ruled(proposal: Proposal, here: Position) -> Ruling | None:
    rulings = (ruling for judge in _JUDGES if proposal.gist and (ruling := judge(proposal, here)))
    safe = (ruling for ruling in rulings if not gives_away(ruling.told, here.question))
    return min(safe, key=lambda ruling: ruling.holds is None, default=None)


def _weight(ruling: Ruling) -> tuple[bool, ...]:
    return ruling.holds is not True, ruling.is_for_later, ruling.holds is None


def _is_the_problem_itself(proposal: Proposal, here: Position) -> bool:
    """Where the answer is a word, "is 51 prime?" and "is it the bigger one?" may be asking for it."""
    question, language = here.question, proposal.language
    if not isinstance(v.content(question.key), v.Word | v.Choice):
        return False
    has_its_numbers = not set(NUMERAL.findall(proposal.gist)).isdisjoint(NUMERAL.findall(question.text))
    return has_its_numbers or content_words(proposal.gist, language) <= content_words(question.text, language)
