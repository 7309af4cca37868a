"""XLSX workbooks."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from problems.importers import tables
from problems.importers.entries import Entry, Notices, UnreadableFile
from problems.importers.limits import MAX_CELLS, MAX_PROBLEMS, MAX_UNPACKED_MEGABYTES, TOO_MANY
from problems.importers.retyping import NO_RESULT, guarded
from problems.importers.xlsx_cells import text_of
from problems.records import ProblemRecord
from problems.sheets import NoHeadings, SheetError, table_of

_Grid = list[list[str]]

_TEXT_FORMAT = "@"
_ROOM_FOR_TITLES = 100
# Typing -3/4 or -3 + 5 makes a formula of it.
_TYPED_MATHS = re.compile(r"=(\d+/\d+|[-+][-+*/^(). \d]+)")


def read(data: bytes, notices: Notices) -> Iterator[Entry]:
    """Every visible sheet that has the headings."""
    grids, refusals = _load(data), {}
    for title, grid in grids.items():
        try:
            rows = table_of(_squared(grid), required=tables.REQUIRED, aliases=tables.aliases(), limits=tables.LIMITS)
        except NoHeadings as error:
            refusals[title] = error
        except SheetError as error:
            raise UnreadableFile(f"Sheet “{title}”: {error}") from error
        else:
            yield from tables.entries_of(rows, notices, sheet=title if len(grids) > 1 else "")
    if refusals and len(refusals) == len(grids):
        raise UnreadableFile(" ".join(f"Sheet “{title}”: {error}" for title, error in refusals.items()))
    for title, refusal in refusals.items():
        notices.skip(f"Sheet “{title}”", str(refusal))


def write(records: list[ProblemRecord]) -> bytes:
    return write_grid(tables.grid_of(records))


def write_grid(grid: _Grid) -> bytes:
    """Whole columns are formatted as text, so that what is typed into them later stays as typed too."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Problems")
    sheet.freeze_panes = "A2"
    for number, cells in enumerate(zip(*grid, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.number_format, column.width = _TEXT_FORMAT, min(60, 3 + max(map(len, cells)))
    sheet.append([_text_cell(sheet, heading, bold=True) for heading in grid[0]])
    for row in grid[1:]:
        sheet.append([_text_cell(sheet, text) if text else None for text in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _text_cell(sheet: Any, text: str, *, bold: bool = False) -> Any:
    cell = WriteOnlyCell(sheet, guarded(ILLEGAL_CHARACTERS_RE.sub(" ", text.replace("\r\n", "\n"))))
    cell.data_type, cell.number_format = "s", _TEXT_FORMAT
    if bold:
        cell.font = Font(bold=True)
    return cell


def _squared(grid: _Grid) -> Iterator[list[str]]:
    """A note beside the table is in a column with no heading, not past the end of its row."""
    width = max(at for row in grid for at, text in enumerate(row, 1) if text)
    return (row + [""] * (width - len(row)) if any(row) else [] for row in grid)


def _load(data: bytes) -> dict[str, _Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            # A member is never read past the size that it declares, so the declared sizes are a true limit.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
                raise UnreadableFile(f"Unpacked, the workbook is over the limit of {MAX_UNPACKED_MEGABYTES} MB.")
            return _grids(data)
    except UnreadableFile:
        raise
    except Exception as error:  # openpyxl has no error of its own: a damaged part raises whatever its parser does.
        raise UnreadableFile(
            "The file is not an XLSX workbook, or is damaged or has a password. Open it, and save a copy as .xlsx."
        ) from error


def _grids(data: bytes) -> dict[str, _Grid]:
    grids: dict[str, _Grid] = {}
    formulas, filled = set(), 0
    for title, number, cells in _rows(data, results=False):
        grids.setdefault(title, []).append(row := [_text(cell) for cell in cells])
        formulas |= {(title, number, at) for at, text in enumerate(row) if text == NO_RESULT}
        filled += any(row)
        if filled > MAX_PROBLEMS + _ROOM_FOR_TITLES:
            raise UnreadableFile(TOO_MANY)
    # openpyxl gives either formulas or their results, so a workbook that has formulas is read twice.
    for title, number, cells in _rows(data, results=True) if formulas else ():
        for at, cell in enumerate(cells):
            if (title, number, at) in formulas and (cell.value is not None or cell.data_type == "str"):
                grids[title][number][at] = text_of(cell.value, cell.number_format)
    return {title: grid for title, grid in grids.items() if any(map(any, grid))}


def _rows(data: bytes, *, results: bool) -> Iterator[tuple[str, int, tuple[Any, ...]]]:
    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    seen = 0
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()  # Some programs declare a size that leaves rows out.
        for number, cells in enumerate(sheet.iter_rows()):
            if (seen := seen + len(cells) + 1) > MAX_CELLS:
                raise UnreadableFile(f"The workbook is over the limit of {MAX_CELLS:,} cells, counting empty ones.")
            yield sheet.title, number, cells


def _text(cell: Any) -> str:
    if cell.data_type == "f":
        typed = _TYPED_MATHS.fullmatch(str(cell.value))
        return typed[1] if typed else NO_RESULT
    return "" if cell.value is None else text_of(cell.value, cell.number_format)
