"""A question that wants a yes or a no, or one of two things, gets that before anything else."""

import pytest

MUFFINS = ("A baker packs 156 muffins into boxes of 6. How many boxes does she fill?", "26")
NOTEBOOKS = ("Maya is 11 years old. She buys 4 notebooks at $2.35 each. How much does she spend?", "$9.40")
RISE = ("The price of a game rises from $40 to $50. What is the percent increase?", "25%")
TRIANGLE = ("Find the area of a triangle with base 10 cm and perpendicular height 7 cm.", "35 cm²")
PATIO = ("A square patio has an area of 64 m². What is its perimeter?", "32 m")
TANK = ("A tank is a cuboid 50 cm long, 20 cm wide and 30 cm high. How many litres does it hold?", "30 litres")
PIZZA = ("Ben eats 1/4 of a pizza and Cara eats 3/8 of it. What fraction of the pizza is left?", "3/8")
HALVES = ("Work out 18 ÷ 0.5", "36")


@pytest.mark.parametrize(
    ("problem", "messages", "opening"),
    [
        (MUFFINS, ["do i times or divide"], "Here we need to divide."),
        (MUFFINS, ["do i add them"], "No. We don't need to add here."),
        (MUFFINS, ["is there gonna be a remainder"], "No. It divides exactly"),
        (RISE, ["it went up by 10", "do i divide by 40 or 50"], "Here we need to divide by 40."),
        (PATIO, ["do i divide 64 by 4 to get the side"], "No. We don't need to work out 64 ÷ 4 here."),
        (PATIO, ["do i square root it"], "Yes."),
        (TANK, ["do i times all 3 numbers"], "Yes."),
        (TANK, ["is a litre 1000 cm3"], "Yes. 1 litre is the same as 1000 cm3."),
        (TANK, ["is it 100 ml in a litre or 1000"], "1000 ml is the same as 1 litre."),
        (NOTEBOOKS, ["do i need the 11"], "No. We can answer this one without the 11."),
        (NOTEBOOKS, ["can i ignore the 4"], "No. We do need the 4."),
        (TRIANGLE, ["is it cm or cm squared"], "The answer is measured in cm²."),
        (HALVES, ["will it get bigger or smaller"], "The answer will be more than 18."),
        (HALVES, ["do i have to round it"], "No. The answer comes out exactly"),
        (("Solve 4x - 7 = 29", "9"), ["do i add the 7 or take it away"], "Here we need to add 7."),
        (("Solve 4x - 7 = 29", "9"), ["will the answer be negative"], "No. The answer will be positive."),
        (("Solve x² + 7x + 10 = 0", "x = -2 or x = -5"), ["is there gonna be two answers"], "Yes. This one has two"),
        (("Work out 7.4 + 12.68", "20.08"), ["is 7.4 the same as 7.04"], "No."),
        (("Give 3/4 ÷ 2/5 as a mixed number.", "1 7/8"), ["can i leave it as a decimal"], "No. This problem"),
        (("Work out 2/7 × 3/5", "6/35"), ["do i need a common denominator"], "No."),
    ],
)
def test_it_is_answered_and_costs_no_attempt(replies, problem, messages, opening):
    turn = replies(problem, *messages)[-1]
    assert turn.response.startswith(opening)
    assert turn.attempt_count == 0
    assert "?" in turn.response


@pytest.mark.parametrize(
    ("problem", "question"),
    [
        (MUFFINS, "is it more than 25"),
        (MUFFINS, "is it less than 27"),
        (PIZZA, "do i add them"),
        (("Work out 407 × 53", "21571"), "do i add them at the end"),
        (("What is 15% of 60?", "9"), "do i divide by 100"),
        (("Work out 3/4 - 1/6", "7/12"), "are the bottoms the same"),
        (("Find the HCF of 16 and 24", "8"), "is the hcf 16"),
    ],
)
def test_what_we_cannot_tell_or_must_not_is_left_open(replies, problem, question):
    (turn,) = replies(problem, question)
    assert not turn.response.startswith(("Yes.", "No."))
    assert "The answer will be" not in turn.response


@pytest.mark.parametrize(
    ("problem", "question", "secret"),
    [
        (("Work out 7 × 8", "56"), "is 7 x 8 54 or 56", "same as 56"),
        (("Work out 7 × 8", "56"), "is 7 x 8 the same as 54", "not the same as"),
        (("Is 51 a prime number?", "no"), "is 51 prime or composite", "not prime"),
        (("How many inches are in a foot?", "12"), "is a foot 10 inches", "12"),
    ],
)
def test_it_is_no_way_to_the_answer(replies, problem, question, secret):
    (turn,) = replies(problem, question)
    assert secret not in turn.response


def test_the_operation_that_we_have_told_them_is_not_asked_for(replies):
    _, told, helped = replies(MUFFINS, "hi", "is this times or divide", "i still need help")
    assert "Do you need to add" not in told.response + helped.response


def test_a_word_in_reply_to_our_step_is_marked_as_that(replies):
    _, reply = replies(MUFFINS, "help", "is it divide?")
    assert reply.step_result == "correct"


def test_a_number_in_a_question_about_it_is_not_praised(replies):
    bag = ("A bag holds 5 red, 3 blue and 4 green counters. What is the probability of picking blue?", "1/4")
    assert replies(bag, "theres 12 altogether", "does the 12 go on top")[-1].step_result is None


def test_an_answered_question_counts_as_help(replies):
    _, solved = replies(MUFFINS, "do i times or divide", "26")
    assert "first try" not in solved.response


def test_in_spanish(student):
    child = student("Se reparten 156 magdalenas en cajas de 6. ¿Cuántas cajas se llenan?", "26", language="es")
    assert child.say("¿multiplico o divido?").response.startswith("Aquí tenemos que dividir.")
    assert child.say("¿va a sobrar algo?").response.startswith("No")


def test_the_number_that_is_to_be_multiplied_is_not_taken_for_a_multiplier(replies):
    turns = replies(("Solve (2/3)x - 5 = (1/4)x", "12"), "help", "12", "8x-5=3x", "do i have to times the 5 too?")
    assert not turns[-1].response.startswith("No")


def test_a_question_of_method_gets_the_point_and_a_step(replies):
    (turn,) = replies(("Work out 3/4 ÷ 2/5", "15/8"), "which one do i flip")
    assert turn.response.startswith("To divide by a fraction, flip that one")
    assert turn.open_step


def test_the_idea_behind_a_slip_is_put_right(replies):
    metres = ("Complete: 3.25 kilometers = ___ meters", "3250")
    turn = replies(metres, "3.25000", "i added 3 zeros thats how you times by 1000")[-1]
    assert "Just writing zeros after a decimal does not change it." in turn.response
    assert turn.step_result is None


@pytest.mark.parametrize(
    ("problem", "messages", "opening"),
    [
        (("Solve 4 - 2x ≥ 10", "x ≤ -3"), ["4 ≥ 10 + 2x", "-6 ≥ 2x", "do i flip the sign?"], "No"),
        (("18 - 2 × 5 + 3", "11"), ["18 - 10 + 3", "do i work from left to right now?"], "Yes"),
        (("3/4 ÷ 2/5", "15/8"), ["3/4 × 5/2", "do i flip the second one?"], "No"),
        (TRIANGLE, ["10 ÷ 2 = 5", "do i still need to halve it?"], "No"),
    ],
)
def test_it_is_answered_of_the_line_that_they_have_reached(replies, problem, messages, opening):
    assert replies(problem, *messages)[-1].response.startswith(opening)


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Solve 3x + 5 = 20", "5"), ["do i subtract 5 from just one side?"]),
        (("Solve 3x + 5 = 20", "5"), ["i subtract 5 from one side"]),
        (("Solve -3x < 12", "x > -4"), ["do i divide by -3 and keep the sign?"]),
        (("4 1/3 - 1 2/3", "2 2/3"), ["do i borrow 10?"]),
        (("2/5 × 3/4", "3/10"), ["do i multiply the tops and keep the bottom?"]),
        (("Simplify 18/24", "3/4"), ["can i subtract 6 from both?"]),
        (("Simplify 18/24", "3/4"), ["9/12", "is it simplified?"]),
        (("Simplify 4a + 3b + 2a", "6a + 3b"), ["are 4a and 3b like terms?"]),
        (
            ("The legs of a right triangle are 6 and 8. Find the hypotenuse.", "10"),
            ["36 + 64 = 100", "do i square it?"],
        ),
        (
            ("A coat costs $120 and is 30% off. Find the sale price.", "84"),
            ["120 × 0.7", "do i subtract the discount?"],
        ),
        (("Share 40 in the ratio 3:5. What is the smaller share?", "15"), ["help", "do i subtract 8?"]),
        (("Two angles of a triangle are 50° and 60°. Find the third angle.", "70"), ["do i add 180?"]),
    ],
)
def test_a_wrong_idea_with_a_right_part_gets_no_yes(replies, problem, messages):
    turn = replies(problem, *messages)[-1]
    assert turn.step_result != "correct"
    assert not turn.response.startswith(("Yes.", "Yes, that works", "Good, that will work"))


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (RISE, ["50 - 40 = 10", "10 ÷ 40 = 0.25", "do i multiply by 100?"]),
        (("50 eggs go in boxes of 6. How many boxes are needed?", "9"), ["50 ÷ 6 = 8 r 2", "do i add 1?"]),
        (("Write 0.0047 in scientific notation", "4.7 × 10^-3"), ["will it be negative?"]),
        (("Solve 2x + y = 11 and 3x - y = 9", "x = 4, y = 3"), ["do i add?"]),
    ],
)
def test_a_sound_idea_that_our_steps_do_not_show_gets_no_no(replies, problem, messages):
    assert not replies(problem, *messages)[-1].response.startswith(("No", "The answer will be positive"))


@pytest.mark.parametrize(
    ("problem", "line", "result"),
    [
        (("Solve 7(x + 7) = 154", "15"), "x + 7 = 22?", "correct"),
        (("Solve 7(x + 7) = 154", "15"), "is it x + 7 = 22", "correct"),
        (("Ana buys 9 bags of 17 apples and eats 3. How many are left?", "150"), "9 x 17 = 153?", "correct"),
        (("Ana buys 9 bags of 17 apples and eats 3. How many are left?", "150"), "9 x 17 = 163?", "incorrect"),
        (("Ana buys 9 bags of 17 apples and eats 3. How many are left?", "150"), "9 times 17 is 153?", "correct"),
        (("Find the mean of 4, 9, 11, 6 and 10.", "8"), "they add up to 40?", "correct"),
        (("Ben and Zara share 56 stickers in the ratio 3:5. How many has Zara?", "35"), "8 parts in all?", "correct"),
        (("Work out 99 × 7.", "693"), "100 sevens is 700, right?", "correct"),
    ],
)
def test_a_line_of_work_with_a_question_mark_is_still_work(replies, problem, line, result):
    assert replies(problem, line)[0].step_result == result


def test_two_numbers_side_by_side_are_not_read_as_one(replies):
    reply = replies(("Ana buys 9 bags of 17 apples and eats 3. How many are left?", "150"), "is 9 x 17 153?")[0]
    assert reply.response.startswith("Yes")


def test_a_right_total_is_not_taken_for_a_number_to_add(replies):
    reply = replies(("Find the mean of 4, 9, 11, 6 and 10.", "8"), "do they add up to 40?")[0]
    assert not reply.response.startswith("No")


def test_a_wrong_total_is_not_taken_for_a_number_to_add(replies):
    reply = replies(("Find the mean of 14, 9, 17, 12 and 18.", "14"), "all added up its 60?")[0]
    assert not reply.response.startswith("Yes")
