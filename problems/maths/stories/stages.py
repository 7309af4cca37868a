"""From a term to the plan that finds it."""

from dataclasses import replace

from problems.maths.core import tree as t
from problems.maths.core.results import result_of, value_of
from problems.maths.parsing.units import CURRENCIES
from problems.maths.stories.plan import Amount, Ending, Link, Plan, Stage
from problems.maths.stories.prose import cues_of, full_name, kinds, nouns_in
from problems.maths.stories.quantities import MONEY, SOMETHING, Quantity, Role
from problems.maths.stories.story import Story
from problems.maths.stories.terms import POSSIBLE, UNSUPPORTED, Term, given, joined

_SYMBOL = 3  # letters, as in min


def plan_of(term: Term, story: Story, ending: Ending | None = None) -> Plan:
    stages: list[Stage] = []
    _worked(term, story, stages)
    if story.wanted.things and not ending and term.noun != MONEY:
        stages[-1] = replace(stages[-1], found=replace(stages[-1].found, things=story.wanted.things, in_full=""))
    unused = (each for place, each in enumerate(story.quantities) if not term.used >> place & 1)
    spare = tuple(_amount(each, story) for each in unused if not (each.optional or each.implied))
    return Plan(tuple(stages), ending, story.wanted.text, spare)


def _in_full(things: str, story: Story) -> str:
    """Money is in the story's own currency, and the p of 80p is said as pence."""
    if things == MONEY and MONEY not in story.text:
        return next((sign for sign in sorted(CURRENCIES) if sign in story.text), things)
    return story.language.lexicon("stories")["short_for"].get(things, things)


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


def _worked(term: Term, story: Story, stages: list[Stage]) -> tuple[Amount, t.Node]:
    """Adds the stages that find `term`, and gives it with its whole calculation."""
    if (operation := term.operation) is None:
        assert term.given, "a term is given or made"
        if term.given.made_of:
            return _worked(
                _in_one_unit(*(given(each, at) for at, each in enumerate(term.given.made_of))), story, stages
            )
        if term.given.jumps and t.children(term.given.jumps):
            found, jumps = _amount(term.given, story), term.given.jumps
            stages += [Stage(jumps, jumps, found, Link.SPAN, clause=term.given.clause)] * (not _has(stages, jumps))
            return found, jumps
        return _amount(term.given, story), term.given.number
    term = _gathered(term)
    terms = sorted(_summed(term), key=_first_told) if term.link is Link.COMBINE else list(term.parts)
    if term.operation is t.Mul and terms[1].role in (Role.SHARE, Role.TIMES):
        terms.reverse()
    parts, wholes = zip(*(_worked(part, story, stages) for part in terms), strict=True)
    calculation, whole = parts[0].number, wholes[0]
    for part, its_whole in zip(parts[1:], wholes[1:], strict=True):
        calculation, whole = operation(calculation, part.number), operation(whole, its_whole)
    is_nameless = (_is_a_guess(term) and term.noun != MONEY) or story.splits_a_rate(term.used)
    things = "" if is_nameless else _in_full(_name(term, story), story)
    in_full = _in_full(full_name(term.noun, story.language), story) if things and term.noun != MONEY else ""
    per = (term.per & {term.parts[1].noun} if term.link is Link.SHARING else None) or term.per
    found = Amount(_as_said(calculation, things), things, _per(per, story), in_full * (len(things) <= _SYMBOL))
    if term.link is Link.RATIO:
        found = Amount(t.number(t.evaluate(calculation) or 0))
    last = next((part for part in reversed(term.parts) if part.given and part.given.clause), term.parts[1])
    last = last if _link(term) is Link.UNNAMED else term.parts[1]
    while last.given is None:
        last = last.parts[0]
    if not _has(stages, whole):
        link, clause = _link(term), last.given.clause
        clause = "" if link is Link.UNNAMED and (last not in term.parts or clause in story.wanted.text) else clause
        remark = " ".join(part.given.remark for part in terms if part.given and part.given.remark)
        stages.append(Stage(calculation, whole, found, link, parts, clause, _owner(term, last.given, story), remark))
    return found, whole


def _has(stages: list[Stage], whole: t.Node) -> bool:
    return any(stage.whole == whole for stage in stages)


def _link(term: Term) -> Link:
    """Where the words do not bear its link out, any sum still puts amounts together or finds their difference."""
    first, second = term.parts
    comes_later = first.given is not None and first.given.is_written and first.used > second.used
    if term.link is Link.REST and term.leap >= UNSUPPORTED and comes_later:
        return Link.DIFFERENCE
    if term.link in (Link.COMPARE, Link.COMPARE_BACK) and term.leap > POSSIBLE and term.operation in (t.Add, t.Sub):
        return Link.COMBINE if term.operation is t.Add else Link.DIFFERENCE
    return Link.UNNAMED if _is_a_guess(term) else term.link


def _is_a_guess(term: Term) -> bool:
    """Any sum or share can be told as one. To say which number counts groups, we need the story's word for it."""
    return term.link in (Link.GROUPS, Link.GROUPING, Link.SHARING, Link.AREA) and term.leap >= UNSUPPORTED


def _in_one_unit(large: Term, fact: Term, small: Term) -> Term:
    converted = joined(t.Mul, large, fact, Link.CONVERT, 0, small)
    return joined(t.Add, converted, small, Link.COMBINE, 0, small)


def _gathered(term: Term) -> Term:
    """a - b - (c + d) is taught as a - (b + c + d)."""
    first, taken = term.parts
    if not (term.operation is first.operation is t.Sub and taken.link is Link.COMBINE):
        return term
    start, also_taken = first.parts
    return replace(term, parts=(start, joined(t.Add, also_taken, taken, Link.COMBINE, 0, taken)))


def _first_told(term: Term) -> int:
    return term.used & -term.used


def _name(term: Term, story: Story) -> str:
    """Boys and girls together are the students that the question asks about, unless it asks about their buses."""
    if term.things:
        is_singular = term.noun != MONEY and not cues_of(story.language).ends("plural", term.things)
        return (story.plural_of(term.noun) if is_singular and len(term.things) > _SYMBOL else "") or term.things
    wanted = story.wanted
    if term.link is not Link.COMBINE:
        return story.plural_of(term.noun) if term.link is Link.CONVERT else ""
    if wanted.noun == MONEY or any(wanted.noun in (each.noun, *each.per) for each in story.quantities):
        return story.word_for(kinds(story.language).get(term.noun, ""), plural=True)
    return wanted.things


def _summed(term: Term) -> list[Term]:
    """Several amounts are put together in one step."""
    if term.link is not Link.COMBINE:
        return [term]
    return [addend for part in term.parts for addend in ([part] if part in term.bases else _summed(part))]


def _amount(quantity: Quantity, story: Story) -> Amount:
    things = quantity.things if quantity.role not in (Role.SHARE, Role.TIMES) else ""
    return Amount(quantity.number, _in_full(things, story), _per(quantity.per, story))


def _per(nouns: frozenset[str], story: Story) -> str:
    return next(filter(None, (story.word_for(noun, plural=False) for noun in sorted(nouns - {SOMETHING}))), "")


def _owner(term: Term, comparison: Quantity, story: Story) -> str:
    """The Carla of "Carla has 15 fewer than Ben", if the story says nothing else of what she has."""
    first = "".join(comparison.clause.split()[:1]).replace("’", "'").removesuffix("'s")
    is_a_title = cues_of(story.language).starts("titles", f"{first}.")
    is_name = first.istitle() and bool(nouns_in(first, story.language)) and not is_a_title
    told_of = sum(nouns_in(first, story.language) <= each.words for each in story.quantities)
    return first if term.link is Link.COMPARE and is_name and told_of == 1 else ""
