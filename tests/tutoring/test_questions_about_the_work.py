"""Why we take a step, and where a number is from."""

import re

import pytest

SWEETS = ("Tom has 48 sweets. He eats 13 and shares the rest equally among 7 friends. How many does each get?", "5")
TRAIN = ("A train travels 150 km in 2 hours 30 minutes. What is its average speed in km/h?", "60")
RECTANGLE = ("The length of a rectangle is 4 cm more than its width. Its perimeter is 48 cm. Find the width.", "10")
RATIO = ("Share $45 in the ratio 2:3. How much is the larger share?", "27")
CARPET = (
    "A room is 6 m long and 4 m wide. Carpet costs $15 per square meter. How much does it cost to carpet it?",
    "360",
)


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (SWEETS, ["help", "why do i need that"], "how much there is to split up"),
        (SWEETS, ["help", "35", "why did we subtract"], "goes down by 13"),
        (SWEETS, ["help", "35", "why divide by 7"], "spread evenly over 7 friends"),
        (SWEETS, ["help", "35", "where did 35 come from"], "We got the 35 from 48 - 13."),
        (SWEETS, ["help", "35", "wheres the 7 from"], "from the problem: “He eats 13 and shares"),
        (SWEETS, ["48-13=35", "where did 99 come from"], "I can't tell which step"),
        (TRAIN, ["help", "divide", "why 2.5 its 30 mins"], "2 hours 30 minutes, written another way"),
        (RECTANGLE, ["help", "why half"], "two lengths and two widths"),
        (RATIO, ["help", "5", "9", "what is the 9"], "One part is 45 ÷ 5 = 9."),
        (("0.4 x 0.3", "0.12"), ["1.2", "2", "where did 100 come from"], "Each decimal place"),
        (CARPET, ["6x4=24", "24+15=39", "where did 24 x 15 come from i did plus"], "pays for just one"),
        (("Work out 1/3 + 1/4.", "7/12"), ["help", "why do the bottoms have to match"], "Pieces of different sizes"),
    ],
)
def test_it_is_answered_from_this_problem_and_judges_nothing(replies, problem, messages, said):
    *_, before, reply = replies(problem, *messages)

    assert said in reply.response
    assert reply.response.endswith("?")
    assert (reply.step_result, reply.attempt_count) == (None, before.attempt_count)


def test_the_step_stays_open(replies):
    asked, told, answered = replies(RATIO, "help", "why add them", "5")

    assert told.category == "conceptual_question"
    assert told.open_step == asked.open_step
    assert answered.step_result == "correct"


def test_asked_again_it_gets_other_words(replies):
    _, first, second = replies(RATIO, "help", "why add them", "but why add them")

    assert first.response.split(".")[0] not in second.response


def test_beside_a_right_reply_both_are_heard(replies):
    reply = replies(SWEETS, "help", "35 but why do we take away")[-1]

    assert reply.step_result == "correct"
    assert "goes down by 13" in reply.response


def test_the_numbers_of_a_nudge_are_explained(replies):
    sale = ("After a 20% discount, a pair of shoes costs $48. What was the original price?", "60")
    *_, nudged, told = replies(sale, "help", "80%", "idk", "where did 40 and 8 come from")

    assert "(40 ÷ 4) + (8 ÷ 4)" in nudged.response
    assert "I split 48 into 40 + 8" in told.response


@pytest.mark.parametrize("guess", ["5", "6"])
def test_asking_where_a_number_is_from_does_not_show_whether_it_is_the_answer(replies, guess):
    reply = replies(SWEETS, "help", "35", f"where did {guess} come from")[-1]

    assert reply.verification is None
    assert "I can't tell which step" in reply.response
    assert "35 ÷ 7" not in reply.response


def test_a_question_about_another_idea_still_gets_its_note(replies):
    reply = replies(RATIO, "help", "why is a negative times a negative positive")[-1]

    assert "negative" in reply.response


def test_one_who_only_followed_the_steps_is_told_why_they_work(replies):
    reply = replies(RATIO, "help", "5", "9", "27", "i just did what you said")[-1]

    assert "count equal parts" in reply.response
    assert "Thanks for explaining" not in reply.response


def test_in_spanish(student):
    child = student("Reparte $45 en la razón 2:3. ¿Cuánto es la parte mayor?", "27", language="es")
    *_, reply = (child.say(message) for message in ("ayuda", "5", "¿por qué dividimos entre 5?"))

    assert reply.category == "conceptual_question"
    assert "45" in reply.response.split("¿")[0]


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (
            ("A die is rolled. What is the probability of a number greater than 4?", "1/3"),
            ["does 4 count"],
            "leave out",
        ),
        (("A die is rolled. What is the probability of at least 5?", "1/3"), ["do i count the 5"], "take in"),
        (
            ("A triangle has a base of 18 cm and a height of 11 cm. Find its area.", "99"),
            ["what does base mean"],
            "triangle",
        ),
    ],
)
def test_a_word_is_explained_in_the_problems_sense(replies, problem, messages, said):
    assert said in replies(problem, *messages)[-1].response


def test_a_number_of_our_example_is_traced_to_it(student):
    child = student(*RATIO)
    child.say("help")
    number = re.findall(r"= (\d+)", child.press("REQUEST_EXAMPLE").response)[1]

    assert "from my example" in child.say(f"how did you get {number}").response
