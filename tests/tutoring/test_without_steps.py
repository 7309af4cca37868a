"""A problem that the tutor has no steps for."""

import re

UNREAD = ("A lever shows 15. The wizard says 8, and the owl says 10. What does the lever show at dawn?", "17")


def test_with_no_steps_and_no_numbers_the_nearest_note_is_offered_and_no_calculation(replies):
    (turn,) = replies(("How many lines of symmetry does a square have?", "4"), "help")
    assert "fold" in turn.response
    assert "calculation" not in turn.response


def test_a_note_that_states_the_answer_is_kept_back(replies):
    assert "0" not in replies(("What is the probability of an impossible event?", "0"), "help")[-1].response


def test_with_no_steps_a_wrong_value_may_be_a_step_and_the_answer_is_not_shown_so_soon(replies):
    turns = replies(UNREAD, "7", "25", "33", "23", "18")
    assert "calculation that g" in turns[1].response
    assert [turn.answer_revealed for turn in turns] == [False] * 4 + [True]


def test_with_no_steps_a_true_calculation_is_not_called_a_good_step(replies):
    assert "15 + 8" not in replies(UNREAD, "15 + 8 = 23", "23")[-1].response


def test_a_student_who_asks_how_to_go_on_is_pointed_to_a_number_that_they_have_not_used(replies):
    turn = replies(UNREAD, "15 - 8 = 7", "whats next")[-1]
    assert "15 - 8 = 7" in turn.response
    assert "the 10 in your work yet: “The wizard says 8, and the owl says 10.”" in turn.response
    assert turn.open_step is None


def test_a_wrong_answer_from_true_arithmetic_is_put_down_to_the_plan(replies):
    response = replies(UNREAD, "15 + 8 + 10 = 33", "33")[-1].response
    assert "Your arithmetic is true" in response
    assert "calculation that g" not in response


def test_a_result_that_was_left_behind_is_brought_back_unless_it_was_marked_wrong(replies):
    assert "also found that 15 - 8 = 7" in replies(UNREAD, "15 - 8 = 7", "10 + 10 = 20", "help")[-1].response
    assert "also found" not in replies(UNREAD, "15 - 8 = 7", "7", "10 + 10 = 20", "help")[-1].response


def test_no_pointer_is_given_twice_and_the_doubt_is_voiced_once(replies):
    turns = replies(UNREAD, "help", "help", "15 + 8 = 23", "help", "help", "help", "23 - 8 = 15")
    assert len({turn.response for turn in turns}) == len(turns)
    assert [at for at, turn in enumerate(turns) if re.search("can't tell if|not sure where", turn.response)] == [2]


def test_a_model_that_says_the_same_again_gives_way_to_a_pointer(student, model):
    model.says("Think about what the wizard does to the lever at night. How does the lever change?")
    ana = student(*UNREAD)
    assert [ana.say("help").source for _ in range(2)] == ["model", "authored"]


def test_a_pointer_that_a_model_spoke_over_is_still_to_be_given(student, model):
    ana = student(*UNREAD)
    model.says("Think about what the wizard does to the lever at night. How does the lever change?")
    assert ana.say("help").source == "model"
    model.says("At dawn the lever shows 17. Do you see why?")
    assert "What does the lever show at dawn?" in ana.say("help").response


def test_a_story_whose_numbers_we_cannot_pick_out_still_gets_pointers(replies):
    snail = ("A snail climbs 3 m each day and slips 2 m each night. On which day does it get out of a 20 m well?", "18")
    first, second = replies(snail, "help", "help")
    assert "Think back from the question" in first.response
    assert "Draw what happens" in second.response


def test_a_note_that_only_shares_its_words_is_not_offered(replies):
    (turn,) = replies(("What do you call a triangle with no equal sides?", "scalene"), "help")
    assert "Similar figures" not in turn.response
