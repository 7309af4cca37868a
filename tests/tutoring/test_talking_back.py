"""Objections, pleas and loosely typed lines that hold a right number or move, and must be heard for what they are."""

import pytest

TIMES_100 = ("Work out 3.07 × 100", "307")
SEATS = ("A ground has 12,450 seats, and 8,673 were filled. How many seats were empty?", "3777")
CHANGE = ("Priya buys a comic for £2.85 and a rubber for 47p. How much change does she get from a £5 note?", "£1.68")


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (TIMES_100, ["3.0700", "but miss said you just add two zeros"], "Just writing zeros"),
        (
            ("Round 46,509 to the nearest thousand.", "47000"),
            ["46000", "5", "i thought 5 was in the middle"],
            "halfway",
        ),
        (("Multiply (3x - 4)^2.", "9x^2 - 24x + 16"), ["9x^2+16", "2 so 9x^2 and 16 like i said"], "middle term"),
        (SEATS, ["help", "subtract", "i dont get it can you show me how to borrow"], "trade"),
        (
            ("Calculate 30 - 4 × 6 + 2", "8"),
            ["158", "times", "24", "dont you do the add first"],
            "something else comes first",
        ),
        (("Convert 2.49 kg to grams, and halve it.", "1245"), ["how many grams in a kg is it 100"], "1000"),
        (("4 people need 180 g of flour. How much do 10 people need?", "450 g"), ["help", "one what"], "?"),
        (CHANGE, ["2.85+47=49.85"], "different units"),
    ],
)
def test_it_is_answered_with_no_praise_and_no_try_counted(replies, problem, messages, said):
    *before, reply = replies(problem, *messages)

    assert said in reply.response
    assert reply.step_result is None
    assert reply.attempt_count == max((each.attempt_count for each in before), default=0)


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Solve 5x - 8 = 37", "9"), ["5x=45", "divide by 5 x=9"]),
        (("Solve -15 = x + 7", "-22"), ["subtract 7 x=-22"]),
        (("Find the ratio of 1 foot to 54 inches.", "2/9"), ["help", "12", "6", "2", "2:9"]),
    ],
)
def test_the_answer_is_taken(replies, problem, messages):
    assert replies(problem, *messages)[-1].category == "correct"


@pytest.mark.parametrize(
    ("problem", "messages", "result"),
    [
        (
            ("Write 84 as a product of its prime factors.", "2 × 2 × 3 × 7"),
            ["84 is 4 and 21", "4 is 2 and 2 and 21 is 3 and 7"],
            "correct",
        ),
        (CHANGE, ["285+47=332"], "correct"),
        (
            ("A garden is 3 m longer than it is wide. Its area is 108 square meters. Find the width.", "9"),
            ["w(w+3)=108", "w^2+3=108"],
            "incorrect",
        ),
    ],
)
def test_the_line_is_judged_as_it_was_meant(replies, problem, messages, result):
    assert replies(problem, *messages)[-1].step_result == result


@pytest.mark.parametrize(
    ("problem", "messages", "not_said"),
    [
        (("Solve 5(x - 3) - 2x = 4x + 7.", "-22"), ["5x-3-2x=4x+7", "15"], "5x - 3 - 2x"),
        (
            ("Tom eats 1/4 of a pizza and Zara eats 3/8. What fraction is left?", "3/8"),
            ["2/8+3/8=5/16", "no so its 5/8"],
            "2/8 + 3/8?",
        ),
        (("Find the vertex of y = x^2 - 6x + 2.", "(3, -7)"), ["whats a vertex"], "polygon"),
        (("What number is LXXIV in Roman numerals?", "74"), ["i forgot what L is"], "area"),
    ],
)
def test_the_reply_does_not_wander(replies, problem, messages, not_said):
    assert not_said not in replies(problem, *messages)[-1].response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (
            ("A ribbon of 7.2 m is cut into pieces of 0.45 m. How many pieces are there?", "16"),
            ["i hate dividing decimals"],
        ),
        (
            ("A block has a mass of 378 g and a volume of 140 cm³. Work out its density.", "2.7"),
            ["help", "volume divided by mass"],
        ),
        (("Estimate the value of (39.2 x 5.1) / 0.48", "400"), ["but dividing by 0.5 is halving isnt it"]),
    ],
)
def test_naming_the_right_operation_is_not_enough_for_praise(replies, problem, messages):
    assert replies(problem, *messages)[-1].step_result != "correct"


def test_a_right_reply_about_the_people_of_a_story_is_no_worry(replies):
    camp = ("A camp has 158 campers. Each cabin sleeps 12 campers. How many cabins are needed?", "14")

    assert "adult" not in replies(camp, "13 R2", "yes the 2 kids need somewhere to sleep")[-1].response


def test_a_whole_number_before_a_product_of_fractions_is_no_mixed_number(replies):
    (reply,) = replies(("Multiply. 2 1/3 × 1 1/2", "3 1/2"), "2x1 is 2 and 1/3 x 1/2 is 1/6 so 2 1/6")

    assert "wholes and the fractions separately" in reply.response


def test_a_probe_does_not_work_out_the_calculation_that_it_quotes(replies):
    assert "75" not in replies(("Evaluate 3x^2 + 4 when x = 5.", "79"), "229", "just the 5")[-1].response


def test_asking_whether_two_forms_are_equal_is_a_claim(replies):
    story = ("Of 180 students, 2/5 walk, 35% come by bus and the rest cycle. How many students cycle?", "45")

    assert replies(story, "help", "is 2/5 40%")[-1].step_result == "correct"
