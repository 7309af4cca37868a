"""Properties of every authored reply, over seeded random conversations with no database."""

import random
import re

import pytest
from django.utils import translation

from problems import exemplars
from problems.language.pack import get_language
from problems.maths.checking.leaks import leaks
from problems.maths.checking.question import understand
from problems.maths.misconceptions import predict
from problems.maths.steps import judge_step
from problems.posing import question_of
from problems.records import ProblemRecord
from prompts.wording import Voice
from tutoring.turn.dialogue import Scene, respond
from tutoring.turn.lesson import Lesson
from tutoring.turn.listener import Listener
from tutoring.turn.memory import Memory, Work
from tutoring.turn.open_steps import resumed
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.understanding import read
from tutoring.wording import guard

# The problem in English, in Spanish, and its key.
UNANNOTATED = [
    ("What is 407 - 168?", "¿Cuánto es 407 - 168?", "239"),
    ("What is -6 × 14?", "¿Cuánto es -6 × 14?", "-84"),
    ("What is 5/6 - 1/4?", "¿Cuánto es 5/6 - 1/4?", "7/12"),
    ("What is 3/5 ÷ 2/7?", "¿Cuánto es 3/5 ÷ 2/7?", "21/10"),
    ("What is 4.8 + 0.75?", "¿Cuánto es 4,8 + 0,75?", "5.55"),
    ("Evaluate 5 × (9 - 2) + 4^2", "Calcula 5 × (9 - 2) + 4^2", "51"),
    ("What is 15% of 220?", "¿Cuánto es el 15% de 220?", "33"),
    ("Solve 7x - 4 = 3x + 64", "Resuelve 7x - 4 = 3x + 64", "17"),
    ("Expand 6(y - 5)", "Desarrolla 6(y - 5)", "6y - 30"),
    ("Simplify the ratio 18:45.", "Simplifica la razón 18:45.", "2:5"),
    (
        "A coach seats 52 people. 3 coaches leave with 9 empty seats in all. How many people go?",
        "Un autobús tiene 52 asientos. Salen 3 autobuses con 9 asientos vacíos en total. ¿Cuántas personas van?",
        "147",
    ),
]
CHATTER = {
    "en": [
        "help",
        "i dont get it",
        "ok",
        "tell me the answer",
        "do you like dogs",
        "show me an example",
        "i hate this",
    ],
    "es": ["ayuda", "no entiendo", "vale", "dime la respuesta", "te gustan los perros", "dame un ejemplo", "odio esto"],
}
DECLARING = {"en": "the answer is", "es": "la respuesta es"}
LEFT_IN_ENGLISH = re.compile(r"\d\.\d|\b(?:the|is|what|you|and|it|that)\b", re.IGNORECASE)
RECORDS = [ProblemRecord.model_validate(item) for item in exemplars.shipped().values()]
LANGUAGES = [get_language("en"), get_language("es")]
LESSONS = [Lesson(question_of(record, language), record) for record in RECORDS for language in LANGUAGES]
LESSONS += [
    Lesson(understand(text, language.decimals(key), language))
    for *texts, key in UNANNOTATED
    for text, language in zip(texts, LANGUAGES, strict=True)
]


@pytest.fixture(params=LESSONS, ids=lambda lesson: lesson.question.text[:30])
def lesson(request):
    with translation.override(request.param.question.language.code):
        yield request.param


def next_message(rng, lesson, work):
    errors = [guess.answer for guess in predict(lesson.question)]
    errors += [error.answer for error in lesson.record.common_errors] if lesson.record else []
    to_step = [work.open.step.expected] if work.open and work.open.step.expected else []
    stray, code = str(rng.randint(600, 990)), lesson.question.language.code
    return rng.choice(
        [*rng.sample(CHATTER[code], 3), *to_step, stray, f"{DECLARING[code]} {stray}", rng.choice(errors or [stray])]
    )


@pytest.mark.parametrize("seed", range(3))
def test_no_authored_reply_fails_our_own_guard_or_comes_twice_running(lesson, seed):
    rng, work, last = random.Random(seed), Work(), ""
    language = lesson.question.language
    for turn in range(14):
        said = next_message(rng, lesson, work)
        facts = read(said, None, Listener(lesson, work, language), Stopwatch())
        move = respond(Scene(facts, lesson, work, language, Voice(turn)))
        work = resumed(Memory.load(Memory(move.work).dump()).work, lesson, None, language)
        assert work == move.work
        assert move.words != last
        assert language.code == "en" or not LEFT_IN_ENGLISH.search(move.words)
        if move.revealed:
            assert work.attempts >= 3
            break
        # A worked example is as long as its steps, so each of its lines is checked for the key alone.
        *example, rest = move.words.split("\n")
        assert work.answer_known or not any(leaks(line, lesson.question) for line in example)
        fault = guard.check(
            rest,
            question=lesson.question,
            stance=move.stance,
            student_said=said,
            answer_known=work.answer_known,
            language=language,
        )
        assert fault is None, (said, move.words)
        if work.closed:
            break
        last = move.words


def test_a_ladder_starts_smaller_than_the_problem_and_only_its_last_step_expects_the_key(lesson):
    ladder = list(lesson.ladder)
    assert len(ladder) != 1
    assert [step for step in ladder if lesson.expects_key(step)] == ladder[-1:]


def test_each_step_accepts_the_reply_that_it_expects(lesson):
    checked = [step for step in lesson.ladder if step.expected]
    assert [judge_step(step.expected, step, lesson.question) for step in checked] == ["correct"] * len(checked)
