"""Work as children type it in a chat: shorthand, numbers with no signs between them, and labels of their own."""

from random import Random

import pytest

from problems.language.pack import get_language
from problems.maths.checking.question import understand
from problems.maths.core import tree as t
from problems.maths.stories.sources import likeliest_calculation
from problems.maths.working.shorthand import spelled_out
from problems.maths.working.state import State

JUG = ("A jug contains 2 litres. Amir fills 5 glasses, each holding 275 ml. How many millilitres are left?", "625 ml")
MUFFINS = (
    "A bakery makes 48 muffins each morning and 36 each afternoon. How many muffins does it make in 5 days?",
    "420",
)
FLOUR = ("A recipe for 4 people uses 300 g of flour. How much flour is needed for 6 people?", "450 g")
EGGS = ("A farmer collects 270 eggs and packs them in cartons of 12. How many full cartons can she pack?", "22")
RIBBON = ("A ribbon 4.5 m long is cut into 6 equal pieces. How long is each piece, in centimetres?", "75 cm")
ROLL = ("A roll of wrapping paper is 4.5 m long. Tom uses 180 cm. How many metres remain?", "2.7 m")
WATER = ("Coach Lee brings 3 gallons of water. The team drinks 7 quarts. How many quarts remain?", "5")
FUEL = ("A car travels 180 miles on 6 gallons of gas. How far can it travel on 11 gallons?", "330 miles")
HALVES = ("Find the interquartile range of 2, 4, 7, 9, 12, 15.", "8")
SALE = ("After a 20% discount, a pair of trainers costs £48. What was the original price?", "£60")
GCF = ("Find the greatest common factor of 24 and 40.", "8")
PIZZAS = ("Cam has $75 to spend. She buys a cake for $22. Pizzas cost $9 each. How many pizzas can she buy?", "5")
COINS = ("Nora has 5 quarters, 3 dimes and 2 nickels in her pocket. How much money is that?", "$1.65")
VANS = ("There are 53 students going on a trip. Each van can carry 8 students. How many vans are needed?", "7")


@pytest.mark.parametrize(
    ("problem", "said", "line"),
    [
        (("Find 3/8 of 56.", "21"), ["7 8s are 56"], ""),
        (("Calculate 672 ÷ 6.", "112"), ["100 sixes is 600"], "100 × 6 = 600"),
        (("What is 28 × 15?", "420"), ["28x10 280"], "28 × 10 = 280"),
        (("Write the next term: 5, 12, 19, 26, ...", "33"), ["goes up in 7s"], ""),
        (("Solve 7x - 5 = 3x + 23.", "7"), ["move the 3x over 4x-5=23"], ""),
        (("Simplify 5a + 3b - 2a + b.", "3a + 4b"), ["5a take 2a is 3a"], "5a - 2a = 3a"),
        (("Simplify 6x - 12 + 5x.", "11x - 12"), ["6x and 5x is 11x"], "6x + 5x = 11x"),
        (("What is the slope of a line perpendicular to y = 3x - 6?", "-1/3"), ["the slope of y = 3x - 6 is 3"], ""),
        (("What is the slope of a line perpendicular to 2y = 8x + 6?", "-1/4"), ["y=4x+3"], ""),
        (("Find the distance between (-2, 1) and (6, 16).", "17"), ["64 + 225 = 289"], "64 + 225 = 289"),
        (("Find the nth term of 20, 17, 14, 11, ...", "23 - 3n"), ["its dropping 3 each time so -3n"], ""),
        (("Find the slope of the line through (2, 3) and (6, 11).", "2"), ["y goes up 8 and x goes up 4"], ""),
        (GCF, ["24 has 1 2 3 4 6 8 12 24"], "factors of 24"),
        (WATER, ["4 quarts in a gallon"], ""),
        (JUG, ["2l is 2000ml"], ""),
        (JUG, ["4 glasses is 1100"], "4 × 275 = 1100"),
        (MUFFINS, ["84 a day"], "= 84"),
        (MUFFINS, ["84 a day", "10 days would be 840"], "84 × 10 = 840"),
        (FLOUR, ["2 people use 150g"], ""),
        (EGGS, ["20 cartons uses 240", "30 eggs to go"], "270 - 240 = 30"),
        (RIBBON, ["thats 450 cm"], "4.5 × 100 = 450"),
        (ROLL, ["the roll is 450 cm", "450-180=270"], "450 - 180 = 270"),
        (FUEL, ["30 miles per gallon"], "180 ÷ 6 = 30"),
        (SALE, ["48 is 80% of it"], ""),
        (("A comic costs £2.35 and a badge 80p. What is the change from £5?", "£1.85"), ["2.35 and 80p is £3.15"], ""),
        (("If f(x) = 2x^2 - 3x, find f(-2).", "14"), ["-2 squared is 4"], "(-2)^2 = 4"),
        (PIZZAS, ["9p + 22 <= 75"], "9p + 22 ≤ 75"),
    ],
)
def test_true_work_is_confirmed_and_quoted_as_it_was_typed(replies, problem, said, line):
    turn = replies(problem, *said)[-1]
    assert (turn.step_result, turn.attempt_count) == ("correct", 0), turn.response
    assert line in turn.response
    assert all(claim["text"] in said[-1] for claim in turn.working)


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("What is 7 × 18?", "126"), "7 8s are 54"),
        (WATER, "a gallon is 8 quarts"),
        (("It is 5 weeks and 3 days until a party. How many days is that?", "38"), "a week has 5 days"),
        (("A florist has 36 roses and 48 tulips. What is the GCF of 36 and 48?", "12"), "8 goes in 36 too"),
    ],
)
def test_a_false_fact_in_shorthand_is_faulted(replies, problem, said):
    assert replies(problem, said)[-1].step_result == "incorrect"


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (FLOUR, ["6 people is 1800"]),
        (JUG, ["4 glasses is 20"]),
        (MUFFINS, ["12 a day"]),
        (COINS, ["3 dimes is 15 cents"]),
        (JUG, ["4 glasses is 1/0 of it"]),
        (("If f(x) = 2x^2 - 3x, find f(-2).", "14"), ["-2 all squared is -4"]),
        (("Write 84 as a product of prime factors.", "2^2 × 3 × 7"), ["84 splits to 4 and 21", "21 is prime"]),
        (("What is 3/8 of 40?", "15"), ["40 split into 8 is 6"]),
        (("Work out 9.45 ÷ 0.5.", "18.9"), ["dividing by 0.5 is halving"]),
        (("Find the value of 18 - 3 × 4 + 2.", "8"), ["0 - π is 1"]),
        (PIZZAS, ["22p + 9 <= 75"]),
        (VANS, ["6 vans hold 48", "you need 6 vans"]),
        (("Five notebooks cost $8.50. What is the cost of one notebook?", "$1.70"), ["i times 8.50 by 5"]),
        (("A price rose from $40 to $50. Find the percent increase.", "25%"), ["50 - 40 = 10", "10 out of 50 is 20%"]),
        (("Solve 3x - 5 = 22.", "9"), ["17 doesnt divide by 3"]),
        (("A rug is 3 feet longer than its width. Its length is 8 feet. Find the width.", "5"), ["its length is 8w"]),
    ],
)
def test_unsound_work_is_not_confirmed_by_a_chance_of_its_numbers(replies, problem, said):
    turn = replies(problem, *said)[-1]
    assert turn.step_result != "correct"
    assert not turn.response.startswith("Yes"), turn.response


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("Calculate 3.6 + 2.75.", "6.35"), ["wholes are 5"]),
        (("What number is halfway between 3.6 and 4.8?", "4.2"), ["the gap is 1.2", "half is 0.6"]),
        (("What is the remainder when 200 is divided by 7?", "4"), ["back two 7s is 196"]),
        (("List all the factors of 18.", "1, 2, 3, 6, 9, 18"), ["1 and 18 go together"]),
        (("Solve x^2 - 2x - 15 = 0.", "x = 5 or x = -3"), ["-5 and 3 multiply to -15"]),
        (("Order from least to greatest: 5/6, 3/8, 1/2", "3/8, 1/2, 5/6"), ["6 and 8 go into 24"]),
        (("A wheel is 70 cm across. How far does it roll in 50 turns?", "110 m"), ["one turn is the circumference"]),
        (HALVES, ["each half has 3 numbers"]),
        (("Three consecutive integers add to 132. What is the largest?", "45"), ["middle one is 132 divided by 3"]),
        (
            ("A show starts at 2:45 pm and lasts 50 minutes. When does it end?", "3:35 pm"),
            ["15 mins gets u to 3 oclock"],
        ),
        (("What is the range of 8.5, 12, 6.2, 9 and 11.4?", "5.8"), ["tallest 12"]),
    ],
)
def test_a_true_value_under_their_own_label_is_never_faulted(replies, problem, said):
    turn = replies(problem, *said)[-1]
    assert (turn.attempt_count, turn.step_result == "incorrect") == (0, False), turn.response
    assert "different answers" not in turn.response


def test_a_labelled_value_that_we_cannot_place_can_be_made_the_answer(replies):
    asked, marked = replies(("Calculate 3.6 + 2.75.", "6.35"), "wholes are 5", "thats my final answer")
    assert "calculation that gave you 5" in asked.response
    assert marked.attempt_count == 1


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (WATER, "17 are left"),
        (VANS, "6 buses"),
        (("A whale is 54 ft long, 6 times as long as a dolphin. How long is the dolphin?", "9"), "the dolphin is 324"),
    ],
)
def test_a_wrong_answer_in_other_words_is_still_marked(replies, problem, said):
    assert replies(problem, said)[-1].attempt_count == 1


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("What is 6 × 8?", "48"), ["six eights are 48"]),
        (("A right triangle has legs of 9 and 12. Find the hypotenuse.", "15"), ["hyp is 15"]),
        (("A square has a perimeter of 36 cm. Find its area.", "81 cm²"), ["9x9 81 cm squared"]),
        (("Find the perimeter of a regular hexagon with sides of 7.5 cm.", "45 cm"), ["3 pairs 45cm"]),
        (("Find the lowest common multiple of 6 and 8.", "24"), ["8 16 24 32", "24 is the first one in both"]),
        (("A 12-ounce box costs $3.36. What is the price per ounce?", "$0.28"), ["28 cents an ounce"]),
        (("Two fair coins are tossed. Find the probability of two heads.", "1/4"), ["help", "a quarter"]),
        (COINS, ["a dollar 65"]),
        (SALE, ["10% is 6", "£60 before the sale"]),
    ],
)
def test_the_right_answer_in_their_own_words_is_taken(replies, problem, said):
    assert replies(problem, *said)[-1].solved


@pytest.mark.parametrize("said", ["hyp isnt 15", "hyp is more than 15", "hyp 14 or 15", "15 is too big"])
def test_a_message_that_only_holds_the_key_is_not_the_answer(replies, said):
    assert not replies(("A right triangle has legs of 9 and 12. Find the hypotenuse.", "15"), said)[-1].solved


@pytest.mark.parametrize(
    ("problem", "said"),
    [(("Convert 3.5 hours to seconds.", "12600"), "210 mins"), (("What is 1,440 ÷ 16?", "90"), "720/8")],
)
def test_an_equal_value_that_is_only_halfway_there_is_not_the_answer(replies, problem, said):
    (turn,) = replies(problem, said)
    assert (turn.verification["verdict"], turn.attempt_count) == ("needs_form", 0)


def test_a_calculation_that_is_unlikely_bears_out_nothing():
    assert t.evaluate(likeliest_calculation(understand(*MUFFINS, get_language()))) == 420
    assert likeliest_calculation(understand(MUFFINS[0], "7", get_language())) is None


def test_a_sign_is_supplied_only_for_a_true_result():
    rng, question = Random(4), understand("What is 28 × 15?", "420", get_language())
    for _ in range(200):
        a, b, slip = rng.randint(2, 99), rng.randint(2, 99), rng.randint(1, 9)
        assert spelled_out(f"{a}x{b} {a * b}", question, State()) == f"{a} × {b} = {a * b}"
        assert "=" not in spelled_out(f"{a}x{b} {a * b + slip}", question, State())
