"""A number taken apart by place, and put together again from its parts or its name."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.place_value.digits import named_place, worth
from problems.maths.topics.place_value.figure import chart
from problems.maths.topics.place_value.places import NAMES, digits_of, grouped
from problems.maths.working.drafts import Draft, Line, Place, Route, ask, decimal, spelled_out
from problems.maths.working.sums import place_parts, plus, value_of, work_out

_PERIODS = {9: _("billions"), 6: _("millions"), 3: _("thousands")}

_EACH_WORTH = _(
    "Each part counts groups of a different size. "
    "Finding what each is worth lets us put them together into a single number."
)


def expanded(number: t.Node) -> Iterator[Route]:
    powers = [power for power, digit in digits_of(number).items() if digit]
    if len(powers) < 2 or not set(powers) <= set(NAMES):
        return
    last = ask(
        "expanded_form",
        _("Write what each digit is worth, with + between them. What is {number} in expanded form?"),
        _("It starts with {first} +. Add on what each other digit is worth. What do you get?"),
        _("{number} = {answer}."),
        plus(*place_parts(value_of(number))),
        number=grouped(number),
        first=place_parts(value_of(number))[0],
    ).because(
        _(
            "A number is the total of what its digits are worth. "
            "Expanded form writes this total out, so we can see each part."
        )
    )
    yield Route([*(worth(number, power) for power in powers if power), last], last.reason)


def from_parts(total: t.Node) -> Iterator[Route]:
    """A sum such as 3000 + 40, or 3 × 100 + 14 × 10."""
    terms = [t.ungroup(term) for term in t.terms(total)]
    sizes = [value_of(term) for term in terms]
    if len(terms) < 2 or min(sizes) < 0 or t.decimal_places(sum(sizes, Fraction(0))) is None:
        return
    steps = [
        work_out(term, _("Find what each part is worth. What is {sum}?") if term is terms[0] else _("What is {sum}?"))
        for term in terms
        if isinstance(term, t.Mul) and value_of(term.right) != 1
    ]
    steps = [step.because(_EACH_WORTH) for step in steps]
    number = decimal(value_of(total))
    if sorted(filter(None, sizes), reverse=True) == place_parts(value_of(number)):
        last = _written(number, _("Put each digit in its place, with a 0 in any empty place. What number do you get?"))
        steps = steps or [_boxes_needed(number)]
    else:
        last = work_out(plus(*sizes), _("Now put the parts together: what is {sum}?")).because(
            _(
                "The number is all of its parts together. "
                "Adding them takes care of any place that has too many for a single digit."
            )
        )
    yield Route([*steps, last], last.reason)


def from_its_name(number: t.Node) -> Iterator[Route]:
    size = value_of(number)
    if size <= 0 or size >= 10**12 or not isinstance(number, t.Num):
        return
    if number.places:
        steps = [_places_needed(number)]
        question = _("Write a point for the word “and”. Fill any empty place with a 0. What number do you get?")
    elif size >= 1000:
        steps = [_period(number, power) for power in _PERIODS if size // 10**power % 1000]
        question = _(
            "Each group after the first needs three digits, so fill empty places with 0. What number do you get?"
        )
    else:
        steps = [_boxes_needed(number)]
        question = _("Put each digit in its place, with a 0 in any empty place. What number do you get?")
    last = _written(number, question)
    yield Route([*steps, last], last.reason)


def to_its_name(number: t.Node) -> Iterator[Route]:
    size = value_of(number)
    if not isinstance(number, t.Num) or not 0 < size < 10**12 or -number.places not in NAMES or number.repeating:
        return
    if number.places:
        steps = [
            named_place(number, -number.places, _("The last digit gives the name its ending. Which place is it in?"))
        ]
        nudge = _("Name the whole part, then the digits after the point, then the last place. What do you get?")
    elif size >= 1000:
        steps = [_group_of_digits(number, power) for power in _PERIODS if size // 10**power % 1000]
        nudge = _("Say each group as a small number, with the name of the group after it. What do you get?")
    else:
        steps = [worth(number, max(digits_of(number)))]
        nudge = _("Say the hundreds first, then the tens and the ones. What do you get?")
    last = ask(
        "word_form",
        _("Now say {number} aloud, and type what you said. How do you write it in words?"),
        nudge,
        _("In words, {number} is {answer}."),
        spelled_out(number),
        number=grouped(number),
    ).because(
        _(
            "A number's name tells the same thing as its digits: how many there are of each size. "
            "Saying it aloud gives the words in order."
        )
    )
    yield Route([*steps, last], last.reason)


def _group_of_digits(number: t.Node, power: int) -> Draft:
    return ask(
        f"group_{power}",
        _("We read {number} in groups of three digits. Which number is in the group of {period}?"),
        _("From the right, the groups are ones, thousands, millions and billions. What is in the group of {period}?"),
        _("The group of {period} is {answer}."),
        value_of(number) // 10**power % 1000,
        number=grouped(number),
        period=Line(_PERIODS[power], {}),
    ).because(
        _(
            "Each group of digits is read like a small number, followed by the name of the group. "
            "So a long number is just a few short ones."
        )
    )


def _written(number: t.Node, question: str) -> Draft:
    return ask(
        "standard_form",
        question,
        _("Fill one box of the chart at a time, from the left. What number do you get?"),
        _("In digits, that is {answer}."),
        number,
        figure=partial(chart, dict.fromkeys(digits_of(number), "?"), None),
    ).because(
        _(
            "A digit shows its worth only by where it stands. "
            "A zero holds any empty place, so the other digits stay where they belong."
        )
    )


def _boxes_needed(number: t.Node) -> Draft:
    top = max(digits_of(number))
    return ask(
        "digits_needed",
        _("The biggest part is in the {place}. How many digits will the number have, not counting any decimals?"),
        _("A number such as {like} starts in the {place} too. How many digits does it have?"),
        _("A number that starts in the {place} has {answer} digits."),
        top + 1,
        place=Place(top),
        like="1" * (top + 1),
    ).because(
        _(
            "Every place from the {place} down needs a digit, even an empty one. "
            "Knowing how many there are keeps us from skipping any."
        )
    )


def _places_needed(number: t.Num) -> Draft:
    return ask(
        "decimal_places_needed",
        _("The name ends in {place}. How many digits go after the point?"),
        _("Tenths take 1 digit, and hundredths take 2. How many do {place} take?"),
        _("For {place}, the number of digits after the point is {answer}."),
        number.places,
        place=Place(-number.places),
    ).because(
        _(
            "The end of the name tells the place of the last digit. "
            "Knowing how far it is from the point shows whether we need zeros to fill the gap."
        )
    )


def _period(number: t.Node, power: int) -> Draft:
    return ask(
        f"period_{power}",
        _("Take the name one group at a time. How many {period} are there?"),
        _("Read the words just before the {period}. What number do they make?"),
        _("The group of {period} is {answer}."),
        value_of(number) // 10**power % 1000,
        period=Line(_PERIODS[power], {}),
    ).because(
        _(
            "Words like thousand and million split the name into groups, just as the digits are split. "
            "Each group is a small number, which is easy to write."
        )
    )
