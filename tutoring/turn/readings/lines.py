"""Lines of their own work."""

from dataclasses import replace

from problems.language.cues import words
from problems.language.phrases import NUMERAL
from problems.maths.checking.judge import Judgement, Verdict
from problems.maths.core.tree import Add, Equation, children, evaluate, variables
from problems.maths.working.accounts import has_false_arithmetic
from problems.maths.working.answering import is_only_retold
from problems.maths.working.position import Assessment
from problems.maths.working.topic import Status
from problems.maths.working.uses import MET_BY_CHANCE
from tutoring.turn.attempt import attempt, is_a_known_error
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import ASKING, Heard
from tutoring.turn.listener import Listener
from tutoring.turn.memory import Work
from tutoring.turn.readings.common import is_a_question, to_step
from tutoring.turn.triage.labels import Intent

_A_PAIR = 2


def line_of_work(heard: Heard, listener: Listener) -> Facts | None:
    working, work = heard.working, listener.work
    deciding = working.deciding if working and not work.closed else None
    is_ungraded = heard.judgement is not None and heard.judgement.verdict == Verdict.UNGRADED
    is_false = is_ungraded and working is not None and has_false_arithmetic(working)
    if deciding is None or ((heard.is_offered or not heard.stops_short) and not is_false):
        return None
    if deciding.status is Status.ASIDE and not _is_an_aside(heard, listener):
        return None
    if heard.step_result == "incorrect" and deciding.status is Status.WRONG and _shows_no_more(deciding, heard, work):
        return None  # As a wrong reply, it gets the rule or the nudge.
    # "What times itself is 144?" asks about what they have found, and does not find it again.
    found = [line.right for line in work.state.written if isinstance(line, Equation)]
    is_old = isinstance(deciding.maths, Equation) and deciding.maths.right in found and "=" not in heard.message
    if is_old and is_a_question(heard, listener):
        return None
    if _is_a_guess(heard, listener):
        return None
    only_names_it = deciding.maths is None or not children(deciding.maths)
    if heard.triage.intent in ASKING and only_names_it and listener.says("asking_why", heard.message):
        return None
    result = {Status.RIGHT: "correct", Status.WRONG: "incorrect"}.get(deciding.status)
    result = None if working and working.unread else result
    wants_more = listener.says("stuck_there", heard.message)
    facts = replace(
        to_step(heard, result), working=working, own_work=True, diagnosis=deciding.diagnosis, wants_more=wants_more
    )
    facts = replace(facts, strays_again=work.astray)
    if deciding.status is Status.RIGHT and deciding.whole and work.open is None and listener.lesson:
        unfinished = heard.judgement or Judgement(
            Verdict.NEEDS_FORM, read_as=deciding.text, student_value=deciding.text
        )
        judgement = replace(unfinished, verdict=Verdict.NEEDS_FORM)
        return replace(facts, intent=Intent.ANSWER, judgement=judgement)
    return facts


def _shows_no_more(claim: Assessment, heard: Heard, work: Work) -> bool:
    """It is one word; or, in reply to a probe, it has no line and no mistake but the one that is being probed."""
    probed = work.slip.cause if work.slip else None
    is_new = claim.diagnosis is not None and not (probed and probed.code == claim.diagnosis.code)
    return heard.message.isalpha() or bool(work.waiting("probe") and not (claim.maths or claim.remark or is_new))


def _is_a_guess(heard: Heard, listener: Listener) -> bool:
    """ "Isn't it 2 tiles in a square meter?" has a number so small that some true sum makes it by chance, and "does the
    12 go on top?" does not ask whether there are 12."""
    lines = [claim.maths for claim in heard.working.claims] if heard.working else []
    is_small = any(isinstance(line, Equation) and evaluate(line.right) in MET_BY_CHANCE for line in lines)
    is_inferred = len(NUMERAL.findall(heard.message)) < _A_PAIR and "=" not in heard.message
    asks_more = len(words(NUMERAL.split(heard.message)[-1])) > _A_PAIR and any(lines)
    return (is_small or asks_more) and is_inferred and listener.cues.starts("wondering", heard.message)


def _is_an_aside(heard: Heard, listener: Listener) -> bool:
    """A claim that we cannot place may yet be a question, a known wrong answer or a wrong reply to the step."""
    deciding, judgement = heard.working.deciding if heard.working else None, heard.judgement
    is_known = deciding is not None and (deciding.true or deciding.remark is not None)
    wonders = judgement is None and listener.cues.starts("wondering", heard.message)
    if not deciding or ((wonders or heard.triage.intent in (*ASKING, Intent.OFF_TOPIC)) and not is_known):
        return False
    if judgement and judgement.verdict in (Verdict.UNREADABLE, Verdict.NEEDS_FORM) and not deciding.true:
        return False
    # "25% + 10% = 35%" only splits a number of the problem up.
    is_a_sum = deciding.true and isinstance(deciding.maths, Equation) and isinstance(deciding.maths.left, Add)
    is_split = is_a_sum and len(NUMERAL.findall(heard.message)) == _A_PAIR + 1
    comes_back = (
        is_split and judgement and listener.lesson and is_only_retold(judgement.value, listener.lesson.question)
    )
    if judgement and judgement.verdict == Verdict.INCORRECT and not (deciding.move or comes_back):
        tried = replace(attempt(heard.message, judgement, None, listener), working=heard.working)
        is_in_a_line = (
            listener.lesson
            and listener.lesson.question.bare
            and deciding.maths
            and not variables(listener.lesson.reading.line or deciding.maths)
        )
        goes_on = deciding.true and deciding.remark is not None and is_in_a_line
        on_the_way = deciding.whole or goes_on or (tried.diagnosis is not None and tried.diagnosis.stops_short)
        if is_a_known_error(tried) and not on_the_way:
            return False
    is_an_unread_sum = deciding.maths is None and not deciding.move and len(NUMERAL.findall(deciding.text)) > _A_PAIR
    if heard.step_result != "incorrect" or is_an_unread_sum:
        return True
    return deciding.true and (deciding.move is None or listener.says("sides", heard.message))
