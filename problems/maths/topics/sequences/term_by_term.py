"""A sequence with no equal jumps, whose next few terms are found one after another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.sequences.kinds import listed, places_asked
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, decimal, shown, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_MOST_TERMS = 5  # That are worked out.
_TO_SHOW_A_PATTERN = 4  # terms
_OPERATIONS = {"rule_adds": t.Add, "rule_subtracts": t.Sub, "rule_multiplies": t.Mul, "rule_divides": t.Div}
_TERM_IS = _("Term {place} is {sum} = {answer}.")
_LAST = t.Var("n")


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.key and statement.says("pattern")):
        return
    place, amounts = places_asked(statement)
    terms = listed(statement, amounts)
    place = place or (len(terms) + 1 if terms and statement.says("next_term") else 0)
    if len(terms) >= _TO_SHOW_A_PATTERN and 0 < place - len(terms) <= _MOST_TERMS:
        yield from (Task(kind, (decimal(place), *terms)) for kind in (GROWING_JUMPS, FIBONACCI))
    verbs = statement.cues.in_turn(("starts_at", *_OPERATIONS), statement.outline)
    numbers = [each.literal for each in amounts if each.literal]
    if verbs.count("starts_at") == 1 and len(verbs) == len(numbers) == 3 and 1 < place <= _MOST_TERMS + 1:
        rule: t.Node = _LAST
        for verb, number in zip(verbs, numbers, strict=True):
            rule = _OPERATIONS[verb](rule, number) if verb in _OPERATIONS else rule
        yield Task(BY_A_RULE, (decimal(place), numbers[verbs.index("starts_at")], rule))


def _jumps(terms: Sequence[t.Node]) -> list[t.Node]:
    return [decimal(value_of(later) - value_of(earlier)) for earlier, later in pairwise(terms)]


def _with_growing_jumps(place: t.Node, *terms: t.Node) -> Iterator[Route]:
    jumps = _jumps(terms)
    if len(growths := set(_jumps(jumps))) != 1 or value_of(growth := growths.pop()) <= 0 or value_of(jumps[0]) < 0:
        return
    question = _("The jumps between the terms are {jumps}. By how much does each jump grow?")
    reason, listing = _("Each jump is {answer} bigger than the one before."), ", ".join(map(shown, jumps))
    why = _(
        "The jumps are not equal, but they follow a pattern of their own. "
        "Knowing how they grow lets us predict the jumps we cannot see yet."
    )
    steps = [find(t.Sub(jumps[-1], jumps[-2]), question, reason, jumps=listing).because(why)]
    term, jump = terms[-1], jumps[-1]
    for at in range(len(terms) + 1, int(value_of(place)) + 1):
        question = _("The last jump was {jump}, and reached {term}. Make the next jump. What is term {place}?")
        following = decimal(value_of(jump) + value_of(growth))
        why = _(
            "Each jump is {growth} bigger than the one before, so repeating {jump} would fall short. "
            "We grow the jump first, and then make it from {term}."
        )
        steps.append(
            find(t.Add(term, following), question, _TERM_IS, jump=jump, term=term, place=at).because(why, growth=growth)
        )
        term, jump = found(steps[-1]), following
    yield told(steps)


def _adding_the_last_two(place: t.Node, *given: t.Node) -> Iterator[Route]:
    if any(value_of(t.Add(a, b)) != value_of(c) for a, b, c in zip(given, given[1:], given[2:], strict=False)):
        return
    first, second, third = given[-3:]
    why = _("The jumps are not equal here. Each term is made from the two before it, so we look at three in a row.")
    steps = [
        ask(
            "from_the_last_two",
            _("Look at {first} and {second}. Which operation makes the next term, {third}, from them?"),
            _("Would you add {first} and {second} to get {third}, or multiply them?"),
            _("Each term is the sum of the two before it."),
            Term.ADD,
            first=first,
            second=second,
            third=third,
        ).because(why)
    ]
    for at in range(len(given) + 1, int(value_of(place)) + 1):
        step = find(
            t.Add(second, third), _("Do the same with the last two terms. What is term {place}?"), _TERM_IS, place=at
        )
        steps.append(step.because(_("The same rule makes every term, so the newest two give the next one.")))
        second, third = third, found(step)
    yield told(steps)


def _other_seeds(random: Random, place: t.Node, *given: t.Node) -> tuple[t.Node, ...]:
    terms = [random.randint(1, 4), random.randint(5, 9)]
    while len(terms) < len(given):
        terms.append(sum(terms[-2:]))
    return place, *map(decimal, terms)


def _by_the_rule(place: t.Node, first: t.Node, rule: t.Node) -> Iterator[Route]:
    steps: list[Draft] = []
    for at in range(2, int(value_of(place)) + 1):
        term, question = found(steps[-1]) if steps else first, _("Use the whole rule on {term}. What is term {place}?")
        why = _(
            "This rule makes each term from the one just before it. "
            "So we work along one term at a time, and {term} is what leads to term {place}."
        )
        steps.append(find(t.substitute(rule, {_LAST.name: term}), question, _TERM_IS, term=term, place=at).because(why))
    yield told(steps)


def _posed(place: t.Node, *terms: t.Node) -> Line:
    wording = _("What is term {place} of the sequence {terms}?")
    return Line(wording, {"place": place, "terms": ", ".join(map(shown, terms))})


def _shifted(random: Random, place: t.Node, *terms: t.Node) -> tuple[t.Node, ...]:
    start, more = random.randint(1, 9), random.randint(1, 3)
    return place, *(decimal(value_of(term) + start + more * at) for at, term in enumerate(terms))


GROWING_JUMPS = Kind("term_with_growing_jumps", _with_growing_jumps, _posed, ("number_patterns",), variant=_shifted)
FIBONACCI = Kind("term_from_the_last_two", _adding_the_last_two, _posed, ("number_patterns",), variant=_other_seeds)
BY_A_RULE = Kind(
    "term_by_a_rule",
    _by_the_rule,
    _("A sequence starts at {b}. After a term n comes {c}. What is term {a}?"),
    ("number_patterns",),
    variant=lambda random, place, _first, rule: (place, decimal(random.randint(2, 9)), rule),
)
