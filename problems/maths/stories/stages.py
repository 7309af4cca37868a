"""From a term to the plan that finds it."""

from dataclasses import replace

from problems.maths.core import tree as t
from problems.maths.core.results import result_of, value_of
from problems.maths.parsing.units import CURRENCIES
from problems.maths.stories.naming import amount_of, per_of, size_of_one, things_of, unit_in_full
from problems.maths.stories.plan import Amount, Ending, Link, Plan, Stage
from problems.maths.stories.prose import cues_of, nouns_in
from problems.maths.stories.quantities import FOREIGN, MONEY, Quantity, Role
from problems.maths.stories.sense import is_unexplained
from problems.maths.stories.story import Story
from problems.maths.stories.terms import MIXED, POSSIBLE, UNSUPPORTED, Term, given, joined


def plan_of(term: Term, story: Story, ending: Ending | None = None) -> Plan:
    stages: list[Stage] = []
    _worked(term, story, stages)
    if story.wanted.things and not ending and term.noun != MONEY:
        stages[-1] = replace(stages[-1], found=replace(stages[-1].found, things=story.wanted.things, in_full=""))
    unused = (each for place, each in enumerate(story.quantities) if not term.used >> place & 1)
    spare = tuple(amount_of(each, story) for each in unused if not (each.optional or each.implied))
    return Plan(tuple(stages), ending, story.wanted.text, spare)


def _as_said(calculation: t.Node, things: str) -> t.Node:
    """Its result: a sum of percents is a percent, money has its cents, and 9/2 inches are 4 1/2."""
    result, value, parts = result_of(calculation), value_of(calculation), t.children(calculation)
    if all(isinstance(part, t.Percent) for part in parts) and isinstance(calculation, t.Add | t.Sub):
        return t.Percent(t.number(100 * value, decimal=True))
    if things in CURRENCIES and isinstance(result, t.Num) and result.places == 1:
        return t.Num(value, f"{result.text}0")
    is_mixed = bool(things) or any(isinstance(part, t.Mixed) for part in t.walk(calculation))
    if isinstance(result, t.Frac) and value > 1 and is_mixed:
        return t.mixed(value)
    return result


def _worked(term: Term, story: Story, stages: list[Stage], name: str = "") -> tuple[Amount, t.Node]:
    """Adds the stages that find `term`, and gives it with its whole calculation. `name` is for one that has none."""
    if (operation := term.operation) is None:
        assert term.given, "a term is given or made"
        if term.given.made_of:
            return _worked(
                _in_one_unit(*(given(each, at) for at, each in enumerate(term.given.made_of))), story, stages
            )
        if term.given.jumps and t.children(term.given.jumps):
            found, jumps = amount_of(term.given, story), term.given.jumps
            stages += [Stage(jumps, jumps, found, Link.SPAN, clause=term.given.clause)] * (not _has(stages, jumps))
            return found, jumps
        return amount_of(term.given, story, name), term.given.number
    term = _gathered(term)
    terms = sorted(_summed(term), key=_first_told) if term.link is Link.COMBINE else list(term.parts)
    if term.operation is t.Mul and terms[1].role in (Role.SHARE, Role.TIMES):
        terms.reverse()
    things = things_of(term, story, name)
    parts, wholes = zip(*(_worked(part, story, stages, things * _is_alike(part, term)) for part in terms), strict=True)
    calculation, whole = parts[0].number, wholes[0]
    for part, its_whole in zip(parts[1:], wholes[1:], strict=True):
        calculation, whole = operation(calculation, part.number), operation(whole, its_whole)
    found = Amount(_as_said(calculation, things), things, per_of(term, story), unit_in_full(term, things, story))
    if term.link is Link.RATIO:
        found = Amount(t.number(t.evaluate(calculation) or 0))
    if not _has(stages, whole):
        stages.append(_told(Stage(calculation, whole, found, _link(term, story), parts), term, story))
    return found, whole


def _is_alike(part: Term, term: Term) -> bool:
    """Whether it counts what `term` does: it is added or taken away, or is the size of each group."""
    if part.noun not in ("", term.noun) or term.noun == MIXED or term.link is Link.UNNAMED:
        return False
    return term.operation in (t.Add, t.Sub) or (term.link is Link.GROUPS and part is term.parts[1])


def _told(stage: Stage, term: Term, story: Story) -> Stage:
    """With what the story says of it."""
    first, second = term.parts
    stated = [part.given for part in term.parts if part.given]
    last = second
    while last.given is None:
        last = last.parts[0]
    clause = last.given.clause
    if stage.link is Link.UNNAMED:
        clause = next((each.clause for each in reversed(stated) if each.clause), "")
        clause = "" if clause in story.wanted.text else clause
    elif stage.link is Link.CHANGE and second.parts:
        clause = ""
    addends = _summed(term) if term.link is Link.COMBINE else term.parts
    remarks = [part.given.remark for part in addends if part.given and part.given.remark]
    remarks += [size_of_one(each, story) for each in stated if stage.link is not Link.CONVERT]
    return replace(
        stage,
        clause=clause,
        owner=_owner(term, last.given, story),
        remark=" ".join(filter(None, remarks)),
        finds_a_share=term.role is Role.SHARE,
        is_of_chances=second.is_a_chance and (first.is_a_chance or first.is_implied or term.link is Link.PART),
    )


def _has(stages: list[Stage], whole: t.Node) -> bool:
    return any(stage.whole == whole for stage in stages)


def _link(term: Term, story: Story) -> Link:
    """Where the words do not bear its link out, any sum still puts amounts together or finds their difference."""
    first, second = term.parts
    if second.noun in (MONEY, FOREIGN) and second.per & {MONEY, FOREIGN} and term.link in (Link.GROUPS, Link.GROUPING):
        return Link.CONVERT
    comes_later = first.given is not None and first.given.is_written and first.used > second.used
    if term.link is Link.REST and term.leap >= UNSUPPORTED and comes_later:
        return Link.DIFFERENCE
    if term.link in (Link.COMPARE, Link.COMPARE_BACK) and term.leap > POSSIBLE and term.operation in (t.Add, t.Sub):
        return Link.COMBINE if term.operation is t.Add else Link.DIFFERENCE
    return Link.UNNAMED if is_unexplained(term, story) else term.link


def _in_one_unit(large: Term, fact: Term, small: Term) -> Term:
    converted = joined(t.Mul, large, fact, Link.CONVERT, 0, small)
    return joined(t.Add, converted, small, Link.COMBINE, 0, small)


def _gathered(term: Term) -> Term:
    """a - b - (c + d) is taught as a - (b + c + d), and two purchases are added before they are paid for."""
    first, taken = term.parts
    if not term.operation is first.operation is t.Sub:
        return term
    start, also_taken = first.parts
    if not (taken.link is Link.COMBINE or taken.link is also_taken.link is Link.GROUPS):
        return term
    return replace(term, parts=(start, joined(t.Add, also_taken, taken, Link.COMBINE, 0, taken)))


def _first_told(term: Term) -> int:
    return term.used & -term.used


def _summed(term: Term) -> list[Term]:
    """Several amounts are put together in one step."""
    if term.link is not Link.COMBINE:
        return [term]
    return [addend for part in term.parts for addend in ([part] if part in term.bases else _summed(part))]


def _owner(term: Term, comparison: Quantity, story: Story) -> str:
    """The Carla of "Carla has 15 fewer than Ben", if the story says nothing else of what she has."""
    first = "".join(comparison.clause.split()[:1]).replace("’", "'").removesuffix("'s")
    is_a_title = cues_of(story.language).starts(("titles", "picking_out"), f"{first}.")
    is_name = first.istitle() and bool(nouns_in(first, story.language)) and not is_a_title
    told_of = sum(nouns_in(first, story.language) <= each.words for each in story.quantities)
    return first if term.link is Link.COMPARE and is_name and told_of == 1 else ""
