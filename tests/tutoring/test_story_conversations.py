"""Each turn is what the student says, the `step_result` or diagnosis that it gets, and words of the reply."""

import pytest

APPLES = ("Ana buys 3 bags of 12 apples and eats 8. How many apples are left?", "28")
STAMPS = ("Ben has 48 stamps. Carla has 15 fewer stamps than Ben. How many stamps do they have altogether?", "81")
BUSES = ("A school bus seats 48 children. How many buses are needed for 150 children?", "4")
HOURS = ("Ava earns $9 an hour. She is 14 years old. Last month she earned $207. How many hours did she work?", "23")

CONVERSATIONS = {
    "a quantity is asked by name, and the student chooses the operation": (
        APPLES,
        [
            ("help", None, "How many apples is that in all?"),
            ("divide", "incorrect", "equal groups"),
            ("3 x 12 = 36", "correct", "How many apples are left?"),
            ("28", "solved", ""),
        ],
    ),
    "an operation alone is confirmed": (APPLES, [("help", None, ""), ("multiply", "correct", "give you?")]),
    "a named quantity is confirmed": (STAMPS, [("carla has 33", "correct", "")]),
    "a named quantity is refuted": (APPLES, [("she has 30 apples to start with", "incorrect", "3 bags")]),
    "stopping on the way": (APPLES, [("36", "stopped_part_way", "3 × 12 = 36"), ("take away the 8", "correct", "")]),
    "an operation is confirmed before any help": (APPLES, [("first i multiply them", "correct", "")]),
    "a value on the way after a probe": (
        BUSES,
        [("3", "leftover_misread", ""), ("6", "correct", "6 left")],
    ),
    "the same calculation in another order": (
        ("Jo has 40 minutes. She walks for 6 minutes and reads for 13 minutes. How many minutes are left?", "21"),
        [("40 - 13 = 27", "correct", ""), ("27 - 6 = 21", "solved", "")],
    ),
    "an answer for another amount is not marked": (
        ("A car goes 165 miles in 3 hours. How far does it go in 7 hours?", "385"),
        [("9 hours would be triple so 495", "correct", "9 × 55")],
    ),
    "amounts that are all unknown": (
        ("Jake is 3 times as old as Eva. Together their ages add up to 24. How old is Jake?", "18"),
        [("12", "total_shared_equally", "the same?"), ("no", "correct", "1 box"), ("4", "correct", "one box")],
    ),
    "a comparison turned around": (STAMPS, [("111", "comparison_reversed", ""), ("smaller", "correct", "Carla")]),
    "a remainder is work, and then has to be read": (
        BUSES,
        [("150/48 = 3 r 6", "correct", ""), ("help", None, "6 left over"), ("3", "leftover_misread", "")],
    ),
    "a remainder given as the answer": (BUSES, [("3 r 6", "leftover_misread", "")]),
    "the full groups, in reply to which operation, and then what fills the last": (
        ("Jo has 410 mints. Each box holds 12. How many more mints does she need to fill a box?", "10"),
        [
            ("help", None, "or divide?"),
            ("34", "correct", "left over?"),
            ("2", "correct", "only 2"),
            ("10", "solved", ""),
        ],
    ),
    "their own way is followed to its end": (
        ("A store bought 36 lamps for $22 each and sold them all for $35 each. How much profit did it make?", "468"),
        [("36 x 35 = 1260", "correct", ""), ("36 x 22 = 792", "correct", ""), ("help", None, "1260 - 792")],
    ),
    "a price for a bag is no price for a cookie": (
        ("Jo baked 156 cookies. She put them in bags of 6 and sold each bag for $2. How much did she make?", "52"),
        [("156 x 2 = 312", None, "check that 156")],
    ),
    "units that were not converted": (
        ("A bag of rice weighs 5 kg. A cook uses 1,250 g. How many grams of rice are left in the bag?", "3750"),
        [("1245", "story_units_mixed", "units")],
    ),
    "hard arithmetic is handed to its topic": (
        HOURS,
        [
            ("help", None, "multiply or divide"),
            ("divide", "correct", "207 ÷ 9"),
            *[("idk", None, "")] * 2,
            ("idk", None, "tens"),
        ],
    ),
}


@pytest.mark.parametrize(("story", "turns"), CONVERSATIONS.values(), ids=CONVERSATIONS)
def test_conversation(student, story, turns):
    child = student(*story)
    for said, outcome, words in turns:
        reply = child.say(said)
        named = reply.diagnosis["code"] if reply.diagnosis else reply.step_result
        assert ("solved" if reply.solved else named) == outcome, (said, reply.response)
        assert words in reply.response


def test_a_step_has_a_tape_diagram_that_does_not_show_its_answer(student):
    (figure,) = student(*APPLES).say("help").figures
    assert figure["kind"] == "tape_diagram"
    assert "12, 12, 12" in figure["alt"]
    assert "36" not in figure["alt"]


def test_an_example_is_the_same_story_with_other_numbers(student):
    response = student(*APPLES).press("REQUEST_EXAMPLE").response
    assert "Ana buys" in response
    assert APPLES[0] not in response
    assert "28" not in response


def test_a_story_whose_steps_would_pass_through_the_answer_does_not_show_it(student):
    text = (
        "Mia buys a lamp for $30 and sells it for twice the amount of the original price. If she bought 3 lamps last "
        "Monday and 2 lamps last Friday, how much profit did she earn after selling all the lamps?"
    )
    child = student(text, "150")
    assert not any("150" in child.say("help").response for _ in range(10))


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        (("Oliver saves 50p every week. How many weeks will it take him to save £7?", "14"), "£7. How many pence is"),
        (
            ("Lena's balance is -$28. She deposits $50 and then pays a $35 bill. What is her new balance?", "-$13"),
            "with -$28",
        ),
        (("In a class of 30 children, 2/5 walk. The rest come by bus. How many come by bus?", "18"), "2/5 of 30"),
        (
            ("The first row has 18 seats. Each row has 4 more than the one before. How many are in row 20?", "94"),
            "go up by",
        ),
    ],
)
def test_a_story_in_these_words_has_steps(replies, problem, words):
    assert words in replies(problem, "help")[-1].response


def test_an_answer_in_two_units_is_reached_by_groups_and_not_by_a_decimal(replies):
    train = "A train leaves at 09:38 and is due at 11:54. It arrives 17 minutes late. How long does the journey take?"
    turns = replies((train, "2 hours 33 minutes"), "help", "136", "153", "2", "33", "2h 33min")
    assert [turn.step_result for turn in turns[1:5]] == ["correct"] * 4
    assert turns[-1].solved
    assert "2.55" not in " ".join(turn.response for turn in turns)
