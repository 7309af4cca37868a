"""One measurement as a fraction or a percent of another, which is in a different unit."""

from collections.abc import Iterator
from functools import cache, partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.topics.conversions.steps import on_the_way
from problems.maths.topics.conversions.units import in_units
from problems.maths.topics.money.prices import price_of
from problems.maths.working.drafts import Draft, Line, Route, ask, decimal, told
from problems.maths.working.formulas import find, found
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_PENCE = "p"


def in_words(statement: Statement) -> Iterator[Task]:
    if len(statement.amounts) != 2 or not (statement.reads("part_then_whole") or statement.reads("whole_then_part")):
        return
    part, whole = (
        _measured(each, statement) for each in statement.amounts[:: 1 if statement.reads("part_then_whole") else -1]
    )
    if part and whole and part[1] != whole[1]:
        yield Task(_kind(part[1], whole[1], as_percent=statement.says("percent")), (part[0], whole[0]))


def _measured(amount: Stretch, statement: Statement) -> tuple[t.Node, str] | None:
    if isinstance(amount.value, v.Number) and amount.value.unit and amount.literal:
        return amount.literal, amount.value.unit.symbol
    price = price_of(amount, statement)
    return (decimal(price[1] * 100), _PENCE) if price else None


def _in_the_parts_unit(whole: t.Node, source: str, target: str) -> list[Draft]:
    if (source, target) == ("£", _PENCE):
        question = _("The units have to match. How many pence are in £{whole}?")
        step = find(t.Mul(whole, t.number(100)), question, _("{sum} = {answer}."), whole=whole)
        return [step.because(_("Two amounts can only be compared when they are counted in the same unit."))]
    matched = on_the_way(whole, source, target) if _PENCE not in (source, target) else None
    return matched[0] if matched else []


def _routes(units: tuple[str, str], as_percent: bool, part: t.Node, whole: t.Node) -> Iterator[Route]:
    if not (steps := _in_the_parts_unit(whole, units[1], units[0])):
        return
    whole = found(steps[-1])
    share = value_of(part) / value_of(whole)
    steps.append(
        ask(
            "part_over_whole",
            _("Now the units match. What fraction of {whole} is {part}, in its simplest form?"),
            _("Write {part} over {whole}, and divide both by a common factor. What do you get?"),
            _("{part} out of {whole} is {answer}."),
            t.number(share),
            part=part,
            whole=whole,
        ).because(_("A fraction puts the part over the whole. With both in one unit, the unit no longer matters."))
    )
    percent = ask(
        "share_as_percent",
        _("What is {share} as a percent?"),
        _("Percent means out of 100. What is {sum}?"),
        _("As a percent, {share} is {answer}."),
        t.Percent(decimal(share * 100)),
        share=t.number(share),
        sum=t.Mul(t.number(share), t.number(100)),
    ).because(_("A percent tells the same share as so many out of 100."))
    yield told([*steps, percent] if as_percent else steps)


def _posed(units: tuple[str, str], as_percent: bool, *parts: t.Node) -> Line:
    part, whole = (
        Line({"£": "£{n}", _PENCE: "{n}p"}[unit], {"n": size}) if unit in ("£", _PENCE) else in_units(size, unit)
        for size, unit in zip(parts, units, strict=True)
    )
    wording = _("Write {part} as a percent of {whole}.") if as_percent else _("Write {part} as a fraction of {whole}.")
    return Line(wording, {"part": part, "whole": whole})


@cache
def _kind(*units: str, as_percent: bool) -> Kind:
    given = ((units[0], units[1]), as_percent)
    return Kind("share_in_two_units", partial(_routes, *given), partial(_posed, *given))
