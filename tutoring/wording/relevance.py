"""A model's reply can be true and kind, and still not be the move that it was asked to word."""

from collections.abc import Iterable, Sequence
from functools import cache

from problems.course import graph
from problems.language.cues import Cues, sentences, words
from problems.language.pack import Language, get_language, language_codes
from problems.language.phrases import split
from problems.maths.checking.find import mentions
from tutoring.course.grounding.search import index
from tutoring.wording.guard import cues_for
from tutoring.wording.reading import numbers

# Shorter sentences before a bare "Try again" are a verdict or a filler, and no help.
_WORDS_OF_HELP = 5
# One may be an everyday word: a scale, a mean trick.
_FOREIGN_IDEAS = 2
# So may several, in a reply that works with this many of the problem's numbers: "by a factor of 100, each".
_SHARED_NUMBERS = 2
_FAIR = 1 / 3  # Of our words.
_STEM = 5  # Letters that "divide" and "dividing" share.


def strays(reply: str, *, draft: str, closed: bool, distraction: str, language: Language) -> bool:
    """`draft` is our own wording of the move, and `distraction` the student's message if it was off topic."""
    untimely = ("lost", "withholding" if closed else "moving_on")
    for cues in cues_for(language):
        if any(cues.within(name, reply) and not cues.within(name, draft) for name in untimely):
            return True
    cues = Cues(language, "guard", well_spelt=True)
    if distraction and _could_hurt(reply, draft, cues):
        return True
    return not closed and (_retries_unaided(reply, cues) or _joins_in(reply, distraction, cues))


def asks(reply: str, question: str, language: Language) -> bool:
    """Whether a model's `reply` puts our `question`: all of its numbers and a fair part of its words."""
    wanted = (question[mention.start : mention.end].replace(" ", "") for mention in mentions(question, language))
    return _shares_words(reply, question) and all(number in reply.replace(" ", "") for number in wanted)


def says(reply: str, ours: str, *, share: float = _FAIR) -> bool:
    """Whether `reply` has the numbers of `ours`, in any order, and this share of its words.

    A statement about several numbers is loosely made by those alone.
    """
    wanted = numbers(ours)
    by_numbers = share == _FAIR and len(wanted) >= _SHARED_NUMBERS
    return wanted <= numbers(reply) and (by_numbers or _shares_words(reply, ours, share))


def shared_words(reply: str, ours: str) -> set[str]:
    return _stems(ours) & _stems(reply)


def sets_more_work(reply: str, draft: str, cues: Cues) -> bool:
    """A step of a problem that is already finished."""
    ours = [mention.value for mention in mentions(draft, cues.language)]
    new_numbers = any(mention.value not in ours for mention in mentions(reply, cues.language))
    return new_numbers and not cues.within("afterwards", reply)


def changes_topic(reply: str, *, setting: str, skill_ids: Sequence[str], language: Language) -> bool:
    """Whether most of its ideas are from a strand that the problem, our draft and the student never touch.

    Every strand uses the words of Number, so those do not count.
    """
    skills, notes = graph().skills, index(language)

    def strands(slugs: Iterable[str]) -> list[str]:
        return [skills[slug].strand for slug in slugs if slug in skills]

    if notes.is_outside(reply) and not notes.is_outside(setting):
        return True
    if len(numbers(reply) & numbers(setting)) >= _SHARED_NUMBERS:
        return False
    named = strands(note.skill for note in notes.named_in(reply))
    if len(named) < _FOREIGN_IDEAS:
        return False
    ours = {"Number", *strands(skill_ids), *strands(note.skill for note in notes.named_in(setting))}
    foreign = [strand for strand in named if strand not in ours]
    return len(foreign) >= _FOREIGN_IDEAS and 2 * len(foreign) > len(named)


def _could_hurt(reply: str, draft: str, cues: Cues) -> bool:
    """What we took for chat may be a disclosure. Our draft then names an adult, and does not call it good news."""
    return cues.within("adult", draft) and (not cues.within("adult", reply) or cues.within("delight", reply))


def _shares_words(reply: str, ours: str, share: float = _FAIR) -> bool:
    return len(shared_words(reply, ours)) >= share * len(_stems(ours))


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words(text) if len(word) > 3} - _idle()


@cache
def _idle() -> frozenset[str]:
    """Of every language, since a model may answer in another than the student's."""
    return frozenset(
        word[:_STEM] for code in language_codes() for word in split(get_language(code).lexicon("guard")["idle"])
    )


def _retries_unaided(reply: str, cues: Cues) -> bool:
    said = sentences(reply)
    if "?" in reply or not any(cues.is_all("bare_retry", sentence) for sentence in said):
        return False
    return not any(
        len(words(sentence)) >= _WORDS_OF_HELP
        and not any(cues.within(name, sentence) for name in ("blame", "retry", "waiting"))
        for sentence in said
    )


def _joins_in(reply: str, distraction: str, cues: Cues) -> bool:
    """It ends on the student's other subject, and not on the maths."""
    last = "".join(sentences(reply)[-1:])
    subject = {word for word in words(distraction) if len(word) > 3 and not cues.is_all("asking", word)}
    return bool(subject & set(words(last))) and not (cues.within("on_task", last) or mentions(last, cues.language))
