"""The amounts of a story, each with what it counts. Which number plays which part is told from that."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache

from problems.language.cues import Cues, sentences, words
from problems.language.pack import Language
from problems.language.phrases import table
from problems.language.stems import stem
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.parsing.units import CURRENCIES, unit_named
from problems.maths.working.drafts import decimal, shown
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of

_WORDS = "counts"
_YEAR = re.compile(r"(?:19|20)\d\d")
_LAST_NUMBER = re.compile(r"^.*[\d½¼¾]", re.S)


@dataclass(frozen=True)
class Label:
    """How a problem writes amounts of one thing: with a `currency` sign, a noun for `one` or `many`, or a `letter`."""

    currency: str = ""
    one: str = ""
    many: str = ""
    letter: str = ""

    def of(self, amount: Fraction) -> str:
        if self.letter:
            return f"{self.letter} = {shown(amount)}"
        if self.currency:
            return f"{self.currency}{shown(price(amount))}"
        return f"{shown(amount)} {self.one if amount == 1 else self.many}".strip()

    def __or__(self, other: "Label") -> "Label":
        return Label(self.currency or other.currency, self.one or other.one, self.many or other.many)


@dataclass(frozen=True)
class Count:
    """`before` and `after` are the words of its sentence, as far as the amounts on either side."""

    number: t.Node
    unit: v.Unit | None = None
    label: Label = field(default_factory=Label)
    stems: frozenset[str] = frozenset()  # Of what it counts.
    before: str = ""
    after: str = ""
    name: str = ""  # The x of "x = 3".
    follows: bool = False  # The amount before it is in the same sentence.

    @property
    def size(self) -> Fraction:
        return value_of(self.number)

    @property
    def dimension(self) -> object:
        return self.unit.dimension if self.unit else None

    def measures(self, measure: str) -> bool:
        return self.dimension == ((measure, 1),)

    def likeness(self, other: "Count") -> int:
        """How far two amounts agree in what they count. 0 is not at all."""
        if self.unit and other.unit and self.dimension != other.dimension:
            return 0
        alike = (self.unit is not None and self.dimension == other.dimension) + (self.unit == other.unit is not None)
        return alike + len(self.stems & other.stems)


def price(amount: Fraction) -> t.Node:
    """3.6 as 3.60."""
    written = decimal(amount)
    return t.Num(amount, f"{written.text}0") if isinstance(written, t.Num) and written.places == 1 else written


def cues_of(statement: Statement) -> Cues:
    """The words by which any story of amounts is read."""
    return Cues(statement.question.instructions.language, _WORDS)


def stems(text: str, language: Language) -> list[str]:
    """A stem drops the ending that tells "niñas" from "niños", so such words get a mark of their own."""
    cues = Cues(language, _WORDS)
    # The Spanish stemmer would take the "nos" of "cuadernos" for a pronoun.
    kept = [re.sub("(?<=o)s$", "", word) for word in words(cues.without("filler", text))]
    return [stem(word, language) + "a" * cues.is_exactly("feminine", word) for word in kept]


def asked(statement: Statement) -> str:
    """The part of the outline that says what is wanted, from its asking word on."""
    cues, said = cues_of(statement), sentences(statement.outline)
    questions = [sentence for sentence in said if cues.within("asking", sentence)] or said[-1:] or [""]
    question = questions[-1]
    start = next((start for start, _ in cues.spans("asking", question)), 0)
    return question[start:]


def counts_in(statement: Statement) -> tuple[Count, ...]:
    """Its positive amounts, in digits or in words, but not a year or a name such as "grade 6".

    Ratios are left out. Any other maths means that this is no story of amounts, and gives none.
    """
    instructions = statement.question.instructions
    return _counts(instructions.text, instructions.language)


def likest(count: Count, others: Iterable[Count]) -> int | None:
    """The place of the one among `others` that is most like `count`."""
    scores = [count.likeness(other) for other in others]
    best = max(scores, default=0)
    return scores.index(best) if best and scores.count(best) == 1 else None


def named_in(text: Iterable[str], names: Iterable[frozenset[str]]) -> list[int]:
    """The places of the `names` that these stems speak of, in the order in which they do. Shared words name none."""
    names = list(names)
    owners = ([place for place, name in enumerate(names) if word in name] for word in text)
    return list(dict.fromkeys(places[0] for places in owners if len(places) == 1))


def count_of(number: t.Node, unit: v.Unit | None, written: str, after: str, language: Language) -> Count:
    """`written` is the number with whatever was read along with it: "$4", "3 cups"."""
    cues = Cues(language, _WORDS)
    if unit is None and cues.starts("inches", after):
        unit = unit_named("in")
    if unit is None and after.startswith("-"):  # A 6-foot pole.
        symbol = table(language, "units", "names").get("".join(words(after)[:1]))
        unit = unit_named(symbol) if symbol else None
    unit_words = _LAST_NUMBER.sub("", written) if re.search(r"\d", written) else written.partition(" ")[2]
    following = f"{unit_words.strip()}{after}".lstrip(" -")
    phrase, noun = (_opening(cues, name, following) for name in ("noun_phrase", "noun"))
    if unit and (not noun.startswith(unit_words.strip()) or not unit_words.strip()):
        noun = unit_words.strip() or unit.symbol
    currency = unit.symbol if unit and unit.symbol in CURRENCIES else ""
    if currency:
        phrase = noun = ""
    label = Label(currency, one=noun) if t.evaluate(number) == 1 else Label(currency, many=noun)
    return Count(number, unit, label, frozenset(stems(phrase, language)), after=after)


def _opening(cues: Cues, name: str, text: str) -> str:
    return next((text[:end] for start, end in cues.spans(name, text) if not start), "")


@lru_cache(maxsize=64)
def _counts(text: str, language: Language) -> tuple[Count, ...]:
    cues, found = Cues(language, _WORDS), list[Count]()
    if cues.within("hidden_number", text):
        return ()
    amounts = [each for each in stretches(text, language) if _is_amount(each, cues)]
    for place, each in enumerate(amounts):
        if isinstance(each.value, v.Ratio | v.Clock):
            continue
        if sides := _sides_of(each, language):
            found += [sides[0], replace(sides[1], follows=True)]
            continue
        numbers = _numbers_of(each, cues)
        if not numbers or not isinstance(each.value, v.Number) or any((t.evaluate(n) or 0) <= 0 for n in numbers):
            return ()
        _, earlier, before = each.before.rpartition(amounts[place - 1].text) if place else ("", "", each.before)
        after = each.after.partition(amounts[place + 1].text)[0] if each is not amounts[-1] else each.after
        if len(numbers) == 2:
            is_money = each.value.unit is not None and each.value.unit.symbol in CURRENCIES
            first = count_of(numbers[0], each.value.unit, "", "", language) if is_money else Count(numbers[0])
            found.append(replace(first, before=before))
        count = count_of(numbers[-1], each.value.unit, each.text, after, language)
        found.append(replace(count, before=before, follows=bool(earlier), name=each.value.name))
    return tuple(found)


def _sides_of(stretch: Stretch, language: Language) -> list[Count]:
    """The two amounts of a scale or an exchange rate: "1 cm = 5 km"."""
    texts = (*stretch.text.partition("=")[::2],)
    sides = [side for side in stretch.sides if isinstance(side, v.Number) and t.is_literal(side.tree)]
    if stretch.signs != ("=",) or len(sides) != 2 or not all(texts) or not all(t.evaluate(side.tree) for side in sides):
        return []
    return [
        count_of(side.tree, side.unit, text.strip(), after, language)
        for side, text, after in zip(sides, texts, ("", stretch.after), strict=True)
    ]


def _numbers_of(stretch: Stretch, cues: Cues) -> tuple[t.Node, ...]:
    """Its number. "20% of 45" and "5 out of 20" are read as one piece of maths, and have two."""
    match v.tree_of(stretch.value):
        case t.Mul(t.Percent() as rate, amount) if t.is_literal(rate) and t.is_literal(amount) and not stretch.signs:
            return rate, amount
        case t.Add(t.Num() as amount, t.Percent() | t.Num() as rate) if _adds_a_rate(stretch, rate, cues):
            return amount, rate
        case t.Frac(part, whole) if cues.within("out_of", stretch.text):
            return part, whole
        case tree if tree and t.is_literal(tree) and isinstance(stretch.value, v.Number) and stretch.value.name:
            return (tree,)  # P = $1,200
    return (stretch.literal,) if stretch.literal else ()


def _adds_a_rate(stretch: Stretch, rate: t.Node, cues: Cues) -> bool:
    """$60 plus 5% tax, or $20 plus $5 per movie."""
    is_a_rate = isinstance(rate, t.Percent) or cues.starts("for_each_one", stretch.after)
    return is_a_rate and any(map(str.isalpha, stretch.text))


def _is_amount(stretch: Stretch, cues: Cues) -> bool:
    if not re.search(r"\d", stretch.text):
        # "One" is as often a pronoun, and "two towns" no part of the calculation.
        size = v.rational(stretch.value) or Fraction(0)
        return size.denominator == 1 and size > 1 and not cues.starts("two_things", stretch.text + stretch.after)
    is_year = _YEAR.fullmatch(stretch.text) and cues.ends("before_year", stretch.before)
    return not (is_year or (cues.ends("before_name", stretch.before) and stretch.text.isdigit()))
