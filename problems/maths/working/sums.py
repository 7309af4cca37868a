"""One small calculation as a step, with a nudge that breaks it down further. Every family of routes is built on it."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from math import lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.results import result_of as result_of
from problems.maths.core.results import value_of as value_of
from problems.maths.core.write import Writable
from problems.maths.working.drafts import (
    Draft,
    Drawing,
    Field,
    Line,
    Place,
    Route,
    Sentences,
    ask,
    decimal,
    in_decimals,
    shown,
)

Amount = Fraction | int

WHAT_IS = _("What is {sum}?")
MAKES = _("{sum} = {answer}.")
TOGETHER = _("Now put the parts together: what is {sum}?")
_IN_PARTS = _("Split {whole} into {parts}, and try it in parts: what is {long}?")
MOST_FACTORS = 8


def chained(operation: type[t.Binary], parts: Iterable[t.Node]) -> t.Node:
    """`parts` with the same sign between each and the next."""
    return reduce(operation, parts)


def plus(*values: Amount) -> t.Node:
    return chained(t.Add, map(decimal, values))


def minus(a: Amount, b: Amount) -> t.Node:
    return t.Sub(decimal(a), decimal(b))


def moved(start: Amount, move: Amount) -> t.Node:
    """A move along the number line, as an addition or a subtraction."""
    return plus(start, move) if move >= 0 else minus(start, -move)


def times(*values: Amount) -> t.Node:
    return chained(t.Mul, map(decimal, values))


def over(a: Amount, b: Amount) -> t.Node:
    return t.Div(decimal(a), decimal(b))


def fraction(top: Amount, bottom: Amount) -> t.Node:
    """top/bottom as it stands, not reduced."""
    written = t.Frac(decimal(abs(Fraction(top))), decimal(bottom))
    return t.Neg(written) if top < 0 else written


def one_operation(line: t.Node) -> t.Binary | None:
    """`line`, if it adds, subtracts, multiplies or divides two written whole numbers or decimals, of either sign."""
    if isinstance(line, t.Frac) and not t.is_literal(line):
        line = t.Div(line.left, line.right)
    if not isinstance(line, t.Add | t.Sub | t.Mul | t.Div) or t.evaluate(line) is None:
        return None
    sides = map(t.unsigned, t.children(line))
    return line if all(isinstance(side, t.Num) and not side.repeating for side in sides) else None


def is_slashed_division(node: t.Node) -> bool:
    """Whether `node` is like 6/3: written as a fraction, but a division that comes out exactly."""
    value = t.evaluate(node) if isinstance(node, t.Frac) and t.is_literal(node) else None
    return value is not None and value.denominator == 1


def is_signed(calculation: t.Node) -> bool:
    """Whether it has a negative number in it, or comes to one."""
    return any(isinstance(part, t.Neg) for part in t.walk(calculation)) or value_of(calculation) < 0


def place_parts(value: Amount) -> list[Fraction]:
    """What each digit is worth, largest first: 30.5 is [30, 0.5]. A fraction with no decimal is one part."""
    places = t.decimal_places(Fraction(value))
    if places is None:
        return [Fraction(value)]
    digits = str(int(abs(value) * 10**places))
    worth = (int(digit) * Fraction(10) ** (len(digits) - places - at - 1) for at, digit in enumerate(digits))
    return [part for part in worth if part]


def last_place(value: Amount) -> int:
    """The power of ten of the last digit that is not 0: 2 for 300, -1 for 4.5."""
    digits = str(int(value))
    return -(t.decimal_places(Fraction(value)) or 0) or (len(digits) - len(digits.rstrip("0")) if value else 0)


def work_out(
    calculation: t.Node,
    question: Sentences = WHAT_IS,
    reason: Sentences = MAKES,
    accepts: Sequence[Writable] = (),
    figure: Drawing | None = None,
    /,
    **fields: Field | Line,
) -> Draft:
    """A step that asks for the value of `calculation`, which its texts know as `{sum}`."""
    answer = result_of(calculation)
    nudge = easier(calculation)
    step = ask("work_out", question, nudge, reason, answer, accepts=accepts, figure=figure, sum=calculation, **fields)
    return step.establishing(calculation, answer)


def directly(calculation: t.Node) -> Iterator[Route]:
    """The last operation of a student's working, asked as it stands."""
    last = work_out(calculation, _("That leaves {sum}. What does it make?"))
    yield Route([last], last.reason)


def easier(calculation: t.Node) -> Line:
    """Another way to ask for the value of `calculation`."""
    match calculation:
        case t.Abs(operand):
            return _line(_("How far is {a} from 0 on a number line?"), a=operand)
        case t.Root(operand, index):
            box = chained(t.Mul, [t.Var("?")] * min(index, MOST_FACTORS))
            return _line(_("Which number goes in every gap of {gaps} = {a}?"), gaps=box, a=t.ungroup(operand))
        case t.Pow(base, exponent) if (count := value_of(exponent)) in range(2, MOST_FACTORS + 1):
            return _line(_("Written out in full, that is {long}. What does it make?"), long=repeated(base, int(count)))
        case t.Neg(t.Pow() as power):
            wording = _("Work out {power} first, and then put the minus sign in front. What do you get?")
            return _line(wording, power=power)
        case t.Add(t.Add() as first, last) | t.Mul(t.Mul() as first, last):
            return _line(_("Start with {first}, then bring in the {last}. What do you get?"), first=first, last=last)
        case t.Binary(left, right) if not isinstance(calculation, t.Pow):
            a, b = value_of(left), value_of(right)
            if (a.denominator > 1 or b.denominator > 1) and not in_decimals(calculation):
                return _with_fractions(calculation, a, b)
            if isinstance(calculation, t.Add | t.Sub):
                return _moving(a, b if isinstance(calculation, t.Add) else -b)
            if isinstance(calculation, t.Mul) and isinstance(left, t.Percent) and a.numerator == 1 < a.denominator:
                wording = _("{rate} is one of {parts} equal parts of the whole. What is {sum}?")
                return _line(wording, rate=left, parts=a.denominator, sum=over(b, a.denominator))
            if isinstance(calculation, t.Mul) and isinstance(left, t.Percent) and 10 * a in range(2, 10):
                wording = _("10% of {whole} is {tenth}, and {rate} is {count} times as much. What is {sum}?")
                return _line(wording, whole=b, tenth=b / 10, rate=left, count=10 * a, sum=times(10 * a, b / 10))
            return _multiplying(a, b) if isinstance(calculation, t.Mul) else _dividing(a, b)
    return _line(_("Take it slowly, on paper if that helps. What is {sum}?"), sum=calculation)


def repeated(factor: t.Node, count: int) -> t.Node:
    return chained(t.Mul, [factor] * count)


def _line(sentences: Sentences, **fields: Field) -> Line:
    return Line(sentences, fields)


def _with_fractions(calculation: t.Binary, a: Fraction, b: Fraction) -> Line:
    if isinstance(calculation, t.Add | t.Sub):
        bottom = lcm(a.denominator, b.denominator)
        to_rename = [size for size in (a, b) if size.denominator != bottom]
        if len(to_rename) == 2 and min(a, b) > 0:
            wording = _("The pieces must be the same size, and {a} is {same}. Rename {b} like that too. What is {sum}?")
            first, second = t.children(calculation)
            return _line(wording, a=first, same=fraction(a * bottom, bottom), b=second, sum=calculation)
        renamed = type(calculation)(*(fraction(size * bottom, bottom) for size in (a, b)))
        if to_rename and min(a, b) > 0 and shown(renamed) != shown(calculation):
            return _line(_("With pieces of the same size, it is {renamed}. What does that make?"), renamed=renamed)
        return _line(
            _("With {bottom} on the bottom, the top is {tops}. What fraction does that make?"),
            bottom=bottom,
            tops=type(calculation)(decimal(a * bottom), decimal(b * bottom)),
        )
    if isinstance(calculation, t.Mul) and min(a, b) > 0 and 1 in (a.denominator, b.denominator):
        count, share = sorted((a, b), key=lambda size: size.denominator)
        wording = _("That is {count} groups of {share}: {tops} pieces, each of size {piece}. What does that make?")
        tops, piece = times(count, share.numerator), fraction(1, share.denominator)
        return _line(wording, count=count, share=t.number(share), tops=tops, piece=piece)
    if isinstance(calculation, t.Mul):
        return _line(
            _("The top is {tops} and the bottom is {bottoms}. What does that make?"),
            tops=times(a.numerator, b.numerator),
            bottoms=times(a.denominator, b.denominator),
        )
    if a.denominator == b.numerator == 1 and a > 1:
        wording = _("Each whole holds {each} pieces of size {b}, and there are {a} wholes. What is {sum}?")
        return _line(wording, each=b.denominator, b=t.number(b), a=a, sum=times(a, b.denominator))
    return _line(
        _("Dividing by {b} is the same as multiplying by {flipped}. What is {sum}?"),
        b=t.number(b),
        flipped=t.number(1 / b),
        sum=t.Mul(t.number(a), t.number(1 / b)),
    )


def _moving(start: Fraction, move: Fraction) -> Line:
    if min(start, start + move) < 0:
        wording = (
            _("Start at {start} on a number line and move {size} to the right. Where do you land?")
            if move > 0
            else _("Start at {start} on a number line and move {size} to the left. Where do you land?")
        )
        return _line(wording, start=start, size=abs(move))
    if start == 0:
        return _line(_("Adding 0 to a number leaves it as it is. So what is {sum}?"), sum=plus(start, move))
    if move > start > 0:
        start, move = move, start
    parts = place_parts(move)
    if len(parts) > 1:
        jumps = chained(t.Add if move > 0 else t.Sub, map(decimal, [start, *parts]))
        return _line(_("Break up the {size}, and go in small jumps: what is {jumps}?"), size=abs(move), jumps=jumps)
    jump = Fraction(10) ** last_place(move)
    if jump == 1 or abs(move) == jump:
        wording = (
            _("Start at {start} and count on {size}. Where do you land?")
            if move >= 0
            else _("Start at {start} and count back {size}. Where do you land?")
        )
    else:
        wording = (
            _("Start at {start} and count on {count} jumps of {jump}. Where do you land?")
            if move > 0
            else _("Start at {start} and count back {count} jumps of {jump}. Where do you land?")
        )
    return _line(wording, start=start, size=abs(move), count=abs(move) / jump, jump=jump)


def _multiplying(a: Fraction, b: Fraction) -> Line:
    if min(a, b) < 0:
        return _with_sign(times(abs(a), abs(b)), a * b)
    small, big = sorted((a, b))
    for group, count in ((big, small), (small, big)):
        if count in (0, 1):
            return _line(
                _("Picture bags of {group}. How much do you have if the number of bags is {count}?"),
                group=group,
                count=count,
            )
        if count == 10 ** last_place(count) > 1:
            return _line(_("Make each digit of {a} worth {b} times as much. What number is that?"), a=group, b=count)
    if 5 in (a, b) and big in range(5, 13):
        return _line(_("Count up in jumps of 5, and stop after {count} jumps. Where do you land?"), count=a * b / 5)
    if small in (2, 3, 4):
        return _line(_("Think of it as adding: what is {long}?"), long=plus(*[big] * int(small)))
    for kept, split in ((small, big), (big, small)):
        if len(parts := place_parts(split)) > 1:
            return _in_parts(kept, parts)
    return _from_a_table_fact(a, b) if last_place(a) or last_place(b) else _in_parts(small, [5, big - 5])


def _from_a_table_fact(a: Fraction, b: Fraction) -> Line:
    """For two numbers of one figure each, such as 0.3 and 80."""
    fact = times(*(each / Fraction(10) ** last_place(each) for each in (a, b)))
    if power := last_place(a) + last_place(b):
        long = (t.Mul if power > 0 else t.Div)(fact, decimal(10 ** abs(power)))
        return _line(_("Try it this way: what is {long}?"), long=long)
    wording = _(
        "Multiply one number by {scale} and divide the other by {scale}: the product is the same. What is {sum}?"
    )
    return _line(wording, scale=Fraction(10) ** abs(last_place(a)), sum=fact)


def _in_parts(kept: Fraction, parts: Sequence[Amount]) -> Line:
    long = chained(t.Add, [t.Group(times(kept, part)) for part in parts])
    return _line(_IN_PARTS, whole=sum(parts, Fraction()), parts=plus(*parts), long=long)


def _dividing(a: Fraction, b: Fraction) -> Line:
    if min(a, b) < 0:
        return _with_sign(over(abs(a), abs(b)), a * b)
    if b == 10 ** last_place(b) > 1:
        wording = _("Each zero of {b} moves the decimal point one place to the left. What does {a} become?")
        return _line(wording, a=a, b=b)
    parts = place_parts(a / b)
    if (a / b).denominator == 1 and len(parts) > 1:
        long = chained(t.Add, [t.Group(over(part * b, b)) for part in parts])
        return _line(_IN_PARTS, whole=a, parts=plus(*(part * b for part in parts)), long=long)
    if a.denominator == b.denominator == 1 and a > b and a % b:
        wording = _("{a} ÷ {b} is {count}, with {left} left over. Divide that by {b} too. What do you get in all?")
        return _line(wording, a=a, b=b, count=a // b, left=a % b)
    if (places := t.decimal_places(a / b)) and b.denominator == 1:
        wording = _("Think of {a} as {many} {pieces}, and work out {whole}. What is that many {pieces} as a decimal?")
        many = a * 10**places
        return _line(wording, a=a, many=many, whole=over(many, b), pieces=Place(-places))
    return _line(_("What number times {b} makes {a}?"), a=a, b=b)


def _with_sign(size: t.Node, sign: Fraction) -> Line:
    if sign < 0:
        return _line(_("Work out {size}, and remember that the signs are different. What do you get?"), size=size)
    return _line(_("The signs are the same, so it is just like {size}. What is that?"), size=size)
