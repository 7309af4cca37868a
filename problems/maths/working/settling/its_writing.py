"""How the answer may be written: its form, its rounding and its unit."""

import re
from collections.abc import Callable
from fractions import Fraction

from problems.language.cues import words
from problems.language.pack import gettext_noop as _
from problems.language.phrases import table
from problems.maths.checking.forms import Form
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.working.position import Position
from problems.maths.working.settling.asked import Proposal
from problems.maths.working.settling.aspects import asks, set_beside
from problems.maths.working.settling.ruling import Ruling
from problems.maths.working.story_claims import whole_of

_IS_FINE = {True: _("You can write the answer that way."), False: _("This problem wants its answer in another form.")}
_FORMS: dict[str, Callable[[Fraction], t.Node | None]] = {
    "improper": lambda size: t.number(size) if abs(size) > 1 else None,
    "mixed": lambda size: t.mixed(size) if abs(size) > 1 else None,
    "fraction": t.number,
    "decimal": lambda size: t.number(size, decimal=True) if t.decimal_places(size) else None,
}


def about_its_writing(proposal: Proposal, here: Position) -> Ruling | None:
    ways = (_its_form, _its_rounding, _its_unit)
    return next(filter(None, (way(proposal, here) for way in ways)), None)


def _its_form(proposal: Proposal, here: Position) -> Ruling | None:
    size = v.rational(here.question.key)
    if size is None or size.denominator == 1 or not (proposal.asks_permission or proposal.has("written_so")):
        return None
    written = next((write(size) for name, write in _FORMS.items() if asks(name, proposal, here)), None)
    return set_beside(True, here.answers(written), _IS_FINE, here) if written else None


def _its_rounding(proposal: Proposal, here: Position) -> Ruling | None:
    question, say = here.question, here.question.language.say
    if asks("simplifying", proposal, here) and Form.SIMPLEST in question.forms:
        return Ruling(True, say("This problem wants its answer in simplest form."))
    if not asks("rounding", proposal, here):
        return None
    if Form.ROUNDED in question.forms:
        return Ruling(True, say("The problem says how to round. Do that last, once you have worked it out."))
    whole = (here.reading.line if question.bare else whole_of(here)) if here.reading.steps else None
    is_exact = whole is not None and t.evaluate(whole) == v.rational(question.key) is not None
    if not is_exact or any("round" in step.rule for step in here.reading.steps):
        return None
    return Ruling(False, say("The answer comes out exactly, so there is nothing to round."))


def _its_unit(proposal: Proposal, here: Position) -> Ruling | None:
    key, language = v.content(here.question.key), proposal.language
    unit = (key.unit or here.question.instructions.unit()) if isinstance(key, v.Number) else None
    if unit is None or re.search(r"(?<![a-z])\d", proposal.gist):
        return None
    names = table(here.question.instructions.language, "units", "names")
    called = (word for word in reversed(words(here.question.text)) if len(word) > 2 and names.get(word) == unit.symbol)
    told = language.say("The answer is measured in {unit}.", unit=next(called, unit.symbol))
    powers = {name: power for name, power in (("power_two", 2), ("power_three", 3)) if proposal.has(name)}
    if proposal.has("units") and not proposal.less("units", "the_answer", *powers):
        return Ruling(all([power] == [each for _, each in unit.dimension] for power in powers.values()), told)
    measure = f"1 {proposal.less('the_answer', 'units')}"
    said = next((each.value for each in stretches(measure, language) if each.text == measure), None)
    may_mean_a_result = here.state.results and not proposal.has("names_the_answer")
    if not isinstance(said, v.Number) or said.unit is None or may_mean_a_result:
        return None
    return Ruling(None if said.unit != unit and said.unit.dimension == unit.dimension else said.unit == unit, told)
