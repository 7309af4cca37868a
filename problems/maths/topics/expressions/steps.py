"""Opening parentheses and then collecting like terms, a line at a time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures.bars import area_model
from problems.maths.topics.expressions.terms import (
    Pair,
    can_collect,
    counts,
    has_sum,
    is_plain,
    letter_part,
    like_groups,
    opened,
    products,
    split,
    terms_of,
    tidied,
    total,
)
from problems.maths.working.drafts import Draft, Drawing, Route, Sentences, ask, in_decimals, route, shown
from problems.maths.working.sums import MAKES, chained, work_out

_BECOMES = _("{line} = {answer}.")
_MOST_PRODUCTS = 6
_EACH_BY_EACH = _("Each term in one pair of parentheses multiplies each term in the other. First, what is {sum}?")
_PIECE_BY_PIECE = _(
    "Multiplying a sum means multiplying each of its parts, like finding the area of a rectangle piece by piece. "
    "{sum} is one of those pieces."
)
_SAME_THING = _(
    "These terms all count the same thing, {letters}, so their counts can be combined. Terms of another kind count "
    "something else, and stay apart."
)


def simplify(line: t.Node) -> Iterator[Route]:
    steps, current = list[Draft](), line
    while has_parentheses(current):
        steps += _opening(current)
        current = open_first(current)[1]
    if steps and steps[-1].line is None:
        steps += _collecting_products(line, current)
    elif not steps or len(terms_of(current)) > len(terms_of(tidied(current))):
        steps += _collecting(current)
    yield route(steps, _("Simplify a line at a time: {chain}."), line, current, tidied(line))


def has_parentheses(line: t.Node) -> bool:
    return any(map(has_sum, terms_of(line)))


def open_first(line: t.Node) -> tuple[Draft, t.Node]:
    """The step that opens the first parentheses of `line`, and what `line` then is."""
    terms = terms_of(line)
    at, term = next((at, term) for at, term in enumerate(terms) if has_sum(term))
    result = total(opened(term))
    question = _("Multiply to open the parentheses. What does {term} become?")
    reason = _("Every term inside gets multiplied, so {term} = {answer}.")
    purpose = _(
        "Multiplying a sum means multiplying every part of it, so the value stays the same. Without the "
        "parentheses, each term is free to be joined with others like it."
    )
    if isinstance(t.unsigned(term), t.Add | t.Sub):
        question = _("The minus sign applies to every term in the parentheses. What does {term} become?")
        reason = _("Every term inside changes its sign, so {term} = {answer}.")
        purpose = _(
            "A minus sign before parentheses takes away everything inside, not just the first term. So each term "
            "inside turns into its opposite."
        )
    step = ask(
        "open_parentheses",
        question,
        _("Every term inside gets multiplied. What is {pieces}?"),
        reason,
        result,
        term=term,
        pieces=chained(t.Add, [t.Group(t.Mul(*pair)) for pair in products(term)]),
    )
    return step.because(purpose).establishing(term, result), total([*terms[:at], *opened(term), *terms[at + 1 :]])


def _opening(line: t.Node) -> list[Draft]:
    step, after = open_first(line)
    pairs = products(line) if len(terms_of(line)) == 1 else []
    if 0 < len(pairs) <= _MOST_PRODUCTS:
        each = [_product(line, pair, first=pair == pairs[0]) for pair in dict.fromkeys(pairs)]
        each[0] = replace(each[0], figure=_boxes(pairs))
        return each if can_collect(after) else [*each, _in_a_row(line)]
    is_last = not has_parentheses(after) and len(terms_of(after)) == len(terms_of(tidied(after)))
    return [step, _whole(line, after).leading_to(after)] if is_last else [step.leading_to(after)]


def _boxes(pairs: list[Pair]) -> Drawing:
    """An empty box for each product."""
    down, across = ([shown(term) for term in dict.fromkeys(terms)] for terms in zip(*pairs, strict=True))
    return partial(area_model, across, down)


def _product(term: t.Node, pair: Pair, *, first: bool) -> Draft:
    product = t.Mul(*pair)
    question: Sentences = _("Next, what is {sum}?")
    if first and isinstance(term, t.Pow):
        question = _("{term} is the part in parentheses times itself."), _EACH_BY_EACH
    elif first and sum(map(has_sum, t.factors(term))) > 1:
        question = _EACH_BY_EACH
    elif first:
        question = _("Every term inside the parentheses of {term} gets multiplied. First, what is {sum}?")
    if not t.variables(product):
        return work_out(product, question, term=term).because(_PIECE_BY_PIECE)
    (a, ours), (b, theirs) = map(split, pair)
    if ours == theirs and a == b == 1:
        nudge = _("When something is multiplied by itself, we write it with a power. How do you write {sum}?")
    elif ours and theirs:
        nudge = _("Work out {numbers}. Then write the letters, with a power if one comes twice. What do you get?")
    elif 1 in (a, b) and abs(a * b) > 1:
        nudge = _("A number times a letter is written side by side, with the number first. How do you write {sum}?")
    else:
        nudge = _("Multiply the numbers, {numbers}, and keep the letter. What do you get?")
    numbers = chained(t.Mul, [t.number(size, decimal=in_decimals(term)) for size in (a, b)])
    step = ask("multiply_terms", question, nudge, MAKES, tidied(product), term=term, sum=product, numbers=numbers)
    return step.because(_PIECE_BY_PIECE).establishing(product, tidied(product))


def _in_a_row(term: t.Node) -> Draft:
    result = total(opened(term))
    step = ask(
        "write_products",
        _("Now write all the parts in one line. What does {line} become?"),
        _("Write the parts you found one after another, with + or - between them. What do you get?"),
        _BECOMES,
        result,
        line=term,
    ).because(
        _(
            "Each product is only one piece of {line}. All the pieces together, each with its sign, are worth the "
            "same as the whole."
        )
    )
    return step.establishing(term, result).leading_to(result)


def _collecting(line: t.Node) -> list[Draft]:
    terms = terms_of(line)
    if len(terms) == 1:
        return _one_term(line)
    groups = list(like_groups(terms).values())
    if len(groups) == 1:
        return _all_alike(line, terms)
    steps = [_collect(group, line) for group in groups if len(group) > 1 or not is_plain(group[0])]
    return [*steps, _whole(line, tidied(line))]


def _collecting_products(term: t.Node, row: t.Node) -> list[Draft]:
    """The `row` of products is not shown: where the problem says only "expand", it would do as the answer."""
    groups = [group for group in like_groups(terms_of(row)).values() if len(group) > 1]
    question = _("Now collect the {letters} terms that you found. What is {sum}?")
    steps = [_collect(group, row, question) for group in groups]
    return [*steps, _whole(term, tidied(row))]


def _collect(group: list[t.Node], line: t.Node, question: str = "") -> Draft:
    together, letters = total(group), split(group[0])[1]
    if not letters:
        return work_out(together, _("In {line}, collect the plain numbers. What is {sum}?"), line=line).because(
            _(
                "The plain numbers do not depend on any letter, so they can be joined into a single number. They stay "
                "apart from the terms with letters."
            )
        )
    step = ask(
        "collect",
        question or _("In {line}, collect the {letters} terms. What is {sum}?"),
        _("Work out {counts}, and keep the {letters}. What do you get?"),
        MAKES,
        tidied(together),
        line=line,
        letters=letter_part(letters),
        sum=together,
        counts=counts(group),
    ).because(_SAME_THING)
    return step.establishing(together, tidied(together))


def _all_alike(line: t.Node, terms: list[t.Node]) -> list[Draft]:
    letters = letter_part(split(terms[0])[1])
    count = work_out(
        counts(terms), _("Every term counts groups of {letters}. What is {sum}?"), letters=letters
    ).because(
        _(
            "The number in front of each term tells how many groups of {letters} it has. All the terms count the same "
            "thing, so we only need to combine the counts."
        )
    )
    last = ask(
        "write_like_terms",
        _("So what does {line} come to?"),
        _("Write the number you found in front of {letters}. What do you get?"),
        _BECOMES,
        tidied(line),
        line=line,
        letters=letters,
    ).because(
        _(
            "Combining the terms changes how many we have, but not what we are counting. So the count still needs "
            "{letters} with it."
        )
    )
    return [count, last]


def _one_term(term: t.Node) -> list[Draft]:
    last = ask(
        "multiply_letters",
        _("Now bring in the letters. What does {line} come to?"),
        _("Write the number, then the letters, with a power for any letter that comes again. What do you get?"),
        _BECOMES,
        tidied(term),
        line=term,
    ).because(
        _(
            "The letters stand for numbers we do not know, so they cannot be worked out. We gather the matching ones "
            "to write the same value more briefly."
        )
    )
    if not isinstance(term, t.Mul | t.Div | t.Frac):
        return [last]
    sizes = [t.number(split(side)[0], decimal=in_decimals(term)) for side in t.children(term)]
    numbers = chained(t.Mul if isinstance(term, t.Mul) else t.Div, sizes)
    return [
        work_out(numbers, _("In {line}, start with the numbers. What is {sum}?"), line=term).because(
            _(
                "Factors can be regrouped without changing the value. So we can deal with the numbers by themselves, "
                "and with the letters by themselves."
            )
        ),
        last,
    ]


def _whole(line: t.Node, result: t.Node) -> Draft:
    return ask(
        "write_expression",
        _("Now put the pieces together. What does {line} come to?"),
        _("Write what you found, and any term that did not change, with + or - between them. What do you get?"),
        _BECOMES,
        result,
        line=line,
    ).because(
        _(
            "Every piece is part of the value, so the answer needs them all. Unlike terms count different things, so "
            "they stay side by side."
        )
    )
