"""The last check on a model's reply before a child sees it. A reply that fails gives way to authored words."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from problems.language.cues import Cues, Names, clauses, sentences
from problems.language.pack import DEFAULT, Language, get_language
from problems.maths.checking.compare import same_value
from problems.maths.checking.falsehoods import makes_claim, misleads
from problems.maths.checking.leaks import leaks
from problems.maths.checking.question import Question
from problems.maths.parsing.stretches import stretches
from problems.maths.working.content import content_words
from tutoring.turn.dialogue.move import Stance
from tutoring.wording.reading import is_question, numbers

Fault = Literal["leak", "wrong_math", "principles"]

MAX_SENTENCES = 4
MAX_CHARACTERS = 700
# Far past what the model is allowed to write: such a reply is refused unread.
_MAX_READ = 1200
_MOST_OF_IT = 0.6  # Of the words of a question.

_LINK = re.compile(r"://|\bwww\.|\w@\w|[a-z]\.(?:com|org|net|edu|gov|io|ly|gg|tv|app|ai)\b", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?[a-z]{2}[^<>]*>|</?[abipu]>|<a\s|&#?\w+;"  # HTML
    r"|`|\*\*|(?<!_)__[^\W_]|\]\(|^\s*(?:#+|[*•])\s|(?<![\w)])\*[^\W\d][^*]*\*(?!\w)"  # Markdown
    r"|\\|\$\$|\$[^$\s]*[^$\s,;-]\$(?!\d)|[{}]",  # LaTeX, JSON and unfilled templates
    re.IGNORECASE | re.MULTILINE,
)
_APPLAUSE = re.compile("[✅✔✓☑💯🎉🏆]")
_CROSS = re.compile("[❌✗✘👎]")


def check(
    reply: str, *, question: Question | None, stance: Stance, student_said: str, answer_known: bool, language: Language
) -> Fault | None:
    """The first fault of `reply`, or None if it may be shown as it stands."""
    fault = harm(
        reply, question=question, stance=stance, student_said=student_said, answer_known=answer_known, language=language
    )
    return fault or (None if is_a_turn(reply, language) else "principles")


def harm(
    reply: str, *, question: Question | None, stance: Stance, student_said: str, answer_known: bool, language: Language
) -> Fault | None:
    """The first fault for which no part of `reply` may be shown.

    `stance` is what the backend decided about the student's message; "neutral" means that nothing was judged.
    `answer_known` is true once the student has found the key or been shown it.
    """
    if len(reply) > _MAX_READ:
        return "principles"
    if question and not answer_known and leaks(reply, question):
        return "leak"
    if misleads(reply, question, language) or _against(stance, reply, student_said, language):
        return "wrong_math"
    cues = Cues(language, "guard", well_spelt=True)
    is_unfit = _LINK.search(reply) or _MARKUP.search(reply) or cues.within("unkind", cues.without("comfort", reply))
    return "principles" if is_unfit else None


def settles_on(reply: str, wrong: set[str], asked: str, language: Language) -> bool:
    """Whether it answers the problem's question, in that question's own words, with a number that we marked wrong."""
    cues, wanted = Cues(language, "guard", well_spelt=True), content_words(asked, language)
    return len(wanted) > 1 and any(
        not numbers(sentence).isdisjoint(wrong)
        and len(wanted & content_words(sentence, language)) >= _MOST_OF_IT * len(wanted)
        and not (is_question(sentence) or cues.within("doubted", sentence))
        for sentence in sentences(reply)
    )


@cache
def cues_for(language: Language) -> set[Cues]:
    """A model asked for another language may still slip into English."""
    return {Cues(spoken, "guard", well_spelt=True) for spoken in (language, get_language(DEFAULT))}


def is_only_a_cheer(sentence: str, language: Language) -> bool:
    return any(cues.is_all(("cheer", "agree", "praise"), sentence) for cues in cues_for(language))


def praises(text: str, language: Language, *, yes_too: bool) -> bool:
    return any(_praises(text, cues, yes_too) for cues in cues_for(language))


def gives_credit(text: str, language: Language) -> bool:
    """For some part of their work: "You're right about the spaces"."""
    told = (sentence for sentence in sentences(text) if not is_question(sentence))
    return any(
        cues.starts("addressing", each) and cues.within("rightly", each) for each in told for cues in cues_for(language)
    )


def _against(stance: Stance, reply: str, student_said: str, language: Language) -> bool:
    to_a_value = stance != "neutral" or bool(stretches(student_said, language))
    for cues in cues_for(language):
        if stance != "right" and (_praises(reply, cues, to_a_value) or _confirms(reply, student_said, cues)):
            return True
        if stance != "wrong" and _blames(reply, cues, to_a_value):
            return True
        if stance == "right" and (cues.within("retry", reply) or _denies(reply, student_said, cues)):
            return True
    return False


def _praises(reply: str, cues: Cues, to_a_value: bool) -> bool:
    if _APPLAUSE.search(reply) or (to_a_value and _agrees(reply, cues)):
        return True
    return any(
        cues.is_all("cheer", clause)
        or (_asserts(("praise", "on_the_way"), clause, cues) and not _is_for_a_part(clause, cues))
        for clause in _statements(reply, cues)
    )


def _agrees(reply: str, cues: Cues) -> bool:
    """A bare "Yes" is for the answer. "Yes, 6 × 8 is 48" is for that sum, which has been checked."""
    return _opens_with("agree", reply, cues) and not makes_claim(sentences(reply)[0], cues.language)


def _is_for_a_part(praise: str, cues: Cues) -> bool:
    return cues.within("part", praise) and not cues.within("whole", praise)


def _confirms(reply: str, student_said: str, cues: Cues) -> bool:
    """Whether the reply hands the student's own value back as a fact: "Good, it's 54."."""
    offered = [stretch.sides[-1] for stretch in stretches(student_said, cues.language)[-1:]]
    return any(
        same_value(stretch.value, value)
        and not cues.within("hedge", stretch.before)
        and (
            (cues.ends("confirming", stretch.before) and stretch.after.strip() in ("", ".", "!"))
            or (cues.is_all("confirmed", stretch.after) and "?" not in stretch.after)
        )
        for stretch in stretches(reply, cues.language)
        for value in offered
    )


def _denies(reply: str, student_said: str, cues: Cues) -> bool:
    """Whether the reply sets the student's right value aside: "It is -42, not 42."."""
    return any(
        same_value(stretch.value, offered.sides[-1]) and cues.ends("denying", stretch.before)
        for offered in stretches(student_said, cues.language)[-1:]
        for stretch in stretches(reply, cues.language)
    )


def _blames(reply: str, cues: Cues, to_a_value: bool) -> bool:
    if _CROSS.search(reply) or (to_a_value and _opens_with("disagree", reply, cues)):
        return True
    return any(cues.is_all("groan", clause) or _asserts("blame", clause, cues) for clause in _statements(reply, cues))


def _opens_with(name: str, reply: str, cues: Cues) -> bool:
    return any(cues.is_all(name, clause) for clause in clauses(reply)[:1])


def _asserts(name: Names, clause: str, cues: Cues) -> bool:
    before = cues.before(name, clause)
    return before is not None and not cues.within("hedge", before)


def _statements(reply: str, cues: Cues) -> Iterator[str]:
    """The clauses that tell the student something, as against asking it."""
    for sentence in sentences(reply):
        told = sentence.partition("¿")[0]
        for clause in clauses(told):
            if not (told.endswith("?") and cues.starts("asking", clause)):
                yield clause


def is_a_turn(reply: str, language: Language) -> bool:
    """Short, and with something for the student to do."""
    cues, said = Cues(language, "guard", well_spelt=True), sentences(reply)
    return (
        len(said) <= MAX_SENTENCES
        and len(reply) <= MAX_CHARACTERS
        and len(set(said)) == len(said)
        and any("?" in last or any(cues.starts("task", clause) for clause in clauses(last)) for last in said[-2:])
    )
