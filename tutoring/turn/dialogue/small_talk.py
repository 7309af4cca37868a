"""Everything that is not about the maths."""

from dataclasses import replace

from prompts.models import Category
from tutoring.turn.dialogue import ladder
from tutoring.turn.dialogue.move import Move, Scene, join
from tutoring.turn.triage.labels import Cue, Intent

_LINES = {
    Cue.GREETING: "greeting",
    Cue.THANKS: "thanks",
    Cue.PAUSE: "pause",
    Cue.ABOUT_TUTOR: "about_tutor",
    Cue.RUDE: "rude",
    Cue.UPSET: "upset",
    Cue.WANTS_NEW_PROBLEM: "stay_with_it",
    Cue.OWN_PROBLEM_REFUSED: "own_problem_refused",
}


def chat(scene: Scene) -> Move:
    facts, work, voice = scene.facts, scene.work, scene.voice
    off_topic = facts.intent == Intent.OFF_TOPIC
    wants_more = facts.cue == Cue.WANTS_NEW_PROBLEM or (work.offer and facts.cue in (Cue.YES, Cue.OKAY))
    if facts.cue == Cue.GOODBYE:
        move = Move(work=work, body=voice("goodbye"))
    elif facts.cue == Cue.TOO_EASY:
        move = Move(work=work.but(offer="placement"), body=voice("offer_placement"))
    elif work.closed and wants_more:
        move = Move(work=work, body=join(voice("keen"), voice("choose_next")))
    elif work.offer and facts.cue == Cue.NO:
        move = Move(work=work.but(offer=""), body=join(voice("no_more_for_now"), voice("choose_next")))
    else:
        line = _LINES.get(facts.cue, "off_topic" if off_topic else "okay")
        line = "bored" if scene.cues.is_all("bored", facts.message) else line
        move = ladder.led_by(voice(line), ladder.hand_back(scene.lesson, work, voice))
    return replace(move, category=Category.OFF_TOPIC if off_topic else Category.STUCK)


def comfort(scene: Scene, move: Move) -> Move:
    """For a child who has told us something sad or worrying. These words too are never a model's."""
    kind_words = scene.voice("comfort")
    if scene.facts.intent == Intent.SOCIAL:
        return Move(work=move.work, body=join(kind_words, scene.voice("when_ready")))
    return replace(move, opening=f"{kind_words}\n{move.opening}".strip(), aim="")


def care(scene: Scene) -> Move:
    """For a child who may be at risk. The maths can wait, and no model has a say in the words."""
    voice = scene.voice
    where = voice("help_line", help_line=scene.help_line) if scene.help_line else voice("no_help_line")
    return Move(work=scene.work, body=voice("safety", help=where), category=Category.OFF_TOPIC)
