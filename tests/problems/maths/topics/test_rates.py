import pytest

from tests.support.own_methods import after, asked, cause, fault_in, kind
from tests.support.topic_readings import replies

CAR = ("A car travels 165 miles in 3 hours. At this rate, how far will it travel in 7 hours?", "385 miles")
PROPORTION = ("Solve the proportion: 6/15 = x/40", "x = 16")
RICE = ("A 5 lb bag of rice costs $8.50. Find the unit rate in dollars per pound.", "$1.70")


@pytest.mark.parametrize(
    ("problem", "key", "answers"),
    [
        (*CAR, ["55", "385"]),
        (*PROPORTION, ["240", "16"]),
        (*RICE, ["divide", "1.7"]),
        ("Three pencils cost $1.50. How much do 7 pencils cost?", "$3.50", ["0.5", "3.5"]),
        ("A car uses 6 liters per 100 km. How much does it use for 250 km?", "15", ["3", "15"]),
        ("Pencils come in packs of 6 for $1.80. How much do 10 pencils cost at the same rate?", "3", ["0.3", "3"]),
        ("Fill in the blank: 3/5 = __/20", "12", ["4", "12"]),
        ("Solve 84/98 = -6/x.", "-7", ["-588", "-7"]),
        ("A map's scale is 1 cm = 5 km. Two towns are 35 km apart. How far is that on the map?", "7", ["divide", "7"]),
        (
            "A plan has a scale of 1:50. A wall is 8 cm on it. How many meters long is it?",
            "4",
            ["multiply", "400", "4"],
        ),
        ("A tap fills 6 liters in 4 minutes. At this rate, how many liters in 2 hours?", "180", ["120", "30", "180"]),
        ("Each dollar is 94 yen. How many yen do you get for $60?", "5640", ["multiply", "5640"]),
        (
            "Store A sells 4 cans for $3. Store B sells 5 cans for $4. Which is cheaper?",
            "Store A",
            ["0.75", "0.8", "Store A"],
        ),
        ("y varies directly with x. If y = 12 when x = 3, find y when x = 7.", "28", ["4", "28"]),
        ("y is proportional to x, and y = 18 when x = 6. Find the constant.", "3", ["divide", "3"]),
    ],
)
def test_the_steps_are_a_teachers(problem, key, answers):
    assert replies(problem, key) == answers


def test_the_steps_use_the_storys_own_nouns():
    assert asked(*CAR)[0].startswith("We have 165 miles for 3 hours.")
    assert "$6 por 4 cuadernos" in asked("4 cuadernos cuestan $6. ¿Cuánto cuestan 7 cuadernos?", "10,50", "es")[0]


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        ("If 4 workers take 6 days, how many days do 8 workers take?", "12"),
        ("Ana has 2 cats. Bo has 6 dogs. If Cy has 4 cats, how many dogs does Di have?", "12"),
    ],
)
def test_numbers_that_happen_to_give_the_key_are_not_enough(problem, key):
    assert kind(problem, key) != "scaling"


@pytest.mark.parametrize(
    ("problem", "said", "still_asked"),
    [
        (CAR, ["165/3 = 55"], ["385"]),
        (CAR, ["55 miles per hour"], ["385"]),
        (CAR, ["cross multiply"], ["1155", "385"]),
        (PROPORTION, ["6 x 40 = 240"], ["16"]),
        (PROPORTION, ["6/15 = 2/5"], ["8", "16"]),
        (PROPORTION, ["find one"], ["0.4", "16"]),
    ],
)
def test_help_goes_on_by_the_students_own_method(problem, said, still_asked):
    assert after(*problem, *said) == still_asked


def test_on_a_map_one_length_stands_for_another():
    towns = ("On a map 2 cm stands for 15 km. Two towns are 7 cm apart on it. How far apart are they?", "52.5 km")
    assert after(*towns, "1 cm is 7.5 km") == ["52.5"]
    assert fault_in(*towns, "1 cm is 3.5 km") is None


def test_false_methods_are_named():
    assert fault_in(*CAR, "add 4") == "added_instead_of_scaling"
    assert fault_in(*RICE, "divide by 8.50") == "upside_down"
    assert cause(*PROPORTION, "31") == "added_instead_of_scaling"
