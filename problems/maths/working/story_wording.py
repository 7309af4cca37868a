"""The words of a story's steps: how each quantity is asked for by name, and why it takes its operation."""

from problems.language.pack import gettext_noop as _
from problems.language.phrases import NUMERAL
from problems.maths.core import tree as t
from problems.maths.parsing.units import CURRENCIES
from problems.maths.stories.plan import Amount, Link, Stage
from problems.maths.working.drafts import Line, Sentences, shown
from problems.maths.working.setting_up import OPERATIONS, SO_WE

STORY_SAYS = _("The story says: “{clause}.”")
_THINK_OF_BOTH = _("Think about {a} and {b}.")
_IS_THAT = _("{how_many} is that?")
_IN_ALL = _("{how_many} is that in all?")
_LEAVES = _("{how_many} does that leave?")
_FOR_EACH = _("{how_many} is that for each {per}?")
_THE_OTHER = (STORY_SAYS, _("We know one of the two amounts: {a}. What is the other?"))

_QUESTIONS: dict[Link, Sentences] = {
    Link.UNNAMED: _("What is {sum}?"),
    Link.GROWTH: _("Think of the whole amount, {a}, with another {b} of it added on. What share of it is that?"),
    Link.PARTS_TOGETHER: _(
        "Call the smaller amount 1 part. The bigger is {a} parts. How many parts are they together?"
    ),
    Link.PARTS_APART: _("Call the smaller amount 1 part. The bigger is {a} parts. How many parts more is that?"),
    Link.SPAN: (_("Count on {clause}."), _IS_THAT),
    Link.VOLUME: _("The base has an area of {a}, and the shape rises {b} from it. What is its volume?"),
    Link.MISSING_SIDE: _("We know that {b} times the missing length makes {a}. What is that length?"),
    Link.HALF_WAY_ROUND: _(
        "Picture a rectangle that is {a} by {b}. How far is it along one long side and one short side?"
    ),
    Link.WAY_ROUND: _("That {b} is half of the way around. How far is it all the way around?"),
    Link.HALF_OF_THE_WAY: _("It is {a} all the way around. How far is it along one long side and one short side?"),
    Link.EQUAL_SIDES: _("The shape has {a} equal sides of {b}. How far is it all the way around?"),
    Link.ONE_SIDE: _("It is {a} all the way around the square. How long is one side?"),
    Link.FACES: _("A cube has {a} faces, and each has an area of {b}. What is the area of them all?"),
    Link.TRIANGLE: _("A triangle fills half of that rectangle of {a}. What is its area?"),
    Link.MIDDLE_WIDTH: _("The two parallel sides come to {a}. What is their average length?"),
    Link.RADIUS: _("The diameter is {a}. What is the radius?"),
    Link.DIAMETER: _("The radius is {b}. What is the diameter?"),
    Link.RADIUS_SQUARED: _("The area of a circle needs its radius squared. What is that, for a radius of {a}?"),
    Link.CIRCUMFERENCE: _("The way around a circle is π times its diameter, {b}. With {a} for π, how far is that?"),
    Link.DISC: _("The area of a circle is π times its radius squared, {b}. With {a} for π, what is that area?"),
    Link.COMBINE: (_("Think about {parts} and {last}."), _IN_ALL),
    Link.UNDO: (_("Work backward from {a}."), STORY_SAYS, _("{how_many} was it before that?")),
    Link.REST: (_("Start with {a}, and set aside {b}."), _LEAVES),
    Link.DIFFERENCE: _("What is the difference between {a} and {b}?"),
    Link.COMPARE: _THE_OTHER,
    Link.COMPARE_BACK: _THE_OTHER,
    Link.GROUPS: (_("Think about {a}, with {b} for each one."), _IN_ALL),
    Link.AREA: _("Picture a rectangle that is {a} by {b}. What is its area?"),
    Link.CONVERT: (_("Think about {a}."), _IS_THAT),
    Link.PART: _("{how_many} is {a} of {b}?"),
    Link.WHOLE: _("We know that {b} of an amount is {a}. What is the whole amount?"),
    Link.SHARING: (_THINK_OF_BOTH, _("{how_many} is that for each one?")),
    Link.GROUPING: (_("Think about {a}, in groups of {b}."), _IS_THAT),
    Link.RATIO: _("What is {a} divided by {b}?"),
    Link.AVERAGE: _("The {b} amounts come to {a}. What is their average?"),
}
_OF_CHANCES: dict[Link, Sentences] = {
    Link.COMBINE: _("Think about the probabilities {parts} and {last}. What is the probability of one or the other?"),
    Link.REST: _("Start with a probability of {a}, and set aside {b}. What probability is left?"),
    Link.PART: _("The probability is {a}. Out of {b}, how many would you expect?"),
}
_SAY_FOR_EACH = (Link.COMBINE, Link.GROUPS, Link.SHARING, Link.GROUPING)

_BIGGER = _("The amount that we want is the bigger of the two.")
_SMALLER = _("The amount that we want is the smaller of the two.")
_SITUATIONS: dict[Link | tuple[Link, type[t.Node]], str] = {
    Link.COMBINE: _("We want the amounts all together."),
    (Link.CHANGE, t.Add): _("The amount goes up."),
    (Link.CHANGE, t.Sub): _("The amount goes down."),
    (Link.UNDO, t.Add): _("To go back to before, we put back what was taken."),
    (Link.UNDO, t.Sub): _("To go back to before, we leave out what came later."),
    Link.REST: _("We know the whole and one part, and we want the other part."),
    Link.DIFFERENCE: _("We want the gap between two amounts."),
    (Link.COMPARE, t.Add): _BIGGER,
    (Link.COMPARE, t.Sub): _SMALLER,
    (Link.COMPARE, t.Mul): _("The amount that we want is {a} copies of {b}."),
    (Link.COMPARE_BACK, t.Add): _BIGGER,
    (Link.COMPARE_BACK, t.Sub): _SMALLER,
    (Link.COMPARE_BACK, t.Div): _("It takes {b} copies of the amount that we want to make {a}."),
    Link.GROUPS: _("There are equal groups, with {b} in each."),
    Link.AREA: _("The rectangle is made of equal rows of squares."),
    Link.VOLUME: _("The shape is made of equal layers."),
    Link.MISSING_SIDE: _("We know the product and one of its factors."),
    Link.HALF_WAY_ROUND: _("We want the two sides together."),
    Link.WAY_ROUND: _("The other two sides are the same again."),
    Link.HALF_OF_THE_WAY: _("Those two sides are half of the way around."),
    Link.EQUAL_SIDES: _("Each side is as long as the others."),
    Link.ONE_SIDE: _("A square has 4 equal sides."),
    Link.FACES: _("Each face is the same."),
    Link.TRIANGLE: _("We want half of {a}."),
    Link.MIDDLE_WIDTH: _("An average shares the total out equally."),
    Link.RADIUS: _("The radius is half of the diameter."),
    Link.DIAMETER: _("The diameter is twice the radius."),
    Link.RADIUS_SQUARED: _("Squared means times itself."),
    Link.CIRCUMFERENCE: _("We want π times the diameter."),
    Link.DISC: _("We want π times the radius squared."),
    Link.GROWTH: _("The amount goes up."),
    Link.PARTS_TOGETHER: _("We want the amounts all together."),
    Link.PARTS_APART: _("We want the gap between two amounts."),
    Link.SPAN: _("Count on in jumps, and put the jumps together."),
    (Link.CONVERT, t.Mul): _("Count {b} for each one."),
    (Link.CONVERT, t.Div): _("It takes {b} to make one."),
    Link.PART: _("We want {a} of {b}."),
    Link.WHOLE: _("We know a part, and we want the whole that it came from."),
    Link.SHARING: _("We share out {a} so that each one gets the same."),
    Link.GROUPING: _("We want to know how many groups of {b} fit in {a}."),
    Link.RATIO: _("We measure {a} against {b}."),
    Link.AVERAGE: _("An average shares the total out equally."),
}


def question_for(stage: Stage) -> Line:
    """It names the quantity, and leaves the operation to the student."""
    if stage.gapped:
        return Line(("{told}", _("What number goes in the blank?")), {"told": f"{stage.remark} {stage.gapped}".strip()})
    fields = fields_of(stage)
    if stage.link is Link.COMPARE and isinstance(stage.calculation, t.Mul):
        fields["a"] = fields["b"]  # The known amount comes after "3 times".
    asked = Line(_asking(stage), fields)
    return Line("{told} {asked}", {"told": stage.remark, "asked": asked}) if stage.remark else asked


def _asking(stage: Stage) -> Sentences:
    if stage.link is Link.UNNAMED and stage.clause:
        return STORY_SAYS, _("What is {sum}?")
    if stage.link in (Link.REST, Link.DIFFERENCE) and any(isinstance(part.number, t.Neg) for part in stage.parts):
        return _("Picture a number line. What is the change from {b} to {a}?")
    if stage.is_of_chances and stage.link in _OF_CHANCES and stage.finds_a_share != (stage.link is Link.PART):
        return _OF_CHANCES[stage.link]
    if stage.link is Link.DIFFERENCE and stage.found.per:
        return _("What is the difference between {a} and {b} for each {per}?")
    if stage.link is Link.PART and not stage.found.things:
        return _("What is {a} of {b}?")
    if stage.link is Link.CHANGE:
        if not stage.clause or len(NUMERAL.findall(stage.clause)) > len(NUMERAL.findall(counted(stage.parts[1]))):
            return _QUESTIONS[Link.REST if isinstance(stage.calculation, t.Sub) else Link.COMBINE]
        asked = _LEAVES if isinstance(stage.calculation, t.Sub) else _("{how_many} does that make?")
        return _("Start with {a}."), STORY_SAYS, asked
    if stage.link is Link.REST and stage.parts[0] == Amount(t.number(1)) and isinstance(stage.parts[1].number, t.Frac):
        return _("Think of the whole amount, and set aside {b} of it. What fraction is left?")
    if stage.link is Link.CONVERT and stage.found.things in CURRENCIES:
        return _("Think about {a}."), _("How much is that in {currency}?")
    if stage.owner:
        return STORY_SAYS, _("{how_many} is that for {owner}?")
    sentences = _QUESTIONS[stage.link]
    return (sentences[0], _FOR_EACH) if stage.link in _SAY_FOR_EACH and stage.found.per else sentences


def situation(stage: Stage) -> Line | None:
    """What happens in it, without naming the operation. None where the words do not tell."""
    told = _SITUATIONS.get((stage.link, type(stage.calculation))) or _SITUATIONS.get(stage.link)
    return Line(told, fields_of(stage)) if told else None


def why(stage: Stage) -> Line | None:
    told = situation(stage)
    return Line(("{told}", SO_WE[OPERATIONS[type(stage.calculation)]]), {"told": told}) if told else None


def counted(amount: Amount) -> str:
    """12 pencils, or $4.50."""
    number = amount.number
    if amount.things == "°":
        return f"{shown(number)}°"
    if amount.things not in CURRENCIES:
        is_one = t.evaluate(number) == 1 and amount.things.endswith("s")
        return shown(number) if is_one else f"{shown(number)} {amount.things}".strip()
    has_cents = isinstance(number, t.Num) and number.places == 1
    sign = "-" * isinstance(number, t.Neg)
    return f"{sign}{amount.things}{shown(t.unsigned(number))}{'0' * has_cents}"


def fields_of(stage: Stage) -> dict[str, str | t.Node | Line]:
    parts = [counted(part) for part in stage.parts]
    named = {
        "parts": ", ".join(parts[:-1]),
        "last": "".join(parts[-1:]),
        "clause": stage.clause,
        "per": stage.found.per,
        "owner": stage.owner,
        "currency": stage.found.things,
    }
    return {**dict(zip("ab", parts, strict=False)), **named, "sum": stage.calculation, "how_many": _how_many(stage)}


def _how_many(stage: Stage) -> Line:
    things = stage.found.things
    if things in CURRENCIES:
        return Line(_("How much money"), {})
    if things == "°":
        return Line(_("How many degrees"), {})
    if things:
        return Line(_("How many {things}"), {"things": stage.found.in_full or things})
    if isinstance(stage.found.number, t.Percent):
        return Line(_("What percent"), {})
    if stage.finds_a_share and isinstance(stage.found.number, t.Frac):
        return Line(_("What fraction"), {})
    is_count = isinstance(stage.found.number, t.Num) and not stage.found.number.places
    return Line(_("How many") if is_count else _("How much"), {})
