"""Reading a message as claims, in symbols or in words. Nothing here knows whether a claim is true."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from itertools import pairwise

from problems.language.cues import Cues
from problems.language.pack import Language
from problems.language.phrases import fold, plain
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.context import Expecting
from problems.maths.parsing.stretches import Stretch
from problems.maths.working.claims import THAT, Amount, Claim, Equality, Mistaken, Move, Moving
from problems.maths.working.outlines import STATEMENT, Outline, outlines
from problems.maths.working.registry import topics
from problems.maths.working.sums import is_slashed_division

MOST_CLAIMS = 24
OPERATIONS = ("add", "subtract", "multiply", "divide")
_Span = tuple[int, int]

# From the values in a phrase, but for the last, to the calculation that the last is said to equal.
_EQUALITIES: dict[str, Callable[..., t.Node]] = {
    "distance": lambda a, b: t.Sub(*sorted((a, b), key=lambda end: t.evaluate(end) or 0, reverse=True)),
    "middle": lambda a, b: t.Div(t.Group(t.Add(a, b)), t.number(2)),
    "sum": t.Add,
    "taken": t.Sub,
    "taken_from": lambda a, b: t.Sub(b, a),
    "product": t.Mul,
    "quotient": t.Div,
    "doubled": lambda a: t.Mul(t.number(2), a),
    "halved": lambda a: t.Div(a, t.number(2)),
    "that_scaled": lambda share: t.Mul(share, THAT),
    "that_onward": lambda more: t.Add(THAT, more),
    "that_doubled": lambda: t.Mul(t.number(2), THAT),
}
_CALCULATIONS: dict[str, Callable[..., t.Node]] = {
    "to_add": t.Add,
    "to_take_from": lambda a, b: t.Sub(b, a),
    "to_multiply": t.Mul,
    "to_divide": t.Div,
}


@lru_cache(maxsize=256)
def claims_in(message: str, language: Language, letters: frozenset[str] = frozenset()) -> tuple[Claim, ...]:
    """In the order in which they are made. `letters` are those that the problem uses.

    Where it has none, and they write no equation, the p of 160p and the l of 2l are units.
    """
    kind = None if letters or "=" in message else v.Number
    found = outlines(message, language, Expecting(kind, letters))
    claims = [claim for outline in found for claim in _Reader(outline, language, letters).claims()]
    return tuple(claims if len(claims) <= MOST_CLAIMS else [*claims[: MOST_CLAIMS - 2], *claims[-2:]])


class _Reader:
    """Each piece of maths goes to the first kind of claim that takes it."""

    def __init__(self, outline: Outline, language: Language, letters: frozenset[str]) -> None:
        self.letters = letters
        self.outline, self.language, self.cues = outline, language, Cues(language, "working")
        self.free = set(outline.maths)
        self.found: list[tuple[int, Claim]] = []

    def claims(self) -> list[Claim]:
        self._in_signs()
        if any(map(str.isalpha, self.outline.text)):
            self._equalities_in_words()
            self._methods()
        self._letters_in_words()
        self._moves()
        self._moves_by_a_letter()
        self._amounts()
        return [claim for _, claim in sorted(self.found, key=lambda found: found[0])]

    def _in_signs(self) -> None:
        for at, stretch in self.outline.maths.items():
            if self.outline.text[at] == STATEMENT:
                self.free.remove(at)
                self.found += [(at, claim) for claim in self._links(at, stretch)]

    def _links(self, at: int, stretch: Stretch) -> Iterator[Equality]:
        links = list(zip(pairwise(stretch.sides), stretch.signs, strict=True))
        # A side that we have read only part of says nothing, unless it is true as it stands.
        cut_off = stretch.partial or self.cues.ends("runs_into", self.outline.text[:at])
        plain = isinstance(v.tree_of(stretch.sides[0]), t.Num) and isinstance(v.tree_of(stretch.sides[1]), t.Num)
        named = len(links) > 1 and isinstance(v.tree_of(stretch.sides[0]), t.Var)
        sizes = {v.rational(side) for side in stretch.sides[:2]}
        is_true = len(sizes) == 1 and None not in sizes
        first = int((cut_off and not is_true) or named or (plain and any(map(str.isdigit, stretch.before))))
        runs_on = re.match(r" ?(?:[a-z]+ )?[-+×÷*/x] ?[$(]?\d", stretch.after)
        last = len(links) - bool(runs_on and not self.cues.starts(("not", "joins"), stretch.after))
        for (left, right), sign in links[first:last]:
            yield Equality(stretch.text, left, _running_total(left, right), sign, self.outline.sentence)
        if named:
            yield Equality(stretch.text, stretch.sides[0], stretch.sides[-1], stretch.signs[-1], self.outline.sentence)

    def _equalities_in_words(self) -> None:
        for span, values in self._matches(self.cues, "regrouped"):
            if len(worth := self._by_place(span)) > 1:
                self._equality(span, v.Number(reduce(t.Add, worth)), values[0])
        for span, values in self._matches(self.cues, "goes_into_with_some_over"):
            if all(map(_is_count, values)):
                by, whole, full, over = (int(v.rational(value) or 0) for value in values)
                self._equality(span, v.Number(t.Div(t.number(whole), t.number(by))), v.Remainder(full, over))
        for span, (divisor, dividend, times) in self._matches(self.cues, "goes_into"):
            self._equality(span, *_fitting(divisor, dividend, times))
        for count, name in enumerate(("goes_into_once", "goes_into_twice"), start=1):
            for span, (divisor, dividend) in self._matches(self.cues, name):
                self._equality(span, *_fitting(divisor, dividend, v.Number(t.number(count))))
        for name, calculation in _EQUALITIES.items():
            for span, (*parts, result) in self._matches(self.cues, name, whole=True):
                trees = [tree for part in parts if (tree := v.tree_of(part))]
                if len(trees) == len(parts):
                    self._equality(span, v.Number(calculation(*trees)), result)
        for span, (more,) in self._matches(self.cues, "and_onward"):
            if size := v.tree_of(more):
                self._equality(span, v.Number(t.Add(THAT, size)), v.Number(t.Add(THAT, size)))
        for span, (left, right) in self._matches(self.cues, "restated", whole=True):
            if self.cues.ends("operating", self.outline.text[: span[0]]):
                continue  # "Subtract 2x, so it's 4x"
            if self.cues.ends("of_both", self.outline.text[: span[1]]):
                continue  # "I did 30 × 20 and 6 × 4 and got 624"
            if _is_count(left) and not v.is_plain(right):
                self._equality(span, right, left)
            elif isinstance(v.tree_of(right), t.Mixed | t.Frac) and v.rational(left) == v.rational(right):
                self._equality(span, left, right)  # "5 is 4 3/3"
            elif not _is_count(left) and _same_measure(left, right):
                self._equality(span, left, right)

    def _letters_in_words(self) -> None:
        """ "y is 3", of one unknown among several."""
        text = self.outline.text
        for at in sorted(self.free) if len(self.letters) > 1 else ():
            stretch, found = self.outline.maths[at], re.search(r"(?<![\w'])([a-z]) (\w+) $", text[:at].lower())
            is_stated = found and found[1] in self.letters and self.cues.is_all("is", found[2])
            if found and is_stated and stretch.literal and not self.cues.ends("runs_into", text[: found.start()]):
                self._equality((found.start(), at + 1), v.Expression(t.Var(found[1])), stretch.value)

    def _methods(self) -> None:
        said = plain(self.outline.text)
        for cues, name, pattern in _method_phrases(self.language):
            for span, values in self._matches(cues, name) if pattern.search(said) else ():
                text, (kind, _, what) = self.outline.said(*span), name.partition("_")
                if kind == "mistaken" and len(set(values)) > 1:
                    continue  # "It went up 4, so that goes up 4" is a mistake only with one number twice.
                in_full = self.outline.said(self._clause_span(span[0])[0], self._clause_span(span[1] - 1)[1])
                self._take(span, Mistaken(in_full, what) if kind == "mistaken" else Moving(text, _move(what, values)))
        for name, calculation in _CALCULATIONS.items():
            for span, values in self._matches(self.cues, name):
                if len(trees := _move(name, values).amounts) == 2:
                    text = self.outline.said(*span)
                    self._take(span, Amount(text, v.Number(calculation(*trees)), clause=self._clause(span[0])))

    def _moves(self) -> None:
        both_sides = self.cues.within("sides", self.outline.text)
        for verb in (*OPERATIONS, "estimate", "between"):
            for span, values in self._matches(self.cues, f"move_{verb}"):
                self._take(span, Moving(self.outline.said(*span), _move(verb, values), both_sides))
        for at in sorted(self.free):
            # "-2x from both sides", "minus 7": the reader took the verb for a sign.
            stretch, tree = self.outline.maths[at], v.tree_of(self.outline.maths[at].value)
            signed = stretch.before.rstrip().endswith("+") or stretch.text.startswith("+") or isinstance(tree, t.Neg)
            if tree and signed and both_sides and not self.cues.ends(("is", "concluded"), self.outline.text[:at]):
                verb = "subtract" if isinstance(tree, t.Neg) else "add"
                self._take((at, at + 1), Moving(stretch.text, Move(verb, (t.unsigned(tree),)), both_sides))

    def _moves_by_a_letter(self) -> None:
        """ "Subtract x", "divide by r". Among words, a letter by itself is not read as maths."""
        text = self.outline.text
        for found in re.finditer(r"(?<![\w'])[a-z](?![\w'])", text.lower()) if self.letters else ():
            after = text[found.end() :]
            stands_alone = not any(map(str.isalnum, after)) or self.cues.within("sides", " ".join(after.split()[:3]))
            for verb in OPERATIONS if found[0] in self.letters and stands_alone and "#" not in after[:3] else ():
                for start, end in self.cues.spans(f"move_{verb}", f"{text[: found.start()]}#"):
                    if end == found.end() and not self.cues.ends("denied", text[:start]):
                        move = Move(verb, (t.Var(found[0]),))
                        self._take((start, end), Moving(self.outline.said(start, end), move, bool(after.strip())))

    def _amounts(self) -> None:
        for at in sorted(self.free):
            if self.cues.ends("not", self.outline.text[:at]) or self.cues.within("unable", self._clause(at)):
                continue
            stretch, (start, end) = self.outline.maths[at], self._clause_span(at)
            claim = Amount(self.outline.said(start, end), stretch.value, self.outline.text, at, self._clause(at))
            self.found.append((at, claim))

    def _matches(self, cues: Cues, name: str, *, whole: bool = False) -> Iterator[tuple[_Span, list[v.Value]]]:
        """Where a phrase stands over free maths, and is not denied. A `whole` one is not part of more maths."""
        text = self.outline.text
        for start, end in cues.spans(name, text):
            places = self.outline.between(start, end)
            if not self.free.issuperset(places) or self.cues.ends("denied", text[:start]):
                continue
            if whole and (self.cues.starts("runs_on", text[end:]) or self.cues.ends("runs_into", text[:start])):
                continue
            if whole and start in places and self.cues.ends("belongs_to", text[:start]):
                continue
            values = [self.outline.maths[at].value for at in places]
            # Nothing is added to a time of day as it stands.
            if not any(isinstance(value, v.Clock) for value in values):
                yield (start, end), values

    def _equality(self, span: _Span, left: v.Value, right: v.Value) -> None:
        self._take(span, Equality(self.outline.said(*span), left, right, "=", self.outline.sentence))

    def _take(self, span: _Span, claim: Claim) -> None:
        self.free -= set(self.outline.between(*span))
        self.found.append((span[0], claim))

    def _by_place(self, span: _Span) -> list[t.Node]:
        """What each part of "4 hundreds 9 tens and 13 ones" is worth."""
        places = self.language.lexicon("working")["places"]
        counted = re.findall(rf"\b(\d{{1,4}}) ({'|'.join(places)})(?:e?s)?\b", fold(self.outline.said(*span)))
        return [t.number(int(count) * places[name]) for count, name in counted]

    def _clause(self, at: int) -> str:
        return self.outline.text[slice(*self._clause_span(at))]

    def _clause_span(self, at: int) -> _Span:
        text = self.outline.text
        joins = [*self.cues.spans("joins", text), *(found.span() for found in re.finditer(f"[,;{STATEMENT}]", text))]
        start = max((end for _, end in joins if end <= at), default=0)
        return start, min((start for start, _ in joins if start > at), default=len(text))


@cache
def _method_phrases(language: Language) -> list[tuple[Cues, str, re.Pattern[str]]]:
    """Every topic's words for a move or a misconception."""
    every = ((Cues(language, topic.words), name) for topic in topics() for name in language.lexicon(topic.words))
    return [(cues, name, cues.pattern(name)) for cues, name in every if name.startswith(("move_", "mistaken_"))]


def _move(verb: str, values: list[v.Value]) -> Move:
    return Move(verb, tuple(tree for value in values for tree in v.trees_in(value)))


def _running_total(left: v.Value, right: v.Value) -> v.Value:
    """The 5 of "2 + 3 = 5 × 4", in which a child uses = to mean "and then"."""
    size, part = v.rational(left), v.tree_of(right)
    if size is None or v.rational(right) in (None, size):
        return right
    while isinstance(part, t.Binary) and (not t.is_literal(part) or is_slashed_division(part)):
        part = part.left
        if t.evaluate(part) == size:
            return v.Number(part)
    return right


def _fitting(divisor: v.Value, dividend: v.Value, times: v.Value) -> tuple[v.Value, v.Value]:
    """ "6 goes into 20 three times" counts whole times, and "into 756 a hundred times" may be only a start."""
    a, b, count = (v.rational(value) or 0 for value in (divisor, dividend, times))
    if a and (count == b // a or (0 < count < b / a and count % 10 == 0)):
        return v.Number(t.Mul(t.number(a, decimal=True), t.number(count))), v.Number(t.number(a * count, decimal=True))
    return v.Number(t.Div(t.number(b, decimal=True), t.number(a, decimal=True))), times


def _is_count(value: v.Value) -> bool:
    """A whole number, which "is" another only loosely: "at 7 it's -5"."""
    number = v.unsigned_tree(value)
    return isinstance(number, t.Num) and not number.places and isinstance(value, v.Number) and not value.unit


def _same_measure(left: v.Value, right: v.Value) -> bool:
    """Not "3 hours is 165 miles"."""
    if not (isinstance(left, v.Number) and left.unit and v.is_plain(left)):
        return v.tree_of(left) is not None
    return isinstance(right, v.Number) and right.unit is not None and right.unit.dimension == left.unit.dimension
