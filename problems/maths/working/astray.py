"""A calculation that is true, and on no route that we know: where it could be heading.

It may be one step from the answer, or from a known wrong answer, or be one of our steps with one thing changed. Any of
these can be so by chance, so the last two only raise a doubt, and never a verdict.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.intentions import is_the_key_scaled, mistake_behind, put_in_place
from problems.maths.working.mistakes.diagnosis import Diagnosis, made_by_way_of
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import numbers_of, parts_of
from problems.maths.working.statement import statement_of
from problems.maths.working.stepping import steps_from
from problems.maths.working.story_claims import skips_the_grouping, whole_of
from problems.maths.working.topic import Status
from problems.maths.working.uses import MET_BY_CHANCE, as_found

_WAYS = (t.Add, t.Sub, t.Mul, t.Div)
_ANOTHER_OPERATION = {
    t.Add: _("That calculation is true, but check whether those numbers should be added."),
    t.Sub: _("That calculation is true, but check whether those numbers should be subtracted."),
    t.Mul: _("That calculation is true, but check whether those numbers should be multiplied."),
    t.Div: _("That calculation is true, but check whether those numbers should be divided."),
}
_ANOTHER_NUMBER = _("That calculation is true, but check that {number} is the number you want there.")
_OUT_OF_A_HUNDRED = _("It is true that {line}. But {rate}% means {rate} out of 100, so that is 100 times too big.")
_A_PERCENT = _("That calculation is true, but the {number} in this problem is a percent, and not an amount.")
_ANOTHER_ORDER = _("That calculation is true, but check that those numbers are the right way round.")


def heading(checked: Assessment, here: Position) -> Assessment:
    """`checked` is such a calculation with its result."""
    fact = checked.maths
    if not (isinstance(fact, t.Equation) and t.is_literal(fact.right)):
        return checked
    if isinstance(fact.left, t.Frac) and isinstance(fact.right, t.Num) and fact.left not in numbers_of(here.line):
        fact = t.Equation(t.Div(*t.children(fact.left)), fact.right)
    is_a_check = t.evaluate(fact.right) in here.givens and not _is_of_givens(fact.left, here)
    if t.is_literal(fact.left) or is_a_check:
        return checked
    if _is_one_step_short(fact, here) or _scales_a_term(fact, here):
        return as_found(checked.text, fact, here)
    suspected = _mistake_ahead(fact, here)
    return replace(checked, suspected=suspected, doubt=None if suspected else _unlike_a_step(fact.left, here))


def ending_astray(checked: Assessment, here: Position) -> Assessment:
    """80 + 7 = 87 could be on the way to 7 + 19 × 4, but after 20 × 4 it is just where a known mistake ends."""
    fact = checked.maths
    if checked.status is not Status.RIGHT or checked.final or not isinstance(fact, t.Equation) or here.question.bare:
        return checked
    if not any(t.evaluate(part) in here.state.results for part in t.children(fact.left)):
        return checked
    needed = (*(each.right for each in here.facts_on_the_way()), *(each.value for each in here.reading.quantities))
    is_needed = any(each and t.evaluate(each) == t.evaluate(fact.right) for each in (*needed, whole_of(here)))
    suspected = None if is_needed else mistake_behind(fact.left, here)
    if suspected is None or not suspected.shows_a_method:
        return checked
    return Assessment(checked.text, Status.ASIDE, here.state, fact, true=True, suspected=suspected)


def with_its_hundred(checked: Assessment, here: Position) -> Assessment:
    """1800 × 3.5 × 4, for 3.5% a year, is sound only for one who will divide by 100."""
    fact = checked.maths
    if checked.status is not Status.RIGHT or checked.final or checked.remark or not isinstance(fact, t.Equation):
        return checked
    factors = [t.evaluate(each) for each in t.factors(fact.left)] if isinstance(fact.left, t.Mul) else []
    rate = next((size for size in factors if size in here.percents and size not in here.state.results), None)
    if rate is None or here.givens.isdisjoint(factors) or not is_the_key_scaled(fact.right, here):
        return checked
    return replace(checked, remark=Line(_OUT_OF_A_HUNDRED, {"line": fact, "rate": rate}))


def _is_one_step_short(fact: t.Equation, here: Position) -> bool:
    """12 ÷ 8, where 300 g for 8 people is to serve 12: the one number that is left makes the answer of it."""
    left = [decimal(size) for size in here.unused(fact) if size]
    key = v.rational(here.question.key)
    if key is None or key in MET_BY_CHANCE or key in here.givens:
        return False
    if len(left) != 1 or here.question.bare or not _is_of_givens(fact.left, here) or skips_the_grouping(fact, here):
        return False
    sizes = {key, 100 * key} if here.question.key_text.endswith("%") else {key}
    return any(t.evaluate(ending) in sizes for ending in _endings(fact.right, left))


def _is_of_givens(calculation: t.Node, here: Position) -> bool:
    """But for a 2 that doubles or halves, or the 100 of a percent."""
    return {*map(t.evaluate, numbers_of(calculation))} <= {*here.givens, *here.state.results, 2, 100}


def _scales_a_term(fact: t.Equation, here: Position) -> bool:
    """52 ÷ 4 and 12 ÷ 4 in 4x + 12 = 52, where every term is being divided."""
    line, scaled = here.line, fact.left
    if not (isinstance(line, t.Equation) and t.variables(line) and isinstance(scaled, t.Mul | t.Div | t.Frac)):
        return False
    terms = [t.unsigned(term) for side in t.children(line) for term in t.terms(side)]
    undoing = t.Div | t.Frac if isinstance(scaled, t.Mul) else t.Mul
    by = {number for term in terms if isinstance(term, undoing) and t.variables(term) for number in t.children(term)}
    return scaled.left in terms and scaled.right in by


def _endings(result: t.Node, others: list[t.Node]) -> Iterator[t.Node]:
    for other in others:
        yield from (way(result, other) for way in _WAYS)
        yield from (way(other, result) for way in (t.Sub, t.Div))


def _mistake_ahead(fact: t.Equation, here: Position) -> Diagnosis | None:
    """Surest first: it is part of what a mistake works out, it ends at one, or one more operation would."""
    calculation = fact.left
    if diagnosis := made_by_way_of(calculation, here.problem, here.question):
        return diagnosis
    endings = [calculation, *put_in_place(calculation, whole_of(here))]
    if not here.question.bare and t.evaluate(fact.right) not in MET_BY_CHANCE:
        unused, used = here.unused(fact), [t.evaluate(each) for each in numbers_of(calculation)]
        others = [decimal(size) for size in filter(None, unused if len(unused) == 1 else () if unused else used)]
        endings += (ending for ending in _endings(fact.right, others) if t.evaluate(ending) not in used)
        endings += [t.Div(fact.right, t.number(2))] * isinstance(calculation, t.Add)
        changes = (way(t.number(1), fact.right) for way in (t.Add, t.Sub) if isinstance(fact.right, t.Percent))
        endings += (t.Mul(other, change) for change in changes for other in others)
    found = (mistake_behind(ending, here) for ending in endings)
    return next((each for each in found if each and each.shows_a_method), None)


def _unlike_a_step(calculation: t.Node, here: Position) -> Line | None:
    way, theirs = _as_an_operation(next(filter(_is_one_operation, parts_of(calculation)), calculation))
    if way in (t.Add, t.Sub) and theirs[0] in here.givens and theirs[1] in here.percents:
        return Line(_A_PERCENT, {"number": decimal(theirs[1] or 0)})
    facts = (rung.draft.fact for rung in steps_from(here.reading, here.state))
    ours = [operation for fact in facts if fact for operation in _operations_in(fact.left)]
    if way is None or any(way is other and theirs == sizes for other, sizes in ours):
        return None
    if any(way is other and theirs == sizes[::-1] for other, sizes in ours):
        return Line(_ANOTHER_ORDER, {}) if way in (t.Sub, t.Div) else None
    if any({*theirs} == {*sizes} for _way, sizes in ours):
        return Line(_ANOTHER_OPERATION[way], {})
    for other, sizes in ours:
        for arranged in (sizes, sizes[::-1])[: 1 + (way in (t.Add, t.Mul))] if other is way else ():
            odd = [at for at in range(2) if theirs[at] != arranged[at]]
            if len(odd) == 1 and _is_telling(theirs[odd[0]], arranged[odd[0]], way, here):
                return Line(_ANOTHER_NUMBER, {"number": decimal(theirs[odd[0]] or 0)})
    return None


def _is_telling(theirs: Fraction | None, ours: Fraction | None, way: type[t.Binary], here: Position) -> bool:
    """A number from nowhere may be a piece of ours. One that they have in hand, or put for a constant, is mistaken."""
    in_hand = {*map(t.evaluate, statement_of(here.question).parts), *here.state.results}
    found = {t.evaluate(fact.right) for fact in here.facts_on_the_way()}
    leaves_the_sign_for_later = way in (t.Mul, t.Div) and theirs == abs(ours or 0)
    return not leaves_the_sign_for_later and (theirs in in_hand or ours not in in_hand | found)


Operation = tuple[type[t.Binary] | None, list[Fraction | None]]


def _is_one_operation(part: t.Node) -> bool:
    return not t.is_literal(part) and all(map(t.is_literal, t.children(part)))


def _as_an_operation(calculation: t.Node) -> Operation:
    way = t.Div if isinstance(calculation, t.Frac) else type(calculation)
    is_one = way in _WAYS and all(map(t.is_literal, t.children(calculation)))
    return next((each for each in _WAYS if each is way and is_one), None), [*map(t.evaluate, t.children(calculation))]


def _operations_in(calculation: t.Node) -> Iterator[Operation]:
    """3/8 of an amount divides it by 8."""
    for part in t.walk(calculation):
        if not t.is_literal(part) and (operation := _as_an_operation(part))[0]:
            yield operation
        match part:
            case t.Mul(t.Frac(_top, bottom), amount) | t.Mul(amount, t.Frac(_top, bottom)):
                yield t.Div, [t.evaluate(amount), t.evaluate(bottom)]
