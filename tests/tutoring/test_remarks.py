"""Children who say something beside our question, or go on by a way of their own."""

import pytest

WIDTH = ("A rectangle has perimeter 30 cm and length 9 cm. What is its width?", "6 cm")
FLOUR = ("A recipe for 4 people uses 300 g of flour. How much flour is needed for 6 people?", "450 g")
BALLS = ("A bag has 3 red, 5 blue and 2 green balls. What is the probability of picking blue?", "1/2")
TANK = ("A tank holds 80 liters. It is 3/5 full. How many more liters are needed to fill it?", "32")
AGES = ("Ella is 3 years older than Joe. Their ages add up to 21. How old is Joe?", "9")
JOURNEY = ("A train leaves at 9:45 and arrives at 11:20. How long is the journey in minutes?", "95")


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


def test_a_pair_of_numbers_is_no_try_at_one(replies):
    assert replies(("What is the area of a square with side 9 cm?", "81"), "36", "9 and 9")[-1].attempt_count == 1


def test_a_question_after_the_answer_is_not_thanked_as_an_explanation(replies):
    turn = replies(("What is 7/8 ÷ 1/4?", "3 1/2"), "28/8", "do i have to simplify")[-1]
    assert "Thank" not in turn.response
    assert "7/2" in turn.response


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


def test_our_question_is_put_again_without_what_led_up_to_it(replies):
    asked, again = replies(BALLS, "5", "theres 5 blue")
    assert "compares the outcomes" in asked.response
    assert again.response == "You read that right. How many are there in all?"


@pytest.mark.parametrize("said", ["theres 3 blue", "theres not 5 blue"])
def test_only_what_the_problem_says_is_agreed_to(replies, said):
    assert not replies(BALLS, "5", said)[-1].response.startswith(("You read", "Yes"))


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
        (("What is 8.2 - 3.75?", "4.45"), "you cant just take 7"),
    ],
)
def test_a_remark_that_is_false_or_is_no_move_is_not_agreed_to(replies, problem, said):
    assert replies(problem, said)[-1].step_result != "correct"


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


def test_a_bored_child_is_not_sent_to_a_grown_up(replies):
    response = replies(("What is 35% of 80?", "28"), "im bored")[-1].response
    assert "keep it quick" in response
    assert "35% of 80" in response
