"""Get the bars by themselves, read them as a distance from 0, and take each side of 0 in turn."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.absolute_values.shapes import Barred, barred, root_of
from problems.maths.topics.equations import balance, compound
from problems.maths.topics.equations.moves import both_sides
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, told
from problems.maths.working.sums import value_of

_DISTANCE = _("The bars give a distance from 0.")
_EITHER = _("{line} means {positive} or {negative}.")
_EITHER_SIDE = _(
    "The bars tell how far from zero the inside is, but not on which side. So we look both left and right, or we "
    "would miss a solution."
)


def equation(line: t.Node) -> Iterator[Route]:
    shape = barred(line)
    if shape is None:
        return
    size, is_plain = value_of(shape.distance), isinstance(shape.inside, t.Var)
    if size < 0:
        yield told([*_isolating(shape), *_impossible(shape)])
    elif not size:
        solving = [] if is_plain else [_solving(shape.cases[0], "positive")]
        yield told([*_isolating(shape), _numbers_that_far(shape), *solving])
    else:
        splitting = _one_side(shape) if is_plain else _numbers_that_far(shape)
        yield from (told([*_isolating(shape), splitting, *rest.steps]) for rest in each_case(line))


def each_case(line: t.Node, *written: t.Node) -> Iterator[Route]:
    """Of the student's `written` lines, a solution is not asked again, and the case that they have begun is first."""
    shape = barred(line)
    if shape is None or value_of(shape.distance) <= 0:
        return
    letter, roots = balance.letter_of(line), sorted(map(root_of, shape.cases), key=value_of)
    both = ask(
        "all_solutions",
        _("So what are all the solutions for {letter}?"),
        _("Write each value that you found, with a comma between them. What do you get?"),
        _("The solutions are {answer}."),
        v.Several(tuple(v.Number(root, name=letter.name) for root in roots)),
        letter=letter,
    ).because(
        _(
            "The inside of the bars can be on either side of zero, and each side gives its own value of {letter}. A "
            "full answer has both."
        )
    )
    begun = {value_of(root_of(each)) for each in written}
    found = {value_of(root_of(each)) for each in written if balance.is_solved(each)}
    cases = zip(shape.cases, ("positive", "negative"), strict=True)
    left = [(case, side) for case, side in cases if value_of(root_of(case)) not in found]
    left.sort(key=lambda each: value_of(root_of(each[0])) not in begun)
    yield told([*(_solving(*each) for each in left if not isinstance(shape.inside, t.Var)), both])


def inequality(line: t.Node, *_cases: t.Node) -> Iterator[Route]:
    shape = barred(line)
    if shape is None or value_of(shape.distance) <= 0:
        return
    within, (positive, negative) = shape.sign in "<≤", shape.cases
    meaning = (
        _("In {line}, {inside} stays close to 0, on either side.")
        if within
        else _("In {line}, {inside} is far from 0, on either side.")
    )
    other = ask(
        "negative_side",
        (_DISTANCE, meaning, _("On the positive side, {positive}. Which inequality is for the negative side?")),
        _("On the negative side, the number becomes its opposite and the sign flips. What does {positive} become?"),
        _("{line} means {positive} and {negative}.") if within else _EITHER,
        negative,
        line=shape.alone,
        inside=shape.inside,
        positive=positive,
        negative=negative,
    ).because(
        _(
            "The distance can be measured on either side of zero. Left of zero, farther away means smaller, so the "
            "negative side is a mirror image of {positive}."
        )
    )
    opening = [replace(step, line=None) for step in _isolating(shape)]
    for route in (compound.between if within else compound.either)(positive, negative):
        yield told([*opening, other, *route.steps])


def _isolating(shape: Barred) -> list[Draft]:
    moves = zip(pairwise(shape.lines), shape.changes, strict=True)
    steps = [both_sides(before, change, after) for (before, after), change in moves]
    aim = Line(_("We want {bars} by itself."), {"bars": shape.bars})
    return [step.led_by(aim) for step in steps[:1]] + steps[1:]


def _numbers_that_far(shape: Barred) -> Draft:
    numbers = [t.children(case)[1] for case in shape.cases]
    if not value_of(shape.distance):
        question, nudge = _("Which number is no distance from 0?"), _("Start at 0 and do not move. Where are you?")
        step = ask("no_distance", (_DISTANCE, question), nudge, _("So {case}."), numbers[0], case=shape.cases[0])
        purpose = _(
            "Knowing the distance tells us what is inside the bars. With no distance to go, left and right lead to "
            "the same place, so there is a single case."
        )
        return step.because(purpose)
    return ask(
        "that_far_from_zero",
        (_DISTANCE, _("Which two numbers are {distance} away from 0?")),
        _("Start at 0. Go {distance} to the right, or {distance} to the left. Where can you land?"),
        _EITHER,
        v.Several(tuple(map(v.Number, numbers))),
        distance=shape.distance,
        line=shape.alone,
        positive=shape.cases[0],
        negative=shape.cases[1],
    ).because(_EITHER_SIDE)


def _one_side(shape: Barred) -> Draft:
    return ask(
        "that_far_left",
        (_DISTANCE, _("Which negative number is {distance} away from 0?")),
        _("Start at 0 and go {distance} to the left. Where do you land?"),
        _("{answer} is just as far from 0 as {distance} is."),
        t.children(shape.cases[1])[1],
        distance=shape.distance,
    ).because(_EITHER_SIDE)


def _solving(case: t.Node, side: str) -> Draft:
    letter, (inside, number), root = balance.letter_of(case), t.children(case), root_of(case)
    change, solved = balance.undoing(inside), t.Equation(letter, root)
    step = ask(
        f"{side}_case",
        _("What value of {letter} makes {case}?"),
        _("Do the same to both sides: {near} = {far}. Keep going until {letter} is alone. What is it?"),
        _("{case} gives {solved}."),
        root,
        accepts=[solved],
        letter=letter,
        case=case,
        near=change.written_on(inside),
        far=change.written_on(number),
        solved=solved,
    ).because(
        _(
            "When {case}, the inside of the bars is just the right distance from zero. So the value of {letter} that "
            "makes it happen is a solution."
        )
    )
    return step.establishing(letter, root)


def _impossible(shape: Barred) -> list[Draft]:
    sign = ask(
        "negative_distance",
        (_DISTANCE, _("In {line}, that distance is {distance}. Can a distance be negative?")),
        _("Think of how far a number is from 0, on either side. Is that ever less than 0?"),
        _("An absolute value is never negative."),
        Term.NO,
        line=shape.alone,
        distance=shape.distance,
    ).because(
        _(
            "The bars measure how far, not which way. Before we look for solutions, we check whether {distance} is a "
            "distance that they could give."
        )
    )
    count = ask(
        "how_many_solutions",
        _("So how many solutions are there?"),
        _("How many numbers have an absolute value of {distance}?"),
        _("No number works, so there is no solution."),
        Term.NO_SOLUTION,
        distance=shape.distance,
    ).because(
        _(
            "A solution would have to make the bars equal {distance}. So the answer depends on whether any number can "
            "be so far from zero."
        )
    )
    return [sign, count]
