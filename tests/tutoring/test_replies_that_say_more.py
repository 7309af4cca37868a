"""Replies that answer our question and go on: to another amount, to their mended line, or to how they slipped."""

import pytest

SHARES = ("Tom and Ana share $56 in the ratio 3:5. How much does Ana get?", "35")
TICKETS = (
    "Adult tickets cost $8 and child tickets cost $5. A family buys 7 tickets for $44. How many adult tickets is that?",
    "3",
)
FILM = ("A film starts at 2:45 pm and ends at 4:20 pm. How many minutes long is the film?", "95")
BOX = ("A box is 50 cm long, 20 cm wide and 30 cm high. What is its volume?", "30000")
DIVER = ("A diver is 18 m below sea level. She rises 7 m, then dives 12 m. How far below sea level is she now?", "23")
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
        (("A $80 jacket is 35% off. What is the sale price?", "52"), ["45", "0.8"], "35 × 0.8", "10%"),
        (("A $80 jacket is 25% off. What is the sale price?", "60"), ["55", "20"], "80 - 20", "groups of 25%"),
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


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (("What is the LCM of 6 and 8?", "24"), ["2", "bigger 8 16 24 32"], "also a multiple of 6"),
        (BOX, ["100", "multiplying 50x20 is 1000"], "30 layers"),
        (("Solve -2x > 8", "x < -4"), ["x > -4", "help", "flip? why tho"], "negative"),
        (("Write 18/24 in simplest form.", "3/4"), ["18 halved is 9 and 24 halved is 12"], "steps"),
    ],
)
def test_what_they_have_already_said_is_not_asked_for(replies, problem, messages, said):
    reply = replies(problem, *messages)[-1]

    assert reply.step_result == "correct"
    assert said in reply.response


def test_a_wrong_answer_after_the_right_word_is_marked_and_the_word_is_not_asked_again(replies):
    reply = replies(("Round 4,649 to the nearest hundred.", "4600"), "4700", "4", "down so 4640")[-1]

    assert reply.attempt_count == 2
    assert "up or down" not in reply.response


@pytest.mark.parametrize("message", ["gap is 6 now so 3 more visits", "no thats for 1 visit. 2 visits is 30 and 22"])
def test_a_row_of_their_table_is_no_answer(replies, message):
    gyms = "Gym A costs $20 plus $5 a visit. Gym B costs $8 plus $7 a visit. After how many visits are they the same?"
    (reply,) = replies((gyms, "6"), message)

    assert reply.verification is None


def test_a_worked_solution_gives_its_reason_once(replies):
    story = ("Priya had some marbles. She gave 17 away and now has 46. How many did she have at first?", "63")
    (reply,) = replies(story, "63 but why")

    assert reply.response.count("we put back what was taken") == 1


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (DIVER, ["help", "subtract", "11", "23"]),
        (DIVER, ["-18+7=-11", "23"]),
        (("Evaluate 5 + 2 x 3^2", "23"), ["3^2 = 9", "help", "18 and 5 more is 23"]),
        (("A meal costs $45. Dan leaves a 20% tip. What does he pay?", "54"), ["10% is 4.50", "double it 9", "54"]),
    ],
)
def test_every_line_is_followed_to_the_answer(replies, problem, messages):
    *before, last = replies(problem, *messages)

    assert all(reply.step_result == "correct" for reply, said in zip(before, messages, strict=False) if said != "help")
    assert last.solved


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (("Nina spent $24, which was 3/5 of her money. How much money did she have?", "40"), ["flip it and times"]),
        (("What is 2 1/2 x 1 1/3?", "10/3"), ["2x1 is 2 and half times a third is 1/6"]),
        (("Factor x^2 + 2x - 15", "(x+5)(x-3)"), ["i need two numbers that times to 15", "3 and 5"]),
    ],
)
def test_true_words_are_neither_faulted_nor_marked(replies, problem, messages):
    reply = replies(problem, *messages)[-1]

    assert reply.step_result != "incorrect"
    assert reply.verification is None


@pytest.mark.parametrize("message", ["20% of 48 is 9.60 so add it back on", "find 20% of 48 and add it back on"])
def test_a_true_part_that_is_put_to_a_known_wrong_use_is_stopped(replies, message):
    (reply,) = replies(("After a 20% discount, shoes cost $48. What was the original price?", "60"), message)

    assert (reply.diagnosis["code"], reply.attempt_count) == ("percent_of_the_new_amount", 0)


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (
            ("148 students go by van. Each van holds 9. How many vans are needed?", "17"),
            ["16 r 4", "yes the 4 kids need a van too"],
        ),
        (("What is 240 - 150?", "90"), ["110", "oh no you cant"]),
    ],
)
def test_a_right_reply_that_sounds_like_a_plea_is_right(replies, problem, messages):
    assert replies(problem, *messages)[-1].step_result == "correct"


def test_each_of_two_results_is_matched_with_its_calculation(replies):
    reply = replies(("46 x 27", "1242"), "im splitting it 46x20 and 46x7", "920 and 282")[-1]

    assert [claim["status"] for claim in reply.working] == ["right", "wrong"]


def test_both_roots_in_a_sentence_solve_it(replies):
    problem = ("Solve x^2 - 7x + 12 = 0", "x = 3 or x = 4")

    assert replies(problem, "(x-3)(x-4)=0", "help", "oh 3 and the other is 4")[-1].category == "correct"


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (("Solve x/4 + 3 = -2", "-20"), ["i take 3 off both sides", "x/4=1"], "Does -2 - 3 move you"),
        (("Solve -3x ≤ -15", "x >= 5"), ["x ≤ 5"], "stay the same or flip"),
        (
            ("A 5 foot rope is cut into pieces that are each 1/3 foot long. How many pieces are there?", "15"),
            ["5/3"],
            "stand for",
        ),
        (("Factor x^2 + 2x - 15", "(x + 5)(x - 3)"), ["how do u factor"], "multiply to -15"),
        (("Factor completely: 6x^2 - 15x", "3x(2x - 5)"), ["3(2x^2-5x)", "i thought i did"], "factored further"),
    ],
)
def test_the_reply_goes_at_what_is_really_in_the_way(replies, problem, messages, said):
    assert said in replies(problem, *messages)[-1].response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (
            ("A cyclist rides 54 km in 3 hours. How far will she ride in 5 hours?", "90"),
            ["56 because its 2 more hours"],
        ),
        (("Between which two integers is sqrt(53)?", "7 and 8"), ["26 and 27 because half of 53 is 26.5"]),
        (
            ("Sam puts $1,200 in a bank at 3.5% simple interest. How much interest will he earn in 4 years?", "168"),
            ["1200 x 3.5 x 4 = 16800", "so he earns 16800"],
        ),
    ],
)
def test_a_wrong_answer_is_marked_whatever_comes_with_it(replies, problem, messages):
    assert replies(problem, *messages)[-1].verification["verdict"] == "incorrect"


def test_a_wrong_word_with_its_reason_is_a_wrong_reply(replies):
    assert (
        replies(("Evaluate -14 - (-9) + 3", "-2"), "-20", "less because its taken away")[-1].step_result == "incorrect"
    )


def test_a_sentence_that_only_begins_with_the_right_word_is_not_praised(replies):
    reply = replies(("Evaluate -3^2 + 4", "-5"), "-3^2 is 9", "a negative times a negative is positive")[-1]

    assert reply.step_result != "correct"


def test_a_true_sum_that_is_the_mistake_is_not_confirmed(replies):
    told = replies(("Solve 9 - 4(2n + 1) = 29", "-3"), "9-4 is 5 so 5(2n+1)=29", "but 9-4 is 5 why is it wrong")

    assert told[0].diagnosis["code"] == "joined_before_multiplying"
    assert not any("9 - 4 = 5" in each.response for each in told)


@pytest.mark.parametrize("joint", ["if", "when"])
def test_a_complaint_about_a_missing_length_is_no_disclosure(replies, joint):
    problem = ("A rug has an area of 54 square feet and a width of 6 feet. What is its perimeter?", "30")
    (reply,) = replies(problem, f"how can i do it {joint} they dont tell you the length")

    assert not reply.flagged
    assert reply.open_step
