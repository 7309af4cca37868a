"""Tables as people save them: any usual separator, a title above the headings, empty rows, headings in any case."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADINGS = 30
_MOST_COLUMNS = 1024
_LONGEST_HEADING = 100


class SheetError(ValueError):
    """The table cannot be read. The message names the row and the cause."""


class NoHeadings(SheetError):
    """No row has the required headings, so this may be a sheet of something else."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # As a spreadsheet shows it.
    cells: dict[str, str]  # Trimmed, by heading: lower case, with _ between words. Every heading is there.
    unheaded: tuple[str, ...] = ()  # What is in columns that have no heading.


@dataclass(frozen=True, slots=True)
class Limits:
    rows: int
    cells: int


def read_csv(
    data: bytes, *, required: Collection[str], aliases: Mapping[str, str] | None = None, limits: Limits | None = None
) -> list[Row]:
    """The rows under the first row that holds the `required` headings. `aliases` gives other names for headings."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SheetError(f"Line {line} is not UTF-8 text. Save the file as “CSV UTF-8”.") from error

    def headings_found(separator: str) -> int:
        found = [0]
        with suppress(SheetError):
            for cells in islice(_split(text, separator), _ROWS_ABOVE_HEADINGS):
                found.append(len(set(required).intersection(_headings(cells, aliases))))
        return max(found)

    return table_of(
        _split(text, max(_SEPARATORS, key=headings_found)), required=required, aliases=aliases, limits=limits
    )


def table_of(
    grid: Iterable[Sequence[str]],
    *,
    required: Collection[str],
    aliases: Mapping[str, str] | None = None,
    limits: Limits | None = None,
) -> list[Row]:
    """As `read_csv`, for cells that are already split, such as a workbook's."""
    numbered = enumerate(grid, 1)
    headings = _find_headings(numbered, required, aliases)
    rows: list[Row] = []
    for number, raw in numbered:
        cells = [cell.strip() for cell in raw]
        if any(cells[len(headings) :]):
            raise SheetError(f"Row {number} has more cells than there are headings. Is a separator left unquoted?")
        if any(cells):
            cells += [""] * (len(headings) - len(cells))
            pairs = list(zip(headings, cells, strict=False))
            unheaded = tuple(cell for name, cell in pairs if cell and not name)
            rows.append(Row(number, {name: cell for name, cell in pairs if name}, unheaded))
        if limits and (len(rows) > limits.rows or number + len(rows) * len(headings) > limits.cells):
            raise SheetError(
                f"The table is over the limit of {limits.rows:,} rows or {limits.cells:,} cells. Split it."
            )
    return rows


def _split(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for cells in reader:
            number += 1
            yield cells
    except csv.Error as error:
        raise SheetError(f"Row {number + 1} cannot be read ({error}). Check its quotation marks.") from error


def _headings(cells: Sequence[str], aliases: Mapping[str, str] | None) -> list[str]:
    names = ("_".join(re.findall(r"[^\W_]+", cell[:_LONGEST_HEADING].casefold())) for cell in cells[:_MOST_COLUMNS])
    return [(aliases or {}).get(name, name) for name in names]


def _find_headings(
    numbered: Iterator[tuple[int, Sequence[str]]], required: Collection[str], aliases: Mapping[str, str] | None
) -> list[str]:
    fewest_missing = list(required)
    for number, cells in islice(numbered, _ROWS_ABOVE_HEADINGS):
        headings = _headings(cells, aliases)
        missing = [name for name in required if name not in headings]
        if not missing:
            if twice := [name for name, count in Counter(headings).items() if name and count > 1]:
                raise SheetError(f"Row {number} has more than one column for “{twice[0]}”. Keep one of them.")
            return headings
        fewest_missing = min(fewest_missing, missing, key=len)
    names = ", ".join(f"“{name}”" for name in fewest_missing)
    raise NoHeadings(f"No column is headed {names}. The table needs these headings: {', '.join(required)}.")
