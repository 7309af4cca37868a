"""Stories whose obvious calculation is out by one, or counts twice."""

import pytest

pytestmark = pytest.mark.usefixtures("starter_content")

FENCE = ("A 40 m fence has a post every 5 m, with one at each end. Each post costs $6. What do the posts cost?", "54")


def test_a_small_case_shows_the_rule_before_the_steps_go_on(replies):
    wrong, small_case = replies(FENCE, "48", "4")
    assert wrong.diagnosis["code"] == "gaps_taken_for_things"
    assert "one gap fewer" in small_case.response
    assert "How many gaps of 5 meters fit in 40 meters?" in small_case.response


def test_the_last_step_has_the_storys_own_money(replies):
    assert "With 9, at $6 each" in replies(FENCE, "help", "8", "9")[-1].response


def test_each_month_is_asked_though_two_are_as_long(replies):
    camp = ("A camp runs from 24 July to 9 September, including both dates. How many days does it last?", "48")
    assert "How many days are in August?" in replies(camp, "help", "31", "7")[-1].response


def test_one_who_stops_at_the_gaps_is_told_why(replies):
    lamps = ("Lamps stand 6 m apart along a 90 m path, with one at each end. How many lamps are there?", "16")
    *_, stopped, why = replies(lamps, "help", "90 / 6 = 15", "15", "why not")
    assert "five fingers" in stopped.response
    assert "one gap for each thing" in why.response


def test_a_line_that_answers_a_step_is_said_back_whole(replies):
    assert "40/5 = 8" in replies(FENCE, "help", "40 / 5 = 8")[-1].response
