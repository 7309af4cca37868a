"""What passes between the stages of an import: entries as written, drafts as understood, and notices about both."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from problems.records import ProblemRecord


class UnreadableFile(ValueError):
    """The file as a whole cannot be imported. The message gives the cause and the fix."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One problem as a file has it, in the shape of a JSON entry."""

    place: str  # "Row 4"
    fields: dict[str, Any]
    # A sheet has columns for only so many hints and errors, and says nothing about any beyond them.
    room: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Draft:
    """An entry that was understood. The record's `model_fields_set` is what the file spoke of."""

    place: str
    record: ProblemRecord
    room: Mapping[str, int]
    named: bool  # False if the id was made from the text.


class Kind(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Notice:
    kind: Kind
    place: str
    column: str
    message: str

    def __str__(self) -> str:
        where = ", ".join(filter(None, (self.place, self.column)))
        return f"{where}: {self.message}" if where else self.message


class Notices:
    """All that an import has to say, each thing once."""

    def __init__(self, *, errors_skip: bool = False) -> None:
        # Someone else's published bank is taken for what can be used; a teacher's own file is theirs to put right.
        self._error_kind = Kind.SKIPPED if errors_skip else Kind.ERROR
        self._said: dict[Notice, None] = {}
        self._faulty: set[str] = set()

    def __iter__(self) -> Iterator[Notice]:
        return iter(self._said)

    def error(self, place: str, column: str, message: str) -> None:
        self._faulty.add(place)
        self._said[Notice(self._error_kind, place, column, message)] = None

    def warn(self, place: str, column: str, message: str) -> None:
        self._said[Notice(Kind.WARNING, place, column, message)] = None

    def skip(self, place: str, message: str) -> None:
        self._said[Notice(Kind.SKIPPED, place, "", message)] = None

    def has_error(self, place: str) -> bool:
        return place in self._faulty

    def of_kind(self, kind: Kind) -> list[Notice]:
        return [notice for notice in self if notice.kind == kind]


@dataclass(frozen=True)
class Reading:
    drafts: list[Draft]
    notices: Notices
