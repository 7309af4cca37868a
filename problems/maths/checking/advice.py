"""What we tell a child whose answer is not yet one we can mark. None of it holds the key."""

from problems.language.pack import gettext_noop
from problems.maths.checking.forms import Form

FOR_FORM = {
    Form.DECIMAL: gettext_noop("Can you write it as a decimal?"),
    Form.FRACTION: gettext_noop("Can you write it as a fraction?"),
    Form.IMPROPER: gettext_noop("Can you write it as an improper fraction?"),
    Form.MIXED: gettext_noop("Can you write it as a mixed number?"),
    Form.PERCENT: gettext_noop("Can you write it as a percent?"),
    Form.SCIENTIFIC: gettext_noop(
        "Can you write it in scientific notation, with one digit from 1 to 9 before the point?"
    ),
    Form.POWER: gettext_noop("Can you write it as a single power?"),
    Form.ROUNDED: gettext_noop("Can you round it the way the problem asks?"),
    Form.FACTORED: gettext_noop("Can you write it fully factored?"),
    Form.EXPANDED: gettext_noop("Can you multiply out all the parentheses?"),
    Form.SLOPE_INTERCEPT: gettext_noop("Can you write it with the letter we want by itself on the left?"),
    Form.SIMPLEST: gettext_noop("Can you write it in its simplest form?"),
    Form.SIMPLIFIED: gettext_noop("Can you simplify it as far as it will go?"),
    Form.EXACT: gettext_noop("Can you give the exact value, with no rounding?"),
}
RETYPED = gettext_noop("That is the problem itself, so what do you get when you work it out?")
UNFINISHED = gettext_noop("What do you get when you finish working it out?")
LETTER_ALONE = gettext_noop("Can you keep going until the letter is by itself?")
WHOLE_EQUATION = gettext_noop("Can you write it as a whole equation, with an equals sign?")
WITH_REMAINDER = gettext_noop("Can you write it as a whole number and a remainder?")
WITHOUT_REMAINDER = gettext_noop("Can you write it as a single number, with no remainder?")
IN_THAT_UNIT = gettext_noop("Can you write it in the unit that the problem asks for?")
WRONG_UNIT = gettext_noop("Check which unit your answer should be in.")
INCOMPLETE = gettext_noop("There is more to find, so keep looking.")
WRONG_ORDER = gettext_noop("Those are the right numbers, but they are not in the order asked for.")
PICK_ONE = gettext_noop("I can see different answers there, so which is your final answer?")
TWO_READINGS = gettext_noop(
    "That can be read in different ways, so can you type it again with parentheses or signs to show what you mean?"
)
WHICH_MARK = gettext_noop(
    "I am not sure about the point or comma in that number, so can you write decimals like {example}?"
)
UNREADABLE = gettext_noop("I could not read that, so can you check the signs and parentheses and type it again?")
NO_VALUE = gettext_noop("I cannot work that out, so can you type your answer as a plain number?")
ANOTHER_WAY = gettext_noop("That is how the problem writes it, so can you write it another way?")
WHICH_WAY = gettext_noop("Can you say it again, and tell me which way it goes?")
WRONG_WAY = gettext_noop("Check which way it goes.")
WHICH_ONE = gettext_noop("Can you say it again, and tell me who or which it is?")
WITH_ITS_SIGN = gettext_noop("Can you write that as a single number, with a minus sign if it needs one?")
WHICH_IS_WHICH = gettext_noop("Can you say it again, with a word beside each number to show what it is?")
ALL_TOGETHER = gettext_noop("That is part of the answer, so can you give me all of it together?")
EACH_WAY = gettext_noop("Can you write it in each of the ways that the problem asks for?")
IN_THE_ORDER_ASKED = gettext_noop("Can you give your answers in the order that the problem asks for them?")
WHICH_UNIT = gettext_noop("Can you say it again, with its unit?")
TO_THE_CENT = gettext_noop("Can you round it to the nearest cent?")
ALL_PRIME = gettext_noop("Can you keep splitting until every factor is prime?")
BIGGER_FACTOR = gettext_noop("Can you take the greatest common factor outside the parentheses?")
ANOTHER_WHOLE = gettext_noop("Its fraction still holds a whole, so can you move that to the whole number?")
EVERY_FIGURE = gettext_noop("Can you write it so that it shows as many significant figures as the problem asks for?")
