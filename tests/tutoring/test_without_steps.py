"""A problem that the tutor has no steps for."""

UNREAD = ("A lever shows 15. The wizard says 8, and the owl says 10. What does the lever show at dawn?", "17")


def test_with_no_steps_and_no_numbers_the_nearest_note_is_offered_and_no_calculation(replies):
    (turn,) = replies(("How many edges does a cube have?", "12"), "help")
    assert "edge" in turn.response
    assert "calculation" not in turn.response


def test_a_note_that_states_the_answer_is_kept_back(replies):
    assert "0" not in replies(("What is the probability of an impossible event?", "0"), "help")[-1].response


def test_with_no_steps_a_wrong_value_may_be_a_step_and_the_answer_is_not_shown_so_soon(replies):
    turns = replies(UNREAD, "7", "25", "33", "23", "18")
    assert "calculation that g" in turns[1].response
    assert [turn.answer_revealed for turn in turns] == [False] * 4 + [True]


def test_with_no_steps_a_true_calculation_is_not_called_a_good_step(replies):
    assert "15 + 8" not in replies(UNREAD, "15 + 8 = 23", "23")[-1].response
