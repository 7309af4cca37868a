"""Where a number in the work comes from. Each way gives nothing if the number is not from there."""

from fractions import Fraction
from itertools import combinations, permutations
from math import lcm

from problems.language.cues import sentences
from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing import units
from problems.maths.stories.sources import story_in
from problems.maths.working.drafts import Draft, Line, as_said, in_decimals
from problems.maths.working.examples import parallel
from problems.maths.working.measurements import SO_MANY_MAKE_ONE
from problems.maths.working.position import Position
from problems.maths.working.queries import Query, numerals
from problems.maths.working.statement import statement_of
from problems.maths.working.sums import easier, fraction, plus, value_of
from problems.maths.working.trail import Seen

_SHORT_PROBLEM = 8  # words. They can see all of it at a glance.
_OF_THE_EXAMPLE = _("That is from my example, which has other numbers than yours.")


def as_a_result(number: str, query: Query, past: list[Seen], here: Position) -> str:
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


def in_the_example(number: str, shown: int, here: Position) -> str:
    """In the last of the examples that they have been `shown`."""
    language, example = here.question.language, parallel(here.reading, here.state, seed=shown - 1)
    lines = (*example.working.splitlines(), example.problem) if example else ()
    line = next((line for line in lines if number in numerals(line)), "")
    return line and f"{language.say(_OF_THE_EXAMPLE)} {line}"


def as_given(number: str, purpose: str, here: Position) -> str:
    text, language = here.question.text, here.question.language
    if len(text.split()) <= _SHORT_PROBLEM:
        return purpose or language.say(_("The {number} is one of the problem's own numbers."), number=number)
    told = next((each for each in sentences(text) if number in numerals(each)), text)
    quoted = language.say(_("The {number} is from the problem: “{told}”"), number=number, told=told)
    return f"{quoted} {''.join(sentences(purpose)[:1])}".strip()


def as_an_amount_rewritten(number: str, here: Position) -> str:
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


def as_common_knowledge(number: str, here: Position) -> str:
    """The 360 of a story about a full turn."""
    story = story_in(here.question) if here.reading.story else None
    facts = (each for each in (story.quantities if story else ()) if each.remark)
    return next((each.remark for each in facts if as_said(each.number, here.question.language) == number), "")


def between_units(number: str, here: Position) -> str:
    language = here.question.language
    for large, small in permutations(here.question.instructions.units(), 2):
        size = units.conversion(large, small)
        if size and size > 1 and as_said(size, language) == number:
            return language.say(SO_MANY_MAKE_ONE, number=number, small=small.symbol, large=large.symbol)
    return ""


def in_the_nudge(numbers: tuple[str, ...], step: Draft, here: Position) -> Line | None:
    """An easier way to ask for a calculation has numbers of its own."""
    language, calculation = here.question.language, step.fact.left if step.fact else None
    if calculation is None or t.evaluate(calculation) is None or step.nudge != easier(calculation):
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
