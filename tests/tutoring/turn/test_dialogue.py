"""Properties of every authored reply, over seeded random conversations with no database."""

import random

import pytest

from problems import exemplars
from problems.maths.language import get_language
from problems.maths.misconceptions import predict
from problems.maths.question import understand
from problems.posing import question_of
from problems.records import ProblemRecord
from prompts.wording import Voice
from tutoring.turn import guard
from tutoring.turn.dialogue import Scene, respond
from tutoring.turn.facts import Reader
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import Memory, Work
from tutoring.turn.stopwatch import Stopwatch

ENGLISH = get_language()
UNANNOTATED = [
    ("What is 407 - 168?", "239"),
    ("What is -6 × 14?", "-84"),
    ("What is 5/6 - 1/4?", "7/12"),
    ("What is 3/5 ÷ 2/7?", "21/10"),
    ("What is 4.8 + 0.75?", "5.55"),
    ("Evaluate 5 × (9 - 2) + 4^2", "51"),
    ("What is 15% of 220?", "33"),
    ("Solve 7x - 4 = 3x + 64", "17"),
    ("Expand 6(y - 5)", "6y - 30"),
    ("Simplify the ratio 18:45.", "2:5"),
    ("A coach seats 52 people. 3 coaches leave with 9 empty seats in all. How many people go?", "147"),
]
RECORDS = [ProblemRecord.model_validate(item) for item in exemplars.shipped().values()]
LESSONS = [Lesson(question_of(record), record) for record in RECORDS]
LESSONS += [Lesson(understand(text, key, ENGLISH)) for text, key in UNANNOTATED]
CHATTER = ["help", "i dont get it", "ok", "tell me the answer", "do you like dogs", "show me an example", "i hate this"]


def next_message(rng, lesson, work):
    errors = [guess.answer for guess in predict(lesson.question)]
    errors += [error.answer for error in lesson.record.common_errors] if lesson.record else []
    to_step = [work.open.step.expected] if work.open and work.open.step.expected else []
    stray = str(rng.randint(600, 990))
    return rng.choice(
        [*rng.sample(CHATTER, 3), *to_step, stray, f"the answer is {stray}", rng.choice(errors or [stray])]
    )


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.question.text[:30])
@pytest.mark.parametrize("seed", range(3))
def test_no_authored_reply_fails_our_own_guard_or_comes_twice_running(lesson, seed):
    rng, work, last = random.Random(seed), Work(), ""
    for turn in range(14):
        said = next_message(rng, lesson, work)
        facts = Reader(lesson, work, ENGLISH, Stopwatch(), lambda message: None, lambda: True).read(said, None)
        move = respond(Scene(facts, lesson, work, ENGLISH, Voice(turn)))
        work = Memory.load(Memory(move.work).dump()).work
        assert work == move.work
        assert move.words != last
        if move.revealed:
            assert work.attempts >= 3
            break
        fault = guard.check(
            move.words,
            question=lesson.question,
            stance=move.stance,
            student_said=said,
            answer_known=work.answer_known,
            language=ENGLISH,
        )
        assert fault is None, (said, move.words)
        if work.closed:
            break
        last = move.words


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.question.text[:30])
def test_a_ladder_starts_smaller_than_the_problem_and_only_its_last_step_expects_the_key(lesson):
    assert len(lesson.ladder) > 1
    assert [step for step in lesson.ladder if lesson.expects_key(step)] == [lesson.ladder[-1]]
