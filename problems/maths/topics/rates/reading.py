"""Finding the two amounts that go together in a story, and the third that is like one of them."""

from collections.abc import Iterator
from dataclasses import replace

from problems.language.cues import words
from problems.language.pack import Language
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.units import unit_named
from problems.maths.topics.conversions.reading import unit_at
from problems.maths.topics.conversions.units import in_units
from problems.maths.topics.coordinates.points import pairs_in
from problems.maths.topics.rates import inverse, kinds
from problems.maths.topics.rates.for_one import Nouns
from problems.maths.working.counts import Count, Label, asked, count_of, counts_in, likest, named_in, stems
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.amounts or not statement.says("steady") or statement.says("not_steady"):
        return
    counts = counts_in(statement)
    if statement.says("workers"):
        yield from _shared_work(statement, counts)
        return
    if statement.says("constant_of_proportionality") and (pairs := pairs_in(statement)):
        is_proportional = len({t.evaluate(t.Div(y, x)) for x, y in pairs if value_of(x) or value_of(y)}) == 1
        yield from [Task(kinds.constant("y", "x"), pairs[-1])] if is_proportional else []
        return
    if any(isinstance(count.number, t.Percent) for count in counts):
        return
    if len(counts) == 4 and statement.says("better_buy"):
        yield from _better_buy(statement, counts)
        return
    if any(count.name for count in counts):
        yield from _variation(statement, counts)
        return
    if len(counts) == 2 and statement.says("as_fraction"):
        yield Task(kinds.AS_A_FRACTION, (counts[0].number, counts[1].number))
        return
    if statement.says("drawing") and (scale := _scale_as_a_ratio(statement, counts)):
        counts = scale
    elif len(counts) == 2 and statement.says("told_for_one"):
        counts = _with_one_spelled_out(statement, counts)
    if len(counts) == 2:
        yield from _unit_rate(statement, *counts)
    elif len(counts) == 3:
        yield from _scaling(statement, counts)


def _shared_work(statement: Statement, counts: tuple[Count, ...]) -> Iterator[Task]:
    """Two numbers of workers, and the time that the first of them take. Only a key shows that the job is the same."""
    workers = [count for count in counts if statement.cues.starts("counts_workers", count.after)]
    times = [count for count in counts if count.measures("time") or count.measures("calendar")]
    if (len(counts), len(workers), len(times)) != (3, 2, 1) or counts[2] is not workers[1]:
        return
    if statement.key and statement.cues.within("asks_time", asked(statement)) and not statement.says("more_workers"):
        kind = inverse.kind(Nouns(workers[0].label | workers[1].label, times[0].label))
        yield Task(kind, (workers[0].number, times[0].number, workers[1].number))


def _variation(statement: Statement, counts: tuple[Count, ...]) -> Iterator[Task]:
    """y varies directly with x, and y = 12 when x = 3."""
    pair = {count.name: count.number for count in counts[:2]}
    letters = [word for word in words(statement.outline) if word in pair]
    inversely = statement.says("inversely")
    if inversely == statement.says("directly") or len(pair) != 2 or "" in pair or not letters:
        return
    (other,) = pair.keys() - {letters[0]}
    if len(counts) == 2 and statement.says("constant") and not inversely:
        yield Task(kinds.constant(letters[0], other), (pair[other], pair[letters[0]]))
    elif len(counts) == 3 and counts[2].name in pair:
        (wanted,) = pair.keys() - {counts[2].name}
        nouns = Nouns(Label(letter=counts[2].name), Label(letter=wanted))
        kind = inverse.kind(nouns) if inversely else kinds.scaling(nouns, ("proportions",))
        yield Task(kind, (pair[counts[2].name], pair[wanted], counts[2].number))


def _scale_as_a_ratio(statement: Statement, counts: tuple[Count, ...]) -> tuple[Count, ...]:
    """A scale of 1:50 with a length of 4 cm on the drawing is 1 cm to 50 cm. A real length goes with the 50."""
    scales = [each.value for each in statement.amounts if isinstance(each.value, v.Ratio | v.Clock)]
    if len(scales) != 1 or len(counts) != 1 or not counts[0].measures("length"):
        return ()
    (scale,), (length,) = scales, counts
    terms = scale.parts if isinstance(scale, v.Ratio) else (t.number(scale.hour), t.number(scale.minute))
    if len(terms) != 2:
        return ()
    drawn, real = (_like(length, term, statement.question.instructions.language) for term in terms)
    known, wanted = (real, drawn) if statement.cues.within("asks_drawn", asked(statement)) else (drawn, real)
    return known, replace(wanted, stems=frozenset()), length


def _like(length: Count, term: t.Node, language: Language) -> Count:
    """`term` in the unit of `length`."""
    one = in_units(1, length.unit.symbol).say(language).partition(" ")[2] if length.unit else ""
    return replace(length, number=term, label=length.label | Label(one=one), after="", follows=True)


def _with_one_spelled_out(statement: Statement, counts: tuple[Count, ...]) -> tuple[Count, ...]:
    """ "Each dollar is 94 yen" as "1 dollar is 94 yen"."""
    language = statement.question.instructions.language
    for rate, other in (counts, counts[::-1]):
        words = statement.cues.since("one", rate.before) if statement.cues.within("one", rate.before) else ""
        if statement.cues.starts("per_word", rate.after):
            words = statement.cues.since("per_word", rate.after)
        unit = unit_at(words, language) if words.strip() else ""
        one = count_of(t.number(1), unit_named(unit) if unit else None, "1", words, language)
        if words and not one.likeness(rate):
            return one, replace(rate, follows=True, after=""), other
    return counts


def _better_buy(statement: Statement, counts: tuple[Count, ...]) -> Iterator[Task]:
    offers = [sorted(pair, key=lambda count: count.measures("money")) for pair in (counts[:2], counts[2:])]
    if [count.measures("money") for offer in offers for count in offer] != [False, True] * 2:
        return
    if offers[0][0].unit == offers[1][0].unit:
        parts = tuple(count.number for offer in offers for count in offer)
        for names in _names_of_offers(statement, counts, offers):
            yield Task(kinds.better_buy(Nouns(*(count.label for count in offers[0])), names), parts)


def _names_of_offers(
    statement: Statement, counts: tuple[Count, ...], offers: list[list[Count]]
) -> Iterator[list[v.Value]]:
    """An offer is known by its size, by its size and price, or by a name such as "Store B"."""
    yield [v.Number(size.number, size.unit) for size, _cost in offers]
    yield [v.Number(size.number, label=v.Label(size.label.many, size.label.many)) for size, _cost in offers]
    yield [v.Several(tuple(v.Number(count.number, count.unit) for count in offer)) for offer in offers]
    texts = [count.before + count.name.upper() for count in counts[::2]]  # "Brand B is 12" is read as b = 12.
    names = [text[slice(*span)] for text in texts for span in statement.cues.spans("offer", text)[-1:]]
    if len(names) == 2:
        yield [v.Word(name) for name in names]


def _unit_rate(statement: Statement, first: Count, second: Count) -> Iterator[Task]:
    is_travel = {first.dimension, second.dimension} == {(("length", 1),), (("time", 1),)}
    if (first.likeness(second) and first.stems == second.stems) or (
        is_travel and statement.cues.within("asks_speed", asked(statement))
    ):
        return
    place = _counted_singly(statement, (first, second))
    if place is None:
        return
    count, amount = (first, second)[:: -1 if place else 1]
    if count.size != 1 and not any(statement.cues.starts("per", each.after) for each in (first, second)):
        yield Task(kinds.unit_rate(Nouns(count.label, amount.label)), (count.number, amount.number))


def _counted_singly(statement: Statement, counts: tuple[Count, Count]) -> int | None:
    """The place of the amount that the question wants one of: the hours, in "miles per hour"."""
    cues, question = statement.cues, asked(statement)
    language = statement.question.instructions.language
    if cues.within("for_one", question):
        single = cues.since("for_one", question)
        in_that_unit = [
            place for place, each in enumerate(counts) if each.unit and each.unit.symbol == unit_at(single, language)
        ]
        if named := in_that_unit or named_in(stems(single, language)[:2], (count.stems for count in counts)):
            return named[0]
    if not statement.says("asks_rate") and not cues.within("asks_speed", question):
        return None
    tests = (
        [count.measures("time") or count.measures("calendar") for count in counts],
        [not count.measures("money") for count in counts],
        [cues.ends("spread_over", count.before) for count in counts],
    )
    return next((test.index(True) for test in tests if sum(test) == 1), None)


def _scaling(statement: Statement, counts: tuple[Count, ...]) -> Iterator[Task]:
    """The amount that stands alone comes last, or else first. It counts the same thing as one of the pair."""
    for alone, pair in ((counts[2], counts[:2]), (counts[0], counts[1:])):
        place = likest(alone, pair)
        if place is None and alone is counts[2] and not alone.stems and not alone.unit:
            # "How much do 8 cost?" leaves out the noun of the one amount that is a plain count.
            plain = [at for at, count in enumerate(pair) if count.stems and not count.unit]
            place = plain[0] if len(plain) == 1 and statement.cues.starts("after_a_bare_count", alone.after) else None
        if place is None and alone is counts[2] and not alone.unit:  # "Pencils come in packs of 6."
            packed = (statement.cues.ends("packs_of", count.before) and not count.unit for count in pair)
            place = next((at for at, is_packed in enumerate(packed) if is_packed), None)
        if place is None or not _go_together(statement, *pair):
            continue
        like, other = pair[place], pair[1 - place]
        if _asks_for(other, like, statement):
            yield from _in_any_units(statement, like, other, alone)
            return


def _in_any_units(statement: Statement, like: Count, other: Count, alone: Count) -> Iterator[Task]:
    skills = ("unit_rates", "ratios") if statement.says("rate") else ("ratios", "proportions")
    if statement.says("drawing") and like.measures("length") and other.measures("length"):
        skills = ("scale_drawings", "ratios")
    converts = like.unit and alone.unit and like.unit != alone.unit
    kind = kinds.scaling(Nouns(like.label if converts else alone.label | like.label, other.label), skills)
    own = like.unit.symbol if like.unit else ""
    told = alone.unit.symbol if converts and alone.unit else own
    found, asked_for = other.unit, statement.question.instructions.unit()
    if not (found and asked_for and asked_for.dimension == found.dimension):
        asked_for = found
    result, wanted = (unit.symbol if unit else "" for unit in (found, asked_for))
    yield Task(kinds.in_other_units(kind, (told, own, result, wanted)), (like.number, other.number, alone.number))


def _go_together(statement: Statement, first: Count, second: Count) -> bool:
    """Whether they stand in one sentence, with no "each" to make one of them a rate already."""
    if statement.cues.is_all("per_word", first.after):  # "6 liters per 100 km"
        return second.follows
    is_rate = any(statement.cues.starts("per", count.after) for count in (first, second))
    return second.follows and not is_rate


def _asks_for(wanted: Count, known: Count, statement: Statement) -> bool:
    question, language = asked(statement), statement.question.instructions.language
    if statement.cues.within("asks_other", question):
        return False
    if set(stems(question, language)) & (wanted.stems - known.stems):
        return True
    measures = [name for name in ("money", "time", "length", "mass") if wanted.measures(name)]
    return any(statement.cues.within(f"asks_{name}", question) for name in measures or ["amount"])
