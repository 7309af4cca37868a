"""Functions, known by their notation."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.topics.coordinates.points import pairs_in
from problems.maths.topics.expressions import substitution
from problems.maths.topics.functions import steps
from problems.maths.topics.functions.inverses import INVERSE
from problems.maths.topics.measures.roles import amounts_in, plain_number
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Following, Kind, Quantity, Task, as_written

_SKILLS = ("functions",)


def _quantities(rule: t.Node, value: t.Node, letter: t.Node) -> Iterator[Quantity]:
    return substitution.quantities(rule, t.Equation(letter, value))


def _follow(move: Move, rule: t.Node, value: t.Node, letter: t.Node) -> Following | None:
    return substitution.follow(move, rule, t.Equation(letter, value))


OUTPUT = Kind(
    "function_output",
    steps.output,
    _("If f({c}) = {a}, what is f({b})?"),
    _SKILLS,
    steps.with_input,
    _quantities,
    follow=_follow,
)
INPUT = Kind(
    "function_input",
    steps.input_for,
    _("If f({c}) = {a}, find {c} when f({c}) = {b}."),
    _SKILLS,
    lambda rule, wanted, _letter: t.Equation(rule, wanted),
)
AVERAGE_RATE = Kind(
    "average_rate_of_change",
    steps.average_rate,
    _("What is the average rate of change of f({d}) = {a} from {d} = {b} to {d} = {c}?"),
    _SKILLS,
)
_OPERATIONS: dict[str, type[t.Binary]] = {"adds": t.Add, "subtracts": t.Sub, "multiplies": t.Mul, "divides": t.Div}
_SAID: dict[type, str] = {
    t.Add: _("add {size}"),
    t.Sub: _("subtract {size}"),
    t.Mul: _("multiply by {size}"),
    t.Div: _("divide by {size}"),
}


def _machine_wording(line: t.Node, output: t.Node | None = None) -> Line:
    said = []
    while isinstance(line := t.ungroup(line), t.Binary) and not t.is_literal(line):
        said.append(Line(_SAID[type(line)], {"size": line.right}))
        line = line.left
    fields: dict[str, Line | t.Node] = {"first": said[-1], "second": said[0], "input": line}
    if output:
        wording = _("The rule is: {first}, then {second}. The output is {output}. What is the input?")
        return Line(wording, {**fields, "output": output})
    return Line(_("The rule is: {first}, then {second}. The input is {input}. What is the output?"), fields)


MACHINE = Kind("function_machine", steps.machine, _machine_wording, ("number_patterns",), as_written)
MACHINE_BACKWARD = Kind("function_machine_backward", steps.machine_backward, _machine_wording, ("number_patterns",))
IS_FUNCTION = Kind(
    "is_function",
    steps.is_function,
    _("Do the pairs {points} make a function?"),
    _SKILLS,
)
_SETS = {
    "domain": Kind("domain", partial(steps.one_side, 0), _("What is the domain of {points}?"), _SKILLS),
    "range": Kind("range_of_relation", partial(steps.one_side, 1), _("What is the range of {points}?"), _SKILLS),
}


def in_words(statement: Statement) -> Iterator[Task]:
    pairs = pairs_in(statement) if statement.says("about_pairs") else []
    if len(pairs) > 1 and statement.says("is_it_a_function"):
        yield Task(IS_FUNCTION, tuple(number for pair in pairs for number in pair))
    named = [kind for name, kind in _SETS.items() if statement.says(name)]
    if len(pairs) > 1 and len(named) == 1:
        yield Task(named[0], tuple(number for pair in pairs for number in pair))
    if statement.says("output"):
        yield from _through_a_machine(statement)
    if "(" not in statement.question.text:
        return
    instructions = statement.question.instructions
    written = [[v.tree_of(side) for side in each.sides] for each in stretches(instructions.text, instructions.language)]
    calls = [(call, sides[-1] if len(sides) == 2 else None) for sides in written if (call := _call(sides[0]))]
    rules = {name: rule for (name, given), rule in calls if rule and t.variables(rule) == t.variables(given) != set()}
    used = [(name, given, value) for (name, given), value in calls if not (value and t.variables(value))]
    if len(rules) == 1 and statement.says("average_rate"):
        yield from _between_two_inputs(statement, *rules.values())
    if len(rules) == 1 and statement.says("inverse"):
        yield Task(INVERSE, tuple(rules.values()))
    if len(used) != 1 or used[0][0] not in rules:
        return
    name, given, value = used[0]
    rule = rules[name]
    letter = t.Var(min(t.variables(rule)))
    if value is None and t.is_literal(given):
        yield Task(OUTPUT, (rule, given, letter))
    elif value and t.is_literal(value) and isinstance(given, t.Var):
        yield Task(INPUT, (rule, value, letter))


def _between_two_inputs(statement: Statement, rule: t.Node) -> Iterator[Task]:
    trees = (tree for amount in statement.amounts for tree in v.trees_in(amount.value))
    if len(ends := [tree for tree in trees if t.is_literal(tree)]) == 2:
        yield Task(AVERAGE_RATE, (rule, *ends, t.Var(min(t.variables(rule)))))


def _through_a_machine(statement: Statement) -> Iterator[Task]:
    inputs, sizes = amounts_in(statement, "input"), amounts_in(statement, "operation")
    given = inputs or amounts_in(statement, "given_output")
    names = statement.cues.in_turn(tuple(_OPERATIONS), statement.outline)
    numbers = [number for amount in (*given, *sizes) if (number := plain_number(amount))]
    if len(given) == 1 and len(names) == len(sizes) == 2 and len(numbers) == len(statement.amounts) == 3:
        first = _OPERATIONS[names[0]](numbers[0] if inputs else t.Var("n"), numbers[1])
        line = _OPERATIONS[names[1]](t.Group(first), numbers[2])
        yield Task(MACHINE, (line,)) if inputs else Task(MACHINE_BACKWARD, (line, numbers[0]))


def _call(tree: t.Node | None) -> tuple[str, t.Node] | None:
    """The f and the 3 of f(3)."""
    match tree:
        case t.Mul(t.Var(name), t.Group(given)) if name not in t.variables(given):
            return name, given
    return None
