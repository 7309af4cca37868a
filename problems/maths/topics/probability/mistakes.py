"""Mistakes with probability."""

from itertools import accumulate
from math import perm

from problems.language.pack import gettext_noop as _
from problems.maths.working.formulas import wrong_formula
from problems.maths.working.mistakes.parts import over
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import Wording
from problems.maths.working.sums import value_of

WORDING = {
    "odds_for_probability": Wording(
        "Odds for probability",
        "Compared the wanted outcomes with the others, and not with all of them.",
        _("It looks like you compared the ones we want with the other ones."),
        _("Does the bottom of a probability count a part of the outcomes, or the whole set?"),
        note="probability",
        as_written=True,
    ),
    "not_overlooked": Wording(
        "The other event",
        "Gave the probability of the event where its complement was asked for.",
        _("That is the probability that it does happen."),
        _("Read the question again, slowly. Does it have the word “not” in it?"),
        note="probability_scale",
    ),
    "probabilities_added": Wording(
        "Probabilities added",
        "Added the probabilities of two events that must both happen.",
        _("It looks like you added the probabilities."),
        _("Is the chance of both happening bigger or smaller than the chance of just one?"),
        note="compound_event",
    ),
    "not_put_back": Wording(
        "Second draw unchanged",
        "Used the same total for the second draw although the first was kept.",
        _("It looks like you counted the second pick as if nothing had been taken."),
        _("After the first pick, is the total number left bigger, smaller or the same?"),
        note="replacement",
    ),
    "choices_added": Wording(
        "Choices added",
        "Added the numbers of choices where each goes with each.",
        _("It looks like you added the choices."),
        _("Each choice can go with every one of the next. Does that need adding or multiplying?"),
        note="counting_principle",
    ),
    "used_choices_counted_again": Wording(
        "Used choices counted again",
        "Gave every place the full number of choices, where nothing can be used twice.",
        _("It looks like you gave every place the same number of choices."),
        _("Once something has its place, can it go in another place too?"),
        rule=_("When nothing can be used twice, each place has one choice fewer than the place before."),
    ),
    "orders_counted_as_groups": Wording(
        "Orders counted as groups",
        "Counted each order of the same members as another group.",
        _("That counts the same group again each time its members are picked in another order."),
        _("Is a team of Ana and Ben different from a team of Ben and Ana?"),
        stops_short=True,
        rule=_("When the order does not matter, divide by the number of orders that each group can have."),
    ),
}


@rule
def odds_for_probability(problem: Problem) -> Mistakes:
    if problem.kind in ("chance", "chance_of_not") and problem.key_size:
        counts = [int(value_of(part)) for part in problem.parts]
        are_groups = problem.key_size * sum(counts) in (*accumulate(counts), sum(counts[1:]))
        total = sum(counts) if are_groups else max(counts)
        wanted = int(problem.key_size * total)
        yield gives(over(wanted, total - wanted), "whole")


@rule
def not_overlooked(problem: Problem) -> Mistakes:
    if problem.kind in ("chance_of_not", "complement") and problem.key_size:
        yield gives(1 - problem.key_size, "yes")


@rule
def probabilities_added(problem: Problem) -> Mistakes:
    formulas = {"independent_events": "a + b", "same_replaced": "a/b + a/b", "different_replaced": "a/c + b/c"}
    return wrong_formula(problem, formulas, "smaller")


@rule
def not_put_back(problem: Problem) -> Mistakes:
    yield from wrong_formula(problem, {"same_kept": "(a/b) × (a/b)", "different_kept": "(a/c) × (b/c)"}, "smaller")
    yield from wrong_formula(problem, {"same_kept": "(a/b) × ((a - 1)/b)"}, "smaller")


@rule
def choices_added(problem: Problem) -> Mistakes:
    if problem.kind == "counting_choices":
        yield gives(sum(problem.sizes), "multiply")


@rule
def used_choices_counted_again(problem: Problem) -> Mistakes:
    if problem.kind in ("arrangements", "permutations"):
        things, places = problem.sizes[0], problem.sizes[-1]
        yield from (gives(result, "no") for result in (things ** int(places), things * places))


@rule
def orders_counted_as_groups(problem: Problem) -> Mistakes:
    if problem.kind == "selections":
        yield gives(perm(*map(int, problem.sizes)), "no")
