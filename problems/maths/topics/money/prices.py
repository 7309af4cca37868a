"""A price in the main unit of its currency, however it is written."""

import re
from fractions import Fraction

from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.parsing.units import CURRENCIES
from problems.maths.working.statement import Statement

_PENCE = re.compile(r"(\d{1,4})p")


def price_of(amount: Stretch, statement: Statement) -> tuple[str, Fraction] | None:
    """Its currency sign and its size. 40p is read as algebra, and is a price only in a problem that has pounds."""
    if "£" in statement.question.text and (pence := _PENCE.fullmatch(amount.text)):
        return "£", Fraction(int(pence[1]), 100)
    unit = amount.value.unit if isinstance(amount.value, v.Number) else None
    size = v.rational(amount.value)
    if unit is None or not size:
        return None
    return ("$", size / 100) if unit.symbol == "cents" else (unit.symbol, size) if unit.symbol in CURRENCIES else None
