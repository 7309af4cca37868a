"""The two methods that solve any quadratic: the formula, and completing the square."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.polynomial import coefficients
from problems.maths.core.symbolic import roots, square_root
from problems.maths.topics.equations.balance import Change, letter_of
from problems.maths.topics.equations.moves import both_sides
from problems.maths.topics.expressions.terms import tidied, total
from problems.maths.topics.quadratics import shapes, steps
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, decimal, route
from problems.maths.working.rewriting import alike
from problems.maths.working.sums import times, work_out

FORMULA = "(-b ± √(b^2 - 4ac))/(2a)"
_TWO = t.number(2)
_EACH_SIGN = _(
    "A square root and its opposite have the same square, so the formula has ±. Each sign leads to a value that "
    "solves the equation."
)
_NAMING = _(
    "The formula is written with a, b and c so that it fits every quadratic. Reading them from {line}, with their "
    "signs, makes it fit this one."
)
_ROOT_IN_FORMULA = _(
    "The solutions lie the same distance on either side of a middle value. In the formula, {sum} is the part that "
    "sets the distance."
)
_NOTHING_IN_FRONT = _(
    "Dividing by {amount} leaves the squared letter with no number in front, as our pattern for a square needs."
)


def by_formula(line: t.Node) -> list[Draft]:
    a, b, c = shapes.abc(line)
    size, letter = b * b - 4 * a * c, letter_of(line)
    taken = to_discriminant(line)
    if size < 0:
        question = _("The formula needs the square root of {worth}. Can a real number squared be negative?")
        return [*taken, *steps.no_real_root(question, line, decimal(size))]
    rooting = steps.taking_root(decimal(size), _("The formula needs its square root. What is {sum}?"), line)
    taken.append(rooting.because(_ROOT_IN_FORMULA))
    signs = (t.Sub, t.Add) if size else (t.Add,)
    each = [
        _one_root(letter, t.Frac(sign(decimal(-b), square_root(size)), decimal(2 * a)), root)
        for sign, root in zip(signs, roots(line), strict=True)
    ]
    opening = _("The formula is {letter} = {formula}. Here -b is {top} and 2a is {bottom}.")
    remark = Line(opening, {"letter": letter, "formula": FORMULA, "top": -b, "bottom": 2 * a})
    if size and t.evaluate(square_root(size)) is None:
        each = [_exact_root(letter, roots(line)[1])]
    return [*taken, each[-1].led_by(remark), *each[:-1]]


def nudge_for_a(a: Fraction) -> str:
    if abs(a) == 1:
        return _("No number is written in front of {letter}^2, so there is just one of it. With its sign, what is a?")
    return _("a is the number in front of {letter}^2. What is it?")


def to_discriminant(line: t.Node) -> list[Draft]:
    a, b, c = shapes.abc(line)
    standard, letter = shapes.standard(line), letter_of(line)
    form = f"a{letter.name}^2 + b{letter.name} + c = 0"
    questions = {
        "a": (_("Match {line} with {form}. What is a?"), nudge_for_a(a)),
        "b": (_("In {line}, what is b?"), _("b is the number in front of {letter}, with its sign. What is it?")),
        "c": (_("In {line}, what is c?"), _("c is the number with no letter, with its sign. What is it?")),
    }
    naming = [
        ask(f"name_{name}", question, nudge, f"{name} = {{answer}}.", size, line=standard, form=form, letter=letter)
        for (name, (question, nudge)), size in zip(questions.items(), (a, b, c), strict=True)
    ]
    square, four_ac = t.Pow(decimal(b), _TWO), times(4, a, c)
    size = decimal(b * b - 4 * a * c)
    working_out = ask(
        "discriminant",
        _("Now work out b^2 - 4ac. What is {sum}?"),
        _("{square} is {first}, and {product} is {second}. What is {shorter}?"),
        _("b^2 - 4ac is {sum} = {answer}."),
        size,
        sum=t.Sub(square, four_ac),
        square=square,
        first=b * b,
        product=four_ac,
        second=4 * a * c,
        shorter=t.Sub(decimal(b * b), decimal(4 * a * c)),
    ).because(
        _(
            "b^2 - 4ac is the part of the quadratic formula under the square root, and the 4 is always there. Its "
            "sign tells us how many real solutions to expect."
        )
    )
    named = [step.because(_NAMING) for step in naming]
    return [*steps.to_standard_form(line), *named, working_out.establishing(t.Sub(square, four_ac), size)]


def _one_root(letter: t.Var, calculation: t.Frac, root: t.Node) -> Draft:
    rule, question = "root_with_plus", _("With the plus sign, what is {sum}?")
    if isinstance(calculation.left, t.Sub):
        rule, question = "root_with_minus", _("With the minus sign, what is {sum}?")
    nudge = _("Work out {top} first, and then divide by {bottom}. What do you get?")
    step = ask(
        rule,
        question,
        nudge,
        _("{sum} = {answer}."),
        root,
        sum=calculation,
        top=calculation.left,
        bottom=calculation.right,
    ).because(_EACH_SIGN)
    return step.establishing(letter, root)


def _exact_root(letter: t.Var, root: t.Node) -> Draft:
    step = ask(
        "root_with_plus",
        _("With the plus sign, what is {letter}? Keep it exact, and simplify it if you can."),
        _("Put -b plus your square root on top, and 2a underneath. What do you get?"),
        _("The plus sign gives {answer}. The minus sign gives the other solution."),
        root,
        letter=letter,
    ).because(_EACH_SIGN)
    return step.establishing(letter, root)


def discriminant(line: t.Node) -> Iterator[Route]:
    """Its value, or what it says about the number of solutions."""
    taken = to_discriminant(line)
    yield Route(taken, taken[-1].reason)
    count = len(roots(line))
    in_words = [Term.NO_SOLUTION, Term.ONE_SOLUTION][count : count + 1]
    answers: list[int | Term] = [count, *in_words]
    for answer in answers:
        last = ask(
            "count_roots",
            _("The formula adds and subtracts the square root of that. So how many real solutions are there?"),
            _("A positive number has two square roots, zero has just itself, and a negative has none. How many here?"),
            _("So the number of real solutions is {count}."),
            answer,
            count=count,
        ).because(
            _(
                "Each different square root of the discriminant gives a different solution in the formula. So counting "
                "its real square roots counts the solutions."
            )
        )
        yield Route([*taken, last], last.reason)


def by_completing(line: t.Node) -> list[Draft]:
    a, b, c = shapes.abc(line)
    letter = letter_of(line)
    if not b:
        return []
    left = total([t.Pow(letter, _TWO), tidied(t.Mul(t.number(b / a), letter))])
    ready = t.Equation(left, t.number(-c / a))
    taken = [] if alike(line, ready) else _getting_ready(line, ready)
    square = t.Pow(t.Group(total([letter, t.number(b / a / 2)])), _TWO)
    after = t.Equation(square, t.number((b / a / 2) ** 2 - c / a))
    adding = ask(
        "complete_the_square",
        _("Add {number} to both sides of {line}. Write the left side as a square. What is the new equation?"),
        _("The left side is {square}. On the right, work out {right}. What is the new equation?"),
        _("Add {number} to both sides: {answer}."),
        after,
        number=t.number((b / a / 2) ** 2),
        line=ready,
        square=square,
        right=t.Add(ready.right, t.number((b / a / 2) ** 2)),
    ).because(
        _(
            "{number} is the piece that makes the left side a perfect square, which a square root can undo. Adding it "
            "to the right as well keeps the sides equal."
        )
    )
    return [*taken, *_half_squared(b / a, left), adding.leading_to(after), *steps.by_square_roots(after)]


def _getting_ready(line: t.Node, ready: t.Equation) -> list[Draft]:
    """To x^2 + bx = c."""
    letter = letter_of(line)
    *_rest, leading = coefficients(line) or [Fraction(1)]
    apart = t.Equation(*(tidied(t.Mul(t.number(leading), side)) for side in t.children(ready)))
    moving = ask(
        "terms_apart",
        _("In {line}, get the {letter} terms on the left and the plain number on the right. What is the new equation?"),
        _("The left side becomes {left}. Work out the right side. What is the new equation?"),
        _("Now we have {answer}."),
        apart,
        line=line,
        letter=letter,
        left=apart.left,
    ).because(
        _(
            "We are going to build a perfect square from the {letter} terms. Keeping the plain number on the other "
            "side leaves room for the number that the square needs."
        )
    )
    taken = [] if alike(line, apart) else [moving.leading_to(apart)]
    if leading == 1:
        return taken
    return [*taken, both_sides(apart, Change(Term.DIVIDE, t.number(leading)), ready, _NOTHING_IN_FRONT)]


def _half_squared(middle: Fraction, start: t.Node) -> list[Draft]:
    half = t.number(middle / 2)
    halving = t.Div(t.number(middle), _TWO)
    first = ask(
        "half_of_b",
        _("To make {start} into a square, start with the number in front of {letter}. What is half of {middle}?"),
        _("What is {sum}? A fraction is fine."),
        _("Half of {middle} is {answer}."),
        half,
        start=start,
        letter=letter_of(start),
        middle=t.number(middle),
        sum=halving,
    ).because(
        _(
            "When {letter} plus a number is squared, the number shows up doubled in front of {letter}. So halving "
            "{middle} finds the number inside the square."
        )
    )
    squaring = work_out(t.Pow(half, _TWO), _("Now square that. What is {sum}?")).because(
        _(
            "When a perfect square is multiplied out, its last term is the number inside times itself. So {sum} is "
            "the piece that completes the square."
        )
    )
    return [first.establishing(halving, half), squaring]


def complete(start: t.Node) -> Iterator[Route]:
    """The number that makes x^2 + bx a square; that square or its trinomial; or x^2 + bx + c written with one."""
    match coefficients(start):
        case [constant, middle, 1] if middle:
            pass
        case _:
            return
    letter, added = letter_of(start), t.number((middle / 2) ** 2)
    begun = tidied(t.Sub(start, t.number(constant)))
    taken = _half_squared(middle, begun)
    square = t.Pow(t.Group(total([letter, t.number(middle / 2)])), _TWO)
    writing = ask(
        "write_the_square",
        _("So {trinomial} is a perfect square. How do you write it as one?"),
        _("Put {letter} and the half that you found in parentheses, and square them. What do you get?"),
        _("{trinomial} = {answer}."),
        square,
        trinomial=t.Add(begun, added),
        letter=letter,
    ).because(
        _(
            "{trinomial} is built to be something times itself. Written as a square, it has the same value, but "
            "{letter} appears only once."
        )
    )
    rest = t.number(constant - (middle / 2) ** 2)
    adjusting = ask(
        "adjust_the_constant",
        _("That square has {added} too many, so subtract it again. How do you write {start} with the square?"),
        _("Write the square, and after it the result of {sum}. What do you get?"),
        _("{start} = {answer}."),
        total([square, rest]),
        added=added,
        start=start,
        sum=t.Sub(t.number(constant), added),
    ).because(
        _(
            "The square brings in an extra {added} that {start} does not have. Taking it away again keeps the value "
            "the same."
        )
    )
    for chosen in (
        ([*taken, writing, adjusting],) if constant else (taken, [*taken, writing], [*taken, writing, adjusting])
    ):
        yield route(chosen, _("Halve the middle number and square it: {chain}."), t.Add(begun, added), square)
