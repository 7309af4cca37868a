"""What a message can be taken as. They are tried in the order of `READINGS`."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from problems.language.cues import Cues, sentences, words
from problems.language.phrases import NUMERAL
from problems.maths.checking.judge import Judgement, Verdict
from problems.maths.core.tree import Add, Equation, children, evaluate, is_literal
from problems.maths.core.values import Number, rational
from problems.maths.working.accounts import accounts_for, has_false_arithmetic, names_a_sum, works_it_out_again
from problems.maths.working.answering import Offer, is_only_retold
from problems.maths.working.arithmetic import MET_BY_CHANCE
from problems.maths.working.claim_reader import claims_in
from problems.maths.working.claims import Equality
from problems.maths.working.drafts import as_said
from problems.maths.working.ideas import is_one_idea
from problems.maths.working.measurements import converts_units
from problems.maths.working.remarks import reads_it_back
from problems.maths.working.replies import judge_step
from problems.maths.working.topic import Status
from tutoring.turn import open_steps
from tutoring.turn.attempt import attempt, is_near_the_step
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import ASKING, HAS_THE_KEY, Heard, Listener
from tutoring.turn.triage.labels import Cue, Intent

Reading = Callable[[Heard, Listener], Facts | None]

_A_PAIR = 2
_SMALL = 12  # A number up to this is in every child's head, from their tables.


def first_that_fits(heard: Heard, listener: Listener) -> Facts:
    facts = next(filter(None, (reading(heard, listener) for reading in READINGS)), None)
    return facts or replace(_as_triaged(heard), unasked=not listener.step_was_asked and heard.triage.intent in ASKING)


def _as_triaged(heard: Heard) -> Facts:
    triage = heard.triage
    working = heard.working if triage.intent == Intent.EXPLANATION else None
    return Facts(heard.message, triage.intent, triage.cue, triage.confidence, working=working)


def _to_step(heard: Heard, result: str | None = None) -> Facts:
    return replace(_as_triaged(heard), intent=Intent.STEP_ANSWER, step_result=result)


def disclosure(heard: Heard, _: Listener) -> Facts | None:
    return _as_triaged(heard) if heard.triage.intent == Intent.SAFETY else None


def reply_to_our_guess(heard: Heard, listener: Listener) -> Facts | None:
    """We asked whether they meant some idea, or whether a value was their answer."""
    work, lesson, agreed = listener.work, listener.lesson, heard.triage.cue == Cue.YES
    if work.guess and agreed:
        return Facts(work.guess, Intent.CONCEPT_QUESTION)
    if lesson and work.unplaced and (agreed or listener.cues.is_all("is_final", heard.message)):
        judgement = lesson.judge(as_said(work.unplaced, listener.language))
        return attempt(heard.message, judgement, None, listener) if judgement else None
    return _to_step(heard) if work.unplaced and heard.triage.cue == Cue.NO and heard.short else None


def asks_what_was_wrong(heard: Heard, listener: Listener) -> Facts | None:
    claims = heard.working.claims if heard.working else ()
    shows_work = any(claim.status is not Status.ASIDE for claim in claims)
    work = listener.work
    asks = work.slip and listener.says("why_wrong", heard.message)
    objects = (work.slip or work.mended) and not heard.is_offered and listener.says("objecting", heard.message)
    # "But PEMDAS says so" names a method in order to argue, and an objection may also be right for the step.
    only_argues = objects and heard.step_result != "correct" and not any(claim.maths for claim in claims)
    if only_argues or _defends(heard, listener) or (asks and not shows_work):
        return Facts(heard.message, Intent.HELP, Cue.WHY_WRONG)
    return None


def _defends(heard: Heard, listener: Listener) -> bool:
    """ "But 48 works" and "cuz 6 + 8" give a reason for the answer that we have already marked."""
    slip = listener.work.slip or listener.work.mended
    size = evaluate(slip.said) if slip and slip.said and heard.step_result != "correct" else None
    is_the_same = size is not None and heard.judgement is not None and rational(heard.judgement.value) == size
    return is_the_same and not listener.work.closed and listener.cues.starts("defending", heard.message)


def reads_the_problem_back(heard: Heard, listener: Listener) -> Facts | None:
    """ "The sum of a number and 15 is 22" does not claim that 15 is 22."""
    lesson, judgement = listener.lesson, heard.judgement
    is_sound = heard.step_result == "correct" or (judgement and judgement.verdict in HAS_THE_KEY)
    if lesson is None or listener.work.closed or listener.work.in_exam or is_sound:
        return None
    lead_up = " ".join(sentences(listener.work.open.asked)[:-1]) if listener.work.open else ""
    # "2.5 litres is 250 ml" has only the problem's words, and says what the problem does not.
    stated = claims_in(heard.message, listener.language) if heard.working and heard.working.first_wrong else ()
    converts = any(isinstance(each, Equality) and converts_units(each) for each in stated)
    is_work = converts or (heard.working and heard.working.confirmed)
    is_quoted = not is_work and reads_it_back(heard.message, lesson.question, lead_up)
    return Facts(heard.message, Intent.STEP_ANSWER, quotes=True) if is_quoted else None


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


def stops_early(heard: Heard, listener: Listener) -> Facts | None:
    """ "That's it", when we have confirmed a line of theirs and asked for the next."""
    work = listener.work
    is_under_way = listener.lesson and work.showed_work and not (work.closed or work.slip)
    is_asked = work.open is None or (work.open.kind == "rung" and heard.step_result != "correct")
    if is_under_way and is_asked and not heard.is_offered and listener.cues.is_all("finished", heard.message):
        return replace(_to_step(heard), stops_early=True)
    return None


def loses_heart(heard: Heard, listener: Listener) -> Facts | None:
    """ "I'm bad at subtraction" names an idea, and is neither a plan nor a question about it."""
    at_work = listener.lesson and not listener.work.closed and not (heard.working and heard.working.claims)
    is_low = at_work and heard.judgement is None and listener.says("discouraged", heard.message)
    return Facts(heard.message, Intent.HELP, Cue.UPSET) if is_low and not heard.step_result else None


def names_their_own_way(heard: Heard, listener: Listener) -> Facts | None:
    """ "Can I count up?" is no plea for help, and no reply to our step."""
    at_work = listener.lesson and not (listener.work.closed or listener.work.in_exam)
    says_more = heard.judgement or heard.step_result == "correct" or (heard.working and heard.working.claims)
    if at_work and not says_more and listener.says(("own_way", "not_done"), heard.message):
        return Facts(heard.message, Intent.STEP_ANSWER, Cue.OWN_WAY)
    return None


def question_about_the_maths(heard: Heard, listener: Listener) -> Facts | None:
    """Triage may take a question for a plea or a reply, when it holds a number or the word "answer"."""
    cues, message, triage = Cues(listener.language, "requests"), heard.message, heard.triage
    claims = heard.working.claims if heard.working else ()
    # The 8 of "why do we keep the 8" is no piece of work.
    only_asks = cues.starts("why", message) and "=" not in message and len(claims) < 2
    shows_work = any(claim.status is not Status.ASIDE for claim in claims) and not only_asks
    if triage.cue != Cue.NONE or heard.step_result == "correct" or shows_work:
        return None
    asks_why = (
        cues.starts("why", message) and not cues.within("about_us", message) and triage.intent != Intent.OFF_TOPIC
    )
    asks_for_rule = cues.within("the_rule", message) and cues.within("wondering", message)
    asks_for_rule = asks_for_rule or cues.within(("unit_fact", "which_is_it"), message)
    return Facts(message, Intent.CONCEPT_QUESTION, confidence=triage.confidence) if asks_why or asks_for_rule else None


def asks_how(heard: Heard, listener: Listener) -> Facts | None:
    """ "How do I expand?" names a move that would work, and wants help with it and no praise."""
    working = heard.working
    only_names_it = working and working.confirmed and not any(claim.maths for claim in working.claims)
    if only_names_it and not listener.work.closed and listener.cues.starts("asking_how", heard.message):
        return Facts(heard.message, Intent.HELP, working=working)
    return None


def final_answer(heard: Heard, listener: Listener) -> Facts | None:
    """The key, offered as that. Once the problem is closed there are no steps, so any answer will do."""
    judgement = heard.judgement
    if judgement is None:
        return None
    if listener.work.closed and not (listener.work.open and heard.step_result):
        return attempt(heard.message, judgement, heard.working, listener)
    if judgement.verdict != Verdict.CORRECT or not heard.is_offered:
        return None
    return attempt(heard.message, judgement, heard.working, listener)


def asks_which(heard: Heard, listener: Listener) -> Facts | None:
    """ "Is that 90 or 180?" and "do I add or subtract?" have something right in them, and claim nothing."""
    lesson, working, message = listener.lesson, heard.working, heard.message
    if not (lesson and working) or listener.work.closed or "=" in message:
        return None
    if working.first_wrong:
        is_open = listener.cues.is_all("which_of_two", message) and not working.first_wrong.maths
        return replace(_to_step(heard), wants_more=True) if is_open else None
    is_on_the_way = working.confirmed or (working.stops_short and listener.work.showed_work)
    has_two_values = rational(lesson.question.key) is not None and listener.says("torn", message)
    has_two_ways = listener.cues.is_all("which_of_two", message) and not heard.is_offered
    is_torn = (has_two_values or has_two_ways) if is_on_the_way else has_two_ways and heard.triage.intent not in ASKING
    return replace(_to_step(heard), wants_more=True) if is_torn else None


def right_for_the_step(heard: Heard, listener: Listener) -> Facts | None:
    if heard.step_result != "correct" or heard.asks_at_length:
        return None
    working = heard.working
    if (working and working.first_wrong and working.first_wrong.maths) or _goes_on_to_answer(heard, listener):
        return None
    confirmed = working and working.stops_short and all(claim.status is Status.RIGHT for claim in working.claims)
    return replace(_to_step(heard, "correct"), working=working if confirmed else None)


def _goes_on_to_answer(heard: Heard, listener: Listener) -> bool:
    """ "Down, so 4640" gives the word that we asked for, and then a wrong answer where only the last step was left."""
    lesson, rung, judgement = listener.lesson, listener.rung, heard.judgement
    if not (lesson and rung and rung.step.rejects and judgement and judgement.verdict == Verdict.INCORRECT):
        return False
    following = lesson.next_step(lesson.past(rung, listener.work))
    is_concluded = listener.cues.is_all("a_word_and_so", NUMERAL.sub("#", heard.message))
    is_new = not is_only_retold(judgement.value, lesson.question)
    return is_concluded and is_new and following is not None and following.last


def line_of_work(heard: Heard, listener: Listener) -> Facts | None:
    working, work = heard.working, listener.work
    deciding = working.deciding if working and not work.closed else None
    is_ungraded = heard.judgement is not None and heard.judgement.verdict == Verdict.UNGRADED
    is_false = is_ungraded and working is not None and has_false_arithmetic(working)
    if deciding is None or ((heard.is_offered or not heard.stops_short) and not is_false):
        return None
    if deciding.status is Status.ASIDE and not _is_an_aside(heard, listener):
        return None
    is_probed = work.open is not None and work.open.kind == "probe" and heard.step_result == "incorrect"
    if is_probed and deciding.status is Status.WRONG and not (deciding.maths or deciding.diagnosis or deciding.remark):
        return None  # As a wrong reply to our probe, it gets the rule.
    # "What times itself is 144?" asks about what they have found, and does not find it again.
    found = [line.right for line in work.state.written if isinstance(line, Equation)]
    is_old = isinstance(deciding.maths, Equation) and deciding.maths.right in found and "=" not in heard.message
    if is_old and _is_a_question(heard, listener):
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
        _to_step(heard, result), working=working, own_work=True, diagnosis=deciding.diagnosis, wants_more=wants_more
    )
    if deciding.status is Status.RIGHT and deciding.whole and work.open is None and listener.lesson:
        unfinished = heard.judgement or Judgement(
            Verdict.NEEDS_FORM, read_as=deciding.text, student_value=deciding.text
        )
        judgement = replace(unfinished, verdict=Verdict.NEEDS_FORM)
        return replace(facts, intent=Intent.ANSWER, judgement=judgement)
    return facts


def _is_a_guess(heard: Heard, listener: Listener) -> bool:
    """ "Isn't it 2 tiles in a square meter?" has a number so small that some true sum makes it by chance."""
    lines = (claim.maths for claim in heard.working.claims) if heard.working else ()
    is_small = any(isinstance(line, Equation) and evaluate(line.right) in MET_BY_CHANCE for line in lines)
    is_inferred = len(NUMERAL.findall(heard.message)) < _A_PAIR and "=" not in heard.message
    return is_small and is_inferred and listener.cues.starts("wondering", heard.message)


def _is_an_aside(heard: Heard, listener: Listener) -> bool:
    """A claim that we cannot place may yet be a question, a known wrong answer or a wrong reply to the step."""
    deciding, judgement = heard.working.deciding if heard.working else None, heard.judgement
    is_known = deciding is not None and (deciding.true or deciding.remark is not None)
    wonders = judgement is None and listener.cues.starts("wondering", heard.message)
    if not deciding or ((wonders or heard.triage.intent in (*ASKING, Intent.OFF_TOPIC)) and not is_known):
        return False
    if judgement and judgement.verdict == Verdict.UNREADABLE and not deciding.true:
        return False
    # "25% + 10% = 35%" only splits a number of the problem up.
    is_a_sum = deciding.true and isinstance(deciding.maths, Equation) and isinstance(deciding.maths.left, Add)
    is_split = is_a_sum and len(NUMERAL.findall(heard.message)) == _A_PAIR + 1
    comes_back = (
        is_split and judgement and listener.lesson and is_only_retold(judgement.value, listener.lesson.question)
    )
    if judgement and judgement.verdict == Verdict.INCORRECT and not (deciding.move or comes_back):
        tried = replace(attempt(heard.message, judgement, None, listener), working=heard.working)
        on_the_way = deciding.whole or (tried.diagnosis is not None and tried.diagnosis.stops_short)
        if _is_a_known_error(tried) and not on_the_way:
            return False
    is_an_unread_sum = deciding.maths is None and not deciding.move and len(NUMERAL.findall(deciding.text)) > _A_PAIR
    if heard.step_result != "incorrect" or is_an_unread_sum:
        return True
    return deciding.true and (deciding.move is None or listener.says("sides", heard.message))


def right_for_a_step_ahead(heard: Heard, listener: Listener) -> Facts | None:
    """A probe may set a student going. What they then find on the way is no new try at the answer."""
    lesson, work, judgement = listener.lesson, listener.work, heard.judgement
    if lesson is None or work.closed or work.open is None or work.open.kind != "probe":
        return None
    if judgement and (judgement.declared or judgement.read_as in work.tried or lesson.known_error(judgement)):
        return None
    if (heard.working and heard.working.first_wrong) or heard.asks_at_length:
        return None
    if judgement and (cause := attempt(heard.message, judgement, None, listener).diagnosis) and not cause.stops_short:
        return None
    if not NUMERAL.search(heard.message):
        due = lesson.next_step(work)
        in_a_word = due and not due.last and due.step.rejects and due.step.expected not in work.open.step.rejects
        is_right = due and in_a_word and judge_step(heard.message, due.step, lesson.question) == "correct"
        return replace(_to_step(heard, "correct"), steps_ahead=1) if is_right else None
    # A wrong number for the probe could by chance be that of a later step.
    size = rational(judgement.value) if judgement else None
    is_telling = size is not None and abs(size) > _SMALL and not is_near_the_step(heard.message, listener)
    reach = 1 if NUMERAL.search(work.open.step.expected or "") and not is_telling else None
    for count, step in enumerate(islice(lesson.steps_left(work), reach), start=1):
        is_numeric = any(map(str.isdigit, step.expected or "")) and not lesson.expects_key(step)
        if is_numeric and judge_step(heard.message, step, lesson.question) == "correct":
            return replace(_to_step(heard, "correct"), steps_ahead=count)
    return None


def mends_their_line(heard: Heard, listener: Listener) -> Facts | None:
    """After "3 squared is 6", a 9 puts that right, whatever we asked about it."""
    lesson, work = listener.lesson, listener.work
    is_probing = work.open is not None and work.open.kind == "probe" and heard.step_result != "correct"
    step = open_steps.mend(work.slip, lesson) if lesson and work.slip and is_probing else None
    if lesson and step and judge_step(heard.message, step, lesson.question) == "correct":
        return replace(_to_step(heard, "correct"), mends=True)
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
        return replace(_to_step(heard), late=True)
    return None


def near_miss_of_the_step(heard: Heard, listener: Listener) -> Facts | None:
    rung, judgement = listener.rung, heard.judgement
    helped_with_it = listener.work.help_requests > 0 and rung is not None and not rung.last
    if helped_with_it and judgement and not judgement.declared and is_near_the_step(heard.message, listener):
        return wrong_for_the_step(heard, listener)
    return None


def attempt_at_the_problem(heard: Heard, listener: Listener) -> Facts | None:
    judgement, work, asked = heard.judgement, listener.work, listener.work.open
    if judgement is None or (judgement.verdict == Verdict.CORRECT and asked):
        return None
    facts = attempt(heard.message, judgement, heard.working, listener)
    on_the_way = not heard.is_offered
    if on_the_way and listener.says("stuck_there", heard.message):
        return None  # The number is where they are stuck.
    if heard.step_result == "correct" and _goes_on_to_answer(heard, listener):
        return replace(facts, steps_ahead=1)
    if heard.offer is Offer.AS_A_WHOLE:
        return replace(facts, working=None)
    if judgement.declared or (asked is None and not (on_the_way and judgement.verdict == Verdict.INCORRECT)):
        return facts
    if asked is None:
        return facts if _is_a_known_error(facts) else None
    if asked.kind in ("check", "easier"):
        # They have gone back to their problem if it is the key's value, or fits no reply to ours.
        is_no_reply = heard.step_result is None and heard.is_offered and judgement.verdict == Verdict.INCORRECT
        return facts if judgement.verdict == Verdict.NEEDS_FORM or is_no_reply else None
    if _is_a_known_error(facts) if on_the_way else facts.error or facts.diagnosis:
        return None if asked.kind == "mend" and not heard.working else facts
    if on_the_way:
        return None
    if (listener.rung and listener.rung.last) or (heard.working and any(claim.final for claim in heard.working.claims)):
        return facts
    if judgement.verdict == Verdict.UNGRADED:
        return facts if asked.step.expected is None and not words(heard.message) else None
    if judgement.verdict != Verdict.INCORRECT:
        # Several numbers are a fair reply to a hint that asks what they know.
        return facts if asked.step.expected is not None or judgement.verdict == Verdict.NEEDS_FORM else None
    is_for_the_end = asked.kind == "proposed" and judgement.close  # They have passed a model's question by.
    return None if (work.help_requests or asked.kind == "mend") and not is_for_the_end else facts


def _is_a_known_error(facts: Facts) -> bool:
    """For a value that was not offered as the answer. Any step leaves some number out, so that needs their sum."""
    is_shown = any(claim.true for claim in facts.claims)
    return facts.error is not None or (facts.diagnosis is not None and (is_shown or not facts.diagnosis.fits_any_step))


def wrong_for_the_step(heard: Heard, listener: Listener) -> Facts | None:
    triage = heard.triage
    replied = triage.intent in (Intent.ANSWER, Intent.STEP_ANSWER) or triage.cue in (Cue.YES, Cue.NO)
    # "Factor" asks what a factor is, unless we have just asked "a factor or a multiple?".
    replied = replied or (listener.work.open is not None and heard.message.lower() in listener.work.open.step.rejects)
    missed = heard.step_result == "incorrect" and (replied or (heard.short and not triage.sure))
    if not missed and not (heard.step_result is None and _is_stray_word(heard, listener)):
        return None
    if not listener.step_was_asked:
        return replace(_to_step(heard), unasked=True)
    return _to_step(heard, "incorrect")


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
    is_only_that = is_one_idea(heard.message, listener.language)
    if due and not due.last and is_only_that and judge_step(heard.message, due.step, lesson.question) == "correct":
        return _to_step(heard, "correct")
    return None


def words_about_the_problem(heard: Heard, listener: Listener) -> Facts | None:
    triage = heard.triage
    taken_for_chat = triage.intent == Intent.OFF_TOPIC and triage.cue == Cue.NONE
    is_about_it = taken_for_chat and listener.lesson is not None and listener.is_about_the_problem(heard.message)
    if triage.cue == Cue.OKAY and listener.work.slip and not heard.short:  # "Oh, I took too much."
        is_about_it = listener.says("looking_back", heard.message)
    is_talk = triage.intent in (Intent.STEP_ANSWER, Intent.EXPLANATION) or is_about_it
    if (is_talk or (heard.judgement and not heard.is_offered)) and not listener.solved and _asks(heard, listener):
        return replace(_to_step(heard), wants_more=True)
    if heard.judgement:
        return _to_step(heard)
    ends_at = heard.working.ends_at if heard.working and not (listener.work.open or listener.work.closed) else None
    if (
        ends_at
        and is_literal(ends_at)
        and (triage.intent == Intent.STEP_ANSWER or is_about_it)
        and not heard.stops_short
        and not (listener.lesson and is_only_retold(Number(ends_at), listener.lesson.question))
    ):
        return replace(_to_step(heard), unplaced=ends_at)
    if is_about_it:
        return replace(_to_step(heard), intent=Intent.EXPLANATION if listener.solved else Intent.STEP_ANSWER)
    return None


def _asks(heard: Heard, listener: Listener) -> bool:
    if listener.cues.starts("wondering", heard.message):
        return True
    is_stuck = not heard.is_offered and listener.says("stuck_there", heard.message)
    return is_stuck or (heard.judgement is None and _is_a_question(heard, listener))


def _is_a_question(heard: Heard, listener: Listener) -> bool:
    opens_so = Cues(listener.language, "requests").starts("question_words", heard.message)
    return (opens_so or "?" in heard.message) and listener.says("questioning", heard.message)


READINGS: tuple[Reading, ...] = (
    disclosure,
    reply_to_our_guess,
    asks_what_was_wrong,
    reads_the_problem_back,
    accounts_for_the_slip,
    final_answer,
    stops_early,
    loses_heart,
    names_their_own_way,
    asks_how,
    question_about_the_maths,
    asks_which,
    right_for_the_step,
    line_of_work,
    mends_their_line,
    right_for_a_step_ahead,
    right_for_the_last_probe,
    near_miss_of_the_step,
    attempt_at_the_problem,
    wrong_for_the_step,
    idea_for_the_next_step,
    words_about_the_problem,
)
