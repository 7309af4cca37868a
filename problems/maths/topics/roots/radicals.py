"""Square roots in simplest form: taking out squares, and adding and multiplying roots."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt, prod

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import from_polynomial, polynomial
from problems.maths.topics.factors.divisors import counting, factors_of
from problems.maths.working.drafts import Draft, Route, ask, route
from problems.maths.working.rewriting import joined
from problems.maths.working.sums import over, times, value_of, work_out

Letters = tuple[tuple[str, int], ...]
STILL_UNDER_THE_ROOT = _(
    "Joining the roots leaves the result under a root sign. So {sum} is worth the same as the problem, and it comes "
    "out exactly."
)
_UNDER_ONE_ROOT = _(
    "Multiplying square roots gives the same result as multiplying first and taking the root after. Under a single "
    "root, it is easier to spot a perfect square."
)
_OTHER_FACTOR = _(
    "We are writing the number under the root as a perfect square times something else. Dividing finds the other "
    "factor, so that none of the number is lost."
)
_COMES_OUT = _(
    "The root of a product is the product of the roots. {sum} comes out exactly, so this part no longer needs a root "
    "sign."
)
_IN_FRONT = _(
    "A number in front of a root multiplies it. What comes out of the root is a factor too, so they multiply together."
)
_COUNTING_ROOTS = _(
    "Every term is some number of the same thing, {root}. So we combine the counts in front, just as we would count "
    "apples."
)


@dataclass(frozen=True)
class Radical:
    """`front` times the square root of `number` and its `letters`."""

    front: Fraction
    number: int
    letters: Letters = ()

    @property
    def square(self) -> int:
        return max(factor for factor in factors_of(self.number) if isqrt(factor) ** 2 == factor)

    @property
    def simplest(self) -> t.Node:
        outside = tuple((name, power // 2) for name, power in self.letters if power > 1)
        inside = tuple((name, 1) for name, power in self.letters if power % 2)
        front = from_polynomial({outside: abs(self.front) * isqrt(self.square)})
        rest = from_polynomial({inside: Fraction(self.number // self.square)})
        if t.evaluate(rest) != 1:
            front = t.Root(rest) if t.evaluate(front) == 1 else t.Mul(front, t.Root(rest), implicit=True)
        return t.Neg(front) if self.front < 0 else front


def factors_in(term: t.Node) -> list[Radical]:
    """The roots of a product, with all its other numbers in front of the first. Raises ArithmeticError."""
    parts = [t.ungroup(inner) for factor in t.factors(t.unsigned(term)) for inner in t.factors(t.ungroup(factor))]
    front = prod((value_of(part) for part in parts if not isinstance(part, t.Root)), start=Fraction(1))
    front *= -1 if isinstance(t.ungroup(term), t.Neg) else 1
    found: list[Radical] = []
    for root in (part for part in parts if isinstance(part, t.Root)):
        inside = polynomial(root.operand) or {}
        if root.index != 2 or len(inside) != 1:
            raise ArithmeticError(root)
        ((letters, number),) = inside.items()
        found.append(Radical(Fraction(1) if found else front, counting(t.number(number)), letters))
    if not found:
        raise ArithmeticError(term)
    return found


def routes(task: t.Node) -> Iterator[Route]:
    terms = [factors_in(term) for term in t.terms(task)]
    if len(terms) > 1:
        yield from _sum(task, terms)
        return
    first, *others = terms[0]
    steps = []
    if others:
        if any(each.letters for each in terms[0]):
            return
        under = times(*(each.number for each in terms[0]))
        question = _("Roots can be multiplied under one root sign. What is {sum}?")
        steps.append(work_out(under, question).because(_UNDER_ONE_ROOT))
        first = Radical(first.front, counting(under))
    steps += _squares_out(first)
    if others and first.square == first.number and abs(first.front) == 1:
        last = work_out(t.Root(t.number(first.number)), _("So what is {sum}?")).because(STILL_UNDER_THE_ROOT)
        yield Route([*steps, last], last.reason)
        return
    last = ask(
        "simplest_radical",
        _("Put the roots that you found in front. Anything else stays under the root sign. What is {task}?"),
        _("For example, √(4 × 7) is 2√7. You can type sqrt for √. What is {task}?"),
        _("{task} = {answer}."),
        first.simplest,
        task=task,
    ).because(
        _(
            "Only perfect squares have exact roots, so only they can come out. The result is worth the same as "
            "{task}, with as little as possible under the root."
        )
    )
    yield route([*steps, last], _("Take out the squares: {chain}."), task, first.simplest)


def _squares_out(radical: Radical) -> list[Draft]:
    number, square, steps = radical.number, radical.square, []
    if 1 < square < number:
        largest = ask(
            "largest_square",
            _("Look for a perfect square inside {n}. What is the biggest one that goes into {n}?"),
            _("The perfect squares are 4, 9, 16, 25, 36, 49, 64, and so on. Which is the biggest that divides {n}?"),
            _("{answer} is a perfect square, and it goes into {n}."),
            square,
            n=number,
        ).because(
            _(
                "A perfect square has an exact root, so it can come out from under the root sign. Taking the biggest "
                "one in {n} finishes the job in one go."
            )
        )
        other = work_out(over(number, square), _("The other factor stays under the root. What is {sum}?"))
        steps += [largest, other.because(_OTHER_FACTOR)]
    if square > 1 and (square < number or radical.letters or abs(radical.front) != 1):
        question = _("The perfect square can come out. What is {sum}?")
        steps.append(work_out(t.Root(t.number(square)), question).because(_COMES_OUT))
    if square > 1 and abs(radical.front) != 1 and (square < number or radical.letters):
        question = _("It multiplies the number that is already in front. What is {sum}?")
        steps.append(work_out(times(abs(radical.front), isqrt(square)), question).because(_IN_FRONT))
    for name, power in radical.letters:
        if power > 1:
            half = from_polynomial({((name, power // 2),): Fraction(1)})
            step = ask(
                f"pairs_of_{name}",
                _("Each {letter} × {letter} under the root puts one {letter} in front. How many pairs are in {power}?"),
                _("How many whole times does {b} go into {held}?"),
                _("So {half} comes out in front."),
                power // 2,
                accepts=[half],
                letter=name,
                power=t.Pow(t.Var(name), t.number(power)),
                half=half,
                b=2,
                held=power,
            ).because(
                _(
                    "{letter} × {letter} is a perfect square, and its root is {letter}. So the letters leave the root "
                    "in pairs, and any without a partner stays inside."
                )
            )
            steps.append(step)
    return steps


def _sum(task: t.Node, terms: list[list[Radical]]) -> Iterator[Route]:
    radicals = [factors[0] for factors in terms if len(factors) == 1 and not factors[0].letters]
    kinds = {each.number // each.square for each in radicals}
    if len(radicals) < len(terms) or len(kinds) > 1:
        return
    (number,) = kinds
    fronts = [each.front * isqrt(each.square) for each in radicals]
    root = t.Root(t.number(number))
    steps = [
        _one_term(t.unsigned(term), each) for term, each in zip(t.terms(task), radicals, strict=True) if each.square > 1
    ]
    count = joined([t.number(front) for front in fronts])
    question = _("Each term counts copies of {root}, like the terms of 2x + 3x. What is {sum}?")
    steps.append(work_out(count, question, root=root).because(_COUNTING_ROOTS))
    total = Radical(value_of(count), number)
    last = ask(
        "like_radicals",
        _("That counts the copies of {root}. So what is {task}?"),
        _("Write your count, with {root} after it. You can type sqrt for √. What do you get?"),
        _("{task} = {answer}."),
        total.simplest if total.front else 0,
        root=root,
        task=task,
    ).because(
        _(
            "Combining the terms changes how many copies of {root} there are, but not what is being counted. So the "
            "number under the root does not change."
        )
    )
    if number > 1:
        yield Route([*steps, last], last.reason)


def _one_term(term: t.Node, radical: Radical) -> Draft:
    simplest = t.unsigned(radical.simplest)
    step = ask(
        "simplify_term",
        _("Only matching roots can be added, so simplify each one. What is {term} in simplest form?"),
        _("{n} = {product}, and {square} is a perfect square. What does {term} become?"),
        _("{term} = {answer}."),
        simplest,
        term=term,
        n=radical.number,
        square=radical.square,
        product=times(radical.square, radical.number // radical.square),
    ).because(
        _(
            "Roots that look different can be copies of the same smaller root. Simplifying {term} shows which root it "
            "counts, so that the terms can be combined."
        )
    )
    return step.establishing(term, simplest)
