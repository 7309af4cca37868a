"""Checking a student's working, claim by claim, and going on from their line."""

from dataclasses import replace
from itertools import zip_longest

from problems.language.cues import Cues, words
from problems.language.phrases import NUMERAL
from problems.maths.checking.compare import same_value
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.algebra import with_letters, with_letters_cancelled
from problems.maths.working.amounts import amount, has_several_roots
from problems.maths.working.arithmetic import between_numbers
from problems.maths.working.astray import ending_astray, heading, with_its_hundred
from problems.maths.working.choosing import offered
from problems.maths.working.claim_reader import OPERATIONS, claims_in
from problems.maths.working.claims import EXPRESSION, ROW, THAT, Amount, Claim, Equality, Mistaken, Move, Moving
from problems.maths.working.content import told_in
from problems.maths.working.covering import covered_up
from problems.maths.working.endings import ends_at_answer, is_a_solution
from problems.maths.working.estimates import bounding, estimate, rounded_result, rounding
from problems.maths.working.ideas import (
    halving_or_doubling,
    idea_in,
    move_just_made,
    move_that_is_due,
    says_the_problem_again,
)
from problems.maths.working.intentions import misapplied, move_after, move_meant, put_to_a_wrong_use
from problems.maths.working.interpretation import Interpretation
from problems.maths.working.labelled import counting_by
from problems.maths.working.mistakes.diagnosis import as_posed, named
from problems.maths.working.mixed_units import in_the_other_unit, unconverted
from problems.maths.working.offering import measures_another_thing
from problems.maths.working.position import Assessment, Position, Working
from problems.maths.working.rows import labelled_rows, row, spaced
from problems.maths.working.state import State
from problems.maths.working.story_claims import operation_chosen, with_labeled_sums
from problems.maths.working.story_review import reviewed
from problems.maths.working.sums import result_of
from problems.maths.working.supposing import ratio_table, written_try
from problems.maths.working.tables import table
from problems.maths.working.topic import Status
from problems.maths.working.trials import trial
from problems.maths.working.unread import method_unread
from problems.maths.working.unsigned import unsigned_facts

_FEW_WORDS = 5


def assess(claim: Claim, here: Position, *, under_way: bool = False) -> Assessment | None:
    """None where there is nothing to check: a number of the problem retold, or a verb that means nothing here."""
    match claim:
        case Equality():
            return _equality(claim, here)
        case Amount():
            return amount(claim, here, under_way=under_way)
        case Moving(move=Move("estimate", (guess,))):
            return estimate(claim.text, guess, here)
        case Moving(move=Move("round_to", (number, near))):
            rough = moved(claim.text, claim.move, here) or rounding(claim.text, number, near, here)
            return rough or rounded_result(claim.text, number, near, here)
        case Moving(move=Move("between", (low, high))):
            return moved(claim.text, claim.move, here) or bounding(claim.text, low, high, here)
        case Moving() if not says_the_problem_again(claim.move, here):
            ways = (moved, move_that_is_due, move_just_made, move_meant)
            checked = next(filter(None, (way(claim.text, claim.move, here) for way in ways)), None)
            return checked or _as_a_calculation(claim, here)
        case Mistaken():
            diagnosis = named(claim.code, here.problem, here.question)
            diagnosis = diagnosis or named(claim.code, as_posed(here.reading), here.question)
            return Assessment(claim.text, Status.WRONG, here.state, diagnosis=diagnosis) if diagnosis else None
    return None


def _as_a_calculation(claim: Moving, here: Position) -> Assessment | None:
    """ "Start with 3 + 5" has the words of a move of some other topic."""
    if Cues(here.question.language, "working").within("unable", claim.text):
        return None
    match claim.move.amounts:
        case [calculation] if not t.is_literal(calculation) and t.evaluate(calculation) is not None:
            return amount(Amount(claim.text, v.Number(calculation), clause=claim.text), here, under_way=True)
    return None


def follow(message: str, reading: Interpretation, state: State, *, under_way: bool = False, verb: str = "") -> Working:
    """`under_way` says that a bare value is as likely to be a step as the answer.

    Where the student was asked to choose something, `verb` is the move that a bare value makes.
    """
    question, start = reading.question, Position(reading, state)
    claims = with_labeled_sums(claims_in(message, question.language, question.instructions.letters()), message, reading)
    claims = _as_renamings(claims, message, reading)
    if verb and (chosen := _chosen(claims, verb, start)):
        return Working((chosen,), chosen.state, stops_short=True)
    is_bare = len(claims) == 1 and _is_bare_number(claims[0], question)
    if not (is_bare and NUMERAL.fullmatch(message)) and (chosen := _as_a_whole(message, claims, start)):
        return Working((chosen,), chosen.state, stops_short=True)
    if under_way and (pair := _the_pair_that_factors(message, claims, start)):
        return Working((pair,), pair.state, stops_short=True)
    if is_bare and not under_way and not has_several_roots(reading):
        return Working((), state)
    under_way = under_way or _are_parts(message, claims, question)
    heard: list[tuple[Claim, Assessment]] = []
    confirmed, astray = state, False
    for claim in claims:
        checked = _after_a_move(claim, heard, Position(reading, state))
        checked = checked or assess(claim, Position(reading, state), under_way=under_way or bool(heard))
        if checked:
            heard.append((claim, checked))
            astray |= checked.status is Status.WRONG
            state = checked.state
            confirmed = confirmed if astray else state
    if _is_unplaced(heard) and _may_state_a_result(claims) and (facts := unsigned_facts(message, start)):
        return Working(facts, facts[-1].state, stops_short=True)
    ends = ends_at_answer(message, heard, Position(reading, state))
    is_whole = is_a_solution(message)
    if ends and reading.story and is_whole:
        heard = reviewed(heard, Position(reading, state))
    says_more = bool(claims) or _is_prose(message, question)
    ends_at = heard[-1][1].maths if heard and isinstance(heard[-1][0], Amount) and heard[-1][1].final else None
    reported = _worth_reporting(heard, is_a_line=not is_whole)
    is_all_right = reported and all(each.status is Status.RIGHT for each in reported)
    unread = method_unread(message, heard, Position(reading, state)) if is_all_right and not (ends or is_whole) else ""
    return Working(reported, confirmed, stops_short=says_more and not ends, ends_at=ends_at, unread=unread)


def _is_unplaced(heard: list[tuple[Claim, Assessment]]) -> bool:
    """Nothing in it could be checked, or only some of its loose numbers."""
    checked = [claim for claim, each in heard if each.status is not Status.ASIDE or each.true]
    is_faulted = any(each.status is Status.WRONG for _, each in heard)
    return not is_faulted and all(isinstance(claim, Amount) for claim in checked) and len(checked) < max(len(heard), 1)


def _may_state_a_result(claims: tuple[Claim, ...]) -> bool:
    """ "Times 12 by 40" only names a calculation, whatever fact its two numbers make with a third."""
    return not claims or not all(isinstance(claim, Moving) or _is_a_calculation(claim) for claim in claims)


def _is_a_calculation(claim: Claim) -> bool:
    return isinstance(claim, Amount) and isinstance(claim.value, v.Number) and not v.is_plain(claim.value)


def moved(text: str, move: Move, here: Position) -> Assessment | None:
    if not (taken := offered(move, here)):
        return None
    following, state = taken
    diagnosis = named(following.mistake, here.problem, here.question) if following.mistake else None
    is_valid = following.status is Status.ASIDE
    checked = Assessment(text, following.status, state, true=is_valid, whole=is_valid, move=move)
    if following.is_statement:
        checked = replace(checked, true=False, whole=False, move=None)
    return replace(checked, diagnosis=diagnosis, remark=following.remark)


def _as_a_whole(message: str, claims: tuple[Claim, ...], here: Position) -> Assessment | None:
    """A message that is one thing: an idea in words, a row of numbers, or "minus 3"."""
    only_moves = all(isinstance(claim, Moving) for claim in claims)
    if only_moves and (operation := operation_chosen(message, here)):
        return operation
    if tried := trial(message, here):
        return tried
    if ("=" not in message or _is_a_formula(message)) and (worded := idea_in(message, here)):
        # A move that the kind follows also says where the steps go on from.
        is_followed = only_moves and any(assess(claim, here) for claim in claims)
        return None if is_followed else worded
    if by_two := halving_or_doubling(message, here.question.language):
        checked = moved(message, by_two, here) or move_that_is_due(message, by_two, here)
        if checked and checked.status is Status.RIGHT:
            return checked
        if not claims and (checked := move_meant(message, by_two, here)):
            return checked
    if only_moves:
        return None
    if tabled := ratio_table(message, here) or (words(message) and table(message, here)):
        return tabled
    if len(claims) == 1 and isinstance(claims[0], Amount) and (subtracted := _as_subtracting(message, claims[0], here)):
        return subtracted
    if not any(isinstance(claim, Equality) for claim in claims[-1:]) and (listed := labelled_rows(message, here)):
        return listed
    numbers = tuple(tree for claim in claims if isinstance(claim, Amount) for tree in v.trees_in(claim.value))
    cues = Cues(here.question.language, "working")
    numbers = spaced(" ".join(cues.without("and", message).split())) or numbers
    if len(numbers) >= max(2, len(claims)) and not told_in(cues.without("own_way", message), here.question.language):
        return moved(message, Move(ROW, numbers), here) or row(message, numbers, here)
    if len(numbers) == len(claims) == 1 and t.variables(numbers[0]):
        return moved(message, Move(EXPRESSION, numbers), here)
    return counting_by(message, numbers, here)


def _is_a_formula(message: str) -> bool:
    """ "Speed = distance/time", and a^2 + b^2 = c^2."""
    return not NUMERAL.search(message.replace("^2", ""))


def _as_renamings(claims: tuple[Claim, ...], message: str, reading: Interpretation) -> tuple[Claim, ...]:
    """ "15/24 and 16/24", where 5/8 and 2/3 are to be compared, is two lines of work and not two answers."""
    question, amounts = reading.question, [claim for claim in claims if isinstance(claim, Amount)]
    parts = reading.task.parts if reading.task else ()
    parts = t.children(parts[0]) if len(parts) == 1 and not t.is_literal(parts[0]) else parts
    told = told_in(Cues(question.language, "working").without("renaming", message), question.language)
    if not len(amounts) == len(claims) == len(parts) > 1 or told:
        return claims
    is_a_list = isinstance(v.content(question.key), v.Several)
    if is_a_list and [v.rational(claim.value) for claim in amounts] != [t.evaluate(part) for part in parts]:
        return claims  # Numbers that are to be ordered are only renamed while they stay in their places.
    given = {t.evaluate(part): part for part in parts if t.is_literal(part)}
    pairs = [(given.pop(v.rational(claim.value), None), claim) for claim in amounts]
    if given or all(part in (None, v.tree_of(claim.value)) for part, claim in pairs):
        return claims
    renamed = ((part, claim) for part, claim in pairs if part and part != v.tree_of(claim.value))
    return tuple(Equality(claim.text, v.Number(part), claim.value, "=", message) for part, claim in renamed)


def _as_subtracting(message: str, claim: Amount, here: Position) -> Assessment | None:
    """ "Now minus 98" is something to do, unless the answer may well be a negative number."""
    number, cues = v.tree_of(claim.value), Cues(here.question.language, "working")
    if not isinstance(number, t.Neg) or not cues.within("minus_as_a_verb", claim.text) or here.answers(number):
        return None
    checked = operation_chosen(message, here) or moved(claim.text, Move("subtract", (number.operand,)), here)
    if checked and checked.status is Status.RIGHT:
        return checked
    is_given = t.evaluate(number.operand) in here.givens and not isinstance(here.line, t.Equation | t.Inequality)
    has_signs = "-" in here.question.text + here.question.key_text
    return Assessment(claim.text, Status.ASIDE, here.state) if is_given and not has_signs else None


def _the_pair_that_factors(message: str, claims: tuple[Claim, ...], here: Position) -> Assessment | None:
    """ "2 and 5", from one who has begun on x^2 + 7x + 10 = 0 and has no brackets yet, is no try at its roots."""
    if here.state.line or not has_several_roots(here.reading) or not all(isinstance(each, Amount) for each in claims):
        return None
    said = v.Several(tuple(claim.value for claim in claims if isinstance(claim, Amount)))
    steps = (step for step in here.steps[:-1] if isinstance(step.answer, v.Several) and same_value(step.answer, said))
    step = None if same_value(said, v.content(here.question.key)) else next(steps, None)
    return Assessment(message, Status.RIGHT, here.past(step)) if step else None


def _chosen(claims: tuple[Claim, ...], verb: str, here: Position) -> Assessment | None:
    """The 24 of "24", or of "4 and 6 both go into 24"."""
    if not claims or not all(isinstance(claim, Amount) for claim in claims):
        return None
    *before, last = (v.tree_of(claim.value) for claim in claims if isinstance(claim, Amount))
    numbers = {part for part in t.walk(here.line) if isinstance(part, t.Num)} if here.line else set()
    if last is None or here.answers(last) or not numbers.issuperset(before):
        return None
    checked = moved(claims[-1].text, Move(verb, (last,)), here)
    return checked if checked and checked.status is Status.RIGHT else None


def _equality(claim: Equality, here: Position) -> Assessment | None:
    left, right = v.tree_of(claim.left), v.tree_of(claim.right)
    if left and THAT in t.walk(left):
        return _of_that(claim, left, here)
    if left and right and (t.variables(left) or t.variables(right)):
        return with_letters(claim, left, right, here)
    checked = with_letters_cancelled(claim, here) or between_numbers(claim, here)
    if not isinstance(checked.maths, t.Equation):
        return checked
    is_a_true_sum = checked.true or checked.status is Status.RIGHT
    if is_a_true_sum and (mixed := unconverted(claim.text, checked.maths, here)):
        return mixed
    if checked.status is Status.ASIDE and checked.true and not checked.remark:
        ways = (covered_up, written_try, in_the_other_unit, misapplied)
        placed = next(filter(None, (way(claim.text, checked.maths, here) for way in ways)), None)
        placed = placed or put_to_a_wrong_use(claim.sentence, checked.maths.left, here, claim.sentence)
        return placed or heading(checked, here)
    return ending_astray(with_its_hundred(checked, here), here)


def _of_that(claim: Equality, left: t.Node, here: Position) -> Assessment:
    """We may have mistaken what "that" is, so such a claim is confirmed but never called wrong."""
    results = [line.right for line in here.state.written if isinstance(line, t.Equation) and not t.variables(line)]
    # One who counts up has reached the end of their last jump, which "278 to 300 is 22" does not have for its result.
    reached = [
        line.left.left
        for line in here.state.written[-1:]
        if isinstance(line, t.Equation) and isinstance(line.left, t.Sub)
    ]
    starts = [] if results or claim.right == claim.left else filter(t.is_literal, t.children(here.line or left))
    for that in (*results[-1:], *reached, *starts):
        worked = t.substitute(left, {THAT.name: that})
        result = v.Number(result_of(worked)) if claim.right == claim.left else claim.right
        checked = between_numbers(replace(claim, left=v.Number(worked), right=result), here)
        if checked.status is not Status.WRONG:
            return checked
    return Assessment(claim.text, Status.ASIDE, here.state)


def _after_a_move(claim: Claim, heard: list[tuple[Claim, Assessment]], here: Position) -> Assessment | None:
    """In "add 7, then divide by 3", the second move is made on the line that the first will give."""
    if not (isinstance(claim, Moving) and heard):
        return None
    before, checked_before = heard[-1]
    if _is_a_calculation(before) and checked_before.status is Status.RIGHT and checked_before.maths:
        return move_after(claim.text, claim.move, checked_before.maths, here)
    if not (isinstance(before, Moving) and here.state.move):
        return None
    line = next((step.line for step in here.steps if step.line), None)
    checked = moved(claim.text, claim.move, Position(here.reading, here.state.at(line))) if line else None
    return replace(checked, state=here.state) if checked and claim.move.verb in OPERATIONS else None


def _are_parts(message: str, claims: tuple[Claim, ...], question: Question) -> bool:
    """ "80 and 72", where one number is wanted."""
    cues = Cues(question.language, "working")
    are_bare = len(claims) > 1 and not any(map(str.isalpha, cues.without("and", message)))
    return are_bare and cues.within("and", message) and isinstance(v.content(question.key), v.Number)


def _is_prose(message: str, question: Question) -> bool:
    """Words that offer no number where one is wanted, though the checker may find one in "the area one"."""
    return isinstance(v.content(question.key), v.Number) and len(words(message)) > _FEW_WORDS


def _is_bare_number(claim: Claim, question: Question) -> bool:
    if not isinstance(claim, Amount) or measures_another_thing(claim.value, question):
        return False
    return v.is_plain(claim.value) and isinstance(claim.value, v.Number) and not words(claim.outline)


def _leads_to(aside: Assessment, after: Assessment) -> bool:
    lines = [each.maths for each in (aside, after) if isinstance(each.maths, t.Equation)]
    is_loose = aside.status is Status.ASIDE and aside.true and after.status is Status.RIGHT
    is_renamed = all(t.is_literal(line.left) for line in lines)  # "1/4 is 0.25, so 1/8 is 0.125"
    return is_loose and len(lines) > 1 and (lines[0].left == lines[1].left or is_renamed)


def _worth_reporting(heard: list[tuple[Claim, Assessment]], *, is_a_line: bool) -> tuple[Assessment, ...]:
    """A final value alone is the checker's to judge, and a stray number beside real claims is no claim.

    Nor do we wonder what a true line is for, when the next part of a short message shows it: "5% is half of 24, so 12".
    """
    pairs = zip_longest(heard, heard[1:])
    heard = [each for each, after in pairs if not (after and is_a_line and _leads_to(each[1], after[1]))]
    stated = any(not isinstance(claim, Amount) or each.status is not Status.ASIDE for claim, each in heard)
    return tuple(
        each
        for claim, each in heard
        if not isinstance(claim, Amount) or not (each.final or (stated and each.status is Status.ASIDE))
    )
