"""Roman numerals, read and written one place at a time."""

import re
from collections.abc import Iterator
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.drafts import Draft, Line, Route, ask, told
from problems.maths.working.statement import Statement
from problems.maths.working.sums import TOGETHER, place_parts, plus, value_of, work_out
from problems.maths.working.topic import Kind, Task

_LETTERS = "IVXLCDM"
_WORTH = dict(zip(_LETTERS, (1, 5, 10, 50, 100, 500, 1000), strict=True))
# Each digit, by the letters for one, five and ten of its place.
_DIGITS = ("", "0", "00", "000", "01", "1", "10", "100", "1000", "02")
_NUMBERS = range(1, 4000)
_RULE = _("A smaller letter is added if it comes after a bigger one, and taken away if it comes before.")

_SIDE_BY_SIDE = _(
    "Roman numerals put their groups side by side, biggest first, and the number is the total of all the groups."
)


def numeral(number: int) -> str:
    digits = reversed(list(enumerate(reversed(str(number)))))
    return "".join(_LETTERS[2 * place + int(at)] for place, digit in digits for at in _DIGITS[int(digit)])


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("roman"):
        return
    written = set(re.findall(rf"\b[{_LETTERS}]{{2,}}\b", statement.question.text))
    if len(written) == 1 and not statement.amounts:
        yield from (Task(READING, (t.number(each),)) for each in _NUMBERS if numeral(each) in written)
    elif not written and len(statement.numbers) == 1:
        yield Task(WRITING, statement.numbers)


def _parts(number: t.Node) -> list[int]:
    return [int(part) for part in place_parts(value_of(number))] if value_of(number) in _NUMBERS else []


def _reading(number: t.Node) -> Iterator[Route]:
    parts = _parts(number)
    steps = [_of_a_part(_("What is {numeral} worth?"), part, part) for part in parts]
    if len(parts) > 1:
        split = Line(_("It splits into {groups}."), {"groups": ", ".join(map(numeral, parts))})
        yield told([steps[0].led_by(split), *steps[1:], work_out(plus(*parts), TOGETHER).because(_SIDE_BY_SIDE)])


def _writing(number: t.Node) -> Iterator[Route]:
    parts = _parts(number)
    steps = [_of_a_part(_("How do you write {part}?"), part, v.Word(numeral(part))) for part in parts]
    whole = ask(
        "whole_numeral",
        _("Now write those groups side by side, biggest first. What do you get?"),
        _("Leave no gaps between the groups. What is the whole numeral?"),
        _("Side by side, they make {answer}."),
        v.Word("".join(map(numeral, parts))),
    ).because(_SIDE_BY_SIDE)
    if len(parts) > 1:
        split = Line(_("It splits into {groups}."), {"groups": ", ".join(map(str, parts))})
        yield told([steps[0].led_by(split), *steps[1:], whole])


def _of_a_part(question: str, part: int, answer: int | v.Word) -> Draft:
    used = sorted(set(numeral(part)), key=_LETTERS.index)
    letters = ", ".join(f"{letter} = {_WORTH[letter]}" for letter in used)
    return ask(
        "roman_group",
        question,
        (_("Remember that {letters}."), *[_RULE] * (len(used) > 1), question),
        _("{numeral} stands for {part}."),
        answer,
        letters=letters,
        numeral=numeral(part),
        part=part,
    ).because(
        _(
            "Roman numerals have a separate group of letters for each place, such as the tens or the ones. "
            "So we can work on each group by itself."
        )
    )


def _another(random: Random, number: t.Node) -> tuple[t.Node, ...]:
    return (t.number(random.randrange(11, min(3 * int(value_of(number)) + 12, _NUMBERS.stop))),)


def _posed(number: t.Node) -> Line:
    return Line(_("What number is {numeral} in Roman numerals?"), {"numeral": numeral(int(value_of(number)))})


READING = Kind("from_roman", _reading, _posed, variant=_another)
WRITING = Kind("to_roman", _writing, _("Write {a} in Roman numerals."), variant=_another)
