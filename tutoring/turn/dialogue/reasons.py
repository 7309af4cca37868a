"""Saying why a slip is one: the rule that it breaks, or a check that shows it."""

from dataclasses import replace

from problems.language.cues import sentences
from problems.language.pack import Language
from problems.language.phrases import NUMERAL
from problems.maths.checking.find import mentions
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.content import content_words
from problems.maths.working.drafts import as_said
from problems.maths.working.explaining import mark
from problems.maths.working.mending import Slip, refutation
from problems.maths.working.mistakes.diagnosis import recalled
from problems.maths.working.position import Position
from problems.maths.working.secrecy import gives_away
from problems.maths.working.settling import set_beside_a_point
from prompts.wording import Voice
from tutoring.turn.dialogue import ladder
from tutoring.turn.dialogue.guidance import step_again, without_progress
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import OpenStep, Work

_MUCH_THE_SAME = 0.6  # Of its words.


def explain_why(scene: Scene, lesson: Lesson, slip: Slip) -> Move:
    """For "what did I do wrong?": the cause, a check that shows it, or an honest word that we cannot tell."""
    voice, work = scene.voice, scene.work.but(help_requests=scene.work.help_requests + 1)
    diagnosis = recalled(slip.cause, lesson.reading) if slip.cause else None
    rule = "" if slip.explained else rule_of(slip, scene)  # They have just been told it, and it did not help.
    rule = rule if diagnosis and diagnosis.shows_a_method else _point_denied(scene, lesson) or rule
    because = rule or refuted(slip, lesson, work, voice) or scene.principle or rule_of(slip, scene)
    because = because or purpose_untold(scene, lesson)
    reasons = (diagnosis.observation if diagnosis else "", because)
    told = join(*(reason for reason in reasons if reason and not leaks(reason, lesson.question)))
    onward = ladder.still_asking(work, scene.language) if told and work.open else without_progress(scene, lesson, work)
    onward = ladder.go_on(lesson, work, voice) if scene.facts.step_result == "correct" else onward
    move = after_the_rule(told or voice("cannot_see_why"), onward, scene.language)
    move = replace(move, opening=voice("not_right_yet")) if work.slip and scene.says("is_it_right") else move
    if move.open_ended and not told:
        return replace(move, aim="Say what their wrong answer overlooks, and ask one small question.", gave_help=True)
    aim = "Say why it was wrong, as the draft does, and ask its question."
    return replace(move, aim=aim, open_ended=False, gave_help=True)


def purpose_untold(scene: Scene, lesson: Lesson) -> str:
    """What the open step is for, unless they have been told."""
    work, due = scene.work, lesson.next_step(scene.work)
    if not (work.waiting("rung") and due and due.draft and due.draft.purpose):
        return ""
    purpose = due.draft.purpose.say(scene.language)
    return "" if mark(purpose) in work.explanations or gives_away(purpose, lesson.question) else purpose


def _point_denied(scene: Scene, lesson: Lesson) -> str:
    """ "But my dad says you just add zeros" tells more of their idea than their answer did."""
    ruling = set_beside_a_point(scene.facts.message, Position(lesson.reading, scene.work.state), has_slipped=True)
    return ruling.told if ruling and not ruling.holds else ""


def hear_account(scene: Scene, lesson: Lesson, slip: Slip) -> Move:
    """They have shown us their method, so they are told what it breaks, and are not asked to guess."""
    work = scene.work.but(slip=replace(slip, explained=True))
    because = why_not(slip, scene, lesson) or refuted(slip, lesson, work, scene.voice)
    if work.open is None or (not because and ladder.can_nudge(work)):
        onward = without_progress(scene, lesson, work)
    elif work.open.kind == "probe" and lesson.next_step(work) and _is_spent(because, work, scene.language):
        work = ladder.past_what_it_shows(slip, lesson, work)
        onward = ladder.ask_rung(
            lesson, work.but(state=ladder.where_they_slipped(lesson, work) or work.state), scene.voice
        )
    else:
        onward = ladder.still_asking(work, scene.language)
    move = after_the_rule(because, onward, scene.language)
    conceded = scene.facts.conceded and scene.voice("true_but", line=as_said(scene.facts.conceded, scene.language))
    is_safe = conceded and not leaks(conceded, lesson.question)
    move = replace(move, opening=conceded if conceded and is_safe else scene.voice("see_what_you_did"), stance="wrong")
    if move.open_ended and not because:
        return replace(move, aim="Say what their method overlooks, and ask one small question.")
    aim = "Say why their method does not work, and ask the draft's question."
    return replace(move, aim=aim, open_ended=False, gave_help=True)


def rule_in_place_of_a_repeat(scene: Scene, lesson: Lesson, lead: str) -> Move | None:
    """Our question about a slip has met with a question, or with reasoning that we cannot check. The rule tells them
    more than the same question would."""
    work, slip = scene.work, scene.work.slip
    if not (slip and work.waiting("probe")) or slip.explained or not why_not(slip, scene, lesson):
        return None
    return replace(hear_account(scene, lesson, slip), opening=scene.voice(lead), stance="neutral")


def tell_the_rule(scene: Scene, lesson: Lesson, work: Work) -> Move:
    """The same mistake again. Our question about it did not help, so it is not put a second time."""
    onward = step_again(scene, lesson, ladder.past_what_it_shows(work.slip, lesson, work))
    return after_the_rule(why_not(work.slip, scene, lesson) if work.slip else "", onward, scene.language)


def after_the_rule(rule: str, move: Move, language: Language) -> Move:
    return ladder.led_by(rule, without_repeating(rule, move, language))


def without_repeating(rule: str, move: Move, language: Language) -> Move:
    """Our question may open by saying much the same, and then need not."""
    told, body = content_words(rule, language), move.body
    for sentence in sentences(body)[:-1]:
        its_own = content_words(sentence, language)
        if not NUMERAL.search(sentence) and its_own and len(its_own & told) >= _MUCH_THE_SAME * len(its_own):
            body = body.replace(f"{sentence} ", "", 1)
    return replace(move, body=body)


def why_not(slip: Slip, scene: Scene, lesson: Lesson) -> str:
    """The rule that it breaks, unless that would give the answer away."""
    rule = rule_of(slip, scene) or scene.principle
    return "" if leaks(rule, lesson.question) else rule


def _is_spent(rule: str, work: Work, language: Language) -> bool:
    """The rule has answered our probe, or the probe would have to be set up all over again."""
    is_long = bool(rule) and len(sentences(ladder.still_asking(work, language).body)) > 2
    return is_long or (work.open is not None and _answers(rule, work.open, language))


def _answers(rule: str, probe: OpenStep, language: Language) -> bool:
    """A probe that wants a word is there to bring out the rule. One that wants a number may find it in the rule."""
    wanted = {v.rational(each.value) for each in mentions(probe.step.expected or "", language)}
    return bool(rule) and wanted <= {v.rational(each.value) for each in mentions(rule, language)}


def rule_of(slip: Slip, scene: Scene) -> str:
    return scene.language.gettext(slip.wording.rule) if slip.wording and slip.wording.rule else ""


def refuted(slip: Slip, lesson: Lesson, work: Work, voice: Voice) -> str:
    language = lesson.question.language
    line, said = work.state.line or lesson.reading.line, slip.said
    if isinstance(slip.line, t.Equation) and not t.variables(slip.line):
        line, said = slip.line.left, slip.line.right
    elif slip.line and line:
        return voice("last_right_line", line=as_said(line, language)) if work.state.line else ""
    reason = refutation(line, said) if line and said else None
    return "" if reason is None or leaks(told := reason.say(language), lesson.question) else told
