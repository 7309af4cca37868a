import pytest

from problems.maths import steps
from problems.maths.topics import circles
from tests.support.student_replies import diagnosed, statuses
from tests.support.topic_readings import read, replies

LADDERS = [
    ("A pizza has a 14-inch diameter. Find its area to the nearest square inch.", "154", ["7", "49", "49π", "154"]),
    ("A circle's radius is 4 cm. Find its area in terms of pi.", "16π", ["16", "16π"]),
    ("A circle has a diameter of 10 cm. Find its area. Use 3.14 for π.", "78.5 cm²", ["5", "25", "78.5"]),
    ("Find the circumference of a circle with radius 4 m. Give your answer in terms of π.", "8π m", ["8", "8π"]),
    ("A bicycle wheel has a diameter of 28 inches. What is its circumference? (Use π = 22/7)", "88", ["22/7", "88"]),
    ("Find the area of a circle with r = 6 cm. Round to the nearest tenth.", "113.1", ["36", "36π", "113.1"]),
    (
        "A round table is 5 feet across. What is the area of the top, to 1 decimal place? Use π ≈ 3.14.",
        "19.6",
        ["2.5", "6.25", "19.625", "19.6"],
    ),
    ("A circle has a diameter of 26 cm. What is its radius?", "13 cm", ["2", "13"]),
    ("The circumference of a circle is 31.4 cm. Find the radius.", "5", ["3.14", "10", "5"]),
    ("A circle has an area of 49π. What is its radius?", "7", ["49", "7"]),
    ("Find the area of a semicircle of diameter 8 cm.", "25.12", ["4", "16", "8", "25.12"]),
    ("Find the circumference of a circle with radius 6 in.", "37.7 in", ["12", "37.7"]),
]
IN_SPANISH = [
    ("Calcula el área de un círculo de 5 cm de radio. Usa 3,14 para π.", "78,5", ["25", "78,5"]),
]
LOOK_ALIKES = [
    ("A circle has a radius of 2. What is the area of a quarter of it, times 4?", "12.56"),
    ("A pizza costs 10 dollars. What is the area code?", "314"),
]
MISTAKES = [
    ("A circle has a diameter of 10. Find its area. Use 3.14 for π.", "78.5", "314", "radius_and_diameter"),
    ("A circle has a radius of 6. Find its area in terms of π.", "36π", "12π", "circle_formulas_swapped"),
    ("A circle has a radius of 6. Find its area to the nearest tenth.", "113.1", "37.7", "circle_formulas_swapped"),
]


@pytest.mark.parametrize(("problem", "key", "answers"), LADDERS)
def test_it_is_read_from_the_words_and_taught_in_steps(problem, key, answers):
    assert read(problem, key).topic is circles.TOPIC
    assert replies(problem, key) == answers


@pytest.mark.parametrize(("problem", "key", "answers"), IN_SPANISH)
def test_it_is_read_in_spanish(problem, key, answers):
    assert read(problem, key, "es").topic is circles.TOPIC
    assert [step.expected for step in steps.plan(read(problem, key, "es").question)] == answers


@pytest.mark.parametrize(("problem", "key"), LOOK_ALIKES)
def test_numbers_that_happen_to_give_the_key_are_not_enough(problem, key):
    assert read(problem, key).topic is not circles.TOPIC


@pytest.mark.parametrize(("problem", "key", "wrong", "code"), MISTAKES)
def test_a_wrong_answer_is_traced(problem, key, wrong, code):
    assert diagnosed(problem, key, wrong) == code


@pytest.mark.parametrize(
    ("message", "status"),
    [
        ("radius is 6", "right"),
        ("r = 6", "right"),
        ("r = 12", "wrong"),
        ("6 x 6 = 36", "right"),
        ("the radius squared is 12", "wrong"),
    ],
)
def test_a_students_own_work_is_checked(message, status):
    problem = "A circle has a diameter of 12. Find its area. Use 3.14 for π."
    assert statuses(problem, "113.04", message) == [status]


def test_a_sector_is_taught_as_a_fraction_of_its_circle():
    sector = "Find the area of a sector with radius 6 cm and angle 60°, in terms of π."
    assert replies(sector, "6π") == ["1/6", "36", "6", "6π"]


def test_a_share_of_a_circle_that_never_ends_may_be_rounded():
    question = read("Find the area of a sector with radius 10 and angle 100°, in terms of π.", "250π/9").question
    share = steps.plan(question)[2]
    assert [steps.judge_step(reply, share, question) for reply in ("250/9", "27.78")] == ["correct", "correct"]
    assert steps.judge_step("25", share, question) == "incorrect"
