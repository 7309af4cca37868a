"""Kinds of problem that are one fixed run of calculations, each asked for by what it means."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Field, Line, Route, Sentences, ask, told
from problems.maths.working.formulas import filled, find, found
from problems.maths.working.setting_up import OPERATIONS
from problems.maths.working.topic import Kind, Task

PARTS, RESULTS = "abcd", "uvwz"
WHAT_IS_IT = _("What is {it}?")
_FOUND = _("We find {it}: {sum} = {answer}.")

Labels = Mapping[str, Callable[[t.Node], Line]]
"""For some of the letters, how an amount is written with its unit. The field `one` is 1, in a unit of its own."""


@dataclass(frozen=True)
class Stage:
    """In its `formula` the task's parts are a to d, and the results of the stages before it u, v, w and z.

    `finds` is a phrase that names its result, and it `asks` for that. The texts know those letters as fields, and also
    the `last` part and the `latest` result. A formula that is one number or part is a fact to recall, which its `nudge`
    brings to mind. A calculation may have an `easier` question, in place of being written out.
    `because` is as for a `Draft`.
    """

    formula: str
    finds: str
    asks: Sentences = WHAT_IS_IT
    nudge: str = ""
    easier: str = ""
    because: str = ""


class Staged:
    """Each keyword is the `Kind`'s field of that name."""

    def __init__(self, name: str, wording: Sentences, *stages: Stage, **more: Any) -> None:
        self.name, self.wording, self.stages, self.more = name, wording, stages, more

    def task(self, *parts: t.Node, labels: Labels | None = None) -> Task:
        routes, posed = partial(self._routes, labels or {}), partial(self._posed, labels or {})
        return Task(Kind(self.name, routes, posed, **self.more), parts)

    def _posed(self, labels: Labels, *parts: t.Node) -> Line:
        return Line(self.wording, _fields(dict(zip(PARTS, parts, strict=False)), labels))

    def _routes(self, labels: Labels, *parts: t.Node) -> Iterator[Route]:
        known, steps = dict(zip(PARTS, parts, strict=False)), list[Draft]()
        for at, stage in enumerate(self.stages):
            calculation, fields = t.substitute(filled(stage.formula), known), _fields(known, labels)
            it = Line(stage.finds, fields)
            asks = Line(stage.asks, {**fields, "it": it})
            if len(self.stages) == 1:
                steps += [_choice(asks, it, calculation), find(calculation, _("So what is {sum}?"), _FOUND, it=it)]
            elif stage.nudge:
                nudge, reason = Line(stage.nudge, fields), _("We know {it}: {answer}.")
                steps.append(ask("recall", "{asks}", nudge, reason, calculation, asks=asks, it=it))
            else:
                step = find(calculation, "{asks}", _FOUND, asks=asks, it=it)
                steps.append(replace(step, nudge=Line(stage.easier, fields)) if stage.easier else step)
            if stage.because:
                explained = 2 if len(self.stages) == 1 else 1
                steps[-explained:] = [step.because(stage.because, **fields) for step in steps[-explained:]]
            known |= dict.fromkeys(RESULTS[at : at + 1], found(steps[-1]))
        yield told(steps)


def _fields(known: Mapping[str, t.Node], labels: Labels) -> dict[str, Field | Line]:
    sizes = {**known, "one": t.number(1)}
    fields: dict[str, Field | Line] = {
        name: label(size) if (label := labels.get(name)) else size for name, size in sizes.items()
    }
    for alias, letters in (("last", PARTS), ("latest", RESULTS)):
        if had := [letter for letter in letters if letter in known]:
            fields[alias] = fields[had[-1]]
    return fields


def _choice(asks: Line, it: Line, task: t.Node) -> Draft:
    """The one stage of a problem `asks` for its operation."""
    nudge = _("We need {task}. Is that adding, subtracting, multiplying or dividing?")
    term, reason = OPERATIONS[type(task)], _("For {it}, we need {task}.")
    return ask("staged_operation", "{asks}", nudge, reason, term, accepts=[task], task=task, asks=asks, it=it)
