"""Statements that are told in everyday words, and so are no one phrase: a limit, or "I think of a number"."""

from collections.abc import Iterator

from problems.maths.core import tree as t
from problems.maths.core.write import write
from problems.maths.topics.translating.phrases import JOINS, RELATIONS, Phrase
from problems.maths.working.statement import Statement

_LIMITS = ("at_least", "at_most", "is_more", "is_less")
_ACTIONS = ("plus", "minus", "times", "divided_by", "twice", "half", "equals")


def phrases_in(statement: Statement, letter: str) -> Iterator[Phrase]:
    if not statement.numbers:
        return
    unknown = Phrase(letter, t.Var(letter))
    if statement.says("inequality") and len(statement.numbers) == 1:
        yield from _limit(statement, unknown)
    elif statement.says("thinking"):
        for start, end in statement.cues.spans("a_number", statement.outline)[:1]:
            yield from _thought_of(statement, Phrase(statement.outline[start:end], unknown.maths))


def _limit(statement: Statement, unknown: Phrase) -> Iterator[Phrase]:
    """ "You must be at least 48 inches tall." """
    before, edge = statement.outline.partition("#")[0].rstrip(" $"), statement.numbers[0]
    name, opening = statement.cues.ending(tuple(f"bare_{limit}" for limit in _LIMITS), before)
    if name and not statement.cues.within("denial", opening):
        join, said = name.removeprefix("bare_"), before[len(opening) :].strip()
        parts = (unknown, Phrase(write(edge), edge))
        yield Phrase(f"{said} {write(edge)}", RELATIONS[join](unknown.maths, edge), join, said, parts)


def _thought_of(statement: Statement, so_far: Phrase) -> Iterator[Phrase]:
    """Each thing that is done is done to all that came before. Every number must have its use."""
    outline, numbers = statement.outline, list(statement.numbers)
    done = sorted((span, join) for join in _ACTIONS for span in statement.cues.spans(f"then_{join}", outline))
    is_complete = sum(outline.count("#", *span) for span, _join in done) == len(numbers)
    joins = [join for _span, join in done]
    if len(done) < 2 or not is_complete or joins[-1] != "equals" or joins.count("equals") > 1:
        return
    for (start, end), join in done:
        said = outline[start:end].replace("#", "").strip()
        amounts = [numbers.pop(0)] if "#" in outline[start:end] else []
        parts = (so_far, *(Phrase(write(amount), amount) for amount in amounts))
        words = f"{so_far.name}, {outline[start:end].replace('#', ''.join(map(write, amounts)))}"
        so_far = Phrase(words, (RELATIONS | JOINS)[join](*(part.maths for part in parts)), join, said, parts)
    yield so_far
