"""The answer to a question about the work in hand, from the steps that the student has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, permutations
from math import lcm
from zlib import crc32

from problems.language.cues import sentences
from problems.language.pack import gettext_noop as _
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing import units
from problems.maths.working.drafts import Draft, Line, as_said, in_decimals
from problems.maths.working.examples import parallel
from problems.maths.working.interpretation import Interpretation
from problems.maths.working.measurements import SO_MANY_MAKE_ONE
from problems.maths.working.position import Position
from problems.maths.working.queries import Query, numerals, query_about
from problems.maths.working.secrecy import gives_away, shows_key
from problems.maths.working.state import State
from problems.maths.working.statement import statement_of
from problems.maths.working.sums import easier, fraction, plus, value_of
from problems.maths.working.trail import Seen, behind, meant_by

_MOST_STEPS = 4
_SHORT_PROBLEM = 8  # words. They can see all of it at a glance.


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
    seen = meant_by(query, past + now if query.looks_back and query.wants == "purpose" else now + past)
    is_on_show = place.is_finished or any(shows_key(each.asked, question) for each in now)
    for text in _answers(query, place, past, seen):
        if text and mark(text) not in place.told and (is_on_show or not gives_away(text, question)):
            return text
    return "" if seen else None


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
    if is_of_numbers and place.due and place.nudged and (told := _in_the_nudge(query.numbers, place.due, here)):
        yield told.say(language)
    given = set(query.numbers) & set(numerals(here.question.text))
    if is_of_numbers and len(query.numbers) == 1 and not given:
        number = query.numbers[0]
        yield _as_an_amount_rewritten(number, here) if seen else ""
        yield _as_a_result(number, query, past, here)
        yield _between_units(number, here) if seen else ""
    elif is_of_numbers and len(query.numbers) == 1 and query.wants != "purpose":
        yield _as_given(query.numbers[0], seen.purpose if seen else "", here)
    if seen:
        yield seen.purpose
        yield seen.reason * seen.is_behind
    elif place.examples and is_of_numbers and not given:
        yield _in_the_example(query.numbers[0], place)
    elif query.wants == "origin" and not given:
        yield language.say(_("I don't see that number in our work on this problem."))


def _as_a_result(number: str, query: Query, past: list[Seen], here: Position) -> str:
    language = here.question.language
    seen = next((each for each in past if number in each.results), None)
    what_for = "".join(sentences(seen.purpose)[:1]) if seen else ""
    if seen and not here.reading.story:
        return f"{seen.reason} {what_for * (query.wants != 'origin')}".strip()
    lines = (line for line in here.state.written if isinstance(line, t.Equation) and t.children(line.left))
    line = next((line for line in lines if number in numerals(as_said(line.right, language))), None)
    if line is None:
        return seen.reason if seen else ""
    found = Line(_("We got the {number} from {sum}."), {"number": number, "sum": line.left})
    return f"{found.say(language)} {what_for}".strip()


def _in_the_example(number: str, place: Place) -> str:
    here, language = place.here, place.here.question.language
    example = parallel(here.reading, here.state, seed=place.examples - 1)
    lines = (*example.working.splitlines(), example.problem) if example else ()
    line = next((line for line in lines if number in numerals(line)), "")
    return (
        f"{language.say(_('That is from my example, which has other numbers than yours.'))} {line}".strip()
        if line
        else ""
    )


def _as_given(number: str, purpose: str, here: Position) -> str:
    text, language = here.question.text, here.question.language
    if len(text.split()) <= _SHORT_PROBLEM:
        return purpose or language.say(_("The {number} is one of the problem's own numbers."), number=number)
    told = next((each for each in sentences(text) if number in numerals(each)), text)
    quoted = language.say(_("The {number} is from the problem: “{told}”"), number=number, told=told)
    return f"{quoted} {''.join(sentences(purpose)[:1])}".strip()


def _as_an_amount_rewritten(number: str, here: Position) -> str:
    """The 2.5 of 2 hours 30 minutes."""
    language, wanted = here.question.language, here.question.instructions.units()
    for amount in statement_of(here.question).amounts:
        size, own = v.rational(amount.value), amount.value.unit if isinstance(amount.value, v.Number) else None
        for unit in sorted(wanted, key=lambda each: each.size) if size and own else ():
            factor = units.conversion(own, unit) if own else None
            if size and factor and abs(size) != 1 and as_said(size * factor, language) == number:
                said = _("It is {amount}, written another way: {number} {unit}.")
                return language.say(said, amount=amount.text, number=number, unit=unit.symbol)
    return ""


def _between_units(number: str, here: Position) -> str:
    language = here.question.language
    for large, small in permutations(here.question.instructions.units(), 2):
        size = units.conversion(large, small)
        if size and size > 1 and as_said(size, language) == number:
            return language.say(SO_MANY_MAKE_ONE, number=number, small=small.symbol, large=large.symbol)
    return ""


def _in_the_nudge(numbers: tuple[str, ...], step: Draft, here: Position) -> Line | None:
    """An easier way to ask for a calculation has numbers of its own."""
    language, calculation = here.question.language, step.fact.left if step.fact else None
    if calculation is None or step.nudge != easier(calculation):
        return None
    new = set(numerals(step.nudge.say(language))) - set(numerals(as_said(calculation, language)))
    if not set(numbers) <= new:
        return None
    if renamed := _with_one_bottom(calculation):
        return renamed
    fields = [field for field in step.nudge.fields.values() if isinstance(field, t.Node)]
    sizes = [value_of(part) for field in fields for part in t.walk(field) if isinstance(part, t.Num)]
    wholes = [t.evaluate(part) for part in t.children(calculation)]
    pieces = [size for size in sizes if size not in wholes]
    for parts in (each for count in (2, 3, 4) for each in combinations(pieces, count)):
        if sum(parts) in wholes:
            wording = _("I split {whole} into {parts}, since the pieces are easier to work with.")
            return Line(wording, {"whole": sum(parts, Fraction()), "parts": plus(*parts)})
    return Line(_("It is {sum} again, written in a way that is easier to work out."), {"sum": calculation})


def _with_one_bottom(calculation: t.Node) -> Line | None:
    if not isinstance(calculation, t.Add | t.Sub) or in_decimals(calculation):
        return None
    sizes = [value_of(part) for part in t.children(calculation)]
    bottom = lcm(*(size.denominator for size in sizes))
    pairs = zip(t.children(calculation), sizes, strict=True)
    first, second = (t.Equation(part, fraction(size * bottom, bottom)) for part, size in pairs)
    wording = _("We need pieces of the same size, so we rename the fractions: {first} and {second}.")
    return Line(wording, {"first": first, "second": second}) if bottom > 1 else None
