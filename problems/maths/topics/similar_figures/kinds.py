"""Similar figures, known by how the problem says which lengths match."""

import re
from collections.abc import Iterator, Sequence

from problems.language.cues import sentences
from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.measures.dimensions import roles_in
from problems.maths.topics.measures.roles import amounts_in, in_one_unit
from problems.maths.topics.similar_figures import steps
from problems.maths.working.formulas import as_rounded, line_of, values_of
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_SKILLS = ("similar_figures",)
_VALUES = values_of("b ÷ a", "a ÷ b", "c ÷ a", "a ÷ c", "b × c")
_FIGURE = re.compile(r"(?<![A-Z])[A-Z]{3,5}\b")
_SEGMENT = re.compile(r"\b[A-Z]{2}\b")

MISSING_SIDE = Kind(
    "similar_side",
    steps.missing_side,
    _(
        "Two triangles are similar. A side of {a} on the first matches a side of {b} on the second. "
        "Another side of the first is {c}. How long is the side that matches it?"
    ),
    _SKILLS,
    line_of("b ÷ a × c"),
    _VALUES,
)
SHADOWS = Kind(
    "similar_side",
    steps.from_shadows,
    _("A post {c} m tall casts a shadow {a} m long. A tree casts a shadow {b} m long. How tall is the tree?"),
    _SKILLS,
    line_of("b ÷ a × c"),
    _VALUES,
)
SHADOW_LENGTH = Kind(
    "similar_side",
    steps.from_shadows,
    _("A post {a} m tall casts a shadow {c} m long. A tree is {b} m tall. How long is its shadow?"),
    _SKILLS,
    line_of("b ÷ a × c"),
    _VALUES,
)
SCALE_FACTOR = Kind(
    "scale_factor",
    steps.scale_factor,
    _("Two figures are similar. A side of {a} becomes a side of {b}. What is the scale factor?"),
    _SKILLS,
    line_of("b ÷ a"),
)


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.says("similar") or statement.says("shadow")) or statement.says("something_else"):
        return
    trees = [v.tree_of(amount.sides[-1]) for amount in statement.amounts]
    sizes = [tree for tree in trees if tree and t.is_literal(tree) and value_of(tree) > 0]
    if len(sizes) != len(trees) or not in_one_unit(list(statement.amounts)):
        return
    readers = (_shadows,) if statement.says("shadow") else (_by_letters, _as_matched, _named_again, _by_rank, _by_role)
    for task in (task for reader in readers for task in reader(statement, sizes)):
        yield from as_rounded(task, statement)


def _shadows(statement: Statement, sizes: Sequence[t.Node]) -> Iterator[Task]:
    """The first two numbers are of the same thing, unless what is asked about comes first."""
    cast = amounts_in(statement, "shadow_length")
    is_shadow = [amount in cast for amount in statement.amounts]
    if len(sizes) != 3 or len(set(is_shadow)) == 1:
        return
    in_first = "".join(sentences(statement.outline)[:1]).count("#")
    may_come_first = is_shadow[0] and is_shadow[1] != is_shadow[2]
    orders = [(1, 2, 0)] if may_come_first and in_first == 1 else [(0, 1, 2), *[(1, 2, 0)] * may_come_first]
    for *pair, alone in orders:
        like = [place for place in pair if is_shadow[place] == is_shadow[alone]]
        if len(like) == 1:
            other = sum(pair) - like[0]
            yield Task(SHADOWS if is_shadow[alone] else SHADOW_LENGTH, (sizes[like[0]], sizes[alone], sizes[other]))


def _by_letters(statement: Statement, sizes: Sequence[t.Node]) -> Iterator[Task]:
    """ABC ~ DEF, where each side is named once, and the wanted one last."""
    text = statement.question.instructions.text
    figures, segments = list(dict.fromkeys(_FIGURE.findall(text))), _SEGMENT.findall(text)
    if len(figures) != 2 or len(figures[0]) != len(figures[1]) or len(segments) != len(sizes) + 1:
        return
    known = {frozenset(segment): size for segment, size in zip(segments, sizes, strict=False)}
    wanted = frozenset(segments[-1])
    own, other = figures if wanted <= set(figures[0]) else figures[::-1]
    twins = {
        side: frozenset(other[own.index(letter)] for letter in side) for side in (*known, wanted) if side <= set(own)
    }
    matched = [side for side in known if twins.get(side) in known]
    if matched and twins.get(wanted) in known:
        yield Task(MISSING_SIDE, (known[twins[matched[0]]], known[matched[0]], known[twins[wanted]]))


def _as_matched(statement: Statement, sizes: Sequence[t.Node]) -> Iterator[Task]:
    pair = amounts_in(statement, "matches")
    if len(pair) != 2 or pair != list(statement.amounts[:2]):
        return
    if len(sizes) == 2 and statement.says("scale_factor"):
        yield Task(SCALE_FACTOR, tuple(sizes))
    elif len(sizes) == 3:
        figures = statement.cues.in_turn(("first", "second"), statement.outline.split("#")[2])
        of_second = (
            bool(figures) and figures[-1] == statement.cues.in_turn(("first", "second"), statement.outline)[:2][-1]
        )
        yield Task(MISSING_SIDE, (sizes[1], sizes[0], sizes[2]) if of_second else tuple(sizes))


def _named_again(statement: Statement, sizes: Sequence[t.Node]) -> Iterator[Task]:
    """Two sides of one figure; then what matches one of them; then the other, whose match is wanted."""
    if len(sizes) == 5 and {sizes[2], sizes[4]} == set(sizes[:2]) and statement.says("matching"):
        yield Task(MISSING_SIDE, (sizes[2], sizes[3], sizes[4]))


def _by_rank(statement: Statement, sizes: Sequence[t.Node]) -> Iterator[Task]:
    """All three sides of one triangle, and the shortest or the longest of the other."""
    ranks = statement.cues.in_turn(("shortest", "longest"), statement.outline)
    if len(sizes) == 4 and len(set(ranks)) == len(ranks) == 2:
        ordered = sorted(sizes[:3], key=value_of, reverse=ranks[0] == "longest")
        yield Task(MISSING_SIDE, (ordered[0], sizes[3], ordered[-1]))


def _by_role(statement: Statement, sizes: Sequence[t.Node]) -> Iterator[Task]:
    """A length and a width, and then one of them again."""
    roles = roles_in(statement)
    if len(sizes) == len(roles) == 3 and all(roles) and roles[0] != roles[1] and roles[2] in roles[:2]:
        like = roles.index(roles[2])
        yield Task(MISSING_SIDE, (sizes[like], sizes[2], sizes[1 - like]))
