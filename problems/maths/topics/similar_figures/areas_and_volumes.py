"""How the areas and the volumes of similar figures follow from their lengths, and the way back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.topics.measures.dimensions import measurements_in, roles_in
from problems.maths.topics.measures.roles import measures, plain_number
from problems.maths.topics.ratios.reading import terms_of
from problems.maths.topics.ratios.rewriting import in_lowest_terms
from problems.maths.working.drafts import Draft, Line, Route, ask, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import repeated, result_of, value_of
from problems.maths.working.topic import Kind, Task

_SKILLS = ("similar_figures",)
_FACTOR_IS = _("The scale factor of {what} is {sum} = {answer}.")


@dataclass(frozen=True)
class Measure:
    """It has `power` lengths multiplied in it, as its `example` shows."""

    name: str
    power: int
    singular: str
    plural: str
    example: str = ""

    @property
    def what(self) -> Line:
        return Line(self.plural, {})

    @property
    def one(self) -> Line:
        return Line(self.singular, {})


_LENGTH = Measure("length", 1, _("the length"), _("the lengths"))
_MEASURES = (
    Measure(
        "volume", 3, _("the volume"), _("the volumes"), _("Think of a box: its volume is length × width × height.")
    ),
    Measure("area", 2, _("the area"), _("the areas"), _("Think of a rectangle: its area is length × width.")),
)


def in_words(statement: Statement) -> Iterator[Task]:
    """The key bears out whether the larger figure is wanted, or the smaller."""
    if not (statement.key and statement.says("in_proportion")):
        return
    amounts, roles = measurements_in(statement), dict(zip(statement.amounts, roles_in(statement), strict=False))
    for measure in (each for each in _MEASURES if statement.says(each.name)):
        sized = [each for each in amounts if _is_of(measure, each, roles.get(each, ""))]
        sizes, lengths = _numbers(sized), _numbers([each for each in amounts if each not in sized])
        if sizes is not None and lengths is not None:
            yield from _tasks(measure, lengths, sizes, is_a_ratio=isinstance(statement.key, v.Ratio | v.Clock))


def _is_of(measure: Measure, amount: Stretch, role: str) -> bool:
    return measures(amount, "length", measure.power) or role.replace("surface", "area") == measure.name


def _numbers(amounts: Sequence[Stretch]) -> list[t.Node] | None:
    """Smallest first."""
    numbers = [number for each in amounts for number in terms_of(each) or [plain_number(each)]]
    positive = [number for number in numbers if number and value_of(number) > 0]
    return sorted(positive, key=value_of) if positive == numbers else None


def _tasks(measure: Measure, lengths: list[t.Node], sizes: list[t.Node], *, is_a_ratio: bool) -> Iterator[Task]:
    if len(lengths) == 2 and not sizes and is_a_ratio:
        yield from (Task(_ratio(measure), tuple(lengths[::way])) for way in (1, -1))
    elif len(lengths) in (1, 2) and len(sizes) < 2:
        for operation in (t.Mul, t.Div)[: len(sizes) + 1]:
            yield Task(_scaled(measure, len(lengths), operation if sizes else None), (*lengths, *sizes))
    elif len(sizes) == 2 and len(lengths) < 2:
        for operation in (t.Mul, t.Div)[: len(lengths) + 1]:
            yield Task(_unscaled(measure, operation if lengths else None), (*sizes, *lengths))


def _how_many_lengths(measure: Measure) -> Draft:
    return ask(
        "lengths_multiplied",
        _("Every length is scaled. How many lengths get multiplied together to find {one}?"),
        (measure.example, _("How many lengths is that?")),
        _("To find {one} we multiply {answer} lengths, so the scale factor is used {answer} times."),
        measure.power,
        one=measure.one,
    ).because(
        _("A figure is stretched in every direction at once, so each length in the formula brings its own factor.")
    )


def _factor(small: t.Node, large: t.Node, what: Line) -> Draft:
    question = _("Compare {what}, {small} and {large}. What is the scale factor from the smaller to the larger?")
    return find(t.Div(large, small), question, _FACTOR_IS, what=what, small=small, large=large).because(
        _("These two measure the same thing on each figure. Dividing shows how many times as big the larger one is.")
    )


def _applied(operation: type[t.Binary], size: t.Node, factor: t.Node, measure: Measure) -> Draft:
    question = (
        _("On the first figure, {one} is {size}. What is it on the other figure?")
        if operation is t.Mul
        else _("On the larger figure, {one} is {size}. What is it on the smaller figure?")
    )
    return find(
        operation(size, factor), question, _("{sum} = {answer}."), size=size, one=measure.one, what=measure.what
    ).because(
        _("Multiplying by the scale factor of {what} takes us from one figure to the other. Dividing takes us back.")
    )


def _scaling(measure: Measure, lengths: int, operation: type[t.Binary] | None, *parts: t.Node) -> Iterator[Route]:
    steps = [_factor(parts[0], parts[1], _LENGTH.what)] if lengths == 2 else []
    factor = found(steps[0]) if steps else parts[0]
    question = _("The lengths are multiplied by {factor}. What are {what} multiplied by?")
    power = find(repeated(factor, measure.power), question, _FACTOR_IS, factor=factor, what=measure.what).because(
        (measure.example, _("Each of those lengths is multiplied by {factor}, so the factor counts once for each."))
    )
    steps += [] if steps and operation else [_how_many_lengths(measure)]
    last = [_applied(operation, parts[-1], found(power), measure)] if operation else []
    if value_of(factor) != 1:
        yield told([*steps, power, *last])


def _unscaling(measure: Measure, operation: type[t.Binary] | None, *parts: t.Node) -> Iterator[Route]:
    ratio = _factor(parts[0], parts[1], measure.what)
    question = _("So {what} are multiplied by {factor}. What are the lengths multiplied by?")
    root = t.Root(found(ratio), measure.power)
    factor = ask(
        "factor_of_the_lengths",
        question,
        _("Which number goes in every gap of {gaps} = {a}?"),
        _("The scale factor of the lengths is {sum} = {answer}."),
        decimal(value_of(root)),
        what=measure.what,
        factor=found(ratio),
        gaps=repeated(t.Var("?"), measure.power),
        a=found(ratio),
        sum=root,
    ).because((measure.example, _("The factor of the lengths was used once for each of them. A root undoes that.")))
    last = [_applied(operation, parts[2], found(factor), _LENGTH)] if operation else []
    if value_of(root) != 1:
        yield told([ratio, factor, *last])


def _in_a_ratio(measure: Measure, *terms: t.Node) -> Iterator[Route]:
    powers = [repeated(term, measure.power) for term in terms]
    last = ask(
        "ratio_of_the_powers",
        _("The lengths are in the ratio {given}. What is the ratio of {what}?"),
        _("Work out {first} and {second}, and put a colon between them. What ratio do you get?"),
        _("The ratio of {what} is {answer}."),
        v.Ratio(tuple(map(result_of, powers))),
        given=v.Ratio(terms),
        what=measure.what,
        first=powers[0],
        second=powers[1],
    ).because((measure.example, _("So each part of the ratio is used once for each of those lengths.")))
    yield told([_how_many_lengths(measure), last])


def _posed(measure: Measure, *sentences: str) -> partial[Line]:
    def posed(wording: tuple[str, ...], *parts: t.Node) -> Line:
        return Line(
            wording,
            {**dict(zip("abc", parts, strict=False)), "last": parts[-1], "what": measure.what, "one": measure.one},
        )

    return partial(posed, sentences)


def _another(
    power: int, pair: int, operation: type[t.Binary] | None, random: Random, *_parts: t.Node
) -> tuple[t.Node, ...]:
    """`pair` is the power of the factor between the two amounts that are compared, or 0 if the factor is given."""
    factor, small, size = random.randint(2, 5), random.randint(2, 9), random.randint(2, 12)
    given = (small, small * factor**pair) if pair else (factor,)
    return tuple(map(decimal, (*given, size * factor ** (power * (operation is t.Div))) if operation else given))


@cache
def _scaled(measure: Measure, lengths: int, operation: type[t.Binary] | None) -> Kind:
    given = (
        _("Two figures are similar, with matching lengths of {a} and {b}.")
        if lengths == 2
        else _("Two figures are similar, with a scale factor of {a}.")
    )
    posed = _posed(measure, given, _QUESTIONS[operation])
    name = f"similar_{measure.name}" + _NAMES[operation]
    variant = partial(_another, measure.power, lengths - 1, operation)
    return Kind(name, partial(_scaling, measure, lengths, operation), posed, _SKILLS, variant=variant)


@cache
def _unscaled(measure: Measure, operation: type[t.Binary] | None) -> Kind:
    posed = _posed(measure, _("In two similar figures, {what} are {a} and {b}."), _LENGTH_QUESTIONS[operation])
    variant = partial(_another, 1, measure.power, operation)
    return Kind(
        f"lengths_from_{measure.name}s", partial(_unscaling, measure, operation), posed, _SKILLS, variant=variant
    )


@cache
def _ratio(measure: Measure) -> Kind:
    wording = _("Two similar figures have lengths in the ratio {a}:{b}. What is the ratio of {what}?")
    return Kind(
        f"ratio_of_{measure.name}s",
        partial(_in_a_ratio, measure),
        _posed(measure, wording),
        _SKILLS,
        variant=in_lowest_terms,
    )


_QUESTIONS: dict[type[t.Binary] | None, str] = {
    t.Mul: _("On the smaller, {one} is {last}. What is it on the larger?"),
    t.Div: _("On the larger, {one} is {last}. What is it on the smaller?"),
    None: _("What is the scale factor of {what}?"),
}
_LENGTH_QUESTIONS: dict[type[t.Binary] | None, str] = {
    t.Mul: _("A length on the smaller is {c}. What is the matching length on the larger?"),
    t.Div: _("A length on the larger is {c}. What is the matching length on the smaller?"),
    None: _("What is the scale factor of their lengths?"),
}
_NAMES: dict[type[t.Binary] | None, str] = {t.Mul: "", t.Div: "_of_the_smaller", None: "_factor"}
