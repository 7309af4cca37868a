"""Lines of working that we did not ask for. Confirming them is not help."""

from dataclasses import replace

from problems.language.cues import words
from problems.language.phrases import NUMERAL
from problems.maths.checking.advice import UNFINISHED
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.write import write
from problems.maths.working.amounts import has_several_roots
from problems.maths.working.answering import is_only_retold
from problems.maths.working.drafts import as_said
from problems.maths.working.mending import Slip
from problems.maths.working.position import Assessment, Position, Working
from problems.maths.working.rewriting import numbers_of
from problems.maths.working.statement import with_its_capitals
from problems.maths.working.topic import Status
from prompts.models import Category
from tutoring.turn.dialogue import ladder, slips
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import Work

_BOTH = 2  # roots, or unknowns
_A_TRY = ("trying", "a_try_that_missed")
_A_LABEL = 4  # words


def hear_work(scene: Scene, lesson: Lesson, working: Working) -> Move:
    deciding, work = working.deciding, ladder.taking_in(working, lesson, scene.work)
    assert deciding, "a message with no claims is not working"
    # Beside a slip, a loose number that fits some step is as likely to be part of the slip.
    is_sound = deciding.status is not Status.WRONG
    right = [
        each for each in working.confirmed if is_sound or each.maths or (each.move and each.text not in deciding.text)
    ]
    confirmed = "" if deciding.diagnosis and deciding.diagnosis.begins_truly else confirmation(scene, lesson, right)
    if working.unread:
        return _in_part(scene, lesson, work, working.confirmed)
    if deciding.status is Status.RIGHT:
        category = Category.CLOSE if scene.facts.judgement else Category.STUCK
        return replace(_onward(scene, lesson, work, deciding), opening=confirmed, stance="right", category=category)
    if deciding.status is Status.WRONG:
        move = slips.point_at(scene, lesson, work, deciding)
    elif doubted := _doubted(scene, lesson, work, deciding):
        return doubted
    elif deciding.true and not (lesson.reading.steps or work.open or scene.says(_A_TRY)):
        move = _true_with_no_steps(scene, lesson, work, deciding)
    elif not (lesson.reading.steps or work.open or deciding.true or deciding.remark):
        aim = "We cannot check what they said. Without calling it right or wrong, build on it with one small question."
        move = replace(_aside(scene, lesson, work, deciding), aim=aim, open_ended=True)
    else:
        move = replace(_aside(scene, lesson, work, deciding), aim="Do not judge their work. Ask what it is for.")
    move = replace(move, work=move.work.but(astray=deciding.true and deciding.status is Status.ASIDE))
    is_a_try = deciding.true and scene.says(_A_TRY)  # Its numbers are guesses, and so none is right.
    return replace(move, opening=join("" if is_a_try else confirmed, move.opening))


def let_them_lead(scene: Scene) -> Move:
    """They have said which way they mean to go. We cannot vouch for it yet, so we ask to see it."""
    aim = "Let them use their own method. Give no hint, and ask for its first step."
    was_cut_short = scene.says("not_done")
    work = scene.work.but(open=None, unheard=True, slip=None if was_cut_short else scene.work.slip)
    return Move(work=work, body=scene.voice("not_done" if was_cut_short else "your_way"), aim=aim)


def confirmation(scene: Scene, lesson: Lesson, right: list[Assessment]) -> str:
    voice = scene.voice
    if len(right) != 1:
        return voice("lines_right") if right else ""
    if right[0].remark:
        return right[0].remark.say(scene.language)
    if right[0].move:
        return voice("move_right")
    line = right[0].maths
    written = with_its_capitals(as_said(line, scene.language), lesson.question) if line else ""
    says_something = isinstance(line, t.Equation | t.Inequality) and write(line.left) != write(line.right)
    said = voice("line_right", line=written) if says_something else ""
    if said and not leaks(said, lesson.question):
        return said
    # A number by itself may have been meant as the answer, and must not sound like one.
    return voice("needed_on_the_way" if NUMERAL.fullmatch(scene.facts.message.strip()) else "right_so_far")


def _in_part(scene: Scene, lesson: Lesson, work: Work, right: list[Assessment]) -> Move:
    """We say which words we checked, since the method beside them may be wrong."""
    voice, quoted = scene.voice, right[0].text
    opening = "" if leaks(quoted, lesson.question) else voice("words_right", line=quoted)
    onward = ladder.still_asking(work, scene.language) if work.open else Move(work=work, body=voice("rest_in_numbers"))
    move = ladder.led_by(voice("rest_unchecked") if work.open else "", onward)
    return replace(move, opening=opening, aim="Do not judge the rest of their method. Ask to see it in numbers.")


def _onward(scene: Scene, lesson: Lesson, work: Work, last: Assessment) -> Move:
    """A student who is being helped gets the next step from their line. One who is not is left to lead."""
    voice = scene.voice
    if work.open and scene.says("wont_go") and (pieces := ladder.in_pieces(lesson, work, voice)):
        return pieces
    if scene.facts.wants_more and lesson.next_step(work):
        return ladder.ask_rung(lesson, work.but(help_requests=work.help_requests + 1), voice)
    if len(v.trees_in(lesson.question.key)) == len(work.state.found) == _BOTH:
        return Move(work=work.but(open=None), body=voice("all_found"), aim="Ask for the whole answer in one line.")
    is_renamed = last.whole and isinstance(last.maths, t.Equation) and all(map(t.is_literal, t.children(last.maths)))
    if is_renamed and work.state.line == scene.work.state.line:
        return Move(work=work.but(open=None), body=voice("write_it_as_asked"), aim="Ask for it in the form wanted.")
    unworked = (last.move is not None and last.remark is None) or (
        last.maths is not None and not isinstance(last.maths, t.Equation | t.Inequality)
    )
    advice = scene.facts.judgement.advice if scene.facts.judgement and last.whole else ""
    if unworked and advice not in ("", scene.language.say(UNFINISHED)) and not work.open:
        return Move(work=work, body=advice, aim="Ask for it in the form wanted.")
    if unworked and work.open:  # They have said how they will answer our question, so it need not be put again.
        return Move(work=work, body=voice("what_does_that_give"), aim="Ask what that comes to.")
    # One who answers our question with a whole new line, and never asked for help, has taken the lead again.
    is_being_helped = scene.work.open is not None and (work.help_requests > 0 or not last.whole)
    # A new line that leaves our next step where it was is another way, which is theirs to take.
    is_new = work.state.written != scene.work.state.written
    goes_elsewhere = is_new and not lesson.leaves_step(scene.work, work.state)
    if is_being_helped and not goes_elsewhere and lesson.next_step(work):
        return ladder.still_asking(work, scene.language) if work.open else ladder.ask_rung(lesson, work, voice)
    has_one_root = has_several_roots(lesson.reading) and len(work.state.found) == 1 and last.maths in work.state.found
    body = voice("what_does_that_give" if unworked else "is_there_another" if has_one_root else "whats_next")
    return Move(work=work.but(open=None), body=body, aim="Give no hint. Only ask for their next line.")


def _doubted(scene: Scene, lesson: Lesson, work: Work, claim: Assessment) -> Move | None:
    """A true calculation that looks like a wrong method, or the second running that we cannot place."""
    voice, language, suspected = scene.voice, scene.language, claim.suspected
    if not (claim.true and claim.maths) or claim.remark or claim.whole or scene.says(_A_TRY):
        return None
    was_just_probed = suspected and work.slip and work.slip.cause and work.slip.cause.code == suspected.code
    if suspected and not was_just_probed:
        move = slips.go_at(Slip(cause=suspected.cause), scene, lesson, work, replace(suspected, observation=""))
        return move and replace(move, opening=voice("true_but_doubtful"))
    doubt = claim.doubt.say(language) if claim.doubt else voice("still_cannot_place") * scene.facts.strays_again
    if not (doubt and lesson.next_step(work)) or leaks(doubt, lesson.question):
        return None
    onward = ladder.still_asking(work, language) if work.open else ladder.ask_rung(lesson, work, voice)
    if work.open and ladder.on_last_rung(lesson, work) and ladder.can_nudge(work):
        onward = ladder.nudge(work.open, work, voice)  # It was meant for that step.
    aim = "Their calculation may not fit the problem. Without calling it wrong, ask the draft's question."
    return replace(onward, opening=doubt, body=voice("if_unsure", question=onward.body), aim=aim)


def _true_with_no_steps(scene: Scene, lesson: Lesson, work: Work, claim: Assessment) -> Move:
    """We cannot tell where it leads. A model may, so our doubt is no part of the verdict that opens the reply."""
    move, voice = _aside(scene, lesson, work, claim), scene.voice
    if not (claim.whole or claim.remark):
        move = replace(move, opening=voice("calculation_true"))
        move = move if scene.work.state.written else ladder.led_by(voice("cannot_place_it"), move)
    aim = "Their calculation is true. Say what it finds, and ask one small question that takes them on."
    return replace(move, aim=aim, open_ended=True)


def _aside(scene: Scene, lesson: Lesson, work: Work, claim: Assessment) -> Move:
    """Say what we can vouch for, and ask what it is for."""
    voice, language = scene.voice, scene.language
    if claim.whole:
        remark = claim.remark.say(language) if claim.remark else voice("does_it_help")
        asks = "" if "?" in remark else voice("try_another_move")
        onward = ladder.hand_back(lesson, work, voice).body if work.open else asks
        return Move(work=work, opening=voice("move_allowed" if claim.move else "line_true"), body=join(remark, onward))
    if claim.remark:
        opening = voice("calculation_true" if lesson.reading.story else "line_true") if claim.true else ""
        if claim.true and isinstance(claim.maths, t.Inequality):  # What they conclude from it may not be.
            opening = voice("it_is_true_that", line=as_said(claim.maths, language))
        move = ladder.led_by(claim.remark.say(language), _after_a_remark(scene, lesson, work))
        return replace(move, opening=opening, gave_help=True)
    opening = voice("arithmetic_true") if claim.true else voice("cannot_check")
    if _is_their_own_equation(claim, lesson):
        move = ladder.still_asking(work, language) if work.open else ladder.ask_rung(lesson, work, voice)
        return replace(move, opening=voice("equation_unmatched"))
    if claim.true and scene.says(_A_TRY):
        return Move(
            work=work.but(open=None, showed_work=True), opening=voice("calculation_true"), body=voice("next_try")
        )
    if claim.true and work.open and ladder.on_last_rung(lesson, work) and ladder.can_nudge(work):
        return replace(ladder.nudge(work.open, work, voice), opening=opening)  # It was meant for that step.
    if work.open:
        move = ladder.still_asking(work, language)
        body = voice("how_does_it_help", question=move.body) if claim.true else move.body
        return replace(move, opening=opening, body=body)
    here = Position(lesson.reading, work.state)
    value = _found_in(claim.maths, here) if isinstance(claim.maths, t.Equation) else claim.maths
    if claim.true and isinstance(claim.maths, t.Equation) and not lesson.reading.steps:
        work = work.but(state=work.state.writing(claim.maths), showed_work=True)
    is_a_rule = isinstance(claim.maths, t.Equation) and t.variables(claim.maths) and t.children(claim.maths.left)
    # Where we know the steps of a bare calculation, some other true sum is hardly meant for its answer.
    is_beside_it = (claim.true and lesson.question.bare and lesson.reading.steps) or claim is not scene.facts.claims[-1]
    if value is None or not t.is_literal(value) or is_a_rule or is_beside_it:
        return Move(work=work, opening=opening, body=voice("what_is_it_for"))
    if claim.true and Position(lesson.reading, work.state).unused(claim.maths):
        return Move(work=work.but(unplaced=value), opening=opening, body=voice("what_is_it_for"))
    is_given = t.evaluate(value) in here.givens
    if claim.true or claim.final or (is_given and not is_only_retold(v.Number(value), lesson.question)):
        return replace(ask_if_final(scene, work, value), opening=opening)
    if is_given or not _only_states_a_value(scene):
        return Move(work=work, opening=opening, body=voice("next_in_numbers"))
    body = voice("which_calculation", value=as_said(value, language))
    return Move(work=work.but(unplaced=value), opening=opening, body=body)


def _after_a_remark(scene: Scene, lesson: Lesson, work: Work) -> Move:
    """In a story, one who is only told to try something else will guess another operation."""
    if work.open:
        return ladder.still_asking(work, scene.language)
    if lesson.reading.story:
        return ladder.ask_rung(lesson, work, scene.voice)
    return Move(work=work, body=scene.voice("try_another_move"))


def _is_their_own_equation(claim: Assessment, lesson: Lesson) -> bool:
    """One that they have made of a story, and whose solution is none of its amounts."""
    line = claim.maths
    is_to_solve = isinstance(line, t.Equation) and len(t.variables(line)) == 1 and not isinstance(line.left, t.Var)
    return is_to_solve and not lesson.question.instructions.letters() and bool(lesson.reading.steps)


def _only_states_a_value(scene: Scene) -> bool:
    """ "The small bit is 6" may be a result. The 100 of "need it out of 100" is none."""
    message = scene.facts.message
    is_one_value = len(NUMERAL.findall(message)) == 1 and len(words(message)) <= _A_LABEL
    return is_one_value and not scene.cues.starts("taking_stock", message)


def _found_in(line: t.Equation, here: Position) -> t.Node:
    """Its result. Where that is a given, as in 24% of 50 = 12, they have checked the one number that is not."""
    givens = here.givens
    new = [part for part in numbers_of(line.left) if t.evaluate(part) not in givens]
    return new[0] if t.evaluate(line.right) in givens and len(new) == 1 else line.right


def ask_if_final(scene: Scene, work: Work, value: t.Node) -> Move:
    return Move(work=work.but(unplaced=value), body=scene.voice("is_it_final", value=as_said(value, scene.language)))
