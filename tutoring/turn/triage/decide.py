from problems.maths.language import Language
from tutoring.turn.triage import rules, words
from tutoring.turn.triage.labels import Intent, Triage


def classify(
    message: str, *, language: Language, problem_text: str = "", solved: bool = False, awaiting_reply: bool = False
) -> Triage:
    if label := rules.match(message, words.code_for(language.code), problem_text):
        return Triage(label.intent, label.cue, 0.97)
    return Triage(Intent.EXPLANATION if solved else Intent.HELP, confidence=0.3, sure=False)
