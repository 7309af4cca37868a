"""A number against a number: its unit, its percent sign and its rounding."""

from dataclasses import replace

from problems.maths.checking import advice
from problems.maths.checking.compare import in_unit, same_tree, same_value
from problems.maths.checking.find import Expecting, mentions
from problems.maths.checking.marking.approximations import mark_inexact, one_step_from
from problems.maths.checking.marking.form import in_form
from problems.maths.checking.question import Question
from problems.maths.checking.verdicts import UNSURE, WRONG, Mark, Verdict
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.units import CURRENCIES, conversion, simple_units, unit_named


def on_the_keys_scale(value: v.Number, key: v.Number, question: Question) -> t.Node | None:
    """`value` in the key's unit, with a unit or a percent sign left out on either side made good."""
    is_percent = [isinstance(t.unsigned(number.tree), t.Percent) for number in (value, key)]
    if is_percent == [False, True] and not value.unit and not same_tree(value.tree, key.tree):
        return t.Percent(value.tree)
    if is_percent == [True, False] and question.counts_percent and not same_tree(value.tree, key.tree):
        return t.Mul(value.tree, t.number(100))
    if (scale := question.instructions.scale()) > 1 and (v.rational(key) or 0) < scale <= (v.rational(value) or 0):
        return t.Div(value.tree, t.number(scale))
    if scale > 1 and (v.rational(value) or 0) < scale <= (v.rational(key) or 0):
        return t.Mul(value.tree, t.number(scale))
    if _is_a_price_and_its_rate(value, key) or _is_a_price_and_its_rate(key, value):
        return in_unit(replace(value, unit=_paid_in(value)), _paid_in(key))
    unit = key.unit
    if value.unit and not unit and not same_tree(value.tree, key.tree):
        # A key without a unit is in the one that the problem asks for, in whole coins, or in the only one it uses.
        asked = question.instructions.unit() or (unit_named("$") if CURRENCIES & set(question.text) else None)
        used = [each for each in question.instructions.units() if conversion(value.unit, each)]
        asked = asked or (used[0] if len(used) == 1 else None)
        unit = asked if asked and conversion(value.unit, asked) else None
    return in_unit(value, unit)


def _is_a_price_and_its_rate(price: v.Number, rate: v.Number) -> bool:
    """The "/hr" of "$80/hr" is not read as part of its unit, as that of "80 dollars per hour" is."""
    return price.unit is not None and price.unit == _paid_in(price) and _paid_in(rate) not in (None, rate.unit)


def _paid_in(amount: v.Number) -> v.Unit | None:
    first = simple_units(amount.unit)[:1] if amount.unit else []
    return next((unit for unit in first if unit.symbol in {*CURRENCIES, "cents"}), None)


def mark_number(value: v.Number, key: v.Number, question: Question) -> Mark:
    if value.name and key.name and value.name != key.name and _is_another_letter(value.name, key.name, question):
        return WRONG
    tree = on_the_keys_scale(value, key, question)
    if tree is None or not same_tree(tree, key.tree):
        if value.unit and key.unit and same_tree(value.tree, key.tree):
            return Mark(Verdict.INCORRECT, advice.WRONG_UNIT)
        if _is_in_an_unsaid_unit(value, key, question):
            return Mark(Verdict.AMBIGUOUS, advice.WHICH_UNIT)
        return WRONG if tree is None else mark_inexact(value, tree, key, question)
    wanted = key.unit or question.instructions.unit()
    if value.unit and wanted and value.unit != wanted and (given := _to_convert(value, question)):
        if given == value:
            return Mark(Verdict.NEEDS_FORM, advice.RETYPED)
        if (
            question.instructions.unit()
            and conversion(value.unit, wanted) != 1
            and value.notation is not v.Notation.MIXED_UNITS
        ):
            return Mark(Verdict.NEEDS_FORM, advice.IN_THAT_UNIT)
    if value.unit and not key.unit and tree is value.tree and (fault := _unit_fault(value.unit, key, question)):
        return fault
    if isinstance(tree, t.Percent) and tree is not value.tree:
        value = replace(value, tree=tree)
    return in_form(value, key, question)


def _is_another_letter(name: str, wanted: str, question: Question) -> bool:
    """The line x = 5 is not y = 5, though the problem may name neither letter."""
    return name in question.expecting.letters or (
        {name, wanted} == {"x", "y"} and question.instructions.says("about_lines")
    )


def _is_in_an_unsaid_unit(value: v.Number, key: v.Number, question: Question) -> bool:
    """230 for 2.3 m, where the problem has centimetres too and asks for neither; 95 for $0.95."""
    size, wanted, instructions = v.rational(value), v.rational(key), question.instructions
    if value.unit or not (key.unit and size and wanted) or instructions.unit():
        return False
    units, dollars, cents = instructions.units(), unit_named("$"), unit_named("cents")
    if key.notation is v.Notation.MIXED_UNITS:
        units |= replace(instructions, text=question.key_text).units()
    if wanted * (conversion(key.unit, dollars) or 1) < 1 or key.unit == cents or instructions.says("about_coins"):
        units |= {dollars, cents}
    return any(size * (conversion(unit, key.unit) or 0) == wanted for unit in units)


def _unit_fault(unit: v.Unit, key: v.Number, question: Question) -> Mark | None:
    """A key without a unit is in the one that the problem asks for, or else most likely in one that it uses."""
    wrong = Mark(Verdict.INCORRECT, advice.WRONG_UNIT)
    if question.written_key.counts:
        return UNSURE
    if asked := question.instructions.unit():
        same_measure = dict(unit.dimension).keys() == dict(asked.dimension).keys()
        return wrong if same_measure and conversion(unit, asked) != 1 else None
    for said in simple_units(unit):
        scales = {scale for used in question.instructions.units() if (scale := conversion(said, used))}
        if scales and 1 not in scales:
            # Twenty pencils at 30 cents cost 6 dollars, but two hats at $19 do not cost 38 cents.
            size, results = v.rational(key) or 0, one_step_from(question)
            as_given, converted = size in results, any(size * scale in results for scale in scales)
            return UNSURE if as_given == converted else wrong if as_given else None
    return None


def _to_convert(value: v.Number, question: Question) -> v.Value | None:
    """The 3 kg of "Write 3 kg in grams": the problem's only amount, where `value` is as much."""
    given = mentions(question.text, question.instructions.language, Expecting(v.Number))
    return given[0].value if len(given) == 1 and same_value(given[0].value, value) else None
