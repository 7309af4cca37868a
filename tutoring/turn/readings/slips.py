"""Messages about the last thing that they got wrong."""

from dataclasses import replace

from problems.language.cues import Cues, words
from problems.language.phrases import NUMERAL
from problems.maths.core.tree import Equation, evaluate
from problems.maths.core.values import rational
from problems.maths.working.accounts import accounts_for, has_false_arithmetic, names_a_sum, works_it_out_again
from problems.maths.working.drafts import shown
from problems.maths.working.mending import Slip
from problems.maths.working.replies import judge_step
from problems.maths.working.topic import Status
from tutoring.turn import open_steps
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import HAS_THE_KEY, Heard
from tutoring.turn.listener import Listener
from tutoring.turn.readings.common import to_step
from tutoring.turn.triage.labels import Cue, Intent


def asks_what_was_wrong(heard: Heard, listener: Listener) -> Facts | None:
    claims = heard.working.claims if heard.working else ()
    shows_work = any(claim.status is not Status.ASIDE for claim in claims)
    work = listener.work
    only_asks = "=" not in heard.message and Cues(listener.language, "requests").starts("why", heard.message)
    shows_work = (
        shows_work and not only_asks and not (work.slip and work.slip.wording and work.slip.wording.begins_truly)
    )
    looks_back = work.mended and work.mended.cause and listener.says("why_not_mine", heard.message)
    asks = looks_back or (work.slip and listener.says(("why_wrong", "is_it_right"), heard.message))
    objects = (work.slip or work.mended) and not heard.is_offered and listener.says("objecting", heard.message)
    # "But PEMDAS says so" names a method in order to argue, and an objection may also be right for the step.
    argues = listener.cues.starts("arguing", heard.message)
    is_a_reply = heard.step_result == "correct" and not argues
    only_argues = (objects or (argues and work.slip and not heard.is_offered)) and not is_a_reply
    only_argues = only_argues and not any(
        claim.maths or (claim.remark and claim.status is Status.ASIDE) for claim in claims
    )
    if only_argues or _defends(heard, listener) or (asks and not shows_work):
        return Facts(heard.message, Intent.HELP, Cue.WHY_WRONG, step_result="correct" if is_a_reply else None)
    return None


def _defends(heard: Heard, listener: Listener) -> bool:
    """ "But 48 works" and "cuz 6 + 8" give a reason for the answer that we have already marked."""
    slip = listener.work.slip or listener.work.mended
    size = evaluate(slip.said) if slip and slip.said and heard.step_result != "correct" else None
    is_the_same = size is not None and heard.judgement is not None and rational(heard.judgement.value) == size
    if slip and not listener.work.closed and listener.says("insisting", heard.message) and _says_it_again(heard, slip):
        return True
    return is_the_same and not listener.work.closed and listener.cues.starts("defending", heard.message)


def _says_it_again(heard: Heard, slip: Slip) -> bool:
    wrong = slip.said or (slip.line.right if isinstance(slip.line, Equation) else None)
    return wrong is not None and {*NUMERAL.findall(shown(wrong))} <= {*NUMERAL.findall(heard.message)}


def accounts_for_the_slip(heard: Heard, listener: Listener) -> Facts | None:
    """Telling us how they got a wrong answer is no second try."""
    slip, working, judgement = listener.work.slip, heard.working, heard.judgement
    if not (slip and working and listener.lesson) or slip.explained or (judgement and judgement.verdict in HAS_THE_KEY):
        return None
    astray, deciding = working.first_wrong, working.deciding
    shows_a_cause = astray and astray.diagnosis and not slip.cause
    was_a_step = working.confirmed and slip.wording and slip.wording.stops_short
    has_a_reply = deciding and deciding.true and deciding.remark and not deciding.move
    if shows_a_cause or was_a_step or has_a_reply or has_false_arithmetic(working):
        return None  # There is more to say of it as work.
    # "No, so I did 7 - 3" answers our question, and then tells of the slip.
    is_sound = working.confirmed or (
        heard.step_result == "correct" and not names_a_sum(heard.message, listener.language)
    )
    # "Because dad was shouting" is no method.
    is_chat = heard.triage.intent == Intent.OFF_TOPIC and not listener.is_about_the_problem(heard.message)
    is_elsewhere = is_chat or heard.triage.cue == Cue.UPSET
    tells = accounts_for(slip, heard.message, judgement, working, listener.lesson.question)
    in_words = tells and not (is_sound or is_elsewhere)
    if not (in_words or works_it_out_again(slip, heard.message, working, listener.language)):
        return None
    sums = [claim.maths for claim in working.claims if claim.true and isinstance(claim.maths, Equation)]
    conceded = sums[0] if len(sums) == len(working.claims) == 1 else None
    facts = Facts(heard.message, Intent.STEP_ANSWER, Cue.WHY_WRONG, accounts=True, conceded=conceded)
    return replace(facts, working=working, step_result="incorrect") if astray else facts


def mends_their_line(heard: Heard, listener: Listener) -> Facts | None:
    """After "3 squared is 6", a 9 puts that right, whatever we asked about it."""
    lesson, work = listener.lesson, listener.work
    is_probing = work.waiting("probe") and heard.step_result != "correct"
    step = open_steps.mend(work.slip, lesson) if lesson and work.slip and is_probing else None
    if lesson and step and judge_step(heard.message, step, lesson.question) == "correct":
        return replace(to_step(heard, "correct"), mends=True)
    return None


def after_their_reply(message: str, listener: Listener) -> str | None:
    """The rest of "5a, so 4a + 600 = 780", which answers a probe or makes a choice, and then goes on from it."""
    asked, lesson = listener.work.waiting("probe", "rung"), listener.lesson
    if asked is None or lesson is None:
        return None
    for start, end in listener.cues.spans("and_so", message)[:1]:
        rest = message[end:].strip()
        is_a_line = "=" in rest and not lesson.question.instructions.letters().isdisjoint(words(rest))
        goes_on = NUMERAL.search(rest) if asked.kind == "probe" else asked.step.rejects and is_a_line
        if goes_on and judge_step(message[:start], asked.step, lesson.question) == "correct":
            return rest
    return None


def right_for_the_last_probe(heard: Heard, listener: Listener) -> Facts | None:
    """A child who asked something in between may still be answering the question before."""
    lesson, work = listener.lesson, listener.work
    slip = work.slip or work.mended
    if not (lesson and slip and work.open and work.open.kind != "probe" and heard.step_result == "incorrect"):
        return None
    probe = open_steps.probe(slip, work, lesson) if work.help_requests or work.open.kind == "check" else None
    # A small whole number may be that answer by chance.
    is_telling = probe is not None and len(probe.expected or "") > 1 and NUMERAL.search(probe.expected or "")
    if probe and is_telling and judge_step(heard.message, probe, lesson.question) == "correct":
        return replace(to_step(heard), late=True)
    return None
