"""Answers to a problem that is still open."""

from dataclasses import replace
from fractions import Fraction

from problems.maths.checking.advice import RETYPED
from problems.maths.checking.judge import Judgement, Verdict, is_value
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.read import read_tree
from problems.maths.parsing.units import CURRENCIES
from problems.maths.working.drafts import as_said
from problems.maths.working.mending import Slip, only_wrong_term
from problems.maths.working.position import Position, Working
from problems.maths.working.settling import point_asked_about
from problems.maths.working.stepping import Rung, route_from, steps_from
from problems.maths.working.uses import using
from prompts.models import Category
from tutoring.turn.dialogue import ladder, reasons, slips
from tutoring.turn.dialogue.guidance import press_on
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.dialogue.praise import praise, said_back
from tutoring.turn.facts import Facts
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import Status, Work

_ASK_HOW_EVERY = 3  # problems solved
REVEAL_FROM, REVEAL_BY = 3, 10
_BY_CHANCE = 10  # An answer this near the key may be a slip that happens to be what a step finds.
_REVEAL_WITHOUT_STEPS = 5  # We cannot tell their steps from their answers, so some of the tries may have been steps.


def hear_answer(scene: Scene, lesson: Lesson, judgement: Judgement) -> Move:
    if judgement.verdict == Verdict.CORRECT:
        return _right(scene, lesson, judgement)
    if judgement.verdict == Verdict.INCORRECT:
        return as_wrong(_wrong(scene, lesson, judgement), scene.facts)
    return unjudged(replace(scene, work=_from_their_form(scene.work, lesson, judgement)), judgement)


def _from_their_form(work: Work, lesson: Lesson, judgement: Judgement) -> Work:
    """Help goes on from a right value in the wrong form, where there are steps from there."""
    said = v.tree_of(judgement.value) if judgement.verdict == Verdict.NEEDS_FORM else None
    if said is None or said == lesson.reading.line or (lesson.reading.task and said in lesson.reading.task.parts):
        return work
    state = work.state.at(said)
    steps = route_from(lesson.reading, state)
    # Working out 45 × 10^3 leads away from scientific notation.
    leads_there = steps and (steps[-1].fact is None or Position(lesson.reading, state).answers(steps[-1].fact.right))
    if not leads_there:
        state = Position(lesson.reading, work.state).past_the_numbers_of(said)
    is_further = leads_there or state.done != work.state.done
    return work.but(state=state, showed_work=True, open=None, slip=None) if is_further else work


def category_of_error(facts: Facts) -> Category:
    """A teacher's label outranks a computed misconception, which outranks the 20% rule."""
    if facts.error:
        close = facts.error.category == "close"
    else:
        close = not facts.diagnosis and facts.judgement is not None and facts.judgement.close
    return Category.CLOSE if close else Category.WRONG_OPERATION


def as_wrong(move: Move, facts: Facts) -> Move:
    diagnosis = slips.described(facts.diagnosis)
    if facts.error:
        # A rule's code is kept beside the teacher's words, so that reports count one mistake under one name.
        named = diagnosis if diagnosis and facts.error.category != "close" else {"code": "common_error"}
        description = facts.error.diagnosis or named.get("description") or facts.error.answer
        diagnosis = {"code": named["code"], "description": description}
    return replace(move, category=category_of_error(facts), stance="wrong", diagnosis=diagnosis)


def counted(scene: Scene, judgement: Judgement) -> Work:
    """The work with this attempt added."""
    work = scene.work.but(attempts=scene.work.attempts + 1)
    if judgement.verdict == Verdict.CORRECT:
        return work.past_the_slip().but(status=Status.SOLVED, open=None)
    return work.but(errors=(*work.errors, category_of_error(scene.facts)), tried=(*work.tried, judgement.read_as))


def unjudged(scene: Scene, judgement: Judgement) -> Move:
    """An answer that costs no attempt, with a word on what is wanted instead."""
    if judgement.verdict == Verdict.UNGRADED:
        aim = "Thank them without judging the answer, and ask for their reasoning."
        return Move(work=scene.work, body=scene.voice("ungraded"), aim=aim)
    needs_form = judgement.verdict == Verdict.NEEDS_FORM
    retyped = judgement.advice == scene.language.say(RETYPED)
    return Move(
        work=scene.work,
        opening=scene.voice("on_track" if needs_form and not retyped else "no_cost"),
        body=judgement.advice,
        aim="Say exactly what is wanted before the answer can be marked.",
        category=Category.CLOSE if needs_form else Category.STUCK,
    )


def _right(scene: Scene, lesson: Lesson, judgement: Judgement) -> Move:
    """We ask how they got it now and then, and never when they have just shown us."""
    before, voice, facts = scene.work, scene.voice, scene.facts
    work = ladder.taking_in(facts.working, lesson, counted(scene, judgement))
    if facts.false_line:
        body, aim = voice("check_that_line", line=facts.false_line), ""
    elif lesson.method and scene.says("doubting"):
        point = point_asked_about(facts.message, Position(lesson.reading, before.state))
        shown = point.told if point else join(scene.own_note(), f"{voice('why_it_is_right')}\n{lesson.method}")
        work, body, aim = work.but(offer="next"), join(shown, voice("offer_next")), ""
    elif work.showed_work or scene.solved_before % _ASK_HOW_EVERY:
        work, body, aim = work.but(offer="next"), voice("offer_next"), "Offer another problem."
    else:
        body, aim = voice("ask_summary" if before.on_ladder else "ask_method"), "Ask how they got it."
    opening = praise(scene, lesson, judgement)
    return Move(work=work, opening=opening, body=body, aim=aim, category=Category.CORRECT, stance="right")


def _wrong(scene: Scene, lesson: Lesson, judgement: Judgement) -> Move:
    facts, voice = scene.facts, scene.voice
    scene = replace(scene, work=ladder.finishing(lesson, scene.work)) if facts.steps_ahead else scene
    work = ladder.taking_in(_sound_in(facts), lesson, counted(scene, judgement)).but(slip=_slip(facts, judgement))
    example_due = work.level == "teach" and not work.examples
    if example_due and (example := ladder.work_example(lesson, work, voice, line="wrong_then_example")):
        return example
    if scene.may_reveal and work.attempts >= _tries_before_reveal(lesson, work):
        return _reveal(scene, lesson, work)

    answer, repeated = said_back(judgement.read_as), judgement.read_as in scene.work.tried
    if not repeated and (partway := _stopped_partway(scene, lesson, judgement, work)):
        return partway
    before = probed.slip if (probed := scene.work.waiting("probe")) else scene.work.mended
    if facts.diagnosis and not facts.error and before and before.cause and before.cause.code == facts.diagnosis.code:
        move, line = reasons.tell_the_rule(scene, lesson, work), "wrong"
    elif (
        not repeated
        and not _was_meant_for_the_step(scene, lesson, judgement)
        and (probe := _probe(scene, lesson, judgement, work))
    ):
        move, line = probe, "wrong"
    else:
        move = press_on(scene, lesson, work)[1]
        line = "wrong_value" if move.work.open else "wrong"
        is_bare = not (repeated or facts.claims or _line_that_found(judgement, work))
        if move.open_ended and work.on_ladder and lesson.has_numbers and answer.isdigit() and is_bare:
            move = replace(move, work=work.but(open=None), body=voice("if_only_a_step", answer=answer))
    # The number may be right and its unit not, or a true reason such as 8 > 5 may stand for their answer.
    if leaks(answer, lesson.question) or any(claim.true for claim in facts.claims):
        line = "wrong"
    elif repeated:
        line = "wrong_again"
    elif _has_only_divided(work.slip, judgement, lesson):
        line = "division_right"
    elif _is_on_the_way(scene, lesson, judgement):
        line = "not_the_end"
    elif judgement.interpreted and not facts.claims:
        line = "wrong_read_as"
    elif category_of_error(facts) == Category.CLOSE and (facts.error or not scene.work.open):
        line = "near"
    return replace(move, opening=voice(line, answer=answer))


def _sound_in(facts: Facts) -> Working | None:
    """In a wrong method, a loose number such as the 2 of "6 is 2 more than 4" fits one of our steps only by chance."""
    is_written_out = facts.working and any("=" in claim.text for claim in facts.working.confirmed)
    return None if facts.diagnosis and facts.diagnosis.shows_a_method and not is_written_out else facts.working


def _tries_before_reveal(lesson: Lesson, work: Work) -> int:
    if lesson.next_step(work) is None:
        return _REVEAL_WITHOUT_STEPS if lesson.wants_plan else REVEAL_FROM
    return REVEAL_FROM if ladder.on_last_rung(lesson, work) and not ladder.can_nudge(work) else REVEAL_BY


def _is_on_the_way(scene: Scene, lesson: Lesson, judgement: Judgement) -> bool:
    """Their mistake was to stop, and a step of ours finds the same value."""
    facts = scene.facts
    stopped = facts.diagnosis is not None and facts.diagnosis.stops_short and not (facts.error or facts.false_line)
    return stopped and _rung_reached(lesson, judgement, scene.work) is not None


def _has_only_divided(slip: Slip | None, judgement: Judgement, lesson: Lesson) -> bool:
    """6 R 2 and 6.5 are what 26 ÷ 4 makes, though the story needs 7 cars."""
    story, said = lesson.reading.story, v.content(judgement.value)
    if not (story and slip and slip.wording and slip.wording.has_divided):
        return False
    return isinstance(said, v.Remainder) or v.rational(said) == t.evaluate(story.whole)


def _was_meant_for_the_step(scene: Scene, lesson: Lesson, judgement: Judgement) -> bool:
    """A whole number, where the open step wants one and the problem does not. No rule about the problem explains it."""
    asked = scene.work.open
    if asked is None or asked.kind != "rung" or judgement.declared or scene.facts.error:
        return False
    return judgement.read_as.isdigit() and (asked.step.expected or "").isdigit() and not _is_whole(lesson.question.key)


def _is_whole(value: v.Value | None) -> bool:
    size = v.rational(value)
    return size is None or size.denominator == 1


def _slip(facts: Facts, judgement: Judgement) -> Slip:
    """The first false line of their working comes before the answer that it led to."""
    astray = facts.working.first_wrong if facts.working and facts.false_line else None
    if astray and isinstance(astray.maths, t.Equation | t.Inequality):
        return Slip(astray.maths, cause=astray.diagnosis.cause if astray.diagnosis else None)
    cause = facts.diagnosis.cause if facts.diagnosis else None
    return Slip(said=v.tree_of(judgement.value), cause=cause, listed=facts.error.answer if facts.error else "")


def _probe(scene: Scene, lesson: Lesson, judgement: Judgement, work: Work) -> Move | None:
    """A question that goes at what went wrong, where that is known."""
    facts, voice = scene.facts, scene.voice
    astray = facts.working.first_wrong if facts.working and work.slip and work.slip.line else None
    if astray:
        move = slips.point_at(scene, lesson, work.but(slip=None), astray)
        return ladder.led_by(move.opening, move)
    if currency := _of_which_it_is_the_cents(judgement, lesson, scene.work):
        return Move(work=work.but(open=None), body=voice("if_in_cents", unit=currency), gave_help=True)
    reached = _rung_reached(lesson, judgement, work) if facts.diagnosis and facts.diagnosis.stops_short else None
    if probe := slips.go_at(_slip(facts, judgement), scene, lesson, reached[1] if reached else work, facts.diagnosis):
        return probe
    doubted = facts.working.deciding if facts.working and lesson.reading.story and len(facts.claims) > 1 else None
    if doubted and doubted.true and not leaks(doubted.text, lesson.question):
        body = voice("line_in_doubt", line=doubted.text)
        return Move(work=work, body=body, aim="Ask whether that line fits the story.", gave_help=True)
    said, key = v.tree_of(judgement.value), v.tree_of(lesson.question.key)
    asked = read_tree(work.open.step.expected or "", scene.language) if work.open else None
    is_for_the_step = said and asked and only_wrong_term(said, asked)
    if said and key and not is_for_the_step and work.level != "teach" and (term := only_wrong_term(said, key)):
        body = voice("one_term_off", term=as_said(term, scene.language))
        return Move(work=work.but(open=None), body=body, gave_help=True)
    if judgement.advice and work.state.done != scene.work.state.done:  # They have part of it, so we ask for the rest.
        return ladder.led_by(judgement.advice, ladder.ask_rung(lesson, work, voice))
    if judgement.advice:
        return Move(work=work, body=join(judgement.advice, voice("try_with_that")), gave_help=True)
    return None


def _of_which_it_is_the_cents(judgement: Judgement, lesson: Lesson, work: Work) -> str:
    """One who has worked their own way to 240, for $2.40, needs no new method."""
    size, key = v.rational(judgement.value), v.rational(lesson.question.key)
    is_in_cents = work.showed_work and key is not None and key.denominator > 1 and size == 100 * key
    return min(CURRENCIES.intersection(lesson.question.text), default="") if is_in_cents else ""


def _stopped_partway(scene: Scene, lesson: Lesson, judgement: Judgement, work: Work) -> Move | None:
    """Their answer is what a step finds. They are told so, and go on from there."""
    facts, voice = scene.facts, scene.voice
    if work.slip and work.slip.wording and work.slip.wording.shows_its_rule:
        return None  # They take that step for the end because of an idea, which a small case can mend.
    in_a_story = facts.diagnosis is not None and facts.diagnosis.stops_short and lesson.reading.story is not None
    is_a_slip = facts.diagnosis or (judgement.close and _miss(judgement, lesson) <= _BY_CHANCE)
    explained = facts.error or facts.false_line or (is_a_slip and not in_a_story)
    # With no steps we have vouched for their arithmetic, and not for its use.
    is_misguided = facts.diagnosis and not (facts.diagnosis.stops_short or facts.diagnosis.fits_any_step)
    if lesson.reading.steps and not (facts.error or is_misguided) and (line := _line_that_found(judgement, work)):
        opening = voice("partway", line=as_said(line, scene.language))
        onward = ladder.hand_back(lesson, work.but(slip=None, showed_work=True), voice)
        return None if leaks(opening, lesson.question) else replace(onward, opening=opening)
    reached = None if explained else _rung_reached(lesson, judgement, work)
    if reached is None:
        return None
    fact, size = reached[0].draft.fact, v.rational(judgement.value)
    if fact and t.evaluate(fact.right) == size:
        opening = voice("partway", line=as_said(fact, scene.language))
    elif fact is None and size and size.denominator > 1:
        opening = voice("not_the_end")
    else:
        return None  # The 3 on top of 3/6 does not show that they have renamed 1/2.
    move = ladder.ask_rung(lesson, reached[1].but(slip=None), voice)
    return None if leaks(opening, lesson.question) else replace(move, opening=opening)


def _miss(judgement: Judgement, lesson: Lesson) -> Fraction:
    return abs((v.rational(judgement.value) or Fraction(0)) - (v.rational(lesson.question.key) or 0))


def _line_that_found(judgement: Judgement, work: Work) -> t.Equation | None:
    theirs = (line for line in reversed(work.state.written) if isinstance(line, t.Equation) and t.children(line.left))
    return next((line for line in theirs if v.rational(judgement.value) == t.evaluate(line.right) is not None), None)


def _rung_reached(lesson: Lesson, judgement: Judgement, work: Work) -> tuple[Rung, Work] | None:
    """The step that has their answer for its own, and the work with the steps that lead to it behind them."""
    state, here = work.state, Position(lesson.reading, work.state)
    for rung in steps_from(lesson.reading, state):
        state = state.after(rung.draft)
        if not rung.last and is_value(judgement, rung.expected, lesson.question):
            fact = rung.draft.fact
            needs_no_other = fact and here.line and fact.left in t.walk(here.line) and using(fact, here)
            return rung, work.but(state=needs_no_other or state, open=None, showed_work=True)
    return None


def _reveal(scene: Scene, lesson: Lesson, work: Work) -> Move:
    voice, key = scene.voice, lesson.question.key_text
    if not lesson.method:
        told = voice("reveal_key", key=key)
    else:
        ends_at_key = lesson.method.rstrip(". ").endswith(f" {key}")
        told = join(f"{voice('reveal')}\n{lesson.method}", "" if ends_at_key else voice("the_answer_is", key=key))
    offer = "similar" if lesson.skill_id else "next"
    return Move(
        work=work.but(status=Status.REVEALED, open=None, slip=None, offer=offer),
        body=join(told, voice(f"offer_{offer}")),
        gave_help=True,
        revealed=True,
    )
