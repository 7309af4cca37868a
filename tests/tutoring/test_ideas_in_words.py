"""Children who say what they mean to do, or what they have found, without writing a calculation."""

import pytest

from problems.language.pack import get_language
from problems.maths.working.mistakes.diagnosis import wordings
from problems.maths.working.registry import topics
from tutoring.course.grounding import concept_named

MEAN = ("Find the mean of 12, 7, 9, 15, 7", "10")
SLOPE = ("Find the slope of the line through (2, 3) and (6, 11).", "2")
CIRCLE = ("Find the circumference of a circle with radius 5 cm. Use 3.14.", "31.4")
STICKERS = ("Mia has 5 packs of 12 stickers. She gives 17 to her brother. How many stickers does she have left?", "43")
CARDS = ("Tom has 3 times as many cards as Ali. Ali has 14 cards. How many do they have together?", "56")
WALKERS = ("There are 240 students in a school. 3/8 of them walk to school. How many do not walk?", "150")
BUSES = ("135 students are going on a trip. Each bus holds 40 students. How many buses are needed?", "4")
SPENDING = ("Jo has $60. She spends 1/4 of it on a book and 1/3 of it on a game. How much does she spend in all?", "35")
CHOCOLATES = ("A box has 36 chocolates. Dad eats 1/4 of them and Mom eats 1/3 of them. How many are left?", "15")
CHAIRS = ("There are 9 rows of 14 chairs. 98 are taken. How many are empty?", "28")
MARBLES = ("Jake has 48 marbles. That is 15 more than Ben. How many marbles does Ben have?", "33")
MAP = ("A map scale is 1 inch : 25 miles. Two towns are 3.5 inches apart. How far apart are they?", "87.5")
COINS = ("Amy has 3 quarters, 4 dimes and 2 nickels. How much money does she have in cents?", "125")


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (MEAN, ["is that the one where u add them all up"]),
        (SLOPE, ["rise over run"]),
        (CIRCLE, ["pi times the diameter"]),
        (("Write 3/8 as a percent.", "37.5%"), ["top divided by bottom"]),
        (("46 × 23", "1058"), ["i do the box thing", "920", "138", "add em"]),
        (("Solve x/4 - 3 = 5", "32"), ["do the opposite of minus 3"]),
        (("Solve x^2 - 5x + 6 = 0", "x = 2, x = 3"), ["(x-2)(x-3)"]),
        (("Write 7/4 as a mixed number.", "1 3/4"), ["4 goes in 7 once"]),
        (STICKERS, ["first i need to know how many she has altogether"]),
        (STICKERS, ["3 packs is 36"]),
        (CARDS, ["work out toms first"]),
        (WALKERS, ["5/8 dont walk"]),
        (BUSES, ["3 buses is only 120 kids"]),
        (BUSES, ["40 80 120"]),
        (SPENDING, ["the book is 15"]),
        (CHOCOLATES, ["dad ate 9 and mom ate 12"]),
        (CHAIRS, ["9 x 14 = 126", "now minus 98"]),
        (MAP, ["3 inches is 75", "and the half is 12.5"]),
        (COINS, ["75 + 40"]),
    ],
)
def test_what_is_sound_is_confirmed(replies, problem, messages):
    reply = replies(problem, *messages)[-1]
    assert (reply.step_result, reply.attempt_count) == ("correct", 0), reply.response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (MEAN, ["add them all up and divide by 2"]),
        (MEAN, ["dont add them up"]),
        (CIRCLE, ["pi r squared"]),
        (SLOPE, ["run over rise"]),
        (STICKERS, ["3 packs is 15"]),
        (CARDS, ["find toms by dividing"]),
        (WALKERS, ["5/8 walk"]),
        (SPENDING, ["she spends 15"]),
        (CHOCOLATES, ["dad ate 12"]),
        (("What is 20% of 150?", "30"), ["is it like 150 divided by 20"]),
        (("5.06 × 100", "506"), ["just add two zeros", "5.0600"]),
        (("2 1/2 × 3", "7 1/2"), ["help", "5/2", "15", "15/6"]),
        (("Two angles are supplementary. One is 112°. Find the other.", "68"), ["is that 90 or 180"]),
        (("A right triangle has legs 9 and 12. Find the hypotenuse.", "15"), ["help", "81", "144", "225", "225"]),
    ],
)
def test_what_is_not_sound_is_not_praised(replies, problem, messages):
    reply = replies(problem, *messages)[-1]
    assert reply.step_result != "correct", reply.response


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (CIRCLE, ["pi r squared"]),
        (
            ("Four friends share 3 pizzas equally. How much does each get?", "3/4"),
            ["they get a half and then theres 1 left"],
        ),
        (("Solve 5 - 2x = 17", "-6"), ["2x = 12", "-7", "oh its negative 2x"]),
        (("What is the next number: 2, 6, 18, 54?", "162"), ["4 then 12 then 36"]),
        (STICKERS, ["i would draw the packs", "60"]),
        (STICKERS, ["i didnt say 20"]),
    ],
)
def test_it_is_no_try_at_the_answer(replies, problem, messages):
    assert replies(problem, *messages)[-1].attempt_count == 0


@pytest.mark.parametrize(
    ("problem", "messages", "words"),
    [
        (MARBLES, ["63", "smaller", "but it says more"], "First decide which amount is bigger"),
        (("Round 4,682 to the nearest hundred.", "4700"), ["4600", "why"], "five or more rounds up"),
        (BUSES, ["3", "yes"], "the 15 left over"),
        (("6.3 ÷ 0.9", "7"), ["7. but dont i have to move it back"], "nothing to move back"),
        (("Write 0.35 as a fraction in simplest form.", "7/20"), ["35/100", "help"], "35, 100"),
        (("Solve the system: y = 2x and x + y = 12", "x = 4, y = 8"), ["x = 4", "y is 8"], "both"),
        (("Simplify 3(x + 2) - (x - 4)", "2x + 10"), ["3x + 6 - x - 4", "4"], "your line 3x + 6 - x - 4"),
        (("2/5 + 1/3", "11/15"), ["2/5 = 6/15 and 1/3 = 5/15", "11/30"], "Does counting them change it?"),
        (("563 - 187", "376"), ["im bad at subtraction"], "563 - 100"),
        (("3/5 × 10/9", "2/3"), ["do i need a common denominator"], "The bottoms need not match"),
    ],
)
def test_the_reply_fits_what_was_said(replies, problem, messages, words):
    assert words in replies(problem, *messages)[-1].response


def test_reading_off_the_last_term_is_not_answered_with_the_pair(student):
    reply = student("Factor x^2 + 2x - 15", "(x + 5)(x - 3)").say("i need two numbers that times to -15")
    assert "5" not in reply.response


def test_a_miscounted_chance_is_not_taken_for_odds(student):
    problem = ("A number cube is rolled. What is the probability of rolling a number greater than 4?", "1/3")
    assert student(*problem).say("3/6").diagnosis is None
    assert student(*problem).say("2/4").diagnosis["code"] == "odds_for_probability"


def test_a_plan_in_spanish(student):
    child = student("Un rectángulo mide 8 cm de largo y 5 cm de ancho. ¿Cuál es su área?", "40", language="es")
    assert child.say("multiplico la base por la altura").step_result == "correct"


def test_every_mistake_can_say_why_it_is_one(student):
    language = get_language()
    assert not [code for code, each in wordings().items() if not (each.rule or concept_named(each.note, language))]


def test_every_unsound_plan_names_a_mistake():
    names = {name for topic in topics() if topic.words.exists() for name in get_language().lexicon(topic.words)}
    codes = {name.partition("_with_")[2] for name in names if name.startswith("plan_")}
    assert codes - {""} and codes - {""} <= wordings().keys()
