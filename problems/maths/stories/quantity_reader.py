"""Reading the quantities of a sentence from the words round its numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import pi

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.phrases import plain, table
from problems.maths.core import tree as t
from problems.maths.parsing.units import CURRENCIES
from problems.maths.stories.prose import (
    Name,
    Numeral,
    clause_spans,
    cues_of,
    full_name,
    measures,
    name_at,
    noun_of,
    nouns_in,
    numerals,
    unit_of,
)
from problems.maths.stories.quantities import MONEY, SOMETHING, TIME_UNITS, Moment, Quantity, Role

_CURRENCY = re.compile(r"[$£€] ?$")
_IN_A_RATIO = re.compile(r"\d ?: ?#|# ?: ?\d")
_WORD = re.compile(r"[^\W\d_]+|[.,?+%]")
_NEAR = 4  # words
_LEAD_IN = 2  # words, as in "and then 5"


@dataclass(frozen=True)
class _Place:
    """The text round a number: `before` and `after` reach to its neighbours within the clause."""

    sentence: str
    numeral: Numeral
    clause: str
    before: str
    after: str

    @property
    def earlier(self) -> str:
        return self.sentence[: self.numeral.start]

    @property
    def later(self) -> str:
        return self.sentence[self.numeral.end :]

    @property
    def written(self) -> str:
        return self.sentence[self.numeral.start : self.numeral.end]


def quantities_in(sentence: str, language: Language) -> list[Quantity]:
    numbers = sorted([*numerals(sentence, language), *_multiples(sentence, language)], key=lambda each: each.start)
    clauses = clause_spans(sentence, numbers, language)
    found: list[Quantity] = []
    for at, numeral in enumerate(numbers):
        opens, closes = next((start, end) for start, end in clauses if start <= numeral.start < end)
        start = max(opens, numbers[at - 1].end if at else 0)
        end = min(closes, numbers[at + 1].start if at + 1 < len(numbers) else closes)
        before, after = sentence[start : numeral.start], sentence[numeral.end : end]
        place = _Place(sentence, numeral, sentence[opens:closes], before, after)
        found.append(_quantity(place, found[-1] if found else None, sentence[: numbers[0].start], language))
    for at in reversed(range(len(found) - 1)):
        between = sentence[numbers[at].end : numbers[at + 1].start]
        found[at] = _as_listed(found[at], found[at + 1], between, cues_of(language))
    return found


def _as_listed(quantity: Quantity, following: Quantity, between: str, cues: Cues) -> Quantity:
    """What ends a list is said of all of it: "12, 15 and 9 pounds", "14 boys and 16 girls in each class"."""
    rest = between.replace(quantity.things, "", 1) if quantity.things else between
    if not (cues.is_all("and", rest) or rest.strip() == ",") or not quantity.role is following.role is Role.AMOUNT:
        return quantity
    if not quantity.noun:
        return replace(quantity, noun=following.noun, things=following.things, per=following.per)
    is_singular = quantity.things.isalpha() and not (quantity.optional or cues.ends("plural", quantity.things))
    is_a_unit = quantity.noun in measures(cues.language)
    if is_singular and not is_a_unit and " " in following.things:  # "2 adult and 3 child tickets"
        things = f"{quantity.things} {following.things.split()[-1]}"
        return replace(quantity, noun=following.noun, things=things, words=quantity.words | {following.noun})
    is_alike = (quantity.noun == MONEY) == (following.noun == MONEY) and quantity.noun not in following.per
    return replace(quantity, per=following.per) if is_alike and not quantity.per else quantity


def is_pi(number: t.Node) -> bool:
    return abs((t.evaluate(number) or 0) - pi) < 0.002


def flow_in(text: str, cues: Cues, *, of_money: bool) -> int:
    """By the last verb that tells. To buy is to gain things, and to lose money."""
    traded = -1 if of_money else 1
    flows = {"loss": -1, "gain": 1, "buying": traded, "selling": -traded}
    return next((flows.get(name, 0) for name in reversed(cues.in_turn(tuple(flows), text))), 0)


def _multiples(sentence: str, language: Language) -> Iterator[Numeral]:
    known = table(language, "stories", "multiples")
    for found in re.finditer(r"\w+", sentence):
        if size := known.get(plain(found[0])):
            yield Numeral(t.number(size), *found.span())


def _quantity(place: _Place, last: Quantity | None, opening: str, language: Language) -> Quantity:
    cues, name = cues_of(language), _name(place, language)
    role = _role(place, name, last, language)
    # In "She found 8 shells and 3 stones" the second number shares the first one's verb.
    is_in_passing = t.evaluate(place.numeral.node) == 1 and last is not None and last.clause in place.clause
    carried = last if is_in_passing or not words(cues.without("clause_starts", place.before))[1:] else None
    carried = None if cues.within(("gain", "loss", "buying", "selling"), place.before) else carried
    moment = _moment(place, cues) or (carried.moment if carried and carried.noun != MONEY else Moment.ANY)
    if last and moment is Moment.ANY and cues.within("now", place.earlier):
        moment = Moment.END
    has_subject = any(word[0].isupper() for word in place.before.split()) or len(words(place.before)) > _LEAD_IN
    if cues.starts("relative", place.clause):  # "Her brother, who is 14".
        opening = " ".join(place.earlier.removesuffix(place.before).split()[-1:])
    told = f"{'' if has_subject else opening} {place.before} {_compared(place, cues)}"
    quantity = Quantity(
        place.numeral.node,
        name.noun,
        name.written,
        role=role,
        flow=_flow(place, name, role, carried, cues),
        moment=moment,
        words=nouns_in(told, language) | ({moment.name} if moment in (Moment.START, Moment.END) else set()),
        clause=_quoted(place, role, cues),
        optional=_is_optional(place, name, cues),
        near=_near(place),
        returns=cues.within("comes_back", place.clause),
    )
    unit, _, per = name.noun.partition("/")
    if per:
        return replace(quantity, noun=unit, things=full_name(unit, language), per=frozenset({per}))
    if role is Role.AMOUNT:
        return replace(quantity, per=_per(place, name, last, language))
    reference = nouns_in(_compared_with(place, cues), language)
    if role in (Role.MORE, Role.FEWER):
        is_named = cues.within("than", place.later)
        return replace(quantity, reference=reference if is_named else frozenset(), optional=False)
    quantity = replace(quantity, reference=reference, noun="", optional=False)
    if _is_a_chance(place, cues):
        return replace(quantity, reference=frozenset(), flow=0, is_a_chance=True)
    whole = _whole(place, cues)
    compared = name_at(cues.since("as_much", place.after), language).written * cues.starts("as_much", place.after)
    return replace(
        quantity,
        things=compared if cues.ends("plural", compared) else "",
        compares=cues.within("than", place.after),
        whole=nouns_in(name_at(whole, language).written, language),
        of_those=cues.starts("of_those", whole),
        of_it=cues.starts("of_it", whole),
    )


def _whole(place: _Place, cues: Cues) -> str:
    """From the "of" of "1/4 of the boys", or of "Of the boys, 1/4"."""
    is_led_in = place.earlier.rstrip().endswith(",")
    return next((text for text in (place.after, place.earlier * is_led_in) if cues.starts("of", text)), "")


def _is_a_chance(place: _Place, cues: Cues) -> bool:
    is_said = cues.within("chance", place.earlier) or cues.starts("chance", place.after)
    return is_said and 0 < (t.evaluate(place.numeral.node) or 0) < 1


def _near(place: _Place) -> tuple[str, ...]:
    before, after = (_WORD.findall(plain(text)) for text in (place.earlier, place.later))
    beside = (*(f"<{word}" for word in before[-3:]), *(f">{word}" for word in after[:3]))
    touching = (*(f"<<{word}" for word in before[-1:]), *(f">>{word}" for word in after[:1]))
    return tuple(dict.fromkeys((*touching, *beside, *words(plain(place.clause)))))


def _name(place: _Place, language: Language) -> Name:
    cues = cues_of(language)
    name = name_at(cues.since("times", place.after) if cues.starts("times_as", place.after) else place.after, language)
    if (joined := re.match(r"-([^\W\d]+)", place.after)) and not unit_of(plain(joined[1]), language):
        plural = language.lexicon("stories")["regular_plural"].format(joined[1])  # "A 120-page book".
        return Name(noun_of(joined[1], language), plural, place.after[joined.end() :])
    if _CURRENCY.search(place.before) or name.noun in ("€", "£", MONEY) or _CURRENCY.fullmatch(place.after[:2].strip()):
        sign = _CURRENCY.search(place.before) or _CURRENCY.search(place.after[:2].strip())
        return Name(MONEY, sign[0].strip() if sign else name.noun, name.rest if name.noun == MONEY else place.after)
    if _IN_A_RATIO.search(f"{place.earlier[-4:]}#{place.later[:4]}"):
        return name_at(language.lexicon("stories")["parts_of_a_ratio"], language)
    if place.after.startswith("°"):
        return Name("°", "°", place.after[1:].lstrip("CF"))
    if place.after.lstrip().startswith("¢"):
        return Name("cents", "¢", place.after)
    if cues.is_all(("higher", "lower", "qualities"), name.written) or cues.starts("qualities", name.written):
        return Name(rest=place.after)
    if cues.starts("per_period", place.after) and plain(place.written) in table(language, "stories", "multiples"):
        times = language.lexicon("stories")["times"]
        return replace(name_at(times, language), rest=place.after)
    if not name.noun and cues.ends("in_a_group", place.before) and cues.within("each", place.before):
        one = name_at(cues.since("each", place.before), language)  # "Each student in a class of 27".
        is_regular = one.noun and one.written not in table(language, "stories", "irregular").values()
        plural = language.lexicon("stories")["regular_plural"].format(one.written)
        return Name(one.noun, plural if is_regular else "", place.after)
    counted = cues.spans("number_of", place.before)
    if counted and not name.noun:
        name = name_at(place.before[counted[-1][1] :], language)
        return Name(rest=place.after) if name.written.istitle() else replace(name, rest=place.after)
    return name


def _role(place: _Place, name: Name, last: Quantity | None, language: Language) -> Role:
    cues, node = cues_of(language), place.numeral.node
    if is_pi(node) and cues.within("pi", place.sentence):
        return Role.PI
    if plain(place.written) in table(language, "stories", "multiples"):
        return Role.AMOUNT if cues.starts("per_period", place.after) else Role.TIMES
    if cues.starts("times_as", place.after):
        return Role.TIMES
    if isinstance(node, t.Percent) or _is_a_chance(place, cues):
        return Role.SHARE
    is_measured = bool(unit_of(plain(name.written), language)) and not cues.starts("of_the", place.after)
    # "In a class of 30, 2/5 walk to school" has no "of".
    is_of_them = cues.starts("before_whole", place.after) or cues.ends("among", place.earlier)
    is_of_them |= last is not None and last.role is Role.SHARE and not words(cues.without("and", place.before))
    if isinstance(node, t.Frac) and not is_measured and (not name.noun or is_of_them):
        return Role.SHARE
    near = cues.without("describing", " ".join(place.after.split()[:_NEAR]))
    compared = cues.in_turn(("higher", "lower"), near)
    if compared and (
        cues.within("compared", place.later)
        or not (
            cues.within("more", near)
            or (name.written.startswith(tuple(place.after.split()[:1])) and cues.starts(("higher", "lower"), near))
        )
    ):
        return Role.MORE if compared[0] == "higher" else Role.FEWER
    return Role.AMOUNT


def _flow(place: _Place, name: Name, role: Role, carried: Quantity | None, cues: Cues) -> int:
    of_money, near = name.noun in (MONEY, "cents"), " ".join(place.after.split()[: _NEAR + 1])
    compared = cues.in_turn(("higher", "lower"), cues.without("describing", near))
    if isinstance(place.numeral.node, t.Percent | t.Frac) and compared:
        return 1 if compared[0] == "higher" else -1
    # The 3 of "to his 3 friends" were not given away.
    verb = "" if cues.ends("recipient", place.before) and not of_money else place.before
    near = cues.without("to_hand", near)  # "She has $50 to spend" has spent nothing.
    flow = flow_in(verb, cues, of_money=of_money) or flow_in(cues.without("elsewhere", near), cues, of_money=of_money)
    if cues.starts("handed_back", place.after):
        return 0
    if cues.within("away", near) or (role is Role.SHARE and cues.starts("taken_off", place.after)):
        return -1
    if not flow and carried:
        is_traded = of_money != (carried.noun in (MONEY, "cents")) and Role.SHARE not in (role, carried.role)
        return -carried.flow if is_traded and carried.noun not in TIME_UNITS else carried.flow
    is_more = cues.within("more", near) and not cues.within("compared", place.later)
    return flow or int(is_more or cues.within("further", place.before))


def _moment(place: _Place, cues: Cues) -> Moment | None:
    joint, first_thing = cues.ending(("joint_cost",), place.earlier)
    if joint and not cues.within("money", first_thing) and CURRENCIES.isdisjoint(first_thing):
        return Moment.TOTAL
    said = f"{place.before} # {place.after.lstrip()}"
    return next((moment for moment in list(Moment)[1:] if cues.within(moment.name.lower(), said)), None)


def _is_optional(place: _Place, name: Name, cues: Cues) -> bool:
    if name.noun == MONEY and place.clause.endswith(place.written + place.after):
        return False  # "4 for $1", though not "$1 buys 18 pesos".
    value = t.evaluate(place.numeral.node)
    is_a_label = cues.ends("naming", place.before) or (not name.noun and cues.ends("any_one", place.before))  # "A six".
    return value == 1 or (is_a_label and isinstance(place.numeral.node, t.Num))


def _per(place: _Place, name: Name, last: Quantity | None, language: Language) -> frozenset[str]:
    """What there is one such amount for: "5 pounds per meal", "each horse eats 5 pounds", "3 boxes of 12"."""
    cues, found = cues_of(language), set[str]()
    counted = last.noun if last and last.noun and last.noun not in (name.noun, MONEY) else SOMETHING
    for start, end in cues.spans("per", name.rest):
        # In "two pieces that are each 85 cm", it is the 85 that is for each.
        if len(words(name.rest[:start])) <= _NEAR and not cues.ends("being", name.rest[:end]):
            following = re.sub(r"^\s*\d+", "", place.later[place.later.rfind(name.rest) + end :])
            found.add(name_at(following, language).noun or counted)
    for start, end in cues.spans("per_time", name.rest):
        noun = name_at(name.rest[end:], language).noun
        if (noun in TIME_UNITS or not words(name.rest[:start])) and noun:
            found.add(noun)
    if cues.starts("per_one", place.later):  # "31 miles on one gallon".
        found |= {name_at(place.later[cues.spans("per_one", place.later)[0][1] :], language).noun} & measures(language)
    for start, end in cues.spans("each", place.earlier)[-1:]:
        is_anothers = any(map(str.isdigit, place.earlier[:end])) or cues.within("asking", place.earlier[end:])
        is_anothers |= last is not None and SOMETHING in last.per
        is_its_own = not is_anothers or end > len(place.earlier) - len(place.before)
        if is_its_own and not cues.ends(("each_of", "in_a_group"), place.earlier):
            named = _each_of(place.earlier[end:], counted, language)
            is_a_count = last is not None and last.things and last.noun not in measures(language)
            follows_a_count = last and is_a_count and place.earlier[:start].rstrip().endswith(last.things)
            found |= {counted} if follows_a_count and not named & TIME_UNITS else named  # "26 children each bring".
    adverbs = table(language, "stories", "adverbs")
    leading = place.after.partition(name.written)[0] if name.written and name.noun != MONEY else ""
    is_a_count = not adverbs.keys().isdisjoint(words(leading))  # "9 monthly payments"
    found |= {adverbs[word] for word in words(plain(place.clause)) if word in adverbs and not is_a_count}
    if cues.ends("counting", place.before) and (counted_thing := name_at(name.rest, language).noun):
        found.add(counted_thing)
    if not found and cues.ends("in_groups", place.before):
        found.add(noun_of(words(place.before)[-2], language))
    if not found and last and last.things and cues.ends("holding", place.earlier):
        found.add(counted)
    is_of_one = last and last.optional and last.noun and t.evaluate(last.number) == 1 and last.clause in place.clause
    if last and is_of_one and place.before.strip() != last.things:
        found.add(last.noun)  # "One bag holds 50 pounds", but not "1 kg 250 g".
    found.discard(name.noun)
    units = table(language, "units", "names")  # After "each", a second is a unit of time.
    return frozenset(units.get(noun, noun) for noun in found - {SOMETHING} or found)


def _each_of(text: str, otherwise: str, language: Language) -> set[str]:
    """The "shelf" of "each top shelf holds". With no verb that we know, the name may have run on past it."""
    written = words(name_at(text, language).written) or _a_verb_as_a_noun(text, language)
    heads = written[:-1] if len(written) > 1 and cues_of(language).is_exactly("plural", written[-1]) else written
    return {noun_of(heads[-1], language) if heads else otherwise}


def _a_verb_as_a_noun(text: str, language: Language) -> list[str]:
    """The "ride" of "each ride costs"."""
    said = words(text)[:2]
    return said[:1] if len(said) > 1 and all(cues_of(language).is_exactly("verbs", word) for word in said) else []


def _compared(place: _Place, cues: Cues) -> str:
    """The words after the number, short of what it is compared with."""
    marks = cues.spans("than", place.after)
    return place.after[: marks[-1][0]] if marks and not _names_no_other(place.later, cues) else place.after


def _names_no_other(later: str, cues: Cues) -> bool:
    """ "Twice as much from the raffle" does not say as much as what, and in "more than that in June" it is not June."""
    if cues.within("than", later) and cues.starts("than_that", cues.since("than", later)):
        return True
    return cues.starts("as_much", later) and not cues.within("than", later[cues.spans("as_much", later)[0][1] :])


def _compared_with(place: _Place, cues: Cues) -> str:
    """The "Ben" of "3 more than Ben", of "twice as many as Ben" and of "half of Ben's"."""
    later = re.split(r"[,;]", place.later)[0]
    marks = cues.spans("than", later)
    if _names_no_other(later, cues):
        return ""
    last = marks[1] if len(marks) > 1 and marks[0][0] <= len(" times ") and not cues.within("compared", later) else None
    named = later[(last or marks[0])[1] :] if marks else place.after
    return cues.before("clause_starts", named) or named


def _quoted(place: _Place, role: Role, cues: Cues) -> str:
    """The clause, if it can stand alone; else the sentence."""
    clause = place.clause.strip(" ,.;:¿?")
    for start, end in cues.spans("clause_starts", clause)[:1]:
        clause = clause[end:].strip() if start == 0 else clause
    is_cut_short = role is not Role.AMOUNT and cues.within("than", place.later) and not cues.within("than", clause)
    has_verb = bool(words(cues.without("clause_starts", place.before))) or place.sentence.startswith(clause)
    return clause if has_verb and not is_cut_short else place.sentence.strip(" .")
