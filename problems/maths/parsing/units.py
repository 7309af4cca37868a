"""School units: reading them after a number, and converting between them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path

import yaml

from problems.language.cues import words
from problems.language.phrases import phrases, table
from problems.maths.core.values import Unit
from problems.maths.parsing.tokens import END, Cursor

CURRENCIES = frozenset("$€£")

_ANY = "units"  # Square units are whichever the problem measures in.
_POWERS = {"2": 2, "²": 2, "3": 3, "³": 3}
# A child who writes "degrees" or "pounds" means whichever kind the problem is about.
_SAME_NAME = [{"°", "°C"}, {"°", "°F"}, {"lb", "£"}, {"oz", "fl oz"}, {"tons", "tonnes"}]


@cache
def _units() -> dict[str, Unit]:
    rows = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return {
        symbol: Unit(symbol, ((measure, power[0] if power else 1),), Fraction(size))
        for symbol, (measure, size, *power) in rows.items()
    }


def unit_named(symbol: str) -> Unit:
    top, _, bottom = symbol.partition("/")
    if bottom:
        return per(unit_named(top), unit_named(bottom))
    return _to_the_power(_units()[symbol[:-1]], _POWERS[symbol[-1]]) if symbol[-1] in "²³" else _units()[symbol]


def simple_units(unit: Unit) -> list[Unit]:
    """The km and the h of km/h, or the cm of cm²."""
    return [unit_named(symbol.rstrip("²³")) for symbol in unit.symbol.split("/") if not symbol.startswith(_ANY)]


def conversion(source: Unit, target: Unit) -> Fraction | None:
    """What to multiply by to go from `source` to `target`; None if they measure different things."""
    if {source.symbol, target.symbol} in _SAME_NAME:
        return Fraction(1)
    if source.dimension == target.dimension and _ANY in (source.symbol[:-1], target.symbol[:-1]):
        return Fraction(1)
    if source != target and {source.symbol, target.symbol} <= CURRENCIES:
        return None
    return source.size / target.size if source.dimension == target.dimension else None


def read_unit(cursor: Cursor) -> Unit | None:
    """Step over the unit that comes next, if one does: cm, square metres, m^2, km per hour."""
    if cursor.peek() is END:
        return None
    unit = _powered(cursor)
    after = cursor.position
    if unit and cursor.accept_phrase(phrases(cursor.language, "units", "per")) and (bottom := _powered(cursor)):
        return per(unit, bottom)
    cursor.position = after
    return unit


def _powered(cursor: Cursor) -> Unit | None:
    start, language = cursor.position, cursor.language
    before, names, after = (table(language, "units", name) for name in ("power_before", "names", "power_after"))
    power = before.get(cursor.accept_phrase(before))
    name = cursor.accept_phrase(names)
    is_prose = name in phrases(language, "units", "also_words") and cursor.peek().spaced and not power
    is_any = not name and cursor.peek().text in phrases(language, "units", "any_unit") and cursor.take()
    if is_any and (power := power or after.get(cursor.accept_phrase(after)) or _raised(cursor)):
        return Unit(_ANY + "²³"[power - 2], (("length", power),), Fraction(1))
    if not name or (is_prose and (cursor.peek().node or cursor.peek().is_word)):
        cursor.position = start
        return None
    unit = unit_named(_meant_by_c(cursor) if name == "c" else names[name])
    power = power or after.get(cursor.accept_phrase(after)) or (None if name == "′" else _raised(cursor))
    return _to_the_power(unit, power) if power else unit


def _to_the_power(unit: Unit, power: int) -> Unit:
    dimension = tuple((measure, count * power) for measure, count in unit.dimension)
    return Unit(unit.symbol + "²³"[power - 2], dimension, unit.size**power)


def _meant_by_c(cursor: Cursor) -> str:
    problem, names = cursor.expecting.problem, table(cursor.language, "units", "names")
    if "°" in problem:
        return "°C"
    return "cups" if any(names.get(word) == "cups" for word in words(problem)) else "cents"


def _raised(cursor: Cursor) -> int | None:
    for shape in (["^", "{", "n", "}"], ["^", "n"], ["n"]):
        texts = [cursor.peek(ahead).text for ahead in range(len(shape))]
        if ["n" if text in _POWERS else text for text in texts] == shape and not cursor.peek().spaced:
            cursor.position += len(shape)
            return _POWERS.get(texts[shape.index("n")])
    return None


def per(top: Unit, bottom: Unit) -> Unit:
    dimension = Counter(dict(top.dimension))
    dimension.subtract(dict(bottom.dimension))
    return Unit(f"{top.symbol}/{bottom.symbol}", tuple(sorted(dimension.items())), top.size / bottom.size)
