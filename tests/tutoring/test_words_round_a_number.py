"""The words round a number say what it is: a step, a question, a repeat or an answer."""

import pytest

STAMPS = ("After using 3/5 of his stamps, Theo has 24 left. How many did he have at first?", "60")
EGGS = ("A farmer packs 318 eggs into boxes of 12. How many eggs are left over?", "6")
MATCH = ("A match starts at 2:35 pm and ends at 4:20 pm. How many minutes does it last?", "105")
FENCE = ("A 40 m fence has a post every 5 m, with one at each end. Each post costs $6. What do the posts cost?", "54")
CAR = ("A car worth £12,000 loses 10% of its value each year. What is it worth after 2 years?", "£9720")
PAINT = ("Red and white paint are mixed 2:5. There are 12 more litres of white than red. How many are red?", "8")
SPENDING = ("Lina had $120. She spent 1/4 on a game and 1/3 of the rest on a hat. How much is left?", "60")
JUMPS = ("Ana jumps 3.4 m and Bea jumps 2.85 m. How much further does Ana jump, in metres?", "0.55")
OATS = ("A recipe uses 3/4 cup of oats for one batch. How many cups are needed for 6 batches?", "4 1/2")


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (STAMPS, ["one fifth is 12"]),
        (STAMPS, ["2 parts is 24 so 1 part is 12"]),
        (EGGS, ["12 x 20 = 240"]),
        (MATCH, ["25 mins to get to 3 oclock"]),
        (FENCE, ["help", "oh so 9 posts"]),
        (("What is 12.5 - 4.78?", "7.72"), ["12.5 is 12.50"]),
        (("A theater has 26 rows of 34 seats. How many seats are there?", "884"), ["i need to times 26 by 34"]),
        (("Kofi buys 25 badges for £15 and sells them at 90p each. What is his profit?", "£7.50"), ["25 x 90 = 2250p"]),
    ],
)
def test_true_work_is_confirmed(replies, problem, messages):
    reply = replies(problem, *messages)[-1]
    assert (reply.step_result, reply.attempt_count) == ("correct", 0), reply.response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (CAR, ["after 1 year its 10800", "then it loses another 1200"]),
        (PAINT, ["7 parts = 12"]),
        (SPENDING, ["game is 30", "hat is 40"]),
        (SPENDING, ["1/3 x 120 = 40"]),
        (JUMPS, ["0.65", "should i put a zero on the 3.4"]),
        (OATS, ["6 x 3/4 = 18/24", "do i times the bottom too or not"]),
    ],
)
def test_a_number_that_is_true_of_something_else_is_not_confirmed(replies, problem, messages):
    reply = replies(problem, *messages)[-1]
    assert reply.step_result != "correct", reply.response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Write 36/48 in its simplest form.", "3/4"), ["half again 9/12", "9 wont half what now"]),
        (("A sequence begins 8, 15, 22, 29. Which term is 141?", "20"), ["7n+1"]),
        (("Two pies and a drink cost $11. A pie and a drink cost $7. How much is a drink?", "3"), ["pie = 4"]),
        (("A bus is late on 0.15 of 180 days. On how many is it late?", "27"), ["0.1 of it is 18 and 0.05 is 9"]),
    ],
)
def test_what_is_true_is_never_faulted(replies, problem, messages):
    reply = replies(problem, *messages)[-1]
    assert (reply.step_result != "incorrect", reply.attempt_count) == (True, 0), reply.response


@pytest.mark.parametrize(
    ("problem", "message"),
    [(STAMPS, "1 fifth is 8 stamps"), (("Calculate 7.2 ÷ 0.09.", "80"), "its the same as 72 ÷ 9")],
)
def test_false_work_in_words_is_faulted(replies, problem, message):
    assert replies(problem, message)[-1].step_result == "incorrect"


def test_an_answer_may_name_its_thing_more_shortly(replies):
    trip = ("A trip has 134 children. Each minibus seats 16. How many minibuses are needed?", "9")
    assert replies(trip, "16 times 8 is 128", "8 buses")[-1].diagnosis["code"] == "leftover_misread"


def test_a_step_that_is_given_in_the_questions_words_is_told_to_be_short(replies):
    flag = ("A triangular flag has a base of 30 cm and a height of 16 cm. What is its area in square cm?", "240")
    assert "30 × 16 = 480" in (reply := replies(flag, "30x16=480", "area is 480")[-1]).response
    assert reply.step_result != "correct"


def test_an_account_of_their_method_that_names_an_idea_is_no_question_about_it(replies):
    assert replies(("What is -6 × (-7)?", "42"), "42", "same signs give a positive")[-1].category == "correct"
