"""Putting words into symbols, from the innermost part outwards; or by trying a number first."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.expressions.substitution import filled
from problems.maths.topics.translating.phrases import RELATIONS, Phrase, inner_first
from problems.maths.working.drafts import Draft, Line, Route, Term, ask
from problems.maths.working.registry import routes_for
from problems.maths.working.sums import result_of

_TERMS: dict[type[t.Node], Term] = {
    t.Add: Term.ADD,
    t.Sub: Term.SUBTRACT,
    t.Mul: Term.MULTIPLY,
    t.Frac: Term.DIVIDE,
    t.Pow: Term.POWER,
}
_MEANINGS = {
    Term.ADD: _("“{said}” tells us to add."),
    Term.SUBTRACT: _("“{said}” tells us to subtract."),
    Term.MULTIPLY: _("“{said}” tells us to multiply."),
    Term.DIVIDE: _("“{said}” tells us to divide."),
    Term.POWER: _("“{said}” tells us to use a power."),
}
_EITHER = {
    Term.ADD: _("Does “{said}” put amounts together, or take one away? So do we add or subtract?"),
    Term.SUBTRACT: _("Does “{said}” put amounts together, or take one away? So do we add or subtract?"),
    Term.MULTIPLY: _("Does “{said}” make groups of an amount, or share it out? So do we multiply or divide?"),
    Term.DIVIDE: _("Does “{said}” make groups of an amount, or share it out? So do we multiply or divide?"),
    Term.POWER: _("“{said}” multiplies a number by itself. Is that a power or a root?"),
}
_WRITTEN = _("“{words}” is {answer}.")
_JOINS = _(
    "Symbols have to say just what the words say. Here “{said}” puts amounts together, which is what adding does."
)
_TAKES_AWAY = _(
    "Symbols have to say just what the words say. Here “{said}” takes an amount away or finds a gap, which is what "
    "subtracting does."
)
_SCALES = _(
    "Symbols have to say just what the words say. Here “{said}” takes an amount some number of times, which is what "
    "multiplying does."
)
_SHARES = _(
    "Symbols have to say just what the words say. Here “{said}” splits an amount into equal parts, which is what "
    "dividing does."
)
_REPEATS = _(
    "Symbols have to say just what the words say. Here “{said}” multiplies an amount by itself, which is what an "
    "exponent shows."
)
_PURPOSES = {
    Term.ADD: _JOINS,
    Term.SUBTRACT: _TAKES_AWAY,
    Term.MULTIPLY: _SCALES,
    Term.DIVIDE: _SHARES,
    Term.POWER: _REPEATS,
}


def translate(phrase: Phrase) -> Iterator[Route]:
    steps = _in_symbols(phrase)
    yield Route(steps, steps[-1].reason)


def translate_and_solve(phrase: Phrase) -> Iterator[Route]:
    *before, last = _in_symbols(phrase)
    for rest in routes_for(phrase.maths):
        yield Route([*before, last.leading_to(phrase.maths), *rest.steps], rest.working)


def _in_symbols(phrase: Phrase) -> list[Draft]:
    joined = list(inner_first(phrase))
    steps: list[Draft] = []
    for part in joined:
        if part.join in RELATIONS:
            steps += [*_boundary(part), _statement(part)]
            continue
        # In a long phrase, only the operation that is done last is asked about.
        if part is joined[-1] or len(joined) < 3:
            steps.append(_operation(part, is_all=part is phrase))
        steps += [*([_start(part)] if part.join == "less_than" else []), _writing(part)]
    # "A number" has no letter until we give it one.
    unnamed = [
        each.maths
        for part in joined
        for each in part.parts
        if isinstance(each.maths, t.Var) and each.maths.name not in each.name.lower().split()
    ]
    if unnamed:
        steps[0] = steps[0].led_by(Line(_("Let's call the number {letter}."), {"letter": unnamed[0]}))
    return steps


def _operation(part: Phrase, *, is_all: bool) -> Draft:
    """A part that is written out straight away shows its operation too."""
    operation = _TERMS[type(part.maths)]
    question = _("In “{words}”, which operation does “{said}” tell us to use?")
    rule = f"operation_{part.join}"
    return ask(
        rule,
        question,
        _EITHER[operation],
        _MEANINGS[operation],
        operation,
        accepts=[] if is_all else [part.maths],
        words=part,
        said=part.said,
    ).because(_PURPOSES[operation])


def _start(part: Phrase) -> Draft:
    return ask(
        "amount_to_start_with",
        _("The order matters here. In “{words}”, which amount do we start with, before we take anything away?"),
        _("“{said}” takes the first amount away from the second. So which one do we start with?"),
        _("We start with {answer}, and take {taken} away."),
        part.parts[1].maths,
        words=part,
        said=part.said,
        taken=part.parts[0].maths,
    ).because(
        _(
            "Swapping the amounts in a subtraction changes the result. “{said}” names the amount taken away first, so "
            "the symbols go in the opposite order to the words."
        )
    )


def _writing(part: Phrase) -> Draft:
    nudge = _("Use {first} and {second}, with the sign for “{said}”. What do you get?")
    sides = t.children(part.maths)
    if isinstance(part.maths, t.Mul | t.Frac | t.Pow) and any(isinstance(side, t.Add | t.Sub) for side in sides):
        nudge = _("Use {first} and {second}. A sum or a difference needs parentheses around it. What do you get?")
    question = _("How do you write “{words}” in symbols?")
    return ask(
        "in_symbols", question, nudge, _WRITTEN, part.maths, words=part, said=part.said, first=sides[0], second=sides[1]
    ).because(
        _(
            "A letter holds the place of a number we do not know. In symbols, “{words}” means the same thing, but it "
            "is something we can calculate with."
        )
    )


def _boundary(part: Phrase) -> list[Draft]:
    if not isinstance(part.maths, t.Inequality):
        return [] if any(each.parts for each in part.parts) else [_equals(part)]
    included = part.maths.sign in "≤≥"
    step = ask(
        "is_the_boundary_in",
        _("It says “{said} {edge}”. Is exactly {edge} allowed?"),
        _("It means {edge}, or anything past {edge}. So is exactly {edge} allowed?")
        if included
        else _("A number is never bigger or smaller than itself. So is exactly {edge} allowed?"),
        _("Exactly {edge} is allowed, so the sign includes “or equal to”.")
        if included
        else _("Exactly {edge} is not allowed, so the sign has no line under it."),
        Term.YES if included else Term.NO,
        said=part.said,
        edge=part.maths.right,
    ).because(
        _(
            "Some inequality signs include the boundary number, and some leave it out. Testing {edge} itself against "
            "the words tells us which kind we need."
        )
    )
    return [step]


def _equals(part: Phrase) -> Draft:
    question = _("Does “{said}” tell us that the two sides are equal?")
    nudge = _("Are {left} and {right} worth the same here?")
    left, right = t.children(part.maths)
    reason = _("“{said}” stands for the equals sign.")
    return ask("word_for_equals", question, nudge, reason, Term.YES, said=part.said, left=left, right=right).because(
        _(
            "An equation says that amounts are worth the same. Finding the words that say so shows where one side "
            "ends and the other begins."
        )
    )


def _statement(part: Phrase) -> Draft:
    left, right = t.children(part.maths)
    question = _("“{said}” stands for the equals sign. So what is the whole equation?")
    nudge = _("Write {left}, then =, then {right}. What do you get?")
    purpose = _(
        "The words say that {left} and {right} are worth the same. An equation records this fact in a form that "
        "we can solve."
    )
    if isinstance(part.maths, t.Inequality):
        question = _("So how do you write “{words}” as an inequality about {left}?")
        nudge = _("Write {left}, then a sign, then {right}. The sign opens toward the bigger side. What do you get?")
        purpose = _(
            "The words set a limit, so many numbers fit them. An inequality describes all of those at once, and its "
            "sign shows which side of {right} they are on."
        )
    return ask(
        "whole_statement", question, nudge, _WRITTEN, part.maths, words=part, said=part.said, left=left, right=right
    ).because(purpose)


def from_numbers(rule: t.Node, *trials: t.Node) -> Iterator[Route]:
    """For a story: answer it for a number or two, and then do the same with the letter."""
    expression = rule.right if isinstance(rule, t.Equation) else rule
    letter = min(t.variables(expression))
    steps = [_trying(expression, trial, first=trial == trials[0]) for trial in trials]
    last = ask(
        "with_the_letter",
        _("Now do just the same with {letter} in place of the number. What expression do you get?"),
        _("You worked out {sum}. Write that again, with {letter} in place of {value}. What do you get?"),
        _("With {letter}, the same steps give {answer}."),
        expression,
        letter=letter,
        sum=filled(expression, trials[-1]),
        value=t.children(trials[-1])[1],
    )
    if isinstance(rule, t.Equation):
        question = _("Now do just the same with {letter} in place of the number. What is the equation for {subject}?")
        nudge = _("Write {subject} =, and then {sum} with {letter} in place of {value}. What do you get?")
        fields = {**last.question.fields, "subject": rule.left, "answer": rule}
        reason = Line(last.reason.sentences, fields)
        last = Draft(last.rule, Line(question, fields), Line(nudge, fields), reason, v.Relation(rule))
    purpose = _(
        "The calculation is the same whichever number we try. Writing {letter} in the place of the number gives "
        "one rule that works for them all."
    )
    yield Route([*steps, last.because(purpose)], last.reason)


def _trying(expression: t.Node, trial: t.Node, *, first: bool) -> Draft:
    calculation = filled(expression, trial)
    step = ask(
        "try_a_number",
        _("Let's try it with a number first. Suppose {trial}. What number answers the problem then?")
        if first
        else _("Now suppose {trial}. What number answers it this time?"),
        _("With that number, the story says to work out {sum}. What do you get?"),
        _("When {trial}, it is {sum} = {answer}."),
        result_of(calculation),
        trial=trial,
        sum=calculation,
    ).because(
        _(
            "{trial} is just an example, because numbers are easier to think about than letters. What we do with the "
            "number shows what to do with the letter."
        )
    )
    return step.establishing(calculation, result_of(calculation))
