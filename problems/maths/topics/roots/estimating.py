"""A root that does not come out exactly, trapped between the perfect squares or cubes on either side."""

from collections.abc import Iterator
from fractions import Fraction

from sympy import integer_nthroot

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.factors.divisors import listed
from problems.maths.topics.roots.exact import BIGGER_OR_SMALLER
from problems.maths.topics.rounding.steps import rounded, rounding, with_places
from problems.maths.working.drafts import Draft, Line, Place, Route, Term, ask, decimal
from problems.maths.working.sums import repeated, value_of, work_out

_PERFECT = {2: _("perfect square"), 3: _("perfect cube")}
_CALCULATOR_PLACES = 10


def cut_short(root: t.Root, places: int) -> Fraction:
    """The root, with the digits after that many decimal places dropped."""
    inside = value_of(root.operand)
    if inside <= 0 or root.index not in _PERFECT:
        raise ArithmeticError(root)
    digits, _is_exact = integer_nthroot(int(inside * 10 ** (places * root.index)), root.index)
    return Fraction(int(digits), 10**places)


def whole_part(root: t.Root) -> int:
    return int(cut_short(root, 0))


def between(root: t.Root) -> Iterator[Route]:
    low = whole_part(root)
    last = ask(
        "root_between",
        _("So {task} is between {below} and {above}. Which two whole numbers are those?"),
        _("Find {below}, and then {above}. Which two numbers do you get?"),
        _("{task} is between {low} and {high}."),
        listed([low, low + 1]),
        task=root,
        below=t.Root(decimal(low**root.index), root.index),
        above=t.Root(decimal((low + 1) ** root.index), root.index),
        low=low,
        high=low + 1,
    ).because(
        _(
            "A bigger number has a bigger root. So {task} is trapped between the roots of its neighbors, and those "
            "come out exactly."
        )
    )
    yield Route([*neighbors(root), last], last.reason)


def to_places(root: t.Root, *, places: int) -> Iterator[Route]:
    first = neighbors(root)
    ending = (_to_a_whole, _to_a_tenth, _with_a_calculator)[min(places, 2)](root, places)
    yield Route([*first, *ending], ending[-1].reason)


def neighbors(root: t.Root) -> list[Draft]:
    if t.evaluate(root) is not None:
        raise ArithmeticError(root)
    low, inside = whole_part(root), t.ungroup(root.operand)
    questions = (
        _("What is the biggest {perfect} that is less than {n}?"),
        _("And what is the next {perfect} after {n}?"),
    )
    return [
        ask(
            f"perfect_power_{side}",
            question,
            _("Try {first}, {second}, and so on. Which result comes just before {n}?")
            if side == low
            else _("Try {first}, {second}, and so on. Which result comes just after {n}?"),
            _("{answer} is a {perfect} next to {n}."),
            side**root.index,
            n=inside,
            perfect=Line(_PERFECT[root.index], {}),
            first=repeated(decimal(max(1, low - 2)), root.index),
            second=repeated(decimal(max(2, low - 1)), root.index),
        ).because(
            _(
                "A {perfect} has a root that we know exactly. The nearest ones below and above {n} show which whole "
                "numbers its root lies between."
            )
        )
        for side, question in zip((low, low + 1), questions, strict=True)
    ]


def _to_a_whole(root: t.Root, _places: int) -> list[Draft]:
    low, nearest = whole_part(root), rounded(cut_short(root, 1), 0)
    closer = ask(
        "closer_power",
        _("Is {n} closer to {below} or to {above}?"),
        _("Compare {n} - {below} with {above} - {n}. Which of {below} and {above} has the smaller gap?"),
        _("{n} is closer to {answer}."),
        nearest**root.index,
        n=t.ungroup(root.operand),
        below=low**root.index,
        above=(low + 1) ** root.index,
    ).because(
        _(
            "Numbers that are close together have roots that are close together. So the neighbor nearer to {n} gives "
            "the better estimate of its root."
        )
    )
    near = t.Root(decimal(nearest**root.index), root.index)
    last = work_out(near, _("So {task} is close to {sum}. What is {sum}?"), task=root).because(
        _(
            "{task} does not come out exactly, but {sum} does. It is the nearest root that is a whole number, so it "
            "makes a good estimate."
        )
    )
    return [closer, last]


def _to_a_tenth(root: t.Root, _places: int) -> list[Draft]:
    """Trying the point halfway between two tenths settles which of them is nearer."""
    halfway, result = cut_short(root, 1) + Fraction(1, 20), rounded(cut_short(root, 2), -1)
    trial = repeated(decimal(halfway), root.index)
    way = ask(
        "bigger_or_smaller_guess",
        _("We want {target}. Do we need a bigger or a smaller number than {guess}?"),
        _("{guess} gave {got}. Is {target} bigger or smaller than {got}?"),
        _("{got} is too small, so we need a bigger number.")
        if halfway < result
        else _("{got} is too big, so we need a smaller number."),
        Term.BIGGER if halfway < result else Term.SMALLER,
        target=t.ungroup(root.operand),
        guess=halfway,
        got=value_of(trial),
    ).because(BIGGER_OR_SMALLER)
    last = ask(
        "root_to_a_tenth",
        _("{task} is only a little way from {guess}. What is it, to the nearest tenth?"),
        _("Which tenth comes just after {guess}?") if halfway < result else _("Which tenth comes just before {guess}?"),
        _("To the nearest tenth, {task} is {answer}."),
        with_places(result, 1),
        task=root,
        guess=halfway,
    ).because(
        _(
            "{guess} is the halfway mark where rounding switches from one tenth to another. So the side of it that "
            "{task} is on decides the nearest tenth."
        )
    )
    return [
        work_out(
            trial,
            _("A close guess is {guess}, which is halfway between two tenths. To test it, what is {sum}?"),
            guess=halfway,
        ).because(
            _(
                "We pick {guess} because it is close to the root and halfway between two tenths. A single test there "
                "shows which of those tenths is nearer."
            )
        ),
        way,
        last,
    ]


def _with_a_calculator(root: t.Root, places: int) -> list[Draft]:
    cut = with_places(cut_short(root, places + 1), places + 1)
    longer = range(places + 2, _CALCULATOR_PLACES)
    step = ask(
        "root_by_calculator",
        _("That gives us a check. Now use a calculator. What is {task} up to the {place}, without rounding?"),
        _("Type {task} into a calculator. What does it show?"),
        _("Up to the {place}, {task} is {answer}."),
        cut,
        accepts=[
            size for each in longer for size in (cut_short(root, each), rounded(cut_short(root, each + 1), -each))
        ],
        task=root,
        place=Place(-places - 1),
    ).because(
        _(
            "The decimal of {task} goes on and on. We need one more place than we keep, because the extra digit "
            "decides which way to round."
        )
    )
    return [step, *rounding(cut, -places).steps[-2:]]
