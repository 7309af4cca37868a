"""What a message can be taken as. They are tried in the order of `READINGS`."""

from collections.abc import Callable
from dataclasses import replace

from tutoring.turn.facts import Facts
from tutoring.turn.hearing import ASKING, Heard
from tutoring.turn.listener import Listener
from tutoring.turn.readings import answers, closed, lines, methods, slips, steps, talk
from tutoring.turn.readings.common import as_triaged

Reading = Callable[[Heard, Listener], Facts | None]

READINGS: tuple[Reading, ...] = (
    talk.disclosure,
    talk.reply_to_our_guess,
    talk.wants_a_quicker_way,
    closed.closed_question,
    slips.asks_what_was_wrong,
    talk.question_about_the_work,
    methods.question_of_method,
    talk.reads_the_problem_back,
    slips.accounts_for_the_slip,
    methods.statement_of_method,
    answers.final_answer,
    talk.stops_early,
    talk.loses_heart,
    talk.names_their_own_way,
    talk.only_names_a_step,
    talk.asks_how,
    talk.question_about_the_maths,
    talk.asks_which,
    steps.right_for_the_step,
    steps.part_of_our_question,
    steps.with_a_remainder,
    lines.line_of_work,
    slips.mends_their_line,
    steps.right_for_a_step_ahead,
    slips.right_for_the_last_probe,
    steps.near_miss_of_the_step,
    answers.attempt_at_the_problem,
    steps.wrong_for_the_step,
    steps.idea_for_the_next_step,
    talk.words_about_the_problem,
    closed.unsettled_question,
)


def first_that_fits(heard: Heard, listener: Listener) -> Facts:
    facts = next(filter(None, (reading(heard, listener) for reading in READINGS)), None)
    return (
        talk.with_their_question(facts, listener)
        if facts
        else replace(as_triaged(heard), unasked=not listener.step_was_asked and heard.triage.intent in ASKING)
    )
