"""Which family a number belongs to, from what it comes to."""

from collections.abc import Iterator
from fractions import Fraction
from math import isqrt

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.symbolic import approximate
from problems.maths.topics.reciprocals.kinds import as_fraction
from problems.maths.topics.roots.estimating import neighbors
from problems.maths.working.drafts import Draft, Line, Route, Term, ask
from problems.maths.working.sums import fraction, is_slashed_division, value_of, work_out

_RATIONAL = _("A rational number can be written as a fraction of two integers. An irrational number cannot.")

_BY_VALUE = _(
    "The kind of number depends on its value, not on how it is written. Working it out shows what number it really is."
)
_A_RATIO = _(
    "Rational comes from the word ratio: it means a number can be written as an integer over an integer. "
    "So the test is whether such a fraction exists."
)


def is_rational(number: t.Node) -> bool:
    """We vouch for an irrational number only if it has just one inexact root or π in it, and that is not cancelled."""
    if t.evaluate(number) is not None:
        return True
    inexact = [part for part in t.walk(number) if isinstance(part, t.Pi | t.Root) and t.evaluate(part) is None]
    has_power = any(isinstance(part, t.Pow) for part in t.walk(number))
    has_zero = any(t.evaluate(part) == 0 for part in t.walk(number))
    if len(inexact) != 1 or has_power or has_zero or approximate(number) is None:
        raise ArithmeticError(number)
    return False


def rationality(number: t.Node, *, question: str, if_rational: Term, if_not: Term) -> Iterator[Route]:
    rational = is_rational(number)
    steps, clue = _evidence(number)
    last = ask(
        "rational_or_not",
        (clue, question),
        (_RATIONAL, question),
        (clue, _("So {number} is rational.") if rational else _("So {number} is irrational.")),
        if_rational if rational else if_not,
        number=number,
        a=number,
    ).because(_A_RATIO)
    yield Route([*steps, last], last.reason)


def odd_one_out(*numbers: t.Node, rational: bool) -> Iterator[Route]:
    wanted = [number for number in numbers if is_rational(number) == rational]
    if len(wanted) != 1:
        return
    roots = [number for number in numbers if isinstance(number, t.Root) and is_rational(number)]
    # Asking for the one root that comes out exactly would point to it.
    steps = [] if rational else [work_out(root).because(_BY_VALUE) for root in roots]
    steps[:1] = [step.led_by(Line(_("Some roots come out exactly."), {})) for step in steps[:1]]
    last = ask(
        "which_kind",
        _("Which number in the list can be written as a fraction?")
        if rational
        else _("Which number in the list cannot be written as a fraction?"),
        _("π is irrational, and so is a root that does not come out exactly. Which number is the odd one out?"),
        _("So {number} is rational.") if rational else _("So {number} is irrational."),
        wanted[0],
        number=wanted[0],
    ).because(_A_RATIO)
    yield Route([*(steps or [_meaning()]), last], last.reason)


def membership(number: t.Node, *, least: int | None, definition: str, question: str) -> Iterator[Route]:
    """The integers from `least` up."""
    size = t.evaluate(number)
    belongs = is_rational(number) and size is not None and size.denominator == 1 and (least is None or size >= least)
    if size is None:
        steps = _evidence(number)[0]
    elif t.is_literal(number) and not is_slashed_division(t.unsigned(number)):
        steps = [_distance(number)]
    else:
        steps = [work_out(number, _("First find its value. What is {sum}?")).because(_BY_VALUE)]
    last = ask(
        "belongs",
        (definition, question),
        (definition, _("If you keep that list going, do you ever land exactly on {number}?")),
        _("{number} is in that list.") if belongs else _("{number} is not in that list."),
        Term.YES if belongs else Term.NO,
        number=number,
        a=number,
    ).because(
        _(
            "Each family of numbers is a list that goes on forever in whole steps. "
            "A number belongs only if its value is exactly on the list."
        )
    )
    yield Route([*steps, last], last.reason)


def perfect_square(number: t.Node) -> Iterator[Route]:
    n = value_of(number)
    if n.denominator > 1 or n < 2:
        return
    root = isqrt(n.numerator)
    nearest = ask(
        "largest_side",
        _("Multiply whole numbers by themselves. Which is the biggest whose result does not go past {n}?"),
        _("Try {low} × {low}, and go up from there. Which is the last number that does not go past {n}?"),
        _("{answer} × {answer} = {square}."),
        root,
        n=n,
        low=max(1, root - 2),
        square=root**2,
    ).because(
        _(
            "Squares grow as their sides grow, so only the last square that does not pass {n} has a chance of "
            "being exactly {n}."
        )
    )
    last = ask(
        "perfect_square",
        _("A perfect square is a whole number times itself. Is {n} a perfect square?"),
        _("{root} × {root} = {square}. Is that exactly {n}?"),
        _("{root} × {root} is exactly {n}.") if root**2 == n else _("No whole number times itself makes {n}."),
        Term.YES if root**2 == n else Term.NO,
        n=n,
        root=root,
        square=root**2,
    ).because(
        _(
            "A perfect square is a number of tiles that fills a square with none left over. "
            "Any side longer than {root} needs more than {n}, so {root} is the side to check."
        )
    )
    yield Route([nearest, last], last.reason)


def as_a_ratio(number: t.Node) -> Iterator[Route]:
    size, digits = value_of(number), t.unsigned(number)
    places = digits.places if isinstance(digits, t.Num) else 0
    if not isinstance(digits, t.Num) or digits.repeating:
        return
    first = ask(
        "bottom_of_ratio",
        _("A ratio of two integers is a fraction. Do you multiply {number} by 10, 100 or more to make it whole?")
        if places
        else _("A ratio of two integers is a fraction. What can you divide {number} by without changing it?"),
        _("Write a 1, then a 0 for each decimal place of {number}. What number is that?"),
        _("We can put {answer} on the bottom."),
        10**places,
        number=t.ungroup(number),
    ).because(
        _(
            "A fraction is its top divided by its bottom, and both have to be integers. "
            "We look for a bottom that lets the top be an integer too."
        )
    )
    last = ask(
        "as_a_ratio",
        _("So what is {number} as a fraction with {bottom} on the bottom?"),
        _("The top is {number} × {bottom}. What fraction does that make?"),
        _("{number} = {answer}."),
        fraction(size * 10**places, 10**places),
        number=t.ungroup(number),
        bottom=10**places,
    ).because(
        _("The bottom divides by {bottom}, so the top has to be {bottom} times {number} to keep the value the same.")
    )
    yield Route([first, last], last.reason)


def _evidence(number: t.Node) -> tuple[list[Draft], str]:
    """The steps that show what sort of number it is, and what they show."""
    root = next((part for part in t.walk(number) if isinstance(part, t.Root)), None)
    digits = t.unsigned(number)
    if root and t.evaluate(root) is None:
        return neighbors(root), _("The root does not come out exactly, so its decimal never ends or repeats.")
    if t.evaluate(number) is None:
        return [_meaning()], _("The decimal of π never ends, and it never repeats.")
    if not t.is_literal(number):
        valued = work_out(number, _("First find its value. What is {sum}?")).because(_BY_VALUE)
        return [valued], _("Its value can be written as a fraction.")
    if isinstance(digits, t.Frac):
        return [_meaning()], _("It is already a fraction of two integers.")
    if isinstance(digits, t.Num) and digits.repeating:
        return [_meaning()], _("Every repeating decimal can be written as a fraction, as 0.111... is 1/9.")
    return [as_fraction(number).because(_A_RATIO)], _("Its value can be written as a fraction.")


def _meaning() -> Draft:
    return ask(
        "decimal_of_a_fraction",
        _("A rational number is a fraction, and its decimal ends or repeats. For example, what is 1/4 as a decimal?"),
        _("Think of a quarter of a dollar. What is 1 ÷ 4?"),
        _("1/4 = 0.25, a decimal that ends."),
        Fraction(1, 4),
    ).because(
        _(
            "1/4 is just an easy example of how a fraction's decimal behaves. "
            "Every such decimal ends or repeats, which gives us a way to spot rational numbers."
        )
    )


def _distance(number: t.Node) -> Draft:
    return ask(
        "distance_from_zero",
        _("Picture {number} on a number line. How far is it from 0?"),
        _("Leave out any minus sign from {number}. What is left?"),
        _("The distance from {start} to 0 is {answer}."),
        t.unsigned(number),
        number=t.ungroup(number),
        start=t.ungroup(number),
    ).because(
        _(
            "The numbers in this family are all a whole number of steps from zero. "
            "The distance shows whether {number} lands on a step or between steps."
        )
    )
