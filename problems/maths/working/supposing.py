"""The same problem with another number in it: "1 painter would take 24 days", "5 miles is £13, too low".

That is how a ratio table is filled in, and how a story is solved by trying. Nothing here is ever called wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.pack import gettext_noop as _
from problems.language.stems import stem
from problems.maths.checking.compare import same_value
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.context import Expecting
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.content import told_in
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.inferring import IN_NUMBERS
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import numbers_of, parts_of, replaced
from problems.maths.working.story_claims import whole_of
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Status

_ONE_FOR_ONE = {Fraction(10) ** power for power in (-3, -2, 0, 2, 3)}  # As they are, or in another unit.
_A_PAIR = 2
_A_RULE = 3  # numbers. With two, a try cannot be told from any other sum.
_ALL_ALIKE = _("Yes, that keeps the problem's ratio.")
_GOES_WITH = _("Yes, in this problem {first} would go with {second}.")
WOULD_GIVE = _("Yes, {tried} would give {result}, and we need {given}.")


@dataclass(frozen=True)
class Labelled:
    number: t.Node
    label: str = ""


def labelled(amount: Stretch, language: Language) -> Labelled | None:
    return Labelled(amount.literal, label_of(amount, language)) if amount.literal else None


def label_of(amount: Stretch, language: Language) -> str:
    """The word for what a number counts. A unit is part of the number's own text."""
    unit = amount.value.unit if isinstance(amount.value, v.Number) else None
    if unit or isinstance(amount.literal, t.Percent):
        return unit.symbol if unit else "%"
    word = "".join(words(amount.after)[:1])
    return stem(word, language) if told_in(word, language) and amount.after.lstrip()[:1].isalpha() else ""


def what_if(text: str, said: Sequence[Labelled], here: Position) -> Assessment | None:
    """Whether the answer would be one of these, if the problem had the other in place of one of its own.

    Of more than two numbers, as in "6 cows 6 hens is 36 legs", the first is a try and the last is what it gives.
    """
    cues, has_more = Cues(here.question.language, "working"), len(said) > _A_PAIR
    for put, got in [(said[-1], said[0])] if has_more else permutations(said, _A_PAIR):
        for given, whole in _with_another(put, got, here):
            if t.evaluate(whole) != t.evaluate(got.number) or _only_shifts(given, put, got, here):
                continue
            remark = Line(_GOES_WITH, {"first": said[0].number, "second": said[1].number})
            if has_more or (got is said[0] and cues.within(("trying", "off_the_mark"), text)):
                remark = Line(WOULD_GIVE, {"tried": got.number, "result": put.number, "given": given})
            return Assessment(text, Status.RIGHT, here.state, remark=remark)
    return None


def ratio_table(text: str, here: Position) -> Assessment | None:
    """ "4:3 8:6 12:9", where the problem has that ratio and asks for something else."""
    if ":" not in text:
        return None
    # 16:12 would otherwise be a time of day.
    rows, told = (
        [side for each in stretches(said, here.question.language, Expecting(v.Ratio)) for side in each.sides]
        for said in (text, here.question.text)
    )
    given = [each for each in told if isinstance(each, v.Ratio)]
    is_a_table = len(given) == 1 and set(rows) - set(given) and isinstance(v.content(here.question.key), v.Number)
    if not (is_a_table and all(isinstance(row, v.Ratio) and same_value(row, given[0]) for row in rows)):
        return None
    return Assessment(text, Status.RIGHT, here.state, remark=Line(_ALL_ALIKE, {}))


def written_try(text: str, fact: t.Equation, here: Position) -> Assessment | None:
    """5 × 2 + 3 = 13, where a fare of 19 is made of 3 and of 2 for each mile."""
    key = v.tree_of(here.question.key)
    used = numbers_of(fact.left)
    tried = [part for part in used if t.evaluate(part) not in here.givens]
    if key is None or len(tried) != 1 or len(used) < _A_RULE or not t.is_literal(fact.right) or here.is_key(tried[0]):
        return None
    # It is the story's own rule only if the answer, in place of their try, gives a number that the story states.
    needed = t.evaluate(replaced(fact.left, tried[0], key))
    if needed is None or needed not in here.givens - {*map(t.evaluate, used)}:
        return None
    remark = Line(WOULD_GIVE, {"tried": tried[0], "result": fact.right, "given": decimal(needed)})
    return Assessment(text, Status.RIGHT, here.state, remark=remark)


def _only_shifts(given: t.Node, put: Labelled, got: Labelled, here: Position) -> bool:
    """Any two numbers the right way apart fit a sum, so only a problem that scales shows a method."""
    change = value_of(got.number) - (v.rational(here.question.key) or 0)
    return abs(change / (value_of(put.number) - value_of(given))) in _ONE_FOR_ONE


def _is_asked(amount: Labelled, here: Position) -> bool:
    """Whether it counts what the problem asks for, and so stands for no number that the problem gives."""
    key = v.content(here.question.key)
    return isinstance(key, v.Number) and key.unit is not None and amount.label == key.unit.symbol


def _with_another(put: Labelled, got: Labelled, here: Position) -> Iterator[tuple[t.Node, t.Node]]:
    """Each number of the problem that `put` may stand for, and the whole calculation with it changed."""
    whole = whole_of(here) or (here.reading.line if put.label == "%" else None)
    parts = list(parts_of(whole))
    if whole is None:
        return
    language = here.question.language
    told = filter(None, (labelled(each, language) for each in stretches(here.question.text, language, IN_NUMBERS)))
    # Of "6 goats for 10 days" and "15 goats", it is the later number of goats that may change.
    latest = {each.label: each.number for each in told}
    is_named = put.label in latest.keys() - {""}
    for label, given in latest.items():
        places = [part for part in parts if t.is_literal(part) and t.evaluate(part) == t.evaluate(given)]
        is_the_likeliest = (label != got.label or not label) and (label == [*latest][-1] or got.label in latest)
        is_meant = put.label == label if is_named else is_the_likeliest and not _is_asked(put, here)
        if is_meant and len(places) == 1 and t.evaluate(put.number) not in map(t.evaluate, parts):
            yield given, replaced(whole, places[0], put.number)
