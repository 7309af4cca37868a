"""Steps that do not come from a plan: a teacher's hint, and the questions that open up any problem."""

import re

from problems.maths import tree as t
from problems.maths import values as v
from problems.maths.cues import sentences
from problems.maths.find import mentions
from problems.maths.language import Language
from problems.maths.question import Question, understand
from problems.maths.read import read
from problems.maths.steps import terms
from problems.maths.steps.drafts import shown
from problems.maths.steps.routes.sums import easier, result_of
from problems.maths.steps.secrecy import gives_away
from problems.maths.steps.step import Step

_MOST_QUANTITIES = 4


def hint_step(text: str, answer: str, question: Question) -> Step:
    """A teacher's hint as a step, with an empty nudge or reason where we have nothing to add to it.

    A bar separates right replies ("4|quarters"). With none, a hint that ends in a bare calculation expects its value.
    """
    language, calculation = question.language, _calculation_asked(text, question.language)
    replies = [reply.strip() for reply in answer.split("|") if reply.strip()]
    if calculation and not replies:
        replies = [language.decimals(shown(result_of(calculation)))]
    if not replies:
        return Step(text, None, "", "")
    expected, nudge, reason = replies[0], "", ""
    if calculation and v.rational(read(expected, language)) == t.evaluate(calculation):
        reason = language.say("{sum} = {answer}.", sum=shown(calculation), answer=expected)
        simpler = easier(calculation).say(language)
        nudge = "" if gives_away(simpler, question) else simpler
    words = [] if re.search(r"\d", expected) else terms.synonyms(expected.lower(), language)
    accepts = tuple(dict.fromkeys([*replies[1:], *words]))
    others = _other_options(text, accepts, language) if words else ()
    return Step(text, expected, nudge, reason, accepts, rejects=(*terms.rivals(accepts, language), *others))


def _other_options(text: str, accepts: tuple[str, ...], language: Language) -> tuple[str, ...]:
    """The "poorer" of "Are you richer or poorer?", when "richer" is right."""
    either, right = "|".join(language.lexicon("steps")["either"]), {terms.plain(word) for word in accepts}
    pairs = re.findall(rf"([a-z]+),? (?:{either}) ([a-z]+)", terms.plain(text))
    return tuple(word for pair in pairs if right & set(pair) for word in pair if word not in right and len(word) > 3)


def story_steps(question: Question) -> tuple[Step, ...]:
    """What is known, what is wanted, and what to try. None of them has an answer that we can check."""
    say = question.language.say
    quantities = _quantities(question)
    if len(quantities) > 1:
        known = say(
            "The problem gives us these amounts: {amounts}. What does each one stand for?",
            amounts=", ".join(quantities),
        )
        start = say(
            "Start with {first} and {second}. What could you work out from them?",
            first=quantities[0],
            second=quantities[1],
        )
    else:
        known = say("Read the problem once more, slowly. What does it tell you?")
        start = say("Think of a problem like this that you have seen before. What would you try first?")
    if quantities:
        one_fact = say("Find {amount} in the problem. What does it tell you?", amount=quantities[0])
    else:
        one_fact = say("Pick out the most important word in the problem. What does it mean?")
    asked = [
        (known, one_fact),
        (
            say("In your own words, what is the problem asking you to find?"),
            say("Look at the last sentence of the problem. What does it ask for?"),
        ),
        (start, say("Try drawing a picture of the problem. What do you notice?")),
    ]
    return tuple(Step(ask, None, nudge, "") for ask, nudge in asked)


def _quantities(question: Question) -> list[str]:
    """The problem's numbers as it writes them, leaving out any that happens to be the key."""
    written = (question.text[found.start : found.end] for found in mentions(question.text, question.language))
    key = v.rational(question.key)
    numbers = [text for text in dict.fromkeys(written) if re.search(r"\d", text) and len(text) < 30]
    safe = [
        text
        for text in numbers
        if not gives_away(text, question) and (key is None or v.rational(read(text, question.language)) != key)
    ]
    return safe[:_MOST_QUANTITIES]


def _calculation_asked(text: str, language: Language) -> t.Node | None:
    for last in sentences(text)[-1:]:
        asked = understand(last, "", language)
        if asked.bare and asked.task and not t.is_literal(asked.task) and t.evaluate(asked.task) is not None:
            return t.ungroup(asked.task)
    return None
