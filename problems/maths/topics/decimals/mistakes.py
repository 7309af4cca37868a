"""The decimal point, and the places after it."""

from fractions import Fraction
from math import floor

from problems.maths.core import tree as t
from problems.maths.topics.whole_numbers.mistakes import digits_of
from problems.maths.working.mistakes.parts import decimal, numerals, sign
from problems.maths.working.mistakes.probes import wrong_size
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistake, Mistakes, gives, part_rule, rule


@part_rule
def decimals_misaligned(node: t.Node) -> Mistakes:
    if (pair := numerals(node, t.Add, t.Sub)) and pair[0].places != pair[1].places:
        short, long = sorted(pair, key=lambda side: side.places)
        digits = digits_of(pair[0]) + sign(node) * digits_of(pair[1])
        for places in (long.places, short.places)[: 2 if short.places else 1]:
            if digits > 0:
                yield gives(decimal(Fraction(digits, 10**places)), short.padded(long.places), short=short, long=long)


@part_rule
def decimal_parts_apart(node: t.Node) -> Mistakes:
    if (pair := numerals(node, t.Add, t.Mul)) and all(side.places for side in pair):
        (a, b), (c, d) = (map(int, side.text.split(".")) for side in pair)
        wholes, rest = (a + c, b + d) if isinstance(node, t.Add) else (a * c, b * d)
        yield gives(decimal(Fraction(f"{wholes}.{rest}")), 10)
        if isinstance(node, t.Add) and pair[0].places != pair[1].places:  # 4.70 + 0.85 as 4.155
            short, long = sorted(pair, key=lambda side: side.places)
            rest = sum(int(side.text.split(".")[1]) for side in (short.padded(long.places), long))
            yield gives(decimal(Fraction(f"{wholes}.{rest}")), 10)
    elif (pair := numerals(node, t.Sub)) and all(side.places for side in pair):
        (whole, part), (less, more) = (divmod(side.value, 1) for side in pair)
        if whole > less and more > part and pair[0].places != pair[1].places:  # 12.5 - 3.75 as 9.25
            yield gives(decimal(whole - less + more - part), 10)
    elif (pair := numerals(node, t.Mul)) and any(side.places for side in pair):
        count, number = sorted(pair, key=lambda side: side.places)
        wholes, rest = (int(part) * int(count.value) for part in number.text.split("."))
        yield gives(decimal(Fraction(f"{wholes}.{rest}")), 10)


@part_rule
def brought_digits_down(node: t.Node) -> Mistakes:
    if (pair := numerals(node, t.Sub)) and pair[0].places < pair[1].places and pair[0].value > pair[1].value:
        a, b = pair
        taken = Fraction(floor(b.value * 10**a.places), 10**a.places)
        yield gives(decimal(a.value - taken + (b.value - taken)), a.padded(b.places), short=a, long=b)


@rule
def decimal_point_misplaced(problem: Problem) -> Mistakes:
    if problem.kind.startswith(("to_scientific", "from_scientific", "rounding", "value_of_digit")):
        return  # Those are about place value itself, and have mistakes of their own.
    written = [part for tree in (problem.task, problem.key_tree, *problem.parts) if tree for part in t.walk(tree)]
    pointed = any(map(t.is_decimal, written))
    if pointed and (size := problem.key_size) and t.decimal_places(size) is not None:
        # 45 for 45% is a right answer without its sign.
        for shift in (1, -1, -2, 3, -3) if isinstance(problem.key_tree, t.Percent) else (1, -1, 2, -2, 3, -3):
            result = decimal(size * Fraction(10) ** shift)
            than = (
                t.Percent(decimal(100 * size * Fraction(10) ** shift))
                if isinstance(problem.key_tree, t.Percent)
                else result
            )
            # Only a story has amounts to picture. Elsewhere "bigger or smaller" is a toss of a coin.
            otherwise = wrong_size(result, size, than=than) if problem.story else gives(result).asking("by_steps")
            yield _where_the_point_goes(result, problem) or otherwise


def _where_the_point_goes(result: t.Node, problem: Problem) -> Mistake | None:
    if problem.task and (pair := numerals(problem.task, t.Mul, t.Div)):
        a, b = pair
        if b.value in (10, 100, 1000):
            return gives(result, len(str(b.value)) - 1, power=b).asking("tens")
        if isinstance(problem.task, t.Mul) and a.places + b.places:
            return gives(result, a.places + b.places, task=problem.task).asking("product")
        if b.places:
            return gives(result, 10**b.places, divisor=b, whole=digits_of(b)).asking("quotient")
    for rate in t.walk(problem.task) if problem.task else problem.parts:
        if isinstance(rate, t.Percent) and (size := t.evaluate(rate)) and size != problem.key_size:
            return gives(result, decimal(size), rate=rate).asking("percent")
    return None
