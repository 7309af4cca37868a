"""A calculation of several operations, one operation to a step."""

from collections.abc import Iterator
from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.claims import EQUALITY, Move
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, in_decimals, route
from problems.maths.working.registry import routes_for
from problems.maths.working.sums import MAKES, WHAT_IS, is_slashed_division, result_of, value_of, work_out
from problems.maths.working.topic import GOOD_PLAN, Following, Status

_NOW = _("Now we have {line}.")
_IN_ORDER = _("Follow the order of operations: {chain}.")

TERMS: dict[type[t.Node], Term] = {
    t.Add: Term.ADD,
    t.Sub: Term.SUBTRACT,
    t.Mul: Term.MULTIPLY,
    t.Div: Term.DIVIDE,
    t.Frac: Term.DIVIDE,
    t.Pow: Term.POWER,
    t.Root: Term.ROOT,
    t.Abs: Term.BRACKETS,
}
_RANKS = {
    Term.ADD: 0,
    Term.SUBTRACT: 0,
    Term.MULTIPLY: 1,
    Term.DIVIDE: 1,
    Term.POWER: 2,
    Term.ROOT: 2,
    Term.BRACKETS: 3,
}


def routes(task: t.Node) -> Iterator[Route]:
    """Any calculation. One that is a single operation is handed to the topic of its numbers."""
    task = t.ungroup(task)
    if not has_several(task):
        yield from routes_for(task)
        return
    steps, lines = _in_order(task)
    yield route([*which_first(task), *steps], _IN_ORDER, *lines)


def onward(task: t.Node) -> Iterator[Route]:
    steps, lines = _in_order(task, _NOW)
    yield route(steps, _IN_ORDER, *lines)


def has_several(line: t.Node) -> bool:
    """Whether `line` is a calculation that takes more than one operation."""
    if t.evaluate(line) is None or t.is_literal(line):
        return False
    return not _is_ready(line) and _next_operation(line) is not None


def operations(task: t.Node) -> list[t.Node]:
    """Each operation as it stands when its turn comes."""
    return [step.fact.left for step in _in_order(task)[0] if step.fact]


def _in_order(task: t.Node, opening: str | None = None) -> tuple[list[Draft], list[t.Node]]:
    """A step for each operation, and the line of working before and after each."""
    steps: list[Draft] = []
    lines = [task]
    while found := _next_operation(line := lines[-1]):
        part = found[0][0]
        result = t.number(value_of(part), decimal=True) if in_decimals(task) else result_of(part)
        after = _replaced(line, part, result)
        if is_slashed_division(after) and part is not line:
            after = t.Div(*t.children(after))
        if not _next_operation(after):
            break
        context = _NOW if steps else opening
        question = (context, WHAT_IS) if context else WHAT_IS
        step = work_out(part, question, MAKES, [after], line=line)
        steps.append(step.leading_to(after).because(_why_first(part, line, bracketed=found[1])))
        lines.append(after)
    last = work_out(t.ungroup(lines[-1]), _("That leaves {sum}. What does it make?")).because(
        _(
            "Each part we work out is replaced by its value, so this last operation has the same value as the "
            "whole calculation."
        )
    )
    return [*steps, last], [*lines, result_of(lines[-1])]


def _why_first(part: t.Node, line: t.Node, *, bracketed: bool) -> str:
    rank = _RANKS[TERMS[type(part)]]
    ranks = {_RANKS[TERMS[type(each)]] for each in t.walk(line) if type(each) in TERMS and not t.is_literal(each)}
    if bracketed or isinstance(part, t.Abs) or rank < max(ranks):
        return _(
            "Parentheses and other grouping signs hold a part together as a single number. "
            "We need its value before anything outside can use it."
        )
    if rank == _RANKS[Term.POWER]:
        return _(
            "A power or a root is a short way to write a single number. "
            "We need its value before the other operations can use it."
        )
    if len(ranks) > 1:
        return _(
            "A product or a quotient is a single amount, so we find it before adding or subtracting. "
            "Everyone agrees on this order, so everyone gets the same answer."
        )
    return _(
        "These operations rank the same, so we take them as we read, from left to right. "
        "Everyone agrees on this order, so everyone gets the same answer."
    )


def _with_times_sign(node: t.Node) -> t.Node:
    return replace(node, implicit=False) if isinstance(node, t.Mul) else node


def _is_ready(node: t.Node) -> bool:
    """Whether `node` is an operation on plain numbers."""
    return type(node) in TERMS and not t.is_literal(node) and all(map(t.is_literal, t.children(node)))


def _next_operation(node: t.Node) -> tuple[list[t.Node], bool] | None:
    """The operations that may be done first, from left to right, and whether they are inside brackets."""
    ready: list[tuple[int, int, t.Node]] = []

    def visit(part: t.Node, depth: int) -> None:
        if _is_ready(part):
            ready.append((depth, _RANKS[TERMS[type(part)]], part))
        elif not t.is_literal(part):
            for child in t.children(part):
                visit(child, depth + isinstance(part, t.Group | t.Abs | t.Root))

    visit(node, 0)
    if not ready:
        return None
    best = max(found[:2] for found in ready)
    return [part for depth, rank, part in ready if (depth, rank) == best], best[0] > 0


def _replaced(line: t.Node, part: t.Node, result: t.Node) -> t.Node:
    """`line` with `result` for `part`, less any brackets that now hold a plain number."""
    if line is part:
        return result
    if isinstance(line, t.Binary):
        left, right = (_replaced(side, part, result) for side in t.children(line))
        return _with_times_sign(replace(line, left=left, right=right))
    if isinstance(line, t.Unary):
        inner = _replaced(line.operand, part, result)
        return inner if isinstance(line, t.Group) and inner is result else replace(line, operand=inner)
    return line


def follow(move: Move, task: t.Node) -> Following | None:
    """A move such as "multiply first". Out of order it is a mistake only if it would change the answer."""
    first = next(which_first(task), None)
    named = move.verb.removesuffix("_first")
    if first and move.verb == "in_order":
        return GOOD_PLAN
    names_a_sum = move.amounts and (move.verb == EQUALITY or named != move.verb)
    if first and names_a_sum and _is_out_of_turn(move.amounts[0], task):
        remark = Line(
            _("In this problem, {sum} has to wait. {reason}"), {"sum": move.amounts[0], "reason": first.reason}
        )
        return Following(Status.ASIDE, remark=remark, is_statement=True)
    if first is None or named == move.verb or move.amounts:
        return None
    if named in (first.answer, *first.accepts):
        return Following(Status.RIGHT, _in_order(task)[0][:1])
    takes_from_a_product = any(
        named == TERMS[type(part)] and isinstance(part.right, t.Mul | t.Div | t.Pow) and t.is_literal(part.left)
        for part in t.walk(task)
        if isinstance(part, t.Add | t.Sub)
    )
    if takes_from_a_product:
        return Following(Status.WRONG, remark=first.reason, mistake="left_to_right")
    return Following(Status.ASIDE, remark=first.reason, is_statement=True)


def _is_out_of_turn(calculation: t.Node, task: t.Node) -> bool:
    """Whether it joins two numbers that stand side by side in `task`, one of which belongs to another operation."""

    def edge(side: t.Node, end: int) -> t.Node:
        side = t.ungroup(side)
        return side if t.is_literal(side) or not t.children(side) else edge(t.children(side)[end], end)

    neighbours = (
        (TERMS[type(part)], edge(part.left, -1), edge(part.right, 0))
        for part in t.walk(task)
        if isinstance(part, t.Binary) and type(part) in TERMS and not t.is_literal(part) and not _is_ready(part)
    )
    said = TERMS.get(type(calculation)), t.children(calculation)
    return any(said == (term, (left, right)) for term, left, right in neighbours)


def which_first(task: t.Node) -> Iterator[Draft]:
    found = _next_operation(task)
    kinds = {TERMS[type(part)] for part in t.walk(task) if type(part) in TERMS and not t.is_literal(part)}
    if not found or len(kinds) < 2 or isinstance(found[0][0], t.Abs):
        return
    (part, *others), bracketed = found
    term = TERMS[type(part)]
    nudge = _("The order is parentheses, exponents, × and ÷, then + and -. Which comes first in {task}?")
    if bracketed:
        reason = _("What is inside parentheses comes first, so we start with {part}.")
    elif _RANKS[term] == _RANKS[Term.POWER]:
        reason = _("Exponents and roots come before the other operations, so we start with {part}.")
    elif len({_RANKS[kind] for kind in kinds}) > 1 and {Term.MULTIPLY, Term.DIVIDE} <= set(kinds):
        reason = _("Multiplying and dividing rank the same, and go from left to right, so we start with {part}.")
    elif len({_RANKS[kind] for kind in kinds}) > 1:
        reason = _("Multiplying and dividing come before adding and subtracting, so we start with {part}.")
    else:
        nudge = _("These operations rank the same, so we go from left to right. Which comes first in {task}?")
        reason = _("Neither comes before the other, so we go from left to right. We start with {part}.")
    yield ask(
        "which_first",
        _("Look at {task}. Which part do you work out first?"),
        nudge,
        reason,
        Term.BRACKETS if bracketed else term,
        accepts=[reply for each in (part, *others) for reply in (TERMS[type(each)], each, result_of(each))],
        task=task,
        part=part,
    ).because(_why_first(part, task, bracketed=bracketed))
