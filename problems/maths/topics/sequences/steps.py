"""The next term of a pattern, a far one, and the rule for them all."""

from collections.abc import Iterator
from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.sequences import patterns
from problems.maths.topics.sequences.patterns import Pattern
from problems.maths.working.drafts import Draft, Route, Term, ask, route
from problems.maths.working.formulas import find, found
from problems.maths.working.sums import result_of, value_of, work_out

MOST_TERMS = 5
_JUMPS_BETWEEN = _(
    "The first term is already there before any jump, and each jump reaches one more term. "
    "So the number of jumps is always 1 less than the term's place."
)
PLACE_REACHED = _(
    "The first term takes no jump at all, and each jump moves one place on. "
    "So we add 1 to the jumps, to count the term we start on."
)
_SAME_JUMP_ON = _(
    "The pattern keeps changing in the same way, even past the terms we can see. "
    "So each new term is one more jump from the term before it."
)


def next_term(pattern: Pattern, place: t.Node) -> Iterator[Route]:
    onward = patterns.next_term(pattern, place)
    last = work_out(onward, _("Make one more jump. What is {sum}?"), _("The next term is {sum} = {answer}.")).because(
        _SAME_JUMP_ON
    )
    yield route([_jump(pattern), last], _("Each jump is the same, so the next term is {chain}."), onward, last.answer)


def next_terms(pattern: Pattern, place: t.Node, count: t.Node) -> Iterator[Route]:
    start, how_many = int(value_of(place)), int(value_of(count))
    last = ask(
        "next_terms",
        _("Keep making the same jump. What are the next {count} terms of the pattern?"),
        _("Start with the term that you found, and jump again from each new one. What is your list?"),
        _("The next terms are {answer}."),
        v.Several(tuple(v.Number(pattern.term(start + each)) for each in range(min(how_many, MOST_TERMS)))),
        count=count,
    ).because(_SAME_JUMP_ON)
    yield from (Route([*first.steps, last], last.reason) for first in next_term(pattern, place))


def jumps_to_a_term(pattern: Pattern, term: t.Node) -> list[Draft]:
    gap = t.Sub(term, pattern.first) if pattern.rises else t.Sub(pattern.first, term)
    question = _("How far is it from the first term, {first}, to {term}?")
    far = find(gap, question, _("The jumps make {sum} = {answer} in all."), first=pattern.first, term=term).because(
        _(
            "Getting from {first} to {term} takes some number of equal jumps. "
            "Knowing the whole distance lets us count them without listing every term."
        )
    )
    question = _("How many jumps of {jump} is that?")
    jumps = find(
        t.Div(found(far), pattern.jump), question, _("That is {sum} = {answer} jumps."), jump=pattern.jump
    ).because(
        _(
            "Every jump covers {jump}, so dividing shows how many fit in the distance. "
            "Each jump moves one place along, so this tells how far into the pattern we are."
        )
    )
    return [_jump(pattern), far, jumps]


def place_of_term(pattern: Pattern, term: t.Node) -> Iterator[Route]:
    *steps, jumps = jumps_to_a_term(pattern, term)
    question = _("The jumps start from term 1. Which term do they reach?")
    if value_of(found(jumps)).denominator == 1 and value_of(found(jumps)) > 0:
        place = find(t.Add(t.number(1), found(jumps)), question, _("They reach term {sum} = {answer}.")).because(
            PLACE_REACHED
        )
        yield Route([*steps, jumps, place], place.reason)


def in_a_gap(pattern: Pattern, place: t.Node) -> Iterator[Route]:
    """A term that is left out, with two that are side by side to show the jump."""
    if value_of(place) > 2:
        before = patterns.next_term(pattern, place)
        question = _("Make that jump from the number before the blank. What is {sum}?")
        last = work_out(before, question, _("The missing number is {sum} = {answer}.")).because(
            _(
                "The missing number follows the same rule as all the others. "
                "So it is exactly one jump on from its neighbor before the blank."
            )
        )
    else:
        after = (t.Sub if pattern.rises else t.Add)(pattern.term(int(value_of(place)) + 1), pattern.jump)
        question = _("Go back one jump from the number after the blank. What is {sum}?")
        last = work_out(after, question, _("The missing number is {sum} = {answer}.")).because(
            _(
                "One jump from the missing number lands on the number after it. "
                "So undoing the jump from there takes us back to the blank."
            )
        )
    shown = pattern if value_of(place) > 2 else replace(pattern, first=pattern.term(3))
    yield Route([_jump(shown), last], last.reason)


def difference(pattern: Pattern, _wanted: t.Node) -> Iterator[Route]:
    first, second = pattern.first, pattern.term(2)
    way = ask(
        "up_or_down",
        _("The common difference is what we add to get each next term. Do the terms go up or down?"),
        _("Is {second} up or down from {first}?"),
        _("The terms go up, so the difference is positive.")
        if pattern.rises
        else _("The terms go down, so the difference is negative."),
        Term.UP if pattern.rises else Term.DOWN,
        first=first,
        second=second,
    ).because(
        _(
            "The common difference has a sign as well as a size. Adding a positive number makes terms grow and adding "
            "a negative one makes them shrink, so the direction gives the sign."
        )
    )
    last = find(
        t.Sub(second, first),
        _("Take a term, and subtract the one before it. What do you get?"),
        _("The common difference is {sum} = {answer}."),
    ).because(
        _(
            "Each term is the one before plus the common difference. "
            "Taking the earlier term away leaves just what is added, with the right sign."
        )
    )
    yield Route([way, last], last.reason)


def far_term(pattern: Pattern, place: t.Node) -> Iterator[Route]:
    jumps = patterns.jumps_to(place)
    count = ask(
        "count_jumps",
        _("How many jumps does it take to get from the first term to term {place}?"),
        _("It takes 1 jump to reach term 2, and 2 jumps to reach term 3. How many to reach term {place}?"),
        _("From the first term to term {place} is {answer} jumps."),
        jumps,
        place=place,
    ).because(_JUMPS_BETWEEN)
    distance = t.Mul(jumps, pattern.jump)
    in_all = work_out(
        distance,
        _("How far do {jumps} jumps of {jump} go?"),
        _("The jumps make {sum} = {answer} in all."),
        jumps=jumps,
        jump=pattern.jump,
    ).because(
        _(
            "All {jumps} jumps are the same size, so multiplying makes them all at once. "
            "This saves us from writing out every term on the way."
        )
    )
    last = work_out(
        pattern.change(pattern.first, result_of(distance)),
        _("The jumps start from the first term, {first}. What is {sum}?"),
        _("Term {place} is {sum} = {answer}."),
        first=pattern.first,
        place=place,
    ).because(
        _(
            "The jumps only tell how far the pattern moves, not where it ends up. "
            "It starts at {first}, so we make the whole move from there."
        )
    )
    working = _("Term {place} is {jumps} jumps from the first term: {chain}.")
    if value_of(place) > 2:
        steps = [_jump(pattern), count, in_all, last]
        yield route(steps, working, pattern.after(jumps), last.answer, place=place, jumps=jumps)


def rule(pattern: Pattern, letter: t.Node) -> Iterator[Route]:
    back = (t.Sub if pattern.rises else t.Add)(pattern.first, pattern.jump)
    start = work_out(
        back,
        _("Go back one jump from the first term, {first}. Which number would come before it?"),
        _("One jump before the first term is {sum} = {answer}."),
        first=pattern.first,
    ).because(
        _(
            "Starting one jump early makes the counting simple: the first term is one jump away, the second is two, "
            "and so on. Then a term's place is also its number of jumps."
        )
    )
    last = ask(
        "write_the_rule",
        _("Term {letter} is {letter} jumps away from {start}. How do you write that with {letter}?"),
        _("Start with {start}, then add {letter} groups of {jump}. How do you write that?")
        if pattern.rises
        else _("Start with {start}, then take away {letter} groups of {jump}. How do you write that?"),
        _("Term {letter} is {letter} jumps away from {start}, which is {answer}."),
        pattern.rule(letter),
        letter=letter,
        start=start.answer,
        jump=pattern.jump,
    ).because(
        _(
            "A rule gives any term straight from its place, without listing the others. "
            "The letter {letter} stands for the place, which also counts the jumps from {start}."
        )
    )
    working = _("The jumps of {jump} start from {start}, one jump before the first term, so the rule is {chain}.")
    yield route([_jump(pattern), start, last], working, last.answer, jump=pattern.jump, start=start.answer)


def _jump(pattern: Pattern) -> Draft:
    first, second = pattern.first, pattern.term(2)
    if pattern.rises:
        question, reason = _("How much does the pattern go up by each time?"), _("It goes up in jumps of {answer}.")
    else:
        question, reason = _("How much does the pattern go down by each time?"), _("It goes down in jumps of {answer}.")
    gap = t.Sub(second, first) if pattern.rises else t.Sub(first, second)
    nudge = _("How far is it from {first} to {second}?")
    accepts = [] if pattern.rises else [t.Neg(pattern.jump)]
    step = ask(
        "size_of_jump", question, nudge, reason, pattern.jump, accepts=accepts, first=first, second=second
    ).because(
        _(
            "The pattern changes by the same amount from each term to the one after. "
            "Once we know this jump, we can move along the pattern as far as we need."
        )
    )
    return step.establishing(gap, pattern.jump)
