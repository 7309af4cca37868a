"""Answering a question that wants a yes or a no, or one of two things. Each answer is computed, or there is none."""

from dataclasses import replace

from problems.language.cues import Cues
from problems.language.phrases import NUMERAL
from problems.maths.core import values as v
from problems.maths.working.content import content_words, last_question
from problems.maths.working.position import Position
from problems.maths.working.secrecy import gives_away
from problems.maths.working.settling.asked import Proposal, as_a_proposal, proposals_in, says_more_than
from problems.maths.working.settling.facts import whether_they_are_equal
from problems.maths.working.settling.givens import whether_it_is_used
from problems.maths.working.settling.its_value import about_its_value
from problems.maths.working.settling.its_writing import about_its_writing
from problems.maths.working.settling.operations import by_the_steps
from problems.maths.working.settling.points import against_a_point, by_a_point
from problems.maths.working.settling.ruling import About, Ruling

__all__ = [
    "About",
    "Ruling",
    "how_it_is_done",
    "point_asked_about",
    "proposals_in",
    "says_more_than",
    "set_beside_a_point",
    "settle",
]


def settle(proposals: tuple[Proposal, ...], here: Position) -> Ruling | None:
    if any(_is_the_problem_itself(each, here) for each in proposals):
        return None
    rulings = [ruling for each in proposals if (ruling := _ruled(each, here))]
    best = min(rulings, key=_weight, default=None)
    if best is None or len(proposals) == 1:
        return best
    is_half_an_answer = best.about is About.ACT and not best.holds and len(rulings) == 1
    return None if is_half_an_answer else replace(best, is_a_choice=True)


def how_it_is_done(message: str, here: Position) -> Ruling | None:
    """The point that "which one do I flip?" or "how do I borrow from a zero?" is about."""
    is_asked = Cues(here.question.language, "settling").starts("asks_the_way", last_question(message))
    return point_asked_about(message, here) if is_asked else None


def point_asked_about(message: str, here: Position) -> Ruling | None:
    """For any open question: "what does fully mean?"."""
    proposal = as_a_proposal(last_question(message), here.question.language)
    ruling = _safe(by_a_point(proposal, here), proposal, here) if proposal else None
    return ruling and Ruling(None, ruling.told, About.HOW)


def set_beside_a_point(message: str, here: Position, *, has_slipped: bool) -> Ruling | None:
    """What a point makes of a statement. After a slip, it is enough that some of it goes against one."""
    proposal, cues = as_a_proposal(message, here.question.language), Cues(here.question.language, "settling")
    if proposal is None or cues.starts("open_question", message) or cues.within("denied", message):
        return None
    ruling = by_a_point(proposal, here)
    if ruling is None or ruling.holds is None:
        ruling = against_a_point(proposal, here) if has_slipped else None
    return _safe(ruling, proposal, here)


def _safe(ruling: Ruling | None, proposal: Proposal, here: Position) -> Ruling | None:
    is_unsafe = ruling is None or gives_away(ruling.told, here.question) or _is_the_problem_itself(proposal, here)
    return None if is_unsafe else ruling


def _about_the_answer(proposal: Proposal, here: Position) -> Ruling | None:
    question = here.question
    if question.key_disputed or question.choices or question.is_one_of_many:
        return None
    ruling = about_its_writing(proposal, here) or about_its_value(proposal, here)
    return replace(ruling, about=About.IT) if ruling and not proposal.has("names_the_answer") else ruling


def _ruled(proposal: Proposal, here: Position) -> Ruling | None:
    """The first that has a verdict, or else the first that has something to say."""
    judges = (by_a_point, by_the_steps, _about_the_answer, whether_it_is_used, whether_they_are_equal)
    rulings = (ruling for judge in judges if proposal.gist and (ruling := judge(proposal, here)))
    undecided = None
    for ruling in (each for each in rulings if not gives_away(each.told, here.question)):
        if ruling.holds is not None:
            return ruling
        undecided = undecided or ruling
    return undecided


def _weight(ruling: Ruling) -> tuple[bool, ...]:
    return ruling.holds is not True, ruling.is_for_later, ruling.holds is None


def _is_the_problem_itself(proposal: Proposal, here: Position) -> bool:
    """Where the answer is a word, "is 51 prime?" and "is it the bigger one?" may be asking for it."""
    question, language = here.question, proposal.language
    if not isinstance(v.content(question.key), v.Word | v.Choice):
        return False
    has_its_numbers = not set(NUMERAL.findall(proposal.gist)).isdisjoint(NUMERAL.findall(question.text))
    return has_its_numbers or content_words(proposal.gist, language) <= content_words(question.text, language)
