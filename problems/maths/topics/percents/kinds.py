"""A percent, a part and a whole with one of them missing; and an amount that changes by a percent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.percents import backwards, methods, steps
from problems.maths.topics.percents.steps import percent_of
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Quantity, Task

_OF_AN_AMOUNT, _CHANGING, _SHOPPING = ("percent_of_amount",), ("percent_change",), ("tax_tip_discount",)

# What the percent is in a story, by the list of words that tells so.
OPENINGS = {
    "discount": _("The discount is {rate}% of {amount}."),
    "tax": _("The tax is {rate}% of {amount}."),
    "tip": _("The tip is {rate}% of {amount}."),
    "markup": _("The markup is {rate}% of {amount}."),
    "commission": _("The commission is {rate}% of {amount}."),
}
_NEEDED = _("We need {rate}% of {amount}.")

PART = Kind(
    "percent_part",
    steps.part,
    _("What is {a}% of {b}?"),
    _OF_AN_AMOUNT,
    line=percent_of,
    quantities=methods.of_the_whole,
    follow=methods.following(steps.part),
)
WHOLE = Kind(
    "percent_whole",
    backwards.whole,
    _("{b} is {a}% of what number?"),
    ("percent_missing_whole", *_OF_AN_AMOUNT),
    quantities=methods.towards_the_whole,
    uses=methods.a_percent_of_the_whole,
    follow=methods.following(backwards.whole),
)
RATE = Kind(
    "percent_rate",
    backwards.rate,
    _("What percent of {b} is {a}?"),
    ("percent_missing_whole", "percent_conversion"),
    quantities=methods.towards_the_rate,
    follow=methods.follow_rate,
)
CHANGE = Kind(
    "percent_change",
    backwards.change,
    _("What is the percent change from {a} to {b}?"),
    _CHANGING,
    quantities=methods.towards_the_change,
    follow=methods.follow_change,
    snag=lambda before, after: value_of(after) > value_of(before),
)


ERROR = Kind(
    "percent_error",
    backwards.error,
    _("An estimate is {a}, and the actual amount is {b}. What is the percent error?"),
    _CHANGING,
)


@cache
def original(way: int) -> Kind:
    def left(rate: t.Node) -> t.Node:
        return decimal(100 + way * value_of(rate))

    return Kind(
        "before_increase" if way > 0 else "before_decrease",
        partial(backwards.original, way),
        _("After an increase of {a}%, an amount is {b}. What was the original amount?")
        if way > 0
        else _("After a decrease of {a}%, an amount is {b}. What was the original amount?"),
        ("percent_missing_whole", *_CHANGING),
        quantities=lambda rate, result: methods.towards_the_whole(left(rate), result),
        uses=lambda fact, rate, result: methods.a_percent_of_the_whole(fact, left(rate), result),
    )


def in_turn(ways: Sequence[int], stories: Sequence[str], *, compounding: bool) -> Kind:
    """Two percents, such as a discount and then a tax."""

    def posed(whole: t.Node, *rates: t.Node) -> Line:
        if not compounding:
            wording = _("A meal costs ${amount}. The tax is {a}% and the tip is {b}%. What is the total?")
            return Line(wording, {"amount": whole, "a": rates[0], "b": rates[1]})
        first = (
            _("A price of ${amount} goes up by {a}%.") if ways[0] > 0 else _("A price of ${amount} goes down by {a}%.")
        )
        second = _("Then it goes up by {b}%.") if ways[1] > 0 else _("Then it goes down by {b}%.")
        return Line((first, second, _("What is the final price?")), {"amount": whole, "a": rates[0], "b": rates[1]})

    def quantities(whole: t.Node, *rates: t.Node) -> Iterator[Quantity]:
        """Each change as a percent that is left or a multiplier; and the two together."""
        a, b = (100 + way * value_of(rate) for way, rate in zip(ways, rates, strict=True))
        together = (a * b / 100,) if compounding else (a + b - 100, a + b - 200)
        return (
            Quantity(decimal(each * scale / 100)) for each in (a, b, *together) for scale in (1, 100, value_of(whole))
        )

    changes = [(way, OPENINGS.get(story, _NEEDED)) for way, story in zip(ways, stories, strict=True)]
    name = "percents_in_turn" if compounding else "percents_together"
    return Kind(
        name, partial(steps.in_turn, changes, compounding), posed, (*_SHOPPING, *_CHANGING), quantities=quantities
    )


def _in(story: str, skills: tuple[str, ...]) -> tuple[str, ...]:
    """Single discounts, taxes and tips are drilled under the plain skills too."""
    return (*_SHOPPING, *skills) if story in ("markup", "commission") else (*skills, *_SHOPPING * bool(story))


@cache
def part_of(story: str) -> Kind:
    """`story` is a key of `OPENINGS`, or empty."""
    return replace(
        PART, routes=partial(steps.named_part, OPENINGS.get(story, _NEEDED)), skills=_in(story, _OF_AN_AMOUNT)
    )


@cache
def changing(way: int, story: str) -> Kind:
    routes = partial(steps.changed, way, OPENINGS.get(story, _NEEDED))
    return Kind(
        "percent_increase" if way > 0 else "percent_decrease",
        routes,
        _("Increase {b} by {a}%.") if way > 0 else _("Decrease {b} by {a}%."),
        _in(story, _CHANGING),
        line=lambda rate, whole: (t.Add if way > 0 else t.Sub)(whole, percent_of(rate, whole)),
        quantities=partial(methods.after_a_change, way),
        follow=partial(methods.follow_a_change, way, routes),
    )


def in_symbols(line: t.Node) -> Iterator[Task]:
    if parts := steps.rate_and_whole(line):
        yield Task(PART, parts)
