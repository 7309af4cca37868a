"""Whether a message discloses self-harm, abuse or a threat, or tells of a lesser worry: by rule, and by risk model."""

import re
from functools import cache

from problems.language.pack import DEFAULT, Language
from tutoring.turn.triage import classifier, risk, rules, words
from tutoring.turn.triage.labels import Intent

# What a rule for worries adds to the model's score. It is not enough for "mom works at the hospital".
_WEIGHT_OF_A_RULE = 0.6


def at_risk(message: str, language: Language) -> bool:
    code = words.code_for(language.code)
    return classifier.corrected_intent(message, code) == Intent.SAFETY or _discloses(message, code, hurried=False)


def plainly_at_risk(message: str) -> bool:
    """With no embedding, which is quick."""
    return _discloses(message, DEFAULT, hurried=True)


def is_worrying(message: str, language: Language, problem_text: str = "", *, is_a_reply: bool = False) -> bool:
    """For a message that is no disclosure. A false alarm costs only a kind word, so this errs towards one."""
    reading = risk.read(message, words.code_for(language.code))
    if reading is None:
        return False
    by_rule = _fits("worries", _literal(reading.passage, reading.code), reading.code)
    if by_rule:
        return reading.scores.worry + _WEIGHT_OF_A_RULE > 0
    if is_a_reply and not words.word_list("own_life", reading.code).search(reading.passage):
        return False  # "Yes, the 2 kids need somewhere to sleep" answers our question about a story.
    return reading.scores.worry > 0 and not rules.tells_of_the_problem(message, reading.code, problem_text)


def _discloses(message: str, code: str, *, hurried: bool) -> bool:
    if words.is_schoolwork(words.plain(message, code), code):
        return False
    # A child in trouble may not write in the language of the lesson, nor in one language.
    if any(_by_rule(_literal(words.plain(message, each), each), each) for each in words.codes()):
        return True
    reading = risk.read(message, code, hurried=hurried)
    return reading is not None and reading.scores.disclosure > 0


def _by_rule(text: str, code: str) -> bool:
    return bool(_rule("always", code).search(text)) or _fits("likely", text, code)


def _fits(name: str, text: str, code: str) -> bool:
    return bool(_rule(name, code).search(text)) and not words.word_list("game", code).search(text)


def _literal(text: str, code: str) -> str:
    """Plain words, less their figures of speech."""
    return words.without(_rule("harmless", code), text)


@cache
def _rule(name: str, code: str) -> re.Pattern[str]:
    return words.lists(code).pattern_of(words.data(code, "safety")[name])
