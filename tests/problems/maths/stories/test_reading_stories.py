from fractions import Fraction
from random import Random

import pytest

from problems.language.pack import get_language
from problems.maths import steps
from problems.maths.checking.question import understand
from problems.maths.stories.sources import from_text
from problems.maths.working.interpretation import interpret
from problems.maths.working.story_sums import calculation_of, rival_readings


def calculation(text, key, language="en"):
    return calculation_of(interpret(understand(text, key, get_language(language))))


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        ("Ana buys 3 bags of 12 apples and eats 8. How many apples are left?", "28", "3 * 12 - 8"),
        ("After spending $17 on a game, Joel has $26 left. How much money did he have at first?", "43", "26 + 17"),
        ("Kim has 14 pens and 9 books. She gives away 6 pens. How many pens are left?", "8", "14 - 6"),
        ("Ben has 48 stamps. He has 15 fewer than Carla. How many stamps does Carla have?", "63", "48 + 15"),
        ("Ben has 48 stamps. Carla has 15 fewer than Ben. How many do they have altogether?", "81", "48 + (48 - 15)"),
        ("Jo has 3 times as many shells as Max. Jo has 51 shells. How many shells does Max have?", "17", "51 / 3"),
        ("Sixty-three chairs are set out in seven equal rows. How many chairs are in a row?", "9", "63 / 7"),
        ("A farmer collected 5 dozen eggs and broke 7. How many eggs are left?", "53", "5 * 12 - 7"),
        ("Tess reads 25 pages every day. How many pages does she read in 3 weeks?", "525", "3 * 7 * 25"),
        ("There are 32 students in a class. 3/8 of them walk. How many students do not walk?", "20", "32 - 3 / 8 * 32"),
        ("A van seats 8 people. How many vans are needed for 50 people?", "7", "50 / 8"),
        ("A florist has 95 tulips. She puts 8 in each vase. How many tulips are left over?", "7", "95 - 8 * 11"),
        ("Al ran 9 laps on Friday. He ran 4 more laps on Sunday than on Friday. How many on Sunday?", "13", "9 + 4"),
        ("A shop has 4 times as many caps as hats. It has 312 caps. How many hats does it have?", "78", "312 / 4"),
        ("A tank holds 500 liters. It leaks 12 liters an hour. How much is left after 9 hours?", "392", "500 - 9 * 12"),
        ("There are 14 boys and 16 girls in each of 6 classes. How many students in all?", "180", "6 * (14 + 16)"),
        ("There are 186 fourth graders and 209 fifth graders. How many students is that?", "395", "186 + 209"),
        ("A jug holds 2 liters. How many 250 mL glasses can be filled from it?", "8", "2 * 1000 / 250"),
        ("A taxi charges $4 plus $2 a mile. A ride cost $22. How many miles was the ride?", "9", "(22 - 4) / 2"),
        ("Grace is 5 years younger than her brother, who is 14. How old is Grace?", "9", "14 - 5"),
        ("Mr. Diaz has 144 markers to divide among 6 tables. How many does each table get?", "24 markers", "144 / 6"),
        ("Ty spent 2 hours on math and 3 hours on art. How long did he spend on homework?", "5", "2 + 3"),
        (
            "A team won 84 games last year. That was 9 fewer than this year. How many this year?",
            "93",
            "84 + 9",
        ),
        ("Al earned $60 from a sale and twice as much from a raffle. How much in all?", "180", "60 + 2 * 60"),
        ("Kay got 412 votes and Lou got 377 votes. By how many votes did Kay win?", "35", "412 - 377"),
        ("Gran is 72 years old. Eli is 63 years younger. How many times as old is Gran?", "8", "72 / (72 - 63)"),
        ("A farm has 14 cows and 23 hens. How many legs do they have altogether?", "102", "14 * 4 + 23 * 2"),
        ("It takes 4 apples to make a pie. How many whole pies can be made from 139 apples?", "34", "139 / 4"),
        (
            "Jo has 410 mints. Each box holds 12. How many more mints are needed to fill a box?",
            "10",
            "12 * 35 - 410",
        ),
        ("A car goes 31 miles on one gallon. How many gallons does it need for 465 miles?", "15", "465 / 31"),
        (
            "Dev bought 4 T-shirts for $9 each and a cap. He spent $61 in all. What did a cap cost?",
            "25",
            "61 - 4 * 9",
        ),
        ("197 students and 13 adults go. Each bus holds 48 people. How many buses are needed?", "5", "(197 + 13) / 48"),
        ("A lighthouse was built in 1874. How old was it in 2019?", "145", "2019 - 1874"),
    ],
)
def test_a_story_is_read_as_its_own_calculation(text, key, expected):
    assert calculation(text, key) == expected


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        ("Ana compra 3 bolsas de 12 manzanas y se come 8. ¿Cuántas manzanas le quedan?", "28", "3 * 12 - 8"),
        ("En una granja hay 235 gallinas y 178 patos. ¿Cuántas gallinas más que patos hay?", "57", "235 - 178"),
        ("Sofía leyó 45 páginas el lunes y el doble el martes. ¿Cuántas páginas leyó en total?", "135", "45 + 2 * 45"),
        ("En un autobús caben 48 niños. ¿Cuántos autobuses se necesitan para 150 niños?", "4", "150 / 48"),
    ],
)
def test_a_spanish_story_is_read_too(text, key, expected):
    assert calculation(text, key, "es") == expected


# A story, its answer, and what other operations on its numbers come to.
FRAMES = [
    (
        "Ana buys {a} bags of {b} apples and eats {c}. How many apples are left?",
        lambda a, b, c: (a * b - c, [a * b + c, a + b + c, a + b - c, a * b, b - c, a * b * c, a * (b - c), b + c]),
    ),
    (
        "Leo had {b} marbles. He lost {c} of them. How many marbles does he have now?",
        lambda a, b, c: (b - c, [b + c, b * c, Fraction(b, c)]),
    ),
    (
        "Mia has {b} cards. Zoe has {c} more cards than Mia. How many cards does Zoe have?",
        lambda a, b, c: (b + c, [b - c, b * c]),
    ),
    (
        "Each box holds {b} crayons. How many crayons are in {a} boxes?",
        lambda a, b, c: (a * b, [a + b, b - a, Fraction(b, a)]),
    ),
    (
        "A cap costs ${b} and a pin costs ${c}. Raj buys {a} caps and a pin. How much does he spend?",
        lambda a, b, c: (a * b + c, [a + b + c, a * b * c, b - c - a, a + b - c]),
    ),
]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(("frame", "results"), FRAMES, ids=["groups", "change", "compare", "rate", "prices"])
def test_a_key_that_only_a_coincidence_reaches_gets_no_steps(frame, results, seed):
    random = Random(seed)
    a, b, c = random.randint(3, 6), random.randint(21, 60), random.randint(7, 13)
    text, (answer, coincidences) = frame.format(a=a, b=b, c=c), results(a, b, c)
    assert interpret(understand(text, str(answer), get_language())).steps
    for key in set(coincidences) - {answer}:
        assert not interpret(understand(text, str(key), get_language())).steps, (text, key)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        # 84 - (2 - 1) × 29 multiplies by one.
        ("Two numbers have a sum of 84. One of the numbers is 29. What is the other number?", "55"),
        # Many readings are better supported than 20 + 15 + 15 ÷ 3, and land near it.
        (
            "Bo has 5 fewer than 3 times as many games as Al. If Al has 20 games but lost 5, how many has Bo?",
            "40",
        ),
    ],
)
def test_a_true_key_is_not_reached_by_a_coincidence(text, key):
    assert calculation(text, key) in (None, "84 - 29", "3 * (20 - 5) - 5")


@pytest.mark.parametrize(
    ("text", "key", "first_question"),
    [
        (
            "There are 118 students and 14 adults. Each bus holds 44 people. How many buses do they need?",
            "3",
            "Think about 118 students and 14 adults. How many people is that in all?",
        ),
        (
            "A waiter had 9 tables, with 4 women and 3 men at each table. How many customers did he have?",
            "63",
            "Think about 4 women and 3 men. How many customers is that for each table?",
        ),
        (
            "A store got 18 cartons. Each carton has a dozen eggs. 23 eggs broke. How many eggs are left?",
            "193",
            "Think about 18 cartons, with 12 eggs for each one. How many eggs is that in all?",
        ),
        (
            "A pool fills at 18 gallons per minute. How many gallons flow in during 2 hours?",
            "2160",
            "Think about 2 hours. How many minutes is that?",
        ),
        (
            "Ben has 48 stamps. Carla has 15 fewer than Ben. How many do they have altogether?",
            "81",
            "The story says: “Carla has 15 fewer than Ben.” How many stamps is that for Carla?",
        ),
    ],
)
def test_a_step_names_what_it_finds(text, key, first_question):
    assert steps.plan(understand(text, key, get_language()))[0].question == first_question


def test_two_readings_that_survive_are_shown_and_neither_is_taught():
    text = "A shop sold 20 hats on Monday, 14 on Tuesday and 8 on Wednesday. "
    text += "By how many hats did its sales fall from one day to the next?"
    reading = interpret(understand(text, "6", get_language()))
    assert not reading.steps
    assert len(rival_readings(reading)) == 2


def test_a_story_with_very_many_numbers_is_not_searched():
    text = (
        " ".join(f"Shop {letter} sold {n} hats." for n, letter in enumerate("ABCDEFGHJKLM", 11)) + " How many in all?"
    )
    assert from_text(understand(text, "198", get_language())) == ()
