"""Problems that offer a choice: the one step that any of them allows, and an option named by its place."""

from problems.language.cues import Cues
from problems.language.phrases import plain, table
from problems.maths.checking.question import Question
from problems.maths.core import values as v
from problems.maths.working import terms
from problems.maths.working.content import told_in
from problems.maths.working.drafts import Term
from problems.maths.working.secrecy import gives_away
from problems.maths.working.statement import statement_of
from problems.maths.working.step import Step

_FEWEST_OPTIONS = 3


def ruling_out(question: Question) -> Step | None:
    """A wrong option to test, if that leaves at least two."""
    key, language = question.key, question.language
    if not isinstance(key, v.Choice) or question.key_disputed or len(question.choices) < _FEWEST_OPTIONS:
        return None
    no, *others = terms.words_for(Term.NO, language)
    for option in question.choices:
        asked = language.say("Let's test the option “{option}”. Could it be the one we want?", option=option)
        nudge = language.say("Read the question again with “{option}” in mind. Does it fit?", option=option)
        reason = language.say("“{option}” does not fit, so we can rule it out.", option=option)
        if option != key.text and not any(gives_away(text, question) for text in (asked, nudge, reason)):
            return Step(asked, no, nudge, reason, tuple(others))
    return None


def picked(message: str, question: Question) -> str | None:
    """The 2/3 that "the second one" means, where the problem asks "5/8 or 2/3?"."""
    language, said = question.language, plain(message).rstrip(" .!?")
    ordinals = table(language, "answers", "ordinals")
    phrase = next((phrase for phrase in ordinals if said.endswith(phrase)), None)
    if phrase is None or question.choices or told_in(said.removesuffix(phrase), language):
        return None
    cues, amounts, place = Cues(language, "steps"), statement_of(question).amounts, ordinals[phrase]
    is_a_choice = len(amounts) > 1 and cues.is_all("either", amounts[-1].gap) and place <= len(amounts)
    if not is_a_choice or cues.within("denials", said) or not isinstance(v.content(question.key), v.Number):
        return None
    return amounts[place - 1 if place > 0 else place].text
