import pytest

from tests.support.own_methods import after, cause, kind
from tests.support.topic_readings import replies

BUS = ("A bus travels 20 miles in 30 minutes. What is its speed in miles per hour?", "40")
CAR = ("A car goes 60 mph for 3 hours. How far does it go?", "180 miles")


@pytest.mark.parametrize(
    ("problem", "key", "answers"),
    [
        (*CAR, ["multiply", "180"]),
        (*BUS, ["0.5", "divide", "40"]),
        ("How many minutes does it take to run 3 km at 12 km/h?", "15", ["divide", "0.25", "15"]),
        (
            "Jo drives 90 km in 2 hours and 150 km in 3 hours. Find her average speed.",
            "48",
            ["240", "5", "divide", "48"],
        ),
    ],
)
def test_the_units_are_matched_and_the_operation_chosen(problem, key, answers):
    assert replies(problem, key) == answers


def test_numbers_that_happen_to_give_the_key_are_not_enough():
    assert kind("A car goes 60 mph. It has 3 seats. How far away is the town?", "180") != "distance"


def test_a_conversion_that_the_student_has_made_is_not_asked():
    assert after(*BUS, "30 minutes = 0.5 hours") == ["divide", "40"]


def test_a_wrong_answer_is_traced():
    assert cause("A car goes 80 mph for 45 minutes. How far does it go?", "60", "36") == "minutes_not_converted"
    assert cause(*CAR, "20") == "speed_formula_mixed_up"


def test_each_leg_is_completed_before_the_totals():
    trip = "Mia drives 60 miles at 30 mph and returns at 60 mph. What is her average speed?"
    assert replies(trip, "40") == ["2", "1", "120", "3", "divide", "40"]
