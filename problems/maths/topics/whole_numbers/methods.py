"""Following a student's own way through one operation. Place value works alike for whole numbers and decimals."""

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.whole_numbers import adding_methods, column_moves, dividing_methods, multiplying_methods
from problems.maths.working.claims import Move
from problems.maths.working.rewriting import alike, rewritten
from problems.maths.working.sums import result_of, work_out
from problems.maths.working.topic import Following, Method, Status

# Where a fact fits two methods, the earlier is the likelier.
METHODS: tuple[Method, ...] = (
    dividing_methods.long_division,
    dividing_methods.partial_quotient,
    multiplying_methods.partial_product,
    multiplying_methods.without_zeros_or_points,
    multiplying_methods.in_columns,
    multiplying_methods.by_factors,
    multiplying_methods.as_a_share_of_a_round_number,
    dividing_methods.scaling,
    adding_methods.adding_in_parts,
    adding_methods.subtracting_in_parts,
    adding_methods.counting_up,
    adding_methods.in_columns,
    adding_methods.splitting,
)
_VERBS: dict[str, type[t.Binary]] = {"add": t.Add, "subtract": t.Sub, "multiply": t.Mul, "divide": t.Div}

_A_PART_FIRST = _("Doing a part first keeps the numbers easy, and the rest of the calculation can follow from there.")


def follow(move: Move, task: t.Node) -> Following | None:
    """A move such as "take away 200 first" is the start of a method, so we ask what it makes."""
    operation = _VERBS.get(move.verb)
    if not isinstance(task, t.Binary):
        return None
    if operation is None:
        return column_moves.follow(move, task)
    if not move.amounts or alike(move.amounts[0], task.right):
        return Following(Status.RIGHT) if isinstance(task, operation) else None
    for number in t.children(task):
        begun = operation(number, move.amounts[0])
        rewrite = rewritten(task, t.Equation(begun, result_of(begun)))
        if rewrite and rewrite.part and not t.is_literal(rewrite.part):
            return Following(Status.RIGHT, [work_out(begun).leading_to(rewrite.part).because(_A_PART_FIRST)])
    return None
