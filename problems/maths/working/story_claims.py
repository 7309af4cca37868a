"""What a student says of a story that is no bare line of arithmetic: "multiply", "Carla has 33", "3 bags x 12 = 36"."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, permutations

from problems.language.cues import Cues, sentences, words
from problems.language.phrases import NUMERAL, plain
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.parsing.units import CURRENCIES
from problems.maths.stories.pieces import is_piece
from problems.maths.stories.plan import Link, Plan, Stage
from problems.maths.stories.quantities import Moment, Role
from problems.maths.stories.sources import likeliest_calculation, story_in
from problems.maths.stories.written_sums import written_sums
from problems.maths.working import terms
from problems.maths.working.claim_reader import MOST_CLAIMS
from problems.maths.working.claims import PLAN, Claim, Equality, Move
from problems.maths.working.drafts import Term, shown
from problems.maths.working.interpretation import Interpretation
from problems.maths.working.mistakes.diagnosis import as_posed, cause_of
from problems.maths.working.position import Assessment, Position
from problems.maths.working.rewriting import alike, parts_of
from problems.maths.working.setting_up import OPERATIONS
from problems.maths.working.state import State
from problems.maths.working.stepping import steps_from
from problems.maths.working.topic import Status

_FEW_WORDS = 8
_WAYS = (t.Add, t.Sub, t.Mul, t.Div)


def with_labeled_sums(claims: tuple[Claim, ...], message: str, reading: Interpretation) -> tuple[Claim, ...]:
    """A true sum with words in it, such as "Cost = $60 / 2 pairs = $30", takes the place of what was made of its parts.

    One that comes out false may have been misread, and is left as it was.
    """
    if "=" not in message or not words(message):
        return claims
    if len(claims) >= MOST_CLAIMS or not (reading.story or (not reading.steps and story_in(reading.question))):
        return claims
    placed = list(_placed(claims, message))
    for sentence in sentences(message):
        opens = message.find(sentence)
        for each in written_sums(sentence, reading.question.language) if "=" in sentence else ():
            start, close, text = opens + each.start, opens + each.close, sentence[each.start : each.close]
            met = [(at, claim) for at, claim in placed if at < close and start < at + len(claim.text)]
            is_true = "=" in text and t.evaluate(each.calculation) == t.evaluate(each.result)
            if is_true and all(_misreads(claim, text) for _, claim in met):
                whole = Equality(text, v.Number(each.calculation), v.Number(each.result), "=", sentence)
                placed = [*(other for other in placed if other not in met), (start, whole)]
    return tuple(claim for _, claim in sorted(placed, key=lambda each: each[0]))


def _placed(claims: tuple[Claim, ...], message: str) -> Iterator[tuple[int, Claim]]:
    at = 0
    for claim in claims:
        at = max(at, message.find(claim.text, at))
        yield at, claim


def _misreads(claim: Claim, written: str) -> bool:
    """Whether it is only a part of the sum, or takes a label for maths: the dash of a list, or "5 quarters"."""
    if not isinstance(claim, Equality):
        return True
    left, right = claim.left, claim.right
    if claim.text.count("=") > 1 or written.count("=") > 1 or not isinstance(left, v.Number) or left.unit:
        return False
    return v.rational(right) not in (None, v.rational(left)) and bool(words(claim.text.replace(" x ", " ")))


def operation_chosen(message: str, here: Position) -> Assessment | None:
    """An operation with no result, in reply to a step that asks for a quantity."""
    stage, language = stage_due(here), here.question.language
    if stage is None or stage.link is Link.UNNAMED or len(words(message)) > _FEW_WORDS:
        return None
    numbers = NUMERAL.findall(message)
    if len(numbers) > 1 or not set(numbers) <= {shown(part.number) for part in stage.parts}:
        return None
    cues, text = Cues(language, "steps"), terms.plain(message)
    said = [term for term in OPERATIONS.values() if terms.spot(terms.words_for(term, language), text)]
    if len(said) != 1 or cues.within(("denials", "asking"), text):
        return None
    if said[0] is OPERATIONS[type(stage.calculation)]:
        asking = (step.id for step in here.steps if step.answer is said[0] and step.id not in here.state.done)
        return Assessment(
            message, Status.RIGHT, replace(here.state, done=(*here.state.done, *asking)), move=Move(said[0])
        )
    # Adding again and again is a way to multiply, and taking away again and again a way to divide.
    is_longhand = (said[0], type(stage.calculation)) in ((Term.ADD, t.Mul), (Term.SUBTRACT, t.Div))
    is_due_later = (
        any(OPERATIONS.get(type(each.calculation)) is said[0] for each in here.reading.story.stages)
        if here.reading.story
        else False
    )
    # "Add a quarter back on" has an amount of its own, and mends a method that we have not followed.
    is_its_inverse = said[0] is Term.MULTIPLY and Cues(language, "working").within("flipping", message)
    taken = [term for term in t.terms(whole_of(here) or stage.calculation) if isinstance(term, t.Neg)]
    is_longhand = is_longhand or (said[0] is Term.ADD and len(taken) > 1)  # What is taken away can be added up first.
    is_unsure = is_longhand or is_due_later or is_its_inverse or (not numbers and stretches(message, language))
    if is_unsure:
        return None
    way = next(way for way, term in OPERATIONS.items() if term is said[0])
    results = (t.evaluate(way(*pair)) for pair in permutations(t.children(stage.calculation)))
    causes = (cause_of(v.Number(t.number(size)), as_posed(here.reading), here.question) for size in results if size)
    of_its_arithmetic = here.reading.topic.mistakes if here.reading.topic else ()
    cause = next((each for each in causes if each and each.shows_a_method and each.code not in of_its_arithmetic), None)
    return Assessment(message, Status.WRONG, here.state, diagnosis=cause, move=PLAN)


def stage_spoken_of(clause: str, here: Position) -> Stage | None:
    """The one that "Carla has #" or "she has # to start with" can only mean."""
    plan, cues = here.reading.story, Cues(here.question.language, "stories")
    if plan is None or clause.count("#") != 1:
        return None
    said = {plain(word) for word in words(clause)}
    if not cues.within("comparing", clause):
        owned = [stage for stage in plan.stages[:-1] if stage.owner and plain(stage.owner) in said]
        if len(owned) == 1 and cues.within("has", clause):
            return owned[0]
    first, *later = plan.stages
    is_changed = len(later) == 1 and later[0].link is Link.CHANGE and later[0].parts[0].number == first.found.number
    return first if is_changed and first.link is Link.GROUPS and cues.within("start", clause) else None


def is_another_way(fact: t.Equation, here: Position) -> bool:
    """Whether a true calculation finds something that the story needs, in an order that is not ours."""
    plan, whole = here.reading.story, whole_of(here)
    fills_groups = plan is not None and _fills_groups(fact.left, plan)
    is_upside_down = isinstance(whole, t.Div) and t.children(whole) == t.children(fact.left)[::-1]
    if is_upside_down and isinstance(fact.left, t.Div | t.Frac):
        return False
    if plan and (_takes_it_of_the_start(fact.left, here) or _groups_too_many(fact.left, plan)):
        return False
    if fills_groups or whole is None or not is_piece(fact.left, whole, _in_hand(here)):
        return fills_groups
    # An increase of 10 from 40 to 50 could be reached by way of 10/50, but whoever finds that has the wrong whole.
    mistake = None if plan else cause_of(v.Number(fact.right), as_posed(here.reading), here.question)
    return mistake is None or mistake.stops_short


def _in_hand(here: Position) -> dict[Fraction, t.Node]:
    """Their results, and what a first step finds, which they may have done in their head."""
    first = (step.fact for step in here.reading.steps[:1] if step.fact and not t.is_literal(step.fact.left))
    return {size: fact.left for fact in first if (size := t.evaluate(fact.right))} | here.state.results


def _takes_it_of_the_start(calculation: t.Node, here: Position) -> bool:
    """A third of the rest is no third of what there was at first, though the whole could be worked in that order."""
    story = story_in(here.question)
    told = story.quantities if story and isinstance(calculation, t.Mul) else ()
    shares = {each.number for each in told if each.role is Role.SHARE and each.moment is Moment.END}
    amounts = {each.number for each in told if each.role is Role.AMOUNT and each.moment is not Moment.END}
    return all(not numbers.isdisjoint(t.children(calculation)) for numbers in (shares, amounts))


def one_part_of_the_whole(share: t.Node | None, amount: t.Node, here: Position) -> t.Equation | None:
    """What "one fifth is 12" claims, where 24 is two fifths of a whole still to be found. The `share` may be unsaid."""
    stages = here.reading.story.stages if here.reading.story else ()
    match [tuple(part.number for part in stage.parts) for stage in stages if stage.link is Link.WHOLE]:
        case [(known, t.Frac(t.Num(parts) as top, t.Num(bottom)))] if parts > 1:
            return t.Equation(t.Div(known, top), amount) if share is None or t.evaluate(share) == 1 / bottom else None
    return None


def whole_of(here: Position) -> t.Node | None:
    """A problem in words as one calculation."""
    if here.reading.story:
        return here.reading.story.whole
    return None if here.question.bare else _steps_joined(here.reading) or likeliest_calculation(here.question)


@lru_cache(maxsize=256)
def _steps_joined(reading: Interpretation) -> t.Node | None:
    """The last step's calculation, with each earlier result put back as the calculation that gave it."""
    found, whole = dict[t.Node, t.Node](), None
    for rung in steps_from(reading, State()):
        fact = rung.draft.fact
        whole = None if fact is None or t.variables(fact) else fact.left
        if fact and isinstance(whole, t.Add | t.Sub | t.Mul | t.Div):
            found[fact.right] = whole = _put_back(whole, found)
    return whole


def _put_back(calculation: t.Node, found: dict[t.Node, t.Node]) -> t.Node:
    if not isinstance(calculation, t.Binary) or t.is_literal(calculation):
        return found.pop(calculation, calculation)
    return replace(calculation, left=_put_back(calculation.left, found), right=_put_back(calculation.right, found))


def _fills_groups(calculation: t.Node, plan: Plan) -> bool:
    """14 × 12, or 10 × 12 for a start, where 175 is put into groups of 12 with some left over."""
    division = plan.stages[-1].calculation
    if not (plan.ending and isinstance(division, t.Div) and isinstance(calculation, t.Mul)):
        return False
    whole, size, used = (t.evaluate(each) or Fraction(0) for each in (*t.children(division), calculation))
    is_a_chunk = size and used < whole and used / size % 10 == 0
    return division.right in t.children(calculation) and bool(is_a_chunk or abs(whole - used) < size)


def _groups_too_many(calculation: t.Node, plan: Plan) -> bool:
    """450 ÷ 30 is a piece of (450 - 80) ÷ 30, but groups with some left over cannot be taken from one another."""
    division = plan.stages[-1].calculation
    if not (plan.ending and isinstance(division, t.Div) and isinstance(calculation, t.Div | t.Frac)):
        return False
    theirs, ours = (t.evaluate(each) or 0 for each in (calculation, division))
    return alike(calculation.right, division.right) and theirs > ours


def skips_the_grouping(fact: t.Equation, here: Position) -> bool:
    """156 cookies times $2 a bag is no amount of anything, though 156 ÷ 6 × 2 could be worked in that order."""
    plan = here.reading.story
    if plan is None or not isinstance(fact.left, t.Mul):
        return False
    return any(
        alike(fact.left, t.Mul(grouping.parts[0].number, pricing.parts[1].number))
        for grouping, pricing in pairwise(plan.stages)
        if (grouping.link, pricing.link) == (Link.GROUPING, Link.GROUPS)
        and pricing.parts[0].number == grouping.found.number
        and pricing.parts[1].things in CURRENCIES
    )


def last_line_after(fact: t.Equation, here: Position) -> t.Node | None:
    """What ends their own way: 14.60 + 2.40 after 58.40 ÷ 4 and 9.60 ÷ 4, or 1260 - 36 × 22 after 36 × 35."""
    plan, new = here.reading.story, fact.right
    if plan is None or plan.ending or any(alike(stage.found.number, new) for stage in plan.stages):
        return None
    found = here.state.writing(fact).results
    earlier = [line.right for line in here.state.written if isinstance(line, t.Equation) and t.children(line.left)]
    others = dict.fromkeys([*earlier, *filter(t.is_literal, parts_of(plan.whole))])
    twins = (way(*pair) for way in (t.Mul, t.Div) for pair in permutations(others, 2) if type(fact.left) is way)
    lines = (way(*pair) for other in (*others, *twins) for way in _WAYS for pair in ((other, new), (new, other)))
    reaching = (line for line in lines if t.evaluate(line) == t.evaluate(plan.whole))
    return next((line for line in reaching if is_piece(line, plan.whole, found)), None)


def past_the_division(division: t.Node, here: Position) -> State | None:
    """Where a student stands who has divided with a remainder, and has still to say what the story makes of it."""
    plan = here.reading.story
    if plan is None or plan.ending is None or t.evaluate(division) != t.evaluate(plan.whole):
        return None
    return replace(here.state, done=tuple(step.id for step in here.reading.steps[:-1]))


def past_the_choice(here: Position) -> State:
    """A slip in subtracting shows that they chose to subtract, so they are not asked which operation it takes."""
    choosing = (
        step.id for step in here.steps[:-1] if step.rule == "story_operation" and step.id not in here.state.done
    )
    return replace(here.state, done=(*here.state.done, *choosing))


def groups_counted(text: str, number: t.Node, here: Position) -> Assessment | None:
    """Asked which operation a story with a remainder needs, they give the number of full groups."""
    plan = here.reading.story
    due = [step for step in here.steps[:-1] if step.id not in here.state.done] if plan and plan.ending else []
    if len(due) < 2 or due[0].answer is not Term.DIVIDE or due[1].answer != t.evaluate(number):
        return None
    return Assessment(text, Status.RIGHT, here.past(due[1]))


def stage_due(here: Position) -> Stage | None:
    if (plan := here.reading.story) is None:
        return None
    fact = next((rung.draft.fact for rung in steps_from(here.reading, here.state) if rung.draft.fact), None)
    return next((stage for stage in plan.stages if stage.calculation == fact.left), None) if fact else None
