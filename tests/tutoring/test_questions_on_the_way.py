"""A child's own questions and second thoughts, in the middle of a problem."""

import pytest

from tutoring.models import Worry

FRACTIONS = ("Work out 2/3 + 3/5.", "19/15")
CARTONS = ("A farmer packs 250 eggs in cartons of 12. How many full cartons can he make?", "20")
GYMS = (
    "Gym A is $40 plus $15 a month. Gym B is $10 plus $20 a month. After how many months do they cost the same?",
    "6",
)
DOUBLING = ("A culture starts with 50 bacteria and doubles every hour. How many are there after 6 hours?", "3200")


@pytest.mark.parametrize(
    ("problem", "question"),
    [
        (("Solve 3x + 2y = 16 and x + 2y = 8.", "x = 4, y = 2"), "do i start on the left or the right"),
        (("Three angles meet at a point. Two are 140° and 95°. Find the third.", "125"), "is it 180 or 360 for this"),
    ],
)
def test_a_choice_that_they_ask_about_is_not_praised_and_gets_a_step(replies, problem, question):
    (turn,) = replies(problem, question)
    assert (turn.step_result, turn.attempt_count) == (None, 0)
    assert turn.open_step


def test_a_question_after_a_mistake_gets_its_rule(replies):
    assert "must be the same size" in replies(FRACTIONS, "5/8", "do the bottoms have to match")[-1].response


@pytest.mark.parametrize(
    ("problem", "question", "unrelated"),
    [
        (("What is the greatest common factor of 36 and 48?", "12"), "is there a bigger one", "multiply a big number"),
        (("Solve 5x - 9 = 26.", "7"), "is it suposed to be a decimal", "wholes"),
        (("A 12 oz box costs $3.48. What is the price per ounce?", "$0.29"), "which number goes on top", "word form"),
    ],
)
def test_a_question_about_the_problem_gets_no_note_on_something_else(replies, problem, question, unrelated):
    (turn,) = replies(problem, question)
    assert unrelated not in turn.response
    assert turn.open_step


def test_a_second_thought_lets_go_of_our_question(replies):
    turn = replies(CARTONS, "21", "oh it says FULL")[-1]
    assert (turn.open_step, turn.attempt_count) == (None, 1)


def test_a_yes_or_no_can_be_given_in_our_own_words(replies):
    assert replies(FRACTIONS, "5/8", "thirds and fifths arent the same size")[-1].step_result == "correct"


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Solve y ÷ 4 = 12.", "48"), ["3", "hang on 3 divided by 4 isnt 12"]),
        (("Solve x/3 + 4 = -2.", "-18"), ["x/3 = -6", "x = -2", "opposite of dividing is times"]),
        (("A rectangle has an area of 96 and a width of 8. Find its length.", "12"), ["88", "8 times somthing is 96"]),
        (("Solve 2x^2 + 5x - 3 = 0.", "x = 1/2 or x = -3"), ["help", "a=2 b=5 c=-3"]),
        (("Factor x^2 + 9x + 20.", "(x + 4)(x + 5)"), ["help", "4 and 5 work"]),
        (("Write the Roman numeral XLIV as a number.", "44"), ["help", "L is 50 and X is 10"]),
        (DOUBLING, ["50x2=100", "100x2=200", "400"]),
        (("A ramp is 8 m long, at 35° to the horizontal. How high is it, to 1 d.p.?", "4.6"), ["help", "x = 8 sin35"]),
    ],
)
def test_a_true_word_is_not_faulted(replies, problem, messages):
    *_, before, turn = replies(problem, *messages)
    assert turn.step_result != "incorrect"
    assert turn.attempt_count == before.attempt_count


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (GYMS, ["40+15m = 10+20m", "50=5m"]),
        (("A jug holds 2 L. Sam pours 4 cups of 275 mL. How many mL are left?", "900"), ["275x4=1000", "1000"]),
        (("Three angles of a quadrilateral are 90°, 85° and 110°. Find the fourth.", "75"), ["they add to 275"]),
    ],
)
def test_a_false_line_is_faulted(replies, problem, messages):
    assert replies(problem, *messages)[-1].step_result == "incorrect"


def test_an_operation_out_of_its_turn_is_not_allowed(replies):
    response = replies(("Evaluate 8 + 4 × 6 - 3.", "29"), "do 8+4 first")[0].response
    assert "has to wait" in response
    assert "allowed" not in response


def test_a_formula_filled_in_is_confirmed_before_it_is_rounded(replies):
    circle = ("A circle has radius 3. Find its area to 1 decimal place. Use 3.14 for pi.", "28.3")
    assert replies(circle, "A = 3.14 x 9")[0].step_result == "correct"


def test_their_line_is_confirmed_in_their_own_letter(replies):
    (turn,) = replies(("The sum of three consecutive integers is 87. Find the smallest.", "28"), "n + n+1 + n+2 = 87")
    assert "n + n + 1 + n + 2 = 87" in turn.response


@pytest.mark.parametrize(
    ("problem", "unfinished"),
    [
        (("Expand (x - 6)^2.", "x^2 - 12x + 36"), "x^2-6x-6x+36"),
        (("Subtract: (5x^2 + 2x) - (3x^2 - 4x).", "2x^2 + 6x"), "5x^2+2x-3x^2+4x"),
        (("A train leaves at 09:38 and arrives at 11:15. How many minutes does it take?", "97"), "22+75"),
    ],
)
def test_work_that_is_left_to_do_is_no_answer_yet(replies, problem, unfinished):
    assert replies(problem, unfinished)[0].verification["verdict"] == "needs_form"


def test_counting_the_problems_things_is_no_worry(replies):
    replies(
        ("3 beetles are 1/4 inch long and 2 are 1/2 inch. How long are they in all?", "1 3/4"),
        "i have to count every beetle",
    )
    assert not Worry.objects.exists()


def test_a_question_about_a_wrong_way_is_answered_and_not_quoted_as_a_slip(replies):
    problem = ("A baker fills 15 boxes with 24 muffins each, and has 7 left over. How many did she bake?", "367")
    (turn,) = replies(problem, "it says left over so is it divide")
    assert "“" not in turn.response
    assert turn.response.startswith("No. We don't need to divide")


@pytest.mark.parametrize("asked", ["is that all i do", "am i done now", "can i leave it like that"])
def test_one_who_asks_whether_they_have_finished_is_told(replies, asked):
    turn = replies(("A triangle has a base of 4 m and a height of 7 m. Find its area.", "14"), "4 x 7 = 28", asked)[-1]
    assert "more to find" in turn.response or "isn't the whole answer" in turn.response


@pytest.mark.parametrize(
    ("problem", "asked", "stray"),
    [
        (("Write the equation of the line with slope 3 through (2, 7).", "y = 3x + 1"), "why isnt c the y", "Celsius"),
        (("Solve x^2 - 7x + 12 = 0.", "3, 4"), "why do the signs change at the end", "sign flips"),
    ],
)
def test_a_doubt_about_the_problem_gets_no_note_from_elsewhere_in_the_course(replies, problem, asked, stray):
    (turn,) = replies(problem, asked)
    assert stray not in turn.response
    assert turn.open_step


def test_the_question_after_a_note_is_let_go_when_they_return_to_their_problem(replies):
    turns = replies(("Evaluate 5^0 + 2^-1.", "1.5"), "what is an exponent", "2^-1 is -2")
    assert "2^-1 is -2" in turns[1].response
    turns = replies(("Find the median of 13, 5, 9.", "9"), "what is a median", "do they have to be in order first")
    assert turns[0].open_step
    assert turns[1].open_step != turns[0].open_step


def test_a_move_that_we_confirm_is_no_worry(replies):
    (turn,) = replies(("Work out 5 1/4 - 2 3/4.", "2 1/2"), "can i make them top heavy insted")
    assert "adult" not in turn.response


def test_a_letter_may_stand_for_the_other_unknown_amount(replies):
    problem = ("Mo invests $9,000, part at 3% and the rest at 5%, and earns $380. How much is at 5%?", "5500")
    turns = replies(problem, ".03x + .05(9000 - x) = 380", "-.02x = -110", "x = 3500")
    assert [turn.step_result for turn in turns] == ["correct", "incorrect", "correct"]
    assert turns[-1].open_step["question"] == "You have found 3500. How much is at 5%?"


def test_asking_which_one_a_word_names_gets_its_meaning(replies):
    (turn,) = replies(("The legs are 9 and 12. Find the hypotenuse.", "15"), "which side is the hypotenuse")
    assert turn.response.startswith("The hypotenuse is the longest side")


def test_equations_that_they_set_up_themselves_are_not_asked_for_again(replies):
    text = "Two adult tickets and one child ticket cost £23. One adult ticket and one child ticket cost £14."
    turn = replies((f"{text} Find the cost of a child ticket.", "5"), "2a + c = 23", "a + c = 14", "help")[-1]
    assert "add or subtract" in turn.response


def test_a_guess_in_a_question_is_not_confirmed_by_a_chance_sum(replies):
    problem = ("A floor is 4 m by 3 m. It is covered with square tiles of side 50 cm. How many tiles are needed?", "48")
    assert replies(problem, "24", "isnt it 2 tiles in a square metre")[-1].step_result is None


@pytest.mark.parametrize(
    ("problem", "messages", "told"),
    [
        (("Factorise fully 12x^2 + 18x", "6x(2x+3)"), ["2(6x^2+9x)", "what does fully mean"], "greatest factor"),
        (("Find each interior angle of a regular decagon.", "144"), ["how many sides is a decagon"], "a decagon ten"),
        (("Solve 3x + y = 17 and x + y = 7", "x=5, y=2"), ["do i add them or take away"], "subtracting one equation"),
        (("Work out 0.46 × 100", "46"), ["0.4600", "but my dad says you just add zeros"], "Just writing zeros"),
        (("5 miles is 8 km. How many km is 35 miles?", "56"), ["do i times or divide"], "more than one step"),
        (("Work out 30 - 4 × (2 + 3)^2 ÷ 10", "20"), ["brackets first so 5", "30-4=26"], "has to wait"),
        (("Round 0.04967 to 2 significant figures.", "0.050"), ["0.05"], "as many significant figures"),
        (("Give 2 1/3 + 1 3/4 as a mixed number.", "4 1/12"), ["3 13/12"], "still holds a whole"),
        (("Write LXXIV in figures.", "74"), ["help"], "What is LXX worth?"),
        (
            ("Zara invests £1500 at 4% compound interest a year. How much is there after 2 years?", "1622.40"),
            ["1620"],
            "1560",
        ),
    ],
)
def test_the_reply_meets_what_they_are_unsure_of(replies, problem, messages, told):
    assert told in replies(problem, *messages)[-1].response


@pytest.mark.parametrize(
    ("problem", "messages", "never"),
    [
        (
            ("197 children go in minibuses of 15. How many are needed?", "14"),
            ["13 r 2", "cant the 2 just squeeze in"],
            "correct",
        ),
        (
            ("£1 = 1.15 euros. A jacket costs 69 euros. How much is this in pounds?", "60"),
            ["1.15/69 = 0.0167"],
            "correct",
        ),
        (
            ("A plumber charges £35 plus £22 per hour. The bill is £123. How many hours did she work?", "4"),
            ["35+22=57", "its for one hour so i do 123 divided by 57"],
            "correct",
        ),
        (
            (
                "A stadium has 42,500 seats. 18,764 home fans and 6,958 away fans attend. How many seats are empty?",
                "16778",
            ),
            ["add the fans up first"],
            "incorrect",
        ),
    ],
)
def test_no_false_verdict_is_given_on_it(replies, problem, messages, never):
    assert replies(problem, *messages)[-1].step_result != never
