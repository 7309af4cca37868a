"""Splitting a sum whose terms share no factor: special products, trinomials and grouping."""

from collections.abc import Sequence
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.expressions.terms import divided, letter_part, split, tidied, total
from problems.maths.topics.factoring import shapes
from problems.maths.topics.factoring.shapes import product, root_of
from problems.maths.working.drafts import Draft, Line, Term, ask, decimal
from problems.maths.working.sums import plus, repeated, times, work_out

FACTORED = _("{task} = {answer}.")
_GROUPINGS = ((0, 1, 2, 3), (0, 2, 1, 3), (0, 3, 1, 2))

Terms = Sequence[t.Node]
_TWO_SQUARES = _(
    "When a sum is multiplied by the matching difference, the middle terms cancel and leave one square minus another. "
    "Factoring runs this backward."
)
_TWO_CUBES = _(
    "When these factors are multiplied out, all the middle terms cancel and only the cubes are left. So the product "
    "is worth the same as {task}."
)
_PERFECT_SQUARE = _(
    "Squaring a sum or a difference gives the square of each part, and their product twice in the middle. {task} has "
    "this shape, so we can run it backward."
)
_PATTERNS = {"two_squares": _TWO_SQUARES, "two_cubes": _TWO_CUBES, "perfect_square": _PERFECT_SQUARE}
_PAIR_IN_FACTORS = _(
    "When the factors are multiplied out, their numbers multiply to make the last term and add to make the middle "
    "one. So we need product {product} and sum {total}."
)
_PAIR_TO_SPLIT = _(
    "Adding to {total} lets the numbers replace the middle term without changing its value. Multiplying to {product} "
    "makes sure the terms then group into pairs with a shared factor."
)


def steps_for(terms: Terms) -> list[Draft]:
    """The last one's answer is the sum as a product."""
    if len(terms) == 2:
        return _two_squares(terms) or _two_cubes(terms)
    if shapes.is_trinomial(terms) and (pair := shapes.pair_for(terms)):
        return _simple_trinomial(terms, pair) or _perfect_square(terms, pair) or _split_middle(terms, pair)
    return _grouping(terms) if len(terms) == 4 else []


def no_pair(multiplied: Fraction, added: Fraction) -> list[Draft]:
    search = ask(
        "is_there_a_pair",
        _("Are there two integers that multiply to {product} and add to {total}?"),
        _("List the pairs that multiply to {product}. Does any of them add to {total}?"),
        _("None of the pairs that multiply to {product} adds to {total}."),
        Term.NO,
        product=multiplied,
        total=added,
    ).because(
        _(
            "Factoring needs a pair that adds to the middle number and multiplies to the first number times the last, "
            "here {product}. So the search tells us whether it can be done."
        )
    )
    name = ask(
        "prime_polynomial",
        _("So it does not split. What do we call a polynomial like that?"),
        _("We use the same word for numbers like 7 and 13, which do not split either. What is the word?"),
        _("A polynomial that cannot be factored is prime."),
        Term.UNFACTORABLE,
    ).because(
        _(
            "Finding that a polynomial cannot be split is an answer too. It has a name, just as numbers that cannot "
            "be split do."
        )
    )
    return [search, name]


def _root(term: t.Node, root: t.Node, index: int) -> Draft:
    question = _("What do you square to get {term}?") if index == 2 else _("What do you cube to get {term}?")
    power = t.Pow(root, t.number(index))
    step = ask(
        "root_of_term",
        question,
        _("What goes in every blank of {gaps} = {term}?"),
        _("{product} = {term}."),
        root,
        term=t.unsigned(term),
        gaps=" × ".join("?" * index),
        product=repeated(root, index),
    ).because(
        _(
            "The pattern is built from what gets multiplied by itself to make {term}. Finding it tells us what to "
            "write inside the parentheses."
        )
    )
    return step.establishing(power, t.unsigned(term))


def _by_rule(rule: str, opening: str, question: str, terms: Terms, roots: Terms, answer: t.Node) -> list[Draft]:
    """Find what the first and last terms are squares or cubes of, and put those into a rule."""
    index, task = 3 if rule == "two_cubes" else 2, total(list(terms))
    first, second = (_root(term, root, index) for term, root in zip((terms[0], terms[-1]), roots, strict=True))
    last = ask(
        rule,
        (question, _("What does {task} become?")),
        (question, _("Use {a} as the first and {b} as the second. What do you get?")),
        FACTORED,
        answer,
        task=task,
        a=roots[0],
        b=roots[1],
    ).because(_PATTERNS[rule])
    # Nobody needs to be asked what 1 is the square of.
    rest = [last] if roots[1] == shapes.ONE else [second, last]
    return [first.led_by(Line(opening, {"task": task})), *rest]


def _two_squares(terms: Terms) -> list[Draft]:
    a, b = (root_of(term, 2) for term in terms)
    if a is None or b is None or split(terms[1])[0] > 0:
        return []
    rule = _("A difference of squares is (first + second)(first - second).")
    answer = product([t.Add(a, b), t.Sub(a, b)])
    return _by_rule("two_squares", _("{task} is one square minus another."), rule, terms, (a, b), answer)


def _two_cubes(terms: Terms) -> list[Draft]:
    a, b = (root_of(term, 3) for term in terms)
    if a is None or b is None:
        return []
    if split(terms[1])[0] > 0:
        rule, signed = _("A sum of cubes is (first + second)(first^2 - first × second + second^2)."), b
    else:
        rule, signed = _("A difference of cubes is (first - second)(first^2 + first × second + second^2)."), t.Neg(b)
    rest = [tidied(each) for each in (t.Mul(a, a), t.Neg(t.Mul(a, signed)), t.Mul(b, b))]
    answer = product([total([a, signed]), total(rest)])
    return _by_rule("two_cubes", _("Both terms of {task} are cubes."), rule, terms, (a, b), answer)


def _perfect_square(terms: Terms, pair: Sequence[Fraction]) -> list[Draft]:
    a, b = root_of(terms[0], 2), root_of(terms[2], 2)
    if a is None or b is None or pair[0] != pair[1]:
        return []
    if pair[0] > 0:
        rule, side = _("The middle term is 2 × first × second, so this is (first + second)^2."), t.Add(a, b)
    else:
        rule, side = _("The middle term is -2 × first × second, so this is (first - second)^2."), t.Add(a, t.Neg(b))
    opening = _("The first and last terms of {task} are squares.")
    return _by_rule("perfect_square", opening, rule, terms, (a, b), product([total(t.terms(side))] * 2))


def _finding(pair: Sequence[Fraction]) -> Draft:
    low, high = pair
    return ask(
        "factor_pair",
        _("Find two numbers that multiply to {product} and add to {total}. What are they?"),
        _("One of them is {low}. Find the number that makes {product} with it. What are the two numbers?"),
        _("{multiplied} = {product} and {added} = {total}."),
        v.Several(tuple(v.Number(decimal(each)) for each in pair)),
        product=low * high,
        total=low + high,
        low=low,
        multiplied=times(low, high),
        added=plus(low, high),
    ).establishing(times(low, high), decimal(low * high))


def _simple_trinomial(terms: Terms, pair: Sequence[Fraction]) -> list[Draft]:
    letter = root_of(terms[0], 2)
    if letter is None or split(terms[0])[0] != 1:
        return []
    other = divided(letter_part(split(terms[1])[1]), letter)
    factors = [total([letter, tidied(t.Mul(decimal(each), other))]) for each in pair]
    task = total(list(terms))
    writing = ask(
        "write_factors",
        _("Each number of the pair goes in its own parentheses with {letter}. What does {task} become?"),
        _("For example, the pair 20 and -30 would give {example}. What does your pair give?"),
        FACTORED,
        product(factors),
        letter=letter,
        task=task,
        example=product([total([letter, tidied(t.Mul(decimal(each), other))]) for each in (20, -30)]),
    ).because(
        _(
            "Multiplying the parentheses back out gives the pair's sum in the middle term and its product in the "
            "last. So the factors are worth the same as {task}."
        )
    )
    return [_finding(pair).because(_PAIR_IN_FACTORS), writing]


def _split_middle(terms: Terms, pair: Sequence[Fraction]) -> list[Draft]:
    first, middle, last = terms
    task, letters = total(list(terms)), letter_part(split(middle)[1])
    outer = times(split(first)[0], split(last)[0])
    multiplying = work_out(outer, _("In {task}, multiply the first and last numbers. What is {sum}?"), task=task)
    purpose = _(
        "The middle term is made of two hidden pieces. Their numbers have the same product as the first and last "
        "numbers, so {sum} is our clue for finding them."
    )
    four = [first, *(tidied(t.Mul(decimal(each), letters)) for each in pair), last]
    grouping = _grouping(four)
    remark = Line(_("Use them to split {middle} in two: {four}."), {"middle": middle, "four": total(four)})
    return [
        multiplying.because(purpose),
        _finding(pair).because(_PAIR_TO_SPLIT),
        grouping[0].led_by(remark),
        *grouping[1:],
    ]


def _grouping(terms: Terms) -> list[Draft]:
    for order in _GROUPINGS:
        halves = [[terms[at] for at in half] for half in (order[:2], order[2:])]
        factored = [_half_factored(half) for half in halves]
        line = total(factored)
        if not shapes.shared_sum(line):
            continue
        questions = (
            _("Group the terms in pairs. Take the common factor out of {half}. What do you get?"),
            _("Now factor {half}, so that the same parentheses are left. What do you get?"),
        )
        steps = [_half(*each) for each in zip(questions, halves, factored, strict=True)]
        return [*steps, sharing(line)]
    return []


def _half_factored(half: Terms) -> t.Node:
    """With nothing in common, 1 is taken out, and written."""
    outside = shapes.leading_factor(half)
    inside = t.Group(total([divided(term, outside) for term in half]))
    whole = t.Mul(t.unsigned(outside), inside, implicit=True)
    return t.Neg(whole) if isinstance(outside, t.Neg) else whole


def _half(question: str, half: Terms, factored: t.Node) -> Draft:
    step = ask(
        "factor_a_pair_of_terms",
        question,
        _("Divide each term by {outside}, and fill in {outside}(...). What do you get?"),
        _("{half} = {answer}."),
        factored,
        half=total(list(half)),
        outside=shapes.leading_factor(half),
    ).because(
        _(
            "No factor is shared by all the terms, so we work on a pair at a time. If both pairs leave the same "
            "parentheses, those are a factor of the whole thing."
        )
    )
    return step.establishing(total(list(half)), factored)


def sharing(line: t.Node) -> Draft:
    """For x(x + 2) + 3(x + 2)."""
    shared = shapes.shared_sum(line)
    if shared is None:
        raise ArithmeticError(line)
    return ask(
        "take_out_the_sum",
        _("Both parts of {task} have the factor {shared}. Take it out. What do you get?"),
        _("Write {shared} once. Beside it, in parentheses, put what was multiplying it. What do you get?"),
        FACTORED,
        product(shared),
        task=line,
        shared=t.Group(shared[0]),
    ).because(
        _(
            "{shared} acts like a single number that multiplies both parts. Taking it out turns the whole thing into "
            "a product, which is what factoring means."
        )
    )
