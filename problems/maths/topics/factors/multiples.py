"""Following a student who lists multiples on the way to the least common one."""

from math import lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.factors import methods
from problems.maths.topics.factors.common import along_the_multiples, multiple_by_listing
from problems.maths.topics.factors.divisors import LONGEST, counting
from problems.maths.working.claims import ROW, Move
from problems.maths.working.drafts import Line
from problems.maths.working.topic import Following, Status


def follow(move: Move, *numbers: t.Node) -> Following | None:
    sizes, amounts = sorted({*map(counting, numbers)}), [counting(amount, LONGEST) for amount in move.amounts]
    if move.verb == "list_multiples":
        route = next(multiple_by_listing(*numbers))
        return Following(Status.RIGHT, route.steps)
    lists = _lists(amounts) if move.verb in (ROW, "multiples_are") else []
    if not lists or not all(each[0] in sizes and each[1] == 2 * each[0] for each in lists):
        return methods.follow(move, *numbers)
    for size, *rest in lists:
        if stray := next((each for each in rest if each % size), None):
            remark = Line(_("{stray} is not a multiple of {size}."), {"stray": stray, "size": size})
            return Following(Status.WRONG, remark=remark, is_statement=True)
    longest = max(lists, key=lambda each: each[-1])
    # A list that has reached the answer leaves only the question of which one it is.
    steps = along_the_multiples(longest[0], sizes) if _holds_it(longest, lcm(*sizes)) else []
    said = _("Yes, those are multiples of {size}.") if len(lists) == 1 else _("Yes, your lists of multiples are right.")
    remark = Line(said, {"size": longest[0]})
    return Following(Status.RIGHT, steps, remark, is_statement=True, done=tuple(step.id for step in steps[:-1]))


def _holds_it(multiples: list[int], wanted: int) -> bool:
    return wanted in multiples and wanted <= multiples[0] * len(multiples)


def _lists(amounts: list[int]) -> list[list[int]]:
    """A new one begins where the numbers stop rising. One number alone only names the list that follows."""
    lists: list[list[int]] = []
    for amount in amounts:
        if lists and amount > lists[-1][-1]:
            lists[-1].append(amount)
        else:
            lists.append([amount])
    return [each for each in lists if len(each) > 1]
