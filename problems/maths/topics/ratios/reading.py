"""Finding a problem's ratio, what each of its terms stands for, and which amounts are told and wanted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from problems.language.cues import clauses, sentences
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.topics.ratios import kinds
from problems.maths.topics.ratios.sharing import Of, Role, Sharing
from problems.maths.working.counts import Count, asked, counts_in, cues_of, named_in, stems
from problems.maths.working.groups import are_listed, counted, names_of
from problems.maths.working.statement import Statement
from problems.maths.working.sums import chained, value_of
from problems.maths.working.topic import Task

_LONGEST_NAME = 2
_MOST_TERMS = 3


@dataclass(frozen=True)
class _Written:
    """A ratio, with the words on either side of it."""

    terms: tuple[t.Node, ...]
    before: str
    after: str


def in_words(statement: Statement) -> Iterator[Task]:
    ratios = [_Written(terms, each.before, each.after) for each in statement.amounts if (terms := terms_of(each))]
    if not (
        statement.says("ratio")
        or statement.reads("in_parts")
        or statement.reads("mixed_with")
        or (ratios and statement.says("simplest"))
    ):
        return
    counts = counts_in(statement)
    if ratios and not counts and statement.says("triangle"):
        counts = (Count(t.number(180)),)
    if not ratios and len(counts) == 3:
        ratios, counts = _in_words(statement, counts)
    if len(ratios) == 1 and not counts and statement.says("as_fraction") and len(ratios[0].terms) == 2:
        yield Task(kinds.AS_A_FRACTION, ratios[0].terms)
    elif len(ratios) == 1 and not counts and statement.says("asks_fraction"):
        yield from _share_of_the_whole(statement, ratios[0])
    elif len(ratios) == 1 and not counts and statement.says("simplest"):
        yield Task(kinds.SIMPLIFY, ratios[0].terms)
    elif len(ratios) == len(counts) == 1 and len(ratios[0].terms) <= _MOST_TERMS:
        yield from _sharing(statement, ratios[0], counts[0])
    elif not ratios and len(counts) > 1 and statement.says("asks_ratio"):
        yield from _of_two_amounts(statement, counts)


def terms_of(amount: Stretch) -> tuple[t.Node, ...]:
    value = amount.value
    if isinstance(value, v.Clock) and not value.half:  # 14:35 reads as a time of day.
        value = v.Ratio((t.number(value.hour), t.number(value.minute)))
    parts = value.parts if isinstance(value, v.Ratio) else ()
    return parts if all((t.evaluate(part) or 0) > 0 for part in parts) else ()


def _in_words(statement: Statement, counts: tuple[Count, ...]) -> tuple[list[_Written], tuple[Count, ...]]:
    """The ratio "3 to 5", and the amount that is left."""
    for first, second, other in (counts, (*counts[1:], counts[0])):
        if statement.cues.is_all("to", first.after) and second.follows:
            return [_Written((first.number, second.number), first.before, second.after)], (other,)
        if all(statement.cues.starts("parts", each.after) for each in (first, second)):  # "2 parts blue to 7 parts red"
            named = statement.cues.without("parts", f"{first.after} {clauses(second.after)[0]}")
            return [_Written((first.number, second.number), " ".join(named.split()), "")], (other,)
        if statement.cues.ends("with", first.after) and second.follows and first.unit == second.unit:
            names = (statement.cues.without(("with", "of"), clauses(each.after)[0]) for each in (first, second))
            joiner = statement.question.instructions.language.lexicon("stories")["and"].split(",")[0]
            return [_Written((first.number, second.number), f" {joiner} ".join(names), "")], (other,)
    return [], counts


def _share_of_the_whole(statement: Statement, ratio: _Written) -> Iterator[Task]:
    language = statement.question.instructions.language
    named = named_in(stems(asked(statement), language), _names(statement, ratio))
    if len(named) == 1 and len(ratio.terms) == 2:
        yield kinds.SHARE_OF_THE_WHOLE.task(ratio.terms[named[0]], ratio.terms[1 - named[0]])


def _sharing(statement: Statement, ratio: _Written, count: Count) -> Iterator[Task]:
    cues, language = statement.cues, statement.question.instructions.language
    names = _names(statement, ratio)
    question = re.split("#|,", asked(statement))[0]
    leading = clauses(f"x {count.before}")[-1]
    is_the_question = cues_of(statement).within("asking", leading)  # "How much sand is needed for 315 kg?"
    named = named_in(count.stems, names) or named_in(stems("" if is_the_question else leading, language), names)
    given: Role | None = None
    if cues.starts("more_than", count.after) or cues.ends("difference_is", count.before):
        given = Of.DIFFERENCE
    elif (sized := _by_size(statement, count.before, ratio.terms)) is not None and "#" not in count.before:
        given = sized
    elif len(named) == 1 and not cues.within("in_all", count.after):
        given = named[0]
    elif statement.says("total") or (names and not named and statement.key):  # "315 kg of concrete"
        given = Of.TOTAL
    wanted = _wanted(statement, question, ratio.terms, named_in(stems(question, language), names))
    is_clear = len(ratio.terms) == 2 or Of.DIFFERENCE not in (given, wanted)
    if given is not None and wanted is not None and given != wanted and is_clear:
        yield Task(kinds.shared(Sharing(given, wanted)), (count.number, *ratio.terms))


def _names(statement: Statement, ratio: _Written) -> list[frozenset[str]]:
    """For each term, the words that name it: {"cat"} and {"dog"}. Empty if the story does not list them."""
    cues, language = statement.cues, statement.question.instructions.language
    before = cues.since(("ratio_of", "between"), ratio.before)
    for text in (before, *clauses(ratio.after)[:1], *sentences(statement.outline)):
        cuts = [0, *(at for span in cues.spans("joiner", text) for at in span), len(text)]
        names = [stems(text[start:end], language) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
        if len(names) == len(ratio.terms) and all(names):
            near = [frozenset(names[0][-_LONGEST_NAME:]), *(frozenset(name[:_LONGEST_NAME]) for name in names[1:])]
            return _without_the_group(near, names)
    return []


def _without_the_group(near: list[frozenset[str]], names: list[list[str]]) -> list[frozenset[str]]:
    """In "red and blue beads", the beads are not the blue ones alone."""
    others = set().union(*near[:-1])
    last = names[-1][:_LONGEST_NAME]
    return near if others & near[-1] else [*near[:-1], frozenset(last[:1])]


def _by_size(statement: Statement, text: str, terms: tuple[t.Node, ...]) -> int | None:
    sizes = [value_of(term) for term in terms]
    places = {"larger": sizes.index(max(sizes)), "smaller": sizes.index(min(sizes)), "first": 0, "second": 1}
    return next((place for words, place in places.items() if statement.cues.within(words, text)), None)


def _wanted(statement: Statement, question: str, terms: tuple[t.Node, ...], named: list[int]) -> Role | None:
    cues = statement.cues
    if cues.within("difference", question):
        return Of.DIFFERENCE
    if (sized := _by_size(statement, question, terms)) is not None:
        return sized
    if len(named) == 1:
        return named[0]
    if cues.within("in_all", question):
        return Of.TOTAL
    if named or cues.within("every_share", question):
        return Of.EVERY_SHARE
    return Of.TOTAL if cues.starts("counting", question) else None  # "How many children?", of boys and girls


def _of_two_amounts(statement: Statement, counts: tuple[Count, ...]) -> Iterator[Task]:
    """There are 12 cats and 18 dogs. What is the ratio of dogs to cats?"""
    question = statement.cues.since("asks_ratio", statement.outline)
    is_stated = len(counts) == 2 and question.count("#") == 2
    pair = counts if is_stated else _groups_compared(statement, counts, question)
    if len(pair) != 2:
        return
    simplest = statement.says("simplest")
    kind = kinds.SIMPLIFY if is_stated else kinds.SIMPLEST_OF_TWO_GROUPS if simplest else kinds.OF_TWO_GROUPS
    parts = tuple(count.number for count in pair)
    first, second = (count.unit for count in pair)
    for each in (kinds.AS_A_FRACTION, kind) if statement.says("as_fraction") else (kind, kinds.AS_A_FRACTION):
        if first and second and first != second and first.dimension == second.dimension:
            yield Task(kinds.in_two_units(each, (first.symbol, second.symbol)), parts)
        else:
            yield counted(each, *parts)


def _groups_compared(statement: Statement, counts: tuple[Count, ...], question: str) -> tuple[Count, ...]:
    """Each side is one of the groups, or all of them together."""
    cues, language = statement.cues, statement.question.instructions.language
    listed = are_listed(counts, statement)
    names = names_of(counts, statement) if listed else [count.stems for count in counts]
    everyone = replace(counts[0], number=chained(t.Add, (count.number for count in counts)))
    cuts = cues.spans("to", question)
    sides = []
    for side in (question[: cuts[0][0]], sentences(f"x{question[cuts[0][1] :]}")[0]) if cuts else ():
        places = named_in(stems(side, language), names)
        if listed and (cues.within("everyone", side) or not places):
            sides.append(everyone)
        elif places:
            sides.append(counts[places[0]])
        elif len(counts) == 2:  # The girls of a class of 28 with 12 boys.
            part, whole = sorted(counts, key=lambda count: count.size)
            sides.append(replace(whole, number=t.Sub(whole.number, part.number)))
    return tuple(sides) if len(set(sides)) == 2 else ()
