"""A square root on the bottom of a fraction."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.roots import radicals
from problems.maths.topics.roots.radicals import Radical
from problems.maths.working.drafts import Route, ask
from problems.maths.working.sums import over, value_of, work_out


def routes(task: t.Binary) -> Iterator[Route]:
    top, bottom = (t.ungroup(side) for side in t.children(task))
    if not isinstance(bottom, t.Root) or bottom.index != 2:
        return
    if isinstance(top, t.Root) and top.index == 2:
        yield from _under_one_root(value_of(top.operand), value_of(bottom.operand))
    elif isinstance(top, t.Num) and not top.places:
        yield from _rationalized(top, bottom)


def _under_one_root(a: Fraction, b: Fraction) -> Iterator[Route]:
    if (a / b).denominator > 1:
        return
    first = work_out(over(a, b), _("Roots can be divided under one root sign. What is {sum}?")).because(
        _(
            "Dividing square roots gives the same result as dividing first and taking the root after. A single root "
            "is easier to simplify."
        )
    )
    root = t.Root(t.number(a / b))
    if t.evaluate(root) is not None:
        last = work_out(root, _("So what is {sum}?")).because(radicals.STILL_UNDER_THE_ROOT)
        yield Route([first, last], last.reason)
    else:
        yield from (Route([first, *each.steps], each.working) for each in radicals.routes(root))


def _rationalized(top: t.Num, bottom: t.Root) -> Iterator[Route]:
    (radical,) = radicals.factors_in(bottom)
    if radical.square > 1 or radical.letters:
        return
    first = ask(
        "clear_the_root",
        _("To clear the root from the bottom, multiply the top and the bottom by {root}. What is {root} × {root}?"),
        _("A square root times itself gives back the number under it. What is that number for {root}?"),
        _("{root} × {root} = {answer}."),
        radical.number,
        root=bottom,
    ).because(
        _(
            "Simplest form has no root on the bottom, and a square root times itself is no longer a root. Multiplying "
            "the top by {root} too keeps the fraction's value."
        )
    )
    share = top.value / radical.number
    result = Radical(Fraction(share.numerator), radical.number).simplest
    last = ask(
        "rationalized",
        _("The top is now {top} × {root}. Simplify if you can. What is the whole fraction?"),
        _("Write {share} in simplest form, and put {root} after its top number. What do you get?"),
        _("With no root on the bottom, that is {answer}."),
        result if share.denominator == 1 else t.Frac(result, t.number(share.denominator)),
        top=top,
        root=bottom,
        share=t.Frac(top, t.number(radical.number)),
    ).because(
        _(
            "The top and the bottom are both multiplied by {root}, so the fraction keeps its value. The numbers "
            "outside the root simplify as in any fraction."
        )
    )
    yield Route([first, last], last.reason)
