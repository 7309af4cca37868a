"""What we say about mistakes in reading a story."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "comparison_reversed": Wording(
        "Comparison reversed",
        "Took the bigger of two compared amounts for the smaller, or the smaller for the bigger.",
        _("It looks like the comparison got turned around."),
        _("Find the sentence that compares two amounts. One is {known}. Is the other bigger or smaller?"),
        rule=_("“More” or “times as many” does not tell you the operation. First decide which amount is bigger."),
    ),
    "leftover_misread": Wording(
        "Remainder not interpreted",
        "Divided, but did not do with the remainder what the story needs.",
        _("Dividing is the right idea. Now think about what is left over."),
        _("{whole} ÷ {size} leaves some over. Does the story need a place for those too?"),
        variants={
            "down": _("{whole} ÷ {size} leaves some over. Is that enough to make one more?"),
            "left": _("Read the question again. Does it ask how many groups there are?"),
            "short": _("Read the question again. Does it ask how many are left over?"),
        },
        has_divided=True,
        rule=_("The story decides if what is left over needs one more group, gets dropped, or is the answer."),
    ),
    "stopped_part_way": Wording(
        "Stopped part way through a story",
        "Gave a quantity that is found on the way, and not the one that is asked for.",
        _("That is a true amount in the story, and you will need it."),
        _("But is {found} the amount that the question asks for?"),
        stops_short=True,
        rule=_("A story has several amounts, and its question tells which one to give."),
    ),
    "story_units_mixed": Wording(
        "Units not converted in a story",
        "Worked with amounts in different units without converting.",
        _("It looks like two different units got mixed."),
        _("Look at the units in the story and in its question. Are they all the same?"),
        rule=_("Amounts have to be in the same unit before you put them together."),
    ),
    "story_step_left_out": Wording(
        "A step of a story left out",
        "Left out one of the amounts that the story needs.",
        _("It looks like one part of the story got left out."),
        _("Find the {left_out} in the story. Does it change the answer?"),
        rule=_("Each thing that changes the amount needs a step of its own."),
        fits_any_step=True,
        is_a_slip=True,
    ),
    "spare_number_used": Wording(
        "A number that is not needed was used",
        "Used a number of the story that has nothing to do with the question.",
        _("A story can have a number that you do not need."),
        _("Find the {spare} in the story. Do you need it to answer the question?"),
        rule=_("Use a number only if it tells about what the question asks for."),
        is_a_slip=True,
    ),
    "story_wrong_operation": Wording(
        "Wrong operation in a story",
        "Chose the wrong operation for one step of a story.",
        _("It looks like one step used the wrong operation."),
        _("Think about what {a} and {b} stand for. Do you need to add, subtract, multiply or divide?"),
        rule=_(
            "We add to join, and subtract to take away or compare. "
            "We multiply to total equal groups, and divide to share or to count how many groups fit."
        ),
        is_a_slip=True,
    ),
}
