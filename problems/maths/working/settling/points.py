"""The points that children ask about in each topic, from its `points.yaml`: "is it the second one that I flip?"."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from problems.language.cues import Cues
from problems.language.pack import Language
from problems.language.phrases import NUMERAL
from problems.maths.working.content import content_words
from problems.maths.working.drafts import shown
from problems.maths.working.position import Position
from problems.maths.working.registry import topics
from problems.maths.working.settling.asked import Proposal
from problems.maths.working.settling.marks import has_mark, their_line
from problems.maths.working.settling.ruling import About, Ruling
from problems.maths.working.state import State


@dataclass(frozen=True, eq=False)
class Point:
    """It `says` what is so of any problem that has all the `marks` of one line of `when`. A "!" denies a mark.

    In each language it has the words that it is `about`, and the proposals that it `agrees` with and `denies`.
    """

    name: str
    file: Path
    says: str
    when: tuple[tuple[str, ...], ...]
    phrases: dict[str, dict[str, Any]]


@cache
def points() -> tuple[Point, ...]:
    files = (path for topic in topics() if (path := topic.folder / "points.yaml").exists())
    return tuple(
        Point(name, path, entry.pop("says"), tuple(tuple(line.split()) for line in entry.pop("when")), entry)
        for path in files
        for name, entry in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader).items()
    )


def by_a_point(proposal: Proposal, here: Position) -> Ruling | None:
    """The first point that decides it, or else the one that it has most to do with."""
    language = proposal.language
    bearing = [each for each in points() if _words_about(each, proposal) and _applies(each, proposal, here)]
    verdicts = {each: verdict for each in bearing if (verdict := _verdict(each, proposal, here)) is not None}
    is_clear = len(set(verdicts.values())) == 1 and not proposal.cues.within("must_it_be", proposal.whole)
    is_clear = is_clear and (bool(here.state.written) or not proposal.cues.within("right_now", proposal.whole))
    point = next(iter(verdicts), None) or max(bearing, key=lambda each: _words_about(each, proposal), default=None)
    return Ruling(verdicts[point] if is_clear else None, language.gettext(point.says), About.METHOD) if point else None


def against_a_point(proposal: Proposal, here: Position) -> Ruling | None:
    """One that denies something that it says, whatever else it says."""
    language = proposal.language
    denying = (each for each in points() if _pattern(each, "denies", language).search(proposal.gist))
    point = next((each for each in denying if _applies(each, proposal, here)), None)
    return Ruling(None, language.gettext(point.says), About.METHOD) if point else None


def _applies(point: Point, proposal: Proposal, here: Position) -> bool:
    """What a problem in words is about stays so. What there is to do depends on the line that they have reached."""
    is_timeless = not (here.question.bare or proposal.has(("add", "take", "times", "divide", "halve", "square")))
    place = Position(here.reading, State()) if is_timeless and their_line(here) else here
    return any(all(has_mark(mark, place) for mark in line) for line in point.when)


def _words_about(point: Point, proposal: Proposal) -> int:
    """How much of the proposal is in the point's own words."""
    return sum(len(found[0]) for found in _pattern(point, "about", proposal.language).finditer(proposal.gist))


def _verdict(point: Point, proposal: Proposal, here: Position) -> bool | None:
    """None unless one of its phrases is there, and accounts for the whole proposal."""
    found = (
        (len(match[0]), holds, match)
        for holds, name in ((True, "agrees"), (False, "denies"))
        if (match := _pattern(point, name, proposal.language).search(proposal.gist))
    )
    for _, holds, match in sorted(found, key=lambda each: -each[0])[:1]:
        rest = f"{proposal.gist[: match.start()]} {proposal.gist[match.end() :]}"
        return holds if _changes_nothing(rest, proposal, here) else None
    return None


def _changes_nothing(rest: str, proposal: Proposal, here: Position) -> bool:
    cues, language, text = proposal.cues, proposal.language, here.question.text
    theirs = " ".join([text, *map(shown, here.state.written)])
    numbers = set(NUMERAL.findall(rest))
    ends_at_a_number = proposal.gist.endswith(tuple(numbers))
    if cues.starts("what_is_so", proposal.whole) and (ends_at_a_number or not NUMERAL.search(proposal.gist)):
        return False  # "Is the HCF 16?" and "are the bottoms the same?" are not about the method.
    is_in_hand = numbers <= set(NUMERAL.findall(theirs))
    told = content_words(cues.without("harmless", rest), language)
    return is_in_hand and not cues.within("reversing", rest) and told <= content_words(text, language)


@cache
def _pattern(point: Point, name: str, language: Language) -> re.Pattern[str]:
    phrases = point.phrases.get(language.code, {})
    own = [*phrases.get(name, ()), *((*phrases.get("agrees", ()), *phrases.get("denies", ())) * (name == "about"))]
    return Cues(language, "settling").pattern_of(own)
