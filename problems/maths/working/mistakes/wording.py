"""The shape of an entry, and the probes that several topics ask."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from problems.language.pack import gettext_noop as _


@dataclass(frozen=True)
class Wording:
    """`name` and `description` are for the teacher, so stay English. `observation` and then `probe` are for the child.

    `variants` are probes that fit some problems better, by the name that the rule asks for them.
    """

    name: str
    description: str
    observation: str
    probe: str
    variants: Mapping[str, str] = field(default_factory=dict)
    fits_any_step: bool = False  # It only says that a number was not used, as is so of work that is under way.
    is_a_slip: bool = False  # It can be made in nearly any calculation, and so shows no method.
    stops_short: bool = False  # The wrong answer is a true value on the way, so the steps go on from it.
    method: str = (
        ""  # The verb of a move that the mistake shows them to be making, whose route they are then taught by.
    )
    has_divided: bool = False  # The division of the story is behind them, so it is not asked for.
    asks_the_operation: bool = False  # Once they have named it, the step is asked with its calculation.
    has_digits: bool = False  # They have found the digits of the answer, so the step that finds those is not asked.
    begins_truly: bool = False  # It starts with a true calculation, which is the mistake and is not confirmed.
    as_written: bool = False  # A fraction that is not in lowest terms shows it only if it has the very same numbers.
    note: str = ""  # The teaching note that gives the rule which it breaks, for a child who asks why.
    rule: str = ""  # That rule, where no note states it or the note does not meet this mistake.
    shows_its_rule: bool = False  # The probe is a small case of the `rule`, which is said once it is answered.


# Asked when a rule's own probe would give the answer away.
PLAIN_PROBE = _("In words, what would you do first if you started again?")

FLIPPED_DIVISOR = _("Dividing is the same as multiplying by the flipped number. What is {divisor} flipped over?")
PUT_IT_IN = _("Let's test it by putting {wrong} in place of {letter}. What does {side} come to?")
# It names no number, since a wrong root is often the opposite of a right one.
TEST_A_ROOT = _("Test your bigger answer by putting it in place of {letter}. What does {side} come to?")
MULTIPLY_BACK = _("Multiplying back should give {a}. What is {check}?")
UP_TO_ZERO = _("Picture {low} on a number line, like a thermometer. How far is it from {low} up to 0?")
TOO_BIG_OR_SMALL = _("Picture the amounts in the problem. Should the answer be bigger or smaller than {than}?")

# What a probe that tests their answer has shown, once they have answered it.
CONCLUSIONS = {
    PUT_IT_IN: _("The other side is different, so {letter} is not {wrong}."),
    TEST_A_ROOT: _("That is not what the other side is, so that answer does not fit the equation."),
    MULTIPLY_BACK: _("That is not {a}, so let's find what got skipped."),
    UP_TO_ZERO: _("From 0 it is {high} more, and the whole gap is both parts together."),
}
