"""Questions about factors, multiples and primes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.factors import common, divisibility, factor_lists, listing, methods, multiples, primes
from problems.maths.working.counts import counts_in
from problems.maths.working.drafts import Route, Term
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Kind, Task, as_written

_MOST_NUMBERS = 4

_basic = partial(
    Kind,
    skills=("factors_and_multiples",),
    quantities=methods.factors_met,
    follow=methods.follow,
    uses=methods.factor_pair,
)
_common_factor = partial(
    _basic, wording=_("What is the greatest common factor of {numbers}?"), skills=("common_factors_and_multiples",)
)
_common_multiple = partial(
    _common_factor,
    wording=_("What is the least common multiple of {numbers}?"),
    quantities=methods.multiples_met,
    follow=multiples.follow,
)


def _resumable(kind: Kind) -> Kind:
    """A number that the student has split into a product is still the same kind of problem."""
    return replace(kind, resume=lambda product, _found, _number: Task(kind, (product,)))


def _in_primes(name: str, routes: Callable[..., Iterator[Route]], wording: str) -> Kind:
    return _resumable(
        _basic(name, routes, wording, skills=("prime_factorization",), line=as_written, uses=methods.branch)
    )


def _primality(name: str, wording: str, question: str, if_prime: Term, if_composite: Term) -> Kind:
    routes = partial(primes.is_it, question=question, if_prime=if_prime, if_composite=if_composite)
    return _resumable(_basic(name, routes, wording, uses=methods.search))


def _story(routes: Callable[..., Iterator[Route]], wanted: Term) -> Callable[..., Iterator[Route]]:
    return partial(common.from_a_story, routes, wanted)


def _by_lists(kind: Kind, routes: Callable[..., Iterator[Route]] | None = None) -> Kind:
    return replace(kind, follow=partial(factor_lists.follow, routes or kind.routes))


FACTORS = _by_lists(_basic("all_factors", listing.factors, _("List all the factors of {a}.")))
FACTOR_PAIRS = _basic("factor_pairs", listing.in_pairs, _("List all the factor pairs of {a}."))
FACTOR_COUNT = _basic("count_factors", listing.how_many_factors, _("How many factors does {a} have?"))
# How many are wanted is not a second number, whose factors might be worth listing.
_counted = partial(_basic, follow=lambda move, number, _count: methods.follow(move, number))
MULTIPLES = _counted("first_multiples", listing.multiples, _("List the first {b} multiples of {a}."))
ONE_MULTIPLE = _counted("one_multiple", listing.one_multiple, _("What is multiple number {b} of {a}?"))
WHICH_MULTIPLE = _basic(
    "which_is_a_multiple", partial(divisibility.which_fits, multiple=True), _("Which is a multiple of {a}: {given}?")
)
WHICH_FACTOR = _basic(
    "which_is_a_factor", partial(divisibility.which_fits, multiple=False), _("Which is a factor of {a}: {given}?")
)
PRIME = _primality("prime", _("Is {a} a prime number?"), _("Is {n} prime?"), Term.YES, Term.NO)
COMPOSITE = _primality("composite", _("Is {a} a composite number?"), _("Is {n} composite?"), Term.NO, Term.YES)
PRIME_OR_NOT = _primality(
    "prime_or_composite", _("Is {a} prime or composite?"), _("Which is {n}?"), Term.PRIME, Term.COMPOSITE
)
WHICH_PRIME = _basic("which_is_prime", primes.which_is_prime, _("Which of these is prime: {numbers}?"))
PRIMES_BETWEEN = _basic("primes_between", primes.primes_between, _("List the primes between {a} and {b}."))
PARITY = Kind("even_or_odd", divisibility.parity, _("Is {a} even or odd?"), quantities=methods.digits_met)
DIVISIBLE = _basic(
    "divisible",
    divisibility.divisible,
    _("Is {a} divisible by {b}?"),
    quantities=methods.digits_met,
    uses=methods.trial,
)
FACTORIZATION = _in_primes("prime_factorization", primes.factorization, _("Write the prime factorization of {a}."))
IN_POWERS = _in_primes(
    "prime_factorization_in_powers",
    partial(primes.factorization, in_powers=True),
    _("Write the prime factorization of {a}, with exponents."),
)
COMMON_FACTOR = {
    way: _by_lists(_common_factor(name, routes), common.factor_by_listing)
    for way, name, routes in (
        ("listing", "greatest_common_factor", common.factor_by_listing),
        ("primes", "greatest_common_factor_by_primes", common.factor_by_primes),
        ("story", "greatest_common_factor_story", _story(common.factor_by_listing, Term.FACTOR)),
    )
}
ALL_COMMON = _by_lists(
    _common_factor("common_factors", common.all_common_factors, wording=_("What are the common factors of {numbers}?"))
)
TAKEN_OUT = _by_lists(
    _common_factor(
        "common_factor_taken_out",
        common.taken_out,
        wording=_("Use the greatest common factor to write {a} + {b} as a product."),
    )
)
COMMON_MULTIPLE = {
    "listing": _common_multiple("least_common_multiple", common.multiple_by_listing),
    "primes": _common_multiple("least_common_multiple_by_primes", common.multiple_by_primes),
    "story": _common_multiple("least_common_multiple_story", _story(common.multiple_by_listing, Term.MULTIPLE)),
}

# The lists of the topic's words that pose each kind about one number. The first that fits is the reading.
_OF_ONE_NUMBER = (
    ("prime_or_composite", PRIME_OR_NOT),
    ("even_or_odd", PARITY),
    ("factorization", FACTORIZATION),
    ("is_prime", PRIME),
    ("is_composite", COMPOSITE),
    ("how_many_factors", FACTOR_COUNT),
    ("list_factors", FACTORS),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.reads("any_cue"):
        return
    if isinstance(task := statement.question.task, t.Add) and statement.says("taken_out"):
        yield Task(TAKEN_OUT, t.children(task))
    numbers = _numbers(statement)
    if statement.says("common_denominator"):
        numbers = tuple(number.right if isinstance(number, t.Frac) else number for number in numbers)
    if not numbers or not all(isinstance(number, t.Num) and not number.places for number in numbers):
        return
    if statement.says("first_multiples"):
        yield from _first_multiples(statement)
    elif statement.reads("one_multiple"):
        yield from _one_multiple(statement)
    elif len(numbers) > 2 and statement.reads("which_multiple"):
        yield Task(WHICH_MULTIPLE, numbers)
    elif len(numbers) > 2 and statement.reads("which_factor"):
        yield Task(WHICH_FACTOR, numbers)
    elif len(numbers) == 1:
        kind = next((kind for words, kind in _OF_ONE_NUMBER if statement.reads(words)), None)
        if kind is FACTORS and statement.says("in_pairs"):
            yield Task(FACTOR_PAIRS, numbers)
            yield from [Task(FACTORS, numbers)] if statement.key else []
        elif kind:
            yield Task(IN_POWERS if kind is FACTORIZATION and statement.says("in_powers") else kind, numbers)
    elif len(numbers) == 2 and statement.reads("primes_between"):
        yield Task(PRIMES_BETWEEN, numbers)
    elif statement.says("which_prime"):
        yield Task(WHICH_PRIME, numbers)
    elif len(numbers) <= _MOST_NUMBERS:
        yield from _of_several(statement, numbers)


def _numbers(statement: Statement) -> tuple[t.Node, ...]:
    """Those of the text, and then any options to choose among."""
    values = [amount.value for amount in statement.amounts]
    if len(values) == 1 and isinstance(values[0], v.Point):
        return values[0].coordinates  # GCF(16, 40)
    if statement.reads("which_multiple") or statement.reads("which_factor"):
        options = (v.tree_of(option) for option in statement.question.expecting.options)
        return (*statement.listed, *filter(None, options))
    if statement.reads("repeating"):  # The time of "they leave together at 9 am" plays no part.
        return statement.listed or tuple(each.number for each in counts_in(statement))
    return statement.listed


def _one_multiple(statement: Statement) -> Iterator[Task]:
    numbers = [t.number(int(digits)) for digits in re.findall(r"\d{1,6}", statement.question.instructions.text)]
    if len(numbers) == 2:
        yield Task(ONE_MULTIPLE, (numbers[1], numbers[0]))


def _first_multiples(statement: Statement) -> Iterator[Task]:
    numbers = statement.numbers_spelled_or_not
    if len(numbers) == 2:
        yield Task(MULTIPLES, numbers[::-1])


def _of_several(statement: Statement, numbers: tuple[t.Node, ...]) -> Iterator[Task]:
    method = "primes" if statement.says("by_primes") else "listing"
    if statement.says("common_factor"):
        yield Task(COMMON_FACTOR[method], numbers)
    elif statement.says("all_common_factors"):
        yield Task(ALL_COMMON, numbers)
    elif statement.says("common_multiple"):
        yield Task(COMMON_MULTIPLE[method], numbers)
    elif len(numbers) == 2 and statement.reads("multiple_first"):
        yield Task(DIVISIBLE, numbers)
    elif len(numbers) == 2 and statement.reads("factor_first"):
        yield Task(DIVISIBLE, numbers[::-1])
    elif statement.says("greatest_possible", "equal_groups"):
        yield Task(COMMON_FACTOR["story"], numbers)
    elif statement.reads("repeating") and statement.says("coinciding"):
        yield Task(COMMON_MULTIPLE["story"], numbers)
