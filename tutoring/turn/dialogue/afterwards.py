"""Talk about a problem that is closed. Nothing here changes a count."""

from dataclasses import replace

from problems.maths.checking.judge import Judgement, Verdict
from problems.maths.working.topic import Status
from prompts.models import Category
from tutoring.turn.dialogue import ladder
from tutoring.turn.dialogue.attempts import as_wrong, said_back, unjudged
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.lesson import Lesson
from tutoring.turn.triage.labels import Cue


def hear_late_answer(scene: Scene, lesson: Lesson, judgement: Judgement) -> Move:
    voice = scene.voice
    move = ladder.hand_back(lesson, scene.work.but(open=None), voice)
    if judgement.verdict == Verdict.CORRECT:
        opening = voice("right_again", answer=said_back(judgement.read_as))
        return replace(move, opening=opening, category=Category.CORRECT, stance="right")
    if judgement.verdict == Verdict.INCORRECT:
        opening = voice(
            "not_right_afterwards", answer=said_back(judgement.read_as), key=said_back(lesson.question.key_text)
        )
        return as_wrong(replace(move, opening=opening), scene.facts)
    return unjudged(scene, judgement)


def hear_explanation(scene: Scene, lesson: Lesson) -> Move:
    """Only what we have checked is praised, and nothing false is thanked."""
    voice, claims = scene.voice, scene.facts.claims
    slip = next((claim for claim in claims if claim.status is Status.WRONG), None)
    if scene.facts.cue == Cue.GUESSED:
        move = show_method(scene, lesson, voice("guessed"))
    elif slip:
        move = show_method(scene, lesson, voice("method_slip" if slip.maths else "method_unsound", line=slip.text))
    elif not claims and lesson.method and scene.cues.starts("wondering", scene.facts.message):
        aim = "Answer their question about this problem. Offer another problem."
        return replace(show_method(scene, lesson, ""), aim=aim, open_ended=True, category=Category.CORRECT)
    else:
        checked = bool(claims) and all(claim.status is Status.RIGHT for claim in claims)
        thanks = voice("method_checked" if checked else "heard_more" if scene.work.explained else "heard_method")
        move = ladder.led_by(thanks, ladder.hand_back(lesson, scene.work.but(open=None), voice))
        aim = "Respond to their method: say why it works, or gently what is missing. Offer another problem."
        move = replace(move, aim=aim, open_ended=True, stance="right" if checked else "neutral")
    return replace(move, work=move.work.but(explained=True), category=Category.CORRECT)


def show_method(scene: Scene, lesson: Lesson, lead: str) -> Move:
    voice, offer = scene.voice, "similar" if lesson.skill_id else "next"
    method = f"{voice('compare_method')}\n{lesson.method}" if lesson.method else voice("no_method_known")
    return Move(work=scene.work.but(open=None, offer=offer), body=join(lead, method, voice(f"offer_{offer}")))
