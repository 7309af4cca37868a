"""An answer given as a whole sentence, as teachers ask for it: "the LCM of 6 and 8 is 24".

The numbers before the verb only say the problem again. They are no rival answers, and they claim no arithmetic.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from problems.language.cues import Cues, sentences, words
from problems.language.pack import Language
from problems.language.phrases import plain
from problems.language.stems import stem
from problems.maths.checking.judge import Verdict, judge
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.content import last_question, told_in, without_maths

_LONGEST = 240  # characters
_WORDS_OF_AN_ANSWER = 4
_MOST_OF_IT = 2 / 3


@lru_cache(maxsize=256)
def answer_in(message: str, question: Question) -> str | None:
    """What follows the verb. It is taken for a wrong answer only where the subject is plainly what was asked."""
    cues = Cues(question.language, "working")
    verbs = cues.spans("copula", message) if len(message) <= _LONGEST and any(map(str.isdigit, message)) else []
    if not verbs or len(sentences(message)) > 1 or cues.within(("not", "undecided"), message[verbs[-1][0] :]):
        return None
    subject, answer = message[: verbs[-1][0]], message[verbs[-1][1] :].strip()
    if len(words(answer)) > _WORDS_OF_AN_ANSWER or Cues(question.language, "steps").within("denials", subject):
        return None
    found, posed = (stretches(text, question.language) for text in (subject, question.text))
    if not _terms(without_maths(subject, question.language), question.language):
        return None  # "3.5 hours is 210 minutes" names nothing that was asked for.
    said, given = _sizes(found), _sizes([each for each in posed if any(map(str.isdigit, each.text))])
    is_new = any(_is_a_calculation(each) and each.text not in question.text for each in found)
    if is_new or not said <= _sizes(posed) | _named_places(question):
        return None
    judgement, share = judge(answer, question), _share_of_the_question(subject, question)
    if judgement is None:
        return None
    signs = (bool(said) and given <= said, share >= _MOST_OF_IT)
    if judgement.verdict in (Verdict.CORRECT, Verdict.NEEDS_FORM):
        return answer if any(signs) else None
    is_one_of_many = cues.starts("indefinite", subject)  # "A common factor of 12 and 18 is 3."
    return answer if judgement.verdict is Verdict.INCORRECT and all(signs) and not is_one_of_many else None


def _sizes(found: Iterable[Stretch]) -> set[Fraction | None]:
    trees = (tree for each in found for side in each.sides for tree in v.trees_in(side))
    return {t.evaluate(part) for tree in trees for part in t.walk(tree) if isinstance(part, t.Num | t.Mixed)}


def _is_a_calculation(stretch: Stretch) -> bool:
    return bool(stretch.signs) or not all(map(t.is_literal, v.trees_in(stretch.value)))


def _named_places(question: Question) -> set[Fraction]:
    """The 100 of "to the nearest hundred"."""
    places = question.language.lexicon("working")["places"]
    return {Fraction(size) for name, size in places.items() if name in plain(question.text)}


def _share_of_the_question(subject: str, question: Question) -> float:
    """How many of its words the subject has, where "GCF" stands for three. None count if it has a word of its own."""
    language = question.language
    asked = Cues(language, "working").without("commands", last_question(question.text))
    initials = "".join(word[0] for word in words(asked))
    for short in (word for word in words(subject) if len(word) > 2 and word in initials):
        start = initials.index(short)
        subject = plain(subject).replace(short, " ".join(words(asked)[start : start + len(short)]))
    said, wanted = _terms(Cues(language, "working").without("counting_it", subject), language), _terms(asked, language)
    return len(said & wanted) / len(wanted) if wanted and said <= _terms(question.text, language) else 0


def _terms(text: str, language: Language) -> frozenset[str]:
    """With "mean", which is elsewhere taken for a filler."""
    cues = Cues(language, "working")
    return told_in(text, language) | {
        stem(word, language) for word in words(text) if cues.is_exactly("about_work", word)
    }
