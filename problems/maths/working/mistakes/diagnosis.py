"""Run the rules on a problem, match a student's answer to one, and put it into words."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, lru_cache

from problems.language.cues import Cues
from problems.language.pack import Language
from problems.maths.checking.compare import same_tree, same_value
from problems.maths.checking.leaks import leaks
from problems.maths.checking.question import Question
from problems.maths.checking.solve import solve
from problems.maths.core import tree as t
from problems.maths.core.polynomial import from_polynomial, polynomial
from problems.maths.core.values import Expression, Number, Relation, Several, Value, content, rational
from problems.maths.core.write import write
from problems.maths.working.drafts import Term, spoken
from problems.maths.working.interpretation import Interpretation
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import RULES, Mistake
from problems.maths.working.mistakes.wording import CONCLUSIONS, PLAIN_PROBE, Wording
from problems.maths.working.registry import tasks_for, topics
from problems.maths.working.secrecy import gives_away
from problems.maths.working.statement import with_its_capitals
from problems.maths.working.storing import Tree
from problems.maths.working.terms import words_for

# The commonest errors. They are tried first, and are named even when the answer is only a little out.
CORE = (
    "comparison_reversed",
    "leftover_misread",
    "stopped_part_way",
    "gaps_taken_for_things",
    "ring_taken_for_a_row",
    "cuts_taken_for_pieces",
    "start_counted_as_a_step",
    "end_of_a_run_miscounted",
    "own_place_miscounted",
    "double_negative",
    "added_sizes_kept_sign",
    "ignored_sign",
    "smaller_from_larger",
    "dropped_carry",
    "added_across",
    "numerators_not_scaled",
    "kept_denominator",
    "whole_times_both",
    "divided_without_flipping",
    "flipped_wrong_fraction",
    "decimals_misaligned",
    "left_to_right",
    "ignored_brackets",
    "power_as_product",
    "same_operation_not_inverse",
    "partial_distribution",
    "combined_unlike_terms",
    "stopped_early",
    "sign_of_result",
    "decimal_point_misplaced",
    "swapped_operation",
)

# A whole number this near the key, and within the 20% rule, is more likely a miscount than a rare misconception.
_MISCOUNT = 2
# "Are they alike?" is answered by "different", and "does it change?" by "it stays".
_OTHER_WAYS_TO_SAY_NO = {"alike": "different", "changing": "unchanged"}


@dataclass(frozen=True)
class Cause:
    """Enough to find a diagnosis again, in any language: the `nth` way in which a rule goes wrong on a `line`."""

    code: str
    nth: int = 0
    line: Tree | None = None  # None for the problem as it was posed.
    seen: bool = True


@dataclass(frozen=True)
class Diagnosis:
    """`name` and `description` are for the teacher. The child is told `observation`, then asked `probe`.

    `expected` is the probe's answer where it has a short one, and `accepts` other ways to say it.
    """

    code: str
    name: str
    description: str
    probe: str
    observation: str
    expected: str | None = None
    accepts: tuple[str, ...] = ()
    cause: Cause | None = field(default=None, compare=False)
    conclusion: str = ""  # Said once the probe is answered.

    @property
    def fits_any_step(self) -> bool:
        return self.code in wordings() and wordings()[self.code].fits_any_step

    @property
    def begins_truly(self) -> bool:
        return self.code in wordings() and wordings()[self.code].begins_truly

    @property
    def shows_a_method(self) -> bool:
        """Whether it is a wrong way of working, which true arithmetic can follow, and no slip in the working."""
        return self.code in wordings() and not (self.stops_short or wordings()[self.code].is_a_slip)

    @property
    def stops_short(self) -> bool:
        """Whether the wrong answer is a true value on the way."""
        return self.code in wordings() and wordings()[self.code].stops_short


@dataclass(frozen=True)
class Prediction:
    diagnosis: Diagnosis
    answer: str


@dataclass(frozen=True)
class _Outcome:
    cause: Cause
    value: Value
    mistake: Mistake


@cache
def wordings() -> dict[str, Wording]:
    """Every misconception, in the order in which they are tried."""
    by_topic = {code: wording for topic in topics() for code, wording in topic.mistakes.items()}
    return {code: by_topic[code] for code in (*CORE, *by_topic)}


def name_of(code: str) -> str:
    """The English name of a misconception, as a msgid. A code that is not ours is its own name."""
    return wordings()[code].name if code in wordings() else code


def as_posed(reading: Interpretation) -> Problem:
    question, task = reading.question, reading.task
    key = content(question.computed if question.key_disputed else question.key)
    kind, parts = (task.kind.name, task.parts) if task else ("", ())
    line = reading.line or (t.ungroup(question.task) if question.task else None)
    if reading.story and (len(reading.story.stages) > 1 or reading.story.ending):
        line = None  # The student never saw that line, so did not misread its parentheses.
    # The student never saw the line of a shape or a data set, so a slip in reading it is the less likely cause.
    own = tuple(reading.topic.mistakes) if reading.topic and reading.topic.lines_are_ours else ()
    own += ("story_wrong_operation", "reversed_order") * bool(reading.story and line)
    return Problem(line, key, kind, parts, bare=question.bare, likeliest=own + _likeliest(line), story=reading.story)


def as_line(line: t.Node, *, seen: bool = True) -> Problem:
    """A line that is not `seen` is the calculation behind a step that asked only for a quantity."""
    likeliest = _likeliest(line) if seen else ("swapped_operation",)
    kind, parts = next(((task.kind.name, task.parts) for _, task in tasks_for(line)), ("", ()))
    return Problem(t.ungroup(line), solve(line), kind, parts, bare=seen, likeliest=likeliest, posed=False)


def _likeliest(line: t.Node | None) -> tuple[str, ...]:
    """One who gets x ≤ 5 from -3x ≤ -15 has the number right, so has dropped no minus sign."""
    return ("sign_not_flipped",) if isinstance(line, t.Inequality) else ()


def cause_of(said: Value, problem: Problem, question: Question) -> Diagnosis | None:
    """The first misconception that takes `problem` to the wrong value `said`, if any does."""
    miscount = _barely_out(said, problem.key)
    for outcome in _outcomes(problem):
        is_it = (outcome.cause.code in CORE or not miscount) and _is_answer(said, outcome.value)
        if is_it and not (wordings()[outcome.cause.code].as_written and _has_other_numbers(said, outcome.value)):
            return _diagnosis(outcome, question)
    return None


def cause_of_line(line: t.Node, problem: Problem, question: Question) -> Diagnosis | None:
    """Two slips may lead to one wrong solution, so a common one that gives this very line comes first."""
    outcomes = (each for code in CORE for each in _outcomes_of(code, problem) if isinstance(line, t.Equation))
    for outcome in outcomes:
        if isinstance(wrong := outcome.mistake.result, t.Equation) and all(
            map(same_tree, t.children(wrong), t.children(line))
        ):
            return _diagnosis(outcome, question)
    said = solve(line) or (Relation(line) if isinstance(line, t.Equation) else None)
    return cause_of(said, problem, question) if said else None


def made_by_way_of(calculation: t.Node, problem: Problem, question: Question) -> Diagnosis | None:
    """The first misconception that works `calculation` out on its way, where the problem itself has no such part."""
    size, its_own = t.evaluate(calculation), {t.evaluate(part) for part in _every_part(problem.task)}
    is_of_its_numbers = {t.evaluate(part) for part in t.children(calculation)} <= its_own
    for outcome in _outcomes(problem) if size not in its_own else ():
        parts = (part for part in _every_part(outcome.mistake.result) if t.evaluate(part) == size)
        is_on_it = any(is_of_its_numbers if t.is_literal(part) else _works_alike(part, calculation) for part in parts)
        if is_on_it and (diagnosis := _diagnosis(outcome, question)).shows_a_method:
            return diagnosis
    return None


def _every_part(line: t.Node | Value | None) -> Iterator[t.Node]:
    return t.walk(line) if isinstance(line, t.Node) else iter(())


def _works_alike(part: t.Node, calculation: t.Node) -> bool:
    """(3 × 5)^2 is worked as 15 × 15."""
    ours, theirs = ({t.evaluate(side) for side in t.children(t.ungroup(each))} for each in (part, calculation))
    return theirs <= ours


def predictions(problem: Problem, question: Question) -> list[Prediction]:
    """The distinct wrong answers that the rules give, likeliest first."""
    return [Prediction(_diagnosis(outcome, question), write(outcome.value)) for outcome in _outcomes(problem)]


def named(code: str, problem: Problem, question: Question) -> Diagnosis | None:
    """This misconception, if it would go wrong on `problem`."""
    outcome = next(_outcomes_of(code, problem), None) if code in wordings() else None
    return _diagnosis(outcome, question) if outcome else None


def recalled(cause: Cause, reading: Interpretation) -> Diagnosis | None:
    problem = as_line(cause.line, seen=cause.seen) if cause.line else as_posed(reading)
    outcomes = _outcomes_of(cause.code, problem) if cause.code in wordings() else ()
    return next((_diagnosis(each, reading.question) for each in outcomes if each.cause.nth == cause.nth), None)


@lru_cache(maxsize=512)
def _outcomes(problem: Problem) -> tuple[_Outcome, ...]:
    found: list[_Outcome] = []
    for code in dict.fromkeys((*problem.likeliest, *wordings())):
        for outcome in _outcomes_of(code, problem):
            if not any(_same(outcome.value, other.value) for other in found):
                found.append(outcome)
    return tuple(found)


def _outcomes_of(code: str, problem: Problem) -> Iterator[_Outcome]:
    if problem.key is None:
        return
    with suppress(ArithmeticError):
        for nth, mistake in enumerate(RULES[code](problem)):
            value = _finished(mistake.result, problem)
            if value and not _same(value, problem.key) and not _changes_nothing(code, value, problem):
                yield _Outcome(
                    Cause(code, nth, None if problem.posed else problem.task, problem.posed or problem.bare),
                    value,
                    mistake,
                )


def _changes_nothing(code: str, value: Value, problem: Problem) -> bool:
    """Where the key is rounded, a rule that makes no difference to the calculation still misses the key."""
    exact = t.evaluate(problem.task) if problem.task and code in CORE else None
    return exact is not None and exact == rational(value)


def _finished(result: t.Node | Value, problem: Problem) -> Value | None:
    """The answer reached by carrying on from `result` with no further mistake."""
    if isinstance(result, Value):
        return result
    key = problem.key
    if not isinstance(key, Number):
        if isinstance(result, t.Inequality):
            return solve(result)
        if isinstance(result, t.Equation):
            return Relation(result) if isinstance(key, Relation) else None
        expanded = polynomial(result)
        tree = result if expanded is None else from_polynomial(expanded)
        return (Expression(tree) if t.variables(tree) else Number(tree)) if isinstance(key, Expression) else None
    size = rational(solve(result)) if isinstance(result, t.Equation) else t.evaluate(result)
    if size is None:
        return None
    return replace(key, tree=result if t.is_literal(result) else _written(size, problem))


def _written(size: Fraction, problem: Problem) -> t.Node:
    """`size` as a decimal, unless the problem is one of fractions."""
    trees = [tree for tree in (problem.key_tree, problem.task) if tree]
    in_fractions = any(isinstance(part, t.Frac | t.Mixed) for tree in trees for part in t.walk(tree))
    return t.number(size, decimal=not in_fractions)


def _same(a: Value, b: Value) -> bool:
    """Rules make lists only for problems about order, so here a list's order counts."""
    if isinstance(a, Several) and isinstance(b, Several):
        return len(a.items) == len(b.items) and all(map(same_value, a.items, b.items))
    return same_value(a, b)


def _is_answer(said: Value, predicted: Value) -> bool:
    if _same(said, predicted):
        return True
    size, exact = rational(said), rational(predicted)
    if size is None or exact is None or not isinstance(said, Number):
        return False
    if isinstance(said.tree, t.Percent):
        size, said = 100 * size, Number(said.tree.operand)
    # A result that runs on is usually rounded or cut short.
    digits = t.unsigned(said.tree)
    places = digits.places if isinstance(digits, t.Num) else 0
    return size == exact or (places >= 2 and t.decimal_places(exact) is None and abs(size - exact) * 10**places < 1)


def _has_other_numbers(said: Value, predicted: Value) -> bool:
    size = rational(said)
    return size is not None and write(said) not in (write(predicted), write(size))


def _barely_out(said: Value, key: Value | None) -> bool:
    size, wanted = rational(said), rational(key)
    if size is None or wanted is None:
        return False
    return size.denominator == wanted.denominator == 1 and abs(size - wanted) <= min(
        Fraction(_MISCOUNT), abs(wanted) / 5
    )


def _diagnosis(outcome: _Outcome, question: Question) -> Diagnosis:
    language, cause = question.language, outcome.cause
    wording = wordings()[cause.code]
    template = wording.variants.get(outcome.mistake.variant, wording.probe)
    written = {name: write(part) for name, part in outcome.mistake.fields.items()}
    fields = {name: spoken(with_its_capitals(each, question), language) for name, each in written.items()}
    probe = language.say(template, **fields)
    answers = _answers(outcome.mistake, language)
    for asking, saying in _OTHER_WAYS_TO_SAY_NO.items() if answers[:1] == words_for(Term.NO, language)[:1] else ():
        if Cues(language, "misconceptions").within(asking, probe):
            answers += language.lexicon("misconceptions")["answers"][saying]
    # A number may stand in a probe by chance. The x ≥ 81 that they were asked to write may not.
    if (leaks if isinstance(content(question.key), Number) else gives_away)(probe, question):
        probe, answers = language.say(PLAIN_PROBE), []
    elif answers and leaks(answers[0], question):
        # Whoever asked for the key and then stated it as a step's answer would give it away.
        answers = []
    name, description, observation = wording.name, wording.description, language.gettext(wording.observation)
    expected = answers[0] if answers else None
    shown = wording.rule if wording.shows_its_rule else CONCLUSIONS.get(template)
    conclusion = language.say(shown, **fields) if answers and shown else ""
    accepts = tuple(answers[1:])
    return Diagnosis(cause.code, name, description, probe, observation, expected, accepts, cause, conclusion)


def _answers(mistake: Mistake, language: Language) -> list[str]:
    answers: list[str] = []
    for reply in mistake.replies:
        if isinstance(reply, str):
            answers += language.lexicon("misconceptions")["answers"].get(reply) or words_for(reply, language)
        else:
            answers.append(language.decimals(write(reply)))
    return answers
