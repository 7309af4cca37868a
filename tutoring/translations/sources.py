"""Finding every English text that a student can meet, in code, pages and data."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import chain
from pathlib import Path

from babel.messages.extract import extract
from django.utils.translation import templatize

import prompts.wording
import tutoring.course.wording
from problems import exemplars
from problems.course.files import starter_skills
from problems.maths.working.settling.points import points
from problems.models import Skill
from problems.records import ProblemRecord

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("problems", "prompts", "sessions_app", "tutoring")
_PAGES = ("templates/*.html", "templates/chat/*.html")  # The teachers' pages stay English.
_MARKERS = {"_", "gettext", "gettext_lazy", "gettext_noop", "say"}
_WORD = re.compile(r"[A-Za-z]{2}")


@dataclass(frozen=True)
class Text:
    english: str
    where: str
    answers: str = ""
    """The question, if this text lists the replies that count as right for it."""


def texts() -> Iterator[Text]:
    """A text comes once for each place that says it. One with no word in it, such as 3/4, is left out."""
    found = chain(_wording(), _code(), _pages(), _exemplars(), _course(), _points())
    return (text for text in found if _WORD.search(re.sub(r"\{\w+\}", "", text.english)))


def _wording() -> Iterator[Text]:
    for variants in prompts.wording.lines().values():
        yield from (Text(line, "prompts/wording.yaml") for line in variants)
    for group in tutoring.course.wording.lines().values():
        yield from (Text(line, "tutoring/course/wording.yaml") for line in group.values())


def _code() -> Iterator[Text]:
    for path in _files(*(f"{package}/**/*.py" for package in _PACKAGES)):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if english := _marked(call):
                yield Text(english, path.relative_to(_ROOT).as_posix())


def _marked(call: ast.Call) -> str | None:
    match call:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[ast.Constant(value=str(english))]):
            return english if name in _MARKERS else None
    return None


def _pages() -> Iterator[Text]:
    for path in _files(*_PAGES):
        # Django leaves the tags as gettext calls amid filler, which reads as Python once it is not indented.
        code = re.sub(r"(?m)^[ \t]+", "", templatize(path.read_text(encoding="utf-8")))
        for _, english, _, _ in extract("python", BytesIO(code.encode())):
            yield Text(str(english), path.relative_to(_ROOT).as_posix())


def _exemplars() -> Iterator[Text]:
    where = "problems/content/exemplars.yaml"
    for record in map(ProblemRecord.model_validate, exemplars.shipped().values()):
        yield from (Text(line, where) for line in (record.problem, *record.expected_reasoning))
        hints = [(hint.text, hint.answer) for hint in record.hint_progression]
        hints += [(error.hint, error.hint_answer) for error in record.common_errors]
        for question, answer in hints:
            yield from (Text(question, where), Text(answer, where, answers=question))


def _course() -> Iterator[Text]:
    yield from (Text(strand, "problems/models/course.py") for strand in Skill.Strand.values)
    for skill in starter_skills():
        where = skill.path.relative_to(_ROOT).as_posix()
        yield Text(skill.content["name"], where)
        for note in skill.content.get("notes", {}).values():
            yield from (Text(note[field], where) for field in ("title", "definition", "example", "check_question"))
            yield Text(note["check_answer"], where, answers=note["check_question"])
        yield from (Text(drill["text"], where) for drill in skill.content.get("drills", {}).values())


def _points() -> Iterator[Text]:
    return (Text(point.says, point.file.relative_to(_ROOT).as_posix()) for point in points())


def _files(*patterns: str) -> list[Path]:
    return sorted(path for pattern in patterns for path in _ROOT.glob(pattern))
