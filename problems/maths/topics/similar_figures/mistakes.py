"""Mistakes with similar figures."""

from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.working.drafts import decimal
from problems.maths.working.formulas import worked, wrong_formula
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "scaled_by_adding": Wording(
        "Scaled by adding",
        "Added the difference between matching sides, where they should be multiplied by the scale factor.",
        _("It looks like you changed each side by the same amount."),
        _("To make a figure bigger and keep its shape, do you add to each side or multiply it?"),
        note="similar",
    ),
    "scaled_the_wrong_way": Wording(
        "Scaled the wrong way",
        "Used the scale factor upside down.",
        _("It looks like the scale factor got used the wrong way around."),
        _("A length of {side} becomes {match}. Do the lengths get bigger or smaller?"),
        note="similar",
    ),
    "length_factor_for_area_or_volume": Wording(
        "Length factor used for area or volume",
        "Scaled an area or a volume by the factor of the lengths, without squaring or cubing it.",
        _("It looks like you used the scale factor of the lengths just once."),
        _("A square of side 1 is enlarged to side 10. What is its area now?"),
        {"volume": _("A cube of edge 1 is enlarged to edge 10. What is its volume now?")},
        rule=_("Areas are multiplied by the square of the scale factor, and volumes by its cube."),
        shows_its_rule=True,
    ),
}


@rule
def scaled_by_adding(problem: Problem) -> Mistakes:
    return wrong_formula(problem, {"similar_side": "c + b - a", "scale_factor": "b - a"}, "multiply")


@rule
def scaled_the_wrong_way(problem: Problem) -> Mistakes:
    formula = {"similar_side": "c × a ÷ b", "scale_factor": "a ÷ b"}.get(problem.kind)
    if formula:
        side, match = problem.sizes[:2]
        way = "bigger" if match > side else "smaller"
        yield gives(worked(formula, *problem.parts), way, side=problem.parts[0], match=problem.parts[1])


@rule
def length_factor_for_area_or_volume(problem: Problem) -> Mistakes:
    if not problem.kind.startswith(("similar_area", "similar_volume")):
        return
    *lengths, size = (*problem.sizes, Fraction(1)) if problem.kind.endswith("factor") else problem.sizes
    factor = lengths[1] / lengths[0] if len(lengths) == 2 else lengths[0]
    result = decimal(size / factor if problem.kind.endswith("smaller") else size * factor)
    yield gives(result, 1000).asking("volume") if "volume" in problem.kind else gives(result, 100)
