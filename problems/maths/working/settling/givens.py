""" "Do I need the 11?" """

from problems.language.phrases import NUMERAL
from problems.maths.working.drafts import shown
from problems.maths.working.position import Position
from problems.maths.working.queries import numerals
from problems.maths.working.settling.asked import Proposal
from problems.maths.working.settling.ruling import Ruling
from problems.maths.working.trail import Seen


def whether_it_is_used(proposal: Proposal, here: Position) -> Ruling | None:
    """A number is spare only if no step so much as mentions it."""
    cues, language, steps = proposal.cues, proposal.language, here.reading.steps
    is_ignored = proposal.has("ignoring_it")
    said = numerals(proposal.gist)
    rest = NUMERAL.sub("", proposal.less("using_it", "ignoring_it", "harmless")).strip(" $£€%")
    if rest or len(said) != 1 or not (is_ignored or cues.within("wanting_it", proposal.whole)):
        return None
    if here.question.bare or not steps or numerals(here.question.text).count(said[0]) != 1:
        return None
    number = NUMERAL.findall(proposal.gist)[0]
    if any(said[0] in numerals(language.decimals(shown(step.fact.left))) for step in steps if step.fact):
        return Ruling(not is_ignored, language.say("We do need the {number}.", number=number))
    if any(said[0] in numerals(Seen(step, language, is_behind=True).text) for step in steps):
        return None
    return Ruling(is_ignored, language.say("We can answer this one without the {number}.", number=number))
