"""Rounding a number to a named place, and estimating the result of a calculation."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.place_value.places import places_named, with_commas
from problems.maths.topics.rounding import estimating, steps
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Following, Kind, Quantity, Status, Task

_WORDINGS = {
    6: _("Round {a} to the nearest million."),
    5: _("Round {a} to the nearest hundred thousand."),
    4: _("Round {a} to the nearest ten thousand."),
    3: _("Round {a} to the nearest thousand."),
    2: _("Round {a} to the nearest hundred."),
    1: _("Round {a} to the nearest ten."),
    0: _("Round {a} to the nearest whole number."),
    -1: _("Round {a} to the nearest tenth."),
    -2: _("Round {a} to the nearest hundredth."),
    -3: _("Round {a} to the nearest thousandth."),
    -4: _("Round {a} to the nearest ten-thousandth."),
}


def _met_in_rounding(task: t.Node, *, power: int) -> Iterator[Quantity]:
    value, unit = value_of(task), Fraction(10) ** power
    yield Quantity(decimal(steps.deciding_digit(value, power)), "deciding_digit")
    yield Quantity(decimal(value // unit * unit + unit / 2), "halfway")
    if not isinstance(task, t.Num):
        yield Quantity(decimal(value))


def _follow(move: Move, task: t.Node, *, power: int) -> Following | None:
    if move.verb not in ("round_up", "round_down"):
        return None
    goes_up = steps.deciding_digit(value_of(task), power) >= 5
    if goes_up != (move.verb == "round_up"):
        return Following(Status.WRONG, mistake="rounded_wrong_way")
    return Following(Status.RIGHT, next(steps.routes(task, power=power)).steps[-1:])


def _skills(task: t.Node, *, power: int) -> tuple[str, ...]:
    if not isinstance(task, t.Num):
        return ()
    return ("rounding_decimals",) if task.places else ("rounding",)


def _follow_estimate(move: Move, task: t.Node, *_unit: t.Node) -> Following | None:
    """Any true rounding of one of the numbers is a fair start."""
    if move.verb != "round_to" or value_of(move.amounts[0]) not in estimating.numbers_in(task):
        return None
    number, said = map(value_of, move.amounts)
    if any(steps.rounded(number, power) == said for power in _WORDINGS):
        return Following(Status.RIGHT, is_statement=True)
    if isinstance(task, t.Div):
        return Following(Status.ASIDE, is_statement=True)
    remark = Line(_("There is a round number that is closer to {number}."), {"number": number})
    return Following(Status.WRONG, remark=remark, is_statement=True)


_KINDS = {
    power: Kind(
        f"rounding_to_{power}",
        with_commas(partial(steps.routes, power=power)),
        wording,
        skills=partial(_skills, power=power),
        quantities=partial(_met_in_rounding, power=power),
        follow=partial(_follow, power=power),
    )
    for power, wording in _WORDINGS.items()
}
POWER_OF = {kind.name: power for power, kind in _KINDS.items()}

SIGNIFICANT = Kind("significant_figures", steps.to_significant_figures, _("Round {a} to {b} significant figures."))
_ESTIMATED: dict[str, type[t.Binary]] = {"a_total": t.Add, "a_difference": t.Sub}
_estimate = partial(Kind, wording=_("Estimate {a}."), skills=("estimating",), follow=_follow_estimate)
TO_ONE_PLACE = _estimate(
    "estimate_to_one_place", estimating.to_one_place, wording=_("Estimate {a}. Round to the nearest {b} first.")
)
TO_FIRST_DIGITS = _estimate("estimate_to_first_digits", estimating.to_first_digits)
FRONT_END = _estimate("estimate_by_front_digits", estimating.front_end)
COMPATIBLE = _estimate("estimate_with_compatible_numbers", estimating.compatible)


def in_words(statement: Statement) -> Iterator[Task]:
    if statement.says("estimate"):
        yield from _estimates(statement)
    if len(statement.numbers_spelled_or_not) == 2 and statement.says("significant"):
        yield Task(SIGNIFICANT, statement.numbers_spelled_or_not)
    yield from _roundings(statement)


def _places(statement: Statement) -> int | None:
    """The decimal places to keep, as "the nearest tenth" or "the tenths place" names them."""
    places = statement.question.instructions.places()
    if places is not None or not statement.says("to_a_place"):
        return places
    powers = places_named(statement.question.instructions.text, statement.question.instructions.language)
    return -powers[0] if len(powers) == 1 else None


def _estimates(statement: Statement) -> Iterator[Task]:
    """Where the problem does not say how to round, each usual way is a reading, and the key picks one."""
    task = t.ungroup(statement.question.task) if statement.question.task else _told_in_words(statement)
    numbers = estimating.numbers_in(task) if task else []
    if task is None or not numbers:
        return
    places = _places(statement)
    if statement.says("front_end"):
        yield Task(FRONT_END, (task,))
    if places is not None:
        yield Task(TO_ONE_PLACE, (task, decimal(Fraction(10) ** -places)))
        return
    if isinstance(task, t.Div) and len(numbers) == 2:
        yield Task(COMPATIBLE, (task,))
    yield Task(TO_FIRST_DIGITS, (task,))
    for power in range(steps.first_place(max(numbers)), -1, -1):
        yield Task(TO_ONE_PLACE, (task, decimal(10**power)))


def _told_in_words(statement: Statement) -> t.Node | None:
    """The sum or the difference that a story of two amounts asks us to estimate."""
    numbers, ways = statement.numbers, [way for name, way in _ESTIMATED.items() if statement.says(name)]
    return ways[0](*sorted(numbers, key=value_of, reverse=True)) if len(numbers) == 2 and len(ways) == 1 else None


def _roundings(statement: Statement) -> Iterator[Task]:
    question = statement.question
    places = _places(statement)
    if places is None or -places not in _KINDS or statement.says("backwards"):
        return
    # The 100 of "to the nearest 100" is not a number to round.
    given = [number for number in statement.numbers if t.evaluate(number) != Fraction(10) ** -places]
    if len(statement.numbers) == 2 and statement.reads("count_of_places"):
        given = [statement.numbers[0]]
    if question.task is None and len(given) != 1:
        return
    task = t.ungroup(question.task or given[0])
    value = t.evaluate(task)
    if value is None or isinstance(v.tree_of(statement.key), t.Percent):
        return
    if t.is_literal(task):
        # In a story, the one number given is seldom the one to round. If it goes by a name, the key must bear that out.
        by_name = question.key is not None and statement.reads("round_by_name")
        asked = question.bare or by_name or statement.reads("round_the_number")
    else:
        asked = value % Fraction(10) ** -places != 0
    if asked:
        yield Task(_KINDS[-places], (task,))
