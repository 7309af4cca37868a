"""Guess and check: a value that is tried in an equation is no answer to it."""

import re
from fractions import Fraction

from problems.language.cues import Cues, words
from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.read import read_tree
from problems.maths.parsing.stretches import stretches
from problems.maths.working.algebra import with_values
from problems.maths.working.drafts import Line
from problems.maths.working.position import Assessment, Position
from problems.maths.working.sums import result_of
from problems.maths.working.supposing import WOULD_GIVE
from problems.maths.working.topic import Status

_NUMBER = re.compile(r"(?:(?<![\d)] )(?<![\d)])-)?\d+(?:[./]\d+)?")
_A_PAIR = re.compile(rf"\D*{_NUMBER.pattern}(?:,|,? [^\d+*×÷/-]*){_NUMBER.pattern}(?![\d./]* ?[-+*×÷])")
_IN_ALGEBRA = re.compile(r"(?i)\d[a-z]\b|\b[a-z] ?[-+] ?\w|\w ?[-+] ?[a-z]\b")
_COMES_TO = _("Yes, with {value} for {letter} that side comes to {result}, and the other side is {other}.")
_PAIR_FAILS = _("With {first} and {second}, {side} comes to {result}, and we need {other}.")
_FITS_ONE = _("That pair fits {equation}, but it has to fit both equations.")


def trial(message: str, here: Position) -> Assessment | None:
    """ "If x is 8 it makes 35", or "try 6". A try of the solution itself is left to be marked."""
    line, language = here.reading.line, here.question.language
    task, rest = here.reading.task, " ".join(message.replace("=", " is ").split())
    system = task.parts[:2] if task and task.kind.name == "system" else ()
    is_solvable = isinstance(line, t.Equation | t.Inequality) and len(t.variables(line)) == 1
    if not (system or is_solvable) or not Cues(language, "working").within("trying", rest):
        return None
    if system or line is None:
        return _of_a_pair(message, system, here)
    letter, found = min(t.variables(line)), stretches(rest, language)
    numbers = [v.tree_of(each.value) for each in found]
    if not numbers or not all(each and t.is_literal(each) for each in numbers):
        return None  # A trial that is written out is checked as any calculation is.
    if numbers[0] is None or here.is_key(numbers[0]):
        return None
    sides = [
        with_values({letter: numbers[0]}, side)
        for side in sorted(t.children(line), key=lambda side: not t.variables(side))
    ]
    if None in map(t.evaluate, sides) or len(set(map(t.evaluate, sides))) == 1:
        return None
    if len(numbers) == 1:
        remark = Line(_("You can test {value} by working out {sum}."), {"value": numbers[0], "sum": sides[0]})
        return Assessment(message, Status.RIGHT, here.state.writing(sides[0]), sides[0], remark=remark)
    said = {t.evaluate(number) for number in numbers[1:] if number}
    for side, other in (sides, sides[::-1]):
        if t.evaluate(side) in said and not t.is_literal(side):
            fields = {
                "value": numbers[0],
                "letter": t.Var(letter),
                "result": result_of(side),
                "other": result_of(other),
            }
            in_a_story = Line(WOULD_GIVE, {"tried": numbers[0], "result": result_of(side), "given": result_of(other)})
            remark = Line(_COMES_TO, fields) if here.question.instructions.letters() else in_a_story
            return Assessment(message, Status.RIGHT, here.state, remark=remark)
    return Assessment(message, Status.ASIDE, here.state)


def _of_a_pair(message: str, system: tuple[t.Node, ...], here: Position) -> Assessment | None:
    """ "Try 7 and 3". Any numbers after the pair must be those that it gives."""
    language, letters = here.question.language, sorted({each for line in system for each in t.variables(line)})
    named = list(dict.fromkeys(word for word in words(message) if word in letters))
    if here.state.found or len(named) == 1 or _IN_ALGEBRA.search(message) or not _A_PAIR.match(message):
        return None
    said = [tree for text in _NUMBER.findall(message) if (tree := read_tree(text, language))]
    values = dict(zip(named or letters, said, strict=False))
    failing = [line for line in system if len({_size(side, values) for side in t.children(line)}) > 1]
    if len(values) < len(letters) or not failing:
        return None
    side, other = sorted(t.children(failing[0]), key=lambda side: not t.variables(side))
    first, second = (t.Equation(t.Var(letter), values[letter]) for letter in letters)
    result, wanted = (result_of(with_values(values, each)) for each in (side, other))
    remark = Line(_PAIR_FAILS, {"first": first, "second": second, "side": side, "result": result, "other": wanted})
    if fitting := [line for line in system if line not in failing]:
        remark = Line((_FITS_ONE, "{fails}"), {"equation": fitting[0], "fails": remark})
    worked = (side for line in system for side in t.children(line) if t.variables(side) or fitting)
    true = {_size(part, values) for side in worked for part in t.walk(side)}
    is_true = true.issuperset(map(t.evaluate, said))
    return Assessment(message, Status.RIGHT if is_true else Status.ASIDE, here.state, remark=remark)


def _size(side: t.Node, values: dict[str, t.Node]) -> Fraction | None:
    return t.evaluate(t.substitute(side, values))
