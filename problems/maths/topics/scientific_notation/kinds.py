"""Numbers to write in scientific notation, to write out in full, and to calculate with."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.place_value.places import with_commas
from problems.maths.topics.rounding.steps import first_place
from problems.maths.topics.scientific_notation import calculating, converting
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Line, Route, Term, ask, decimal
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Following, Kind, Quantity, Status, Task


def _like(random: Random, task: t.Node) -> tuple[t.Node]:
    def changed(node: t.Node) -> t.Node:
        if not isinstance(node, t.Mul) or not (parts := converting.parts_of(node)):
            return node
        front, power = parts
        digits = random.randint(2, 9) if front.denominator == 1 else random.randint(11, 99) / Fraction(10)
        return converting.in_notation(
            digits * Fraction(10) ** first_place(front), random.randint(2, 7) * (1 if power > 0 else -1)
        )

    return (t.transform(task, changed),)


def _met_in_converting(number: t.Node) -> Iterator[Quantity]:
    power = first_place(value_of(number))
    yield Quantity(decimal(value_of(number) / Fraction(10) ** power))
    yield Quantity(decimal(abs(power)), "places_moved")
    yield Quantity(decimal(power), "exponent")


def _follow(move: Move, task: t.Node) -> Following | None:
    if move.verb not in ("add_exponents", "subtract_exponents", "multiply_exponents", "divide_exponents"):
        return None
    right = {t.Mul: "add_exponents", t.Div: "subtract_exponents", t.Frac: "subtract_exponents"}.get(type(task))
    return Following(Status.RIGHT if move.verb == right else Status.WRONG)


_writing = partial(Kind, wording=_("Write {a} in scientific notation."), skills=("scientific_notation",))
TO_SCIENTIFIC = _writing("to_scientific", with_commas(converting.to_scientific), quantities=_met_in_converting)
TIDY = _writing("tidy_scientific", converting.tidy, variant=_like)
TO_STANDARD = _writing(
    "from_scientific", with_commas(converting.to_standard), wording=_("Write {a} in standard form."), variant=_like
)
_calculating = partial(_writing, skills=("scientific_calculations",), follow=_follow, variant=_like)
CALCULATION = _calculating("scientific_calculation", calculating.routes)
IN_FULL = _calculating(
    "scientific_calculation_in_full",
    partial(calculating.routes, in_full=True),
    wording=_("Write {a} in standard form."),
)


def _comparing(routes: Callable[..., Iterator[Route]], task: t.Binary) -> Iterator[Route]:
    dividing = ask(
        "how_many_times",
        _("Which operation tells how many times as large one number is as another?"),
        _("To find how many times as large 6 is as 2, do you subtract or divide?"),
        _("To compare them, we divide: {task}."),
        Term.DIVIDE,
        task=task,
    ).because(
        _(
            "“How many times as large” asks how many copies of one number fit into the other. Subtracting would only "
            "tell us how much more it is."
        )
    )
    return (replace(route, steps=[dividing, *route.steps]) for route in routes(task))


def _posed_comparison(task: t.Binary) -> Line:
    return Line(_("How many times as large is {a} as {b}?"), {"a": t.ungroup(task.left), "b": t.ungroup(task.right)})


COMPARISONS = [
    replace(kind, name=f"{kind.name}_to_compare", routes=partial(_comparing, kind.routes), wording=_posed_comparison)
    for kind in (IN_FULL, CALCULATION)
]


def in_words(statement: Statement) -> Iterator[Task]:
    trees = [tree for amount in statement.amounts if (tree := v.tree_of(amount.value)) and converting.parts_of(tree)]
    if len(trees) == len(statement.amounts) == 2 and statement.says("how_many_times"):
        quotient = t.Div(*map(t.Group, sorted(trees, key=value_of, reverse=True)))
        in_notation = statement.says("scientific") or bool(
            (key := v.tree_of(statement.key)) and converting.parts_of(key)
        )
        yield Task(COMPARISONS[in_notation], (quotient,))
    written = statement.question.task or next(iter(statement.numbers), None)
    if written is None or len(statement.amounts) != 1:
        return
    task, key = t.ungroup(written), v.tree_of(statement.key)
    # "Standard form" is scientific notation in Britain, and the number in full in the United States.
    scientific = converting.parts_of(key) is not None if key else statement.says("scientific")
    if isinstance(task, t.Num) and scientific and statement.says("scientific_or_standard"):
        yield Task(TO_SCIENTIFIC, (task,))
    elif converting.parts_of(task):
        if scientific or statement.says("in_full"):
            yield Task(TIDY if scientific else TO_STANDARD, (task,))
    elif calculating.operands(task):
        yield Task(CALCULATION if scientific or not (key or statement.says("in_full")) else IN_FULL, (task,))
