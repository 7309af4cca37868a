"""What a rule is: a function, named for its code, that yields the wrong answers a misconception would give."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from problems.maths.core import tree as t
from problems.maths.core.values import Value
from problems.maths.core.write import Writable
from problems.maths.working.mistakes.problem import Problem

Reply = Writable | str


@dataclass(frozen=True)
class Mistake:
    result: t.Node | Value
    replies: tuple[Reply, ...]
    fields: Mapping[str, Writable]
    variant: str = ""

    def asking(self, variant: str) -> "Mistake":
        """This mistake, to be met with one of its wording's other probes."""
        return replace(self, variant=variant)


Mistakes = Iterator[Mistake]
Rule = Callable[[Problem], Mistakes]
PartRule = Callable[[t.Node], Mistakes]

RULES: dict[str, Rule] = {}


def gives(result: Writable, /, *replies: Reply, **fields: Writable) -> Mistake:
    """The wrong `result`, the right `replies` to the probe (maths, or words of a lexicon), and the probe's fields."""
    return Mistake(t.number(result) if isinstance(result, Fraction | int) else result, replies, fields)


def rule(function: Rule) -> Rule:
    """Register a rule that looks at the whole problem."""
    _register(function.__name__, function)
    return function


def part_rule(function: PartRule) -> PartRule:
    """Register a rule that redoes one operation. It is tried on each part of the task, and on all parts at once."""
    _register(function.__name__, partial(on_every_part, function))
    return function


def on_every_part(function: PartRule, problem: Problem) -> Mistakes:
    if (task := problem.task) is None:
        return
    found = [(part, mistake) for part in t.walk(task) for mistake in function(part)]
    for part, mistake in found:
        yield replace(mistake, result=swap(task, part, mistake.result))
    if len({part for part, _ in found}) > 1:
        yield replace(found[0][1], result=t.transform(task, lambda part: _redone(part, function)))


def _register(code: str, function: Rule) -> None:
    assert code not in RULES, f"two topics have a rule named {code}"
    RULES[code] = function


def swap(tree: t.Node, old: t.Node, new: t.Node | Value) -> t.Node:
    assert isinstance(new, t.Node), "a part of a tree can only give way to a tree"
    return t.transform(tree, lambda part: new if part == old else part)


def _redone(part: t.Node, function: PartRule) -> t.Node:
    mistake = next(function(part), None)
    return swap(part, part, mistake.result) if mistake else part
