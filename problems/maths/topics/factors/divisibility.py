"""Whether one number goes into another: by a rule where schools teach one, and otherwise by dividing."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.factors.divisors import LONGEST, counting
from problems.maths.topics.whole_numbers.multiplying import fit_and_remainder
from problems.maths.working.drafts import Draft, Route, Term, ask
from problems.maths.working.sums import plus, times, work_out

_ENDINGS = {
    2: _("Multiples of 2 end in 0, 2, 4, 6 or 8."),
    5: _("Multiples of 5 end in 0 or 5."),
    10: _("Multiples of 10 end in 0."),
}


def divisible(number: t.Node, divisor: t.Node) -> Iterator[Route]:
    n, d = counting(number, LONGEST), counting(divisor)
    if not 1 < d < n:
        return
    steps, rule = _test(n, d)
    last = ask(
        "divisible_last",
        (rule, _("So does {d} go into {n} exactly?")),
        _("Dividing {n} by {d} leaves {left} over. Does {d} go in with nothing left over?"),
        _("Dividing {n} by {d} leaves {left} over."),
        Term.NO if n % d else Term.YES,
        n=n,
        d=d,
        left=n % d,
    ).because(
        _(
            "A number goes into another exactly when it makes equal groups with nothing left. "
            "What we have found shows whether groups of {d} use up all of {n}."
        )
    )
    yield Route([*steps, last], last.reason)


def which_fits(given: t.Node, *options: t.Node, multiple: bool) -> Iterator[Route]:
    """Which of the options is a multiple of the `given` number, or else a factor of it."""
    n = counting(given)
    divisions = {each: (counting(each), n) if multiple else (n, counting(each)) for each in options}
    fitting = [each for each, (a, b) in divisions.items() if not a % b]
    if len(fitting) != 1:
        return
    first, *others = divisions.values()
    steps = [left_over(*first, _("Let's test each one.")), *(left_over(a, b) for a, b in others)]
    last = ask(
        "which_fits",
        _("So which of them is a multiple of {n}?") if multiple else _("So which of them is a factor of {n}?"),
        _("Which number in the list left nothing over?"),
        _("Only {answer} leaves no remainder."),
        fitting[0],
        n=n,
    ).because(
        _(
            "Factors and multiples come from dividing exactly, so the number we want is the one whose division "
            "leaves nothing over."
        )
    )
    yield Route([*steps, last], last.reason)


def left_over(n: int, d: int, *lead: str) -> Draft:
    return ask(
        f"left_over_{n}_by_{d}",
        (*lead, _("What is left over when you divide {n} by {d}?")),
        _("{groups} = {used}. How much of the {n} is left over?"),
        _("Dividing {n} by {d} leaves {answer} over."),
        n % d,
        n=n,
        d=d,
        groups=times(n // d, d),
        used=n - n % d,
    ).because(_("{d} is a factor of {n} only if it goes in with nothing left over, so the remainder is our test."))


def parity(number: t.Node) -> Iterator[Route]:
    n = counting(number, LONGEST)
    last = ask(
        "parity",
        _("An even number splits into pairs with none left over. Is {n} even or odd?"),
        _("Even numbers end in 0, 2, 4, 6 or 8. The others are odd. Which is {n}?"),
        _("{n} ends in {digit}, so it is odd.") if n % 2 else _("{n} ends in {digit}, so it is even."),
        Term.ODD if n % 2 else Term.EVEN,
        n=n,
        digit=n % 10,
    ).because(_("Every ten splits into pairs, so only the last digit of {n} can leave something without a partner."))
    yield Route([_last_digit(n), last], last.reason)


def _test(n: int, d: int) -> tuple[list[Draft], str]:
    """The steps, and what to make of their result."""
    digits = [int(digit) for digit in str(n)]
    if d in _ENDINGS and n > 20:
        return [_last_digit(n)], _ENDINGS[d]
    if d in (3, 6, 9) and n > 12 * d:
        total = work_out(plus(*digits), _("There is a quick test. Add the digits of {n}. What is {sum}?"), n=n).because(
            _(
                "Every ten, hundred and so on is just 1 more than a multiple of 9, and so of 3. "
                "The digits count those extras, so only their sum needs testing."
            )
        )
        if d == 6:
            return [total], _("6 goes into a number if it is even and 3 goes into the sum of its digits.")
        return [total], _("{d} goes into a number if it goes into the sum of its digits.")
    if d == 4 and n > 100:
        ending = ask(
            "last_two_digits",
            _("4 goes into every hundred, so only the end matters. What number do the last two digits of {n} make?"),
            _("Cover all of {n} but its tens and ones. What number do you see?"),
            _("The last two digits of {n} make {answer}."),
            n % 100,
            n=n,
        ).because(
            _(
                "100 is 4 × 25, so the hundreds of {n} always split into groups of 4. "
                "Only the last two digits can leave anything over."
            )
        )
        return [ending], _("4 goes into a number if it goes into those last two digits.")
    return fit_and_remainder(n, d), _("Going in exactly means that nothing is left over.")


def _last_digit(n: int) -> Draft:
    return ask(
        "last_digit",
        _("The last digit will tell us. What is the last digit of {n}?"),
        _("Look at the right end of {n}. Which digit is there?"),
        _("The last digit of {n} is {answer}."),
        n % 10,
        n=n,
    ).because(
        _(
            "Apart from its last digit, {n} is made of whole tens, and 2, 5 and 10 go into every ten. "
            "So only the last digit can leave anything over."
        )
    )
