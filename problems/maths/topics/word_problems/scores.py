"""A score from so many points for each right answer, and so many off for each wrong one."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.topics.measures.roles import amounts_in, plain_number
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.statement import Statement
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Task

# What the steps are for.
_EVERY_WRONG_ONE = _(
    "Every wrong answer pulls the score down by the same amount, so multiplying shows what they do together."
)

_GAINED = Stage(
    "c × a",
    _("the points gained"),
    _("Each right one scores {a}. What do {c} right ones score?"),
    because=_(
        "Right and wrong answers count differently, so we score them separately. Every right one adds the same {a}."
    ),
)
_ASKED, _SCORE = _("What is the score for {c} right and {d} wrong?"), _("the score")
# By whether the points for a wrong one are written as a negative number.
SCORES = {
    True: Staged(
        "score_with_penalties",
        (_("A right answer scores {a}, and a wrong one scores {b}."), _ASKED),
        _GAINED,
        Stage(
            "d × b",
            _("the points for the wrong ones"),
            _("Each wrong one scores {b}. What do {d} of them score?"),
            because=_EVERY_WRONG_ONE,
        ),
        Stage(
            "u + v",
            _SCORE,
            _("Now put {u} and {v} together. What is the score?"),
            because=_(
                "The score counts every answer. "
                "The points for the wrong ones are already negative, so adding them brings the score down."
            ),
        ),
    ),
    False: Staged(
        "score_with_penalties",
        (_("A right answer scores {a}, and a wrong one loses {b}."), _ASKED),
        _GAINED,
        Stage(
            "d × b",
            _("the points lost"),
            _("Each wrong one loses {b}. How many points do {d} of them lose?"),
            because=_EVERY_WRONG_ONE,
        ),
        Stage(
            "u - v",
            _SCORE,
            _("So {u} are gained and {v} are lost. What is the score?"),
            because=_(
                "The points lost cancel points gained, so the score is what the gains come to once the losses are "
                "taken off."
            ),
        ),
    ),
}


def in_words(statement: Statement) -> Iterator[Task]:
    if not (statement.key and len(statement.numbers) == 4 and statement.says("points", "right", "wrong")):
        return
    each = amounts_in(statement, "for_each_answer")
    counted = [amount for amount in statement.amounts if amount not in each]
    numbers = [number for amount in (*each, *counted) if (number := plain_number(amount))]
    if len(each) == 2 and len(numbers) == 4:
        yield SCORES[value_of(numbers[1]) < 0].task(*numbers)
