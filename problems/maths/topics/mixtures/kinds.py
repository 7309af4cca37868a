"""Two parts at different rates, of which one is unknown: a mixture, or money in two accounts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.checking.solve import solve
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.counts import counts_in
from problems.maths.working.drafts import Draft, Line, Route, ask, decimal, told
from problems.maths.working.formulas import find
from problems.maths.working.registry import routes_for
from problems.maths.working.setting_up import story_equation
from problems.maths.working.statement import Statement
from problems.maths.working.sums import MAKES, value_of
from problems.maths.working.topic import Kind, Quantity, Task

_X = t.Var("x")
_Plan = Callable[..., tuple[list[Draft], t.Equation]]

# What the steps are for.
_PURE_PARTS_ADD = _(
    "Mixing does not make or destroy any of the pure part, so there is as much after as before. "
    "This gives us an equation to solve for x."
)
_WHAT_IT_BRINGS = _(
    "Only {other} of this amount is the pure ingredient. We need to know how much it brings to the mixture."
)
_INTEREST_ON_EACH = _(
    "Each part of the money earns interest at its own rate, and {rate} is {factor} as a decimal. "
    "Writing each part's interest lets us match them with the total."
)
_AMOUNTS_ADD = _(
    "Percents of different amounts cannot be added, but the pure parts themselves can. "
    "Multiplying by {factor}, which is {rate} as a decimal, picks out the pure part."
)
_THE_WHOLE_MIXTURE = _(
    "The finished mixture holds everything that goes in, and {rate} of it must be pure. "
    "This gives a second way to write the pure part, which we need for an equation."
)


def in_words(statement: Statement) -> Iterator[Task]:
    """The key tells which part is wanted."""
    if not statement.key or not (statement.says("blending") or statement.says("investing")):
        return
    counts = counts_in(statement)
    rates = sorted({each.number for each in counts if isinstance(each.number, t.Percent)}, key=value_of)
    amounts = sorted((each.number for each in counts if not isinstance(each.number, t.Percent)), key=value_of)
    if len(rates) == 3 and len(amounts) == 1 and statement.says("blending"):
        for wanted, other in permutations(rates[::2]):
            yield from (Task(kind, (wanted, other, amounts[0], rates[1])) for kind in (ADDING, MAKING_UP))
    elif len(rates) == len(amounts) == 2 and statement.says("investing"):
        yield from (Task(INVESTING, (*pair, *reversed(amounts))) for pair in permutations(rates))


def _share(rate: t.Node, amount: t.Node) -> t.Node:
    return t.Mul(decimal(value_of(rate)), amount if amount == _X else t.Group(amount), implicit=True)


def _writing(rule: str, question: str, rate: t.Node, amount: t.Node, purpose: str = _AMOUNTS_ADD) -> Draft:
    nudge = _("As a decimal, {rate} is {factor}. How do you write that times {amount}?")
    reason = _("{rate} of {amount} is {answer}.")
    factor, named = decimal(value_of(rate)), amount if amount == _X else t.Group(amount)
    step = ask(rule, question, nudge, reason, _share(rate, amount), rate=rate, amount=named, factor=factor)
    return step.because(purpose)


def _the_rest(total: t.Node) -> Draft:
    return ask(
        "amount_with_a_letter",
        _("There is {total} in all. How do you write the other part, using x?"),
        _("The other part is what is left when you take x from {total}. How do you write that?"),
        _("That amount is {answer}."),
        t.Sub(total, _X),
        total=total,
    ).because(
        _(
            "The two parts make {total} together, so whatever is not in x is in the other part. "
            "Writing both with x leaves just one unknown to find."
        )
    )


def _pure_part(wanted: t.Node) -> Draft:
    step = _writing("pure_part", _("How do you write {rate} of x, which is its pure part?"), wanted, _X)
    return step.led_by(Line(_("Let x be how much of the {rate} mixture goes in."), {"rate": wanted}))


_SAME_PURE = _("The pure parts that go in add up to the pure part of the mixture. What equation says that?")


def _same_pure(equation: t.Equation) -> Draft:
    return story_equation(_SAME_PURE, equation).because(_PURE_PARTS_ADD)


def _adding(wanted: t.Node, other: t.Node, known: t.Node, target: t.Node) -> tuple[list[Draft], t.Equation]:
    whole, pure = t.Add(_X, known), decimal(value_of(other) * value_of(known))
    in_known = ask(
        "pure_known",
        _("What is the pure part of the {known} at {other}?"),
        _("What is {other} of {known}?"),
        _("{other} of {known} is {answer}."),
        pure,
        known=known,
        other=other,
    ).because(_WHAT_IT_BRINGS)
    in_all = _writing(
        "pure_whole",
        _("The mixture comes to {amount}. How do you write {rate} of that?"),
        target,
        whole,
        _THE_WHOLE_MIXTURE,
    )
    equation = t.Equation(t.Add(_share(wanted, _X), pure), _share(target, whole))
    return [_pure_part(wanted), in_known, in_all, _same_pure(equation)], equation


def _making_up(wanted: t.Node, other: t.Node, total: t.Node, target: t.Node) -> tuple[list[Draft], t.Equation]:
    rest, pure = t.Sub(total, _X), decimal(value_of(target) * value_of(total))
    in_rest = _writing("pure_rest", _("How do you write {rate} of {amount}?"), other, rest)
    equation = t.Equation(t.Add(_share(wanted, _X), _share(other, rest)), pure)
    return [_pure_part(wanted), _the_rest(total), in_rest, _same_pure(equation)], equation


def _investing(wanted: t.Node, other: t.Node, total: t.Node, earned: t.Node) -> tuple[list[Draft], t.Equation]:
    rest, question = t.Sub(total, _X), _("How do you write the interest on {amount}, at {rate}?")
    naming = Line(_("Let x be the amount at {rate}."), {"rate": wanted})
    equation = t.Equation(t.Add(_share(wanted, _X), _share(other, rest)), earned)
    interests = (
        _writing("first_interest", question, wanted, _X, _INTEREST_ON_EACH),
        _writing("second_interest", question, other, rest, _INTEREST_ON_EACH),
    )
    summing = story_equation(_("Together they make all of the interest. What equation says that?"), equation).because(
        _(
            "We know only the interest from both parts together. "
            "Setting their sum equal to it gives an equation to solve for x."
        )
    )
    return [_the_rest(total).led_by(naming), *interests, summing], equation


def _another_mixture(random: Random, *_parts: t.Node) -> tuple[t.Node, ...]:
    """The mixture is stronger than one part and weaker than the other."""
    weak, below, above = (10 * random.randint(1, 3) for _each in range(3))
    strong, mixed = weak + below + above, weak + below
    amount = random.randint(1, 3) * above * (below + above) // 100
    return t.Percent(t.number(strong)), t.Percent(t.number(weak)), t.number(2 * amount), t.Percent(t.number(mixed))


def _another_investment(random: Random, *_parts: t.Node) -> tuple[t.Node, ...]:
    (high, low), (first, second) = sorted(random.sample(range(2, 10), 2))[::-1], random.sample(range(1, 8), 2)
    rates = (t.Percent(t.number(rate)) for rate in (high, low))
    return *rates, t.number(1000 * (first + second)), t.number(10 * (high * first + low * second))


def _kind(name: str, plan: _Plan, variant: Callable[..., tuple[t.Node, ...]], wording: str) -> Kind:
    def routes(*parts: t.Node) -> Iterator[Route]:
        (*steps, last), equation = plan(*parts)
        return (told([*steps, last.leading_to(equation), *rest.steps]) for rest in routes_for(equation))

    def amounts(*parts: t.Node) -> Iterator[Quantity]:
        for unknown in v.trees_in(solve(plan(*parts)[1])):
            other = t.Add(unknown, parts[2]) if plan is _adding else t.Sub(parts[2], unknown)
            yield from map(Quantity, (unknown, decimal(value_of(other))))

    def resume(line: t.Node | None, found: Sequence[t.Equation], *parts: t.Node) -> Task | None:
        wanted, other = (each.value for each in amounts(*parts))
        if found and found[-1].right == other != wanted:
            way = t.Sub(other, parts[2]) if plan is _adding else t.Sub(parts[2], other)
            step = find(
                way, _("You have found {other}. How much is at {rate}?"), MAKES, other=other, rate=parts[0]
            ).because(
                _(
                    "The question asks about the part at {rate}, and {other} is a different amount. "
                    "The total ties the parts together, so one leads to the other."
                )
            )
            return Task(replace(kind, routes=lambda *_: iter([told([step])])), parts)
        return Task(replace(kind, routes=lambda *_: routes_for(line)), parts) if line else None

    kind = Kind(
        name,
        routes,
        wording,
        ("writing_equations",),
        lambda *parts: plan(*parts)[1],
        amounts,
        resume=resume,
        variant=variant,
    )
    return kind


ADDING = _kind(
    "adding_to_a_mixture", _adding, _another_mixture, _("How much of a {a} mixture turns {c} liters at {b} into {d}?")
)
MAKING_UP = _kind(
    "making_up_a_mixture",
    _making_up,
    _another_mixture,
    _("Mixtures at {a} and {b} make {c} liters at {d}. How much is at {a}?"),
)
INVESTING = _kind(
    "two_investments",
    _investing,
    _another_investment,
    _("${c} is split between {a} and {b} interest, and earns ${d}. How much is at {a}?"),
)
