"""Adding or subtracting two fractions with letters that have the same bottom."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.algebraic_fractions.steps import over, simplify
from problems.maths.topics.expressions.terms import has_sum, is_polynomial, tidied
from problems.maths.working.drafts import Route, ask, told


def parts_of(line: t.Node) -> tuple[t.Node, t.Node] | None:
    """The tops, joined by the line's sign, and the bottom. Like terms over a number are only terms to collect."""
    if not isinstance(line, t.Add | t.Sub):
        return None
    tops, bottoms = [], []
    for side in t.children(line):
        fraction = t.unsigned(side)
        if not isinstance(fraction, t.Frac):
            return None
        top = t.Group(t.ungroup(fraction.left)) if has_sum(fraction.left) else fraction.left
        tops.append(t.Neg(top) if isinstance(t.ungroup(side), t.Neg) else top)
        bottoms.append(t.ungroup(fraction.right))
    joined = type(line)(*tops)
    if bottoms[0] != bottoms[1] or not all(is_polynomial(each) or t.is_literal(each) for each in (*tops, bottoms[0])):
        return None
    is_ours = t.variables(bottoms[0]) or t.variables(tops[0]) != t.variables(tops[1])
    return (joined, bottoms[0]) if is_ours else None


def routes(line: t.Node) -> Iterator[Route]:
    if not (parts := parts_of(line)):
        return
    joined, bottom = parts
    top = tidied(joined)
    keeping = ask(
        "keep_the_bottom",
        _("Both fractions in {line} count pieces of the same size. What goes on the bottom of the answer?"),
        _("The size of the pieces does not change. What is on the bottom of both?"),
        _("The bottom stays {answer}."),
        bottom,
        line=line,
    ).because(
        _(
            "The bottom of a fraction names the size of its pieces. Adding or taking away pieces changes how many "
            "there are, but not their size."
        )
    )
    combining = ask(
        "combine_the_tops",
        _("Now add or subtract just the tops. What goes on top?"),
        _("Write {tops} as simply as you can. What do you get?"),
        _("The top is {answer}."),
        top,
        tops=joined,
    ).because(
        _(
            "The tops count the pieces. The pieces are all the same size, so the counts can be combined, just as with "
            "fractions that have no letters."
        )
    )
    whole = ask(
        "one_fraction",
        _("So what is {line}, as one fraction?"),
        _("Write the top, then /, then the bottom. Put parentheses around a sum. What do you get?"),
        "{line} = {answer}.",
        over(top, bottom),
        line=line,
    ).because(
        _(
            "The new top tells how many pieces there are, and the bottom tells their size. A single fraction needs "
            "both to be worth the same as {line}."
        )
    )
    steps = [keeping, combining, whole]
    yield from (told([*steps, *rest.steps]) for rest in simplify(over(top, bottom)))
    yield told(steps)
