"""Work as a child sets it down on paper: rows, lists, pairs and rules, with no sentence round them."""

import re

import pytest

LCM = ("What is the LCM of 6 and 8?", "24")
TERM = ("What is the 20th term of 5, 8, 11, 14, ...?", "62")
TREE = ("Write the prime factorization of 60.", "2^2 × 3 × 5")
CARS = ("26 children go on a trip. Each car holds 4 children. How many cars are needed?", "7")
ORIGINAL = ("After a 20% discount a bag costs $48. What was the original price?", "60")
PENS = ("If 4 pens cost $6, how much do 10 pens cost?", "15")


@pytest.mark.parametrize(
    ("problem", "said", "words"),
    [
        (LCM, ["6 12 18 24"], "multiples of 6"),
        (LCM, ["help", "6, 12, 18, 24, 30"], "also a multiple of 8"),
        (LCM, ["6: 6,12,18,24 8: 8,16,24"], "your lists"),
        (TERM, ["3n+2"], "that rule"),
        (TREE, ["6 and 10"], "make 60"),
        (TREE, ["6 and 10", "2 and 3"], "make 6."),
        (("List all the factors of 18.", "1, 2, 3, 6, 9, 18"), ["1 and 18, 2 and 9"], "make 18"),
        (("What is 23 × 14?", "322"), ["200, 80, 30, 12"], "all the parts"),
        (("Expand (x + 3)(x + 5)", "x^2 + 8x + 15"), ["x^2, 5x, 3x, 15"], "all the parts"),
        (("What is 372 ÷ 6?", "62"), ["60 120 180 240 300 360"], "jumps of 60"),
        (("What is 4.2 + 0.85?", "5.05"), ["help", "4.20 + 0.85"], "right"),
        (("Find the mean of 6, 8, 10, 12, 19.", "11"), ["6 + 8 + 10 + 12 + 19 = 55", "there are 5"], "right"),
        (("Solve the system: x + y = 10, x - y = 4", "x = 7, y = 3"), ["x = 7", "3"], "found both"),
        (("Write 3/8 as a percent.", "37.5%"), ["1/8 is 12.5%"], "1/8 = 12.5%"),
        (("What is 5 - 1 2/3?", "3 1/3"), ["5 is 4 3/3"], "5 = 4 3/3"),
        (("Find the equation of the line with slope 2 through (3, 10).", "y = 2x + 4"), ["y = 2x + b"], "2x + b"),
        (ORIGINAL, ["80% is 48", "10% is 6"], "right"),
        (PENS, ["2 pens is 3 dollars", "so 5 lots of that"], "work"),
    ],
)
def test_true_work_is_confirmed_and_costs_no_try(replies, problem, said, words):
    turn = replies(problem, *said)[-1]
    assert (turn.step_result, turn.attempt_count) == ("correct", 0)
    assert words in turn.response


@pytest.mark.parametrize(
    ("problem", "said", "why"),
    [(LCM, "6 12 16", "16 is not a multiple of 6"), (TERM, "3n + 5", "gives 8, but term 1 is 5")],
)
def test_false_work_is_shown_to_be_false_and_costs_no_try(replies, problem, said, why):
    (turn,) = replies(problem, said)
    assert (turn.step_result, turn.attempt_count) == ("incorrect", 0)
    assert why in turn.response


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("What is 23 × 14?", "322"), ["200, 80, 30, 7"]),
        (TREE, ["6 and 9"]),
        (PENS, ["2 pens is 3 dollars", "so 4 lots of that"]),
        (("Find the slope of the line through (1, 2) and (4, 11).", "3"), ["1/3", "i did x over y"]),
    ],
)
def test_what_only_looks_like_such_work_is_not_praised(replies, problem, said):
    assert replies(problem, *said)[-1].step_result != "correct"


def test_a_row_is_not_marked_as_one_huge_number(replies):
    assert replies(("What is 372 ÷ 6?", "62"), "150 275 410 560")[-1].attempt_count == 0


def test_asking_how_to_make_a_move_gets_help_with_it_and_no_praise(replies):
    first, second = replies(("Solve 3/4 = x/20", "15"), "i forgot how to cross multiply", "how do i cross multiply")
    assert (first.step_result, second.step_result) == (None, None)
    assert "3 × 20" in first.response
    assert second.open_step["question"] != first.open_step["question"]


def test_one_who_cannot_do_their_own_calculation_is_not_just_asked_it_again(replies):
    problem = ("A train travels 150 km in 2.5 hours. What is its average speed in km/h?", "60")
    assert "whole number" in replies(problem, "150 ÷ 2.5", "i cant divide by decimals")[-1].response


@pytest.mark.parametrize(
    ("problem", "said", "opening"),
    [
        (("What is 7 × 48?", "336"), "280", "7 × 40 = 280"),
        (("Write 45,000 in scientific notation.", "4.5 × 10^4"), "4.5", "How many places"),
        (CARS, "6 remainder 2", "Your division is right"),
    ],
)
def test_an_answer_that_stops_part_way_is_credited_and_not_asked_for_again(replies, problem, said, opening):
    assert opening in replies(problem, said)[-1].response


def test_a_rounded_quotient_is_not_called_a_right_division(replies):
    assert "division is right" not in replies(CARS, "6")[-1].response


@pytest.mark.parametrize(
    ("problem", "said", "solved"),
    [
        (("What is 96 ÷ 8?", "12"), "8 goes into 96 twelve times", True),
        (("Which is bigger, 5/8 or 2/3?", "2/3"), "i think its the second one", True),
        (("Which is bigger, 5/8 or 2/3?", "2/3"), "the first one", False),
    ],
)
def test_an_answer_in_a_childs_words_is_marked(replies, problem, said, solved):
    (turn,) = replies(problem, said)
    assert (turn.attempt_count, turn.solved) == (1, solved)


def test_reasoning_that_we_cannot_check_after_a_known_mistake_gets_its_rule(replies):
    assert "same number of times" in replies(PENS, "12", "6 more pens so 6 more dollars")[-1].response


def test_help_does_not_ask_for_a_percent_that_they_have_already_used(replies):
    assert replies(ORIGINAL, "80% is 48", "help")[-1].open_step["expected"] not in ("80", "80%")


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("What is 7.2 ÷ 0.9?", "8"), "same as 72/9"),
        (("Find the area of a circle with diameter 10 cm. Use 3.14 for π.", "78.5"), "25 pi"),
    ],
)
def test_a_calculation_that_is_left_undone_is_handed_back(replies, problem, said):
    (turn,) = replies(problem, said)
    assert (turn.attempt_count, turn.solved) == (0, False)
    assert re.search("finish working it out|What do you get", turn.response)


def test_asking_whether_there_is_another_root_is_no_request_for_another_problem(replies):
    assert "other number" in replies(("Solve x^2 = 49", "7, -7"), "7", "is there another")[-1].response
