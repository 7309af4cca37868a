"""A sheet for teachers to fill in."""

from pathlib import Path

import yaml

from problems.importers import xlsx_file


def template_workbook() -> bytes:
    """A workbook and not CSV, because only a workbook can tell the spreadsheet to leave 3/4 alone."""
    rows = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    headings = list(rows[0])
    return xlsx_file.write_grid([headings, *([row.get(heading, "") for heading in headings] for row in rows)])
