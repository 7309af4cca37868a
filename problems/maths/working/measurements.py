"""Checking a claim that two measurements in different units are the same: "2 hours is 120 minutes"."""

from itertools import pairwise

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.pack import gettext_noop as _
from problems.language.phrases import phrases, plain, table
from problems.maths.checking.compare import same_value
from problems.maths.checking.forms import size_of
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing import units
from problems.maths.working.claims import Equality
from problems.maths.working.counts import counts_in
from problems.maths.working.drafts import Draft, Line
from problems.maths.working.position import Assessment, Position
from problems.maths.working.secrecy import gives_away
from problems.maths.working.statement import statement_of
from problems.maths.working.topic import Status

SO_MANY_MAKE_ONE = _("It takes {number} {small} to make 1 {large}.")


def converts_units(claim: Equality) -> bool:
    return len(_units_of(claim)) == 2


def _units_of(claim: Equality) -> set[v.Unit]:
    return {side.unit for side in (claim.left, claim.right) if isinstance(side, v.Number) and side.unit}


def conversion(claim: Equality, here: Position) -> Assessment:
    dimensions = {unit.dimension for unit in _units_of(claim)}
    is_an_exchange = {unit.symbol for unit in _units_of(claim)} <= units.CURRENCIES
    if len(dimensions) > 1 or is_an_exchange or not v.is_plain(claim.left):
        return Assessment(claim.text, Status.ASIDE, here.state)
    final = same_value(claim.left, v.content(here.question.key)) and _in_the_keys_unit(claim.right, here)
    if not same_value(claim.left, claim.right) and not _is_fair_across_systems(claim):
        if not Cues(here.question.instructions.language, "working").within("to_scale", here.question.text):
            return Assessment(claim.text, Status.WRONG, here.state, final=final, remark=_how_they_compare(claim, here))
        final = here.is_key(v.tree_of(claim.right) or t.number(0))
        if not _fits_the_scale(claim, here):
            return Assessment(claim.text, Status.ASIDE, here.state)
    sizes = {v.rational(claim.left), v.rational(claim.right)} - {1}
    step = next((step for step in here.steps[:-1] if _size_found(step) in sizes - here.givens), None)
    wanted = [*(found.right for found in here.facts_on_the_way()), *(each.value for each in here.reading.quantities)]
    in_the_problem = _units_of(claim) <= here.question.instructions.units()
    helps = (
        final
        or step
        or in_the_problem
        or v.rational(claim.left) in here.givens
        or any(t.evaluate(each) in sizes for each in wanted)
    )
    state = here.past(step) if step else here.state
    return Assessment(claim.text, Status.RIGHT if helps else Status.ASIDE, state, final=final, true=True)


def so_many_make_one(claim: Equality) -> Line | None:
    """Of its two units, if a whole number of the smaller makes the larger."""
    small, large = sorted(_units_of(claim), key=lambda unit: unit.size)
    size = units.conversion(large, small)
    fields = {"number": size or 0, "small": small.symbol, "large": large.symbol}
    return Line(SO_MANY_MAKE_ONE, fields) if size and size.denominator == 1 else None


def _how_they_compare(claim: Equality, here: Position) -> Line | None:
    told = so_many_make_one(claim)
    if told is None or gives_away(told.say(here.question.language), here.question):
        return None
    return None if any(_size_found(step) == told.fields["number"] for step in here.steps) else told


def is_the_key_in_another_unit(result: t.Node, here: Position) -> bool:
    """270, where the problem has centimetres and wants 2.7 m."""
    key, instructions = v.content(here.question.key), here.question.instructions
    wanted = (key.unit if isinstance(key, v.Number) else None) or instructions.unit()
    size, sought = t.evaluate(result), v.rational(key)
    if not (wanted and size and sought) or size == sought:
        return False
    return any(size * (units.conversion(unit, wanted) or 0) == sought for unit in instructions.units())


def _size_found(step: Draft) -> object:
    return t.evaluate(step.answer) if isinstance(step.answer, t.Node) else step.answer


def _is_fair_across_systems(claim: Equality) -> bool:
    """Everyone rounds between metric and customary units: 1 kg = 2.2 lb."""
    match claim.left, claim.right:
        case v.Number(left, v.Unit() as source), v.Number(right, v.Unit() as target):
            factor = source.size / target.size
            exact, stated = (size_of(left) or 0) * factor, size_of(right) or 0
            return 1 not in factor.as_integer_ratio() and abs(exact - stated) <= abs(exact) / 50
    return False


def _fits_the_scale(claim: Equality, here: Position) -> bool:
    """On a map, "1 cm is 7.5 km" is true if the scale, two numbers that stand together in the problem, says so."""
    drawn, real = v.rational(claim.left), v.rational(claim.right)
    counts = counts_in(statement_of(here.question))
    scales = (second.size / first.size for first, second in pairwise(counts) if second.follows)
    return any(real == drawn * scale or drawn == real * scale for scale in scales if drawn and real)


def _in_the_keys_unit(amount: v.Value, here: Position) -> bool:
    key = v.content(here.question.key)
    return isinstance(key, v.Number) and isinstance(amount, v.Number) and key.unit == amount.unit


def unit_fact(message: str, language: Language) -> tuple[str, str] | None:
    """("1 litre", "1000 ml"), for a question that names a smaller unit and then a larger."""
    names = table(language, "units", "names")
    said = [
        word for word in words(plain(message)) if word in names and word not in phrases(language, "units", "also_words")
    ]
    size = units.conversion(*(units.unit_named(names[word]) for word in said[::-1])) if len(said) == 2 else None
    return (f"1 {said[1]}", f"{size} {said[0]}") if size and size > 1 and size.denominator == 1 else None
