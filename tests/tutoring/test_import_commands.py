import json

import pytest
from django.core.management import CommandError, call_command

from problems.models import Problem
from tests.support.staff import teacher_at

pytestmark = pytest.mark.usefixtures("starter_content")


@pytest.fixture(autouse=True)
def _already_migrated(monkeypatch):
    for command in ("import_problems", "export_problems"):
        monkeypatch.setattr(f"tutoring.management.commands.{command}.bring_up_to_date", lambda: None)


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "week.csv"
    path.write_text("id,question,answer\np,Twice 21?,42\n")
    return path


def test_what_is_imported_is_exported(sheet, capfd):
    call_command("import_problems", sheet)
    assert capfd.readouterr().out == "Imported: 1 new, 0 updated, 0 unchanged.\n"
    call_command("export_problems", "--format", "json")
    assert {entry["id"]: entry["correct_answer"] for entry in json.loads(capfd.readouterr().out)}["p"] == "42"


def test_an_error_is_printed_and_nothing_is_taken(sheet, capfd):
    sheet.write_text(sheet.read_text() + "q,Twice 4?,\n")
    with pytest.raises(CommandError, match="Nothing was imported"):
        call_command("import_problems", sheet)
    assert "Row 3 (q), correct_answer" in capfd.readouterr().err
    assert not Problem.objects.filter(slug="p").exists()


def test_a_dry_run_saves_nothing_and_an_owner_can_be_named(sheet, school):
    call_command("import_problems", sheet, "--dry-run")
    assert not Problem.objects.filter(slug="p").exists()
    ada = teacher_at(school, "ada")
    call_command("import_problems", sheet, "--owner", "ada")
    assert Problem.objects.get(slug="p").owner == ada


def test_a_missing_file_or_teacher_is_named(sheet):
    with pytest.raises(CommandError, match=r"gone\.csv cannot be opened"):
        call_command("import_problems", sheet.with_name("gone.csv"))
    with pytest.raises(CommandError, match="nobody"):
        call_command("import_problems", sheet, "--owner", "nobody")


def test_a_long_import_shows_progress(sheet, capfd):
    sheet.write_text("id,question,answer\n" + "".join(f"p{number},Twice 21?,42\n" for number in range(600)))
    call_command("import_problems", sheet)
    assert capfd.readouterr().err.splitlines() == [
        f"{stage} {done} of 600" for stage in ("Checked", "Saved") for done in (500, 600)
    ]


def test_the_outputs_ending_gives_the_format(tmp_path):
    call_command("export_problems", "--output", tmp_path / "bank.csv")
    assert (tmp_path / "bank.csv").read_text("utf-8-sig").startswith('"id","problem","correct_answer"')
