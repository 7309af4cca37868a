"""The answer in a message where the checker, which knows nothing of the conversation, finds none or several."""

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.phrases import NUMERAL
from problems.maths.checking.compare import same_value
from problems.maths.checking.judge import Judgement, Verdict, judge
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.answering import Standing, is_in_the_questions_words, is_only_retold, is_retold
from problems.maths.working.content import last_question, told_in, without_maths
from problems.maths.working.drafts import as_said
from problems.maths.working.position import Assessment, Working


def may_be_misread(message: str, judgement: Judgement, question: Question) -> bool:
    """Whether the checker, however sure, may have marked a number that was not meant as the answer."""
    cues = Cues(question.language, "working")
    works_out_each = message.count("=") > 1 and not words(cues.without("and", message))
    return (
        judgement.verdict is Verdict.AMBIGUOUS
        or (judgement.verdict is Verdict.INCORRECT and cues.within("giving_a_reason", message))
        or (isinstance(question.key, v.Several) and works_out_each)
        or (isinstance(question.key, v.Number) and isinstance(judgement.value, v.Clock))
    )


def overlooked(message: str, judgement: Judgement | None, working: Working, standing: Standing) -> str | None:
    """The value to mark in place of what the checker made of the message."""
    question = standing.question
    has_several = judgement is not None and judgement.verdict is Verdict.AMBIGUOUS
    return (
        answer_among_words(message, working, question)
        or _every_root(message, question)
        or (None if standing.asked else _before_its_reason(message, working, question))
        or (_at_the_end_of_a_line(working, question) if has_several else None)
    )


def answer_among_words(message: str, working: Working, question: Question) -> str | None:
    """The 31 of "biggest is 31". The checker passes over a value in words of their own; working may end at one."""
    language, cues = question.language, Cues(question.language, "working")
    found = [each for each in stretches(message, language) if NUMERAL.search(each.text)]  # "One" may be a pronoun.
    found = [each for each in found if isinstance(question.key, v.Clock) or not isinstance(each.value, v.Clock)]
    if not (found and words(message)) or cues.within(("torn_between", "of_themselves"), message):
        return None
    has_a_reason = len(found) > 1 and cues.starts("reason", found[0].after)
    told, asked = told_in(message, language), told_in(last_question(question.text), language)
    # "3 adults 4 kids" gives every amount, and the question says which is wanted.
    labels = [told_in("".join(words(each.after)[:1]), language) for each in found]
    named = [each for each, label in zip(found, labels, strict=True) if label & asked]
    is_picked = len(found) > 1 and len(named) == 1 and all(labels) and told <= frozenset().union(*labels)
    if cues.within("they_agree", message) and (unit := question.instructions.unit()):  # "At 4 hours they're both 42."
        named = [each for each in found if isinstance(each.value, v.Number) and each.value.unit == unit]
        is_picked = len(named) == 1
    value = named[0] if is_picked else found[0] if has_a_reason else found[-1]
    is_a_step = working.confirmed and not (working.ends_at or has_a_reason or is_picked or told <= asked)
    is_listed = len(found) > 1 and not told and not words(cues.without("and", value.gap))
    is_worked_with = cues.ends(("operating", "runs_into"), value.before) or not v.is_plain(value.value)
    is_copied = is_retold(value.value, question) and not is_in_the_questions_words(message, question)
    if is_a_step or is_listed or is_worked_with or is_copied or cues.within("off_the_mark", value.after):
        return None
    judgement = judge(value.text, question)
    return value.text if judgement and judgement.verdict is Verdict.CORRECT else None


def _every_root(message: str, question: Question) -> str | None:
    """ "3, and the other is 4", where those are all that is wanted."""
    language, key = question.language, v.content(question.key)
    if not isinstance(key, v.Several) or told_in(Cues(language, "working").without("one_or_other", message), language):
        return None
    found = [each for each in stretches(message, language) if NUMERAL.search(each.text)]
    listed = ", ".join(_result_of(each, language) for each in found)
    judgement = judge(listed, question) if listed else None
    return listed if judgement and judgement.verdict is Verdict.CORRECT else None


def _result_of(said: Stretch, language: Language) -> str:
    """The 1.5 of "(-7 + 13)/4 = 1.5", if that is true."""
    is_worked = said.signs == ("=",) and not any(t.variables(tree) for side in said.sides for tree in v.trees_in(side))
    return as_said(said.sides[-1], language) if is_worked and same_value(*said.sides) else said.text


def _before_its_reason(message: str, working: Working, question: Question) -> str | None:
    """The 33 of "33 because you add 30", right or wrong."""
    language = question.language
    head = (Cues(language, "working").before("giving_a_reason", message) or "").strip(" ,")
    found = stretches(head, language)
    if not found or found[0].before.strip() or working.confirmed or told_in(without_maths(head, language), language):
        return None
    wanted = len(v.trees_in(question.key))
    is_plain = len(found) in (1, wanted) and all(each.literal for each in found)
    return head if is_plain and not is_only_retold(found[0].value, question) else None


def _at_the_end_of_a_line(working: Working, question: Question) -> str | None:
    """The 60 of "100% is 60", after work that is all right."""
    match working.claims:
        case [*before, Assessment(text=text, final=True, maths=t.Equation() as line)] if not t.variables(line):
            is_settled = t.is_literal(line.right) and not Cues(question.language, "working").within("undecided", text)
            if is_settled and len(working.confirmed) >= len(before):
                return as_said(line.right, question.language)
    return None
