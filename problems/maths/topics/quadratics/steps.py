"""Solving by factoring and by square roots, and the ending that every method shares."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from problems.language.pack import gettext_noop as _
from problems.maths.checking.compare import same_tree
from problems.maths.checking.forms import round_to, size_of
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.symbolic import roots, square_root
from problems.maths.topics.equations import balance
from problems.maths.topics.equations.moves import both_sides
from problems.maths.topics.expressions.terms import can_collect
from problems.maths.topics.factoring import steps as factoring
from problems.maths.topics.quadratics import shapes
from problems.maths.topics.quadratics.shapes import ZERO, Squared
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, decimal, route
from problems.maths.working.rewriting import alike
from problems.maths.working.sums import easier, value_of

_PLACES = (2, 1, 3)
_ZERO_PRODUCT = _(
    "A product is zero only when one of its factors is zero. So each value of {letter} that turns a factor "
    "into zero solves the whole equation."
)
_UNDOES_SQUARING = _(
    "A square root undoes squaring, so it gets us to what is being squared. The sides are equal, so their square "
    "roots are equal too."
)
_UNDOES_CUBING = _(
    "We know the cube, and we want the number that is being cubed. A cube root goes backward from one to the other."
)


def ending(steps: Sequence[Draft], line: t.Node, found: Sequence[t.Node]) -> Iterator[Route]:
    """`steps`, less those for a root that is `found`, and then the answer in each form that a problem may want."""
    letter, solutions = balance.letter_of(line), roots(line)
    steps = [step for step in steps if not any(step.fact and _is_same_root(step.fact, each) for each in found)]
    if len(solutions) > 1 and all(any(same_tree(t.children(each)[1], root) for each in found) for root in solutions):
        steps = []
    working = _("The solutions of {line} are {answer}.")
    if len(solutions) < 2:
        yield route(steps, _("Work a line at a time from {line}."), line=line)
        return
    exact = _named(letter, solutions)
    both = ask(
        "all_solutions",
        _("So what are all the solutions for {letter}?"),
        _("Write each value that you found, with a comma between them. What do you get?"),
        _("The solutions are {answer}."),
        exact,
        letter=letter,
    ).because(
        _("More than one value of {letter} can make the same equation true. Solving it means giving every one of them.")
    )
    yield route([*steps, both], working, line=line, answer=exact)
    for places in _PLACES if t.evaluate(solutions[0]) is None else ():
        rounded = _named(letter, [decimal(round_to(size_of(root) or value_of(root), places)) for root in solutions])
        yield route([*steps, _rounding(rounded)], working, line=line, answer=rounded)
    positive = [root for root in solutions if (size_of(root) or 0) > 0]
    if len(positive) == 1:
        yield route([*steps, _positive(positive[0])], working, line=line, answer=exact)


def _is_same_root(fact: t.Equation, found: t.Node) -> bool:
    return isinstance(fact.left, t.Var) and same_tree(fact.right, t.children(found)[1])


def _named(letter: t.Var, values: Sequence[t.Node]) -> v.Several:
    return v.Several(tuple(v.Number(value, name=letter.name) for value in values))


def _rounding(rounded: v.Several) -> Draft:
    return ask(
        "rounded_solutions",
        _("Now use a calculator, and round the way the problem asks. What are the solutions?"),
        _("Work out the square root first, and round only at the end. What are the solutions?"),
        _("Rounded, the solutions are {answer}."),
        rounded,
    ).because(
        _(
            "These square roots have decimals that never end, so a decimal answer has to be rounded. Rounding only at "
            "the end keeps it as close as possible."
        )
    )


def _positive(root: t.Node) -> Draft:
    return ask(
        "positive_solution",
        _("This problem wants the positive solution. Which one is that?"),
        _("Which of your solutions is more than 0?"),
        _("The positive solution is {answer}."),
        root,
    ).because(
        _("The equation allows more values than the problem does. Only a positive number fits what is being asked for.")
    )


def to_standard_form(line: t.Node) -> list[Draft]:
    """No steps if it is there already."""
    after = shapes.standard(line)
    if alike(line, after):
        return []
    question = _("We want 0 on the right. Move every term of {line} to the left, and simplify.")
    if t.evaluate(t.children(line)[1]) == 0:
        question = _("Simplify {line}, with the highest power first.")
    difference = t.Sub(*t.children(line))
    instructions = [question]
    if not same_tree(difference, after.left):
        instructions.append(_("Make the first term positive, with no fractions or decimals."))
    step = ask(
        "standard_form",
        (*instructions, _("What is the new equation?")),
        _("It starts with {first}, and ends with = 0. Fill in the rest. What is the new equation?"),
        _("Now we have {answer}."),
        after,
        line=line,
        first=t.terms(after.left)[0],
    ).because(
        _(
            "Factoring and the quadratic formula both start from a tidy expression that equals zero. Making the same "
            "changes to both sides gets us there and keeps the same solutions."
        )
    )
    return [step.leading_to(after)]


def by_factoring(line: t.Node) -> list[Draft]:
    """No steps if it does not split into linear factors."""
    if factors := shapes.zero_product(line):
        return _each_factor(factors, line)
    left, right = t.children(line)
    is_under_way = t.evaluate(right) == 0 and factoring.is_under_way(left)
    steps = [] if is_under_way else to_standard_form(line)
    splitting = factoring.steps_for(left if is_under_way else shapes.standard(line).left)
    steps += [as_equation(step) for step in splitting]
    factored = steps[-1].line if splitting else None
    factors = shapes.zero_product(factored) if factored else []
    return [*steps, *_each_factor(factors, factored)] if factored and factors else []


def as_equation(step: Draft) -> Draft:
    if step.line is None:
        return step
    after = t.Equation(step.line, ZERO)
    return replace(step, accepts=(*step.accepts, after), line=after)


def _each_factor(factors: Sequence[t.Node], line: t.Node) -> list[Draft]:
    first, *rest = [solving(t.Equation(factor, ZERO), line).because(_ZERO_PRODUCT) for factor in factors]
    remark = Line(_("In {line}, a product is 0, so one of its factors must be 0."), {"line": line})
    return [first.led_by(remark), *rest]


def solving(case: t.Node, line: t.Node) -> Draft:
    """One of the linear equations that `line` splits into, as a single step."""
    letter, (left, right) = balance.letter_of(case), sorted(t.children(case), key=lambda side: not t.variables(side))
    root = next((root for root in roots(line) if same_tree(t.substitute(left, {letter.name: root}), right)), None)
    if root is None or t.variables(right):
        raise ArithmeticError(case)
    question = _("What value of {letter} makes {case}?")
    if isinstance(left, t.Var) and right != ZERO:
        nudge = Line(_("Take it slowly, on paper if that helps. What is {sum}?"), {"sum": right})
    elif isinstance(left, t.Var):
        question = _("One factor is just {letter}. What solution does that give?")
        nudge = Line(_("That factor has to be 0. So what is {letter}?"), {"letter": letter})
    else:
        change = balance.undoing(left)
        fields = {"letter": letter, "near": change.written_on(left), "far": change.written_on(right)}
        nudge = Line(
            _("Do the same to both sides: {near} = {far}. Keep going until {letter} is alone. What is it?"), fields
        )
    step = ask(
        f"root_{roots(line).index(root)}",
        question,
        nudge,
        "{solved}." if case == t.Equation(letter, root) else _("{case} gives {solved}."),
        root,
        accepts=[t.Equation(letter, root)],
        letter=letter,
        case=case,
        solved=t.Equation(letter, root),
    ).because(
        _(
            "Undoing the power leaves {case}, which is easier to solve. A value of {letter} that fits it also fits "
            "the equation we started with."
        )
    )
    return step.establishing(letter, root)


def by_square_roots(line: t.Node) -> list[Draft]:
    """No steps unless the letter is only in one square or cube."""
    shape = shapes.squared(line)
    if shape is None:
        return []
    steps, outer = list[Draft](), shape.outer
    while not isinstance(subject := balance.sides_of(outer)[0], t.Var):
        if can_collect(subject):
            return []
        change = balance.undoing(subject)
        after = balance.changed(outer, change)
        steps.append(both_sides(shape.filled(outer), change, shape.filled(after)))
        outer = after
    if steps:
        steps[0] = steps[0].led_by(Line(_("First get {power} by itself."), {"power": shape.power}))
    worth = balance.sides_of(outer)[1]
    undoing = _square_roots if t.evaluate(shape.power.right) == 2 else _cube_root
    return [*steps, *undoing(shape, worth, shape.filled(outer))]


def _square_roots(shape: Squared, worth: t.Node, line: t.Node) -> list[Draft]:
    base, size = t.ungroup(shape.power.left), value_of(worth)
    if size < 0:
        return no_real_root(
            _("In {line}, a square equals {worth}. Can a real number squared be negative?"), line, worth
        )
    root = square_root(size)
    first = taking_root(worth, _("Take the square root of both sides of {line}. What is {sum}?"), line)
    first = first.because(_UNDOES_SQUARING)
    if not size:
        return [first, *([] if isinstance(base, t.Var) else [solving(t.Equation(base, root), line)])]
    other = ask(
        "negative_root",
        _("{base} could be {root}. Which other number also squares to {worth}?"),
        _("A negative times a negative is positive. Which negative number squares to {worth}?"),
        _("{answer} also squares to {worth}."),
        t.Neg(root),
        base=base,
        root=root,
        worth=worth,
    ).because(
        _(
            "Squaring hides the sign, because a negative times a negative is positive. If we kept only the positive "
            "root, we would miss a solution."
        )
    )
    if isinstance(base, t.Var):
        return [first.establishing(base, root), other.establishing(base, t.Neg(root))]
    return [first, other, *(solving(t.Equation(base, each), line) for each in (root, t.Neg(root)))]


def taking_root(worth: t.Node, question: str, line: t.Node) -> Draft:
    radical, root = t.Root(worth), square_root(value_of(worth))
    if t.evaluate(root) is not None:
        step = ask("square_root", question, easier(radical), _("{sum} = {answer}."), root, sum=radical, line=line)
        return step.establishing(radical, root)
    nudge = _("Take any square factor out of {sum}, and leave no root on the bottom. What do you get?")
    reason = _("{sum} = {answer}.")
    if root == radical:
        nudge = _(
            "{worth} has no square factor, so the root stays as it is. How do you write the square root of {worth}?"
        )
        reason = _("{answer} cannot be made simpler.")
    wording = (question, _("Keep it exact, and simplify it if you can."))
    return ask("square_root", wording, nudge, reason, root, accepts=[radical], sum=radical, line=line, worth=worth)


def no_real_root(question: str, line: t.Node, worth: t.Node) -> list[Draft]:
    sign = ask(
        "negative_square",
        question,
        _("Try squaring a positive number, and then a negative one. Is either result negative?"),
        _("No real number squares to {worth}."),
        Term.NO,
        line=line,
        worth=worth,
    ).because(
        _(
            "To go on, we need a number whose square is {worth}. A number times itself has matching signs, so it is "
            "worth checking whether one can exist."
        )
    )
    count = ask(
        "how_many_roots",
        _("So how many real solutions are there?"),
        _("How many real numbers square to {worth}?"),
        _("No number works, so there is no solution."),
        Term.NO_SOLUTION,
        worth=worth,
    ).because(
        _(
            "Any real solution would need a real number whose square is {worth}. So counting those numbers tells us "
            "about the solutions."
        )
    )
    return [sign, count]


def _cube_root(shape: Squared, worth: t.Node, line: t.Node) -> list[Draft]:
    base, radical = t.ungroup(shape.power.left), t.Root(worth, 3)
    root = t.number(value_of(radical))
    which = ask(
        "undo_cube",
        _("In {line}, {base} is cubed. What undoes cubing?"),
        _("Do you undo cubing by dividing, or with a cube root?"),
        _("A cube root undoes cubing."),
        Term.ROOT,
        line=line,
        base=base,
    ).because(_UNDOES_CUBING)
    taking = ask("cube_root", _("What is {sum}?"), easier(radical), _("{sum} = {answer}."), root, sum=radical)
    rest = [] if isinstance(base, t.Var) else [solving(t.Equation(base, root), line)]
    return [which, taking.because(_UNDOES_CUBING).establishing(radical, root), *rest]
