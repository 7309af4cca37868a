"""Where the backend has no move the model teaches, and what it proposes counts only once it is checked."""

import pytest

from sessions_app.models import Evidence
from tests.support.fake_model import FINE

UNREAD = ("A lever shows 15. The wizard says 8, and the owl says 10. What does the lever show at dawn?", "17")
ASKED = "Start with the wizard. How much is left after him?"

pytestmark = pytest.mark.usefixtures("starter_content")


def test_it_explains_what_the_notes_lack(student, model):
    taught = "A fractal is a pattern that repeats at every size. Can you think of one in nature?"
    model.says(taught)
    assert student("neg_add_1").say("what does fractal mean").response == taught
    assert "teacher" not in model.requests[-1]["messages"][0]["content"]


def test_an_explanation_that_asks_nothing_is_followed_by_our_question(student, model):
    model.says("A fractal is a pattern that repeats at every size.")
    turn = student("neg_add_1").say("what does fractal mean")
    assert turn.source == "model"
    assert turn.response.startswith("A fractal is a pattern")
    assert turn.response.endswith("What is -3 + 5?")


def test_its_cheer_is_not_said_on_top_of_ours(student, model):
    model.says("That's right! What will you do next?")
    assert "That's right!" not in student("What is 35% of 80?", "28").say("10% is 8").response.partition("= 8")[2]


def test_its_question_becomes_the_open_step_and_counts_as_help(student, model):
    model.says(ASKED, calculation="15 - 8")
    ana = student(*UNREAD)
    assert ana.say("help").open_step == {"question": "How much is left after him?", "expected": "7"}
    turn = ana.say("7")
    assert (turn.step_result, turn.lines) == ("correct", [{"text": "15 - 8 = 7", "status": "right"}])
    assert "15 - 8 = 7" in model.requests[-1]["messages"][0]["content"]
    ana.say("17")
    assert Evidence.objects.get().helped


@pytest.mark.parametrize("reply", ["Start with the wizard.", "What comes first? Start with the wizard."])
def test_the_question_that_it_gives_apart_is_the_one_asked(student, model, reply):
    model.says(reply, question="How much is left after him?", calculation="15 - 8")
    turn = student(*UNREAD).say("help")
    assert (turn.response, turn.open_step["expected"]) == (ASKED, "7")


def test_a_question_that_its_reply_ends_on_stands_and_does_not_take_anothers_calculation(student, model):
    model.says(ASKED, question="What do you get by adding the owl's number?", calculation="15 + 10")
    turn = student(*UNREAD).say("help")
    assert (turn.response, turn.open_step) == (ASKED, None)


def test_it_is_told_where_they_stand_and_which_answers_are_wrong(student, model):
    model.says(ASKED)
    ana = student(*UNREAD)
    ana.say("33")
    assert "The answer is not 33" in model.requests[-1]["messages"][0]["content"]
    ana.say("15 - 8 = 7")
    ana.say("idk")
    assert "Go on from the last line" in model.requests[-1]["messages"][0]["content"]


def test_a_long_lead_up_is_cut_in_the_middle_so_that_its_question_still_follows(student, model):
    model.says("The lever shows 15. Levers are very long things. Owls are very wise birds. Take 8 from 15. Can you?")
    assert (
        student(*UNREAD).say("help").response
        == "The lever shows 15. Owls are very wise birds. Take 8 from 15. Can you?"
    )


@pytest.mark.parametrize(
    ("problem", "said", "is_told"),
    [
        (UNREAD, "help", True),
        (UNREAD, "33", True),
        (UNREAD, "just tell me the answer", False),
        (UNREAD, "what does fractal mean", False),
        (("Solve 2x + 9 = 43", "17"), "help", False),
    ],
)
def test_it_is_told_the_answer_only_where_it_has_to_find_the_way(student, model, problem, said, is_told):
    student(*problem).say(said)
    assert ("17" in model.requests[-1]["messages"][0]["content"]) == is_told


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [("So the lever shows 33 at dawn.", "wrong_math"), ("If the lever shows 33 at dawn, both have added.", None)],
)
def test_it_may_not_settle_on_the_answer_that_we_marked_wrong(student, model, sentence, reason):
    model.says(f"{sentence} {ASKED}")
    assert student(*UNREAD).say("33").fallback_reason == reason


def test_it_does_not_tell_them_that_they_took_the_step_that_they_missed(student, model):
    model.says("You subtracted the 9 from both sides, but the 2 is still there. Which operation undoes adding 9?")
    assert "You subtracted" not in student("Solve 2x + 9 = 43", "17").say("2x = 52").response


def test_it_does_not_answer_our_step_in_words(student, model):
    model.says("The answer has two decimal places. Altogether, how many digits come after a point in 0.4 × 0.7?")
    assert "two" not in student("What is 0.4 × 0.7?", "0.28").say("2.8").response


def test_what_follows_the_question_that_it_also_gives_apart_is_cut(student, model):
    model.says(f"{ASKED} He leaves a few of them.", question="How much is left after him?")
    assert student(*UNREAD).say("help").response == ASKED


def test_a_vague_order_does_not_take_the_place_of_our_step(student, model):
    ana = student("What is 83 - 47?", "36")
    ana.say("help")
    model.says("Now subtract what is left to get the final answer.")
    assert "43 - 7" in ana.say("83 - 40 = 43").response


def test_a_report_about_the_child_is_no_reply_to_them(student, model):
    model.says("They said 'Not quite.' I explained that they left out one of the amounts that the lever needs.")
    assert student(*UNREAD).say("33").fallback_reason == "principles"


def test_a_question_given_apart_that_holds_the_answer_is_left_out(student, model):
    model.says(ASKED, question=f"Is it {UNREAD[1]}?")
    assert student(*UNREAD).say("help").response == ASKED


def test_a_scene_that_it_sets_is_not_yet_something_to_do(student, model):
    model.says("Imagine that you are the wizard. You take some away.")
    assert "You take some away. Think back from the question" in student(*UNREAD).say("help").response


def test_another_reply_to_its_question_is_marked_only_once_we_have_asked_the_arithmetic(student, model):
    model.says(ASKED, calculation="15 - 8")
    ana = student(*UNREAD)
    ana.say("help")
    turn = ana.say("6")
    assert (turn.step_result, turn.attempt_count) == (None, 0)
    assert "15 - 8" in turn.response
    assert ana.say("6").step_result == "incorrect"


@pytest.mark.parametrize("calculation", ["15 - 83", "17", "15 - 8 + 10", "x + 1", "import os", ""])
def test_a_calculation_that_does_not_check_opens_no_step(student, model, calculation):
    model.says(ASKED, calculation=calculation)
    turn = student(*UNREAD).say("help")
    assert (turn.source, turn.open_step) == ("model", None)


@pytest.mark.parametrize(
    ("said", "claim", "result"),
    [
        ("doing it with twenty of them gets me all the way to 940", "47 * 20 = 940", "correct"),
        ("doing it with twenty of them gets me all the way to 950", "47 * 20 = 940", None),
        ("doing it with twenty of them gets me all the way to 950", "47 * 20 = 950", None),
    ],
)
def test_its_reading_of_their_words_can_confirm_but_never_blame(student, model, said, claim, result):
    model.answers["analysis"] = {"intent": "step_answer", "answer": "", "claim": claim}
    turn = student("What is 47 × 23?", "1081").say(f"first {said} so far")
    assert (turn.step_result, turn.attempt_count) == (result, 0)


def test_a_reply_on_another_topic_is_stopped(student, model):
    model.says("The radius is half of the diameter of a circle. What is the circumference?")
    assert student("Solve x^2 - 7x + 12 = 0", "3, 4").say("help").fallback_reason == "principles"


def test_everyday_words_of_other_topics_do_not_stop_a_reply_on_our_numbers(student, model):
    model.says("Each of 0.4 and 0.7 is smaller by a factor of ten, per unit. What is 4 × 7?")
    assert student("What is 0.4 × 0.7?", "0.28").say("help").source == "model"


TAUGHT = "The wizard takes some away, and then the owl adds some. Which of them comes first?"


@pytest.mark.parametrize("said", ["33", "15 + 8 = 23", "help"])
@pytest.mark.parametrize("praise", ["That's right!", "Great job! You've done it!", "Your answer is correct."])
def test_praise_that_nobody_checked_is_cut_and_the_teaching_is_kept(student, model, said, praise):
    model.says(f"{praise} {TAUGHT}")
    turn = student(*UNREAD).say(said)
    assert turn.response.endswith(TAUGHT)
    assert praise.split("!")[0] not in turn.response


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("That's right! How did you work it out?", "wrong_math"),
        ("That's right! The lever climbs to 33 because both of them add to it. What did you do first?", "wrong_math"),
        (f"That's right! We know that 15 - 8 = 6. {TAUGHT}", "wrong_math"),
        (f"{TAUGHT} Take your time. Look closely. Go slowly. It shows 17.", "leak"),
        (f"That's right! It shows 17 at dawn. {TAUGHT}", "leak"),
    ],
)
def test_a_part_is_kept_only_of_a_reply_that_teaches_and_is_sound(student, model, reply, reason):
    model.says(reply)
    assert student(*UNREAD).say("33").fallback_reason == reason


def test_a_long_explanation_is_cut_short_and_ends_on_our_question(student, model):
    model.says("The wizard takes some. The owl gives some. Order matters. Levers are long. Owls are wise. See?")
    turn = student(*UNREAD).say("help")
    assert turn.response.startswith("The wizard takes some. The owl gives some.")
    assert "wise" not in turn.response
    assert "What does the lever show at dawn?" in turn.response


def test_yes_to_the_models_question_is_no_final_answer(student, model):
    model.says("That is what the wizard leaves. Do you see what the owl does?")
    ana = student(*UNREAD)
    assert ana.say("15 - 8 = 7").source == "model"
    assert ana.say("yes").attempt_count == 0


def test_it_may_call_a_wrong_answer_wrong_when_asked_why(student, model):
    ana = student(*UNREAD)
    ana.say("33")
    model.says("You forgot that the wizard takes some away. What does he leave?")
    assert ana.say("why is that wrong").source == "model"
    assert "draft" not in model.requests[-1]["messages"][0]["content"]


@pytest.mark.parametrize("frame", ["Great job! {}", "Yes, that's correct. {} Well done! Now, what is 14 + (-6)?"])
def test_an_account_of_their_method_is_answered_on_its_content(student, model, frame):
    ana = student("What is 14 - (-5)?", "19")
    ana.say("19")
    why = "Taking away a debt leaves you with more, so 14 - (-5) is the same as 14 + 5."
    model.says(frame.format(why))
    response = ana.say("taking away is like losing a debt so i added").response
    assert response.startswith(why)
    assert response.endswith("?")
    assert "-6" not in response


def test_our_opening_is_not_half_repeated(student, model):
    opening = student(*UNREAD).say("15 - 8 = 7").response.removesuffix(f" {FINE}")
    model.says(f"{opening} {TAUGHT}")
    assert student(*UNREAD).say("15 - 8 = 7").response == f"{opening} {TAUGHT}"


def test_its_response_to_an_explanation_is_kept_without_the_praise_that_nobody_checked(student, model):
    ana = student("What is -6 × (-7)?", "42")
    model.says("")
    ana.say("42")
    why = "When two negative numbers are multiplied together, the result is always positive because their signs cancel."
    model.says(f"Great job! {why} You did that correctly with -6 and -7.")
    assert ana.say("i remembered the trick about signs from class").response.startswith(why)


def test_our_own_words_are_not_put_in_the_childs_mouth(student, model):
    model.says("You said that percent means out of a hundred. What is 1% of 60?")
    assert "You said" not in student("A $60 coat is 15% off. What is the sale price?", "51").say("45").response


def test_the_answer_to_its_own_example_is_no_wrong_answer_to_ours(student, model):
    model.says("A logarithm counts multiplications. For example, how many times do I use 2 to make 8? The answer is 3.")
    assert student("What is -6 × (-7)?", "42").say("what is a logarithm").source == "model"
    model.says("A logarithm counts multiplications. What about your problem? The answer is 3.")
    assert student("What is -6 × (-7)?", "42").say("what is a logarithm").fallback_reason == "wrong_math"


def test_a_question_that_its_reply_asks_on_the_way_stands_with_its_hint(student, model):
    asked = "If the wizard takes his number off, how much is left after him?"
    model.says(f"Start with the wizard. {asked} Think about it.", question="How much is left after him?")
    assert student(*UNREAD).say("help").response.endswith(asked)


def test_it_may_not_deny_an_answer_that_we_marked_right(student, model):
    model.says("6 × (-7) is -42, not 42. How did you work it out?")
    turn = student("What is -6 × (-7)?", "42").say("42")
    assert turn.fallback_reason == "wrong_math"


def test_it_does_not_make_the_choice_that_our_step_asks_for(student, model):
    model.says("The 12 is in the way of the x. To undo that, you add 12 to both sides. This gives 4x = 56.")
    turn = student("Solve 4x - 12 = 44", "14").say("help")
    assert "add 12 to both" not in turn.response
    assert "56" not in turn.response


def test_a_step_that_it_left_unasked_is_asked_before_it_is_nudged(student, model):
    ana = student("What is 2.5 + 0.75?", "3.25")
    model.says("If we add 2.5 and 0.75, how can you write both so that the tenths go with the tenths?")
    first = ana.say("help")
    assert first.open_step["question"] not in first.response
    model.says("Look at it.")
    assert first.open_step["question"] in ana.say("can you just tell me").response


def test_a_stray_brace_does_not_cost_the_explanation(student, model):
    model.says("A fractal is a pattern that repeats at every size.}] Can you think of one in nature?")
    assert student("neg_add_1").say("what does fractal mean").response.startswith("A fractal is a pattern that")


def test_it_does_not_call_their_mistake_right(student, model):
    model.says(
        "You're right about lining up the last digits instead of the decimal points. "
        "How can you write 2.5 with as many decimal places as 0.75, without changing its value?"
    )
    assert "right about" not in student("What is 2.5 + 0.75?", "3.25").say("1.00").response


def test_a_division_that_it_proposes_becomes_the_open_step(student, model):
    ana = student(*UNREAD)
    model.says("Start with the owl. What is its number shared between two?", calculation="10 / 2")
    ana.say("help")
    assert ana.say("5").step_result == "correct"


def test_it_may_not_steer_them_back_to_an_answer_that_was_marked_wrong(student, model):
    ana = student(*UNREAD)
    ana.say("7")
    model.says(ASKED, calculation="15 - 8")
    assert ana.say("help").fallback_reason == "wrong_math"


def test_its_question_is_put_again_to_a_child_who_passed_it_by_for_a_first_try(student, model):
    ana = student(*UNREAD)
    model.says(ASKED)
    ana.say("help")
    assert ana.say("33").response.endswith("How much is left after him?")


def test_a_wrong_likeness_of_their_own_problem_is_not_shown(student, model):
    model.says("The signs cancel. It's like saying that we add 6 and 7 together.")
    assert student("What is -6 × (-7)?", "42").say("42").fallback_reason == "wrong_math"


def test_a_question_that_it_only_quotes_leaves_ours_to_be_asked(student, model):
    ana = student("What is -6 × (-7)?", "42")
    ana.say("-42")
    model.says("A logarithm counts multiplications by a base. It asks 'how many twos make 8?'")
    assert ana.say("what is a logarithm").response.endswith("is it positive or negative?")


@pytest.mark.parametrize(
    ("problem", "messages", "written", "unsaid"),
    [
        (
            ("What is -6 × (-7)?", "42"),
            ["-42"],
            "You said -6 becomes positive when multiplied by a negative number? That makes sense because a negative "
            "flips the sign. If you flip the sign of -6, is it positive or negative?",
            "makes sense",
        ),
        (
            ("What is 3/4 - 1/6?", "7/12"),
            ["2/2", "i took away the tops and the bottoms"],
            "That tells you how many small pieces are left over at the end. But pieces do not work so, do they?",
            "left over",
        ),
        (
            ("A $60 coat is 15% off. What is the sale price?", "51"),
            ["45"],
            "You tried to find the discount by saying 'Percent means out of a hundred.' What is 1% of 60?",
            "by saying",
        ),
    ],
)
def test_no_sentence_is_left_to_lean_on_one_that_was_not_said(student, model, problem, messages, written, unsaid):
    ana = student(*problem)
    model.says(written)
    assert unsaid not in [ana.say(message) for message in messages][-1].response


def test_what_it_explains_before_a_question_that_leads_back_there_is_kept(student, model):
    ana, told = student(*UNREAD), "The lever starts at 15, and both the wizard and the owl have a say in what it shows."
    ana.say("7")
    model.says(f"{told} What is left after the wizard?", calculation="15 - 8")
    reply = ana.say("help").response
    assert told in reply
    assert "after the wizard?" not in reply


def test_it_takes_up_an_idea_that_we_cannot_check(student, model):
    taught = "Think about what the wizard does to the lever first. How much is left after him?"
    model.says(taught, calculation="15 - 8")
    assert student(*UNREAD).say("the wizard takes some and the owl gives 3 more").response.endswith(taught)


@pytest.mark.parametrize(("message", "echo"), [("2", "is right"), ("help", "help'")])
def test_it_does_not_say_our_verdict_or_their_message_again(student, model, message, echo):
    verdict = student("neg_add_1").say("2").response.split("!")[0]
    model.says(f"{verdict}!" if message == "2" else "You said 'help'. Let me help you find where -3 and 5 take us.")
    assert student("neg_add_1").say(message).response.count(echo) == (message == "2")
