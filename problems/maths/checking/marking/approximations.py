"""A number that is not quite the key: the key unrounded or rounded, an estimate, or one within its range."""

import math
from fractions import Fraction
from itertools import product

from problems.language.phrases import NUMERAL
from problems.maths.checking import advice
from problems.maths.checking.forms import Form, round_to, size_of, written_places
from problems.maths.checking.marking.form import given_numbers, in_form
from problems.maths.checking.question import Question
from problems.maths.checking.solve import solve
from problems.maths.checking.verdicts import RIGHT, UNSURE, WRONG, Mark, Verdict
from problems.maths.core import limits
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.units import CURRENCIES

_LEAST_PLACES = 3
_LEAST_FIGURES = 3  # Fewer agree too easily by chance.
_ESTIMATE = Fraction(1, 10)  # of the key: as near as another sound estimate may come
_ROUND_ESTIMATE = Fraction(1, 4)  # and one from other round numbers, as 40 × 25 does to 40 × 20
_VALUES_OF_PI = (Fraction(math.pi), Fraction(314, 100), Fraction(22, 7))


def mark_inexact(value: v.Number, tree: t.Node, key: v.Number, question: Question) -> Mark:
    """`tree` is `value` on the key's scale, and differs from the key."""
    size, wanted = size_of(tree), size_of(key.tree)
    if size is None or wanted is None:
        return WRONG
    if _is_within_bounds(size, wanted, key, question):
        return in_form(value, key, question)
    places = written_places(tree)
    if question.places is not None and round_to(size, question.places) == wanted:
        exact = solve(question.task) if question.task else None
        exact_size = size_of(exact.tree) if isinstance(exact, v.Number) and question.bare else None
        given = [each for each in given_numbers(question) if round_to(each, question.places) == wanted]
        is_rounded = question.instructions.says("rounds_a_given") or len(NUMERAL.findall(question.text)) == 1
        exact_size = given[0] if len(given) == 1 and is_rounded else exact_size
        sound = exact_size in (None, size) or (exact_size is not None and _is_cut_from(size, exact_size, places))
        return Mark(Verdict.NEEDS_FORM, advice.FOR_FORM[Form.ROUNDED]) if sound else WRONG
    is_irrational = t.evaluate(key.tree) is None
    if (
        (is_irrational or t.decimal_places(wanted) is None)
        and (places or 0) >= _LEAST_PLACES
        and _is_cut_from(size, wanted, places)
    ):
        wants = [form for form in question.forms if form in (Form.EXACT, Form.SIMPLEST, Form.SIMPLIFIED)]
        return Mark(Verdict.NEEDS_FORM, advice.FOR_FORM[Form.EXACT]) if wants else in_form(value, key, question)
    if is_irrational and places and any(round_to(each, places) == size for each in _by_any_pi(wanted, key.tree)):
        return Mark(Verdict.NEEDS_FORM, advice.FOR_FORM[Form.EXACT])
    if result := _by_another_pi(size, tree, key, question) or _against_a_rounded_key(size, tree, key, question):
        return result
    is_open = question.instructions.says("estimates") and question.instructions.places() is None and not question.forms
    is_round = size.denominator == 1 and len(str(abs(size)).rstrip("0")) < _LEAST_FIGURES and size % 10 == 0
    reach = _ROUND_ESTIMATE if is_round else _ESTIMATE
    return UNSURE if is_open and abs(size - wanted) <= abs(wanted) * reach else WRONG


def one_step_from(question: Question) -> set[Fraction]:
    """What two of the problem's numbers can make."""
    pairs = list(product(sorted(given_numbers(question))[: limits.MAX_ITEMS], repeat=2))
    return {result for a, b in pairs for result in (a + b, a - b, a * b, 2 * (a + b), a / (b or 1))}


def _is_within_bounds(size: Fraction, wanted: Fraction, key: v.Number, question: Question) -> bool:
    scale = 100 if isinstance(t.unsigned(key.tree), t.Percent) else 1
    if question.tolerance is not None and abs(size - wanted) * scale <= question.tolerance:
        return True
    span = question.written_key.span
    return span is not None and span[0] <= size <= span[1]


def _is_cut_from(size: Fraction, exact: Fraction, places: int | None) -> bool:
    if places is None or size == 0:
        return False
    return size in (round_to(exact, places), Fraction(math.trunc(exact * 10**places), 10**places))


def _by_any_pi(size: Fraction, tree: t.Node) -> list[Fraction]:
    has_pi = any(isinstance(part, t.Pi) for part in t.walk(tree))
    return [size * each / _VALUES_OF_PI[0] for each in _VALUES_OF_PI] if has_pi else [size]


def _by_another_pi(size: Fraction, tree: t.Node, key: v.Number, question: Question) -> Mark | None:
    """31.42 or 10π for 31.4. If the problem says which value to take, 10π is unfinished, and only the teacher
    knows how much 31.42 matters."""
    wanted, key_places = v.rational(key), written_places(key.tree)
    if not wanted or key_places is None or not (question.any_pi and question.instructions.says("about_circles")):
        return None
    places = written_places(tree)
    if t.evaluate(tree) is None:
        fits = any(round_to(each, key_places) == wanted for each in _by_any_pi(size, tree))
    else:
        multiples = {(pi, round_to(wanted / pi, 2)) for pi in _VALUES_OF_PI}
        exact = {multiple for pi, multiple in multiples if round_to(multiple * pi, key_places) == wanted}
        exact = {multiple for multiple in exact if (4 * multiple).denominator == 1} or exact
        fits = bool(places or _figures(size, 0) >= _LEAST_FIGURES) and any(
            round_to(multiple * pi, places or 0) == size for multiple, pi in product(exact, _VALUES_OF_PI)
        )
    if not fits:
        return None
    is_told = not given_numbers(question).isdisjoint(_VALUES_OF_PI)
    if is_told and t.evaluate(tree) is None:
        return Mark(Verdict.NEEDS_FORM, advice.UNFINISHED)
    return UNSURE if is_told or question.forms else RIGHT


def _against_a_rounded_key(size: Fraction, tree: t.Node, key: v.Number, question: Question) -> Mark | None:
    """A key may be rounded though the problem does not say so: 66.7% for 2/3, or 3.6 for √13."""
    wanted, key_places, places = v.rational(key), written_places(key.tree), written_places(tree)
    if not (wanted and key_places) or places == key_places or Form.ROUNDED in question.instructions.forms():
        return None
    if t.evaluate(tree) is None:
        return RIGHT if round_to(size, key_places) == wanted and _figures(wanted, key_places) > 1 else None
    exact = {each for each in _likely_results(question) if round_to(each, key_places) == wanted}
    is_finer = places is None or places > key_places
    is_money = key.unit is not None and key.unit.symbol in CURRENCIES
    is_seldom_exact = question.instructions.says(("about_roots", "about_means"))
    is_precise = is_finer or _figures(size, places or 0) >= _LEAST_FIGURES
    if wanted in exact or (is_money and not is_finer) or not (is_precise or places):
        return None
    if is_precise and any(size == each or _is_cut_from(size, each, places) for each in exact):
        return Mark(Verdict.NEEDS_FORM, advice.TO_THE_CENT) if is_money else RIGHT
    agrees = round_to(size, key_places) == wanted if is_finer else places and round_to(wanted, places) == size
    is_no_chance = _figures(wanted, key_places) >= _LEAST_FIGURES or is_seldom_exact
    return UNSURE if agrees and is_no_chance and not (exact and is_precise) else None


def _likely_results(question: Question) -> set[Fraction]:
    """The problem's calculation; or else its numbers, what two of them make, and the change from one to another."""
    if question.bare and (computed := v.rational(question.computed)) is not None:
        return {computed}
    given = sorted(given_numbers(question))[: limits.MAX_ITEMS]
    return {*given, *one_step_from(question), *(abs(a - b) / b for a, b in product(given, given) if b)}


def _figures(size: Fraction, places: int) -> int:
    return len(str(int(abs(size) * 10**places)))
