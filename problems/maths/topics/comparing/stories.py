"""Comparisons that end in something other than a number or a sign: a name, a yes or no, a measurement."""

from collections.abc import Iterator, Mapping, Sequence
from operator import gt, lt

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.values import Number, Word
from problems.maths.parsing.units import unit_named
from problems.maths.topics.comparing import steps
from problems.maths.topics.comparing.alike import Way, behind, made_alike
from problems.maths.topics.conversions.steps import on_the_way
from problems.maths.topics.conversions.units import in_units
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, told
from problems.maths.working.sums import value_of


def whose(owners: Mapping[t.Node, str], largest: bool, *numbers: t.Node, way: Way = steps.OURS) -> Iterator[Route]:
    """An example has other numbers, which have no `owners`, and so stops at the comparison."""
    best = (max if largest else min)(numbers, key=value_of)
    for found in (steps.larger if largest else steps.smaller)(*numbers, way=way):
        yield told([*found.steps, _owner(best, owners[best])]) if tuple(owners) == numbers else found


def _owner(number: t.Node, name: str) -> Draft:
    return ask(
        "whose",
        _("So who does the {number} belong to?"),
        _("Find {number} in the story. Whose name goes with it?"),
        _("The {number} belongs to {answer}."),
        Word(name),
        number=number,
    ).because(
        _("The question asks for a person, and comparing only gives us a number. The story tells whose number it is.")
    )


def whether(sign: str, first: t.Node, second: t.Node, way: Way = steps.OURS) -> Iterator[Route]:
    opening, advice = made_alike((first, second), way)
    holds = (gt if sign == ">" else lt)(value_of(first), value_of(second))
    question = _("So is {first} greater than {second}?") if sign == ">" else _("So is {first} less than {second}?")
    reason = _("So {first} {sign} {second} is true.") if holds else _("So {first} {sign} {second} is false.")
    answer = Term.YES if holds else Term.NO
    last = ask("whether", question, (advice, question), reason, answer, first=first, second=second, sign=sign)
    yield told([*opening, last.because(behind(advice))])


def measured(units: Sequence[str], wanted: str, first: t.Node, second: t.Node) -> Iterator[Route]:
    """`wanted` is "largest", "smallest" or "comparing_sign"."""
    smaller = min(units, key=lambda symbol: unit_named(symbol).size)
    one, other = on_the_way(first, units[0], smaller), on_the_way(second, units[1], smaller)
    if not one or not other:
        return
    a, b = value_of(one[1]), value_of(other[1])
    answer: Word | Number = Word("=" if a == b else "<" if a < b else ">")
    question, reason = _("So which sign goes between {first} and {second}?"), _("So {first} {answer} {second}.")
    if wanted != "comparing_sign":
        place = int((a < b) == (wanted == "largest"))
        answer = Number((first, second)[place], unit_named(units[place]))
        question, reason = (
            (_("So which is larger, {first} or {second}?"), _("So {answer} is the largest."))
            if wanted == "largest"
            else (_("So which is smaller, {first} or {second}?"), _("So {answer} is the smallest."))
        )
    nudge = (_("In the same unit, they are {a} and {b}."), question)
    amounts = posed(units, first, second).fields
    last = ask("compare", question, nudge, reason, answer, first=amounts["a"], second=amounts["b"], a=a, b=b).because(
        _(
            "A bigger number of small units can still be the smaller amount. "
            "Only in the same unit do the numbers show how the amounts compare."
        )
    )
    if a != b or wanted == "comparing_sign":
        yield told([*one[0], *other[0], last])


def posed(units: Sequence[str], first: t.Node, second: t.Node, wanted: str = "") -> Line:
    wordings = {"largest": _("Which is larger, {a} or {b}?"), "smallest": _("Which is smaller, {a} or {b}?")}
    wording = wordings.get(wanted, _("Which sign goes between {a} and {b}?"))
    return Line(wording, {"a": in_units(first, units[0]), "b": in_units(second, units[1])})
