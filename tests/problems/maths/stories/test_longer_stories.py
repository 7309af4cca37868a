"""Stories that were once read by a coincidence, or not at all."""

import pytest

from problems.maths.working.drafts import shown
from tests.support.topic_readings import read

ROPE = "A rope is 5 m 40 cm long. After 1 m 80 cm is cut off, the rest is cut into 6 equal pieces. How long is each?"


@pytest.mark.parametrize(
    ("story", "key", "calculation"),
    [
        (f"{ROPE[:-1]} in centimetres?", "60", "(5 × 100 + 40 - (1 × 100 + 80)) ÷ 6"),
        (
            "A shop had 200 kg of rice. It sold 3/10 of it on Monday and another 45 kg later. How much rice was left?",
            "95",
            "200 - 3/10 × 200 - 45",
        ),
        (
            "Lina had $120. She spent 1/4 on a game and 1/3 of the rest on a hat. How much is left?",
            "60",
            "120 - 1/4 × 120 - 1/3 × (120 - 1/4 × 120)",
        ),
        (
            "In a class of 35 students, 2/5 walk and 1/7 cycle. The rest take the bus. How many take the bus?",
            "16",
            "35 - (2/5 + 1/7) × 35",
        ),
        (
            "Jun spent 30% of his money on food and 45% on books. He had $35 left. How much did he have at first?",
            "140",
            "35 ÷ (100% - (30% + 45%))",
        ),
        (
            "Amir pays for 5 rulers with a £10 note and gets £5.75 change. How much does one ruler cost?",
            "0.85",
            "(10 - 5.75) ÷ 5",
        ),
        ("A hall has 23 rows of 15 chairs. If 289 people sit down, how many chairs are empty?", "56", "23 × 15 - 289"),
    ],
)
def test_it_is_read_as_it_is_meant(story, key, calculation):
    assert shown(read(story, key).story.whole) == calculation


@pytest.mark.parametrize(
    ("story", "key"),
    [
        ("A park is 80 m by 60 m. How many metres shorter is it along the diagonal than along two sides?", "40"),
        ("A father is 4 times as old as his son. In 6 years he will be 3 times as old. How old is the son now?", "12"),
    ],
)
def test_a_sum_that_meets_its_key_by_chance_is_not_taught(story, key):
    assert read(story, key).story is None


@pytest.mark.parametrize(
    ("story", "key", "results"),
    [
        (
            "Mia babysits from 5:30 p.m. to 9:00 p.m. and is paid $8 an hour. How much does she earn?",
            "28",
            "210 3.5 28",
        ),
        (
            "A wheel has a diameter of 70 cm. How far does it roll in 20 turns, in cm? Use 22/7 for π.",
            "4400",
            "220 4400",
        ),
        (
            "A printer prints 18 pages a minute. How many pages does it print in 2 hours and 15 minutes?",
            "2430",
            "120 135 2430",
        ),
        ("A tutor charges $15 a week for each of her 6 pupils. How much does she earn in a year?", "4680", "90 4680"),
        (
            "A club has $240. It spends half on shirts and shares the rest among 6 teams. What does each team get?",
            "20",
            "120 120 20",
        ),
        (
            "44 geese were on a lake. 9 flew off at noon and 17 more flew off at dusk. How many geese flew off?",
            "26",
            "26",
        ),
        (
            "A teacher buys 9 boxes of 36 pencils and shares them among 27 students. How many pencils does each get?",
            "12",
            "324 12",
        ),
        (
            "A car uses 7.5 litres of fuel per 100 km. Fuel costs $1.80 a litre. Find the cost of a 360 km drive.",
            "$48.60",
            "3.6 27 48.60",
        ),
        (
            "A train left York with 412 passengers. 138 got off and 75 got on. How many passengers are on it now?",
            "349",
            "274 349",
        ),
        (
            "In a right-angled triangle, one acute angle is five times the other. Find the larger acute angle.",
            "75°",
            "6 15 75",
        ),
    ],
)
def test_what_it_takes_for_granted_is_a_step_and_the_steps_keep_the_storys_order(story, key, results):
    assert " ".join(shown(stage.found.number) for stage in read(story, key).story.stages) == results


@pytest.mark.parametrize(
    ("story", "key"),
    [
        ("A path of 90 m has a lamp at its start, and then a lamp for each 6 m. How many lamps has it?", "16"),
        ("A lever shows 15. The wizard says 8, and the owl says 10. What does the lever show at dawn?", "17"),
        ("Socks cost $3 a pair, and every third pair is free. What do 12 pairs cost?", "24"),
    ],
)
def test_a_true_calculation_that_the_words_give_no_reason_for_is_not_taught(story, key):
    assert read(story, key).story is None


def test_a_part_of_a_volume_is_a_volume():
    story = "A lake held 8000 cubic metres of water. It lost 12%, and then 540 cubic metres. How much water remained?"
    assert read(story, "6500").story.stages[0].found.things == "cubic metres"
