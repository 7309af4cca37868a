"""Whether a term is what the question asks for, and whether it leaves out a number that is needed."""

from problems.maths.core import tree as t
from problems.maths.stories.plan import Ending, Link
from problems.maths.stories.prose import kinds, measures
from problems.maths.stories.quantities import MONEY, Moment, Role
from problems.maths.stories.story import Asks, Story
from problems.maths.stories.terms import CONTRADICTED, LIKELY, MIXED, POSSIBLE, UNSUPPORTED, Term

_SELDOM = 1.1  # The doubt that a short story has a spare number of the very thing that it asks about.


def misfit(term: Term, ending: Ending | None, story: Story) -> float:
    """The doubt that this is the kind of thing that the question asks for."""
    wanted, asks = story.wanted, story.wanted.asks
    noun = term.parts[0].noun if ending in (Ending.REMAINDER, Ending.SHORTFALL) else term.noun
    doubt = _other_noun(noun, term, story) - (LIKELY if ending else 0)
    used = (each for place, each in enumerate(story.quantities) if term.used >> place & 1)
    if not asks & {Asks.DIFFERENCE, Asks.TIMES} and not term.bases and term.link in (Link.CHANGE, Link.COMBINE):
        doubt += UNSUPPORTED * any(each.noun == wanted.noun and _is_another_sort(each.things, story) for each in used)
    is_gap = term.role in (Role.MORE, Role.FEWER)
    if asks & {Asks.DIFFERENCE, Asks.MISSING} and not (is_gap or ending or Asks.TIMES in asks or _subtracts(term)):
        doubt += UNSUPPORTED + LIKELY
    if term.link is Link.DIFFERENCE and wanted.sides:
        doubt += _other_sides(term, story)
    if asks & {Asks.TIMES, Asks.PERCENT, Asks.FRACTION} and term.link is not Link.RATIO and term.role is not Role.SHARE:
        doubt += UNSUPPORTED
    if term.link in (Link.COMPARE, Link.COMPARE_BACK) and Asks.TOTAL in asks:
        doubt += UNSUPPORTED
    if term.link is Link.COMBINE and any(part.bases for part in term.parts) and not asks & {Asks.TOTAL, Asks.END}:
        doubt += LIKELY
    if term.link is Link.PART and (Asks.REST in asks or (term.flow and asks & {Asks.END, Asks.PRICE})):
        doubt += UNSUPPORTED
    if term.link is Link.REST and term.parts[1].link is Link.PART and not asks & {Asks.REST, Asks.END, Asks.MISSING}:
        doubt += LIKELY
    if term.role is Role.SHARE and Asks.END in asks and not _subtracts(term):
        doubt += UNSUPPORTED
    if term.role is Role.SHARE and wanted.noun:
        doubt += POSSIBLE
    if asks & {Asks.EACH, Asks.AVERAGE} and not term.per and term.link is not Link.AVERAGE:
        doubt += POSSIBLE
    if term.link is Link.SHARING and not asks & {Asks.EACH, Asks.AVERAGE} and not ending:
        doubt += POSSIBLE
    return doubt


def _other_sides(term: Term, story: Story) -> float:
    """In "how many more cats than dogs", each side is made of numbers that its own words speak of."""
    first, second = story.wanted.sides
    marks = (first - second, second - first)

    def unmarked(part: Term, mark: frozenset[str]) -> int:
        if part.link in (Link.COMBINE, Link.CHANGE, Link.REST):
            return sum(unmarked(each, mark) for each in part.parts[: 1 if part.link is Link.CHANGE else 2])
        return bool(mark) and not part.words & mark

    return POSSIBLE * min(sum(map(unmarked, term.parts, order)) for order in (marks, marks[::-1]))


def _subtracts(term: Term) -> bool:
    return term.operation is t.Sub or any(map(_subtracts, term.parts))


def _other_noun(noun: str, term: Term, story: Story) -> float:
    wanted, kind, units = story.wanted, kinds(story.language), measures(story.language)
    if not wanted.noun and wanted.units and noun and term.link is not Link.RATIO:
        return 0 if noun in wanted.units else POSSIBLE if MONEY in wanted.units else UNSUPPORTED
    if not wanted.noun or noun == wanted.noun or kind.get(noun, noun) == kind.get(wanted.noun):
        return 0
    is_counted = any(wanted.noun in (each.noun, *each.per) for each in story.quantities)
    if not noun:
        return 0 if term.link is Link.RATIO else LIKELY
    if noun == MIXED:
        return POSSIBLE if is_counted and Asks.DIFFERENCE not in wanted.asks else 0
    if noun in units and wanted.noun in units:
        return CONTRADICTED
    if noun in wanted.words and Asks.DIFFERENCE in wanted.asks:
        return 0
    return UNSUPPORTED if is_counted or wanted.noun in units else LIKELY


def _is_another_sort(things: str, story: Story) -> bool:
    """Salty cookies, where the story also has the sweet cookies that it asks about."""
    wanted = story.wanted.things
    is_told = " " in wanted and any(each.things == wanted for each in story.quantities)
    return is_told and " " in things and things != wanted


def left_out(mask: int, leaves: list[Term], story: Story) -> float:
    """The doubt that the numbers which are not in `mask` are not needed."""
    used = [leaf for leaf in leaves if leaf.used & mask]
    unused = [leaf for leaf in leaves if not leaf.used & mask]
    return sum(is_needed(leaf, used, story) for leaf in unused)


def is_needed(leaf: Term, used: list[Term], story: Story) -> float:
    wanted = story.wanted
    if leaf.given is None or leaf.given.optional or leaf.given.implied:
        return 0
    if any(each.value == leaf.value and each.noun in (leaf.noun, "") for each in used):
        return LIKELY
    is_on_the_bill = leaf.noun == MONEY and "fee" in story.says
    if leaf.role in (Role.TIMES, Role.SHARE, Role.PI) or leaf.given.clause in wanted.text or is_on_the_bill:
        return UNSUPPORTED + LIKELY
    if leaf.noun == MONEY and MONEY in wanted.units and not any(each.noun in wanted.units for each in used):
        return UNSUPPORTED + LIKELY  # Nothing else that they use could tell "how much".
    if leaf.noun == wanted.noun and _is_another_sort(leaf.things, story):
        return 0
    is_same_thing = leaf.noun in (wanted.noun, "") and not leaf.per
    if leaf.flow and is_same_thing and Asks.END in wanted.asks and all(each.moment is not Moment.END for each in used):
        return UNSUPPORTED + LIKELY  # What there is in the end depends on every change.
    nouns = {wanted.noun, *(noun for each in used for noun in (each.noun, *each.per))}
    if kinds(story.language).get(leaf.noun) in {each.noun for each in used if each.per}:
        return _SELDOM  # The adults, where a bus holds so many people.
    # The question picks out others: "on Monday", where this one was on Tuesday.
    picks = [bool((each.words & wanted.words) - leaf.words) for each in used]
    is_apart = bool(leaf.words - wanted.words - frozenset.intersection(*(each.words for each in used)))
    if leaf.noun and leaf.noun not in nouns and not leaf.per & nouns:
        return LIKELY if any(picks) and leaf.noun not in wanted.words else POSSIBLE
    if all(picks):
        return LIKELY
    return POSSIBLE if any(picks) and is_apart else _SELDOM if is_apart and len(used) < 3 else UNSUPPORTED
