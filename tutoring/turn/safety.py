"""Whether a message discloses self-harm, abuse or a threat."""

from problems.maths.language import Language
from tutoring.turn.triage import words


def at_risk(message: str, language: Language) -> bool:
    code = words.code_for(language.code)
    return bool(words.pattern(words.data(code, "safety")["always"], code).search(words.plain(message, code)))
