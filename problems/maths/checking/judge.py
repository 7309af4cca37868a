"""Judge a message: find what it commits to, then mark that against the key."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from problems.language.cues import words
from problems.language.pack import Language
from problems.language.phrases import phrases, plain
from problems.maths.checking import advice
from problems.maths.checking.compare import same_value
from problems.maths.checking.demands import implied_forms
from problems.maths.checking.doubts import doubted
from problems.maths.checking.find import Found, find
from problems.maths.checking.finding.cues import cues_of
from problems.maths.checking.forms import Form, size_of
from problems.maths.checking.keys.misprints import runs_together
from problems.maths.checking.keys.options import names_options
from problems.maths.checking.lettering import by_letter, in_pieces, letters_named, with_separators
from problems.maths.checking.marking import Mark, Verdict, mark, on_the_keys_scale
from problems.maths.checking.meaning import as_meant
from problems.maths.checking.question import Question, read_key
from problems.maths.checking.subjects import as_said_of_the_first
from problems.maths.core import limits
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.write import write
from problems.maths.parsing.markup import NOTHING, plain_text
from problems.maths.parsing.stretches import stretches

__all__ = ["Judgement", "Verdict", "is_value", "judge", "judge_parts"]

_CLOSE = Fraction(1, 5)
_LARGEST_FLOAT = Fraction(10**300)
_MAX_ECHOED = 80  # characters of an unread message that are reported as its value
# Notations that may have a second reading: 1,500 and 0.16 recurring, 1/2x and 2^3x, x2, √2x.
_TWO_WAYS = re.compile(r"\.\d|\d[,·]\d|[/^√]|[a-zA-Z]\d|sqrt")
_BEST_FIRST = [
    Verdict.CORRECT,
    Verdict.NEEDS_FORM,
    Verdict.AMBIGUOUS,
    Verdict.UNGRADED,
    Verdict.UNREADABLE,
    Verdict.INCORRECT,
]


@dataclass(frozen=True)
class Judgement:
    """`read_as` is how we read the message, and `interpreted` says that this is worth showing to the child.

    `close` is the 20% rule. `confidence` is that the message is an attempt at all; 0.8 or more is sure.
    `declared` is "the answer is ...". `advice` is a translated sentence on what is wanted, and never holds the key.
    """

    verdict: Verdict
    value: v.Value | None = None
    read_as: str = ""
    interpreted: bool = False
    close: bool = False
    student_value: float | str | None = None
    correct_value: float | str | None = None
    difference: float | None = None
    confidence: float = 1.0
    declared: bool = False
    advice: str = ""


def judge(message: str, question: Question) -> Judgement | None:
    """The verdict on `message`, or None if it commits to no answer."""
    return _judgement(message, question)


@lru_cache(maxsize=1024)  # A turn asks the same of a step's answer several times.
def _judgement(message: str, question: Question) -> Judgement | None:
    if question.parts:
        return _on_every_part(message, question)
    judgement, key = _judged(message, question), question.written_key
    is_right = judgement is not None and judgement.verdict == Verdict.CORRECT
    if _is_typed_back(message, question):
        return judgement if is_right and key.is_bare else _as_the_key(message, question)
    if judgement is None or not key.unread or judgement.verdict in (Verdict.AMBIGUOUS, Verdict.UNREADABLE):
        return judgement
    # Without knowing what the key's other words mean, we can vouch only for an answer that has them too.
    if is_right and {*key.unread, *_axes_or_names(question)} <= set(words(plain(message))):
        return judgement
    return replace(judgement, verdict=Verdict.UNGRADED, close=False, advice="")


def _axes_or_names(question: Question) -> set[str]:
    """The y of "a reflection in the y-axis"."""
    letters = {word for word in words(plain(question.key_text)) if len(word) == 1}
    return letters - phrases(question.instructions.language, "notation", "one_letter_words")


def judge_parts(message: str, question: Question, waiting: tuple[Question, ...]) -> dict[str, Judgement]:
    """The verdict on each part that `message` answers, by its letter. Unless it says otherwise, that is the first."""
    first, letters = waiting[0], "".join(part.letter for part in waiting)
    every_letter = "".join(part.letter for part in question.parts)
    if _is_typed_back(message, question):
        return _each({part.letter: part.key_text for part in waiting}, waiting)
    in_algebra = any(set(every_letter) & part.expecting.letters for part in waiting)
    if replies := by_letter(message, every_letter, loosely=not in_algebra):
        return _each(replies, waiting)
    alone = _each({first.letter: message}, waiting)
    in_turn = _each(dict(zip(letters, in_pieces(message, len(waiting), first.language), strict=False)), waiting)
    if len(in_turn) < len(waiting):
        return alone
    # "3 + 4 = 7, so 7" is one answer with its working, and "7, 30" is two answers.
    verdicts = [judgement.verdict for judgement in in_turn.values()]
    whole = alone[first.letter].verdict if alone else Verdict.AMBIGUOUS
    is_a_row = whole == Verdict.AMBIGUOUS or Verdict.CORRECT in verdicts[whole == Verdict.CORRECT :]
    return in_turn if is_a_row else alone


def _each(replies: dict[str, str], parts: tuple[Question, ...]) -> dict[str, Judgement]:
    judged = ((part.letter, judge(replies[part.letter], part)) for part in parts if part.letter in replies)
    return {letter: judgement for letter, judgement in judged if judgement}


def _on_every_part(message: str, question: Question) -> Judgement | None:
    parts = question.marked_parts or question.parts
    judged = judge_parts(message, question, parts)
    if len(judged) == 1 and not letters_named(message):
        # With no part in hand, one answer by itself may be meant for any of them.
        tries = _each(dict.fromkeys((part.letter for part in parts), message), parts)
        judged = dict(sorted(tries.items(), key=lambda pair: _BEST_FIRST.index(pair[1].verdict))[:1])
    if not judged:
        return None
    worst = max(judged.values(), key=lambda judgement: _BEST_FIRST.index(judgement.verdict))
    if worst.verdict != Verdict.CORRECT:
        return worst
    if len(judged) < len(parts):
        return replace(worst, verdict=Verdict.NEEDS_FORM, advice=question.language.say(advice.ALL_TOGETHER))
    return _as_the_key(" ".join(f"({letter}) {each.read_as}" for letter, each in judged.items()), question)


def _is_typed_back(message: str, question: Question) -> bool:
    """Not where the teacher has set a form, since they may have written the key in another."""
    typed, key = (plain_text(text).replace(NOTHING, "").rstrip(". ").split() for text in (message, question.key_text))
    in_words = question.instructions.forms() | implied_forms(question.instructions)
    has_set_form = set(question.forms) - in_words - {Form.ROUNDED}
    return typed == key != [] and not question.written_key.is_open_ended and not has_set_form


def _as_the_key(message: str, question: Question) -> Judgement:
    """A teacher's own key, typed back, is right whatever we made of it."""
    is_whole = question.key is not None and not (question.written_key.unread or question.parts)
    written = _written(question.key) if question.key and is_whole else _storable(message)
    read_as = question.language.decimals(written) if is_whole else written
    read_as = _in_two_units(question.key if is_whole else None, message, question.language) or read_as
    judgement = Judgement(
        Verdict.CORRECT, question.key, read_as, student_value=written, correct_value=written, declared=True
    )
    return _with_numbers(judgement, question)


def _judged(message: str, question: Question) -> Judgement | None:
    found, language = _find(message, question)
    if found is None:
        return None
    offered = [
        item for value in found.values for item in (v.items_of(value) if _is_a_choice(value, question) else [value])
    ]
    meant = (
        as_said_of_the_first(as_meant(value, question), message, question) for value in offered[: limits.MAX_RIVALS + 1]
    )
    values = [value for value in meant if value is not None]
    if offered and not values:
        return None
    value, result = _verdict(values, question)
    if result.verdict in (Verdict.INCORRECT, Verdict.AMBIGUOUS):
        value, result = _on_other_reading(message, language, values, question) or (value, result)
    result = doubted(result, value, message, question, found) if value else result
    written = _written(value) if value else ""
    read_as = _in_two_units(value, message, language) or question.language.decimals(written)
    judgement = Judgement(
        result.verdict,
        value,
        read_as,
        interpreted=bool(read_as) and read_as != message and _squeezed(read_as) not in _squeezed(message),
        student_value=written if value else _storable(message),
        correct_value=_written(question.key) if question.key else question.key_text,
        confidence=found.confidence,
        declared=found.declared or _has_the_keys_number_and_a_label(value, question),
        advice=question.language.say(result.advice, example="0.5") if result.advice else "",
    )
    return _with_numbers(judgement, question)


def is_value(judgement: Judgement, text: str, question: Question) -> bool:
    """Whether the student's value is the answer `text` that a teacher listed."""
    value = judgement.value
    if value is None:
        return False
    for listed in (_option_named(text, question), read_key(text, question.instructions)):
        if same_value(value, listed):
            return True
    again = _find_listed(text, question.instructions.language, question.expecting)
    return again is not None and any(same_value(value, as_meant(listed, question)) for listed in again.values[:1])


_find_listed = lru_cache(maxsize=2048)(find)


def _squeezed(text: str) -> str:
    return "".join(plain_text(text).replace(NOTHING, "").split()).rstrip(".").replace("*", "×")


def _storable(message: str) -> str:
    return message.encode(errors="replace").decode().replace("\0", "")[:_MAX_ECHOED]


def _in_two_units(value: v.Value | None, message: str, language: Language) -> str:
    """ "3 hours 35 min" is said back as it was typed, and not as 215 min."""
    if not (isinstance(value, v.Number) and value.notation is v.Notation.MIXED_UNITS):
        return ""
    alone = message.strip(" .!?") if len(message.split()) <= 2 else ""  # As a stretch, "2h 33min" may be algebra.
    return next((each.text for each in stretches(message, language) if same_value(each.value, value)), alone)


def _written(value: v.Value) -> str:
    return value.label if isinstance(value, v.Choice) and not value.content else write(value)


def _option_named(message: str, question: Question) -> v.Choice | None:
    options = question.expecting.options
    typed = _squeezed(message) if options else None
    return next((option for option in options if _squeezed(option.text) == typed), None)


def _find(message: str, question: Question) -> tuple[Found | None, Language]:
    """Read in the session's language, and failing that in the problem's."""
    if option := _option_named(message, question):
        return Found((option,)), question.language
    if question.instructions.says("about_chance") and "50" not in question.text:
        for start, end in reversed(cues_of(question.language).spans("even_chance", message)):
            message = f"{message[:start]}1/2{message[end:]}"
    if question.expecting.kind is v.Several:
        message = with_separators(message)
        labels = names_options(message, question.instructions) if question.choices else []
        if len(chosen := tuple(each for each in question.expecting.options if each.label in labels)) == len(labels) > 1:
            return Found((v.Several(chosen),)), question.language
    for language in dict.fromkeys([question.language, question.instructions.language]):
        if found := find(message, language, question.expecting):
            return found, language
    return None, question.language


def _has_the_keys_number_and_a_label(value: v.Value | None, question: Question) -> bool:
    """ "25% increase" is put forward as the answer, though 25% alone might be on the way to it."""
    key = question.key
    if not (isinstance(value, v.Number) and isinstance(key, v.Number) and value.label and key.label):
        return False
    return same_value(replace(value, label=None), key)


def _is_a_choice(value: v.Value, question: Question) -> bool:
    """Whether a list offers several answers where one is wanted."""
    key = v.content(question.key)
    if all(isinstance(item, v.Point) for item in v.items_of(value)):
        return key is not None and not (isinstance(key, v.Several) and isinstance(key.items[0], v.Point))
    return isinstance(key, v.Number) and not isinstance(question.computed, v.Several)


def _verdict(values: list[v.Value], question: Question) -> tuple[v.Value | None, Mark]:
    if not values:
        return None, Mark(Verdict.UNREADABLE, advice.UNREADABLE)
    parts = sum(len(v.trees_in(value)) for value in values)
    if len(values) > limits.MAX_RIVALS or (len(values) > 1 and parts > limits.MAX_ITEMS):
        return None, Mark(Verdict.AMBIGUOUS, advice.PICK_ONE)
    if any(isinstance(value, v.Number) and size_of(value.tree) is None for value in values):
        return None, Mark(Verdict.UNREADABLE, advice.NO_VALUE)
    if question.key is None:
        return values[-1], Mark(Verdict.UNGRADED)
    marked: list[tuple[v.Value, Mark]] = []
    for value in values:
        marked.append((value, result := _best_mark(value, question)))
        # Several ways of writing the right answer are one answer; a wrong one beside any other is a choice left open.
        if result.verdict == Verdict.INCORRECT and not all(same_value(values[0], other) for other in values[1:]):
            return None, Mark(Verdict.AMBIGUOUS, advice.PICK_ONE)
    return min(marked, key=lambda pair: _rank(pair[1]))


def _rank(result: Mark) -> int:
    return _BEST_FIRST.index(result.verdict)


def _best_mark(value: v.Value, question: Question) -> Mark:
    """Against the key; in a bare calculation, the computed answer is right too."""
    if isinstance(value, v.Choice) and (right := _right_options(question)):
        return Mark(Verdict.CORRECT if value in right else Verdict.INCORRECT)
    if _solves_where_it_should_count(value, question):
        return Mark(Verdict.INCORRECT)
    if value in question.written_key.also:
        return Mark(Verdict.CORRECT)
    keys = (question.key, *question.written_key.also) if question.key else ()
    result = min((mark(value, key, question) for key in keys), key=_rank, default=Mark(Verdict.INCORRECT))
    if result.verdict == Verdict.INCORRECT and question.computed and (question.key_disputed or _is_rounded(question)):
        return min(result, mark(value, question.computed, question), key=_rank)
    return result


def _solves_where_it_should_count(value: v.Value, question: Question) -> bool:
    """x = 0 does not say that there are 0 solutions."""
    is_named = isinstance(value, v.Number) and value.name in question.instructions.letters()
    return is_named and question.instructions.says("how_many_solutions")


def _right_options(question: Question) -> list[v.Choice]:
    options = question.expecting.options if question.choices and not question.key_disputed else ()
    return [option for option in options if option == question.key or option.text.strip() == question.key_text]


def _is_rounded(question: Question) -> bool:
    """Whether the key of a bare calculation only comes near its answer, as 0.33 does to 1 ÷ 3."""
    key, computed = v.content(question.key), question.computed
    is_calculation = question.bare and question.task is not None and not t.is_literal(question.task)
    are_numbers = isinstance(key, v.Number) and isinstance(computed, v.Number)
    return is_calculation and are_numbers and not same_value(key, computed)


def _on_other_reading(
    message: str, language: Language, values: list[v.Value], question: Question
) -> tuple[v.Value | None, Mark] | None:
    """A child is not marked wrong for a notation that has two readings, if the other one is right."""
    if (
        question.key is None
        or len(values) != 1
        or isinstance(values[0], v.Choice | v.Word)
        or not _TWO_WAYS.search(message)
    ):
        return None
    other = find(message, language, replace(question.expecting, other_reading=True))
    if other is None or len(other.values) != 1 or as_meant(other.values[0], question) == values[0]:
        return None
    value = other.values[0]
    if (result := _best_mark(value, question)).verdict == Verdict.INCORRECT:
        return None
    if runs_together(question.key_text, question.instructions):  # The teacher writes it so too.
        return value, result
    tree = v.unsigned_tree(value)
    if not isinstance(tree, t.Num):
        return None, Mark(Verdict.AMBIGUOUS, advice.TWO_READINGS)
    if tree.repeating:
        return value, result
    return None if tree.text.endswith("0") else (None, Mark(Verdict.AMBIGUOUS, advice.WHICH_MARK))


def _with_numbers(judgement: Judgement, question: Question) -> Judgement:
    """Where the answer is a number, report it as one, in the key's unit; a percent as its figure."""
    value, key = v.content(judgement.value), v.content(question.key)
    if question.key_disputed and judgement.verdict == Verdict.CORRECT and same_value(value, question.computed):
        key = question.computed
    if not isinstance(key, v.Number) or (wanted := size_of(key.tree)) is None:
        return judgement
    scale = 100 if isinstance(t.unsigned(key.tree), t.Percent) else 1
    judgement = replace(judgement, correct_value=_json(wanted * scale))
    tree = on_the_keys_scale(value, key, question) if isinstance(value, v.Number) else None
    if tree is None or (size := size_of(tree)) is None:
        return judgement
    gap = abs(size - wanted)
    close = judgement.verdict == Verdict.INCORRECT and 0 < gap <= abs(wanted) * _CLOSE
    return replace(judgement, student_value=_json(size * scale), difference=_json(gap * scale), close=close)


def _json(size: Fraction) -> float:
    bounded = max(min(size, _LARGEST_FLOAT), -_LARGEST_FLOAT)
    return int(size) if size.denominator == 1 and abs(size) < 2**53 else float(bounded)
