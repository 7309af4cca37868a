"""An operation that a child proposes, with any numbers that they name for it."""

import re
from dataclasses import dataclass
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.working.content import content_words, without_maths
from problems.maths.working.drafts import Line
from problems.maths.working.position import Position
from problems.maths.working.settling.asked import Proposal

_WAYS: dict[str, type[t.Node]] = {
    "root": t.Root,
    "square": t.Pow,
    "add": t.Add,
    "take": t.Sub,
    "times": t.Mul,
    "divide": t.Div,
    "halve": t.Div,
    "double": t.Mul,
}
_BY_TWO = ("halve", "double")
_MAY_BE_TWO = re.compile(r"\d \d{3}")  # "Is 9 x 17 153?"
_IN_WORDS = {
    t.Add: (_("to add"), _("to add {number}")),
    t.Sub: (_("to subtract"), _("to subtract {number}")),
    t.Mul: (_("to multiply"), _("to multiply by {number}")),
    t.Div: (_("to divide"), _("to divide by {number}")),
    t.Pow: (_("to square a number"), _("to square {number}")),
    t.Root: (_("to take a square root"), _("to take the square root of {number}")),
}


@dataclass(frozen=True)
class Act:
    """One number is what is added, taken away, multiplied or divided by. Two are in the order of the calculation."""

    way: type[t.Node]
    numbers: tuple[t.Node, ...] = ()

    @property
    def calculation(self) -> t.Node | None:
        return self.way(*self.numbers) if len(self.numbers) == 2 and issubclass(self.way, t.Binary) else None

    @property
    def in_words(self) -> Line:
        if self.calculation:
            return Line(_("to work out {sum}"), {"sum": self.calculation})
        return Line(_IN_WORDS[self.way][len(self.numbers)], dict(zip(["number"], self.numbers, strict=False)))

    def is_done_by(self, calculation: t.Node) -> bool:
        mine = [t.evaluate(each) for each in self.numbers]
        return any(way is self.way and (not mine or sizes[-len(mine) :] == mine) for way, sizes in _forms(calculation))


def _forms(calculation: t.Node) -> list[tuple[type[t.Node], list[Fraction | None]]]:
    """Each way to say it: a half of 10 is 10 ÷ 2, and 7 × 7 is a square."""
    way, sizes = type(calculation), [t.evaluate(each) for each in t.children(calculation)]
    if isinstance(calculation, t.Pow):
        return [(t.Pow, sizes[:1]), (t.Mul, sizes[:1] * 2)] if sizes[1] == 2 else []
    forms = [(t.Div if way is t.Frac else way, sizes)]
    for first, second in (sizes, sizes[::-1]) if way in (t.Add, t.Mul) else ():
        forms.append((way, [first, second]))
        if way is t.Mul and second and second.numerator == 1:
            forms.append((t.Div, [first, 1 / second]))
        if first == second:
            forms.append((t.Pow, [first]) if way is t.Mul else (t.Mul, [first, Fraction(2)]))
    return forms


def act_in(proposal: Proposal, here: Position) -> Act | None:
    """None unless it names one operation, and we can account for its other words."""
    cues, language = proposal.cues, proposal.language
    text = cues.before("their_purpose", proposal.gist) or proposal.gist
    verbs = [name for name in _WAYS if cues.within(name, text)]
    if len(verbs) != 1 or cues.within("gives_a_total", text):
        return None
    rest = cues.without("all_of_them", cues.pattern(verbs[0]).sub(" , ", text))
    found = [each for each in stretches(rest, language) if not cues.is_all("with_an_operation", each.text)]
    numbers = [tree for each in found if (tree := v.tree_of(each.value))]
    others = content_words(cues.without("with_an_operation", without_maths(rest, language)), language)
    may_name_things = len(numbers) == 2 or cues.within("meaning", text)
    if len(numbers) != len(found) or others - content_words(here.question.text * may_name_things, language):
        return None
    if any(_MAY_BE_TWO.search(each.text) and each.text not in here.question.text for each in found):
        return None
    way = _WAYS[verbs[0]]
    numbers += [t.number(2)] * (verbs[0] in _BY_TWO)
    if len(numbers) > (1 if way in (t.Pow, t.Root) else 2):
        return None
    if way is t.Sub and cues.within("the_other_way_round", cues.since("take", text)) and text[0].isalpha():
        return Act(way, tuple(numbers[::-1])) if len(numbers) == 2 else None
    # "Times the 5 too" names what is to be multiplied, and not what by.
    is_what_it_starts_from = len(numbers) == 1 and verbs[0] in ("times", "divide") and not cues.within("by", text)
    return None if is_what_it_starts_from else Act(way, tuple(numbers))
