""" "Is 2/5 40%?" and "is a foot 12 inches?": two amounts that are said to be the same."""

from collections.abc import Iterator

from problems.language.phrases import NUMERAL, phrases, table
from problems.maths.checking.compare import same_value
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import Stretch, stretches
from problems.maths.working.arithmetic import between_numbers
from problems.maths.working.claims import Equality
from problems.maths.working.measurements import converts_units, so_many_make_one
from problems.maths.working.position import Position
from problems.maths.working.settling.asked import Proposal
from problems.maths.working.settling.ruling import Ruling
from problems.maths.working.topic import Status


def whether_they_are_equal(proposal: Proposal, here: Position) -> Ruling | None:
    """Two bare numbers that differ may still stand for one another in a story, which the checker of claims knows."""
    readings = list(_two_amounts(proposal))
    if len(readings) != 1 or not NUMERAL.search(proposal.gist):
        return None
    (left, right), language = readings[0], proposal.language
    trees = [v.tree_of(side.value) for side in (left, right)]
    if any(tree and here.is_key(tree) for tree in trees):
        return None  # "Is 7 × 8 54?" is a try at the answer.
    claim = Equality(f"{left.text} = {right.text}", left.value, right.value)
    if same_value(left.value, right.value):
        return Ruling(True, language.say("{one} is the same as {other}.", one=left.text, other=right.text))
    if any(tree and t.variables(tree) for tree in trees):
        is_false = isinstance(v.content(here.question.key), v.Expression)
    else:
        is_plain = all(isinstance(side.value, v.Number) and not side.value.unit for side in (left, right))
        is_of_numbers = is_plain and (here.question.bare or _have_the_same_digits(left, right))
        checked = between_numbers(claim, here)
        is_false = checked.status is Status.WRONG or (
            is_of_numbers and checked.status is Status.ASIDE and not checked.true
        )
    if not is_false:
        return None
    how_many = so_many_make_one(claim) if converts_units(claim) else None
    unlike = language.say("{one} is not the same as {other}.", one=left.text, other=right.text)
    return Ruling(False, how_many.say(language) if how_many else unlike)


def _have_the_same_digits(left: Stretch, right: Stretch) -> bool:
    """3% and 0.3, or 7.4 and 7.04."""
    one, other = ("".join(digit for digit in side.text if digit in "123456789") for side in (left, right))
    return one == other


def _two_amounts(proposal: Proposal) -> Iterator[tuple[Stretch, Stretch]]:
    """Each way to cut it into two pieces of maths, with nothing left over."""
    said = _with_single_units(proposal.less("same_as").split(), proposal)
    for cut in range(1, len(said)):
        skipped = proposal.cues.is_all("in_one", said[cut])
        sides = [" ".join(side) for side in (said[:cut], said[cut + skipped :])]
        found = [each for side in sides for each in stretches(side, proposal.language) if each.text == side]
        is_a_sum = any(
            each.text[0] in "-+" or not isinstance(each.value, v.Number | v.Expression) for each in found[1:]
        )
        if len(found) == 2 and not (is_a_sum and not proposal.has("same_as")):
            yield found[0], found[1]


def _with_single_units(said: list[str], proposal: Proposal) -> list[str]:
    """ "A litre" has lost its article."""
    names = table(proposal.language, "units", "names").keys() - phrases(proposal.language, "units", "also_words")
    stands_alone = (
        word in names and len(word) > 1 and not (at and (said[at - 1][-1].isdigit())) for at, word in enumerate(said)
    )
    return [f"1 {word}" if is_alone else word for word, is_alone in zip(said, stands_alone, strict=True)]
