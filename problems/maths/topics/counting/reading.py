"""Knowing a story of counting by its words. It must use each of its numbers, whose places the key bears out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations

from problems.language.cues import words
from problems.maths.core import tree as t
from problems.maths.topics.conversions.units import labels_in
from problems.maths.topics.counting import gaps, meetings, runs
from problems.maths.topics.counting.tally import Tally
from problems.maths.working.counts import Count, asked, counts_in
from problems.maths.working.drafts import Line
from problems.maths.working.staged import Labels, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

_ONE = Count(t.number(1))


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.says("about_counting") and statement.key):
        return
    counts = [count for count in counts_in(statement) if count.size != 2 or count.unit or _in_digits(count, statement)]
    for name, read in _FAMILIES.items():
        if statement.says(name):
            yield from read(statement, counts)


def _in_digits(count: Count, statement: Statement) -> bool:
    """A "two" in words is mostly of ends, corners or players."""
    return any(amount.literal == count.number for amount in statement.amounts)


def _in_a_row(statement: Statement, counts: list[Count]) -> Iterator[Task]:
    if statement.says("in_a_loop"):
        yield from _along(gaps.POSTS_IN_A_RING, counts)
        return
    tally = gaps.POSTS_BETWEEN if statement.says("no_ends") else gaps.POSTS
    yield from _along(gaps.POSTS_ON_BOTH_SIDES if statement.says("both_sides") else tally, counts)
    yield from _of_so_many(gaps.GAPS, counts, alone=statement.cues.within("gaps", asked(statement)))
    yield from _in_proportion(gaps.CHIMING_AGAIN, counts)


def _spaced_out(_statement: Statement, counts: list[Count]) -> Iterator[Task]:
    if len(counts) == 3 and _is_whole(counts[0]) and counts[1].unit and counts[1].unit == counts[2].unit:
        labels = labels_in(counts[1].unit, *"bcuw")
        yield gaps.WITH_GAPS_BETWEEN.task(*(count.number for count in counts), labels=labels)


def _cutting(statement: Statement, counts: list[Count]) -> Iterator[Task]:
    if statement.says("in_a_loop") or not statement.says("pieces"):
        return
    if statement.reads("so_many_cuts"):
        yield from _of_so_many(gaps.PIECES, counts)
    else:
        yield from _along(gaps.CUTS_ALONG, counts)
        yield from _of_so_many(gaps.CUTS, counts)
        yield from _in_proportion(gaps.CUTTING_AGAIN, counts)


def _joining(statement: Statement, counts: list[Count]) -> Iterator[Task]:
    if not statement.says("in_a_loop"):
        yield from _of_so_many(gaps.JOINS, counts)


def _climbing(statement: Statement, counts: list[Count]) -> Iterator[Task]:
    """Unless the story names the floor that it starts on, that is floor 1."""
    counts = [count for count in (*counts, *_spelled_places(statement)) if count.size != 1]
    floors = [count for count in counts if _is_whole(count) and not statement.cues.starts("stairs", count.after)]
    others = [count for count in counts if count not in floors]
    floors.sort(key=lambda count: count.size)
    if len(floors) in (1, 2) and len(others) == 1:
        yield from _used(gaps.FLIGHTS, [_ONE, *floors][-2:], others)
    if len(floors) == 2 and len(others) == 1:
        yield from _again(gaps.CLIMBING_AGAIN, floors, others[0])


def _numbered(statement: Statement, counts: list[Count]) -> Iterator[Task]:
    if not all(map(_is_whole, counts[:2])) or len(counts) < 2:
        return
    if statement.says("starts_at") and statement.cues.within("ending", asked(statement)):
        yield from (runs.END_OF_A_RUN.itself.task(a.number, b.number) for a, b in permutations(counts[:2]))
    for at, (first, last) in enumerate(pairwise(counts)):
        if _is_whole(first) and _is_whole(last) and first.size < last.size and last.follows:
            tally = runs.INSIDE_A_RUN if statement.reads("strictly_between") else runs.RUN
            yield from _used(tally, [first, last], [*counts[:at], *counts[at + 2 :]], may_share=False)


def _in_a_line(statement: Statement, counts: list[Count]) -> Iterator[Task]:
    ordinals = [each.literal for each in statement.amounts if statement.cues.starts("ordinal", each.text + each.after)]
    ordinals += [count.number for count in counts if statement.cues.ends("a_place", count.before)]
    places = [count for count in counts if count.number in ordinals and _is_whole(count)]
    others = [count for count in counts if count not in places]
    places += _spelled_places(statement)
    if statement.says("from_each_end") and len(places) == 1:
        places *= 2
    if len(places) == 2 and statement.cues.within("between", asked(statement)):
        yield from _used(runs.INSIDE_A_RUN, sorted(places, key=lambda count: count.size), others, may_share=False)
    elif len(places) == 2 and statement.says("from_an_end"):
        yield from _used(runs.FROM_BOTH_ENDS, places, others, may_share=False)
    elif len(places) == len(others) == 1 and _is_whole(others[0]) and statement.says("from_an_end"):
        yield runs.FROM_THE_OTHER_END.itself.task(places[0].number, others[0].number)
    elif not places and statement.says("ahead", "behind") and len(others) > 1 and all(map(_is_whole, others[:2])):
        yield from _used(runs.AHEAD_AND_BEHIND, others[:2], others[2:], may_share=False)


def _pairing(statement: Statement, counts: list[Count]) -> Iterator[Task]:
    if statement.says("both_ways"):
        # No amounts are counted in a story that says "twice".
        counts = counts or [Count(each) for each in statement.numbers_spelled_or_not if (t.evaluate(each) or 0) > 2]
        yield from _of_so_many(meetings.PAIRS_BOTH_WAYS, counts, may_share=False)
    else:
        yield from _of_so_many(meetings.PAIRS, counts, may_share=False)


def _knocking_out(_statement: Statement, counts: list[Count]) -> Iterator[Task]:
    return _of_so_many(meetings.KNOCKOUT, counts, may_share=False)


_FAMILIES = {
    "joining": _joining,
    "cutting": _cutting,
    "in_a_row": _in_a_row,
    "between": _spaced_out,
    "climbing": _climbing,
    "numbered": _numbered,
    "in_a_line": _in_a_line,
    "pairing": _pairing,
    "knocking_out": _knocking_out,
}


def _along(tally: Tally, counts: Sequence[Count]) -> Iterator[Task]:
    """A length, and a shorter one that goes into it exactly."""
    for length, part in permutations(counts, 2):
        if length.unit and length.unit == part.unit and length.size > part.size and not length.size % part.size:
            others = [count for count in counts if count is not length and count is not part]
            yield from _used(tally, [length, part], others, may_share=False)


def _of_so_many(tally: Tally, counts: Sequence[Count], *, alone: bool = True, may_share: bool = True) -> Iterator[Task]:
    for things in counts if alone or len(counts) > 1 else ():
        if _is_whole(things) and things.size > 2:
            others = [count for count in counts if count is not things]
            yield from _used(tally, [things], others, may_share=may_share)


def _used(tally: Tally, parts: Sequence[Count], others: Sequence[Count], *, may_share: bool = True) -> Iterator[Task]:
    """The count itself; or with one amount more, that amount for each or shared among them."""
    numbers, labels = [count.number for count in (*parts, *others)], labels_in(parts[0].unit, *"ab"[: len(parts)])
    if not others:
        yield tally.itself.task(*numbers, labels=labels)
    elif len(others) == 1:
        labels |= {**tally.labels, **_as_written(others[0], tally.extra)}
        yield from (kind.task(*numbers, labels=labels) for kind in (tally.times_each, tally.sharing)[: 1 + may_share])


def _in_proportion(kind: Staged, counts: Sequence[Count]) -> Iterator[Task]:
    rows, measured = [count for count in counts if _is_whole(count)], [count for count in counts if count.unit]
    if len(counts) == 3 and len(rows) == 2 and measured:
        yield from _again(kind, rows, measured[0])


def _again(kind: Staged, rows: Sequence[Count], total: Count) -> Iterator[Task]:
    for known, wanted in permutations(rows):
        yield kind.task(known.number, total.number, wanted.number, labels=_as_written(total, "b", "v"))


def _as_written(count: Count, *letters: str) -> Labels:
    if count.unit and not count.label.currency:
        return labels_in(count.unit, *letters)
    return dict.fromkeys(letters, lambda size: Line("{n}", {"n": count.label.of(value_of(size))}))


def _spelled_places(statement: Statement) -> list[Count]:
    """The 5 of "the fifth floor" or "fifth from the front"."""
    cues, text = statement.cues, statement.question.instructions.text
    ordinals = cues.language.lexicon(statement.words)["ordinals"]
    phrases = (words(text[start:end]) for start, end in cues.spans("spelled_place", text))
    return [Count(t.number(ordinals[word])) for phrase in phrases for word in phrase if word in ordinals]


def _is_whole(count: Count) -> bool:
    return count.unit is None and count.size.denominator == 1 and not isinstance(count.number, t.Percent)
