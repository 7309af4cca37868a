"""An answer in a whole sentence, which says the problem again before it gives the value."""

import re
from random import Random

import pytest

from problems.course import STARTERS
from problems.course.drills import TEMPLATE_FIELDS
from problems.language.pack import get_language
from problems.maths.checking.judge import Verdict
from problems.maths.drills import Template, generate
from tutoring.turn.lesson import Lesson

LCM = ("What is the LCM of 6 and 8?", "24")


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (LCM, "the lcm of 6 and 8 is 24"),
        (("What is the greatest common factor of 24 and 36?", "12"), "the gcf of 24 and 36 is 12"),
        (("What is the mean of 5, 20 and 2?", "9"), "the average of 5, 20 and 2 is 9"),
        (("What is 6 × 8?", "48"), "the product of 6 and 8 is 48"),
        (("What is the reciprocal of 2/5?", "5/2"), "the reciprocal of 2/5 is 5/2"),
        (("Round 4,568 to the nearest hundred.", "4600"), "4568 rounded to the nearest 100 is 4600"),
        (("Write 5 1/5 as an improper fraction.", "26/5"), "5 1/5 as an improper fraction is 26/5"),
        (("What is the 20th term of 5, 8, 11, 14, ...?", "62"), "the 20th term is 62"),
        (("After a 20% discount a bag costs $48. What was the original price?", "60"), "100% is 60"),
    ],
)
def test_a_right_answer_is_marked_right_and_no_part_of_it_is_blamed(replies, problem, said):
    (turn,) = replies(problem, said)
    assert turn.solved
    assert "wrong" not in [claim["status"] for claim in turn.working]


def test_in_spanish(student):
    ana = student("¿Cuál es el mínimo común múltiplo de 6 y 8?", "24", language="es")
    assert ana.say("el mcm de 6 y 8 es 24").solved


def test_a_wrong_answer_gets_its_own_diagnosis(replies):
    (turn,) = replies(LCM, "the lcm of 6 and 8 is 48")
    assert turn.attempt_count == 1
    assert "smaller one" in turn.response


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (LCM, "the product of 6 and 8 is 48"),
        (("What is the greatest common factor of 12 and 18?", "6"), "a common factor of 12 and 18 is 3"),
        (LCM, "i dont think the lcm of 6 and 8 is 24"),
        (("Convert 3.5 hours to seconds.", "12,600 seconds"), "3.5 hours is 210 mins"),
        (LCM, "the gcf of 6 and 8 is 2"),
        (("What is the mean of 5, 20 and 2?", "9"), "the sum of 5, 20 and 2 is 27"),
        (("A trapezoid has parallel sides 6 and 10 and height 4. Find its area.", "32"), "average of 6 and 10 is 8"),
    ],
)
def test_a_true_sentence_about_something_else_is_neither_marked_nor_blamed(replies, problem, said):
    (turn,) = replies(problem, said)
    assert turn.attempt_count == 0
    assert turn.step_result != "incorrect"


def test_of_a_check_we_ask_about_the_number_that_was_checked(replies):
    asked, agreed = replies(("What percent of 50 is 12?", "24%"), "12 is 24% of 50", "yes")
    assert "Is 24% your" in asked.response
    assert agreed.solved


def test_every_drill_that_asks_what_is_takes_its_own_words_back_with_the_key():
    random, tried, missed = Random(7), 0, []
    for entry in STARTERS["drill"].shipped().values():
        template = Template(*(entry[field] for field in TEMPLATE_FIELDS))
        question = next(generate(template, random)).question(get_language())
        if asked := re.search(r"(?:What is|Find) (the [^.?]*)[.?]$", question.text):
            said, tried = f"{asked[1]} is {question.key_text}", tried + 1
            judgement = Lesson(question).judge(said)
            missed += [] if judgement and judgement.verdict == Verdict.CORRECT else [said]
    assert tried > 30
    assert missed == []


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("What is 0.44 × 0.8?", "0.352"), "the number of decimal places in 0.44 and 0.8 is 3"),
        (("What is the LCM of 10 and 16?", "80"), "the first 3 multiples of 16 are 16, 32, 48"),
        (
            ("Find the simple interest on $600 at 8% a year for 3 years.", "144"),
            "the interest for one year is 0.08 x 600 = 48",
        ),
        (("Expand 2(x + 7).", "2x + 14"), "2 x x = 2x"),
        (("Expand (x + 10)(x - 5).", "x^2 + 5x - 50"), "x x x = x^2"),
    ],
)
def test_a_true_step_in_a_childs_words_or_signs_is_neither_marked_nor_blamed(replies, problem, said):
    (turn,) = replies(problem, said)
    assert turn.attempt_count == 0
    assert turn.step_result != "incorrect"


def test_a_step_may_be_answered_in_a_whole_sentence(replies):
    problem = ("A movie starts at 5:56 p.m. and ends at 7:20 p.m. How many minutes long is it?", "84")
    assert replies(problem, "help", "from 5:56 pm to 6:00 pm is 4 minutes")[-1].step_result == "correct"
