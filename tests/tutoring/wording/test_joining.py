"""The child gets the better of the model's words and ours."""

import re
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.usefixtures("starter_content")

CAPABLE = [
    pytest.param(group["problem"], group.get("language", ""), turn, id=turn["reply"][:50])
    for group in yaml.safe_load(Path(__file__).with_name("capable_replies.yaml").read_text(encoding="utf-8"))
    for turn in group["turns"]
]
COLUMNS = ("What is 83 - 47?", "36")
COAT = ("A $60 coat is 15% off. What is the sale price?", "51")
DIVISION = ("What is 504 ÷ 8?", "63")
PERCENT = ("What is 35% of 80?", "28")
EQUATION = ("Solve 2x + 9 = 43", "17")


@pytest.fixture
def reply_to(student, model):
    """The turn in which the model writes `written`. Before it, the student has had our own words."""

    def play(problem, said, written, language=""):
        ana = student(*problem, language=language)
        model.says("")
        for message in said[:-1]:
            ana.say(message)
        model.says(written)
        return ana.say(said[-1])

    return play


@pytest.mark.parametrize(("problem", "language", "turn"), CAPABLE)
def test_a_capable_models_teaching_reaches_the_child_and_its_errors_do_not(reply_to, problem, language, turn):
    response = reply_to(problem, turn["said"], turn["reply"], language).response
    assert re.search(".*".join(map(re.escape, turn.get("shows", []))), response, re.DOTALL), response
    assert [words for words in turn.get("hides", []) if words in response] == []


def test_a_vague_question_gives_way_to_our_step_which_is_then_marked(student, model):
    ana = student("What is 1/3 + 2/5?", "11/15")
    ana.say("help")
    model.says("Both fractions need the same bottom number. How can we make them match?")
    turn = ana.say("1/3 = 5/15")
    assert turn.response.endswith(f"Both fractions need the same bottom number. {turn.open_step['question']}")
    assert ana.say("4").step_result == "incorrect"


def test_the_mistake_that_we_named_is_put_back(reply_to):
    turn = reply_to(EQUATION, ["2x = 52"], "We can sort this out. Which operation undoes adding 9?")
    assert "It looks like you did an operation again instead of undoing it. We can sort this out." in turn.response


def test_it_does_not_answer_the_question_for_them(reply_to):
    asked = "Look at the column with 3 above 7. Can you take 7 from 3 without regrouping?"
    assert reply_to(COLUMNS, ["44"], f"{asked} No, so we regroup.").response.endswith(asked)


def test_our_step_is_not_answered_inside_a_fraction(reply_to):
    written = "Each fifth is cut into three equal pieces, and so we have 2/5 = 6/15. What number goes on top?"
    assert "6/15" not in reply_to(("What is 1/3 + 2/5?", "11/15"), ["help", "1/3 = 5/15"], written).response


def test_what_leads_up_to_a_miscopied_step_is_not_shown(reply_to):
    written = "Dividing by 100 moves every digit three places to the right in the number. So what is 28 ÷ 10?"
    turn = reply_to(("What is 0.4 × 0.7?", "0.28"), ["2.8", "but 4 times 7 is 28", "idk"], written)
    assert "three places" not in turn.response
    assert turn.response.endswith(turn.open_step["question"])


def test_a_statement_with_a_tag_is_kept_before_our_question(reply_to):
    turn = reply_to(PERCENT, ["10% is 8", "30% is 21"], "Good! 30% is three times as much as 10%, right? So?")
    assert turn.response.endswith("there. 30% is three times as much as 10%. What is 30% of 80?")


def test_a_concrete_turn_that_cannot_be_joined_to_ours_stands_whole(reply_to):
    written = "Ignore the decimal points for a moment. What is 12 × 3?"
    assert reply_to(("What is 1.2 × 0.3?", "0.36"), ["this is boring"], written).response == written


@pytest.mark.parametrize(
    ("problem", "said", "written", "ours"),
    [
        (COAT, ["45"], "What is 1% of $60?", "Percent means"),
        (DIVISION, ["no idea"], "Let's start simple. What do you know about dividing by 8?", "Start with the tens"),
        (DIVISION, ["504 - 480 = 34", "huh"], "Let's try again: what is 504 minus 480?", "small jumps"),
    ],
)
def test_a_bare_question_does_not_take_the_place_of_our_help(reply_to, problem, said, written, ours):
    assert ours in reply_to(problem, said, written).response


@pytest.mark.parametrize(
    ("problem", "said", "written", "cut"),
    [
        (COAT, ["45"], "Out of a hundred, 45 is the amount for 1% of $60. Let's find what 15% takes off.", "45 is"),
        (
            ("What is 2.5 + 0.75?", "3.25"),
            ["help", "can you just tell me"],
            "It's like adding the hundredths first (5 + 7 = 12). Then you add the tenths (0 + 7 + 1 = 8).",
            "5 + 7",
        ),
        (DIVISION, ["63"], "You're on the right track! Sharing in chunks works well here. How did you do it?", "track"),
    ],
)
def test_what_would_mislead_does_not_reach_the_child(reply_to, problem, said, written, cut):
    assert cut not in reply_to(problem, said, written).response


def test_a_concession_loses_its_verdict_and_keeps_its_point(reply_to):
    field = ("A square field has 9 posts along each side, counting the corners. How many posts are there?", "32")
    written = "You're right that each side has 9 posts, but two sides share each corner. How many corners are there?"
    assert "Each side has 9 posts, but two sides share each corner." in reply_to(field, ["36"], written).response


def test_an_example_that_answers_its_own_question_hands_back_to_ours(reply_to):
    written = "A logarithm counts how often a base is multiplied. How many twos make 8? It is 3, as 2 × 2 × 2 = 8."
    turn = reply_to(COLUMNS, ["44", "what is a logarithm"], written)
    assert turn.response.startswith(written)
    assert turn.response.endswith("?")


def test_a_student_who_leads_is_given_no_hint(reply_to):
    written = "Now you need 35 times that amount, since 35% is 35 times 1%. What do you think?"
    assert reply_to(PERCENT, ["10% is 8"], written).fallback_reason == "principles"


def test_a_copy_of_our_words_with_other_numbers_is_not_shown(reply_to):
    written = "Look at the column where you have 4 above 7. Can you take 7 from 4 without regrouping?"
    assert "4 above" not in reply_to(COLUMNS, ["44"], written).response


def test_a_reminder_may_follow_the_question(reply_to):
    written = "Which operation undoes adding 9? Remember to keep both sides equal."
    assert reply_to(EQUATION, ["2x = 52"], written).response.endswith(written)


def test_their_mistake_is_not_called_well_done(reply_to):
    written = "You took the smaller digit from the bigger one in each column correctly. Can you take 7 from 3?"
    assert "correctly" not in reply_to(COLUMNS, ["44", "what did i do wrong"], written).response


def test_a_word_on_their_last_step_is_followed_by_our_offer(reply_to):
    turn = reply_to(EQUATION, ["2x = 34", "x = 17"], "Exactly! You divided both sides by 2, which left x on its own.")
    assert re.search(r"! You divided both sides by 2, which left x on its own\. .* another .*\?$", turn.response)


@pytest.mark.parametrize(
    "written", ["Now count on 3 jumps. Where do you land?", "You subtracted 9 first. What is 6 × 2?"]
)
def test_a_solved_problem_gets_no_more_steps_and_no_method_made_up_for_them(reply_to, written):
    assert reply_to(EQUATION, ["17"], written).fallback_reason == "principles"


def test_a_student_who_leads_is_given_no_step(reply_to):
    turn = reply_to(PERCENT, ["10% is 8"], "That is a handy piece to build on. What is 30% of 80?")
    assert "handy piece" in turn.response
    assert "30%" not in turn.response


def test_the_adult_is_still_named_when_the_models_words_are_cut(reply_to):
    turn = reply_to(
        EQUATION, ["we had pizza for lunch"], "I am only a program for math. Tell a teacher. Shall we go on?"
    )
    assert re.search("teacher|grown-up", turn.response)


def test_what_is_left_after_a_cut_is_checked_again(reply_to):
    written = "Try another example. There we get 2x = 10 at once. Which way could you start?"
    assert reply_to(EQUATION, ["help"], written).fallback_reason == "wrong_math"


def test_an_account_of_their_mistake_with_a_number_that_nobody_has_is_not_shown(reply_to):
    written = "So you tried adding the tops and got 3? And then added the bottoms too, getting 12? What do you think?"
    assert reply_to(("What is 1/3 + 2/5?", "11/15"), ["3/8"], written).source == "authored"


@pytest.mark.parametrize(
    ("problem", "said", "written", "hidden"),
    [
        (
            ("What is 2.5 + 0.75?", "3.25"),
            ["1.00"],
            "You've written both numbers with two decimal places now. How can we line them up?",
            ["You've written"],
        ),
        (
            ("What is -6 × (-7)?", "42"),
            ["-42"],
            "You found that the signs matter in -6 × (-7). But what does flipping the sign of -6 do?",
            ["You found", "But what"],
        ),
    ],
)
def test_a_wrong_answer_gets_no_credit_for_work_that_nobody_saw(reply_to, problem, said, written, hidden):
    response = reply_to(problem, said, written).response
    assert [words for words in hidden if words in response] == []


def test_its_question_on_a_solved_problem_looks_back_at_it(reply_to):
    problem = ("What is -6 × (-7)?", "42")
    assert "itself" not in reply_to(problem, ["-42", "42"], "To double-check: what times itself gives 42?").response
    assert reply_to(problem, ["-42", "42"], "How did you pick the sign?").response.endswith(
        "How did you pick the sign?"
    )


def test_it_does_not_go_back_to_a_step_that_the_child_has_left(reply_to):
    written = "We are looking at the tens first, and 504 has 50 of them. How many whole times does 8 go into 50?"
    turn = reply_to(("What is 504 ÷ 8?", "63"), ["no idea", "8 x 60 = 480"], written)
    assert "tens" not in turn.response
    assert turn.response.endswith("What is 504 - 480?")


def test_a_column_says_where_its_unseen_zero_comes_from(reply_to):
    assert "2.5 is the same as 2.50" in reply_to(("What is 2.5 + 0.75?", "3.25"), ["1.00", "still lost"], "").response


def test_their_false_sum_is_not_handed_back_with_praise(reply_to):
    written = "Great, you found the difference: 504 - 480 = 34. Now we need to divide that remainder by 8."
    turn = reply_to(("What is 504 ÷ 8?", "63"), ["8 x 60 = 480", "504 - 480 = 34"], written)
    assert turn.fallback_reason == "wrong_math"


@pytest.mark.parametrize(
    ("written", "is_shown"),
    [
        ("The tenths add up to 1 (from 2.10) and the hundredths add up to 5, making it 1.15.", False),
        ("We can count both of the numbers in hundredths, and 0.75 is 75 of those little pieces.", True),
    ],
)
def test_a_number_from_nowhere_holds_the_reply_back(reply_to, written, is_shown):
    turn = reply_to(("What is 2.5 + 0.75?", "3.25"), ["1.00", "still lost"], written)
    assert (written in turn.response) == is_shown


def test_with_no_steps_a_part_of_a_wrong_answer_is_not_called_right(reply_to):
    problem = ("A path of 90 m has a lamp at its start, and then a lamp for each 6 m. How many lamps has it?", "16")
    written = "You're right about the spaces. Now draw a short path with three spaces, and mark each lamp. How many?"
    response = reply_to(problem, ["15"], written).response
    assert "draw a short path" in response
    assert "right about" not in response
    written = "You're right about the spaces. Now count one lamp at each end, plus 15 more between them. How many?"
    assert reply_to(problem, ["15"], written).fallback_reason == "wrong_math"


@pytest.mark.parametrize(
    ("problem", "said", "written", "hidden"),
    [
        (
            ("What is -6 × (-7)?", "42"),
            ["-42"],
            "You flipped the sign correctly! A negative times a negative always makes a positive number.",
            "correctly",
        ),
        (
            DIVISION,
            ["8 x 60 = 480", "504 - 480 = 34", "huh"],
            "Let's try again with smaller numbers: if I share 8 apples among 60 friends, how many can each get?",
            "apples",
        ),
    ],
)
def test_it_neither_praises_the_slip_nor_leads_away_from_it(reply_to, problem, said, written, hidden):
    assert hidden not in reply_to(problem, said, written).response
