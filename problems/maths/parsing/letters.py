"""Decide which words are algebra: the x of "3x" but not of "3 x 4", the ab of "2ab", never the a of "a guess"."""

from problems.language.phrases import phrases, table
from problems.maths.core.values import Clock, Number, Remainder, Several, Word
from problems.maths.parsing.tokens import Cursor, Token

LETTER = "letter"

_USUAL_LETTERS = frozenset("xyz")
_OPERATORS = frozenset("+-×÷/^=<>≤≥≠±∈")
_BRACKETS = frozenset("(){}|√")


def mark_letters(cursor: Cursor) -> list[Token]:
    """The cursor's tokens, with each letter that stands for a number as a `LETTER` token of its own."""
    marked: list[Token] = []
    numbered = False
    while cursor.position < len(cursor.tokens):
        token = cursor.peek()
        if token.node and marked and _numbers_a_solution(cursor, marked[-1], after_first=numbered):
            numbered = True
        elif not token.is_word or token.sign:
            marked.append(token)
        elif token.text == "x" and not (marked and marked[-1].sign == "×") and _means_times(cursor):
            marked.append(token._replace(sign="×"))
        elif len(token.text) == 1 or "_" in token.text:
            marked.append(token._replace(sign=LETTER) if _is_letter(cursor) else token)
        elif _is_product_of_letters(cursor):
            marked += [
                token._replace(
                    text=letter, start=at, end=at + 1, spaced=token.spaced and at == token.start, sign=LETTER
                )
                for at, letter in enumerate(token.text, token.start)
            ]
        else:
            marked.append(token)
        cursor.take()
    return marked


def _numbers_a_solution(cursor: Cursor, letter: Token, *, after_first: bool) -> bool:
    """The 1 and 2 of "x1 = 4, x2 = -5", which say nothing. With no x1 before it, x2 is x squared."""
    token = cursor.peek()
    labels = letter.sign == LETTER and not token.spaced and cursor.peek(1).sign == "="
    return labels and cursor.expecting.kind is Several and (after_first or token.text == "1")


def _means_times(cursor: Cursor) -> bool:
    before, x, after = cursor.peek(-1), cursor.peek(), cursor.peek(1)
    if x.spaced and after.spaced and _is_in_a_formula(before, cursor) and _is_in_a_formula(after, cursor):
        return True
    is_a_term = before.is_word and set(before.text) <= cursor.expecting.letters
    if x.spaced and after.spaced and after.text == "x" and (before.node or is_a_term):
        return True  # "2 x x = 2x"
    follows_a_word = before.is_word and after.spaced and (after.node or (is_a_term and after.sign == "("))
    if not (before.node or before.sign in (")", "]", "%", "}", "π") or follows_a_word):
        return False
    in_play = "x" in cursor.expecting.letters
    if after.node or after.sign in ("$", "frac", "√", "π"):
        return not (in_play and cursor.expecting.algebra) or (x.spaced and after.spaced)
    if after.sign == "-":
        return x.spaced and after.spaced and not cursor.peek(2).spaced
    if after.sign in ("(", "[", "{"):
        inside = cursor.tokens[cursor.position + 2 : cursor.position + 9]
        return (x.spaced and after.spaced) or not (in_play or any(len(t.text) == 1 and t.is_word for t in inside))
    return False


def _is_in_a_formula(factor: Token, cursor: Cursor) -> bool:
    """Either side of the x in "l x w" or "2 x r", where the problem has no x."""
    is_a_letter = factor.is_word and len(factor.text) == 1 and factor.text not in _USUAL_LETTERS
    is_a_word = factor.text in phrases(cursor.language, "notation", "one_letter_words")
    return "x" not in cursor.expecting.letters and (bool(factor.node) or (is_a_letter and not is_a_word))


def _is_letter(cursor: Cursor) -> bool:
    before, token, after = cursor.peek(-1), cursor.peek(), cursor.peek(1)
    if token.text not in phrases(cursor.language, "notation", "one_letter_words"):
        return True
    if after.sign in _OPERATORS and not (after.sign == "-" and after.spaced and not cursor.peek(2).spaced):
        return not after.is_word or token.text in cursor.expecting.letters or after.sign == "="
    if not token.spaced and (before.node or before.text in _OPERATORS | _BRACKETS | {","}):
        return not (after.is_word and after.spaced) or bool(before.node)
    if not after.spaced and after.text in ("(", ")", "}"):
        return True
    in_play = token.text in cursor.expecting.letters
    if before.text in _OPERATORS:
        return in_play or not after.is_word
    if before.text in ("}", ")") and not (after.is_word or after.node or after.text in ("(", "-")):
        return True
    return in_play and not after.node and after.text not in ("(", "-") and (not after.is_word or bool(after.sign))


def _is_product_of_letters(cursor: Cursor) -> bool:
    before, token, after = cursor.peek(-1), cursor.peek(), cursor.peek(1)
    language, expecting = cursor.language, cursor.expecting
    if len(token.text) > 4 or len(set(token.text)) < len(token.text):
        return False
    glued = (not token.spaced and _is_maths(before, cursor.peek(-2))) or (
        not after.spaced and not after.node and _is_maths(after, cursor.peek(2))
    )
    is_word = token.text in phrases(language, "answers", "common")
    if set(token.text) <= expecting.letters | _USUAL_LETTERS:
        return glued or not is_word or "+" in (before.text, after.text)
    is_unit = token.text in table(language, "units", "names")
    if is_word or is_unit or len(token.text) > 3 or expecting.kind in (Number, Clock, Remainder, Word):
        return False
    alone = len(cursor.tokens) == 1 and expecting.algebra and bool(set(token.text) & expecting.letters)
    beside_sign = len(token.text) == 2 and (alone or before.text in ("+", "=") or after.text in ("+", "="))
    is_suffix = token.text in phrases(language, "notation", "suffixes")
    return (glued or beside_sign) and not is_suffix and token.text not in table(language, "notation", "halves_of_day")


def _is_maths(neighbour: Token, beyond: Token) -> bool:
    if neighbour.text in ("-", "/", "(", ")"):
        return not (beyond.is_word and len(beyond.text) > 2) and not (neighbour.text in "()" and beyond.spaced)
    return bool(neighbour.node) or neighbour.text in _OPERATORS | _BRACKETS
