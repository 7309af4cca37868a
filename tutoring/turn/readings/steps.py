"""Replies to a step, whether or not we have asked it yet."""

from dataclasses import replace
from itertools import islice

from problems.language.phrases import NUMERAL
from problems.maths.checking.judge import Verdict
from problems.maths.core.tree import Add, Div, Equation, Sub, children, evaluate, is_literal, variables
from problems.maths.core.values import Remainder, content, rational, tree_of
from problems.maths.parsing.stretches import stretches
from problems.maths.working.answering import Offer, is_only_retold
from problems.maths.working.claims import PLAN
from problems.maths.working.content import last_question
from problems.maths.working.ideas import is_one_idea, operations_named
from problems.maths.working.mistakes.diagnosis import as_line, cause_of
from problems.maths.working.replies import judge_step
from problems.maths.working.sums import result_of
from problems.maths.working.topic import Status
from tutoring.turn.attempt import attempt, is_a_known_error, is_near_the_step
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import Heard
from tutoring.turn.listener import Listener
from tutoring.turn.readings.common import to_step
from tutoring.turn.triage.labels import Cue, Intent

_SMALL = 12  # A number up to this is in every child's head, from their tables.


def right_for_the_step(heard: Heard, listener: Listener) -> Facts | None:
    if heard.step_result != "correct" or heard.asks_at_length:
        return None
    working = heard.working
    if (
        working and working.first_wrong and (working.first_wrong.maths or working.first_wrong.move == PLAN)
    ) or goes_on_to_answer(heard, listener):
        return None
    if _argues_with_a_line(heard, listener):
        return None
    confirmed = working and working.stops_short and all(claim.status is Status.RIGHT for claim in working.claims)
    return replace(to_step(heard, "correct"), working=working if confirmed else None)


def _argues_with_a_line(heard: Heard, listener: Listener) -> bool:
    """The "no" of "no, you add it back on, so 68 + 10.20 = 78.20" is no reply to our question."""
    asked, judgement = listener.work.open, heard.judgement
    if not (asked and judgement and "=" in heard.message) or NUMERAL.search(asked.step.expected or ""):
        return False
    cause = attempt(heard.message, judgement, None, listener).diagnosis
    return cause is not None and cause.shows_a_method


def goes_on_to_answer(heard: Heard, listener: Listener) -> bool:
    """ "Down, so 4640" gives the word that we asked for, and then a wrong answer where only the last step was left."""
    lesson, rung, judgement = listener.lesson, listener.rung, heard.judgement
    if not (lesson and rung and rung.step.rejects and judgement and judgement.verdict == Verdict.INCORRECT):
        return False
    following = lesson.next_step(lesson.past(rung, listener.work))
    is_concluded = listener.cues.is_all("a_word_and_so", NUMERAL.sub("#", heard.message))
    is_new = not is_only_retold(judgement.value, lesson.question)
    return is_concluded and is_new and following is not None and following.last


def right_for_a_step_ahead(heard: Heard, listener: Listener) -> Facts | None:
    """A probe may set a student going. What they then find on the way is no new try at the answer."""
    lesson, work, judgement = listener.lesson, listener.work, heard.judgement
    if lesson is None or work.closed or work.open is None or work.open.kind != "probe":
        return None
    if judgement and (judgement.declared or judgement.read_as in work.tried or lesson.known_error(judgement)):
        return None
    argues = listener.cues.starts("arguing", heard.message)
    if (heard.working and heard.working.first_wrong) or heard.asks_at_length or argues:
        return None
    if judgement and (cause := attempt(heard.message, judgement, None, listener).diagnosis) and not cause.stops_short:
        return None
    if not NUMERAL.search(heard.message):
        due = lesson.next_step(work)
        in_a_word = due and not due.last and due.step.rejects and due.step.expected not in work.open.step.rejects
        is_right = due and in_a_word and judge_step(heard.message, due.step, lesson.question) == "correct"
        return replace(to_step(heard, "correct"), steps_ahead=1) if is_right else None
    # A wrong number for the probe could by chance be that of a later step.
    size = rational(judgement.value) if judgement else None
    is_telling = size is not None and abs(size) > _SMALL and not is_near_the_step(heard.message, listener)
    if heard.offer is Offer.IN_PASSING and not (is_telling or heard.short):
        return None
    is_for_the_probe = NUMERAL.search(work.open.step.expected or "") and not is_telling
    if is_for_the_probe and len(heard.message) == 1 and heard.message in work.open.step.question:
        return None  # They have picked another digit of its number.
    reach = 1 if is_for_the_probe else None
    for count, step in enumerate(islice(lesson.steps_left(work), reach), start=1):
        is_numeric = any(map(str.isdigit, step.expected or "")) and not lesson.expects_key(step)
        if is_numeric and judge_step(heard.message, step, lesson.question) == "correct":
            return replace(to_step(heard, "correct"), steps_ahead=count)
    return None


def part_of_our_question(heard: Heard, listener: Listener) -> Facts | None:
    """Told to work out 420 ÷ 12 and to write that many hundredths as a decimal, a child who says 35 is halfway."""
    asked, judgement, language = listener.work.open, heard.judgement, listener.language
    if not (asked and judgement) or judgement.verdict != Verdict.INCORRECT or heard.step_result == "correct":
        return None
    lead_up = asked.asked.removesuffix(last_question(asked.asked))
    ordered = (each for each in stretches(lead_up, language) if listener.cues.ends("commands", each.gap))
    sums, size = (tree_of(each.value) for each in ordered if not each.literal), rational(judgement.value)
    done = next((each for each in sums if each and size and evaluate(each) == size), None)
    return replace(to_step(heard), conceded=Equation(done, result_of(done))) if done else None


def near_miss_of_the_step(heard: Heard, listener: Listener) -> Facts | None:
    rung, judgement = listener.rung, heard.judgement
    helped_with_it = listener.work.help_requests > 0 and rung is not None and not rung.last
    if judgement is None or judgement.declared:
        return None
    is_near = helped_with_it and is_near_the_step(heard.message, listener)
    return wrong_for_the_step(heard, listener) if is_near or _is_its_known_error(heard, listener) else None


def _is_its_known_error(heard: Heard, listener: Listener) -> bool:
    """2/9, for a step that takes 1/3 + 1/6."""
    rung, lesson, said = listener.rung, listener.lesson, content(heard.judgement.value) if heard.judgement else None
    fact = rung.draft.fact if rung and rung.draft and not rung.last else None
    if not (lesson and fact and said and heard.judgement) or variables(fact) or is_literal(fact.left):
        return False
    cause = cause_of(said, as_line(fact.left), lesson.question)
    if cause is None or not cause.shows_a_method:
        return False
    return not is_a_known_error(attempt(heard.message, heard.judgement, None, listener))


def with_a_remainder(heard: Heard, listener: Listener) -> Facts | None:
    """15 R 1 is true of a step's 31 ÷ 2, though the step wants all of it shared out."""
    rung, said = listener.rung, heard.judgement.value if heard.judgement else None
    division = rung.draft.fact.left if rung and rung.draft and rung.draft.fact else None
    if not (isinstance(said, Remainder) and isinstance(division, Div)) or heard.step_result == "correct":
        return None
    whole, size = (evaluate(side) or 0 for side in children(division))
    is_true = whole == said.quotient * size + said.remainder and 0 < said.remainder < size
    return replace(to_step(heard), has_some_over=True) if is_true else None


def wrong_for_the_step(heard: Heard, listener: Listener) -> Facts | None:
    triage = heard.triage
    replied = triage.intent in (Intent.ANSWER, Intent.STEP_ANSWER) or triage.cue in (Cue.YES, Cue.NO)
    # "Factor" asks what a factor is, unless we have just asked "a factor or a multiple?".
    replied = replied or (listener.work.open is not None and heard.message.lower() in listener.work.open.step.rejects)
    missed = heard.step_result == "incorrect" and (replied or (heard.short and not triage.sure))
    if not missed and not (heard.step_result is None and _is_stray_word(heard, listener)):
        return None
    if not listener.step_was_asked:
        return replace(to_step(heard), unasked=True)
    return to_step(heard, "incorrect")


def _is_stray_word(heard: Heard, listener: Listener) -> bool:
    """One word that we do not know, where the step expects one of a few."""
    expects_word = listener.work.open is not None and bool(listener.work.open.step.rejects)
    offered = heard.triage.intent in (Intent.STEP_ANSWER, Intent.OFF_TOPIC) and heard.triage.cue == Cue.NONE
    return expects_word and offered and heard.message.isalpha()


def idea_for_the_next_step(heard: Heard, listener: Listener) -> Facts | None:
    """Words about method are confirmed if they answer the step that we would have asked next."""
    lesson, work = listener.lesson, listener.work
    if lesson is None or work.closed or work.in_exam or work.open or heard.triage.intent != Intent.STEP_ANSWER:
        return None
    due = lesson.next_step(work)
    is_only_that = is_one_idea(heard.message, listener.language) and not listener.says("in_part", heard.message)
    if due and not due.step.rejects and {Add, Sub} & {*operations_named(heard.message, listener.language)}:
        return None  # "Subtract 6 from both" has the 6 that goes into both.
    if due and not due.last and is_only_that and judge_step(heard.message, due.step, lesson.question) == "correct":
        return to_step(heard, "correct")
    return None
