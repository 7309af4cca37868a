"""Cut text into numbers, words and signs. LaTeX commands and operator words become the signs they stand for."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from problems.language.pack import Language
from problems.language.phrases import fold, invert, phrases, table
from problems.maths.core import limits
from problems.maths.core.tree import Node, number
from problems.maths.parsing.context import Expecting
from problems.maths.parsing.markup import NOTHING, strip_markup
from problems.maths.parsing.numerals import numeral, vulgar_fraction

TOO_LONG = "too long"

_SIGNS = invert(
    {
        "×": r"*, \times, \cdot, \ast",
        "÷": r"\div",
        "^": "**",
        "≤": r"<=, =<, \le, \leq, \leqslant",
        "≥": r">=, =>, \ge, \geq, \geqslant",
        "≠": r"!=, =/=, <>, \ne, \neq",
        "<": r"\lt",
        ">": r"\gt",
        "=": r"==, \approx",
        "±": r"+/-, \pm",
        "π": r"\pi, pi",
        "√": r"\sqrt, sqrt",
        "∛": "cbrt",
        "∞": r"\infty, inf",
        "∅": r"\emptyset, \varnothing, ø",
        "∪": r"\cup",
        "∈": r"\in",
        "°": r"^\circ, ^{\circ}, \degree",
        "frac": r"\frac, \dfrac, \tfrac, \cfrac",
        "|": r"\lvert, \rvert, \vert",
        "{": r"\{",
        "}": r"\}",
        "$": r"\$",
        "→": r"->, -->, ==>, ⇒, \to, \rightarrow, \implies, \therefore, ∴",
        "\n": r"\\",
        ".": "…",
    }
)
_TOKEN = re.compile(
    r"(?P<digits>[0-9]|(?<![\w.)])\.[0-9])|(?P<vulgar>[¼-¾⅐-⅞])|(?P<raised>⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,9})"
    r"|(?P<word>[ap]\.m\b\.?|[a-z]_(?:\{\w{1,9}\}|[a-z0-9])|[a-zñ]+(?:'[a-z]+)?)"
    r"|\^\\circ|\^\{\\circ\}|\\[a-z]+|\\[{}$\\]|=/=|\+/-|[-=]?->|==>|[<>!=]=|=[<>]|<>|\*\*|\.{2,}|_+|[^\s\u200b]|\n"
)
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_RAISED_NUMERATOR = re.compile(r"(?<![\w)])[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,9}(?=⁄)")  # ¹⁄₁₀
_SHORT_FRACTION = re.compile(r" ?([0-9]) ?([0-9])")
_UNSPOKEN = str.maketrans("", "", "'.{}")
_LONGEST_PHRASE = 4  # tokens
_LETTER_FOR_ZERO = re.compile(r"\b[oO](?=\.[0-9])")
_BACKSLASH_FOR_SLASH = re.compile(r"(?<=[0-9])\\(?=[0-9])")
# 2·5 is a product in some schools and a decimal in others. Nobody means 0·7 as a product.
_RAISED_POINT = re.compile(r"(?<=[0-9])·(?=[0-9])")
_RAISED_POINT_AFTER_ZERO = re.compile(r"(?<=(?<![0-9.])0)·(?=[0-9])")
# The unit, which in lower case would be the commonest letter of algebra.
_NEWTONS = re.compile(r"(?<=\d )N\b(?! ?[-+=(])|(?<=[\d ])[Nn](?=/c?m(?:²|2|\^2))")
_PLUS_OR_MINUS = re.compile(r"(?:^|(?<==)|(?<== ))\+-(?= ?[0-9√s])")  # In 5+-3 the signs are separate.
_DRAWN_OUT = re.compile(r"([^ixc])\1{2,}")  # "nooo", but not the Roman numeral "iii"


class Token(NamedTuple):
    """A number has a `node`. `sign` is what a sign, or a word such as "plus", means to the grammar."""

    text: str
    start: int
    end: int
    spaced: bool = True
    sign: str = ""
    node: Node | None = None
    boxed: bool = False

    @property
    def is_word(self) -> bool:
        return self.node is None and "a" <= self.text[:1] <= "z"


END = Token("", -1, -1)


def tokenise(text: str, language: Language, expecting: Expecting) -> list[Token]:
    text = _BACKSLASH_FOR_SLASH.sub("/", _LETTER_FOR_ZERO.sub("0", text[: limits.MAX_CHARACTERS]))
    if "⁄" in text:
        text = _RAISED_NUMERATOR.sub(lambda found: found[0].translate(_LOWERED), text)
    text = _PLUS_OR_MINUS.sub(f"±{NOTHING}", text)
    text = (_RAISED_POINT if expecting.other_reading else _RAISED_POINT_AFTER_ZERO).sub(".", text)
    plain, boxes = strip_markup(fold(text))
    tokens = _join_phrases(list(_scan(plain, language, expecting)), language)
    newtons = {found.start() for found in _NEWTONS.finditer(text)}
    tokens = [token._replace(text="newtons") if token.start in newtons else token for token in tokens]
    boxed = {position for box in boxes for position in box}
    return [token._replace(boxed=token.start in boxed) for token in tokens] if boxed else tokens


def _scan(text: str, language: Language, expecting: Expecting) -> Iterator[Token]:
    position = 0
    while found := _TOKEN.search(text, position):
        start, written = found.start(), found[0]
        spaced = not position or bool(text[position:start].strip(NOTHING)) or text[position - 1] == "\n"
        position = found.end()
        match found.lastgroup:
            case "digits":
                node, position = numeral(text, start, language, expecting)
                yield Token(text[start:position], start, position, spaced, "" if node else TOO_LONG, node)
            case "vulgar":
                yield Token(written, start, position, spaced, node=vulgar_fraction(written))
            case "raised":
                yield Token("^", start, start, False, "^")
                yield Token(written, start, position, False, node=number(int(written.translate(_LOWERED))))
            case "word":
                word = _DRAWN_OUT.sub(r"\1", written.translate(_UNSPOKEN)) if len(written) > 2 else written
                yield Token(word, start, position, spaced, _SIGNS.get(word, ""))
            case _:
                sign = "." if written.startswith("..") else _SIGNS.get(written, written)
                yield Token(written if sign == "frac" else sign, start, position, spaced, sign)
                if sign == "frac" and (short := _SHORT_FRACTION.match(text, position)):
                    yield from (Token(short[n], *short.span(n), False, node=number(int(short[n]))) for n in (1, 2))
                    position = short.end()


@cache
def _phrases_by_first_word(language: Language) -> dict[str, list[tuple[list[str], str]]]:
    index: dict[str, list[tuple[list[str], str]]] = {}
    for phrase, sign in sorted(table(language, "notation", "signs").items(), key=lambda entry: -len(entry[0])):
        index.setdefault(phrase.split()[0], []).append((phrase.split(), sign))
    return index


def _join_phrases(tokens: list[Token], language: Language) -> list[Token]:
    index, joined, position = _phrases_by_first_word(language), [], 0
    while position < len(tokens):
        token, length = tokens[position], 1
        for words, sign in index.get(token.text, ()):
            if [following.text for following in tokens[position : position + len(words)]] == words:
                length = len(words)
                token = token._replace(text=" ".join(words), end=tokens[position + length - 1].end, sign=sign)
                break
        joined.append(token)
        position += length
    return joined


class Cursor:
    """A position in a list of tokens. Looking past either end gives `END`."""

    def __init__(self, tokens: list[Token], language: Language, expecting: Expecting) -> None:
        self.tokens, self.language, self.expecting = tokens, language, expecting
        self.position, self._length = 0, len(tokens)

    def peek(self, ahead: int = 0) -> Token:
        index = self.position + ahead
        return self.tokens[index] if 0 <= index < self._length else END

    def take(self) -> Token:
        self.position += 1
        return self.peek(-1)

    def accept(self, *signs: str) -> str:
        """Step over the next token if it is one of `signs`, and say which."""
        return self.take().sign if self.peek().sign in signs else ""

    def accept_phrase(self, options: frozenset[str] | dict) -> str:
        """Step over the longest of `options` that comes next, and say which."""
        phrase, longest, start = "", "", self.position
        for length, token in enumerate(self.tokens[start : start + _LONGEST_PHRASE], 1):
            phrase = f"{phrase} {token.text}" if phrase else token.text
            if phrase in options:
                longest, self.position = phrase, start + length
        return longest

    def accept_words(self, name: str) -> str:
        """Step over a phrase of the notation lexicon's entry `name`, and say which."""
        return self.accept_phrase(phrases(self.language, "notation", name))
