"""Children who explain themselves after a wrong answer, or say something beside our question."""

import re

import pytest

TRIANGLE = ("Find the area of a triangle with base 10 cm and height 6 cm.", "30 cm²")
STICKERS = ("Lena has 3 times as many stickers as Max. Together they have 48. How many does Lena have?", "36")
WIDTH = ("A rectangle has perimeter 30 cm and length 9 cm. What is its width?", "6 cm")
FLOUR = ("A recipe for 4 people uses 300 g of flour. How much flour is needed for 6 people?", "450 g")
BUSES = ("38 children go on a trip. Each minibus holds 12 children. How many minibuses are needed?", "4")
BALLS = ("A bag has 3 red, 5 blue and 2 green balls. What is the probability of picking blue?", "1/2")
TANK = ("A tank holds 80 liters. It is 3/5 full. How many more liters are needed to fill it?", "32")
AGES = ("Ella is 3 years older than Joe. Their ages add up to 21. How old is Joe?", "9")
JOURNEY = ("A train leaves at 9:45 and arrives at 11:20. How long is the journey in minutes?", "95")
SAVING = ("Jo saves $8 a week. She has $20 now. How many weeks until she has $84?", "8")
UNREAD = ("A lever shows 15. The wizard says 8, and the owl says 10. What does the lever show at dawn?", "17")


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


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (WIDTH, ["21", "theres two lengths"]),
        (FLOUR, ["302", "its 2 more people"]),
        (("What is 3/4 of 28?", "21"), ["7", "thats a quarter"]),
        (("Simplify 3x + 4 + 2x", "5x + 4"), ["9x", "no", "the 4 has no x"]),
        (("Find the equation of the line with slope 2 through (1, 5).", "y = 2x + 3"), ["y = 2x + 5", "5 is the y"]),
        (("What is 305 - 148?", "157"), ["243", "no", "i need to borrow but its a zero"]),
        (("What is 67 + 48?", "115"), ["105", "i did 7 + 8 and wrote 5"]),
        (("Find 30% of 90.", "27"), ["3", "9", "3 lots"]),
        (("Find the median of 9, 3, 7, 12, 5.", "7"), ["7.2", "the middle one"]),
        (("What is 4 ÷ 1/2?", "8"), ["2", "2", "theres 2 halves in each"]),
        (("What is the area of a square with side 9 cm?", "81"), ["36", "4 sides"]),
        (("Round 3.456 to one decimal place.", "3.5"), ["3.4", "3.46", "thats two places"]),
        (("What is 700 - 199?", "501"), ["700 - 200 is 500", "then minus 1"]),
        (TANK, ["48", "thats whats in it"]),
    ],
)
def test_a_remark_is_heard_and_never_marked(replies, problem, messages):
    *_, before, turn = replies(problem, *messages)
    assert (turn.intent, turn.attempt_count) == ("step_answer", before.attempt_count)
    assert turn.step_result != "incorrect"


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


def test_a_pair_of_numbers_is_no_try_at_one(replies):
    assert replies(("What is the area of a square with side 9 cm?", "81"), "36", "9 and 9")[-1].attempt_count == 1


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


def test_an_instruction_stays_with_its_question(replies):
    assert "in place of x" in replies(("Solve x^2 - 9 = 0", "x = 3, x = -3"), "4.5", "half of 9")[-1].response


def test_a_question_after_the_answer_is_not_thanked_as_an_explanation(replies):
    turn = replies(("What is 7/8 ÷ 1/4?", "3 1/2"), "28/8", "do i have to simplify")[-1]
    assert "Thank" not in turn.response
    assert "7/2" in turn.response


def test_with_no_steps_and_no_numbers_the_nearest_note_is_offered_and_no_calculation(replies):
    (turn,) = replies(("How many edges does a cube have?", "12"), "help")
    assert "edge" in turn.response
    assert "calculation" not in turn.response


def test_a_note_that_states_the_answer_is_kept_back(replies):
    assert "0" not in replies(("What is the probability of an impossible event?", "0"), "help")[-1].response


def test_a_digit_of_theirs_that_a_step_happens_to_find_is_not_praised(replies):
    turn = replies(("Round 68,495 to the nearest thousand.", "68000"), "69000", "the 9 makes the 4 a 5")[-1]
    assert turn.step_result != "correct"


def test_a_count_of_what_we_asked_about_is_a_reply_to_that(replies):
    turn = replies(("A cube has edges of 5 cm. What is its surface area?", "150"), "125", "one face is 25", "4 faces")
    assert (turn[-1].step_result, turn[-1].attempt_count) == ("incorrect", 1)


def test_a_wrong_reply_to_a_question_about_their_mistake_gets_its_rule(replies):
    assert "left to right" in replies(("What is 12 - 8 + 1?", "5"), "3", "add")[-1].response
    assert "holds both amounts" in replies(STICKERS, "16", "no")[-1].response


@pytest.mark.parametrize("said", ["because dad was shouting", "i played football yesterday", "theres a man outside"])
def test_what_they_say_of_their_life_is_no_account_of_a_method(replies, said):
    assert re.search("teacher|grown-up|adult", replies(TRIANGLE, "60", said)[-1].response)


def test_an_answer_that_is_written_as_a_calculation_is_no_account(replies):
    problem = ("Write 80,000 in scientific notation.", "8 × 10^4")
    assert replies(problem, "8 x 10^3", "8 x 10^5")[-1].attempt_count == 2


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


@pytest.mark.parametrize("before", [[], ["37"]])
@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("The sum of a number and 15 is 22. Find the number.", "7"), "the sum of a number and 15 is 22"),
        (
            ("Two angles of a triangle are 66° and 34°. Find the third.", "80"),
            "two angles of a triangle are 66",
        ),
        (("The ratio of cats to dogs is 7:4. There are 70 cats. How many dogs?", "40"), "cats to dogs is 7:4"),
    ],
)
def test_reading_the_problem_back_is_never_marked(replies, problem, before, said):
    turn = replies(problem, *before, said)[-1]
    assert (turn.step_result, turn.attempt_count) == (None, len(before))
    assert turn.open_step


def test_an_answer_in_the_problems_words_is_marked(replies):
    assert replies(("Find the median of 9, 3, 7, 12, 5.", "7"), "the median is 9")[-1].attempt_count == 1


def test_a_wrong_reply_that_is_true_of_another_column_is_not_praised(replies):
    assert replies(("What is 4955 + 2913?", "7868"), "help", "umm 18?")[-1].step_result == "incorrect"


def test_a_wrong_reply_among_hedges_is_marked_where_the_answer_has_letters(replies):
    assert replies(("Simplify x^9 × x^10.", "x^19"), "help", "add", "21 i think")[-1].step_result == "incorrect"


def test_the_rule_is_not_said_twice(replies):
    turn = replies(("What is 11 ÷ 1/6?", "66"), "1/66", "i flipped the first one")[-1]
    assert turn.response.count("gets flipped") == 1


def test_a_question_about_their_mistake_does_not_show_what_they_were_to_write(replies):
    assert "≥" not in replies(("Write an inequality: x is at least 81.", "x ≥ 81"), "x ≤ 81")[-1].response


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


def test_our_question_is_put_again_without_what_led_up_to_it(replies):
    asked, again = replies(BALLS, "5", "theres 5 blue")
    assert "compares the outcomes" in asked.response
    assert again.response == "You read that right. How many are there in all?"


@pytest.mark.parametrize("said", ["theres 3 blue", "theres not 5 blue"])
def test_only_what_the_problem_says_is_agreed_to(replies, said):
    assert not replies(BALLS, "5", said)[-1].response.startswith(("You read", "Yes"))


def test_the_same_mistake_in_other_words_gets_the_rule_and_the_next_step(replies):
    first, second = replies(BUSES, "3", "3 remainder 2")
    assert first.open_step["question"] not in second.response
    assert "2 left over" in second.response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (AGES, ["18", "i took away 3"]),
        (AGES, ["18", "then split it"]),
        (JOURNEY, ["15 mins to 10", "help", "then an hour"]),
        (("What is 503 - 278?", "225"), ["i cant take 8 from 3"]),
        (("What is 503 - 278?", "225"), ["i cant do 3 - 8"]),
        (("What is 1000 - 356?", "644"), ["i can count up", "4 to get to 360"]),
        (("What is 1000 - 356?", "644"), ["4 to get to 360", "40 more"]),
        (("What is -7 + 12?", "5"), ["7 gets me to 0"]),
        (("What is 72 ÷ 8 + 3 × 2?", "15"), ["6", "9"]),
        (("What is 432 ÷ 4?", "108"), ["4 doesnt go into 3"]),
        (("What is 64 × 25?", "1600"), ["25 is a quarter of 100"]),
        (("What is 64 × 25?", "1600"), ["64 / 4 = 16"]),
        (("What is 6²?", "36"), ["12", "its 6 twice"]),
        (("What is 5/8 - 1/4?", "3/8"), ["help", "make them eighths"]),
        (("What is 4.36 + 2.1?", "6.46"), ["4.57", "436 + 210 = 646"]),
        (("Solve x - 6 = 18", "24"), ["12", "i added"]),
        (("What is 6/8 + 5/8?", "11/8"), ["11/16", "oh the bottom stays"]),
        (("Order from least to greatest: 0.5, 0.45, 0.405", "0.405, 0.45, 0.5"), ["0.500 0.450 0.405"]),
    ],
)
def test_a_sound_remark_is_confirmed(replies, problem, messages):
    assert replies(problem, *messages)[-1].step_result == "correct"


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("What is 583 - 278?", "305"), "i cant take 7 from 8"),
        (("What is 432 ÷ 4?", "108"), "4 doesnt go into 32"),
        (("What is 8.2 - 3.75?", "4.45"), "you cant do 2 take 7"),
    ],
)
def test_a_remark_that_is_false_or_is_no_move_is_not_agreed_to(replies, problem, said):
    assert replies(problem, said)[-1].step_result != "correct"


def test_a_pair_with_the_right_product_is_not_yet_the_pair(replies):
    turn = replies(("Factor x^2 + 7x + 12", "(x + 3)(x + 4)"), "2 x 6 = 12", "help")[-1]
    assert turn.open_step["expected"] == "3, 4"


def test_only_a_value_that_a_step_finds_is_called_a_step(replies):
    assert "on the way" in replies(TRIANGLE, "60")[-1].response
    assert replies(WIDTH, "21")[-1].response.startswith("Not quite.")


def test_the_steps_to_a_value_that_they_have_are_not_asked(replies):
    turn = replies(("A school has 240 students. 45% are boys. How many are girls?", "132"), "108", "take it away")[-1]
    assert turn.open_step["expected"] == "132"


def test_a_part_done_out_of_our_order_leaves_the_rest_for_them(replies):
    assert replies(("What is 72 ÷ 8 + 3 × 2?", "15"), "3 x 2 = 6", "help")[-1].open_step["expected"] == "9"


def test_a_true_line_by_another_way_is_left_to_lead(replies):
    assert replies(FLOUR, "302", "half of 300 is 150")[-1].open_step is None


def test_a_right_value_in_another_form_ends_the_question_about_their_mistake(replies):
    turn = replies(("Write 0.35 as a fraction in simplest form.", "7/20"), "35/10", "35/100")[-1]
    assert turn.open_step is None


def test_a_zero_left_as_ten_is_traced_to_the_regrouping(replies):
    assert replies(("What is 1000 - 356?", "644"), "754")[-1].diagnosis["code"] == "borrowed_without_reducing"


def test_with_no_steps_a_wrong_value_may_be_a_step_and_the_answer_is_not_shown_so_soon(replies):
    turns = replies(UNREAD, "7", "25", "33", "23", "18")
    assert "calculation that g" in turns[1].response
    assert [turn.answer_revealed for turn in turns] == [False] * 4 + [True]
