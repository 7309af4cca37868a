"""What a child says of their method, on the way and once the problem is solved."""

import pytest

APPLES = ("A farmer has 7 crates of 48 apples and sells 120. How many apples are left?", "216")
JUG = ("A jug contains 2 litres. Amir fills 5 glasses, each holding 275 ml. How many millilitres are left?", "625 ml")
LAMPS = ("A store bought 36 lamps for $22 each and sold them all for $35 each. How much profit did it make?", "468")


def test_an_account_in_words_is_set_beside_the_numbers(replies):
    fitting = replies(APPLES, "216", "i multiplied and then subtracted")[-1].response
    vague = replies(APPLES, "216", "i just thought about it")[-1].response
    assert "7 × 48 = 336; 336 - 120 = 216" in fitting
    assert "7 × 48 = 336; 336 - 120 = 216" in vague
    assert ("to compare" in fitting, "to compare" in vague) == (False, True)


def test_an_account_with_the_wrong_operations_is_not_said_to_fit(replies):
    assert "to compare" in replies(APPLES, "216", "i divided and then added")[-1].response


def test_a_rule_for_always_is_not_endorsed(replies):
    response = replies(("What is 3.4 × 10?", "34"), "34", "you always just move the point")[-1].response
    assert "can't promise" in response
    assert "Multiplying by 10" in response


def test_a_false_product_is_told_what_it_is_the_product_of_and_then_made_easier(replies):
    first, again = replies(("What is 7 × 6 + 5?", "47"), "7 x 6 = 48", "7 x 6 = 48")
    assert "48 is 8 lots of 6" in first.response
    assert "(6 × 5) + (6 × 2)" in again.response


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (
            ("A shop packs 36 pens in each of 24 boxes. How many pens is that?", "864"),
            ["20 boxes is 720 and 4 boxes is 144"],
        ),
        (("What is 8786 - 1043?", "7743"), ["8786 - 1000 = 7786", "still 43 too many"]),
        (("Ana has 4.5 m of rope and buys 2.25 m more. How long is her rope, in metres?", "6.75"), ["thats 450 cm"]),
    ],
)
def test_true_work_without_signs_is_confirmed(replies, problem, said):
    turn = replies(problem, *said)[-1]
    assert (turn.step_result, turn.attempt_count) == ("correct", 0)


def test_a_rounded_quotient_is_called_close_and_not_equal(replies):
    problem = ("A car uses 3.5 litres for 36 km. About how many km can it go on 20 litres, to the nearest km?", "206")
    assert "36 ÷ 3.5 is close to 10.3" in replies(problem, "36/3.5 is about 10.3")[0].response


def test_help_goes_on_from_the_first_product_of_another_way(replies):
    _, helped, last = replies(LAMPS, "36 x 35 = 1260", "help", "792")
    assert helped.open_step["expected"] == "792"
    assert "1260 - 792" in last.response


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("Two angles on a straight line: one is forty-five degrees. Find the other angle.", "135"), "180-45"),
        (("A plane flies 1800 km at 240 km per hour. How many hours does it take?", "7.5"), "1800/240"),
    ],
)
def test_a_calculation_that_is_still_to_be_done_is_not_the_answer(replies, problem, said):
    assert replies(problem, said)[0].verification["verdict"] == "needs_form"


def test_a_fact_about_units_is_given_unless_it_is_the_answer(replies):
    asked = "how many ml are in a litre?"
    assert "1 litre is the same as 1000 ml" in replies(JUG, asked)[0].response
    assert "1000" not in replies(("How many ml are in 1 litre?", "1000"), asked)[0].response


@pytest.mark.parametrize(
    ("problem", "meaning"),
    [
        (("$2000 is invested at 5% compound interest. What is it worth after 2 years?", "$2205"), "year's interest"),
        (("Find the area of a compound shape made of a 3 by 4 rectangle and a 2 by 2 square.", "16"), "simple shapes"),
    ],
)
def test_a_word_with_two_meanings_has_that_of_the_problem(replies, problem, meaning):
    assert meaning in replies(problem, "whats compound mean again")[0].response
