"""Checking a line with letters. It is true if the problem's solutions satisfy it, however it was reached."""

from dataclasses import replace
from fractions import Fraction
from functools import partial, reduce
from itertools import permutations

from problems.language.pack import gettext_noop as _
from problems.maths.checking.compare import same_tree, same_value
from problems.maths.checking.judge import judge
from problems.maths.checking.question import Question
from problems.maths.checking.solve import solve
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.working.arithmetic import agree, equality, fits_the_sign
from problems.maths.working.claims import Equality
from problems.maths.working.consequences import holds, own_solution
from problems.maths.working.drafts import Line, Term, shown
from problems.maths.working.mistakes.diagnosis import as_line, cause_of, cause_of_line
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.position import Assessment, Position
from problems.maths.working.repairing import what_to_change
from problems.maths.working.rewriting import alike, parts_of
from problems.maths.working.state import State
from problems.maths.working.statement import statement_of
from problems.maths.working.stepping import next_step, route_from, steps_from
from problems.maths.working.topic import Status
from problems.maths.working.uses import MET_BY_CHANCE

_MOST_UNKNOWNS = 3  # Among more quantities than this, some pair would fit by chance.


def with_letters(claim: Equality, left: t.Node, right: t.Node, here: Position) -> Assessment | None:
    """None for a value that the problem itself gives."""
    given = _given_values(here.question)
    if t.variables(left) | t.variables(right) <= given.keys():
        if isinstance(left, t.Var) or claim.sign != "=":
            return None
        return equality(claim.text, t.Equation(*(with_values(given, side) for side in (left, right))), here)
    if isinstance(here.reading.line, t.Equation):
        left, right = (t.substitute(side, given) for side in (left, right))
    left = _as_meant(left, right)
    if claim.sign == "=" and (named := _by_its_letter(claim.text, left, right, here)):
        return named
    line: t.Binary = t.Equation(left, right) if claim.sign == "=" else t.Inequality(left, right, claim.sign)
    if isinstance(line, t.Equation) and _rewrites_a_part(line, here):
        return equality(claim.text, line, here)
    ours = _in_our_letter(line, here)
    checked = _as_a_line(claim, ours, here)
    if ours == line or checked.status is not Status.RIGHT or checked.remark:
        return checked
    letters = {"theirs": t.Var(min(t.variables(line))), "ours": t.Var(min(t.variables(ours)))}
    said = (
        _("Yes, {line}."),
        *[_("I write {ours} for your {theirs}, but any letter will do.")] * (not here.state.has_letters),
    )
    return replace(checked, remark=Line(said, {"line": line, **letters}))


def _as_a_line(claim: Equality, line: t.Binary, here: Position) -> Assessment:
    final = _states_answer(line, here) or _states_every_part(claim, line, here)
    is_true = holds(line, here)
    if is_true is None:
        return _in_their_own_letter(claim.text, line, here, final=final)
    if not (is_true and final) and (first := _for_another_amount(line, here)):
        if first is line:
            return Assessment(claim.text, Status.RIGHT, here.state.writing(line), line)
        return _unlike_their_last(claim.text, line, solve(line), here, final=final)
    if not is_true:
        if miscalculated := _in_carrying_out(claim.text, line, here):
            return replace(miscalculated, final=final)
        diagnosis = cause_of_line(line, _problem_behind(line, here), here.question)
        return Assessment(claim.text, Status.WRONG, here.state, line, final=final, diagnosis=diagnosis)
    state = here.state.writing(_letter_first(line))
    if final:
        return Assessment(claim.text, Status.RIGHT, state, line, final=True)
    if isinstance(here.reading.line, t.Inequality) and isinstance(line, t.Equation) and line in state.found:
        remark = Line(
            _("Yes, the two sides are equal when {line}, but the answer needs an inequality sign."), {"line": line}
        )
        return Assessment(claim.text, Status.RIGHT, state, line, remark=remark)
    if not _helps(line, here):
        retyped = here.reading.line is not None and alike(line, here.reading.line)
        return Assessment(claim.text, Status.ASIDE, here.state, line, final=retyped, true=True, whole=True)
    # A step that asks for this line without moving to it, as one half of an elimination does, is not asked again.
    if (past := _past_its_step(line, state, here)) != state:
        return Assessment(claim.text, Status.RIGHT, past, line)
    if here.reading.task and here.reading.task.kind.keeps_its_steps:
        return Assessment(claim.text, Status.RIGHT, here.past_the_numbers_of(line), line, whole=True)
    moved = state.at(line)
    return Assessment(claim.text, Status.RIGHT, moved if route_from(here.reading, moved) else state, line, whole=True)


def _problem_behind(line: t.Binary, here: Position) -> Problem:
    """One who substitutes or cross multiplies, and opens the parentheses at once, slips in a line never written."""
    is_crossing = here.state.move is not None and here.state.move.verb == "cross_multiply"
    makes_parentheses = is_crossing or here.line is None or len(t.variables(here.line)) > 1
    rung = next_step(here.reading, here.state) if makes_parentheses else None
    ahead = rung.draft.line if rung else None
    if ahead is None or (here.line is None and not any(isinstance(part, t.Group) for part in t.walk(ahead))):
        return here.problem
    return as_line(ahead) if len(t.variables(line)) == 1 and t.variables(ahead) == t.variables(line) else here.problem


def _in_carrying_out(text: str, line: t.Binary, here: Position) -> Assessment | None:
    """One who has named the right move, and has the letter's side right, has slipped in the other side's arithmetic."""
    step = next((step for step in here.steps if step.line and step.fact), None) if here.state.move else None
    if not (step and step.fact and isinstance(step.line, t.Equation) and isinstance(line, t.Equation)):
        return None
    is_only_that = alike(step.line.left, line.left) and step.line.right == step.fact.right and t.is_literal(line.right)
    if not is_only_that or t.variables(step.fact) or t.variables(line.left) == {shown(line.left)}:
        return None
    return equality(text, t.Equation(step.fact.left, line.right), here)


def _for_another_amount(line: t.Binary, here: Position) -> t.Node | None:
    """Their first equation in this letter, if it stands for another of the story's unknowns than ours does."""
    state, letters, amounts = here.state, t.variables(line), here.reading.quantities
    if not amounts or state.done or state.line or letters & here.question.instructions.letters():
        return None
    first = next((each for each in state.written if t.variables(each) == letters), line)
    if not isinstance(first, t.Equation) or any(isinstance(side, t.Var) for side in t.children(first)):
        return None
    solved = None if holds(first, here) else solve(first)
    is_another = isinstance(solved, v.Number) and any(same_tree(solved.tree, each.value) for each in amounts)
    return first if is_another else None


def _past_its_step(line: t.Node, state: State, here: Position) -> State:
    asking = (step for step in here.steps[:-1] if not step.line)
    step = next(
        (step for step in asking if isinstance(step.answer, t.Node) and shown(step.answer) == shown(line)), None
    )
    return replace(state, done=(*state.done, step.id)) if step else state


def _as_meant(left: t.Node, right: t.Node) -> t.Node:
    """6x^3/3x is strictly (6x^3/3)x. Where it equals `right` with 3x as its divisor, that is what was meant."""
    first, *rest = t.factors(left)
    if not rest or not isinstance(first, t.Frac | t.Div):
        return left
    quotient = t.Div(first.left, t.Group(reduce(partial(t.Mul, implicit=True), rest, first.right)))
    return quotient if same_tree(quotient, right) else left


def with_letters_cancelled(claim: Equality, here: Position) -> Assessment | None:
    """6 = 5 or 0 = 0, which is just where an equation with no solution, or with every solution, leads."""
    left, right = v.tree_of(claim.left), v.tree_of(claim.right)
    if claim.sign != "=" or not (left and right and t.is_literal(left) and t.is_literal(right)) or not here.steps:
        return None
    if here.steps[-1].answer is not (Term.INFINITELY_MANY if same_tree(left, right) else Term.NO_SOLUTION):
        return None
    state = here.state
    for rung in list(steps_from(here.reading, state))[:-2]:
        state = state.after(rung.draft)
    line = t.Equation(left, right)
    remark = Line(_("Yes, the letters cancel, and {line} is what is left."), {"line": line})
    state = replace(state, written=here.state.writing(line).written)
    return Assessment(claim.text, Status.RIGHT, state, line, remark=remark)


def _letter_first(line: t.Binary) -> t.Binary:
    is_backwards = isinstance(line, t.Equation) and isinstance(line.right, t.Var) and not t.variables(line.left)
    return t.Equation(line.right, line.left) if is_backwards else line


def _by_its_letter(text: str, letter: t.Node, value: t.Node, here: Position) -> Assessment | None:
    """ "r = 5", where the topic's words say that r stands for one of its quantities."""
    topic = here.reading.topic
    if topic is None or not isinstance(letter, t.Var) or t.variables(value) or here.answers(value):
        return None
    called = here.question.language.lexicon(topic.words).get("letters", {}).get(letter.name)
    named = [quantity.value for quantity in here.reading.quantities if quantity.called == called]
    line = t.Equation(letter, value)
    if not any(same_tree(value, each) for each in named):
        return Assessment(text, Status.WRONG, here.state, line) if named else None
    step = next((step for step in reversed(here.steps[:-1]) if step.fact and same_tree(step.fact.right, value)), None)
    state = replace(here.past(step), written=here.state.written) if step else here.state
    return Assessment(text, Status.RIGHT, state.writing(line), line)


def _rewrites_a_part(line: t.Equation, here: Position) -> bool:
    """Whether it is meant to hold for every value, as 3(x + 4) = 3x + 12 is."""
    if isinstance(line.left, t.Var) or not t.variables(line.left):
        return False
    is_solving = isinstance(here.reading.line, t.Equation)
    if isinstance(v.content(here.question.key), v.Expression) and not is_solving:
        return True
    if same_tree(line.left, line.right):
        # In an equation that every number solves, so is each later line.
        return not alike(line.left, line.right) and not (is_solving and _has_same_sides(line, here))
    lines = filter(None, (here.line, here.reading.line))
    is_part = any(alike(part, line.left) for each in lines for part in parts_of(each))
    opens_up = any(isinstance(part, t.Group) for part in t.walk(line.left)) or len(t.terms(line.left)) > 1
    # In an equation with its letter on both sides, a part may well equal an expression and be no rewriting.
    one_sided = isinstance(here.line, t.Binary) and not all(map(t.variables, t.children(here.line)))
    return is_part and opens_up and one_sided and bool(t.variables(line.right)) and not holds(line, here)


def _has_same_sides(line: t.Equation, here: Position) -> bool:
    sides = t.children(here.line or line)
    return all(map(same_tree, t.children(line), sides)) and not any(alike(line.left, side) for side in sides)


def _states_every_part(claim: Equality, line: t.Binary, here: Position) -> bool:
    """ "x = 3 and y = 8", where the answer has two parts."""
    key = v.content(here.question.key)
    letters = {side.name for side in t.children(line) if isinstance(side, t.Var)}
    if not isinstance(key, v.Several | v.Point | v.Region) or not letters & here.question.expecting.letters:
        return False
    judgement = judge(claim.sentence, here.question)
    return judgement is not None and len(v.trees_in(judgement.value)) >= len(v.trees_in(key)) > 1


def _states_answer(line: t.Binary, here: Position) -> bool:
    """ "x = 13", "x > 4", or the equation that the problem asks for; but not one root or unknown of several."""
    key = v.content(here.question.key)
    for letter, value in (t.children(line), t.children(line)[::-1]):
        if not isinstance(letter, t.Var):
            continue
        if isinstance(key, v.Expression) and isinstance(here.reading.line, t.Equation):
            return letter.name not in t.variables(key.tree)
        if isinstance(key, v.Relation | v.Expression):
            return here.answers(line) or not isinstance(key, v.Relation) or letter == key.tree.left
        finished = t.is_literal(value) and not _divides_exactly(value)
        if isinstance(key, v.Region):
            return finished and isinstance(line, t.Inequality) and len(v.trees_in(key)) == 1
        if isinstance(key, v.Number) and not t.variables(value):
            return here.answers(value) or (finished and not _is_a_quantity(value, here))
    return isinstance(key, v.Relation | v.Region) and here.answers(line)


def _divides_exactly(value: t.Node) -> bool:
    return isinstance(t.unsigned(value), t.Frac) and (t.evaluate(value) or Fraction(0)).denominator == 1


def _is_a_quantity(value: t.Node, here: Position) -> bool:
    """The 5 of "r = 5", where no r was asked for."""
    if any(same_tree(value, each) for each in own_solution(here).values()):
        return True
    goes_on = here.reading.task is not None and here.reading.task.kind.resume is not None
    unknown = isinstance(here.reading.line, t.Equation) and isinstance(v.content(here.question.key), v.Number)
    unknown = unknown and not goes_on
    return not unknown and any(same_tree(value, quantity.value) for quantity in here.reading.quantities)


def _in_our_letter(line: t.Binary, here: Position) -> t.Binary:
    """A story's equation may be in any letter, so a true one in theirs is taken as ours, and so is the next."""
    ours, theirs = t.variables(here.reading.line) if here.reading.line else set(), t.variables(line)
    if len(ours) != 1 or len(theirs) != 1 or ours == theirs or ours & here.question.instructions.letters():
        return line
    renamed = t.substitute(line, {min(theirs): t.Var(min(ours))})
    last = next((each for each in here.state.written[-1:] if t.variables(each) == ours), None)
    goes_on = isinstance(last, t.Equation) and last.right == line.right and t.children(line.left)
    return renamed if isinstance(renamed, t.Binary) and (goes_on or holds(renamed, here)) else line


def _helps(line: t.Binary, here: Position) -> bool:
    task = here.reading.task
    if any(alike(line, each) for each in statement_of(here.question).lines):
        return here.reading.source == "calculation"
    if line.left == line.right:
        # It says nothing, unless the problem is one that every number solves.
        return isinstance(here.line, t.Equation) and same_tree(here.line.left, here.line.right)
    return task is None or task.kind.helps is None or task.kind.helps(line, *task.parts)


def _in_their_own_letter(text: str, line: t.Binary, here: Position, *, final: bool) -> Assessment:
    """We do not know what the letter stands for, so a first line that fits nothing is not called wrong."""
    if len(t.variables(line)) == 2 and _holds_of_the_quantities(line, here):
        return Assessment(text, Status.RIGHT, _past_its_step(line, here.state.writing(line), here), line)
    if _leaves_one_number_open(line, here):
        return Assessment(text, Status.RIGHT, here.state.writing(line), line)
    if isinstance(line, t.Inequality) and _limits_the_story(line, here):
        return Assessment(text, Status.RIGHT, here.state.writing(line), line)
    solved = solve(line)
    roots = [tree for tree in v.trees_in(solved) if isinstance(solved, v.Number | v.Several)]
    met = {t.evaluate(fact.right) for fact in here.facts_on_the_way()} - {None, *MET_BY_CHANCE, *here.givens}
    fits = any(here.is_key(root) or _is_a_quantity(root, here) or t.evaluate(root) in met for root in roots)
    if fits:
        state = here.state.writing(line)
        goes_on = not final and len(roots) == 1 and here.is_key(roots[0]) and route_from(here.reading, state.at(line))
        return Assessment(text, Status.RIGHT, state.at(line) if goes_on else state, line, final=final)
    if not here.state.has_letters and isinstance(line, t.Equation) and (remark := what_to_change(line, here)):
        return Assessment(text, Status.WRONG, here.state, line, remark=remark)
    return _unlike_their_last(text, line, solved, here, final=final)


def _unlike_their_last(text: str, line: t.Binary, solved: v.Value | None, here: Position, *, final: bool) -> Assessment:
    """Once they have a true line in that letter, the next must have the same solutions."""
    theirs = (each for each in here.state.written if isinstance(each, type(line)) and t.variables(each))
    last = next((each for each in reversed(list(theirs)) if t.variables(each) == t.variables(line)), None)
    wanted = solve(last) if last and len(t.variables(line)) == 1 else None
    if last is None or wanted is None or solved is None:
        return Assessment(text, Status.ASIDE, here.state, line, final=final)
    if same_value(solved, wanted) or _is_it_rounded(line, v.tree_of(wanted)):
        return Assessment(text, Status.RIGHT, here.state.writing(line), line)
    if isinstance(wanted, v.Several) and any(same_value(solved, each) for each in v.items_of(wanted)):
        return Assessment(text, Status.ASIDE, here.state, line, final=final)
    diagnosis = cause_of(solved, as_line(last), here.question)
    return Assessment(text, Status.WRONG, here.state, line, final=final, diagnosis=diagnosis)


def _is_it_rounded(line: t.Binary, exact: t.Node | None) -> bool:
    """r ≤ 13.14, after 3.5r ≤ 46."""
    is_alike = isinstance(exact, t.Inequality) and replace(exact, right=line.right) == line
    return is_alike and exact is not None and agree(t.children(exact)[1], line.right)


def _limits_the_story(line: t.Inequality, here: Position) -> bool:
    """9p + 22 ≤ 75, where the answer is the last whole number that it allows."""
    key, letters = v.rational(here.question.key), t.variables(line)
    if (
        key is None
        or len(letters) != 1
        or here.question.bare
        or here.unused(t.Equation(t.Sub(*t.children(line)), line))
    ):
        return False
    gaps = [t.evaluate(t.Sub(*t.children(line)), {min(letters): key + jump}) for jump in (-1, 0, 1)]
    below, at, above = (gap is not None and fits_the_sign(gap, line.sign) for gap in gaps)
    return at and below != above


def _leaves_one_number_open(line: t.Binary, here: Position) -> bool:
    """y = 2x + b is the answer y = 2x + 4, with a letter for the number that is still to be found."""
    key = v.tree_of(here.question.key)
    if not (isinstance(key, t.Equation) and isinstance(line, t.Equation) and line.left == key.left):
        return False
    own = t.variables(line) - t.variables(key)
    sizes = {t.evaluate(part) for part in t.walk(key.right)} - {None}
    fillings = (t.number(sign * size) for size in sizes if size for sign in (1, -1))
    return len(own) == 1 and any(same_tree(t.substitute(line.right, {min(own): each}), key.right) for each in fillings)


def _holds_of_the_quantities(line: t.Binary, here: Position) -> bool:
    """Whether a + c = 12 is true with two of the problem's unknown amounts for its letters."""
    letters, sizes = sorted(t.variables(line)), [each.value for each in here.reading.quantities]
    filled = (t.substitute(line, dict(zip(letters, pair, strict=True))) for pair in permutations(sizes, 2))
    return (
        isinstance(line, t.Equation)
        and len(sizes) <= _MOST_UNKNOWNS
        and any(same_tree(*t.children(each)) for each in filled)
    )


def _given_values(question: Question) -> dict[str, t.Node]:
    values = (amount.value for amount in statement_of(question).amounts)
    return {value.name: value.tree for value in values if isinstance(value, v.Number) and value.name}


def with_values(values: dict[str, t.Node], side: t.Node) -> t.Node:
    filled = t.substitute(side, values)
    return t.transform(filled, lambda part: t.Mul(part.left, part.right) if isinstance(part, t.Mul) else part)
