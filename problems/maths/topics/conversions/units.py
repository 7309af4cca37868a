"""The units that we convert between, and the facts that link them."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.values import Unit
from problems.maths.parsing.units import unit_named
from problems.maths.working.drafts import Line

_NAMES = {
    "mm": (_("{n} millimeter"), _("{n} millimeters")),
    "cm": (_("{n} centimeter"), _("{n} centimeters")),
    "dm": (_("{n} decimeter"), _("{n} decimeters")),
    "m": (_("{n} meter"), _("{n} meters")),
    "km": (_("{n} kilometer"), _("{n} kilometers")),
    "in": (_("{n} inch"), _("{n} inches")),
    "ft": (_("{n} foot"), _("{n} feet")),
    "yd": (_("{n} yard"), _("{n} yards")),
    "mi": (_("{n} mile"), _("{n} miles")),
    "mL": (_("{n} milliliter"), _("{n} milliliters")),
    "cL": (_("{n} centiliter"), _("{n} centiliters")),
    "L": (_("{n} liter"), _("{n} liters")),
    "kL": (_("{n} kiloliter"), _("{n} kiloliters")),
    "tsp": (_("{n} teaspoon"), _("{n} teaspoons")),
    "tbsp": (_("{n} tablespoon"), _("{n} tablespoons")),
    "fl oz": (_("{n} fluid ounce"), _("{n} fluid ounces")),
    "cups": (_("{n} cup"), _("{n} cups")),
    "pt": (_("{n} pint"), _("{n} pints")),
    "qt": (_("{n} quart"), _("{n} quarts")),
    "gal": (_("{n} gallon"), _("{n} gallons")),
    "mg": (_("{n} milligram"), _("{n} milligrams")),
    "g": (_("{n} gram"), _("{n} grams")),
    "kg": (_("{n} kilogram"), _("{n} kilograms")),
    "tonnes": (_("{n} metric ton"), _("{n} metric tons")),
    "oz": (_("{n} ounce"), _("{n} ounces")),
    "lb": (_("{n} pound"), _("{n} pounds")),
    "tons": (_("{n} ton"), _("{n} tons")),
    "s": (_("{n} second"), _("{n} seconds")),
    "min": (_("{n} minute"), _("{n} minutes")),
    "h": (_("{n} hour"), _("{n} hours")),
    "days": (_("{n} day"), _("{n} days")),
    "weeks": (_("{n} week"), _("{n} weeks")),
    "months": (_("{n} month"), _("{n} months")),
    "years": (_("{n} year"), _("{n} years")),
    "$": (_("{n} dollar"), _("{n} dollars")),
    "cents": (_("{n} cent"), _("{n} cents")),
}

# The pairs that a student is taught by heart, larger unit first, under the numbers that they might mix up.
_BY_HEART = {
    (10, 100, 1000): "km m, m cm, m mm, cm mm, m dm, dm cm, kg g, g mg, tonnes kg, L mL, L cL, kL L, $ cents",
    (3, 12, 36): "ft in, yd ft",
    (1000, 1760, 5280): "mi ft, mi yd",
    (12, 16, 2000): "lb oz, tons lb",
    (2, 4, 8): "gal qt, qt pt, pt cups, cups fl oz",
    (3, 8, 16): "cups tbsp, tbsp tsp",
    (24, 60, 100): "h min, min s, days h",
    (7, 12, 24): "weeks days, years months",
}
METRIC = frozenset(_BY_HEART[10, 100, 1000].replace(",", "").split()) - {"$", "cents"}

# Books round these in different ways, so the student is told the one that the problem's key used.
_ROUNDED = {
    ("years", "days"): "365",
    ("years", "weeks"): "52",
    ("in", "cm"): "2.54",
    ("ft", "cm"): "30.48 30",
    ("m", "ft"): "3.28",
    ("m", "in"): "39.37",
    ("mi", "km"): "1.61 1.6 1.609",
    ("kg", "lb"): "2.2",
    ("oz", "g"): "28.35 28",
    ("L", "qt"): "1.06",
    ("gal", "L"): "3.785 3.79 3.8",
}


@dataclass(frozen=True)
class Hop:
    """From one unit to another. One of the larger is `factor` of the smaller. With no `rivals`, that is told."""

    source: str
    target: str
    factor: Fraction
    to_smaller: bool
    rivals: tuple[int, ...] = ()

    @property
    def big(self) -> str:
        return self.source if self.to_smaller else self.target

    @property
    def small(self) -> str:
        return self.target if self.to_smaller else self.source

    @property
    def scale(self) -> Fraction:
        return self.factor if self.to_smaller else 1 / self.factor


def in_units(amount: t.Node | Fraction | int | str, symbol: str) -> Line:
    """ "3 feet", or with "?" for the amount, "? feet"."""
    is_one = (t.evaluate(amount) if isinstance(amount, t.Node) else amount) == 1
    return Line(_NAMES[symbol][not is_one] if symbol in _NAMES else f"{{n}} {symbol}", {"n": amount})


def labels_in(unit: Unit | str | None, *letters: str) -> dict[str, Callable[[t.Node], Line]]:
    """For a staged kind: these of its letters are written with that unit."""
    symbol = unit.symbol if isinstance(unit, Unit) else unit
    return dict.fromkeys(letters, lambda size: in_units(size, symbol)) if symbol else {}


def ways(source: str, target: str) -> list[tuple[Hop, ...]]:
    """The fewest known facts that lead from one unit to the other; or each usual rounding of the one that does."""
    for big, small in ((source, target), (target, source)):
        if factors := _ROUNDED.get((big, small)):
            return [(Hop(source, target, Fraction(factor), big == source),) for factor in factors.split()]
    paths: dict[str, tuple[Hop, ...]] = {source: ()}
    waiting = [source]
    for unit in waiting:
        for hop in _hops_from(unit):
            if hop.target not in paths:
                paths[hop.target] = (*paths[unit], hop)
                waiting.append(hop.target)
    return [paths[target]] if paths.get(target) else []


def _hops_from(unit: str) -> list[Hop]:
    pairs = ((rivals, pair.split(" ", 1)) for rivals, listed in _BY_HEART.items() for pair in listed.split(", "))
    return [
        Hop(unit, small if unit == big else big, unit_named(big).size / unit_named(small).size, unit == big, rivals)
        for rivals, (big, small) in pairs
        if unit in (big, small)
    ]
