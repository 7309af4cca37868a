"""Weighing the notes, the course graph and the learner's record."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Literal

from problems.course import Graph, TeachingNote, graph, notes
from problems.language.cues import Cues
from problems.language.pack import Language, get_language, language_codes
from problems.language.phrases import NUMERAL
from problems.maths.misconceptions import name_of
from sessions_app.mastery.snapshot import VERSION, SkillRecord, Snapshot
from tutoring.course.grounding.search import Found, Match, index

_NOTES, _GRAPH, _RECORD = 0.4, 0.35, 0.25
_AGREES = 0.6  # A note less similar than this gives way to the graph.
_UNMISTAKABLE = 0.8  # A note this similar is given even outside the scope.
_CERTAIN = 0.9  # A note this similar, whose own word is asked about in its own skill, is as good as any.
_BEYOND_DOUBT = 0.98  # A note this similar is given though neither the problem nor the question names it.
_PLAUSIBLE = 0.15  # A note less similar than this is not worth asking about.
_SURE = 0.5
_AFTER_CONFLICT = 0.7
_NEARLY_AS_GOOD = 0.7  # In log-odds: the graph and the record choose among notes this close to the best.


@dataclass(frozen=True)
class Concept:
    """A note in the student's language, one sentence a field."""

    id: str
    title: str
    definition: str
    example: str
    check: str
    check_answer: str
    skill_id: str = ""


@dataclass(frozen=True)
class Grounding:
    note: Concept | None
    confidence: float
    outcome: Literal["note", "clarify", "outside", "by_a_step"]  # The last is about the problem, and has no note.
    candidates: tuple[str, ...] = ()  # Titles to ask about. Sent back as the message, a title finds its note.
    context: str = ""
    beside: Concept | None = None  # The other of two ideas that the student asked us to tell apart.


@dataclass(frozen=True)
class _Setting:
    """What the graph and the learner's record say of each note, before anything is asked."""

    course: Graph
    focus: str | None
    scope: frozenset[str]
    in_problem: Sequence[TeachingNote]
    snapshot: Snapshot
    school: int | None
    own: Sequence[str] = ()  # The skills that the problem in play trains.

    def is_near(self, note: TeachingNote) -> bool:
        """Whether the problem's skills build on it directly, or the problem names it."""
        own = (self.course.skills[slug] for slug in self.own if slug in self.course.skills)
        return note in self.in_problem or any(note.skill in (skill.slug, *skill.prerequisites) for skill in own)

    def allows(self, note: TeachingNote) -> bool:
        return not self.scope or note.skill in self.scope or note in self.in_problem

    def strand(self, note: TeachingNote) -> str:
        skill = self.course.skills.get(note.skill)
        return skill.strand if skill else ""

    def record(self, slug: str) -> SkillRecord:
        skill = self.course.skills.get(slug)
        return self.snapshot.of(skill.pk) if skill else SkillRecord()

    def confidence(self, match: Match) -> float:
        """The other layers back a note only as far as it answers the question, so they never make up for it."""
        note, record = match.note, self.record(match.note.skill)
        is_its_own = note.skill == self.focus or note.skill in self.own
        by_graph = 1 if is_its_own else 0.9 if note in self.in_problem else 0.8 if self.allows(note) else 0.5
        by_record = 1 if record.misses or record.misconceptions else 0.9 if record.answers else 0.8
        return match.similarity * (_NOTES + _GRAPH * by_graph + _RECORD * by_record)


def ground(
    message: str,
    *,
    language: Language,
    problem_text: str,
    focus_skill_id: str | None,
    scoped_skill_ids: Sequence[str],
    snapshot: Mapping[str, Any] | None,
    school: int | None = None,
    problem_skill_ids: Sequence[str] = (),
) -> Grounding:
    """The note that answers `message`, or why there is none. `snapshot` is the learner's, as stored."""
    course, notes_index = graph(school), index(language, school)
    named = {*scoped_skill_ids, *filter(None, [focus_skill_id])}
    setting = _Setting(
        course,
        focus_skill_id,
        scope=frozenset(named.union(*map(course.ancestors, named))),
        in_problem=notes_index.named_in(problem_text),
        snapshot=Snapshot.model_validate(snapshot) if snapshot and snapshot.get("version") == VERSION else Snapshot(),
        school=school,
        own=problem_skill_ids,
    )
    found = notes_index.search(message)
    plausible = list(takewhile(lambda match: match.similarity >= _PLAUSIBLE, found.matches))
    cues = Cues(language, "requests")
    asks_for_rule = cues.within("the_rule", message) and not notes_index.terms_of(cues.without("the_rule", message))
    if problem_text and (asks_for_rule or cues.within("about_this", message)):
        own = _best_of(notes_index.search(f"{problem_text} {message}") if asks_for_rule else found, setting.own, school)
        near = (match for match in plausible if setting.is_near(match.note) and match.similarity >= _AGREES)
        plausible = [] if asks_for_rule else list(near)
        wants_the_method = asks_for_rule or cues.within("why_we_do", message)
        if own and (own.similarity >= _PLAUSIBLE or (wants_the_method and not plausible)):
            return _answered(own.note, max(setting.confidence(own), _AGREES), setting, language)
        if not plausible and not found.outside:
            return Grounding(None, 0, "by_a_step")
    if _has_its_numbers(message, problem_text, cues) or _is_about_a_letter(
        message, problem_text, notes_index.terms_of(message)
    ):
        return Grounding(None, 0, "by_a_step")
    if not plausible:
        return _nothing_found(found, setting, language)
    ideas = notes_index.named_in(message)
    if not ideas and (note := _partly_named(message, problem_text, setting, language)):
        return _answered(note, _UNMISTAKABLE, setting, language)
    # "Why isn't c just the y number?" is about the problem, unless it plainly names some other idea.
    is_about_the_problem = bool(problem_text) and cues.starts("doubting", message)
    if is_about_the_problem:
        plausible = [
            match
            for match in plausible
            if setting.is_near(match.note) or match.similarity >= (_CERTAIN if match.note in ideas else _BEYOND_DOUBT)
        ]
    if not plausible:
        return Grounding(None, 0, "by_a_step")
    chosen, confidence = _choose(plausible, [note for note in ideas if note.skill == setting.focus], setting)
    if confidence <= _SURE and is_about_the_problem:
        return Grounding(None, 0, "by_a_step")
    if confidence <= _SURE:
        titles = _titles([chosen.note, *(match.note for match in plausible)], language)
        return Grounding(None, confidence, "clarify", titles)
    if meant := _in_the_problems_sense(message, chosen.note, setting, language):
        return _answered(meant, confidence, setting, language)
    if problem_text and Cues(language, "queries").starts("our_word", message) and not setting.is_near(chosen.note):
        return Grounding(None, 0, "by_a_step")  # "What do you mean, a place?" is about a seat on the bus.
    answered = _answered(chosen.note, confidence, setting, language)
    if len(ideas) < 2 or not cues.within("comparing", message):
        return answered
    rivals = [note for note in ideas if note != chosen.note and setting.strand(note) == setting.strand(chosen.note)]
    other = next((match.note for match in found.matches if match.note in rivals), None)
    return replace(answered, beside=_concept(other, language) if other else None)


def concept_named(slug: str, language: Language, school: int | None = None) -> Concept | None:
    return next((_concept(note, language) for note in notes(school) if note.slug == slug), None)


def concept_behind(problem_text: str, language: Language, school: int | None = None) -> Concept | None:
    """The note that a problem names and is plainly about. A name alone may be of another sense: a cube, and cubing."""
    notes_index = index(language, school)
    best = (match for match in notes_index.search(problem_text).matches[:1] if match.similarity >= _UNMISTAKABLE)
    return next(
        (_concept(each.note, language) for each in best if each.note in notes_index.named_in(problem_text)), None
    )


def concept_of_skills(
    problem_text: str, skill_ids: Sequence[str], language: Language, school: int | None = None
) -> Concept | None:
    """Of the notes of a problem's own skills, the one that it is most about."""
    note = _best_of(index(language, school).search(problem_text), skill_ids, school)
    return _concept(note.note, language) if note else None


def prepare(*, wait: bool = False) -> None:
    """Index the notes, so that the first question need not. Their embeddings follow in the background."""
    for code in language_codes():
        if vectors := index(get_language(code)).vectors:
            vectors.prepare(wait=wait)


def _answered(note: TeachingNote, confidence: float, setting: _Setting, language: Language) -> Grounding:
    return Grounding(_concept(note, language), confidence, "note", context=_context(note, setting))


def _partly_named(message: str, problem_text: str, setting: _Setting, language: Language) -> TeachingNote | None:
    """Asked about "compound", the problem says whether that is interest or a shape."""
    notes_index = index(language, setting.school)
    asked = notes_index.terms_of(message)
    if not asked <= notes_index.terms_of(problem_text):
        return None
    rest = " ".join(word for word in problem_text.split() if not notes_index.terms_of(word) & asked)
    still_named = notes_index.named_in(rest)
    return next((note for note in setting.in_problem if note not in still_named), None)


def _has_its_numbers(message: str, problem_text: str, cues: Cues) -> bool:
    """ "How can you take 13 from 5?" is about this story, and not about subtracting."""
    said = set(NUMERAL.findall(message))
    return len(said) > 1 and said <= set(NUMERAL.findall(problem_text)) and cues.starts("how_can", message)


def _is_about_a_letter(message: str, problem_text: str, terms: frozenset[str]) -> bool:
    """The L of LXXIV is no shape."""
    capitals = set(re.findall(r"\b[A-Z]\b", message)) - {"I"}
    return len(terms) <= 1 and any(
        letter in word for letter in capitals for word in re.findall("[A-Z]{2,}", problem_text)
    )


def _in_the_problems_sense(
    message: str, chosen: TeachingNote, setting: _Setting, language: Language
) -> TeachingNote | None:
    """Beside a triangle, a base is not that of a power. The problem's own note then has the word too."""
    notes_index = index(language, setting.school)
    own = [note for note in notes(setting.school) if note.skill in setting.own]
    if not own or setting.strand(chosen) in map(setting.strand, own):
        return None
    asked = notes_index.terms_of(message)
    return next(
        (note for note in own if asked and asked <= notes_index.terms_of(language.gettext(note.definition))), None
    )


def _best_of(found: Found, skill_ids: Sequence[str], school: int | None) -> Match | None:
    """Of the notes of the problem's own skills, the best match; or, if none matches, the one that introduces it."""
    best = next((match for match in found.matches if match.note.skill in skill_ids), None)
    if best and best.overlap:
        return best
    first = next((note for note in notes(school) if note.skill in skill_ids[:1]), None)
    return Match(first, 0, None) if first else None


def _choose(matches: Sequence[Match], named: Sequence[TeachingNote], setting: _Setting) -> tuple[Match, float]:
    close = [match for match in matches if match.log_odds >= matches[0].log_odds - _NEARLY_AS_GOOD]
    close += [match for match in matches if match.note in named and match.similarity >= _CERTAIN]
    agreed = [
        match for match in close if match.similarity >= (_AGREES if setting.allows(match.note) else _UNMISTAKABLE)
    ]
    if agreed:
        best = max(agreed, key=setting.confidence)
        return best, setting.confidence(best)
    # The notes and the graph disagree, and the graph wins.
    best = max([match for match in matches if setting.allows(match.note)] or matches, key=setting.confidence)
    return best, _AFTER_CONFLICT * setting.confidence(best)


def _nothing_found(found: Found, setting: _Setting, language: Language) -> Grounding:
    if found.outside or found.unknown_words:
        return Grounding(None, 0, "outside")
    # Only the graph is left to go by: a word of the problem that belongs to its skill, or else the skill itself.
    likely = [note for note in (*setting.in_problem, *notes(setting.school)) if note.skill == setting.focus]
    return Grounding(None, 0, "clarify", _titles(likely, language))


def _titles(candidates: Iterable[TeachingNote], language: Language) -> tuple[str, ...]:
    return tuple(dict.fromkeys(language.gettext(note.title) for note in candidates))[:2]


def _concept(note: TeachingNote, language: Language) -> Concept:
    said = (note.title, note.definition, note.example, note.check_question, note.check_answer)
    title, definition, example, check, answer = (language.decimals(language.gettext(sentence)) for sentence in said)
    return Concept(note.slug, title, definition, example, check, answer, note.skill)


def _context(note: TeachingNote, setting: _Setting) -> str:
    """For the prompt, so in English."""
    skills = setting.course.skills
    skill = skills.get(note.skill)
    if skill is None:
        return ""
    record = setting.record(skill.slug)
    lines = [f"This idea is part of “{skill.name}”."]
    if skill.prerequisites:
        lines.append(f"It builds on: {'; '.join(skills[needed].name for needed in skill.prerequisites)}.")
    standing = "has mastered" if record.mastered else "is practising" if record.answers else "is new to"
    lines.append(f"The child {standing} this skill.")
    if record.misconceptions:
        usual = max(record.misconceptions, key=record.misconceptions.__getitem__)
        lines.append(f"Their most frequent mistake in it: {name_of(usual)}.")
    return " ".join(lines)
