"""What we say about mistakes with equations and inequalities."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import PUT_IT_IN, Wording

_UNDO_TIMES = _("Which operation undoes multiplying by {amount}?")

WORDING = {
    "same_operation_not_inverse": Wording(
        "Same operation, not the inverse",
        "Repeated an operation of the equation instead of undoing it.",
        _("It looks like you did an operation again instead of undoing it."),
        _("Which operation undoes adding {amount}?"),
        {
            "add": _("Which operation undoes taking away {amount}?"),
            "divide": _UNDO_TIMES,
            "multiply": _("Which operation undoes dividing by {amount}?"),
            "test": PUT_IT_IN,
        },
        note="inverse_operation",
    ),
    "stopped_early": Wording(
        "Stopped early",
        "Gave a value from part of the way through solving the equation.",
        _("It looks like you stopped a step early."),
        _("You found what {term} is worth. Which operation takes you from {term} to just {letter}?"),
        stops_short=True,
        note="solving",
    ),
    "equals_as_answer": Wording(
        'Equals sign as "the answer is"',
        "Read the equals sign as an order to calculate, not as a balance.",
        _('It looks like you read the equals sign as "the answer comes next".'),
        _("Both sides have to be worth the same. What is {left} worth?"),
        note="equals_sign",
    ),
    "coefficient_subtracted": Wording(
        "Coefficient subtracted",
        "Subtracted the coefficient instead of dividing by it.",
        _("It looks like you subtracted the number in front of the letter."),
        _UNDO_TIMES,
        note="inverse_operation",
    ),
    "divided_one_term": Wording(
        "Undid the steps out of order",
        "Undid the multiplication or division on only one term of a side.",
        _("It looks like you undid the steps in a different order."),
        PUT_IT_IN,
        note="two_steps",
    ),
    "whole_term_not_scaled": Wording(
        "Multiplied only the fractions",
        "Cleared the fractions, and left a term that had no fraction as it was.",
        _("It looks like one term did not get multiplied."),
        _("Every term gets multiplied by {by}, even one with no fraction. What is {sum}?"),
        rule=_("To multiply a side, you have to multiply every one of its terms."),
    ),
    "one_side_only": Wording(
        "Changed one side only",
        "Took a number off one side of the equation and left the other side as it was.",
        _("It looks like only one side changed."),
        _("Both sides need the same change. What is {sum}?"),
        note="both_sides",
    ),
    "sign_not_flipped": Wording(
        "Inequality sign not flipped",
        "Multiplied or divided an inequality by a negative number and kept its sign.",
        _("Let's look at the way your sign points."),
        _("When you multiply or divide both sides by {amount}, does the sign stay the same or flip?"),
        note="flipping_the_sign",
    ),
    "reversed_equation": Wording(
        "Reversal error",
        "Wrote the equation in the order of the words, swapping the variables.",
        _("It looks like the letters swapped places."),
        _("In words, which of the two amounts in the story is the bigger one?"),
        note="sentence_to_equation",
    ),
    "inequality_turned": Wording(
        "Inequality the wrong way",
        "Gave the right boundary with the inequality the wrong way round.",
        _("Let's test your inequality."),
        _("Your answer lets {letter} be {number}. Does that fit what the problem says?"),
        {
            "written": _("Your answer lets {letter} be {number}. Is {task} true when you put that in?"),
        },
        note="greater_less",
    ),
}
