"""The better of the model's words and ours: what it adds is kept, and what it lost of our draft is put back."""

import re
from functools import cache
from itertools import compress, takewhile

from problems.language.cues import Cues, in_sentences, words
from problems.language.pack import Language
from problems.maths.checking.find import mentions
from problems.maths.core.write import write
from problems.maths.working import terms
from problems.maths.working.content import told_in
from problems.maths.working.drafts import as_said
from prompts.models import Category
from prompts.wording import lines
from tutoring.course.grounding.search import index
from tutoring.turn.dialogue import Move, Scene, ladder
from tutoring.turn.lesson import Lesson
from tutoring.turn.triage.labels import Intent
from tutoring.wording.guard import MAX_SENTENCES
from tutoring.wording.inventions import invents_a_number
from tutoring.wording.methods import is_the_right_move
from tutoring.wording.orphans import leans_back
from tutoring.wording.reading import (
    WORDS_OF_TEACHING,
    before_asking,
    is_question,
    is_slight,
    is_task,
    last_task,
    numbers,
    statements,
    without,
)
from tutoring.wording.relevance import asks, says, sets_more_work, shared_words

# A question with this share of our words is ours. One with fewer, but with this many, is a loose copy.
_FAITHFUL, _WORDS_OF_A_COPY = 2 / 3, 3
_BLANK = re.compile(r"\?[^\s\w]*\d+")
_HALF = 1 / 2  # Of the words of a sentence that has been said, in other words.


def joined(reply: str, scene: Scene, move: Move) -> str:
    """`reply` within four sentences that end on something to do. Empty if it adds nothing to our own words."""
    said, cues = list(dict.fromkeys(in_sentences(reply))), Cues(scene.language, "guard", well_spelt=True)
    parts = _taught(said, scene, move, cues) if move.open_ended else _reworded(said, scene, move, cues)
    return "".join(part if part[-1].isspace() else f"{part} " for part in parts).strip()


def _taught(said: list[str], scene: Scene, move: Move, cues: Cues) -> list[str]:
    """Its explanation, and its own question if that may stand; or else the one of ours that is waiting."""
    at = last_task(said, cues)
    has_a_pointer = move.work.open is None and move.work.pointers != scene.work.pointers
    waiting = move if has_a_pointer else ladder.hand_back(scene.lesson, move.work, scene.voice)
    ours = in_sentences(waiting.body)[-2:]
    is_answered = at is not None and any(numbers(each) and not is_task(each, cues) for each in said[at + 1 :])
    if is_answered and move.work.open and len(said) < MAX_SENTENCES:
        return [*said, *ours[len(said) - MAX_SENTENCES :]]  # Its question was part of an example.
    if at is not None and (not move.work.closed or _is_offer(said[at], move, cues)):
        if len(said) <= MAX_SENTENCES:
            return said
        told = [each for each in said[:at] if not is_slight(each)]
        # A meaning comes first in an answer to a question. Otherwise its question leans on the last that it said.
        if move.category != Category.CONCEPTUAL_QUESTION and numbers("".join(told)):
            return [*told[:1], *told[1:][2 - MAX_SENTENCES :], said[at]]
        if not is_slight(said[at]):
            return [*told[: MAX_SENTENCES - 1], said[at]]
    told = statements(said, cues) if move.work.closed else before_asking(said)
    # Our question may do without its lead-up, where an example would otherwise lose its end.
    ours = ours[-1:] if len(told) == MAX_SENTENCES - 1 and move.work.open and numbers(ours[-1]) else ours
    return [*told[: MAX_SENTENCES - len(ours)], *ours] if told else []


def _reworded(written: list[str], scene: Scene, move: Move, cues: Cues) -> list[str]:
    points, closing = _parts_of_draft(scene, move)
    had = _numbers_and_parts(_in_front_of_them(scene, move))
    is_leading = move.stance == "right" and not (move.work.open or move.work.closed)
    if is_leading and not numbers("".join(statements(written, cues))) <= had:
        return []  # It is a hint, for a student who has asked for none.
    if (move.work.open and _miscopies(written, closing, had)) or _misreports(written, had, move, cues):
        return []
    if _answers_with_their_mistake(written, closing, move, cues) or _works_it_for_them(written, had, scene):
        return []
    if move.stance == "right" and move.work.closed and not move.work.offer:  # It is they who are to say how.
        written = [each for each in written if not _shows_working(each, scene)]
    if move.work.open and not move.concept and invents_a_number(written, _all_so_far(scene, move), cues):
        return []
    # What follows the move that we are about to ask for goes on from it.
    in_time = takewhile(lambda each: not _makes_the_choice(each, move, cues), written)
    unspoilt = (each for each in in_time if not (_spoils(each, move, had, scene.language) or _garbles(each, move)))
    said = [each for each in unspoilt if not _presumes(each, scene.lesson, move, cues)]
    copy = _copy_of(closing[-1], said, cues) if move.work.open else None
    if copy is not None and not says(said[copy], closing[-1], share=_FAITHFUL):
        at = None
    elif copy is not None and _is_faithful("".join(said[: copy + 1]), " ".join(closing), cues):
        at = copy
    else:  # Our question with nothing before it has only lost what set it up.
        at = None if copy == 0 else _own_question(said, closing, had, move, cues)
    if at is not None:
        told = [each for each in said[:at] if not is_question(each) or len(said) <= MAX_SENTENCES]
        closing = [said[at], *(each for each in said[at + 1 : at + 2] if cues.starts("reminder", each))]
    else:
        # What it tells them to do is on the way to its question, and so stays only if that was ours.
        told = statements(said, cues) if copy is None else before_asking(said[:copy])
        if not told and copy is None and _is_its_own_way(written, scene, move, cues):
            return written
        if copy is None and _is_beside_the_step(told, scene, move):
            return []
        told, closing = _said_once(told, closing, cues)
        is_a_remark = last_task(written, cues) is None and len(words(" ".join(told))) < WORDS_OF_TEACHING
        if is_a_remark and not move.work.closed:
            return []
    lost = _lost(points, told, closing, move, cues)
    room = max(0, MAX_SENTENCES - len(lost) - len(closing))
    told = [each for each in told if len(told) <= room or not is_slight(each)]
    if len(told) > room:  # What is cut may be what made one of our points.
        lost = _lost(points, told[:room], closing, move, cues)
        told = told[: max(0, MAX_SENTENCES - len(lost) - len(closing))]
    if not told and (at is None or len(lost) + len(closing) > MAX_SENTENCES):
        return []
    # Our example follows its explanation, unless that leads into its own question. What went wrong comes first.
    has_example = at is None and any(map(numbers, lost))
    after = [point for point in lost if has_example and not cues.starts("supposing", point)]
    first = 1 if told and (is_slight(told[0]) or leans_back(told[0], cues)) else 0
    return [*told[:first], *(point for point in lost if point not in after), *told[first:], *after, *closing]


def _parts_of_draft(scene: Scene, move: Move) -> tuple[list[str], list[str]]:
    """The points that it makes, and then its question with the sentences that set that up."""
    draft = in_sentences(move.body)
    waiting = move.work.open.asked if move.work.open else scene.lesson.ask if scene.lesson else ""
    asked = [each.strip() for each in in_sentences(waiting)]
    start = next((at for at, each in enumerate(draft) if any(part in each for part in asked)), len(draft) - 1)
    return draft[:start], draft[start:]


def _said_once(told: list[str], closing: list[str], cues: Cues) -> tuple[list[str], list[str]]:
    """Where both set our question up, the model's words do, unless it hangs on ours, as "What does it make?" does."""
    *setting_up, question = closing
    text = " ".join(told)
    # "Add the hundredths" is what makes sense of "What is 0 + 5?".
    is_needed = [is_task(ours, cues) or not says(text, ours, share=_HALF) for ours in setting_up]
    shorter = [*compress(setting_up, is_needed), question]
    stands_alone = numbers(question) or not numbers(" ".join(setting_up))
    if shorter != closing and stands_alone and asks(" ".join((text, *shorter)), " ".join(closing), cues.language):
        return told, shorter
    return without(told, lambda each: any(_repeats(each, ours, cues) for ours in setting_up), cues), closing


def _shows_working(sentence: str, scene: Scene) -> bool:
    """A check is none: it comes back to a number of the problem."""
    _, sign, result = sentence.rpartition("=")
    return bool(sign) and not numbers(result) <= numbers(scene.lesson.question.text if scene.lesson else "")


def _is_beside_the_step(told: list[str], scene: Scene, move: Move) -> bool:
    """Asked only for help, it speaks of something that is neither in our step nor in the problem."""
    text = " ".join(told)
    is_a_plea = scene.facts.intent == Intent.HELP and move.work.open is not None and not scene.facts.cue
    is_about_it = shared_words(text, _in_front_of_them(scene, move)) or numbers(text)
    return is_a_plea and bool(index(scene.language).named_in(text)) and not is_about_it


def _lost(points: list[str], told: list[str], closing: list[str], move: Move, cues: Cues) -> list[str]:
    """A stock phrase gives way to a sentence of the model's, and a note to an explanation with an example."""
    text = " ".join(told)
    if move.concept and len(words(text)) >= WORDS_OF_TEACHING and (numbers(text) or cues.within("likening", text)):
        return []
    lost: list[str] = []
    shown_by_the_next = False  # "We can check it by working backwards" goes with the sum after it.
    for point in reversed(points):
        if numbers(point):
            is_made = shown_by_the_next = says(" ".join((*told, *closing)), point)
        elif cues.within("adult", point):
            is_made = cues.within("adult", text)
        elif point.strip() in _stock_phrases(cues.language):
            is_made = not all(map(is_slight, told))
        elif cues.starts("supposing", point):
            is_made = says(text, point) or any(cues.starts("their_doing", each) for each in told)
        else:
            is_made = shown_by_the_next or says(text, point, share=_HALF)
        if not is_made:
            lost.insert(0, point)
    return lost


def _copy_of(question: str, said: list[str], cues: Cues) -> int | None:
    """Where it puts our question, however loosely."""
    for at, each in reversed(list(enumerate(said))):
        is_like = says(each, question, share=_FAITHFUL) or len(shared_words(each, question)) >= _WORDS_OF_A_COPY
        if is_like and is_task(each, cues) and not cues.starts("reminder", each):
            return at
    return None


def _miscopies(written: list[str], closing: list[str], had: set[str]) -> bool:
    """It asks our step with one number changed, so what leads up to that explains some other sum."""
    ours = numbers(" ".join(closing))
    asked = (numbers(each) for each in written if is_question(each))
    return len(ours) > 1 and any(len(ours - its) == len(its - ours) == len(its - had) == 1 for its in asked)


def _misreports(written: list[str], had: set[str], move: Move, cues: Cues) -> bool:
    """It goes through their wrong answer with a number that nobody has: "And then you got 11"."""
    reports = (each for each in written if cues.starts("reporting", each) and "=" not in each)
    return move.stance == "wrong" and not numbers("".join(reports)) <= had


def _answers_with_their_mistake(written: list[str], closing: list[str], move: Move, cues: Cues) -> bool:
    """ "45 is the amount for 1% of $60", where 45 was their answer and 1% of 60 is what we ask."""
    asked, tried = numbers(closing[-1]), set(move.work.tried[-1:])
    is_telling = move.stance == "wrong" and len(asked) > 1 and not tried <= asked
    return is_telling and any("=" not in each and asked | tried <= numbers(each) for each in statements(written, cues))


def _works_it_for_them(written: list[str], had: set[str], scene: Scene) -> bool:
    """Asked for the answer, it gives way and does one sum after another."""
    worked = [each for each in written if "=" in each and not numbers(each) <= had]
    return scene.facts.intent == Intent.ANSWER_REQUEST and len(worked) > 1


def _is_faithful(text: str, ours: str, cues: Cues) -> bool:
    return says(text, ours, share=_FAITHFUL) and asks(text, ours, cues.language)


def _own_question(said: list[str], closing: list[str], had: set[str], move: Move, cues: Cues) -> int | None:
    if move.work.closed and any(sets_more_work(each, move.body, cues) for each in said if is_task(each, cues)):
        return None
    own = last_task(said, cues)
    if own == 0 and cues.starts("contrast", said[0]):  # It leans on a sentence that was cut.
        return None
    is_set_up = bool(own and cues.starts("picturing", said[own - 1])) and _is_probing(move)
    return own if own is not None and (is_set_up or _may_ask(said[own], closing, had, move, cues)) else None


def _is_probing(move: Move) -> bool:
    return move.stance == "wrong" and move.work.waiting("probe") is not None


def _may_ask(question: str, closing: list[str], had: set[str], move: Move, cues: Cues) -> bool:
    """Whether a question of the model's own may take the place of ours. A step's may not: its reply is marked."""
    work = move.work
    if work.closed:
        return _is_offer(question, move, cues) or (not work.offer and cues.within("afterwards", question))
    if work.open is None:
        return numbers(" ".join(closing)) <= numbers(question) <= had
    is_ours_too = not told_in(question, cues.language).isdisjoint(told_in(move.words, cues.language))
    return _is_probing(move) and bool(
        numbers(question) & had or (is_ours_too and index(cues.language).named_in(question))
    )


def _is_its_own_way(written: list[str], scene: Scene, move: Move, cues: Cues) -> bool:
    """A concrete turn that cannot be joined to ours stands whole, unless it orders a calculation that we did not."""
    text = "".join(written)
    orders = any(numbers(each) and "=" not in each and is_task(each, cues) for each in before_asking(written))
    presumes = any(_presumes(each, scene.lesson, move, cues) for each in written)
    if orders or presumes or move.work.closed or move.category == Category.OFF_TOPIC:
        return False
    if move.work.waiting("mend") and "=" not in text:
        return False  # A false line is met with a sum.
    is_brief = all(len(words(each)) < WORDS_OF_TEACHING for each in written)
    if is_brief and all(map(is_slight, before_asking(written))):
        return False  # It only asks, where ours would also have helped.
    # "Now subtract what is left" names an idea, and is vaguer than a step that has its numbers.
    is_as_concrete = not (move.work.open and numbers(move.work.open.asked))
    return bool(numbers(text) or (is_as_concrete and index(cues.language).named_in(text)))


def _spoils(sentence: str, move: Move, had: set[str], language: Language) -> bool:
    """It holds the number that our step is about to ask for."""
    wanted = numbers(move.work.open.step.expected or "") if move.work.open else set()
    in_words = {write(each.value) for each in mentions(sentence, language)} - {"1"}  # "One" is mostly a pronoun.
    return not wanted <= had and wanted <= _numbers_and_parts(sentence) | in_words


def _garbles(sentence: str, move: Move) -> bool:
    """It has a blank to fill, as in ?/12, that is not one of ours."""
    return any(blank not in move.words for blank in _BLANK.findall(sentence))


def _makes_the_choice(sentence: str, move: Move, cues: Cues) -> bool:
    """ "You add 12 to both sides", where our step asks whether to add or subtract."""
    step = rung.step if (rung := move.work.waiting("rung")) else None
    if not (step and step.rejects and step.expected) or is_question(sentence) or not numbers(sentence):
        return False
    text = terms.plain(sentence)
    return bool(terms.spot((step.expected, *step.accepts), text)) and not cues.starts("their_doing", sentence)


def _presumes(sentence: str, lesson: Lesson | None, move: Move, cues: Cues) -> bool:
    """It tells them what they did where nobody knows that, or credits them with the move that they missed."""
    work = move.work
    if not cues.starts("their_doing", sentence):
        return False
    if work.slip and (work.slip.cause or work.slip.listed or move.diagnosis):
        is_well_done = cues.within("rightly", sentence) and bool(shared_words(sentence, move.body))
        is_credit = is_well_done or cues.starts("achieving", sentence)
        return is_credit or (lesson is not None and is_the_right_move(sentence, lesson.reading, work.state))
    return not work.offer if work.closed else move.stance == "wrong" or work.slip is not None


def _is_offer(question: str, move: Move, cues: Cues) -> bool:
    return cues.within("offering", question) and numbers(question) <= numbers(move.body)


def _repeats(sentence: str, ours: str, cues: Cues) -> bool:
    shared = shared_words(sentence, ours)
    is_garbled = len(shared) >= _WORDS_OF_A_COPY and not numbers(sentence) <= numbers(ours)
    starts_alike = " ".join(words(ours)[:_WORDS_OF_A_COPY]) in " ".join(words(sentence)[: _WORDS_OF_A_COPY + 1])
    return is_garbled or starts_alike or (bool(shared) and not is_task(ours, cues) and says(sentence, ours))


def _in_front_of_them(scene: Scene, move: Move) -> str:
    return f"{scene.lesson.question.text if scene.lesson else ''} {scene.facts.message} {move.words}"


def _all_so_far(scene: Scene, move: Move) -> str:
    lines = (as_said(line, scene.language) for line in scene.work.state.written)
    return ". ".join((_in_front_of_them(scene, move), *lines, *scene.work.tried))


def _numbers_and_parts(text: str) -> set[str]:
    """With the tops and bottoms of fractions."""
    return numbers(text) | numbers(text.replace("/", " "))


@cache
def _stock_phrases(language: Language) -> frozenset[str]:
    variants = (language.gettext(variant) for each in lines().values() for variant in each)
    return frozenset(sentence.strip() for variant in variants for sentence in in_sentences(variant))
