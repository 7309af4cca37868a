"""Words about the problem that we can neither confirm nor fault: a question, a second thought, a plan or a remark."""

from dataclasses import replace

from problems.language.phrases import NUMERAL
from problems.maths.working.assessing import follow
from problems.maths.working.drafts import as_said
from problems.maths.working.explaining import bearing_on, mark
from problems.maths.working.ideas import is_a_plan
from problems.maths.working.queries import query_about
from problems.maths.working.remarks import retells
from tutoring.turn.dialogue import ladder, own_work, reasons
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.lesson import Lesson
from tutoring.turn.triage.labels import Cue


def hear_unchecked(scene: Scene, lesson: Lesson) -> Move:
    scene = _past_our_check(scene)
    work = scene.work
    if scene.facts.wants_more or scene.says("an_obstacle"):
        return answer_by_a_step(scene, lesson)
    if (work.slip or work.attempts or work.showed_work) and scene.says("looking_back"):
        return _second_thought(scene)
    if NUMERAL.search(scene.facts.message) and (ruled := reasons.rule_in_place_of_a_repeat(scene, lesson, "noted")):
        return ruled
    return _beside_our_question(scene, lesson) if work.open else _leading(scene, lesson)


def answer_by_a_step(scene: Scene, lesson: Lesson) -> Move:
    """A question that no note answers gets the rule behind their slip, or a step by which they can settle it."""
    scene = _past_our_check(scene)
    work, voice = scene.work, scene.voice
    if ruled := reasons.rule_in_place_of_a_repeat(scene, lesson, "good_question"):
        return ruled
    if _has_worn_out(scene):
        return ladder.led_by(voice("help_next"), ladder.let_go(lesson, work, voice))
    if _both_would_work(scene, lesson):
        return ladder.led_by(voice("either_way"), ladder.ask_rung(lesson, work, voice))
    if told := _purpose_that_bears_on_it(scene, lesson):
        onward = ladder.still_asking(work, scene.language) if work.open else ladder.ask_rung(lesson, work, voice)
        return ladder.explained(told, onward)
    if work.open is None:
        lead = "lets_find_out" if lesson.next_step(work) else "cannot_answer_that"
        return ladder.led_by(voice(lead), ladder.ask_rung(lesson, work, voice))
    onward = ladder.nudge(work.open, work, voice) if ladder.can_nudge(work) else _asked_again(scene)
    return ladder.led_by(voice("lets_find_out"), onward)


def _both_would_work(scene: Scene, lesson: Lesson) -> bool:
    """ "Do I use substitution or elimination?" """
    cues, message = scene.cues, scene.facts.message
    if not cues.is_all("which_of_two", message):
        return False
    options = (
        follow(each, lesson.reading, scene.work.state)
        for each in (cues.before("or", message) or "", cues.since("or", message).strip(" ?"))
    )
    return all(each.confirmed and all(claim.move for claim in each.claims) and not each.first_wrong for each in options)


def _purpose_that_bears_on_it(scene: Scene, lesson: Lesson) -> str:
    """Of the step that they have come to."""
    work, due = scene.work, lesson.next_step(scene.work)
    if due is None or due.draft is None or (work.open and work.open.kind != "rung"):
        return ""
    told = bearing_on(query_about(scene.facts.message, scene.language), due.draft, lesson.question)
    return "" if mark(told) in work.explanations else told


def _past_our_check(scene: Scene) -> Scene:
    is_a_reply = scene.facts.cue in (Cue.YES, Cue.NO, Cue.OKAY)
    return scene if is_a_reply else replace(scene, work=scene.work.past_our_check())


def _second_thought(scene: Scene) -> Move:
    """ "Oh, it says full". They may have seen it for themselves, so a question that they did not ask for is let go."""
    work, voice = scene.work, scene.voice
    if work.open and (work.help_requests > 0 or work.open.kind == "mend"):
        onward = ladder.still_asking(work, scene.language)
    elif work.slip and work.slip.line:
        line = as_said(work.slip.line, scene.language)
        onward = Move(work=work.but(open=None), body=voice("fix_your_line", line=line))
    else:
        is_trying_again = work.slip or not work.showed_work
        onward = Move(work=work.but(open=None), body=voice("try_with_that" if is_trying_again else "go_on_with_that"))
    return ladder.led_by(voice("looked_back"), onward)


def _beside_our_question(scene: Scene, lesson: Lesson) -> Move:
    work, voice = scene.work, scene.voice
    assert work.open, "a question is open"
    if _has_worn_out(scene):
        return ladder.led_by(voice("help_next"), ladder.let_go(lesson, work, voice))
    if scene.facts.shows_their_idea and ladder.can_nudge(work):
        return ladder.led_by(voice("idea_heard"), ladder.nudge(work.open, work, voice))
    is_retold = retells(scene.facts.message, f"{lesson.question.text} {work.open.asked}", scene.language)
    lead = "that_is_so" if is_retold else "idea_untested" if _has_a_plan(scene) else "noted"
    return ladder.led_by(voice(lead), _asked_again(scene))


def _leading(scene: Scene, lesson: Lesson) -> Move:
    """A plan is let through to be tried. One who has neither a plan nor a start gets a step."""
    facts, work, voice = scene.facts, scene.work, scene.voice
    if facts.unplaced:
        return own_work.ask_if_final(scene, work, facts.unplaced)
    has_a_plan, is_part_way = _has_a_plan(scene), work.showed_work or facts.cue == Cue.NO
    if (facts.shows_their_idea or not (has_a_plan or is_part_way)) and lesson.next_step(work):
        return ladder.led_by(voice("idea_heard"), ladder.ask_rung(lesson, work, voice))
    body = join(voice("noted"), voice("next_in_numbers" if is_part_way else "show_your_way"))
    if has_a_plan:
        body = voice("try_as_a_calculation" if NUMERAL.search(facts.message) else "try_your_idea")
    aim = "Respond to what they said, and ask them to show their next line of work."
    return Move(work=work.but(unheard=True), body=body, aim=aim, open_ended=True)


def _has_a_plan(scene: Scene) -> bool:
    is_done = scene.work.showed_work and scene.cues.starts("accounting", scene.facts.message)
    return is_a_plan(scene.facts.message, scene.language) and not is_done


def _has_worn_out(scene: Scene) -> bool:
    """A probe that has twice had no reply that we can use gives way to a step."""
    asked = scene.work.open
    return asked is not None and asked.kind == "probe" and asked.misses > 0


def _asked_again(scene: Scene) -> Move:
    asked = scene.work.open
    waiting = replace(asked, misses=1) if asked and asked.kind == "probe" else asked
    return ladder.still_asking(scene.work.but(open=waiting, unheard=True), scene.language)
