"""A question that wants a yes or a no, or one of two things: its answer first, and then something to do."""

from dataclasses import replace

from problems.maths.working.explaining import mark
from problems.maths.working.settling import Ruling
from tutoring.turn.dialogue import ladder
from tutoring.turn.dialogue.move import Move, Scene
from tutoring.turn.lesson import Lesson

_AIM = "Their question has been answered. Give the draft's reason, and ask the draft's question."


def answer(scene: Scene, lesson: Lesson, ruling: Ruling) -> Move:
    voice, work = scene.voice, scene.work
    is_a_yes = "not_yet" if ruling.is_for_later else "yes"
    opening = "" if ruling.holds is None else voice(is_a_yes if ruling.holds else "no")
    move = _onward(scene, lesson, ruling)
    if not (opening and mark(ruling.told) in work.explanations):
        move = ladder.explained(ruling.told, move)
    return replace(move, opening=opening, aim=_AIM, open_ended=False, gave_help=True)


def _onward(scene: Scene, lesson: Lesson, ruling: Ruling) -> Move:
    """One whose idea was right is left to use it. One whose idea was wrong has none, and gets a step."""
    voice, work = scene.voice, scene.work
    if work.open and (work.open.kind == "rung" or (work.open.kind != "check" and ruling.holds is False)):
        return ladder.still_asking(work, scene.language, briefly=True)
    work = work.but(open=None)
    if (ruling.holds is False or ruling.is_for_later or work.on_ladder) and lesson.next_step(work):
        return ladder.ask_rung(lesson, work, voice)
    line = "what_does_that_give" if ruling.is_an_act else "try_with_that" if work.slip else "go_on_with_that"
    return Move(work=work.but(unheard=True), body=voice(line))
