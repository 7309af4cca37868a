"""A steady pattern told as a story: pay that rises each year, rungs that get shorter, a run of house numbers."""

import re
from collections.abc import Iterator
from itertools import permutations

from problems.language.cues import words
from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.sequences.kinds import FALLING, RISING
from problems.maths.topics.sequences.steps import PLACE_REACHED
from problems.maths.working.drafts import Line, Route, ask, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_JUMPS = _("the number of jumps")
_JUMPS_TO_THE_LAST = Stage(
    "c - 1",
    _JUMPS,
    _("How many jumps are there from the first one to number {c}?"),
    because=_(
        "To add the terms quickly we need the last one, so we count the jumps to it. "
        "The first takes no jump, so there is 1 fewer jump than there are terms."
    ),
)
TOTAL = Staged(
    "total_of_a_rising_pattern",
    _("A pattern starts at {a} and goes up by {b} each time. What do its first {c} terms add up to?"),
    _JUMPS_TO_THE_LAST,
    Stage(
        "a + u × b",
        _("the last one"),
        _("Start at {a}, and make those {u} jumps of {b}. What is the last one?"),
        because=_(
            "The first and last terms are enough to find the total, without listing the rest. "
            "The last is the first plus all the equal jumps on the way."
        ),
    ),
    Stage(
        "a + v",
        _("the first and the last together"),
        _("Pair the first, {a}, with the last. What do they make?"),
        because=_(
            "Moving in from both ends, one term goes up by {b} as its partner goes down by {b}. "
            "So every pair makes the same total as the first and last."
        ),
    ),
    Stage(
        "w × c ÷ 2",
        _("the total"),
        _("The second and the second last make {w} too, and so on. What do all {c} make, taken in such pairs?"),
        because=_(
            "Write the list forward and then backward under it, and you get {c} pairs that each make {w}. "
            "This uses every term twice, so we divide by 2."
        ),
    ),
    skills=("sequences",),
)


def in_words(statement: Statement) -> Iterator[Task]:
    """The words say that it changes steadily, and which numbers are places. The key bears out the rest."""
    if not (statement.key and statement.says("steady")):
        return
    places, amounts = _places_and_amounts(statement)
    later = [place for place in places if value_of(place) > 1]
    for rises, kinds in ((True, RISING), (False, FALLING)):
        for first, jump, *rest in permutations(amounts) if len(amounts) in (2, 3) else ():
            if not statement.says("rising" if rises else "falling") or value_of(jump) <= 0:
                continue
            if statement.says("first_past") and not later:
                yield from _passing(first, jump, rest, statement, rises=rises)
            elif rises and statement.says("adding_up") and len(later) + len(rest) == 1:
                yield from [TOTAL.task(first, jump, *later, *rest)] * ((*later, *rest)[0] != first)
            elif len(later) == 1 and not rest:
                yield Task(kinds["far"], (*later, first, jump))
            elif rest and not later and statement.says("asks_place"):
                yield Task(kinds["place"], (*rest, first, jump))
    if len(amounts) == 2 and len(places) == len(set(places)) == 3:
        yield Task(FROM_TWO_TERMS, (places[0], amounts[0], places[1], amounts[1], places[2]))


def _places_and_amounts(statement: Statement) -> tuple[list[t.Node], list[t.Node]]:
    """Each in the order in which they are told."""
    cues, text, numbers = statement.cues, statement.outline, iter(statement.amounts)
    spelled = cues.language.lexicon(statement.words)["places_in_words"]
    places, amounts = list[t.Node](), list[t.Node]()
    for found_at in re.finditer(r"#|[^\W\d_]+", text):
        before, after = text[: found_at.start()], text[found_at.end() :]
        if found_at[0] != "#":
            is_a_place = not cues.starts("no_place", f"{found_at[0]}{after}") and not cues.ends("for_the", before)
            places += [t.number(spelled[word]) for word in words(found_at[0]) if word in spelled and is_a_place]
            continue
        amount = next(numbers)
        if ordinal := re.fullmatch(r"(\d{1,4})[a-zºª.]+", amount.text) if not amount.literal else None:
            places.append(t.number(int(ordinal[1])))
        elif amount.literal is None:
            return [], []
        else:
            is_a_place = cues.ends("numbering", before) or cues.starts("ordinal", amount.text + after)
            (places if is_a_place else amounts).append(amount.literal)
    return places, amounts


def _passing(first: t.Node, jump: t.Node, rest: list[t.Node], statement: Statement, *, rises: bool) -> Iterator[Task]:
    for mark in rest or ([t.number(0)] if statement.says("below_zero") else []):
        gap = (value_of(mark) - value_of(first)) * (1 if rises else -1)
        if gap > value_of(jump):
            yield Task(PLACE_PAST if statement.says("asks_place") else TERM_PAST, (first, jump, mark))


def _up_to_the_mark(first: t.Node, jump: t.Node, mark: t.Node, *, asks_place: bool) -> Iterator[Route]:
    change = t.Add if value_of(mark) > value_of(first) else t.Sub
    gap = find(
        t.Sub(*sorted((first, mark), key=value_of, reverse=True)),
        _("How far is it from {first} to {mark}?"),
        _("The gap is {sum} = {answer}."),
        first=first,
        mark=mark,
    ).because(
        _(
            "The pattern has to cover this whole distance before it can pass {mark}. "
            "Knowing it lets us count the jumps without listing every term."
        )
    )
    jumps = ask(
        "jumps_past_the_mark",
        _("How many jumps of {jump} does it take to go more than {gap}?"),
        _("{short} jumps make {made}, which is not yet more than {gap}. How many jumps do you need?"),
        _("{short} jumps make only {made}, so it takes {answer}."),
        decimal((short := value_of(found(gap)) // value_of(jump)) + 1),
        jump=jump,
        gap=found(gap),
        short=short,
        made=short * value_of(jump),
    ).because(
        _(
            "The pattern moves only in whole jumps, and just reaching the mark is not passing it. "
            "So we need the first jump that takes the total beyond {gap}."
        )
    )
    if asks_place:
        question, reason = (
            _("The jumps start from number 1. Which number do they reach?"),
            _("They reach {sum} = {answer}."),
        )
        last = find(t.Add(t.number(1), found(jumps)), question, reason).because(PLACE_REACHED)
    else:
        question, reason = (
            _("Start at {first}, and make those jumps. Where do you land?"),
            _("They reach {sum} = {answer}."),
        )
        last = find(change(first, t.Mul(found(jumps), jump)), question, reason, first=first).because(
            _(
                "We know how many jumps it takes to pass the mark, but we want the number they land on. "
                "Making them all from {first} shows it."
            )
        )
    yield told([gap, jumps, last])


_GOING = _("A pattern starts at {a}, and moves toward {c} by {b} each time.")
PLACE_PAST = Kind(
    "place_past_a_mark",
    lambda *parts: _up_to_the_mark(*parts, asks_place=True),
    (_GOING, _("Which term is the first to go past {c}?")),
    ("sequences",),
)
TERM_PAST = Kind(
    "term_past_a_mark",
    lambda *parts: _up_to_the_mark(*parts, asks_place=False),
    (_GOING, _("What is the first number past {c}?")),
    ("sequences",),
)


def _from_two_terms(place: t.Node, term: t.Node, later: t.Node, its_term: t.Node, wanted: t.Node) -> Iterator[Route]:
    if value_of(later) <= value_of(place) or term == its_term:
        return
    between, found_so = _("How many jumps are there between number {one} and number {other}?"), _("{sum} = {answer}.")
    jumps = find(t.Sub(later, place), between, _("That is {sum} = {answer} jumps."), one=place, other=later).because(
        _(
            "The terms we know are linked by equal jumps, one for each place moved. "
            "Counting them lets us work out the size of a single jump."
        )
    )
    change = find(
        t.Sub(*sorted((term, its_term), key=value_of, reverse=True)),
        _("Over those jumps it goes from {term} to {other}. By how much does it change?"),
        found_so,
        term=term,
        other=its_term,
    ).because(
        _(
            "The change from {term} to {other} is all of those jumps put together. "
            "We need this total so we can share it among them."
        )
    )
    jump = find(
        t.Div(found(change), found(jumps)), _("So how big is one jump?"), _("One jump is {sum} = {answer}.")
    ).because(
        _(
            "The jumps are all the same size, so sharing the change among them shows what one is worth. "
            "With it we can reach any other term."
        )
    )
    is_on = value_of(wanted) > value_of(place)
    start, its_place = (its_term, later) if value_of(wanted) > value_of(later) else (term, place)
    ends = sorted((its_place, wanted), key=value_of)
    more = find(t.Sub(*ends[::-1]), between, _("That is {sum} = {answer} jumps."), one=ends[0], other=ends[1]).because(
        _(
            "We can start from a term we already know. "
            "Each place is one jump, so the difference in places tells how many jumps away the term we want is."
        )
    )
    way = t.Add if is_on == (value_of(its_term) > value_of(term)) else t.Sub
    question = (
        _("Go on that many jumps from {start}. Where do you land?")
        if is_on
        else _("Go back that many jumps from {start}. Where do you land?")
    )
    why = _(
        "The jump is the same all along the pattern. "
        "So making the right number of jumps from {start} lands on the term we want, without listing those between."
    )
    yield told(
        [
            jumps,
            change,
            jump,
            more,
            find(way(start, t.Mul(found(more), found(jump))), question, found_so, start=start).because(why),
        ]
    )


FROM_TWO_TERMS = Kind(
    "term_from_two_terms",
    _from_two_terms,
    lambda *parts: Line(
        _("A pattern has equal jumps. Term {a} is {b}, and term {c} is {d}. What is term {e}?"),
        dict(zip("abcde", parts, strict=True)),
    ),
    ("sequences",),
)
