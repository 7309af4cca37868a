"""A student's own ways with fractions: the equalities that they write, and the moves that they name."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.fractions import adding, multiplying
from problems.maths.topics.fractions.adding import joined, split
from problems.maths.topics.fractions.steps import as_fractions, is_operation, parts_of, written
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.rewriting import alike
from problems.maths.working.sums import fraction, over, times, value_of
from problems.maths.working.topic import Following, Rewrite, Status

_LARGEST_BOTTOM = 1000


def renamed(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """A fraction in another form, whichever way round it is said; or the fraction of a mixed number."""
    if not isinstance(part, t.Frac | t.Mixed) or not all(map(t.is_literal, (part, left, right))):
        return None
    if value_of(part) == value_of(left):
        return Rewrite(left if alike(part, right) else right)
    if isinstance(part, t.Mixed) and value_of(left) == Fraction(part.top, part.bottom):
        new = left if alike(fraction(part.top, part.bottom), right) else right
        return Rewrite(t.Mixed(part.whole, *parts_of(new))) if isinstance(new, t.Frac) else None
    if isinstance(part, t.Mixed) and value_of(left) in (1, part.whole):
        return Rewrite()  # Wholes cut into pieces, on the way to regrouping or to an improper fraction.
    return None


def into_pieces(part: t.Node, left: t.Node, _right: t.Node) -> Rewrite | None:
    """The arithmetic that makes an improper fraction, or that regroups a whole."""
    if not isinstance(part, t.Mixed):
        return None
    of_wholes, top = times(part.whole, part.bottom), decimal(part.top)
    sums = (of_wholes, *(t.Add(each, top) for each in (of_wholes, decimal(value_of(of_wholes)), decimal(part.bottom))))
    return Rewrite() if any(alike(left, each) for each in sums) else None


def apart(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """The wholes, or the fractions, of two mixed numbers taken by themselves."""
    if not isinstance(part, t.Add | t.Sub) or not is_operation(part) or not t.is_literal(right):
        return None
    (m, a), (n, b) = map(split, t.children(part))
    operation = type(part)
    if min(m, n, a[0], b[0]) < 0 or value_of(right) < 0 or not (m or n):
        return None
    if m and n and alike(left, operation(decimal(m), decimal(n))):
        if not b[0]:
            return Rewrite()
        new = operation(joined(int(value_of(right)), *a), written(b))
        return Rewrite(new, Line(_("That takes care of the wholes."), {}))
    if a[0] and b[0] and type(left) is operation and value_of(left) == value_of(operation(written(a), written(b))):
        extra, pieces = split(right)
        new = operation(joined(m + extra, *pieces), decimal(n))
        return Rewrite(new, Line(_("That takes care of the pieces."), {})) if m and n else Rewrite()
    return None


def tops_and_bottoms(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """Whole-number arithmetic on the tops or the bottoms, which changes nothing until it is put together."""
    if not isinstance(part, t.Binary) or not is_operation(part) or not _is_whole_arithmetic(left):
        return None
    (a, b), (c, d) = map(parts_of, t.children(part))
    if isinstance(part, t.Div):
        c, d = d, c
    if isinstance(part, t.Mul | t.Div):
        useful = alike(left, times(a, c)) or alike(left, times(b, d)) or _cancels(left, (a, c), (b, d))
    else:
        useful = _towards_common_bottom(part, left, value_of(right))
    return Rewrite() if useful else None


def _is_whole_arithmetic(left: t.Node) -> bool:
    sides = t.children(left)
    plain = all(isinstance(t.unsigned(side), t.Num) and value_of(side).denominator == 1 for side in sides)
    return len(sides) == 2 and plain


def _cancels(left: t.Node, tops: Sequence[int], bottoms: Sequence[int]) -> bool:
    if not isinstance(left, t.Div | t.Frac):
        return False
    number, factor = (int(value_of(side)) for side in t.children(left))
    pairs = [(top, bottom) for top in tops for bottom in bottoms]
    return factor > 1 and any(number in pair and not gcd(*pair) % factor for pair in pairs)


def _towards_common_bottom(part: t.Binary, left: t.Node, result: Fraction) -> bool:
    pieces = [split(side)[1] for side in t.children(part)]
    b, d = (bottom for _top, bottom in pieces)
    for common in {lcm(b, d), b * d}:
        for (a, _b), (c, _d) in (pieces, map(parts_of, t.children(part))):
            first, second = a * common // b, c * common // d
            sums = (times(a, common // b), times(c, common // d), type(part)(decimal(first), decimal(second)))
            if any(alike(left, each) for each in sums):
                return True
    scales_a_bottom = isinstance(left, t.Mul) and {b, d} & set(map(value_of, t.children(left)))
    return bool(scales_a_bottom) and b != d and not result % lcm(b, d)


def of_an_amount(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """One part, a half or the top first; or the wholes and the fraction of a mixed number in turn."""
    if not isinstance(part, t.Mul) or not is_operation(part) or not t.is_literal(right):
        return None
    for share, amount in (t.children(part), t.children(part)[::-1]):
        if isinstance(share, t.Mixed):
            wholes, piece = decimal(share.whole), fraction(share.top, share.bottom)
            for done, rest in ((wholes, piece), (piece, wholes)):
                if alike(left, t.Mul(done, amount)):
                    why = Line(_("That is {done} groups of {amount}, with {rest} more to go."), _of(done, rest, amount))
                    return Rewrite(t.Add(right, t.Mul(rest, amount)), why)
        elif isinstance(share, t.Frac) and isinstance(amount, t.Num):
            top, bottom = parts_of(share)
            one_part = (over(amount.value, bottom), t.Mul(fraction(1, bottom), amount))
            if top > 1 and any(alike(left, each) for each in one_part):
                why = Line(_("That is one part, and we want {top} of them."), {"top": top})
                return Rewrite(t.Mul(decimal(top), right), why)
            if bottom % 2 == 0 and 2 * top > bottom and alike(left, t.Mul(fraction(1, 2), amount)):
                return Rewrite(t.Add(right, t.Mul(t.number(value_of(share) - Fraction(1, 2)), amount)))
            if top > 1 and alike(left, times(top, amount.value)) and not value_of(right) % bottom:
                why = Line(_("That still has to be split into {bottom} equal parts."), {"bottom": bottom})
                return Rewrite(t.Div(right, decimal(bottom)), why)
    return None


def _of(done: t.Node, rest: t.Node, amount: t.Node) -> dict[str, t.Node]:
    return {"done": done, "rest": rest, "amount": amount}


def by_the_flip(part: t.Node, left: t.Node, right: t.Node) -> Rewrite | None:
    """A division worked as the product with the divisor flipped."""
    if not isinstance(part, t.Div) or not is_operation(part) or not isinstance(left, t.Mul):
        return None
    sides = set(map(value_of, t.children(left)))
    flipped = 1 / value_of(part.right)
    if sides == {value_of(part.left), flipped}:
        return Rewrite(right)
    return Rewrite() if sides == {value_of(part.right), flipped} else None


METHODS = (renamed, apart, of_an_amount, by_the_flip, into_pieces, tops_and_bottoms)


def follow(move: Move, line: t.Binary) -> Following | None:
    if move.verb == "improper" and as_fractions(line):
        is_sum = isinstance(line, t.Add | t.Sub)
        *_others, in_pieces = adding.routes(line, onward=True) if is_sum else multiplying.routes(line)
        return Following(Status.RIGHT, in_pieces.steps)
    if isinstance(line, t.Add | t.Sub):
        return _in_a_sum(move, line)
    if move.verb == "denominator" and not move.amounts:
        remark = _("We need a common denominator only to add or subtract, so you can leave these as they are.")
        return Following(Status.ASIDE, remark=Line(remark, {}), is_statement=True)
    return _in_a_division(move, line) if isinstance(line, t.Div) else _in_a_product(move, line)


def misfit(chosen: Fraction | int, bottoms: Sequence[int]) -> Following | None:
    """Why `chosen` will not do as a common denominator, if it will not."""
    if chosen > _LARGEST_BOTTOM * lcm(*bottoms):
        return Following(Status.ASIDE)
    missed = next((bottom for bottom in bottoms if chosen <= 0 or chosen % bottom), None)
    if missed is None:
        return None
    remark = Line(_("{bottom} does not go into {chosen} exactly."), {"bottom": missed, "chosen": chosen})
    return Following(Status.WRONG, remark=remark)


def _in_a_sum(move: Move, line: t.Binary) -> Following | None:
    bottoms = [parts_of(side)[1] for side in t.children(line)]
    if move.verb == "denominator" and move.amounts:
        chosen = value_of(move.amounts[-1])
        steps = () if misfit(chosen, bottoms) else next(adding.routes(line, int(chosen), onward=True)).steps
        remark = Line(_("Yes, {chosen} works as a common denominator."), {"chosen": chosen})
        return misfit(chosen, bottoms) or Following(Status.RIGHT, steps, remark)
    if move.verb == "denominator":
        remark = Line(_("Yes, we need pieces of the same size."), {})
        return Following(Status.RIGHT, next(adding.routes(line)).steps, remark)
    has_wholes = any(split(side)[0] for side in t.children(line))
    if has_wholes and (move.verb == "apart" or (move.verb == "regroup" and isinstance(line, t.Sub))):
        return Following(Status.RIGHT)
    return _no_flipping() if move.verb == "flip" else None


def _no_flipping() -> Following:
    return Following(Status.WRONG, remark=Line(_("We only flip a fraction when we are dividing by it."), {}))


def _in_a_division(move: Move, line: t.Div) -> Following | None:
    first, divisor = map(value_of, t.children(line))
    amounts = [value_of(amount) for amount in move.amounts]
    flipping = Following(Status.RIGHT)
    if move.verb == "flip_second" or (move.verb in ("flip", "multiply") and not amounts):
        return flipping
    if (move.verb, amounts[:1]) in (("flip", [divisor]), ("multiply", [1 / divisor])):
        return flipping
    if move.verb == "flip_first" or (move.verb == "flip" and amounts[0] == first):
        return Following(Status.WRONG, mistake="flipped_wrong_fraction")
    if move.verb == "multiply" and amounts == [divisor]:
        return Following(Status.WRONG, mistake="divided_without_flipping")
    return None


def _in_a_product(move: Move, line: t.Binary) -> Following | None:
    if move.verb in ("simplify", "cancel"):
        steps = multiplying.cancelling(line)
        return Following(Status.RIGHT, steps) if steps else None
    if move.verb in ("flip", "flip_first", "flip_second"):
        return _no_flipping()
    (a, b), (c, d) = map(parts_of, t.children(line))
    amounts = [value_of(amount) for amount in move.amounts]
    of_a_whole_number = 1 in (b, d) and not as_fractions(line)
    if of_a_whole_number and (move.verb, amounts) in (
        ("divide", [Fraction(b * d)]),
        ("multiply", [Fraction(a if b > 1 else c)]),
    ):
        return Following(Status.RIGHT)
    return Following(Status.RIGHT) if move.verb in ("across", "multiply") and not amounts else None
