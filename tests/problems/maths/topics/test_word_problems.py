import pytest

from problems.maths.working.examples import parallel
from problems.maths.working.state import State
from tests.support.topic_readings import read, replies

BOTH = ("Of 30 students, 18 play soccer, 15 play chess and 4 play neither. How many play both?", "7")
NEITHER = ("20 children have a dog, 14 have a cat and 6 have both. In a class of 32, how many have neither?", "4")


@pytest.mark.parametrize(
    ("problem", "key", "answers"),
    [
        (*BOTH, ["26", "33", "7"]),
        (*NEITHER, ["34", "28", "4"]),
        ("Tom had 40 marbles. He lost a quarter of them, then won 6. How many has he now?", "36", ["10", "30", "36"]),
        ("A pizza is cut into 9 slices. Jo eats 3 and Al eats 2. What fraction is left?", "4/9", ["6", "4", "4/9"]),
        (
            "Adult tickets cost $8 and child tickets $5. We buy 2 adult and 3 child tickets. How much change from $50?",
            "19",
            ["16", "15", "31", "19"],
        ),
        ("The mean of 4 numbers is 9. Three of them are 5, 8 and 12. What is the fourth?", "11", ["36", "25", "11"]),
    ],
)
def test_the_steps_are_a_teachers(problem, key, answers):
    assert replies(problem, key) == answers


def test_what_is_done_to_a_number_may_be_told_in_the_passive():
    assert "2n + 7 = 31" in replies("A number is doubled and then 7 is added. The result is 31. Find the number.", "12")


@pytest.mark.parametrize("problem", [BOTH, NEITHER])
def test_overlapping_groups_have_an_example_that_is_read_the_same_way(problem):
    example = parallel(read(*problem), State(), seed=0)
    assert read(example.problem, example.answer).task.kind is read(*problem).task.kind
