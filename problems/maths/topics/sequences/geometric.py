"""A pattern in which each term is the one before times the same number."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, shown
from problems.maths.working.formulas import filled, find, found, in_turn, values_of, worked
from problems.maths.working.sums import result_of, value_of
from problems.maths.working.topic import Kind

_WORDING = _("A pattern starts at {b} and is multiplied by {c} each time. What is term {a}?")
_FURTHEST = 20
_UNDOING = _(
    "Each term is the one before times the ratio. "
    "Dividing a term by the one before undoes this multiplying and leaves just the ratio."
)


def ratio_of(terms: Sequence[t.Node]) -> t.Node | None:
    ratios = {t.evaluate(t.Div(later, earlier)) for earlier, later in pairwise(terms)}
    ratio = ratios.pop() if len(ratios) == 1 else None
    return t.number(ratio) if ratio and ratio != 1 else None


def _term(place: t.Node, first: t.Node, ratio: t.Node) -> t.Node:
    return filled("b × c^a", worked("a - 1", place), first, ratio)


def _ratio(first: t.Node, ratio: t.Node) -> Draft:
    question = _("Each term is the one before times the same number. Which number?")
    return find(
        t.Div(worked("a × b", first, ratio), first), question, _("Each term is multiplied by {sum} = {answer}.")
    ).because(
        _(
            "This pattern changes by multiplying, not by equal jumps. "
            "Dividing a term by the one before shows the multiplier, which lets us carry the pattern on."
        )
    )


def _next(place: t.Node, first: t.Node, ratio: t.Node) -> Iterator[Route]:
    if value_of(place) in range(3, _FURTHEST):
        last, step = result_of(_term(worked("a - 1", place), first, ratio)), _ratio(first, ratio)
        question = _("Do that once more, to {last}. What do you get?")
        why = _(
            "The same multiplier links every term to the one after it. "
            "So it also leads from {last} to the term we want."
        )
        yield in_turn(
            step,
            find(t.Mul(last, found(step)), question, _("The next term is {sum} = {answer}."), last=last).because(why),
        )


def _far(place: t.Node, first: t.Node, ratio: t.Node) -> Iterator[Route]:
    if value_of(place) not in range(3, _FURTHEST):
        return
    question = _("How many times do you multiply to get from the first term to term {place}?")
    count = find(
        filled("a - 1", place), question, _("That takes {sum} = {answer} multiplications."), place=place
    ).because(
        _(
            "The first term is there before any multiplying, and each multiplication reaches one more term. "
            "So the number of multiplications is 1 less than the term's place."
        )
    )
    power = find(
        t.Pow(ratio, found(count)), _("So what is {sum}?"), _("Together they multiply by {sum} = {answer}.")
    ).because(
        _(
            "Multiplying by the same number again and again is a power. "
            "It gathers all the steps into one multiplier, so we can skip the terms in between."
        )
    )
    question = _("Start from the first term, {first}. What is {sum}?")
    last = find(
        t.Mul(first, found(power)), question, _("Term {place} is {sum} = {answer}."), first=first, place=place
    ).because(
        _(
            "The power only tells what all the steps multiply by. "
            "The pattern begins at {first}, so this is the number they act on."
        )
    )
    yield in_turn(_ratio(first, ratio), count, power, last)


def _common_ratio(_place: t.Node, first: t.Node, ratio: t.Node) -> Iterator[Route]:
    second = worked("a × b", first, ratio)
    undoing = ask(
        "undo_the_ratio",
        _("The common ratio is what we multiply each term by. Which operation finds it from {first} and {second}?"),
        _("Which operation undoes multiplying?"),
        _("We divide a term by the one before it."),
        Term.DIVIDE,
        accepts=[t.Div(second, first)],
        first=first,
        second=second,
    ).because(_UNDOING)
    yield in_turn(
        undoing,
        find(t.Div(second, first), _("So what is {sum}?"), _("The common ratio is {sum} = {answer}.")).because(
            _UNDOING
        ),
    )


def _posed_ratio(_place: t.Node, first: t.Node, ratio: t.Node) -> Line:
    terms = ", ".join(shown(result_of(_term(t.number(place), first, ratio))) for place in range(1, 5))
    return Line(_("What is the common ratio of the sequence {terms}?"), {"terms": terms})


_VALUES = values_of(ratio="c", first_term="b")
KINDS = {
    "step": Kind("common_ratio", _common_ratio, _posed_ratio, ("sequences",)),
    "next": Kind("next_in_geometric_pattern", _next, _WORDING, ("number_patterns",), quantities=_VALUES),
    "far": Kind("term_of_geometric_pattern", _far, _WORDING, ("sequences",), _term, _VALUES),
}
