"""A student who makes two equations of a story is helped with those, and not with our method."""

import pytest

TICKETS = (
    "Adult tickets cost $9 and child tickets cost $5. A family buys 8 tickets for $52. How many child tickets is that?",
    "5",
)
SYSTEM = "a+c=8 and 9a+5c=52"


def test_help_goes_on_from_their_equations_to_the_answer(replies):
    told = replies(TICKETS, SYSTEM, "help", "5a+5c=40", "subtract", "4a=12", "a=3", "3+c=8", "c=5")

    assert "a + c = 8" in told[1].response
    assert [each.step_result for each in told[2:-1]] == ["correct"] * 5
    assert (told[-1].category, told[-1].attempt_count) == ("correct", 1)


@pytest.mark.parametrize(("line", "result"), [("a=8-c", "correct"), ("a=8+c", "incorrect"), ("4c=20", "correct")])
def test_later_lines_are_checked_against_them(replies, line, result):
    assert replies(TICKETS, SYSTEM, line)[-1].step_result == result


def test_a_system_by_elimination_may_want_one_value_only(replies):
    (reply,) = replies(("Solve the system a + c = 8 and 9a + 5c = 52. What is c?", "5"), "help")

    assert reply.open_step["expected"] == "5a + 5c = 40"


def test_either_method_is_allowed(replies):
    assert "Either way works" in replies(TICKETS, SYSTEM, "should i use substitution or elimination")[-1].response


@pytest.mark.parametrize(("line", "said"), [("55x + 40 = 195", "goes with x"), ("40x - 55 = 195", "minus signs")])
def test_an_equation_that_is_one_change_from_true_is_theirs_to_mend(replies, line, said):
    plumber = ("A plumber charges $55 plus $40 per hour. The bill was $195. How many hours did he work?", "3.5")
    wrong, mended = replies(plumber, line, "40x + 55 = 195")

    assert said in wrong.response
    assert (wrong.step_result, wrong.open_step, mended.step_result) == ("incorrect", None, "correct")
