"""Plain rules for plain cases, from each language's rules.yaml."""

import re
from functools import cache, lru_cache

from problems.language.pack import get_language
from problems.language.stems import stem
from tutoring.turn.triage import words
from tutoring.turn.triage.labels import Label

_TELLING_NUMBER = re.compile(r"\b(?:[2-9]\d|\d{3,})\b")  # Too big to be a child's age, or an hour.
_FROM_PROBLEM = "PROBLEMWORD"


def match(message: str, code: str, problem_text: str = "") -> Label | None:
    """The label of the first rule that fits."""
    text = words.plain(message, code)
    core = words.without(words.word_list("filler", code), text)
    readings = dict.fromkeys((text, core, _mark_problem_words(core, problem_text, code)))
    for label, whole, part in _rules(code):
        if any((whole and whole.fullmatch(each)) or (part and part.search(each)) for each in readings):
            return label
    return None


def shares_words(message: str, code: str, problem_text: str) -> bool:
    """Whether the message uses one of the problem's own telling words."""
    return _FROM_PROBLEM in _mark_problem_words(words.plain(message, code), problem_text, code)


def tells_of_the_problem(message: str, code: str, problem_text: str) -> bool:
    """ "I have to count every beetle": maths or a thing of the problem's, and only lesson words beside."""
    text, operation = words.plain(message, code), words.word_list("reckoning", code)
    marked = _mark_problem_words(text, problem_text, code)
    is_about_it = operation.search(text) or _FROM_PROBLEM in marked or words.word_list("maths", code).search(text)
    if any(words.word_list(name, code).search(text) for name in ("adult", "worrying")):
        return False
    if _ends_at_its_number(message, code, problem_text):
        return not words.word_list("done_to_me", code).search(text)
    if not is_about_it:
        return False
    rest = words.without(words.word_list("retelling", code), words.without(operation, marked))
    return words.is_schoolwork(rest.replace(_FROM_PROBLEM, ""), code)


def _ends_at_its_number(message: str, code: str, problem_text: str) -> bool:
    """ "They only asked 40", or "all 620 kids". With another word after it, 24 may be hours without food."""
    *before, last = _TELLING_NUMBER.split(message)
    is_its_own = bool(before) and _TELLING_NUMBER.findall(message)[-1] in _TELLING_NUMBER.findall(problem_text)
    return is_its_own and not words.without(words.word_list("retelling", code), words.plain(last, code)).strip()


def _mark_problem_words(text: str, problem_text: str, code: str) -> str:
    language, stems = get_language(code), _telling_stems(problem_text, code)
    return " ".join(_FROM_PROBLEM if stem(word, language) in stems else word for word in text.split())


@lru_cache(maxsize=512)
def _telling_stems(problem_text: str, code: str) -> frozenset[str]:
    telling = words.without(words.word_list("common", code), words.plain(problem_text, code))
    return frozenset(stem(word, get_language(code)) for word in telling.split() if len(word) > 2)


@cache
def _rules(code: str) -> list[tuple[Label, re.Pattern[str] | None, re.Pattern[str] | None]]:
    return [
        (
            Label.parse(rule["label"]),
            words.lists(code).pattern_of(rule["is"]) if "is" in rule else None,
            words.lists(code).pattern_of(rule["has"]) if "has" in rule else None,
        )
        for rule in words.data(code, "rules")["rules"]
    ]
