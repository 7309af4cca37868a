"""Probability, as the share of equally likely outcomes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.probability import purposes
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal, shown
from problems.maths.working.formulas import filled, find, found, in_turn, worked
from problems.maths.working.sums import chained, easier, repeated, value_of

_IS = _("The probability is {sum} = {answer}.")
_HOW_MANY = _("Probability compares the outcomes that we want with all the outcomes. How many are there in all?")
_HOW_MANY_WANTED = _("How many of them are the kind that we want?")


def of_groups(wanted: int, *counts: t.Node) -> Iterator[Route]:
    """The first `wanted` groups are those that count."""
    total = _all(counts)
    yield in_turn(total, _wanted(counts[:wanted]), share(worked("a", chained(t.Add, counts[:wanted])), found(total)))


def of_the_rest(*counts: t.Node) -> Iterator[Route]:
    total = _all(counts)
    rest = _the_rest(found(total), counts[0])
    yield in_turn(total, rest, share(found(rest), found(total)))


def out_of(wanted: t.Node, total: t.Node) -> Iterator[Route]:
    if value_of(wanted) <= value_of(total):
        yield in_turn(_stated(total), _wanted([wanted]), share(wanted, total))


def rest_out_of(unwanted: t.Node, total: t.Node) -> Iterator[Route]:
    if value_of(unwanted) <= value_of(total):
        rest = _the_rest(total, unwanted)
        yield in_turn(_stated(total), rest, share(found(rest), total))


def of_trials(count: t.Node, tries: t.Node, *, happened: bool = True) -> Iterator[Route]:
    in_all = ask(
        "count_tries",
        _("Experimental probability comes from what really happened. How many tries were there in all?"),
        _("Count every try, whatever happened on it. How many were there?"),
        _("There were {answer} tries."),
        tries,
    ).because(purposes.ALL_TRIES)
    wanted = _wanted([count]) if happened else _the_rest(tries, count)
    if value_of(count) < value_of(tries):
        yield in_turn(in_all, wanted, share(found(wanted), tries))


def of_numbers(total: t.Node, *winning: t.Node) -> Iterator[Route]:
    sizes = sorted(set(map(value_of, winning)))
    if len(sizes) != len(winning) or not sizes or sizes[-1] > value_of(total):
        return
    count = ask(
        "count_wanted",
        _("List the numbers that the question asks for. How many are there?"),
        _("The ones that count are {listed}. How many is that?"),
        _("The ones that count are {listed}, so there are {answer}."),
        decimal(len(sizes)),
        listed=", ".join(map(shown, sizes)),
    ).because(purposes.WANTED_OUTCOMES)
    yield in_turn(_stated(total), count, share(found(count), total))


def sum_of_dice(total: t.Node) -> Iterator[Route]:
    pairs = [f"{first} + {value_of(total) - first}" for first in range(1, 7) if value_of(total) - first in range(1, 7)]
    question = _("Each number on the first die can go with each number on the second. How many pairs are there?")
    outcomes = find(filled("6 × 6"), question, _("In all there are {sum} = {answer}.")).because(purposes.PAIRS_OF_FACES)
    count = ask(
        "count_wanted",
        _("List the pairs that add up to {total}. Swapping the dice makes a different pair. How many are there?"),
        _("The ones that count are {listed}. How many is that?"),
        _("The ones that count are {listed}, so there are {answer}."),
        decimal(len(pairs)),
        total=total,
        listed=", ".join(pairs),
    ).because(purposes.WAYS_TO_A_SUM)
    if pairs:
        yield in_turn(outcomes, count, share(found(count), found(outcomes)))


def tosses(coins: t.Node, fewest: t.Node, most: t.Node) -> Iterator[Route]:
    wanted = range(int(value_of(fewest)), int(value_of(most)) + 1)
    listed = ["".join(each) for each in product("HT", repeat=int(value_of(coins))) if each.count("H") in wanted]
    question = _("Each coin can land two ways, whatever the others do. How many outcomes are there in all?")
    outcomes = find(
        repeated(decimal(2), int(value_of(coins))), question, _("In all there are {sum} = {answer}.")
    ).because(purposes.EACH_COIN_DOUBLES)
    count = ask(
        "count_wanted",
        _("List every outcome. A different order is a different outcome. How many are the kind that we want?"),
        _("With H for that side and T for the other, the ones that count are {listed}. How many is that?"),
        _("The ones that count are {listed}, so there are {answer}."),
        decimal(len(listed)),
        listed=", ".join(listed),
    ).because(purposes.EVERY_ORDER)
    if listed:
        yield in_turn(outcomes, count, share(found(count), found(outcomes)))


def _all(counts: Sequence[t.Node]) -> Draft:
    return find(chained(t.Add, counts), _HOW_MANY, _("In all there are {sum} = {answer}.")).because(
        purposes.ALL_OUTCOMES
    )


def _stated(total: t.Node) -> Draft:
    nudge = _("Count every different thing that could come up. How many are there?")
    return ask("count_outcomes", _HOW_MANY, nudge, _("There are {answer} outcomes in all."), total).because(
        purposes.ALL_OUTCOMES
    )


def _wanted(counts: Sequence[t.Node]) -> Draft:
    if len(counts) > 1:
        return find(chained(t.Add, counts), _HOW_MANY_WANTED, _("The ones that count make {sum} = {answer}.")).because(
            purposes.WANTED_OUTCOMES
        )
    nudge = _("Read the question again, and count only the ones that it names. How many are there?")
    return ask("count_wanted", _HOW_MANY_WANTED, nudge, _("We want {answer} of them."), counts[0]).because(
        purposes.WANTED_OUTCOMES
    )


def _the_rest(total: t.Node, unwanted: t.Node) -> Draft:
    question = _("{unwanted} of them are not what we want. How many are left?")
    return find(
        t.Sub(total, unwanted), question, _("The ones that count make {sum} = {answer}."), unwanted=unwanted
    ).because(purposes.ALL_THE_OTHERS)


def share(wanted: t.Node, total: t.Node, question: str = _("So what is the probability?")) -> Draft:
    written = t.Frac(wanted, total)
    return ask(
        "share_of_outcomes",
        question,
        _("The outcomes that we want go on top, and all the outcomes go on the bottom. What fraction is that?"),
        _("The probability is {wanted} out of {total}, which is {answer}."),
        t.number(value_of(written)),
        accepts=[written],
        wanted=wanted,
        total=total,
    ).because(purposes.SHARE)


def complement(chance: t.Node) -> Iterator[Route]:
    whole = t.Percent(decimal(100)) if isinstance(chance, t.Percent) else decimal(1)
    certain = ask(
        "certain",
        _("It either happens or it does not. What do those two probabilities add up to?"),
        _("One of the two is certain. What is the probability of something certain?"),
        _("The two probabilities add up to {answer}."),
        whole,
    ).because(purposes.ONE_OR_THE_OTHER)
    rest = find(t.Sub(whole, chance), _("So what is {sum}?"), _IS)
    if isinstance(chance, t.Percent):
        left = t.Percent(worked("100 - a", chance.operand))
        rest = ask(
            "rest_of_percent",
            _("So what is {sum}?"),
            easier(filled("100 - a", chance.operand)),
            _IS,
            left,
            sum=t.Sub(whole, chance),
        )
    if 0 < value_of(chance) < 1:
        yield in_turn(certain, rest.because(purposes.WHAT_IS_LEFT, whole=whole))


def expected(chance: t.Node, trials: t.Node) -> Iterator[Route]:
    each = ask(
        "chance_each_time",
        _("What is the probability on one try?"),
        _("Compare the outcomes that we want with all the outcomes. What share is that?"),
        _("The probability on one try is {answer}."),
        chance,
    ).because(purposes.EACH_TRY)
    question = _("We expect it on {chance} of the {trials} tries. How many is that?")
    if value_of(chance) < 1:
        yield in_turn(
            each,
            find(
                t.Mul(chance, trials), question, _("We expect {sum} = {answer}."), trials=trials, chance=chance
            ).because(purposes.IN_THE_LONG_RUN),
        )


def from_a_sample(count: t.Node, sample: t.Node, everyone: t.Node) -> Iterator[Route]:
    part = ask(
        "share_of_sample",
        _("What fraction of the sample is the kind that we want?"),
        _("The ones that we want go on top, and the size of the sample goes on the bottom. What fraction is that?"),
        _("In the sample, the fraction is {answer}."),
        t.number(value_of(t.Div(count, sample))),
    ).because(purposes.SAMPLE)
    question = _("We expect the same fraction of all {everyone}. How many is that?")
    if value_of(count) < value_of(sample) < value_of(everyone):
        yield in_turn(
            part,
            find(t.Mul(found(part), everyone), question, _("We expect {sum} = {answer}."), everyone=everyone).because(
                purposes.LIKE_THE_SAMPLE
            ),
        )


def independent(first: t.Node, second: t.Node) -> Iterator[Route]:
    if max(value_of(first), value_of(second)) >= 1:
        return
    nudge = _("Look at that event alone. What share of its outcomes do we want?")
    one = ask(
        "first_event",
        _("Take one event at a time. What is the probability of the first event?"),
        nudge,
        _("The first has probability {answer}."),
        first,
    ).because(purposes.EACH_EVENT)
    other = ask(
        "second_event",
        _("What is the probability of the second event?"),
        nudge,
        _("The second has probability {answer}."),
        second,
    ).because(purposes.EACH_EVENT)
    yield in_turn(one, other, _both(first, second))


def two_draws(first: t.Node, second: t.Node | None, total: t.Node, *, replaced: bool) -> Iterator[Route]:
    """With no `second`, both draws are from the first group."""
    if value_of(first) + value_of(second or decimal(1)) > value_of(total):
        return
    one = share(first, total, _("Take one pick at a time. What is the probability for the first pick?")).because(
        purposes.FIRST_PICK
    )
    left = total if replaced else worked("a - 1", total)
    count = ask(
        "left_to_pick",
        _("How many are there to pick from the second time?"),
        _("The first one is put back, so nothing has changed. How many are there?")
        if replaced
        else _("The first one is not put back, so there is one fewer than {total}. How many is that?"),
        _("There are {answer} to pick from the second time."),
        left,
        total=total,
    ).because(purposes.LEFT_TO_PICK)
    wanted = second or (first if replaced else worked("a - 1", first))
    question = _("Suppose that the first pick was the one we want. What is the probability for the second pick?")
    other = replace(share(wanted, left, question).because(purposes.SECOND_PICK), rule="second_pick")
    yield in_turn(one, count, other, _both(found(one), found(other)))


def _both(first: t.Node, second: t.Node) -> Draft:
    question = _("For both to happen, multiply the two probabilities. What do you get?")
    return find(t.Mul(first, second), question, _("The probability of both is {sum} = {answer}.")).because(
        purposes.SHARE_OF_A_SHARE, first=first, second=second
    )


def counting(*choices: t.Node) -> Iterator[Route]:
    pairs = ask(
        "count_pairs",
        _("One list has {a} choices, and each can go with any of {b} from the next. Which operation counts the pairs?"),
        _("To count {a} groups of {b}, do you add the two numbers or multiply them?"),
        _("There are {a} groups of {b} pairs, so we multiply."),
        Term.MULTIPLY,
        accepts=[t.Mul(choices[0], choices[1])],
        a=choices[0],
        b=choices[1],
    ).because(purposes.PAIRS)
    ways = find(chained(t.Mul, choices), _("So what is {sum}?"), _("There are {sum} = {answer} ways.")).because(
        purposes.COMBINATIONS
    )
    yield in_turn(pairs, ways)
