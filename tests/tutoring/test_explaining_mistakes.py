"""Children who tell how they got a wrong answer, and the rule that they are given."""

import re

import pytest

TRIANGLE = ("Find the area of a triangle with base 10 cm and height 6 cm.", "30 cm²")
STICKERS = ("Lena has 3 times as many stickers as Max. Together they have 48. How many does Lena have?", "36")
WIDTH = ("A rectangle has perimeter 30 cm and length 9 cm. What is its width?", "6 cm")
BUSES = ("38 children go on a trip. Each minibus holds 12 children. How many minibuses are needed?", "4")
JOURNEY = ("A train leaves at 9:45 and arrives at 11:20. How long is the journey in minutes?", "95")
SAVING = ("Jo saves $8 a week. She has $20 now. How many weeks until she has $84?", "8")


@pytest.mark.parametrize(
    ("problem", "wrong", "account", "rule"),
    [
        (TRIANGLE, "60", "i timesed them", "half of the rectangle"),
        (STICKERS, "16", "48 / 3", "holds both amounts"),
        (WIDTH, "21", "i took 9 from 30", "all the way around"),
        (SAVING, "10.5", "84 / 8", "of its own"),
        (("What is 3 + 4 × 5?", "23"), "35", "you go left to right", "order of operations"),
        (("An angle and 38° are complementary. Find it.", "52"), "142", "i thought it was 180", "in a right angle"),
        (("Write 0.08 as a percent.", "8%"), "80%", "i moved it one place", "ten times as big"),
        (JOURNEY, "175", "1120 - 945", "sixty minutes"),
        (("Round 4,862 to the nearest hundred.", "4900"), "4800", "because its 8 hundred", "five or more"),
        (("What is 4 ÷ 1/2?", "8"), "2", "half of 4 is 2", "how many pieces fit"),
        (("Angles on a straight line are 65° and x. Find x.", "115"), "25", "90 - 65", "180° on a line"),
        (("Factor x^2 + 7x + 12", "(x + 3)(x + 4)"), "(x + 2)(x + 6)", "2 times 6 is 12", "add to the middle"),
        (("What is 6/8 + 5/8?", "11/8"), "11/16", "8 and 8 is 16", "size of the pieces"),
        (("What is 7 × 8 - 6?", "50"), "14", "i did 8 - 6 first", "multiply before adding"),
    ],
)
def test_how_they_got_it_is_answered_with_the_rule_and_costs_no_try(replies, problem, wrong, account, rule):
    turn = replies(problem, wrong, account)[-1]
    assert (turn.attempt_count, turn.is_answer) == (1, False)
    assert turn.step_result != "correct"
    assert rule in turn.response


def test_an_account_is_heard_in_spanish(student):
    ana = student(*TRIANGLE, language="es")
    ana.say("60")
    assert "mitad" in ana.say("los multipliqué").response


def test_a_question_that_the_rule_has_answered_is_not_asked_again(replies):
    probed, told = replies(TRIANGLE, "60", "i timesed them")
    assert (probed.open_step["expected"], told.open_step["expected"]) == ("1/2", "30")


def test_an_account_that_ends_at_another_value_is_a_new_try(replies):
    assert replies(TRIANGLE, "60", "i added them and got 16")[-1].attempt_count == 2


def test_false_arithmetic_in_an_account_is_pointed_at(replies):
    assert "30 - 9 = 22" in replies(WIDTH, "21", "i did 30 - 9 = 22 first")[-1].response


def test_an_instruction_stays_with_its_question(replies):
    assert "in place of x" in replies(("Solve x^2 - 9 = 0", "x = 3, x = -3"), "4.5", "half of 9")[-1].response


def test_a_wrong_reply_to_a_question_about_their_mistake_gets_its_rule(replies):
    assert "left to right" in replies(("What is 12 - 8 + 1?", "5"), "3", "add")[-1].response
    assert "holds both amounts" in replies(STICKERS, "16", "no")[-1].response


@pytest.mark.parametrize("said", ["because dad was shouting", "i played football yesterday", "theres a man outside"])
def test_what_they_say_of_their_life_is_no_account_of_a_method(replies, said):
    assert re.search("teacher|grown-up|adult", replies(TRIANGLE, "60", said)[-1].response)


def test_an_answer_that_is_written_as_a_calculation_is_no_account(replies):
    problem = ("Write 80,000 in scientific notation.", "8 × 10^4")
    assert replies(problem, "8 x 10^3", "8 x 10^5")[-1].attempt_count == 2


def test_the_rule_is_not_said_twice(replies):
    turn = replies(("What is 11 ÷ 1/6?", "66"), "1/66", "i flipped the first one")[-1]
    assert turn.response.count("gets flipped") == 1


def test_a_question_about_their_mistake_does_not_show_what_they_were_to_write(replies):
    assert "≥" not in replies(("Write an inequality: x is at least 81.", "x ≥ 81"), "x ≤ 81")[-1].response


def test_the_same_mistake_in_other_words_gets_the_rule_and_the_next_step(replies):
    first, second = replies(BUSES, "3", "3 remainder 2")
    assert first.open_step["question"] not in second.response
    assert "2 left over" in second.response


def test_a_zero_left_as_ten_is_traced_to_the_regrouping(replies):
    assert replies(("What is 1000 - 356?", "644"), "754")[-1].diagnosis["code"] == "borrowed_without_reducing"
