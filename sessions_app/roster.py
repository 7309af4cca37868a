"""Filling a class from a pasted list, and its students' personal codes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from django.core.exceptions import ValidationError

from sessions_app.models import Classroom, Learner
from sessions_app.models.classes import new_code

MAX_NAMES = 500
MAX_NAME = 200

_LIST_MARK = re.compile(r"^(?:\d{1,3}[.)]|[-*•]) ")
_HEADINGS = {"name", "names", "full name", "student", "students", "student name", "first name last name", "nombre"}


def names_in(pasted: str) -> list[str]:
    """One name a line. Columns pasted from a spreadsheet are joined, and a heading or list marks are dropped."""
    lines = (_LIST_MARK.sub("", " ".join(line.split())) for line in pasted.splitlines())
    names = [line for line in lines if line]
    if names and names[0].casefold() in _HEADINGS:
        del names[0]
    if len(names) > MAX_NAMES:
        raise ValidationError(f"That is {len(names)} names. Paste at most {MAX_NAMES} at a time.")
    counts = Counter(name.casefold() for name in names)
    for name in names:
        if len(name) > MAX_NAME or name.count(",") + name.count(";") > 1:
            raise ValidationError(f"“{name[:40]}” looks like several names. Put each on a line of its own.")
        if counts[name.casefold()] > 1:
            raise ValidationError(f"“{name}” is listed twice. If they are two students, add an initial to each.")
    return names


def enrol(*, classroom: Classroom, names: Sequence[str]) -> list[Learner]:
    """Add the students who are not in the class already, so that pasting a longer list again adds only the new ones."""
    students = classroom.learners.filter(kind=Learner.Kind.STUDENT)
    present = {name.casefold() for name in students.values_list("name", flat=True)}
    codes = _unused_codes(classroom)
    return Learner.objects.bulk_create(
        Learner(organisation_id=classroom.organisation_id, classroom=classroom, name=name, personal_code=next(codes))
        for name in names
        if name.casefold() not in present
    )


def renew_code(*, learner: Learner) -> None:
    learner.personal_code = next(_unused_codes(learner.classroom))
    learner.save(update_fields=["personal_code"])


def _unused_codes(classroom: Classroom | None) -> Iterator[str]:
    used = set(Learner.objects.filter(classroom=classroom).values_list("personal_code", flat=True))
    while True:
        if (code := new_code()) not in used:
            used.add(code)
            yield code
