"""What went wrong on a line or a step: pointing at it, saying why, and staying with it until it is mended."""

from dataclasses import replace

from problems.language.cues import sentences
from problems.language.pack import Language
from problems.language.phrases import NUMERAL
from problems.maths.checking.find import mentions
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.amounts import content_words
from problems.maths.working.choosing import by_their_method
from problems.maths.working.drafts import as_said
from problems.maths.working.ideas import PLAN
from problems.maths.working.mending import Slip, refutation
from problems.maths.working.mistakes.diagnosis import Diagnosis, as_line, cause_of, recalled
from problems.maths.working.mistakes.wording import PLAIN_PROBE
from problems.maths.working.position import Assessment, Position
from prompts.wording import Voice
from tutoring.turn import open_steps
from tutoring.turn.dialogue import ladder
from tutoring.turn.dialogue.guidance import without_progress
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import OpenStep, Work

_LONGEST_QUOTE = 60  # characters
_MUCH_THE_SAME = 0.6  # Of its words.


def point_at(scene: Scene, lesson: Lesson, work: Work, claim: Assessment) -> Move:
    """A false claim in the student's working."""
    voice, diagnosis = scene.voice, claim.diagnosis
    line = claim.maths if isinstance(claim.maths, t.Equation | t.Inequality) else None
    is_unfinished = claim.maths is not None and not t.is_literal(claim.maths)
    slip = Slip(claim.maths if is_unfinished else None, cause=diagnosis.cause if diagnosis else None)
    quotable = len(claim.text) <= _LONGEST_QUOTE and not leaks(claim.text, lesson.question)
    opening = (
        voice("move_wrong" if claim.move else "line_wrong", line=claim.text) if quotable else voice("a_line_is_wrong")
    )
    opening = voice("plan_wrong") if claim.move == PLAN else opening
    if work.open and _is_same_slip(slip, work.slip):
        return missed(replace(scene, work=work), work.open)
    # A rule's probe would go back over the move, which a student who is answering our step has already chosen.
    on_a_step = work.open is not None and work.open.kind == "rung" and line is not None and bool(t.variables(line))
    if on_a_step and work.open and work.open.misses:
        return missed(replace(scene, work=work), work.open)
    work = work.but(open=replace(work.open, misses=1)) if on_a_step and work.open else work
    move = None if on_a_step else go_at(slip, scene, lesson, work, diagnosis)
    if move is None:
        remark = claim.remark.say(scene.language) if claim.remark else diagnosis.observation if diagnosis else ""
        move = ladder.led_by(remark, without_progress(scene, lesson, work.but(slip=slip)))
    return replace(move, opening=opening, stance="wrong", diagnosis=described(diagnosis))


def go_at(slip: Slip, scene: Scene, lesson: Lesson, work: Work, diagnosis: Diagnosis | None) -> Move | None:
    """A question about a slip: its cause where that is known, or else its calculation again."""
    voice, work = scene.voice, work.but(slip=slip)
    if diagnosis:
        work = work.but(state=by_their_method(diagnosis, Position(lesson.reading, work.state)))
    is_vague = diagnosis is not None and not slip.listed and diagnosis.probe == scene.language.say(PLAIN_PROBE)
    was_just_asked = diagnosis and work.open and work.open.kind == "rung" and work.open.step.question == diagnosis.probe
    if diagnosis and (is_vague or was_just_asked) and lesson.next_step(work):
        move = ladder.led_by(diagnosis.observation, _step_again(scene, lesson, work))
    elif step := open_steps.probe(slip, work, lesson):
        ours = diagnosis is not None and step.question == diagnosis.probe
        observation = diagnosis.observation if diagnosis and ours and len(sentences(step.question)) == 1 else ""
        move = ladder.led_by(observation, ladder.ask(OpenStep(step, "probe", slip=slip), work, voice))
    elif step := open_steps.mend(slip, lesson):
        move = ladder.ask(OpenStep(step, "mend", slip=slip), work, voice)
    else:
        return None
    return replace(move, aim="Go at what went wrong with one question.")


def missed(scene: Scene, step: OpenStep) -> Move:
    """A wrong reply to a step: first a smaller nudge, and at the second miss the step's answer."""
    lesson, voice = scene.lesson, scene.voice
    step = replace(step, misses=step.misses + 1)
    work, diagnosis = scene.work.but(open=step), None
    if lesson and step.kind == "rung":
        work, diagnosis = _with_slip_on_rung(scene, lesson, work)
    if step.misses > 1 and not (lesson and ladder.on_last_rung(lesson, work)):
        line, move = "step_wrong_again", ladder.do_together(step.step, lesson, work, voice)
    elif ladder.can_nudge(work):
        line, move = "step_wrong", ladder.nudge(step, work, voice)
    elif lesson and step.slip and step.kind == "probe" and (rule := _why_not(step.slip, scene, lesson)):
        line, move = "wrong", _after_the_rule(rule, ladder.still_asking(work, scene.language), scene.language)
    else:
        line, move = "wrong", ladder.hand_back(lesson, work, voice, line="look_again")
    if diagnosis and step.misses == 1:
        line, move = "wrong", ladder.led_by(diagnosis.observation, move)
    return replace(move, opening=voice(line), stance="wrong", diagnosis=described(diagnosis))


def explain_why(scene: Scene, lesson: Lesson, slip: Slip) -> Move:
    """For "what did I do wrong?": the cause, a check that shows it, or an honest word that we cannot tell."""
    voice, work = scene.voice, scene.work.but(help_requests=scene.work.help_requests + 1)
    diagnosis = recalled(slip.cause, lesson.reading) if slip.cause else None
    rule = "" if slip.explained else _rule(slip, scene)  # They have just been told it, and it did not help.
    because = rule or _refuted(slip, lesson, work, voice) or scene.principle or _rule(slip, scene)
    reasons = (diagnosis.observation if diagnosis else "", because)
    told = join(*(reason for reason in reasons if reason and not leaks(reason, lesson.question)))
    onward = ladder.still_asking(work, scene.language) if told and work.open else without_progress(scene, lesson, work)
    move = _after_the_rule(told or voice("cannot_see_why"), onward, scene.language)
    if move.open_ended and not told:
        return replace(move, aim="Say what their wrong answer overlooks, and ask one small question.", gave_help=True)
    aim = "Say why it was wrong, as the draft does, and ask its question."
    return replace(move, aim=aim, open_ended=False, gave_help=True)


def hear_account(scene: Scene, lesson: Lesson, slip: Slip) -> Move:
    """They have shown us their method, so they are told what it breaks, and are not asked to guess."""
    work = scene.work.but(slip=replace(slip, explained=True))
    because = _why_not(slip, scene, lesson) or _refuted(slip, lesson, work, scene.voice)
    because = "" if leaks(because, lesson.question) else because
    if work.open is None or (not because and ladder.can_nudge(work)):
        onward = without_progress(scene, lesson, work)
    elif work.open.kind == "probe" and lesson.next_step(work) and _answers(because, work.open, scene.language):
        onward = ladder.ask_rung(lesson, ladder.past_what_it_shows(slip, lesson, work), scene.voice)
    else:
        onward = ladder.still_asking(work, scene.language)
    move = _after_the_rule(because, onward, scene.language)
    move = replace(move, opening=scene.voice("see_what_you_did"), stance="wrong")
    if move.open_ended and not because:
        return replace(move, aim="Say what their method overlooks, and ask one small question.")
    aim = "Say why their method does not work, and ask the draft's question."
    return replace(move, aim=aim, open_ended=False, gave_help=True)


def _answers(rule: str, probe: OpenStep, language: Language) -> bool:
    """A probe that wants a word is there to bring out the rule. One that wants a number may find it in the rule."""
    wanted = {v.rational(each.value) for each in mentions(probe.step.expected or "", language)}
    return bool(rule) and wanted <= {v.rational(each.value) for each in mentions(rule, language)}


def tell_the_rule(scene: Scene, lesson: Lesson, work: Work) -> Move:
    """The same mistake again. Our question about it did not help, so it is not put a second time."""
    onward = _step_again(scene, lesson, ladder.past_what_it_shows(work.slip, lesson, work))
    return _after_the_rule(_why_not(work.slip, scene, lesson) if work.slip else "", onward, scene.language)


def _after_the_rule(rule: str, move: Move, language: Language) -> Move:
    """Our question may open by saying much the same, and then need not."""
    told, body = content_words(rule, language), move.body
    for sentence in sentences(body)[:-1]:
        its_own = content_words(sentence, language)
        if not NUMERAL.search(sentence) and its_own and len(its_own & told) >= _MUCH_THE_SAME * len(its_own):
            body = body.replace(f"{sentence} ", "", 1)
    return replace(move, body=join(rule, body))


def _why_not(slip: Slip, scene: Scene, lesson: Lesson) -> str:
    """The rule that it breaks, unless that would give the answer away."""
    rule = _rule(slip, scene) or scene.principle
    return "" if leaks(rule, lesson.question) else rule


def _step_again(scene: Scene, lesson: Lesson, work: Work) -> Move:
    """A step that asks for a choice is put in other words. One that asks for a value has not been tried yet."""
    is_a_choice = work.open is not None and work.open.kind == "rung" and bool(work.open.step.rejects)
    return without_progress(scene, lesson, work) if is_a_choice else ladder.ask_rung(lesson, work, scene.voice)


def _rule(slip: Slip, scene: Scene) -> str:
    return scene.language.gettext(slip.wording.rule) if slip.wording and slip.wording.rule else ""


def described(diagnosis: Diagnosis | None) -> dict[str, str] | None:
    return {"code": diagnosis.code, "description": diagnosis.description} if diagnosis else None


def _refuted(slip: Slip, lesson: Lesson, work: Work, voice: Voice) -> str:
    language = lesson.question.language
    line, said = work.state.line or lesson.reading.line, slip.said
    if isinstance(slip.line, t.Equation) and not t.variables(slip.line):
        line, said = slip.line.left, slip.line.right
    elif slip.line and line:
        return voice("last_right_line", line=as_said(line, language)) if work.state.line else ""
    reason = refutation(line, said) if line and said else None
    return reason.say(language) if reason else ""


def _is_same_slip(slip: Slip, before: Slip | None) -> bool:
    if before is None or not isinstance(slip.line, t.Equation) or not isinstance(before.line, t.Equation):
        return False
    return slip.line.left == before.line.left


def _with_slip_on_rung(scene: Scene, lesson: Lesson, work: Work) -> tuple[Work, Diagnosis | None]:
    """A wrong value for a step's calculation is a false line like any other."""
    due, found = lesson.next_step(work), mentions(scene.facts.message, scene.language)
    fact = due.draft.fact if due and due.draft else None
    said = v.tree_of(found[0].value) if len(found) == 1 else None
    if fact is None or said is None or not t.is_literal(said) or t.is_literal(fact.left) or t.variables(fact):
        return work.but(slip=Slip()), None
    diagnosis = cause_of(v.Number(said), as_line(fact.left), lesson.question)
    slip = Slip(t.Equation(fact.left, said), cause=diagnosis.cause if diagnosis else None)
    return work.but(slip=slip), diagnosis
