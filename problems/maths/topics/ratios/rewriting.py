"""A ratio in the form 1:n, two ratios as one, and a ratio from a fraction of the whole."""

import re
from collections.abc import Iterator
from functools import partial
from math import gcd, lcm
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.ratios.reading import terms_of
from problems.maths.topics.ratios.steps import divided_by
from problems.maths.working.counts import counts_in
from problems.maths.working.drafts import Draft, Route, ask, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_SKILLS = ("ratios",)
_UNIT_FORMS = (re.compile(r"\b1 ?: ?[a-z]\b"), re.compile(r"\b[a-z] ?: ?1\b(?![.,]\d)"))
_TWO_TERMS = re.compile(r"(?<![\d:.])(\d{1,3}) ?: ?(\d{1,3})(?! ?:|\.?\d)")
_RATIO_IS = _("The ratio is {answer}.")
_COLONS = _("Write the numbers in the order asked for, with a colon between them. What do you get?")


def in_words(statement: Statement) -> Iterator[Task]:
    """The key bears out which quantity two ratios share, and which way round a ratio is wanted."""
    text = statement.question.instructions.text
    ratios = [terms for each in statement.amounts if len(terms := terms_of(each)) == 2]
    for form, kind in zip(_UNIT_FORMS, UNIT_FORM, strict=True):
        if form.search(text):
            yield from (Task(kind, terms) for terms in (ratios or _of_two_counts(statement)))
    if not isinstance(statement.key, v.Ratio | v.Clock):
        return
    pairs = [tuple(t.number(int(term)) for term in pair) for pair in _TWO_TERMS.findall(text)]
    if len(pairs) == 2 and (statement.says("ratio") or "=" in text):
        for first, second in ((pairs[0][::one], pairs[1][::other]) for one in (1, -1) for other in (1, -1)):
            yield from (Task(kind, (*first, *second)) for kind in COMBINED)
    match statement.numbers:
        case (t.Frac(part, whole),) if statement.says("asks_ratio"):
            yield from (Task(kind, (part, whole)) for kind in FROM_A_FRACTION)


def _of_two_counts(statement: Statement) -> list[tuple[t.Node, ...]]:
    numbers = tuple(count.number for count in counts_in(statement))
    return [numbers, numbers[::-1]] if len(numbers) == 2 and statement.key else []


def _to_one(place: int, *terms: t.Node) -> Iterator[Route]:
    divisor, other = terms[place], terms[1 - place]
    by = ask(
        "divisor_for_one",
        _("We want the {divisor} in {given} to become 1. What do we divide it by?"),
        _("Any number divided by itself makes 1. So what do we divide {divisor} by?"),
        _("Dividing by {answer} turns that part into 1."),
        divisor,
        divisor=divisor,
        given=v.Ratio(terms),
    ).because(_("This form tells how much of one thing goes with just 1 of the other, so that part has to become 1."))
    question = _("Do the same to the other part, {other}. What does it become?")
    scaled = find(t.Div(other, divisor), question, _("{sum} = {answer}."), other=other).because(
        _("A ratio stays the same only if both parts are divided by the same number. Here a part need not be whole.")
    )
    yield told([by, scaled, _written((t.number(1), found(scaled))[:: -1 if place else 1])])
    yield told([by, scaled])


def _written(terms: tuple[t.Node, ...]) -> Draft:
    return ask("write_the_ratio", _("So what is the ratio?"), _COLONS, _RATIO_IS, v.Ratio(terms)).because(
        _("A ratio lists its parts in the same order as the things that it compares.")
    )


def _combining(*terms: t.Node, ends_only: bool) -> Iterator[Route]:
    a, b, c, d = (int(value_of(term)) for term in terms)
    if not all((a, b, c, d)):
        return
    common = lcm(b, c)
    steps = [
        ask(
            "shared_term",
            _("One thing is in both ratios, as {b} and as {c}. What is the lowest common multiple of {b} and {c}?"),
            _("Count up in {b}s, and in {c}s. What is the first number in both lists?"),
            _("We make the shared part {answer} in both ratios."),
            common,
            b=b,
            c=c,
        ).because(
            _("The two ratios use parts of different sizes. Giving the shared thing one number makes the parts match.")
        )
    ]
    for shared, other in ((b, a), (c, d)):
        question = _("Scale one ratio so that its {shared} becomes {common}. What does its {other} become?")
        step = find(
            t.Mul(t.number(other), t.number(common // shared)),
            question,
            _("{sum} = {answer}."),
            shared=shared,
            common=common,
            other=other,
        )
        steps += [step.because(_("A ratio stays the same when both parts are multiplied by the same number."))] * (
            shared != common
        )
    sizes = [a * common // b, common, d * common // c][:: 1 + ends_only]
    steps.append(_written(tuple(map(t.number, sizes))))
    yield told(steps)
    if gcd(*sizes) > 1:
        yield told([*steps, *divided_by(sizes, gcd(*sizes))])


def _from_a_fraction(way: int, part: t.Node, whole: t.Node) -> Iterator[Route]:
    question = _(
        "Think of the whole as {whole} equal parts. One group takes {part} of them. How many are left for the rest?"
    )
    rest = find(t.Sub(whole, part), question, _("{sum} = {answer}."), part=part, whole=whole).because(
        _("A fraction compares a group with the whole, but this ratio compares it with the rest.")
    )
    if value_of(found(rest)) > 0:
        yield told([rest, _written((part, found(rest))[::way])])


def in_lowest_terms(random: Random, *_terms: t.Node) -> tuple[t.Node, ...]:
    """Two terms for an example, the smaller first."""
    larger = random.choice((3, 5, 7, 11))
    return decimal(random.randrange(1, larger)), decimal(larger)


def _to_divide(place: int, random: Random, *_terms: t.Node) -> tuple[t.Node, ...]:
    divisor = random.choice((2, 4, 5, 10))
    return (decimal(divisor), decimal(divisor + random.randint(1, 30)))[:: -1 if place else 1]


UNIT_FORM = tuple(
    Kind("ratio_to_one", partial(_to_one, place), wording, _SKILLS, variant=partial(_to_divide, place))
    for place, wording in enumerate((_("Write {a}:{b} in the form 1:n."), _("Write {a}:{b} in the form n:1.")))
)
COMBINED = tuple(
    Kind("combined_ratios", partial(_combining, ends_only=ends_only), wording, _SKILLS)
    for ends_only, wording in (
        (False, _("x:y = {a}:{b} and y:z = {c}:{d}. What is x:y:z?")),
        (True, _("x:y = {a}:{b} and y:z = {c}:{d}. What is x:z?")),
    )
)
FROM_A_FRACTION = tuple(
    Kind("ratio_from_a_fraction", partial(_from_a_fraction, way), wording, _SKILLS, variant=in_lowest_terms)
    for way, wording in (
        (1, _("{a}/{b} of the beads are red and the rest are blue. What is the ratio of red to blue?")),
        (-1, _("{a}/{b} of the beads are red and the rest are blue. What is the ratio of blue to red?")),
    )
)
