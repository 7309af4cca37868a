"""One term from the nth term, the place of a term, and whether a number is a term at all."""

from collections.abc import Iterator
from random import Random

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.expressions.substitution import filled
from problems.maths.topics.measures.roles import plain_number
from problems.maths.topics.rounding.near_enough import or_rounded
from problems.maths.topics.sequences.kinds import listed, places_asked, with_equal_jumps
from problems.maths.topics.sequences.patterns import Pattern
from problems.maths.topics.sequences.steps import jumps_to_a_term
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, decimal, shown, told
from problems.maths.working.formulas import find, found
from problems.maths.working.registry import routes_for
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind, Task

_SKILLS = ("sequences",)
_N = t.Var("n")


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.key and statement.says("pattern")):
        return
    rules = [line.right if isinstance(line, t.Equation) else line for line in statement.lines]
    rules = [rule for rule in rules if t.variables(rule) == {_N.name} and rule != _N]
    place, amounts = places_asked(statement, least=1)
    numbers = [number for each in amounts if (number := plain_number(each))]
    if len(rules) == 1 and place and not numbers:
        yield Task(TERM, (rules[0], decimal(place)))
    elif len(rules) == len(numbers) == 1:
        yield Task(IS_A_TERM if isinstance(statement.key, v.Word) else PLACE, (rules[0], numbers[0]))
    elif not rules and isinstance(statement.key, v.Word) and statement.says("is_a_term"):
        for asked, others in ((numbers[:1], amounts[1:]), (numbers[-1:], amounts[:-1])):
            if (terms := listed(statement, others)) and with_equal_jumps(terms):
                yield Task(IS_IN_THE_LIST, (*asked, terms[0], terms[1]))


def _term(rule: t.Node, place: t.Node) -> Iterator[Route]:
    which = ask(
        "value_of_n",
        _("In the rule {rule}, n stands for a term's position. Which number do we put in for n?"),
        _("For the first term n is 1, and for the second it is 2. What is n for the term we want?"),
        _("For this term, n = {answer}."),
        place,
        rule=rule,
    ).because(_("The rule turns a position into the term that stands there, so we need not list the terms before it."))
    given = t.Equation(_N, place)
    question = _("For term {place}, put {given} into {rule}. What do you get?")
    term = find(
        filled(rule, given), question, _("Term {place} is {sum} = {answer}."), place=place, given=given, rule=rule
    )
    why = _(
        "The letter in the rule stands for a term's place in the list. "
        "So putting in {place} turns the rule for every term into the value of this one."
    )
    yield told([which, term.because(why)])


def _solving(rule: t.Node, term: t.Node) -> Iterator[list[Draft]]:
    equation = t.Equation(rule, term)
    first = ask(
        "term_equation",
        _("Suppose that the rule {rule} gives {term}. What equation says so?"),
        _("Write the rule, then =, then {term}. What do you get?"),
        _("We need the n for which {answer}."),
        equation,
        rule=rule,
        term=term,
    ).because(_("We know the term but not its position. Solving an equation runs the rule backward to find n."))
    return ([first, *route.steps] for route in routes_for(equation))


def _place(rule: t.Node, term: t.Node) -> Iterator[Route]:
    for first, *rest in _solving(rule, term):
        yield told([first.leading_to(t.Equation(rule, term)), *rest])


def _verdict(position: t.Node, term: t.Node, question: str) -> Draft:
    fits = value_of(position).denominator == 1 and value_of(position) >= 1
    return ask(
        "is_a_term",
        question,
        _("There is nothing between one term and the next. Is {position} a number that you say when you count?"),
        _("{position} is a counting number, so {term} is a term.")
        if fits
        else _("{position} is not a counting number, so {term} is not a term."),
        Term.YES if fits else Term.NO,
        position=position,
        term=term,
    ).because(
        _("The terms stand in positions 1, 2, 3 and so on. A number that falls between two positions is skipped.")
    )


def _is_a_term(rule: t.Node, term: t.Node) -> Iterator[Route]:
    start, first, second = (value_of(t.substitute(rule, {_N.name: decimal(at)})) for at in range(3))
    jump = first - start
    if not jump or second - first != jump:
        return
    times_n, equation = t.Mul(decimal(jump), _N, implicit=True), t.Equation(rule, term)
    question = _("If {term} is a term, then {equation}. What must {part} be?")
    undoing = t.Sub(term, decimal(start)) if start >= 0 else t.Add(term, decimal(-start))
    part = find(undoing, question, _("{part} would be {sum} = {answer}."), term=term, equation=equation, part=times_n)
    why = _("We run the rule backward, to see which position would give {term}.")
    question = _("So {equation}. What is n? It need not be a whole number.")
    position = find(
        t.Div(found(part), decimal(jump)),
        question,
        _("n would be {sum} = {answer}."),
        equation=t.Equation(times_n, found(part)),
    )
    steps = [part.because(why)] * bool(start) + [or_rounded(position).because(why, term=term)]
    yield told([*steps, _verdict(found(position), term, _("So n would be {position}. Is {term} a term?"))])


def _is_in_the_list(term: t.Node, first: t.Node, second: t.Node) -> Iterator[Route]:
    if pattern := with_equal_jumps([first, second]):
        steps = [*map(or_rounded, jumps_to_a_term(pattern, term))]
        question = _("It would take {position} jumps to land on {term}. Is {term} a term?")
        yield from [told([*steps, _verdict(found(steps[-1]), term, question)])] if value_of(found(steps[1])) > 0 else []


def _posed_list(term: t.Node, first: t.Node, second: t.Node) -> Line:
    jump = value_of(second) - value_of(first)
    terms = ", ".join(shown(value_of(first) + at * jump) for at in range(4))
    return Line(_("Is {term} a term of the sequence {terms}?"), {"term": term, "terms": terms})


def _another(random: Random, *_parts: t.Node, off: int = 0) -> tuple[t.Node, ...]:
    pattern = Pattern(t.Add, decimal(random.randint(6, 12)), decimal(random.choice((2, 4, 5))))
    return pattern.rule(_N), decimal(value_of(pattern.term(random.randint(8, 20))) + random.randint(0, off))


def _another_list(random: Random, *_parts: t.Node) -> tuple[t.Node, ...]:
    first, jump = random.randint(2, 12), random.choice((2, 4, 5))
    return tuple(map(decimal, (first + jump * random.randint(8, 20) + random.randint(0, 1), first, first + jump)))


TERM = Kind("term_from_the_rule", _term, _("The nth term of a sequence is {a}. What is term {b}?"), _SKILLS)
PLACE = Kind(
    "place_from_the_rule",
    _place,
    _("The nth term of a sequence is {a}. Which term is {b}?"),
    _SKILLS,
    t.Equation,
    variant=_another,
)
IS_A_TERM = Kind(
    "is_a_term",
    _is_a_term,
    _("The nth term of a sequence is {a}. Is {b} a term?"),
    _SKILLS,
    variant=lambda random, *parts: _another(random, *parts, off=1),
)
IS_IN_THE_LIST = Kind("is_in_the_pattern", _is_in_the_list, _posed_list, _SKILLS, variant=_another_list)
