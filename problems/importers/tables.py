"""What CSV and XLSX share: a problem as a row, with numbered columns for its hints and errors."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from problems.importers import json_file, vocabulary
from problems.importers.documents import place_of
from problems.importers.entries import Entry, Notices, UnreadableFile
from problems.importers.limits import MAX_CELLS, MAX_PARTS, MAX_PROBLEMS
from problems.importers.retyping import as_typed
from problems.records import ErrorRecord, ProblemRecord
from problems.sheets import Limits, Row

REQUIRED = ("problem", "correct_answer")
LIMITS = Limits(rows=MAX_PROBLEMS, cells=MAX_CELLS)

_LISTS = {"choice": "choices", "reasoning": "expected_reasoning", "hint": "hint_progression", "error": "common_errors"}
_FIRST_PART = {"hint": "text", "error": "answer"}
_NUMBERED = re.compile(r"(?P<stem>\D+?)(?:_?(?P<number>\d{1,3})|_(?P<letter>[a-h])(?![^_]))_?(?P<part>\D*)")


@dataclass(frozen=True)
class _Column:
    name: str  # A field, or the stem of a numbered column.
    number: int = 0
    part: str = ""

    def __str__(self) -> str:
        return "_".join(str(piece) for piece in (self.name, self.number, self.part) if piece not in (0, "", "text"))


@cache
def aliases() -> dict[str, str]:
    """Other names for the required headings, spelt as `problems.sheets` spells a heading."""
    return {
        spelling: name
        for words, name in vocabulary.spellings("problem").items()
        for spelling in (words.casefold().replace(" ", "_"), vocabulary.squash(words))
        if name in REQUIRED
    }


def entries_of(rows: Sequence[Row], notices: Notices, *, sheet: str = "") -> Iterator[Entry]:
    columns = _columns(rows, notices)
    room = {_LISTS[c.name]: c.number for c in sorted(columns.values(), key=lambda c: c.number) if c.part}
    for row in rows:
        cells = {str(column): row.cells[heading] for heading, column in columns.items()}
        place = place_of(f"Sheet “{sheet}”, row {row.number}" if sheet else f"Row {row.number}", cells.get("id"))
        if all(vocabulary.exactly("problem", cells[name]) == name for name in REQUIRED):
            notices.skip(place, "It repeats the headings.")
            continue
        for stray in row.unheaded[:1]:
            notices.warn(place, "", f"“{stray[:60]}” is under no heading, and was left out.")
        typed = as_typed(cells, place, notices)
        fields = _fields({column: typed[str(column)] for column in columns.values()})
        if conversation := fields.get("test_conversation"):
            fields["test_conversation"] = _conversation(conversation)
        yield Entry(place, fields, room)


def grid_of(records: Sequence[ProblemRecord]) -> list[list[str]]:
    """The headings, then a row a problem, with as many numbered columns as the fullest problem needs."""
    rows = [_cells(record) for record in records]
    plain = [_Column(name) for name in ProblemRecord.model_fields if name not in _LISTS.values()]
    parts = ["", "text", *ErrorRecord.model_fields]
    numbered = sorted(
        {column for row in rows for column in row if column.number},
        key=lambda column: (list(_LISTS).index(column.name), column.number, parts.index(column.part)),
    )
    columns = plain + numbered
    return [[str(column) for column in columns], *([row.get(column, "") for column in columns] for row in rows)]


def _columns(rows: Sequence[Row], notices: Notices) -> dict[str, _Column]:
    columns: dict[str, _Column] = {}
    for heading in rows[0].cells if rows else ():
        column = _column(heading)
        if column is None and (column := _column(heading, roughly=True)):
            notices.warn("", "", f"The column “{heading}” was read as “{column}”.")
        if column is None:
            if any(row.cells[heading] for row in rows):
                notices.warn("", "", f"The column “{heading}” is not one that the tutor knows, and was left out.")
            continue
        if column.number > MAX_PARTS:
            raise UnreadableFile(f"The column “{heading}” is past the limit of {MAX_PARTS} for one problem.")
        if twin := next((other for other, known in columns.items() if _overlap(known, column)), None):
            raise UnreadableFile(f"The columns “{twin}” and “{heading}” are for the same thing. Keep one of them.")
        columns[heading] = column
    return columns


def _column(heading: str, *, roughly: bool = False) -> _Column | None:
    look_up = vocabulary.roughly if roughly else vocabulary.exactly
    found = _NUMBERED.fullmatch(heading)
    if not found and (name := look_up("problem", heading)):
        return _Column(name)
    # "Hint" and "Hint answer", with no number, are the first hint's.
    found = found or _NUMBERED.fullmatch(
        f"{heading}_1" if look_up("numbered", heading) else heading.replace("_", "_1_", 1)
    )
    stem = look_up("numbered", found["stem"]) if found else None
    if not found or not stem:
        return None
    number = int(found["number"]) if found["number"] else "abcdefgh".index(found["letter"]) + 1
    if stem not in _FIRST_PART:
        return _Column(stem, number) if number and not found["part"] else None
    part = look_up(stem, found["part"]) if found["part"] else _FIRST_PART[stem]
    return _Column(stem, number, part) if number and part else None


def _overlap(one: _Column, other: _Column) -> bool:
    return one == other or _LISTS.get(one.name) == other.name or _LISTS.get(other.name) == one.name


def _fields(cells: dict[_Column, str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for column, cell in cells.items():
        if not column.number:
            fields[column.name] = cell
            continue
        items = fields.setdefault(_LISTS[column.name], [])
        items += [None] * (column.number - len(items))
        at = column.number - 1
        items[at] = (items[at] or {}) | {column.part: cell} if column.part else cell
    return fields


def _conversation(cell: str) -> Any:
    """A cell that is not JSON is passed on as it is, to be refused by name with the row's other faults."""
    try:
        return json_file.parse(cell) if cell.count("[") + cell.count("{") < 200 else cell
    except UnreadableFile:
        return cell


def _cells(record: ProblemRecord) -> dict[_Column, str]:
    fields, cells = record.model_dump(), {}
    for stem, name in _LISTS.items():
        for number, item in enumerate(fields.pop(name), 1):
            for part, text in item.items() if isinstance(item, dict) else [("", item)]:
                cells[_Column(stem, number, part)] = text
    for name, value in fields.items():
        if isinstance(value, bool):
            value = "yes" if value else "no"
        elif isinstance(value, dict):
            value = json.dumps(value, ensure_ascii=False) if value else ""
        cells[_Column(name)] = value
    return cells
