"""A child's shorthand, written out so that it can be read: "7 8s are 56", "28x10 280", "12 inches in a foot"."""

import math
import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from operator import add, mul, sub, truediv

from problems.language.cues import Cues, any_of, words
from problems.language.pack import Language
from problems.language.phrases import fold, table
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.units import CURRENCIES, conversion, unit_named
from problems.maths.working.content import told_in
from problems.maths.working.drafts import decimal, shown
from problems.maths.working.rewriting import numbers_of
from problems.maths.working.state import State
from problems.maths.working.statement import statement_of

_LONGEST = 240  # characters
_RIGHT_ANGLE = 90
_DIGITS = r"\d{1,9}(?:\.\d{1,6})?"
_STARTS, _ENDS = r"(?<![\w.,/^:])(?<![-+×*÷/x] )(?<![-+×*÷])", r"(?![\d/^%]|[.,:]\d| ?[-+×*÷/] ?\d)"
_OPERATIONS = {"+": add, "-": sub, "x": mul, "×": mul, "*": mul, "/": truediv, "÷": truediv}
_WITH_NO_SIGN = re.compile(rf"{_STARTS}({_DIGITS}) ?([-+x×*/÷]) ?({_DIGITS}) ({_DIGITS}){_ENDS}(?! \d)")
_A_NEGATIVE_POWER = re.compile(r"- ?\d+ ?(?:\^|²|[a-z ]*squared)")
_PENCE = re.compile(r"(\d)p\b")  # In an equation the p would be read as a letter.
_TWO_MEASURES = re.compile(
    rf"{_STARTS}(?P<size>{_DIGITS})(?P<from>[a-z]{{1,3}}) ?= ?(?P<result>{_DIGITS}) ?(?P<to>[a-z]+)(?!\w| ?[-+×*÷/^²³])"
)
_AN_ANGLE = re.compile(r"\d ?(?:°|degree|grado)")
_A_RATIO = re.compile(rf"(?<![a-z])(sin|sen|cos|tan) ?(\()?({_DIGITS})°?(?(2)\))(?: ?(?:=|is) ?(\d*\.\d+)\W*$)?")
_OF_A_LETTER = re.compile(r"(?<![a-z])((?:sin|sen|cos|tan) ?[a-zθ]) ?= ?")  # What follows is not that letter's value.
_RATIOS = {"sin": math.sin, "sen": math.sin, "cos": math.cos, "tan": math.tan}
# Numbers that are learnt as how many of one unit make another. "5 days in a week" may be true of the story.
_LEARNT = {10, 12, 16, 24, 60, 100, 1000}


def spelled_out(message: str, question: Question, state: State) -> str:
    if len(message) > _LONGEST:
        return message
    language = question.language
    every = language.lexicon("working")["in_every"]
    message = _rewritten(message, _WITH_NO_SIGN, lambda found: _if_true(*found.groups()))
    if not question.instructions.letters() and _going_on(language).match(fold(message)):
        given = (v.tree_of(each.value) for each in statement_of(question).amounts)
        starts = [t.evaluate(part) for tree in given for part in numbers_of(tree)]
        for start in filter(None, list(state.results)[-1:] or starts[:1]):
            message = _rewritten(message, _going_on(language), partial(_from_that, start))
    if isinstance(key := v.tree_of(question.key), t.Num) and key.value > 1:  # So "30 in 100" is no fraction.
        message = _rewritten(message, _so_many_in(language), lambda found: f"{found[1]} {every} {found[2]}")
    if "s" not in question.instructions.letters():
        message = _rewritten(message, _tables(language), lambda found: _as_a_product(found, language))
        if "s" not in map(table(language, "units", "names").get, words(question.text)):
            message = _rewritten(message, _counting_in(language), lambda found: found[1])
    if _PENCE.search(question.text) and not question.instructions.letters() - {"p"} and "£" in question.text:
        message = _rewritten(message, _PENCE, lambda found: f"{found[1]} pence" if "=" in message else None)
    message = _rewritten(message, _TWO_MEASURES, lambda found: _in_full(found, language))
    message = _rewritten(message, _like_terms(language), lambda found: "{0} + {2} = {3}".format(*found.groups()))
    if _AN_ANGLE.search(question.text):
        message = _rewritten(message, _A_RATIO, _as_a_number)
        message = _rewritten(message, _OF_A_LETTER, lambda found: f"{found[1]}, ")
    if not _A_NEGATIVE_POWER.search(fold(question.text)):
        message = _rewritten(message, _negative_squared(language), lambda found: f"({found[1]})^2")
    for pattern in _unit_facts(language):
        message = _rewritten(message, pattern, lambda found: _as_a_conversion(found, question))
    message = _rewritten(message, _is_it(language), lambda found: f"{found[1]} = {found[2]}")
    cues, lexicon = Cues(language, "working"), language.lexicon("working")
    if not question.instructions.letters():
        times = f" {lexicon['times']} "
        message = _rewritten(message, cues.pattern("times_by_a_sign"), lambda found: found[0].replace(" x", times))
    message, named = _rewritten(message, cues.pattern("halving"), lambda _: lexicon["halve"]), lexicon["of_that_line"]
    for quoted in (each.text for each in statement_of(question).amounts if each.signs):
        message = _rewritten(message, _subject(quoted, language), lambda _: f" {named} ")
    for _, end in reversed(cues.spans("pauses", message)):
        message = f"{message[:end]},{message[end:]}"
    return message


def in_whole_money(message: str, question: Question) -> str:
    """With 80p as 0.80, where the problem counts in pounds or dollars."""
    if CURRENCIES.isdisjoint(question.text):
        return message
    return _rewritten(message, _small_change(question.language), lambda found: f"{int(found[1]) / 100:.2f}")


@cache
def _small_change(language: Language) -> re.Pattern[str]:
    names = (name for name, unit in table(language, "units", "names").items() if unit == "cents")
    return re.compile(rf"(?<![\w.,])(\d{{1,2}}) ?(?:{'|'.join(map(re.escape, names))})(?!\w)")


def _rewritten(message: str, pattern: re.Pattern[str], written: Callable[[re.Match[str]], str | None]) -> str:
    for found in reversed(list(pattern.finditer(fold(message)))):
        if new := written(found):
            message = message[: found.start()] + new + message[found.end() :]
    return message


def _in_full(found: re.Match[str], language: Language) -> str | None:
    """In an equation the m of "2.4m = 240cm" would be read as a letter. That of "2m = 8" is one."""
    names = table(language, "units", "names")
    units = [unit_named(names[name]) for name in (found["from"], found["to"]) if name in names]
    if len(set(units)) <= 1 or conversion(*units) is None:
        return None
    first, second = (
        max((name for name in names if names[name] == names[said]), key=len) for said in found.group("from", "to")
    )
    return f"{found['size']} {first} = {found['result']} {second}"


@cache
def _going_on(language: Language) -> re.Pattern[str]:
    verb = Cues(language, "working").pattern("is").pattern
    return re.compile(rf"^([-+x×*/÷]) ?({_DIGITS}) ?(?:=|{verb}) ?({_DIGITS}){_ENDS}")


@cache
def _is_it(language: Language) -> re.Pattern[str]:
    """ "Is 2/5 40%?" """
    verb, number = Cues(language, "working").pattern("copula").pattern, rf"{_DIGITS}(?:/\d{{1,9}}|%)?"
    return re.compile(rf"^{verb} (\d{{1,9}}/\d{{1,9}}|{_DIGITS}%) ({number})\W*$")


@cache
def _so_many_in(language: Language) -> re.Pattern[str]:
    return re.compile(rf"^(\d{{1,9}}) {language.lexicon('working')['in_every'].split()[0]} (\d{{1,9}})$")


def _from_that(last: Fraction, found: re.Match[str]) -> str | None:
    """ "x5 = 120", after a line that gave 24."""
    return _if_true(shown(decimal(last)), *found.groups()) if last > 0 and t.decimal_places(last) is not None else None


def _as_a_number(found: re.Match[str]) -> str | None:
    """sin 35, to the places of our steps. Of "sin 35 = 0.57358" only their own value is kept."""
    if float(found[3]) >= _RIGHT_ANGLE:
        return None
    times = "× " if found.string[: found.start()].rstrip()[-1:].isdigit() else ""
    return found[4] or f" {times}{round(_RATIOS[found[1]](math.radians(float(found[3]))), 4)}"


def _if_true(left: str, sign: str, right: str, result: str) -> str | None:
    """Only a true result is taken for one, since two numbers may stand side by side for many reasons."""
    is_true = Fraction(right) and _OPERATIONS[sign](Fraction(left), Fraction(right)) == Fraction(result)
    return f"{left} {sign.replace('/', '÷').replace('x', '×')} {right} = {result}" if is_true else None


@cache
def _tables(language: Language) -> re.Pattern[str]:
    cues, counts = Cues(language, "working"), any_of(table(language, "notation", "cardinals"))
    more, verb, fitting = (cues.pattern(name).pattern for name in ("counted_in", "is", "fitting"))
    size = rf"(?P<digits>{_DIGITS})'?s|(?P<word>{any_of(language.lexicon('working')['plurals'])})"
    return re.compile(
        rf"{_STARTS}(?P<count>{_DIGITS}|{counts})(?P<more> {more})? (?:{size})(?: (?P<verb>{verb})| {fitting})?"
        rf" (?P<result>{_DIGITS}){_ENDS}"
    )


def _as_a_product(found: re.Match[str], language: Language) -> str | None:
    count = str(table(language, "notation", "cardinals").get(found["count"], found["count"]))
    size = found["digits"] or str(language.lexicon("working")["plurals"][found["word"]])
    is_true = Fraction(count) * Fraction(size) == Fraction(found["result"])
    # "Back two 7s is 196" and "3 more sevens is 161" go on from a number, and "six eights is 0.75" speaks of eighths.
    stands_alone = not (found["more"] or told_in(found.string[: found.start()], language))
    is_a_product = is_true or (found["verb"] and stands_alone and Fraction(found["result"]) > Fraction(count))
    return f"{count} × {size} = {found['result']}" if is_a_product else None


@cache
def _counting_in(language: Language) -> re.Pattern[str]:
    """The 7s of "it goes up in 7s"."""
    before = Cues(language, "working").pattern("counting_in").pattern
    return re.compile(rf"((?:^|{before} ){_DIGITS})'?s(?=\W*$| [a-z])")


@cache
def _like_terms(language: Language) -> re.Pattern[str]:
    """ "6x and 5x is 11x"."""
    both, verb = (Cues(language, "working").pattern(name).pattern for name in ("and", "is"))
    return re.compile(
        rf"{_STARTS}(-?\d{{0,6}}([a-z])) {both} (-?\d{{0,6}}\2) {verb} (-?\d{{0,6}}\2)(?![\w^]| ?[-+] ?\d)"
    )


@cache
def _negative_squared(language: Language) -> re.Pattern[str]:
    """Said aloud, "-2 squared" squares the sign too."""
    squared = any_of(word for word, sign in table(language, "notation", "signs").items() if sign == "squared")
    return re.compile(rf"{_STARTS}(?<!\d )(-{_DIGITS}) {squared}")


def _subject(line: str, language: Language) -> re.Pattern[str]:
    """What is between "slope" and "is" in "the slope of y = 3x - 6 is 3", which would read as a chain of equalities."""
    cues, spaced_anyhow = Cues(language, "working"), " ?".join(map(re.escape, fold(line).replace(" ", "")))
    return re.compile(rf" {cues.pattern('of_a_line').pattern} {spaced_anyhow} (?={cues.pattern('copula').pattern})")


@cache
def _unit_facts(language: Language) -> tuple[re.Pattern[str], ...]:
    cues, unit = Cues(language, "working"), any_of(table(language, "units", "names"))
    glued = "|".join(map(re.escape, sorted(table(language, "units", "names"), key=len, reverse=True)))
    one, within, holds, so = (cues.pattern(name).pattern for name in ("a_single", "fitting", "holds", "joins"))
    many, large = rf"{_STARTS}(?P<count>{_DIGITS}) ?(?P<small>{glued})", rf"{one} (?P<large>{unit})"
    return re.compile(rf"{many} {within} {large}"), re.compile(rf"^(?:\w+ )?{large} {holds} {many}(?=\W*$| {so})")


def _as_a_conversion(found: re.Match[str], question: Question) -> str | None:
    names, count = table(question.language, "units", "names"), Fraction(found["count"])
    size = conversion(unit_named(names[found["large"]]), unit_named(names[found["small"]]))
    stated = v.Number(t.number(count, decimal=True), unit_named(names[found["small"]]))
    is_the_storys = stated in (each.value for each in statement_of(question).amounts)
    is_meant = count == size or (
        not is_the_storys and (count in _LEARNT or found.start("large") < found.start("count"))
    )
    is_a_fact = size is not None and size > 1 and size.denominator == 1 and is_meant
    return f"1 {found['large']} = {found['count']} {found['small']}" if is_a_fact else None
