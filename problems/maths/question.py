"""A problem and its key, understood once and then used for every answer to it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase

from problems.maths import tree as t
from problems.maths import values as v
from problems.maths.compare import same_value
from problems.maths.find import Expecting, find, mentions
from problems.maths.finding.words import family_of
from problems.maths.forms import Form, has_form, round_to, size_of, written_places
from problems.maths.instructions import Instructions, glued_letter, language_of, split_options
from problems.maths.language import Language, get_language
from problems.maths.read import read, read_tree
from problems.maths.reading.markup import strip_markup
from problems.maths.reading.phrases import fold, phrases, table
from problems.maths.solve import solve

_FLOAT_NOISE = re.compile(r"-?\d{1,15}\.\d{0,14}(?:0{6}|9{6})\d{1,9}(?:e-?\d{1,2})?|-?\d(?:\.\d{1,17})?e[+-]\d\d")
_LONG_FLOAT = re.compile(r"-?\d{1,6}\.\d{12,20}")


@dataclass(frozen=True)
class Question:
    """`key` is None when it cannot be checked. `task` is the calculation set, and `bare` says it is the whole problem.

    `computed` is what the task comes to. `form` is the chief of the `forms` asked for, and `places` is for rounding.
    """

    text: str
    key_text: str
    language: Language
    key: v.Value | None
    choices: tuple[str, ...] = ()
    form: str = ""
    key_disputed: bool = False
    computed: v.Value | None = None
    task: t.Node | None = None
    bare: bool = False
    tolerance: Fraction | None = None
    forms: tuple[Form, ...] = ()
    places: int | None = None
    expecting: Expecting = Expecting()  # noqa: RUF009
    instructions: Instructions = Instructions("", get_language())  # noqa: RUF009

    @property
    def counts_percent(self) -> bool:
        """Whether the problem asks for a percent, so that a key of 40 may mean 40%."""
        if Form.DECIMAL in self.forms or Form.FRACTION in self.forms:
            return False
        has_blank = re.search(r"[_?][\s$]*\\?%", self.text)
        return Form.PERCENT in self.forms or self.instructions.says("about_percent") or bool(has_blank)


def understand(
    text: str,
    key: str | float,
    language: Language,
    *,
    choices: Iterable[str] = (),
    form: str = "",
    tolerance: Fraction | None = None,
    calculation: str = "",
) -> Question:
    """`calculation` is what a word problem comes to ("2 - 5"); `form` is a `Form` that the teacher requires."""
    return _understand(text, _short_decimal(str(key).strip()), language, tuple(choices), form, tolerance, calculation)


@lru_cache(maxsize=2048)
def _understand(
    text: str,
    key_text: str,
    language: Language,
    choices: tuple[str, ...],
    form: str,
    tolerance: Fraction | None,
    calculation: str,
) -> Question:
    stem, listed = (text, []) if choices else split_options(text)
    instructions = Instructions(stem, language_of(text, language))
    options = _options(choices or listed, instructions)
    key = _option_meant(key_text, options, lettered=bool(listed), instructions=instructions) or read_key(
        key_text, instructions
    )
    if listed and not isinstance(key, v.Choice):
        # "(a) ... (b) ..." were the parts of the problem, not options.
        instructions, options = replace(instructions, text=text), ()
    forms = _forms(instructions, form, v.content(key))
    question = Question(
        text,
        key_text,
        language,
        key,
        choices=tuple(option.text for option in options),
        form=forms[0] if forms else "",
        tolerance=tolerance,
        forms=forms,
        places=_places(instructions, v.content(key)) if Form.ROUNDED in forms else None,
        expecting=_expecting(key, options, instructions),
        instructions=instructions,
    )
    if calculation and (task := read_tree(calculation, get_language()) or read_tree(calculation, language)):
        return replace(question, task=task, computed=solve(task), bare=instructions.task() == (task, True))
    first = _with_task(question, *instructions.task())
    if first.key_disputed and not (second := _with_task(question, *instructions.task(other_reading=True))).key_disputed:
        return second
    return first


def read_key(text: str, instructions: Instructions) -> v.Value | None:
    """A teacher's answer to this problem: maths alone, maths with a few words, or a word."""
    language = instructions.language
    plain = strip_markup(fold(text))[0].strip(" \u200b")
    expecting = Expecting(
        kind=_kind_of_key(plain, instructions),
        letters=instructions.letters(),
        other_reading=bool(re.fullmatch(r"-?\d{1,3}\.\d\d\d", plain)) and not plain.endswith("00"),
    )
    value = read(text, language, expecting)
    if value is not None and not isinstance(value, v.Word):
        return value
    if any(Instructions(text, speech).says("open_ended") for speech in (language, get_language())):
        return None
    if isinstance(value, v.Word):
        return _word_or_letters(value, instructions)
    found = find(text, language, replace(expecting, kind=expecting.kind or v.Several))
    if (
        found
        and len(found.values) == 1
        and (found.declared or len(mentions(text, language)) == len(v.items_of(found.values[0])))
    ):
        return found.values[0]
    return None


def _short_decimal(key: str) -> str:
    """A key that has been through a float means the short decimal, or the fraction, that it came from."""
    if _FLOAT_NOISE.fullmatch(key):
        tree = t.number(abs(Fraction(f"{float(key):.13g}")), decimal=True)
        return "-" * key.startswith("-") + (tree.text if isinstance(tree, t.Num) else key)
    if _LONG_FLOAT.fullmatch(key) and float(simple := Fraction(key).limit_denominator(1000)) == float(key):
        return str(simple)
    return key


def _kind_of_key(plain: str, instructions: Instructions) -> type[v.Value] | None:
    if re.fullmatch(r"\([^()]*,[^()]*\)", plain):
        return v.Point
    if instructions.says("ratio"):
        return v.Ratio
    # 5m is five metres, unless the problem does algebra with m.
    letter = glued_letter(read(plain, instructions.language))
    is_unit = letter in table(instructions.language, "units", "names") and letter not in instructions.letters()
    return v.Number if is_unit else None


def _word_or_letters(word: v.Word, instructions: Instructions) -> v.Value:
    """The key "ab" is a product, and the key "up" is a word."""
    language = instructions.language
    if word.text in ("yes", "no", "true", "false"):
        return read(word.text, get_language()) or word
    in_play = set(word.text) <= instructions.letters()
    is_word = (
        family_of(word.text, language)
        or word.text in phrases(language, "answers", "common")
        or word.text in fold(instructions.text)
    )
    if word.text.isalpha() and (in_play or (len(word.text) <= 2 and not is_word)):
        return read(word.text, language, Expecting(v.Expression, frozenset(word.text))) or word
    return word


def _options(texts: Iterable[str], instructions: Instructions) -> tuple[v.Choice, ...]:
    return tuple(
        v.Choice(label, text, _whole_option(text, instructions))
        for label, text in zip(ascii_uppercase, texts, strict=False)
    )


def _whole_option(text: str, instructions: Instructions) -> v.Value | None:
    value = read_key(text, instructions)
    return value or read(text, instructions.language)


def _option_meant(
    key: str, options: tuple[v.Choice, ...], *, lettered: bool, instructions: Instructions
) -> v.Value | None:
    """The option that `key` names. Where nobody sees letters, an option that can be read is simply its value."""
    by_text = next((option for option in options if option.text.strip().lower() == key.lower()), None)
    if by_text and not lettered:
        return by_text.content or by_text
    letter = re.fullmatch(
        r"\W*(?:\w{5,6} )?([a-h])(?:\W*|[).:] .*)", strip_markup(fold(key))[0].replace("\u200b", ""), re.S
    )
    by_letter = next((option for option in options if letter and option.label.lower() == letter[1]), None)
    if by_letter or by_text:
        return by_letter or by_text
    if (
        letter
        and not options
        and letter[1] not in instructions.letters()
        and letter[1] <= "e"
        and len(letter[0].split()) == 1
    ):
        return v.Choice(letter[1].upper(), letter[1].upper())
    value = read_key(key, instructions) if lettered else None
    return next((option for option in options if same_value(option.content, value)), None)


def _forms(instructions: Instructions, required: str, key: v.Value | None) -> tuple[Form, ...]:
    if required in list(Form):
        return (Form(required),)
    asked = instructions.forms()
    # The key is an answer the teacher accepts, so words that it does not bear out were not a demand.
    return tuple(form for form in Form if form in asked and key and (form is Form.PERCENT or _bears_out(key, form)))


def _bears_out(key: v.Value, form: Form) -> bool:
    tree = v.tree_of(key)
    if form is Form.FACTORED:
        return tree is not None and isinstance(t.unsigned(tree), t.Mul | t.Pow)
    if form is Form.ROUNDED:
        return tree is not None and written_places(tree) is not None
    return has_form(key, form, key)


def _places(instructions: Instructions, key: v.Value | None) -> int | None:
    tree, asked = v.tree_of(key), instructions.places()
    if tree is None:
        return None
    if asked is not None:
        return asked + 2 * isinstance(t.unsigned(tree), t.Percent)
    written, whole = written_places(tree), str(t.evaluate(tree))
    return written or (len(whole.rstrip("0")) - len(whole) if whole != "0" else 0)


def _expecting(key: v.Value | None, options: tuple[v.Choice, ...], instructions: Instructions) -> Expecting:
    if isinstance(key, v.Choice) and not options:
        options = tuple(v.Choice(label, label) for label in "ABCDE")
    meant = v.content(key)
    letters = {name for tree in v.trees_in(meant) for name in t.variables(tree)} or set(instructions.letters())
    if isinstance(meant, v.Number):
        letters = {
            name for name in letters | {meant.name} if name and not (meant.unit and name in meant.unit.symbol.lower())
        }
    elif not isinstance(meant, v.Region):
        letters |= instructions.letters()
    words = [value.text for value in (meant, *(option.content for option in options)) if isinstance(value, v.Word)]
    if isinstance(meant, v.Word) and meant.text not in ("yes", "no") and not options:
        words += _alternatives_named(meant.text, instructions)
    kind = None if meant is None else v.Word if isinstance(meant, v.Choice) else type(meant)
    return Expecting(kind, frozenset(letters), instructions.text, options, tuple(sorted(set(words))))


def _alternatives_named(word: str, instructions: Instructions) -> list[str]:
    """The other words of "Ana, Ben or Cy?", or the other names in the problem if the key is a name."""
    either = "|".join(sorted(phrases(instructions.language, "answers", "or")))
    for listed in re.findall(rf"\b(?:\w+, ){{0,6}}\w+,? (?:{either}) (?:\w{{1,3}} )?\w+", fold(instructions.text)):
        if word in (names := re.findall(r"\w{3,}", listed)):
            return [name for name in names if name not in phrases(instructions.language, "answers", "common")]
    names = [fold(name) for name in re.findall(r"\b[A-Z]\w{2,}", instructions.text)]
    common = phrases(instructions.language, "answers", "common") | phrases(instructions.language, "answers", "breaks")
    return [name for name in names if name not in common] if word in names else []


def _with_task(question: Question, task: t.Node | None, bare: bool) -> Question:
    computed = solve(task) if task else None
    if question.places is not None and isinstance(computed, v.Number) and (size := size_of(computed.tree)) is not None:
        computed = replace(computed, tree=t.number(round_to(size, question.places), decimal=True))
    disputed = bare and task is not None and _contradicts(computed, task, question)
    return replace(question, task=task, bare=bare, computed=computed, key_disputed=disputed)


def _contradicts(computed: v.Value | None, task: t.Node, question: Question) -> bool:
    key = v.content(question.key)
    if computed is None or key is None or same_value(computed, key):
        return False
    if isinstance(computed, v.Several) and isinstance(key, v.Number):
        return not any(same_value(item, key) for item in computed.items)
    if not isinstance(key, v.Number) or not isinstance(computed, v.Number):
        return type(key) is type(computed)
    size, stated, places = size_of(computed.tree), size_of(key.tree), written_places(key.tree)
    if size is None or stated is None or (question.tolerance is not None and abs(size - stated) <= question.tolerance):
        return False
    if t.is_literal(task) and not question.forms:
        return False
    if question.counts_percent and (stated == size * 100 or Form.ROUNDED in question.forms):
        return False
    endless = t.evaluate(computed.tree) is None or t.decimal_places(size) is None
    return not (endless and places and abs(size - stated) < Fraction(1, 10**places))
