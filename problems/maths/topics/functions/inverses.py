"""The inverse of a linear function."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import coefficients
from problems.maths.topics.expressions.terms import tidied
from problems.maths.working.drafts import Route, ask, decimal, told
from problems.maths.working.topic import Kind

_X, _Y = t.Var("x"), t.Var("y")
_UNDOES = _("An inverse undoes the function, so its inputs are the function's outputs. That is why x and y swap.")


def _routes(rule: t.Node) -> Iterator[Route]:
    sizes = coefficients(rule) or ()
    if len(sizes) != 2 or t.variables(rule) != {"x"} or not sizes[0] or sizes[1] == 1:
        return
    constant, slope = map(decimal, sizes)
    swapped, rest = t.substitute(rule, {"x": _Y}), tidied(t.Sub(_X, constant))
    swap = ask(
        "swap_the_letters",
        _("Write the function as y = {rule}, and then swap x and y. What is the new equation?"),
        _("Wherever there is an x, write y, and wherever there is a y, write x. What do you get?"),
        _("With the letters swapped, {answer}."),
        t.Equation(_X, swapped),
        rule=rule,
    ).because(_UNDOES)
    moved = ask(
        "undo_the_constant",
        _("Now solve for y. First undo the {constant} on both sides. What does {term} equal?"),
        _("Do the opposite of {constant} to x. How do you write that?"),
        _("{term} = {answer}."),
        rest,
        constant=constant,
        term=tidied(t.Mul(slope, _Y)),
    ).because(_("The function adds its number last, so the inverse undoes that first."))
    last = ask(
        "undo_the_slope",
        _("Undo multiplying by {slope}. What does y equal?"),
        _("Divide the whole of {rest} by {slope}. How do you write that?"),
        _("The inverse is {answer}."),
        t.Frac(t.Group(rest), slope),
        slope=slope,
        rest=rest,
    ).because(_("Once y is alone, the other side tells how to get from an output back to its input."))
    yield told([swap, moved, last])


INVERSE = Kind("inverse_function", _routes, _("Find the inverse of f(x) = {a}."), ("functions",))
