import pytest

from problems.maths.topics import sequences
from problems.maths.working.mistakes.diagnosis import as_posed, predictions
from tests.support.topic_readings import named_values, read, replies

FAR = ("What is the 10th term of the sequence 5, 8, 11, 14, ...?", "32")


@pytest.mark.parametrize(
    ("problem", "key", "answers"),
    [
        (*FAR, ["3", "9", "27", "32"]),
        ("A pattern goes 90, 86, 82. Find the twentieth term.", "14", ["4", "19", "76", "14"]),
        ("A pattern starts at 2 and goes up by 6 each time. What is term 8?", "44", ["6", "7", "42", "44"]),
        ("What comes next: 1.5, 2, 2.5, 3?", "3.5", ["0.5", "3.5"]),
        ("Find the nth term of 3, 7, 11, 15.", "4n - 1", ["4", "-1", "4n - 1"]),
        ("Write a rule for the nth term of 20, 17, 14.", "23 - 3n", ["3", "23", "23 - 3n"]),
    ],
)
def test_a_pattern_is_taught_by_its_jumps(problem, key, answers):
    assert read(problem, key).topic is sequences.TOPIC
    assert replies(problem, key) == answers


@pytest.mark.parametrize("place", ["el término 10", "el décimo término", "el 10.º término"])
def test_a_pattern_is_known_in_spanish(place):
    assert read(f"¿Cuál es {place} de la sucesión 5, 8, 11, 14?", "32", "es").topic is sequences.TOPIC


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        ("What is the next term of 1, 2, 4?", "5"),
        ("What is the next term of 3, 3, 3?", "3"),
        ("Find the sum of the terms 1, 2, 3 and the next number.", "4"),
        ("Three friends have 2, 4 and 6 pens. The 4th friend has how many?", "8"),
    ],
)
def test_numbers_that_happen_to_give_the_key_are_not_enough(problem, key):
    assert read(problem, key).topic is not sequences.TOPIC


def test_the_jump_can_be_named():
    assert named_values(read(*FAR), "it goes up by # each time") == ["3"]


@pytest.mark.parametrize("wrong", ["30", "50", "35"])
def test_multiplying_by_the_place_is_traced(wrong):
    reading = read(*FAR)
    predicted = predictions(as_posed(reading), reading.question)
    assert {each.answer: each.diagnosis.code for each in predicted}[wrong] == "pattern_as_proportion"


@pytest.mark.parametrize(
    ("problem", "key", "answers"),
    [
        ("What is the next number: 3, 6, 12, 24, ...?", "48", ["2", "48"]),
        ("Find the 7th term of the geometric sequence 2, 6, 18, ...", "1458", ["3", "6", "729", "1458"]),
        (
            "An arithmetic sequence has first term 4 and common difference 3. Find the 20th term.",
            "61",
            ["3", "19", "57", "61"],
        ),
    ],
)
def test_the_later_grades_are_taught_in_steps_too(problem, key, answers):
    assert read(problem, key).topic is sequences.TOPIC
    assert replies(problem, key) == answers


@pytest.mark.parametrize(
    ("problem", "key", "answers"),
    [
        ("The nth term is 4n + 1. Find the 10th term.", "41", ["10", "41"]),
        ("The nth term is 4n + 1. Is 50 a term?", "no", ["49", "12.25", "no"]),
        ("The nth term is 4n + 9. Is 5 a term?", "no", ["-4", "-1", "no"]),
        ("Is 61 a term of 5, 9, 13, 17?", "yes", ["4", "56", "14", "yes"]),
    ],
)
def test_a_rule_is_used_forward_and_backward(problem, key, answers):
    assert replies(problem, key) == answers
