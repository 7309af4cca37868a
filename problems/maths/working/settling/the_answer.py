"""What the answer will be like, and how it may be written. Its size is set only beside the problem's own numbers."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from problems.language.cues import words
from problems.language.pack import gettext_noop as _
from problems.language.phrases import table
from problems.language.stems import stem
from problems.maths.checking.forms import Form, size_of
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.content import content_words, last_question, without_maths
from problems.maths.working.drafts import shown
from problems.maths.working.position import Position
from problems.maths.working.settling.asked import Proposal
from problems.maths.working.settling.ruling import About, Ruling
from problems.maths.working.statement import statement_of
from problems.maths.working.story_claims import whole_of

_SIZES = {True: _("The answer will be more than {number}."), False: _("The answer will be less than {number}.")}
_SIGNS = {True: _("The answer will be positive."), False: _("The answer will be negative.")}
_IS_WHOLE = {True: _("The answer will be a whole number."), False: _("The answer will not be a whole number.")}
_IS_EXACT = {True: _("It divides exactly, with nothing left over."), False: _("It does not divide exactly.")}
_ARE_TWO = {True: _("This one has two answers."), False: _("This one has just one answer.")}
_IS_FINE = {True: _("You can write the answer that way."), False: _("This problem wants its answer in another form.")}
_FORMS: dict[str, Callable[[Fraction], t.Node | None]] = {
    "improper": lambda size: t.number(size) if abs(size) > 1 else None,
    "mixed": lambda size: t.mixed(size) if size > 1 else None,
    "fraction": t.number,
    "decimal": lambda size: t.number(size, decimal=True) if t.decimal_places(size) else None,
}


def about_the_answer(proposal: Proposal, here: Position) -> Ruling | None:
    question = here.question
    if question.key_disputed or question.choices or question.is_one_of_many:
        return None
    ways = (_how_many, _its_sign, _its_size, _its_form, _whether_whole, _its_remainder, _its_rounding, _its_unit)
    ruling = next(filter(None, (way(proposal, here) for way in ways)), None)
    return replace(ruling, about=About.IT) if ruling and not proposal.has("names_the_answer") else ruling


def _asks(name: str, proposal: Proposal, here: Position) -> bool:
    """Whether that is all that it asks, of the answer or of the thing that the problem asks for."""
    rest, language = proposal.less(name, "the_answer"), proposal.language
    its_name = content_words(last_question(here.question.text), language)
    return proposal.has(name) and not re.search(r"\d", rest) and {stem(w, language) for w in words(rest)} <= its_name


def _which(names: tuple[str, str], proposal: Proposal, here: Position) -> bool | None:
    """True for the first of two opposites, and False for the second."""
    return next((name == names[0] for name in names if _asks(name, proposal, here)), None)


def _set_beside(
    said: bool | None, truth: bool, wording: dict[bool, str], here: Position, **fields: str
) -> Ruling | None:
    return None if said is None else Ruling(said == truth, here.question.language.say(wording[truth], **fields))


def _size(here: Position) -> Fraction | None:
    key = v.content(here.question.key)
    return size_of(key.tree) if isinstance(key, v.Number) else None


def _how_many(proposal: Proposal, here: Position) -> Ruling | None:
    key, line = v.content(here.question.key), here.reading.line
    count = len(v.items_of(key)) if isinstance(key, v.Number | v.Several) else 0
    if count not in (1, 2) or not (isinstance(line, t.Equation) and len(t.variables(line)) == 1):
        return None
    return _set_beside(_which(("two_answers", "one_answer"), proposal, here), count == 2, _ARE_TWO, here)


def _its_sign(proposal: Proposal, here: Position) -> Ruling | None:
    size, is_plain = _size(here), Form.SCIENTIFIC not in here.question.forms  # There, "it" may be the exponent.
    return (
        _set_beside(_which(("positive", "negative"), proposal, here), size > 0, _SIGNS, here)
        if size and is_plain
        else None
    )


def _its_size(proposal: Proposal, here: Position) -> Ruling | None:
    size, language = _size(here), proposal.language
    named = stretches(proposal.gist, language)
    if size is None or len(named) > proposal.has("than"):
        return None
    given = _given(named[0], here) if named else None if proposal.has("than") else _one_to_compare(proposal, here)
    other = v.rational(given.value) if given else None
    if given is None or other is None or other == size:
        return None
    bare = replace(proposal, said=proposal.cues.without("than", without_maths(proposal.gist, language)))
    return _set_beside(_which(("more", "less"), bare, here), size > other, _SIZES, here, number=given.text)


def _given(said: Stretch, here: Position) -> Stretch | None:
    """The problem's own number, unless it is in another unit than the answer."""
    key, size = v.content(here.question.key), v.rational(said.value)
    unit = (key.unit if isinstance(key, v.Number) else None) or here.question.instructions.unit()
    amounts = statement_of(here.question).amounts
    if here.question.bare:
        return said if size in here.givens | {1} and not here.question.counts_percent else None
    is_percent = here.question.key_text.endswith("%") or here.question.counts_percent
    same = (each for each in amounts if isinstance(each.value, v.Number) and v.rational(each.value) == size)
    units = {each.value.unit: each for each in same if isinstance(each.value, v.Number)}
    if unit is None:
        return None if is_percent or not units else replace(said, text=shown(v.rational(said.value) or 0))
    return units.get(unit) or units.get(None)


def _one_to_compare(proposal: Proposal, here: Position) -> Stretch | None:
    """The number that a product or a quotient starts from, or the only one that counts what they name."""
    line, language = here.reading.line, proposal.language
    amounts = statement_of(here.question).amounts
    if here.question.bare:
        if isinstance(line, t.Mul | t.Div) and all(map(t.is_literal, t.children(line))):
            return next(iter(stretches(shown(line.left), language)), None)
        return None
    things = content_words(proposal.less("more", "less", "the_answer"), language)
    counting = [
        each for each in amounts if things & content_words(f"{each.text} {''.join(each.after.split()[:1])}", language)
    ]
    return _given(counting[0], here) if len(counting) == 1 else None


def _its_form(proposal: Proposal, here: Position) -> Ruling | None:
    size = v.rational(here.question.key)
    name = next((name for name in _FORMS if _asks(name, proposal, here)), None)
    if (
        size is None
        or size.denominator == 1
        or name is None
        or not (proposal.asks_permission or proposal.has("written_so"))
    ):
        return None
    written = _FORMS[name](size)
    return _set_beside(True, here.answers(written), _IS_FINE, here) if written else None


def _whether_whole(proposal: Proposal, here: Position) -> Ruling | None:
    size, said = _size(here), _which(("whole", "decimal"), proposal, here)
    is_a_fraction = isinstance(v.unsigned_tree(here.question.key), t.Frac | t.Mixed | t.Percent)
    if said is None and _asks("fraction", proposal, here) and size and (is_a_fraction or size.denominator == 1):
        said = False
    elif size is None or (said is False and is_a_fraction) or here.question.key_text.endswith("%"):
        return None
    return _set_beside(said, size.denominator == 1, _IS_WHOLE, here)


def _its_remainder(proposal: Proposal, here: Position) -> Ruling | None:
    if not _asks("remainder", proposal, here) or not here.reading.steps:
        return None
    whole = here.reading.line if here.question.bare else whole_of(here)
    sizes = [t.evaluate(side) for side in (whole, *t.children(whole))] if isinstance(whole, t.Div) else [None]
    if sizes[0] is None or any(size is None or size.denominator > 1 for size in sizes[1:]):
        return None
    return _set_beside(False, sizes[0].denominator == 1, _IS_EXACT, here)


def _its_rounding(proposal: Proposal, here: Position) -> Ruling | None:
    question, say = here.question, here.question.language.say
    if _asks("simplifying", proposal, here) and Form.SIMPLEST in question.forms:
        return Ruling(True, say("This problem wants its answer in simplest form."))
    if not _asks("rounding", proposal, here):
        return None
    if Form.ROUNDED in question.forms:
        return Ruling(True, say("The problem says how to round. Do that last, once you have worked it out."))
    whole = (here.reading.line if question.bare else whole_of(here)) if here.reading.steps else None
    is_exact = whole is not None and t.evaluate(whole) == v.rational(question.key) is not None
    is_an_estimate = any("round" in step.rule for step in here.reading.steps)
    return (
        Ruling(False, say("The answer comes out exactly, so there is nothing to round."))
        if is_exact and not is_an_estimate
        else None
    )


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
