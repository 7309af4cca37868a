"""Everything that can be found out about a message, before any of it is weighed."""

from dataclasses import dataclass, replace
from functools import partial

from problems.language.cues import words
from problems.language.phrases import NUMERAL
from problems.maths.checking.find import mentions
from problems.maths.checking.judge import Judgement, Verdict
from problems.maths.checking.question import understand
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.answering import Offer, Standing, is_labelled, offer_in
from problems.maths.working.assessing import follow
from problems.maths.working.content import last_question, told_in
from problems.maths.working.full_answers import answer_in
from problems.maths.working.ideas import is_a_plan
from problems.maths.working.overlooked import answer_among_words, may_be_misread, overlooked
from problems.maths.working.position import Working
from problems.maths.working.remarks import is_a_remark
from problems.maths.working.replies import judge_step
from problems.maths.working.shorthand import in_whole_money, spelled_out
from problems.maths.working.state import State
from problems.maths.working.topic import Status
from tutoring.turn.lesson import Lesson
from tutoring.turn.listener import SHORT_REPLY, Listener
from tutoring.turn.redaction import without_contacts
from tutoring.turn.stopwatch import Stopwatch
from tutoring.turn.triage import classify
from tutoring.turn.triage.labels import Cue, Intent, Triage

SURE = 0.8
ASKING = (Intent.HELP, Intent.ANSWER_REQUEST, Intent.CONCEPT_QUESTION)
HAS_THE_KEY = (Verdict.CORRECT, Verdict.NEEDS_FORM)
_LIKELY = 0.5
_MET_EVERYWHERE = 20  # Up to this, a number is likely to stand somewhere in any working.
_SHORT_DECLARATION = 6  # words


@dataclass(frozen=True)
class Heard:
    """`judgement` is the verdict on the message as a final answer, if it may be offered as one."""

    message: str
    triage: Triage
    judgement: Judgement | None
    step_result: str | None
    working: Working | None
    offer: Offer | None
    has_a_question: bool = True

    @property
    def is_offered(self) -> bool:
        return self.offer in (Offer.ANSWER, Offer.AS_A_WHOLE)

    @property
    def short(self) -> bool:
        return len(words(self.message)) <= SHORT_REPLY

    @property
    def asks_at_length(self) -> bool:
        """A word in such a question is no reply to a step."""
        return self.triage.intent in ASKING and not self.short and self.has_a_question

    @property
    def stops_short(self) -> bool:
        return self.working is not None and self.working.stops_short


def hear(message: str, listener: Listener, watch: Stopwatch) -> Heard:
    lesson = listener.lesson
    with watch("verification"):
        written = spelled_out(message, lesson.question, listener.work.state) if lesson else message
        judgement = lesson.judge(written) if lesson else None
        plain = without_contacts(written)
        if lesson and judgement and judgement.verdict != Verdict.CORRECT and plain != written:
            message, written, judgement = without_contacts(message), plain, lesson.judge(plain)
        step_result = _step_result(written, listener)
        working = _working(plain, listener, answers_step=step_result == "correct")
        if working and _proves_nothing(plain, working, step_result, listener):
            working = Working((), listener.work.state)
        working = working if working and working.confirmed else _as_the_model_read(plain, listener) or working
        if lesson:
            judgement, working = _on_a_second_look(plain, judgement, working, step_result, lesson, listener)
        offer = _offer(written, judgement, working, step_result, listener)
        if _is_a_remark(written, judgement, listener):
            step_result = step_result if step_result == "correct" or _before_a_reason(written, listener) else None
            offer = offer if judgement and judgement.verdict in HAS_THE_KEY else Offer.IN_PASSING
        if step_result == "incorrect" and _goes_their_own_way(plain, working, listener):
            step_result = None
        if working and offer is Offer.IN_PASSING:
            judgement, working = None, replace(working, stops_short=True)
    with watch("triage_stage2"):
        triage, kept = _triage(message, judgement, listener)
    if kept is not judgement:
        offer = _offer(written, kept, working, step_result, listener)
    has_a_question = triage.intent in ASKING and (_asks(message, listener) or listener.says("begging", message))
    return Heard(
        message, triage, kept, step_result, working and _in_their_words(working, message), offer, has_a_question
    )


def _in_their_words(working: Working, message: str) -> Working:
    """A claim that we wrote out, or that a model read, is quoted as they typed it."""
    claims = tuple(each if each.text in message else replace(each, text=message) for each in working.claims)
    return replace(working, claims=claims)


def _on_a_second_look(
    message: str,
    judgement: Judgement | None,
    working: Working | None,
    step_result: str | None,
    lesson: Lesson,
    listener: Listener,
) -> tuple[Judgement | None, Working | None]:
    """Where the checker is unsure, their working or our last step may show which value they mean."""
    standing = _standing(lesson, step_result, listener)
    is_open = judgement is None or judgement.confidence < SURE or may_be_misread(message, judgement, lesson.question)
    if working and is_open and (meant := overlooked(message, judgement, working, standing)):
        judgement = lesson.judge(meant)
        if judgement and message.lstrip().startswith(meant) and judgement.verdict == Verdict.INCORRECT:
            judgement = replace(judgement, declared=True)
    # "35, and Tom gets 21" has two numbers. As a reply to our last step it has one, and shows no work.
    is_unclear = judgement is None or judgement.verdict == Verdict.AMBIGUOUS
    key = standing.asked.expected if standing.asked and standing.is_last and standing.step_result == "correct" else None
    ending = lesson.judge(key) if key and is_unclear else None
    return (ending, Working((), listener.work.state)) if ending else (judgement, working)


def _proves_nothing(message: str, working: Working, step_result: str | None, listener: Listener) -> bool:
    """Of what seems right in a message that misses our question."""
    if step_result is None:
        return _only_has_a_number_in_it(message, working, listener)
    missed = step_result == "incorrect"
    return missed and (_is_true_by_chance(message, working, listener) or _only_excuses(message, working, listener))


def _only_has_a_number_in_it(message: str, working: Working, listener: Listener) -> bool:
    """Asked if those left over need a place, "the 2 left over can just get eaten" is no right reply."""
    probe = listener.work.waiting("probe")
    if probe is None or NUMERAL.search(probe.step.expected or "0") or len(words(message)) <= _SHORT_DECLARATION:
        return False
    loose = [claim for claim in working.confirmed if not (claim.maths or claim.move or claim.remark)]
    return len(working.claims) == len(loose) == 1


def _is_true_by_chance(message: str, working: Working, listener: Listener) -> bool:
    """Asked for 5 + 3, a child who says 18 has not gone on to the 9 + 9 of another column."""
    lesson, found = listener.lesson, mentions(message, listener.language)
    size = v.rational(found[0].value) if len(found) == 1 and v.is_plain(found[0].value) else None
    slip = listener.work.slip.line if listener.work.slip else None
    if size is not None and isinstance(slip, t.Equation) and t.evaluate(slip.right) == size:
        return not told_in(message, listener.language)  # It is the very result that we have just faulted.
    if not (lesson and listener.rung and working.confirmed) or size is None:
        return False
    is_alone = not told_in(message, listener.language) and not any(claim.move for claim in working.claims)
    is_telling = abs(size) > _MET_EVERYWHERE and any(claim.maths for claim in working.claims)
    return is_alone and not is_telling and not lesson.leaves_step(listener.work, working.state)


def _only_excuses(message: str, working: Working, listener: Listener) -> bool:
    """ "Add, because of PEMDAS" names a sound method, as the reason for a wrong reply."""
    is_only_named = all(claim.maths is None and claim.status is Status.RIGHT for claim in working.claims)
    return is_only_named and _before_a_reason(message, listener) is not None


def _goes_their_own_way(message: str, working: Working | None, listener: Listener) -> bool:
    """They did not ask for our question, and "the 300 stays" is no reply to it."""
    lesson, asked, work = listener.lesson, listener.work.open, listener.work
    if not (lesson and asked) or work.closed or work.in_exam:
        return False
    if asked.kind == "check":
        working = follow(message, lesson.reading, work.state, under_way=True)
    is_unasked = asked.kind in ("check", "probe") or (asked.kind == "rung" and not work.help_requests)
    return bool(is_unasked and working and is_labelled(message, working, asked.step.question, lesson.question))


def _is_a_remark(message: str, judgement: Judgement | None, listener: Listener) -> bool:
    """A child's first words on a problem are taken for an answer more readily than their reply to ours."""
    lesson, work = listener.lesson, listener.work
    if lesson is None or work.closed or work.in_exam or not (work.open or work.attempts or work.showed_work):
        return False
    return is_a_remark(message, judgement, lesson.question, work.open.asked if work.open else "")


def _before_a_reason(message: str, listener: Listener) -> str | None:
    """ "Less, because it's taken away" replies first, and remarks afterwards."""
    head = (listener.cues.before("giving_a_reason", message) or "").split()
    return head[0].strip(",.") if len(head) == 1 else None


def _offer(
    message: str, judgement: Judgement | None, working: Working | None, step_result: str | None, listener: Listener
) -> Offer | None:
    if judgement is None or listener.lesson is None:
        return None
    return offer_in(message, judgement, working, _standing(listener.lesson, step_result, listener))


def _standing(lesson: Lesson, step_result: str | None, listener: Listener) -> Standing:
    asked, rung = listener.work.open, listener.rung
    begun = listener.work.showed_work or listener.work.unheard or bool(asked or listener.work.unplaced)
    step, is_last = asked.step if asked else None, rung.last if rung else None
    return Standing(lesson.question, begun, step, step_result, is_last)


def _step_result(message: str, listener: Listener) -> str | None:
    asked, lesson = listener.work.open, listener.lesson
    if asked is None or asked.step.expected is None:
        return None
    if asked.step.rejects and listener.cues.is_all("which_of_two", message):
        return None
    question = lesson.question if lesson else understand(asked.step.question, asked.step.expected, listener.language)
    result = judge_step(_reply_in(message, listener) or message, asked.step, question)
    head = None if result else _before_a_reason(message, listener)
    return judge_step(head, asked.step, question) if head and head.isalpha() else result


def _reply_in(message: str, listener: Listener) -> str | None:
    """The value of a reply in a whole sentence, which says our question again before it answers."""
    step = listener.work.open.step if listener.work.open else None
    if not (step and step.expected and listener.says("copula", message) and NUMERAL.search(step.expected)):
        return None
    return answer_in(message, understand(last_question(step.question), step.expected, listener.language))


def _working(message: str, listener: Listener, *, answers_step: bool = False) -> Working | None:
    lesson, work = listener.lesson, listener.work
    if lesson is None or work.in_exam:
        return None
    if work.waiting("check", "easier"):  # They may have gone back to their own problem, which their words must show.
        goes_back = not (work.closed or answers_step)
        working = follow(message, lesson.reading, work.state, under_way=True) if goes_back else None
        return working if working and _is_plainly_theirs(message, working, lesson) else None
    if work.closed:
        return follow(message, lesson.reading, State())
    if answer_in(message, lesson.question):
        return Working((), work.state)
    if answers_step and _reply_in(message, listener):
        return Working((), work.state, stops_short=True)
    draft = listener.due.draft if listener.due else None
    under_way = work.showed_work or work.unheard or listener.rung is not None
    followed = partial(
        follow, reading=lesson.reading, state=work.state, under_way=under_way, verb=draft.verb if draft else ""
    )
    working = followed(message)
    # "2.35 and 80p is 3.15" is false, and "2 cost 90p" unclear, only until the pence are made pounds.
    is_unplaced = working.stops_short and not working.confirmed
    in_pounds = in_whole_money(message, lesson.question) if working.first_wrong or is_unplaced else message
    again = working if in_pounds == message else followed(in_pounds)
    is_better = again.claims and not again.first_wrong and (working.first_wrong or again.confirmed)
    return again if is_better else working


def _is_plainly_theirs(message: str, working: Working, lesson: Lesson) -> bool:
    """Right work, the key in words, or a false line about a part of their own problem."""
    if working.claims and len(working.confirmed) == len(working.claims):
        return True
    slip, line = working.first_wrong.maths if working.first_wrong else None, lesson.reading.line
    if isinstance(slip, t.Equation) and line and t.children(slip.left) and slip.left in t.walk(line):
        return True
    ending = answer_among_words(message, working, lesson.question)
    return bool(ending and (judgement := lesson.judge(ending)) and judgement.verdict == Verdict.CORRECT)


def _as_the_model_read(message: str, listener: Listener) -> Working | None:
    """A model's reading can confirm work whose result the student gave. It is never grounds for blame."""
    claim = listener.opinion.claim if listener.opinion else ""
    working = _working(claim, listener) if claim else None
    if not (working and working.stops_short and working.claims and len(working.confirmed) == len(working.claims)):
        return None
    said = {t.evaluate(tree) for found in mentions(message, listener.language) for tree in v.trees_in(found.value)}
    results = [each.maths.right if isinstance(each.maths, t.Equation) else None for each in working.claims]
    return working if all(result and t.evaluate(result) in said - {None} for result in results) else None


def _triage(message: str, judgement: Judgement | None, listener: Listener) -> tuple[Triage, Judgement | None]:
    """What the message is, and its judgement if it is an answer."""
    lesson = listener.lesson
    if judgement and judgement.confidence >= SURE and not _tells_method(message, judgement, listener):
        return Triage(Intent.ANSWER, confidence=judgement.confidence), judgement
    triage = classify(
        message,
        language=listener.language,
        problem_text=lesson.question.text if lesson else "",
        solved=listener.solved,
        awaiting_reply=listener.work.open is not None,
    )
    works = triage.intent == Intent.ANSWER_REQUEST and NUMERAL.search(message) and not listener.says("begging", message)
    is_a_trial = works and listener.says("is_it_so", message)
    if is_a_trial or (
        (works or triage.intent == Intent.CONCEPT_QUESTION) and _is_a_statement(message, judgement, listener)
    ):
        triage = Triage(Intent.STEP_ANSWER, confidence=triage.confidence, sure=False)
    only_names_an_idea = triage.intent == Intent.CONCEPT_QUESTION and not (triage.sure or _asks(message, listener))
    looks_back = triage.intent == Intent.HELP and listener.cues.starts("accounting", message)
    is_an_account = looks_back and not ("?" in message or listener.says("stuck_there", message))
    if listener.solved and (
        only_names_an_idea or is_an_account or (judgement and triage.intent not in (*ASKING, Intent.SAFETY))
    ):
        return replace(triage, intent=Intent.EXPLANATION, sure=True), None
    if listener.opinion:
        intent, quoted = listener.opinion.intent, listener.opinion.answer
        if intent != Intent.ANSWER:
            return Triage(intent, confidence=SURE), None
        # The model may point at the answer, but only our own reading of the student's own words counts.
        found = judgement or (lesson.judge(quoted) if lesson and quoted in message else None)
        if found:
            return Triage(Intent.ANSWER, confidence=SURE), found
    offered = not triage.sure or triage.intent == Intent.STEP_ANSWER or triage.cue in (Cue.YES, Cue.NO)
    if judgement and judgement.confidence >= _LIKELY and offered and triage.intent != Intent.SAFETY:
        return Triage(Intent.ANSWER, confidence=judgement.confidence, sure=triage.sure), judgement
    return triage, None


def _asks(message: str, listener: Listener) -> bool:
    return "?" in message or listener.says("questioning", message)


def _is_a_statement(message: str, judgement: Judgement | None, listener: Listener) -> bool:
    """ "Top divided by bottom" has the words of a question about fractions, and asks nothing."""
    if listener.lesson is None or listener.work.closed or _asks(message, listener):
        return False
    tells = is_a_plan(message, listener.language) or listener.says("stating", message)
    return judgement is not None or bool(NUMERAL.search(message)) or (len(words(message)) > 2 and tells)


def _tells_method(message: str, judgement: Judgement, listener: Listener) -> bool:
    """Once the problem is solved, anything more than a bare answer is an account of how it was found."""
    return listener.solved and (
        judgement.verdict == Verdict.NEEDS_FORM
        or len(mentions(message, listener.language)) > 1
        or len(words(message)) > (_SHORT_DECLARATION if judgement.declared else SHORT_REPLY)
        or ("=" in message and "=" not in judgement.read_as and not judgement.declared)
    )
