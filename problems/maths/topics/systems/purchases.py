"""Two purchases of the same two things, as a system."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.stories.prose import Numeral, name_at, noun_of, numerals
from problems.maths.topics.systems import kinds
from problems.maths.topics.systems.rows import Row
from problems.maths.working.drafts import Draft, Line, Route
from problems.maths.working.setting_up import story_equation
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Quantity, Task

_NUMBERS = 6  # Two counts and a total, twice.
_LETTERS = "abcdfghjkmnpqrstuvwyz"  # Those that look like no digit or sign.
_FIRST_TOTAL = _(
    "A count times a price gives what those things cost, and the costs add up to the total. The "
    "letters let us write this before we know the prices."
)
_SECOND_TOTAL = _(
    "Many pairs of prices fit a single total. The prices are the same in the second purchase, so its "
    "equation shows which pair is right."
)


@dataclass(frozen=True)
class _Bought:
    """`things` are what the letters are the prices of."""

    things: dict[str, str]
    key: v.Value

    def task(self, *parts: t.Node) -> Task:
        """The parts are those of a system: its two equations, and then how far the student has come."""
        kind = replace(kinds.KINDS[""], routes=self._routes, resume=self._resume, quantities=_prices)
        return Task(kind, parts)

    def _resume(self, line: t.Node | None, found: Sequence[t.Node], *system: t.Node) -> Task | None:
        is_in_ours = all(t.variables(each) <= self.things.keys() for each in filter(None, (line, *found)))
        left = kinds.resume("", line, found, *system) if is_in_ours else None
        return self.task(*left.parts) if left else None

    def _routes(self, *parts: t.Node) -> Iterator[Route]:
        for solving in Task(kinds.KINDS[""], parts).routes():
            *steps, last = solving.steps
            if isinstance(last.answer, v.Point) and isinstance(self.key, v.Several):
                prices = v.Several(tuple(map(v.Number, v.trees_in(self.key))))
                last = replace(last, question=Line(_("So what does each one cost?"), {}), answer=prices)
                last = last.because(
                    _("The letters stand for the prices, so their values tell us what each thing costs.")
                )
            yield replace(solving, steps=[*(() if parts[2:] else self._setting_up(*parts)), *steps, last])

    def _setting_up(self, first: t.Node, second: t.Node) -> list[Draft]:
        (x, one), (y, other) = self.things.items()
        naming = Line(
            _("Let {x} be the price of each of the {first}, and {y} the price of each of the {second}."),
            {"x": x, "first": one, "y": y, "second": other},
        )
        return [
            story_equation(_("What equation tells about the first total?"), first).because(_FIRST_TOTAL).led_by(naming),
            story_equation(_("And what equation tells about the second total?"), second).because(_SECOND_TOTAL),
        ]


def in_words(statement: Statement) -> Iterator[Task]:
    text, language = statement.question.instructions.text, statement.question.instructions.language
    if not (statement.says("priced") and statement.key) or "=" in text:
        return
    ones = (Numeral(t.number(1), *span) for span in statement.cues.spans("just_one", text))
    found = sorted([*numerals(text, language), *ones], key=lambda each: each.start)[:_NUMBERS]
    names = [name_at(text[each.end :], language) for each in found]
    if len(found) == _NUMBERS and names[0].noun == names[1].noun:  # Adult tickets and child tickets.
        names = [replace(name, noun=noun_of(_its_sort(name.written), language)) for name in names]
    if len(found) < _NUMBERS or names[0].noun == names[1].noun or not all(name.noun for name in names[:2]):
        return
    initials = [name.noun[0] for name in names[:2]]  # As a student would choose them.
    is_usable = len(set(initials) & set(_LETTERS)) == len(initials)
    letters = dict(zip((names[0].noun, names[1].noun), initials if is_usable else "xy", strict=True))
    if {names[3].noun, names[4].noun} != letters.keys():
        return
    sizes = [value_of(each.node) for each in found]
    rows = [
        Row({letters[names[at].noun]: sizes[at] for at in (start, start + 1)}, sizes[start + 2], decimals=True)
        for start in (0, _NUMBERS // 2)
    ]
    things = {
        letter: max((name.written for name in names if name.noun == noun), key=len).lower()
        for noun, letter in letters.items()
    }
    yield _Bought(things, statement.key).task(*(row.written for row in rows))


def _its_sort(things: str) -> str:
    return things.lower().partition(" ")[0]


def _prices(first: t.Node, second: t.Node, *_reached: t.Node) -> Iterator[Quantity]:
    one, other = Row.of(first), Row.of(second)
    for letter, rival in permutations(one.sizes):
        alone = one.times(other.size(rival)).plus(other.times(-one.size(rival)))
        yield Quantity(t.number(alone.total / alone.size(letter), decimal=True))
