"""In the midst of a conversation the answer is still taken, and a wrong reply is never praised by chance."""

import pytest

TRIANGLE = ("Find the area of a triangle with base 10 cm and height 6 cm.", "30 cm²")
STICKERS = ("Lena has 3 times as many stickers as Max. Together they have 48. How many does Lena have?", "36")
WIDTH = ("A rectangle has perimeter 30 cm and length 9 cm. What is its width?", "6 cm")


@pytest.mark.parametrize(
    "said",
    ["its 7", "7 cm", "i think its 7", "so its 7 wide", "its 14 centimetrs", "6, no wait 8", "7 since 9 is 2 more"],
)
def test_an_answer_among_words_is_still_marked(replies, said):
    assert replies(WIDTH, "21", said)[-1].attempt_count == 2


def test_an_answer_with_the_storys_own_noun_is_still_marked(replies):
    assert replies(STICKERS, "16", "8 stickers")[-1].attempt_count == 2


def test_halving_for_a_half_ends_the_problem(replies):
    assert replies(("What is 6 × 0.5?", "3"), "30", "its half", "3")[-1].solved


def test_the_key_ends_the_problem_where_a_step_asked_for_it_unrounded(replies):
    problem = ("A right triangle has hypotenuse 12 and a leg of 5. Find the other leg to the nearest tenth.", "10.9")
    asked, turn = replies(problem, "144 - 25 = 119", "help", "10.9")[1:]
    assert asked.open_step["expected"] == "√119"
    assert turn.solved


@pytest.mark.parametrize("problem", [("Simplify x^5 × x^11.", "x^16"), ("Write 32 more than x in symbols.", "x + 32")])
def test_the_whole_answer_is_taken_at_a_step_that_it_also_answers(replies, problem):
    asked, turn = replies(problem, "help", problem[1])
    assert asked.open_step["expected"] != problem[1]
    assert turn.solved


def test_putting_their_own_line_right_is_no_try(replies):
    turn = replies(("What is √49 + 3²?", "16"), "3 squared is 6", "9")[-1]
    assert (turn.step_result, turn.attempt_count) == ("correct", 0)


def test_a_digit_of_theirs_that_a_step_happens_to_find_is_not_praised(replies):
    turn = replies(("Round 68,495 to the nearest thousand.", "68000"), "69000", "the 9 makes the 4 a 5")[-1]
    assert turn.step_result != "correct"


def test_a_count_of_what_we_asked_about_is_a_reply_to_that(replies):
    turn = replies(("A cube has edges of 5 cm. What is its surface area?", "150"), "125", "one face is 25", "4 faces")
    assert (turn[-1].step_result, turn[-1].attempt_count) == ("incorrect", 1)


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("What is 1/2 + 1/4?", "3/4"), "three quarters"),
        (("What is -6 + 15?", "9"), "9 right?"),
        (("A farmer has 7 rows of 12 trees. How many trees are there?", "84"), "7 times 12 is 84"),
        (("Round 7.846 to the nearest tenth.", "7.8"), "7.846 rounds to 7.8"),
        (("A bus leaves at 4:05 pm and takes 40 minutes. When does it arrive?", "4:45 pm"), "quarter to five"),
        (("Divide 23 by 5. Give the quotient and remainder.", "4 R 3"), "4 with 3 left over"),
        (("What is the slope of the line x = 4?", "undefined"), "its undefined"),
    ],
)
def test_the_answer_in_words_is_taken_whatever_step_is_open(replies, problem, said):
    asked, turn = replies(problem, "help", said)
    assert asked.open_step
    assert turn.solved


def test_an_answer_in_the_problems_words_is_marked(replies):
    assert replies(("Find the median of 9, 3, 7, 12, 5.", "7"), "the median is 9")[-1].attempt_count == 1


def test_a_wrong_reply_that_is_true_of_another_column_is_not_praised(replies):
    assert replies(("What is 4955 + 2913?", "7868"), "help", "umm 18?")[-1].step_result == "incorrect"


def test_a_wrong_reply_among_hedges_is_marked_where_the_answer_has_letters(replies):
    assert replies(("Simplify x^9 × x^10.", "x^19"), "help", "add", "21 i think")[-1].step_result == "incorrect"


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("List the first four multiples of 62.", "62, 124, 186, 248"), "1, 2, 31, 62"),
        (("Which is irrational: √25, √18, √121 or √64?", "√18"), "√25"),
        (("A museum had 7028 visitors. Round it to the nearest hundred.", "7000"), "7008"),
        (("Simplify x^-20 × x^11. Use positive exponents.", "1/x^9"), "x^20 × x^11"),
    ],
)
def test_a_known_mistake_is_not_taken_for_work(replies, problem, said):
    assert replies(problem, said)[-1].diagnosis


def test_a_pair_with_the_right_product_is_not_yet_the_pair(replies):
    turn = replies(("Factor x^2 + 7x + 12", "(x + 3)(x + 4)"), "2 x 6 = 12", "help")[-1]
    assert turn.open_step["expected"] == "3, 4"


def test_only_a_value_that_a_step_finds_is_called_a_step(replies):
    assert "on the way" in replies(TRIANGLE, "60")[-1].response
    assert replies(WIDTH, "21")[-1].response.startswith("Not quite.")


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        (("A force of 120 N acts on an area of 4 m². Work out the pressure.", "30"), "30 N/m2"),
        (("A force of 120 N acts on an area of 4 m². Work out the pressure.", "30 N/m²"), "30"),
        (("The pressure on 4 m² is 30 N/m². Work out the force.", "120 N"), "120 newtons"),
        (("The pressure on 4 m² is 30 N/m². Work out the force.", "120"), "120 N"),
        (("x is 60 to the nearest 10. Write the error interval for x.", "55 ≤ x < 65"), "55 <= x < 65"),
    ],
)
def test_a_force_a_pressure_and_an_error_interval_are_right_with_no_doubt(replies, problem, answer):
    (turn,) = replies(problem, answer)
    assert turn.solved
    assert "isn't true" not in turn.response
