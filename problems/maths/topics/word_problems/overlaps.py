"""Two groups that overlap: so many play chess, so many play soccer, and some play both or neither."""

from collections.abc import Iterator
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.counts import asked, counts_in
from problems.maths.working.drafts import Draft, Route, told
from problems.maths.working.statement import Statement
from problems.maths.working.sums import minus, plus, value_of, work_out
from problems.maths.working.topic import Kind, Task

_GROUPS = _("In a class of {a}, {b} play chess and {c} play soccer.")
_AT_LEAST_ONE = _("So {sum} = {answer} are in at least one group.")

# What the steps are for.
_REALLY_IN_A_GROUP = _(
    "Leaving out those in neither group shows how many are really in the groups, each counted once. "
    "We can compare this with the group sizes."
)
_THE_OVERLAP = _(
    "Anyone in both groups is counted one extra time in the {counted}. "
    "So the amount over {in_one} is exactly how many are in both."
)
_EACH_ONCE = _(
    "The {both} in both groups are counted once with each group. "
    "Taking them away one time leaves everyone counted just once."
)
_THE_OTHERS = _(
    "Everyone is either in a group or in neither, so taking those in a group from the {everyone} leaves the ones we "
    "want."
)


def _counted_together(first: t.Node, second: t.Node) -> Draft:
    question = _("One group has {first} and the other has {second}. What do you get if you add them?")
    reason = _("{sum} = {answer}, which counts anyone who is in both groups twice.")
    return work_out(plus(value_of(first), value_of(second)), question, reason, first=first, second=second).because(
        _(
            "Adding counts everyone who is in a group, but anyone in both gets counted two times. "
            "This links the group sizes to the overlap."
        )
    )


def _in_both(everyone: t.Node, first: t.Node, second: t.Node, neither: t.Node) -> Iterator[Route]:
    counted, in_one = value_of(t.Add(first, second)), value_of(t.Sub(everyone, neither))
    who = _("Of the {everyone}, {neither} are in neither group. How many are in at least one?")
    twice = _("Adding gave {counted}, not {in_one}, because it counts some twice. How many are in both groups?")
    yield told(
        [
            work_out(t.Sub(everyone, neither), who, _AT_LEAST_ONE, everyone=everyone, neither=neither).because(
                _REALLY_IN_A_GROUP
            ),
            _counted_together(first, second),
            work_out(
                minus(counted, in_one), twice, _("{sum} = {answer} are in both."), counted=counted, in_one=in_one
            ).because(_THE_OVERLAP),
        ]
    )


def _in_neither(everyone: t.Node, first: t.Node, second: t.Node, both: t.Node) -> Iterator[Route]:
    counted = value_of(t.Add(first, second))
    in_one = counted - value_of(both)
    once = _("That counts the {both} who are in both groups twice. How many are in at least one group?")
    rest = _("Of the {everyone}, {in_one} are in a group. How many are in neither?")
    reason = _("{sum} = {answer} are in neither.")
    yield told(
        [
            _counted_together(first, second),
            work_out(minus(counted, value_of(both)), once, _AT_LEAST_ONE, both=both).because(_EACH_ONCE),
            work_out(minus(value_of(everyone), in_one), rest, reason, everyone=everyone, in_one=in_one).because(
                _THE_OTHERS
            ),
        ]
    )


def _a_class(rng: Random, *, told_both: bool) -> tuple[t.Node, ...]:
    only_first, only_second, both, neither = rng.sample(range(3, 14), 4)
    sizes = only_first + only_second + both + neither, only_first + both, only_second + both
    return tuple(map(t.number, (*sizes, both if told_both else neither)))


BOTH = Kind(
    "in_both_groups",
    _in_both,
    (_GROUPS, _("{d} play neither. How many play both?")),
    line=lambda everyone, first, second, neither: t.Sub(t.Add(first, second), t.Group(t.Sub(everyone, neither))),
    variant=lambda rng, *_parts: _a_class(rng, told_both=False),
)
NEITHER = Kind(
    "in_neither_group",
    _in_neither,
    (_GROUPS, _("{d} play both. How many play neither?")),
    line=lambda everyone, first, second, both: t.Sub(everyone, t.Group(t.Sub(t.Add(first, second), both))),
    variant=lambda rng, *_parts: _a_class(rng, told_both=True),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if len(statement.amounts) != 4 or not statement.says("both", "neither"):
        return
    cues, counts = statement.cues, counts_in(statement)
    kind, given = (BOTH, "neither") if cues.within("both", asked(statement)) else (NEITHER, "both")
    named = [count for count in counts if cues.within(given, count.after)]
    others = [count for count in counts if count not in named]
    if len(named) == 1 and len(others) == 3:
        everyone = max(others, key=lambda count: count.size)
        groups = (count.number for count in others if count is not everyone)
        yield Task(kind, (everyone.number, *groups, named[0].number))
