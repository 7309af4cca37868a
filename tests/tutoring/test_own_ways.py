"""Children who answer another question than the one that was asked, with something true."""

import pytest

CONVERSATIONS = {
    "a method is announced and followed": (
        ("Work out 503 - 278.", "225"),
        [
            ("help", None, "503 - 200"),
            ("can i count up", None, "first step"),
            ("278 to 300 is 22", "correct", ""),
            ("then 200 more gets to 500", "correct", "300 + 200 = 500"),
            ("and 3 more", "correct", "500 + 3 = 503"),
        ],
    ),
    "a row of numbers is a list in order": (
        ("Find the median of 12, 5, 20, 9, 7, 15.", "10.5"),
        [("5 7 9 12 15 20", "correct", "in order"), ("9 and 12", "correct", "middle two")],
    ),
    "their whole sum during a note's check": (
        ("Find the perimeter of a rectangle with length 9 cm and width 4 cm.", "26 cm"),
        [("whats perimeter", None, "a square"), ("9+4+9+4", None, "finish working it out")],
    ),
    "their own line during a note's check": (
        ("What is 1/3 + 2/5?", "11/15"),
        [("what is a denominator?", None, "9/10"), ("1/3 = 5/15", "correct", "2/5")],
    ),
    "a value of their own problem during a note's check": (
        ("A right triangle has legs 6 and 8. Find the hypotenuse.", "10"),
        [("whats a hypotenuse", None, "How many legs"), ("36 and 64", "correct", ""), ("100", "correct", "")],
    ),
    "a pair with the wrong sum": (
        ("Factor x^2 + 7x + 12", "(x + 3)(x + 4)"),
        [("2 and 6", "incorrect", "to 8")],
    ),
    "their own two equations": (
        ("Adult tickets cost $8 and child tickets $5. Jo buys 12 tickets for $75. How many are adult tickets?", "5"),
        [("a + c = 12 and 8a + 5c = 75", "correct", "")],
    ),
    "a move needs only to be carried out": (
        ("Solve 5x - 7 = 2x + 11", "6"),
        [("help", None, ""), ("move the 2x over", "correct", "give you?")],
    ),
    "regrouping across a zero is taught in columns": (
        ("What is 503 - 278?", "225"),
        [
            ("i cant take 8 from 3 and theres nothing to borrow", "correct", "1 from the hundreds"),
            ("4", "correct", "How many ones do you have now?"),
            ("13", "correct", "13 - 8"),
            ("5", "correct", "9 - 7"),
            ("2", "correct", "4 - 2"),
            ("2", "correct", "read the digits"),
        ],
    ),
    "help goes on from their trades": (
        ("What is 402 - 167?", "235"),
        [("the 4 becomes 3 and the 0 becomes 10", "correct", ""), ("help", None, "How many ones do you have now?")],
    ),
    "a carry shows that they add in columns": (
        ("What is 268 + 157?", "425"),
        [("8+7 is 15 so i write 5 and carry the 1", "correct", ""), ("help", None, "1 + 6 + 5")],
    ),
    "a decimal is padded with a zero": (
        ("What is 7.5 - 2.35?", "5.15"),
        [("i put a zero so its 7.50", "correct", "7.5 = 7.50"), ("750", "correct", ""), ("235", "correct", "")],
    ),
    "a plan in words, and minus as a verb": (
        ("Solve x/4 + 3 = 8", "20"),
        [("do the opposite", "correct", "good plan"), ("minus 3", "correct", "give you?")],
    ),
    "the denominator that they said they would find": (
        ("What is 5/6 - 1/4?", "7/12"),
        [("i need a common denominator", "correct", ""), ("24", "correct", ""), ("help", None, "?/24")],
    ),
    "a digit brought down": (
        ("What is 857 ÷ 4?", "214 R 1"),
        [
            ("4 goes into 8 two times", "correct", ""),
            ("4 goes into 5 once with 1 left", "correct", ""),
            ("17", "correct", ""),
        ],
    ),
    "a question beside their work is answered": (
        ("What is 0.4 x 0.3?", "0.12"),
        [("4x3 is 12 but where does the dot go", "correct", "100 times too big")],
    ),
    "a true sum out of its turn leads nowhere": (
        ("Evaluate 18 - 6 ÷ 3 + 2", "18"),
        [("i did 18-6 first", None, "has to wait"), ("12 ÷ 3 = 4", None, "true")],
    ),
    "their wrong line is theirs to mend": (
        ("Solve 3(x + 4) = 27", "5"),
        [
            ("3x + 4 = 27", "incorrect", "3 times 4"),
            ("12", "correct", "your line 3x + 4 = 27"),
            ("3x + 12 = 27", "correct", "next"),
        ],
    ),
    "a wrong line with work left in it": (
        ("Simplify 4(2x - 3) + 5x", "13x - 12"),
        [("8x - 3 + 5x", "incorrect", "4 times 3")],
    ),
    "digits compared in the same place": (
        ("Which is greater, 0.6 or 0.58?", "0.6"),
        [("58 is bigger than 6", None, "0.58 counts hundredths")],
    ),
    "a second idea that we cannot check gets a step": (
        ("What is 46 x 23?", "1058"),
        [("you put the numbers in a ladder", None, "your idea"), ("then you times the parts", None, "46 × 20")],
    ),
    "a true line is not marked because other words follow it": (
        ("What is 72 x 15?", "1080"),
        [("72 x 10 is 720 then i need 5 more", "correct", "72 × 10 = 720")],
    ),
    "a number in a reason is no list": (
        ("Order from least to greatest: 0.5, 0.09, 0.45", "0.09, 0.45, 0.5"),
        [("0.5 is the smallest because its just 5", None, "")],
    ),
    "a move that names a number of the problem": (
        ("Solve 2(x - 3) = x + 5", "11"),
        [("distribute the 2", "correct", "What do you get?")],
    ),
    "a division with a slash is still to be done": (
        ("What is 20% of 45?", "9"),
        [("20% is the same as a fifth", "correct", ""), ("45 / 5", "correct", "give you?")],
    ),
    "a number regrouped by place": (
        ("What is 704 - 358?", "346"),
        [("i changed the 704 into 6 hundreds 9 tens and 14 ones", "correct", "")],
    ),
    "a calculation that they will start with": (
        ("What is 1000 - 364?", "636"),
        [("ill do 999 - 364 and add 1 after", "correct", "What do you get?"), ("635", "correct", "999 - 364 = 635")],
    ),
    "guess and check": (("Solve 4x - 9 = 23", "8"), [("i tried 7 but 4x7-9 is 19", "correct", "")]),
    "a number rounded": (("What is 2,450 + 1,975?", "4425"), [("1975 is almost 2000", "correct", "close to 2000")]),
    "two parts, with no more words": (("What is 19 x 8?", "152"), [("80 and 72", "correct", "")]),
    "a value that they reject": (("Solve -3x + 8 = -13", "7"), [("-13 - 8 is -21 not -5", "correct", "")]),
    "a move and its result": (("Solve -3x + 8 = -13", "7"), [("take 8 off both sides and its -21", "correct", "")]),
    "the two round numbers on either side": (
        ("Round 47,382 to the nearest thousand.", "47,000"),
        [("its between 47000 and 48000", "correct", "")],
    ),
    "a shared factor in words": (
        ("Simplify 18/24", "3/4"),
        [("they are both even", "correct", ""), ("help", None, "2")],
    ),
    "a decimal as a fraction in words": (("What is 0.25 x 36?", "9"), [("thats a quarter", "correct", "0.25 = 1/4")]),
    "a move and the term that it leaves": (("Solve 6x - 4 = 2x + 16", "5"), [("subtract 2x so its 4x", "correct", "")]),
    "an estimate": (("What is 46 x 23?", "1058"), [("it should be about 1000", "correct", "estimate")]),
    "a half and then a quarter": (("What is 3/4 of 28?", "21"), [("half is 14 and a quarter is 7", "correct", "")]),
    "the sign before the size": (
        ("What is -15 + 9?", "-6"),
        [("15 is bigger so its gonna be negative", "correct", "")],
    ),
    "a rule of signs where it holds": (("What is -3 x -8?", "24"), [("two negatives make a positive", "correct", "")]),
    "and where it does not": (("What is -3 + -8?", "-11"), [("two negatives make a positive", "incorrect", "")]),
}


@pytest.mark.parametrize(("problem", "turns"), CONVERSATIONS.values(), ids=CONVERSATIONS)
def test_it_is_heard_and_costs_no_try(student, problem, turns):
    child = student(*problem)
    for said, outcome, words in turns:
        reply = child.say(said)
        assert (reply.step_result, reply.attempt_count) == (outcome, 0), (said, reply.response)
        assert words in reply.response


@pytest.mark.parametrize(
    ("problem", "wrong", "said"),
    [
        (("Find the area of a circle with diameter 10 cm. Use 3.14 for π.", "78.5"), "314", "5"),
        (("What is 2/3 + 1/4?", "11/12"), "3/7", "12"),
        (("What is the value of the 7 in 274,513?", "70,000"), "7", "ten thousands"),
        (("What is 2/3 + 1/4?", "11/12"), "3/7", "the bottoms are different"),
    ],
)
def test_something_true_after_a_probe_is_no_second_try(student, problem, wrong, said):
    child = student(*problem)
    child.say(wrong)
    reply = child.say(said)
    assert (reply.step_result, reply.attempt_count) == ("correct", 1)


def test_a_bare_why_after_a_slip_gets_the_reason(student):
    child = student("What is 2/3 + 1/4?", "11/12")
    child.say("3/7")
    assert "to the tops and to the bottoms" in child.say("wait why").response


@pytest.mark.parametrize(
    ("problem", "key", "said"),
    [
        (
            "A jar has 25 nickels and dimes, worth $2.05. How many of each?",
            "9 nickels, 16 dimes",
            "16 nickels, 9 dimes",
        ),
        ("Find both solutions of x^2 = 49.", "x = 7 or x = -7", "7 is the only solution"),
        ("Simplify √80", "4√5", "5√4"),
        ("If f(x) = 3x - 4, find f(5).", "f(5) = 11", "f(5) = 31"),
    ],
)
def test_a_wrong_answer_made_of_true_numbers_is_not_praised_as_work(student, problem, key, said):
    reply = student(problem, key).say(said)
    assert (reply.step_result, reply.attempt_count, reply.solved) == (None, 1, False)


@pytest.mark.parametrize(
    ("problem", "key", "asked", "words"),
    [
        ("What is 34 × 26?", "884", "why do we put a zero on the second line", "by the tens"),
        ("Solve 4(x + 2) = 28", "5", "why does the 2 get multiplied too", "every term inside"),
        ("What is 3/8 + 1/8?", "1/2", "why do we keep the 8", "keep the denominator"),
    ],
)
def test_a_why_about_a_number_is_answered_from_the_problems_own_topic(student, problem, key, asked, words):
    assert words in student(problem, key).say(asked).response


def test_why_gets_the_rule_that_the_mistake_breaks(student):
    child = student("Solve -2x > 10", "x < -5")
    child.say("x > -5")
    assert "reverses the order of numbers" in child.say("why").response


def test_a_whole_number_for_a_step_is_not_diagnosed_as_a_decimal_answer(student):
    child = student("Which is greater, 0.6 or 0.58?", "0.6")
    child.say("0.58")
    assert "hundredths make 0.6" in child.say("5").response
    assert "0.6 × 100" in child.say("6").response


def test_a_mistake_of_the_written_method_is_mended_in_columns(student):
    child = student("What is 6004 - 2587?", "3417")
    child.say("4583")
    assert "Trade 1 from the thousands" in child.say("no").response


def test_what_a_probe_found_is_not_asked_again(student):
    child = student("What is 2 1/2 x 4?", "10")
    child.say("8 1/2")
    assert "?/2" not in child.say("5/2").response


TRIANGLE = ("Find the area of a triangle with base 10 cm and height 6 cm.", "30")


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (("What is 2/3 + 3/5?", "19/15"), "the bottoms are 3 and 5"),
        (("What is 46 x 23?", "1058"), "i made a box with 40 and 6 on top and 20 and 3 on the side"),
        (("What is 8 + 12 ÷ 4?", "11"), "3 and then add 8"),
        (("What is 1000 - 364?", "636"), "364 is close to 400"),
        (TRIANGLE, "the base is 10 and the height is 6"),
        (TRIANGLE, "10 x 6 = 60 but then you half it"),
    ],
)
def test_a_number_said_in_passing_is_no_try(student, problem, said):
    reply = student(*problem).say(said)
    assert (reply.attempt_count, reply.category) == (0, "stuck")
    assert reply.step_result != "incorrect"


@pytest.mark.parametrize("said", ["i think its 6", "its 60 cuz you times 10 and 6", "i did 10 and 6 and got 16"])
def test_a_wrong_number_put_forward_among_words_is_a_try(student, said):
    assert student(*TRIANGLE).say(said).attempt_count == 1


def test_a_price_plus_a_percent_is_a_tax(student):
    assert "5% of 60" in student("A jacket costs $60 plus 5% tax. What is the total?", "$63").say("help").response


def test_a_right_reply_may_go_on_to_other_numbers(student):
    child = student("What is 7,003 - 4,658?", "2345")
    child.say("help")
    assert child.say("6 and the 0 turns into 10").step_result == "correct"
    assert child.say("9 no wait its 8").step_result == "incorrect"


def test_a_probe_that_would_show_the_key_gives_way_to_the_next_step(student):
    assert "undoes multiplying by 5" in student("Solve 5x = 25", "5").say("20").response


def test_a_check_of_their_answer_ends_in_what_it_showed(student):
    child = student("What is 728 ÷ 7?", "104")
    child.say("14")
    assert "not 728" in child.say("98").response


def test_minutes_past_sixty_are_named(student):
    child = student("A movie starts at 2:45 pm and lasts 1 hour 35 minutes. What time does it end?", "4:20 pm")
    assert child.say("3:80").diagnosis["code"] == "hundred_minute_hour"


def test_similar_sides_that_add_up_to_the_key_are_still_scaled(student):
    text = "Two triangles are similar. One has sides 3 and 5. The side matching 3 is 12. Find the side matching 5."
    assert student(text, "20").say("help").open_step["expected"] == "4"


def test_asking_about_a_plan_is_not_making_it(student):
    assert student("What is 3 + 4 x 2?", "11").say("what is pemdas").category == "conceptual_question"


def test_a_right_fraction_is_shown_in_simplest_form(student):
    assert "19/12" in student("What is 5/6 + 3/4?", "1 7/12").say("38/24").response
    assert "5 1/5" in student("What is 3 2/5 + 1 4/5?", "5 1/5").say("4 6/5").response


def test_a_number_that_may_be_their_answer_is_asked_about(student):
    child = student("Find the median: 14, 9, 21, 6, 17", "14")
    assert "Is 21 your" in child.say("21 its in the middle").response
    assert child.say("yes").diagnosis["code"] == "median_unsorted"


def test_a_slope_told_as_a_walk_is_not_off_topic(student):
    child = student("Find the slope of the line through (1, 2) and (4, 11).", "3")
    assert child.say("up 9 over 3").category != "off_topic"


def test_a_term_with_a_letter_is_the_amount_of_a_move(student):
    child = student("Solve 6x - 3 = 4x + 9", "6")
    child.say("help")
    assert child.say("minus 4x from both").step_result == "correct"


def test_each_side_of_the_point_multiplied_apart_is_named(student):
    assert student("What is 6.5 x 4?", "26").say("24.20").diagnosis["code"] == "decimal_parts_apart"


def test_a_product_that_is_half_multiplied_out_is_not_yet_the_answer(student):
    reply = student("Multiply (2x - 3)(x + 5)", "2x^2 + 7x - 15").say("2x(x+5) - 3(x+5)")
    assert (reply.verification["verdict"], reply.attempt_count) == ("needs_form", 0)
