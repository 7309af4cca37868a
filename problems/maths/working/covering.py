"""Solving by covering a part up: "20 take 12 is 8", for 20 - 3x = 8, says that 3x is 12."""

from problems.maths.core import tree as t
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import alike, numbers_of, replaced
from problems.maths.working.stepping import route_from
from problems.maths.working.topic import Status


def covered_up(text: str, fact: t.Equation, here: Position) -> Assessment | None:
    """A true `fact` that is their equation, with a number in place of the part that holds its letter."""
    line = here.line
    if not isinstance(line, t.Equation):
        return None
    numbers = numbers_of(fact.left)
    for side, other in (t.children(line), t.children(line)[::-1]):
        covered = (part for part in t.walk(side) if part is not side and t.variables(part) and t.children(part))
        for part, number in ((part, number) for part in covered for number in numbers):
            if alike(other, fact.right) and alike(replaced(side, part, number), fact.left):
                new = t.Equation(t.ungroup(part), number)
                state = here.state.writing(new).at(new)
                return Assessment(text, Status.RIGHT, state, new) if route_from(here.reading, state) else None
    return None
