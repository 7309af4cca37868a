"""How little sense a step would make to a child, though its arithmetic leads to the key."""

from math import isclose

from problems.maths.core import tree as t
from problems.maths.stories.plan import Link
from problems.maths.stories.prose import measures
from problems.maths.stories.quantities import FOREIGN, MONEY, TIME_UNITS, Role
from problems.maths.stories.story import Story
from problems.maths.stories.terms import LIKELY, POSSIBLE, UNSUPPORTED, Term

_SENSELESS, _TELLS_THE_ANSWER = 4, 20  # As doubts.
_NEEDS_WORDS = (Link.GROUPS, Link.GROUPING, Link.SHARING, Link.AREA)


def is_unexplained(term: Term, story: Story) -> bool:
    """Any sum or share can be told as one. To say which number counts groups, we need the story's word for it."""
    if term.link not in _NEEDS_WORDS:
        return term.link is Link.UNNAMED
    a, b = term.parts
    if term.link is Link.GROUPING and ((b.per and b.per <= a.per) or (term.value < 1 and term.noun not in b.per)):
        return True
    units = measures(story.language)
    if term.link is Link.GROUPS and a.noun in units and a.noun not in b.per and b.per & units:
        return True
    if _has_half_a_rate(term, story):
        return True
    money, count = (b, a) if term.link is Link.GROUPS else (a, b)
    is_a_price = term.link in (Link.GROUPS, Link.SHARING) and money.noun == MONEY and not money.per & units
    is_counted = count.role is Role.AMOUNT and count.noun not in ("", FOREIGN, *units)
    return term.leap >= UNSUPPORTED and not (is_a_price and is_counted and _is_whole(count.value))


def awkwardness(step: Term, whole: Term, story: Story) -> float:
    """Of one step on the way to `whole`, as a doubt."""
    doubt = step.leap + UNSUPPORTED * is_unexplained(step, story)
    doubt += _SENSELESS * _joins_the_wrong_things(step, whole, story)
    doubt += POSSIBLE * (step.operation is step.parts[1].operation is t.Div and step.parts[1].link is not Link.CONVERT)
    doubt += UNSUPPORTED * _nets_the_changes_first(step)
    for part in (each for each in step.parts if each.is_implied):
        # The story's own amounts are easier to think of than the 1 of 1 - 2/5, or than the 60 of an hour.
        doubt += _SENSELESS if part.role is Role.SHARE else POSSIBLE * bool(part.per and step.link is not Link.CONVERT)
    if step.same == whole.same and step.used == whole.used:
        return doubt
    doubt += _TELLS_THE_ANSWER * isclose(step.value, whole.value) + _SENSELESS * story.splits_a_rate(step.used)
    doubt += UNSUPPORTED * _skips(step, whole, story)
    if step.operation in (t.Mul, t.Div):
        doubt += _raggedness(step, story) + POSSIBLE * (step.role is Role.SHARE) + LIKELY * bool(step.per)
    return doubt


def has_an_endless_step(term: Term, story: Story) -> bool:
    """As (5 ÷ 3 + 6) × 3 has. A story without fractions is not written to need one, unless it converts a unit."""
    if any(isinstance(each.number, t.Frac | t.Mixed) for each in story.quantities):
        return False
    added = (part for step in term.joins if step.operation in (t.Add, t.Sub) for part in step.parts)
    is_endless = any(part.link in _NEEDS_WORDS and not _is_whole(10_000 * part.value) for part in added)
    return is_endless and _is_whole(100 * term.value)


def _joins_the_wrong_things(step: Term, whole: Term, story: Story) -> bool:
    a, b = step.parts
    if step.link is Link.SHARING:
        return a.role is Role.SHARE and whole.role is not Role.SHARE
    if step.link is Link.GROUPS:
        rates = (each for each in story.quantities if not each.implied)
        is_a_period = b.given is not None and b.noun in TIME_UNITS and any(b.noun in each.per for each in rates)
        is_a_period |= b.given is not None and b.noun in ("days", "weeks") and a.noun not in TIME_UNITS
        return _has_half_a_rate(step, story) or (is_a_period and not b.per and step is not whole)
    if step.link is Link.AREA:  # Four panes side by side are no pane.
        return Link.GROUPS in (a.link, b.link)
    if step.link is Link.PART and a.per and b.role is Role.SHARE:  # 80% of the chairs is not 80% of each row.
        counts = (at for at, each in enumerate(story.quantities) if each.noun in a.per and not each.implied)
        return any(1 << at < b.used and whole.used & ~a.used & 1 << at for at in counts)
    return False


def _nets_the_changes_first(step: Term) -> bool:
    """12 + (38 - 7), where 38 came and then 7 went."""
    start, net = step.parts
    is_a_change = net.operation is t.Sub and net.link in (Link.CHANGE, Link.REST) and not start.used & net.used
    return step.operation is t.Add and is_a_change and start.used < net.used


def _has_half_a_rate(step: Term, story: Story) -> bool:
    return step.link is Link.GROUPS and story.lacks_a_count(step.parts[1].used) and story.lacks_a_count(step.used)


def _raggedness(step: Term, story: Story) -> float:
    """1 1/3 pencils make no sense, and 0.06 kg less than 60 g do."""
    if step.role is not Role.AMOUNT or _is_whole(step.value):
        return 0
    if step.noun in (MONEY, FOREIGN):
        return 0 if _is_whole(100 * step.value) else _SENSELESS
    if step.noun and step.noun not in measures(story.language):
        return _SENSELESS
    return POSSIBLE + LIKELY * (step.value < 1) if _is_whole(1000 * step.value) else _SENSELESS


def _skips(step: Term, whole: Term, story: Story) -> bool:
    """Whether the story tells a number that is needed between two that the step uses. Each number is a bit."""
    told = sum(
        1 << place
        for place, each in enumerate(story.quantities)
        if not (each.implied or each.optional or each.per or each.role is Role.PI)
    )
    used = step.used & told
    return bool(used and ((1 << used.bit_length()) - (used & -used)) & whole.used & told & ~used)


def _is_whole(value: float) -> bool:
    return isclose(value, round(value))
