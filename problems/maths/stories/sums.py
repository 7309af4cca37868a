"""When the words support adding two amounts, or taking one from the other."""

from collections.abc import Iterator

from problems.maths.core import tree as t
from problems.maths.stories.plan import Link
from problems.maths.stories.prose import kinds, measures
from problems.maths.stories.quantities import SOMETHING, Moment, Role
from problems.maths.stories.story import Asks, Story
from problems.maths.stories.terms import CONTRADICTED, LIKELY, MIXED, POSSIBLE, UNSUPPORTED, Operation, Term, joined

_WHOLES = (Moment.TOTAL, Moment.GOAL)
_A_TIE = 0.01
_YEARS = range(1000, 2100)


def same_kind(a: Term, b: Term, story: Story) -> float | None:
    """The doubt that the two can be added or compared. None for dollars and pencils, or feet and inches."""
    if a.addends & b.addends or any(each.is_implied and each.per for each in (a, b)):
        return None
    doubt = (
        0
        if a.per == b.per or Role.AMOUNT is not b.role
        else POSSIBLE
        if a.per and b.per
        else UNSUPPORTED
        if (a.per | b.per) - {SOMETHING}
        else LIKELY
    )
    if any(each.given and each.given.partner is not None for each in (a, b)):
        doubt += UNSUPPORTED
    if a.noun in b.per or b.noun in a.per:
        return None
    if a.noun == b.noun or _sits_in(a, b, story) or _sits_in(b, a, story):
        return doubt
    units = measures(story.language)
    if not (a.noun and b.noun):
        return doubt + (POSSIBLE if {a.noun, b.noun} & units else LIKELY)
    if a.noun in units or b.noun in units:
        return None
    wanted = story.wanted
    named = [each.noun in wanted.words for each in (a, b)]
    # The question speaks of both, or of neither: "how many fruits", of apples and pears.
    return doubt + (0 if all(named) else LIKELY if not any(named) or wanted.noun in a.words & b.words else UNSUPPORTED)


def _sits_in(people: Term, seats: Term, story: Story) -> bool:
    kind = kinds(story.language)
    return (kind.get(people.noun), kind.get(seats.noun)) == ("person", "seat") and Asks.REST in story.wanted.asks


def added(a: Term, b: Term, story: Story) -> Iterator[Term]:
    for before, after in ((a, b), (b, a)):
        if after.link is Link.CHANGE and after.parts[0] is before and _is_a_part_of(after.parts[1], before):
            yield _sum(t.Add, before, after, Link.COMBINE, 0 if Asks.TOTAL in story.wanted.asks else POSSIBLE, story)
    mismatch = same_kind(a, b, story)
    if mismatch is None:
        return
    for base, rise in ((a, b), (b, a)):
        if _is_a_part_of(rise, base) and rise.flow > 0 and Asks.START not in story.wanted.asks:
            term = _sum(t.Add, base, rise, Link.CHANGE, mismatch, story)
            term.flow = base.flow
            yield term
            return
    if abs(a.flow) > abs(b.flow) or (a.flow == b.flow and a.used > b.used) or a.flow < 0 < b.flow:
        a, b = b, a
    link, doubt = _why_add(a, b, story)
    term = _sum(t.Add, a, b, link, doubt + mismatch, story)
    term.flow = a.flow if a.flow == b.flow else 0
    yield term


def subtracted(a: Term, b: Term, story: Story) -> Iterator[Term]:
    mismatch = same_kind(a, b, story)
    is_with_its_rest = any(rest.link is Link.REST and rest.parts[1] is part for part, rest in ((a, b), (b, a)))
    if is_with_its_rest and Asks.DIFFERENCE in story.wanted.asks and Asks.MISSING not in story.wanted.asks:
        yield _sum(t.Sub, a, b, Link.DIFFERENCE, 0, story)
    elif mismatch is not None:
        link, doubt = _why_subtract(a, b, story)
        term = _sum(t.Sub, a, b, link, doubt + mismatch, story)
        term.moment = a.moment if a.moment in _WHOLES or link is Link.UNDO else Moment.ANY
        term.bases += (b,) * (_is_a_part_of(b, a) and b.flow <= 0)
        yield term


def _is_a_part_of(part: Term, whole: Term) -> bool:
    return part.link is Link.PART and whole in part.parts


def _sum(operation: Operation, a: Term, b: Term, link: Link, doubt: float, story: Story) -> Term:
    term = joined(operation, a, b, link, doubt, a if a.noun else b)
    term.per = a.per & b.per
    # A story seldom takes away what is left.
    term.doubt += LIKELY * (operation is t.Sub and b.operation is t.Sub and b.link is Link.REST)
    # Of two orders that come to the same, the one in which things happened is taught.
    term.doubt += _A_TIE * bool(a.operation and b.flow and b.used.bit_length() < a.used.bit_length())
    if a.noun and b.noun and a.noun != b.noun:
        kind = kinds(story.language)
        are_compared = Asks.DIFFERENCE in story.wanted.asks and {a.noun, b.noun} <= story.wanted.words
        term.doubt += POSSIBLE * (are_compared and link is not Link.DIFFERENCE)
        is_alike = kind.get(a.noun, MIXED) == kind.get(b.noun) or _sits_in(b, a, story)
        term.noun, term.things = a.noun if is_alike else MIXED, ""
    elif not a.noun and b.noun not in measures(story.language):
        term.things = ""  # 46,210 and 815 births are no births.
    elif a.things != b.things:
        term.things = term.unqualified
    return term


def _is_a_year(term: Term) -> bool:
    return term.given is not None and term.noun in ("", "years") and int(term.value) in _YEARS


def _why_add(a: Term, b: Term, story: Story) -> tuple[Link, float]:
    """If only one is a gain or a loss, it is `b`."""
    asks = story.wanted.asks
    backwards = a.moment is Moment.END or Asks.START in asks
    if a.flow == b.flow:
        moments = {a.moment, b.moment}
        if moments == {Moment.START, Moment.END} or (len(moments) > 1 and Moment.TOTAL in moments):
            return Link.COMBINE, UNSUPPORTED
        unfit = POSSIBLE if Moment.END in moments and len(moments) > 1 and Asks.START not in asks else 0
        return Link.COMBINE, max(unfit, 0 if Asks.TOTAL in asks or a.flow else LIKELY)
    if b.flow < 0:
        if backwards:
            return Link.UNDO, 0
        if a.holds(b) or b.holds(a) or Asks.END in asks:
            return Link.COMBINE, CONTRADICTED
        return Link.COMBINE, POSSIBLE if a.flow or not (story.wanted.flow or Asks.TOTAL in asks) else LIKELY
    if backwards or a.moment in _WHOLES:
        return Link.COMBINE, UNSUPPORTED
    return Link.CHANGE, 0


def _why_subtract(a: Term, b: Term, story: Story) -> tuple[Link, float]:
    asks, wanted = story.wanted.asks, story.wanted
    backwards = a.moment is Moment.END or Asks.START in asks
    compares = Asks.DIFFERENCE in asks and Asks.MISSING not in asks
    if b.used & a.used and a in b.bases and b.link is Link.PART:
        is_a_rise = b.flow > 0 and not asks & {Asks.END, Asks.MISSING} and "rest" not in story.says
        return Link.REST, CONTRADICTED if is_a_rise else 0
    if a.link is Link.WHOLE and a.parts[0] is b:
        return Link.REST, 0 if asks & {Asks.END, Asks.MISSING, Asks.REST} else POSSIBLE
    if a.link is b.link is Link.PART and a.parts[0] is b.parts[0] and not (compares or a.flow != b.flow):
        return Link.DIFFERENCE, UNSUPPORTED + POSSIBLE
    if b.given and b.given.returns and a.flow == -b.flow:
        return Link.REST, LIKELY
    if b.flow < 0 <= a.flow and not backwards:
        return Link.CHANGE, POSSIBLE if Asks.TOTAL in asks and Asks.END not in asks else 0
    if b.flow > 0 and backwards:
        return Link.UNDO, 0
    if "years" in (wanted.noun, *wanted.units) and all(map(_is_a_year, (a, b))):
        return Link.DIFFERENCE, 0
    if compares:
        return Link.DIFFERENCE, 0 if Asks.START not in asks else LIKELY
    if Asks.MISSING in asks or (a.moment in _WHOLES and b.moment is not a.moment):
        return Link.REST, 0
    if b.moment is Moment.TOTAL and a.moment is not Moment.TOTAL:
        return Link.REST, UNSUPPORTED
    if Moment.END in (a.moment, b.moment) and a.moment is not b.moment:
        if b.flow < 0 and backwards:
            return Link.DIFFERENCE, UNSUPPORTED + LIKELY
        return Link.DIFFERENCE, 0 if wanted.flow or not asks & {Asks.END, Asks.TOTAL} else LIKELY
    if wanted.flow and not (a.flow or b.flow) and a.noun == b.noun and Asks.TOTAL not in asks:
        return Link.DIFFERENCE, POSSIBLE  # How much was gained, from the amounts before and after.
    if b.flow > 0 >= a.flow and asks & {Asks.END, Asks.TOTAL}:
        return Link.REST, UNSUPPORTED + POSSIBLE
    if asks & {Asks.END, Asks.REST}:
        return Link.REST, LIKELY
    if "rest" in story.says:
        return Link.REST, POSSIBLE
    return Link.REST, UNSUPPORTED + (POSSIBLE if Asks.TOTAL in asks else 0)
