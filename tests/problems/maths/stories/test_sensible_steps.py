"""Each step of a story finds something real, and says what."""

import pytest

from problems.language.pack import get_language
from problems.maths import steps
from problems.maths.checking.question import understand
from problems.maths.working.drafts import shown
from tests.support.topic_readings import read

SPINNER = (
    "A spinner lands on red with probability 0.25, on blue with probability 0.4 and otherwise on green. "
    "How many greens would you expect in 120 spins?"
)
WATCH = "The exchange rate is £1 = $1.50. A watch costs $90 in Boston and £72 in Leeds. How many pounds cheaper is it?"


@pytest.mark.parametrize(
    ("story", "key", "results"),
    [
        ("Ava saves $12 each week. She already has $50. How much will she have after 7 more weeks?", "$134", "84 134"),
        ("A library has 900 books. It lends 270 and 85 of those are returned. How many has it now?", "715", "630 715"),
        (
            "A school has 600 pupils. 30% are in the lower school and 1/4 of those walk. How many of them walk?",
            "45",
            "180 45",
        ),
        ("3/5 of a band play brass. Of those, 1/4 play the tuba. What fraction of the band is that?", "3/20", "3/20"),
        ("Gran spends 2/7 of her money on a pan. The pan costs £12. How much money had she at first?", "£42", "42"),
        (WATCH, "£12", "60 12"),
        ("Al won $200. He gave $50 away and spent half of what remained on a kite. What did it cost?", "$75", "150 75"),
        (
            "1/3 of a pizza is left. 4 friends share it equally. What fraction of the pizza does each get?",
            "1/12",
            "1/12",
        ),
        ("Half of a pie is left. 4 friends share it equally. What fraction of the pie does each get?", "1/8", "1/8"),
        ("1/2 of a cake is left. Sam eats 1/3 of what is left. What fraction of the cake does he eat?", "1/6", "1/6"),
        ("1/2 of a cake is left. Sam eats 1/3 of the cake. What fraction of it is left now?", "1/6", "1/6"),
        ("£1 = €1.20. Amy changes £150 and spends €95. How many euros does she have left?", "€85", "180 85"),
        ("A meal costs $60. Dan adds a 15% tip and 3 people split it equally. What does each pay?", "$23", "9 69 23"),
        ("A club has 60 members. 35% are girls. How many more boys than girls are there?", "18", "21 39 18"),
        ("A tank holds 120 litres and is three quarters full. Jo uses 25 litres. How much is left?", "65", "90 65"),
        ("Jo takes 2,000 strides, each 60 cm long. How many kilometres does she walk?", "1.2", "120000 1200 1.2"),
    ],
)
def test_it_is_read(story, key, results):
    assert " ".join(shown(stage.found.number) for stage in read(story, key).story.stages) == results


@pytest.mark.parametrize(
    ("story", "key", "results"),
    [
        (
            "A meal costs $64. Dan adds a 25% tip and 5 people split it equally. What does each pay?",
            "$16",
            "125% 80 16",
        ),
        ("A hall has 14 rows of 25 chairs. 80% of the chairs are used. How many are not used?", "70", "350 280 70"),
        (
            "A string of 6 m is cut into pieces 40 cm long. Each piece is sold for 12p. How many pence is that in all?",
            "180",
            "600 15 180",
        ),
        ("A pie costs $3 and a tea costs $2. Ben gets 4 pies and 3 teas. What does he pay?", "$18", "12 6 18"),
        ("Rob bakes 72 buns. He sells 1/2 of them and gives away 1/6 of them. How many are left?", "24", "2/3 48 24"),
    ],
)
def test_it_is_worked_in_an_order_that_makes_sense(story, key, results):
    assert " ".join(shown(stage.found.number) for stage in read(story, key).story.stages) == results


@pytest.mark.parametrize(
    ("story", "key", "question"),
    [
        (SPINNER, "42", "Think about the probabilities 0.25 and 0.4. What is the probability of one or the other?"),
        (WATCH, "£12", "Think about $90. How much is that in £?"),
        (
            "A nurse has 150 bandages. She puts 8 in each of 12 kits. How many bandages are left?",
            "54",
            "Think about 12 kits, with 8 bandages for each one. How many bandages is that in all?",
        ),
        (
            "A van does 15 km per litre. Diesel costs £1.50 per litre. What is the cost of diesel for 300 km?",
            "£30",
            "Think about 300 km, in groups of 15 km. How many litres is that?",
        ),
        (
            "26 children each bring £3 for a party. The food costs £61. How much is left for games?",
            "£17",
            "Think about 26 children, with £3 for each one. How much money is that in all?",
        ),
        (
            "A waiter earns $11 an hour and got $35 in tips during a 7-hour shift. How much did he make?",
            "$112",
            "Think about 7 hours, with $11 for each one. How much money is that in all?",
        ),
    ],
)
def test_a_step_says_what_its_amounts_are(story, key, question):
    assert steps.plan(understand(story, key, get_language()))[0].question == question


def test_a_share_of_a_share_is_not_taken_from_the_whole_by_chance():
    story = "60% of a club are juniors. Of the juniors, 25% are beginners. What percent are junior beginners?"
    assert shown(read(story, "15%").story.whole) == "25% × 60%"
