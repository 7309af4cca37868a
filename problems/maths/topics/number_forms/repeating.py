"""A repeating decimal as a fraction: shift it by one block, and subtract to be rid of the endless part."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Route, ask, told

_LONGEST_BLOCK = 6
_X = t.Var("x")


def to_fraction(written: t.Num) -> Iterator[Route]:
    size = written.value
    block = next((n for n in range(1, _LONGEST_BLOCK + 1) if t.decimal_places(size * (10**n - 1)) is not None), None)
    if block is None:
        return
    scale, shifted = 10**block, _endless(size * 10**block, max(written.places, 2 * block))
    gap, copies = size * (scale - 1), t.Mul(t.number(scale - 1), _X, implicit=True)
    larger = t.Mul(t.number(scale), _X, implicit=True)
    shifting = ask(
        "shift_one_block",
        _("Call the decimal x. To move the point past one block of repeating digits, what do you multiply by?"),
        _("Write a 1, then a 0 for each digit in the block that repeats. What number is that?"),
        "{larger} = {shifted}",
        scale,
        written=written,
        larger=larger,
        shifted=shifted,
    ).because(
        _(
            "Moving the point by a whole block gives a second number with exactly the same endless tail. "
            "Subtracting can then get rid of the tail."
        )
    )
    subtracting = ask(
        "subtract_the_tails",
        _("Take x = {written} away from {larger} = {shifted}, and the endless parts cancel. What does {copies} equal?"),
        _("Write {shifted} above {written} with the points lined up, and subtract. What is left?"),
        _("Subtracting x leaves {copies} = {answer}."),
        gap,
        larger=larger,
        shifted=shifted,
        copies=copies,
        written=written,
    ).because(
        _(
            "Both numbers have the same endless tail, so subtracting leaves a number that ends. "
            "On the other side, taking x from {larger} leaves {copies}."
        )
    )
    last = ask(
        "repeating_as_fraction",
        _("Divide both sides of {copies} = {gap} by {count}. What is x, as a fraction in simplest form?"),
        _("Make a fraction, with what you divide by on the bottom. Clear any decimal, and simplify. What do you get?"),
        "{written} = {answer}.",
        t.number(size),
        copies=copies,
        gap=gap,
        count=scale - 1,
        written=written,
    ).because(
        _(
            "{copies} means {count} copies of our decimal, so dividing by {count} leaves the decimal itself. "
            "A division can be written as a fraction."
        )
    )
    yield told([shifting, subtracting, last])


def another(random: Random, _written: t.Node) -> tuple[t.Node]:
    return (_endless(Fraction(random.randint(1, 8), 9), 3),)


def _endless(size: Fraction, places: int) -> t.Num:
    whole, rest = divmod(int(size * 10**places), 10**places)
    return t.Num(size, f"{whole}.{rest:0{places}}...")
