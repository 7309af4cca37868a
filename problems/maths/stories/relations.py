"""The ways in which two quantities give a third, and how far the story's words support each."""

from collections.abc import Iterator

from problems.maths.core import tree as t
from problems.maths.stories import shapes
from problems.maths.stories.plan import Link
from problems.maths.stories.prose import kinds, measures
from problems.maths.stories.quantities import MONEY, SOMETHING, TIME_UNITS, Moment, Role
from problems.maths.stories.story import Asks, Story
from problems.maths.stories.sums import added, same_kind, subtracted
from problems.maths.stories.terms import (
    CONTRADICTED,
    LIKELY,
    MIXED,
    POSSIBLE,
    UNSUPPORTED,
    Operation,
    Term,
    are_beside,
    joined,
)

_DIFFERENCES = (Role.MORE, Role.FEWER)
_UNSAID = 2.4  # The doubt in an operation that no relation accounts for.


def relations(a: Term, b: Term, story: Story) -> Iterator[Term]:
    """Whatever can be made of the two, in either order."""
    # A difference that is asked for comes last.
    is_early = Asks.DIFFERENCE in story.wanted.asks and Link.DIFFERENCE in (a.link, b.link)
    yield from shapes.of_two(a, b, story)
    for term in () if Role.PI in (a.role, b.role) else _by_roles(a, b, story):
        term.leap = term.doubt - a.doubt - b.doubt
        term.doubt += POSSIBLE * is_early
        yield term


def unnamed(operation: Operation, a: Term, b: Term) -> Term:
    """An operation that the words say nothing of."""
    like = b if not a.noun or (b.noun == MONEY and operation is not t.Div) else a
    term = joined(operation, a, b, Link.UNNAMED, _UNSAID, like)
    is_money = (a.noun == MONEY) != (b.noun == MONEY) and (operation is t.Mul or like is a)
    if not (is_money and like.noun == MONEY) and (operation in (t.Mul, t.Div) or a.noun != b.noun):
        term.noun, term.things = "", ""
    term.per = frozenset()
    term.role = a.role if a.role is b.role and a.role is not Role.PI else Role.AMOUNT
    return term


def _by_roles(a: Term, b: Term, story: Story) -> Iterator[Term]:
    if a.role is not Role.AMOUNT and b.role is Role.AMOUNT:
        a, b = b, a
    if a.role is not Role.AMOUNT:
        yield from _of_two_comparisons(a, b, story)
    elif b.role in _DIFFERENCES and a.is_implied and a.per:
        yield from _in_another_unit(b, a, story)
    elif b.role in _DIFFERENCES:
        yield from _compared(a, b, story)
    elif b.role is not Role.AMOUNT:
        yield from _scaled(a, b, story)
    else:
        yield from added(a, b, story)
        yield from _multiplied(a, b, story)
        for first, second in ((a, b), (b, a)):
            yield from subtracted(first, second, story)
            yield from _divided(first, second, story)


def _direction(base: Term, comparison: Term, story: Story) -> tuple[float, float]:
    """The doubt that `base` is what the comparison is made with, and the doubt that it is what is compared."""
    reference = comparison.given.reference if comparison.given else frozenset()
    if comparison.role is Role.SHARE and comparison.moment is Moment.END and base.operation is t.Sub:
        return 0, UNSUPPORTED  # "A third of the rest"
    if comparison.role is Role.SHARE and comparison.given and comparison.given.of_the_last:
        return (0 if comparison.follows(base) else CONTRADICTED), POSSIBLE
    if base.follows(comparison):
        return CONTRADICTED, 0
    if comparison.given and comparison.is_a_chance:
        return 0, POSSIBLE
    own = comparison.words - reference - {base.noun} - story.shared_words
    leaning = len(base.words & (reference - comparison.words))
    # In "she ran 3 more on Monday than on Friday", Friday's amount shares all but one of Monday's words.
    leaning -= 0 if leaning and base.given and not own <= base.words else len(base.words & own)
    if base.noun in comparison.words - reference and story.wanted.noun in reference - {base.noun}:
        leaning -= 1  # "4 times as many novels as comics", where the novels are known.
    # A comparison is made with one amount, unless it says "together" or "the rest".
    is_sum = base.operation in (t.Add, t.Sub) and len(base.addends) > 1
    of_a_sum = comparison.moment is Moment.TOTAL or (
        comparison.moment is not Moment.ANY and comparison.role is Role.SHARE
    )
    unfit = POSSIBLE if is_sum and not of_a_sum else 0
    if comparison.role is Role.SHARE and comparison.moment is Moment.END:
        unfit = POSSIBLE
    if comparison.role is Role.SHARE and base.link in (Link.GROUPS, Link.CONVERT):
        unfit = 0
    if leaning > 0:
        return unfit, CONTRADICTED
    # With nothing to go by, it is made with the amount that was told last.
    is_beside = are_beside(base, comparison)
    forward, backward = (
        (UNSUPPORTED, 0.0) if leaning < 0 and reference else (LIKELY if is_beside else POSSIBLE, UNSUPPORTED)
    )
    return forward + unfit, backward + unfit


def _as_compared(operation: Operation, base: Term, comparison: Term, link: Link, doubt: float) -> Term:
    term = joined(operation, base, comparison, link, doubt, base if base.noun or not comparison.noun else comparison)
    is_back = link in (Link.COMPARE_BACK, Link.WHOLE)
    reference = comparison.given.reference if comparison.given else frozenset()
    term.words = reference if is_back else comparison.words - (reference - {term.noun}) or comparison.words
    term.bases += (base,)
    term.addends = frozenset({term.used})
    term.doubt += POSSIBLE * (base.moment is Moment.TOTAL and comparison.role is not Role.SHARE)
    if (
        comparison.things
        and term.noun != MONEY
        and not is_back
        and (comparison.given or comparison.role in _DIFFERENCES)
    ):
        term.things = comparison.things
    elif not is_back or term.noun != MONEY:
        term.things = term.unqualified
    return term


def _compared(base: Term, by: Term, story: Story) -> Iterator[Term]:
    mismatch = same_kind(base, by, story)
    if mismatch is None:
        return
    mismatch += POSSIBLE * (
        bool(base.noun and by.noun)
        and base.noun != by.noun
        and base.noun not in (by.given.reference if by.given else ())
    )
    forward, backward = _direction(base, by, story)
    if _skips_a_multiple(base, by, story):
        forward += CONTRADICTED
    if base.flow and base.given and Asks.DIFFERENCE in story.wanted.asks:
        # "Al had 9 more than Bo, and lost 2": the gap itself changes.
        forward = backward = POSSIBLE
        gap = joined(t.Sub, by, base, Link.CHANGE, POSSIBLE, by), joined(t.Add, by, base, Link.CHANGE, POSSIBLE, by)
        for term in gap:
            term.role = by.role
            yield term
    onward, back = (t.Add, t.Sub) if by.role is Role.MORE else (t.Sub, t.Add)
    for operation, link, doubt in ((onward, Link.COMPARE, forward), (back, Link.COMPARE_BACK, backward)):
        term = _as_compared(operation, base, by, link, doubt + mismatch)
        term.flow = base.flow
        yield term


def _skips_a_multiple(base: Term, by: Term, story: Story) -> bool:
    """In "5 fewer than twice as many", it is the doubled amount that the 5 are taken from."""
    following = story.quantities[by.used.bit_length() :][:1]
    is_with_it = any(each.role is Role.TIMES and by.given and each.clause == by.given.clause for each in following)
    return is_with_it and not base.used & by.used << 1


def _in_another_unit(difference: Term, fact: Term, story: Story) -> Iterator[Term]:
    """ "18 cm shorter" is still a difference when it is in meters."""
    if difference.noun == fact.noun:
        term = _groups(difference, fact, min(fact.per), 0, story)
    elif difference.noun in fact.per:
        term = joined(t.Mul, difference, fact, Link.CONVERT, 0, fact)
    else:
        return
    term.role, term.per, term.words = difference.role, difference.per, difference.words
    yield term


def _scaled(base: Term, by: Term, story: Story) -> Iterator[Term]:
    if by.is_implied:
        return
    forward, backward = _direction(base, by, story)
    if by.role is Role.TIMES:
        for term in (
            _as_compared(t.Mul, base, by, Link.COMPARE, forward),
            _as_compared(t.Div, base, by, Link.COMPARE_BACK, backward),
        ):
            term.flow = base.flow
            yield term
        return
    is_comparison = by.given is not None and by.given.compares
    part = _as_compared(t.Mul, base, by, Link.PART, forward if is_comparison or forward < UNSUPPORTED else forward / 2)
    part.flow = by.flow
    part.doubt += UNSUPPORTED * (base.link is Link.PART and base.flow < 0 and by.flow < 0)  # It is already gone.
    yield part
    whole = backward if is_comparison else max(backward, POSSIBLE) + UNSUPPORTED * _is_of_a_known_whole(base, by, story)
    is_the_part = base.follows(by) or _is_what_was_left(base, by, story)
    yield _as_compared(t.Div, base, by, Link.WHOLE, 0 if is_the_part else whole)
    if "equal_shares" in story.says:
        sharing = joined(t.Div, by, base, Link.SHARING, POSSIBLE, by)
        sharing.role, sharing.per = Role.SHARE, frozenset({base.noun})
        yield sharing


def _is_of_a_known_whole(base: Term, share: Term, story: Story) -> bool:
    """No whole is still to be found from a part that was just taken, or once the story has begun with it."""
    first = story.quantities[0]
    is_told = first.role is Role.AMOUNT and not (first.flow or first.per or base.used & 1) and first.noun == base.noun
    return (base.link is Link.PART and base.flow < 0) or (is_told and share.flow < 0 and base.flow < 0)


def _is_what_was_left(base: Term, share: Term, story: Story) -> bool:
    """On the way back to the start, the amount so far is the share that was not spent."""
    is_kept = share.link is Link.REST and share.parts[0].is_implied and share.parts[1].flow < 0
    return is_kept and Asks.START in story.wanted.asks and (base.moment is Moment.END or base.link is Link.UNDO)


def _of_two_comparisons(a: Term, b: Term, story: Story) -> Iterator[Term]:
    asks = story.wanted.asks
    ways: list[tuple[Operation, Term, Term, Link, float]] = []
    if a.role in _DIFFERENCES and b.role in _DIFFERENCES and Asks.DIFFERENCE in asks:
        ways = [(t.Add, a, b, Link.COMBINE, LIKELY if a.role is b.role else POSSIBLE)]
        ways += [(t.Sub, *pair, Link.DIFFERENCE, POSSIBLE) for pair in ((a, b), (b, a))]
    elif a.role is b.role is Role.SHARE and (nested := _one_of_the_other(a, b)):
        ways = [(t.Mul, *nested, Link.PART, 0)]
    elif a.role is b.role is Role.SHARE:
        takes_away = bool(asks & {Asks.DIFFERENCE, Asks.END, Asks.MISSING}) or "rest" in story.says
        for first, second in ((a, b), (b, a)):
            if first.is_implied and second.flow >= 0:
                ways.append((t.Add, first, second, Link.GROWTH, LIKELY if second.flow else POSSIBLE))
            if not second.is_implied:
                link = Link.DIFFERENCE if Asks.DIFFERENCE in asks else Link.REST
                are_both_gone = first.flow < 0 and second.flow < 0 and link is Link.REST
                is_from_the_whole = first.is_implied or first.link is Link.REST
                is_likely = (takes_away and not are_both_gone) or (is_from_the_whole and second.is_a_chance)
                ways.append((t.Sub, first, second, link, LIKELY if is_likely else UNSUPPORTED))
        if not any(each.is_implied for each in (a, b)):
            ways += [(t.Add, a, b, Link.COMBINE, 0 if Asks.TOTAL in asks else LIKELY)]
            ways += [(t.Mul, a, b, Link.PART, UNSUPPORTED if story.wanted.noun else POSSIBLE)]
            ways += [(t.Div, *pair, Link.GROUPING, UNSUPPORTED) for pair in ((a, b), (b, a))]
    for operation, first, second, link, doubt in ways:
        term = joined(operation, first, second, link, doubt, first)
        term.role, term.things = first.role, "" if first.role is Role.SHARE else first.things
        term.flow = first.flow if link is Link.COMBINE and first.flow == second.flow else 0
        yield term


def _one_of_the_other(a: Term, b: Term) -> tuple[Term, Term] | None:
    """A share, and the share that it is of."""
    for whole, share in ((a, b), (b, a)):
        is_of_the_rest = share.moment is Moment.END and whole.link is Link.REST and whole.used & share.used >> 1
        if share.follows(whole) or (share.given and is_of_the_rest):
            return whole, share
    return None


def _counts(count: Term, rate: Term, story: Story) -> tuple[float, str]:
    """The doubt that `count` is of the things that each have `rate`, and which of its `per` those are."""
    if count.noun in rate.per:
        return LIKELY * count.is_implied, count.noun  # It is the count that is converted, if either may be.
    if rate.is_implied or count.is_implied or count.noun == MONEY or (count.noun and count.noun == rate.noun):
        return CONTRADICTED, ""
    if count.things in story.language.lexicon("stories")["occasions"].split(", ") and not rate.per:
        return LIKELY, ""  # "15 mL, 3 times a day"
    if count.noun in TIME_UNITS and count.per and not rate.per and rate.used << 1 & count.used:
        return LIKELY, ""  # "9 km, 5 days a week"
    kind = kinds(story.language)
    for per in sorted(rate.per):
        if (per in count.words and per not in count.per) or kind.get(per, per) == kind.get(count.noun):
            return LIKELY, per
    if count.noun == MIXED:
        return (POSSIBLE, min(rate.per)) if rate.per else (CONTRADICTED, "")
    if count.noun in rate.words and count.noun not in count.per:
        return (LIKELY if rate.per or rate.noun == MONEY else POSSIBLE), SOMETHING
    if SOMETHING in rate.per:
        return LIKELY, SOMETHING
    if rate.per & measures(story.language):
        return (UNSUPPORTED, min(rate.per)) if not count.noun else (CONTRADICTED, "")
    if rate.per:
        return (POSSIBLE if not count.noun else UNSUPPORTED), min(rate.per)
    return UNSUPPORTED + (LIKELY if "equal_shares" in story.says else POSSIBLE), ""


def _multiplied(a: Term, b: Term, story: Story) -> Iterator[Term]:
    for count, rate in ((a, b), (b, a)):
        doubt, per = _counts(count, rate, story)
        if rate.given and rate.given.partner is not None:
            doubt = 0 if count.used == 1 << rate.given.partner else doubt + UNSUPPORTED
        doubt += UNSUPPORTED * (rate.link is Link.SHARING and rate.parts[1].holds(count))
        if doubt >= CONTRADICTED:
            continue
        converts = rate.is_implied
        term = joined(t.Mul, count, rate, Link.CONVERT if converts else Link.GROUPS, doubt, rate)
        term.per = (rate.per - {per}) | count.per
        traded = -count.flow if rate.noun == MONEY != count.noun else count.flow
        term.flow = rate.flow or (0 if count.noun in TIME_UNITS and not converts else traded)
        term.moment = count.moment
        yield term


def _divided(a: Term, b: Term, story: Story) -> Iterator[Term]:
    asks, wanted = story.wanted.asks, story.wanted
    if a.is_implied and a.per:
        return
    if b.is_implied and b.per and b.per <= a.per:
        slower = joined(t.Div, a, b, Link.SHARING, LIKELY, a)  # So many in an hour, and how many in a minute.
        slower.per = (a.per - b.per) | {b.noun}
        yield slower
    kind = kinds(story.language)
    alike = a.noun == b.noun or kind.get(a.noun, a.noun) == kind.get(b.noun)
    converts = b.is_implied
    shares = "equal_shares" in story.says
    if alike and not b.per - a.per and asks & {Asks.TIMES, Asks.PERCENT, Asks.FRACTION}:
        # A share is seldom of what was taken away, or of what is left after that.
        is_of_a_change = (b.link is Link.CHANGE or b.flow < 0) and Asks.TIMES not in asks
        ratio = joined(t.Div, a, b, Link.RATIO, POSSIBLE * is_of_a_change, a)
        ratio.noun, ratio.things, ratio.per = "", "", frozenset()
        yield ratio
    elif b.per - a.per and (alike or not converts):
        doubt = 0 if alike else LIKELY if not (a.noun and b.noun) or b.noun in a.words else UNSUPPORTED
        doubt = CONTRADICTED if a.noun in b.per or (a.noun == MONEY) != (b.noun == MONEY) else doubt
        yield _groups(a, b, min(b.per - a.per), doubt, story)
    elif (alike or not b.noun) and wanted.noun != a.noun:
        yield _groups(
            a, b, wanted.noun, LIKELY if wanted.noun in b.words else POSSIBLE if shares else UNSUPPORTED, story
        )
    if not (alike and a.noun) and not b.per and not converts:
        together = a.given and b.given and a.given.clause == b.given.clause
        named = {kind.get(word, word) for word in wanted.words}
        for_each = Asks.EACH in asks or Asks.AVERAGE in asks
        doubt = 0 if for_each and kind.get(b.noun, b.noun) in named else LIKELY if together else UNSUPPORTED
        doubt = min(doubt, POSSIBLE) if for_each or (shares and "shared" in story.says) else doubt
        doubt += UNSUPPORTED * (
            bool(wanted.noun) and wanted.noun in b.words - a.words and a.noun not in (wanted.noun, MONEY) and for_each
        )
        doubt = min(doubt, LIKELY) if b.things == story.language.lexicon("stories")["parts_of_a_ratio"] else doubt
        doubt += CONTRADICTED * (b.noun in a.per) + UNSUPPORTED * (b.noun == MONEY) + POSSIBLE * bool(a.per)
        each = joined(t.Div, a, b, Link.SHARING, doubt, a)
        each.per, each.flow = a.per | {b.noun or SOMETHING}, a.flow
        yield each


def _groups(whole: Term, size: Term, noun: str, doubt: float, story: Story) -> Term:
    converts = size.is_implied
    term = joined(t.Div, whole, size, Link.CONVERT if converts else Link.GROUPING, doubt, whole)
    term.noun = "" if noun == SOMETHING else noun
    term.things = story.currency if noun == MONEY else story.word_for(noun, plural=True)
    term.moment = whole.moment if converts else Moment.ANY
    return term
