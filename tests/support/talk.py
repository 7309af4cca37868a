"""A conversation with no database: the reading and the dialogue, with memory stored and loaded between turns."""

from django.utils import translation

from prompts.wording import Voice
from tutoring.turn.dialogue import Scene, respond
from tutoring.turn.listener import Listener
from tutoring.turn.memory import Memory, Work
from tutoring.turn.open_steps import resumed
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.understanding import read


class Talk:
    def __init__(self, lesson, work=None):
        self.lesson, self.work, self.turns = lesson, work or Work(), 0

    def say(self, message):
        """The facts that were read, and the move that was made."""
        language = self.lesson.question.language
        with translation.override(language.code):
            work = resumed(Memory.load(Memory(self.work).dump()).work, self.lesson, None, language)
            facts = read(message, None, Listener(self.lesson, work, language), Stopwatch())
            move = respond(Scene(facts, self.lesson, work, language, Voice(self.turns)))
        self.work, self.turns = move.work, self.turns + 1
        return facts, move
