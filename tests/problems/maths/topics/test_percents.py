import pytest

from tests.support.own_methods import after, asked, cause, fault_in, kind
from tests.support.topic_readings import replies

PLAIN = ("What is 35% of 80?", "28")
SALE = ("A coat costs $80. In a sale it is reduced by 15%. Find the sale price.", "$68")
RISE = ("A game went up from $40 to $46. What was the percent increase?", "15%")


@pytest.mark.parametrize(
    ("problem", "key", "answers"),
    [
        (*PLAIN, ["8", "24", "4", "28"]),
        ("28 is 35% of what number?", "80", ["4", "20", "80"]),
        ("6.5% of what number is 1.17?", "18", ["0.065", "18"]),
        ("What percent of 120 is 96?", "80%", ["120", "12", "8", "80%"]),
        ("What percent of 25 is 18?", "72%", ["25", "4", "72%"]),
        ("A class has 12 boys and 18 girls. What percent are girls?", "60%", ["30", "3", "6", "60%"]),
        (*SALE, ["8", "4", "12", "68"]),
        (*RISE, ["6", "40", "15%"]),
        ("After a 20% discount a bike costs $120. What was the original price?", "$150", ["80", "30", "5", "150"]),
        ("A $60 game is 25% off. The tax is 8%. What is the total?", "$48.60", ["15", "45", "3.6", "48.6"]),
        ("A $50 meal has 6% tax and a 20% tip. What is the total?", "$63", ["3", "53", "10", "63"]),
        ("I guessed 45, and the actual count is 50. Find the percent error.", "10%", ["5", "50", "2", "10%"]),
        ("Find 7% of $18.99, to the nearest cent.", "$1.33", ["0.07", "1.33"]),
        ("Translate to a proportion: 9 is 15% of what number?", "9/n = 15/100", ["100", "n", "9/n = 15/100"]),
    ],
)
def test_the_steps_are_a_teachers(problem, key, answers):
    assert replies(problem, key) == answers


@pytest.mark.parametrize(
    ("problem", "key", "name"),
    [
        ("A meal costs $42.50. You leave a 20% tip. How much is the tip?", "$8.50", "percent_part"),
        ("Sam saved $12 with a 15% discount. What was the original price?", "$80", "percent_whole"),
        ("12 students walk. This is 40% of the class. How big is the class?", "30", "percent_whole"),
        ("There are 40 students. 8 are absent. What percent are present?", "80%", "percent_rate"),
        ("110 is what percent of 88?", "125%", "percent_rate"),
        ("Round 20 to the nearest ten.", "20", "rounding_to_1"),
    ],
)
def test_what_is_missing_is_told_from_the_words(problem, key, name):
    assert kind(problem, key) == name


def test_a_story_says_what_its_percent_is():
    assert asked(*SALE)[0].startswith("The discount is 15% of 80.")


@pytest.mark.parametrize(
    ("problem", "said", "still_asked"),
    [
        (PLAIN, ["10% is 8"], ["24", "4", "28"]),
        (PLAIN, ["5% is 4"], ["8", "24", "28"]),
        (PLAIN, ["1% is 0.8"], ["28"]),
        (PLAIN, ["0.35 x 80"], ["28"]),
        (SALE, ["you pay 85%"], ["8", "64", "4", "68"]),
        (("28 is 35% of what number?", "80"), ["0.35x = 28"], ["divide", "80"]),
        (RISE, ["46 - 40 = 6"], ["40", "15%"]),
    ],
)
def test_help_goes_on_by_the_students_own_method(problem, said, still_asked):
    assert after(*problem, *said) == still_asked


@pytest.mark.parametrize(
    ("problem", "said", "fault"),
    [
        (PLAIN, "10% is 9", "wrong"),
        (SALE, "you pay 75%", "wrong"),
        (SALE, "subtract 15", "percent_as_amount"),
        (RISE, "divide by the new price", "change_over_new_amount"),
    ],
)
def test_false_work_is_caught(problem, said, fault):
    assert fault_in(*problem, said) == fault


@pytest.mark.parametrize(
    ("problem", "wrong", "code"),
    [(SALE, "12", "gave_the_change"), (SALE, "65", "percent_as_amount"), (RISE, "13.04%", "change_over_new_amount")],
)
def test_a_wrong_answer_is_traced(problem, wrong, code):
    assert cause(*problem, wrong) == code
