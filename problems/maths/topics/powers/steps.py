"""Powers."""

from collections.abc import Iterator
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Route, Term, ask, decimal, route, told
from problems.maths.working.sums import repeated, result_of, value_of, work_out

_MOST_STEPS = 12


def power(task: t.Pow) -> Iterator[Route]:
    base, count = task.left, value_of(task.right)
    if count.denominator > 1:
        yield from _by_its_root(base, count)
        return
    if count > 2 and abs(value_of(base)) in (0, 1):
        yield _of_a_unit(task, int(count))
    elif count > 2 and value_of(base) == 10:
        yield _of_ten(task, int(count))
    elif abs(count) > _MOST_STEPS:
        return
    elif count < 0:
        positive = t.Pow(base, decimal(-count))
        first = work_out(
            positive,
            _("A negative exponent means 1 divided by the power. Leave out the minus sign for now. What is {sum}?"),
        ).because(
            _(
                "The minus sign in the exponent tells us to divide, not to make the answer negative. {sum} is the "
                "amount that we divide by."
            )
        )
        flipped = t.Div(decimal(1), result_of(positive))
        last = ask(
            "one_over_the_power",
            _("So {task} is {sum}. What is that as a fraction?"),
            _("Put 1 on top and {size} on the bottom. What do you get?"),
            _("{task} = {sum} = {answer}."),
            t.number(value_of(task)),
            task=task,
            sum=flipped,
            size=result_of(positive),
        ).because(
            _(
                "Each step down in the exponent divides by the base. A zero exponent gives 1, so a negative exponent "
                "starts from 1 and keeps dividing."
            )
        )
        yield route(
            [first, last],
            _("A negative power means dividing: {chain}."),
            task,
            t.Div(decimal(1), positive),
            last.answer,
        )
    elif count < 2:
        above = t.Pow(base, decimal(count + 1))
        down = t.Div(result_of(above), base)
        last = work_out(
            down,
            _("Each time the exponent goes down by one, you divide by {base}. What is {sum}?"),
            base=t.ungroup(base),
        ).because(
            _(
                "A lower exponent means fewer copies of {base} are multiplied. Dividing by {base} removes a copy, so "
                "it takes us down to the power we want."
            )
        )
        first = work_out(above, _("Let's start with an easier one. What is {sum}?")).because(
            _(
                "Powers of the same base follow a pattern. {sum} is easier to picture, and it is just a step above the "
                "power we want."
            )
        )
        steps = [first, last]
        yield route(steps, _("Going down a power means dividing: {chain}."), task, t.Div(above, base), result_of(task))
    else:
        yield _repeated_product(task, int(count))


def _of_a_unit(task: t.Pow, count: int) -> Route:
    """A power of 0, 1 or -1, whose pattern shows at once."""
    if value_of(task.left) < 0:
        first = ask(
            "parity_of_exponent",
            _("Each pair of negative factors makes a positive. Is the exponent {count} even or odd?"),
            _("Even numbers end in 0, 2, 4, 6 or 8. The others are odd. Which is {n}?"),
            _("{count} is odd, so one negative factor has no partner.")
            if count % 2
            else _("{count} is even, so every negative factor has a partner."),
            Term.ODD if count % 2 else Term.EVEN,
            count=count,
            n=count,
        ).because(
            _(
                "The sign depends on whether all the negative factors can be paired up. The exponent counts those "
                "factors, so it tells us if any is left over."
            )
        )
    else:
        first = _count_the_factors(task, count)
    last = work_out(task, _("Start multiplying and watch what happens. What is {sum}?")).because(
        _(
            "With this base, the products soon repeat. The first few show the pattern, so there is no need to do them "
            "all."
        )
    )
    return Route([first, last], last.reason)


def _of_ten(task: t.Pow, count: int) -> Route:
    last = ask(
        "power_of_ten",
        _("Each 10 that you multiply by puts one more 0 after the 1. What is {task}?"),
        _("Write a 1 with {count} zeros after it. What number is that?"),
        _("{task} = {answer}."),
        10**count,
        task=task,
        count=count,
    ).because(
        _(
            "Each place is worth 10 times the place to its right. So every factor of 10 moves the digit up a place, "
            "and a zero fills the gap."
        )
    )
    return Route([_count_the_factors(task, count), last], last.reason)


def _count_the_factors(task: t.Pow, count: int) -> Draft:
    written_out = [repeated(task.left, count)] if count <= _MOST_STEPS else []
    return ask(
        "count_the_factors",
        _("{task} is a short way to write a multiplication. How many times does {base} appear in it?"),
        _("The exponent is the small raised number. It counts the copies of {base}. What is the exponent in {task}?"),
        _("{task} means {long}.") if written_out else _("{task} means {answer} copies of {base} multiplied together."),
        count,
        accepts=written_out,
        task=task,
        base=t.ungroup(task.left),
        long=next(iter(written_out), task),
    ).because(
        _(
            "The exponent is not a number to multiply by. It counts the copies of {base} that are multiplied "
            "together, so it tells us which multiplication to do."
        )
    )


def _repeated_product(task: t.Pow, count: int) -> Route:
    base, long = t.ungroup(task.left), repeated(task.left, count)
    steps = [_count_the_factors(task, count)]
    product: t.Node = t.Mul(base, base)
    purpose = _("{task} means {long}. We bring in those factors one at a time, until all of them are used.")
    for done in range(2, count + 1):
        question = _("Multiply by {base} again. What is {sum}?") if done > 2 else _("What is {sum}?")
        steps.append(work_out(product, question, base=base).because(purpose, task=task, long=long))
        product = t.Mul(result_of(product), base)
    return route(steps, _("A power is repeated multiplying: {chain}."), task, long, result_of(task))


def _by_its_root(base: t.Node, exponent: Fraction) -> Iterator[Route]:
    if exponent < 0 or value_of(base) < 0 or exponent.numerator > _MOST_STEPS:
        return
    which = ask(
        "which_root",
        _("The bottom of a fractional exponent names a root. How many equal factors does that root make?"),
        _("Look at the bottom of {exponent}. Which number is it?"),
        _("The {answer} on the bottom means a root with that many equal factors."),
        exponent.denominator,
        exponent=t.number(exponent),
    ).because(
        _(
            "Multiplying powers adds their exponents. So splitting an exponent into equal parts splits the number "
            "into equal factors, which is what a root does."
        )
    )
    root = t.Root(base, exponent.denominator)
    rooting = work_out(root, _("So what is {sum}?")).because(
        _(
            "The bottom of the exponent splits the base into equal factors, and {sum} is one of them. Finding it "
            "first keeps the numbers easy."
        )
    )
    steps = [which, rooting]
    if exponent.numerator > 1:
        raised = t.Pow(result_of(root), decimal(exponent.numerator))
        purpose = _(
            "The root is just one of the equal factors. The top of the exponent tells how many of them to multiply "
            "together."
        )
        steps.append(work_out(raised, _("The top of the exponent is a power. What is {sum}?")).because(purpose))
    yield told(steps)
