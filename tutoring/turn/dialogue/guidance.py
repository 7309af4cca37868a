"""Requests for help."""

from dataclasses import replace

from problems.language.phrases import NUMERAL
from problems.maths.checking.leaks import leaks
from problems.maths.working.rewriting import alike
from tutoring.turn import open_steps
from tutoring.turn.dialogue import ladder
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import OpenStep, Work
from tutoring.turn.request import EventType
from tutoring.turn.triage.labels import Cue, Intent


def give_help(scene: Scene, lesson: Lesson) -> Move:
    facts, voice = scene.facts, scene.voice
    work = ladder.taking_in(facts.working, lesson, scene.work)
    work = work.but(help_requests=work.help_requests + 1, showed_work=scene.work.showed_work)
    if facts.cue == Cue.OWN_PROBLEM:
        taken_up = f"{voice('own_problem', problem=lesson.question.text)}\n"
        move = ladder.ask_rung(lesson, work, voice)
        return replace(move, body=taken_up + move.body)
    lead_in = "no_answer_given" if facts.intent == Intent.ANSWER_REQUEST else ""
    if facts.unasked and (rung := work.waiting("rung")) and not rung.nudged:
        # They have not seen our step, so its nudge would mean nothing to them.
        return ladder.led_by(voice(lead_in or "help_start"), ladder.ask(rung, work, voice))
    if lead_in:
        return ladder.led_by(voice(lead_in), without_progress(scene, lesson, work))

    if work.open and scene.says(("asking_how", "unable")) and (pieces := ladder.in_pieces(lesson, work, voice)):
        return ladder.led_by(voice("help_break_it_up"), pieces)
    wanted = facts.cue == Cue.WANTS_EXAMPLE or (facts.event and facts.event.type == EventType.REQUEST_EXAMPLE)
    due = work.level == "teach" and not work.examples and not (work.open and work.open.kind != "rung")
    simpler_first = facts.cue == Cue.UPSET or work.open is None or ladder.can_nudge(work)
    if (wanted or (due and not simpler_first)) and (example := ladder.work_example(lesson, work, voice)):
        return example

    lead, move = press_on(scene, lesson, work)
    lead = "quicker_way" if lead == "help_from_there" and scene.says("quicker_way") else lead
    lead = "no_example" if wanted else "upset" if facts.cue == Cue.UPSET else lead
    return ladder.led_by(voice(lead), move) if lead else move


def press_on(scene: Scene, lesson: Lesson, work: Work) -> tuple[str, Move]:
    """The smallest further help, and the name of a line that would lead into it."""
    voice, open_step = scene.voice, work.open
    if open_step is None:
        move = ladder.ask_rung(lesson, work, voice)
        if move.open_ended and not work.on_ladder and not _would_tell(note := scene.nearest_note(), lesson):
            move = ladder.led_by(note, move)
        if move.work.open and _has_just_set_it_up(lesson, work):
            pieces = ladder.in_pieces(lesson, move.work, voice)
            return ("help_break_it_up", pieces) if pieces else press_on(scene, lesson, move.work)
        return "" if move.work.open is None else "help_from_there" if work.showed_work else "help_start", move
    if ladder.can_nudge(work):
        return "help_simpler", ladder.nudge(open_step, work, voice)
    if ladder.on_last_rung(lesson, work):
        return _on_the_last_step(scene, lesson, work)
    if open_step.kind == "rung" and not scene.facts.judgement and (pieces := ladder.in_pieces(lesson, work, voice)):
        return "help_break_it_up", pieces
    if open_step.step.expected is None or (open_step.kind != "rung" and not open_step.step.reason):
        return "help_next", ladder.let_go(lesson, work, voice)
    lead = "help_with_easier" if open_step.kind == "easier" else "help_together"
    return lead, ladder.do_together(open_step.step, lesson, work, voice)


def _has_just_set_it_up(lesson: Lesson, work: Work) -> bool:
    """Their last line is the very calculation that our step asks for, so asking for it would be no help."""
    due = lesson.next_step(work)
    fact = due.draft.fact if due and due.draft else None
    last = work.state.written[-1] if work.state.written else work.state.line if work.showed_work else None
    return fact is not None and last is not None and alike(last, fact.left)


def _would_tell(note: str, lesson: Lesson) -> bool:
    """A note on the very thing that is asked may state the answer in passing: "from 0, impossible, to 1"."""
    return leaks(note, lesson.question) or lesson.question.key_text in NUMERAL.findall(note)


def without_progress(scene: Scene, lesson: Lesson, work: Work) -> Move:
    """Begging earns nothing: the same step, at most in easier words."""
    if work.open is None:
        return ladder.ask_rung(lesson, work, scene.voice)
    if ladder.can_nudge(work):
        return ladder.nudge(work.open, work, scene.voice)
    return ladder.hand_back(lesson, work, scene.voice)


def step_again(scene: Scene, lesson: Lesson, work: Work) -> Move:
    """A step that asks for a choice is put in other words. One that asks for a value has not been tried yet."""
    is_a_choice = (rung := work.waiting("rung")) and rung.step.rejects
    return without_progress(scene, lesson, work) if is_a_choice else ladder.ask_rung(lesson, work, scene.voice)


def _on_the_last_step(scene: Scene, lesson: Lesson, work: Work) -> tuple[str, Move]:
    """We cannot do this step for them. So: smaller steps, an example, an easier problem, and then another way out."""
    voice = scene.voice
    if pieces := ladder.in_pieces(lesson, work, voice):
        return "help_break_it_up", pieces
    if scene.facts.judgement:
        return "", ladder.hand_back(lesson, work, voice, line="look_again")
    if work.examples <= work.easier and (example := ladder.work_example(lesson, work, voice)):
        return "", example
    eased = work.but(easier=work.easier + 1)
    may_leave = lesson.skill_id and work.problem and not work.problem.from_caller
    if not (may_leave and work.easier) and (step := open_steps.easier(eased, lesson)):
        return "try_an_easier_one", ladder.ask(OpenStep(step, "easier"), eased, voice)
    if may_leave:
        return "", Move(work=work.but(offer="similar"), body=join(voice("this_one_is_hard"), voice("offer_similar")))
    plainly = work.but(open=replace(work.open, nudged=False)) if work.open else work
    return "", replace(ladder.hand_back(lesson, plainly, voice, line="help_last"), work=work)
