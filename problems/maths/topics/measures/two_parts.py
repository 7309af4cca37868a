"""A total shared by two parts, one of which is told in terms of the other: "3 more than twice the width"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from problems.language.cues import words
from problems.language.pack import gettext_noop as _
from problems.language.phrases import fold, table
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.figures import Tape, tape_diagram
from problems.maths.core.figures.canvas import UNKNOWN
from problems.maths.topics.measures.dimensions import WORDS
from problems.maths.topics.measures.roles import plain_number
from problems.maths.working.drafts import Draft, Drawing, Route, ask, decimal, shown
from problems.maths.working.formulas import filled, find, found, in_turn, worked
from problems.maths.working.statement import Statement
from problems.maths.working.sums import moved, value_of
from problems.maths.working.topic import Quantity

# By whether something is added or taken away, and whether the first amount is multiplied.
_HOW_THEY_COMPARE = {
    (True, False): _("The bigger amount is the same as the smaller one, with {extra} more."),
    (False, False): _("The smaller amount is {extra} short of the bigger one."),
    (True, True): _("If one amount is 1 part, the other is {times} of those parts and {extra} more."),
    (False, True): _("If one amount is 1 part, the other is {extra} short of {times} parts."),
}


class Wanted(Enum):
    UNIT = auto()  # The part that the other is compared with.
    OTHER = auto()
    BOTH = auto()


@dataclass(frozen=True)
class Comparison:
    """One part is `times` the other, plus `extra`. `before` is the text up to there, which has `digits` numbers."""

    times: t.Node
    extra: t.Node
    before: str
    digits: int


def comparison_in(statement: Statement) -> Comparison | None:
    statement = replace(statement, words=WORDS)
    stated = {name: _stated(statement, name) for name in ("times_as_much", "more_than", "less_than")}
    times, more, less = stated.values()
    phrases = sorted([*times, *more, *less], key=lambda phrase: phrase[0])
    if not phrases or len(times) > 1 or len(more + less) > 1 or any(number is None for *_, number in phrases):
        return None
    scale = times[0][2] if times else None
    extra = more[0][2] if more else t.Neg(less[0][2] or t.Node()) if less else None
    if scale and value_of(scale) not in range(1, 13):
        return None
    digits = sum(statement.outline.count("#", start, end) for start, end, _ in phrases)
    return Comparison(scale or decimal(1), extra or decimal(0), statement.outline[: phrases[0][0]], digits)


def _stated(statement: Statement, name: str) -> list[tuple[int, int, t.Node | None]]:
    """Where each phrase stands, and its number, in digits or in a word."""
    language, outline = statement.cues.language, statement.outline
    in_words = table(language, "notation", "cardinals") | language.lexicon(WORDS)["multiples"]
    phrases = []
    for start, end in statement.cues.spans(name, outline):
        if "#" in outline[start:end]:
            number = plain_number(statement.amounts[outline.count("#", 0, start)])
        else:
            number = next(
                (decimal(in_words[word]) for word in words(fold(outline[start:end])) if word in in_words), None
            )
        phrases.append((start, end, number))
    return phrases


def shared(opening: Draft, wanted: Wanted, times: t.Node, extra: t.Node) -> Iterator[Route]:
    """`opening` finds the total."""
    total, count = found(opening), int(value_of(times)) + 1
    evening = _evening_out(total, times, extra, _tapes(total, count, extra)) if value_of(extra) else None
    equal = found(evening) if evening else total
    counting = ask(
        "count_parts",
        _("Now one amount is 1 part and the other is {times} parts. How many parts are there in all?")
        if evening
        else _(
            "Call the smaller amount one part. The other is {times} of those parts. How many parts are there in all?"
        ),
        _("What is 1 part plus {times} parts?"),
        _("There are {answer} equal parts in all."),
        count,
        figure=None if evening else _tapes(total, count, extra),
        times=times,
    ).because(
        _(
            "We know neither amount yet, but we can measure both in parts of the same size. "
            "Counting the parts tells how many ways to share the total."
        )
    )
    unit = find(
        t.Div(equal, decimal(count)),
        _("So {count} equal parts make {equal}. How big is one part?"),
        _("One part is {sum} = {answer}."),
        count=count,
        equal=equal,
    ).because(
        _(
            "The {count} parts are all the same size and together make {equal}, so sharing shows what one is worth. "
            "Both amounts are built from this part."
        )
    )
    other = find(
        t.Sub(total, found(unit)),
        _("One of the two is {unit}, and together they make {total}. What is the other?"),
        _("The other is {sum} = {answer}."),
        unit=unit.answer,
        total=total,
    ).because(
        _(
            "The two amounts make {total} with nothing left over. "
            "So whatever one of them does not use belongs to the other."
        )
    )
    steps = [opening, *filter(None, [evening, counting if count > 2 else None]), unit]
    pair = (found(other), found(unit))
    # A key may give the two in either order.
    both = [[other, both_of(*order)] for order in (pair, pair[::-1])]
    endings: dict[Wanted, list[list[Draft]]] = {Wanted.UNIT: [[]], Wanted.OTHER: [[other]], Wanted.BOTH: both}
    if min(map(value_of, pair)) > 0:
        yield from (in_turn(*steps, *ending) for ending in endings[wanted])


def both_of(first: t.Node, second: t.Node) -> Draft:
    return ask(
        "give_both",
        _("The problem asks for both. What are they?"),
        _("Write the two numbers that you just found, with a comma between them. What are they?"),
        _("They are {first} and {second}."),
        v.Several((v.Number(first), v.Number(second))),
        first=first,
        second=second,
    ).because(_("The problem asks for two things, so the answer is only complete when it gives both."))


def quantities(total: t.Node, times: t.Node, extra: t.Node) -> Iterator[Quantity]:
    unit = worked("(a - c) ÷ (b + 1)", total, times, extra)
    yield from map(Quantity, (unit, worked("a - b", total, unit), filled("a", total)))


def _evening_out(total: t.Node, times: t.Node, extra: t.Node, figure: Drawing) -> Draft:
    is_over, is_multiplied = value_of(extra) > 0, value_of(times) > 1
    question = (
        _HOW_THEY_COMPARE[is_over, is_multiplied],
        _("Take that {extra} off {total}, so that only equal parts are left. What do you get?")
        if is_over
        else _("Add that {extra} to {total}, so that all the parts are equal. What do you get?"),
    )
    calculation = moved(value_of(total), -value_of(extra))
    reason = _("The equal parts make {sum} = {answer}.")
    return find(calculation, question, reason, figure, extra=t.unsigned(extra), total=total, times=times).because(
        _(
            "We can only share a total by dividing when all its parts are equal. "
            "The difference of {extra} spoils this, so we even it out first."
        )
    )


def _tapes(total: t.Node, count: int, extra: t.Node) -> Drawing:
    parts, change = [UNKNOWN] * (count - 1), value_of(extra)
    if change < 0:
        other = Tape([*parts[1:], f"{UNKNOWN} - {shown(-change)}"], sizes=[*[1] * (count - 2), 0.7])
    else:
        other = Tape([*parts, shown(extra)], sizes=[*[1] * (count - 1), 0.6]) if change else Tape(parts)
    return partial(tape_diagram, [Tape([UNKNOWN]), other], together=shown(total))
