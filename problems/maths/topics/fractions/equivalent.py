"""Equivalent fractions: making one, picking one out, and telling whether two are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import lcm

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.topics.fractions.steps import RECUT, Parts, bars, parts_of, rename
from problems.maths.working.claims import EQUALITY, Move
from problems.maths.working.drafts import Draft, Line, Route, Term, ask, told
from problems.maths.working.statement import Statement
from problems.maths.working.sums import fraction, over, times, value_of, work_out
from problems.maths.working.topic import Following, Kind, Quantity, Status, Task

_SKILLS = ("equivalent_fractions",)

_HOW_MANY_CUTS = _(
    "Going from {a} to {c} on the bottom cuts every piece into smaller ones. "
    "We need to know how many, because the top has to grow just as many times."
)
_SAME_FACTOR = _(
    "A fraction or a ratio keeps its value only when both of its numbers are multiplied by the same amount."
)
_CROSS_PRODUCTS = _(
    "Written as fractions, both can have {bottoms} on the bottom. "
    "The cross products are the tops they would have, so they show whether the values match."
)
_SAME_AMOUNT = _(
    "Equivalent fractions are the same amount cut into different pieces. "
    "Finding the top that {old} needs over {bottom} lets us test an option."
)


def with_bottom(bottom: t.Node, *fractions: t.Node) -> Iterator[Route]:
    new, olds = int(value_of(bottom)), [parts_of(each) for each in fractions]
    if any(new % below for _top, below in olds):
        return
    renamed = [fraction(top * new // below, new) for top, below in olds]
    if len(olds) > 1:
        question = _("Now write each fraction with {bottom} on the bottom. What do you get?")
        nudge = _("Put each new top over {bottom}, with a comma between the fractions. What do you get?")
        last = ask(
            "renamed", question, nudge, _("They are {answer}."), v.Several(tuple(map(v.Number, renamed))), bottom=new
        ).because(
            _("Each new top counts pieces with {bottom} in a whole. Over {bottom}, it shows the same amount as before.")
        )
        yield told([*(rename(old, new).because(RECUT, below=old[1]) for old in olds if old[1] != new), last])
    elif olds[0][1] != new:
        top, below = olds[0]
        question, reason = _("What do you multiply {a} by to get {c}?"), _("{a} × {answer} = {c}.")
        scale = work_out(over(new, below), question, reason, (), bars(olds[0], (0, new)), a=below, c=new).because(
            _HOW_MANY_CUTS
        )
        last = ask(
            "renamed",
            _("Multiply the top by the same number. What fraction do you get?"),
            _("The new top is {top} and the new bottom is {bottom}. What does that make?"),
            _("{written} = {answer}."),
            renamed[0],
            top=times(top, new // below),
            bottom=new,
            written=fractions[0],
        ).because(
            _("Each piece is cut into {scale}, so it takes {scale} times as many pieces to make the same amount."),
            scale=new // below,
        )
        yield told([scale, last])


def whether(*terms: t.Node) -> Iterator[Route]:
    """Is a/b the same as c/d? The four terms come apart, so that ratios and decimals can be asked about too."""
    a, b, c, d = map(value_of, terms)
    if b > d:
        a, b, c, d = c, d, a, b
    if b != d and not d % b:
        question, reason = _("What do you multiply {a} by to get {c}?"), _("{a} × {answer} = {c}.")
        steps = [
            work_out(over(d, b), question, reason, a=b, c=d).because(
                _(
                    "They are easy to compare once both have {c} in the same position. "
                    "We need the number that gets there from {a}, to scale its partner just as much."
                )
            ),
            work_out(times(a, d / b), _("Now do the same to {b}. What do you get?"), b=a).because(_SAME_FACTOR),
        ]
        pair = a * d / b, c
    else:
        steps = [
            work_out(times(a, d), _("Cross-multiply to check. What is {sum}?")).because(
                _CROSS_PRODUCTS, bottoms=times(b, d)
            ),
            work_out(times(b, c), _("Now the other pair. What is {sum}?")).because(
                _CROSS_PRODUCTS, bottoms=times(b, d)
            ),
        ]
        pair = a * d, b * c
    last = ask(
        "equivalent",
        _("So are the two equivalent?"),
        _("They are equivalent if these match. Is {first} the same as {second}?"),
        _("The numbers match, so they are equivalent.")
        if a * d == b * c
        else _("{first} is not {second}, so they are not equivalent."),
        Term.YES if a * d == b * c else Term.NO,
        first=pair[0],
        second=pair[1],
    ).because(
        _(
            "Equivalent means having the same value. "
            "With both scaled to the same bottom or second number, only {first} and {second} are left to compare."
        )
    )
    yield told([*steps, last])


def picking(model: t.Node, *options: t.Node) -> Iterator[Route]:
    """Which of the options is equivalent to `model`?"""
    right = [option for option in options if value_of(option) == value_of(model)]
    if len(right) == 1:
        tries = [_trying(parts_of(model), parts_of(option)[1]) for option in options[: options.index(right[0]) + 1]]
        question = _("So which one is equivalent to {model}?")
        nudge = _("The top and the bottom have to change in the same way. Which one is equivalent to {model}?")
        last = ask("equivalent", question, nudge, _("{model} = {answer}."), right[0], model=model).because(_SAME_FACTOR)
        yield told([*{step.id: step for step in tries if step}.values(), last])


def _trying(model: Parts, bottom: int) -> Draft | None:
    top, below = model
    if bottom == below or top * bottom % below:
        return None
    if not bottom % below:
        return replace(rename(model, bottom), accepts=()).because(_SAME_AMOUNT)
    question = _("Fill in the blank: {old} = ?/{bottom}. What number goes on top?")
    return work_out(t.Div(times(top, bottom), t.number(below)), question, old=fraction(*model), bottom=bottom).because(
        _SAME_AMOUNT
    )


def _posed_whether(*terms: t.Node) -> Line:
    pairs = {"first": t.Frac(*terms[:2]), "second": t.Frac(*terms[2:])}
    return Line(_("Are {first} and {second} equivalent?"), pairs)


def _either_way(*terms: t.Node) -> Iterator[Quantity]:
    """Each pair as one number, the cross products, and the scale factors."""
    a, b, c, d = map(value_of, terms)
    return (Quantity(t.number(each)) for each in (a / b, c / d, b / a, d / c, a * d, b * c, c / a, d / b))


def _follow_whether(move: Move, *terms: t.Node) -> Following | None:
    a, b, c, d = map(value_of, terms)
    renames = move.verb == EQUALITY and value_of(move.amounts[0]) in (a / b, c / d)
    return Following(Status.RIGHT) if renames or move.verb in ("cross_multiply", "simplify") else None


WITH_BOTTOM = Kind("with_denominator", with_bottom, _("Write {given} with a denominator of {a}."), _SKILLS)
WHETHER = Kind("are_equivalent", whether, _posed_whether, _SKILLS, quantities=_either_way, follow=_follow_whether)
IN_PROPORTION = replace(WHETHER, skills=("proportions", "ratios"))
PICKING = Kind("which_equivalent", picking, _("Which is equivalent to {a}: {given}?"), _SKILLS)


def in_words(statement: Statement) -> Iterator[Task]:
    if not statement.says("equivalent") and not statement.says("about_bottoms"):
        return
    values = [item for each in statement.amounts for side in each.sides for item in v.items_of(side)]
    trees = [tree for value in values if (tree := v.tree_of(value)) and t.is_literal(tree)]
    fractions = [tree for tree in trees if isinstance(tree, t.Frac) and t.evaluate(tree)]
    others = [tree for tree in trees if tree not in fractions]
    if statement.says("whether", "equivalent") and len(values) == 2 and len(terms := _terms(values)) == 4:
        is_ratio = statement.says("proportion") or len(fractions) < 2
        yield Task(IN_PROPORTION if is_ratio else WHETHER, terms)
    elif not fractions or len(trees) < len(values):
        return
    elif len(others) == 1 and isinstance(others[0], t.Num) and statement.reads("given_bottom"):
        yield Task(WITH_BOTTOM, (others[0], *fractions))
    elif not others and statement.says("least_bottom", "rewrite"):
        yield Task(WITH_BOTTOM, (t.number(lcm(*(parts_of(each)[1] for each in fractions))), *fractions))
    elif not others and statement.says("which", "equivalent"):
        yield Task(PICKING, (*fractions, *_options(statement)))


def _terms(values: Sequence[v.Value]) -> tuple[t.Node, ...]:
    terms: list[t.Node] = []
    for value in values:
        match value:
            case v.Ratio((a, b)) | v.Number(t.Frac(a, b)):
                terms += [a, b]
            case v.Clock(hour, minute, ""):  # 10:15 reads as a time of day.
                terms += [t.number(hour), t.number(minute)]
    return tuple(terms) if all((t.evaluate(term) or 0) > 0 for term in terms) else ()


def _options(statement: Statement) -> list[t.Node]:
    question = statement.question
    found = (each.literal for text in question.choices for each in stretches(text, question.instructions.language))
    return [tree for tree in found if isinstance(tree, t.Frac)]
