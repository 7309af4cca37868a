"""An equation whose letter is an exponent, with every number a power of one base."""

from collections.abc import Iterator
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.equations.balance import is_linear, is_solved
from problems.maths.topics.expressions.terms import tidied
from problems.maths.working.drafts import Draft, Route, ask, told
from problems.maths.working.registry import routes_for
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, as_written

_HIGHEST = 12


def base_of(line: t.Node) -> t.Node | None:
    """The base of the one power that has a letter in its exponent."""
    powers = [part for part in t.walk(line) if isinstance(part, t.Pow) and t.variables(part.right)]
    if not isinstance(line, t.Equation) or len(powers) != 1:
        return None
    base = t.ungroup(powers[0].left)
    base = base.left if isinstance(base, t.Pow) else base
    is_plain = isinstance(base, t.Var) or (isinstance(base, t.Num) and base.value > 1)
    return base if is_plain and not t.variables(base) & t.variables(powers[0].right) else None


def _exponent(side: t.Node, base: t.Node) -> t.Node:
    """Of `side`, as one power of `base`."""
    match t.ungroup(side):
        case plain if plain == base:
            return t.number(1)
        case t.Pow(inner, exponent):
            return t.ungroup(exponent) if inner == base else tidied(t.Mul(_exponent(inner, base), exponent))
        case t.Mul(left, right):
            return t.Add(_exponent(left, base), _exponent(right, base))
        case t.Div(left, right) | t.Frac(left, right) if not t.is_literal(side):
            return t.Sub(_exponent(left, base), _exponent(right, base))
    powers = (t.number(power) for power in range(-_HIGHEST, _HIGHEST + 1))
    found = next((power for power in powers if t.evaluate(t.Pow(base, power)) == (t.evaluate(side) or 0)), None)
    if found is None:
        raise ArithmeticError(side)
    return found


def _as_one_power(side: t.Node, base: t.Node) -> Draft:
    if t.is_literal(side):
        nudge = _(
            "Multiply {base} by itself again and again, or divide by it. How many times do you need to reach {side}?"
        )
    else:
        nudge = _(
            "Add exponents to multiply, subtract to divide, and multiply for a power of a power. What do you get?"
        )
    exponent = _exponent(side, base)
    exponent = exponent if t.variables(exponent) else t.number(value_of(exponent))
    question = _("Write {side} as one power of {base}. What is its exponent?")
    power = t.Pow(base, exponent if t.is_literal(exponent) else t.Group(exponent))
    return ask(
        "one_power", question, nudge, "{side} = {power}.", exponent, accepts=[power], side=side, base=base, power=power
    ).because(
        _(
            "Exponents can only be compared when their bases match. With each side as a single power of {base}, only "
            "the exponents are left to compare."
        )
    )


def _routes(line: t.Node) -> Iterator[Route]:
    base = base_of(line)
    if base is None:
        return
    exponents = [_exponent(side, base) for side in t.children(line)]
    matched = t.Equation(*(each if t.variables(each) else t.number(value_of(each)) for each in exponents))
    if not is_linear(matched):
        return
    steps = [
        _as_one_power(side, base) for side in t.children(line) if not (isinstance(side, t.Pow) and side.left == base)
    ]
    matching = ask(
        "equal_exponents",
        _("The bases are the same, so the exponents must be equal. Which equation says that?"),
        _("Write the exponent of the left side, then =, then the exponent of the right side. What do you get?"),
        _("The exponents are equal, so {answer}."),
        matched,
    ).because(
        _(
            "In general, different exponents on the same base give different values. So equal sides need equal "
            "exponents, which gives us an easier equation."
        )
    )
    if is_solved(matched):
        yield told([*steps, matching])
    else:
        yield from (told([*steps, matching.leading_to(matched), *rest.steps]) for rest in routes_for(matched))


def _variant(random: Random, line: t.Node) -> tuple[t.Node]:
    base, known, missing = (t.number(random.randint(2, 9)) for _each in range(3))
    letter = t.Var(min(t.variables(line) - t.variables(base_of(line) or base)))
    whole = t.Pow(base, t.number(value_of(t.Add(known, missing))))
    return (t.Equation(t.Mul(t.Pow(base, known), t.Pow(base, letter)), whole),)


KIND = Kind("unknown_exponent", _routes, _("Solve {a}."), ("exponent_laws",), as_written, variant=_variant)
