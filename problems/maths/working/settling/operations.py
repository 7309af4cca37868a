""" "Do I add?" and "do I divide by 5?", set against what the steps still have to do.

A "no" says only that it is not needed, which is so wherever our route does without it.
"""

from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.choosing import offered
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Term
from problems.maths.working.ideas import MOVES
from problems.maths.working.position import Position
from problems.maths.working.rewriting import alike, numbers_of, parts_of
from problems.maths.working.secrecy import gives_away
from problems.maths.working.settling.acts import Act, act_in
from problems.maths.working.settling.asked import Proposal
from problems.maths.working.settling.marks import their_line
from problems.maths.working.settling.other_ways import may_be_their_way
from problems.maths.working.settling.ruling import About, Ruling
from problems.maths.working.stepping import steps_from
from problems.maths.working.story_claims import whole_of
from problems.maths.working.topic import Status

_NEEDED = _("Here we need {act}.")
_NEEDED_FIRST = _("This takes more than one step, and first we need {act}.")
_NEEDED_LATER = _("We will need {act}, but something else comes first.")
_NOT_NEEDED = _("We don't need {act} here.")
_NOT_ALL = _("We don't need {act} all of them.")
_VERBS: dict[type[t.Node], str] = {way: verb for verb, way in MOVES.items()}


def by_the_steps(proposal: Proposal, here: Position) -> Ruling | None:
    is_a_system = len(here.question.instructions.letters()) > 1 and here.line is None
    act = act_in(proposal, here) if here.reading.steps and not is_a_system else None
    if act is None or (any(map(t.variables, act.numbers)) and not (here.line and t.variables(here.line))):
        return None
    is_algebra = here.line is not None and bool(t.variables(here.line)) and not here.reading.story
    ruling = _in_algebra(act, here) if is_algebra else _in_arithmetic(act, proposal, here)
    if ruling and ruling.holds is False and proposal.asks_permission:
        return None  # It may belong to a method that we do not know.
    if ruling and proposal.has("meaning") and (ruling.is_for_later or not ruling.holds):
        return None if ruling.is_for_later else replace(ruling, holds=None)  # The word may mean it elsewhere.
    return replace(ruling, is_for_later=False) if ruling and proposal.has("in_the_end") else ruling


def _in_algebra(act: Act, here: Position) -> Ruling | None:
    if act.way not in _VERBS or act.calculation or not isinstance(here.line, t.Equation | t.Inequality):
        return None
    is_before_brackets = any(isinstance(part, t.Group) for part in t.walk(here.line)) and act.way is t.Mul
    if is_before_brackets or (len(t.variables(here.line)) > 1 and not act.numbers):
        return None
    choices = [step for step in _ahead(here) if isinstance(step.answer, Term) and step.answer in MOVES]
    if act.numbers:
        taken = offered(Move(_VERBS[act.way], act.numbers), here)
        is_right = taken is not None and taken[0].status is Status.RIGHT
        due = next((step for step in choices[:1] if step.answer == _VERBS[act.way]), None)
        return (_yes(act, here, due) if is_right else _no(act, here)) if taken else None
    step = next((step for step in choices if step.answer == _VERBS[act.way]), None)
    if step is None:
        return _no(act, here) if choices else None
    return _yes(act, here, step) if step is choices[0] else _later(act, here)


def _in_arithmetic(act: Act, proposal: Proposal, here: Position) -> Ruling | None:
    whole = their_line(here) or (here.line if here.question.bare else whole_of(here))
    ahead = [step for step in _ahead(here) if step.fact]
    lines = (whole, their_line(here) or here.line) if whole else (step.fact.left for step in ahead if step.fact)
    every = [part for line in lines for part in parts_of(line) if not t.is_literal(part)]
    left = [part for part in every if not _is_found(part, here)]
    if not left or any(map(t.variables, left)):
        return None
    if proposal.has("all_of_them"):
        return None if act.numbers else _of_all_the_numbers(act, every, here)
    if fitting := [part for part in (every if act.calculation else left) if act.is_done_by(part)]:
        ready = next((part for part in fitting if _is_ready(part, here)), None)
        step = next((step for step in ahead if ready and step.fact and alike(step.fact.left, ready)), None)
        if ready and not act.numbers and len({*map(type, left)}) > 1:  # They do not know yet which numbers it is of.
            return replace(_yes(act, here, step, _NEEDED_FIRST), about=About.HOW)
        return _yes(act, here, step) if ready else _later(act, here)
    is_telling = act.numbers or act.way in (t.Root, t.Pow)
    if is_telling and (step := next((step for step in ahead if step.fact and act.is_done_by(step.fact.left)), None)):
        return _yes(act, here, step)
    return None if whole is None or may_be_their_way(act, whole, here) else _no(act, here)


def _of_all_the_numbers(act: Act, every: list[t.Node], here: Position) -> Ruling | None:
    if act.way not in (t.Add, t.Mul):
        return None
    chains = (part for part in every if all(isinstance(each, act.way) or t.is_literal(each) for each in parts_of(part)))
    is_so = any(here.givens <= {*map(t.evaluate, numbers_of(chain))} for chain in chains)
    return _yes(act, here) if is_so else _no(act, here, _NOT_ALL)


def _ahead(here: Position) -> list[Draft]:
    return [rung.draft for rung in steps_from(here.reading, here.state)]


def _is_found(part: t.Node, here: Position) -> bool:
    return t.is_literal(part) or t.evaluate(part) in here.state.results


def _is_ready(part: t.Node, here: Position) -> bool:
    """The terms of a sum, and the factors of a product, can be taken in any order."""
    sides = (side for side in t.children(part) if not _is_found(side, here) and not isinstance(side, t.Pi))
    its_sort = t.Mul if isinstance(part, t.Mul | t.Div) else t.Add if isinstance(part, t.Add) else ()
    is_a_formula = not here.question.bare or isinstance(part, its_sort)
    return all(isinstance(side, its_sort) and is_a_formula and _is_ready(side, here) for side in sides)


def _yes(act: Act, here: Position, step: Draft | None = None, wording: str = _NEEDED) -> Ruling:
    language = here.question.language
    purpose = step.purpose.say(language) if step and step.purpose else ""
    why = "" if gives_away(purpose, here.question) else purpose
    choice = next((due for due in _ahead(here)[:1] if due.answer == _VERBS.get(act.way)), None)
    return Ruling(True, f"{_said(wording, act, here)} {why}".strip(), About.ACT, answers=choice)


def _later(act: Act, here: Position) -> Ruling:
    return Ruling(True, _said(_NEEDED_LATER, act, here), About.ACT, is_for_later=True)


def _no(act: Act, here: Position, wording: str = _NOT_NEEDED) -> Ruling:
    return Ruling(False, _said(wording, act, here), About.ACT)


def _said(wording: str, act: Act, here: Position) -> str:
    return Line(wording, {"act": act.in_words}).say(here.question.language)
