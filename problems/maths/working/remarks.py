"""What a student says beside our question. A number in such a remark is no try at anything."""

import re
from difflib import SequenceMatcher, get_close_matches

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.phrases import NUMERAL, plain
from problems.maths.checking.judge import Judgement, Verdict
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.answering import is_retold
from problems.maths.working.content import last_question, told_in
from problems.maths.working.endings import is_a_solution

# Beside a word that nobody asked about, these are far more often facts than answers: "two lengths", "100 in a meter".
_EVERYDAY = (*range(10), 10, 100, 1000)
_A_TERM = 3  # words: "is it x"
_MISSPELT = 0.8  # How like a word of ours one of theirs must be.
_PIECE = re.compile(rf"[^\W\d]+|{NUMERAL.pattern}|[-+×÷*/=<>^%]")
_A_QUOTATION, _MOST_OF_IT = 4, 0.7  # Pieces, and their share of the message.


def is_a_remark(message: str, judgement: Judgement | None, question: Question, asked: str) -> bool:
    """Whether its numbers only serve a reason or count something else. `asked` is our question, if one is open."""
    cues, found = Cues(question.language, "working"), stretches(message, question.language)
    if not words(message) or is_a_solution(message) or any(each.signs for each in found):
        return False
    if judgement and (judgement.declared or not isinstance(v.content(question.key), v.Number)):
        return not judgement.declared and _speaks_of_a_term(message, judgement, question)
    if judgement and not any(map(str.isdigit, message)) and _is_only_a_word(message, judgement, question, asked):
        return True
    if cues.within("then", message) and cues.within("minus_as_a_verb", message):
        return True
    if not found or not found[-1].literal or cues.ends("concluded", found[-1].gap):
        return cues.starts("giving_a_reason", message) and not cues.within("answer", message)
    is_looking_back = cues.starts("accounting", message) and not cues.ends("arriving", found[-1].gap)
    if is_looking_back or cues.starts("giving_a_reason", message):
        return True
    # An answer may be followed by its reason, in which any number can stand.
    is_answered = any(cues.starts("reason", each.after) for each in found)
    return not is_answered and _counts_another_thing(found[-1], question, asked)


def _speaks_of_a_term(message: str, judgement: Judgement, question: Question) -> bool:
    """ "The 4 has no x" and "5 is the y", where the answer is an expression or an equation."""
    said, found = v.tree_of(judgement.value), stretches(message, question.language)
    if said is None or not isinstance(v.content(question.key), v.Expression | v.Relation):
        return False
    if t.variables(said):
        return len(t.terms(said)) == 1 and is_retold(judgement.value, question) and len(words(message)) > _A_TERM
    is_spoken_of = any(Cues(question.language, "working").starts("is", each.after) for each in found)
    return len(found) > 1 or is_spoken_of


def _is_only_a_word(message: str, judgement: Judgement, question: Question, asked: str) -> bool:
    """ "The middle one", and "that's a quarter" where nothing that we ask is a fraction."""
    cues = Cues(question.language, "working")
    if judgement.verdict in (Verdict.UNREADABLE, Verdict.AMBIGUOUS):
        return len(stretches(message, question.language)) < 2
    asks_a_share = cues.within("asks_a_share", f"{last_question(question.text)} {last_question(asked)}")
    wants_a_whole = isinstance(v.unsigned_tree(question.key), t.Num) and not asks_a_share
    said = judgement.value
    return wants_a_whole and isinstance(said, v.Number) and isinstance(said.tree, t.Frac) and said.unit is None


def _counts_another_thing(stretch: Stretch, question: Question, asked: str) -> bool:
    language, cues = question.language, Cues(question.language, "working")
    if not (v.rational(stretch.value) in _EVERYDAY or is_retold(stretch.value, question)):
        return False
    before_a_reason = cues.before("joins", stretch.after)
    after = stretch.after if before_a_reason is None else before_a_reason
    wanted = told_in(f"{last_question(question.text)} {last_question(asked)}", language)
    if cues.ends("naming_a_digit", stretch.before) and told_in(stretch.before, language) - wanted:
        return True  # "I need to borrow but it's a zero."
    if words(stretch.before) and told_in(after, language) - wanted:
        return True
    # What an answer counts is named in the plural somewhere, however they spell it. "4 sides" is no square's area.
    noun, stories = "".join(words(after)[:1]), Cues(language, "stories")
    plurals = [word for word in words(f"{question.text} {asked}") if stories.is_exactly("plural", word)]
    is_a_noun = stories.is_exactly("plural", noun) and bool(told_in(noun, language))
    is_short_for_one = any(plural.endswith(noun) for plural in plurals)  # Buses, for minibuses.
    return is_a_noun and not is_short_for_one and not get_close_matches(noun, plurals, cutoff=_MISSPELT)


def reads_it_back(message: str, question: Question, lead_up: str) -> bool:
    """Whether it is nearly word for word a part of the problem, or of the `lead_up` to our question.

    Where the answer is a part too, it may be a choice.
    """
    said, posed = (_PIECE.findall(plain(text)) for text in (message, f"{question.text} {lead_up}"))
    is_prose = sum(len(word) > 1 for word in words(message)) > 1  # x^20 × x^11 is no quotation of x^-20 × x^11.
    if not is_prose or not any(map(str.isdigit, message)) or len(said) > len(posed):
        return False
    runs = (run for run in SequenceMatcher(None, said, posed, autojunk=False).get_matching_blocks() if run.size > 1)
    quoted = {at for run in runs for at in range(run.a, run.a + run.size)}
    adds_maths = any(
        not (piece.isalpha() and (len(piece) > 1 or said[at - 1].isalpha()))
        for at, piece in enumerate(said)
        if at not in quoted
    )
    if adds_maths or len(quoted) < max(_A_QUOTATION, _MOST_OF_IT * len(said)):
        return False
    key = _PIECE.findall(plain(question.key_text))
    is_named = len(key) > 1 and any(posed[at : at + len(key)] == key for at in range(len(posed)))
    return not (is_named or question.choices or isinstance(v.content(question.key), v.Word))


def retells(message: str, told: str, language: Language) -> bool:
    """ "There's 3 layers" only says again what we `told` them, with each number beside its own word."""
    text, ours = plain(message), plain(told)
    pairs = [" ".join(text[found.start() :].split()[:2]).rstrip(".!") for found in NUMERAL.finditer(text)]
    is_unsure = "?" in message or Cues(language, "working").within("unlike_it", message)
    in_our_words = all(" " in pair and f" {pair}" in f" {ours}" for pair in pairs)
    return bool(pairs) and in_our_words and not is_unsure and told_in(message, language) <= told_in(told, language)
