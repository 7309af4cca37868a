"""A key that is all maths: a value, a worked equality, an ordered chain or a system of equations."""

import re
import unicodedata
from dataclasses import replace

from problems.language.phrases import table
from problems.maths.checking.compare import same_value
from problems.maths.checking.finding.cues import numbers_in, topic_of
from problems.maths.checking.forms import is_unfinished
from problems.maths.checking.instructions import Instructions, glued_letter
from problems.maths.checking.keys.key import Key
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.context import Expecting
from problems.maths.parsing.markup import NOTHING, plain_text
from problems.maths.parsing.read import read
from problems.maths.parsing.statements import Mention, mentions
from problems.maths.parsing.stretches import literals

# A teacher's 1.125 has a decimal point, even in a language that writes thousands so. 1.500 may be either.
_THREE_PLACES = re.compile(r"-?\d{1,3}\.\d(?!00)\d\d")
_BRACKETED_PAIR = re.compile(r"\([^(),]*,[^()]*\)")
# Short runs of letters with only signs between them, as in "ax + an", are algebra even where they spell a word.
_SUM_OF_LETTERS = re.compile(r"\d{0,9}[a-z]{1,3}(?: ?[+=] ?\d{0,9}[a-z]{1,3}){1,20}")
# What is named before the answer: a segment, an angle, a probability, a GCF or a set.
_NAME = re.compile(
    r"(?:^|(?<=^\$)|(?<=^\$\$))"
    r"(?:m?∠ ?[A-Z]{1,3}|[a-z]ₙ|[A-Z]{2,3}|(?:P|[A-Z]{3})\([^()]{1,40}\)|[A-Z](?= ?= ?\{)) ?(?:= ?|(?=≈))"
    r"|^\{ ?[a-z] ?[|:] ?"
)
_CLOCK = re.compile(r"\d{1,2}:\d\d \(")  # and the same time in words
_RAISED_LETTERS = re.compile(r"[⁰¹²³⁴-⁹⁺⁻]{0,9}[ⁿˣᵗʸ][⁰¹²³⁴-⁹⁺⁻]{0,9}")
_WHOLE_AND_PART = re.compile(r"\d+ [a-z]+ \d+/\d+\W*")  # "3 and 1/2" is one number or two
_SHORTEST_CHAIN = 3


def in_maths(text: str, instructions: Instructions) -> Key | None:
    text, language = _NAME.sub("", text), instructions.language
    is_approximate, text = "≈" in text or "\\approx" in text, text.removeprefix("≈")
    text = _RAISED_LETTERS.sub(lambda found: f"^({unicodedata.normalize('NFKC', found[0])})", text)
    if plain_text(text).strip(". ").isalpha() and (instructions.says("roman") or instructions.says("true_or_false")):
        return None
    expecting = reading_of(text, instructions)
    written = read(text, language, expecting) or _system(text, instructions, expecting)
    if written is None or isinstance(written, v.Word):
        return None
    found = mentions(text, language, expecting)
    value = answer_in(found[0], instructions) if len(found) == 1 else written
    if len(found) == 1 and _is_inside_out(found[0], instructions):
        return Key(None)
    if isinstance(value, v.Ratio) and instructions.says("shares"):
        return Key(v.Several(tuple(map(v.Number, value.parts))), is_in_order=True)
    if (
        isinstance(value, v.Number)
        and instructions.says("dimensions")
        and len(sides := t.factors(value.tree)) > 1
        and all(map(t.is_literal, sides))
    ):
        return Key(v.Several(tuple(v.Number(side, value.unit) for side in sides)))
    if (
        isinstance(value, v.Several)
        and is_one_answer(value.items)
        and not instructions.says("several_forms")
        and not instructions.says("factor_pairs")
    ):
        value, *others = value.items
        also = (each for each in others if isinstance(value, v.Relation) or _is_a_percent(each))
        return Key(value, also=tuple(also), is_approximate=is_approximate)
    return Key(value, is_approximate=is_approximate, is_bare=value == written)


def _is_a_percent(value: v.Value) -> bool:
    return isinstance(v.unsigned_tree(value), t.Percent)


def reading_of(text: str, instructions: Instructions) -> Expecting:
    """What the problem, and the look of the key, say about how to read it."""
    plain = plain_text(text).strip(f" {NOTHING}")
    spelled = set(filter(str.isalpha, plain)) if _SUM_OF_LETTERS.fullmatch(plain) else set()
    return Expecting(
        kind=_kind(plain, instructions),
        letters=instructions.letters() | spelled,
        other_reading=bool(_THREE_PLACES.fullmatch(plain)),
        nouns=instructions.nouns(),
        problem=instructions.text,
    )


def answer_in(line: Mention, instructions: Instructions) -> v.Value:
    """The 161 of "72 + 89 = 161", unless an equation is what the problem asks for."""
    if sign := _sign_asked_for(line, instructions):
        return sign
    if instructions.says("wants_name") and (chosen := larger_or_smaller(line.value, instructions)):
        return chosen
    if isinstance(line.value, v.Region) and _is_a_ranking(line):
        return v.Several(line.sides)
    is_a_proportion = isinstance(line.value, v.Ratio) and bool(line.signs)
    if not (isinstance(line.value, v.Relation) or is_a_proportion) or instructions.says("wants_equation"):
        return line.value
    if _is_a_formula_worked_out(line):
        return line.sides[-1]
    if any(map(t.variables, v.trees_in(line.value))) and not same_value(line.sides[0], line.sides[-1]):
        return line.value
    posed = [side for mention in mentions(instructions.text, instructions.language) for side in mention.sides]
    if filled := _in_the_blank(line, posed, instructions):
        return filled
    if is_a_proportion:
        return line.value
    new = [side for side in line.sides if side not in posed] or [line.sides[-1]]
    return next(
        (side for side in reversed(new) if v.is_plain(side)),
        new[-1] if len(new) == 1 or not is_unfinished(new[-1]) else line.value,
    )


def is_one_answer(values: tuple[v.Value, ...]) -> bool:
    """ "3/4 or 0.75" is one answer written in two ways. "3, 3" and "x = 3, y = 3" are two answers."""
    numbers = [value for value in values if isinstance(value, v.Number)]
    are_told_apart = any(number.label for number in numbers) or len({number.name for number in numbers} - {""}) > 1
    are_repeated = len({(number, number.notation) for number in numbers}) < len(numbers)
    return not (are_told_apart or are_repeated) and all(same_value(values[0], other) for other in values)


def larger_or_smaller(value: v.Value, instructions: Instructions) -> v.Number | None:
    """The 5 of "5 > 3", where the problem asks for the larger."""
    tree, wants_smaller = v.tree_of(value), instructions.says("wants_smaller")
    if not isinstance(tree, t.Inequality) or t.variables(tree) or tree.sign not in "<>":
        return None
    smaller, larger = (tree.left, tree.right) if tree.sign == "<" else (tree.right, tree.left)
    return (
        v.Number(smaller if wants_smaller else larger) if wants_smaller != instructions.says("wants_larger") else None
    )


def _sign_asked_for(line: Mention, instructions: Instructions) -> v.Word | None:
    """The < of "5/8 < 3/4", where the problem has those two numbers and a choice of signs."""
    given = [mention.value for mention in mentions(instructions.text, instructions.language)]
    is_asked = instructions.says("wants_sign") and len(line.signs) == 1 and tuple(given[-2:]) == line.sides
    return v.Word(line.signs[0]) if is_asked else None


def _is_a_formula_worked_out(line: Mention) -> bool:
    """ "lw = 4 × 5 = 20" """
    has_letters = any(map(t.variables, v.trees_in(line.sides[0])))
    ends_in_a_number = isinstance(line.sides[-1], v.Number) and set(line.signs) == {"="}
    return has_letters and ends_in_a_number and len(line.sides) >= _SHORTEST_CHAIN and same_value(*line.sides[-2:])


def _is_a_ranking(line: Mention) -> bool:
    return len(line.sides) >= _SHORTEST_CHAIN and all(isinstance(side, v.Number) for side in line.sides)


def _in_the_blank(line: Mention, posed: list[v.Value], instructions: Instructions) -> v.Value | None:
    """The 5 of "7 + 5 = 12", where the problem has "7 + __ = 12", or tells of the 7 and the 12 in a story."""
    given = [number for side in posed for tree in v.trees_in(side) for number in literals(tree)]
    is_told = v.tree_of(line.sides[-1]) in given and isinstance(v.tree_of(line.sides[0]), t.Binary)
    is_undone = is_told and not (
        instructions.forms() or instructions.says("rewrites") or instructions.says("factor_in_a_word")
    )
    if not (is_undone or instructions.has_a_blank or instructions.says("wants_missing")):
        return None
    left = [number for side in line.sides for tree in v.trees_in(side) for number in literals(tree)]
    for number in given:
        if number in left:
            left.remove(number)
    return v.Number(left[0]) if len(left) == 1 and v.tree_of(line.sides[-1]) != left[0] else None


def _is_inside_out(line: Mention, instructions: Instructions) -> bool:
    """Of "|-10| = 10", either number may be the answer where the problem has only the 10."""
    given = topic_of(instructions.text, instructions.language).numbers
    is_a_size = bool(line.signs) and isinstance(v.tree_of(line.sides[0]), t.Abs)
    return is_a_size and v.rational(line.sides[-1]) in given and not set(numbers_in(line.sides[0])) <= given


def _system(text: str, instructions: Instructions, expecting: Expecting) -> v.Value | None:
    if not instructions.says("wants_equation"):
        return None
    return read(text, instructions.language, replace(expecting, equations=True))


def _kind(plain: str, instructions: Instructions) -> type[v.Value] | None:
    language = instructions.language
    if _BRACKETED_PAIR.fullmatch(plain):
        return v.Point
    if instructions.says("ratio") or instructions.says("map_scale"):
        return v.Ratio
    if _WHOLE_AND_PART.fullmatch(plain) and instructions.says("two_things"):
        return v.Several
    if not any(map(str.isalpha, plain)):
        return None
    if instructions.says("wants_remainder"):
        return v.Remainder
    if _CLOCK.match(plain):
        return v.Clock
    if isinstance(read(plain, language, Expecting(v.Remainder)), v.Remainder):
        return v.Remainder
    amount = read(plain, language, Expecting(v.Number, instructions.letters()))
    if isinstance(amount, v.Number) and amount.notation is v.Notation.MIXED_UNITS:
        return v.Number
    # 5m is five metres, unless the problem does algebra with m.
    letter = glued_letter(read(plain, language))
    return v.Number if letter in table(language, "units", "names") and letter not in instructions.letters() else None
