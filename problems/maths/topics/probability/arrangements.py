"""Counting the ways to fill places in turn: orders, selections and codes."""

import re
from collections.abc import Iterator
from functools import partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.measures.roles import amounts_by_phrase
from problems.maths.working.drafts import Draft, Route, ask, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import times, value_of
from problems.maths.working.topic import Kind, Task

_MOST_PLACES = 10
_DIGITS, _LETTERS = 10, 26
_DIGIT_COUNTS = {"two_long": 2, "three_long": 3, "four_long": 4}
_WORD = re.compile(r"\b[A-ZÑ]{3,10}\b")
_WAYS = _("There are {sum} = {answer} ways.")


def in_words(statement: Statement) -> Iterator[Task]:
    """The key bears out how many things there are, how many places, and whether order and repeats count."""
    if not (statement.key and statement.says("asks_arrangements")):
        return
    sizes = _sizes(statement)
    pairs = [(things, places) for things in sizes for places in sizes if 1 < places <= _MOST_PLACES]
    stated = {abs(value_of(number)) for number in statement.numbers} - {0, 1}
    for things, places in pairs:
        if not (stated <= {things, places} or statement.says("digits")):
            continue
        parts = (decimal(things), decimal(places))
        if places <= things and (statement.says("ordering") or statement.says("code")):
            yield Task(ALL_IN_ORDER, parts[:1]) if places == things else Task(SOME_IN_ORDER, parts)
        if places < things and statement.says("selection"):
            yield Task(SELECTION, parts)
        if statement.says("code"):
            yield Task(CODE, parts)


def _sizes(statement: Statement) -> list[int]:
    """The numbers that it gives, and those that its words stand for."""
    text = statement.question.instructions.text
    sizes = [int(abs(value_of(number))) for number in statement.numbers_spelled_or_not]
    named = [len(word) for word in _WORD.findall(text) if len(set(word)) == len(word) and statement.says("letter")]
    named += [len(statement.cues.spans("position", text)), *map(len, amounts_by_phrase(statement, "listed"))]
    named += [size for name, size in _DIGIT_COUNTS.items() if statement.says(name)]
    named += [size for name, size in (("digits", _DIGITS), ("letter", _LETTERS)) if statement.says(name)]
    return list(dict.fromkeys(size for size in (*sizes, *named) if size > 1))


def _filling(things: t.Node, places: t.Node, *, repeats: bool) -> list[Draft]:
    count = int(value_of(places))
    if not 1 < count <= _MOST_PLACES or (count > value_of(things) and not repeats):
        raise ArithmeticError(places)
    choices = [value_of(things) - at * (not repeats) for at in range(count)]
    first = ask(
        "choices_at_first",
        _("Fill the places one at a time. How many choices are there for the first place?"),
        _("Nothing has been used yet. How many are there to choose from?"),
        _("The first place has {answer} choices."),
        things,
    ).because(_("There are too many ways to list. Making one choice at a time lets us count them without a list."))
    second = ask(
        "choices_next",
        _("The first place is filled. How many choices are there for the second?"),
        _("The same one may be used again. So how many are there to choose from?")
        if repeats
        else _("One of the {things} has been used. How many are left?"),
        _("The second place has {answer} choices."),
        decimal(choices[1]),
        things=things,
    ).because(_("What goes in one place can change the choices for the next, so we check whether any are used up."))
    question = _("There are {places} places. Multiply their numbers of choices together. What do you get?")
    ways = find(times(*choices), question, _WAYS, places=places).because(
        _("Each choice for one place goes with every choice for the next, so the numbers of choices multiply.")
    )
    return [first, second, ways]


def _in_order(things: t.Node, places: t.Node | None = None, *, repeats: bool = False) -> Iterator[Route]:
    yield told(_filling(things, places or things, repeats=repeats))


def _selecting(things: t.Node, places: t.Node) -> Iterator[Route]:
    steps = _filling(things, places, repeats=False)
    question = _("Here the order does not matter. In how many orders can the same {places} be picked?")
    orders = find(times(*range(int(value_of(places)), 0, -1)), question, _WAYS, places=places).because(
        _("Filling places in turn counts the same group once for each order of its members.")
    )
    question = _("So the {ways} ways count each group {orders} times. How many different groups are there?")
    groups = find(t.Div(found(steps[-1]), found(orders)), question, _WAYS, ways=found(steps[-1]), orders=found(orders))
    yield told(
        [*steps, orders, groups.because(_("Dividing by the number of orders leaves each group counted just once."))]
    )


def _another(random: Random, *parts: t.Node) -> tuple[t.Node, ...]:
    return (
        (decimal(random.randint(5, 9)), decimal(random.randint(2, 4)))
        if parts[1:]
        else (decimal(random.randint(3, 7)),)
    )


_kind = partial(Kind, variant=_another)
ALL_IN_ORDER = _kind("arrangements", _in_order, _("In how many ways can {a} books be arranged on a shelf?"))
SOME_IN_ORDER = _kind("permutations", _in_order, _("In how many ways can {b} out of {a} books be arranged on a shelf?"))
SELECTION = _kind("selections", _selecting, _("In how many ways can a team of {b} be chosen from {a} people?"))
CODE = _kind(
    "codes",
    partial(_in_order, repeats=True),
    _("How many codes of {b} symbols can be made from {a} symbols, if they can be repeated?"),
)
