"""What an area or a perimeter costs. The price of one unit is a task's last part."""

from collections.abc import Iterator
from functools import cache

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.money.steps import costing
from problems.maths.working.counts import price
from problems.maths.working.drafts import Line, Route, shown
from problems.maths.working.formulas import find, found, in_turn
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Quantity

_POSED = {
    "area": _("Then find its cost, at ${each} for each square unit."),
    "perimeter": _("Then find its cost, at ${each} for each unit of length."),
}
_QUESTIONS = {
    "area": _("Each of those {size} square units costs ${each}. What is the total cost?"),
    "perimeter": _("Each of those {size} units of length costs ${each}. What is the total cost?"),
}


@cache
def priced(kind: Kind, measure: str) -> Kind:
    def routes(*parts: t.Node) -> Iterator[Route]:
        for route in kind.routes(*parts[:-1]):
            size, each = found(route.steps[-1]), price(value_of(parts[-1]))
            reason = _("The total cost is {sum} = {answer}.")
            why = _(
                "The price, ${each}, pays for just one unit. "
                "Every unit costs the same, so multiplying by {size} pays for them all."
            )
            yield in_turn(
                *route.steps,
                costing(find(t.Mul(size, each), _QUESTIONS[measure], reason, size=size, each=each).because(why)),
            )

    def posed(*parts: t.Node) -> Line:
        fields = dict(zip("abcd", parts, strict=False))
        lengths = ", ".join(map(shown, parts[:-1]))
        first = (
            kind.wording(*parts[:-1]) if callable(kind.wording) else Line(kind.wording, {**fields, "numbers": lengths})
        )
        return Line(("{first}", _POSED[measure]), {"first": first, "each": price(value_of(parts[-1]))})

    def quantities(*parts: t.Node) -> Iterator[Quantity]:
        yield from kind.quantities(*parts[:-1])

    return Kind(f"cost_of_{kind.name}", routes, posed, kind.skills, quantities=quantities)
