"""Replies that answer our question and go on: to another amount, to their mended line, or to how they slipped."""

import pytest

SHARES = ("Tom and Ana share $56 in the ratio 3:5. How much does Ana get?", "35")
TICKETS = (
    "Adult tickets cost $8 and child tickets cost $5. A family buys 7 tickets for $44. How many adult tickets is that?",
    "3",
)
FILM = ("A film starts at 2:45 pm and ends at 4:20 pm. How many minutes long is the film?", "95")
LADDER = ("A right triangle has a hypotenuse of 13 and a leg of 5. How long is the other leg?", "12")


@pytest.mark.parametrize(
    ("problem", "messages"), [(SHARES, ["56 ÷ 5", "8", "7", "35 and tom gets 21"]), (TICKETS, ["3 adults 4 kids"])]
)
def test_the_answer_beside_the_other_amount_solves_it(replies, problem, messages):
    assert replies(problem, *messages)[-1].solved


def test_the_amounts_the_wrong_way_round_do_not(replies):
    assert not replies(TICKETS, "4 adults 3 kids")[-1].solved


def test_a_guess_that_they_call_too_big_costs_no_try(replies):
    (reply,) = replies(TICKETS, "4 adults 3 kids is 32+15=47 too much")

    assert reply.attempt_count == 0
    assert "guess" in reply.response


def test_a_remark_on_a_number_of_our_step_costs_no_try(replies):
    *_, summed, remark = replies(FILM, "175", "60", "15", "1", "20", "15+1+20=36", "oh the 1 is an hour so 60")

    assert "15 + 60" in summed.response
    assert remark.attempt_count == 1


@pytest.mark.parametrize(
    ("problem", "messages", "said", "unsaid"),
    [
        (("What is 36 x 24?", "864"), ["i did 30x20 and 6x4 and got 624"], "30 × 4", "What is 6 × 4"),
        (LADDER, ["169 - 25 = 144", "help", "72"], "72 × 72", "b^2"),
        (("5 pencils cost $1.50. What do 8 cost?", "2.40"), ["1.50 / 5 = 0.30", "240"], "cents", "proportion"),
        (("Solve 5x - 4 = 2x + 11", "5"), ["3x=7", "add 4 so 3x=15"], "next", "fix your line"),
        (("What is 3 ÷ 1/4?", "12"), ["12 but how come it got bigger"], "how many pieces fit", "Not quite"),
        (("What is 403 - 167?", "236"), ["364", "no so i did 7-3"], "trade 1", "Good"),
        (("A $80 jacket is 25% off. What is the sale price?", "60"), ["55", "0.8"], "25 × 0.8", "groups of 25%"),
        (("Evaluate 18 - 6 ÷ 3 + 2", "18"), ["18", "you go left to right always"], "6 ÷ 3", "can't promise"),
        (
            ("Mia has 48 stickers. She has 4 times as many as Ben. How many stickers does Ben have?", "12"),
            ["192", "bigger cuz it says times"],
            "which amount is bigger",
            "something went wrong",
        ),
    ],
)
def test_the_reply_takes_up_what_they_said(replies, problem, messages, said, unsaid):
    response = replies(problem, *messages)[-1].response

    assert said in response
    assert unsaid not in response
