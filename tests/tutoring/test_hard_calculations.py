"""A hard calculation inside a longer problem is taught by its own steps."""

import pytest

LIBRARY = ("A library had 2,305 books. It gave away 478 and bought 260 new ones. How many does it have now?", "2087")
PENS = ("A shop sells 24 boxes of 36 pens and then 50 single pens. How many pens is that?", "914")
WALK = ("Mia walked 2/3 of a mile and then 1/4 of a mile. How far did she walk in all?", "11/12")
BOOK = ("Leo spent 1/3 of his money on a book and had $18 left. How much money did he have at first?", "27")


def test_its_smaller_steps_lead_back_into_the_story(replies):
    told = replies(PENS, "help", "how do i multiply that", "720", "144", "864", "914")

    assert [each.open_step["expected"] for each in told[:5]] == ["864", "720", "144", "864", "914"]
    assert (told[-1].category, told[-1].attempt_count) == ("correct", 1)


def test_one_who_finishes_it_early_is_not_asked_the_rest(replies):
    assert replies(LIBRARY, "help", "how do i subtract that", "2305-478=1827")[-1].open_step["expected"] == "2087"


def test_an_easy_one_is_not_broken_up(replies):
    sweets = ("Tom has 48 sweets. He eats 6 and shares the rest among 7 friends. How many does each get?", "6")

    assert "48 - 6" in replies(sweets, "help", "how do i do that")[-1].response


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (LIBRARY, ["2305-478=2173", "no"], "Trade 1 from the hundreds"),
        (WALK, ["3/7", "no"], "What number do both 3 and 4 go into?"),
        (("Write 3/8 as a decimal.", "0.375"), ["3.8", "divide", "8", "8 doesnt go into 3"], "does 8 go into 30"),
        (("What is 2,456 ÷ 8?", "307"), ["37", "296"], "does 8 go into 24"),
        (BOOK, ["help", "2/3", "idk"], "so 1/3 of it is 18 ÷ 2"),
    ],
)
def test_a_wrong_method_is_replaced_and_not_just_asked_again(replies, problem, messages, said):
    assert said in replies(problem, *messages)[-1].response
