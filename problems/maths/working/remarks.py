"""What a student says about their work, as against the work itself. None of it is a new try at anything."""

from difflib import get_close_matches

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.phrases import NUMERAL, plain
from problems.maths.checking.judge import Judgement, Verdict
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.amounts import last_question, told_in
from problems.maths.working.answering import is_a_solution, is_retold
from problems.maths.working.mending import Slip
from problems.maths.working.position import Working

# Beside a word that nobody asked about, these are far more often facts than answers: "two lengths", "100 in a meter".
_EVERYDAY = (*range(10), 10, 100, 1000)
_A_TERM = 3  # words: "is it x"
_MISSPELT = 0.8  # How like a word of ours one of theirs must be.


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
    is_led_up_to = len(found) > 1 and len(words(found[-1].gap)) > 1 and not cues.ends("is", found[-1].gap)
    return cues.starts("giving_a_reason", message) or is_led_up_to or _counts_another_thing(found[-1], question, asked)


def _speaks_of_a_term(message: str, judgement: Judgement, question: Question) -> bool:
    """ "The 4 has no x" and "5 is the y", where the answer is an expression or an equation."""
    said, found = v.tree_of(judgement.value), stretches(message, question.language)
    if said is None or not isinstance(v.content(question.key), v.Expression | v.Relation):
        return False
    is_a_part = len(t.terms(said)) == 1 and (is_retold(judgement.value, question) or not t.variables(said))
    goes_on = bool(found) and len(words(found[-1].after)) > 1
    return is_a_part and (len(found) > 1 or goes_on or len(words(message)) > _A_TERM)


def _is_only_a_word(message: str, judgement: Judgement, question: Question, asked: str) -> bool:
    """ "The middle one", and "that's a quarter" where nothing that we ask is a fraction."""
    cues = Cues(question.language, "working")
    if judgement.verdict in (Verdict.UNREADABLE, Verdict.AMBIGUOUS):
        return len(stretches(message, question.language)) < 2
    asks_a_share = cues.within("asks_a_share", f"{last_question(question.text)} {last_question(asked)}")
    wants_a_whole = isinstance(v.unsigned_tree(question.key), t.Num) and not asks_a_share
    return wants_a_whole and isinstance(v.tree_of(judgement.value), t.Frac)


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
    return is_a_noun and not get_close_matches(noun, plurals, cutoff=_MISSPELT)


def works_it_out_again(slip: Slip, message: str, working: Working, language: Language) -> bool:
    """Whether it is the calculation behind their `slip`, as "48 / 3" is once 16 has been marked.

    90 - 65 could start a way to 180 - 65, but not for a child who has just answered 25.
    """
    wrong = slip.said or (slip.line.right if isinstance(slip.line, t.Equation) else None)
    sums = [each for each in _calculations(message, working, language) if each != wrong]
    if isinstance(wrong, t.Mul) and t.variables(wrong):  # "2 times 6 is 12", of (x + 2)(x + 6)
        return any({*t.children(each)} <= {*t.walk(wrong)} for each in sums)
    return wrong is not None and any(t.evaluate(each) == t.evaluate(wrong) for each in sums)


def accounts_for(slip: Slip, message: str, judgement: Judgement | None, working: Working, language: Language) -> bool:
    """Whether it tells of their `slip` in words, or finds a part of it: "I added them", "8 + 8 = 16" after 11/16."""
    wrong = slip.said or slip.line
    its_parts = {_digits(part) for part in t.walk(wrong)} - {""} if wrong else set()
    found = {_digits(each) for each in _calculations(message, working, language) if not t.is_literal(each)}
    if found & {*its_parts, *"".join(its_parts)}:
        return True
    said = v.tree_of(judgement.value) if judgement else None
    is_a_new_try = said is not None and t.is_literal(said) and _digits(said) not in its_parts
    return not is_a_new_try and Cues(language, "working").starts("accounting", message)


def has_false_arithmetic(working: Working) -> bool:
    lines = (claim.maths for claim in working.claims if isinstance(claim.maths, t.Equation))
    return any(len(set(map(t.evaluate, t.children(line)))) > 1 for line in lines)


def _calculations(message: str, working: Working, language: Language) -> list[t.Node]:
    written = (tree for each in stretches(message, language) for tree in v.trees_in(each.sides[0]))
    stated = (claim.maths.left for claim in working.claims if isinstance(claim.maths, t.Equation))
    return [each for each in (*written, *stated) if isinstance(each, t.Binary) and t.evaluate(each) is not None]


def _digits(tree: t.Node) -> str:
    """Those of its value, wherever the point stands: 36 + 45 is how one gets 0.81."""
    size = t.evaluate(tree)
    places = None if size is None else t.decimal_places(size)
    return str(size or "") if size is None or places is None else str(size * 10**places).rstrip("0")


def retells(message: str, told: str, language: Language) -> bool:
    """ "There's 3 layers" only says again what we `told` them, with each number beside its own word."""
    text, ours = plain(message), plain(told)
    pairs = [" ".join(text[found.start() :].split()[:2]).rstrip(".!") for found in NUMERAL.finditer(text)]
    is_unsure = "?" in message or Cues(language, "working").within("unlike_it", message)
    in_our_words = all(" " in pair and f" {pair}" in f" {ours}" for pair in pairs)
    return bool(pairs) and in_our_words and not is_unsure and told_in(message, language) <= told_in(told, language)
