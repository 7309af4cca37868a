import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from problems.bank import written_records
from problems.importers import WRITERS
from problems.models import Problem
from problems.records import ErrorRecord, HintRecord, ProblemRecord
from tests.support.importing import records_in, take

texts = st.text("a1 é'\"=+-@/,;:|#\n()", min_size=1, max_size=8).map(str.strip).filter(bool)


def record_saying(text):
    return ProblemRecord(
        id="p",
        problem=text,
        correct_answer=text,
        choices=(text, "other"),
        expected_reasoning=(text,),
        hint_progression=(HintRecord(text=text, answer=text), HintRecord(text="Next.")),
        common_errors=(ErrorRecord(answer=text, category="correct", note=text),),
        published=False,
        test_conversation={"turn_1": {"student": text}},
    )


@pytest.mark.parametrize("format", WRITERS)
@settings(derandomize=True, deadline=None, max_examples=25)
@given(texts)
@example("4-Mar")
@example("#NAME?")
@example("'=1'")
@example("'a' or 'b'")
@example('="3"')
@example("(4)")
@example("1,5")
@example("null")
def test_any_text_comes_back_unchanged(format, text):
    records = [record_saying(text)]
    assert records_in(WRITERS[format](records), f"bank.{format}") == records


@pytest.mark.parametrize("format", WRITERS)
def test_importing_the_banks_own_export_changes_nothing(starter_content, format):
    Problem.objects.create(slug="typed", text="Two lines:\r\nhalf of\u00a08?", correct_answer="4")
    records = written_records()
    assert take(WRITERS[format](records), f"bank.{format}").summary == f"0 new, 0 updated, {len(records)} unchanged"


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "a;=1+1"])
def test_text_never_becomes_a_formula(text):
    records = [record_saying(text)]
    written = WRITERS["csv"](records).decode("utf-8-sig")
    assert not [cell for row in csv.reader(io.StringIO(written)) for cell in row if cell.startswith(tuple("=+-@"))]
    assert f'{text}"' in written
    sheet = load_workbook(io.BytesIO(WRITERS["xlsx"](records))).active
    assert {(cell.data_type, cell.number_format) for cell in sheet[2] if cell.value} == {("s", "@")}
    assert sheet.column_dimensions["C"].number_format == "@"


def test_generated_problems_are_left_out(db):
    for origin in Problem.Origin:
        Problem.objects.create(slug=origin, text="Twice 2?", correct_answer="4", origin=origin)
    assert [record.id for record in written_records()] == ["import", "starter", "teacher"]
