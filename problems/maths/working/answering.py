"""Is this the answer? `offer_in` is the one rule for any message that is not just one of the `remarks`.

The checker finds a number in almost any message. Telling a child that "the bottoms are 3 and 5" is a wrong answer is
far worse than asking them for one, so among words a number does not count where it is plainly a step.
"""

from dataclasses import dataclass
from enum import Enum, auto

from problems.language.cues import Cues, words
from problems.language.phrases import NUMERAL
from problems.maths.checking.forms import Form
from problems.maths.checking.judge import Judgement, Verdict, judge
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.working import terms
from problems.maths.working.content import last_question, told_in, without_maths
from problems.maths.working.endings import is_a_solution
from problems.maths.working.ideas import is_a_plan
from problems.maths.working.position import Working
from problems.maths.working.statement import statement_of
from problems.maths.working.step import Step
from problems.maths.working.topic import Status

_A_CHOICE = 3  # values
_A_TERM, _A_PHRASE = 2, 6  # words


class Offer(Enum):
    ANSWER = auto()
    AS_A_WHOLE = auto()  # An answer, and a wrong one, though each number in it may be true.
    ON_THE_WAY = auto()  # Work, or a reply to a step. It is marked only if it is a known error.
    IN_PASSING = auto()  # Never marked.


@dataclass(frozen=True)
class Standing:
    """What the conversation adds to a message."""

    question: Question
    begun: bool = False
    asked: Step | None = None
    step_result: str | None = None  # Of the message, as a reply to that.
    is_last: bool | None = None  # Whether that ends the ladder. None for a question that is not on it.


def offer_in(message: str, judgement: Judgement, working: Working | None, standing: Standing) -> Offer:
    """How the value that `judgement` found in a message was meant."""
    if working and _is_in_passing(message, judgement, working, standing.question):
        return Offer.IN_PASSING
    if not judgement.declared and _picks_some_things_out(message, standing.question):
        return Offer.IN_PASSING
    if judgement.verdict is Verdict.INCORRECT and _is_known_to_be_none(message, judgement, standing):
        return Offer.IN_PASSING
    if working and _says_what_their_line_finds(judgement, working, standing.question):
        return Offer.IN_PASSING
    if _names_another_letter(judgement, working, standing.question) or _is_a_rule(judgement, standing.question):
        return Offer.IN_PASSING
    if standing.begun and (
        _is_a_pair(message, judgement, standing.question) or _is_of_another_kind(judgement, standing.question)
    ):
        return Offer.IN_PASSING
    if _is_wrong_as_a_whole(message, judgement, working, standing):
        return Offer.AS_A_WHOLE
    if judgement.declared and not _finds_its_numbers(judgement, working, standing.question):
        is_meant = True
    elif judgement.verdict is Verdict.CORRECT:
        is_meant = not _only_mentions_key(message, working, standing)
    else:
        is_meant = not (working and working.stops_short) or _looks_like_one(message, judgement, working, standing)
        is_meant = is_meant and not _counts_what_we_asked(message, standing)
    return Offer.ANSWER if is_meant else Offer.ON_THE_WAY


def _picks_some_things_out(message: str, question: Question) -> bool:
    """ "Up and down, sideways and the 2 diagonals" does not say that there are 2 lines."""
    language, found = question.language, stretches(message, question.language)
    if (
        len(found) != 1
        or len(words(message)) <= _A_PHRASE
        or not Cues(language, "working").ends("the", found[0].before)
    ):
        return False
    noun = "".join(words(found[0].after)[:1])
    is_plural = Cues(language, "stories").is_exactly("plural", noun)
    return is_plural and bool(told_in(noun, language) - told_in(question.text, language))


def _is_known_to_be_none(message: str, judgement: Judgement, standing: Standing) -> bool:
    """A try that they call too big; or, in a remark, a number that our step gave them or "3 more" than they have."""
    language, asked = standing.question.language, standing.asked
    cues = Cues(language, "working")
    if judgement.declared or is_a_solution(message) or cues.within("of_an_answer", message):
        return False
    is_further = any(cues.starts("further", each.after) for each in stretches(message, language)[-1:])
    is_further = is_further and not cues.within("comparing", last_question(standing.question.text))
    is_ours = asked is not None and judgement.read_as in NUMERAL.findall(f"{asked.question} {asked.nudge}")
    is_a_remark = len(NUMERAL.findall(message)) > 1 and len(words(message)) > _A_TERM + 1 and "=" not in message
    return ((is_ours or is_further) and is_a_remark) or cues.ends("a_try_that_missed", message.rstrip(".!"))


def _says_what_their_line_finds(judgement: Judgement, working: Working, question: Question) -> bool:
    """ "68 ÷ 17 = 4, so that's 5%" where a price is wanted, or "so it's 10 o'clock" where minutes are."""
    key, said = v.content(question.key), v.content(judgement.value)
    is_a_measure = isinstance(key, v.Number) and key.unit is not None
    has_a_line = any(isinstance(each.maths, t.Equation) and each.status is not Status.WRONG for each in working.claims)
    is_another_sort = isinstance(said, v.Clock) or isinstance(v.tree_of(said), t.Percent)
    return judgement.verdict is Verdict.INCORRECT and is_a_measure and has_a_line and is_another_sort


def _counts_what_we_asked(message: str, standing: Standing) -> bool:
    """ "4 faces" is a reply to "how many faces?", and no try at the surface area."""
    language, asked = standing.question.language, standing.asked
    said = told_in(message, language)
    if asked is None or standing.is_last or not said:
        return False
    return said <= told_in(last_question(asked.question), language) - told_in(standing.question.text, language)


def _finds_its_numbers(judgement: Judgement, working: Working | None, question: Question) -> bool:
    """ "4 and 5 work", where the answer is (x + 4)(x + 5)."""
    wants_letters = isinstance(v.content(question.key), v.Expression)
    return wants_letters and isinstance(judgement.value, v.Number) and bool(working and working.confirmed)


def _names_another_letter(judgement: Judgement, working: Working | None, question: Question) -> bool:
    """ "a = 2, b = 5, c = -3", where the problem is about x, or about one number."""
    said, letters = v.content(judgement.value), question.instructions.letters()
    names = {item.name if isinstance(item, v.Number) else "" for item in v.items_of(said)} if said else {""}
    is_wrong = judgement.verdict is Verdict.INCORRECT and not judgement.declared
    lines = (each.maths for each in working.claims if isinstance(each.maths, t.Equation)) if working else ()
    names |= {line.left.name for line in lines if isinstance(line.left, t.Var)}
    is_one_wanted = bool(letters) or isinstance(v.content(question.key), v.Number)
    return is_wrong and len(names) > 1 and is_one_wanted and names.isdisjoint({"", *letters})


def _is_a_rule(judgement: Judgement, question: Question) -> bool:
    """7n + 1, where a number is wanted and the problem has no letter."""
    said, key = v.content(judgement.value), v.content(question.key)
    is_undeclared = not (judgement.declared or question.instructions.letters())
    return (
        is_undeclared and isinstance(key, v.Number) and isinstance(said, v.Expression) and len(t.terms(said.tree)) > 1
    )


def _is_of_another_kind(judgement: Judgement, question: Question) -> bool:
    """An expression where a point is wanted, an inequality where a number is, or a sum where a formula is."""
    key, said = v.content(question.key), v.content(judgement.value)
    if judgement.verdict is not Verdict.INCORRECT or judgement.declared:
        return False
    is_arithmetic = isinstance(said, v.Relation) and not t.variables(said.tree)
    wants_letters = isinstance(key, v.Relation | v.Expression) and bool(t.variables(key.tree))
    is_on_the_way = (type(said), type(key)) in ((v.Expression, v.Point), (v.Region, v.Number))
    return is_on_the_way or (is_arithmetic and wants_letters)


def _is_a_pair(message: str, judgement: Judgement, question: Question) -> bool:
    """ "9 and 9", "20 and 10" or "-2x and 4x", where one value is wanted and neither is that."""
    found, cues = stretches(message, question.language), Cues(question.language, "working")
    if len(found) != 2 or not cues.is_all("and", found[1].gap) or any(each.signs for each in found):
        return False
    verdicts = {each.verdict if (each := judge(one.text, question)) else None for one in found}
    wants_one = isinstance(v.content(question.key), v.Number | v.Expression)
    is_one_or_both = judgement.verdict is Verdict.AMBIGUOUS or found[0].text == found[1].text
    return wants_one and is_one_or_both and verdicts == {Verdict.INCORRECT}


def _only_mentions_key(message: str, working: Working | None, standing: Standing) -> bool:
    """As "add 6" does for 6, "smaller" for <, or the reply to an early step that has the key's value by chance."""
    key, asked, result = v.content(standing.question.key), standing.asked, standing.step_result
    wants_a_word, has_claims = asked is not None and bool(asked.rejects), bool(working and working.claims)
    if has_claims and is_in_the_questions_words(message, standing.question):
        return False
    says_more = working is not None and any(each.maths or each.move for each in working.claims)
    if standing.is_last and result == "correct" and not (has_claims and (says_more or words(message))):
        return False
    if working and working.stops_short and isinstance(key, v.Number):
        if working.claims:
            return working.claims[-1].status is not Status.ASIDE or working.claims[-1].move is not None
        return result == "correct" or (wants_a_word and result is not None)
    if asked is None or result is None or standing.is_last or "=" in message:
        return False
    wanted = judge(asked.expected, standing.question) if asked.expected else None
    if wanted and wanted.verdict is Verdict.CORRECT:
        # Nobody types x + 32 by chance, and a question about a mistake may ask for the answer itself.
        return result == "correct" and standing.is_last is False and not isinstance(key, v.Expression)
    if working is None:  # Our question is about something else, such as a note.
        return result == "correct"
    its_words = (asked.expected or "", *asked.accepts, *asked.rejects)
    is_one_word = isinstance(key, v.Word) and " " not in key.text
    return wants_a_word and is_one_word and bool(terms.spot(its_words, terms.plain(message)))


def is_in_the_questions_words(message: str, question: Question) -> bool:
    """ "£87 more", for "how much more?": one value, and no word that tells of anything else."""
    language, told = question.language, told_in(message, question.language)
    is_one_value = len(stretches(message, language)) == 1 and not is_a_plan(message, language)
    return is_one_value and bool(told) and told <= told_in(last_question(question.text), language)


def _is_wrong_as_a_whole(message: str, judgement: Judgement, working: Working | None, standing: Standing) -> bool:
    """Such as "16 nickels and 9 dimes"."""
    if judgement.verdict is not Verdict.INCORRECT:
        return False
    key, said = v.content(standing.question.key), v.content(judgement.value)
    if isinstance(key, v.Number) and isinstance(said, v.Number):
        listed = statement_of(standing.question).listed  # √25, where the choice is between √25 and √18
        if key.tree in listed and said.tree in listed and not t.is_literal(said.tree) and not standing.step_result:
            return "=" not in message
        deciding = working.deciding if working else None
        return key.name == said.name != "" and deciding is not None and deciding.status is Status.ASIDE
    if isinstance(key, v.Region) and isinstance(said, v.Number):  # "x = 3", with no work, for x > 3
        return bool(said.name) and message.count("=") == 1 and not standing.begun
    if not isinstance(key, v.Several) or said is None:
        return False
    labelled = [item for item in v.items_of(said) if isinstance(item, v.Number) and item.label]
    return len(labelled) == len(key.items) or Cues(standing.question.language, "working").within("no_others", message)


def _looks_like_one(message: str, judgement: Judgement, working: Working, standing: Standing) -> bool:
    """For a message whose claims stop short: whether it is written as only an answer would be."""
    deciding, is_bare = working.deciding, "=" not in message
    if judgement.verdict is Verdict.UNREADABLE and not words(message) and is_bare and deciding and not deciding.move:
        return True
    # "8 × 9" by itself is offered as the prime factorization of 72, and "72 = 8 × 9" is on the way to it.
    lacks_its_form = judgement.verdict is Verdict.NEEDS_FORM and Form.FACTORED in standing.question.forms
    if lacks_its_form and is_bare and standing.asked is None:
        return True
    if _spans_the_key(judgement, standing.question) and is_bare and standing.step_result != "correct":
        return True
    return not (deciding and deciding.status is Status.RIGHT) and _has_its_shape(judgement, standing)


def _spans_the_key(judgement: Judgement, question: Question) -> bool:
    """A list of factors that runs from 1 to the number itself is meant to be whole."""
    said, wanted = ([*map(t.evaluate, v.trees_in(each))] for each in (judgement.value, question.key))
    return min(len(said), len(wanted)) > _A_TERM and (said[0], said[-1]) == (wanted[0], wanted[-1])


def _has_its_shape(judgement: Judgement, standing: Standing) -> bool:
    """Two roots where two are wanted, or an equation that opens the conversation where an equation is."""
    if judgement.verdict is Verdict.AMBIGUOUS:
        return False
    key, said = v.content(standing.question.key), v.content(judgement.value)
    if isinstance(key, v.Word) and isinstance(said, v.Number):  # "x = 0", where there is no solution
        return bool(said.name)
    if isinstance(key, v.Relation | v.Region):
        return not standing.begun and isinstance(said, type(key))
    return not isinstance(key, v.Number | v.Expression) and (key is None or isinstance(said, type(key)))


def _is_in_passing(message: str, judgement: Judgement, working: Working, question: Question) -> bool:
    said, key = v.content(judgement.value), v.content(question.key)
    if judgement.verdict not in (Verdict.INCORRECT, Verdict.AMBIGUOUS):
        return False
    if (
        isinstance(judgement.value, v.Number)
        and not judgement.declared
        and _is_only_a_word_in_it(message, working, question)
    ):
        return True
    if isinstance(said, v.Clock):  # "15 minutes gets you to 3 o'clock"
        is_reached = Cues(question.language, "working").within("up_to_a_time", message)
        return is_reached and not (said.minute or judgement.declared)
    if not isinstance(key, v.Number | v.Several):
        return False
    if isinstance(said, v.Expression) and isinstance(key, v.Number) and not judgement.declared:
        return len(words(message)) > _A_TERM  # "Oh, it's negative 2x" mends a line.
    told, found = told_in(message, question.language), stretches(message, question.language)
    cues = Cues(question.language, "working")
    is_a_statement = any(cues.is_all("is", each.gap) for each in found[1:])
    if not (told or working.claims or is_a_statement or cues.within("then", message)) or is_a_solution(message):
        return False
    if judgement.verdict is Verdict.AMBIGUOUS:
        is_torn = cues.within("undecided", message) and len(found) <= _A_CHOICE
        return bool(told or is_a_statement) and len(found) > 1 and not is_torn
    own_words = frozenset() if judgement.declared else told - told_in(question.text, question.language)
    if isinstance(said, v.Several) and isinstance(key, v.Several):  # "-5 and 3 multiply to -15", "1 and 18 go together"
        return bool(own_words) and (len(found) > len(said.items) or len(said.items) < len(key.items))
    if not isinstance(said, v.Number):
        return False
    if said.name:  # "The ground means h = 0."
        return bool(own_words or len(found) > _A_TERM) and not any(
            cues.ends("concluded", each.before) for each in found
        )
    if isinstance(key, v.Several):  # One number, in a reason, is no list.
        return len(found) > 1 and bool(told - told_in(question.text, question.language))
    if judgement.declared:
        return _is_a_result(said, working) and working.stops_short and not cues.within("answer", message)
    return _is_gone_past(said, message, working, question)


def _is_only_a_word_in_it(message: str, working: Working, question: Question) -> bool:
    """The number of "one turn is the circumference"."""
    language, prose = question.language, without_maths(message, question.language)
    is_a_phrase = working.ends_at and len(words(message)) <= _A_PHRASE and not is_a_plan(prose, language)
    if NUMERAL.search(message) or is_a_solution(message) or working.confirmed or is_a_phrase:
        return False
    return bool(told_in(prose, language) - told_in(last_question(question.text), language))


def is_labelled(message: str, working: Working, asked: str, question: Question) -> bool:
    """ "1 part = 6": a value that we cannot place, in words that do not come from what was `asked`."""
    language, last = question.language, working.claims[-1] if working.claims else None
    is_a_value = last and last.status is Status.ASIDE and last.maths and t.is_literal(last.maths) and not last.final
    said = told_in(Cues(language, "working").without("a_result", message), language)
    return bool(is_a_value and said - told_in(last_question(asked), language))


def _is_gone_past(said: v.Number, message: str, working: Working, question: Question) -> bool:
    cues, found = Cues(question.language, "working"), stretches(message, question.language)
    place = next((at for at in reversed(range(len(found))) if v.tree_of(found[at].value) == said.tree), None)
    if place is not None and cues.starts("reason", found[place].after):
        return False
    if place is not None and cues.ends("disowned", found[place].gap):
        return True
    if _is_a_result(said, working):
        return working.ends_at not in (None, said.tree)
    if place is None:
        return False
    if cues.ends("concluded", found[place].gap):
        if is_only_retold(said, question) and len(told_in(message, question.language)) > 1:
            return True
        return any(cues.is_all("and", each.gap) for each in found[place + 1 : place + 2])
    is_listed = any(cues.is_all("and", each.gap) for each in found[max(place, 1) : place + 2])
    leads_to_more = any(cues.within("then", each.gap) for each in found[max(place, 1) :])
    if is_listed or leads_to_more or cues.starts("going_on", found[place].after):
        return True
    told = told_in(message, question.language)
    has_a_label = len(told) > 1 or (
        told_in(found[place].gap, question.language) - told_in(question.text, question.language)
    )
    return is_only_retold(said, question) and bool(has_a_label)


def is_only_retold(said: v.Value | None, question: Question) -> bool:
    """Where the answer is one of the problem's numbers, as a median is, naming another is answering."""
    return is_retold(said, question) and not is_retold(v.content(question.key), question)


def _is_a_result(said: v.Number, working: Working) -> bool:
    return any(isinstance(each.maths, t.Equation) and each.maths.right == said.tree for each in working.confirmed)


def is_retold(said: v.Value | None, question: Question) -> bool:
    return v.unsigned_tree(said) in statement_of(question).parts
