"""Questions about what something means: a definition, a concrete example and a check question."""

from dataclasses import replace

from problems.language.cues import Cues
from problems.maths.checking.leaks import leaks
from problems.maths.working.explaining import mark
from problems.maths.working.measurements import unit_fact
from problems.maths.working.position import Position
from problems.maths.working.settling import Ruling, point_asked_about
from prompts.models import Category
from tutoring.course.grounding import Concept
from tutoring.turn import open_steps
from tutoring.turn.dialogue import ladder, rulings
from tutoring.turn.dialogue.afterwards import show_method
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.dialogue.unchecked import answer_by_a_step
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import OpenStep

_ANSWER_IT = (
    "Answer their question simply: what it means, how to picture it, and an example. "
    "If you cannot tell what they mean, ask."
)


def explain(scene: Scene) -> Move:
    grounding, voice = scene.grounding, scene.voice
    told = scene.facts.explanation
    if scene.lesson and told is not None and (told or not _has_a_note_of_its_own(scene, scene.lesson)):
        move = _about_the_work(scene, scene.lesson, told)
    elif fact := _unit_fact(scene):
        move = ladder.led_by(fact, ladder.hand_back(scene.lesson, scene.work, voice, line="back_to_yours"))
        move = replace(move, aim="Give that fact, and go back to the question.", gave_help=True)
    elif scene.lesson and (ruling := _point_in_place_of_a_note(scene, scene.lesson)):
        move = rulings.answer(scene, scene.lesson, ruling)
    elif grounding and grounding.note and grounding.outcome == "note":
        asked_before = grounding.note.id in scene.work.notes
        move = (_teach_again if asked_before else _teach)(scene, grounding.note)
        move = replace(move, work=move.work.but(notes=(*move.work.notes, grounding.note.id)))
    elif grounding and grounding.outcome == "by_a_step" and scene.lesson and not scene.work.closed:
        move = replace(answer_by_a_step(scene, scene.lesson), aim=_ANSWER_IT, open_ended=True)
    elif grounding and grounding.outcome == "outside":
        move = ladder.led_by(voice("ask_your_teacher"), ladder.hand_back(scene.lesson, scene.work, voice))
        move = replace(move, aim=_ANSWER_IT, open_ended=True)
    else:
        ideas = grounding.candidates if grounding else ()
        body = voice("do_you_mean", idea=ideas[0]) if ideas else voice("what_do_you_mean")
        move = Move(work=scene.work.but(guess=ideas[0] if ideas else ""), body=body, aim=_ANSWER_IT, open_ended=True)
    return replace(move, category=Category.CONCEPTUAL_QUESTION)


def _has_a_note_of_its_own(scene: Scene, lesson: Lesson) -> bool:
    note = scene.grounding.note if scene.grounding and scene.grounding.outcome == "note" else None
    return note is not None and note.skill_id in lesson.skill_ids


def _point_in_place_of_a_note(scene: Scene, lesson: Lesson) -> Ruling | None:
    """A word of this problem may mean something else in a note from another topic: "standard form", "subject"."""
    if scene.work.closed or _has_a_note_of_its_own(scene, lesson):
        return None
    ruling = point_asked_about(scene.facts.message, Position(lesson.reading, scene.work.state))
    return None if ruling and mark(ruling.told) in scene.work.explanations else ruling


def _about_the_work(scene: Scene, lesson: Lesson, told: str) -> Move:
    work = scene.work.past_our_check()
    if not told and (ruling := _point_in_place_of_a_note(scene, lesson)):
        return rulings.answer(scene, lesson, ruling)
    if not told:
        move = show_method(scene, lesson, "") if work.closed else answer_by_a_step(scene, lesson)
        return replace(move, aim=_ANSWER_IT, open_ended=True)
    if work.open:
        onward = ladder.still_asking(work, scene.language, briefly=True)
    else:
        is_being_helped = work.on_ladder and not work.closed
        onward = (ladder.ask_rung if is_being_helped else ladder.hand_back)(lesson, work, scene.voice)
    aim = "Answer their question as the draft does, and ask the draft's question."
    return replace(ladder.explained(told, onward), aim=aim)


def _unit_fact(scene: Scene) -> str:
    """ "How many ml are in a litre?" wants a number. One that is the problem's answer is taught by its note."""
    language, lesson = scene.language, scene.lesson
    if lesson is None or not Cues(language, "requests").within("unit_fact", scene.facts.message):
        return ""
    fact = unit_fact(scene.facts.message, language)
    said = scene.voice("so_many_in_one", one=fact[0], many=fact[1]) if fact else ""
    return "" if leaks(said, lesson.question) else said


def _teach(scene: Scene, note: Concept) -> Move:
    lesson, work = scene.lesson, scene.work
    # A note was written with no thought of this problem, so its numbers may happen to be the answer.
    guarded = lesson if lesson and not work.answer_known else None
    beside = scene.grounding.beside if scene.grounding else None
    parts = (note.definition, beside.definition if beside else note.example)
    told = [part for part in parts if not (guarded and leaks(part, guarded.question))]
    check = open_steps.check(note, lesson, scene.language)
    if not note.check or (guarded and (guarded.expects_key(check) or leaks(note.check, guarded.question))):
        move = ladder.hand_back(lesson, work, scene.voice, line="back_to_yours")
    else:
        move = ladder.ask(OpenStep(check, "check", note=note.id), work, scene.voice)
    aim = "Give the definition, a concrete example and the check question."
    return replace(move, body=join(*told, move.body), aim=aim, gave_help=True, concept=note.id)


def _teach_again(scene: Scene, note: Concept) -> Move:
    """The same words did not work, so show it: a problem like theirs, or else the check question worked."""
    lesson, voice = scene.lesson, scene.voice
    work = scene.work.past_our_check()
    is_its_own = lesson is not None and note.skill_id in lesson.skill_ids and not work.closed
    if lesson and is_its_own and (example := ladder.work_example(lesson, work, voice, line="another_way")):
        return example
    shown = voice("note_by_example", question=note.check, answer=note.check_answer.partition("|")[0])
    parts = [
        part
        for part in (note.example, shown)
        if not (lesson and not work.answer_known and leaks(part, lesson.question))
    ]
    back = ladder.hand_back(lesson, work, voice, line="back_to_yours")
    aim = "They have asked this before. Explain it in a new way, with an everyday example."
    return replace(back, body=join(*parts, back.body), aim=aim, open_ended=True, gave_help=True)
