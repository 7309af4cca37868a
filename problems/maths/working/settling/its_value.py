"""What the answer will be like. Its size is set only beside the problem's own numbers."""

from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.checking.forms import Form
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.content import content_words, without_maths
from problems.maths.working.drafts import shown
from problems.maths.working.position import Position
from problems.maths.working.settling.asked import Proposal
from problems.maths.working.settling.aspects import asks, set_beside, size_of_key, which_of
from problems.maths.working.settling.ruling import Ruling
from problems.maths.working.statement import statement_of
from problems.maths.working.story_claims import whole_of

_SIZES = {True: _("The answer will be more than {number}."), False: _("The answer will be less than {number}.")}
_SIGNS = {True: _("The answer will be positive."), False: _("The answer will be negative.")}
_IS_WHOLE = {True: _("The answer will be a whole number."), False: _("The answer will not be a whole number.")}
_IS_EXACT = {True: _("It divides exactly, with nothing left over."), False: _("It does not divide exactly.")}
_ARE_TWO = {True: _("This one has two answers."), False: _("This one has just one answer.")}


def about_its_value(proposal: Proposal, here: Position) -> Ruling | None:
    ways = (_how_many, _its_sign, _its_size, _whether_whole, _its_remainder)
    return next(filter(None, (way(proposal, here) for way in ways)), None)


def _how_many(proposal: Proposal, here: Position) -> Ruling | None:
    key, line = v.content(here.question.key), here.reading.line
    count = len(v.items_of(key)) if isinstance(key, v.Number | v.Several) else 0
    if count not in (1, 2) or not (isinstance(line, t.Equation) and len(t.variables(line)) == 1):
        return None
    return set_beside(which_of(("two_answers", "one_answer"), proposal, here), count == 2, _ARE_TWO, here)


def _its_sign(proposal: Proposal, here: Position) -> Ruling | None:
    """In scientific notation, "it" may be the exponent."""
    size = size_of_key(here)
    if not size or Form.SCIENTIFIC in here.question.forms:
        return None
    return set_beside(which_of(("positive", "negative"), proposal, here), size > 0, _SIGNS, here)


def _its_size(proposal: Proposal, here: Position) -> Ruling | None:
    size, language = size_of_key(here), proposal.language
    named = stretches(proposal.gist, language)
    if size is None or len(named) > proposal.has("than"):
        return None
    given = _given(named[0], here) if named else None if proposal.has("than") else _one_to_compare(proposal, here)
    other = v.rational(given.value) if given else None
    if given is None or other is None or other == size:
        return None
    bare = replace(proposal, said=proposal.cues.without("than", without_maths(proposal.gist, language)))
    return set_beside(which_of(("more", "less"), bare, here), size > other, _SIZES, here, number=given.text)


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


def _whether_whole(proposal: Proposal, here: Position) -> Ruling | None:
    size, said = size_of_key(here), which_of(("whole", "decimal"), proposal, here)
    is_a_fraction = isinstance(v.unsigned_tree(here.question.key), t.Frac | t.Mixed | t.Percent)
    if said is None and asks("fraction", proposal, here) and size and (is_a_fraction or size.denominator == 1):
        said = False
    elif size is None or (said is False and is_a_fraction) or here.question.key_text.endswith("%"):
        return None
    return set_beside(said, size.denominator == 1, _IS_WHOLE, here)


def _its_remainder(proposal: Proposal, here: Position) -> Ruling | None:
    if not asks("remainder", proposal, here) or not here.reading.steps:
        return None
    whole = here.reading.line if here.question.bare else whole_of(here)
    sizes = [t.evaluate(side) for side in (whole, *t.children(whole))] if isinstance(whole, t.Div) else [None]
    if sizes[0] is None or any(size is None or size.denominator > 1 for size in sizes[1:]):
        return None
    return set_beside(False, sizes[0].denominator == 1, _IS_EXACT, here)
