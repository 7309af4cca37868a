"""Mistakes with pressure."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.drafts import decimal
from problems.maths.working.mistakes.probes import wrong_size
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, rule
from problems.maths.working.mistakes.wording import TOO_BIG_OR_SMALL, Wording

WORDING = {
    "pressure_formula_mixed_up": Wording(
        "Pressure formula mixed up",
        "Multiplied where pressure, force and area call for dividing, or divided the wrong way round.",
        _("It looks like pressure, force and area got mixed up."),
        TOO_BIG_OR_SMALL,
        rule=_("Pressure is force divided by area."),
    ),
}


@rule
def pressure_formula_mixed_up(problem: Problem) -> Mistakes:
    if problem.kind in ("pressure", "force_from_pressure", "area_from_pressure") and problem.key_size:
        a, b = problem.sizes
        yield from (wrong_size(decimal(result), problem.key_size) for result in (a * b, a / b, b / a))
