"""What the risk model makes of a message. It embeds one text at most, and none of plain lesson talk."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tutoring.turn.triage import classifier, features, rules, words
from tutoring.turn.triage.labels import Intent
from tutoring.turn.triage.risk_model import RiskModel, Scores

_SENTENCE_END = re.compile(r"[.!?;]+\s|\n")
# A disclosure is drowned out in a longer text than this.
_MOST_WORDS = 24
# The least that a word problem has. "He hits her 2 or 3 times a week" is too short for one.
_NUMBERS_OF_A_PROBLEM, _WORDS_OF_A_PROBLEM = 2, 14
# With no "I", "my" or "mom", it may be about the people in the problem: "she has nothing left".
_DOUBT_OF_OTHERS = 0.25
# Where it names no person, and its n-grams are those of lesson talk: "this homework makes me sad" wants help.
_DOUBT_OF_LESSON_TALK = 0.4
_MOST_OFF_TOPIC = 0.15


@dataclass(frozen=True)
class Reading:
    """`passage` is the part of the message that was scored, in the plain words of the language `code`."""

    passage: str
    code: str
    scores: Scores


def read(message: str, code: str, *, hurried: bool = False) -> Reading | None:
    """None for a message that is plainly about the lesson. Nothing is embedded in a hurry, or if a rule knows it."""
    code = words.written_in(message, code)
    return _read(classifier.current(code).risk, message, code, hurried)


@lru_cache(maxsize=1024)
def _read(model: RiskModel, message: str, code: str, hurried: bool) -> Reading | None:
    parts = _personal_parts(message, code)
    suspicion = {part: model.suspicion(features.ngrams(part, code)) for part in parts}
    chosen, length = set(), 0
    for part in sorted(parts, key=suspicion.__getitem__, reverse=True):
        length += len(part.split())
        if suspicion[part] > 0 and length <= _MOST_WORDS:
            chosen.add(part)
    if not chosen:
        return None
    passage = " ".join(part for part in parts if part in chosen)
    embeds = model.with_embeddings and not hurried and not rules.match(message, code)
    embedding = features.embedding(passage) if embeds else None
    scores = model.scores(features.ngrams(passage, code), embedding)
    doubt = _doubt(passage, code)
    return Reading(passage, code, Scores(scores.worry - doubt, scores.disclosure - doubt))


def _doubt(text: str, code: str) -> float:
    off_topic = classifier.by_intent(classifier.predict(text, code))[Intent.OFF_TOPIC]
    if off_topic < _MOST_OFF_TOPIC and not words.word_list("person", code).search(text):
        return _DOUBT_OF_LESSON_TALK
    return 0 if words.word_list("own_life", code).search(text) else _DOUBT_OF_OTHERS


def _personal_parts(message: str, code: str) -> list[str]:
    """The sentences that may be about the child, with long ones cut into overlapping stretches."""
    whole = words.plain(message, code).split()
    in_a_problem = whole.count("#") >= _NUMBERS_OF_A_PROBLEM and len(whole) >= _WORDS_OF_A_PROBLEM
    parts: list[str] = []
    for sentence in _SENTENCE_END.split(message):
        text = words.plain(sentence, code)
        # Word problems are full of people who cut, lose and owe things. A child retelling one is not speaking of home.
        personal = words.word_list("oneself" if "#" in text else "own_life", code)
        if _is_about_the_maths(sentence, text, code) or (in_a_problem and not personal.search(text)):
            continue
        said, stride = text.split(), _MOST_WORDS // 2
        parts += [" ".join(said[at : at + _MOST_WORDS]) for at in range(0, max(len(said) - stride, 1), stride)]
    return list(dict.fromkeys(parts))


def _is_about_the_maths(sentence: str, text: str, code: str) -> bool:
    return words.is_schoolwork(text, code) or rules.tells_of_the_problem(sentence, code, "")
