"""Reading a problem about a shape: which shape, what each number measures, and what is wanted."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from problems.language.cues import Cues, sentences, words
from problems.language.phrases import fold, table
from problems.maths.checking.forms import size_of
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.parsing.units import CURRENCIES
from problems.maths.topics.measures.roles import amounts_in
from problems.maths.working.statement import Statement, statement_of
from problems.maths.working.topic import Kind, Task

WORDS = Path(__file__).with_name("words.yaml")

# Each is a list in the words. Where phrases overlap, the earlier list has them.
_MEASURES = ("base_area", "surface", "area", "perimeter", "volume")
_LENGTHS = ("slant", "radius", "diameter", "hypotenuse", "diagonal", "leg", "side", "length", "width", "height", "base")
_SOLIDS = ("pyramid", "box", "prism", "cube", "cylinder", "cone", "hemisphere", "sphere")
_FLAT = (
    "triangle",
    "rectangle",
    "square",
    "parallelogram",
    "rhombus",
    "trapezoid",
    "semicircle",
    "quarter_circle",
    "circle",
    "polygon",
)
_BY_ITS_UNIT = {"²": "area", "³": "volume"}
_LETTERS = {"l": "length", "w": "width", "h": "height", "b": "base", "r": "radius", "d": "diameter", "s": "side"}


@dataclass(frozen=True)
class Dimensions:
    """`sizes` are the numbers in order, each with what it measures.

    With a `price` for each unit of what is wanted, the question is what it all costs.
    """

    statement: Statement
    shape: str
    wanted: str
    sizes: tuple[tuple[str, t.Node], ...]
    price: t.Node | None = None

    @property
    def is_about_cost(self) -> bool:
        return self.price is not None or self.statement.says("about_cost")

    def parts(self, slots: Sequence[str], ignoring: Sequence[str] = ()) -> tuple[t.Node, ...]:
        """A number for each slot, if that uses them all. A slot lists the roles that may fill it, best first."""
        left, parts = list(self.sizes), []
        for slot in slots:
            size = next((size for role in slot.split() for size in left if size[0] == role), None)
            if size is None:
                return ()
            left.remove(size)
            parts.append(size[1])
        return tuple(parts) if all(role in ignoring for role, _ in left) else ()


@dataclass(frozen=True)
class Setting:
    """One way in which a kind is set. `shapes` and `wanted` list alternatives; "none" is a shape that goes unnamed."""

    kind: Kind
    shapes: str
    wanted: str
    given: tuple[str, ...]
    saying: tuple[str, ...] = ()
    ignoring: tuple[str, ...] = ()  # Lengths that may be given to mislead.


def tasks_in(statement: Statement, settings: Iterable[Setting]) -> Iterator[Task]:
    read = dimensions(statement.question)
    return tasks_of(read, settings) if read and not read.is_about_cost else iter(())


def tasks_of(read: Dimensions, settings: Iterable[Setting]) -> Iterator[Task]:
    if read.statement.says("something_else") or read.statement.says("composite"):
        return
    for setting in settings:
        if read.shape in setting.shapes.split() and read.wanted in setting.wanted.split():
            parts = read.parts(setting.given, setting.ignoring)
            if parts and read.statement.says(*setting.saying):
                yield Task(setting.kind, parts)


@lru_cache(maxsize=64)
def dimensions(question: Question) -> Dimensions | None:
    """None unless every number has a part to play, and all are in one unit."""
    statement = replace(statement_of(question), words=WORDS)
    if not statement.amounts or not is_about_shapes(statement):
        return None
    gaps = _gaps(statement)
    if len(gaps) != len(statement.amounts) + 1:
        return None
    pi_given = [each for each in statement.amounts if _gives_pi(each, statement)]
    prices = [each for each in statement.amounts if each.text.startswith(tuple(CURRENCIES))]
    asides = [*pi_given, *prices, *amounts_in(statement, "precision")]
    sizes: list[tuple[str, t.Node]] = []
    for place, amount in enumerate(statement.amounts):
        if amount in asides:
            continue
        numbers = _numbers(amount)
        previous = sizes[-1][0] if sizes else ""
        role = "side" if len(numbers) > 1 else _role(amount, gaps[place], gaps[place + 1], previous, statement.cues)
        if not role or not numbers:
            return None
        sizes += [(role, number) for number in numbers]
    priced = _priced(statement, prices)
    if not _in_one_unit(statement, prices) or (prices and not priced):
        return None
    given = {role for role, _ in sizes}
    wanted, price = priced or wanted_in(statement, given), prices[0].literal if prices else None
    return Dimensions(statement, shape_in(statement, given), wanted, tuple(sizes), price)


def _priced(statement: Statement, prices: list[Stretch]) -> str:
    """The measure that the one price is for."""
    if len(prices) != 1 or not prices[0].literal or not statement.says("about_cost"):
        return ""
    if prices == amounts_in(statement, "area_price"):
        return "area"
    return "perimeter" if prices == amounts_in(statement, "edge_price") and statement.says("edging") else ""


def measurements_in(statement: Statement) -> list[Stretch]:
    """Its amounts, but for a value of π and the places to round to."""
    statement = replace(statement, words=WORDS)
    precision = amounts_in(statement, "precision")
    return [each for each in statement.amounts if each not in precision and not _gives_pi(each, statement)]


def stated_pi(statement: Statement) -> t.Node | None:
    statement = replace(statement, words=WORDS)
    return next((_value_of_pi(each) for each in statement.amounts if _gives_pi(each, statement)), None)


def is_about_shapes(statement: Statement) -> bool:
    return statement.says("about_shapes") or statement.reads("area_price") or statement.reads("edge_price")


def roles_in(statement: Statement) -> list[str]:
    """What each amount measures, going by the words beside it alone; empty where they do not say."""
    statement = replace(statement, words=WORDS)
    beside = zip(statement.amounts, pairwise(_gaps(statement)), strict=False)
    return [_role(amount, before, after, "", statement.cues) for amount, (before, after) in beside]


def shape_in(statement: Statement, given: set[str]) -> str:
    """Empty if several are named."""
    named = set(statement.cues.in_turn((*_SOLIDS, *_FLAT), statement.outline))
    if named >= {"prism", "triangle"}:
        return "triangular_prism"
    # A solid's base may be named too, and any shape may be called a polygon.
    named = (named & set(_SOLIDS)) or (named - {"polygon"}) or named
    if named in ({"box", "prism"}, {"box", "cube"}, {"semicircle", "circle"}, {"quarter_circle", "circle"}):
        named -= {"box", "circle"} if "prism" not in named else {"prism"}
    if not named:
        return "circle" if given & {"radius", "diameter"} else "none"
    return named.pop() if len(named) == 1 else ""


def wanted_in(statement: Statement, given: set[str]) -> str:
    """The one measure that is named and not given; or else the length that the question names first."""
    cues = statement.cues
    unknown = set(cues.in_turn(_MEASURES, statement.outline)) - given
    asking = [each for each in sentences(statement.outline) if cues.within("asking", each)]
    asked = cues.since("asking", asking[-1]) if asking else ""
    if unknown:
        return unknown.pop() if len(unknown) == 1 else ""
    if "diagonal" not in given and statement.says("diagonal"):
        return "diagonal"
    if cues.within("both_sides", asked):
        return "both"
    named = [*cues.in_turn(_LENGTHS, cues.without("length_of", asked))]
    described = [role for role in _LENGTHS if cues.starts(f"is_{role}", asked)]
    particular = [role for role in named if role in ("hypotenuse", "diagonal", "radius", "diameter", "side", "leg")]
    return next(iter([role for role in particular if role not in given] or described or named), "")


def _gaps(statement: Statement) -> list[str]:
    """The words between the numbers, without what is left of their units."""
    outline = re.sub(r"#\.(?= [a-z×])", "#", statement.outline)
    return statement.cues.without("stray_unit", outline).split("#")


def _role(amount: Stretch, before: str, after: str, previous: str, cues: Cues) -> str:
    if isinstance(amount.value, v.Number) and amount.value.name:
        return _LETTERS.get(amount.value.name, "")
    before, after = (" ".join(text.split()) for text in (before, after))
    for role in (*_MEASURES, *_LENGTHS):
        if cues.starts(f"is_{role}", after.lstrip("-")):
            return role
    nouns = cues.spans((*_MEASURES, *_LENGTHS), before)
    start, end = nouns[-1] if nouns else (0, 0)
    named = cues.in_turn((*_MEASURES, *_LENGTHS), before[start:end])
    if named and (not before[end:] or cues.is_exactly("link", before[end:].strip())):
        return "side" if named == ["length"] and cues.is_all("by", after) else named[0]
    if cues.is_all("by", after) or cues.is_all("by", before):
        return previous if previous == "base" and cues.is_all("by", before) else "side"
    if previous and cues.is_exactly("and", before):
        return previous
    following = cues.in_turn((*_MEASURES, *_LENGTHS), " ".join(words(after)[:1]))
    if following:
        return following[0]
    unit = amount.value.unit if isinstance(amount.value, v.Number) else None
    return "side" if cues.starts("sized_by_side", after) else _BY_ITS_UNIT.get(unit.symbol[-1], "") if unit else ""


def _numbers(amount: Stretch) -> tuple[t.Node, ...]:
    """Its positive numbers. "3 × 4 × 5" is three of them, and 18π is one. The hyphen of "3-by-4" is no sign."""
    if not isinstance(amount.value, v.Number):
        return ()
    tree = amount.value.tree
    if isinstance(tree, t.Mul) and isinstance(tree.right, t.Pi) and t.is_literal(tree.left):
        return (tree,)
    numbers = t.factors(t.unsigned(tree) if amount.gap[-1:].isalpha() else tree)
    plain = all(isinstance(number, t.Num | t.Frac | t.Mixed) and t.is_literal(number) for number in numbers)
    return tuple(numbers) if plain and all(map(size_of, numbers)) else ()


def _gives_pi(amount: Stretch, statement: Statement) -> bool:
    stated = v.tree_of(amount.value)
    return (isinstance(stated, t.Equation) and t.Pi() in t.walk(stated.left)) or amount in amounts_in(
        statement, "value_of_pi"
    )


def _value_of_pi(amount: Stretch) -> t.Node | None:
    stated = v.tree_of(amount.value)
    return stated.right if isinstance(stated, t.Equation) else stated


def _in_one_unit(statement: Statement, prices: list[Stretch]) -> bool:
    """The question may name a unit too: "how many square yards"."""
    language = statement.cues.language
    names = table(language, "units", "names")
    sizes = [each.value for each in statement.amounts if each not in prices]
    units = [size.unit for size in sizes if isinstance(size, v.Number) and size.unit]
    asked = [statement.outline[start:end] for start, end in statement.cues.spans("unit_asked", statement.outline)]
    named = {names[word] for phrase in asked for word in words(fold(phrase)) if word in names and word != "in"}
    return len(named | {unit.symbol.rstrip("²³") for unit in units}) <= 1
