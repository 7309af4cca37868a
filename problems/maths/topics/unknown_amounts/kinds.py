"""Stories whose amounts are all unknown: sums and differences, ages, consecutive numbers, coins and tickets."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.stories.prose import nouns_in, sentences_of
from problems.maths.topics.equations import methods as equations
from problems.maths.topics.equations.balance import is_linear, is_solved
from problems.maths.topics.unknown_amounts import by_algebra, by_parts
from problems.maths.topics.unknown_amounts.puzzle import LETTER, Puzzle
from problems.maths.topics.unknown_amounts.reading import Reader
from problems.maths.working.claims import Move
from problems.maths.working.drafts import Draft, Line, Route, ask, decimal, told
from problems.maths.working.statement import Statement
from problems.maths.working.topic import Following, Kind, Quantity, Task

KIND = "unknown_amounts"
_MOST_CHARACTERS = 600


@dataclass(frozen=True)
class _Asked:
    """A puzzle, with the places of the amounts that it asks for. A task's parts are the sizes of all its amounts."""

    puzzle: Puzzle
    wanted: tuple[int, ...]
    key: v.Value
    question: str

    def in_parts(self) -> Task:
        steps, wholes = by_parts.worked(self.puzzle, self.wanted)
        line = wholes[0] if len(wholes) == 1 else None
        kind = self._kind(lambda *_: iter([self._ended(steps)]))
        return Task(replace(kind, line=lambda *_: line), self._sizes())

    def with_a_letter(self) -> Task:
        opening = by_algebra.setting_up(self.puzzle)
        return self._from_line(self.puzzle.equation, opening)

    def _from_line(self, line: t.Node, opening: Sequence[Draft] = ()) -> Task:
        def routes(*_: t.Node) -> Iterator[Route]:
            yield self._ended([*opening, *by_algebra.finishing(self.puzzle, line, self.wanted)])

        def follow(move: Move, *_: t.Node) -> Following | None:
            return None if opening or is_solved(line) else equations.follow(move, line)

        kind = replace(self._kind(routes), line=lambda *_: self.puzzle.equation, resume=self._resume, follow=follow)
        return Task(replace(kind, skills=("writing_equations",)), self._sizes())

    def _resume(self, line: t.Node | None, found: Sequence[t.Node], *_: t.Node) -> Task | None:
        line = found[-1] if found else line
        return self._from_line(line) if line and is_linear(line) and t.variables(line) == {LETTER.name} else None

    def _kind(self, routes: Callable[..., Iterator[Route]]) -> Kind:
        return Kind(KIND, routes, "{a}", quantities=_quantities, variant=_unchanged)

    def _sizes(self) -> tuple[t.Node, ...]:
        return tuple(map(decimal, self.puzzle.sizes))

    def _ended(self, steps: Sequence[Draft]) -> Route:
        if len(self.wanted) == 1:
            return told(steps)
        gathering = ask(
            "all_the_amounts",
            (_("Now you have every amount."), "{asked}"),
            _("Write each amount that you found, with commas between them. What do you get?"),
            _("The amounts are {answer}."),
            self.key,
            asked=self.question if self.question.endswith("?") else Line(_("What are they?"), {}),
        ).because(_("The question asks for more than one amount, so the answer is complete only with all of them."))
        return told([*steps, gathering])


def in_words(statement: Statement) -> Iterator[Task]:
    instructions, key = statement.question.instructions, statement.key
    answers = [t.evaluate(tree) for tree in v.trees_in(key)] if isinstance(key, v.Number | v.Several) else []
    if key is None or not answers or "=" in instructions.text or len(instructions.text) > _MOST_CHARACTERS:
        return
    if statement.question.bare or not statement.says("in_question") or statement.says("another_topic"):
        return
    reader, question = (
        Reader(instructions.text, statement.cues),
        sentences_of(instructions.text, instructions.language)[-1],
    )
    is_abstract = statement.says("numbers")
    for puzzle in reader.puzzles():
        sizes = puzzle.sizes
        if not sizes or not (is_abstract or min(sizes) > 0) or not all(size in sizes for size in answers):
            continue
        wanted = _wanted(sizes, answers)
        if wanted and (len(wanted) > 1 or _is_asked_for(wanted[0], puzzle, reader, question)):
            asked = _Asked(*_from_the_smaller(puzzle, wanted), key, question)
            wants_algebra = is_abstract or statement.says("algebra") or not by_parts.suits(asked.puzzle)
            yield asked.with_a_letter() if wants_algebra else asked.in_parts()


def _from_the_smaller(puzzle: Puzzle, wanted: tuple[int, ...]) -> tuple[Puzzle, tuple[int, ...]]:
    """ "A has 4 fewer than B" is worked as "B has 4 more than A"."""
    first, second, *others = puzzle.shares
    if others or second.times != 1 or second.more > 0:
        return puzzle, wanted
    shares = replace(second, more=Fraction(0), told=""), replace(first, more=-second.more, told=second.told)
    return replace(puzzle, shares=shares), tuple(sorted(1 - at for at in wanted))


def _wanted(sizes: Sequence[Fraction], answers: Sequence[Fraction | None]) -> tuple[int, ...]:
    """One amount, or all."""
    if len(answers) == 1:
        return tuple(at for at, size in enumerate(sizes) if size == answers[0])[:1]
    return tuple(range(len(sizes))) if Counter(sizes) == Counter(answers) else ()


def _is_asked_for(at: int, puzzle: Puzzle, reader: Reader, question: str) -> bool:
    """False where the question's words point to another of the amounts than the key's."""
    sizes, cues = puzzle.sizes, reader.cues
    for name, pick in (("least", min), ("greatest", max)):
        if cues.within(name, question):
            return sizes[at] == pick(sizes)
    if len(reader.comparisons) != 1 or len(sizes) != 2:
        named = [bool(share.things) and share.things in question.lower() for share in puzzle.shares]
        return named[at] or not any(named)
    said, comparison = nouns_in(question, reader.language), reader.comparisons[0]
    marks = (comparison.reference - comparison.own, comparison.own - comparison.reference)
    return len(said & marks[at]) >= len(said & marks[1 - at])


def _quantities(*sizes: t.Node) -> Iterator[Quantity]:
    return map(Quantity, sizes)


def _unchanged(_random: Random, *sizes: t.Node) -> tuple[t.Node, ...]:
    """We cannot tell the story again with other numbers."""
    return sizes
