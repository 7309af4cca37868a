"""A question that wants a yes or a no, or one of two things: its answer first, and then something to do."""

from dataclasses import replace

from problems.maths.working.explaining import mark
from problems.maths.working.ideas import is_a_plan
from problems.maths.working.settling import About, Ruling
from tutoring.turn.dialogue import ladder, reasons
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.lesson import Lesson

_AIM = "Their question has been answered. Ask the draft's question."


def answer(scene: Scene, lesson: Lesson, ruling: Ruling) -> Move:
    """The answer stands as a verdict does, so that no model rewords it."""
    is_stated = scene.facts.step_result is not None
    if is_stated and ruling.holds:  # They know it, so it is not explained to them.
        onward = _onward(scene, lesson, ruling)
        return replace(onward, opening=scene.voice("agreed"), aim=_AIM, stance="right")
    word = ("plan_wrong" if is_stated else "no") if not ruling.holds else "not_yet" if ruling.is_for_later else "yes"
    verdict = "" if ruling.holds is None or ruling.is_a_choice else scene.voice(word)
    move = reasons.without_repeating(ruling.told, _onward(scene, lesson, ruling), scene.language)
    would_do_otherwise = ruling.about is About.ACT and ruling.holds is False
    if would_do_otherwise and (why := reasons.purpose_untold(scene, lesson)):
        move = ladder.explained(why, move)
    work = move.work.but(explanations=(*move.work.explanations, mark(ruling.told)))
    return replace(move, work=work, opening=join(verdict, ruling.told), aim=_AIM, open_ended=False, gave_help=True)


def _onward(scene: Scene, lesson: Lesson, ruling: Ruling) -> Move:
    """One whose method was right is left to use it. One whose method was wrong has none, and gets a step."""
    voice, work = scene.voice, scene.work
    if ruling.holds and ruling.about is About.METHOD and scene.says("own_way"):
        return Move(work=work.but(open=None, unheard=True), body=voice("your_way"))
    is_asked = bool(work.waiting("rung"))
    if ruling.answers:
        work = work.but(state=work.state.after(ruling.answers), open=None)
    elif work.open and (is_asked or (work.open.kind != "check" and ruling.holds is False)):
        return ladder.still_asking(work, scene.language, briefly=True)
    work = work.but(open=None)
    is_astray = ruling.about in (About.METHOD, About.ACT) and (ruling.holds is False or ruling.is_for_later)
    if (is_astray or ruling.about is About.HOW or is_asked or work.help_requests or work.slip) and lesson.next_step(
        work
    ):
        return ladder.ask_rung(lesson, work, voice)
    line = "try_with_that" if work.slip else "go_on_with_that" if work.showed_work else "start_with_that"
    is_their_plan = scene.facts.step_result == "correct" and is_a_plan(scene.facts.message, scene.language)
    line = "what_does_that_give" if ruling.about is About.ACT or is_their_plan else line
    return Move(work=work.but(unheard=True), body=voice(line))
