"""Why a story's step takes its operation, and what the next step needs it for."""

from collections.abc import Sequence

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.stories.plan import Link, Stage
from problems.maths.working.drafts import Line
from problems.maths.working.story_wording import STORY_SAYS, fields_of, why

_BY_UNIT = _("The amounts must be in the same unit.")
_THE_SMALLER = _("That makes {a} the smaller amount, so we add the gap of {b} to reach the bigger one.")
_THE_BIGGER = _("That makes {a} the bigger amount, so we take off the gap of {b} to reach the smaller one.")
_PURPOSES: dict[Link | tuple[Link, type[t.Node]], str | tuple[str, ...]] = {
    Link.COMBINE: _("Adding puts {parts} and {last} together, since they are separate parts of one total."),
    (Link.CHANGE, t.Add): _("We start from {a}, and the amount goes up by {b}, so we add."),
    (Link.CHANGE, t.Sub): _("We start from {a}, and the amount goes down by {b}, so we subtract."),
    (Link.UNDO, t.Add): _("The {a} is what was left after {b} had gone, so adding takes us back to before."),
    (Link.UNDO, t.Sub): _("The {a} already includes the {b} that came later, so subtracting takes us back to before."),
    Link.REST: _("Subtracting shows how much of the {a} is left once the {b} is accounted for."),
    Link.DIFFERENCE: _("Subtracting shows how far apart {a} and {b} are."),
    (Link.COMPARE_BACK, t.Add): (STORY_SAYS, _THE_SMALLER),
    (Link.COMPARE_BACK, t.Sub): (STORY_SAYS, _THE_BIGGER),
    (Link.COMPARE, t.Add): (STORY_SAYS, _THE_SMALLER),
    (Link.COMPARE, t.Sub): (STORY_SAYS, _THE_BIGGER),
    Link.GROUPS: _("With {a}, we count {b} for every one of them, and multiplying is the quick way to add those up."),
    Link.AREA: _("Area counts the squares that cover a shape, and these lie in equal rows, so we multiply {a} by {b}."),
    Link.VOLUME: _("One layer covers the base of {a}, and the layers stack up {b} high, so we multiply."),
    Link.MISSING_SIDE: _("The {a} came from multiplying the missing length by {b}, and dividing undoes that."),
    Link.HALF_OF_THE_WAY: _(
        "The way around has two long sides and two short sides, so one of each makes half of the {a}."
    ),
    (Link.CONVERT, t.Mul): (_BY_UNIT, _("Each one of the {a} is {b}, so we multiply.")),
    (Link.CONVERT, t.Div): (_BY_UNIT, _("It takes {b} to make one of the bigger unit, so we divide.")),
    Link.PART: _("We want {a} of the {b}, and multiplying turns that share into an amount."),
    Link.WHOLE: _("The {a} is only {b} of the whole amount, and dividing undoes taking that share."),
    Link.SHARING: _("The {a} is spread evenly over {b}, and dividing shows how much goes with each one."),
    Link.GROUPING: _("Each one uses up {b}, and dividing counts how many times that fits into {a}."),
    Link.RATIO: _("Dividing shows how big {a} is compared with {b}."),
    Link.AVERAGE: _("An average is what each would be if the {a} were shared out equally, so we divide by {b}."),
}
_TO_SPLIT = _("Only then do we know how much there is to split up.")
_TO_COMPARE = _("We need that before we can see what is left.")
_NEEDED: dict[tuple[Link, int], str] = {
    (Link.SHARING, 0): _TO_SPLIT,
    (Link.GROUPING, 0): _TO_SPLIT,
    (Link.AVERAGE, 0): _TO_SPLIT,
    (Link.REST, 0): _TO_COMPARE,
    (Link.REST, 1): _TO_COMPARE,
    **dict.fromkeys(((Link.DIFFERENCE, 0), (Link.DIFFERENCE, 1)), _("We need that before we can compare the amounts.")),
    **dict.fromkeys(((Link.COMBINE, 0), (Link.COMBINE, 1)), _("It is one piece of the total that we want.")),
}


def purpose_of(stage: Stage, later: Sequence[Stage] = ()) -> Line | None:
    """None where the story's words do not tell."""
    sentences = _PURPOSES.get((stage.link, type(stage.calculation))) or _PURPOSES.get(stage.link)
    told = Line(sentences, fields_of(stage)) if sentences else why(stage)
    uses = ((each.link, each.parts.index(stage.found)) for each in later if stage.found in each.parts)
    needed = _NEEDED.get(next(uses, (Link.UNNAMED, 0)))
    return Line(("{told}", needed), {"told": told}) if told and needed and isinstance(sentences, str) else told
