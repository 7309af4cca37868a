"""The step that comes next, chosen from where the student is and worded last."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from problems.language.pack import get_language
from problems.maths.checking.question import Question, understand
from problems.maths.core import tree as t
from problems.maths.working import terms
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Route, Term, shown
from problems.maths.working.interpretation import Interpretation, interpret
from problems.maths.working.registry import tasks_for, topics
from problems.maths.working.rewriting import rewritten
from problems.maths.working.routing import MOST_STEPS, best_route, typed
from problems.maths.working.secrecy import gives_away
from problems.maths.working.state import State
from problems.maths.working.statement import statement_of
from problems.maths.working.step import Step
from problems.maths.working.topic import Task


@dataclass(frozen=True)
class Rung:
    """A step in the student's language. The `last` one's answer is the problem's."""

    draft: Draft
    last: bool
    question: Question
    lead: Line | None = None

    @cached_property
    def step(self) -> Step:
        """Wording is most of what a step costs, and many are only looked ahead at."""
        lead = self.lead.say(self.question.language) if self.lead else ""
        return replace(worded(self.draft, self.question), lead=lead)

    @property
    def expected(self) -> str:
        return typed(self.draft.answer, self.question.language)


def next_step(reading: Interpretation, state: State) -> Rung | None:
    return _next_step(reading, replace(state, written=state.bearing))


def steps_from(reading: Interpretation, state: State) -> Iterator[Rung]:
    """What a student who answers each step is asked from here on."""
    for _ in range(3 * MOST_STEPS):
        rung = next_step(reading, state)
        if rung is None:
            return
        yield rung
        if rung.last:
            return
        state = state.after(rung.draft)


def route_from(reading: Interpretation, state: State) -> tuple[Draft, ...]:
    """The steps from the student's line and move, with those that they have done."""
    start = State(state.line, state.move, written=state.bearing, closely=state.closely)
    if not state.opened or state.opened in state.done:
        return _route(reading, start)
    return _opened_route(reading, start, state.opened, state.opened_by)


def task_at(reading: Interpretation, state: State) -> Task | None:
    """The kind of problem that the student's line is."""
    return next(iter(_tasks(reading, state)), None)


def own_system(reading: Interpretation, state: State) -> Task | None:
    """The two equations that a student has made of a story, where ours have not those letters."""
    system, parts = state.system, reading.task.parts if reading.task else ()
    if not system or any(
        t.variables(part) & t.variables(system[0]) for part in (*parts, *statement_of(reading.question).lines)
    ):
        return None
    return next((task for topic in topics() for task in topic.in_two_lines(*system)), None)


def broken_down(reading: Interpretation, state: State, method: Move | None = None) -> State | None:
    """For a student who is lost on a step: its calculation as a problem of its own, if that has steps."""
    rung = next_step(reading, state)
    if rung is None or rung.draft.fact is None or state.closely:
        return None
    if state.opened and rung.draft.id.startswith(state.opened):
        return None
    if not rung.last:
        is_a_calculation = t.is_literal(rung.draft.fact.right) and is_hard(rung.draft.fact.left)
        is_worth_it = is_a_calculation and _within(rung.draft, method, reading.question)
        return replace(state, opened=rung.draft.id, opened_by=method) if is_worth_it else None
    smaller = replace(state.at(rung.draft.fact.left), closely=True, move=method)
    steps, taught = route_from(reading, smaller), route_from(reading, state)
    return smaller if len(steps) > 1 and not {step.id for step in steps[:-1]} & {step.id for step in taught} else None


def worded(draft: Draft, question: Question) -> Step:
    """A nudge or a figure that would show the key gives way. The question itself always stands."""
    language = question.language
    replies = [draft.answer, *draft.accepts]
    words = [word for reply in replies if isinstance(reply, Term) for word in terms.words_for(reply, language)]
    maths = [typed(reply, language) for reply in replies if not isinstance(reply, Term)]
    expected, *others = dict.fromkeys(words + maths if isinstance(draft.answer, Term) else maths)
    amount = draft.nudge.fields.get("amount") if words else None
    asked, nudge = draft.question.say(language), draft.nudge.say(language)
    if gives_away(nudge, question) and not gives_away(f"{asked} {expected}" if amount else asked, question):
        nudge = f"{language.say('Read it again, slowly.')} {asked}"
    figure = draft.figure(language) if draft.figure else None
    if figure and any(gives_away(text, question) for text in (figure.alt, *figure.labels)):
        figure = None
    return Step(
        question=asked,
        expected=expected,
        nudge=nudge,
        reason=draft.reason.say(language),
        accepts=tuple(others),
        figure=figure,
        rejects=terms.rivals(words, language),
        amount=typed(t.unsigned(amount), language) if isinstance(amount, t.Node) else "",
    )


@lru_cache(maxsize=2048)
def _next_step(reading: Interpretation, state: State) -> Rung | None:
    steps = route_from(reading, state)
    if not steps:
        return None
    draft = next((step for step in steps if step.id not in state.done), steps[-1])
    last = draft is steps[-1] and not _leads_on(reading, state, draft)
    before, fact = state.came_from or (None, None)
    rewrite = rewritten(before, fact) if before and isinstance(fact, t.Equation) else None
    return Rung(draft, last, reading.question, rewrite.why if rewrite else None)


def _tasks(reading: Interpretation, state: State) -> list[Task]:
    posed = own_system(reading, state) or reading.task
    if posed and posed.kind.resume and (state.line or state.found):
        resumed = posed.kind.resume(state.line or posed.line, state.found, *posed.parts)
        return [resumed] if resumed else []
    if state.line is None:
        return [posed] if posed else []
    return [task for _, task in tasks_for(state.line)]


def is_hard(calculation: t.Node) -> bool:
    """One operation that few children would do in their heads."""
    sizes = [t.evaluate(side) for side in t.children(calculation) if t.is_literal(side)]
    if len(sizes) != 2 or not isinstance(calculation, t.Add | t.Sub | t.Mul | t.Div):
        return False
    figures = sum(len(str(abs(size or 0)).rstrip("0")) for size in sizes)
    most_figures = 4 if isinstance(calculation, t.Add | t.Sub) else 3
    return figures > most_figures or any(size and size.denominator > 1 for size in sizes)


@lru_cache(maxsize=256)
def _opened_route(reading: Interpretation, start: State, opened: str, method: Move | None) -> tuple[Draft, ...]:
    """The route, with the step of that name taken in smaller ones."""
    steps = _route(reading, start)
    for at, step in enumerate(steps):
        if step.id == opened:
            return *steps[:at], *(_within(step, method, reading.question) or (step,)), *steps[at + 1 :]
    return steps


def _within(step: Draft, method: Move | None, question: Question) -> tuple[Draft, ...]:
    """The steps of its calculation. Their names begin with its own, and the last of them stands for it."""
    assert step.fact, "it has a calculation"
    language = get_language()
    own = interpret(understand(shown(step.fact.left), shown(step.fact.right), language))
    *before, last = [rung.draft for rung in steps_from(own, State(move=method))] or [step]
    if not before or any(gives_away(each.question.say(question.language), question) for each in (*before, last)):
        return ()
    smaller = (replace(each, rule=f"{step.id} {each.rule}", line=None, verb="") for each in before)
    return *smaller, replace(last, rule=step.rule, fact=step.fact, line=step.line, verb="")


def _leads_on(reading: Interpretation, state: State, step: Draft) -> bool:
    """Whether the line after this step still has work in it."""
    tasks = _tasks(reading, state.after(step)) if step.line else []
    return any(next(task.routes(onward=True), None) for task in tasks)


@lru_cache(maxsize=2048)
def _route(reading: Interpretation, state: State) -> tuple[Draft, ...]:
    task = task_at(reading, state)
    following = task.follow(state.move) if task and state.move else None
    if following and following.steps:
        steps = tuple(following.steps)
        ending = best_route([Route(steps, steps[-1].reason)], reading.question)
        return tuple(ending.steps) if ending and not _leads_on(reading, state, steps[-1]) else steps
    if state.line is None and task in (None, reading.task):
        return reading.steps
    routes = (route for task in _tasks(reading, state) for route in task.routes(onward=not state.closely))
    route = best_route(routes, reading.question)
    return tuple(route.steps) if route else ()
