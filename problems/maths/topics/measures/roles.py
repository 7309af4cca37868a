"""Which of a problem's numbers play a part, going by the words around them."""

from collections.abc import Sequence

from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch
from problems.maths.working.statement import Statement


def amounts_in(statement: Statement, name: str) -> list[Stretch]:
    """The amounts that stand inside a phrase from this list of the topic's words."""
    return [amount for phrase in amounts_by_phrase(statement, name) for amount in phrase]


def amounts_by_phrase(statement: Statement, name: str) -> list[tuple[Stretch, ...]]:
    outline = statement.outline
    if outline.count("#") != len(statement.amounts):
        return []
    spans = statement.cues.spans(name, outline)
    return [statement.amounts[outline.count("#", 0, start) : outline.count("#", 0, end)] for start, end in spans]


def plain_number(amount: Stretch) -> t.Node | None:
    """The 6 of "6 cm" or of "b = 6". A percent is not a plain number."""
    if not isinstance(amount.value, v.Number) or not (amount.literal or amount.value.name):
        return None
    number = t.ungroup(amount.value.tree)
    return number if t.is_literal(number) and not isinstance(number, t.Percent) else None


def in_one_unit(amounts: list[Stretch]) -> bool:
    """A number with no unit of its own shares the others', as in "3 by 4 feet"."""
    units = {amount.value.unit for amount in amounts if isinstance(amount.value, v.Number)}
    return len(units - {None}) <= 1


def spellings(statement: Statement, names: Sequence[str]) -> tuple[v.Value, ...]:
    """For an answer that is one of a few words: each as the topic's words have it first, or as the key has it."""
    lexicon, key = statement.cues.language.lexicon(statement.words), statement.question.key_text
    keyed = [name for name in names if statement.cues.is_all(name, key)]
    return tuple(v.Word(key if name in keyed else lexicon[name].split(",")[0]) for name in names)


def measures(amount: Stretch, measure: str, power: int = 1) -> bool:
    values = (amount.value, *amount.sides)
    return any(
        isinstance(each, v.Number) and each.unit and each.unit.dimension == ((measure, power),) for each in values
    )


def stated_size(amount: Stretch) -> t.Node | None:
    """As `plain_number`, with the 12 of AB = 12."""
    tree = v.tree_of(amount.sides[-1])
    return tree if tree and t.is_literal(tree) and not isinstance(tree, t.Percent) else None
