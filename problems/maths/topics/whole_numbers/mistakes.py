"""Written methods on whole numbers and decimals."""

from collections.abc import Iterator
from fractions import Fraction

from problems.maths.core import tree as t
from problems.maths.core.values import Remainder
from problems.maths.working.mistakes.parts import decimal, numerals, simplified, whole
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, part_rule, rule


def digits_of(number: t.Num) -> int:
    return int(number.text.replace(".", ""))


def _columns(a: t.Num, b: t.Num) -> list[tuple[int, int]]:
    """The digits of `a` over those of `b`, with the points lined up, from the left."""
    top, bottom = (str(int(number.value * 10 ** max(a.places, b.places))) for number in (a, b))
    width = max(len(top), len(bottom))
    return [(int(x), int(y)) for x, y in zip(top.zfill(width), bottom.zfill(width), strict=True)]


def _under(a: t.Num, b: t.Num, columns: list[int]) -> t.Node:
    """The number made by writing one result under each column."""
    return decimal(Fraction(int("".join(map(str, columns))), 10 ** max(a.places, b.places)))


def _borrowing(node: t.Node) -> tuple[t.Num, t.Num, tuple[int, int]] | None:
    """The sides of a subtraction that needs regrouping, and the first column that needs it."""
    if (pair := numerals(node, t.Sub)) and pair[0].value > pair[1].value:
        return next(((*pair, (x, y)) for x, y in reversed(_columns(*pair)) if x < y), None)
    return None


def _borrowed_from(a: t.Num, b: t.Num) -> Iterator[tuple[int, bool]]:
    """Each top digit from the right, and whether the column before it needs one of it."""
    borrowed = False
    for top, bottom in reversed(_columns(a, b)):
        yield top, borrowed
        borrowed = top - borrowed < bottom


def _carrying(node: t.Node) -> tuple[t.Num, t.Num, list[int], t.Node] | None:
    """The sides of a sum or short multiplication that carries, each column's result, and the first to carry."""
    if pair := numerals(node, t.Add):
        columns: list[t.Node] = [t.Add(t.number(x), t.number(y)) for x, y in _columns(*pair)]
    elif (pair := numerals(node, t.Mul)) and (short := min(pair, key=digits_of)).value < 10 and not short.places:
        columns = [t.Mul(t.number(int(digit)), short) for digit in str(digits_of(max(pair, key=digits_of)))]
    else:
        return None
    results = [int(t.evaluate(column) or 0) for column in columns]
    carries = [column for column, result in zip(columns[1:], results[1:], strict=True) if result > 9]
    return (*pair, results, carries[-1]) if carries else None


@part_rule
def smaller_from_larger(node: t.Node) -> Mistakes:
    if found := _borrowing(node):
        a, b, (top, bottom) = found
        yield gives(_under(a, b, [abs(x - y) for x, y in _columns(a, b)]), "no", top=top, bottom=bottom)


@part_rule
def borrowed_without_reducing(node: t.Node) -> Mistakes:
    if found := _borrowing(node):
        a, b, _ = found
        yield gives(_under(a, b, [(x - y) % 10 for x, y in _columns(a, b)]), "less", a=a)
        # Trading across a zero, they take from the place beyond it, and leave the zero as 10 and not 9.
        if extra := sum(10**place for place, (top, lent) in enumerate(_borrowed_from(a, b)) if lent and not top):
            yield gives(decimal(a.value - b.value + Fraction(extra, 10 ** max(a.places, b.places))), "less", a=a)


@part_rule
def dropped_carry(node: t.Node) -> Mistakes:
    if found := _carrying(node):
        a, b, results, column = found
        yield gives(_under(a, b, [results[0], *(n % 10 for n in results[1:])]), simplified(column), column=column)


@part_rule
def wrote_whole_column(node: t.Node) -> Mistakes:
    if found := _carrying(node):
        a, b, results, column = found
        yield gives(_under(a, b, results), "no", result=t.evaluate(column) or 0)


@part_rule
def no_place_holder(node: t.Node) -> Mistakes:
    if (pair := numerals(node, t.Mul)) and all((whole(side) or 0) > 10 and side.value % 10 for side in pair):
        for a, b in (pair, pair[::-1]):
            first = int(str(b.value)[0])
            worth = first * 10 ** (len(str(b.value)) - 1)
            yield gives(a.value * sum(map(int, str(b.value))), worth, digit=first, number=b)


@part_rule
def multiplied_matching_places(node: t.Node) -> Mistakes:
    if (pair := numerals(node, t.Mul)) and all(10 < (whole(side) or 0) < 100 for side in pair):
        (a, b), (c, d) = (divmod(int(side.value), 10) for side in pair)
        if b and d:
            yield gives(100 * a * c + b * d, 10 * a * d, tens=10 * a, ones=d)


@part_rule
def zero_left_out(node: t.Node) -> Mistakes:
    if (pair := numerals(node, t.Div, t.Frac)) and isinstance(size := t.evaluate(node), Fraction):
        quotient = decimal(size)
        if isinstance(quotient, t.Num) and size > 1 and "0" in quotient.text.rstrip("0"):
            result = Fraction(quotient.text.replace("0", "", 1))
            check = t.Mul(decimal(result), pair[1])
            yield gives(decimal(result), decimal(result * pair[1].value), a=pair[0], check=check)


@part_rule
def remainder_as_decimal(node: t.Node) -> Mistakes:
    if isinstance(node, t.Div | t.Frac) and (a := whole(node.left)) and (b := whole(node.right)) and a > b and a % b:
        yield gives(decimal(Fraction(f"{a // b}.{a % b}")), Fraction(a % b, b), left=a % b, b=b)


@rule
def lost_a_zero(problem: Problem) -> Mistakes:
    pair = numerals(problem.task, t.Mul, t.Div) if problem.task else None
    if pair and (size := problem.key_size) and (tens := [side for side in pair if side.value % 10 == 0]):
        for result in (size / 10, size * 10, size / 100):
            if result.denominator == 1:
                yield gives(result, tens[-1].value / 10, number=tens[-1])


@rule
def remainder_too_big(problem: Problem) -> Mistakes:
    if problem.kind in ("division_with_remainder", "remainder"):
        a, b = map(int, problem.sizes)
        left = a % b + b
        yield gives(left if problem.kind == "remainder" else Remainder(a // b - 1, left), "yes", left=left, b=b)


@rule
def zero_missing_from_quotient(problem: Problem) -> Mistakes:
    if problem.kind == "division_with_remainder":
        a, b = map(int, problem.sizes)
        if "0" in str(a // b):
            short = int(str(a // b).replace("0", "", 1))
            yield gives(Remainder(short, a % b), short * b, a=a, check=t.Mul(t.number(short), t.number(b)))
