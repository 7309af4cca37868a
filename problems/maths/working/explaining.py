"""The answer to a question about the work in hand, from the steps that the student has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from zlib import crc32

from problems.language.pack import gettext_noop as _
from problems.maths.checking.leaks import leaks
from problems.maths.checking.question import Question
from problems.maths.working import origins
from problems.maths.working.drafts import Draft
from problems.maths.working.interpretation import Interpretation
from problems.maths.working.position import Position
from problems.maths.working.queries import Query, numerals, query_about
from problems.maths.working.secrecy import gives_away, shows_key
from problems.maths.working.state import State
from problems.maths.working.trail import Seen, behind, meant_by

_MOST_STEPS = 4


@dataclass(frozen=True)
class Place:
    """`due` is the step that the student has come to, and `nudged` whether they have seen its easier form.

    `told` has the `mark` of each explanation that they have had.
    """

    here: Position
    due: Draft | None = None
    nudged: bool = False
    is_finished: bool = False
    told: tuple[int, ...] = ()
    examples: int = 0  # How many they have been shown.


def mark(explanation: str) -> int:
    return crc32(explanation.encode())


def explain(query: Query, place: Place) -> str | None:
    """None if it is not about anything that they have seen, and "" if it is and we have nothing more to say."""
    question = place.here.question
    past = behind(place.here, is_finished=place.is_finished)
    now = [Seen(place.due, question.language)] if place.due else []
    seen = meant_by(query, _likeliest_first(query, now, past, question))
    # Where the open step has the key's number in it by chance, so may what is said of that step.
    tells = leaks if any(shows_key(each.asked, question) for each in now) else gives_away
    for text in _answers(query, place, past, seen):
        if text and mark(text) not in place.told and (place.is_finished or not tells(text, question)):
            return text
    return "" if seen else None


def _likeliest_first(query: Query, now: list[Seen], past: list[Seen], question: Question) -> list[Seen]:
    """A number of ours is explained by the step that brought it in."""
    if query.numbers and not (
        query.operations or query.would_rather or set(query.numbers) & set(numerals(question.text))
    ):
        return past[::-1] + now
    return past + now if query.looks_back and query.wants == "purpose" else now + past


def bearing_on(query: Query, step: Draft, question: Question) -> str:
    """A step's purpose, if it speaks of something that the query names."""
    purpose = Seen(step, question.language).purpose
    ours = query_about(purpose, question.language)
    bears = ours.words & query.words or ours.operations & query.operations or set(ours.numbers) & set(query.numbers)
    return purpose if bears and not gives_away(purpose, question) else ""


def why_it_works(reading: Interpretation) -> str:
    """Each step of a solved problem with its purpose, a line each. Empty if that is too much or too little to say."""
    steps = behind(Position(reading, State()), is_finished=True)[::-1]
    is_worth_it = len(steps) <= _MOST_STEPS and 2 * sum(bool(each.purpose) for each in steps) > len(steps)
    lines = (f"{each.purpose} {each.result}".strip() for each in steps)
    return "\n".join(lines) if is_worth_it else ""


def _answers(query: Query, place: Place, past: list[Seen], seen: Seen | None) -> Iterator[str]:
    """Best first."""
    here, language = place.here, place.here.question.language
    is_of_numbers = query.numbers and not (query.operations or query.would_rather)
    if is_of_numbers and place.due and place.nudged and (told := origins.in_the_nudge(query.numbers, place.due, here)):
        yield told.say(language)
    given = set(query.numbers) & set(numerals(here.question.text))
    if is_of_numbers and len(query.numbers) == 1 and not given:
        number = query.numbers[0]
        yield origins.as_an_amount_rewritten(number, here) if seen else ""
        yield origins.as_a_result(number, query, past, here)
        yield origins.as_common_knowledge(number, here)
        yield origins.between_units(number, here) if seen else ""
    elif is_of_numbers and len(query.numbers) == 1 and query.wants != "purpose":
        yield origins.as_given(query.numbers[0], seen.purpose if seen else "", here)
    if seen:
        yield seen.purpose
        yield seen.reason * seen.is_behind
    elif place.examples and is_of_numbers and not given:
        yield origins.in_the_example(query.numbers[0], place.examples, here)
    if query.wants == "origin" and not (seen or given):
        yield language.say(_("I can't tell which step that number is from."))
