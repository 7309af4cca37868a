"""True arithmetic that may belong to a wrong method is never called wrong, and is not let pass either."""

import pytest

COAT = ("A coat costs £68 in a sale after a 15% reduction. What was the original price?", "£80")
FENCE = (
    "A garden is 13 m long and 8 m wide. Fencing costs $6 per meter. What does it cost to fence it all round?",
    "$252",
)
FAIR = ("There are 240 children at a fair and 3/8 of them buy candyfloss. How many do not buy candyfloss?", "150")
SLOPING = (
    "Find the area of a triangle with base 14 cm, perpendicular height 6 cm and one sloping side of 10 cm.",
    "42",
)
JUG = ("A jug holds 2 litres of juice. Five glasses of 275 ml are poured. How many millilitres are left?", "625 ml")
FLOUR = ("A recipe for 8 people uses 300 g of flour. How much flour is needed for 12 people?", "450 g")
PLUMBER = ("A plumber charges £35 call-out plus £28 per hour. What is the cost of a job that takes 3 hours?", "£119")


@pytest.mark.parametrize(
    ("problem", "line", "told"),
    [
        (COAT, "68 x 0.15 = 10.2", "Is 68 the original amount?"),
        (("Work out 2/3 + 1/5.", "13/15"), "3+5=8 for the bottom", "the same size?"),
        (("Evaluate 3x^2 + 4 when x = 5.", "79"), "3x5=15", "which part does the exponent belong to?"),
        (("Find the median of 14, 3, 9, 21, 6, 17.", "11.5"), "9+21=30", "Put them in order"),
        (FAIR, "240/3 = 80", "check that 3 is the number"),
        (SLOPING, "14 times 10 is 140", "check that 10 is the number"),
        (JUG, "2x100=200", "check that 100 is the number"),
        (("A baker packs 9 trays of 16 muffins in boxes of 6. How many boxes?", "24"), "9+16=25", "should be added"),
    ],
)
def test_a_doubt_is_raised_at_no_cost(replies, problem, line, told):
    (turn,) = replies(problem, line)
    assert told in turn.response
    assert (turn.step_result, turn.attempt_count, turn.diagnosis) == (None, 0, None)


@pytest.mark.parametrize(
    ("problem", "line"),
    [
        (FLOUR, "12/8=1.5"),
        (("Solve 4x + 12 = 52.", "10"), "52/4=13 and 12/4=3"),
        (("Solve x + 17 = 42.", "25"), "42-10 is 32"),
        (
            ("A farmer collects 156 eggs on Monday, 38 more than on Tuesday. How many in the two days?", "274"),
            "156x2=312",
        ),
    ],
)
def test_a_sound_step_off_our_route_is_confirmed(replies, problem, line):
    assert replies(problem, line)[0].step_result == "correct"


def test_a_step_that_leaves_a_number_for_later_is_no_wrong_answer(replies):
    (turn,) = replies(PLUMBER, "35+28=63 for the first hour")
    assert (turn.step_result, turn.attempt_count) == (None, 0)


def test_what_a_line_finds_is_not_taken_for_the_answer(replies):
    turn = replies(COAT, "100-15=85", "68/17 = 4 so thats 5%")[-1]
    assert (turn.step_result, turn.attempt_count) == ("correct", 0)


def test_a_second_line_that_we_cannot_place_gets_a_step(replies):
    first, second = replies(("Find the 50th term of 7, 11, 15, 19, ...", "203"), "19+4=23", "23x10=230")
    assert not first.open_step
    assert second.open_step
    assert "Carry on if you are sure" in second.response


def test_repeating_the_operation_is_no_guess(replies):
    assert replies(("Solve x/4 = 8.", "32"), "8/4=2")[0].step_result != "correct"


def test_a_no_that_goes_on_with_the_mistake_is_not_praised(replies):
    turn = replies(COAT, "15% of 68 is 10.20", "no you add it back on so 68 + 10.20 = 78.20")[-1]
    assert turn.step_result != "correct"


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("A jacket that costs $84 is on sale for 35% off. What is the sale price?", "54.60"), ["84-35=49"]),
        (("Factor x^2 - 5x - 36", "(x-9)(x+4)"), ["help", "-4 and -9"]),
        (("Four friends share 3 pizzas equally. How much does each get?", "3/4"), ["help", "4 divided by 3"]),
        (("Round 647,382 to the nearest ten thousand.", "650000"), ["647,000", "7"]),
        (
            ("A car worth $24,000 loses 15% of its value each year. What is it worth after 3 years?", "14739"),
            ["15% x 3 = 45%"],
        ),
    ],
)
def test_a_wrong_idea_with_something_true_in_it_is_not_praised(replies, problem, messages):
    turn = replies(problem, *messages)[-1]
    assert turn.step_result != "correct"
    assert turn.open_step


def test_a_percent_that_is_used_as_a_whole_number_is_pointed_out(replies):
    interest = ("$1,800 earns 3.5% simple interest per year. How much interest does it earn in 4 years?", "252")
    assert "3.5 out of 100" in replies(interest, "1800*3.5*4=25200")[0].response
