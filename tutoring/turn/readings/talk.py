"""Messages in words: questions, pleas, plans and remarks."""

from dataclasses import replace

from problems.language.cues import Cues, sentences, words
from problems.language.phrases import NUMERAL
from problems.maths.checking.judge import Verdict
from problems.maths.core.tree import Equation, Inequality, is_literal
from problems.maths.core.values import Number, rational
from problems.maths.working.answering import is_only_retold
from problems.maths.working.bounds import whether_it_counts
from problems.maths.working.claim_reader import claims_in
from problems.maths.working.claims import Equality
from problems.maths.working.content import content_words
from problems.maths.working.drafts import as_said
from problems.maths.working.measurements import converts_units
from problems.maths.working.queries import query_in
from problems.maths.working.remarks import reads_it_back
from problems.maths.working.topic import Status
from tutoring.turn.attempt import attempt
from tutoring.turn.facts import Facts
from tutoring.turn.hearing import ASKING, HAS_THE_KEY, Heard
from tutoring.turn.listener import Listener
from tutoring.turn.readings.common import as_triaged, is_a_question, to_step
from tutoring.turn.triage.labels import Cue, Intent


def disclosure(heard: Heard, _: Listener) -> Facts | None:
    return as_triaged(heard) if heard.triage.intent == Intent.SAFETY else None


def reply_to_our_guess(heard: Heard, listener: Listener) -> Facts | None:
    """We asked whether they meant some idea, or whether a value was their answer."""
    work, lesson, agreed = listener.work, listener.lesson, heard.triage.cue == Cue.YES
    if work.guess and agreed:
        return Facts(work.guess, Intent.CONCEPT_QUESTION)
    if lesson and work.unplaced and (agreed or listener.cues.is_all("is_final", heard.message)):
        judgement = lesson.judge(as_said(work.unplaced, listener.language))
        return attempt(heard.message, judgement, None, listener) if judgement else None
    return to_step(heard) if work.unplaced and heard.triage.cue == Cue.NO and heard.short else None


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


def stops_early(heard: Heard, listener: Listener) -> Facts | None:
    """ "That's it", when we have confirmed a line of theirs and asked for the next."""
    work = listener.work
    is_under_way = listener.lesson and work.showed_work and not (work.closed or work.slip)
    is_asked = work.open is None or (work.open.kind == "rung" and heard.step_result != "correct")
    has_a_right_line = heard.working and heard.working.confirmed and not heard.working.first_wrong
    stops = listener.cues.is_all(("finished", "is_this_it") if has_a_right_line else "finished", heard.message)
    if is_under_way and is_asked and not heard.is_offered and stops:
        return replace(to_step(heard), stops_early=True)
    return None


def wants_a_quicker_way(heard: Heard, listener: Listener) -> Facts | None:
    """One who is filling in a table has done nothing wrong, and our steps are the shorter way that they ask for."""
    work = listener.work
    is_leading = listener.lesson and work.showed_work and not (work.closed or work.open or work.state.done)
    asks = is_leading and not heard.is_offered and listener.says("quicker_way", heard.message)
    return Facts(heard.message, Intent.HELP) if asks else None


def loses_heart(heard: Heard, listener: Listener) -> Facts | None:
    """ "I'm bad at subtraction" names an idea, and is neither a plan nor a question about it."""
    at_work = listener.lesson and not listener.work.closed and not (heard.working and heard.working.claims)
    is_low = at_work and heard.judgement is None and listener.says("discouraged", heard.message)
    return Facts(heard.message, Intent.HELP, Cue.UPSET) if is_low and not heard.step_result else None


def names_their_own_way(heard: Heard, listener: Listener) -> Facts | None:
    """ "Can I count up?" is no plea for help, and no reply to our step."""
    at_work = listener.lesson and not (listener.work.closed or listener.work.in_exam)
    says_more = heard.judgement or heard.step_result == "correct" or (heard.working and heard.working.claims)
    is_lost = listener.says("stuck_there", heard.message)
    if at_work and not (says_more or is_lost) and listener.says(("own_way", "not_done"), heard.message):
        return Facts(heard.message, Intent.STEP_ANSWER, Cue.OWN_WAY)
    return None


def question_about_the_work(heard: Heard, listener: Listener) -> Facts | None:
    """The 12 of "where did 12 come from?" is no reply to a step, and "why divide?" no plan."""
    lesson, work = listener.lesson, listener.work
    if lesson and not work.in_exam and (told := whether_it_counts(heard.message, lesson.question)):
        return Facts(heard.message, Intent.CONCEPT_QUESTION, explanation=told)
    query = query_in(heard.message, listener.language)
    if query is None or "=" in heard.message or heard.triage.cue == Cue.UPSET:
        return None
    if "#" in query.follows or (heard.step_result == "correct" and words(query.follows)):
        return None  # They reply first, and `with_their_question` answers it beside that.
    explanation = listener.explanation_for(query)
    return None if explanation is None else Facts(heard.message, Intent.CONCEPT_QUESTION, explanation=explanation)


def with_their_question(facts: Facts, listener: Listener) -> Facts:
    """ "24, but why do I need that?" """
    is_right = facts.step_result == "correct" or (facts.judgement and facts.judgement.verdict == Verdict.CORRECT)
    query = query_in(facts.message, listener.language) if is_right else None
    return replace(facts, explanation=listener.explanation_for(query)) if query else facts


def question_about_the_maths(heard: Heard, listener: Listener) -> Facts | None:
    """Triage may take a question for a plea or a reply, when it holds a number or the word "answer"."""
    cues, message, triage = Cues(listener.language, "requests"), heard.message, heard.triage
    claims = heard.working.claims if heard.working else ()
    # The 8 of "why do we keep the 8" is no piece of work.
    only_asks = cues.starts("why", message) and "=" not in message and len(claims) < 2
    shows_work = any(claim.status is not Status.ASIDE for claim in claims) and not only_asks
    if cues.within("unit_fact", message) and heard.step_result != "correct":
        return Facts(message, Intent.CONCEPT_QUESTION, confidence=triage.confidence)
    if triage.cue != Cue.NONE or heard.step_result == "correct" or shows_work:
        return None
    asks_why = (
        cues.starts("why", message) and not cues.within("about_us", message) and triage.intent != Intent.OFF_TOPIC
    )
    asks_for_rule = cues.within("the_rule", message) and cues.within("wondering", message)
    asks_for_rule = asks_for_rule or cues.within("which_is_it", message)
    return Facts(message, Intent.CONCEPT_QUESTION, confidence=triage.confidence) if asks_why or asks_for_rule else None


def only_names_a_step(heard: Heard, listener: Listener) -> Facts | None:
    """ "How do I expand?" and "I thought 5 was in the middle" have something right in them, and want no praise."""
    working, cues, message = heard.working, listener.cues, heard.message
    if listener.work.closed or not (working and working.confirmed):
        return None
    if any(isinstance(claim.maths, Equation | Inequality) for claim in working.claims):
        return None
    is_no_reply = heard.step_result != "correct"
    if listener.says("discouraged", message):
        return Facts(message, Intent.HELP, Cue.UPSET)
    is_lost = heard.triage.intent == Intent.HELP and listener.says("stuck_there", cues.without("unable", message))
    if cues.starts("asking_how", message) or (is_lost and is_no_reply):
        return Facts(message, Intent.HELP, working=working)
    return replace(to_step(heard), wants_more=True) if is_no_reply and cues.starts("arguing", message) else None


def asks_how(heard: Heard, listener: Listener) -> Facts | None:
    """ "How do you factor?" has the problem's own order, and "one what?" our own number. Neither is about an idea."""
    lesson, cues, message = listener.lesson, listener.cues, heard.message
    if lesson is None or listener.work.closed:
        return None
    is_its_order = False
    if cues.starts("asking_how", message) and not NUMERAL.search(message):
        order = content_words("".join(words(lesson.question.text)[:1]), listener.language)
        is_its_order = bool(order) and order == content_words(cues.without("asking_how", message), listener.language)
    return Facts(message, Intent.HELP) if is_its_order or cues.is_all("so_many_what", message) else None


def asks_which(heard: Heard, listener: Listener) -> Facts | None:
    """ "Is that 90 or 180?" and "do I add or subtract?" have something right in them, and claim nothing."""
    lesson, working, message = listener.lesson, heard.working, heard.message
    if not (lesson and working) or listener.work.closed or "=" in message:
        return None
    if working.first_wrong:
        is_open = listener.cues.is_all("which_of_two", message) and not working.first_wrong.maths
        return replace(to_step(heard), wants_more=True) if is_open else None
    is_on_the_way = working.confirmed or (working.stops_short and listener.work.showed_work)
    has_two_values = rational(lesson.question.key) is not None and listener.says("torn", message)
    has_two_ways = listener.cues.is_all("which_of_two", message) and not heard.is_offered
    is_torn = (has_two_values or has_two_ways) if is_on_the_way else has_two_ways and heard.triage.intent not in ASKING
    return replace(to_step(heard), wants_more=True) if is_torn else None


def words_about_the_problem(heard: Heard, listener: Listener) -> Facts | None:
    triage = heard.triage
    taken_for_chat = triage.intent == Intent.OFF_TOPIC and triage.cue == Cue.NONE
    is_about_it = taken_for_chat and listener.lesson is not None and listener.is_about_the_problem(heard.message)
    if triage.cue == Cue.OKAY and listener.work.slip and not heard.short:  # "Oh, I took too much."
        is_about_it = listener.says("looking_back", heard.message)
    is_talk = triage.intent in (Intent.STEP_ANSWER, Intent.EXPLANATION) or is_about_it
    if (is_talk or (heard.judgement and not heard.is_offered)) and not listener.solved and _asks(heard, listener):
        return replace(to_step(heard), wants_more=True)
    if heard.judgement:
        return to_step(heard)
    ends_at = heard.working.ends_at if heard.working and not (listener.work.open or listener.work.closed) else None
    if (
        ends_at
        and is_literal(ends_at)
        and (triage.intent == Intent.STEP_ANSWER or is_about_it)
        and not heard.stops_short
        and not (listener.lesson and is_only_retold(Number(ends_at), listener.lesson.question))
    ):
        return replace(to_step(heard), unplaced=ends_at)
    if is_about_it:
        return replace(to_step(heard), intent=Intent.EXPLANATION if listener.solved else Intent.STEP_ANSWER)
    return None


def _asks(heard: Heard, listener: Listener) -> bool:
    if listener.cues.starts("wondering", heard.message):
        return True
    is_stuck = not heard.is_offered and listener.says("stuck_there", heard.message)
    return is_stuck or (heard.judgement is None and is_a_question(heard, listener))
