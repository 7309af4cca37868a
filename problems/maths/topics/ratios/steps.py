"""Writing a ratio: from a story, in its simplest form, or as a fraction."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import gcd, lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.values import Ratio
from problems.maths.parsing.units import unit_named
from problems.maths.topics.conversions.steps import on_the_way
from problems.maths.topics.conversions.units import in_units
from problems.maths.topics.number_forms.simplifying import common_factor, simplest_form
from problems.maths.working.drafts import Draft, Line, Route, ask, decimal, route, shown, told
from problems.maths.working.sums import fraction, over, value_of, work_out

# What the steps are for.
_TO_WHOLE_NUMBERS = _(
    "Whole numbers are easier to compare, and multiplying by {scale} makes every part whole. "
    "The ratio stays the same because all its parts grow in the same way."
)
_SHARED_FACTOR = _(
    "{factor} goes evenly into every part, so we can count each one in groups of {factor}. "
    "This gives smaller numbers for the same ratio."
)


def simplify(*parts: t.Node) -> Iterator[Route]:
    sizes = [value_of(part) for part in parts]
    scale = _scale_to_wholes(parts)
    whole = [int(size * scale) for size in sizes]
    steps = [_made_whole(parts, scale, whole)] if scale > 1 else []
    if (factor := gcd(*whole)) > 1:
        choice = common_factor(*whole)
        steps += [choice.choosing("") if scale > 1 else choice, *divided_by(whole, factor)]
    if steps:
        yield route(steps, _("Scale every part in the same way: {chain}."), Ratio(parts), steps[-1].answer)


def _ratio(sizes: Iterable[int]) -> Ratio:
    return Ratio(tuple(map(decimal, sizes)))


def _made_whole(parts: tuple[t.Node, ...], scale: int, whole: list[int]) -> Draft:
    return ask(
        "whole_terms",
        _("Let's get whole numbers. Multiply every part of {given} by {scale}. What ratio do you get?"),
        _("Work these out, and put a colon between the answers: {sums}. What ratio do you get?"),
        _("Multiplying every part by {scale} gives {answer}."),
        _ratio(whole),
        given=Ratio(parts),
        scale=scale,
        sums=", ".join(shown(t.Mul(part, decimal(scale))) for part in parts),
    ).because(_TO_WHOLE_NUMBERS)


def divided_by(sizes: list[int], factor: int) -> list[Draft]:
    """The steps that divide each term by `factor`, and then by whatever they still share."""
    smaller = [size // factor for size in sizes]
    further = gcd(*smaller)
    every_part = ask(
        "divide_terms",
        _("Divide every part by {factor} in the same way. What is {given} in its simplest form?")
        if further == 1
        else _("Divide every part of {given} by {factor}. What ratio do you get?"),
        _("Work these out, and put a colon between the answers: {sums}. What ratio do you get?"),
        _("Dividing every part by {factor} gives {answer}."),
        _ratio(smaller),
        factor=factor,
        given=_ratio(sizes),
        sums=", ".join(shown(over(size, factor)) for size in sizes),
    ).because(
        _(
            "Dividing every part by {factor} is like counting in groups of {factor}. "
            "The numbers get smaller, but they still compare in the same way."
        )
    )
    if further > 1:
        return [every_part, common_factor(*smaller), *divided_by(smaller, further)]
    return [
        work_out(over(sizes[0], factor), _("Start with the first part. What is {sum}?")).because(
            _SHARED_FACTOR, factor=factor
        ),
        every_part,
    ]


def of_groups(first: t.Node, second: t.Node, *, simplified: bool) -> Iterator[Route]:
    terms = first, second
    leading = ask(
        "first_term",
        _("A ratio keeps the order of the question. Which number comes first?"),
        _("Find the group that the question names first. Is that {low} or {high}?"),
        _("The question names the {answer} first."),
        terms[0],
        low=min(terms, key=value_of),
        high=max(terms, key=value_of),
    ).because(
        _(
            "Only the order shows which number belongs to which group. "
            "Swapping the numbers would compare the groups the other way around."
        )
    )
    writing = ask(
        "write_ratio",
        _("Now write both numbers, with a colon between them. What is the ratio?"),
        _("Start with {first}, then a colon, then the other number. What do you get?"),
        _("The ratio is {answer}."),
        Ratio(terms),
        first=terms[0],
    ).because(
        _("The colon is read as “to”. It shows that we are comparing the size of one group with the size of the other.")
    )
    simpler = next((found.steps for found in simplify(*terms) if simplified), ())
    yield told([leading, *(simpler or [writing])])


def as_a_fraction(first: t.Node, second: t.Node) -> Iterator[Route]:
    a, b = value_of(first), value_of(second)
    top = ask(
        "top_of_ratio",
        _("A ratio can be written as a fraction. Which number goes on top?"),
        _("The first number of the ratio goes on top. Which is that?"),
        _("{answer} goes on top, and {second} goes on the bottom."),
        first,
        second=second,
    ).because(
        _(
            "A fraction compares its top with its bottom, just as a ratio compares its first number with its second. "
            "Keeping the order keeps the meaning."
        )
    )
    steps, scale = [top], _scale_to_wholes((first, second))
    if scale > 1:
        question = _("Multiply both numbers by {scale} to get whole numbers. What does {number} become?")
        steps += [
            work_out(t.Mul(each, decimal(scale)), question, scale=scale, number=each).because(_TO_WHOLE_NUMBERS)
            for each in (first, second)
        ]
    written = fraction(a * scale, b * scale)
    simpler = [step.choosing("") for found in simplest_form(written) for step in found.steps]
    nudge = _("Put {top} on top and {bottom} on the bottom. What fraction is that?")
    last = ask(
        "as_fraction",
        _("So what is the fraction?"),
        nudge,
        _("The fraction is {answer}."),
        written,
        top=a * scale,
        bottom=b * scale,
    ).because(
        _("The fraction bar does the job of the word “to” in a ratio, so the fraction makes the same comparison.")
    )
    yield told([*steps, *(simpler or [last])])


def _scale_to_wholes(terms: Sequence[t.Node]) -> int:
    """A power of ten for decimals, and the least common denominator for fractions."""
    sizes = [value_of(term) for term in terms]
    if all(isinstance(term, t.Num) for term in terms):
        return int(10 ** max(t.decimal_places(size) or 0 for size in sizes))
    return lcm(*(size.denominator for size in sizes))


def in_one_unit(routes: Callable[..., Iterator[Route]], units: tuple[str, str], *amounts: t.Node) -> Iterator[Route]:
    smaller = min(units, key=lambda symbol: unit_named(symbol).size)
    first, second = (on_the_way(amount, unit, smaller) for amount, unit in zip(amounts, units, strict=True))
    if first and second:
        for found in routes(first[1], second[1]):
            yield told([*first[0], *second[0], *(step.choosing("") for step in found.steps)])


def posed_in_units(units: tuple[str, str], first: t.Node, second: t.Node) -> Line:
    amounts = {"a": in_units(first, units[0]), "b": in_units(second, units[1])}
    return Line(_("Write the ratio of {a} to {b} in simplest form."), amounts)
