"""A story's plan as steps. Each asks for a quantity by name, and its nudge gives the calculation."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from problems.language.pack import gettext_noop as _
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.stories.plan import Ending, Link, Plan, Stage, ended
from problems.maths.working.drafts import Draft, Line, Route, ask
from problems.maths.working.setting_up import setting_up, which_operation
from problems.maths.working.story_figures import tape_for
from problems.maths.working.story_purposes import purpose_of
from problems.maths.working.story_wording import counted, question_for, situation, why
from problems.maths.working.sums import MAKES, WHAT_IS, easier, value_of

_ABOUT_REMAINDERS = {
    "story_full_groups": _(
        "Each group takes {size}, so we count how often that fits into {whole}. Only whole groups count here."
    ),
    "story_remainder": _("The full groups do not use up all of the {whole}, and the story cares about the rest."),
    "story_shortfall": _("The last group is only part full, and it needs {size} like the others."),
    "story_round_up": _("Nothing can be left out, so what is left over needs a group too, even one that is not full."),
}


def story_route(plan: Plan, question: Question) -> Route:
    """A story of one step first asks for its operation.

    The last step holds its calculation as a fact, so a student who is lost there is taught it by its numbers' topic.
    """
    *before, last = plan.stages
    steps = [named_step(stage, plan.stages[at + 1 :]) for at, stage in enumerate(before)] or [choosing_step(last)]
    steps += _ending(plan, question) if plan.ending else _in_two_units(plan, question) or [_last_step(plan)]
    return Route(steps, steps[-1].reason)


def choosing_step(stage: Stage) -> Draft:
    told = situation(stage)
    step = which_operation(stage.calculation, told) if told else setting_up(stage.calculation)
    step = step.led_by(Line("{told}", {"told": stage.remark})) if stage.remark else step
    return replace(step, figure=tape_for(stage), purpose=purpose_of(stage))


def named_step(stage: Stage, later: Sequence[Stage] = ()) -> Draft:
    calculation, reason = stage.calculation, why(stage)
    asked = Line(WHAT_IS, {"sum": calculation})
    worked = Line(MAKES, {"sum": calculation, "answer": counted(stage.found)})
    told = Line("{told}", {"told": stage.told}) if stage.told else _after(situation(stage), worked)
    is_bare = not (reason or stage.gapped)
    nudge = _by_one_part(stage) or (easier(calculation) if is_bare else _after(reason, asked))
    step = Draft("story_quantity", question_for(stage), nudge, told, stage.found.number, figure=tape_for(stage))
    return replace(step, purpose=purpose_of(stage, later)).establishing(calculation, stage.found.number)


def _by_one_part(stage: Stage) -> Line | None:
    """A whole is found from 2/3 of it by way of 1/3, which needs no dividing by a fraction."""
    match stage.link, stage.calculation:
        case Link.WHOLE, t.Div(amount, t.Frac(top, bottom) as share) if value_of(top) > 1:
            wording = _(
                "{share} of it is {amount}, so {one} of it is {sum}. The whole is {count} of those. How much is that?"
            )
            one, told = t.Frac(t.number(1), bottom), counted(stage.parts[0])
            return Line(
                wording, {"share": share, "amount": told, "one": one, "sum": t.Div(amount, top), "count": bottom}
            )
    return None


def _after(reason: Line | None, line: Line) -> Line:
    return Line("{why} {line}", {"why": reason, "line": line}) if reason else line


def _last_step(plan: Plan) -> Draft:
    """It is the story's own question."""
    *before, last = plan.stages
    step = named_step(last)
    if not before:
        asked = Line((_("Work out {sum}."), "{asked}"), {"sum": last.calculation, "asked": _asked(plan)})
        return replace(step, question=asked, nudge=_by_one_part(last) or easier(last.calculation))
    if not plan.asked:
        return step
    numbers = () if last.parts else t.children(last.calculation)
    used = (stage.found for stage in before if stage.found in last.parts or stage.found.number in numbers)
    needed = list(dict.fromkeys(used))
    *other, found = map(counted, needed[-2:] or [before[-1].found])
    using = _("Use the {other} and the {found} that we found.") if other else _("Use the {found} that we found.")
    if any(amount.number == last.found.number for amount in needed):  # To name it would be to say the answer.
        using = _("Use what we have found so far.")
    so_far = Line((using, "{asked}"), {"found": found, "other": "".join(other), "asked": _asked(plan)})
    question = Line("{told} {asked}", {"told": last.remark, "asked": so_far}) if last.remark else so_far
    return replace(
        step, question=question, nudge=_by_one_part(last) or _after(why(last), Line(WHAT_IS, {"sum": last.calculation}))
    )


def _asked(plan: Plan) -> Line:
    first = len(plan.asked) - len(plan.asked.lstrip("¿"))
    asked = plan.asked[:first] + plan.asked[first : first + 1].upper() + plan.asked[first + 1 :]
    return Line("{asked}" if asked else _("What do you get?"), {"asked": asked})


def _ending(plan: Plan, question: Question) -> list[Draft]:
    last = plan.stages[-1]
    if plan.ending not in (Ending.PERCENT, Ending.NEAREST):
        return _with_remainder(plan)
    key = v.tree_of(v.content(question.key)) or last.found.number
    wording = (
        _("Work out {sum}, and write it as a percent. What do you get?")
        if plan.ending is Ending.PERCENT
        else _("Work out {sum}, and round it as the problem asks. What do you get?")
    )
    exact = t.Mul(last.calculation, t.number(100)) if plan.ending is Ending.PERCENT else last.calculation
    reason = _("{exact} gives {answer}.")
    return [ask("story_ending", wording, Line(WHAT_IS, {"sum": exact}), reason, key, sum=last.calculation, exact=exact)]


def _in_two_units(plan: Plan, question: Question) -> list[Draft]:
    """153 minutes are 2 hours and 33 minutes. The 2.55 of their division would only mislead."""
    key, last = v.content(question.key), plan.stages[-1]
    is_mixed = isinstance(key, v.Number) and key.notation is v.Notation.MIXED_UNITS
    if not (is_mixed and last.link is Link.CONVERT and isinstance(last.calculation, t.Div)):
        return []
    groups, over = _with_remainder(replace(plan, ending=Ending.ROUND_UP))[:2]
    asked = Line(
        (_("Give the full groups and what is left over, each with its unit."), "{asked}"), {"asked": _asked(plan)}
    )
    nudge = Line(_("Each full group is one of the bigger unit. How do you write that, and the rest after it?"), {})
    return [groups, over, Draft("story_two_units", asked, nudge, over.reason, v.Word(question.key_text))]


def _with_remainder(plan: Plan) -> list[Draft]:
    last = plan.stages[-1]
    whole, size = (value_of(part) for part in t.children(last.calculation))
    full, left = (ended(whole / size, size, ending) for ending in (Ending.ROUND_DOWN, Ending.REMAINDER))
    numbers: dict[str, Fraction | Line] = {"whole": whole, "size": size, "full": full, "left": left}
    numbers["asked"] = _asked(plan)
    fitting = _("{whole} makes {full} full groups of {size}, with {left} left over.")
    count_up = _("Count up in jumps of {size}, and stop before you pass {whole}. How many jumps is that?")
    if plan.ending is Ending.ROUND_DOWN:
        asked = (_("{whole} ÷ {size} leaves some over, and that is not enough for one more."), "{asked}")
        return [_step("story_full_groups", asked, count_up, fitting, full, numbers)]
    how_often = _("How many full groups of {size} can you make from {whole}?")
    groups = _step(
        "story_full_groups", how_often, count_up, _("{whole} makes {full} full groups of {size}."), full, numbers
    )
    taking = _("Those use up {used}. What is {whole} - {used}?")
    numbers["used"] = size * full
    if plan.ending is Ending.REMAINDER:
        asked = (_("So there are {full} full groups of {size}."), "{asked}")
        return [groups, _step("story_remainder", asked, taking, fitting, left, numbers)]
    over = _step(
        "story_remainder",
        _("After {full} full groups of {size}, how many are left over?"),
        taking,
        fitting,
        left,
        numbers,
    )
    if plan.ending is Ending.SHORTFALL:
        asked = (_("The last group has only {left} so far."), "{asked}")
        filling = _("A full group has {size}. What is {size} - {left}?")
        filled = _("It takes {answer} more to get from {left} to a full group of {size}.")
        return [groups, over, _step("story_shortfall", asked, filling, filled, size - left, numbers)]
    asked = (_("Think about what happens to the {left} left over."), "{asked}")
    one_more = _("The {left} left over need a group too. What is one more than {full}?")
    return [
        groups,
        over,
        _step(
            "story_round_up",
            asked,
            one_more,
            _("The {left} left over need one more, so that makes {answer}."),
            full + 1,
            numbers,
        ),
    ]


def _step(
    rule: str,
    question: str | tuple[str, ...],
    nudge: str,
    reason: str,
    answer: Fraction,
    fields: dict[str, Fraction | Line],
) -> Draft:
    filled = {**fields, "answer": answer}
    step = Draft(rule, Line(question, filled), Line(nudge, filled), Line(reason, filled), answer)
    return step.because(_ABOUT_REMAINDERS[rule])
