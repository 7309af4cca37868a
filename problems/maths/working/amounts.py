"""Checking a value among words: "the radius is 5", "she has 60 to start with", "so it's 28".

The words decide whether it is offered as the answer. Its value alone never does.
"""

from dataclasses import replace
from itertools import islice

from problems.language.cues import Cues, words
from problems.maths.checking.compare import same_tree, same_value
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.units import CURRENCIES
from problems.maths.working.claims import Amount
from problems.maths.working.content import content_words, last_question, told_in
from problems.maths.working.drafts import Term
from problems.maths.working.ideas import operations_named
from problems.maths.working.inferring import converted, derived, left_over
from problems.maths.working.intentions import back_to_front, calculation_meant, mistake_behind, result_of_the_named
from problems.maths.working.interpretation import Interpretation
from problems.maths.working.labelled import one_part, share_of, the_other_share
from problems.maths.working.mistakes.diagnosis import as_posed, cause_of
from problems.maths.working.offering import Offered, can_only_end_it, is_only_labelled, offered_as, wanted_in
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import alike, parts_of
from problems.maths.working.stepping import Rung, next_step, steps_from
from problems.maths.working.story_claims import groups_counted, stage_spoken_of
from problems.maths.working.sums import is_slashed_division, one_operation, result_of, value_of
from problems.maths.working.topic import Status
from problems.maths.working.unworked import unworked
from problems.maths.working.uses import MET_BY_CHANCE, as_found

_FEW_WORDS = _A_PAIR = 2


def amount(claim: Amount, here: Position, *, under_way: bool) -> Assessment | None:
    """None for a number of the problem, retold. `under_way` says that the student is known to be part way."""
    tree = v.tree_of(claim.value)
    as_answer = Assessment(claim.text, Status.ASIDE, here.state, tree, final=True)
    if isinstance(claim.value, v.Clock) and not same_value(claim.value, v.content(here.question.key)):
        return _time_on_the_way(claim, claim.value, here) or as_answer
    if tree is None or not isinstance(claim.value, v.Number | v.Expression):
        return as_answer
    if named := _named_quantity(claim, tree, here) or the_other_share(claim, here):
        return named
    stage = stage_spoken_of(claim.clause, here)
    if stage and t.is_literal(tree) and t.evaluate(tree) not in here.givens and not here.answers(tree):
        if not same_tree(stage.found.number, tree):
            return Assessment(claim.text, Status.WRONG, here.state)
        return as_found(claim.text, t.Equation(stage.calculation, tree), here)
    if (under_way or words(claim.outline)) and _is_a_division(claim, tree, here):
        tree = t.Div(*t.children(tree))
    offered = offered_as(claim, here)
    if here.answers(tree):
        return replace(as_answer, status=Status.RIGHT)
    if _concludes_from_their_line(claim, tree, here):
        return as_answer
    worked = result_of_the_named(claim.text, tree, here) if words(claim.outline) else None
    if worked and worked.status is Status.RIGHT:
        return worked
    if part := _one_root(claim, tree, here, under_way=under_way) or share_of(claim, here) or one_part(claim, here):
        return part
    if restated := _restates_the_problem(claim, tree, here):
        return restated
    if not t.is_literal(tree) and (calculation := _calculation(claim, tree, here)):
        return calculation
    # A plain number is no answer where letters are wanted, so the 2 and 3 of x^2 + 5x + 6 are on the way. Nor is 4x
    # one where a number is.
    cannot_answer = isinstance(v.content(here.question.key), v.Number if t.variables(tree) else v.Expression)
    if offered is Offered.AS_ANSWER and _is_a_try_at_a_root(tree, here):
        return as_answer
    is_needed = cannot_answer and any(_is_worth(quantity.value, tree) for quantity in here.reading.quantities)
    if is_needed and (found := _value_on_the_way(claim, tree, here)):
        return found
    is_told = len(words(claim.outline)) > _FEW_WORDS or not any(map(str.isdigit, claim.text))
    if (under_way or is_told) and (renamed := _renamed(claim.text, tree, here)):
        return renamed
    if _is_left_unsaid(claim, tree, here):
        return Assessment(claim.text, Status.RIGHT, here.state)
    if _is_part_of_the_key(tree, here) and told_in(claim.outline, here.question.language):
        return Assessment(claim.text, Status.RIGHT, here.state)
    if (under_way or words(claim.outline)) and (conversion := converted(claim, tree, here)):
        return conversion
    if offered is Offered.AS_ANSWER:
        # "I added them and got 337" may tell of a first step.
        is_a_step = under_way or operations_named(claim.outline[: claim.at], here.question.language)
        found = _next_value(claim, _in_dollars(claim.value, here) or tree, here) if is_a_step else None
        return found if found and not can_only_end_it(claim, here) else as_answer
    return left_over(claim, here) or _among_words(claim, tree, offered, here, under_way=under_way)


def _concludes_from_their_line(claim: Amount, tree: t.Node, here: Position) -> bool:
    """ "So he earns 16800" finds nothing new. It puts their last result in the words of the question."""
    said, language = content_words(claim.clause, here.question.language), here.question.language
    is_their_last = t.evaluate(tree) in [*here.state.results][-1:]
    return bool(
        is_their_last and said and said <= wanted_in(here) and Cues(language, "working").starts("joins", claim.outline)
    )


def _calculation(claim: Amount, tree: t.Node, here: Position) -> Assessment | None:
    """Among words it is a plan. By itself it may as well be their answer."""
    if not words(claim.clause):
        return unworked(claim.text, tree, here) or back_to_front(claim.text, tree, here)
    listed = None if mistake_behind(tree, here) else unworked(claim.text, tree, here)
    return listed or calculation_meant(claim.text, tree, here, claim.outline)


def _among_words(
    claim: Amount, tree: t.Node, offered: Offered, here: Position, *, under_way: bool
) -> Assessment | None:
    """A value with more said of it than the question says. It is a step if we can find one that gives it."""
    said, retold = content_words(claim.clause, here.question.language), t.evaluate(tree) in here.givens - {None}
    is_final = offered is not Offered.ON_THE_WAY and not is_only_labelled(claim, here)
    if _is_only_worked_with(claim, tree, here):
        return None if retold else Assessment(claim.text, Status.ASIDE, here.state)
    if not (retold or _speaks_of_another_step(claim, tree, here)) and (found := _value_on_the_way(claim, tree, here)):
        return found
    is_in_its_words = is_final and said & wanted_in(here)
    if not (is_in_its_words or _equates_two(claim, here)) and (found := derived(claim, tree, here)):
        return found
    if retold and (offered is Offered.ON_THE_WAY or len(said) > (0 if under_way else 1)):
        return None
    return Assessment(claim.text, Status.ASIDE, here.state, tree, final=is_final)


def _is_only_worked_with(claim: Amount, tree: t.Node, here: Position) -> bool:
    """The 3 of "times all three numbers" is no result, though a number so small is likely to be some step's."""
    language = here.question.language
    is_reached = Cues(language, "working").ends(("is", "to"), claim.outline[: claim.at])
    before = claim.clause.partition("#")[0]
    return t.evaluate(tree) in MET_BY_CHANCE and not is_reached and bool(operations_named(before, language))


def _restates_the_problem(claim: Amount, tree: t.Node, here: Position) -> Assessment | None:
    """ "It's the same as 72 ÷ 9" is false of 7.2 ÷ 0.09, though one method does begin there."""
    line = one_operation(here.line) if here.line and here.question.bare else None
    is_said = line and Cues(here.question.language, "working").is_all("said_to_be_it", claim.clause)
    is_false = is_said and type(tree) is type(line) and not here.is_key(tree)
    return Assessment(claim.text, Status.WRONG, here.state, t.Equation(line, tree)) if line and is_false else None


def _is_part_of_the_key(tree: t.Node, here: Position) -> bool:
    """The -3n of 23 - 3n, or the a^12 of 16a^12."""
    key = v.content(here.question.key)
    if not (isinstance(key, v.Expression) and t.variables(tree) and t.children(tree)):
        return False
    parts = t.terms(key.tree) if len(t.terms(key.tree)) > 1 else t.factors(key.tree)
    return any(same_tree(part, tree) for part in parts)


def has_several_roots(reading: Interpretation) -> bool:
    return isinstance(reading.line, t.Equation) and isinstance(v.content(reading.question.key), v.Several)


def _is_a_try_at_a_root(tree: t.Node, here: Position) -> bool:
    """After (x - 2)(x - 3) = 0, "-2 and -3" no longer names the pair that factors it."""
    line = here.state.line
    is_factored = isinstance(line, t.Equation) and isinstance(line.left, t.Mul) and t.evaluate(line.right) == 0
    return is_factored and has_several_roots(here.reading) and t.is_literal(tree)


def _is_left_unsaid(claim: Amount, tree: t.Node, here: Position) -> bool:
    """ "A week is 7 days": a number that a calculation needs, and that the problem does not state."""
    language = here.question.language
    said = told_in(claim.clause, language) if words(claim.clause) else frozenset()
    is_a_count = here.state.written and Cues(language, "working").starts("there_are", claim.clause)
    rung = next_step(here.reading, here.state) if said or is_a_count else None
    if rung is None or t.evaluate(tree) in here.givens:
        return False
    facts = [step.fact for step in here.steps if step.fact]
    is_needed = any(tree in t.children(fact.left) for fact in facts) and all(fact.right != tree for fact in facts)
    return is_needed and said <= told_in(f"{here.question.text} {rung.step.question}", language)


def _in_dollars(value: v.Value, here: Position) -> t.Node | None:
    """70 cents, where the problem counts in dollars or pounds."""
    is_in_cents = isinstance(value, v.Number) and value.unit is not None and value.unit.symbol == "cents"
    size = v.rational(value) if is_in_cents and not CURRENCIES.isdisjoint(here.question.text) else None
    return t.number(size / 100, decimal=True) if size else None


def _is_a_division(claim: Amount, tree: t.Node, here: Position) -> bool:
    """45/5, where a whole number is wanted and the problem has no fractions; or where they say that they will do it."""
    if not is_slashed_division(tree):
        return False
    has_fractions = "/" in here.question.text or "/" in here.question.key_text
    is_to_do = Cues(here.question.language, "working").ends("about_to", claim.outline[: claim.at])
    return not has_fractions or (is_to_do and not here.is_key(tree))


def _one_root(claim: Amount, tree: t.Node, here: Position, *, under_way: bool) -> Assessment | None:
    """Part of the answer is right work. While an earlier step is open, it is more likely a reply to that."""
    if isinstance(here.question.key, v.Point) and any(same_tree(tree, line.right) for line in here.state.found):
        return _next_value(claim, tree, here) or Assessment(claim.text, Status.RIGHT, here.state)
    if under_way and (other := _the_other_unknown(tree, here)):
        return Assessment(claim.text, Status.RIGHT, here.state.writing(other), other)
    roots = v.trees_in(here.question.key) if has_several_roots(here.reading) else []
    if here.reading.line is None or not any(same_tree(tree, root) for root in roots):
        return None
    rung = next_step(here.reading, here.state)
    if under_way and rung and not rung.last and not here.state.found:
        return None
    found = t.Equation(t.Var(min(t.variables(here.reading.line))), tree)
    return Assessment(claim.text, Status.RIGHT, here.state.writing(found), found)


def _the_other_unknown(tree: t.Node, here: Position) -> t.Equation | None:
    """Once x = 7 has been found, a bare 3 is the y of a system."""
    found, values = here.state.found, v.trees_in(here.question.key)
    letters = here.question.instructions.letters() - {name for line in found for name in t.variables(line)}
    if len(found) != 1 or len(letters) != 1 or len(values) != _A_PAIR:
        return None
    left = [value for value in values if not same_tree(value, found[0].right)]
    return t.Equation(t.Var(min(letters)), tree) if len(left) == 1 and same_tree(left[0], tree) else None


def _named_quantity(claim: Amount, tree: t.Node, here: Position) -> Assessment | None:
    topic = here.reading.topic
    if topic is None:
        return None
    cues = Cues(here.question.language, topic.words)
    named = [
        quantity
        for quantity in here.reading.quantities
        if any(start <= claim.at < end for start, end in cues.spans(quantity.called, claim.outline))
    ]
    if not named:
        return None
    if not any(_is_worth(quantity.value, tree) for quantity in named):
        # The same words may state the answer ("the total is"), or speak of a part ("each half has 3 numbers").
        is_of_a_part = Cues(here.question.language, "working").within("a_part", claim.clause)
        return None if here.answers(tree) or is_of_a_part else Assessment(claim.text, Status.WRONG, here.state)
    return _value_on_the_way(claim, tree, here)


def _renamed(text: str, tree: t.Node, here: Position) -> Assessment | None:
    """A number of the line written another way: 10/15 for 2/3, 7.50 for 7.5, or 0.35 for 35%."""
    digits = t.unsigned(tree)
    if not (isinstance(digits, t.Frac) or (isinstance(digits, t.Num) and digits.places)):
        return None
    parts = list(filter(t.is_literal, parts_of(here.line)))
    part = next((part for part in parts if same_tree(part, tree)), None)
    if part is None or tree in parts or not here.steps or (here.is_key(tree) and not isinstance(tree, t.Frac)):
        return None
    # Nobody pads a factor or cuts it smaller, so 5.0600 for 5.06 × 100 and 15/6 for 5/2 × 3 are wrong answers.
    is_longer = isinstance(part, t.Num) if isinstance(tree, t.Num) else not alike(tree, t.number(value_of(tree)))
    return None if is_longer and isinstance(here.line, t.Mul) else as_found(text, t.Equation(part, tree), here)


def _next_value(claim: Amount, tree: t.Node, here: Position) -> Assessment | None:
    """A bare value in the midst of working: what a step ahead finds, or what some method meets."""
    text, rung = claim.text, next_step(here.reading, here.state)
    if counted := groups_counted(text, tree, here):
        return counted
    if worked := result_of_the_named(text, tree, here):
        return worked
    ahead = [step.fact for step in here.steps if step.fact and step.id not in here.state.done]
    may_be_chance = t.evaluate(tree) in MET_BY_CHANCE and not (isinstance(claim.value, v.Number) and claim.value.unit)
    if rung and not isinstance(rung.draft.answer, Term) and may_be_chance and not _counts_another(claim, rung, here):
        ahead = [fact for fact in ahead if fact == rung.draft.fact]
    is_it = same_tree if isinstance(tree, t.Frac) else alike  # A step may have simplified what they have not.
    facts = [fact for fact in ahead if is_it(fact.right, tree) and not here.is_key(tree)]
    facts = [fact for fact in facts if fact.left != tree or t.evaluate(tree) not in here.givens]
    # The 4 of "4 × 6 = 24" may be said after the 24.
    latest = [line for line in here.state.written[-1:] if isinstance(line, t.Equation) and not t.variables(line)]
    if not facts and t.evaluate(tree) not in here.givens and any(tree in t.children(line.left) for line in latest):
        return Assessment(text, Status.RIGHT, here.state)
    if facts:
        return as_found(text, facts[0], here)
    is_new = t.evaluate(tree) not in {*here.givens, *MET_BY_CHANCE}
    if not is_new or here.is_key(tree) or mistake_behind(tree, here):
        return None
    if rung is None:
        return derived(claim, tree, here)
    if not rung.last and _answers_step(tree, rung.draft.answer):
        return Assessment(text, Status.RIGHT, here.state.after(rung.draft))
    if not any(alike(line.right, tree) for line in latest) and _is_one_of_a_run(tree, here):
        return Assessment(text, Status.RIGHT, here.state)
    # The 17 that is made by bringing down the 7, before it is divided.
    state = here.state
    for near in islice(steps_from(here.reading, state), 0 if any(alike(line.right, tree) for line in latest) else 2):
        if any(field in (tree, t.evaluate(tree)) for field in near.draft.question.fields.values()):
            return Assessment(text, Status.RIGHT, state)
        state = state.after(near.draft)
    return None


def _counts_another(claim: Amount, rung: Rung, here: Position) -> bool:
    """ "9 posts", when we have asked about gaps."""
    language = here.question.language
    said = told_in(claim.clause, language) & told_in(here.question.text, language)
    return bool(said - told_in(rung.step.question, language))


def _is_one_of_a_run(tree: t.Node, here: Position) -> bool:
    """400, after 100 and 200: a method with many values on its way is being followed one value at a time."""
    values = [quantity.value for quantity in here.reading.quantities if not quantity.called]
    is_a_wrong_answer = cause_of(v.Number(tree), as_posed(here.reading), here.question)
    return len(values) > _A_PAIR and any(_is_worth(value, tree) for value in values) and not is_a_wrong_answer


def _value_on_the_way(claim: Amount, tree: t.Node, here: Position) -> Assessment | None:
    if not t.is_literal(tree) and t.evaluate(tree) is not None and not isinstance(tree, t.Pow | t.Root):
        return None  # 5 - 2 is no part of a problem for having the value of some step.
    worked = (part for part in parts_of(here.line) if not t.is_literal(part) and not here.is_key(part))
    facts = [*here.facts_on_the_way(), *(t.Equation(part, tree) for part in worked if same_tree(part, tree))]
    if claim.clause.count("#") > _A_PAIR and t.evaluate(tree) in MET_BY_CHANCE and not t.variables(here.line or tree):
        return None  # Among the digits of "6 9 9 15" or "the 9 makes the 4 a 5", one is sure to be some step's result.
    if fact := next((fact for fact in facts if _is_worth(fact.right, tree)), None):
        # The -15 of x^2 + 2x - 15 is only read off, so it does not show that they have the pair which makes it.
        is_read_off = here.line and t.variables(here.line) and t.unsigned(tree) in t.walk(here.line)
        return Assessment(claim.text, Status.RIGHT, here.state) if is_read_off else as_found(claim.text, fact, here)
    step = next((step for step in here.steps[:-1] if _answers_step(tree, step.answer)), None)
    language = here.question.language
    if Cues(language, "working").within("once_more", claim.clause):
        return None  # "It loses another 1200" takes a true value for that of the next time too.
    speaks_of_it = step and content_words(claim.text, language) & content_words(step.question.say(language), language)
    is_met = any(_is_worth(quantity.value, tree) for quantity in here.reading.quantities)
    if speaks_of_it or (is_met and not _equates_two(claim, here)):
        state = replace(here.state, done=(*here.state.done, step.id)) if step else here.state
        return Assessment(claim.text, Status.RIGHT, state)
    return None


def _equates_two(claim: Amount, here: Position) -> bool:
    """ "6 people is 1800" has a product that one method meets, and says something false of it."""
    return Cues(here.question.language, "working").within("equating", claim.clause)


def _speaks_of_another_step(claim: Amount, tree: t.Node, here: Position) -> bool:
    """The 3 of "the remainder is 3" is the quotient: a small number, under the word for some other step."""
    language = here.question.language
    said = told_in(Cues(language, "working").without("interim", claim.clause), language)
    if len(said) != 1 or t.evaluate(tree) not in MET_BY_CHANCE:
        return False
    spoken_of = [step for step in here.steps if said & told_in(last_question(step.question.say(language)), language)]
    return bool(spoken_of) and not any(_answers_step(tree, step.answer) for step in spoken_of)


def _time_on_the_way(claim: Amount, time: v.Clock, here: Position) -> Assessment | None:
    """A time that a step finds, or a full hour that is said to be reached."""
    times = (step for step in here.steps[:-1] if isinstance(step.answer, v.Clock) and same_value(step.answer, time))
    if step := next(times, None):
        return Assessment(claim.text, Status.RIGHT, here.past(step))
    return Assessment(claim.text, Status.ASIDE, here.state) if claim.clause.count("#") > 1 and not time.minute else None


def _answers_step(tree: t.Node, answer: object) -> bool:
    if isinstance(answer, v.Several):
        return any(same_tree(item, tree) for item in v.trees_in(answer))
    return (isinstance(answer, t.Node) and same_tree(answer, tree)) or answer == t.evaluate(tree)


def _is_worth(quantity: t.Node, said: t.Node) -> bool:
    """85% may be said as 85."""
    return same_tree(quantity, said) or (
        isinstance(quantity, t.Percent) and same_tree(result_of(quantity.operand), said)
    )
