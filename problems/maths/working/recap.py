"""How a solved problem went, in numbers, to set beside what the student says of it in words."""

from problems.maths.core import tree as t
from problems.maths.working.ideas import operations_named
from problems.maths.working.position import Position
from problems.maths.working.stepping import steps_from

_MOST_LINES = 4


def lines_of(here: Position) -> list[t.Equation]:
    """Their own lines, and then ours from there to the answer. Empty if that is too long to take in."""
    ahead = [
        rung.draft.line if t.variables(rung.draft.line or t.number(0)) else rung.draft.fact
        for rung in steps_from(here.reading, here.state)
    ]
    lines = [line for line in dict.fromkeys((*here.state.written, *ahead)) if isinstance(line, t.Equation)]
    ends_at_it = bool(lines) and (here.is_key(lines[-1].right) or here.answers(lines[-1]))
    return lines if ends_at_it and 1 < len(lines) <= _MOST_LINES else []


def fits(message: str, lines: list[t.Equation], here: Position) -> bool:
    """Whether it names just the operations of those lines, in their order. More than that we cannot check."""
    worked = [type(t.ungroup(line.left)) for line in lines if not (t.variables(line) or t.is_literal(line.left))]
    named = operations_named(message, here.question.language)
    return len(set(named)) > 1 and list(dict.fromkeys(named)) == list(dict.fromkeys(worked))
