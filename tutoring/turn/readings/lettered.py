"""A message about a problem with lettered parts. One right part is right work, and the last ends the problem."""

from collections.abc import Callable
from dataclasses import replace

from problems.maths.checking.judge import Judgement, Verdict, judge_parts
from problems.maths.checking.lettering import letters_named, opening_letter
from problems.maths.working.position import Assessment, Working
from problems.maths.working.topic import Status
from tutoring.turn import parts
from tutoring.turn.attempt import attempt
from tutoring.turn.facts import Facts
from tutoring.turn.lesson import Lesson
from tutoring.turn.listener import Listener
from tutoring.turn.triage.labels import Intent


def by_parts(message: str, listener: Listener, read: Callable[[str, Listener], Facts]) -> Facts:
    """`read` takes a message as it would for a problem with no parts."""
    whole, work = listener.lesson, listener.work
    waiting = parts.waiting(whole, work) if whole else ()
    if whole is None or not waiting:
        return read(message, listener)
    letters = "".join(part.letter for part in waiting)
    letter, rest = opening_letter(message, letters) or (letters[0], message)
    facts = replace(read(rest, _on_part(letter, whole, listener)), message=message, part=letter)
    if facts.intent == Intent.SAFETY:
        return facts
    judged = judge_parts(message, whole.question, waiting)
    # Two numbers may be the reply to a step, and are then no try at two parts.
    for_the_step = work.open is not None and not letters_named(message) and not _right(judged)
    if judged.keys() - {letter} and not for_the_step:
        return _several(message, judged, whole, listener)
    is_right = facts.judgement is not None and facts.judgement.verdict == Verdict.CORRECT
    return _right_so_far(message, letter, listener) if is_right and len(waiting) > 1 else facts


def _on_part(letter: str, whole: Lesson, listener: Listener) -> Listener:
    is_in_hand = parts.in_hand(whole, listener.work).question.letter == letter
    work = listener.work if is_in_hand else parts.turned_to(letter, listener.work)
    return replace(listener, lesson=parts.lesson_for(whole, letter), work=work)


def _several(message: str, judged: dict[str, Judgement], whole: Lesson, listener: Listener) -> Facts:
    """The first part that is not right decides the reply, and those that are right are kept."""
    right = _right(judged)
    letter = next((letter for letter in judged if letter not in right), "")
    if not letter and len(right) < len(parts.waiting(whole, listener.work)):
        return _right_so_far(message, right, listener)
    if letter:
        facts = attempt(message, judged[letter], None, _on_part(letter, whole, listener))
        return replace(facts, part=letter, parts_right=right)
    last = right[-1]
    answers = ", ".join(f"({letter}) {judgement.read_as}" for letter, judgement in judged.items())
    judgement = replace(judged[last], read_as=answers) if len(right) > 1 else judged[last]
    return replace(attempt(message, judgement, None, _on_part(last, whole, listener)), part=last)


def _right(judged: dict[str, Judgement]) -> str:
    return "".join(letter for letter, judgement in judged.items() if judgement.verdict == Verdict.CORRECT)


def _right_so_far(message: str, letters: str, listener: Listener) -> Facts:
    state = listener.work.state
    working = Working((Assessment(message, Status.RIGHT, state),), state, stops_short=True)
    return Facts(message, Intent.STEP_ANSWER, step_result="correct", working=working, parts_right=letters)
