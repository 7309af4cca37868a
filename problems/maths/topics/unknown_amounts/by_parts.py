"""The way without letters: take off what is extra, and share the rest into equal parts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core.figures import Tape, tape_diagram
from problems.maths.stories.plan import Amount
from problems.maths.topics.unknown_amounts.puzzle import Puzzle, Share, Tie
from problems.maths.working.drafts import Draft, Drawing, Field, Line, Sentences, decimal, shown
from problems.maths.working.story_wording import STORY_SAYS, counted
from problems.maths.working.sums import MAKES, WHAT_IS, chained, value_of

_TWO_BARS = _("Draw one amount as 1 box, and the other as {times} boxes.")
_ONE_BOX = _("So {parts} equal boxes make {amount}. How much is one box?")
_TAKE_OFF = _("Take the extra {extra} off the total of {total}, so the rest splits evenly. How much is left?")
_FILL_UP = _("Add the missing {extra} to the total of {total}, so that it splits evenly. What do you get?")
_MOST_BOXES = 8
# By the rule of the step.
_PURPOSES = {
    "all_the_extra": _(
        "Without their extras, the amounts are made of equal parts. "
        "Adding up the extras shows how much of the total keeps it from splitting evenly."
    ),
    "evened_out": _(
        "A total can be divided up only when it is made of equal parts. "
        "Evening out what is extra or missing makes the parts equal, and the total changes by just as much."
    ),
    "boxes_in_the_gap": _(
        "A box stands for the smaller amount. The difference in the story is just the larger amount's extra boxes, so "
        "counting them leads to the size of one box."
    ),
    "boxes_in_all": _(
        "A box stands for the amount we compare with, so every box is the same size. "
        "Counting them all tells how many equal parts share the total."
    ),
    "one_box": _(
        "The boxes are all the same size and together make {amount}, so sharing it among them shows what one is worth. "
        "Every amount in the story is built from a box."
    ),
    "worth_of_the_extra": _(
        "The difference of {count} keeps the things from matching up in equal bundles. "
        "It is a count, so we need its worth before we can adjust the total."
    ),
    "one_bundle": _(
        "Each bundle has the same mix as the whole collection, so the total is made of equal bundles. "
        "Knowing what one is worth lets us count them."
    ),
    "bundles": _(
        "Every bundle is worth the same, so dividing counts them. "
        "We know what is in each bundle, so this leads to how many there are of each kind."
    ),
    "all_the_lesser": _(
        "Pretending they are all the same kind gives an easy total to start from. "
        "How far it falls short shows how many must be the other kind."
    ),
    "short_by": _(
        "Our pretend total is too low because some are really worth more. All of the missing amount comes from those."
    ),
    "one_swap": _(
        "A swap keeps the count the same but raises the total. "
        "Knowing what one swap adds lets us work out how many are needed."
    ),
    "swaps": _(
        "Each swap brings in one of the {dear} and adds {each}. "
        "So the number of swaps that make up the missing {short} is how many of them there are."
    ),
    "the_rest": _(
        "Each of the {count} is one kind or the other, so taking away the kind we know leaves the other kind."
    ),
    "another_amount": _(
        "{first} is only one of the amounts. "
        "The story tells how the other compares with it, so we can build the other from {first}."
    ),
}


class _Work:
    """The steps so far. Each result is kept as the calculation, in the story's own numbers, that gave it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.steps: list[Draft] = []
        self.found: set[t.Node] = set()

    def find(self, rule: str, whole: t.Node, question: Sentences, **fields: Field | Line) -> t.Node:
        """Asks for what is left to do of `whole`."""
        calculation = self._with_results(whole)
        self.found.add(whole)
        result = _result(whole)
        nudge, reason = (
            Line(WHAT_IS, {"sum": calculation}),
            Line(MAKES, {"sum": calculation, "answer": result}),
        )
        step = Draft(rule, Line(question, fields), nudge, reason, result).because(_PURPOSES[rule])
        self.steps.append(step.establishing(calculation, result))
        return whole

    def _with_results(self, node: t.Node) -> t.Node:
        if node in self.found:
            return _result(node)
        if not isinstance(node, t.Binary) or t.is_literal(node):
            return node
        return replace(node, left=self._with_results(node.left), right=self._with_results(node.right))

    def worth(self, size: Fraction | t.Node) -> str:
        number = decimal(size) if isinstance(size, Fraction) else _result(size)
        return counted(Amount(number, self.puzzle.unit))


def suits(puzzle: Puzzle) -> bool:
    """Whole multiples, and positive amounts throughout."""
    are_whole = all(share.times.denominator == 1 for share in puzzle.shares)
    is_simple = len(puzzle.shares) == 2 or puzzle.tie is Tie.SUM
    is_plain_gap = puzzle.tie is not Tie.GAP or not puzzle.shares[1].more
    return are_whole and is_simple and is_plain_gap and min(puzzle.sizes) > 0


def worked(puzzle: Puzzle, wanted: Sequence[int]) -> tuple[list[Draft], list[t.Node]]:
    """The steps that find the `wanted` amounts, and the whole calculation of each."""
    work = _Work(puzzle)
    way = _by_swapping if puzzle.splits_a_count else _in_bundles if puzzle.tie is Tie.WORTH else _in_equal_parts
    first = way(work)
    wholes = [_other(work, puzzle.shares[at], first) if at else first for at in wanted]
    work.steps[0] = replace(work.steps[0], figure=_bars(puzzle))
    return work.steps, wholes


def _in_equal_parts(work: _Work) -> t.Node:
    puzzle, others = work.puzzle, work.puzzle.shares[1:]
    total: t.Node = decimal(puzzle.total)
    extras = [decimal(share.more) for share in others if share.more]
    extra = sum((share.more for share in others), Fraction(0))
    if len(extras) > 1 and extra:
        question = _("Compared with the first amount, the others have {extras} extra. How much is extra in all?")
        summed = work.find("all_the_extra", chained(t.Add, extras), question, extras=", ".join(map(shown, extras)))
        total = work.find("evened_out", t.Sub(total, summed), _TAKE_OFF, extra=extra, total=total)
    elif extra > 0:
        total = work.find("evened_out", t.Sub(total, decimal(extra)), _TAKE_OFF, extra=extra, total=total)
    elif extra < 0:
        total = work.find("evened_out", t.Add(total, decimal(-extra)), _FILL_UP, extra=-extra, total=total)
    counts = [decimal(share.times) for share in puzzle.shares]
    if puzzle.tie is Tie.GAP:
        question = _("How many boxes is the gap between them?")
        parts = work.find("boxes_in_the_gap", t.Sub(*counts[::-1]), (_TWO_BARS, question), times=counts[1])
    elif all(share.times == 1 for share in others):
        parts = decimal(len(counts))
    else:
        drawn = _TWO_BARS if len(others) == 1 else _("Draw one amount as 1 box, and the others as {times} and {last}.")
        question = _("How many boxes is that in all?")
        parts = work.find("boxes_in_all", chained(t.Add, counts), (drawn, question), times=counts[1], last=counts[-1])
    first = work.find("one_box", t.Div(total, parts), _ONE_BOX, parts=_result(parts), amount=_result(total))
    if told := max(others, key=lambda share: bool(share.more)).told:
        work.steps[0] = work.steps[0].led_by(Line(STORY_SAYS, {"clause": told}))
    return first


def _in_bundles(work: _Work) -> t.Node:
    first, second = work.puzzle.shares
    total: t.Node = decimal(work.puzzle.total)
    one, other = _named(first, work), _named(second, work)
    if second.more:
        extra = t.Mul(decimal(abs(second.more)), decimal(second.worth))
        question = _("How much do {count} of the {things} come to?")
        work.find(
            "worth_of_the_extra",
            extra,
            (STORY_SAYS, question),
            clause=second.told,
            count=abs(second.more),
            things=other,
        )
        question = (
            _("Set those aside. How much of the {total} is left?")
            if second.more > 0
            else _("Suppose we add those. What does the {total} become?")
        )
        total = work.find(
            "evened_out", (t.Sub if second.more > 0 else t.Add)(total, extra), question, total=work.worth(total)
        )
    others = decimal(second.worth) if second.times == 1 else t.Mul(decimal(second.times), decimal(second.worth))
    question = _("Make bundles, each with 1 of the {one} and {times} of the {other}. How much is one bundle worth?")
    bundle = t.Add(decimal(first.worth), others)
    work.find("one_bundle", bundle, question, one=one, other=other, times=second.times)
    question = _("Each bundle is worth {bundle}. How many bundles make {total}?")
    return work.find("bundles", t.Div(total, bundle), question, bundle=work.worth(bundle), total=work.worth(total))


def _by_swapping(work: _Work) -> t.Node:
    dear, cheap = work.puzzle.shares
    names = {"dear": _named(dear, work), "cheap": _named(cheap, work)}
    question = _("Suppose all {count} were {cheap}. What would the total be?")
    least = work.find(
        "all_the_lesser", t.Mul(decimal(cheap.more), decimal(cheap.worth)), question, count=cheap.more, **names
    )
    question = _("But the real total is {total}. How much more is that?")
    short = work.find(
        "short_by", t.Sub(decimal(work.puzzle.total), least), question, total=work.worth(work.puzzle.total)
    )
    question = _("Swap one of the {cheap} for one of the {dear}. How much does the total go up?")
    each = work.find("one_swap", t.Sub(decimal(dear.worth), decimal(cheap.worth)), question, **names)
    question = _("Each swap adds {each}, and we need {short} more. So how many are {dear}?")
    return work.find("swaps", t.Div(short, each), question, each=work.worth(each), short=work.worth(short), **names)


def _other(work: _Work, share: Share, first: t.Node) -> t.Node:
    question: Sentences
    if share.times < 0:
        question = _("So {first} of the {count} are {one}. How many are {things}?")
        rest, one = t.Sub(decimal(share.more), first), _named(work.puzzle.shares[0], work)
        return work.find(
            "the_rest", rest, question, count=share.more, first=_result(first), one=one, things=_named(share, work)
        )
    whole = first if share.times == 1 else t.Mul(decimal(share.times), first)
    whole = (t.Add if share.more > 0 else t.Sub)(whole, decimal(abs(share.more))) if share.more else whole
    if work.puzzle.tie is Tie.WORTH:
        question = (
            _("Each bundle has 1 of the {one}, so there are {first} of those."),
            STORY_SAYS,
            _("How many are {things}?"),
        )
    elif len(work.puzzle.shares) == 2 and value_of(whole) > value_of(first):
        question = (_("So the smaller amount is {first}."), STORY_SAYS, _("What is the bigger amount?"))
    elif share.told:
        question = (_("So one box is {first}."), STORY_SAYS, _("What is the amount that this tells about?"))
    else:
        question = (_("So one box is {first}."), _("What is {more} more than that?"))
    names = {"one": _named(work.puzzle.shares[0], work), "things": _named(share, work)}
    return work.find(
        "another_amount", whole, question, first=_result(first), clause=share.told, more=share.more, **names
    )


def _named(share: Share, work: _Work) -> Line:
    named = _("{things} ({worth} each)") if share.things else _("“{worth}” ones")
    return Line(named, {"things": share.things, "worth": work.worth(share.worth)})


def _bars(puzzle: Puzzle) -> Drawing | None:
    if puzzle.tie is not Tie.SUM or any(share.more < 0 or share.times > _MOST_BOXES for share in puzzle.shares):
        return None
    return partial(tape_diagram, list(_tapes(puzzle)), together=shown(puzzle.total))


def _tapes(puzzle: Puzzle) -> Iterator[Tape]:
    for share in puzzle.shares:
        extra = [shown(share.more)] if share.more else []
        boxes = int(share.times)
        yield Tape(["?"] * boxes + extra, sizes=[Fraction(2)] * boxes + [Fraction(1)] * len(extra), shaded=boxes)


def _result(node: t.Node) -> t.Node:
    return decimal(value_of(node))
