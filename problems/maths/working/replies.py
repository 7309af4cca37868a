"""Judging a reply to a step."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.phrases import NUMERAL
from problems.maths.checking.find import mentions
from problems.maths.checking.judge import Verdict, judge
from problems.maths.checking.question import Question, understand
from problems.maths.core import limits
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.polynomial import polynomial
from problems.maths.core.write import write
from problems.maths.parsing.read import read, read_tree
from problems.maths.parsing.stretches import stretches
from problems.maths.working import terms
from problems.maths.working.content import content_words, last_question, told_in, without_maths
from problems.maths.working.drafts import Term
from problems.maths.working.step import Step

StepResult = Literal["correct", "incorrect"]
_LINKING_WORDS = _A_PREDICATE = 2
_A_REPLY_IN_WORDS = 8
_AXES = ("x", "y")


def judge_step(message: str, step: Step, question: Question) -> StepResult | None:
    """None if `message` offers nothing of the kind that `step` expects, or if the step has no known answer."""
    if not step.expected or len(message) > limits.MAX_CHARACTERS:
        return None
    result = _compared(message, step, question)
    return None if result == "incorrect" and _says_something_else(message, step, question.language) else result


def _says_something_else(message: str, step: Step, language: Language) -> bool:
    """A reply is one value or word. "8 times something is 96" and "it's 2 cm, not 1" only have one in them."""
    found, cues = stretches(message, language), Cues(language, "working")
    if not words(message) or cues.ends("concluded", found[-1].gap if found else ""):
        return False
    if step.rejects and len(words(message)) > _A_REPLY_IN_WORDS and not cues.within("giving_a_reason", message):
        return True
    ours = NUMERAL.findall(f"{step.question} {step.nudge}")
    before_a_reason = takewhile(lambda each: each is found[0] or not cues.starts("giving_a_reason", each.gap), found)
    values = [each for each in before_a_reason if each.text not in ours or step.rejects]
    is_denied = any(cues.ends(("denied", "unequal"), each.gap) for each in found[-1:])
    is_denied = is_denied or (len(found) == 1 and not step.rejects and cues.starts("negation", found[0].after))
    says_more = told_in(without_maths(message, language), language) or len(cues.spans("copula", message)) > 1
    return is_denied or (len(values) > 1 and bool(says_more))


def _compared(message: str, step: Step, question: Question) -> StepResult | None:
    language = question.language
    if _is_listed(message, step, language):
        return "correct"
    expected = read(step.expected or "", language)
    if not step.rejects and not re.search(r"\d", step.expected or ""):
        step = replace(step, rejects=terms.rivals((step.expected or "", *step.accepts), language))
    if step.rejects or expected is None or isinstance(expected, v.Word):
        return _judge_words(message, step, language)
    if isinstance(expected, v.Number) and Cues(language, "steps").is_all("nothing", message):
        return _result(v.rational(expected) == 0)
    if (times := _times_said(message, step, language)) and isinstance(expected, v.Number):
        return "correct" if v.rational(expected) == times else None
    if not re.search(r"\d", message) and _judge_words(message, step, language) == "correct":
        return _result(not _names_the_other_axis_first(message, step, language))
    return _judge_maths(message, step, expected, question)


def _names_the_other_axis_first(message: str, step: Step, language: Language) -> bool:
    """ "X over y" has the y that we asked for in it."""
    first = next((word for word in words(message) if word in _AXES), step.expected)
    return step.expected in _AXES and first != step.expected and not Cues(language, "steps").within("denials", message)


def _times_said(message: str, step: Step, language: Language) -> int | None:
    """The 1 of "6 goes in once", the 1 of "an hour" where we asked for hours, and the 8 of "use eighths"."""
    cues, counted = Cues(language, "steps"), told_in(message, language)
    if cues.is_all("one_thing", message) and counted and counted <= told_in(step.question, language):
        return 1
    pieces = (read_tree(f"1 {word}", language) for word in words(message) if not mentions(message, language))
    if bottom := next((t.evaluate(each.right) for each in pieces if isinstance(each, t.Frac)), None):
        return int(bottom) if str(bottom) == step.expected and not cues.within("denials", message) else None
    return next((times for times, name in enumerate(("once", "twice"), start=1) if cues.is_all(name, message)), None)


def _result(right: bool) -> StepResult:
    return "correct" if right else "incorrect"


def _is_listed(message: str, step: Step, language: Language) -> bool:
    """Whether the message is maths that the step names, as written, or an equation with the same two sides."""
    listed = [text for text in (step.expected or "", *step.accepts) if re.search(r"\d", text)]
    trees = [tree for text in listed if (tree := read_tree(text, language))]
    found = mentions(message, language)
    if not trees or not found or Cues(language, "steps").within("denials", message):
        return False
    said = read_tree(message, language) or (v.tree_of(found[0].value) if len(found) == 1 else None)
    if isinstance(said, t.Equation) and not t.variables(said) and t.evaluate(said.left) == t.evaluate(said.right):
        return any(_same_writing(side, tree) for side in t.children(said) for tree in trees)
    # A lone number among words may be part of something else: the 5 of "add 5".
    if said is None or (step.rejects and t.is_literal(said) and words(message)):
        return False
    return any(_same_writing(said, tree) for tree in trees)


def _same_writing(a: t.Node, b: t.Node) -> bool:
    if isinstance(a, t.Equation) and isinstance(b, t.Equation):
        ours, theirs = ([polynomial(side) for side in t.children(each)] for each in (a, b))
        return None not in ours and ours in (theirs, theirs[::-1])
    swapped = type(a)(a.right, a.left) if isinstance(a, t.Add | t.Mul) else a
    return _letters(b) in (_letters(a), _letters(swapped))


def _letters(node: t.Node) -> str:
    return write(t.transform(node, t.ungroup))


def _judge_maths(message: str, step: Step, expected: v.Value, question: Question) -> StepResult | None:
    language = question.language
    judgement = judge(message, understand("", step.expected or "", language))
    if judgement is None or judgement.verdict in (Verdict.UNREADABLE, Verdict.UNGRADED):
        return None
    said, wanted = v.tree_of(judgement.value), v.tree_of(expected)
    if judgement.verdict is Verdict.AMBIGUOUS:
        return "correct" if said and wanted and _is_singled_out(said, wanted, message, step, language) else None
    is_other = judgement.verdict is Verdict.INCORRECT and not (wanted and _is_the_same_money(judgement.value, wanted))
    if said and is_other and _is_about_a_given(said, message, step, language):
        return None
    final = judge(step.expected or "", question)
    if final and final.verdict is Verdict.CORRECT:
        attempt = judge(message, question)
        return _result(attempt is not None and attempt.verdict is Verdict.CORRECT)
    if said is None or wanted is None:
        return _result(judgement.verdict is Verdict.CORRECT)
    if isinstance(said, t.Equation) and not isinstance(wanted, t.Equation):
        return _result(polynomial(wanted) in map(polynomial, t.children(said)) and _holds(said, question))
    if judgement.verdict is Verdict.INCORRECT:
        if _is_the_same_money(judgement.value, wanted):
            return "correct"
        return _among_other_numbers(message, wanted, language)
    if _same_writing(said, wanted):
        return "correct"
    asked = (v.tree_of(mention.value) for mention in mentions(step.question, language))
    typed_back = any(tree and _same_writing(said, tree) for tree in asked)
    return _result(not typed_back and not _asks_for_a_form(wanted, said))


def _is_about_a_given(said: t.Node, message: str, step: Step, language: Language) -> bool:
    """ "There's 2 of each" speaks of a number that goes into the step, and not of what comes out."""
    asked = f"{step.question} {step.nudge}"
    if write(said) not in NUMERAL.findall(asked):
        return False
    whole = read(message, language)
    is_an_amount = isinstance(whole, v.Number) and whole.unit is not None  # "35 cents" says nothing else.
    return not is_an_amount and bool(
        told_in(message, language) - told_in(step.question, language)
        or Cues(language, "working").within("interim", message)
    )


def _is_singled_out(said: t.Node, wanted: t.Node, message: str, step: Step, language: Language) -> bool:
    """Other numbers cast doubt on a final answer. Those of "5% is 4" are only the step's own."""
    others = set(NUMERAL.findall(message)) - {write(said)}
    is_in_our_words = _same_writing(said, wanted) and bool(others) and others <= set(NUMERAL.findall(step.question))
    return is_in_our_words or _among_other_numbers(message, wanted, language) == "correct"


def _among_other_numbers(message: str, wanted: t.Node, language: Language) -> StepResult | None:
    """ "6, and the 0 turns into 10" answers with its first number, and then says more."""
    cues, found = Cues(language, "steps"), mentions(message, language)
    is_right = [not each.signs and (tree := v.tree_of(each.value)) and _same_writing(tree, wanted) for each in found]
    if not any(is_right) or not words(message) or cues.within(("denials", "either"), message):
        return "incorrect"
    if cues.within("changes_of_mind", message[found[0].end :]):
        return "incorrect"
    says_more = len(words(message[found[0].end :])) > _LINKING_WORDS
    opens_a_list = len(found) > 1 and Cues(language, "working").is_all("and", message[found[0].end : found[1].start])
    is_first = (says_more and not found[0].start) or (opens_a_list and bool(told_in(message, language)))
    return "correct" if is_right[0] and is_first else None


def _is_the_same_money(said: v.Value | None, wanted: t.Node) -> bool:
    """A step's answer has no unit, so "25 cents" is right for 0.25."""
    in_cents = isinstance(said, v.Number) and said.unit is not None and said.unit.symbol == "cents"
    return in_cents and (v.rational(said) or 0) / 100 == t.evaluate(wanted)


def _holds(equation: t.Equation, question: Question) -> bool:
    """Whether `equation` is true of the key, as a line on the way to it must be."""
    key = v.rational(question.key)
    if key is None:
        return True
    values = dict.fromkeys(t.variables(equation), key)
    return t.evaluate(equation.left, values) == t.evaluate(equation.right, values)


def _asks_for_a_form(wanted: t.Node, said: t.Node) -> bool:
    """A step that expects 14/21 is about how the number is written, so 2/3 will not do."""
    value = t.evaluate(wanted)
    if value is None or not t.is_literal(said):
        return False
    return isinstance(t.unsigned(wanted), t.Frac) and write(wanted) != write(value)


def _judge_words(message: str, step: Step, language: Language) -> StepResult | None:
    cues, text = Cues(language, "steps"), terms.plain(message)
    if cues.starts("asking", text):
        return None
    text = cues.without("idioms", text)
    right = {terms.plain(word) for word in (step.expected or "", *step.accepts) if not re.search(r"\d", word)}
    offered = _offered([*right, *step.rejects], text, step, cues)
    if not offered and _is_answered_in_our_words(text, step, language):
        return "correct"
    if not offered:
        text = Cues(language, "working").before("giving_a_reason", text) or text
        stray = len(words(text)) <= 2 and terms.spot(terms.telling_words(language), text)
        numbers = NUMERAL.search(text) and len(words(text)) <= 1
        return "incorrect" if (stray and words(text)) or numbers else None
    first, *later = offered
    other = next((each for each in later if (each[0] in right) != (first[0] in right)), None)
    if other and cues.within("either", text[first.end() : other.start()]):
        return None
    if other and _is_said_of_it(text[first.end() : other.start()], language):
        return None
    amount = NUMERAL.search(text, first.end())
    in_reach = amount and not any(each[0][0].isalpha() and each.start() < amount.start() for each in later)
    return _result(
        first[0] in right
        and not (step.amount and amount and in_reach and amount[0] not in NUMERAL.findall(step.amount))
    )


def _is_said_of_it(between: str, language: Language) -> bool:
    """ "A negative times a negative is positive" begins with one of the words, and does not choose it."""
    cues = Cues(language, "working")
    return (
        cues.ends("copula", between) and not cues.within(("giving_a_reason", "joins"), between) and "," not in between
    )


def _is_answered_in_our_words(text: str, step: Step, language: Language) -> bool:
    """ "They aren't the same size" is a no to "are they the same size?". It is never held against them."""
    agrees = {terms.words_for(term, language)[0]: term is Term.YES for term in (Term.YES, Term.NO)}
    cues, asked = Cues(language, "working"), last_question(step.question)
    claimed = content_words(" ".join(words(asked)[-_A_PREDICATE:]), language)
    is_affirmed = not cues.within("negation", text)
    is_taken_up = len(claimed) == _A_PREDICATE and claimed <= content_words(text, language)
    return is_taken_up and not cues.starts("wondering", text) and agrees.get(step.expected or "") is is_affirmed


def _offered(known: list[str], text: str, step: Step, cues: Cues) -> list[re.Match[str]]:
    """The answer words that the student stands by: not denied, and after their last change of mind."""
    # A sign speaks for an operation only in the step's own maths: -977 does not say "negative".
    signs_count = set(NUMERAL.findall(text)) <= set(NUMERAL.findall(step.question)) and "=" not in text
    denials = cues.spans("denials", text)
    found = [
        match
        for match in terms.spot(known, text)
        if (signs_count or match[0][0].isalpha())
        and not any(re.fullmatch(r" +(?:\w+ )?", text[end : match.start()]) for _, end in denials)
    ]
    turns = [end for _, end in cues.spans("changes_of_mind", text)]
    last_turn = max((turn for turn in turns if found and turn <= found[-1].start()), default=0)
    return [match for match in found if match.start() >= last_turn]
