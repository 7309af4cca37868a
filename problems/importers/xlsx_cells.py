"""A workbook's cell as the text that was typed, going by the format that the spreadsheet gave it."""

import re
from datetime import date, time, timedelta
from decimal import Decimal
from fractions import Fraction

_CURRENCY = re.compile(r"\[\$([$£€])|(?<!\[)([$£€])")
_DRESSING = re.compile(r'"[^"]*"|\[[^\]]*\]|[_*].|\\')
_LARGEST_DENOMINATOR = 10_000


def text_of(value: object, number_format: str) -> str:
    if not isinstance(value, int | float | date | time | timedelta):
        return "" if value is None else str(value).replace("_x000D_", "")
    if isinstance(value, bool):
        return str(value).lower()
    shape = _DRESSING.sub("", number_format.split(";")[0]).lower()
    if isinstance(value, date):
        return _date(value, shape)
    if isinstance(value, time | timedelta):
        return _time(value, shape)
    # A spreadsheet keeps 15 digits. Any after them are the float's own.
    number = Decimal(f"{value:.15g}") if isinstance(value, float) else Decimal(value)
    if "%" in shape:
        return f"{(number * 100).normalize():f}%"
    if "/" in shape and number.is_finite():
        return _fraction(number, shape)
    places = re.search(r"\.(0+)", shape) if "e" not in shape else None
    padded = f"{number:.{len(places[1])}f}" if places else f"{number:f}"
    text = padded if Decimal(padded) == number else f"{number:f}"
    if currency := _CURRENCY.search(number_format):
        return re.sub(r"(?=\d)", currency[1] or currency[2], text, count=1)
    return text


def _date(day: date, shape: str) -> str:
    """A date shown as 3/4 was typed so. Any other is left looking like a date, to be settled or named with its row."""
    if re.fullmatch(r"m{1,2}/d{1,2}", shape):
        return f"{day.month}/{day.day}"
    if re.fullmatch(r"d{1,2}/m{1,2}", shape):
        return f"{day.day}/{day.month}"
    return f"{day:%b-%y}" if "d" not in shape and day.day == 1 else f"{day:%Y-%m-%d}"


def _time(value: time | timedelta, shape: str) -> str:
    """A time of day, or a ratio that was taken for one."""
    if isinstance(value, time) and "am/pm" in shape:
        return f"{value.hour % 12 or 12}:{value:%M} {'am' if value.hour < 12 else 'pm'}"
    span = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second) if isinstance(value, time) else value
    minutes, seconds = divmod(round(span.total_seconds()), 60)
    return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")


def _fraction(number: Decimal, shape: str) -> str:
    size = abs(Fraction(number)).limit_denominator(_LARGEST_DENOMINATOR)
    if abs(size - abs(Fraction(number))) > 1e-9:
        return f"{number:f}"
    whole, part = divmod(size, 1)
    is_mixed = whole and part and " " in shape.strip()
    return "-" * (number < 0) + (f"{whole} {part}" if is_mixed else str(size))
