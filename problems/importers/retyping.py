"""Spreadsheets change what is typed into them. Here it is changed back where that is certain, and named where not."""

import re
from fractions import Fraction

from problems.cells import inert
from problems.importers import vocabulary
from problems.importers.entries import Notices
from problems.maths.language import get_language
from problems.maths.question import understand
from problems.maths.values import rational
from problems.models.bank import MAX_TEXT

NO_RESULT = "#FORMULA!"  # Stands for a formula that was saved without its result.

_HOLDS_MATHS = re.compile(r"problem|.*answer|choice_\d+|calculation|tolerance|grade_level")
_SHEET_ERROR = re.compile(r"#(?:[A-Z¡¿][A-Z/0]{2,8}[!?]|N/A|#{3,})|Err:\d{3}")
_QUOTED_FORMULA = re.compile(r'="([^"]*)"')
_TIME = r"(?:[ T]\d\d?:\d\d(?::\d\d)?(?: [AP]M)?)?"
_DATES = [
    re.compile(pattern + _TIME)
    for pattern in (
        r"(?:19|20)\d\d([-/])(?P<a>\d\d?)\1(?P<b>\d\d?)",
        r"(?P<a>\d\d?)([/.-])(?P<b>\d\d?)\2(?:19|20)\d\d",
        r"(?P<a>\d\d?)/(?P<b>\d\d?)/\d\d",
        r"(?P<b>\d\d?)(?:-|\. )(?P<month>[^\W\d]{3,4})\.?(?:-\d{2,4})?",
        r"(?P<month>[^\W\d]{3,4})\.?-(?P<b>\d\d)",
    )
]
_AS_TEXT = "Format the column as Text and type it again, or put an apostrophe before it."


def as_typed(cells: dict[str, str], place: str, notices: Notices) -> dict[str, str]:
    """A row's cells, by column."""
    typed = {}
    for column, cell in cells.items():
        typed[column] = _unguarded(cell)
        if cell == NO_RESULT:
            notices.error(place, column, f"It holds a formula with no saved result. {_AS_TEXT}")
        elif _SHEET_ERROR.fullmatch(cell):
            notices.error(place, column, f"The spreadsheet took this for a formula, and left {cell}. {_AS_TEXT}")
        elif _HOLDS_MATHS.fullmatch(column) and (fractions := _fractions_behind(cell)):
            if column == "correct_answer" and (key := _the_one_computed(fractions, cells["problem"])):
                typed[column] = key
                notices.warn(place, column, f"The date {cell} was read as {key}, which the problem works out to.")
            else:
                was = " or ".join(fractions)
                notices.error(place, column, f"This is a date, {cell}, which a spreadsheet makes of {was}. {_AS_TEXT}")
    return typed


def guarded(text: str) -> str:
    """`text` for a cell, with an apostrophe before it if `as_typed` would not give it back as it is."""
    mistakable = _unguarded(text) != text or _SHEET_ERROR.fullmatch(text) or _fractions_behind(text)
    return f"'{text}" if mistakable else text


def _unguarded(cell: str) -> str:
    """Without the apostrophe, or the ="...", that tells a spreadsheet to leave a cell alone."""
    if cell.startswith("'"):
        rest = cell[1:]
        opens_a_quotation = "'" in rest and not rest.startswith("'") and inert(rest) == rest
        return cell if opens_a_quotation else rest
    return found[1] if (found := _QUOTED_FORMULA.fullmatch(cell)) else cell


def _fractions_behind(cell: str) -> list[str]:
    """What may have been typed to get this date. Which of day and month came first depends on the country."""
    found = next((found for pattern in _DATES if (found := pattern.fullmatch(cell))), None)
    if found is None:
        return []
    first = vocabulary.exactly("month", found["month"]) if "month" in found.groupdict() else found["a"]
    a, b = int(first or 0), int(found["b"])
    return list(dict.fromkeys([f"{a}/{b}", f"{b}/{a}"])) if 0 < min(a, b) <= 12 else []


def _the_one_computed(fractions: list[str], problem: str) -> str | None:
    computed = rational(understand(problem[:MAX_TEXT], fractions[0], get_language()).computed)
    return next((fraction for fraction in fractions if Fraction(fraction) == computed), None)
