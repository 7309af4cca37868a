import pytest

from tests.support.own_methods import after, cause, fault_in, kind
from tests.support.topic_readings import replies

SHARING = ("Asha and Ben share £72 in the ratio 3:5. How much does Ben get?", "£45")


@pytest.mark.parametrize(
    ("problem", "key", "answers"),
    [
        (*SHARING, ["8", "9", "45"]),
        ("Share 45 sweets between Ann and Bo in the ratio 2:3. How many does Bo get?", "27", ["5", "9", "27"]),
        ("Simplify 12:20.", "3:5", ["4", "3", "3:5"]),
        ("Share $60 in the ratio 1:2:3.", "$10, $20, $30", ["6", "10", "10, 20, 30"]),
        ("The ratio of cats to dogs is 3:5. There are 18 cats. How many dogs are there?", "30", ["3", "6", "30"]),
        (
            "The ratio of cats to dogs is 3:5. There are 18 cats. How many are there in all?",
            "48",
            ["3", "6", "8", "48"],
        ),
        ("The ratio of ants to bees is 2 to 7. There are 20 more bees. How many ants?", "8", ["5", "4", "8"]),
        ("There are 12 cats and 18 dogs. What is the ratio of dogs to cats?", "3:2", ["18", "18:12"]),
        ("Write the ratio 1.5 to 4 as a fraction.", "3/8", ["1.5", "15", "40", "5", "3", "3/8"]),
        ("Find the ratio of 1 foot to 54 inches.", "2:9", ["12", "6", "2", "2:9"]),
        ("A team won 12 games and lost 8. Write the ratio of losses to wins.", "2:3", ["8", "8:12"]),
        ("Al has 2 red and 7 blue pens. What is the ratio of red pens to all the pens?", "2:9", ["9", "2", "2:9"]),
    ],
)
def test_the_steps_are_a_teachers(problem, key, answers):
    assert replies(problem, key) == answers


def test_help_goes_on_from_one_part():
    assert after(*SHARING, "3 + 5 = 8", "one part is 9") == ["45"]
    assert fault_in(*SHARING, "one part is 24") == "wrong"


def test_dividing_by_one_term_is_traced():
    assert cause(*SHARING, "14.40") == "shared_by_one_term"
    assert fault_in(*SHARING, "divide by 5") == "shared_by_one_term"


def test_spanish_boys_and_girls_are_told_apart():
    assert kind("La razón de niños a niñas es 3:5. Hay 24 niños. ¿Cuántas niñas hay?", "40", "es") == "in_a_ratio"
