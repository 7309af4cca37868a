"""Worked solutions, and parallel examples: the same kind of problem, by the same method, with other numbers."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from itertools import islice
from math import gcd
from random import Random

from problems.language.cues import in_sentences
from problems.language.pack import Language
from problems.maths.checking.question import Question, understand
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.drafts import Draft, Route, Term, decimal, shown
from problems.maths.working.interpretation import Interpretation, interpret
from problems.maths.working.registry import tasks_for
from problems.maths.working.rewriting import numbers_of
from problems.maths.working.routing import typed
from problems.maths.working.secrecy import gives_away, shows_key
from problems.maths.working.state import State
from problems.maths.working.step import Example
from problems.maths.working.stepping import task_at
from problems.maths.working.story_examples import retellings
from problems.maths.working.topic import Task

_TRIES = 120  # For each size of number.
_EASIER_RIVALS = 4


class _Size(Enum):
    """Of the new numbers, beside the problem's own."""

    SMALL = auto()
    NEAR = auto()
    WIDE = auto()


def worked_solution(reading: Interpretation) -> str:
    """A line for each step, and then the key; empty if we know no way to it."""
    if not reading.steps:
        return ""
    question, language = reading.question, reading.question.language
    key = v.content(question.key)
    answer = key if key and not question.key_disputed and not isinstance(key, v.Word) else reading.steps[-1].answer
    said = typed(answer, language) if isinstance(answer, Term) else shown(answer)
    return "\n".join([_in_lines(reading.steps, language), language.say("So the answer is {answer}.", answer=said)])


def parallel(reading: Interpretation, state: State, seed: int = 0, *, easier: bool = False) -> Example | None:
    """A problem like the student's line, worked. An `easier` one has small numbers, for them to try themselves.

    Neither shows the key. An easier one has steps of its own when it is posed with its answer.
    """
    question, task = reading.question, task_at(reading, state)
    if reading.task and reading.task.kind.resume:
        task = reading.task
    random = Random(f"{question.text} {seed}")
    if reading.story and state.line is None and not easier:
        told = islice(retellings(reading, random), _TRIES)
        if retold := next((each for each in told if not shows_key(f"{each.problem} {each.working}", question)), None):
            return retold
    if task is None:
        return None
    if not easier:
        return next(_examples(task, question, random, (_Size.NEAR, _Size.WIDE)), None)
    examples = _examples(task, question, random, (_Size.SMALL, _Size.NEAR))
    teachable = (each for each in examples if interpret(understand(each.problem, each.answer, question.language)).steps)
    return min(islice(teachable, _EASIER_RIVALS), key=_weight, default=None)


def _in_lines(steps: Sequence[Draft], language: Language) -> str:
    """Choosing an operation and carrying it out may open with the same reason, which is then given once."""
    lines = [step.reason.say(language) for step in steps if not _only_names_a_move(step)]
    openings = ("".join(in_sentences(line)[:1]) for line in ["", *lines])
    return "\n".join(line.removeprefix(said) or line for said, line in zip(openings, lines, strict=False))


def _only_names_a_move(step: Draft) -> bool:
    """ "Adding 7 undoes subtracting 7." The next line makes that move, and says so."""
    return isinstance(step.answer, Term) and "amount" in step.reason.fields


def _weight(example: Example) -> int:
    return sum(map(int, re.findall(r"\d+", f"{example.problem} {example.answer}")))


def _examples(task: Task, question: Question, random: Random, sizes: Sequence[_Size]) -> Iterator[Example]:
    """A small key is hard to keep out of many lines, so the working in brief comes last."""
    language, briefly = question.language, []
    for other, route in _others(task, random, sizes):
        example = Example(other.posed(language), "", typed(route.steps[-1].answer, language))
        if _shows(example.problem, question) or _shows(example.answer, question):
            continue
        if not _shows(lines := _in_lines(route.steps, language), question):
            yield replace(example, working=lines)
        elif not _shows(brief := route.working.say(language), question):
            briefly.append(replace(example, working=brief))
    yield from briefly


def _shows(text: str, question: Question) -> bool:
    return shows_key(text, question) or gives_away(text, question)


def _others(task: Task, random: Random, sizes: Sequence[_Size]) -> Iterator[tuple[Task, Route]]:
    """First with none of the problem's numbers and by its very method; in the end, by a kindred one."""
    model = next(task.routes(), None)
    if model is None:
        return
    seen = {task.parts}
    for size in sizes:
        for attempt in range(_TRIES):
            other = replace(task, parts=_other_parts(task, random, size))
            shares_numbers = size is _Size.NEAR and attempt < _TRIES // 3 and _numbers(other) & _numbers(task)
            if other.parts in seen or shares_numbers or _variety(other) < _variety(task):
                continue
            if size is _Size.NEAR and task.kind.snag(*other.parts) != task.kind.snag(*task.parts):
                continue
            seen.add(other.parts)
            if _is_recognised(task) and not _is_recognised(other):
                continue
            any_method = size is _Size.WIDE or (size is _Size.SMALL and attempt > _TRIES // 2)
            route = next((each for each in other.routes() if any_method or _method(each) == _method(model)), None)
            if route and _as_easy(route, model):
                yield other, route


def _other_parts(task: Task, random: Random, size: _Size) -> tuple[t.Node, ...]:
    if task.kind.variant is None:
        return tuple(_varied(part, random, size) for part in task.parts)
    with suppress(ArithmeticError):
        return task.kind.variant(random, *task.parts)
    return task.parts


def _is_recognised(task: Task) -> bool:
    """Other numbers can change the kind: 5x - 7 = 5x + 1 is no longer an equation with one solution."""
    return task.line is not None and any(each.kind is task.kind for _, each in tasks_for(task.line))


def _numbers(task: Task) -> set[t.Node]:
    return {part for tree in task.parts for part in t.walk(tree) if isinstance(part, t.Num) and part.value > 2}


def _variety(task: Task) -> int:
    """Numbers that differ in the problem differ in an example, so that it is plain which is which."""
    return len({part for tree in task.parts for part in numbers_of(tree)})


def _method(route: Route) -> object:
    return [(step.rule, step.answer if isinstance(step.answer, Term) else None) for step in route.steps]


def _as_easy(route: Route, model: Route) -> bool:
    """Whether the example keeps to whole and to positive numbers wherever the problem does, and is not trivial."""
    ours, theirs = (
        " ".join(shown(step.answer) for step in each.steps if not isinstance(step.answer, Term))
        for each in (route, model)
    )
    signs = [sign for sign in ("/", ".", "-", "√") if sign in ours and sign not in theirs]
    new_zero = "0" in ours.split() and "0" not in theirs.split()
    new_one = ours.split()[-1:] == ["1"] != theirs.split()[-1:]
    return not (signs or new_zero or new_one) and len(ours) <= len(theirs) * 2 + 4


def _varied(node: t.Node, random: Random, size: _Size) -> t.Node:
    match node:
        case t.Frac(t.Num(top), t.Num(bottom)) if top.denominator == bottom.denominator == 1:
            return _another_fraction(int(top), int(bottom), random, size)
        case t.Mixed(whole):
            other = random.choice([3, 4, 5, 6, 8])
            return t.Mixed(
                random.randint(1, 3 if size is _Size.SMALL else whole + 2), random.choice([1, other - 1]), other
            )
        case t.Num():
            return _another_number(node, random, size)
        case t.Pow(base, exponent):
            keep = t.variables(base) or size is not _Size.WIDE
            return t.Pow(_varied(base, random, size), exponent if keep else decimal(random.randint(2, 3)))
        case t.Root(t.Num(), index) if (root := t.evaluate(node)) is not None:
            return t.Root(decimal(random.randint(2, 6 if size is _Size.SMALL else int(root) + 4) ** index), index)
        case t.Unary(operand):
            return replace(node, operand=_varied(operand, random, size))
        case t.Binary(left, right):
            return replace(node, left=_varied(left, random, size), right=_varied(right, random, size))
    return node


def _another_number(number: t.Num, random: Random, size: _Size) -> t.Node:
    """One with as many decimal places, or zeros at the end."""
    digits, unit = int(number.value * 10**number.places), Fraction(1, 10**number.places)
    while digits and not digits % 10:
        digits, unit = digits // 10, unit * 10
    if size is not _Size.WIDE and (digits == 0 or (digits == 1 and unit != 1)):
        return number
    if size is _Size.SMALL:
        low, high = (2, 5) if digits < 10 else (max(6, digits // 10), max(12, digits // 2))
    else:
        low, high = (2, 9) if digits < 10 else (max(11, digits * 2 // 3), digits * 3 // 2)
    choice = random.randint(low, high * 2 if size is _Size.WIDE else high)
    if digits > 10 and not digits % 5 and random.random() < 0.8:
        choice = choice // 10 * 10 + 5
    return decimal(choice * unit)


def _another_fraction(top: int, bottom: int, random: Random, size: _Size) -> t.Node:
    """Proper if the first was, and with something to cancel only if the first had."""
    cancels = gcd(top, bottom) > 1
    bottoms = [2, 3, 4, 5, 5, 6, 7, 8, 10] if bottom < 13 or cancels else [12, 15, 20, 25]
    below = random.choice([2, 3, 4, 5, 6] if size is _Size.SMALL else bottoms)
    tops = range(1, below) if top < bottom else range(below + 1, 4 * below)
    above = random.choice([each for each in tops if gcd(each, below) == 1])
    shared = random.randint(2, 3 if size is _Size.SMALL else 6) if cancels else 1
    return t.Frac(decimal(above * shared), decimal(below * shared))
