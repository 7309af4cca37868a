"""Factoring completely: take out what the terms share, then use the shape of what is left, until nothing more splits.

A stage is the few steps that split one sum. Its last step's answer is that sum as a product.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import coefficients
from problems.maths.core.symbolic import can_be_factored
from problems.maths.topics.expressions.terms import divided, has_sum, letter_part, split, terms_of, total
from problems.maths.topics.factoring import patterns, shapes
from problems.maths.topics.factoring.shapes import ONE, product
from problems.maths.working.drafts import Draft, Line, Route, ask, route, shown
from problems.maths.working.routing import MOST_STEPS
from problems.maths.working.sums import WHAT_IS

_MOST_TERMS_ASKED = 3


def from_the_start(line: t.Node) -> Iterator[Route]:
    if shared := shapes.shared_sum(line):
        spotting = ask(
            "spot_the_sum",
            _("Look at the parts of {line}. Which factor is in both?"),
            _("The same parentheses come twice. What is inside them?"),
            _("Both parts have the factor {answer}."),
            shared[0],
            line=line,
        ).because(
            _(
                "A whole set of parentheses can be a common factor, just as a number can. Whatever multiplies both "
                "parts can be taken out in front."
            )
        )
        yield from (replace(each, steps=[spotting, *each.steps]) for each in factor(line))
    yield from factor(line)


def factor(line: t.Node) -> Iterator[Route]:
    steps = steps_for(line)
    if steps:
        yield route(steps, _("Factor until nothing more splits: {chain}."), line, steps[-1].answer)
    elif len(sizes := coefficients(line) or []) == 3 and len(shapes.factors_of(line)) == 1:
        c, b, a = sizes
        if not can_be_factored(line) and all(size.denominator == 1 for size in sizes):
            yield route(patterns.no_pair(a * c, b), _("No pair of numbers works, so {line} is prime."), line=line)


def steps_for(line: t.Node) -> list[Draft]:
    """The last of each stage leads to the whole line, further factored. None are left once it is complete."""
    steps: list[Draft] = []
    while len(steps) <= MOST_STEPS and (more := next_stage(line)):
        steps += more
        line = more[-1].line or line
    return steps


def is_under_way(line: t.Node) -> bool:
    """Whether it is a product already, or is split up for grouping."""
    is_grouped = bool(shapes.shared_sum(line)) or (len(terms_of(line)) == 4 and bool(steps_for(line)))
    return len(shapes.factors_of(line)) > 1 or is_grouped


def next_stage(line: t.Node) -> list[Draft]:
    factors = shapes.factors_of(line)
    for at, part in enumerate(factors):
        stage = _splitting(part) if has_sum(part) else []
        if not stage or not isinstance(result := stage[-1].answer, t.Node):
            continue
        if len(factors) == 1:
            return [*stage[:-1], stage[-1].leading_to(result)]
        after = product([*factors[:at], *shapes.factors_of(result), *factors[at + 1 :]])
        remark = Line(_("In {line}, the part {part} can be factored further."), {"line": line, "part": part})
        return [stage[0].led_by(remark), *stage[1:], _whole(line, after).leading_to(after)]
    return []


def _splitting(part: t.Node) -> list[Draft]:
    if shapes.shared_sum(part):
        return [patterns.sharing(part)]
    terms = shapes.in_order(part)
    if len(terms) < 2:
        return []
    outside = shapes.leading_factor(terms)
    if t.unsigned(outside) != ONE or (outside != ONE and can_be_factored(part)):
        return _common(terms, outside)
    return patterns.steps_for(terms) if can_be_factored(part) else []


def _common(terms: Sequence[t.Node], outside: t.Node) -> list[Draft]:
    task, factored = total(list(terms)), shapes.taken_out(outside, terms)
    last = ask(
        "write_factored",
        _("Put {outside} outside the parentheses, and the rest inside. What does {task} become?"),
        _("Divide each term by {outside}, and fill in {outside}(...). What do you get?"),
        patterns.FACTORED,
        factored,
        outside=outside,
        task=task,
    ).because(
        _(
            "Factoring is multiplying out, done backward. {outside} times each term inside gives back {task}, so the "
            "value is the same but it is written as a product."
        )
    )
    if t.unsigned(outside) == ONE:
        return [last]
    # With more factoring to come, dividing each term is left to the student.
    is_all = len(terms) <= _MOST_TERMS_ASKED and not can_be_factored(shapes.factors_of(factored)[-1])
    each = [_what_is_left(term, outside) for term in terms] if is_all else []
    if isinstance(outside, t.Neg):
        remark = Line(_("The first term is negative, so we take out {outside}."), {"outside": outside})
        first, *rest = [*each, last]
        return [_greatest_factor(terms), first.led_by(remark), *rest]
    return [_greatest_factor(terms), *each, last]


def _greatest_factor(terms: Sequence[t.Node]) -> Draft:
    outside = shapes.common_factor(terms)
    nudge = _("What is the biggest number that divides into each of {sizes}?")
    if t.variables(outside):
        nudge = _(
            "Find the biggest number that goes into {sizes}. Then add the letters that every term has. What do you get?"
        )
    return ask(
        "common_factor_of_terms",
        _("What is the greatest common factor of the terms in {task}?"),
        nudge,
        _("The greatest common factor of the terms is {answer}."),
        outside,
        accepts=[t.Neg(outside)] if split(terms[0])[0] < 0 else [],
        task=total(list(terms)),
        sizes=_sizes(terms),
    ).because(
        _(
            "Only something that divides every term can go outside the parentheses. Taking the greatest such factor "
            "leaves nothing more to share inside."
        )
    )


def _sizes(terms: Sequence[t.Node]) -> str:
    return ", ".join(shown(abs(split(term)[0])) for term in terms)


def _what_is_left(term: t.Node, outside: t.Node) -> Draft:
    rest = divided(term, outside)
    step = ask(
        "other_factor",
        _("What do you multiply {outside} by to get {term}?"),
        WHAT_IS,
        _("{product} = {term}."),
        rest,
        outside=outside,
        term=term,
        sum=t.Div(term, t.Group(outside) if t.variables(outside) else outside),
        product=t.Mul(outside, rest),
    ).because(
        _(
            "With {outside} outside the parentheses, multiplying back has to give {term} again. The missing factor is "
            "what stays inside."
        )
    )
    return step.establishing(t.Mul(outside, rest), term)


def _whole(line: t.Node, after: t.Node) -> Draft:
    return ask(
        "write_all_factors",
        _("Now write all the factors together. What does {task} become?"),
        _("Keep the other factors, and write the new ones beside them. What do you get?"),
        patterns.FACTORED,
        after,
        task=line,
    ).because(
        _(
            "Only one part of {task} splits here, and the rest still multiplies it. Leaving any factor out would "
            "change the value."
        )
    )


def greatest_common_factor(*terms: t.Node) -> Iterator[Route]:
    """Of single terms, such as 12x^2 and 18x^3."""
    answer = shapes.common_factor(terms)
    size, letters = split(answer)
    steps = [
        ask(
            "common_factor_of_numbers",
            _("Start with the numbers. What is the greatest common factor of {sizes}?"),
            _("What is the biggest number that divides into each of {sizes}?"),
            _("The greatest common factor of the numbers is {answer}."),
            size,
            sizes=_sizes(terms),
        ).because(
            _(
                "A common factor has to divide both the number and the letters of each term. They do not affect each "
                "other, so we can look at the numbers by themselves."
            )
        )
    ]
    steps += [_shared_power(name, power, terms) for name, power in letters]
    last = ask(
        "common_factor_together",
        _("Now join the number to any letters that every term has. What is the greatest common factor?"),
        _("Write the number you found, and then the shared letters with their powers. What do you get?"),
        _("The greatest common factor of the terms is {answer}."),
        answer,
    ).because(
        _(
            "The shared number and any shared letters each go into every term, so their product does too. Using them "
            "all makes the factor as big as it can be."
        )
    )
    yield Route([*steps, last], last.reason)


def _shared_power(name: str, power: int, terms: Sequence[t.Node]) -> Draft:
    powers = (letter_part(((name, dict(split(term)[1])[name]),)) for term in terms)
    return ask(
        "shared_power",
        _("What is the highest power of {letter} that goes into every term?"),
        _("Which of {powers} has the smallest exponent?"),
        _("Every term has {answer} in it."),
        letter_part(((name, power),)),
        letter=name,
        powers=", ".join(map(shown, powers)),
    ).because(
        _(
            "An exponent counts copies of {letter}. The terms can only share as many copies as the term with the "
            "fewest has."
        )
    )
