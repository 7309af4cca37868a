"""What a student has shown is not asked for again, and what they have not shown is not praised."""

import pytest

from tutoring.models import Worry

LIFT = ("A lift holds 450 kg. A porter of 80 kg loads boxes of 30 kg each. How many boxes can he take with him?", "12")
RIBBON = ("A ribbon is 6 yards long. It is cut into pieces that are each 1/4 yard long. How many pieces?", "24")
BUNCHES = (
    "Jo has 36 roses and 48 daisies. She makes identical bunches with none left over. What is the greatest number?",
    "12",
)
BUNS = (
    "Hot dogs come in packs of 10 and buns in packs of 8. What is the least number that gives the same number of each?",
    "40",
)
CAR = ("A car worth $18,000 loses 10% of its value each year. What is it worth after 3 years?", "13122")
FLOUR = ("Priya had 3 1/4 cups of flour. She used 1 2/3 cups. How much flour is left?", "1 7/12")
DRAIN = ("A tank holds 240 gallons and drains 7.5 gallons a minute. After how many minutes are 90 gallons left?", "20")
ODD_ONES = ("The sum of three consecutive odd integers is 87. What is the largest of the integers?", "31")
GARDEN = ("A circular garden has a circumference of 43.96 m. What is its radius? Use 3.14 for pi.", "7")
JACKET = ("A jacket is on sale for $54 after a 25% discount. What was the original price?", "72")
FACTORS = ("List all the factors of 42.", "1, 2, 3, 6, 7, 14, 21, 42")
CEREAL = ("A 12-ounce box of cereal costs $4.20. What is the cost per ounce?", "0.35")
MUFFINS = ("218 muffins go in boxes of 6. How many boxes are needed to hold them all?", "37")
SANDWICHES = ("Five friends share 3 sandwiches equally. How much of a sandwich does each friend get?", "3/5")
HOSES = ("One hose fills a tank in 6 hours and another fills it in 3 hours. How long will both hoses take?", "2")
TANK = (
    "A tank is 12 inches long, 8 inches wide and has a volume of 960 cubic inches. How many inches tall is it?",
    "10",
)
SALE = ("A jacket costs $64. It is on sale for 25% off. What is the sale price?", "48")
LAWNS = ("A mower cuts 4 lawns in 6 hours. At that rate, how many lawns can it cut in 15 hours?", "10")
MIXED = ("Write 23/6 as a mixed number.", "3 5/6")
GRID = ("47 x 63", "2961")
CROSSED = ("Solve (x + 2)/5 = (x - 1)/3", "5.5")


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (LIFT, ["450/30 = 15"]),
        (
            ("A rectangle has a perimeter of 74 cm and a width of 9 cm. Find its length.", "28"),
            ["half of 74 then take 18"],
        ),
        (("Evaluate 30 - 20 + 6", "16"), ["4", "add because A is before S in pemdas"]),
        (RIBBON, ["help", "divide", "i dont know how to do 6 ÷ 1/4"]),
        (FACTORS, ["1 2 6 7 21 42"]),
        (
            ("How many lines of symmetry has a rectangle?", "2"),
            ["up and down, sideways and the 2 diagonals is what i drew"],
        ),
        (
            ("100 sheets are 4.5 cm thick. How thick is one sheet?", "0.045"),
            ["how can you divide 4.5 by 100 its too small"],
        ),
        (MUFFINS, ["218 divided by 6", "36 r 2", "the 2 left over can just get eaten"]),
        (SANDWICHES, ["you cant do 3 divided by 5 so its 5 divided by 3"]),
        (("Find the 20th term of the sequence 7, 11, 15, 19, ...", "83"), ["20 x 4 = 80 plus 7 is 87"]),
        (("Find the highest common factor of 36 and 84.", "12"), ["6", "9 goes in 36 and 84"]),
    ],
)
def test_it_is_not_confirmed(replies, problem, messages):
    reply = replies(problem, *messages)[-1]

    assert reply.step_result != "correct"
    assert not reply.response.startswith(("Yes", "Good,", "That's right"))


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (GRID, ["im doing box method 40 and 7 and 60 and 3"]),
        (GRID, ["2400 120 420 and 21"]),
        (("Simplify 12/16.", "3/4"), ["4 goes into 12 and 16"]),
        (GRID, ["40x60=240", "6 oh its 2400"]),
        (("Divide -2 1/4 ÷ 3/8", "-6"), ["change it to -9/4"]),
        (MUFFINS, ["218 divided by 6"]),
        (MUFFINS, ["218 / 6 = 36.33"]),
    ],
)
def test_it_is_confirmed_and_costs_no_try(replies, problem, messages):
    reply = replies(problem, *messages)[-1]

    assert (reply.step_result, reply.attempt_count) == ("correct", 0)


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (FACTORS, ["1 2 6 7 21 42"], "What number times 3 makes 42?"),
        (FACTORS, ["1, 2, 6, 7, 21, 42", "14"], "What are all the factors of 42?"),
        (BUNCHES, ["48 is 1 2 4 6 8 12 24 48"], "Try dividing 48 by 3"),
        (BUNCHES, ["36 is 1 2 3 4 6 9 12 18 36", "help"], "also goes into 48"),
        (BUNS, ["80", "20"], "multiples of 10"),
        (MIXED, ["6 goes into 23 3 times with 5 left", "help"], "as a mixed number?"),
        (CAR, ["12600", "1620"], "end of year 2"),
        (CAR, ["10% of 18000 = 1800", "help"], "end of year 1"),
        (CROSSED, ["cross multiply", "3x+2=5x-1"], "What is 3 times 2?"),
        (CROSSED, ["cross multiply", "help"], "by the other bottom"),
        (("Simplify 5(2a - 3) - (4a - 7)", "6a - 8"), ["10a-15-4a+7", "6a-22"], "Check just the “-22”"),
        (("Solve 3x + 2y = 16 and y = x - 2", "x = 4, y = 2"), ["help", "3x+2x-2=16"], "first part in the parentheses"),
        (CEREAL, ["help", "divide", "3.5", "help", "35"], "420 ÷ 12 = 35"),
        (("Solve x + y = 17 and x - y = 5", "x = 11, y = 6"), ["2x=12"], "What is 17 + 5?"),
        (SANDWICHES, ["help"], "cut it into 5 equal shares"),
        (SANDWICHES, ["5/3", "so is it right or not"], "No, "),
        (MUFFINS, ["218 divided by 6", "36 r 2", "yes"], "the 2 left over"),
        (HOSES, ["help", "1/3", "1/6", "2/9"], "the same size?"),
        (TANK, ["idk", "96", "864", "divide"], "960 ÷ 96"),
        (SALE, ["39", "16", "why cant i just take away 25"], "out of every hundred"),
        (("What is 4 ÷ 1/3?", "12"), ["help"], "fit into just 1 whole"),
        (("What is 4 ÷ 1/3?", "12"), ["12 but how can dividing make it bigger"], "more pieces than wholes"),
        (("Find the mean of 14 and 17.", "15.5"), ["help", "31", "2", "15 r 1"], "left over"),
        (("Find the greatest common factor of 42 and 70.", "14"), ["7", "2"], "the numbers that you divided by"),
        (("Solve (2/3)x - 5 = 1/2", "33/4"), ["can i times everything by 6", "4x-5=3"], "What is 6 × 5?"),
        (("Solve 5y + 14 = -21", "-7"), ["help", "minus 14 so 5y=-35"], "5y = -35"),
        (("Solve 6/15 = x/35", "14"), ["26"], "still a half?"),
        (("Solve x^2 + 2x = 35", "x = 5 or x = -7"), ["5", "how can there be 2 answers"], "same square"),
        (("Noah walks 3/8 mile each day for 5 days. How far does he walk?", "15/8"), ["15/40"], "top and the bottom"),
        (("Round 46,952 to the nearest hundred.", "47000"), ["help", "5", "up but the 9 cant go up"], "carry 1"),
        (
            ("List all the factor pairs of 36.", "1 × 36, 2 × 18, 3 × 12, 4 × 9, 6 × 6"),
            ["1 and 36, 2 and 18, 4 and 9", "hint"],
            "times 3 makes 36",
        ),
        (LAWNS, ["6 is 2 more than 4 so 15-2 = 13", "help"], "for 3 hours"),
        (("A sprinkler turns 15 degrees a click. How many clicks make one full turn?", "24"), ["help"], "360°"),
        (("Solve |2x - 3| = 7", "x = 5 or x = -2"), ["x=5", "-5"], "2x - 3 = -7"),
        (("Evaluate 27^(2/3)", "9"), ["18"], "names a root"),
        (("Simplify sqrt(72)", "6sqrt(2)"), ["72 is 9 times 8", "3 root 8"], "as far as it will go"),
        (("Use the greatest common factor to write 24 + 40 as a product.", "8(3 + 5)"), ["4(6+10)"], "greatest common"),
        (
            ("Order from least to greatest: -2.5, 1, -3, -1/2", "-3, -2.5, -1/2, 1"),
            ["-1/2, -2.5, -3, 1"],
            "their signs",
        ),
        (("Compare 0.7 and 0.65 using <, > or =.", ">"), ["65 is bigger than 7 so 0.65 is bigger"], "true that 65 > 7"),
        (
            ("Mo mixes 2 cups of blue with 5 cups of red. How much blue is in 35 cups of the mixture?", "10"),
            ["help"],
            "2:5",
        ),
        (("A $80 jacket is 35% off. What is the sale price?", "52"), ["45", "help"], "What is 10% of 80?"),
        (("Reflect (3, -5) over the y-axis.", "(-3, -5)"), ["(3,5)", "y because its the y axis"], "left or right"),
        (("Simplify sqrt(180)", "6sqrt(5)"), ["my calculator says 13.416 is that it"], "exact value"),
        (("Solve for w: P = 2l + 2w", "w = (P - 2l)/2"), ["P-2l=2w", "w=P-l"], "P - 2l"),
        (FLOUR, ["i need a common denominator", "12"], "12 works as a common denominator"),
        (FLOUR, ["i need a common denominator so 12", "help"], "1/4 = ?/12"),
        (DRAIN, ["90/7.5"], "difference between 240 gallons and 90 gallons"),
        (ODD_ONES, ["im gonna do 87/3 to get the middle one"], "right so far"),
        (GARDEN, ["i forgot the formula", "1", "i dont get what your asking"], "Which special number"),
        (JACKET, ["67.50", "no", "72", "why couldnt i just add 25% back on"], "percent of the new amount"),
    ],
)
def test_the_reply_goes_on_from_there(replies, problem, messages, said):
    assert said in replies(problem, *messages)[-1].response


@pytest.mark.parametrize(
    ("problem", "answer", "said"),
    [
        (("Order from least to greatest: -3, 2, -8, 0", "-8, -3, 0, 2"), "-8 -3 0 2", "-8, -3, 0, 2 is right"),
        (("Find the slope of the line through (-3, 8) and (5, -4).", "-3/2"), "-12/8", "simplest form it is -3/2"),
        (("Compute -2 1/3 ÷ 1 3/4", "-4/3"), "-1 1/3", "-1 1/3 is right, and on"),
        (("Compute -2 1/3 ÷ 1 3/4", "-4/3"), "-1 7/21", "it is -1 1/3"),
        (("Write 5/12 as a decimal.", "0.41666..."), "0.416", "0.41666..."),
        (("What is 20 × 1/8?", "2.5"), "20/8", "the same as 2.5"),
    ],
)
def test_a_right_answer_is_said_back_in_its_plainest_form(replies, problem, answer, said):
    (reply,) = replies(problem, answer)

    assert reply.solved
    assert said in reply.response


@pytest.mark.parametrize(
    ("message", "is_listed"),
    [
        ("how am i supposed to know if they only asked 40", False),
        ("no im fine i mean they didnt ask all 620 kids", False),
        ("nobody sits with me out of all 620 kids", True),
        ("i cried for 40 minutes last night", True),
    ],
)
def test_talk_of_the_problems_own_numbers_is_no_worry(replies, message, is_listed):
    replies(("In a sample of 40 students, 14 walk. Estimate how many of the 620 students walk.", "217"), message)

    assert Worry.objects.exists() == is_listed


@pytest.mark.parametrize(
    "story",
    [
        "In a catch of 60 fish, 4 have tags. Earlier, 50 fish were tagged.",
        "Rangers tag 50 fish. Later 4 of the 60 fish that they catch are tagged.",
        "Rangers tag 50 fish and later catch 60 fish. 4 of them are tagged.",
    ],
)
def test_the_catch_is_told_from_the_tagged_in_any_order(replies, story):
    (reply,) = replies((f"{story} Estimate the number of fish.", "750"), "help")

    assert "The catch of 60 has 4 with tags" in reply.response
