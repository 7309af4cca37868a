"""The way with a letter: write each amount, write the equation, solve it, and go back to the question."""

from collections.abc import Sequence

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.equations.steps import briskly
from problems.maths.topics.expressions.substitution import filled
from problems.maths.topics.unknown_amounts.puzzle import LETTER, Puzzle, Share, Tie
from problems.maths.working.drafts import Draft, Line, ask, decimal, shown
from problems.maths.working.setting_up import story_equation
from problems.maths.working.story_wording import STORY_SAYS
from problems.maths.working.sums import work_out

_EQUATIONS = {
    Tie.SUM: _("The amounts are {amounts}, and together they make {total}. What equation says that?"),
    Tie.GAP: _("The amounts are {amounts}, and their difference is {total}. What equation says that?"),
    Tie.WORTH: _("There are {first} worth {one} each, and {second} worth {other} each. What equation gives {total}?"),
}
_TRIALS = (10, 20, 100)

# What the steps are for.
_BACK_TO_THE_STORY = _(
    "x is only one of the amounts. "
    "The question also needs {amount}, and putting in the value of x turns it into a number."
)


def setting_up(puzzle: Puzzle) -> list[Draft]:
    first, *others = puzzle.shares
    steps = [_writing(share, puzzle) for share in others]
    if puzzle.in_a_row:
        naming = _("Let's call the smallest number x.")
    elif puzzle.splits_a_count:
        naming = _("Let x be how many are worth {worth} each.")
    elif len(others) > 1:
        naming = _("Let's use x for the amount that the others are compared with.")
    elif others[0].times == 1:
        naming = _("Let's call the smaller one x.")
    else:
        naming = _("Let's call the one that gets multiplied x.")
    equation = story_equation(
        _EQUATIONS[puzzle.tie],
        puzzle.equation,
        amounts=", ".join(shown(share.written) for share in puzzle.shares),
        total=puzzle.total,
        first=first.written,
        second=others[0].written,
        one=first.worth,
        other=others[0].worth,
    ).because(
        _(
            "The story's {total} is the one fact that ties the amounts together. "
            "Written as an equation, it lets us solve for x."
        )
    )
    return [steps[0].led_by(Line(naming, {"worth": first.worth})), *steps[1:], equation.leading_to(puzzle.equation)]


def finishing(puzzle: Puzzle, line: t.Node, wanted: Sequence[int]) -> list[Draft]:
    """From a line on the way to x, to each wanted amount."""
    solved = t.Equation(LETTER, decimal(puzzle.sizes[0]))
    question = _("We have {solved}, and another amount is {amount}. What is {sum}?")
    others = [puzzle.shares[at].written for at in wanted if at]
    return [
        *briskly(line),
        *(
            work_out(filled(each, solved), question, solved=solved, amount=each).because(_BACK_TO_THE_STORY)
            for each in others
        ),
    ]


def _writing(share: Share, puzzle: Puzzle) -> Draft:
    if puzzle.in_a_row:
        question = _("How do you write the number that is {more} more than x?")
    elif puzzle.splits_a_count:
        question = _("There are {more} in all. How do you write how many are left, using x?")
    elif len(puzzle.shares) == 2:
        question = _("How do you write the other one, using x?")
    else:
        question = _("How do you write the amount that this tells about, using x?")
    trial = t.Equation(LETTER, t.number(next((size for size in _TRIALS if size not in puzzle.sizes), _TRIALS[0])))
    return ask(
        "amount_with_a_letter",
        (STORY_SAYS, question) if share.told else question,
        _("If {trial}, you would work out {sum}. How do you write that with x?"),
        _("That amount is {answer}."),
        share.written,
        clause=share.told,
        more=share.more,
        trial=trial,
        sum=filled(share.written, trial),
    ).because(
        _(
            "The story tells how the amounts are linked, so each can be written with the same letter. "
            "Then there is just one unknown, and one equation can find it."
        )
    )
