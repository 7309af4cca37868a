"""Children who say what they mean to do, try a number, or put a wrong method beside a true fact."""

import random

import pytest

NUMBER = ("I think of a number, multiply it by 4 and subtract 9. The result is 43. What is my number?", "13")
TAXI = ("A taxi charges £3 plus £2 for each mile. Mrs Khan pays £19. How many miles did she travel?", "8 miles")
PAINTERS = ("Four painters take 6 days to paint a school. How long would 3 painters take, at the same rate?", "8 days")
SHELVES = ("A hall has 30 rows of 24 chairs. 100 chairs are taken away. How many chairs are left?", "620")
FARM = ("A farm has chickens and cows. There are 12 heads and 34 legs. How many cows are there?", "5")
TEAS = ("Two teas and a cake cost £7. Two teas and three cakes cost £13. How much is one tea?", "£2")


@pytest.mark.parametrize(
    ("problem", "messages", "code"),
    [
        (NUMBER, ["so 43-9 first"], "same_operation_not_inverse"),
        (("Solve x/4 + 3 = 10.", "28"), ["x/4 = 7", "now divide 7 by 4"], "same_operation_not_inverse"),
        (("Find the surface area of a cube with edges of 4 cm.", "96 cm²"), ["do 4x4x4"], "volume_and_surface"),
        (("30% of a number is 27. What is the number?", "90"), ["i have to find 30% of 27"], "percent_parts_confused"),
        (("A square has an area of 196 m². How long is each side?", "14 m"), ["divide by 4"], "area_and_perimeter"),
        (("Simplify 3(x + 4) - 2(x - 1).", "x + 14"), ["second bit is -2x-2"], "sign_not_distributed"),
        (("Find the missing number: 3/7 = ?/28", "12"), ["bottom added 21 so add 21"], "added_instead_of_scaling"),
    ],
)
def test_a_plan_that_leads_to_a_known_mistake_is_stopped_at_no_cost(replies, problem, messages, code):
    *_, reply = replies(problem, *messages)

    assert (reply.step_result, reply.diagnosis["code"], reply.attempt_count) == ("incorrect", code, 0)


def test_a_true_sum_the_wrong_way_round_is_called_true_and_turned_back(replies):
    story = ("Tom has 43 cards and buys 9 more. He shares them among 4 friends. How many does each get?", "13")
    (reply,) = replies(story, "43 - 9 = 34")

    assert (reply.step_result, reply.attempt_count) == (None, 0)
    assert "true" in reply.response and "another operation" in reply.response


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (TAXI, ["try 5 miles thats 13 too low"], "5 would give 13, and we need 19"),
        (TAXI, ["10x2+3=23"], "10 would give 23, and we need 19"),
        (PAINTERS, ["1 painter would take 24 days"], "1 would go with 24"),
        (("£1 is worth 1.20 euros. How many euros is £45?", "54 euros"), ["£10 is 12 euros"], "12"),
        (("A spinner lands on red with probability 0.3. How many reds in 200 spins?", "60"), ["30 in 100"], "30"),
        (("Solve 20 - 3x = 8.", "4"), ["20 take 12 is 8"], "3x = 12"),
        (("Solve 10 - 2x > 4.", "x < 3"), ["if x is 4 u get 2"], "comes to 2"),
        (("Work out (-48) ÷ 6 + 3.", "-5"), ["-48/6=-8"], "-48/6 = -8"),
        (("What is 3.6 × 100?", "360"), ["x10 is 36"], "3.6 × 10 = 36"),
        (("Write 3/8 as a decimal.", "0.375"), ["1/4 is 0.25 so 1/8 is 0.125"], "1/8 = 0.125"),
        (("A plank is 2.4 m long. 85 cm is sawn off. How many cm are left?", "155 cm"), ["2.4m = 240cm"], ""),
        (("6 yoghurts cost £2.70. What do 10 yoghurts cost?", "£4.50"), ["2 cost 90p", "five lots of that"], ""),
        (("Find the area of a trapezoid with bases 6 and 10 and height 4.", "32"), ["half of 6+10 is 8"], "= 8"),
        (("Find the perimeter of a rectangle 14 m by 9 m.", "46 m"), ["14+9=23 thats half way round"], "14 + 9 = 23"),
        (("Work out 4 - (-9).", "13"), ["taking a negative is like adding"], ""),
        (SHELVES, ["first do 30 times 24", "720"], "720"),
    ],
)
def test_their_own_way_is_confirmed(replies, problem, messages, said):
    heard = replies(problem, *messages)

    assert [reply.step_result for reply in heard] == ["correct"] * len(messages)
    assert said in heard[-1].response


def test_a_wrong_result_for_the_calculation_that_they_named_is_a_slip_in_that(replies):
    _, reply = replies(SHELVES, "first do 30 times 24", "740")

    assert (reply.step_result, reply.attempt_count) == ("incorrect", 0)
    assert "30 × 24" in reply.response


@pytest.mark.parametrize("seed", range(12))
def test_a_try_is_confirmed_only_if_it_fits(replies, seed):
    chance = random.Random(seed)
    fee, rate, miles, tried = chance.randint(2, 6), chance.randint(7, 9), chance.randint(21, 30), chance.randint(11, 19)
    story = f"A taxi charges £{fee} plus £{rate} for each mile. Mo pays £{fee + rate * miles}. How many miles is it?"
    true = fee + rate * tried
    fits, misses = (
        replies((story, f"{miles} miles"), f"try {tried} miles thats {cost}")[0] for cost in (true, true + 1)
    )

    assert (fits.step_result, misses.step_result) == ("correct", None)


@pytest.mark.parametrize(
    ("problem", "message", "checked", "unread"),
    [
        (
            ("Solve -4x ≤ 20.", "x ≥ -5"),
            "divide by -4 and the sign stays the same",
            "divide by -4",
            "the sign stays the same",
        ),
        (("Calculate 34 × 26.", "884"), "do 30x20 and then add the ones", "do 30x20", "add the ones"),
    ],
)
def test_praise_goes_no_further_than_what_was_read(replies, problem, message, checked, unread):
    (reply,) = replies(problem, message)

    assert reply.step_result is None
    assert f"“{checked}”" in reply.response
    assert reply.working == [{"text": checked, "status": "right"}, {"text": unread, "status": "aside"}]


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (("A recipe needs 3/4 cup of sugar. Noah makes half of it. How much does he need?", "3/8"), "3/4 - 1/2 = 1/4"),
        (("Find 3/5 of 45.", "27"), "divide by 3 then times by 5"),
        (("Find the area of a trapezoid with bases 6 and 10 and height 4.", "32"), "times all three numbers"),
        (("Work out 6004 - 2997.", "3007"), "take another 3"),
        (("Write 3/8 as a decimal.", "0.375"), "u do 8 divided by 3"),
        (("Solve 4x ≤ 24.", "x ≤ 6"), "u always flip the sign when u divide"),
        (("What is 3.6 × 100?", "360"), "just stick two zeros on the end"),
    ],
)
def test_a_false_method_is_neither_praised_nor_thanked(replies, problem, message):
    (reply,) = replies(problem, message)

    assert reply.step_result != "correct"
    assert "thank" not in reply.response.lower()


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Solve x² - 5x + 6 = 0.", "x = 2 or x = 3"), ["(x-2)(x-3)=0", "-2 and -3"]),
        (("Which is greater, 3/5 or 5/8?", "5/8"), ["help", "3/5"]),
    ],
)
def test_a_wrong_answer_is_not_taken_for_an_earlier_step(replies, problem, messages):
    *_, reply = replies(problem, *messages)

    assert reply.step_result != "correct"


def test_a_sum_that_mends_their_answer_is_not_said_to_be_its_cause(replies):
    *_, reply = replies(("Factorise 6x + 15.", "3(2x + 5)"), "3(2x+15)", "15 divided by 3 is 5")

    assert "fit this problem" not in reply.response


def test_a_system_ends_at_the_one_value_that_is_asked_for(replies):
    *_, reply = replies(TEAS, "help", "2t + c = 7", "2t + 3c = 13", "subtract", "2c = 6", "3", "2t + 3 = 7", "4", "£2")

    assert reply.solved


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Solve x^2 + 7x + 10 = 0", "-2, -5"), ["i need two numbers that times to 10 and add to 7", "2 and 5"]),
        (("The ratio of cats to dogs is 4:3. There are 28 cats. How many animals are there?", "49"), ["8:6 16:12"]),
        (("Solve 6(p - 3) - 7 = 5(4p + 3) - 12", "-2"), ["6p - 25 = 20p + 3"]),
        (("A plumber charges $45 plus $30 per hour. For how many hours is the bill $165?", "4"), ["30h + 45 = 165"]),
        (("What is 5/6 ÷ 2/3?", "5/4"), ["flip the 2/3 and then times"]),
        (("Work out 7 + 6 x 13.", "85"), ["ill do 6 x 13 first", "78"]),
        (("Find the mean of 78, 85, 91 and 74.", "82"), ["first add 78 + 85 + 91 + 74", "328"]),
        (("Find 5/6 of 54.", "45"), ["im going to do 54 / 6", "9"]),
        (("Solve 2(y + 9) = 50.", "16"), ["halve both sides"]),
        (("Solve 7x + 4 = 95.", "13"), ["15 gives 109"]),
        (("A printer prints 96 pages in 4 minutes. How many in 9 minutes?", "216"), ["96 ÷ 4 = 24", "then x9"]),
        (
            ("A mother is 26 years older than her son. Their ages add to 50. How old is he?", "12"),
            ["if hes 10 thats 46"],
        ),
        (("Solve 6x - 5 = 31", "6"), ["i tried 5 and got 25", "too small so ill try 7", "37 too big"]),
        (("What is 5003 - 1278?", "3725"), ["22 gets me to 1300", "then 700 to 2000"]),
        (FARM, ["6 cows 6 chickens is 36 legs"]),
    ],
)
def test_a_method_of_several_messages_is_followed(replies, problem, messages):
    assert [reply.step_result for reply in replies(problem, *messages)] == ["correct"] * len(messages)


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Evaluate 24 ÷ 4 x 2 + 1", "13"), ["4x2 is 8 first"]),
        (("Factor x^2 + 7x + 10", "(x+2)(x+5)"), ["two numbers that times to 7 and add to 10"]),
        (("The ratio of cats to dogs is 4:3. There are 28 cats. How many animals are there?", "49"), ["5:4 6:5"]),
        (("What is 504 ÷ 8?", "63"), ["8 x 60 = 480", "where did 504 - 480 come from"]),
        (FARM, ["6 cows 6 chickens is 32 legs"]),
    ],
)
def test_its_likeness_is_not(replies, problem, messages):
    assert replies(problem, *messages)[-1].step_result != "correct"


def test_a_false_conversion_in_the_problems_own_numbers_is_no_quotation(replies):
    jug = "A jug holds 2.5 litres. Kit pours out 6 glasses of 250 ml each. How many millilitres are left?"

    assert replies((jug, "1000"), "2.5 litres is 250 ml")[0].step_result == "incorrect"


def test_a_wrong_answer_before_its_reason_is_marked(replies):
    (reply,) = replies(("Solve 3/5 = x/35", "21"), "33 cause you add 30")

    assert (reply.attempt_count, reply.diagnosis["code"]) == (1, "added_instead_of_scaling")


@pytest.mark.usefixtures("starter_content")
def test_not_getting_what_a_word_means_asks_for_its_meaning(replies):
    (reply,) = replies(("A square has a perimeter of 36 m. What is its area?", "81"), "i dont get what area is")

    assert reply.intent == "concept_question"


GYMS = (
    "Gym A charges $30 to join and $12 per month. Gym B charges $18 per month with no joining fee. "
    "After how many months will the total cost be the same?",
    "5",
)


@pytest.mark.parametrize(
    ("rows", "result"),
    [
        ("month 1 A is 42 and B is 18", "correct"),
        ("month 4 78 and 72, month 5 90 and 90", "correct"),
        ("month 2 is 54 and 36, month 3 is 67 and 54", "incorrect"),
    ],
)
def test_the_rows_of_a_table_are_checked_and_cost_no_try(replies, rows, result):
    (reply,) = replies(GYMS, rows)

    assert (reply.step_result, reply.attempt_count) == (result, 0)
