"""Mistakes with the Pythagorean theorem."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.checking.forms import round_to, size_of
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import filled, wrong_formula
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "sides_not_squared": Wording(
        "Sides not squared",
        "Added or subtracted the sides themselves and not their squares.",
        _("It looks like you used the sides without squaring them."),
        _("The theorem is about the squares of the sides. What is {side} squared?"),
        note="pythagorean_theorem",
    ),
    "root_not_taken": Wording(
        "Square root not taken",
        "Stopped at the square of the missing side.",
        _("That is the square of the missing side."),
        _("What undoes squaring?"),
        stops_short=True,
        note="pythagorean_theorem",
        rule=_("The theorem gives the square of the side, so the last step is to undo the square."),
    ),
    "leg_as_hypotenuse": Wording(
        "Leg found as a hypotenuse",
        "Added the squares when the hypotenuse was given.",
        _("It looks like you added the squares, but the hypotenuse is already given."),
        _("Should a leg be bigger or smaller than the hypotenuse?"),
        note="hypotenuse",
    ),
}


@rule
def sides_not_squared(problem: Problem) -> Mistakes:
    formula = {"hypotenuse": "a + b", "leg": "a - b"}.get(problem.kind)
    if formula:
        yield gives(filled(formula, *problem.parts), problem.sizes[0] ** 2, side=problem.parts[0])


@rule
def root_not_taken(problem: Problem) -> Mistakes:
    return wrong_formula(problem, {"hypotenuse": "a^2 + b^2", "leg": "a^2 - b^2"}, "root")


@rule
def leg_as_hypotenuse(problem: Problem) -> Mistakes:
    if problem.kind == "leg":
        longer = size_of(filled("√(a^2 + b^2)", *problem.parts)) or Fraction(0)
        yield from (gives(decimal(round_to(longer, places)), "smaller") for places in (1, 2))
        yield from wrong_formula(problem, {"leg": "a^2 + b^2"}, "smaller")
