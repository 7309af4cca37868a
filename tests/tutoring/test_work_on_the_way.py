"""Children whose messages hold a number that is no answer: a trial, a count, a reason, or half of a step."""

import pytest

EQUATION = ("Solve 4x + 3 = 31", "7")
SYSTEM = ("Solve the system x + y = 10 and x - y = 2", "x = 6, y = 4")
CANS = ("Which is the better buy: 6 cans for $4.50 or 10 cans for $7.00?", "10 cans for $7.00")
PENS = "Store A sells 4 pens for $6. Store B sells 5 pens for $7."
LUNCH = ("Ben spent half his money on a game and then $5 on lunch. He has $12 left. How much did he start with?", "34")
GYM = ("A gym charges $20 to join and $5 per visit. Kim paid $65. How many visits did she make?", "9")
TAX = ("A shirt costs $25 plus 8% tax. What is the total?", "27")
GCF = ("Find the GCF of 24 and 36.", "12")
EGGS = ("A farmer has 175 eggs. He fills cartons of 12. How many eggs are left over?", "7")
NOTEBOOKS = ("Maria buys 3 notebooks at $2.45 each and pays with a $10 bill. How much change does she get?", "2.65")
CAR = ("A car travels 150 miles in 3 hours. How far does it go in 5 hours?", "250")


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (EQUATION, ["if x is 8 it makes 35"]),
        (EQUATION, ["try 6", "27"]),
        (EQUATION, ["try x=6", "27"]),
        (SYSTEM, ["if x is 7 and y is 3 that makes 10", "try (9, 1)", "try x=8 y=2, 8+2=10 but 8-2=6"]),
        (CANS, ["4.50/6 = 0.75", "70 cents"]),
        ((f"{PENS} What is the price per pen at the cheaper store?", "1.40"), ["help", "1.5"]),
        ((f"{PENS} How much cheaper is one pen at Store B?", "$0.10"), ["help", "1.5", "1.4"]),
        (LUNCH, ["12 + 5 = 17"]),
        (("Brand A is 8 bars for $6. Brand B is 12 bars for $8.40. Which is cheaper?", "Brand B"), ["6/8 = .75", ".7"]),
        (("Solve 2(x + 5) = 22", "6"), ["half it"]),
        (("A jacket costs $64. It is 25% off. What is the sale price?", "48"), ["25% is a quarter", "32 then 16"]),
        (("Which is bigger, 5/8 or 2/3?", "2/3"), ["15/24 and 16/24"]),
        (("What is 2,304 ÷ 6?", "384"), ["6 goes into 23 three times with 5 left", "bring down the 0 so 50"]),
        (("Kai runs 2.5 km each day for a week. How many meters does he run?", "17500"), ["a week is 7 days"]),
        (("A price rose from $40 to $50. What is the percent increase?", "25%"), ["10/40 = 1/4"]),
        (("Find the median of 8, 3, 11, 6, 9, 4", "7"), ["its between 6 and 8"]),
        (("-15 + 8", "-7"), ["-14 -13 -12"]),
        (("2/3 x 3/8", "1/4"), ["can i cross out the 3s"]),
        (("What is 40% of 35?", "14"), ["help", "3.5", "times that by 4"]),
        (TAX, ["help", "25 cents"]),
        (TAX, ["help", "2 dollars"]),
        (GCF, ["6 goes in both"]),
        (EGGS, ["14 x 12 = 168"]),
        (NOTEBOOKS, ["3 x 2.50 is 7.50"]),
        (CAR, ["50 an hour"]),
    ],
)
def test_true_work_is_confirmed_and_costs_no_try(replies, problem, messages):
    reply = replies(problem, *messages)[-1]
    assert (reply.step_result, reply.attempt_count) == ("correct", 0), reply.response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (EQUATION, ["if x is 8 it makes 36"]),
        (SYSTEM, ["if x = 7 and y = 2 it makes 10"]),
        (("-15 + 8", "-7"), ["-16 -17 -18"]),
        (("4 1/3 - 1 2/3", "2 2/3"), ["u cant take 2/3 from 1/3"]),
        (("24 ÷ 4 × 2 + 1", "13"), ["4", "but pemdas m is before d"]),
        (("Which is bigger, 5/8 or 2/3?", "2/3"), ["15/24 and 18/24"]),
        (GCF, ["8 goes in both"]),
    ],
)
def test_what_is_false_or_fits_by_chance_is_not_confirmed(replies, problem, messages):
    reply = replies(problem, *messages)[-1]
    assert reply.step_result != "correct", reply.response


@pytest.mark.parametrize(
    ("problem", "messages", "words"),
    [
        (GYM, ["25 30 35 40 45"], "jumps of 5"),
        (SYSTEM, ["try y = 3 and x = 7"], "x - y comes to 4"),
        (GCF, ["1 2 3 4 6 9 18 36"], "not complete"),
        (CAR, ["50", "i wasnt done"], "next"),
        (("Solve x^2 = 49", "x = 7, x = -7"), ["7", "thats it"], "other number"),
        (("Expand (x + 3)^2", "x^2 + 6x + 9"), ["x^2 + 3x + 3x + 7"], "“7”"),
        (("Solve 3x - 5 ≤ 16", "x ≤ 7"), ["3x ≤ 21", "x = 7"], "inequality sign"),
        (("Write 2/5 as a decimal.", "0.4"), ["2.5", "divide", "2.5"], "top by the bottom"),
        (("Solve the proportion 4/6 = x/15", "10"), ["13", "i dont know", "2.5"], "question"),
        (("Round 38,562 to the nearest thousand.", "39000"), ["38,600", "8", "5 so up"], "rounded to"),
        (("Write 45,000 in scientific notation.", "4.5 x 10^4"), ["45 x 10^3", "help"], "Move the point"),
        (("A class of 28 has 12 boys. What is the ratio of boys to girls?", "12:16"), ["help"], "other group"),
        (("Nia scored 80, 92 and 86. What must she score next to average 88?", "94"), ["help"], "mean of 88"),
    ],
)
def test_the_reply_fits_what_was_said(replies, problem, messages, words):
    assert words in replies(problem, *messages)[-1].response


def test_a_reason_for_a_wrong_answer_is_no_second_try(replies):
    reply = replies(("What is the LCM of 6 and 8?", "24"), "48", "but 48 works")[-1]
    assert reply.attempt_count == 1
    assert "smaller one" in reply.response


def test_a_second_wrong_operation_gets_the_question_in_other_words(replies):
    problem = ("Eva has 36 stickers. She has 4 times as many as Max. How many does Max have?", "9")
    *_, asked, again = replies(problem, "144", "smaller", "36 - 4 = 32")
    assert "Do you need to add" in asked.response
    assert "Do you need to add" not in again.response


def test_a_trial_in_spanish(student):
    assert student("Resuelve 4x + 3 = 31", "7", language="es").say("si x es 8 da 35").step_result == "correct"


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Solve 2x^2 + 7x - 15 = 0", "x = 3/2 or x = -5"), ["(-7+13)/4=1.5 and (-7-13)/4=-5"]),
        (
            ("A costs $18 plus $6 per hour. B costs $8 plus $8.50 per hour. For how many hours is it the same?", "4"),
            ["at 4 hours theyre both 42"],
        ),
        (("Divide: 5/6 ÷ 2/9", "3 3/4"), ["6/5 x 2/9", "2/9", "9/2", "45", "12", "45/12"]),
    ],
)
def test_the_answer_at_the_end_of_their_own_way_is_seen(replies, problem, messages):
    assert replies(problem, *messages)[-1].solved


def test_a_bound_may_be_rounded(replies):
    fair = ("Devon has $60. Admission is $14 and each ride costs $3.50. What is the most rides he can go on?", "13")
    assert replies(fair, "14+3.5r<=60", "3.5r<=46", "r<=13.14")[-1].step_result == "correct"


def test_one_of_two_solutions_is_called_that(replies):
    assert "Can you find another?" in replies(("Solve |2x - 3| = 11", "x = 7 or x = -4"), "x=7")[0].response


def test_a_capital_letter_is_said_back_as_one(replies):
    line, answer = replies(("Solve A = (1/2)bh for h.", "h = 2A/b"), "2A=bh", "h=2A/b")
    assert "2A = bh" in line.response
    assert "h = 2A/b" in answer.response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Solve y = 3x - 7 and 2x + 5y = 16", "(3, 2)"), ["ill do substitution since y is already alone"]),
        (
            ("After a 20% discount, headphones cost $52. What was the original price?", "65"),
            ["20% of 52 is 10.40 so i add that back on", "no but its the only number they gave me"],
        ),
    ],
)
def test_talk_of_the_maths_is_no_worry(replies, problem, messages):
    assert "adult" not in replies(problem, *messages)[-1].response
