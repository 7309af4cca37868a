"""Checking an equality between numbers, or an identity. Its truth needs no route; only its use does."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from problems.language.cues import Cues, words
from problems.maths.checking.compare import same_tree
from problems.maths.checking.forms import size_of
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.choosing import offered
from problems.maths.working.claims import COMPARISON, Equality, Move
from problems.maths.working.measurements import conversion, converts_units
from problems.maths.working.mistakes.diagnosis import as_line, cause_of
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import alike, parts_of
from problems.maths.working.story_claims import (
    one_part_of_the_whole,
    past_the_division,
    whole_of,
)
from problems.maths.working.topic import Status
from problems.maths.working.uses import is_early_step, only_renamed, used_by_its_kind, using, why_not_yet

_SCALES = (10**3, 10**6, 10**9)
_ORDER = {"<": (-1,), ">": (1,), "≤": (-1, 0), "≥": (0, 1), "≠": (-1, 1)}


def between_numbers(claim: Equality, here: Position) -> Assessment:
    left, right = v.tree_of(claim.left), v.tree_of(claim.right)
    unchecked = Assessment(claim.text, Status.ASIDE, here.state)
    if isinstance(claim.right, v.Remainder) and isinstance(left, t.Div | t.Frac):
        return _with_remainder(claim.text, left, claim.right, here)
    if left is None or right is None or size_of(left) is None or size_of(right) is None:
        return unchecked
    if isinstance(left, t.Pi) and "pie" in set(words(claim.text)) & set(words(here.question.text)):
        return unchecked  # The pie of a story.
    if claim.sign != "=":
        return _comparison(claim, left, right, here)
    if isinstance(left, t.Mul) and here.reading.line == t.Div(right, left.left) and _says_it_fits(claim, here):
        return equality(claim.text, t.Equation(t.Div(right, left.left), left.right), here)
    right = _without_its_scale(claim, left, right, here)
    if converts_units(claim):
        return conversion(claim, here)
    if _is_whole_number(left) and isinstance(right, t.Percent) and _is_said_of_the_whole(claim, left, right, here):
        return _share_of_the_whole(claim.text, right, left, here) or unchecked
    left = _as_they_meant(claim, left, right)
    if t.is_literal(left) and not t.is_literal(right):
        left, right = (right, left) if _is_whole_number(left) else (left, right)
    if not t.is_literal(left) or agree(left, right):
        return equality(claim.text, t.Equation(left, right), here)
    share = None if isinstance(right, t.Percent) else _share_of_the_whole(claim.text, left, right, here)
    # "Half is 0.6" is said of something, unless the problem has that half.
    is_a_number = claim.text[:1].isdigit() or isinstance(right, t.Percent) or size_of(left) in here.givens
    if _renames(left, right) and is_a_number and not (share and share.status is Status.RIGHT):
        return equality(claim.text, t.Equation(left, right), here)
    return share or unchecked


def _is_said_of_the_whole(claim: Equality, amount: t.Node, share: t.Node, here: Position) -> bool:
    """ "48 is 80% of it", or "13.20 is 110%" of an amount in a story."""
    is_an_amount = whole_of(here) is not None and (size_of(amount) or 0) > 1 and not agree(amount, share)
    return is_an_amount or Cues(here.question.language, "working").within("of_the_whole", claim.sentence)


def _as_they_meant(claim: Equality, left: t.Node, right: t.Node) -> t.Node:
    """Said in words, "half of 6 + 10" may be half of the sum."""
    match left:
        case t.Add(t.Mul(t.Frac() as share, first), second) if claim.text[:1].isalpha():
            grouped = t.Mul(share, t.Group(t.Add(first, second)))
            return grouped if agree(grouped, right) else left
    return left


def _says_it_fits(claim: Equality, here: Position) -> bool:
    """ "8 goes into 96 twelve times" is read as a product, which is what a step of a long division needs."""
    return Cues(here.question.language, "answers").within("fits", claim.text)


def _without_its_scale(claim: Equality, left: t.Node, right: t.Node, here: Position) -> t.Node:
    """The 190 of "200 - 10 = 190 million", or the 155 of "155 hundredths": a word said once for the whole line."""
    if isinstance(right, t.Frac) and claim.text[-1:].isalpha() and not t.is_literal(left) and agree(left, right.left):
        return right.left
    scale = (size_of(right) or 0) / (size_of(left) or 1)
    is_said = Cues(here.question.language, "working").ends("scales", claim.text)
    return t.number(size_of(left) or 0, decimal=True) if is_said and scale in _SCALES else right


def equality(text: str, fact: t.Equation, here: Position) -> Assessment:
    whole = here.is_key(fact.left) and not is_early_step(fact, here)
    if not agree(fact.left, fact.right):
        said = v.Expression(fact.right) if t.variables(fact.right) else v.Number(fact.right)
        diagnosis = cause_of(said, as_line(fact.left), here.question)
        ends = whole and (t.is_literal(fact.right) or bool(t.variables(fact.right)))
        return Assessment(text, Status.WRONG, here.state, fact, final=ends, diagnosis=diagnosis)
    if state := used_by_its_kind(fact, here):
        return Assessment(text, Status.RIGHT, state, fact)
    if whole and (t.is_literal(fact.right) or here.answers(fact.right)) and not only_renamed(fact, here):
        return Assessment(text, Status.RIGHT, here.state.writing(fact), fact, final=True)
    state = using(fact, here) or (here.state.writing(fact) if whole else None)
    if state is None:
        return Assessment(text, Status.ASIDE, here.state, fact, true=True, remark=why_not_yet(fact, here))
    return Assessment(text, Status.RIGHT, state, fact, whole=whole)


def _share_of_the_whole(text: str, share: t.Node, amount: t.Node, here: Position) -> Assessment | None:
    """ "10% is 8", "a third is 5". Only where the problem has one whole can such a claim be called false."""
    if not isinstance(share, t.Percent | t.Frac):
        return None
    wholes = [quantity.value for quantity in here.reading.quantities if quantity.whole] or _wholes_in(here)
    had = (*here.givens, *list(here.state.results)[-1:])
    for whole in [*wholes, *(t.number(size, decimal=True) for size in had if size)]:
        if agree(t.Mul(share, whole), amount):
            return equality(text, t.Equation(t.Mul(share, whole), amount), here)
    if one_part := one_part_of_the_whole(share, amount, here):
        return equality(text, one_part, here)
    return equality(text, t.Equation(t.Mul(share, wholes[0]), amount), here) if len(wholes) == 1 else None


def _wholes_in(here: Position) -> list[t.Node]:
    products = (part for part in parts_of(here.reading.line) if isinstance(part, t.Mul))
    shares = (part for part in products if isinstance(part.left, t.Percent | t.Frac))
    return list(dict.fromkeys(part.right for part in shares if isinstance(part.right, t.Num)))


def _renames(left: t.Node, right: t.Node) -> bool:
    """Whether one written number is plainly said to be another: 3/4 is 3/12, 35% is 3.5/10, 3/4 is 0.34."""
    small = abs(size_of(right) or Fraction(0)) < 1
    return isinstance(t.unsigned(right), t.Frac | t.Mixed | t.Percent) or (small and isinstance(left, t.Frac))


def agree(left: t.Node, right: t.Node) -> bool:
    """Exactly equal, or a fair rounding of a decimal that runs on."""
    if same_tree(left, right):
        return True
    digits, exact, stated = t.unsigned(right), size_of(left), size_of(right)
    if exact is None or stated is None:
        return False
    if isinstance(digits, t.Percent) and not t.is_literal(left) and exact == 100 * stated:
        return True  # "0.25 × 100 = 25%"
    scale = 100 if isinstance(digits, t.Percent) else 1
    digits = digits.operand if isinstance(digits, t.Percent) else digits
    places = digits.places if isinstance(digits, t.Num) else 0
    ends_at = t.decimal_places(exact * scale) if t.evaluate(left) is not None else None
    # With 3.14 for π the third figure may differ.
    slack = abs(exact) * scale / 1000 if any(isinstance(part, t.Pi) for part in t.walk(left)) else 0
    runs_on = ends_at is None or ends_at > max(places, 2)
    return runs_on and places + scale > 1 and abs(exact - stated) * scale < Fraction(1, 10**places) + slack


def _is_whole_number(node: t.Node) -> bool:
    return isinstance(t.unsigned(node), t.Num)


def fits_the_sign(gap: Fraction | int, sign: str) -> bool:
    """Whether an inequality holds whose left side is more than its right by `gap`."""
    return (gap > 0) - (gap < 0) in _ORDER[sign]


def _comparison(claim: Equality, left: t.Node, right: t.Node, here: Position) -> Assessment:
    gap = (size_of(left) or 0) - (size_of(right) or 0)
    holds, maths = fits_the_sign(gap, claim.sign), t.Inequality(left, right, claim.sign)
    final = {size_of(left), size_of(right)} <= here.givens and not isinstance(here.line, t.Binary)
    if holds and not final and (taken := offered(Move(COMPARISON, (left, right)), here)):
        return Assessment(claim.text, taken[0].status, taken[1], maths, true=True, remark=taken[0].remark)
    return Assessment(claim.text, Status.ASIDE if holds else Status.WRONG, here.state, maths, final, true=holds)


def _with_remainder(text: str, division: t.Binary, said: v.Remainder, here: Position) -> Assessment:
    dividend, divisor = (t.evaluate(side) or 0 for side in t.children(division))
    final = here.reading.line is not None and alike(division, here.reading.line)
    final = final or {dividend, divisor} == here.givens
    if dividend != said.quotient * divisor + said.remainder:
        return Assessment(text, Status.WRONG, here.state, final=final)
    if state := past_the_division(division, here):
        return Assessment(text, Status.RIGHT, state)
    for fit, left in pairwise(here.steps[:-1]):
        if fit.rule == "whole_groups" and (fit.answer, left.answer) == (said.quotient, said.remainder):
            return Assessment(text, Status.RIGHT, here.past(left))
    groups = t.Equation(t.Mul(division.right, t.number(said.quotient)), t.number(said.quotient * divisor))
    return replace(equality(text, groups, here), final=final, maths=None)
