"""Patterns with equal jumps. A task's parts are what is wanted (a place, or a letter), the first term and the jump."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.topics.measures.roles import amounts_by_phrase, amounts_in, plain_number
from problems.maths.topics.sequences import geometric, patterns, rules, steps
from problems.maths.topics.sequences.patterns import Pattern
from problems.maths.working.drafts import Field, Line, decimal, shown
from problems.maths.working.statement import Statement
from problems.maths.working.sums import result_of, value_of
from problems.maths.working.topic import Kind, Task

Change = type[t.Add | t.Sub]
_FEWEST_TOLD = 3


def _on_parts(function: Callable[[Pattern, t.Node], Any], change: Change) -> Callable[..., Any]:
    return lambda wanted, first, jump: function(Pattern(change, first, jump), wanted)


def _terms(pattern: Pattern, count: int) -> str:
    return ", ".join(shown(pattern.term(place + 1)) for place in range(count))


def _posed_difference(pattern: Pattern, _wanted: t.Node) -> Line:
    return Line(_("What is the common difference of the sequence {terms}?"), {"terms": _terms(pattern, 4)})


def _posed_place(pattern: Pattern, term: t.Node) -> Line:
    return Line(_("Which term of the sequence {terms} is {term}?"), {"terms": _terms(pattern, 3), "term": term})


def _posed_gap(pattern: Pattern, place: t.Node) -> Line:
    at = int(value_of(place))
    terms = ("__" if each == at else shown(pattern.term(each)) for each in range(1, max(at + 1, 5) + 1))
    return Line(_("What is the missing number in the pattern {terms}?"), {"terms": ", ".join(terms)})


def _posed_terms(pattern: Pattern, place: t.Node, count: t.Node) -> Line:
    fields: dict[str, Field] = {"terms": _terms(pattern, int(value_of(place)) - 1), "count": count}
    return Line(_("What are the next {count} terms of the pattern {terms}?"), fields)


def _kinds(change: Change, way: str, term_wording: str, rule_wording: str) -> dict[str, Kind]:
    on_parts = partial(_on_parts, change=change)
    return {
        "far": Kind(
            f"term_of_{way}_pattern",
            on_parts(steps.far_term),
            term_wording,
            ("sequences",),
            line=on_parts(patterns.far_term),
            quantities=on_parts(patterns.of_far_term),
            follow=lambda move, place, first, jump: rules.follow(move, Pattern(change, first, jump), place),
        ),
        "next": Kind(
            f"next_in_{way}_pattern",
            on_parts(steps.next_term),
            term_wording,
            ("number_patterns",),
            line=on_parts(patterns.next_term),
            quantities=on_parts(patterns.of_any),
        ),
        "step": Kind("common_difference", on_parts(steps.difference), on_parts(_posed_difference), ("sequences",)),
        "place": Kind(f"place_in_{way}_pattern", on_parts(steps.place_of_term), on_parts(_posed_place), ("sequences",)),
        "gap": Kind(
            f"gap_in_{way}_pattern",
            on_parts(steps.in_a_gap),
            on_parts(_posed_gap),
            ("number_patterns",),
            quantities=on_parts(patterns.of_any),
        ),
        "several": Kind(
            f"next_terms_of_{way}_pattern",
            lambda place, first, jump, count: steps.next_terms(Pattern(change, first, jump), place, count),
            lambda place, first, jump, count: _posed_terms(Pattern(change, first, jump), place, count),
            ("number_patterns",),
            quantities=lambda place, first, jump, _count: patterns.of_any(Pattern(change, first, jump), place),
            variant=lambda random, place, _first, _jump, count: (
                place,
                decimal(random.randint(60, 90) if change is t.Sub else random.randint(2, 12)),
                decimal(random.randint(2, 6)),
                count,
            ),
        ),
        "rule": Kind(
            f"rule_of_{way}_pattern",
            on_parts(steps.rule),
            rule_wording,
            ("sequences",),
            quantities=on_parts(patterns.of_any),
        ),
    }


RISING = _kinds(
    t.Add,
    "rising",
    _("A pattern starts at {b} and goes up by {c} each time. What is term {a}?"),
    _("A pattern starts at {b} and goes up by {c} each time. What is the rule for term {a}?"),
)
FALLING = _kinds(
    t.Sub,
    "falling",
    _("A pattern starts at {b} and goes down by {c} each time. What is term {a}?"),
    _("A pattern starts at {b} and goes down by {c} each time. What is the rule for term {a}?"),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("pattern") or statement.says("something_else"):
        return
    if statement.says("which_term"):
        yield from _which_term(statement)
        return
    if tasks := list(_with_a_gap(statement)):
        yield from tasks
        return
    places = amounts_in(statement, "place")
    others = [amount for amount in statement.amounts if amount not in (*places, *amounts_in(statement, "next_terms"))]
    terms = listed(statement, others)
    pattern = with_equal_jumps(terms) if terms else _described(statement, others)
    wanted = list(_wanted(statement, places, len(terms)))
    if terms and statement.says("asks_difference" if pattern else "asks_ratio") and not wanted:
        wanted = [("step", decimal(2))]
    count = _how_many_more(statement)
    if pattern and count:
        parts = (decimal(len(terms) + 1), pattern.first, pattern.jump, count)
        yield from [Task((RISING if pattern.rises else FALLING)["several"], parts)] if terms else []
    elif pattern:
        kinds = RISING if pattern.rises else FALLING
        yield from (Task(kinds[name], (place, pattern.first, pattern.jump)) for name, place in wanted)
    elif growth := _multiplying(statement, terms, others):
        yield from (Task(geometric.KINDS[name], (place, *growth)) for name, place in wanted if name != "rule")


def in_a_run(statement: Statement) -> Iterator[Task]:
    """ "13, 15, 17, and so on up to 87. How many are there?" """
    *terms, last = statement.numbers or (t.number(0),)
    if statement.reads("run_to_an_end") and len(terms) >= _FEWEST_TOLD and (pattern := with_equal_jumps(terms)):
        yield Task((RISING if pattern.rises else FALLING)["place"], (last, pattern.first, pattern.jump))


def in_a_story(statement: Statement) -> Iterator[Task]:
    """ "One square takes 4 sticks, two take 7 and three take 10", and then a place or a term to ask about."""
    if statement.key is None or len(statement.amounts) < _FEWEST_TOLD:
        return
    for *told, wanted in filter(None, dict.fromkeys((statement.numbers_spelled_or_not, statement.numbers))):
        half = len(told) // 2
        layouts = (told[::2], told[1::2]), (told[:half], told[half:])
        for places, terms in (pair[::way] for pair in layouts for way in (1, -1)):
            is_told = half >= _FEWEST_TOLD and [*map(t.evaluate, places)] == [*range(1, len(terms) + 1)]
            if is_told and (pattern := with_equal_jumps(terms)):
                kinds = RISING if pattern.rises else FALLING
                yield from (Task(kinds[name], (wanted, pattern.first, pattern.jump)) for name in ("far", "place"))


def _which_term(statement: Statement) -> Iterator[Task]:
    wanted = amounts_in(statement, "term_is")
    terms = listed(statement, [amount for amount in statement.amounts if amount not in wanted])
    if len(wanted) == 1 and terms and (pattern := with_equal_jumps(terms)) and (term := plain_number(wanted[0])):
        yield Task((RISING if pattern.rises else FALLING)["place"], (term, pattern.first, pattern.jump))


def _with_a_gap(statement: Statement) -> Iterator[Task]:
    """One list of at least four numbers, with one blank before its end."""
    lists = [statement.outline[start:end] for start, end in statement.cues.spans("list_with_a_gap", statement.outline)]
    cells, numbers = re.findall(r"[#n?]", "".join(lists)), statement.numbers
    if len(lists) != 1 or len(numbers) < 4 or cells.count("#") != len(numbers) or len(cells) != len(numbers) + 1:
        return
    gap = next(place for place, cell in enumerate(cells) if cell != "#")
    places = [place for place in range(len(cells)) if place != gap]
    known = [(place, value_of(number)) for place, number in zip(places, numbers, strict=True)]
    jumps = {(b - a) / (later - earlier) for (earlier, a), (later, b) in pairwise(known)}
    if len(jumps) == 1 and (jump := jumps.pop()) and gap < len(numbers):
        first = decimal(known[0][1] - jump * known[0][0])
        yield Task((RISING if jump > 0 else FALLING)["gap"], (decimal(gap + 1), first, decimal(abs(jump))))


def _how_many_more(statement: Statement) -> t.Node | None:
    """The three of "the next three terms"."""
    text, language = statement.question.instructions.text, statement.cues.language
    phrases = [text[start:end] for start, end in statement.cues.spans("next_terms", text)]
    counts = [each.literal for phrase in phrases for each in stretches(phrase, language) if each.literal]
    return counts[0] if len(counts) == 1 and value_of(counts[0]) in range(2, steps.MOST_TERMS + 1) else None


def _multiplying(statement: Statement, terms: Sequence[t.Node], amounts: Sequence[Stretch]) -> tuple[t.Node, ...]:
    """The first term and the ratio."""
    if terms:
        ratio = geometric.ratio_of(terms)
        return (terms[0], ratio) if ratio else ()
    stated = [*amounts_in(statement, "starts_at"), *amounts_in(statement, "multiplied_by")]
    numbers = tuple(number for amount in stated if (number := plain_number(amount)))
    return numbers if len(numbers) == len(set(stated)) == len(amounts) == 2 and statement.reads("multiplied_by") else ()


def listed(statement: Statement, amounts: Sequence[Stretch]) -> list[t.Node]:
    """The terms, if these amounts are one list of plain numbers."""
    terms = [number for amount in amounts if (number := plain_number(amount))]
    is_one_list = tuple(amounts) in amounts_by_phrase(statement, "list")
    return terms if is_one_list and len(terms) == len(amounts) else []


def with_equal_jumps(terms: Sequence[t.Node]) -> Pattern | None:
    changes = {t.evaluate(t.Sub(later, earlier)) for earlier, later in pairwise(terms)}
    if len(changes) > 1 or not all(changes):
        return None
    change = result_of(t.Sub(terms[1], terms[0]))
    return Pattern(t.Add if value_of(change) > 0 else t.Sub, terms[0], t.unsigned(change))


def _described(statement: Statement, amounts: Sequence[Stretch]) -> Pattern | None:
    starts, rises, falls = (amounts_in(statement, name) for name in ("starts_at", "goes_up", "goes_down"))
    if len(amounts) != 2 or len(starts) != 1 or len(rises + falls) != 1:
        return None
    first, jump = plain_number(starts[0]), plain_number([*rises, *falls][0])
    if first is None or jump is None or not t.evaluate(jump):
        return None
    downward = bool(falls) or value_of(jump) < 0
    return Pattern(t.Sub if downward else t.Add, first, t.unsigned(jump))


def places_asked(statement: Statement, least: int = 3) -> tuple[int, list[Stretch]]:
    """The one place whose term is wanted, or 0; and the amounts that are no places.

    A place in words counts from the `least` on, since "the first term" is more often given than wanted.
    """
    places = [each for each in amounts_in(statement, "place") if isinstance(each.value, v.Number)]
    asked = _asked(statement, places, least)
    return asked[0] if len(asked) == 1 else 0, [amount for amount in statement.amounts if amount not in places]


def _asked(statement: Statement, places: Sequence[Stretch], least: int = 3) -> list[int]:
    ordinals = statement.cues.language.lexicon(statement.words)["places_in_words"]
    asked = [int(digits[0]) for place in places if (digits := re.match(r"\d{1,9}", place.text))]
    return asked + [place for word, place in ordinals.items() if place >= least and _names_a_term(statement, word)]


def _wanted(statement: Statement, places: Sequence[Stretch], shown: int) -> Iterator[tuple[str, t.Node]]:
    asked = _asked(statement, places)
    key = v.tree_of(statement.key)
    letters = sorted(t.variables(key.right if isinstance(key, t.Equation) else key)) if key else ["n"]
    if len(letters) == 1 and not asked and statement.says("any_term"):
        yield "rule", t.Var(letters[0])
    elif len(asked) == 1 and asked[0] > shown:
        yield ("next" if shown and asked[0] == shown + 1 else "far"), decimal(asked[0])
    elif shown and not asked and statement.says("next_term"):
        yield "next", decimal(shown + 1)


def _names_a_term(statement: Statement, ordinal: str) -> bool:
    _, found, after = statement.outline.lower().partition(f" {ordinal} ")
    return bool(found) and statement.cues.starts("term", after)
