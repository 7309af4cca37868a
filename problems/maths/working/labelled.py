"""Amounts that show how they were found: "5/8 don't walk", "6, 12, 18".

They are confirmed where they are true. We may have misread a label, so none is called wrong.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from problems.language.cues import Cues, sentences
from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.stories.prose import nouns_in
from problems.maths.stories.quantities import Role
from problems.maths.stories.sources import story_in
from problems.maths.working.claims import Amount
from problems.maths.working.drafts import Line, decimal
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import parts_of
from problems.maths.working.stepping import route_from
from problems.maths.working.story_claims import is_another_way, one_part_of_the_whole
from problems.maths.working.topic import Status
from problems.maths.working.uses import as_found

_A_RUN = 3  # numbers


def the_other_share(claim: Amount, here: Position) -> Assessment | None:
    """What is left of the whole, where the problem gives one share and asks about the other."""
    share, key, language = v.tree_of(claim.value), v.rational(here.question.key), here.question.language
    size = t.evaluate(share) if isinstance(share, t.Frac | t.Percent) else None
    if share is None or not size or 1 - size not in here.givens or size in here.givens:
        return None
    whole = next((given for given in here.givens if given and given * size == key), None)
    cues = Cues(language, "working")
    telling = (
        (sentence, tree)
        for sentence in sentences(here.question.text)
        for found in stretches(sentence, language)
        if (tree := v.tree_of(found.value)) and t.evaluate(tree) == 1 - size
    )
    sentence, given = next(telling, ("", None))
    if whole is None or given is None or cues.within("the_rest", claim.clause) == cues.within("the_rest", sentence):
        return None
    fact = t.Equation(t.Sub(t.Percent(t.number(100)) if isinstance(share, t.Percent) else t.number(1), given), share)
    state = here.state.writing(fact)
    onward = state.at(t.Mul(share, decimal(whole)))
    return Assessment(claim.text, Status.RIGHT, onward if route_from(here.reading, onward) else state, fact)


def share_of(claim: Amount, here: Position) -> Assessment | None:
    """ "Dad ate 9", where Dad eats 1/4 of the 36, though our own route adds the shares first."""
    plan, said, language = here.reading.story, v.tree_of(claim.value), here.question.language
    story = story_in(here.question) if plan and said and t.is_literal(said) else None
    if story is None or said is None:
        return None
    spoken_of, told = nouns_in(claim.clause, language), [each.words for each in story.quantities]
    for at, share in enumerate(story.quantities):
        # The words that it brings into the story, less those that the question or a later amount makes general.
        its_own = share.words.difference(*told[:at], story.wanted.words & frozenset().union(*told[at + 1 :]))
        for whole in story.quantities if share.role is Role.SHARE and spoken_of & its_own else ():
            fact = t.Equation(t.Mul(share.number, whole.number), said)
            if t.evaluate(fact.left) == t.evaluate(said) and is_another_way(fact, here):
                return as_found(claim.text, fact, here)
    return None


def one_part(claim: Amount, here: Position) -> Assessment | None:
    """ "1 part is 9", of a bar that is cut as the story's fraction is."""
    said, cues = v.tree_of(claim.value), Cues(here.question.language, "working")
    fact = (
        one_part_of_the_whole(None, said, here)
        if said and cues.ends("one_part_is", claim.outline[: claim.at])
        else None
    )
    if fact is None or t.evaluate(fact.left) != t.evaluate(fact.right):
        return None
    return as_found(claim.text, fact, here)


def counting_by(message: str, numbers: Sequence[t.Node], here: Position) -> Assessment | None:
    """ "6, 12, 18, 24", where the problem divides by 6 or has groups of it. They may count on from a given, or down."""
    sizes = [t.evaluate(number) or Fraction(0) for number in numbers]
    jumps = {after - before for before, after in pairwise(sizes)}
    jump = abs(jumps.pop()) if len(sizes) >= _A_RUN and len(jumps) == 1 else Fraction(0)
    if not jump or all((sizes[0] - (start or 0)) % jump for start in (0, *here.givens)):
        return None
    whole = here.reading.story.whole if here.reading.story else here.line
    factors = (
        t.children(part)[isinstance(part, t.Div) :] for part in parts_of(whole) if isinstance(part, t.Mul | t.Div)
    )
    if jump == 1 and _counts_on(sizes, here.line):
        return Assessment(message, Status.RIGHT, here.state, remark=Line(_("Yes, you can count it out."), {}))
    if not any(jump / lots in map(t.evaluate, each) for each in factors for lots in (1, 10, 100)):
        return None
    remark = Line(_("Yes, you can count in jumps of {size}."), {"size": jump})
    return Assessment(message, Status.RIGHT, here.state, remark=remark)


def _counts_on(sizes: list[Fraction], line: t.Node | None) -> bool:
    """From the first number of a sum or a difference towards its result, and not past it."""
    start, end = (t.evaluate(line.left), t.evaluate(line)) if isinstance(line, t.Add | t.Sub) else (None, None)
    if start is None or end is None or (end - start) * (sizes[1] - sizes[0]) <= 0:
        return False
    return abs(sizes[0] - start) <= 1 and abs(sizes[-1] - start) <= abs(end - start)
