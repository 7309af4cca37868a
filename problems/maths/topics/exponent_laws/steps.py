"""A step for each use of a law, and one to put the pieces together."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.exponent_laws.monomials import Law, Monomial, Simplifier, Use, number_bases, power, written
from problems.maths.working.drafts import Draft, Route, Term, ask, route, shown
from problems.maths.working.sums import chained, easier, result_of, value_of, work_out

_ON_EXPONENTS: dict[Law, type[t.Binary]] = {Law.PRODUCT: t.Add, Law.QUOTIENT: t.Sub, Law.POWER: t.Mul}
_ON_POWERS: dict[Law, type[t.Binary]] = {Law.PRODUCT: t.Mul, Law.QUOTIENT: t.Div, Law.POWER: t.Pow}
VERBS = {Law.PRODUCT: Term.ADD, Law.QUOTIENT: Term.SUBTRACT, Law.POWER: Term.MULTIPLY}
_WHY = {
    Law.PRODUCT: _("Multiplying puts the two lists of factors together, so we add the exponents."),
    Law.QUOTIENT: _("Each factor on the bottom cancels one on the top, so we subtract the exponents."),
    Law.POWER: _("The outer exponent makes copies of all the factors inside, so we multiply the exponents."),
}
_LIKE = {
    Law.PRODUCT: _("Try a small one: n^2 × n^3 is (n × n) × (n × n × n). What do you do with 2 and 3 to count them?"),
    Law.QUOTIENT: _("Try a small one: in n^5 ÷ n^2, two of the five factors cancel. What do you do with 5 and 2?"),
    Law.POWER: _("Try a small one: (n^2)^3 is n^2 × n^2 × n^2. What do you do with 2 and 3 to count the factors?"),
}
_FEW_USES = 4  # With more, the laws are told and not asked, to keep the ladder short.
_PRODUCT = _(
    "Each exponent counts how many copies of {base} are multiplied. Multiplying the powers joins them into "
    "one long product, so the counts add up."
)
_QUOTIENT = _(
    "Each exponent counts how many copies of {base} are multiplied. Every copy we divide by cancels one that "
    "we multiply by, so subtracting counts what is left."
)
_POWER = _(
    "The inner exponent counts the copies of {base} in a group, and the outer one counts the groups. Equal "
    "groups are counted by multiplying."
)
_PURPOSES = {Law.PRODUCT: _PRODUCT, Law.QUOTIENT: _QUOTIENT, Law.POWER: _POWER}
_NUMBERS_APART = _(
    "The numbers in front are ordinary factors, not exponents. Factors can be regrouped, so we work these out by "
    "themselves, in the usual way."
)
_COPIES_OF_ALL = _(
    "The outer exponent makes copies of everything in the parentheses. So every factor inside is repeated, whether it "
    "is a number or a letter."
)
_NOTHING_LEFT = _(
    "Dividing a power by itself subtracts its exponent from itself, which leaves zero. So a zero exponent has to mean "
    "a number divided by itself."
)


def simplify(task: t.Node) -> Iterator[Route]:
    steps, result = _laws(task)
    answer = written(result)
    below = [power(base, size) for base, size in result.powers.items() if size < 0 and base not in result.below]
    if below:
        steps.append(_negative(below[0]))
    last = ask(
        "monomial",
        _("Now write the whole answer, with positive exponents. What is {task}?")
        if below
        else _("Now write the whole answer. What is {task}?"),
        _("Keep each base, and give it the exponent that you found. What does {task} become?"),
        _("{task} = {answer}."),
        answer,
        task=task,
    ).because(
        _(
            "The laws change how the factors are written, but not their value. Writing each base just once, with its "
            "count as the exponent, is the shortest way to say {task}."
        )
    )
    yield route([*steps, last], _("Use the laws of exponents: {chain}."), task, answer)


def onward(task: t.Node) -> Iterator[Route]:
    """A student who has rewritten the line is not asked to name the laws."""
    for each in simplify(task):
        yield replace(each, steps=[step for step in each.steps if not step.rule.startswith("law_")])


def evaluate(task: t.Node) -> Iterator[Route]:
    steps, result = _laws(task)
    raised = chained(t.Mul, [t.Pow(base, t.number(exponent)) for base, exponent in result.powers.items()] or [task])
    last = work_out(raised, _("That leaves {sum}. What does it make?")).because(
        _(
            "The laws give us {sum}, which is worth the same as the problem and is easier to work out. The problem "
            "asks for its value as a number."
        )
    )
    if value_of(task).denominator > 1:
        last = replace(last, answer=t.number(value_of(task)))
    yield route([*steps, last], _("Use the laws of exponents: {chain}."), task, raised, last.answer)


def as_a_power(task: t.Node) -> Iterator[Route]:
    counts = Counter(t.ungroup(factor) for factor in t.factors(task))
    steps = [
        ask(
            f"count_{shown(base)}",
            _("An exponent counts equal factors. How many times does {base} appear in {task}?"),
            _("Touch each {base} in {task} as you count. How many are there?"),
            _("The number of times that {base} appears is {answer}."),
            count,
            base=base,
            task=task,
        ).because(
            _(
                "A power is a short way to write the same factor again and again. To write it, we need to know how "
                "many copies of {base} there are."
            )
        )
        for base, count in counts.items()
        if count > 1
    ]
    answer = written(Monomial(powers={base: Fraction(count) for base, count in counts.items()}))
    last = ask(
        "as_a_power",
        _("Write the factor once, with its count as the exponent. You can type ^ before an exponent. What do you get?"),
        _("For example, n × n × n is n^3. How do you write {task} like that?"),
        _("{task} = {answer}."),
        answer,
        task=task,
    ).because(
        _(
            "The base tells what is multiplied, and the exponent tells how many copies there are. Together they say "
            "the same as the long product, in less space."
        )
    )
    if steps:
        yield Route([*steps, last], last.reason)


def _laws(task: t.Node) -> tuple[list[Draft], Monomial]:
    simplifier = Simplifier(number_bases(task))
    result = simplifier.simplified(task)
    steps: list[Draft] = []
    named: set[Law] = set()
    for use in simplifier.uses:
        if use.base is None:
            steps.append(_on_numbers(use))
        elif use.law is Law.ZERO:
            steps.append(_zero(use.base))
        elif use.law is Law.MOVE_UP:
            steps.append(_moved_up(power(use.base, use.a)))
        elif use.law is Law.POWER and use.a == 1:
            steps.append(_shared_exponent(use.base, use.b))
        else:
            is_new = use.law not in named
            named.add(use.law)
            steps += _on_exponents(use, use.base, is_new=is_new, uses=len(simplifier.uses))
    if len(result.powers) > 1 or result.number != 1:
        steps += [_zero(base) for base, exponent in result.powers.items() if not exponent]
    return steps, result


def _on_exponents(use: Use, base: t.Node, *, is_new: bool, uses: int) -> list[Draft]:
    asked = uses <= _FEW_USES
    second = t.number(use.b) if use.law is Law.POWER else power(base, use.b)
    part = _ON_POWERS[use.law](power(base, use.a), second)
    exponents = _ON_EXPONENTS[use.law](t.number(use.a), t.number(use.b))
    raised = t.Pow(base, result_of(exponents))
    question = (_("Find the new exponent for {part}."), _("What is {sum}?"))
    unwritten = (
        [_("{base} alone has the exponent 1.")] if use.a == 1 or (use.b == 1 and use.law is not Law.POWER) else []
    )
    told = [_WHY[use.law]] if is_new and not asked else []
    reason = _("{sum} = {answer}, so {part} = {raised}.")
    count = work_out(exponents, (*told, *unwritten, *question), reason, [raised], part=part, raised=raised, base=base)
    count = replace(count, rule=f"exponent_of_{shown(base)}").because(_PURPOSES[use.law])
    if uses > _FEW_USES:
        count = count.establishing(part, raised)
    if not (is_new and asked):
        return [count]
    question_of_law = _("Look at {part}. Do you add, subtract or multiply the exponents?")
    naming = ask(f"law_{use.law}", question_of_law, _LIKE[use.law], _WHY[use.law], VERBS[use.law], part=part)
    return [naming.because(_PURPOSES[use.law], base=base), count]


def _on_numbers(use: Use) -> Draft:
    if use.law is Law.POWER:
        raised = t.Pow(t.number(use.a), t.number(use.b))
        question = _("The exponent is for the number too. What is {sum}?")
        answer = t.number(value_of(raised))
        step = ask("power_of_number", question, easier(raised), _("{sum} = {answer}."), answer, sum=raised)
        return step.because(_COPIES_OF_ALL).establishing(raised, answer)
    if use.law is Law.QUOTIENT and (use.a / use.b).denominator > 1:
        return ask(
            "numbers_in_front",
            _("Start with the numbers in front. What is {sum} in simplest form?"),
            _("Divide the top and the bottom of {sum} by any factor that they share. What do you get?"),
            _("In simplest form, {sum} is {answer}."),
            t.number(use.a / use.b),
            sum=t.Frac(t.number(use.a), t.number(use.b)),
        ).because(_NUMBERS_APART)
    return work_out(
        _ON_POWERS[use.law](t.number(use.a), t.number(use.b)), _("Take the numbers in front. What is {sum}?")
    ).because(_NUMBERS_APART)


def _zero(base: t.Node) -> Draft:
    whole = t.Group(base) if isinstance(base, t.Binary) else base
    return ask(
        f"zero_exponent_{shown(base)}",
        _("The exponent 0 is what is left when all the factors cancel. What is {sum}?"),
        _("{sum} is the same as {itself}. What is any number divided by itself?"),
        _("{sum} = {answer}."),
        1,
        sum=t.Pow(base, t.number(0)),
        itself=t.Div(whole, whole),
    ).because(_NOTHING_LEFT)


def _negative(raised: t.Node) -> Draft:
    return ask(
        "negative_exponent",
        _("A negative exponent means dividing. Written as a fraction, does {power} move to the top or the bottom?"),
        _("In a fraction, the part that you divide by is underneath. Is that the top or the bottom?"),
        _("A power with a negative exponent goes on the bottom, with a positive exponent."),
        Term.DENOMINATOR,
        power=raised,
    ).because(
        _(
            "Each step down in the exponent divides by the base once more, and this goes on below zero. A fraction "
            "shows dividing, so it needs no negative exponent."
        )
    )


def _moved_up(raised: t.Node) -> Draft:
    return ask(
        f"moved_up_{shown(raised)}",
        _("{power} is on the bottom, and its exponent is negative. Does it belong on the top or on the bottom?"),
        _("A negative exponent sends a power to the other side of the fraction bar. Which side is that here?"),
        _("{power} leaves the bottom and goes on top, with a positive exponent."),
        Term.NUMERATOR,
        power=raised,
    ).because(
        _(
            "A negative exponent means dividing, and so does being on the bottom. Dividing by a reciprocal is the "
            "same as multiplying, so the two undo each other."
        )
    )


def _shared_exponent(base: t.Node, exponent: Fraction) -> Draft:
    return ask(
        f"shared_exponent_{shown(base)}",
        _("The exponent outside is for every factor inside. What exponent does {base} get?"),
        _("{base} alone has the exponent 1. What is {sum}?"),
        _("{base} becomes {raised}."),
        exponent,
        accepts=[power(base, exponent)],
        base=base,
        raised=power(base, exponent),
        sum=t.Mul(t.number(1), t.number(exponent)),
    ).because(_COPIES_OF_ALL)


def zero_power(task: t.Pow) -> Iterator[Route]:
    first = ask(
        "exponents_cancel",
        _("Think of n^3 ÷ n^3. To divide, we subtract the exponents. What exponent does that leave?"),
        _("What is 3 - 3?"),
        _("n^3 ÷ n^3 = n^0."),
        0,
    ).because(
        _(
            "It is hard to picture multiplying no copies of a number. n^3 ÷ n^3 is just an example that we can work "
            "out in different ways, to see what it must mean."
        )
    )
    last = ask(
        "zero_power",
        _("So the exponent 0 means something divided by itself. What is {task}?"),
        _("Think of 5 ÷ 5, or 9 ÷ 9. What is any number divided by itself?"),
        _("{task} = {answer}."),
        1,
        task=task,
    ).because(_NOTHING_LEFT)
    yield Route([first, last], last.reason)
