"""Problems as worksheets word them. A line has the kind, the text and the key; None is for a look-alike."""

from pathlib import Path

import pytest

from problems.language.pack import get_language
from problems.maths import steps
from problems.maths.checking.judge import judge
from problems.maths.misconceptions import predict
from problems.maths.working.solving import answer_to
from tests.support.topic_readings import read

ROWS = [
    line.split(" :: ") for line in Path(__file__).with_name("worksheet_problems.txt").read_text("utf-8").splitlines()
]


def reading_of(text, key):
    return read(text.removeprefix("es: ").replace("\\n", "\n"), key, "es" if text.startswith("es: ") else "en")


@pytest.mark.parametrize(("kind", "text", "key"), [row for row in ROWS if row[0] != "None"])
def test_it_is_taught_as_its_kind_and_each_step_takes_its_own_reply(kind, text, key):
    reading = reading_of(text, key)
    question, plan = reading.question, steps.plan(reading.question)
    assert reading.task.kind.name == kind
    assert judge(plan[-1].expected, question).verdict == "correct"
    assert [step.question for step in plan if steps.judge_step(step.expected, step, question) != "correct"] == []
    assert "correct" not in [judge(wrong.answer, question).verdict for wrong in predict(question)]


@pytest.mark.parametrize(("text", "key"), [row[1:] for row in ROWS if row[0] == "None"])
def test_no_topic_reads_a_look_alike(text, key):
    reading = reading_of(text, key)
    assert reading.story or not reading.steps


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("The legs of a right triangle are 5 and 7. Find the hypotenuse to the nearest tenth.", "8.6"),
        ("A train covers 100 km in 3 hours. Find its average speed to the nearest tenth.", "33.3"),
        ("Angle 1 and angle 2 form a linear pair. Angle 1 measures 112°. What is the measure of angle 2?", "68"),
        ("What is the greatest whole number that rounds to 300 when rounded to the nearest hundred?", None),
        ("Find the range of f(x) = 2x + 1 for the domain {0, 1, 2}.", None),
        ("Fencing costs $5 per foot. A square pen has sides of 10 ft. What is the cost to fence three sides?", None),
        ("2 pipes fill a tank in 6 hours. How many minutes would 4 pipes take?", None),
        ("A ball has height h = -16t^2 + 32t. What is the time to reach its maximum height?", None),
        ("What is the domain of the inverse of {(1, 2), (3, 4)}?", None),
        ("A diver is 45 feet below sea level. Write an integer for her elevation.", None),
        (
            "A plane flies 900 miles with the wind in 3 hours, and 900 miles against it in 5 hours. Find its speed.",
            None,
        ),
        ("Can a triangle have sides of 1/0 cm, 5 cm and 10 cm?", None),
    ],
)
def test_a_students_own_problem_gets_the_right_key_or_none(text, key):
    assert answer_to(text, get_language()) == key
