"""Talk about a problem that is closed. Nothing here changes a count."""

from dataclasses import replace

from problems.language.cues import Cues
from problems.maths.checking.judge import Judgement, Verdict
from problems.maths.working import recap
from problems.maths.working.drafts import as_said
from problems.maths.working.mending import Slip
from problems.maths.working.position import Position
from problems.maths.working.topic import Status
from prompts.models import Category
from tutoring.turn.dialogue import ladder, reasons
from tutoring.turn.dialogue.attempts import as_wrong, unjudged
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.dialogue.praise import said_back
from tutoring.turn.lesson import Lesson
from tutoring.turn.triage.labels import Cue

_FEW_STEPS = 3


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


def why_it_was_wrong(scene: Scene, lesson: Lesson, slip: Slip) -> Move:
    """They have the answer, and still wonder about their first idea."""
    rule = reasons.rule_of(slip, scene) if scene.says("why_not_mine") else ""
    if not rule:
        return show_method(scene, lesson, "", with_reasons=True)
    move = ladder.led_by(rule, ladder.hand_back(lesson, scene.work.but(open=None), scene.voice))
    return replace(move, aim="Say why their first idea does not work. Offer another problem.", open_ended=True)


def hear_explanation(scene: Scene, lesson: Lesson) -> Move:
    """Only what we have checked is praised, and nothing false is thanked."""
    voice, claims = scene.voice, scene.facts.claims
    slip = next((claim for claim in claims if claim.status is Status.WRONG), None)
    if scene.facts.cue == Cue.GUESSED:
        move = show_method(scene, lesson, voice("guessed"), with_reasons=True)
    elif not slip and lesson.method and scene.says(("doubting", "unsure_why")):
        move = show_method(scene, lesson, voice("no_method"), with_reasons=True)
    elif slip:
        move = show_method(scene, lesson, voice("method_slip" if slip.maths else "method_unsound", line=slip.text))
    elif not claims and lesson.method and _asks(scene):
        aim = "Answer their question about this problem. Offer another problem."
        return replace(show_method(scene, lesson, ""), aim=aim, open_ended=True, category=Category.CORRECT)
    else:
        move = _on_their_account(scene, lesson)
    return replace(move, work=move.work.but(explained=True), category=Category.CORRECT)


def _asks(scene: Scene) -> bool:
    message = scene.facts.message
    return scene.cues.starts("wondering", message) or Cues(scene.language, "requests").starts("why", message)


def _on_their_account(scene: Scene, lesson: Lesson) -> Move:
    """Words that we cannot check are set beside the numbers or the rule, so that the student can."""
    voice, claims, here = scene.voice, scene.facts.claims, Position(lesson.reading, scene.work.state)
    lines = recap.lines_of(here)
    in_numbers = "; ".join(as_said(line, scene.language) for line in lines)
    opening, body = "", ""
    if scene.says("sweeping"):
        body = join(voice("not_always"), scene.own_note())
    elif claims and all(claim.status is Status.RIGHT or (claim.true and claim.final) for claim in claims):
        opening = voice("method_checked")
    elif scene.work.explained:
        body = voice("heard_more")
    elif recap.fits(scene.facts.message, lines, here):
        opening = voice("method_fits", lines=in_numbers)
    elif lines:
        body = join(voice("heard_method"), voice("beside_the_numbers", lines=in_numbers))
    else:
        body = join(voice("heard_method"), _to_compare(scene, lesson))
    move = ladder.led_by(body, ladder.hand_back(lesson, scene.work.but(open=None), voice))
    aim = "Respond to their method: say why it works, or gently what is missing. Offer another problem."
    return replace(move, opening=opening, aim=aim, open_ended=True, stance="right" if opening else "neutral")


def _to_compare(scene: Scene, lesson: Lesson) -> str:
    """Our own few steps, or else the note. A story's note is that of its arithmetic, and says nothing of the story."""
    steps = lesson.method.splitlines()[:-1]
    if len(steps) > _FEW_STEPS:
        steps = steps[-2:] if lesson.reading.story else []
    if steps:
        return scene.voice("beside_the_steps", steps=join(*steps))
    return scene.voice("beside_the_idea", idea=idea) if (idea := scene.own_note()) else ""


def show_method(scene: Scene, lesson: Lesson, lead: str, *, with_reasons: bool = False) -> Move:
    voice, offer = scene.voice, "similar" if lesson.skill_id else "next"
    lines = lesson.method_with_reasons if with_reasons else lesson.method
    method = f"{voice('compare_method')}\n{lines}" if lines else voice("no_method_known")
    return Move(work=scene.work.but(open=None, offer=offer), body=join(lead, method, voice(f"offer_{offer}")))
